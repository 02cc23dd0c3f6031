//! Recording, playing back and refusing replays.

use std::fs;

use plinkton_formats::{LevelSource, Playback, Recorder, Replay, ReplayError, STARTER_LEVEL, Store};
use serde_json::{Value, json};
use sim_core::{Input, Outcome, Rules, Setup, Steer, World};

use crate::{
    parts::Parts,
    support::{FOOD, load, png, record, record_together},
};

fn starter_run(setup: Setup, ticks: u64) -> (Replay, World) {
    record(&LevelSource::from_text("home/me/starter.toml", STARTER_LEVEL).load().unwrap(), setup, ticks)
}

fn edited(edit: impl FnOnce(&mut Parts)) -> Result<World, ReplayError> {
    let mut parts = Parts::of(&starter_run(Setup::new(1), 300).0.to_bytes()).unwrap();
    edit(&mut parts);
    Replay::from_bytes(&parts.to_bytes())?.verify()
}

fn refusal(edit: impl FnOnce(&mut Parts)) -> String {
    edited(edit).map(|_| ()).unwrap_err().to_string()
}

#[test]
fn a_run_repeats_exactly_by_its_own_rules() {
    let mut setup = Setup::new(u64::MAX);
    setup.rules.swim_speed = 300.1;
    setup.rules.bite_points = 7;
    setup.invulnerable = true;
    let (replay, world) = starter_run(setup, 1250);
    let bytes = replay.to_bytes();
    let read = Replay::from_bytes(&bytes).unwrap();
    assert_eq!(
        (read.inputs(), read.summary(), read.setup().rules),
        (replay.inputs(), replay.summary(), setup.rules)
    );
    assert_eq!(
        (read.summary().ticks, read.summary().score, read.summary().assisted),
        (1250, world.score(), true)
    );
    assert_eq!(read.verify().unwrap().hash(), world.hash());
    assert_eq!(read.level().source.file(), "starter.toml");
    assert!(world.score() > 0 && bytes.len() < 4000, "score {}, {} bytes", world.score(), bytes.len());
}

#[test]
fn every_input_survives() {
    let loaded = load(FOOD);
    let mut world = World::new(loaded.level.clone(), Setup::new(0)).unwrap();
    let mut recorder = Recorder::new(&loaded, &world);
    let steers = [
        Steer::Toward([i16::MIN, i16::MAX]),
        Steer::Toward([i16::MAX, -1]),
        Steer::None,
        Steer::Along([-128, 127]),
    ];
    let inputs: Vec<_> = steers
        .iter()
        .flat_map(|&steer| {
            [(true, false), (false, false), (false, true)].map(|(dash, cancel)| {
                let mut input = Input::new(steer, dash);
                input.cancel = cancel;
                input
            })
        })
        .collect();
    for &input in &inputs {
        world.tick(input);
        recorder.record(input, &world);
    }
    // The tick that was under way when the run broke off is played too.
    let read = Replay::from_bytes(&recorder.broken_off(Some(inputs[0])).to_bytes()).unwrap();
    world.tick(inputs[0]);
    assert_eq!((&read.inputs()[..inputs.len()], read.verify().unwrap().hash()), (&inputs[..], world.hash()));
}

#[test]
fn every_players_input_and_every_command_survives() {
    let (replay, world) = record_together(&load(&format!("goal.survive = 9\n{FOOD}total = 30")), 600);
    let end = Replay::from_bytes(&replay.to_bytes()).unwrap().verify().unwrap();
    let places = |world: &World| world.players().iter().map(|player| player.at()).collect::<Vec<_>>();
    assert_eq!((end.hash(), places(&end)), (world.hash(), places(&world)));
    assert!(matches!(places(&end)[..], [a, b, c] if a != b && b != c && a != c));
}

#[test]
fn a_replay_outlives_its_level_and_pictures() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), png(1, 1, png::ColorType::Rgba, &[1, 2, 3, 4])).unwrap();
    fs::write(folder.path().join("a.toml"), format!("format = 1\n{FOOD}sprite = 'a.png'")).unwrap();
    let loaded = LevelSource::open(folder.path().join("a.toml")).unwrap().load().unwrap();
    let bytes = record(&loaded, Setup::new(0), 0).0.to_bytes();
    folder.close().unwrap();
    assert_eq!(Replay::from_bytes(&bytes).unwrap().level().level, loaded.level);
}

#[test]
fn playback_steps_to_the_end() {
    let (replay, world) = record(&load(&format!("goal.survive = 1\n{FOOD}")), Setup::new(0), 900);
    assert_eq!((replay.summary().outcome, replay.summary().ticks), (Outcome::Won, world.ticks()));
    let mut playback = Playback::new(replay).unwrap();
    let steps = std::iter::from_fn(|| playback.step().unwrap().then_some(())).count();
    assert_eq!((steps as u64, playback.world().hash()), (world.ticks(), world.hash()));
}

#[test]
fn a_change_to_any_byte_and_any_cut_is_refused() {
    let mut bytes = starter_run(Setup::new(1), 130).0.to_bytes();
    for at in 0..bytes.len() {
        bytes[at] ^= 1;
        for bad in [&bytes[..], &bytes[..at]] {
            let error = Replay::from_bytes(bad).unwrap_err();
            assert!(
                matches!((at, &error), (..8, ReplayError::NotAReplay) | (8.., ReplayError::Damaged(_))),
                "{at}: {error}"
            );
        }
        bytes[at] ^= 1;
    }
}

#[test]
fn verifying_names_the_first_tick_that_diverges() {
    // The first plane of inputs follows the level's text, and this bit of it is the dash.
    let nudge = |tick: usize| refusal(|parts| parts.body[STARTER_LEVEL.len() + tick] ^= 4);
    assert_eq!(nudge(130), "the run diverges from its recording at tick 240 (it still agreed at tick 120)");
    assert_eq!(nudge(299), "the run diverges from its recording at tick 300 (it still agreed at tick 240)");
    let set = |key: &str, value: Value| refusal(|parts| parts.edit_header(|header| header[key] = value));
    assert_eq!(set("seed", json!(2)), "the run diverges from its recording at tick 0");
    assert!(set("score", json!(999_999)).contains("at tick 300"));
}

#[test]
fn rules_can_be_added_by_later_releases() {
    let from_before_a_rule = |header: &mut Value| {
        header["rules"].as_object_mut().unwrap().remove("finale_ticks").unwrap();
    };
    assert!(edited(|parts| parts.edit_header(from_before_a_rule)).is_ok());
    assert!(edited(|parts| parts.edit_header(|header| header["rules"]["tide"] = json!(3))).is_ok());
}

#[test]
fn what_is_newer_or_out_of_bounds_is_refused_by_name() {
    assert!(refusal(|parts| parts.format = 3).contains("format 3 needs a newer game"));
    for (pointer, value, words) in [
        ("/rules/version", json!(Rules::VERSION + 1), "needs a newer game"),
        ("/rules/swim_speed", json!(1e30), "`swim_speed` is out of range"),
        ("/ticks", json!(u64::MAX), "longer than the limit"),
        ("/ticks", json!(Replay::MAX_TICKS), "not as long as its header says"),
        ("/tracks", json!(0), "0 tracks"),
        ("/tracks", json!(u64::MAX), "not 1 to 4"),
        ("/commands", json!([[5, "pass"], [5, "pass"]]), "out of order"),
        ("/commands", json!([[300, "pass"]]), "out of order"),
        ("/commands", json!([[5, "fly"]]), "unknown variant `fly`"),
        ("/commands", json!(vec![(0, "pass"); 2001]), "more commands than the limit"),
        ("/text_bytes", json!(u64::MAX), "larger than the limits"),
        ("/images", json!([["a.png", u64::MAX], ["b.png", 2]]), "larger than the limits"),
    ] {
        let message =
            refusal(|parts| parts.edit_header(|header| *header.pointer_mut(pointer).unwrap() = value));
        assert!(message.contains(words), "{message}");
    }
    assert!(refusal(|parts| parts.body.resize(1 << 24, 0)).contains("not as long as its header says"));
    assert!(
        refusal(|parts| parts.edit_level(|text| text.extend(b"speed = nan"))).contains("`speed` must be")
    );
}

#[test]
fn the_shelf_keeps_the_bests_and_the_latest() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    let run = |name: &str, points, invulnerable| {
        let mut setup = Setup::new(0);
        setup.rules.bite_points = points;
        setup.invulnerable = invulnerable;
        let loaded = load(&format!("name = '{name}'\ngoal.survive = 9\n{FOOD}at = [800, 450]"));
        record(&loaded, setup, 2).0
    };
    let first = store.shelve(&run("../../other", 1, false)).unwrap();
    let foreign =
        [store.replay_folder().join("from a friend.replay"), store.replay_folder().join("run-000002.replay")];
    run("main", 999, false).save(&foreign[0]).unwrap();
    fs::write(&foreign[1], "damaged").unwrap();
    for (points, assisted) in
        [(40, false), (50, false), (90, true)].into_iter().chain((1..=12).map(|n| (n, false)))
    {
        store.shelve(&run("main", points, assisted)).unwrap();
    }
    let shelf = store.replays();
    let scores: Vec<_> = shelf.iter().map(|replay| replay.summary.score).collect();
    assert_eq!(scores, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 90, 50, 1, 999]);
    let bests: Vec<_> =
        shelf.iter().filter(|replay| replay.is_best).map(|replay| replay.summary.score).collect();
    assert_eq!(bests, [90, 50, 1]);
    assert_eq!(first, store.replay_folder().join("run-000001.replay"));
    assert!(Replay::is_at(&foreign[0]) && !Replay::is_at(&foreign[1]) && foreign[1].exists());
    assert_eq!(Replay::open(&shelf[11].path).unwrap().verify().unwrap().score(), 50);
}
