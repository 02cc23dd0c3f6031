//! Sorting a layer's sprites into the bands that they touch.

use rayon::prelude::*;
use render_api::Sprite;

use crate::canvas::{BAND_ROWS, Grid};
use crate::sprite::Placement;

/// Sprites are sorted in runs of this many, so that threads can share the work and an index is short.
const RUN: usize = 1 << 13;

#[derive(Default)]
pub(crate) struct Bins {
    /// For each run and each band, the sprites' places in the run.
    runs: Vec<Vec<Vec<u16>>>,
}

impl Bins {
    pub(crate) fn sort(&mut self, sprites: &[Sprite], grid: Grid) {
        self.runs.resize_with(sprites.len().div_ceil(RUN), Vec::new);
        self.runs.par_iter_mut().zip(sprites.par_chunks(RUN)).for_each(|(bands, sprites)| {
            bands.resize_with(grid.bands(), Vec::new);
            bands.iter_mut().for_each(Vec::clear);
            for (index, sprite) in sprites.iter().enumerate() {
                let Some(placement) = Placement::new(sprite, grid.step) else { continue };
                let [across, down] = placement.pixels(grid);
                if !across.is_empty() && !down.is_empty() {
                    for band in &mut bands[down.start / BAND_ROWS..down.end.div_ceil(BAND_ROWS)] {
                        band.push(index as u16);
                    }
                }
            }
        });
    }

    /// Each run of the sprites that were sorted, with the places in it of those that touch a band.
    pub(crate) fn touching<'a>(
        &'a self,
        band: usize,
        sprites: &'a [Sprite],
    ) -> impl Iterator<Item = (&'a [Sprite], &'a [u16])> {
        sprites.chunks(RUN).zip(self.runs.iter().map(move |bands| bands[band].as_slice()))
    }
}
