//! The Separating Axis Test, the elastic bounce, and the grid that keeps distant pairs from being tested.

pub(crate) mod bounce;
mod clean;
pub(crate) mod convex;
pub(crate) mod grid;
pub(crate) mod scan;
pub(crate) mod shape;
pub(crate) mod space;
mod star;
pub(crate) mod sweep;

use glam::{DVec2, Vec2};

use crate::limits::EPSILON;
use crate::math::{heading, inverse};
use shape::{Form, Shape};

/// Where a shape is and which way it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    at: Vec2,
    rotation: Vec2,
}

impl Pose {
    /// The shape's origin at `at`, turned clockwise by `degrees` (y points down).
    pub fn new(at: Vec2, degrees: f32) -> Self {
        Self { at, rotation: heading(degrees) }
    }

    /// Like [`Pose::new`], with the turn given as a vector of any length that the x axis ends up along.
    /// One that is zero or not finite is no turn.
    #[inline]
    pub fn facing(at: Vec2, rotation: Vec2) -> Self {
        if (rotation.length_squared() - 1.0).abs() < 1e-6 {
            return Self { at, rotation };
        }
        // In `f64`, where no square overflows or vanishes.
        Self { at, rotation: rotation.as_dvec2().normalize_or(DVec2::X).as_vec2() }
    }
}

/// How two shapes overlap. Moving the second by `direction * depth` parts them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// A unit vector from the first shape to the second.
    pub direction: Vec2,
    /// More than [`EPSILON`]. For circles and convex polygons, no shorter move parts them.
    pub depth: f32,
}

impl Contact {
    #[inline]
    fn reversed(self) -> Self {
        Self { direction: -self.direction, ..self }
    }
}

/// Tests two shapes. Overlap of at most [`EPSILON`] is no collision.
///
/// ```
/// use sim_core::{Pose, Shape, Vec2, collide};
///
/// let floor = Shape::rectangle(Vec2::new(1000.0, 10.0))?;
/// let ball = Shape::circle(3.0)?;
/// let contact = collide(&floor, Pose::new(Vec2::ZERO, 0.0), &ball, Pose::new(Vec2::new(400.0, -7.0), 0.0));
/// assert_eq!(contact.map(|contact| contact.direction), Some(Vec2::NEG_Y));
/// # Ok::<(), sim_core::ShapeError>(())
/// ```
#[inline(always)]
pub fn collide(a: &Shape, a_pose: Pose, b: &Shape, b_pose: Pose) -> Option<Contact> {
    // Subtracting first keeps contacts far from the origin as accurate as those near it.
    let b_pose = Pose { at: b_pose.at - a_pose.at, ..b_pose };
    if let (Form::Circle, Form::Circle) = (&a.form, &b.form) {
        return point_to_circle(b_pose.at, a.radius + b.radius);
    }
    contact(a.placed(Pose { at: Vec2::ZERO, ..a_pose }), b.placed(b_pose))
}

/// A form of unit size, put in the world.
#[derive(Debug)]
pub(crate) struct Placed<'a, T = Form> {
    pub(crate) form: &'a T,
    pub(crate) at: Vec2,
    pub(crate) rotation: Vec2,
    pub(crate) radius: f32,
}

impl<T> Clone for Placed<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Placed<'_, T> {}

impl<T> Placed<'_, T> {
    #[inline]
    pub(crate) fn with<U>(self, form: &U) -> Placed<'_, U> {
        Placed { form, at: self.at, rotation: self.rotation, radius: self.radius }
    }

    /// A point of the world as seen from the form's centre, along the form's axes.
    #[inline]
    pub(crate) fn local(self, point: Vec2) -> Vec2 {
        inverse(self.rotation).rotate(point - self.at)
    }

    #[inline]
    fn is_near<U>(self, other: Placed<U>) -> bool {
        let reach = self.radius + other.radius;
        self.at.distance_squared(other.at) < reach * reach
    }
}

impl Placed<'_> {
    #[inline]
    pub(crate) fn circle(at: Vec2, radius: f32) -> Self {
        Placed { form: &Form::Circle, at, rotation: Vec2::X, radius }
    }

    /// How far the shape extends from its centre along a unit vector.
    pub(crate) fn extent(self, direction: Vec2) -> f32 {
        let local = inverse(self.rotation).rotate(direction);
        self.radius * self.form.hull().map_or(1.0, |hull| hull.extent(local))
    }
}

#[inline(always)]
pub(crate) fn contact(a: Placed, b: Placed) -> Option<Contact> {
    if !a.is_near(b) {
        return None;
    }
    match (a.form, b.form) {
        (Form::Circle, Form::Circle) => point_to_circle(b.at - a.at, a.radius + b.radius),
        (Form::Convex(hull), Form::Circle) => a.with(hull).meet_circle(b.at, b.radius),
        (Form::Circle, Form::Convex(hull)) => b.with(hull).meet_circle(a.at, a.radius).map(Contact::reversed),
        (Form::Convex(first), Form::Convex(second)) => a.with(first).meet(b.with(second)),
        _ => star::contact(a, b),
    }
}

/// The contact of a point with a circle whose centre is `offset` from it.
#[inline]
fn point_to_circle(offset: Vec2, radius: f32) -> Option<Contact> {
    let distance = offset.length();
    let direction = if distance > 1e-12 { offset / distance } else { Vec2::X };
    (radius - distance > EPSILON).then_some(Contact { direction, depth: radius - distance })
}
