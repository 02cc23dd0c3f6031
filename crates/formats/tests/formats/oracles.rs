//! What must hold for any bytes at all. The property tests and the fuzz targets share these.

use plinkton_formats::{Action, LevelSource, LoadedLevel, Playback, Progress, Replay, Report, Settings};
use sim_core::{Input, Setup, StartError, Steer, World, level::Level, limits::MAX_SPEED};

pub(crate) fn assert_printable(message: impl ToString) {
    let message = message.to_string();
    assert!(!message.is_empty() && message.len() < 200_000, "a message of {} bytes", message.len());
    assert!(!message.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{message:?}");
}

/// Large levels are allowed to take their time, which a search for faults does not have.
pub(crate) fn is_small(level: &Level) -> bool {
    let obstacles: u64 = level.groups.iter().map(|group| u64::from(group.total)).sum();
    obstacles <= 600 && level.walls.iter().map(|wall| wall.parts.len()).sum::<usize>() <= 200
}

/// Loads a level as if it lay beside the samples.
pub(crate) fn load(bytes: &[u8]) -> Result<LoadedLevel, Report> {
    let png = include_bytes!("../../../../tests/samples/level-1.png");
    LevelSource::from_bytes("any.toml", bytes)?.with_image("level-1.png", png.into()).load()
}

pub(crate) fn level(bytes: &[u8]) {
    let loaded = match load(bytes) {
        Ok(loaded) => loaded,
        Err(report) => {
            assert!(!report.is_empty(), "refused without a reason");
            report.brief().iter().for_each(assert_printable);
            return assert_printable(report);
        }
    };
    assert_printable(format!("{}: {}", loaded.level.name, loaded.warnings));
    if !is_small(&loaded.level) {
        return;
    }
    match World::new(loaded.level.clone(), Setup::new(1)) {
        Ok(mut world) => {
            for tick in 0..24 {
                world.tick(Input::new(Steer::Along([90, 60]), tick < 3));
            }
            assert_finite(&world);
        }
        Err(StartError::Level(problem)) => assert_printable(loaded.source.explain(&problem)),
        Err(other) => panic!("a checked level failed to start: {other}"),
    }
}

fn assert_finite(world: &World) {
    let obstacles = world.obstacles().iter().map(|obstacle| (obstacle.at, obstacle.velocity));
    for (at, velocity) in obstacles.chain(world.player().map(|player| (player.at(), player.velocity()))) {
        assert!(at.is_finite() && velocity.length() <= MAX_SPEED + 1.0, "a body at {at} moves at {velocity}");
    }
}

pub(crate) fn replay(bytes: &[u8]) {
    let replay = match Replay::from_bytes(bytes) {
        Ok(replay) => replay,
        Err(error) => return assert_printable(error),
    };
    assert_printable(format!("{}: {}", replay.summary().level, replay.summary().key));
    let again = Replay::from_bytes(&replay.to_bytes()).expect("what was read can be written and read again");
    assert_eq!((again.inputs(), again.setup().rules), (replay.inputs(), replay.setup().rules));
    assert_eq!(again.level().level, replay.level().level);
    if !is_small(&replay.level().level) {
        return;
    }
    // Not through a playback alone, which would stop at the first hash that a change has spoilt.
    if let Ok(mut world) = World::new(replay.level().level.clone(), replay.setup()) {
        for &input in replay.inputs().iter().take(60) {
            world.tick(input);
        }
        assert_finite(&world);
    }
    if let Err(error) = Playback::new(replay).and_then(|mut playback| Ok(playback.step()?)) {
        assert_printable(error);
    }
}

pub(crate) fn save(bytes: &[u8]) {
    match Settings::from_bytes(bytes) {
        Ok(settings) => {
            assert!(Settings::GAME_SPEED.contains(&settings.game_speed));
            assert!((0.0..=1.0).contains(&settings.master_volume));
            for bindings in [&settings.keys, &settings.pad] {
                for &action in Action::ALL {
                    let first = bindings.controls(action).first().expect("every action has a control");
                    assert_eq!(bindings.action(first), Some(action));
                }
            }
            assert_eq!(Settings::from_bytes(&settings.to_bytes()), Ok(settings));
        }
        Err(error) => assert_printable(error),
    }
    match Progress::from_bytes(bytes) {
        Ok(progress) => {
            let mut merged = Progress::default();
            merged.merge(&progress);
            assert_eq!(merged, progress);
            assert_eq!(Progress::from_bytes(&progress.to_bytes()), Ok(progress));
        }
        Err(error) => assert_printable(error),
    }
}
