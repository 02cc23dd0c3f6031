//! Recording and watching runs, and reloading a level that is being written.

use plinkton_app::{Event, Request, Screen};
use plinkton_campaign::stages;
use plinkton_formats::{Recorder, Replay};
use render_api::Vec2;
use sim_core::{Input, Outcome, Setup, Steer, World};

use crate::{DEVICES, Device, User, gift, level, open_water};

fn shelved(user: &User) -> Vec<Replay> {
    user.store.replays().iter().map(|replay| Replay::open(&replay.path).unwrap()).collect()
}

#[test]
fn a_run_cut_off_by_quitting_is_shelved_once_and_verifies() {
    let mut user = User::playing(Device::Keys, stages()[2].loaded().clone());
    user.send(Event::PointerMoved(Vec2::new(900.0, 300.0)));
    user.wait(0.7);
    user.tap("Space");
    user.hold("KeyS", true);
    user.wait(0.4);
    user.send(Event::FocusLost);
    user.back();
    user.send(Event::Stick(Vec2::new(-0.5, 0.3)));
    user.wait(4.6);
    assert_eq!(user.app.replay_so_far().unwrap().verify().unwrap().hash(), user.world().hash());
    (0..2).for_each(|_| user.app.quit());
    user.serve();
    assert!(matches!(user.requests[..], [Request::Shelve(_), Request::Quit, Request::Quit]));
    assert_eq!(shelved(&user)[0].verify().unwrap().hash(), user.world().hash());
}

#[test]
fn every_run_is_shelved_however_it_ends() {
    let mut user = User::playing(Device::Keys, level("goal.survive = 6"));
    user.wait(5.5);
    user.tap("KeyR");
    user.wait(12.0);
    user.choose(&["Watch", "Back", "Retry"]);
    user.wait(5.5);
    user.pause();
    user.choose(&["Main menu"]);
    let outcomes: Vec<_> = shelved(&user).iter().map(|replay| replay.verify().unwrap().outcome()).collect();
    assert_eq!(outcomes, [Outcome::Playing, Outcome::Won, Outcome::Playing]);
}

#[test]
fn a_replay_pauses_changes_speed_restarts_and_ends_as_it_was_played() {
    let mut user = User::playing(Device::Keys, open_water());
    user.hold("KeyD", true);
    user.wait(5.5);
    user.hold("KeyD", false);
    let hash = user.world().hash();
    user.pause();
    user.choose(&["Main menu", "Replays", "Pond"]);
    let script: [(&[&str], u64); 7] = [
        (&[], 120),
        (&["Pause"], 120),
        (&["Faster", "Play"], 360),
        (&["Slower", "Slower"], 420),
        (&["Restart"], 60),
        (&["Faster"; 9], 540),
        (&[], 660),
    ];
    for (labels, ticks) in script {
        user.choose(labels);
        user.wait(1.0);
        assert_eq!(user.world().ticks(), ticks, "after {labels:?}");
    }
    assert_eq!(user.world().hash(), hash);
    user.choose(&["Play"]);
    assert_eq!((user.world().ticks(), shelved(&user).len()), (0, 1));
}

#[test]
fn a_replay_that_diverges_stops_and_names_the_tick() {
    let water = open_water();
    let mut world = World::new(water.level.clone(), Setup::new(0)).unwrap();
    let mut recorder = Recorder::new(&water, &world);
    for _ in 0..400 {
        world.tick(Input::new(Steer::along(Vec2::X), false));
        recorder.record(Input::default(), &world);
    }
    let mut user = User::new(Device::Keys);
    user.app.play_replay(recorder.finish(&world)).unwrap();
    user.wait(3.0);
    assert!(user.is_told("at tick 120") && user.world().ticks() == 120);
    user.back();
    assert_eq!(user.screen(), Screen::Title);
}

#[test]
fn each_device_reaches_the_last_of_many_replays() {
    for device in DEVICES {
        let mut user = User::playing(device, gift());
        user.wait(1.0);
        for _ in 0..9 {
            user.play(open_water());
            user.wait(5.2);
        }
        user.pause();
        user.choose(&["Main menu", "Replays"]);
        assert!(user.shows("1 / 2"));
        match device {
            Device::Mouse => user.choose(&["Next page"]),
            _ => (0..12).for_each(|_| user.step("Down")),
        }
        assert!(user.shows("2 / 2"));
        user.choose(&["Pond"]);
        assert_eq!(user.screen(), Screen::Replay);
    }
}

#[test]
fn a_broken_save_is_shown_while_the_last_good_level_runs() {
    let mut user = User::new(Device::Keys);
    user.app.play(open_water(), Some(42)).unwrap();
    user.wait(1.0);
    let sprites = user.frame.interface.sprites.len();
    user.app.reload(Err("Line 4: unknown key `totl`".into()));
    user.wait(30.0);
    assert!(user.is_told("Line 4") && user.frame.interface.sprites.len() > sprites + 20);
    assert_eq!((user.screen(), user.world().ticks()), (Screen::Play, 3720));

    // This one reads well, but its wall leaves no room to start it.
    let walled = "[[group]]\nkind = 'collect'\narea = [0, 0, 300, 300]\ntotal = 3\n[[wall]]\nat = [150, 150]\nsize = [400, 400]";
    user.app.reload(Ok(level(walled)));
    assert!(user.is_told("Line ") && !user.is_told("totl") && user.world().ticks() == 3720);

    // The author is in an editor, so the window has lost the focus.
    user.send(Event::FocusLost);
    user.app.reload(Ok(gift()));
    assert_eq!((user.screen(), user.world().ticks(), user.world().setup().seed), (Screen::Play, 0, 42));
    assert_eq!(user.app.messages().count(), 0);
}

#[test]
fn notices_take_turns_and_go_by_themselves() {
    let mut user = User::new(Device::Keys);
    ["One", "Two", "Two", "Three"].into_iter().for_each(|text| user.app.notify(text));
    for shown in [&["One", "Two"][..], &["Three"], &[]] {
        assert_eq!(user.app.messages().collect::<Vec<_>>(), shown);
        user.wait(3.0);
    }
}

#[test]
fn errors_are_few_enough_to_read_and_make_way_for_a_menu_in_use() {
    let mut user = User::playing(Device::Keys, open_water());
    user.app.reload(Err((1..=40).map(|line| format!("Line {line}: wrong\n")).collect()));
    assert!(user.is_told("Line 5:") && !user.is_told("Line 6:") && user.is_told("There are more"));
    user.pause();
    assert!(!user.is_told("Line 1:"));
    user.send(Event::FocusLost);
    assert!(user.is_told("Line 1:"), "the author reads them from the editor");
    user.back();
    assert!(user.screen() == Screen::Play && user.is_told("Line 1:"));
}

#[test]
fn a_win_is_listed_with_the_time_on_its_clock() {
    let threats =
        "goal.survive = 2.5\n[[group]]\nkind = 'avoid'\ntotal = 20\nspeed = 0\narea = [0, 0, 500, 900]";
    let mut user = User::playing(Device::Keys, level(threats));
    user.wait(8.0);
    user.back();
    user.choose(&["Replays"]);
    let summary = shelved(&user)[0].summary().clone();
    assert!(summary.decided_at == Some(300) && summary.ticks > 360, "{summary:?}");
    assert!(user.mentions("Won · 0:02") && user.shows("Best"));
}

#[test]
fn a_level_that_was_not_won_has_no_best() {
    let bite = "goal.survive = 60\n[[group]]\nkind = 'collect'\ntotal = 1\nat = [900, 450]\nspeed = 200\ndirection = 180";
    let mut user = User::playing(Device::Keys, level(bite));
    user.wait(6.0);
    assert!(user.world().score() > 0);
    user.pause();
    user.choose(&["Main menu", "Replays"]);
    assert!(user.mentions("Unfinished") && !user.shows("Best"));
}
