//! Which runs are kept, and what becomes of a save that fails.

use std::fs;

use plinkton_app::Request;
use plinkton_formats::{LevelSource, LoadedLevel, Recorder, STARTER_LEVEL};
use sim_core::{Setup, World};

use crate::user::FRAME;
use crate::{Device, User, ambush, gift, open_water};

fn kept_after(seconds: f32, start: impl FnOnce(&mut User)) -> User {
    let mut user = User::new(Device::Keys);
    start(&mut user);
    user.wait(seconds);
    user.app.quit();
    user.serve();
    user
}

#[test]
fn a_run_is_kept_if_it_was_decided_or_lasted_five_seconds_and_is_no_draft() {
    let count =
        |seconds, level: LoadedLevel| kept_after(seconds, |user| user.play(level)).store.replays().len();
    assert_eq!(
        [count(4.9, open_water()), count(5.2, open_water()), count(2.0, gift()), count(2.0, ambush(1))],
        [0, 1, 1, 1]
    );
    let author = kept_after(6.0, |user| {
        user.app.play_draft(gift(), None).unwrap();
        user.wait(2.0);
        user.app.reload(Ok(gift()));
        user.tap("KeyR");
    });
    assert_eq!(author.store.replays(), []);
}

#[test]
fn leaving_daily_at_once_records_nothing() {
    let user = kept_after(0.1, |user| user.app.play_daily());
    assert!(matches!(user.requests[..], [Request::Quit]), "{:?}", user.requests);
}

#[test]
fn a_level_file_has_one_best_for_its_path_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new(Device::Keys);
    for (path, name) in [("a/level1.toml", "One"), ("b/level1.toml", "One"), ("b/../a/level1.toml", "Two")] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, gift().source.text().replace("Pond", name)).unwrap();
        user.play(LevelSource::open(path).unwrap().load().unwrap());
        user.wait(5.0);
    }
    let shelf = user.store.replays();
    assert_eq!(shelf.iter().map(|replay| replay.is_best).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_hundred_level_files_keep_their_bests() {
    let user = User::new(Device::Keys);
    for number in 0..103 {
        let level = LevelSource::from_text(&format!("{number}.toml"), STARTER_LEVEL).load().unwrap();
        let world = World::new(level.level.clone(), Setup::new(0)).unwrap();
        let key = if number == 0 { "first-light".into() } else { level.source.shelf_key() };
        user.store.shelve(&Recorder::new(&level, &world).filed_under(&key).finish(&world)).unwrap();
    }
    let shelf = user.store.replays();
    assert_eq!((shelf.len(), shelf[100].summary.key.as_str()), (101, "first-light"));
}

#[test]
fn a_save_that_failed_is_tried_again_in_time_and_at_quit_and_told_once() {
    for quits in [false, true] {
        let mut user = User::new(Device::Keys);
        let home = user.store.data_folder().to_owned();
        fs::remove_dir(&home).unwrap();
        fs::write(&home, "a file where the folder should be").unwrap();
        let pass = |user: &mut User, seconds: u32| {
            for _ in 0..60 * seconds {
                user.app.update(FRAME);
                for request in user.app.requests().collect::<Vec<_>>() {
                    user.app.receive(plinkton_app::serve(&mut user.store, request));
                }
            }
        };
        user.app.input(plinkton_app::Event::Key { name: "F11", label: "", down: true });
        user.app.play_daily();
        pass(&mut user, 6);
        assert!(user.is_told("could not be saved"));
        user.app.play(open_water(), None).unwrap();
        pass(&mut user, 32);
        assert!(!user.is_told("could not be saved"));

        fs::remove_file(&home).unwrap();
        if quits {
            user.app.quit();
        }
        pass(&mut user, if quits { 1 } else { 30 });
        assert!(user.store.load_settings().0.fullscreen);
        assert_ne!(user.store.load_progress().0, Default::default());
        assert!(user.store.replays().iter().any(|replay| replay.summary.key.contains("daily")));
    }
}
