//! A recorded run to race. It plays in a world of its own, by the rules that it was recorded under, and so touches nothing.

use plinkton_formats::{Replay, ReplayError};
use sim_core::World;

pub(crate) struct Ghost {
    pub(crate) replay: Replay,
    pub(crate) world: World,
}

impl Ghost {
    pub(crate) fn new(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Self { world: replay.start()?, replay })
    }

    /// Whether a run has anything to race.
    pub(crate) fn can_be(replay: &Replay) -> bool {
        replay.setup().player && replay.level().level.versus.is_none()
    }

    /// Plays on to this tick, or to its end.
    pub(crate) fn keep_up(&mut self, tick: u64) {
        while let Some(turn) = self.replay.next_turn(&self.world).filter(|_| self.world.ticks() < tick) {
            self.world.play(turn);
        }
    }
}
