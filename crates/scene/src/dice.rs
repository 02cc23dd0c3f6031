//! Repeatable randomness for whatever is drawn from its number alone, with no state to keep.

use std::f32::consts::TAU;

use glam::Vec2;

/// Gives the same rolls whenever it is made from the same numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dice(u32);

impl Dice {
    #[inline]
    pub(crate) fn new(seed: u32) -> Self {
        let seed = (seed ^ seed >> 16).wrapping_mul(0x7feb_352d);
        let seed = (seed ^ seed >> 15).wrapping_mul(0x846c_a68b);
        Self(seed ^ seed >> 16)
    }

    /// The dice of one of many things.
    #[inline]
    pub(crate) fn of(self, index: i32) -> Self {
        Self::new(self.0.wrapping_add(0x9e37_79b9).wrapping_mul(31).wrapping_add(index as u32))
    }

    /// From 0 up to, but never, 1.
    #[inline]
    pub(crate) fn roll(&mut self) -> f32 {
        *self = self.of(1);
        (self.0 >> 8) as f32 / (1 << 24) as f32
    }

    #[inline]
    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll()
    }

    /// A point of the unit square.
    #[inline]
    pub(crate) fn point(&mut self) -> Vec2 {
        Vec2::new(self.roll(), self.roll())
    }

    /// An angle in radians.
    pub(crate) fn phase(&mut self) -> f32 {
        self.roll() * TAU
    }

    /// 1 or −1.
    pub(crate) fn sign(&mut self) -> f32 {
        (self.roll() - 0.5).signum()
    }
}
