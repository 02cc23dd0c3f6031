//! Random numbers whose values are the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::level::Span;
use crate::math::Rect;

/// What a stream is for. Each has its own, so that drawing more from one never shifts another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Bodies,
    Places,
    Scenery,
    Pearls,
    Starts,
}

pub(crate) struct Random(Pcg32);

impl Random {
    /// The stream for the `turn`th use by `owner`.
    pub(crate) fn new(seed: u64, purpose: Purpose, owner: u32, turn: u32) -> Self {
        let key = [purpose as u32, owner, turn].map(u32::to_le_bytes);
        let state = xxhash_rust::xxh3::xxh3_64_with_seed(key.as_flattened(), seed);
        Self(Pcg32::new(state, purpose as u64))
    }

    pub(crate) fn within(&mut self, span: Span) -> f32 {
        let share = (self.0.next_u32() >> 8) as f32 / ((1 << 24) - 1) as f32;
        (span.low + (span.high - span.low) * share).min(span.high.max(span.low))
    }

    /// An angle on the clockwise arc from `low` to `high`.
    pub(crate) fn on_arc(&mut self, arc: Span) -> f32 {
        let width = arc.high - arc.low;
        let width = if width >= 360.0 { 360.0 } else { width.rem_euclid(360.0) };
        arc.low + self.within(Span::new(0.0, width))
    }

    pub(crate) fn whole(&mut self, [low, high]: [u32; 2]) -> u32 {
        low + ((u64::from(self.0.next_u32()) * (u64::from(high.saturating_sub(low)) + 1)) >> 32) as u32
    }

    pub(crate) fn point(&mut self, area: Rect) -> glam::Vec2 {
        [0, 1].map(|axis| self.within(Span::new(area.min[axis], area.max[axis]))).into()
    }
}
