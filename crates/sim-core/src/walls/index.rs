//! Finds the wall parts near a place. It is built once, from all the space that each part ever sweeps.

use std::ops::Range;

use glam::{UVec2, Vec2};
use wide::f32x4;

use crate::Rect;
use crate::collision::scan::{LANES, load, scan};

/// Cells are made coarser until the index is no larger than this.
const MAX_ENTRIES: u64 = 1 << 20;
/// Parts are filed this far beyond their bounds, so that a small body need only look in its own cell.
const MARGIN: f32 = 16.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    cells_per_unit: f32,
    last_cell: UVec2,
    starts: Vec<u32>,
    /// Each entry's part, and the left, top, right and bottom of what it sweeps.
    parts: Vec<u32>,
    sides: [Vec<f32>; 4],
}

impl Index {
    pub(super) fn new(arena: Vec2, parts: &[Rect]) -> Self {
        let mut index = Self::default();
        let mut width = (arena.element_product() / (16 * parts.len().max(1)) as f32).sqrt().max(48.0);
        loop {
            index.cells_per_unit = 1.0 / width;
            index.last_cell = (arena / width).as_uvec2();
            let cells = |part: &Rect| {
                let [low, high] = index.span(part.grown(MARGIN));
                (high - low + 1).as_u64vec2().element_product()
            };
            if parts.iter().map(cells).sum::<u64>() <= MAX_ENTRIES {
                break;
            }
            width *= 2.0;
        }
        let mut filed: Vec<(usize, u32)> = Vec::new();
        for (number, &part) in parts.iter().enumerate() {
            filed.extend(index.rows(part.grown(MARGIN)).flatten().map(|cell| (cell, number as u32)));
        }
        filed.sort_unstable();
        let cells = 0..=(index.last_cell + 1).element_product() as usize;
        index.starts = cells.map(|cell| filed.partition_point(|entry| entry.0 < cell) as u32).collect();
        index.parts = filed.iter().map(|&(_, part)| part).collect();
        index.sides = std::array::from_fn(|side| {
            let read = |&part: &u32| [parts[part as usize].min, parts[part as usize].max][side / 2][side % 2];
            index.parts.iter().map(read).chain([f32::NAN; LANES]).collect()
        });
        index
    }

    /// Calls `found` with each part that may reach into `area`, perhaps more than once.
    #[inline]
    pub(super) fn near(&self, area: Rect, mut found: impl FnMut(u32)) {
        let [left, top, right, bottom] = &self.sides;
        let overlaps = |first| {
            let spans = |low, high, axis: usize| {
                load(low, first).simd_le(f32x4::splat(area.max[axis]))
                    & load(high, first).simd_ge(f32x4::splat(area.min[axis]))
            };
            (spans(left, right, 0) & spans(top, bottom, 1)).to_bitmask()
        };
        for row in self.rows(Self::core(area)) {
            scan(self.entries(row), overlaps, |entry| found(self.parts[entry]));
        }
    }

    /// Whether `is_wanted` holds for a part that may reach into `area`. It asks no further than the first.
    pub(super) fn any(&self, area: Rect, is_wanted: impl Fn(u32) -> bool) -> bool {
        let [left, top, right, bottom] = &self.sides;
        self.rows(Self::core(area)).flat_map(|row| self.entries(row)).any(|entry| {
            let swept =
                Rect { min: Vec2::new(left[entry], top[entry]), max: Vec2::new(right[entry], bottom[entry]) };
            swept.overlaps(area) && is_wanted(self.parts[entry])
        })
    }

    /// As much of an area as has to be looked in, since parts are filed with a margin.
    #[inline]
    fn core(area: Rect) -> Rect {
        let centre = (area.min + area.max) / 2.0;
        // A little less than the margin, so that rounding loses nothing.
        let core = area.grown(0.5 - MARGIN);
        Rect { min: core.min.min(centre), max: core.max.max(centre) }
    }

    #[inline]
    fn entries(&self, cells: Range<usize>) -> Range<usize> {
        self.starts[cells.start] as usize..self.starts[cells.end] as usize
    }

    /// Whatever is outside the arena belongs to the nearest cell.
    #[inline]
    fn span(&self, area: Rect) -> [UVec2; 2] {
        [area.min, area.max].map(|corner| (corner * self.cells_per_unit).as_uvec2().min(self.last_cell))
    }

    #[inline]
    fn rows(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let [low, high] = self.span(area);
        let columns = self.last_cell.x + 1;
        (low.y..high.y + 1)
            .map(move |row| (row * columns + low.x) as usize..(row * columns + high.x + 1) as usize)
    }
}
