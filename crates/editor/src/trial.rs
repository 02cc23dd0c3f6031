//! The pilots trying a level: whether it can be won, how hard it is, where it hurts, and what a good score is.

use std::sync::Arc;

use glam::Vec2;
use plinkton_pilot::{Pilot, Skill};
use sim_core::level::Level;
use sim_core::{EventKind, Outcome, Setup, TICK_RATE, World};

use crate::rehearsal::stretch;

/// The first is the expert's, and the rest are played with a person's reactions and aim.
pub(crate) const GAMES: usize = 21;
/// A game is given up after this long, or after its goal's own time and this long.
const PATIENCE: u64 = 300 * TICK_RATE as u64;
const MOST_HURTS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Easy,
    Fair,
    Hard,
    Brutal,
    Unwon,
    /// It is played for score.
    Endless,
}

#[derive(Clone, Copy, Debug)]
struct Game {
    outcome: Outcome,
    ticks: u64,
    hits: u32,
    score: u64,
}

/// What the games so far have shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Results {
    games: Vec<Game>,
    is_endless: bool,
    /// Where a pilot was hit.
    pub(crate) hurts: Vec<Vec2>,
}

impl Results {
    pub(crate) fn played(&self) -> usize {
        self.games.len()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.played() == GAMES
    }

    pub(crate) fn did_expert_win(&self) -> bool {
        self.games.first().is_some_and(|game| game.outcome == Outcome::Won)
    }

    fn human(&self) -> &[Game] {
        self.games.get(1..).unwrap_or_default()
    }

    /// How many of how many games with a person's reactions were won.
    pub(crate) fn wins(&self) -> (usize, usize) {
        (self.human().iter().filter(|game| game.outcome == Outcome::Won).count(), self.human().len())
    }

    /// The games that were neither won nor lost in time.
    pub(crate) fn stalls(&self) -> usize {
        self.games.iter().filter(|game| game.outcome == Outcome::Playing && !self.is_endless).count()
    }

    pub(crate) fn hits(&self) -> f32 {
        self.human().iter().map(|game| game.hits as f32).sum::<f32>() / self.human().len().max(1) as f32
    }

    /// Of the wins with a person's reactions, or of all such games if there is no winning.
    fn median(&self, figure: fn(&Game) -> u64) -> Option<u64> {
        let counted = self.human().iter().filter(|game| self.is_endless || game.outcome == Outcome::Won);
        let mut figures: Vec<_> = counted.map(figure).collect();
        figures.sort_unstable();
        figures.get(figures.len() / 2).copied()
    }

    pub(crate) fn ticks(&self) -> Option<u64> {
        self.median(|game| game.ticks)
    }

    /// As in the campaign: three quarters of the pilot's score, since a person will not chain shots as quickly.
    pub(crate) fn par(&self) -> Option<u64> {
        self.median(|game| game.score * 3 / 4 / 100 * 100).filter(|_| !self.is_endless)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let (wins, games) = self.wins();
        match 100 * wins / games.max(1) {
            _ if self.is_endless => Verdict::Endless,
            90.. if self.hits() < 1.0 => Verdict::Easy,
            70.. => Verdict::Fair,
            35.. => Verdict::Hard,
            _ if wins > 0 || self.did_expert_win() => Verdict::Brutal,
            _ => Verdict::Unwon,
        }
    }
}

/// The games being played, which go from job to job.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    level: Arc<Level>,
    game: Option<(World, Pilot)>,
    pub(crate) results: Results,
}

impl Trial {
    pub(crate) fn new(level: Arc<Level>) -> Self {
        Self { results: Results { is_endless: level.goal.endless, ..Results::default() }, level, game: None }
    }

    /// Every game has the level's own seed, as a player's does. Only the pilot's mistakes differ.
    fn begin(&self) -> Option<(World, Pilot)> {
        let played = self.results.played();
        let pilot = Pilot::new(if played == 0 { Skill::Expert } else { Skill::HumanLike }, played as u64);
        Some((World::new(self.level.clone(), Setup::new(self.level.seed)).ok()?, pilot))
    }

    pub(crate) fn play_on(mut self) -> Self {
        let Some((mut world, mut pilot)) = self.game.take().or_else(|| self.begin()) else {
            self.results.games.push(Game { outcome: Outcome::Lost, ticks: 0, hits: 0, score: 0 });
            return self;
        };
        for _ in 0..4 * stretch(&world) {
            let turn = pilot.turn(&world);
            let hits = world.play(turn).iter().filter(|event| event.kind == EventKind::Hit);
            // The places of a run of rooms would be those of many arenas.
            let room = if self.level.rooms.is_empty() {
                MOST_HURTS.saturating_sub(self.results.hurts.len())
            } else {
                0
            };
            self.results.hurts.extend(hits.map(|hit| hit.at).take(room));
            let patience = PATIENCE + u64::from(world.tally().survive.needed.unwrap_or(0));
            if world.outcome() != Outcome::Playing || world.room_ticks() >= patience {
                let hits = world.tally().hits + world.descent().map_or(0, |run| run.hits_before());
                self.results.games.push(Game {
                    outcome: world.outcome(),
                    ticks: world.ticks(),
                    hits,
                    score: world.score(),
                });
                return self;
            }
        }
        Self { game: Some((world, pilot)), ..self }
    }
}
