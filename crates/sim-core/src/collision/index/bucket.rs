//! The rectangles of one cell, in fours.

use glam::Vec2;
use smallvec::{SmallVec, smallvec};
use wide::f32x4;

use crate::Rect;

#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    /// Left, top, right and bottom. An empty lane is NaN, which passes no test.
    sides: [[f32; 4]; 4],
    pub(super) items: [u32; 4],
}

impl Block {
    const EMPTY: Self = Self { sides: [[f32::NAN; 4]; 4], items: [0; 4] };

    #[inline(always)]
    fn sides(&self) -> [f32x4; 4] {
        self.sides.map(f32x4::from_array)
    }

    /// One bit for each rectangle that overlaps or touches `area`.
    #[inline(always)]
    pub(super) fn overlapping(&self, Rect { min, max }: Rect) -> u32 {
        let [left, top, right, bottom] = self.sides();
        let across = left.simd_le(f32x4::splat(max.x)) & right.simd_ge(f32x4::splat(min.x));
        (across & top.simd_le(f32x4::splat(max.y)) & bottom.simd_ge(f32x4::splat(min.y))).to_bitmask()
    }

    /// The top left corner of each one's overlap with `area`.
    #[inline(always)]
    pub(super) fn overlap_corners(&self, area: Rect) -> [f32x4; 2] {
        let [left, top, ..] = self.sides();
        [left.fast_max(f32x4::splat(area.min.x)), top.fast_max(f32x4::splat(area.min.y))]
    }

    /// How far `mover` goes before it touches each, and before it has passed. `per_unit` is how far it goes to
    /// cover one unit of x and of y.
    #[inline(always)]
    pub(super) fn crossing(&self, mover: Rect, per_unit: Vec2) -> [f32x4; 2] {
        let sides = self.sides();
        let [across, down] = [0, 1].map(|axis| {
            let low = (sides[axis] - f32x4::splat(mover.max[axis])) * f32x4::splat(per_unit[axis]);
            let high = (sides[axis + 2] - f32x4::splat(mover.min[axis])) * f32x4::splat(per_unit[axis]);
            [low.fast_min(high), low.fast_max(high)]
        });
        [across[0].fast_max(down[0]), across[1].fast_min(down[1])]
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bucket {
    blocks: SmallVec<[Block; 1]>,
    len: u32,
}

impl Default for Bucket {
    fn default() -> Self {
        // Testing an empty block is quicker than a branch on whether there is one.
        Self { blocks: smallvec![Block::EMPTY], len: 0 }
    }
}

impl Bucket {
    #[inline(always)]
    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub(super) fn items(&self) -> impl Iterator<Item = u32> {
        self.blocks.iter().flat_map(|block| block.items).take(self.len as usize)
    }

    /// Adds an item, and gives its position.
    pub(super) fn push(&mut self, item: u32, area: Rect) -> u32 {
        if self.len as usize == 4 * self.blocks.len() {
            self.blocks.push(Block::EMPTY);
        }
        self.set(self.len, item, area);
        self.len += 1;
        self.len - 1
    }

    #[inline]
    pub(super) fn set(&mut self, position: u32, item: u32, Rect { min, max }: Rect) {
        self.write(position, item, [min.x, min.y, max.x, max.y]);
    }

    /// Fills a position with the last item, and gives that unless it is the one removed.
    pub(super) fn swap_remove(&mut self, position: u32) -> Option<u32> {
        self.len -= 1;
        let last = self.blocks[self.len as usize / 4];
        let lane = self.len as usize % 4;
        self.write(position, last.items[lane], last.sides.map(|side| side[lane]));
        self.write(self.len, 0, [f32::NAN; 4]);
        self.blocks.truncate(self.len.div_ceil(4).max(1) as usize);
        (position != self.len).then_some(last.items[lane])
    }

    #[inline]
    fn write(&mut self, position: u32, item: u32, sides: [f32; 4]) {
        let block = &mut self.blocks[position as usize / 4];
        let lane = position as usize % 4;
        block.items[lane] = item;
        block.sides.iter_mut().zip(sides).for_each(|(lanes, side)| lanes[lane] = side);
    }
}
