//! A world with its picture and sound.

use audio_api::Cue;
use plinkton_scene::{Art, Scene};
use sim_core::{Steer, TICK_RATE, TICK_SECONDS, Turn, World};

/// A world and its picture, ticking at a fixed rate whatever the frame rate. Not offered: it is for the game's own
/// commands.
#[doc(hidden)]
pub struct Show {
    pub world: World,
    pub scene: Scene,
    /// Where the first player steered in the last tick, for the aim line.
    pub steer: Steer,
    /// How much of the next tick's time has passed, from 0 to 1.
    phase: f64,
    /// Whether the last tick's time went to a hit-stop, so that there is no motion to interpolate.
    is_held: bool,
}

impl Show {
    pub fn new(art: &Art, world: World) -> Self {
        Self { scene: Scene::tuned(art, &world), world, steer: Steer::None, phase: 0.0, is_held: true }
    }

    /// Spends `seconds` until a tick is due, and says whether one is. Call it until it says no.
    ///
    /// The scene's time goes tick by tick too, so a hit-stop is as long at any frame rate.
    pub(crate) fn is_tick_due(&mut self, seconds: &mut f64) -> bool {
        loop {
            let wait = (1.0 - self.phase) / f64::from(TICK_RATE);
            if *seconds < wait {
                self.phase += *seconds * f64::from(TICK_RATE);
                self.scene.advance(std::mem::take(seconds) as f32);
                return false;
            }
            *seconds -= wait;
            self.phase = 0.0;
            self.scene.advance(wait as f32);
            self.is_held = self.scene.hit_stop();
            if !self.is_held {
                return true;
            }
        }
    }

    pub(crate) fn tick(&mut self, turn: Turn, cues: &mut Vec<Cue>) {
        self.world.play(turn);
        self.steer = self.world.player().map_or(Steer::None, |first| turn.inputs[first.seat()].steer);
        self.scene.observe(&self.world, cues);
    }

    /// Runs a tick and lets its time pass, for a caller with no clock. There is no hit-stop.
    pub fn step(&mut self, turn: Turn, cues: &mut Vec<Cue>) {
        self.tick(turn, cues);
        self.scene.advance(TICK_SECONDS);
        self.is_held = true;
    }

    /// The share of a tick by which the picture trails the world.
    pub(crate) fn lag(&self) -> f32 {
        if self.is_held { 0.0 } else { 1.0 - self.phase as f32 }
    }
}
