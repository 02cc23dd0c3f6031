//! How far apart two shapes are, and whether a point is in one.

use std::hint::select_unpredictable;

use glam::Vec2;
use wide::f32x4;

use super::convex::Convex;
use super::form::Form;
use super::shape::Shape;
use super::{Placed, Pose, points, relative, rounding};

/// The shortest way from one shape to another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gap {
    /// Its length. If they overlap it is negative: the depth of their deepest pair of convex pieces.
    pub distance: f32,
    /// A unit vector from the first shape to the second.
    pub direction: Vec2,
    /// Where it starts on the first, and where it ends on the second.
    pub points: [Vec2; 2],
}

impl Gap {
    #[inline]
    pub(super) fn moved(self, by: Vec2) -> Self {
        Self { points: self.points.map(|point| point + by), ..self }
    }
}

/// How far apart two shapes are, and where they are nearest.
///
/// ```
/// use sim_core::{Pose, Shape, Vec2, distance};
///
/// let ball = Shape::circle(1.0)?;
/// let gap = distance(&ball, Pose::from(Vec2::ZERO), &ball, Pose::from(Vec2::new(5.0, 0.0)));
/// assert_eq!((gap.distance, gap.points), (3.0, [Vec2::new(1.0, 0.0), Vec2::new(4.0, 0.0)]));
/// # Ok::<(), sim_core::ShapeError>(())
/// ```
#[inline(always)]
pub fn distance(a: &Shape, a_pose: Pose, b: &Shape, b_pose: Pose) -> Gap {
    if let (Form::Circle, Form::Circle) = (&a.form, &b.form) {
        return convex_gap(Placed::circle(a_pose.at, a.radius), Placed::circle(b_pose.at, b.radius));
    }
    let [a, b] = relative(a, a_pose, b, b_pose);
    gap(a, b).moved(a_pose.at)
}

/// How far a point is from a shape. The second of the gap's `points` is the nearest on the shape.
#[inline]
pub fn point_distance(point: Vec2, shape: &Shape, pose: Pose) -> Gap {
    gap(Placed::circle(Vec2::ZERO, 0.0), shape.placed(pose.moved_to(pose.at - point))).moved(point)
}

/// Whether a point is inside a shape or on its outline.
#[inline(always)]
pub fn contains_point(shape: &Shape, pose: Pose, point: Vec2) -> bool {
    match shape.form {
        Form::Circle => point.distance_squared(pose.at) <= shape.radius * shape.radius,
        _ => shape.placed(pose.moved_to(pose.at - point)).contains(Vec2::ZERO),
    }
}

impl Placed<'_> {
    #[inline(always)]
    pub(super) fn contains(self, point: Vec2) -> bool {
        if self.is_compound() { self.part_contains(point) } else { self.convex_contains(point) }
    }

    #[inline(never)]
    fn part_contains(self, point: Vec2) -> bool {
        let is_near = |shape: &Placed| shape.is_near(Placed::circle(point, rounding(shape.radius)));
        is_near(&self) && self.parts().filter(is_near).any(|part| part.convex_contains(point))
    }

    #[inline(always)]
    fn convex_contains(self, point: Vec2) -> bool {
        // The margin closes the cracks that rounding leaves between parts.
        let margin = rounding(self.radius);
        let is_within =
            |offset: Vec2, round: f32| offset.length_squared() <= (round + margin) * (round + margin);
        match self.core() {
            (None, round) => is_within(point - self.at, round),
            (Some(polygon), 0.0) => polygon.holds(point, margin),
            (Some(spine), round) => is_within(spine.offset_from_line(point), round),
        }
    }
}

#[inline(always)]
pub(super) fn gap(a: Placed, b: Placed) -> Gap {
    if a.is_compound() || b.is_compound() { gap_of_nearest_parts(a, b) } else { convex_gap(a, b) }
}

#[inline(never)]
fn gap_of_nearest_parts(a: Placed, b: Placed) -> Gap {
    let pairs = || a.parts().flat_map(|first| b.parts().map(move |second| [first, second]));
    let at_least =
        |[first, second]: &[Placed; 2]| first.at.distance(second.at) - first.radius - second.radius;
    // Starting with the likeliest pair lets its gap rule out most of the others.
    let likeliest =
        pairs().map(|pair| (at_least(&pair), pair)).min_by(|one, other| one.0.total_cmp(&other.0));
    let [first, second] = likeliest.map_or([a, b], |(_, pair)| pair);
    let rivals = |best: Gap, pair @ [first, second]: [Placed; 2]| {
        let gap = (at_least(&pair) < best.distance).then(|| convex_gap(first, second));
        gap.filter(|gap| gap.distance < best.distance).unwrap_or(best)
    };
    pairs().fold(convex_gap(first, second), rivals)
}

#[inline(always)]
fn convex_gap(a: Placed, b: Placed) -> Gap {
    let (distance, direction, nearest) = measure(a, b, f32::INFINITY);
    let start = nearest.unwrap_or_else(|| points::deepest(a, b, direction).at - direction * (distance / 2.0));
    Gap { distance, direction, points: [start, start + direction * distance] }
}

/// The distance between two convex shapes, which is negative if they overlap, and the way from the first.
/// Beyond `enough` it is only known to be beyond that.
#[inline(always)]
pub(super) fn separation(a: Placed, b: Placed, enough: f32) -> (f32, Vec2) {
    let (distance, direction, _) = measure(a, b, enough);
    (distance, direction)
}

/// The distance, the way from the first and, if it came up, the first's nearest point.
#[inline(always)]
fn measure(a: Placed, b: Placed, enough: f32) -> (f32, Vec2, Option<Vec2>) {
    let (first, first_round) = a.core();
    let (second, second_round) = b.core();
    let round = first_round + second_round;
    let (distance, direction, nearest) = match (first, second) {
        (None, None) => {
            let (direction, distance) = (b.at - a.at).normalize_and_length();
            (distance, direction, Some(a.at))
        }
        (None, Some(polygon)) => {
            let (distance, away) = polygon.separation_from(a.at);
            (distance, -away, Some(a.at))
        }
        (Some(polygon), None) => {
            let (distance, away) = polygon.separation_from(b.at);
            (distance, away, Some(b.at - away * distance))
        }
        (Some(first), Some(second)) => measure_polygons(first, second, enough + round),
    };
    (distance - round, direction, nearest.map(|point| point + direction * first_round))
}

/// Polygons that are apart are nearest between the two faces that look along their widest gap.
#[inline(always)]
fn measure_polygons(a: Placed<Convex>, b: Placed<Convex>, enough: f32) -> (f32, Vec2, Option<Vec2>) {
    let (gap, normal) = a.widest_gap(b);
    if gap <= 0.0 || gap > enough {
        return (gap, normal, None);
    }
    let (start, way) = shortest_way(a.side_facing(normal), b.side_facing(-normal));
    let distance = way.length();
    // Square on to a face, its normal is more accurate than the difference of two near points.
    let is_square = normal.perp_dot(way).abs() <= rounding(a.radius + b.radius);
    (distance, select_unpredictable(is_square, normal, way / distance), Some(start))
}

/// Where the shortest way between two lines that do not cross starts, and the way. One of its ends is an end of
/// a line, so each of those takes a lane.
#[inline(always)]
fn shortest_way([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> (Vec2, Vec2) {
    let lanes =
        |[a, b, c, d]: [Vec2; 4]| [f32x4::from([a.x, b.x, c.x, d.x]), f32x4::from([a.y, b.y, c.y, d.y])];
    let [end_x, end_y] = lanes([a, b, c, d]);
    let [base_x, base_y] = lanes([c, c, a, a]);
    let [side_x, side_y] = lanes([d - c, d - c, b - a, b - a]);
    let [x, y] = [end_x - base_x, end_y - base_y];
    let length = (side_x * side_x + side_y * side_y).fast_max(f32x4::splat(f32::MIN_POSITIVE));
    let share = ((x * side_x + y * side_y) / length).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
    let [x, y] = [side_x * share - x, side_y * share - y];
    let squares = x * x + y * y;
    let lane =
        squares.simd_eq(f32x4::splat(squares.fast_reduce_min())).to_bitmask().trailing_zeros() as usize & 3;
    let pick = |x: f32x4, y: f32x4| Vec2::new(x.to_array()[lane], y.to_array()[lane]);
    // From an end of the second line, the way found is the way back.
    let is_back = f32x4::from([0.0, 0.0, 1.0, 1.0]);
    let sign = f32x4::from([1.0, 1.0, -1.0, -1.0]);
    (pick(end_x + x * is_back, end_y + y * is_back), pick(x * sign, y * sign))
}
