//! Shapes, and how they are packed into a sprite.

use glam::Vec2;

use crate::Image;

/// What a sprite shows, in its own space, where `half_size` is 1 along each axis.
///
/// Every renderer draws every shape, so a new shape is a breaking change and this list is exhaustive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// The unit disc.
    Circle,
    /// A box that fills `half_size`.
    RoundedBox {
        /// The corners' radius in pixels; at most the smaller half size is used.
        corner: f32,
    },
    /// A regular polygon with a vertex at (1, 0).
    Polygon {
        /// From 3 to 64.
        sides: u32,
    },
    /// A star with a tip at (1, 0).
    Star {
        /// From 3 to 64.
        points: u32,
        /// The radius of the valleys, from 0.01 to 1.
        inner: f32,
    },
    /// Round petals about a disc, one of them touching (1, 0).
    Flower {
        /// From 3 to 64.
        petals: u32,
    },
    /// A band inside the unit circle, clockwise from +x, with round ends.
    Arc {
        /// The band's width in pixels.
        thickness: f32,
        /// The fraction of a turn; 1 is a whole ring.
        sweep: f32,
    },
    /// A convex polygon from [`Outlines::vertices`](crate::Outlines::vertices).
    Outline {
        /// The index of its first vertex.
        first: u32,
        /// How many vertices it has.
        count: u32,
        /// No vertex lies farther than this from the origin along either axis.
        extent: Vec2,
    },
    /// Part of the atlas, filling `half_size`.
    Image(Image),
}

impl Shape {
    /// A flower's petals are equal circles, this many times as wide as would just touch their neighbours.
    pub const PETAL_OVERLAP: f32 = 1.15;
}

/// The low byte of the first word names the shape and the next holds a count; `sprite.wgsl` reads the same.
impl Shape {
    #[inline]
    pub(super) fn pack(self) -> [u32; 3] {
        let around = |count: u32| count.clamp(3, 64) << 8;
        // NaN becomes the least value, so that no renderer meets one.
        let within = |value: f32, least: f32, most: f32| value.max(least).min(most).to_bits();
        let pair = |[low, high]: [u32; 2]| low | high << 16;
        match self {
            Self::Circle => [0, 0, 0],
            Self::RoundedBox { corner } => [1, within(corner, 0.0, 1e9), 0],
            Self::Polygon { sides } => [2 | around(sides), 0, 0],
            Self::Star { points, inner } => [3 | around(points), within(inner, 0.01, 1.0), 0],
            Self::Flower { petals } => [4 | around(petals), 0, 0],
            Self::Arc { thickness, sweep } => [5, within(thickness, 0.0, 1e9), within(sweep, 0.0, 1.0)],
            Self::Outline { first, count, extent } => {
                [6 | count << 8, first, pair(extent.to_array().map(|half| (half * 65534.0) as u32 + 1))]
            }
            Self::Image(image) => {
                [7 | u32::from(image.copies) << 8, pair(image.origin()), pair(image.size())]
            }
        }
    }

    #[inline]
    pub(super) fn unpack([tag, a, b]: [u32; 3]) -> Self {
        let count = tag >> 8 & 0xff;
        let pair = |word: u32| [word as u16, (word >> 16) as u16];
        match tag & 0xff {
            1 => Self::RoundedBox { corner: f32::from_bits(a) },
            2 => Self::Polygon { sides: count },
            3 => Self::Star { points: count, inner: f32::from_bits(a) },
            4 => Self::Flower { petals: count },
            5 => Self::Arc { thickness: f32::from_bits(a), sweep: f32::from_bits(b) },
            6 => Self::Outline { first: a, count, extent: Vec2::from(pair(b).map(f32::from)) / 65535.0 },
            7 => Self::Image(Image { origin: pair(a), size: pair(b), copies: count as u8 }),
            _ => Self::Circle,
        }
    }
}
