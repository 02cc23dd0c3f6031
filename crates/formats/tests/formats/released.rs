//! The files that release 0.1 itself wrote. Nothing blesses them: if a test here fails, the code is wrong.

use std::{collections::HashSet, fs, mem::discriminant, path::PathBuf};

use plinkton_formats::{Action, LevelSource, Marked, Playback, Progress, Replay, Settings, level_schema};
use serde_json::{Value, json};
use sim_core::{EventKind, Outcome, Setup, Steer, World, degrees};
use xxhash_rust::xxh3::Xxh3;

use crate::life_errors::NEW_KEYS;
use crate::support::{repo, sample};

/// The files of one of its folders whose names end like this, in order.
fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(repo("tests/samples/release-0.1").join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    paths
}

fn replays() -> Vec<(String, Replay)> {
    let open = |path: PathBuf| {
        let replay = Replay::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        (path.file_name().unwrap().to_string_lossy().into_owned(), replay)
    };
    files("replays", ".replay").into_iter().map(open).collect()
}

#[test]
fn no_released_file_is_changed_added_or_removed() {
    let endings = [("levels", ".toml"), ("levels", ".json"), ("levels", ".png"), ("saves", ".json")];
    let endings = endings.into_iter().chain([("replays", ".replay"), ("replays", ".txt")]);
    let first = [
        "level-1.toml",
        "level-1.png",
        "replay-1.replay",
        "settings-1.json",
        "progress-1.json",
        "release-0.1/commands.txt",
    ];
    let first = first.map(|name| repo("tests/samples").join(name));
    let mut seal = Xxh3::new();
    for path in endings.flat_map(|(folder, ending)| files(folder, ending)).chain(first) {
        seal.update(path.file_name().unwrap().as_encoded_bytes());
        seal.update(&fs::read(path).unwrap());
    }
    assert_eq!(
        seal.digest(),
        12_988_329_528_206_345_669,
        "restore the samples from git; this number never changes"
    );
}

#[test]
fn every_replay_ends_as_it_did() {
    use EventKind::{Carom, Collect, Dash, Hit, Lose, Shatter, Win};
    let end = |(name, replay): (String, Replay)| {
        let mut playback = Playback::new(replay).unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut events = 0;
        while playback.step().unwrap_or_else(|error| panic!("{name}: {error}")) {
            let kinds = playback.world().events().iter().map(|event| event.kind);
            events +=
                kinds.filter(|kind| [Collect, Hit, Dash, Carom, Shatter, Win, Lose].contains(kind)).count();
        }
        let world = playback.world();
        let outcome = format!("{:?}", world.outcome()).to_lowercase();
        format!("{name} {} {outcome} {} {:016x} {events}", world.ticks(), world.score(), world.hash())
    };
    let stored = String::from_utf8(sample("release-0.1/replays/ends.txt")).unwrap();
    let mut stored: Vec<_> = stored.lines().collect();
    stored.sort_unstable();
    assert_eq!(replays().into_iter().map(end).collect::<Vec<_>>(), stored);
}

#[test]
fn the_replays_have_every_outcome_assist_and_kind_of_input() {
    let replays: Vec<_> = replays().into_iter().map(|(_, replay)| replay).collect();
    let inputs = || replays.iter().flat_map(Replay::inputs);
    assert_eq!(inputs().map(|input| discriminant(&input.steer)).collect::<HashSet<_>>().len(), 3);
    let is_gentle =
        |steer| matches!(steer, Steer::Along([x, y]) if (1..60).contains(&x) && (1..60).contains(&y));
    assert!(inputs().any(|input| is_gentle(input.steer)), "a stick that is pushed part of the way");
    assert!(inputs().any(|input| input.dash) && inputs().any(|input| input.cancel));
    for outcome in [Outcome::Playing, Outcome::Won, Outcome::Lost] {
        assert!(replays.iter().any(|replay| replay.summary().outcome == outcome), "{outcome:?}");
    }
    assert!(replays.iter().any(|replay| replay.summary().assisted && replay.setup().invulnerable));
    assert!(replays.iter().any(|replay| !replay.setup().player));
}

#[test]
fn every_level_spawns_what_it_did() {
    let levels = files("levels", ".toml");
    assert_eq!(levels.len(), 28);
    for path in levels {
        let loaded = LevelSource::open(&path).and_then(|source| source.load());
        let level = loaded.unwrap_or_else(|report| panic!("{report}")).level;
        let world = World::new(level.clone(), Setup::new(level.seed)).unwrap();
        let stored: Value =
            serde_json::from_slice(&fs::read(path.with_extension("spawn.json")).unwrap()).unwrap();
        assert_eq!(json!(world.obstacles().iter().count()), stored["count"], "{}", path.display());

        let spawned = world.obstacles().iter().step_by(stored["every"].as_u64().unwrap() as usize);
        for (obstacle, stored) in spawned.zip(stored["obstacles"].as_array().unwrap()) {
            let group = &level.groups[obstacle.group].name;
            let kind = format!("{:?}", obstacle.kind).to_lowercase();
            assert_eq!(
                json!([obstacle.id, group, kind]),
                json!([stored["id"], stored["group"], stored["kind"]])
            );
            let numbers = json!([stored["at"], stored["velocity"], [stored["radius"], stored["angle"]]]);
            assert_eq!(
                [
                    obstacle.at.into(),
                    obstacle.velocity.into(),
                    [obstacle.radius, degrees(obstacle.rotation(0.0))]
                ],
                serde_json::from_value::<[[f32; 2]; 3]>(numbers).unwrap(),
                "{} in {}",
                obstacle.id,
                path.display()
            );
        }
    }
}

/// Adds the path of every key under `value`, such as `group.ring.at`. `table` finds the keys of a value.
fn add_keys(value: &Value, path: &str, table: fn(&Value) -> Option<&Value>, keys: &mut HashSet<String>) {
    for (key, value) in table(value).and_then(Value::as_object).into_iter().flatten() {
        let path = format!("{path}.{key}");
        add_keys(value, &path, table, keys);
        keys.insert(path);
    }
    let lists = [value, &value["anyOf"]].into_iter().filter_map(Value::as_array).flatten();
    for item in lists.chain(value.get("items")) {
        add_keys(item, path, table, keys);
    }
}

#[test]
fn the_levels_use_every_key_of_their_formats() {
    let mut used = HashSet::new();
    for path in files("levels", ".toml") {
        let level: Value = toml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        add_keys(&level, "", |value| Some(value), &mut used);
    }
    let mut known = HashSet::new();
    add_keys(
        &serde_json::from_str(&level_schema()).unwrap(),
        "",
        |value| value.get("properties"),
        &mut known,
    );
    assert!(known.contains(".group.ring.arc") && known.len() > 90, "{known:?}");
    let is_new = |path: &&String| {
        NEW_KEYS.iter().any(|(table, keys)| {
            keys.split(' ').any(|key| format!(".{path}.").contains(&format!(".{table}.{key}.")))
        })
    };
    assert_eq!(known.difference(&used).filter(|path| !is_new(path)).collect::<Vec<_>>(), [""; 0]);

    for name in ["level-2.toml", "level-2-rooms.toml", "level-2-versus.toml"] {
        add_keys(&toml::from_slice(&sample(name)).unwrap(), "", |value| Some(value), &mut used);
    }
    assert_eq!(known.difference(&used).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn its_settings_open_whole() {
    let mut want = Settings::default();
    want.master_volume = 0.7;
    want.text_size = 1.05;
    want.shake = 0.95;
    want.game_speed = 0.8;
    want.reduced_motion = true;
    want.high_contrast = true;
    want.no_damage = true;
    want.keys.bind(Action::Dash, "ShiftLeft");
    assert_eq!(Settings::from_bytes(&sample("release-0.1/saves/settings.json")), Ok(want));
}

#[test]
fn its_progress_opens_whole() {
    let progress = Progress::from_bytes(&sample("release-0.1/saves/progress.json")).unwrap();
    let marked = |value, assisted| Some(Marked { value, assisted });
    let level = progress.level("first-light");
    assert_eq!([level.medals.finish, level.medals.unhurt, level.medals.par], [true, true, false]);
    assert_eq!([level.bests.score(), level.bests.fastest()], [marked(9725, false), marked(6482, false)]);
    assert_eq!(progress.endless().longest(), marked(743, true));
    let daily = progress.daily("2026-12-25");
    assert_eq!([daily.score(), daily.longest()], [marked(200, true), marked(1030, true)]);
}
