//! Every level can be won, and none by waiting. `PLINKTON_BLESS=1` records the stored wins again.

use std::path::{Path, PathBuf};

use plinkton_campaign::{Stage, stages};
use plinkton_formats::{LevelSource, Recorder, Replay};
use plinkton_pilot::{Pilot, Skill};
use rayon::prelude::*;
use sim_core::level::{Level, Style};
use sim_core::{Input, Outcome, TICK_RATE};

use crate::trial;

const THREE_MINUTES: u64 = 180 * TICK_RATE as u64;

/// The names of the levels that fail a check. The last ones take longest, so they go first.
fn failing(check: impl Fn(&Stage) -> bool + Sync) -> Vec<&'static str> {
    stages().par_iter().rev().with_max_len(1).filter(|stage| !check(stage)).map(Stage::name).collect()
}

fn play_expertly(stage: &Stage) -> Replay {
    let mut world = crate::start(stage.loaded());
    let mut pilot = Pilot::new(Skill::Expert, world.setup().seed);
    let mut recorder = Recorder::new(stage.loaded(), &world).filed_under(stage.name());
    while world.outcome() == Outcome::Playing && world.ticks() < THREE_MINUTES {
        let input = pilot.input(&world);
        world.tick(input);
        recorder.record(input, &world);
    }
    recorder.finish(&world)
}

fn stored_win(stage: &Stage) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/wins/{}.replay", stage.name()))
}

/// A level without its look, hints and par, which can change without spoiling a stored win.
fn as_played(level: &Level) -> Level {
    let mut level = level.clone();
    level.style = Style::default();
    level
}

#[test]
fn the_expert_wins_every_level() {
    assert_eq!(failing(|stage| play_expertly(stage).summary().outcome == Outcome::Won), [""; 0]);
}

#[test]
fn the_expert_beats_the_boss_that_only_endless_has() {
    let loaded = LevelSource::from_text("bell-jelly.toml", plinkton_assets::BELL_JELLY).load().unwrap();
    assert_eq!(loaded.warnings.brief(), [""; 0]);
    assert!(trial::play(&loaded.level, &[Skill::Expert], 0, trial::as_told).unwrap().won);
}

#[test]
fn three_minutes_of_pressing_nothing_win_none() {
    let is_not_won = |stage: &Stage| {
        let mut world = crate::start(stage.loaded());
        while world.outcome() == Outcome::Playing && world.ticks() < THREE_MINUTES {
            world.tick(Input::default());
        }
        world.outcome() != Outcome::Won
    };
    assert_eq!(failing(is_not_won), [""; 0]);
}

#[test]
fn a_stored_win_of_every_level_verifies() {
    let verifies = |stage: &Stage| {
        if std::env::var_os("PLINKTON_BLESS").is_some() {
            play_expertly(stage).save(stored_win(stage)).unwrap();
        }
        Replay::open(stored_win(stage)).is_ok_and(|replay| {
            as_played(&replay.level().level) == as_played(&stage.loaded().level)
                && replay.verify().is_ok_and(|end| end.outcome() == Outcome::Won)
        })
    };
    assert_eq!(failing(verifies), [""; 0], "if the change was meant, run this with PLINKTON_BLESS=1");
}
