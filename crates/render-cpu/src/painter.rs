//! A whole frame: which thread draws what, and in which order.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use render_api::{Frame, Pass, RenderError};

use crate::backdrop;
use crate::bins::Bins;
use crate::canvas::{BAND_ROWS, Band, Canvas, Column, Grid};
use crate::output::{self, Order};
use crate::sprite::{self, Tables};
use crate::upscale::Upscaler;

const MOST_SIDE: u32 = i16::MAX as u32;
const MOST_PIXELS: usize = 1 << 27;

/// How many pixels a frame has, if it can be drawn.
pub(crate) fn pixel_count(frame: &Frame) -> Result<usize, RenderError> {
    let [width, height] = frame.size;
    match (width as usize).saturating_mul(height as usize) {
        0 => Err(RenderError::Skipped("the frame has no size")),
        count if count <= MOST_PIXELS && width.max(height) <= MOST_SIDE => Ok(count),
        _ => Err(RenderError::Unavailable(format!(
            "{width} × {height} pixels is too large: the most is {MOST_SIDE} a side and {MOST_PIXELS} in all"
        ))),
    }
}

pub(crate) struct Painter {
    pool: Option<ThreadPool>,
    description: String,
    level: Level,
    buffers: Buffers,
}

/// Kept from frame to frame. A pass uses the canvas and upscaler of its first layer.
#[derive(Default)]
struct Buffers {
    bins: [Bins; 4],
    canvases: [Canvas; 4],
    upscalers: [Upscaler; 4],
}

impl Painter {
    pub(crate) fn new(threads: Option<usize>) -> Result<Self, RenderError> {
        let pool = (threads.map(|threads| ThreadPoolBuilder::new().num_threads(threads).build()).transpose())
            .map_err(|error| RenderError::Unavailable(format!("its threads cannot start: {error}")))?;
        let description =
            match pool.as_ref().map_or_else(rayon::current_num_threads, ThreadPool::current_num_threads) {
                1 => "software, 1 thread".to_owned(),
                threads => format!("software, {threads} threads"),
            };
        Ok(Self { pool, description, level: Level::new(), buffers: Buffers::default() })
    }

    pub(crate) fn description(&self) -> &str {
        &self.description
    }

    /// Fills `pixels`, which are as many as [`pixel_count`] said.
    pub(crate) fn paint(&mut self, frame: &Frame, pixels: &mut [u32], order: Order) {
        let mut paint = || self.buffers.paint(self.level, frame, pixels, order);
        // Entering the pool once spares waking it for every stage.
        match &self.pool {
            Some(pool) => pool.install(paint),
            None => rayon::scope(|_| paint()),
        }
    }
}

impl Buffers {
    /// Coarse passes are drawn whole. Then each band of the frame is made from start to finish while it is in
    /// the cache: sharp passes are drawn straight onto it, and coarse ones scaled up onto it.
    fn paint(&mut self, level: Level, frame: &Frame, pixels: &mut [u32], order: Order) {
        let tables = Tables::new(frame);
        let [width, height] = frame.size.map(|side| side as usize);
        let sharp = Grid { width, height, step: 1.0 };
        for pass in frame.passes() {
            let grid = Grid::new(&pass, frame.size);
            for layer in pass.layers.clone() {
                self.bins[layer].sort(&frame.layers()[layer].sprites, grid);
            }
            if pass.step != 1.0 {
                self.upscalers[pass.layers.start].prepare(grid, sharp);
                let canvas = &mut self.canvases[pass.layers.start];
                canvas.grid = grid;
                canvas.columns.resize(grid.columns() * grid.bands(), Column::default());
                let job = Job { level, frame, tables: &tables, bins: &self.bins };
                canvas.columns.par_chunks_mut(grid.columns()).enumerate().for_each(|(index, columns)| {
                    if pass.layers.start > 0 {
                        columns.fill(Column::default());
                    }
                    job.draw(&pass, grid, &mut Band { index, columns });
                });
            }
        }

        thread_local!(static SCRATCH: RefCell<Vec<Column>> = RefCell::default());
        let job = Job { level, frame, tables: &tables, bins: &self.bins };
        pixels.par_chunks_mut(width * BAND_ROWS).with_max_len(1).enumerate().for_each(|(index, pixels)| {
            SCRATCH.with_borrow_mut(|columns| {
                columns.resize(sharp.columns(), Column::default());
                let band = &mut Band { index, columns };
                for pass in frame.passes() {
                    let first = pass.layers.start;
                    if pass.step == 1.0 {
                        job.draw(&pass, sharp, band);
                    } else {
                        let upscaler = &self.upscalers[first];
                        let canvas = &self.canvases[first];
                        dispatch!(level, simd => upscaler.draw(simd, canvas, band, first == 0));
                    }
                }
                dispatch!(level, simd => output::write(simd, band, pixels, width, order));
            });
        });
    }
}

/// What every band of a frame is drawn from.
struct Job<'a> {
    level: Level,
    frame: &'a Frame,
    tables: &'a Tables<'a>,
    bins: &'a [Bins; 4],
}

impl Job<'_> {
    fn draw(&self, pass: &Pass, grid: Grid, band: &mut Band) {
        if pass.layers.start == 0 {
            dispatch!(self.level, simd => backdrop::draw(simd, self.frame, grid, band));
        }
        for layer in pass.layers.clone() {
            for (sprites, places) in
                self.bins[layer].touching(band.index, &self.frame.layers()[layer].sprites)
            {
                dispatch!(self.level, simd => sprite::draw_all(simd, sprites, places, self.tables, grid, band));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use render_api::Font;
    use render_api::conformance::Kit;

    use super::*;
    use crate::offscreen::OffscreenRenderer;

    #[test]
    fn the_oldest_processors_draw_the_same_picture() {
        let painter = Painter { level: Level::baseline(), ..Painter::new(None).unwrap() };
        Kit::new(Font::new(plinkton_assets::FONT).unwrap())
            .check(&mut OffscreenRenderer::new(painter))
            .unwrap();
    }
}
