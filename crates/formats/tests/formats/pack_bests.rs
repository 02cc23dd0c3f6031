//! Bests and best replays of the levels of packs.

use plinkton_formats::{LevelSource, Progress, Recorder, Store, pack::Version};
use sim_core::{Input, Setup, World};

use crate::support::{load, win};

fn version(key: &str, text: &str) -> Version {
    Version::new(key, &LevelSource::from_text("a.toml", text))
}

#[test]
fn a_fingerprint_follows_the_text_and_the_pictures_but_not_the_line_endings() {
    assert_eq!(version("a/b", "x\r\ny\r\n"), version("a/b", "\u{feff}x\ny\n"));
    assert_ne!(version("a/b", "x"), version("a/b", "y"));
    let pictured =
        |png| Version::new("a/b", &LevelSource::from_text("a.toml", "x").with_image("a.png", vec![png]));
    assert_ne!(pictured(1), pictured(2));
    // Saved bests depend on it.
    assert_eq!(version("a/b", "x").fingerprint, "d3337ec6e0278868");
}

#[test]
fn an_old_best_blocks_no_new_one_and_both_survive_a_merge_in_either_order() {
    let [old, new] = ["1", "2"].map(|text| version("reef/a", text));
    let mut first = Progress::default();
    first.record_pack_level(&old, &win(900, 50));
    assert_eq!((first.pack_level(&new).medals.count(), first.old_best(&new).unwrap().value), (0, 900));
    assert_eq!((first.old_best(&old), first.old_best(&version("kelp/a", "2"))), (None, None));
    assert!(first.clone().record_pack_level(&new, &win(100, 70)).best_score);

    let mut second = Progress::default();
    second.record_pack_level(&new, &win(100, 70));
    second.record_pack_level(&old, &win(500, 40));
    let before = first.clone();
    first.merge(&second);
    second.merge(&before);
    assert_eq!(Progress::from_bytes(&first.to_bytes()), Ok(second));
    let bests = first.pack_level(&old).bests;
    assert_eq!([bests.score(), bests.fastest()].map(|best| best.unwrap().value), [900, 40]);
    assert_eq!(first.pack_level(&new).bests.unassisted_score(), Some(100));
}

#[test]
fn the_shelf_keeps_a_best_for_each_level_in_the_version_that_was_won_last() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    let level = load("goal.survive = 0.1");
    let runs = [("reef/a", "1", 60), ("kelp/a", "1", 60), ("reef/a", "2", 60), ("reef/a", "3", 1)];
    let keys = runs.map(|(key, text, ticks)| {
        let key = version(key, text).shelf_key();
        let mut world = World::new(level.level.clone(), Setup::new(0)).unwrap();
        let mut recorder = Recorder::new(&level, &world).filed_under(&key);
        for _ in 0..ticks {
            world.tick(Input::default());
            recorder.record(Input::default(), &world);
        }
        store.shelve(&recorder.finish(&world)).unwrap();
        key
    });
    let bests: Vec<_> =
        store.replays().into_iter().filter(|run| run.is_best).map(|run| run.summary.key).collect();
    assert_eq!(bests, [&*keys[2], &keys[1]]);
}
