//! Scaling images down by area.

use glam::Vec4;

/// A cell that covers more than this many across is averaged from an even sample, so that time follows the
/// size of the result: a level with a huge picture still starts at once.
const MOST_SAMPLES: u64 = 5;

/// Premultiplied texels from 0 to 255, unrounded so that repeated halving loses nothing.
pub(super) struct Texels {
    size: [u32; 2],
    values: Vec<Vec4>,
}

impl Texels {
    pub(super) fn from_pixels(from: [u32; 2], pixels: &[[u8; 4]], size: [u32; 2]) -> Self {
        Self::average(from, size, |x, y| {
            let [r, g, b, a] = pixels[y as usize * from[0] as usize + x as usize].map(f32::from);
            Vec4::new(r, g, b, 255.0) * (a / 255.0)
        })
    }

    pub(super) fn resized(self, size: [u32; 2]) -> Self {
        if size == self.size { self } else { Self::average(self.size, size, |x, y| self.value(x, y)) }
    }

    pub(super) fn bytes(&self, x: u32, y: u32) -> [u8; 4] {
        let value = self.value(x, y) + 0.5;
        [value.x as u8, value.y as u8, value.z as u8, value.w as u8]
    }

    fn value(&self, x: u32, y: u32) -> Vec4 {
        self.values[(y * self.size[0] + x) as usize]
    }

    fn average(from: [u32; 2], size: [u32; 2], source: impl Fn(u32, u32) -> Vec4) -> Self {
        let [columns, rows] = [0, 1].map(|axis| shares(from[axis], size[axis]));
        let mut values = Vec::with_capacity(columns.len() * rows.len());
        for row in &rows {
            for column in &columns {
                let mut sum = Vec4::ZERO;
                for &(y, down) in row {
                    for &(x, across) in column {
                        sum += source(x, y) * (down * across);
                    }
                }
                values.push(sum);
            }
        }
        Self { size, values }
    }
}

/// For each of `to` cells, the cells among `from` that it overlaps, and the share of it that each covers.
fn shares(from: u32, to: u32) -> Vec<Vec<(u32, f32)>> {
    let (from, to) = (u64::from(from), u64::from(to));
    let cell = |index: u64| {
        let start = index * from;
        let end = (index + 1) * from;
        let overlap = |source: u64| end.min((source + 1) * to) - start.max(source * to);
        let covered = start / to..end.div_ceil(to);
        let stride = (covered.end - covered.start).div_ceil(MOST_SAMPLES);
        let sampled = covered.step_by(stride as usize);
        let whole: u64 = sampled.clone().map(overlap).sum();
        sampled.map(|source| (source as u32, overlap(source) as f32 / whole as f32)).collect()
    };
    (0..to).map(cell).collect()
}
