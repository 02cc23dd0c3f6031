//! Where pixels lie in memory.

use render_api::{Color, Pass};

use crate::lanes::{Block, LANES};

/// The height of a band. A band of a full-HD frame still fits a core's own cache.
pub(crate) const BAND_ROWS: usize = 16;

/// Eight pixels' width of a band, from the top down. A small sprite touches only one or two.
pub(crate) type Column = [Block; BAND_ROWS];

/// The pixels of one pass: bands from the top down, each of columns from the left.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Grid {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The width of a pixel in frame pixels.
    pub(crate) step: f32,
}

impl Grid {
    pub(crate) fn new(pass: &Pass, frame_size: [u32; 2]) -> Self {
        let [width, height] = pass.canvas_size(frame_size).map(|side| side as usize);
        Self { width, height, step: pass.step }
    }

    pub(crate) fn columns(self) -> usize {
        self.width.div_ceil(LANES)
    }

    pub(crate) fn bands(self) -> usize {
        self.height.div_ceil(BAND_ROWS)
    }

    /// Where the centre of a row or column of pixels lies in the frame.
    #[inline(always)]
    pub(crate) fn centre(self, index: usize) -> f32 {
        (index as i32 as f32 + 0.5) * self.step
    }
}

/// One band of a grid, to draw on.
pub(crate) struct Band<'a> {
    pub(crate) index: usize,
    pub(crate) columns: &'a mut [Column],
}

impl Band<'_> {
    /// Its first row in the grid.
    #[inline(always)]
    pub(crate) fn top(&self) -> usize {
        self.index * BAND_ROWS
    }
}

/// A pass that was drawn at a low resolution.
#[derive(Default)]
pub(crate) struct Canvas {
    pub(crate) grid: Grid,
    pub(crate) columns: Vec<Column>,
}

/// One pixel of a block.
#[inline(always)]
pub(crate) fn pixel(Block([r, g, b, a]): &Block, lane: usize) -> Color {
    let lane = lane % LANES;
    Color { r: r[lane], g: g[lane], b: b[lane], a: a[lane] }
}
