//! Sprites that show part of the atlas.

use fearless_simd::i32x8;
use fearless_simd::prelude::*;
use render_api::{Atlas, Image, Sprite, Strip, Vec2};

use super::paint::faded;
use super::{Patch, Placement};
use crate::canvas::Band;
use crate::lanes::{Colors, LANES, Lanes};

const MOST_STRIPS: usize = (Atlas::MAX_HEIGHT / Strip::ROWS) as usize;

/// The atlas, laid open for quick reading.
pub(super) struct Texels<'a> {
    strips: [&'a [[u8; 4]]; MOST_STRIPS],
    size: [u32; 2],
}

impl<'a> Texels<'a> {
    pub(super) fn new(atlas: &'a Atlas) -> Self {
        let strips = std::array::from_fn(|index| atlas.strips().get(index).map_or(&[][..], Strip::texels));
        Self { strips, size: atlas.size() }
    }

    /// Whether an image and its border lie inside. One from another atlas may not.
    fn holds(&self, image: Image) -> bool {
        let origin = image.origin();
        let size = image.size();
        (0..2).all(|axis| origin[axis] > 0 && size[axis] > 0 && origin[axis] + size[axis] < self.size[axis])
    }

    /// A texel and the one to its right.
    #[inline(always)]
    fn pair(&self, x: u32, y: u32) -> (i32, i32) {
        let start = (y % Strip::ROWS * Atlas::WIDTH + x) as usize;
        let pair = &self.strips[(y / Strip::ROWS) as usize % MOST_STRIPS][start..start + 2];
        (i32::from_le_bytes(pair[0]), i32::from_le_bytes(pair[1]))
    }
}

/// Channels from 0 to 255.
#[inline(always)]
fn unpack<S: Simd>(texels: i32x8<S>) -> Colors<S> {
    Colors {
        r: Lanes::float_from(texels & 255),
        g: Lanes::float_from(texels >> 8 & 255),
        b: Lanes::float_from(texels >> 16 & 255),
        a: Lanes::float_from(texels >> 24 & 255),
    }
}

/// The texel before each place, which is kept within the image's border, and the share of the one after.
#[inline(always)]
fn split<S: Simd>(place: Lanes<S>, origin: f32, size: f32) -> (i32x8<S>, Lanes<S>) {
    let place = place.max(origin - 1.0).min(origin + size);
    let first = i32x8::truncate_from(place.min(origin + size - 1.0));
    (first, place - Lanes::float_from(first))
}

#[inline(always)]
pub(super) fn draw<S: Simd>(
    simd: S,
    image: Image,
    sprite: &Sprite,
    placement: &Placement,
    texels: &Texels,
    patch: &Patch,
    band: &mut Band,
) {
    if !texels.holds(image) {
        return;
    }
    let [origin, size] = [image.origin(), image.size()].map(|pair| Vec2::from(pair.map(|n| n as f32)));
    let scale = size / 2.0 / placement.half;
    let middle = origin + size / 2.0 - 0.5;
    let tint = Colors::splat(simd, faded(sprite.fill, placement.opacity / 255.0));
    for column in patch.columns.clone() {
        for row in patch.rows.clone() {
            let points = patch.block(simd, column, row);
            let (x, right) = split(points.x.mul_add(scale.x, middle.x), origin.x, size.x);
            let (y, down) = split(points.y.mul_add(scale.y, middle.y), origin.y, size.y);
            let mut corners = [[0; LANES]; 4];
            for lane in 0..LANES {
                (corners[0][lane], corners[1][lane]) = texels.pair(x[lane] as u32, y[lane] as u32);
                (corners[2][lane], corners[3][lane]) = texels.pair(x[lane] as u32, y[lane] as u32 + 1);
            }
            // Much of an illustration's box is clear.
            if corners.as_flattened().iter().fold(0, |any, texel| any | texel) == 0 {
                continue;
            }
            let [a, b, c, d] = corners;
            let upper = unpack(a.simd_into(simd)).mix(unpack(b.simd_into(simd)), right);
            let lower = unpack(c.simd_into(simd)).mix(unpack(d.simd_into(simd)), right);
            upper.mix(lower, down).tinted(tint).blend_onto(&mut band.columns[column][row]);
        }
    }
}
