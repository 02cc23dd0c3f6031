//! Aiming finely with keys.

use plinkton_app::Event;
use render_api::Vec2;
use sim_core::Dash;

use crate::{Device, START, User, open_water};

/// Someone who faces right, and has aimed for so long.
fn aiming(device: Device, seconds: f32) -> User {
    let mut user = User::playing(device, open_water());
    user.hold(if device == Device::Pad { "South" } else { "Space" }, true);
    user.wait(seconds);
    user
}

/// Clockwise from the right.
fn degrees(user: &User) -> f32 {
    user.player().heading().to_angle().to_degrees()
}

fn hold_for(user: &mut User, key: &str, seconds: f32) {
    user.hold(key, true);
    user.wait(seconds);
    user.hold(key, false);
    user.wait(0.1);
}

#[test]
fn a_quick_dash_goes_where_the_keys_point() {
    let mut user = aiming(Device::Keys, 0.05);
    user.hold("KeyS", true);
    user.wait(0.05);
    user.hold("Space", false);
    user.wait(0.05);
    assert!(matches!(user.player().dash(), Dash::Dashing { .. }));
    assert_eq!(user.player().heading(), Vec2::Y);
}

#[test]
fn each_tap_turns_a_long_aim_by_two_degrees() {
    for (device, key) in [(Device::Keys, "KeyS"), (Device::Pad, "DPadDown")] {
        let mut user = aiming(device, 0.3);
        for (taps, seconds) in [(1.0, 0.0), (2.0, 0.05), (3.0, 0.1)] {
            hold_for(&mut user, key, seconds);
            assert!((degrees(&user) - 2.0 * taps).abs() < 0.4, "{} after {taps}", degrees(&user));
        }
        assert_eq!(user.player().at(), START);
    }
}

#[test]
fn a_held_key_gets_there_soon_and_an_about_turn_at_once() {
    let mut user = aiming(Device::Keys, 0.3);
    user.hold("KeyS", true);
    user.wait(0.25);
    assert!((5.0..20.0).contains(&degrees(&user)), "{}", degrees(&user));
    hold_for(&mut user, "KeyS", 0.35);
    assert_eq!(user.player().heading(), Vec2::Y);
    hold_for(&mut user, "KeyW", 0.02);
    assert_eq!(user.player().heading(), Vec2::NEG_Y);
}

#[test]
fn the_dash_keeps_the_aim_however_the_keys_are_let_go() {
    for released in [&["Space"][..], &["Space", "KeyS", "KeyD"], &["KeyS", "KeyD", "Space"]] {
        let mut user = aiming(Device::Keys, 0.3);
        user.hold("KeyD", true);
        user.hold("KeyS", true);
        user.wait(0.3);
        let aim = degrees(&user);
        released.iter().for_each(|key| user.hold(key, false));
        user.wait(0.05);
        assert!(matches!(user.player().dash(), Dash::Dashing { .. }));
        assert!((5.0..40.0).contains(&aim) && degrees(&user) == aim, "{aim} became {}", degrees(&user));
        user.app.replay_so_far().unwrap().verify().unwrap();
    }
}

#[test]
fn the_mouse_and_the_stick_take_an_aim_over_at_once() {
    for event in [Event::PointerMoved(Vec2::new(640.0, 700.0)), Event::Stick(Vec2::Y)] {
        let mut user = aiming(Device::Keys, 0.3);
        hold_for(&mut user, "KeyW", 0.05);
        user.send(event);
        user.wait(0.02);
        assert!(user.player().heading().abs_diff_eq(Vec2::Y, 1e-5), "{event:?}");
    }
}
