//! Steering, dashing, and devices that come and go.

use plinkton_app::{Button, Event, Request, Screen};
use render_api::Vec2;
use sim_core::{Dash, Input, Steer};

use crate::user::FRAME;
use crate::{DEVICES, Device, START, User, open_water};

/// What the simulation is given in the next tick.
pub(crate) fn next_input(user: &mut User) -> Input {
    user.app.update(FRAME);
    *user.app.replay_so_far().unwrap().inputs().last().unwrap()
}

#[test]
fn each_device_alone_steers() {
    for event in [
        Event::PointerMoved(Vec2::new(1200.0, 360.0)),
        Event::Key { name: "KeyD", label: "d", down: true },
        Event::Key { name: "ArrowRight", label: "", down: true },
        Event::PadButton { name: "DPadRight", down: true },
        Event::Stick(Vec2::X),
    ] {
        let mut user = User::playing(Device::Keys, open_water());
        user.send(event);
        user.wait(0.5);
        let swum = user.player().at() - START;
        assert!(swum.x > 150.0 && swum.y.abs() < 1.0, "{event:?}: {swum}");
    }
}

#[test]
fn a_tap_shorter_than_a_tick_still_dashes() {
    for device in DEVICES {
        let mut user = User::playing(device, open_water());
        match device {
            Device::Mouse => user.click(Button::Primary),
            Device::Keys => user.tap("Space"),
            Device::Pad => user.tap("South"),
        }
        user.wait(0.05);
        assert!(matches!(user.player().dash(), Dash::Dashing { .. }), "{device:?}");
    }
}

#[test]
fn a_release_shorter_than_a_tick_still_dashes() {
    let mut user = User::playing(Device::Keys, open_water());
    user.hold("Space", true);
    user.wait(0.2);
    assert_eq!(user.player().dash(), Dash::Aiming);
    user.hold("Space", false);
    user.hold("Space", true);
    user.wait(0.05);
    assert!(matches!(user.player().dash(), Dash::Dashing { .. }));
}

#[test]
fn the_press_that_leaves_a_menu_does_not_dash() {
    for (device, control) in [(Device::Keys, "Space"), (Device::Pad, "South")] {
        let mut user = User::new(device);
        for _ in ["Play", "Resume"] {
            user.hold(control, true);
            user.wait(0.1);
            user.hold(control, false);
            user.wait(0.1);
            assert_eq!((user.screen(), user.player().dash()), (Screen::Play, Dash::Ready));
            user.pause();
        }
    }
}

#[test]
fn a_resting_mouse_drags_nobody() {
    let mut user = User::new(Device::Mouse);
    user.send(Event::PointerMoved(Vec2::new(100.0, 100.0)));
    user.play(open_water());
    user.send(Event::PointerMoved(Vec2::new(103.0, 98.0)));
    assert_eq!(next_input(&mut user).steer, Steer::None, "it has not moved in this run");

    user.send(Event::PointerMoved(Vec2::new(160.0, 80.0)));
    assert_eq!(next_input(&mut user).steer, Steer::Toward([200, 100]));
    user.tap("KeyD");
    user.send(Event::PointerMoved(Vec2::new(162.0, 83.0)));
    assert_eq!(next_input(&mut user).steer, Steer::None, "the keys have taken over");
}

#[test]
fn a_key_can_dash_while_the_mouse_steers() {
    let mut user = User::playing(Device::Keys, open_water());
    user.send(Event::PointerMoved(Vec2::new(160.0, 80.0)));
    user.hold("Space", true);
    assert_eq!(next_input(&mut user), Input::new(Steer::Toward([200, 100]), true));
    assert!(!user.app.hides_pointer());
}

#[test]
fn the_dead_zone_is_round_and_exactly_zero() {
    let mut user = User::playing(Device::Pad, open_water());
    for (stick, steer) in [
        ([1.0, 0.0], Steer::Along([127, 0])),
        ([0.19, 0.0], Steer::None),
        ([-0.14, 0.14], Steer::None),
        // Each axis is within the zone, but the stick is not.
        ([0.18, 0.18], Steer::Along([6, 6])),
        ([0.0, -0.6], Steer::Along([0, -64])),
        ([1.0, 1.0], Steer::Along([90, 90])),
        ([f32::NAN, 0.0], Steer::Along([90, 90])),
    ] {
        user.send(Event::Stick(stick.into()));
        assert_eq!(next_input(&mut user).steer, steer, "{stick:?}");
    }
}

#[test]
fn losing_the_focus_or_the_pad_pauses_and_releases_everything() {
    for event in [Event::FocusLost, Event::PadRemoved] {
        let mut user = User::playing(Device::Keys, open_water());
        user.hold("KeyD", true);
        user.hold("Space", true);
        user.send(Event::PointerButton { button: Button::Primary, down: true });
        user.send(Event::Stick(Vec2::Y));
        user.wait(0.1);
        let ticks = user.world().ticks();
        user.send(event);
        user.wait(1.0);
        assert_eq!((user.screen(), user.world().ticks()), (Screen::Pause, ticks));
        assert_eq!(user.is_told("unplugged"), event == Event::PadRemoved);
        assert!(user.app.mix().ducked);
        user.choose(&["Resume"]);
        user.wait(0.1);
        assert_eq!(next_input(&mut user), Input::default());
        assert_eq!(user.player().dash(), Dash::Ready, "the aim should be given up, and not set off");
        user.app.replay_so_far().unwrap().verify().unwrap();
    }
}

#[test]
fn keys_go_by_place_and_are_shown_by_their_local_names() {
    let mut user = User::playing(Device::Keys, open_water());
    user.send(Event::Key { name: "KeyW", label: "z", down: true });
    assert_eq!(next_input(&mut user).steer, Steer::Along([0, -127]));
    user.send(Event::Key { name: "KeyW", label: "z", down: false });
    user.send(Event::Key { name: "KeyS", label: "ы", down: true });
    user.hold("KeyS", false);
    user.pause();
    user.choose(&["Settings", "Keys", "Dash"]);
    user.send(Event::Key { name: "Semicolon", label: "ö", down: true });
    let shown = ["Swim up", "Swim down", "Dash"].map(|action| user.value(action));
    assert_eq!(shown, ["Z, Up", "S, Down", "Ö"]);
}

#[test]
fn r_retries_at_once_and_only_once_while_held() {
    let mut user = User::playing(Device::Keys, open_water());
    user.wait(0.5);
    user.hold("KeyR", true);
    assert_eq!(user.world().ticks(), 0);
    user.wait(0.5);
    user.hold("KeyR", true);
    assert_eq!(user.world().ticks(), 60);
}

#[test]
fn function_keys_work_in_play_and_leave_the_run_alone() {
    let mut user = User::playing(Device::Keys, open_water());
    user.tap("ShiftLeft");
    user.wait(1.0);
    let hash = user.world().hash();
    let sprites = user.frame.sprite_count();
    user.tap("F3");
    let with_overlay = user.frame.sprite_count();
    user.app.diagnostics().adapter = "Abacus".into();
    user.serve();
    assert!(sprites < with_overlay && with_overlay < user.frame.sprite_count());
    ["F3", "F2", "F11"].into_iter().for_each(|key| user.tap(key));
    assert_eq!((user.world().hash(), user.frame.sprite_count()), (hash, sprites));
    assert!(
        matches!(&user.requests[..], [Request::NextRenderer, Request::SaveSettings(saved)] if saved.fullscreen)
    );
}

#[test]
fn a_run_that_waits_starts_with_the_first_input_of_any_device() {
    let invites = |user: &User| user.frame.texts().any(|text| text.string == "Move to start");
    for event in [
        Event::PointerMoved(Vec2::new(1200.0, 360.0)),
        Event::PointerButton { button: Button::Primary, down: true },
        Event::Key { name: "KeyD", label: "d", down: true },
        Event::PadButton { name: "South", down: true },
        Event::Stick(Vec2::X),
    ] {
        let mut user = User::new(Device::Keys);
        user.app.wait_for_first_input();
        user.play(open_water());
        user.send(Event::Stick(Vec2::splat(0.05)));
        user.tap("F3");
        user.wait(2.0);
        assert!(user.world().ticks() == 0 && invites(&user));
        user.send(event);
        user.wait(0.5);
        assert!(user.world().ticks() >= 59 && !invites(&user), "{event:?}");
    }
}

#[test]
fn alt_and_enter_toggle_fullscreen_and_choose_nothing() {
    let mut user = User::new(Device::Keys);
    user.hold("AltRight", true);
    user.tap("Enter");
    assert_eq!((user.app.settings().fullscreen, user.screen()), (true, Screen::Title));
    user.hold("AltRight", false);
    user.tap("Enter");
    assert_eq!((user.app.settings().fullscreen, user.screen()), (true, Screen::Play));
}

#[test]
fn keys_let_go_a_moment_apart_keep_a_diagonal_aim() {
    let dash_after = |keys: [&str; 3], gap: f32| {
        let mut user = User::playing(Device::Keys, open_water());
        keys.into_iter().for_each(|key| user.hold(key, true));
        user.wait(0.3);
        for key in keys {
            user.hold(key, false);
            user.wait(gap);
        }
        (user.player().heading() * 10.0).round()
    };
    assert_eq!(dash_after(["KeyW", "KeyD", "Space"], 0.03), Vec2::new(7.0, -7.0));
    assert_eq!(dash_after(["KeyW", "Space", "KeyD"], 0.03), Vec2::new(7.0, -7.0));
    assert_eq!(dash_after(["KeyW", "KeyD", "Space"], 0.6), Vec2::new(10.0, 0.0));

    let mut user = User::playing(Device::Keys, open_water());
    user.hold("KeyD", true);
    user.tap("KeyW");
    assert_eq!(next_input(&mut user).steer, Steer::Along([127, 0]), "swimming does not wait");
}

#[test]
fn a_mouse_button_can_be_bound_and_still_goes_back_in_menus() {
    let mut user = User::playing(Device::Mouse, open_water());
    user.pause();
    user.choose(&["Settings", "Keys", "Dash"]);
    user.click(Button::Secondary);
    assert_eq!(user.value("Dash"), "Right click");
    user.back();
    user.choose(&["Resume"]);
    user.click(Button::Secondary);
    user.wait(0.05);
    assert!(matches!(user.player().dash(), Dash::Dashing { .. }));
}

#[test]
fn the_pointer_is_confined_only_while_it_steers() {
    let mut user = User::playing(Device::Keys, open_water());
    assert!(!user.app.confines_pointer());
    user.send(Event::PointerMoved(Vec2::new(160.0, 80.0)));
    assert!(user.app.confines_pointer());
    user.pause();
    assert!(!user.app.confines_pointer());
}

#[test]
fn slow_ticks_slow_the_game_and_not_the_window() {
    let mut user = User::playing(Device::Keys, open_water());
    let mut ticks_of_a_late_frame = |tick_millis: u32| {
        let mut ticks = 0;
        for _ in 0..3 {
            let before = user.world().ticks();
            user.app.update(6 * FRAME);
            ticks = (user.world().ticks() - before) as u32;
            user.app.diagnostics().update_time =
                std::time::Duration::from_millis((ticks * tick_millis).into());
        }
        ticks
    };
    assert_eq!([1, 10, 400, 1].map(&mut ticks_of_a_late_frame), [12, 5, 1, 12]);
}
