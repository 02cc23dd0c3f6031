//! Where a ray, or a shape that moves in a straight line, first meets another shape.

use glam::Vec2;

use super::compound::compass;
use super::convex::Convex;
use super::convex::clip::Clip;
pub(crate) use super::convex::clip::Path;
use super::distance::{gap, separation};
use super::form::Form;
use super::index::Index;
use super::shape::Shape;
use super::{Placed, Pose, points, relative, rounding};
use crate::Rect;
use crate::limits::EPSILON;

/// A move at less than this sine of an angle to a surface runs along it.
const ALONG: f32 = 1e-5;

/// Where a ray or a moving shape first meets something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How far it gets.
    pub distance: f32,
    /// Where the two touch.
    pub point: Vec2,
    /// The unit vector out of what it meets.
    pub normal: Vec2,
}

impl Hit {
    /// A hit that was found relative to `origin`. Within the crate a distance is negative for an overlap at the
    /// start, so that of several the deepest comes first.
    #[inline]
    pub(super) fn finished(self, origin: Vec2) -> Self {
        Self { distance: self.distance.max(0.0), point: self.point + origin, ..self }
    }

    /// A ray's hit with the distance to its very point.
    #[inline]
    pub(super) fn of_ray(self, path: Path) -> Self {
        Self { distance: self.point.dot(path.direction).min(path.range), ..self }
    }
}

impl Path {
    /// The path of a ray, which no crack between two flush shapes lets through. `None` if it goes nowhere.
    #[inline]
    pub(super) fn of_ray(from: Vec2, travel: Vec2) -> Option<Self> {
        let path = Self::of_shape(from, travel)?;
        Some(Self { slack: -rounding(from.abs().max_element()), ..path })
    }

    /// More than [`collide`](crate::collide) lets two shapes overlap by, at a place.
    #[inline]
    pub(super) fn slack_at(at: Vec2) -> f32 {
        2.0 * EPSILON + rounding(at.abs().max_element())
    }

    /// The path of a shape, which slides over the seam between two flush shapes.
    #[inline]
    pub(super) fn of_shape(from: Vec2, travel: Vec2) -> Option<Self> {
        let range = travel.length();
        let slack = Self::slack_at(from);
        if (1e-15..1e15).contains(&range) {
            return Some(Self { direction: travel / range, range, slack });
        }
        // In `f64`, where no square overflows or vanishes.
        let (direction, range) = travel.as_dvec2().map(|far| far.clamp(-1e30, 1e30)).normalize_and_length();
        (range > 0.0).then(|| Self { direction: direction.as_vec2(), range: range as f32, slack })
    }
}

/// Where the line from `from` to `from + travel` first enters a shape. It passes out of one that it starts in,
/// and a ray that is reflected from the hit's point does not meet the same face again.
///
/// ```
/// use sim_core::{Pose, Shape, Vec2, cast_ray};
///
/// let ball = Shape::circle(2.0)?;
/// let hit = cast_ray(Vec2::ZERO, Vec2::X * 100.0, &ball, Pose::from(Vec2::new(10.0, 0.0))).unwrap();
/// assert_eq!((hit.distance, hit.point, hit.normal), (8.0, Vec2::new(8.0, 0.0), Vec2::NEG_X));
/// # Ok::<(), sim_core::ShapeError>(())
/// ```
#[inline(always)]
pub fn cast_ray(from: Vec2, travel: Vec2, target: &Shape, pose: Pose) -> Option<Hit> {
    let path = Path::of_ray(from, travel)?;
    Some(ray(path, target.placed(pose.moved_to(pose.at - from)))?.of_ray(path).finished(from))
}

/// Where a shape that moves by `travel`, without turning, first meets `target`.
///
/// A graze that is only about [`EPSILON`] deep is no hit, so a shape that rests on a floor can move along it.
/// One that overlaps at the start is stopped at once if it moves further in, and is free to move out.
#[inline]
pub fn cast_shape(shape: &Shape, pose: Pose, travel: Vec2, target: &Shape, target_pose: Pose) -> Option<Hit> {
    let path = Path::of_shape(pose.at, travel)?;
    let [mover, target] = relative(shape, pose, target, target_pose);
    Some(sweep(mover, path, target)?.finished(pose.at))
}

/// The first hit of something that starts within `bounds`, among the items of an index. `test` gives an item's
/// id and hit, and ties go to the lesser id.
#[inline(always)]
pub(crate) fn first<Id: Copy + PartialOrd>(
    index: &Index,
    bounds: Rect,
    mut path: Path,
    test: impl Fn(Path, u32) -> Option<(Id, Hit)>,
) -> Option<(Id, Hit)> {
    let mut best: Option<(Id, Hit)> = None;
    index.along(bounds, path.direction, path.range, |item| {
        if let Some((id, hit)) = test(path, item)
            && best.is_none_or(|(rival, first)| (hit.distance, id) < (first.distance, rival))
        {
            path.range = hit.distance.max(0.0);
            best = Some((id, hit));
        }
        path.range
    });
    best
}

/// Whether a bounding circle of `radius` that is `offset` ahead of a path's start comes within reach of it.
#[inline(always)]
fn is_in_line(path: Path, offset: Vec2, radius: f32) -> bool {
    let radius = radius + path.slack.abs();
    let ahead = path.direction.dot(offset);
    (path.direction.perp_dot(offset).abs() <= radius) & (ahead >= -radius) & (ahead <= path.range + radius)
}

/// Where a ray from the origin enters a shape. The distance is to a shape that is grown by a hair, so that at a
/// seam the open face comes before the buried one. The point is exact.
#[inline(always)]
pub(super) fn ray(path: Path, target: Placed) -> Option<Hit> {
    let tolerance = rounding(target.radius + target.at.abs().max_element()) - path.slack;
    let path = Path { slack: -tolerance, ..path };
    if !is_in_line(path, target.at, target.radius) {
        return None;
    }
    let exactly = |(distance, normal): (f32, Vec2)| (distance, distance, normal);
    let (distance, touch, normal) = match target.core() {
        _ if target.is_compound() => return ray_to_parts(path, target),
        (None, radius) => {
            let distance = signed_ray_to_circle(path.direction, target.at, radius)?;
            exactly((distance, (path.direction * distance - target.at) / radius))
        }
        (Some(polygon), 0.0) => {
            let Clip { touch, enter, normal, .. } = polygon.clip_point(Vec2::ZERO, 0.0, path)?;
            // Stopping short of a segment tells a ray that goes on from there which side it is on.
            let is_thin = polygon.form.inner_radius * polygon.radius < tolerance;
            (enter, if is_thin { (touch - 4.0 * (touch - enter)).max(touch.min(0.0)) } else { touch }, normal)
        }
        (Some(spine), radius) => exactly(ray_to_capsule(path.direction, spine, radius)?),
    };
    let starts_outside = touch * -normal.dot(path.direction) >= -tolerance;
    (starts_outside && distance <= path.range).then(|| Hit {
        distance,
        point: path.direction * touch.max(0.0),
        normal,
    })
}

/// A ray enters a capsule by its nearer side, or by the end that it passes that side beyond.
#[inline(always)]
fn ray_to_capsule(direction: Vec2, spine: Placed<Convex>, radius: f32) -> Option<(f32, Vec2)> {
    let side = &spine.form.faces[0];
    let across = spine.rotation.rotate(side.normal);
    let height = -across.dot(spine.at);
    let normal = across * height.signum();
    let to_side = (height.abs() - radius).max(0.0) / (-normal.dot(direction)).max(1e-20);
    let along = across.perp().dot(direction * to_side - spine.at);
    let half = spine.radius - radius;
    if along.abs() <= half {
        // From inside, the distance is negative.
        return Some(((height.abs() - radius) / (-normal.dot(direction)).max(1e-20), normal))
            .filter(|_| normal.dot(direction) < 0.0);
    }
    let end = spine.at + across.perp() * half.copysign(along);
    let distance = signed_ray_to_circle(direction, end, radius)?;
    Some((distance, (direction * distance - end) / radius))
}

#[inline(never)]
fn ray_to_parts(path: Path, target: Placed) -> Option<Hit> {
    // From inside, it would hit the cuts between the parts.
    let step = EPSILON - 4.0 * path.slack;
    let is_cut = |hit: &Hit| {
        target.contains(Vec2::ZERO) && compass(32).all(|way| target.contains(hit.point + way * step))
    };
    let hits = target.parts().filter_map(|part| ray(path, part));
    hits.fold(None, |first: Option<Hit>, hit| {
        if first.is_none_or(|first| hit.distance < first.distance) && !is_cut(&hit) {
            Some(hit)
        } else {
            first
        }
    })
}

/// Where one shape first meets another on its path.
#[inline(always)]
pub(crate) fn sweep(mover: Placed, path: Path, target: Placed) -> Option<Hit> {
    if !is_in_line(path, target.at - mover.at, mover.radius + target.radius) {
        return None;
    }
    match (mover.form, target.form) {
        (Form::Circle, Form::Circle) => sweep_circles(mover, path, target),
        (Form::Compound(_), _) | (_, Form::Compound(_)) => sweep_parts(mover, path, target),
        _ => {
            let (distance, normal) = convex_sweep(mover, path, target)?;
            let stopped = mover.moved(path.direction * distance.max(0.0));
            let point = match (mover.form, target.form) {
                (Form::Circle, _) => stopped.at - normal * mover.radius,
                (_, Form::Circle) => target.at + normal * target.radius,
                _ => {
                    let facing = points::deepest(target, stopped, normal);
                    // Next to a corner, the face that gives the normal may not be the one that touches.
                    if facing.depth.abs() < EPSILON / 4.0 {
                        facing.at
                    } else {
                        point_of_touch(target, stopped)
                    }
                }
            };
            Some(Hit { distance, point, normal })
        }
    }
}

#[cold]
fn point_of_touch(target: Placed, mover: Placed) -> Vec2 {
    gap(target, mover).points[0]
}

#[inline(always)]
fn sweep_circles(mover: Placed, path: Path, target: Placed) -> Option<Hit> {
    let offset = target.at - mover.at;
    let reach = mover.radius + target.radius;
    let is_graze = path.direction.perp_dot(offset).abs() >= reach - path.slack.min(mover.radius / 2.0);
    let distance = signed_ray_to_circle(path.direction, offset, reach)
        .filter(|&distance| !is_graze & (distance <= path.range))?;
    let normal = if distance < 0.0 {
        -offset.normalize_or(path.direction)
    } else {
        (path.direction * distance - offset) / reach
    };
    Some(Hit { distance, point: target.at + normal * target.radius, normal })
}

#[inline(never)]
fn sweep_parts(mover: Placed, mut path: Path, target: Placed) -> Option<Hit> {
    let mut first: Option<Hit> = None;
    for fixed in target.parts() {
        if is_in_line(path, fixed.at - mover.at, mover.radius + fixed.radius) {
            for moving in mover.parts() {
                if let Some(hit) = sweep(moving, path, fixed)
                    && first.is_none_or(|first| hit.distance < first.distance)
                {
                    path.range = hit.distance.max(0.0);
                    first = Some(hit);
                }
            }
        }
    }
    first
}

/// How far a convex shape gets, and the normal of what it meets. They are not both circles.
fn convex_sweep(mover: Placed, path: Path, target: Placed) -> Option<(f32, Vec2)> {
    let size = mover.radius + target.radius;
    let tolerance = rounding(size + (target.at - mover.at).abs().max_element());
    // What is thinner than the slack would slip into a seam, so it goes as a ray does.
    let thickness = mover.form.inner_radius() * mover.radius;
    let path = Path {
        slack: (path.slack + tolerance.copysign(path.slack)).min(thickness / 2.0 - tolerance),
        ..path
    };

    let (moving, moving_round) = mover.core();
    let (fixed, fixed_round) = target.core();
    let round = moving_round + fixed_round;
    let clip = match (moving, fixed) {
        (None, fixed) => fixed?.clip_point(mover.at, round, path)?,
        (Some(moving), None) => {
            moving.clip_point(target.at, round, Path { direction: -path.direction, ..path })?.reversed()
        }
        (Some(moving), Some(fixed)) => fixed.clip_polygon(moving, round, path)?,
    };
    let closing = |normal: Vec2| -normal.dot(path.direction);
    let only_touches =
        closing(clip.normal) > ALONG && clip.touch * closing(clip.normal) > -EPSILON - tolerance;
    if round == 0.0 && (clip.enter >= 0.0 || only_touches) {
        return Some((clip.touch.min(path.range), clip.normal));
    }

    // The faces meet, but the shapes may have started deep in each other, or be about to meet at a rounded corner.
    let so_far = clip.touch.max(0.0);
    let (gap, away) = separation(target, mover.moved(path.direction * so_far), f32::INFINITY);
    let (distance, normal) = if gap <= tolerance {
        (if so_far > 0.0 { so_far } else { gap.min(0.0) }, away)
    } else {
        let corner = -away * (gap + round);
        let further = ray_to_circle(path.direction, corner, round)?;
        (so_far + further, (path.direction * further - corner).normalize_or(away))
    };
    if distance > path.range {
        return None;
    }
    // So near the top of a corner, its tilt is only rounding, which would set a resting ball rolling.
    let is_level = so_far < round && round * normal.distance_squared(clip.normal) < 4.0 * tolerance;
    let normal = if is_level { clip.normal } else { normal };
    let across = path.direction.perp_dot(normal);
    if round * (1.0 - across.abs()) > 2.0 * path.slack && closing(normal) > ALONG {
        return Some((distance, normal));
    }

    // It only brushes a corner, as at a seam. That counts if it goes on into a face or into the shape.
    if clip.enter >= 0.0 && closing(clip.normal) <= closing(normal) + ALONG {
        return Some((distance, clip.normal));
    }
    let side = path.direction.perp() * across.signum();
    let overlap = target.extent(side) + mover.extent(-side) - side.dot(mover.at - target.at);
    (closing(normal) > ALONG && overlap > 2.0 * path.slack).then_some((distance, normal))
}

/// How far a ray from the origin goes along a unit vector before it is within `radius` of `centre`.
#[inline]
pub(crate) fn ray_to_circle(direction: Vec2, centre: Vec2, radius: f32) -> Option<f32> {
    signed_ray_to_circle(direction, centre, radius).map(|distance| distance.max(0.0))
}

#[inline]
fn signed_ray_to_circle(direction: Vec2, centre: Vec2, radius: f32) -> Option<f32> {
    let ahead = direction.dot(centre);
    let aside = direction.perp_dot(centre);
    (ahead > 0.0 && aside.abs() < radius).then(|| ahead - (radius * radius - aside * aside).sqrt())
}
