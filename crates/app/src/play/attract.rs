//! The autopilot, playing behind the title.

use audio_api::{Cue, Sound};
use plinkton_campaign::Stage;
use plinkton_pilot::{Pilot, Skill};
use plinkton_scene::Art;
use sim_core::level::{Layer, Level};
use sim_core::{Setup, TICK_RATE, World};

use super::Show;

/// A level with more bodies than this is too heavy, and too busy, to put behind a menu.
const MOST_BODIES: u64 = 300;
const LONGEST_TICKS: u64 = 60 * TICK_RATE as u64;
/// Seconds that a finished level stays.
const LINGER: f64 = 1.0;
const BITE_STRENGTH: f32 = 0.35;

pub(crate) struct Attract {
    pub(crate) show: Show,
    pilot: Pilot,
    over_for: f64,
    heard: Vec<Cue>,
}

impl Attract {
    /// Plays one of these levels, chosen by the seed. The bosses are left for the player to meet.
    pub(crate) fn new(art: &Art, stages: &[Stage], seed: u64) -> Self {
        let levels = stages
            .iter()
            .filter(|stage| !stage.is_boss())
            .map(|stage| &stage.loaded().level)
            .filter(|level| is_light(level));
        let chosen = levels.clone().nth((seed % levels.count().max(1) as u64) as usize);
        let world = chosen.and_then(|level| World::new(level.clone(), Setup::new(level.seed)).ok());
        let world = world.unwrap_or_else(open_water);
        let pilot = Pilot::new(Skill::Expert, seed);
        Self { show: Show::new(art, world), pilot, over_for: 0.0, heard: Vec::new() }
    }

    /// Plays on. Of its sounds only the bites are passed on, softly.
    pub(crate) fn advance(&mut self, mut seconds: f64, cues: Option<&mut Vec<Cue>>) {
        if self.show.world.is_over() || self.show.world.ticks() > LONGEST_TICKS {
            self.over_for += seconds;
        }
        self.heard.clear();
        while self.show.is_tick_due(&mut seconds) {
            let input = self.pilot.input(&self.show.world);
            self.show.tick(input.into(), &mut self.heard);
        }
        if let Some(cues) = cues {
            let bites = self.heard.iter().filter(|cue| matches!(cue.sound, Sound::Eat(_)));
            cues.extend(bites.map(|cue| cue.strength(cue.strength * BITE_STRENGTH)));
        }
    }

    /// How near it is to making way for the next, from 0 to 1.
    pub(crate) fn ending(&self) -> f32 {
        (self.over_for / LINGER).min(1.0) as f32
    }
}

fn is_light(level: &Level) -> bool {
    let bodies = level.groups.iter().filter(|group| group.kind.layer() == Layer::Play);
    bodies.map(|group| u64::from(group.total)).sum::<u64>() <= MOST_BODIES
}

fn open_water() -> World {
    let mut level = Level::default();
    level.goal.endless = true;
    World::new(level.into(), Setup::new(0)).expect("an empty endless level is valid")
}
