//! Where two shapes touch. Bouncing needs only a direction, so this is worked out on request.

use glam::Vec2;

use super::shape::Shape;
use super::{Contact, Placed, Pose, compound, relative};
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
        let points = if one.depth < other.depth { [other, one] } else { [one, other] };
        Self {
            points,
            has_two: points[1].depth >= 0.0 && one.at.distance_squared(other.at) > EPSILON * EPSILON,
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
#[inline]
pub fn contact_points(a: &Shape, a_pose: Pose, b: &Shape, b_pose: Pose) -> Option<Manifold> {
    let [a, b] = relative(a, a_pose, b, b_pose);
    let contact = super::contact(a, b)?;
    let mut ends = if a.is_compound() || b.is_compound() {
        outermost(a, b, contact.direction)?
    } else {
        convex_ends(a, b, contact)
    };
    ends.points.iter_mut().for_each(|point| point.at += a_pose.at);
    Some(Manifold { contact, ends })
}

/// Of the points where any parts touch, the two that lie furthest to either side of `direction`.
#[inline(never)]
fn outermost(a: Placed, b: Placed, direction: Vec2) -> Option<Ends> {
    let aside = |point: &ContactPoint| direction.perp_dot(point.at);
    let mut sides: Option<[ContactPoint; 2]> = None;
    for ([first, second], contact) in compound::overlaps(a, b) {
        for &point in convex_ends(first, second, contact).points() {
            let [left, right] = sides.get_or_insert([point; 2]);
            *left = if aside(&point) < aside(left) { point } else { *left };
            *right = if aside(&point) > aside(right) { point } else { *right };
        }
    }
    sides.map(|[left, right]| Ends::new(left, right))
}

#[inline(always)]
fn convex_ends(a: Placed, b: Placed, Contact { direction, depth }: Contact) -> Ends {
    let one = |at: Vec2| Ends { points: [ContactPoint { at, depth }; 2], has_two: false };
    match (a.core(), b.core()) {
        ((None, round), _) => one(a.at + direction * (round - depth / 2.0)),
        (_, (None, round)) => one(b.at - direction * (round - depth / 2.0)),
        _ => facing_ends(a, b, direction),
    }
}

/// Half way between two convex shapes, where they reach furthest toward each other along `direction`.
pub(super) fn deepest(a: Placed, b: Placed, direction: Vec2) -> Vec2 {
    facing_ends(a, b, direction).points[0].at
}

/// The two ends of the stretch over which the faces of two convex shapes lie opposite each other.
#[inline]
fn facing_ends(a: Placed, b: Placed, direction: Vec2) -> Ends {
    // In this frame x runs along `direction`, and each face runs from its least y to its greatest.
    let face = |shape: Placed, sign: f32| {
        let (polygon, round) = shape.core();
        let ends = polygon.map_or([shape.at; 2], |polygon| polygon.side_facing(direction * sign));
        ends.map(|end| Vec2::new(direction.dot(end) + round * sign, direction.perp_dot(end)))
    };
    let first = face(a, 1.0);
    let [end, start] = face(b, -1.0);
    let second = [start, end];
    let height = |[start, end]: [Vec2; 2], y: f32| {
        let share = (y - start.y) / (end.y - start.y).max(f32::MIN_POSITIVE);
        start.x + (end.x - start.x) * share.clamp(0.0, 1.0)
    };
    let [low, high] = [first[0].y.max(second[0].y), first[1].y.min(second[1].y)].map(|y| {
        let [of_a, of_b] = [height(first, y), height(second, y)];
        ContactPoint { at: direction.rotate(Vec2::new((of_a + of_b) / 2.0, y)), depth: of_a - of_b }
    });
    Ends::new(low, high)
}
