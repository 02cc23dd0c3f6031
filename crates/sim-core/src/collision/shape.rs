//! Shapes, checked once when they are made.

use glam::Vec2;

use super::convex::Convex;
use super::star::Star;
use super::{Placed, Pose, clean};
use crate::limits::MAX_VERTICES;

/// Why a shape cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A number is infinite, NaN or too large to square.
    #[error("the shape has a number that is not finite")]
    NotFinite,
    /// The radius is not positive, or the corners lie on one line.
    #[error("the shape has no area")]
    NoArea,
    /// It has this many corners, which is more than [`MAX_VERTICES`].
    #[error("the shape has {0} corners, and the limit is {MAX_VERTICES}")]
    TooManyVertices(usize),
    /// Two of its sides cross.
    #[error("the outline crosses itself, so it is not convex")]
    SelfCrossing,
    /// It has a dent at this corner.
    #[error("the outline is concave at {0}")]
    Concave(Vec2),
}

/// An outline whose bounding circle has radius 1, so that bodies of all sizes can share it.
#[derive(Clone, Debug)]
pub(crate) enum Form {
    Circle,
    Convex(Convex),
    Star(Box<Star>),
}

impl Form {
    pub(crate) fn regular(sides: usize) -> Self {
        Self::Convex(Convex::regular(sides))
    }

    pub(crate) fn star(points: usize) -> Result<Self, ShapeError> {
        Ok(Self::Star(Box::new(Star::new(points)?)))
    }

    /// The radius of a circle round the centre that lies wholly inside.
    pub(crate) fn core(&self) -> f32 {
        match self {
            Self::Circle => 1.0,
            Self::Convex(hull) => hull.core(),
            Self::Star(star) => star.core(),
        }
    }

    pub(crate) fn hull(&self) -> Option<&Convex> {
        match self {
            Self::Circle => None,
            Self::Convex(hull) => Some(hull),
            Self::Star(star) => star.hull.hull(),
        }
    }
}

/// A circle, a convex polygon or a star.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) form: Form,
    /// The middle of the bounding circle, relative to the origin that the shape was given around.
    pub(crate) centre: Vec2,
    pub(crate) radius: f32,
}

impl Shape {
    /// A true circle round the origin.
    pub fn circle(radius: f32) -> Result<Self, ShapeError> {
        Self::centred(Form::Circle, radius)
    }

    /// A convex polygon of either winding, around any origin. Repeated and collinear points are dropped.
    pub fn polygon(points: &[Vec2]) -> Result<Self, ShapeError> {
        let (hull, centre, radius) = clean::polygon(points)?;
        Ok(Self { form: Form::Convex(hull), centre, radius })
    }

    /// A rectangle centred on the origin.
    pub fn rectangle(size: Vec2) -> Result<Self, ShapeError> {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        Self::polygon(&corners.map(|corner| size * Vec2::from(corner)))
    }

    /// A regular polygon with a corner at `(radius, 0)`.
    pub fn regular(sides: usize, radius: f32) -> Result<Self, ShapeError> {
        Self::centred(Form::regular(checked_corners(sides)?), radius)
    }

    /// A star with a tip at `(radius, 0)` and notches at [`Shape::star_notch`] of the radius.
    pub fn star(points: usize, radius: f32) -> Result<Self, ShapeError> {
        Self::centred(Form::star(checked_corners(points)?)?, radius)
    }

    /// How far from its centre a star's notches are, as a share of its radius.
    pub fn star_notch(points: usize) -> f32 {
        match points {
            ..=3 => 0.3,
            4 => 0.42,
            _ => 0.52,
        }
    }

    /// The narrowest gap that the shape fits in.
    pub fn width(&self) -> f32 {
        self.radius * self.form.hull().map_or(2.0, Convex::width)
    }

    fn centred(form: Form, radius: f32) -> Result<Self, ShapeError> {
        match radius {
            _ if !(radius * radius).is_finite() => Err(ShapeError::NotFinite),
            ..=0.0 => Err(ShapeError::NoArea),
            _ => Ok(Self { form, centre: Vec2::ZERO, radius }),
        }
    }

    #[inline]
    pub(crate) fn placed(&self, pose: Pose) -> Placed<'_> {
        let at = pose.at + pose.rotation.rotate(self.centre);
        Placed { form: &self.form, at, rotation: pose.rotation, radius: self.radius }
    }
}

fn checked_corners(count: usize) -> Result<usize, ShapeError> {
    match count {
        ..3 => Err(ShapeError::NoArea),
        3..=MAX_VERTICES => Ok(count),
        _ => Err(ShapeError::TooManyVertices(count)),
    }
}
