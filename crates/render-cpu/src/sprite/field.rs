//! Signed distances to the shapes' edges, negative inside, as in `distance.wgsl`.

use std::f32::consts::PI;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use render_api::{Outlines, Shape, Vec2};

use super::Placement;
use crate::lanes::{Lanes, Points, saturate};

pub(super) trait Distance {
    fn distance<S: Simd>(&self, points: Points<S>) -> Lanes<S>;
}

pub(super) struct Disc(pub(super) f32);

impl Distance for Disc {
    #[inline(always)]
    fn distance<S: Simd>(&self, points: Points<S>) -> Lanes<S> {
        points.length() - self.0
    }
}

/// Any other shape, with whatever is the same for all its pixels worked out.
pub(super) enum Field<'a> {
    RoundedBox { inner: Vec2, corner: f32 },
    Star { symmetry: &'a Symmetry, tip: Vec2, edge: Edge },
    Flower { symmetry: &'a Symmetry, petal: Vec2, petal_radius: f32, notch: Vec2 },
    Arc { middle: Vec2, radius: f32, half_width: f32 },
    Outline { vertices: &'a [Vec2], scale: f32 },
}

/// The mirrors of a shape that repeats round its centre.
pub(super) struct Symmetry {
    /// The direction halfway to the second tip.
    valley: Vec2,
    /// Normals of the mirrors, each at half the angle of the one before.
    mirrors: Vec<Vec2>,
}

impl Symmetry {
    fn of(count: u32) -> &'static Self {
        static ALL: LazyLock<Vec<Symmetry>> = LazyLock::new(|| (3..=64).map(Symmetry::new).collect());
        &ALL[count.clamp(3, 64) as usize - 3]
    }

    fn new(count: u32) -> Self {
        let direction = |power: u32| Vec2::from_angle(PI / count as f32 * (1 << power) as f32);
        let mirrors = (0..=(count - 1).ilog2()).rev().map(|power| direction(power).perp()).collect();
        Self { valley: direction(0), mirrors }
    }

    /// Reflects points into the wedge between the first tip and the valley after it.
    #[inline(always)]
    fn fold<S: Simd>(&self, mut points: Points<S>) -> Points<S> {
        points.y = points.y.abs();
        for &normal in &self.mirrors {
            points = points.plus_scaled(normal, points.dot(normal).max(0.0) * -2.0);
        }
        points
    }
}

/// A straight piece of a clockwise outline, from the origin.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    along: Vec2,
    per_length_squared: f32,
}

impl Edge {
    #[inline(always)]
    fn new(along: Vec2) -> Self {
        Self { along, per_length_squared: 1.0 / (along.length_squared() + 1e-12) }
    }

    /// The squared distance to the edge, and a number that is positive outside it.
    #[inline(always)]
    fn measure<S: Simd>(self, points: Points<S>) -> (Lanes<S>, Lanes<S>) {
        let share = saturate(points.dot(self.along * self.per_length_squared));
        (points.plus_scaled(-self.along, share).length_squared(), points.dot(-self.along.perp()))
    }
}

impl<'a> Field<'a> {
    /// `None` for an outline that is not in the table.
    #[inline]
    pub(super) fn new(placement: &Placement, vertices: &'a [Vec2]) -> Option<Self> {
        let Placement { half, radius, blur, .. } = *placement;
        let star = |symmetry: &'a Symmetry, inner: f32| {
            let tip = Vec2::X * radius;
            Self::Star { symmetry, tip, edge: Edge::new(symmetry.valley * inner * radius - tip) }
        };
        Some(match placement.shape {
            Shape::RoundedBox { corner } => {
                let corner = corner.max(0.0).min(radius);
                Self::RoundedBox { inner: half - corner, corner }
            }
            Shape::Polygon { sides } => star(Symmetry::of(sides), Symmetry::of(sides).valley.x),
            Shape::Star { points, inner } => star(Symmetry::of(points), inner),
            Shape::Flower { petals } => {
                let symmetry = Symmetry::of(petals);
                let Vec2 { x: cos, y: sin } = symmetry.valley;
                let out = radius / (1.0 + Shape::PETAL_OVERLAP * sin);
                let notch = symmetry.valley * out * (cos + sin * (Shape::PETAL_OVERLAP.powi(2) - 1.0).sqrt());
                Self::Flower { symmetry, petal: Vec2::X * out, petal_radius: radius - out, notch }
            }
            Shape::Arc { thickness, sweep } => {
                let thickness = thickness.min(radius);
                let half_width = thickness.max(blur.min(radius)) / 2.0;
                Self::Arc {
                    middle: Vec2::from_angle(sweep * PI),
                    radius: radius - thickness / 2.0,
                    half_width,
                }
            }
            Shape::Outline { first, count, .. }
                if (3..=Outlines::MAX_VERTICES).contains(&(count as usize)) =>
            {
                Self::Outline {
                    vertices: vertices.get(first as usize..)?.get(..count as usize)?,
                    scale: radius,
                }
            }
            _ => return None,
        })
    }
}

impl Distance for Field<'_> {
    #[inline(always)]
    fn distance<S: Simd>(&self, points: Points<S>) -> Lanes<S> {
        match *self {
            Self::RoundedBox { inner, corner } => {
                let Points { x, y } = Points { x: points.x.abs(), y: points.y.abs() }.minus(inner);
                Points { x: x.max(0.0), y: y.max(0.0) }.length() + x.max(y).min(0.0) - corner
            }
            Self::Star { symmetry, tip, edge } => {
                let (squared, side) = edge.measure(symmetry.fold(points).minus(tip));
                squared.sqrt().copysign(side)
            }
            Self::Flower { symmetry, petal, petal_radius, notch } => {
                let points = symmetry.fold(points);
                let from_petal = points.minus(petal);
                let under_notch = from_petal.dot((notch - petal).perp()).simd_gt(0.0);
                let length = points.minus(notch).or_else(under_notch, from_petal).length();
                under_notch.select(-length, length - petal_radius)
            }
            Self::Arc { middle, radius, half_width } => {
                let points = Points { x: points.dot(middle), y: points.dot(middle.perp()).abs() };
                let length = points.length();
                let past_end = points.x.simd_lt(length * middle.x);
                past_end.select(points.minus(middle * radius).length(), (length - radius).abs()) - half_width
            }
            Self::Outline { vertices, scale } => {
                let simd = points.x.simd;
                let mut least = Lanes::splat(simd, f32::MAX);
                let mut outside = Lanes::splat(simd, 0.0);
                let mut from = vertices[vertices.len() - 1] * scale;
                for &vertex in vertices {
                    let to = vertex * scale;
                    let (squared, side) = Edge::new(to - from).measure(points.minus(from));
                    least = least.min(squared);
                    outside = outside.max(side);
                    from = to;
                }
                let length = least.sqrt();
                outside.simd_gt(0.0).select(length, -length)
            }
        }
    }
}
