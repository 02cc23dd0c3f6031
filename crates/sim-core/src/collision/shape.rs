//! Shapes, checked once when they are made.

use glam::Vec2;

use super::convex::Convex;
use super::form::Form;
use super::{Placed, Pose, clean, compound, concave};
use crate::Rect;
use crate::limits::{EPSILON, MAX_SHAPE_PARTS, MAX_VERTICES};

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
    /// Two of its sides cross or touch.
    #[error("the outline crosses itself")]
    SelfCrossing,
    /// It has a dent at this corner.
    #[error("the outline is concave at {0}")]
    Concave(Vec2),
    /// Both ends of a segment are at one place.
    #[error("the segment has no length")]
    NoLength,
    /// An outline has this many corners, or a compound this many convex pieces, which is more than
    /// [`MAX_SHAPE_PARTS`].
    #[error("the shape has {0} corners or pieces, and the limit is {MAX_SHAPE_PARTS}")]
    TooManyParts(usize),
}

/// One convex piece of a [`Shape`]: everything within `radius` of a point, a line or a polygon.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// One for a circle, two for a segment or a capsule, or a polygon's, clockwise.
    pub corners: Vec<Vec2>,
    /// Zero for a segment or a polygon.
    pub radius: f32,
}

/// A circle, a polygon, a segment, a capsule, or several of them as one. A clone shares its memory.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) form: Form,
    /// The middle of the bounding circle, relative to the origin that the shape was given around. Zero for a circle.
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

    /// A polygon that may be concave, of either winding and around any origin. It is cut into convex pieces.
    pub fn outline(points: &[Vec2]) -> Result<Self, ShapeError> {
        let corners = clean::outline(points, MAX_SHAPE_PARTS, ShapeError::TooManyParts)?;
        if clean::touches_itself(&corners) {
            return Err(ShapeError::SelfCrossing);
        }
        // A sliver that is too thin to be a polygon is too thin to collide with.
        let pieces = concave::split(&corners).into_iter().filter_map(|piece| Self::polygon(&piece).ok());
        Self::compound(pieces.map(|piece| (piece, Pose::from(Vec2::ZERO))))
    }

    /// A line with no thickness, which stops things from both sides.
    pub fn segment(start: Vec2, end: Vec2) -> Result<Self, ShapeError> {
        clean::check_finite(&[start, end])?;
        if start.distance(end) <= EPSILON {
            return Err(ShapeError::NoLength);
        }
        Ok(Self::line([start, end], 0.0))
    }

    /// Everything within `radius` of the line from `start` to `end`.
    pub fn capsule(start: Vec2, end: Vec2, radius: f32) -> Result<Self, ShapeError> {
        clean::check_finite(&[start, end])?;
        let circle = Self::circle(radius)?;
        if start.distance(end) <= EPSILON {
            return Self::compound([(circle, Pose::from(start))]);
        }
        Ok(Self::line([start, end], radius))
    }

    /// Shapes that move as one, each at its pose round the compound's origin. They may overlap or lie apart.
    pub fn compound(parts: impl IntoIterator<Item = (Self, Pose)>) -> Result<Self, ShapeError> {
        compound::join(&parts.into_iter().collect::<Vec<_>>())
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
        let (polygon, round) = self.form.rounded_hull();
        self.radius * (polygon.map_or(0.0, Convex::width) + 2.0 * round)
    }

    /// The rectangle that holds it at a pose. Round the curved pieces of a compound it may be 0.5% too large.
    pub fn bounds(&self, pose: Pose) -> Rect {
        self.placed(pose).bounds()
    }

    /// Its convex pieces as they lie at a pose, for drawing or saving it.
    pub fn pieces(&self, pose: Pose) -> impl Iterator<Item = Piece> {
        self.placed(pose).parts().map(|part| {
            let (polygon, radius) = part.core();
            let place = |corner: &Vec2| part.at + part.rotation.rotate(*corner) * part.radius;
            let mut corners: Vec<Vec2> =
                polygon.map_or(vec![part.at], |polygon| polygon.form.corners.iter().map(place).collect());
            // A segment has each end twice.
            corners.dedup();
            if corners.len() > 1 && corners.first() == corners.last() {
                corners.pop();
            }
            Piece { corners, radius }
        })
    }

    fn line(ends: [Vec2; 2], round: f32) -> Self {
        let centre = (ends[0] + ends[1]) / 2.0;
        let ends = ends.map(Vec2::as_dvec2);
        let radius = clean::reach(&ends, centre) + round;
        let spine = Convex::scaled(&ends, centre, radius);
        let form = if round > 0.0 { Form::capsule(spine, round / radius) } else { Form::Convex(spine) };
        Self { form, centre, radius }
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
        let at = pose.place(self.centre);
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
