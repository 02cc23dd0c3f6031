//! The same game at any refresh rate, and no waiting.

use std::time::Duration;

use plinkton_app::{Event, Screen};
use render_api::Vec2;
use sim_core::Outcome;

use crate::{Device, User, ambush, gift, open_water};

const RATES: [u32; 6] = [30, 60, 75, 120, 144, 240];

fn run_at(user: &mut User, hertz: u32, seconds: u32) {
    (0..hertz * seconds).for_each(|_| user.app.update(Duration::from_secs(1) / hertz));
    // Clear of a tick's very edge, which rounding could put on either side.
    user.app.update(Duration::from_millis(2));
}

#[test]
fn the_game_is_as_fast_at_every_refresh_rate() {
    for hertz in RATES {
        let mut user = User::playing(Device::Keys, open_water());
        run_at(&mut user, hertz, 60);
        assert_eq!(user.world().ticks(), 7200, "{hertz} Hz");
    }
}

#[test]
fn a_hit_stop_is_as_long_at_every_refresh_rate() {
    for hertz in RATES {
        let mut user = User::playing(Device::Keys, ambush(3));
        run_at(&mut user, hertz, 1);
        // The tick of the hit is on screen for six ticks' time, 50 ms, instead of one.
        assert_eq!((user.world().tally().hits, user.world().ticks()), (1, 115), "{hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_caught_up() {
    let mut user = User::playing(Device::Keys, open_water());
    user.app.update(Duration::from_millis(2));
    for (stall, ticks) in [(Duration::from_secs(5), 12), (Duration::MAX, 24), (Duration::ZERO, 24)] {
        user.app.update(stall);
        assert_eq!(user.world().ticks(), ticks);
    }
    user.wait(1.0);
    assert_eq!(user.world().ticks(), 144);
}

#[test]
fn motion_is_even_between_ticks() {
    for hertz in [75, 144, 240] {
        let mut user = User::playing(Device::Keys, open_water());
        user.send(Event::Stick(Vec2::X));
        user.wait(0.8);
        let mut drawn_x = || {
            user.app.update(Duration::from_secs(1) / hertz);
            user.serve();
            let is_player = |sprite: &&render_api::Sprite| sprite.rim == [255; 4] && sprite.glow_radius > 0.0;
            user.frame.play.sprites.iter().rfind(is_player).expect("the player has a white rim").centre.x
        };
        let places: Vec<f32> = (0..20).map(|_| drawn_x()).collect();
        let stride = sim_core::Rules::default().swim_speed * 0.8 / hertz as f32;
        assert!(
            places.windows(2).all(|pair| (pair[1] - pair[0] - stride).abs() < 0.02),
            "{hertz} Hz: {places:?}"
        );
    }
}

#[test]
fn the_end_of_a_run_can_be_skipped_but_not_by_a_late_dash() {
    let decided = || {
        let mut user = User::playing(Device::Keys, gift());
        while user.world().outcome() == Outcome::Playing {
            user.wait(1.0 / 60.0);
        }
        user
    };
    let mut user = decided();
    user.tap("Space");
    assert_eq!(user.screen(), Screen::Play);
    user.wait(0.45);
    user.tap("Space");
    assert_eq!(user.screen(), Screen::Results);

    let mut user = decided();
    user.tap("Escape");
    assert_eq!(user.screen(), Screen::Results);
    user.tap("Enter");
    assert_eq!((user.screen(), user.world().ticks()), (Screen::Play, 0));
}

#[test]
fn hammering_retry_does_not_flash() {
    let mut user = User::playing(Device::Keys, open_water());
    user.wait(1.0);
    let mut flashes = 0;
    let mut was_dark = false;
    for frame in 0..60 {
        if frame % 6 == 0 {
            user.tap("KeyR");
        }
        user.wait(1.0 / 60.0);
        let is_dark =
            user.frame.floating.sprites.last().is_some_and(|top| top.half_size.x > 640.0 && top.fill[3] > 50);
        flashes += u32::from(is_dark && !was_dark);
        was_dark = is_dark;
    }
    assert_eq!(flashes, 2);
}
