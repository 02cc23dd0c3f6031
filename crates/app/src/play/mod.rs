//! Worlds on screen: played by the player, by a recording, or by the autopilot.

mod attract;
mod run;
mod viewer;

use std::sync::LazyLock;

pub(crate) use attract::Attract;
use audio_api::{Cue, Scale};
use plinkton_scene::{Art, Scene};
pub(crate) use run::{Origin, Run, Verdict, counts_as_best};
use sim_core::{Input, TICK_RATE, World};
pub(crate) use viewer::Viewer;

/// The notes of the whole game.
static SCALE: LazyLock<Scale> = LazyLock::new(|| {
    let radii = plinkton_campaign::radius_range();
    Scale::new(radii.low, radii.high)
});

/// A world and its picture, ticking at a fixed rate whatever the frame rate.
pub(crate) struct Show {
    pub(crate) world: World,
    pub(crate) scene: Scene,
    /// How much of the next tick's time has passed, from 0 to 1.
    phase: f64,
    /// Whether the last tick's time went to a hit-stop, so that there is no motion to interpolate.
    is_held: bool,
}

impl Show {
    pub(crate) fn new(art: &Art, world: World) -> Self {
        Self { scene: Scene::new(art, &world, *SCALE), world, phase: 0.0, is_held: true }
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
            (*seconds, self.phase) = (*seconds - wait, 0.0);
            self.scene.advance(wait as f32);
            self.is_held = self.scene.hit_stop();
            if !self.is_held {
                return true;
            }
        }
    }

    pub(crate) fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        self.world.tick(input);
        self.scene.observe(&self.world, cues);
    }

    /// The share of a tick by which the picture trails the world.
    pub(crate) fn lag(&self) -> f32 {
        if self.is_held { 0.0 } else { 1.0 - self.phase as f32 }
    }
}
