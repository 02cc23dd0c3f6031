//! Shapes at unit size, so that bodies of all sizes can share them.

use std::sync::Arc;

use super::compound::Compound;
use super::convex::Convex;
use super::shape::ShapeError;

/// An outline whose bounding circle has radius 1.
#[derive(Clone, Debug)]
pub(crate) enum Form {
    Circle,
    /// A polygon or a segment.
    Convex(Convex),
    Capsule(Arc<Capsule>),
    Compound(Arc<Compound>),
}

#[derive(Debug)]
pub(crate) struct Capsule {
    spine: Convex,
    round: f32,
}

impl Form {
    pub(crate) fn regular(sides: usize) -> Self {
        Self::Convex(Convex::regular(sides))
    }

    pub(crate) fn star(points: usize) -> Result<Self, ShapeError> {
        Ok(Self::Compound(Arc::new(Compound::star(points)?)))
    }

    pub(super) fn capsule(spine: Convex, round: f32) -> Self {
        Self::Capsule(Arc::new(Capsule { spine, round }))
    }

    /// The radius of a circle round the centre that lies wholly inside.
    #[inline]
    pub(crate) fn inner_radius(&self) -> f32 {
        match self {
            Self::Circle => 1.0,
            Self::Convex(polygon) => polygon.inner_radius,
            Self::Capsule(capsule) => capsule.round,
            Self::Compound(compound) => compound.inner_radius,
        }
    }

    /// The convex hull, as a polygon (`None` for a point) and the radius that it is rounded by.
    #[inline(always)]
    pub(super) fn rounded_hull(&self) -> (Option<&Convex>, f32) {
        match self {
            Self::Circle => (None, 1.0),
            Self::Convex(polygon) => (Some(polygon), 0.0),
            Self::Capsule(capsule) => (Some(&capsule.spine), capsule.round),
            Self::Compound(compound) => (compound.hull.hull(), 0.0),
        }
    }

    /// The polygon of the convex hull, without any rounding. A circle has none.
    pub(crate) fn hull(&self) -> Option<&Convex> {
        self.rounded_hull().0
    }
}
