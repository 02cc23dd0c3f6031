//! What the cell does in a demonstration.

use sim_core::{Input, Steer};

/// Each lasts for its last number of ticks.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// A wait that is over before the showing begins. It comes first.
    Skip(u64),
    Wait(u64),
    Swim([i16; 2], u64),
    /// Aims at a point, and lets go in the tick after.
    Dash([i16; 2], u64),
}

impl Step {
    fn ticks(self) -> u64 {
        match self {
            Self::Skip(ticks) | Self::Wait(ticks) | Self::Swim(_, ticks) => ticks,
            Self::Dash(_, ticks) => ticks + 1,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Script(pub(super) &'static [Step]);

impl Script {
    pub(super) fn ticks(self) -> u64 {
        self.0.iter().map(|step| step.ticks()).sum()
    }

    pub(super) fn unseen_ticks(self) -> u64 {
        if let [Step::Skip(ticks), ..] = self.0 { *ticks } else { 0 }
    }

    pub(super) fn input(self, mut tick: u64) -> Input {
        for &step in self.0 {
            match step {
                _ if tick >= step.ticks() => tick -= step.ticks(),
                Step::Swim(to, _) => return Input::new(Steer::Toward(to), false),
                Step::Dash(to, aimed) => return Input::new(Steer::Toward(to), tick < aimed),
                Step::Skip(_) | Step::Wait(_) => break,
            }
        }
        Input::default()
    }
}
