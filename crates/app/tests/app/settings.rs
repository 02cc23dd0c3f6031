//! Each setting, changed on its screen, and what it then does.

use plinkton_app::{Button, Event, Request, Role, Screen};
use plinkton_formats::{Action, Progress, Settings};
use render_api::{Sprite, Vec2};
use sim_core::{Dash, Outcome, Steer};

use crate::input::next_input;
use crate::{DEVICES, Device, User, ambush, gift, open_water};

/// Someone who has pressed left (below zero) or right on a setting so many times, and is back at the title.
fn having_set(tab: &str, label: &str, steps: i32) -> User {
    let mut user = User::new(Device::Keys);
    user.choose(&["Settings", tab]);
    user.go_to(label);
    (0..steps.abs()).for_each(|_| user.step(if steps < 0 { "Left" } else { "Right" }));
    user.back();
    assert_eq!(&user.store.load_settings().0, user.app.settings(), "{label} is saved");
    user
}

fn largest_glyph(user: &User) -> f32 {
    let glyphs = user
        .frame
        .interface
        .sprites
        .iter()
        .filter(|sprite| matches!(sprite.shape(), render_api::Shape::Image(_)));
    glyphs.map(|glyph| glyph.half_size.y).fold(0.0, f32::max)
}

#[test]
fn every_device_can_change_every_setting() {
    let tabs: [(&str, &[&str]); 4] = [
        ("Sound", &["Master volume", "Effects volume", "Music volume"]),
        ("Display", &["Fullscreen", "Vsync", "Renderer", "Render scale"]),
        (
            "Comfort",
            &["Text size", "Screen shake", "Reduced motion", "High contrast", "Game speed", "No damage"],
        ),
        ("Gamepad", &["Dead zone"]),
    ];
    for device in DEVICES {
        let mut user = User::new(device);
        user.choose(&["Settings"]);
        for (tab, labels) in tabs {
            user.choose(&[tab]);
            for label in labels {
                let before = user.app.settings().clone();
                let shown = user.value(label).to_owned();
                user.go_to(label);
                match device {
                    Device::Mouse if shown.ends_with('%') => {
                        user.send(Event::PointerMoved(user.area(Role::Picture, label).min + 10.0));
                        user.click(Button::Primary);
                    }
                    Device::Mouse => user.click(Button::Primary),
                    _ => user.step("Left"),
                }
                assert!(
                    *user.app.settings() != before && user.value(label) != shown,
                    "{label} by {device:?}"
                );
            }
        }
        assert_eq!(&user.store.load_settings().0, user.app.settings());
    }
}

#[test]
fn a_dragged_slider_follows_the_pointer_and_is_saved_once() {
    let mut user = User::new(Device::Mouse);
    user.choose(&["Settings", "Comfort"]);
    let row = user.area(Role::Control, "Text size");
    let track = user.area(Role::Picture, "Text size");
    user.send(Event::PointerMoved(row.min + 20.0));
    user.click(Button::Primary);
    assert_eq!(user.value("Text size"), "100%", "its name is no part of the track");

    user.send(Event::PointerMoved(track.min + 10.0));
    user.send(Event::PointerButton { button: Button::Primary, down: true });
    for (x, shown) in [(5000.0, "150%"), (-50.0, "80%"), (track.min.x.midpoint(track.max.x), "115%")] {
        user.send(Event::PointerMoved(Vec2::new(x, 700.0)));
        assert_eq!(user.value("Text size"), shown);
    }
    user.send(Event::PointerButton { button: Button::Primary, down: false });
    assert!(matches!(&user.requests[..], [Request::SaveSettings(saved)] if saved.text_size == 1.15));
}

#[test]
fn volumes_reach_the_mix() {
    let volumes = |user: User| [user.app.mix().master, user.app.mix().effects, user.app.mix().music];
    assert_eq!(volumes(having_set("Sound", "Master volume", 9)), [1.0, 1.0, 0.8]);
    assert_eq!(volumes(having_set("Sound", "Effects volume", -10)), [0.8, 0.5, 0.8]);
    assert_eq!(volumes(having_set("Sound", "Music volume", -20)), [0.8, 1.0, 0.0]);
}

#[test]
fn display_settings_reach_the_host() {
    assert!(having_set("Display", "Fullscreen", 1).app.settings().fullscreen);
    assert!(!having_set("Display", "Vsync", 1).app.settings().vsync);
    for (steps, name) in [(1, "wgpu"), (2, "cpu"), (3, "auto"), (-1, "cpu")] {
        assert_eq!(having_set("Display", "Renderer", steps).app.settings().renderer, name);
    }
    assert_eq!(having_set("Display", "Render scale", -10).frame.render_scale, 0.5);
}

#[test]
fn text_size_grows_menus_and_the_hud() {
    let [usual, large] = [0, 10].map(|steps| {
        let mut user = having_set("Comfort", "Text size", steps);
        let menu = user.area(Role::Text, "Levels").size().y;
        user.play(open_water());
        user.wait(1.0);
        Vec2::new(menu, largest_glyph(&user))
    });
    assert!((large / usual).min_element() > 1.35, "{usual} {large}");
}

#[test]
fn shake_moves_the_picture_only_while_it_is_on() {
    let [off, half, full] = [-20, -10, 0].map(|steps| {
        let mut user = having_set("Comfort", "Screen shake", steps);
        user.play(ambush(3));
        while user.world().tally().hits == 0 {
            user.wait(1.0 / 60.0);
        }
        user.frame.play.sprites.last().unwrap().centre
    });
    assert!(off.distance(full) > 2.0 && half.distance(off.midpoint(full)) < 0.1, "{off} {half} {full}");
}

#[test]
fn reduced_motion_stills_the_title_and_the_map() {
    for (steps, is_still) in [(0, false), (1, true)] {
        let mut user = having_set("Comfort", "Reduced motion", steps);
        for screen in [Screen::Title, Screen::Map] {
            let mut picture = || -> Vec<Sprite> {
                user.wait(1.5);
                user.frame.layers().iter().flat_map(|layer| layer.sprites.clone()).collect()
            };
            assert_eq!(picture() == picture(), is_still, "{screen:?}");
            if screen == Screen::Title {
                user.choose(&["Levels"]);
            }
        }
    }
}

#[test]
fn high_contrast_darkens_the_water_in_play_and_on_the_map() {
    let [usual, stark] = [0, 1].map(|steps| {
        let mut user = having_set("Comfort", "High contrast", steps);
        user.choose(&["Levels"]);
        let on_map = user.frame.backdrop.water[0].g;
        user.play(open_water());
        Vec2::new(on_map, user.frame.backdrop.water[0].g)
    });
    assert!((stark / usual).max_element() < 0.5, "{usual} {stark}");
}

#[test]
fn a_slower_game_runs_fewer_ticks_and_is_marked() {
    let mut user = having_set("Comfort", "Game speed", -10);
    user.play(open_water());
    user.wait(2.0);
    assert_eq!(user.world().ticks(), 120);

    // Going back to full speed before the end does not unmark it.
    user.play(gift());
    user.wait(0.1);
    user.pause();
    user.choose(&["Settings", "Comfort", "Game speed"]);
    (0..10).for_each(|_| user.step("Right"));
    assert!(!user.app.settings().is_assisted());
    (0..2).for_each(|_| user.back());
    user.wait(4.0);
    assert!(user.shows("Assisted · Points") && user.store.replays()[0].summary.assisted);
}

#[test]
fn no_damage_keeps_health_and_is_marked() {
    for (steps, outcome) in [(0, Outcome::Lost), (1, Outcome::Playing)] {
        let mut user = having_set("Comfort", "No damage", steps);
        user.play(ambush(1));
        user.wait(1.0);
        assert_eq!(user.world().outcome(), outcome);
        assert_eq!(user.app.replay_so_far().unwrap().summary().assisted, steps == 1);
    }
}

#[test]
fn a_wider_dead_zone_ignores_more() {
    for (steps, steer) in [(0, Steer::Along([32, 0])), (6, Steer::None)] {
        let mut user = having_set("Gamepad", "Dead zone", steps);
        user.play(open_water());
        user.send(Event::Stick(Vec2::new(0.4, 0.0)));
        assert_eq!(next_input(&mut user).steer, steer);
    }
}

fn rebinding(device: Device, bindings: &[(&str, &str)]) -> User {
    let mut user = User::new(device);
    user.choose(&["Settings", if device == Device::Pad { "Gamepad" } else { "Keys" }]);
    for (action, control) in bindings {
        user.choose(&[action]);
        user.tap(control);
    }
    user
}

#[test]
fn a_rebound_control_takes_the_old_ones_place() {
    for (device, old, new) in [(Device::Keys, "Space", "ShiftLeft"), (Device::Pad, "South", "East")] {
        let mut user = rebinding(device, &[("Dash", new)]);
        assert_eq!(&user.store.load_settings().0, user.app.settings());
        user.play(open_water());
        for (control, dash) in [(old, Dash::Ready), (new, Dash::Aiming)] {
            user.hold(control, true);
            user.wait(0.1);
            assert_eq!(user.player().dash(), dash, "{control}");
        }
    }
}

#[test]
fn a_control_that_is_taken_is_swapped_and_a_reset_undoes_it() {
    let mut user = rebinding(Device::Keys, &[("Dash", "KeyR")]);
    assert_eq!([user.value("Dash"), user.value("Retry")], ["R", "Space"]);
    assert!(user.mentions("Retry is now on Space"));
    user.choose(&["Reset controls"]);
    assert!(!user.mentions("is now on"));
    assert_eq!(user.store.load_settings().0, Settings::default());
}

#[test]
fn a_swap_names_the_control_that_was_gained() {
    let user = rebinding(Device::Keys, &[("Dash", "ArrowUp")]);
    assert_eq!(user.value("Swim up"), "W, Space");
    assert!(user.mentions("Swim up is now on Space"));
}

#[test]
fn the_ways_out_are_never_given_away() {
    let user = rebinding(Device::Keys, &[("Dash", "Escape"), ("Pause", "Space"), ("Dash", "F11")]);
    assert_eq!([user.value("Dash"), user.value("Pause")], ["P", "Space, Esc"]);
    assert!(user.mentions("F11 cannot be rebound") && !user.app.settings().fullscreen);

    let user = rebinding(Device::Pad, &[("Dash", "Start"), ("Pause", "North")]);
    assert_eq!(*user.app.settings(), Settings::default());
    assert!(user.mentions("Y is in use for Retry"));
}

#[test]
fn menus_work_whatever_a_settings_file_binds() {
    let mut settings = Settings::default();
    for (action, key, button) in [
        (Action::Dash, "Escape", "Start"),
        (Action::Retry, "Enter", "South"),
        (Action::Pause, "F24", "Mode"),
        (Action::Left, "ArrowDown", "DPadDown"),
    ] {
        settings.keys.bind(action, key);
        settings.pad.bind(action, button);
    }
    for device in [Device::Keys, Device::Pad] {
        let mut user = User::with(device, settings.clone(), Progress::default());
        user.choose(&["Play"]);
        user.pause();
        user.choose(&["Settings", "Keys", "Reset controls"]);
        assert_eq!(user.app.settings().keys, Settings::default().keys);
    }
}

#[test]
fn the_wait_for_a_control_ends_by_itself_or_by_another_device() {
    let mut user = User::new(Device::Mouse);
    user.choose(&["Settings", "Gamepad"]);
    let ways: [fn(&mut User); 3] =
        [|user| user.wait(6.1), |user| user.click(Button::Primary), |user| user.tap("KeyX")];
    for end in ways {
        user.choose(&["Swim up"]);
        assert!(user.shows("Press a button"));
        end(&mut user);
        assert!(user.shows("Swim up") && user.shows("Dash"));
    }
    assert_eq!(*user.app.settings(), Settings::default());
}
