//! A Descent outlives the game: after quitting, a crash, or damage to its file.

use std::fs;

use plinkton_app::{Request, Screen};
use plinkton_formats::{Recorder, Replay, Storage};
use sim_core::{Input, Outcome, Setup, World};

use crate::user::{MORSEL, level, short_descent};
use crate::{Device, User, open_water};

#[test]
fn a_crash_at_any_point_goes_back_to_the_last_choice_and_the_run_is_still_one_replay() {
    let mut user = User::at_pearls(Device::Keys, "");
    let crash = |user: &mut User| {
        user.restart();
        assert_eq!(user.focus(), "Continue");
        user.tap("Enter");
        (user.screen(), user.world().hash())
    };
    let offers = user.offers();
    let at_pearls = user.world().hash();
    assert_eq!(crash(&mut user), (Screen::Pearls, at_pearls));
    assert_eq!(user.offers(), offers);

    user.wait_for(Screen::Pearls);
    user.choose(&[offers[1]]);
    let at_doors = user.world().hash();
    assert_eq!(crash(&mut user), (Screen::Doors, at_doors), "a pearl is taken once");

    user.wait_for(Screen::Doors);
    user.choose(&["Larder"]);
    let at_start = user.world().hash();
    user.hold("KeyD", true);
    user.wait(0.5);
    assert_eq!(crash(&mut user), (Screen::Play, at_start));

    for (screen, choice) in [(Screen::Doors, "Lair"), (Screen::Pearls, "Pass"), (Screen::Doors, "Bottom")] {
        user.wait_for(screen);
        user.choose(&[choice]);
    }
    user.wait_for(Screen::Results);
    let [shelved] = &user.store.replays()[..] else { panic!("a run is one replay") };
    let end = Replay::open(&shelved.path).unwrap().verify().unwrap();
    assert_eq!((end.outcome(), end.score(), end.organs().len()), (Outcome::Won, user.world().score(), 1));

    user.choose(&["Watch"]);
    user.wait(20.0);
    assert_eq!((user.world().hash(), user.app.messages().count()), (end.hash(), 0));
}

#[test]
fn a_continued_run_has_its_tune() {
    let mut user = User::new(Device::Keys);
    let room = format!("[[room]]\nlevel = {{ goal.survive = 1, group = {MORSEL} }}\n");
    user.find_saved(&level(&room.repeat(2)));
    user.choose(&["Continue"]);
    user.wait_for(Screen::Pearls);
    let tune = |user: &User| user.app.mix().song.unwrap().tune;
    let before = tune(&user);
    user.restart();
    user.tap("Enter");
    assert!(before[0].is_some() && tune(&user) == before);
}

#[test]
fn the_retry_key_only_pauses_a_run_of_rooms_that_is_not_saved() {
    let mut user = User::new(Device::Keys);
    user.app.play(short_descent("", ""), None).unwrap();
    user.wait(0.2);
    user.tap("KeyR");
    assert_eq!(user.screen(), Screen::Pause);
}

#[test]
fn leaving_a_real_descent_keeps_it_and_a_new_one_asks_first() {
    let mut user = User::new(Device::Keys);
    user.app.play_descent();
    let start = user.world().hash();
    user.wait(0.2);
    user.tap("KeyR");
    assert_eq!((user.screen(), user.focus()), (Screen::Replace, "Keep it"));
    user.back();
    user.pause();
    user.choose(&["Quit"]);

    user.restart();
    assert_eq!(user.value("Continue"), "Room 1 of 16");
    user.app.play_descent();
    user.serve();
    assert_eq!((user.screen(), user.focus()), (Screen::Descent, "Continue"));
    user.tap("Enter");
    assert_eq!(user.world().hash(), start);
}

#[test]
fn a_run_that_is_replaced_goes_among_the_replays() {
    let mut user = User::at_pearls(Device::Pad, "");
    user.pause();
    user.choose(&["New run", "New run"]);
    assert_eq!(user.app.status().level, Some("The Descent"));
    assert_eq!(user.store.replays()[0].summary.level, "Pond");
}

#[test]
fn a_damaged_save_is_named_and_set_aside_whole() {
    let mut user = User::at_pearls(Device::Keys, "");
    let file = user.store.replay_folder().with_file_name("descent.replay");
    let whole = fs::read(&file).unwrap();
    for (number, damaged) in (1..).zip([&whole[..whole.len() / 2], b"", b"not a replay at all"]) {
        fs::write(&file, damaged).unwrap();
        let messages = user.restart();
        assert!(messages.len() == 1 && user.is_told("because it is damaged"), "{messages:?}");
        assert!(!user.shows("Continue"));
        assert_eq!(fs::read(file.with_extension(format!("replay.damaged-{number}"))).unwrap(), damaged);
    }
}

#[test]
fn a_save_that_plays_differently_says_so_and_is_kept() {
    let level = short_descent("mass = 34", "");
    let mut world = World::new(level.level.clone(), Setup::new(0)).unwrap();
    let mut recorder = Recorder::new(&level, &world).filed_under("mode:descent:cell:0");
    world.tick(Input::new(Default::default(), true));
    recorder.record(Input::default(), &world);
    let mut user = User::new(Device::Keys);
    user.store.save_descent(Some(&recorder.finish(&world)));
    user.restart();

    user.app.input(plinkton_app::Event::Key { name: "Enter", label: "", down: true });
    let request = user.app.requests().find(|request| matches!(request, Request::ResumeDescent(_))).unwrap();
    user.app.receive(plinkton_app::serve(&mut user.store, request));
    user.serve();
    assert!(user.is_told("cannot be continued") && user.store.load_descent().0.is_some());
    assert_eq!((user.screen(), user.value("Continue")), (Screen::Title, "Room 1 of 4"));
}

#[test]
fn a_replay_of_something_else_in_its_place_is_moved_to_the_replays() {
    let mut user = User::new(Device::Keys);
    user.find_saved(&open_water());
    assert!(user.is_told("not a Descent") && !user.shows("Continue"));
    assert_eq!((user.store.replays().len(), user.store.load_descent().0.is_some()), (1, false));
}
