//! Turns a list of points into an outline or a convex polygon, or says why it is none.

use glam::{DVec2, Vec2};

use super::convex::Convex;
use super::shape::ShapeError;
use crate::limits::{EPSILON, MAX_VERTICES};

const TOLERANCE: f64 = EPSILON as f64;

/// The corners of an outline that has an area and does not cross itself, and no more than `most` of them.
pub(super) fn outline(
    points: &[Vec2],
    most: usize,
    too_many: fn(usize) -> ShapeError,
) -> Result<Vec<DVec2>, ShapeError> {
    check_finite(points)?;
    let corners = corners(points);
    if corners.len() < 3 || is_flat(&corners) {
        return Err(ShapeError::NoArea);
    }
    if corners.len() > most {
        return Err(too_many(corners.len()));
    }
    if crosses_itself(&corners) {
        return Err(ShapeError::SelfCrossing);
    }
    Ok(corners)
}

pub(super) fn check_finite(points: &[Vec2]) -> Result<(), ShapeError> {
    // Beyond this, squared lengths overflow.
    let is_finite = points.iter().all(|point| point.abs().cmplt(Vec2::splat(1e18)).all());
    if is_finite { Ok(()) } else { Err(ShapeError::NotFinite) }
}

/// The polygon at unit size, with the centroid and radius that put it back.
pub(super) fn polygon(points: &[Vec2]) -> Result<(Convex, Vec2, f32), ShapeError> {
    let mut corners = outline(points, MAX_VERTICES, ShapeError::TooManyVertices)?;
    let first = corners[0];
    let triangles = || sides(&corners).map(|[a, b]| ((a - first).perp_dot(b - first), a + b + first));
    let area: f64 = triangles().map(|(area, _)| area).sum();
    let centre = (triangles().map(|(area, sum)| sum * area).sum::<DVec2>() / (3.0 * area)).as_vec2();
    if area < 0.0 {
        corners.reverse();
    }
    if let Some(dent) = dent(&corners) {
        return Err(ShapeError::Concave(dent.as_vec2()));
    }
    let radius = reach(&corners, centre);
    Ok((Convex::scaled(&corners, centre, radius), centre, radius))
}

/// The distance to the furthest corner.
pub(super) fn reach(corners: &[DVec2], centre: Vec2) -> f32 {
    corners.iter().map(|corner| corner.distance(centre.as_dvec2())).fold(0.0, f64::max) as f32
}

pub(super) fn sides(corners: &[DVec2]) -> impl Iterator<Item = [DVec2; 2]> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

fn is_between(before: DVec2, point: DVec2, after: DVec2) -> bool {
    let side = after - before;
    let along = (side.dot(point - before) / side.length_squared().max(1e-30)).clamp(0.0, 1.0);
    point.distance(before + side * along) <= TOLERANCE
}

/// Whether a corner lies on a side that is not its own. An outline may cross itself there unseen.
pub(super) fn touches_itself(corners: &[DVec2]) -> bool {
    let lies_on = |corner: DVec2, [a, b]: [DVec2; 2]| corner != a && corner != b && is_between(a, corner, b);
    corners.iter().any(|&corner| sides(corners).any(|side| lies_on(corner, side)))
}

/// The points without those that repeat a neighbour or lie on the way between their neighbours.
fn corners(points: &[Vec2]) -> Vec<DVec2> {
    let mut kept: Vec<DVec2> = Vec::new();
    for point in points.iter().copied().map(Vec2::as_dvec2) {
        while let [.., before, last] = kept[..]
            && is_between(before, last, point)
        {
            kept.pop();
        }
        kept.push(point);
    }
    let mut ring = &kept[..];
    while ring.len() > 2 {
        let last = ring.len() - 1;
        if is_between(ring[last - 1], ring[last], ring[0]) {
            ring = &ring[..last];
        } else if is_between(ring[last], ring[0], ring[1]) {
            ring = &ring[1..];
        } else {
            break;
        }
    }
    ring.to_vec()
}

fn is_flat(corners: &[DVec2]) -> bool {
    let offsets = || corners.iter().map(|corner| corner - corners[0]);
    let longest = offsets().max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    let axis = longest.unwrap_or_default().normalize_or_zero();
    offsets().all(|offset| axis.perp_dot(offset).abs() <= TOLERANCE)
}

fn crosses_itself(corners: &[DVec2]) -> bool {
    let splits =
        |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    let revisits = (1..corners.len()).any(|index| corners[..index].contains(&corners[index]));
    revisits || sides(corners).any(|one| sides(corners).any(|other| splits(one, other) && splits(other, one)))
}

/// A corner of a clockwise outline that does not turn clockwise.
fn dent(corners: &[DVec2]) -> Option<DVec2> {
    let after = corners.iter().cycle().skip(2);
    sides(corners).zip(after).find(|&([a, b], &c)| (b - a).perp_dot(c - b) <= 0.0).map(|([_, b], _)| b)
}
