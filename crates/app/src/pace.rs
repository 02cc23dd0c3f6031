//! How much of the real time that passes is played.

use std::time::Duration;

use sim_core::TICK_SECONDS;

/// The most time that one update makes up for. Beyond it the game slows instead of spiralling.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// The real seconds that the ticks of one update may take, so that the heaviest level still draws and answers.
const TICK_BUDGET: f32 = 0.05;

#[derive(Default)]
pub(crate) struct Pace {
    /// Whether a run waits for the player's first input.
    pub(crate) waits_for_input: bool,
    pub(crate) ticks_in_update: u64,
    /// The real seconds that a tick last took, by the host's measure.
    pub(crate) tick_cost: f32,
}

impl Pace {
    pub(crate) fn step(elapsed: Duration) -> f64 {
        elapsed.min(LONGEST_STEP).as_secs_f64()
    }

    /// The most seconds of play that there is time for, when the last update took `update_time`.
    pub(crate) fn affordable(&mut self, update_time: Duration) -> f64 {
        if self.ticks_in_update > 0 {
            self.tick_cost = update_time.as_secs_f32() / self.ticks_in_update as f32;
        }
        f64::from((TICK_BUDGET / self.tick_cost).max(1.0) * TICK_SECONDS)
    }
}
