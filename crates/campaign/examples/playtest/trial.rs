//! One game, played by a pilot and watched.

use std::ops::Range;
use std::sync::Arc;

use plinkton_pilot::{Crew, Pilot, Skill};
use rayon::prelude::*;
use sim_core::level::Level;
use sim_core::{Dash, EventKind, Input, Outcome, Setup, StartError, TICK_RATE, TICK_SECONDS, World};

/// A game that lasts longer than this is given up as lost.
const LONGEST: u64 = 600 * TICK_RATE as u64;

/// What the first player presses, given what its pilot would.
pub(crate) type Habit = fn(&World, Input) -> Input;

pub(crate) fn as_told(_: &World, input: Input) -> Input {
    input
}

/// Steers as the pilot does, and taps the button whenever the dash is ready.
pub(crate) fn always_dashing(world: &World, input: Input) -> Input {
    Input::new(input.steer, world.player().is_some_and(|player| player.dash() == Dash::Ready))
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trial {
    pub(crate) won: bool,
    pub(crate) seconds: f32,
    pub(crate) hits: u32,
    pub(crate) score: u64,
    pub(crate) caroms: u32,
    /// Dashes that were aimed to shatter something, and how many of them hurt that very thing.
    pub(crate) shots: u32,
    pub(crate) shots_on_target: u32,
}

/// A game for each seed, which seeds both the level and the pilot's mistakes.
pub(crate) fn many(
    level: &Arc<Level>,
    skills: &[Skill],
    seeds: Range<u64>,
    habit: Habit,
) -> Result<Vec<Trial>, StartError> {
    seeds.into_par_iter().map(|seed| play(level, skills, seed, habit)).collect()
}

/// A game as the pilot would play it, with or without being able to grow.
pub(crate) fn at_size(level: &Level, skills: &[Skill], seed: u64, grows: bool) -> Result<Trial, StartError> {
    let mut level = level.clone();
    if !grows {
        level.player.growth = 1.0;
    }
    play(&Arc::new(level), skills, seed, as_told)
}

pub(crate) fn play(
    level: &Arc<Level>,
    skills: &[Skill],
    seed: u64,
    habit: Habit,
) -> Result<Trial, StartError> {
    let mut world = World::new(level.clone(), Setup::new(seed).with_players(skills.len()))?;
    let mut crew = Crew::new(skills, seed);
    let mut trial = Trial::default();
    let rules = world.setup().rules;
    // Each shot in flight: its target, and the tick by which it has hit or missed.
    let mut flying: Vec<(u32, u64)> = Vec::new();
    while world.outcome() == Outcome::Playing && world.ticks() < LONGEST {
        let mut turn = crew.turn(&world);
        turn.inputs[0] = habit(&world, turn.inputs[0]);
        let tick = world.ticks();
        for event in world.play(turn) {
            match (event.kind, event.subject, crew.first().and_then(Pilot::target)) {
                (EventKind::Dash, _, Some(target)) if event.seat == Some(0) => {
                    flying.push((target, tick + u64::from(rules.dash_ticks + rules.ring_ticks)));
                    trial.shots += 1;
                }
                (EventKind::Shatter | EventKind::Wound, Some(subject), _) => {
                    let hit = flying.iter().any(|&(target, until)| target == subject.id && tick <= until);
                    trial.shots_on_target += u32::from(hit);
                }
                _ => {}
            }
        }
    }
    let won = world.outcome() == Outcome::Won;
    let seconds = world.ticks() as f32 * TICK_SECONDS;
    Ok(Trial {
        won,
        seconds,
        hits: world.tally().hits,
        caroms: world.tally().caroms,
        score: world.score(),
        ..trial
    })
}
