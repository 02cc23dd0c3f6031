//! The water, as `backdrop.wgsl` draws it.

use fearless_simd::prelude::*;
use render_api::{Backdrop, Color, Frame, Shafts, Vec2};

use crate::canvas::{BAND_ROWS, Band, Grid};
use crate::lanes::{Colors, LANES, Lanes, ramp};

/// For each set of rays: how many there are to a unit of slope, how many pass in a period, and their weight.
const RAYS: [(f32, f32, f32); 3] = [(2.3, 11.0, 0.45), (5.9, -23.0, 0.35), (14.3, 37.0, 0.2)];

/// The cubic through four evenly spaced stops.
fn water(stops: &[Color; 4], depth: f32) -> Color {
    let [a, b, c, d] = [0.0, 1.0, 2.0, 3.0].map(|stop| depth * 3.0 - stop);
    let weights = [b * c * d / -6.0, a * c * d / 2.0, a * b * d / -2.0, a * b * c / 6.0];
    let channel = |pick: fn(&Color) -> f32| {
        stops.iter().zip(weights).map(|(stop, weight)| pick(stop) * weight).sum::<f32>().max(0.0)
    };
    Color::rgb(channel(|stop| stop.r), channel(|stop| stop.g), channel(|stop| stop.b))
}

/// Like a cosine from 1 to 0 and back in each unit, but cheap, and the same on every machine.
#[inline(always)]
fn wave<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    let t = (x - x.floor()).mul_add(2.0, -1.0).abs();
    t * t * t.mul_add(-2.0, 3.0)
}

/// The brightness of the ray with this slope, from 0 to 1.
#[inline(always)]
fn shafts<S: Simd>(slope: Lanes<S>, phase: f32) -> Lanes<S> {
    let mut sum = Lanes::splat(slope.simd, 0.0);
    for (density, speed, weight) in RAYS {
        sum = wave(slope.mul_add(density, phase * speed)).mul_add(weight, sum);
    }
    (sum * sum).mul_add(0.8, 0.2) / slope.mul_add(slope, 1.0)
}

#[inline(always)]
fn vignette<S: Simd>(across: Lanes<S>, down: f32) -> Lanes<S> {
    let t = (across.mul_add(across, down * down) * 0.5).min(1.0);
    t * t * t.mul_add(-2.0, 3.0)
}

/// What is the same all along a row.
struct Row {
    water: Color,
    light: Color,
    slope_per_pixel: f32,
    from_middle: f32,
}

#[inline(always)]
pub(crate) fn draw<S: Simd>(simd: S, frame: &Frame, grid: Grid, band: &mut Band) {
    let Backdrop { water: stops, shafts: rays, vignette: shade, .. } = frame.backdrop.tamed();
    let size = Vec2::from(frame.size.map(|side| side as f32));
    let source = rays.source * size;
    let rows: [Row; BAND_ROWS] = std::array::from_fn(|row| {
        let y = grid.centre(band.top() + row);
        let fall = (1.0 - y / size.y / rays.depth).max(0.0);
        Row {
            water: water(&stops, (y / size.y).min(1.0)),
            light: rays.light.additive().brighten(fall * fall),
            slope_per_pixel: 1.0 / (y - source.y),
            from_middle: y / size.y * 2.0 - 1.0,
        }
    });
    for (index, column) in band.columns.iter_mut().enumerate() {
        let x = ramp(simd).mul_add(grid.step, grid.centre(index * LANES));
        let from_source = x - source.x;
        let from_middle = x.mul_add(2.0 / size.x, -1.0);
        for (block, row) in column.iter_mut().zip(&rows) {
            let mut colors = Colors::splat(simd, row.water);
            if row.light != Color::CLEAR {
                let brightness = shafts(from_source * row.slope_per_pixel, rays.seconds / Shafts::PERIOD);
                colors = colors.plus_scaled(Colors::splat(simd, row.light), brightness);
            }
            let shade = Colors::splat(simd, shade).scaled(vignette(from_middle, row.from_middle));
            shade.plus_scaled(colors, 1.0 - shade.a).store(block);
        }
    }
}
