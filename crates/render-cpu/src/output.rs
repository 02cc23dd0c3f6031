//! From a finished band to eight-bit pixels.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u32x8};

use crate::canvas::Band;
use crate::lanes::{Colors, LANES, Lanes, saturate};

/// Which channel takes the low byte of a pixel. Alpha always takes the high one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    RedLow,
    BlueLow,
}

/// An ordered pattern between 0 and 1, which keeps a colour exact if eight bits can hold it.
const fn dither(x: usize, y: usize) -> f32 {
    let z = x ^ y;
    let rank = (z & 1) << 5 | (y & 1) << 4 | (z & 2) << 2 | (y & 2) << 1 | (z & 4) >> 1 | (y & 4) >> 2;
    (rank as f32 + 0.5) / 64.0
}

const DITHER: [[f32; LANES]; LANES] = {
    let mut table = [[0.0; LANES]; LANES];
    let mut index = 0;
    while index < LANES * LANES {
        table[index / LANES][index % LANES] = dither(index % LANES, index / LANES);
        index += 1;
    }
    table
};

#[inline(always)]
fn byte<S: Simd>(value: Lanes<S>, dither: Lanes<S>) -> u32x8<S> {
    i32x8::truncate_from(saturate(value).mul_add(255.0, dither)).bitcast()
}

#[inline(always)]
pub(crate) fn write<S: Simd>(simd: S, band: &Band, pixels: &mut [u32], width: usize, order: Order) {
    for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
        let dither = Lanes::simd_from(simd, DITHER[y % LANES]);
        for (target, column) in row.chunks_mut(LANES).zip(band.columns.iter()) {
            let Colors { r, g, b, .. } = Colors::load(simd, &column[y]);
            let (low, high) = if order == Order::RedLow { (r, b) } else { (b, r) };
            let packed = byte(low, dither) | byte(g, dither) << 8 | byte(high, dither) << 16 | 0xff00_0000;
            match target.as_mut_array::<LANES>() {
                Some(whole) => *whole = *packed,
                None => target.copy_from_slice(&packed.as_slice()[..target.len()]),
            }
        }
    }
}
