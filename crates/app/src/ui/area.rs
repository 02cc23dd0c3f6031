//! Rectangles, and ways to divide them.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Area {
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
}

impl Area {
    pub(crate) fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub(crate) fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub(crate) fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub(crate) fn inset(self, x: f32, y: f32) -> Self {
        Self { min: self.min + vec2(x, y), max: self.max - vec2(x, y) }
    }

    /// The middle of it, at most this wide and high.
    pub(crate) fn within(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), self.size().min(vec2(width, height)))
    }

    pub(crate) fn narrowed(self, width: f32) -> Self {
        self.within(width, f32::INFINITY)
    }

    /// Takes a strip off the top, and gives it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { max: self.max.with_y(self.min.y + height), ..*self };
        self.min.y += height;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let strip = Self { min: self.min.with_y(self.max.y - height), ..*self };
        self.max.y -= height;
        strip
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { max: self.max.with_x(self.min.x + width), ..*self };
        self.min.x += width;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let strip = Self { min: self.min.with_x(self.max.x - width), ..*self };
        self.max.x -= width;
        strip
    }

    /// Rows of these heights in the middle, squeezed alike if they are too many.
    pub(crate) fn rows<const N: usize>(self, heights: [f32; N]) -> [Self; N] {
        let total: f32 = heights.iter().sum();
        let mut rest = self.within(f32::INFINITY, total);
        let squeeze = rest.size().y / total;
        heights.map(|height| rest.cut_top(height * squeeze))
    }

    /// So many cells over so many rows, each of which is filled.
    pub(crate) fn lines(self, count: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let most = count.div_ceil(rows);
        let cells =
            move |(row, area): (usize, Self)| area.grid(most.min(count.saturating_sub(row * most)), 1, gap);
        self.grid(1, rows, gap).enumerate().flat_map(cells)
    }

    /// Equal cells, row by row.
    pub(crate) fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.size() + gap) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |index| {
            let min = self.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            Self { min, max: min + pitch - gap }
        })
    }
}
