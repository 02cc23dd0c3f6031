//! Where a sprite lies and how far it reaches, as in `place.wgsl`.

use std::ops::Range;

use render_api::{Shape, Sprite, Vec2};

use crate::canvas::Grid;

/// Longer lengths are cut to this, so that no square overflows.
const LONGEST: f32 = 1e7;

pub(crate) struct Placement {
    /// For an image, the copy to sample.
    pub(super) shape: Shape,
    pub(super) centre: Vec2,
    /// Dot products with these give a point in the sprite's own space, where a stretched shape is round again.
    pub(super) axes: [Vec2; 2],
    /// The half size in its own space.
    pub(super) half: Vec2,
    /// The narrower half size.
    pub(super) radius: f32,
    /// The width of an edge.
    pub(super) blur: f32,
    /// How much of that width is softness, from 0 to 1.
    pub(super) ease: f32,
    /// A sprite thinner than its edge is widened and faded to match, so that it does not flicker as it moves.
    pub(super) opacity: f32,
    pub(super) glow_radius: f32,
    /// Half the upright box round all that it touches.
    bounds: Vec2,
}

/// `min` and `max` for numbers known not to be NaN, in one instruction each.
#[inline(always)]
pub(super) fn bound(value: f32, least: f32, most: f32) -> f32 {
    let value = if value > least { value } else { least };
    if value < most { value } else { most }
}

impl Placement {
    /// `None` for a sprite that is not drawn.
    #[inline(always)]
    pub(crate) fn new(sprite: &Sprite, step: f32) -> Option<Self> {
        let length = sprite.rotation.length_squared();
        if !sprite.is_drawable() {
            return None;
        }
        let rotation = if length == 1.0 { sprite.rotation } else { sprite.rotation / length.sqrt() };
        let mut shape = sprite.shape();
        let blur = bound(sprite.softness, step, LONGEST);
        let glow_radius =
            if sprite.glow_radius > 0.0 { bound(sprite.glow_radius, blur, LONGEST) } else { 0.0 };
        let margin = bound(glow_radius, blur / 2.0, LONGEST);
        let least = if matches!(shape, Shape::Image(_)) { step / 2.0 } else { blur / 2.0 };
        let asked = sprite.half_size.min(Vec2::splat(LONGEST));
        let half = asked.max(Vec2::splat(least));
        let radius = half.min_element();
        let round = if half.x == half.y { Vec2::ONE } else { radius / half };
        let (stretch, extent) = match shape {
            Shape::RoundedBox { .. } => (Vec2::ONE, half + margin),
            Shape::Image(image) => {
                let level = image.level_for(half, blur);
                shape = Shape::Image(level);
                (Vec2::ONE, half + half / Vec2::from(level.size().map(|side| side.max(1) as f32)))
            }
            Shape::Outline { extent, .. } => (round, half * (extent + margin / radius)),
            Shape::Arc { .. } => (round, half * (1.0 + (margin + blur / 2.0) / radius)),
            _ => (round, half * (1.0 + margin / radius)),
        };
        let mut bounds = rotation.abs() * extent.x + rotation.perp().abs() * extent.y;
        if !matches!(shape, Shape::RoundedBox { .. } | Shape::Image(_) | Shape::Outline { .. }) {
            bounds = bounds.min(Vec2::splat(extent.max_element()));
        }
        let mut opacity = asked.element_product() / half.element_product();
        if let Shape::Arc { thickness, .. } = shape {
            opacity *= bound(bound(thickness, 0.0, radius) / bound(radius, 0.0, blur), 0.0, 1.0);
        }
        Some(Self {
            shape,
            centre: sprite.centre,
            axes: [rotation * stretch.x, rotation.perp() * stretch.y],
            half: half * stretch,
            radius,
            blur,
            ease: 1.0 - step / blur,
            opacity,
            glow_radius,
            bounds,
        })
    }

    /// The pixels of a grid, across and down, whose centres it may touch.
    #[inline(always)]
    pub(crate) fn pixels(&self, grid: Grid) -> [Range<usize>; 2] {
        let size = Vec2::new(grid.width as i32 as f32, grid.height as i32 as f32);
        let scale = 1.0 / grid.step;
        let start = ((self.centre - self.bounds) * scale + 0.5).max(Vec2::ZERO).min(size).as_ivec2();
        let end = ((self.centre + self.bounds) * scale + 0.5).max(Vec2::ZERO).min(size).as_ivec2();
        [start.x as usize..end.x as usize, start.y as usize..end.y as usize]
    }
}
