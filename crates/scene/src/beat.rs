//! The simulation's beat, as the picture and the music follow it.

use sim_core::{BEAT_TICKS, TICK_SECONDS, World};

use crate::drawing::Drawing;

/// Whether the beat matters in this world, which then has a song of its own.
pub(crate) fn is_kept(world: &World) -> bool {
    world.player().is_some() && (world.descent().is_some() || !world.organs().is_empty())
}

impl Drawing<'_> {
    /// Beats since the room began.
    pub(crate) fn beats(&self) -> f32 {
        // The slack keeps the very tick of a beat from falling short of it by a rounding error.
        (self.clock / (BEAT_TICKS as f32 * TICK_SECONDS) + 1e-3).max(0.0)
    }

    /// Is 1 on each beat, and dies away before the next.
    pub(crate) fn throb(&self) -> f32 {
        (1.0 - self.beats().fract()).powi(3)
    }
}
