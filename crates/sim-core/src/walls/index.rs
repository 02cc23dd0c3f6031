//! Finds the wall parts near a place. It is built once, from all the space that each part ever sweeps.

use glam::{UVec2, Vec2};

use crate::Rect;

/// Cells are made coarser until the index is no larger than this.
const MAX_ENTRIES: u64 = 1 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    cells_per_unit: f32,
    last_cell: UVec2,
    starts: Vec<u32>,
    entries: Vec<(Rect, u32)>,
}

impl Index {
    pub(super) fn new(arena: Vec2, parts: &[Rect]) -> Self {
        let mut index = Self::default();
        let mut width = (arena.element_product() / (16 * parts.len().max(1)) as f32).sqrt().max(48.0);
        loop {
            (index.cells_per_unit, index.last_cell) = (1.0 / width, (arena / width).as_uvec2());
            let cells =
                |&part| (index.span(part)[1] - index.span(part)[0] + 1).as_u64vec2().element_product();
            if parts.iter().map(cells).sum::<u64>() <= MAX_ENTRIES {
                break;
            }
            width *= 2.0;
        }
        let mut filed: Vec<(usize, u32)> = Vec::new();
        for (number, &part) in parts.iter().enumerate() {
            filed.extend(index.rows(part).flatten().map(|cell| (cell, number as u32)));
        }
        filed.sort_unstable();
        let cells = 0..=(index.last_cell + 1).element_product() as usize;
        index.starts = cells.map(|cell| filed.partition_point(|entry| entry.0 < cell) as u32).collect();
        index.entries = filed.iter().map(|&(_, number)| (parts[number as usize], number)).collect();
        index
    }

    /// Calls `found` with each part that may reach into `area`, perhaps more than once.
    #[inline]
    pub(super) fn near(&self, area: Rect, mut found: impl FnMut(u32)) {
        for row in self.rows(area) {
            for &(swept, part) in
                &self.entries[self.starts[row.start] as usize..self.starts[row.end] as usize]
            {
                if swept.overlaps(area) {
                    found(part);
                }
            }
        }
    }

    /// Whatever is outside the arena belongs to the nearest cell.
    #[inline]
    fn span(&self, area: Rect) -> [UVec2; 2] {
        [area.min, area.max].map(|corner| (corner * self.cells_per_unit).as_uvec2().min(self.last_cell))
    }

    #[inline]
    fn rows(&self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let ([low, high], columns) = (self.span(area), self.last_cell.x + 1);
        (low.y..high.y + 1)
            .map(move |row| (row * columns + low.x) as usize..(row * columns + high.x + 1) as usize)
    }
}
