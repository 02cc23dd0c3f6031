//! Where two shapes touch. Bouncing needs only a direction, so this is worked out on request.

use std::hint::select_unpredictable;

use glam::Vec2;
use wide::f32x4;

use super::form::Form;
use super::shape::Shape;
use super::{Contact, Placed, Pose, collide, compound, relative};
use crate::limits::EPSILON;

/// A place where two shapes overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ContactPoint {
    /// Half way between their two outlines.
    pub at: Vec2,
    /// How deep they overlap there.
    pub depth: f32,
}

/// How and where two shapes overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Manifold {
    /// What [`collide`](crate::collide) gives.
    pub contact: Contact,
    ends: Ends,
}

impl Manifold {
    /// One point, or the two ends of where the shapes lie along each other. The deepest is first.
    pub fn points(&self) -> &[ContactPoint] {
        self.ends.points()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Ends {
    points: [ContactPoint; 2],
    has_two: bool,
}

impl Ends {
    #[inline(always)]
    fn new(one: ContactPoint, other: ContactPoint) -> Self {
        let points = select_unpredictable(one.depth < other.depth, [other, one], [one, other]);
        Self {
            points,
            has_two: (points[1].depth >= 0.0) & (one.at.distance_squared(other.at) > EPSILON * EPSILON),
        }
    }

    /// The one point of a contact that leads from a circle.
    #[inline(always)]
    fn on_circle(centre: Vec2, radius: f32, Contact { direction, depth }: Contact) -> Self {
        Self {
            points: [ContactPoint { at: centre + direction * (radius - depth / 2.0), depth }; 2],
            has_two: false,
        }
    }

    #[inline(always)]
    fn points(&self) -> &[ContactPoint] {
        &self.points[..1 + usize::from(self.has_two)]
    }
}

/// Like [`collide`](crate::collide), with the places where the shapes touch.
///
/// ```
/// use sim_core::{Pose, Shape, Vec2, contact_points};
///
/// let floor = Shape::rectangle(Vec2::new(100.0, 2.0))?;
/// let parcel = Shape::rectangle(Vec2::splat(2.0))?;
/// let sunk = Pose::from(Vec2::new(10.0, -1.5));
/// let manifold = contact_points(&floor, Pose::from(Vec2::ZERO), &parcel, sunk).unwrap();
/// assert_eq!(manifold.points().len(), 2);
/// assert!(manifold.points().iter().all(|point| (point.at.x - 10.0).abs() > 0.99));
/// # Ok::<(), sim_core::ShapeError>(())
/// ```
#[inline(always)]
pub fn contact_points(a: &Shape, a_pose: Pose, b: &Shape, b_pose: Pose) -> Option<Manifold> {
    let contact = collide(a, a_pose, b, b_pose)?;
    let ends = match (&a.form, &b.form) {
        (Form::Circle, Form::Circle | Form::Convex(_) | Form::Capsule(_)) => {
            Ends::on_circle(a_pose.at, a.radius, contact)
        }
        (Form::Convex(_) | Form::Capsule(_), Form::Circle) => {
            Ends::on_circle(b_pose.at, b.radius, contact.reversed())
        }
        _ => {
            let [a, b] = relative(a, a_pose, b, b_pose);
            let is_compound = a.is_compound() || b.is_compound();
            let ends = if is_compound {
                outermost(a, b, contact.direction)?
            } else {
                facing_ends(a, b, contact.direction)
            };
            let moved = |point: ContactPoint| ContactPoint { at: point.at + a_pose.at, ..point };
            Ends { points: [moved(ends.points[0]), moved(ends.points[1])], ..ends }
        }
    };
    Some(Manifold { contact, ends })
}

/// Of the points where any parts touch, the two that lie furthest to either side of `direction`.
#[inline(never)]
fn outermost(a: Placed, b: Placed, direction: Vec2) -> Option<Ends> {
    let aside = |point: &ContactPoint| direction.perp_dot(point.at);
    let mut sides: Option<[ContactPoint; 2]> = None;
    for ([first, second], contact) in compound::overlaps(a, b) {
        for &point in facing_ends(first, second, contact.direction).points() {
            let [left, right] = sides.get_or_insert([point; 2]);
            *left = if aside(&point) < aside(left) { point } else { *left };
            *right = if aside(&point) > aside(right) { point } else { *right };
        }
    }
    sides.map(|[left, right]| Ends::new(left, right))
}

/// Half way between two convex shapes, where they reach furthest toward each other along `direction`.
pub(super) fn deepest(a: Placed, b: Placed, direction: Vec2) -> ContactPoint {
    facing_ends(a, b, direction).points[0]
}

/// The two ends of the stretch over which the faces of two convex shapes lie opposite each other.
#[inline(always)]
fn facing_ends(a: Placed, b: Placed, direction: Vec2) -> Ends {
    let [first_start, first_end] = face_along(a, direction, 1.0);
    let [second_end, second_start] = face_along(b, direction, -1.0);
    // The lanes hold the first face at either end of the stretch, and then the second.
    let lanes = |first: f32, second: f32| f32x4::from([first, first, second, second]);
    let low = first_start.y.max(second_start.y);
    let high = first_end.y.min(second_end.y);
    let length = lanes(first_end.y - first_start.y, second_end.y - second_start.y)
        .fast_max(f32x4::splat(f32::MIN_POSITIVE));
    let share = (f32x4::from([low, high, low, high]) - lanes(first_start.y, second_start.y)) / length;
    let rise = lanes(first_end.x - first_start.x, second_end.x - second_start.x);
    let heights = (lanes(first_start.x, second_start.x)
        + rise * share.fast_max(f32x4::ZERO).fast_min(f32x4::ONE))
    .to_array();
    let point = |first: f32, second: f32, y: f32| ContactPoint {
        at: direction.rotate(Vec2::new((first + second) / 2.0, y)),
        depth: first - second,
    };
    Ends::new(point(heights[0], heights[2], low), point(heights[1], heights[3], high))
}

/// The face that looks along `direction * sign`, in a frame whose x runs along `direction`.
#[inline(always)]
fn face_along(shape: Placed, direction: Vec2, sign: f32) -> [Vec2; 2] {
    let (polygon, round) = shape.core();
    let [start, end] = match polygon {
        Some(polygon) => polygon.side_facing(direction * sign),
        None => [shape.at; 2],
    };
    let turned = |end: Vec2| Vec2::new(direction.dot(end) + round * sign, direction.perp_dot(end));
    [turned(start), turned(end)]
}
