//! A recorded run being shown.

use audio_api::Cue;
use plinkton_formats::{Divergence, Replay, ReplayError};
use plinkton_scene::Art;

use super::Show;
use super::descent::pause_after;

const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
const USUAL_SPEED: usize = 2;

pub(crate) struct Viewer {
    pub(crate) replay: Replay,
    pub(crate) show: Show,
    pub(crate) is_paused: bool,
    speed: usize,
    has_diverged: bool,
    /// Seconds that are left of the pause after a cleared room.
    held: f64,
}

impl Viewer {
    pub(crate) fn new(art: &Art, replay: Replay) -> Result<Self, ReplayError> {
        let show = Show::new(art, replay.start()?);
        Ok(Self { replay, show, is_paused: false, speed: USUAL_SPEED, has_diverged: false, held: 0.0 })
    }

    pub(crate) fn restart(&mut self, art: &Art) -> Result<(), ReplayError> {
        *self = Self { speed: self.speed, ..Self::new(art, self.replay.clone())? };
        Ok(())
    }

    pub(crate) fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub(crate) fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.has_diverged || self.replay.next_turn(&self.show.world).is_none()
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }

    /// Plays on, and stops for good where the run differs from its recording.
    pub(crate) fn advance(&mut self, seconds: f64, cues: &mut Vec<Cue>) -> Result<(), Divergence> {
        let mut seconds = if self.is_paused { 0.0 } else { seconds * f64::from(self.speed()) };
        self.held -= seconds;
        while self.held <= 0.0 && !self.is_finished() && self.show.is_tick_due(&mut seconds) {
            let turn = self.replay.next_turn(&self.show.world).unwrap_or_default();
            self.show.tick(turn, cues);
            self.replay.check(&self.show.world).inspect_err(|_| self.has_diverged = true)?;
            let cleared = self.show.world.descent().filter(|descent| descent.choice().is_some());
            self.held =
                cleared.filter(|_| turn.command.is_none()).map_or(0.0, |run| pause_after(run.room()).into());
        }
        // What is left over lets the last effects die away.
        self.show.scene.advance(seconds as f32);
        Ok(())
    }
}
