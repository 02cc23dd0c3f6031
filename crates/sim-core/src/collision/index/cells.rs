//! An endless grid, folded into a table.
//!
//! A cell's key is `row * stride + column` modulo the table's size, so the table grows with the number of items
//! and not with the space that they are spread over. Far cells that share a key cost one failed test.

use glam::Vec2;
use wide::{f32x4, u32x4};

use crate::Rect;

/// Adding 1.5 * 2^23 leaves the nearest whole number in a float's low bits.
const ROUNDER: f32 = 12_582_912.0;
/// That works this many cells either way. Whatever is further out shares the last cell.
const FURTHEST: f32 = 4_000_000.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cells {
    per_unit: Vec2,
    /// The stride is `2^shift + 1`: odd, so that a column uses every key, and quick to multiply by.
    shift: u32,
    mask: u32,
}

impl Cells {
    /// One cell that is everywhere.
    pub(super) const ONE: Self = Self { per_unit: Vec2::ZERO, shift: 0, mask: 0 };

    pub(super) fn new(size: Vec2, items: usize) -> Self {
        let keys = items.next_power_of_two().max(64) as u32;
        Self { per_unit: size.recip(), shift: keys.ilog2() / 2, mask: keys - 1 }
    }

    pub(super) fn keys(self) -> usize {
        self.mask as usize + 1
    }

    /// How many of the others a point shares its key with, on average.
    pub(super) fn company(self, points: impl Iterator<Item = Vec2>) -> f32 {
        let mut counts = vec![0u64; self.keys()];
        points.for_each(|at| self.each_key(Rect::spanning(at, at), |key| counts[key as usize] += 1));
        counts.iter().map(|count| count * count).sum::<u64>() as f32 / counts.iter().sum::<u64>() as f32 - 1.0
    }

    /// How far a line goes through a cell, if it takes `per_unit` to cover one unit of x and of y.
    #[inline]
    pub(super) fn stride(self, per_unit: Vec2) -> f32 {
        (per_unit.abs() / self.per_unit).min_element()
    }

    #[inline(always)]
    fn lines(scaled: f32x4) -> u32x4 {
        (scaled.fast_max(f32x4::splat(-FURTHEST)).fast_min(f32x4::splat(FURTHEST)) + f32x4::splat(ROUNDER))
            .to_bits()
    }

    /// An area's first column and row, and its last.
    #[inline(always)]
    fn span(self, Rect { min, max }: Rect) -> [u32; 4] {
        let Vec2 { x, y } = self.per_unit;
        Self::lines(f32x4::from_array([min.x, min.y, max.x, max.y]) * f32x4::from_array([x, y, x, y]))
            .to_array()
    }

    #[inline]
    pub(super) fn are_same(self, one: Rect, other: Rect) -> bool {
        self.span(one) == self.span(other)
    }

    /// One bit for each of four points whose cell has this key.
    #[inline(always)]
    pub(super) fn have_key(self, [x, y]: [f32x4; 2], key: u32) -> u32 {
        let column = Self::lines(x * f32x4::splat(self.per_unit.x));
        let row = Self::lines(y * f32x4::splat(self.per_unit.y));
        (((row << self.shift) + row + column) & u32x4::splat(self.mask))
            .simd_eq(u32x4::splat(key))
            .to_bitmask()
    }

    /// Visits the key of every cell that an area touches, and none twice.
    #[inline(always)]
    pub(super) fn each_key(self, area: Rect, mut visit: impl FnMut(u32)) {
        let [left, top, right, bottom] = self.span(area);
        let stride = (1 << self.shift) + 1;
        let mut columns = right.saturating_sub(left) + 1;
        let mut rows = bottom.saturating_sub(top) + 1;
        let reach = u64::from(rows - 1) * u64::from(stride) + u64::from(columns);
        // Rows that would run into each other are taken as one.
        if columns > stride || reach > u64::from(self.mask) {
            columns = reach.min(u64::from(self.mask) + 1) as u32;
            rows = 1;
        }
        let mut key = top.wrapping_mul(stride).wrapping_add(left);
        for _ in 0..rows {
            for column in 0..columns {
                visit(key.wrapping_add(column) & self.mask);
            }
            key = key.wrapping_add(stride);
        }
    }
}
