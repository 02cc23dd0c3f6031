//! Shapes, what can be asked of one or two, and the indexes that keep distant ones from being asked.
//!
//! Every shape is made of convex parts, and every part is a point or a polygon (its *core*) with a rounding
//! round it. Each query is written once, for two such parts.

pub(crate) mod bounce;
pub(crate) mod cast;
mod clean;
mod compound;
mod concave;
pub(crate) mod convex;
pub(crate) mod distance;
pub(crate) mod form;
pub(crate) mod grid;
pub(crate) mod index;
pub(crate) mod points;
mod scan;
pub(crate) mod shape;
pub(crate) mod slide;
pub(crate) mod space;

use glam::{DVec2, Vec2};

use crate::limits::EPSILON;
use crate::math::{Rect, degrees, heading, inverse};
use convex::Convex;
use form::Form;
use shape::Shape;

/// Where a shape is and which way it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    at: Vec2,
    rotation: Vec2,
}

impl Pose {
    /// The shape's origin at `at`, turned clockwise by `degrees` (y points down). An angle that is not finite is
    /// no turn.
    pub fn new(at: Vec2, degrees: f32) -> Self {
        Self { at, rotation: if degrees.is_finite() { heading(degrees) } else { Vec2::X } }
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

    /// Where the shape's origin is.
    pub fn at(self) -> Vec2 {
        self.at
    }

    /// The unit vector that the shape's x axis lies along.
    pub fn rotation(self) -> Vec2 {
        self.rotation
    }

    /// The turn, from 0 to 360.
    pub fn degrees(self) -> f32 {
        degrees(self.rotation)
    }

    /// The same turn at another place.
    #[inline]
    pub fn moved_to(self, at: Vec2) -> Self {
        Self { at, ..self }
    }

    /// Where a point that is given round the shape's origin ends up.
    #[inline]
    pub fn place(self, point: Vec2) -> Vec2 {
        self.at + self.rotation.rotate(point)
    }
}

impl From<Vec2> for Pose {
    /// At this place, and not turned.
    fn from(at: Vec2) -> Self {
        Self { at, rotation: Vec2::X }
    }
}

/// How two shapes overlap. Moving the second by `direction * depth` parts them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// A unit vector from the first shape to the second.
    pub direction: Vec2,
    /// More than [`EPSILON`]. For convex shapes, no shorter move parts them.
    pub depth: f32,
}

impl Contact {
    #[inline]
    fn reversed(self) -> Self {
        Self { direction: -self.direction, ..self }
    }

    /// The move that ends this overlap without undoing an `earlier` push: out of a wedge, and not to and fro in it.
    fn push_after(self, earlier: Vec2) -> Vec2 {
        let aside = earlier.normalize_or_zero().perp();
        let gain = aside.dot(self.direction);
        let is_wedge = earlier.dot(self.direction) < 0.0 && gain.abs() > 0.1;
        if is_wedge { aside * (self.depth / gain) } else { self.direction * self.depth }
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
    let offset = b_pose.at - a_pose.at;
    match (&a.form, &b.form) {
        (Form::Circle, Form::Circle) => point_to_circle(offset, a.radius + b.radius),
        (Form::Convex(polygon), Form::Circle) => {
            a.placed(a_pose.moved_to(Vec2::ZERO)).with(polygon).meet_circle(offset, b.radius)
        }
        _ => {
            let [a, b] = relative(a, a_pose, b, b_pose);
            contact(a, b)
        }
    }
}

/// Two shapes as seen from the first's place, so that answers far from the origin are as accurate as near it.
#[inline(always)]
fn relative<'a>(a: &'a Shape, a_pose: Pose, b: &'a Shape, b_pose: Pose) -> [Placed<'a>; 2] {
    [a.placed(a_pose.moved_to(Vec2::ZERO)), b.placed(b_pose.moved_to(b_pose.at - a_pose.at))]
}

/// How far rounding may have moved something that is `size` across, or that far from the origin.
#[inline]
fn rounding(size: f32) -> f32 {
    4.0 * f32::EPSILON * size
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

    #[inline]
    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self }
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

impl<'a> Placed<'a> {
    #[inline]
    pub(crate) fn circle(at: Vec2, radius: f32) -> Self {
        Placed { form: &Form::Circle, at, rotation: Vec2::X, radius }
    }

    /// The polygon that a convex shape is rounded from, or `None` for a point, and the radius of the rounding.
    #[inline(always)]
    fn core(self) -> (Option<Placed<'a, Convex>>, f32) {
        let (polygon, round) = self.form.rounded_hull();
        (polygon.map(|polygon| self.with(polygon)), round * self.radius)
    }

    /// How far the shape extends from its centre along a unit vector.
    pub(crate) fn extent(self, direction: Vec2) -> f32 {
        let local = inverse(self.rotation).rotate(direction);
        let (polygon, round) = self.form.rounded_hull();
        self.radius * (polygon.map_or(0.0, |polygon| polygon.extent(local)) + round)
    }

    #[inline]
    pub(crate) fn bounds(self) -> Rect {
        let (polygon, round) = self.core();
        polygon.map_or(Rect::spanning(self.at, self.at), Placed::corner_bounds).grown(round)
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
        (Form::Compound(_), _) | (_, Form::Compound(_)) => compound::contact(a, b),
        _ => rounded_contact(a, b),
    }
}

#[inline(never)]
fn rounded_contact(a: Placed, b: Placed) -> Option<Contact> {
    let (distance, direction) = distance::separation(a, b, -EPSILON);
    (-distance > EPSILON).then_some(Contact { direction, depth: -distance })
}

/// The contact of a point with a circle whose centre is `offset` from it.
#[inline]
fn point_to_circle(offset: Vec2, radius: f32) -> Option<Contact> {
    let distance = offset.length();
    let direction = if distance > 1e-12 { offset / distance } else { Vec2::X };
    (radius - distance > EPSILON).then_some(Contact { direction, depth: radius - distance })
}
