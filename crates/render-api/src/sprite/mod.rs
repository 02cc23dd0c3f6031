//! The one thing that renderers draw.

mod shape;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
pub use shape::Shape;

use crate::{Color, Image, Outline};

/// A shape with a place and a look, in 64 bytes. A new sprite is plain white; the builders dress it.
///
/// From the bottom up it is made of:
/// 1. the **glow**, strongest on the edge and gone at `glow_radius` to either side, so that a body you can see
///    through is lit from its rim;
/// 2. the **body**, `core` at the centre and easing to `fill` at `half_size`;
/// 3. the **rim**, which takes the body's place for `rim_width` inside the edge.
///
/// An image has only a tint, `fill`. A sprite thinner than a pixel, or than its softness, grows fainter instead
/// of thinner. One with no size or no direction, or with a number that is not finite, is not drawn.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sprite {
    /// Where the shape's origin is.
    pub centre: Vec2,
    /// Half the size along the sprite's own axes. Unequal halves stretch every shape but a box, with its rim and
    /// glow; the narrow way keeps their widths.
    pub half_size: Vec2,
    /// The direction of the sprite's own +x: a unit vector.
    pub rotation: Vec2,
    shape: [u32; 3],
    /// How far the rim reaches inward from the edge.
    pub rim_width: f32,
    /// The width over which edges blur, centred on them.
    pub softness: f32,
    /// How far the glow reaches from the edge.
    pub glow_radius: f32,
    /// The body at its centre, as premultiplied RGBA.
    pub core: [u8; 4],
    /// The body at its edge, or an image's tint.
    pub fill: [u8; 4],
    /// The rim's colour.
    pub rim: [u8; 4],
    /// The glow's colour where it is strongest.
    pub glow: [u8; 4],
}

impl Sprite {
    #[inline]
    fn new(centre: Vec2, half_size: Vec2, shape: Shape) -> Self {
        Self {
            centre,
            half_size,
            rotation: Vec2::X,
            shape: shape.pack(),
            rim_width: 0.0,
            softness: 0.0,
            glow_radius: 0.0,
            core: [255; 4],
            fill: [255; 4],
            rim: [0; 4],
            glow: [0; 4],
        }
    }

    /// A disc.
    #[inline]
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::new(centre, Vec2::splat(radius), Shape::Circle)
    }

    /// A box whose corners have this radius.
    #[inline]
    pub fn rounded_box(centre: Vec2, half_size: Vec2, corner: f32) -> Self {
        Self::new(centre, half_size, Shape::RoundedBox { corner })
    }

    /// A line with round ends: a capsule.
    #[inline]
    pub fn line(from: Vec2, to: Vec2, width: f32) -> Self {
        let (direction, length) = (to - from).normalize_and_length();
        Self::rounded_box(from.midpoint(to), Vec2::new(length + width, width) / 2.0, width / 2.0)
            .rotation(direction)
    }

    /// A regular polygon of 3 to 64 sides, with a vertex at `radius` along its own +x.
    #[inline]
    pub fn polygon(centre: Vec2, radius: f32, sides: u32) -> Self {
        Self::new(centre, Vec2::splat(radius), Shape::Polygon { sides })
    }

    /// A star of 3 to 64 points, with a tip at `radius` along its own +x and valleys at `inner × radius`.
    #[inline]
    pub fn star(centre: Vec2, radius: f32, points: u32, inner: f32) -> Self {
        Self::new(centre, Vec2::splat(radius), Shape::Star { points, inner })
    }

    /// A flower of 3 to 64 round petals that reach `radius`, one along its own +x.
    #[inline]
    pub fn flower(centre: Vec2, radius: f32, petals: u32) -> Self {
        Self::new(centre, Vec2::splat(radius), Shape::Flower { petals })
    }

    /// A band from `radius` inward.
    #[inline]
    pub fn ring(centre: Vec2, radius: f32, thickness: f32) -> Self {
        Self::arc(centre, radius, thickness, 1.0)
    }

    /// Part of a ring, with round ends, running clockwise from its own +x for `sweep` (0 to 1) of a turn.
    #[inline]
    pub fn arc(centre: Vec2, radius: f32, thickness: f32, sweep: f32) -> Self {
        Self::new(centre, Vec2::splat(radius), Shape::Arc { thickness, sweep })
    }

    /// A convex polygon from the frame's table, at `scale` pixels to each unit of its vertices.
    #[inline]
    pub fn outline(centre: Vec2, outline: Outline, scale: f32) -> Self {
        let Outline { first, count, extent, radius } = outline;
        Self::new(centre, Vec2::splat(radius * scale), Shape::Outline { first, count, extent })
    }

    /// An image from the frame's atlas. [`Image::fit`] gives a `half_size` that keeps its proportions.
    #[inline]
    pub fn image(centre: Vec2, half_size: Vec2, image: Image) -> Self {
        Self::new(centre, half_size, Shape::Image(image))
    }

    /// Not offered: the same look and size with another outline, for moving a sprite from one frame to another.
    #[doc(hidden)]
    #[must_use]
    pub fn with_outline(self, outline: Outline) -> Self {
        Self { shape: Self::outline(self.centre, outline, 1.0).shape, ..self }
    }

    /// What the sprite shows.
    #[inline]
    pub fn shape(&self) -> Shape {
        Shape::unpack(self.shape)
    }

    /// Whether the sprite has a size and a direction, and all its numbers are finite. Renderers skip any other.
    #[inline]
    pub fn is_drawable(&self) -> bool {
        let pairs = self.centre + self.half_size + self.rotation;
        let sum = pairs.x + pairs.y + self.rim_width + self.softness + self.glow_radius;
        let turn = self.rotation.length_squared();
        sum.is_finite() && self.half_size.x > 0.0 && self.half_size.y > 0.0 && turn > 1e-12 && turn < 1e12
    }

    /// With its own +x along this unit vector.
    #[inline]
    #[must_use]
    pub fn rotation(self, rotation: Vec2) -> Self {
        Self { rotation, ..self }
    }

    /// With its own +x this many radians clockwise from the frame's.
    #[inline]
    #[must_use]
    pub fn angle(self, radians: f32) -> Self {
        self.rotation(Vec2::from_angle(radians))
    }

    /// Stretched by these factors along its own axes.
    #[inline]
    #[must_use]
    pub fn squash(self, factors: Vec2) -> Self {
        Self { half_size: self.half_size * factors, ..self }
    }

    /// With a body of one colour, or an image with this tint.
    #[inline]
    #[must_use]
    pub fn fill(self, color: Color) -> Self {
        let fill = color.to_bytes();
        Self { core: fill, fill, ..self }
    }

    /// With a body that eases from `core` at the centre to `fill` at the edge.
    #[inline]
    #[must_use]
    pub fn gradient(self, core: Color, fill: Color) -> Self {
        Self { core: core.to_bytes(), fill: fill.to_bytes(), ..self }
    }

    /// With a rim inside its edge.
    #[inline]
    #[must_use]
    pub fn rim(self, color: Color, width: f32) -> Self {
        Self { rim: color.to_bytes(), rim_width: width, ..self }
    }

    /// As a rim with no body.
    #[inline]
    #[must_use]
    pub fn stroke(self, color: Color, width: f32) -> Self {
        self.fill(Color::CLEAR).rim(color, width)
    }

    /// With a glow to both sides of its edge. An [additive](Color::additive) colour looks like light.
    #[inline]
    #[must_use]
    pub fn glow(self, color: Color, radius: f32) -> Self {
        Self { glow: color.to_bytes(), glow_radius: radius, ..self }
    }

    /// Out of focus by this many pixels.
    #[inline]
    #[must_use]
    pub fn soft(self, softness: f32) -> Self {
        Self { softness, ..self }
    }

    /// As it looks in a frame `factor` times the size: its place and every length grow alike.
    #[inline]
    #[must_use]
    pub fn scaled(self, factor: f32) -> Self {
        let shape = match self.shape() {
            Shape::RoundedBox { corner } => Shape::RoundedBox { corner: corner * factor }.pack(),
            Shape::Arc { thickness, sweep } => Shape::Arc { thickness: thickness * factor, sweep }.pack(),
            _ => self.shape,
        };
        Self {
            centre: self.centre * factor,
            half_size: self.half_size * factor,
            shape,
            rim_width: self.rim_width * factor,
            softness: self.softness * factor,
            glow_radius: self.glow_radius * factor,
            ..self
        }
    }

    /// With every colour at a fraction of its opacity.
    #[inline]
    #[must_use]
    pub fn fade(self, opacity: f32) -> Self {
        let fade = |bytes| Color::from_bytes(bytes).fade(opacity).to_bytes();
        Self {
            core: fade(self.core),
            fill: fade(self.fill),
            rim: fade(self.rim),
            glow: fade(self.glow),
            ..self
        }
    }
}
