//! Scaling a coarse canvas up onto a band of the frame, with bilinear filtering.

use fearless_simd::prelude::*;
use render_api::Color;

use crate::canvas::{BAND_ROWS, Band, Canvas, Grid, pixel};
use crate::lanes::{Colors, LANES, Lanes};

/// One canvas pixel's share in each of a column's eight pixels.
struct Tap {
    x: usize,
    weights: [f32; LANES],
}

/// The filter across the frame as a table, since vector instructions cannot pick each lane's pixels quickly.
#[derive(Default)]
pub(crate) struct Upscaler {
    made_for: [Grid; 2],
    columns: Vec<Vec<Tap>>,
}

/// The two canvas pixels that a frame pixel lies between, and the share of the second.
#[inline(always)]
fn neighbours(index: usize, step: f32, length: usize) -> (usize, usize, f32) {
    let place = ((index as f32 + 0.5) / step - 0.5).max(0.0);
    let first = (place as usize).min(length - 1);
    (first, (first + 1).min(length - 1), place - first as f32)
}

impl Upscaler {
    pub(crate) fn prepare(&mut self, from: Grid, to: Grid) {
        if self.made_for == [from, to] {
            return;
        }
        let taps = |column: usize| {
            let lanes: [_; LANES] =
                std::array::from_fn(|lane| neighbours(column * LANES + lane, from.step, from.width));
            let weight = |x, (first, second, share): (usize, usize, f32)| {
                f32::from(x == first) * (1.0 - share) + f32::from(x == second) * share
            };
            (lanes[0].0..=lanes[LANES - 1].1)
                .map(|x| Tap { x, weights: lanes.map(|lane| weight(x, lane)) })
                .collect()
        };
        *self = Self { made_for: [from, to], columns: (0..to.columns()).map(taps).collect() };
    }

    /// An `opaque` canvas replaces what the band held.
    #[inline(always)]
    pub(crate) fn draw<S: Simd>(&self, simd: S, canvas: &Canvas, band: &mut Band, opaque: bool) {
        let Grid { step, height, .. } = canvas.grid;
        let rows: [_; BAND_ROWS] = std::array::from_fn(|row| neighbours(band.top() + row, step, height));
        let top = rows[0].0;
        let bottom = rows[BAND_ROWS - 1].1;
        let clear = Colors::splat(simd, Color::CLEAR);
        let mut widened = [clear; BAND_ROWS + 3];
        let stride = canvas.grid.columns();
        for (column, taps) in band.columns.iter_mut().zip(&self.columns) {
            for (y, widened) in (top..bottom + 1).zip(&mut widened) {
                let source = &canvas.columns[y / BAND_ROWS * stride..];
                let mut sum = clear;
                for Tap { x, weights } in taps {
                    let color = pixel(&source[x / LANES][y % BAND_ROWS], *x);
                    sum = sum.plus_scaled(Colors::splat(simd, color), Lanes::simd_from(simd, *weights));
                }
                *widened = sum;
            }
            for (block, &(first, second, share)) in column.iter_mut().zip(&rows) {
                let colors = widened[first - top].mix(widened[second - top], Lanes::splat(simd, share));
                if opaque { colors.store(block) } else { colors.blend_onto(block) }
            }
        }
    }
}
