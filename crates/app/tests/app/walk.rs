//! Every screen, by each device alone.

use plinkton_app::{Event, Request, Screen};
use plinkton_campaign::{Chapter, stages};
use plinkton_formats::Settings;
use render_api::Vec2;

use crate::{DEVICES, Device, User, gift, open_water, tour};

fn walk(device: Device) {
    let user = &mut User::new(device);
    let expect = |user: &User, screen| assert_eq!(user.screen(), screen, "by {device:?}");
    for (label, screen) in [
        ("Credits", Screen::Credits),
        ("Replays", Screen::Replays),
        ("Library", Screen::Library),
        ("Settings", Screen::Settings),
        ("Levels", Screen::Map),
    ] {
        user.choose(&[label]);
        expect(user, screen);
        user.back();
        expect(user, Screen::Title);
    }

    user.choose(&["Levels", stages()[1].title()]);
    user.wait(0.5);
    assert_eq!(user.app.status().to_string(), format!("Plinkton · {}", stages()[1].title()));
    user.pause();
    assert_eq!(user.app.status().to_string(), format!("Plinkton · {} · Paused", stages()[1].title()));
    user.choose(&["Settings", "Comfort", "High contrast"]);
    assert!(user.app.settings().high_contrast && user.app.status().paused);
    user.back();
    user.choose(&["Resume"]);
    expect(user, Screen::Play);
    user.pause();
    user.choose(&["Retry"]);
    assert_eq!((user.screen(), user.world().ticks()), (Screen::Play, 0));
    user.pause();
    user.choose(&["Levels"]);
    assert_eq!((user.screen(), user.focus()), (Screen::Map, stages()[1].title()));

    user.play(gift());
    user.wait(4.0);
    assert_eq!(user.app.status().to_string(), "Plinkton · Pond · Won");
    user.choose(&["Watch"]);
    expect(user, Screen::Replay);
    user.choose(&["Pause", "Faster", "Restart", "Back"]);
    expect(user, Screen::Results);
    user.choose(&["Main menu", "Replays", "Pond"]);
    expect(user, Screen::Replay);
    user.back();
    expect(user, Screen::Replays);
    user.back();

    for (mode, name) in [("Endless", "Endless"), ("Daily", "Daily 2024-10-04")] {
        user.choose(&[mode]);
        assert_eq!(user.app.status().level, Some(name));
        user.pause();
        user.choose(&["Main menu"]);
    }
    user.choose(&["Quit"]);
    assert!(matches!(user.requests.last(), Some(Request::Quit)));
}

#[test]
fn a_mouse_alone_reaches_every_screen() {
    walk(Device::Mouse);
}

#[test]
fn a_keyboard_alone_reaches_every_screen() {
    walk(Device::Keys);
}

#[test]
fn a_gamepad_alone_reaches_every_screen() {
    walk(Device::Pad);
}

#[test]
fn each_device_reaches_the_last_level() {
    let last = stages().last().unwrap();
    let chapter = Chapter::all().last().unwrap();
    for device in DEVICES {
        let mut user = User::with(device, Settings::default(), tour::progress(stages().len()));
        user.choose(&["Levels"]);
        match device {
            Device::Mouse => user.choose(&[chapter.title()]),
            _ => Chapter::all().for_each(|_| user.step("Right")),
        }
        user.go_to(last.title());
        assert_eq!(user.focus(), last.title());
    }
}

#[test]
fn a_mouse_with_one_button_can_pause_and_go_back() {
    let mut user = User::playing(Device::Mouse, open_water());
    user.choose(&["Pause", "Settings", "Back", "Resume"]);
    user.wait(0.1);
    assert_eq!((user.screen(), user.player().dash()), (Screen::Play, sim_core::Dash::Ready));
}

#[test]
fn prompts_and_the_pointer_follow_the_device_in_use() {
    let mut user = User::new(Device::Keys);
    for (event, prompt, hidden) in [
        (Event::Key { name: "ArrowDown", label: "", down: true }, "Enter", true),
        (Event::PadButton { name: "DPadUp", down: true }, "A", true),
        (Event::PointerMoved(Vec2::new(642.0, 6.0)), "A", true),
        (Event::PointerMoved(Vec2::new(300.0, 6.0)), "Click", false),
        (Event::Stick(Vec2::splat(0.05)), "Click", false),
    ] {
        user.send(event);
        assert!(user.shows(prompt), "{event:?}");
        assert_eq!(user.app.hides_pointer(), hidden, "{event:?}");
    }
}

#[test]
fn a_held_stick_steps_once_and_then_repeats() {
    let mut user = User::new(Device::Pad);
    user.choose(&["Levels"]);
    for wobble in [0.9, 0.6, 1.0] {
        user.send(Event::Stick(Vec2::new(0.1, wobble)));
    }
    user.wait(0.3);
    assert_eq!(user.focus(), stages()[1].title());
    user.wait(0.2);
    user.send(Event::Stick(Vec2::ZERO));
    user.wait(1.0);
    assert_eq!(user.focus(), stages()[3].title());
}

#[test]
fn the_wheel_turns_one_chapter_for_a_flick() {
    let mut user = User::new(Device::Mouse);
    user.choose(&["Levels"]);
    user.wait(0.5);
    (0..30).for_each(|_| user.send(Event::Wheel(-0.4)));
    assert_eq!(user.focus(), Chapter::all().nth(1).unwrap().stages()[0].title());
}

#[test]
fn escape_on_the_title_only_offers_to_quit() {
    let mut user = User::new(Device::Keys);
    (0..3).for_each(|_| user.back());
    assert_eq!((user.focus(), user.requests.len()), ("Quit", 0));
}
