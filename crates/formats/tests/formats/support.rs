//! Fixtures.

use std::{fs, path::PathBuf, sync::Arc};

use plinkton_formats::{LevelSource, LoadedLevel, Medals, Recorder, Replay, Report, RunResult};
use sim_core::{Command, Input, Setup, Steer, Turn, World, heading, level::Level};

pub(crate) const FOOD: &str = "[[group]]\nkind = 'collect'\n";

/// A path in the repository.
pub(crate) fn repo(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

pub(crate) fn sample(name: &str) -> Vec<u8> {
    fs::read(repo("tests/samples").join(name)).unwrap()
}

/// The file at `path` in the repository, first replaced by `fresh` if `PLINKTON_BLESS=1`.
pub(crate) fn blessed(path: &str, fresh: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    if std::env::var_os("PLINKTON_BLESS").is_some_and(|value| value == "1") {
        plinkton_formats::write_atomically(repo(path), &fresh()).unwrap();
    }
    fs::read(repo(path)).unwrap()
}

/// Loads `body` under a first line that gives the format.
pub(crate) fn try_load(body: &str) -> Result<LoadedLevel, Report> {
    LevelSource::from_text("level.toml", &format!("format = 1\n{body}")).load()
}

pub(crate) fn load(body: &str) -> LoadedLevel {
    try_load(body).unwrap_or_else(|report| panic!("{report}"))
}

pub(crate) fn level(body: &str) -> Arc<Level> {
    load(body).level
}

pub(crate) fn png(width: u32, height: u32, color: png::ColorType, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

/// A swim in circles that uses the pointer, the stick, neither, and the dash.
pub(crate) fn scripted(tick: u64) -> Input {
    let round = heading(tick as f32 * 1.5);
    let steer = match tick / 100 % 4 {
        0 | 1 => Steer::toward(round * 170.0 + sim_core::Vec2::new(260.0, 450.0)),
        2 => Steer::along(round),
        _ => Steer::None,
    };
    Input::new(steer, tick % 200 > 190)
}

pub(crate) fn record(loaded: &LoadedLevel, setup: Setup, ticks: u64) -> (Replay, World) {
    let mut world = World::new(loaded.level.clone(), setup).unwrap();
    let mut recorder = Recorder::new(loaded, &world);
    for input in (0..ticks).map(scripted) {
        world.tick(input);
        recorder.record(input, &world);
    }
    (recorder.finish(&world), world)
}

/// A run that two more players join, each with controls of their own. One leaves for a while.
pub(crate) fn record_together(loaded: &LoadedLevel, ticks: u64) -> (Replay, World) {
    let mut world = World::new(loaded.level.clone(), Setup::new(loaded.level.seed)).unwrap();
    let mut recorder = Recorder::new(loaded, &world);
    for tick in 0..ticks {
        let mut turn = Turn::from(scripted(tick));
        turn.command = match tick {
            0 => Some(Command::Join(1)),
            150 => Some(Command::Join(2)),
            220 => Some(Command::Leave(1)),
            260 => Some(Command::Join(1)),
            _ => None,
        };
        for seat in 1..world.players().len() {
            turn.inputs[seat] = scripted(tick + 130 * seat as u64);
        }
        world.play(turn);
        recorder.record_turn(turn, &world);
    }
    (recorder.finish(&world), world)
}

pub(crate) fn win(score: u64, ticks: u64) -> RunResult {
    let mut run = RunResult::new(score, ticks);
    run.medals = Medals { finish: true, ..Medals::default() };
    run
}
