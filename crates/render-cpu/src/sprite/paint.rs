//! From a distance to a colour: glow, body and rim.

use fearless_simd::prelude::*;
use render_api::{Color, Sprite, Vec2};

use super::Placement;
use super::placement::bound;
use crate::lanes::{Colors, Lanes, Points, saturate};

pub(super) struct Paint {
    core: Color,
    /// From the core to the fill, if they differ.
    gradient: Option<(Color, Vec2)>,
    /// The colour and the width in edge widths.
    rim: Option<(Color, f32)>,
    glow: Option<Glow>,
    per_blur: f32,
    /// The coefficients of the curve across an edge, if it is soft.
    ease: Option<[f32; 3]>,
    hollow: bool,
    /// Nothing shows farther outside the edge than this.
    pub(super) outer_reach: f32,
    /// Only the body shows farther inside the edge than this.
    pub(super) inner_reach: f32,
}

#[derive(Clone, Copy)]
struct Glow {
    color: Color,
    per_radius: f32,
    /// Its crest is rounded off this far to either side of the edge.
    crest: f32,
}

/// Premultiplied bytes at a fraction of their opacity.
#[inline(always)]
pub(super) fn faded([r, g, b, a]: [u8; 4], opacity: f32) -> Color {
    Color { r: r.into(), g: g.into(), b: b.into(), a: a.into() }.fade(opacity * (1.0 / 255.0))
}

impl Paint {
    #[inline(always)]
    pub(super) fn new(sprite: &Sprite, placement: &Placement) -> Self {
        let Placement { half, blur, ease, opacity, glow_radius, .. } = *placement;
        let rim_width = bound(sprite.rim_width, 0.0, 1e7);
        let per_blur = 1.0 / blur;
        let core = faded(sprite.core, opacity);
        let mut paint = Self {
            core,
            gradient: None,
            rim: None,
            glow: None,
            per_blur,
            ease: (ease > 0.0).then_some([1.0 - ease, 3.0 * ease, -2.0 * ease]),
            hollow: sprite.core == [0; 4] && sprite.fill == [0; 4],
            outer_reach: bound(glow_radius, blur / 2.0, f32::MAX),
            inner_reach: bound(glow_radius, rim_width + blur / 2.0, f32::MAX),
        };
        if sprite.core != sprite.fill {
            let fill = faded(sprite.fill, opacity);
            let change =
                Color { r: fill.r - core.r, g: fill.g - core.g, b: fill.b - core.b, a: fill.a - core.a };
            paint.gradient = Some((change, half.recip()));
        }
        if rim_width > 0.0 {
            paint.rim = Some((faded(sprite.rim, opacity), rim_width * per_blur));
        }
        if glow_radius > 0.0 {
            paint.glow = Some(Glow {
                color: faded(sprite.glow, 1.0),
                per_radius: 1.0 / glow_radius,
                crest: blur / 2.0,
            });
        }
        paint
    }

    /// Whether the body is clear.
    #[inline(always)]
    pub(super) fn is_hollow(&self) -> bool {
        self.hollow
    }

    #[inline(always)]
    pub(super) fn body<S: Simd>(&self, points: Points<S>) -> Colors<S> {
        let core = Colors::splat(points.x.simd, self.core);
        let Some((change, scale)) = self.gradient else { return core };
        let out = Points { x: points.x * scale.x, y: points.y * scale.y }.length_squared().min(1.0);
        core.plus_scaled(Colors::splat(points.x.simd, change), out * (2.0 - out))
    }

    /// How much of a pixel is covered, from how far across the edge it lies: a ramp if sharp, an S if soft.
    #[inline(always)]
    fn cover<S: Simd>(&self, across: Lanes<S>) -> Lanes<S> {
        let t = saturate(across);
        match self.ease {
            Some([linear, square, cube]) => t * t.mul_add(t.mul_add(cube, square), linear),
            None => t,
        }
    }

    #[inline(always)]
    pub(super) fn shade<S: Simd>(&self, points: Points<S>, distance: Lanes<S>) -> Colors<S> {
        let simd = distance.simd;
        let across = distance.mul_add(-self.per_blur, 0.5);
        let whole = self.cover(across);
        let colors = match self.rim {
            Some((rim, width)) => {
                let inner = self.cover(across - width);
                self.body(points).scaled(inner).plus_scaled(Colors::splat(simd, rim), whole - inner)
            }
            None => self.body(points).scaled(whole),
        };
        let Some(Glow { color, per_radius, crest }) = self.glow else { return colors };
        let near = (crest - distance.abs()).max(0.0);
        let away = (near * near).mul_add(self.per_blur, distance.abs());
        let left = away.mul_add(-per_radius, 1.0).max(0.0);
        colors.plus_scaled(Colors::splat(simd, color), left * left * left * (1.0 - colors.a))
    }
}
