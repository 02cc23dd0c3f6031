//! Plays a replay a tick at a time.

use std::fmt;

use sim_core::World;

use super::{Replay, ReplayError};

/// Where a run first differs from its recording. States are compared every second and at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The first compared tick that differs.
    pub tick: u64,
    /// The compared tick before it, unless the very start differs.
    pub last_agreed: Option<u64>,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Bare digits, as `--ticks` takes them.
        f.write_str(&match self.last_agreed {
            Some(agreed) => plinkton_text::diverges_after(self.tick.to_string(), agreed.to_string()),
            None => plinkton_text::diverges(self.tick.to_string()),
        })
    }
}

impl std::error::Error for Divergence {}

/// A replay with the world that it drives.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    world: World,
}

impl Playback {
    /// At tick 0.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Self { world: replay.start()?, replay })
    }

    /// Plays one tick, or returns `false` if the recording is over. It can go on after a divergence.
    pub fn step(&mut self) -> Result<bool, Divergence> {
        let Some(turn) = self.replay.next_turn(&self.world) else { return Ok(false) };
        self.world.play(turn);
        self.replay.check(&self.world).map(|()| true)
    }

    /// The state so far, with the events of the last tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The state so far, to keep.
    pub(super) fn into_world(self) -> World {
        self.world
    }
}
