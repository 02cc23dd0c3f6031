//! Where a moving point or circle first touches a convex polygon.

use glam::Vec2;

use super::Placed;
use super::convex::Convex;

/// The gap that a stopped point keeps: ten times the rounding error at the far side of the largest arena.
const SKIN: f32 = 0.02;

/// Where a moving point enters a polygon.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// How much of the move leaves it just outside.
    pub(crate) share: f32,
    /// How much of the move takes it onto the face.
    pub(crate) exact_share: f32,
    /// The outward normal of that face, in the world.
    pub(crate) normal: Vec2,
}

impl Placed<'_, Convex> {
    /// Where a move between two local points enters. A point that starts well inside is free to leave.
    pub(crate) fn entry(self, from: Vec2, to: Vec2) -> Option<Entry> {
        let faces = || self.form.faces.iter().map(|face| (face.normal, face.reach * self.radius));
        let outside = faces().map(|(normal, reach)| normal.dot(from) - reach).fold(f32::MIN, f32::max);
        if outside < -SKIN {
            return None;
        }
        // A point that only rounding has put inside still counts as outside.
        let shrink = (SKIN / 4.0 - outside).max(0.0);
        let mut enter = -1.0;
        let mut leave = 1.0f32;
        let mut hit = None;
        for (normal, reach) in faces() {
            let [start, end] = [from, to].map(|point| normal.dot(point) - reach + shrink);
            if start > 0.0 && end > 0.0 {
                return None;
            } else if start > 0.0 && start / (start - end) > enter {
                enter = start / (start - end);
                hit = Some((((start - shrink - SKIN) / (start - end)).max(0.0), normal));
            } else if end > 0.0 {
                leave = leave.min(start / (start - end));
            }
        }
        let (share, normal) = hit.filter(|_| enter <= leave)?;
        Some(Entry { share, exact_share: enter, normal: self.rotation.rotate(normal) })
    }

    /// How far a circle can go along a unit vector before it touches, and the normal there. It may cut a
    /// corner by `slack`.
    pub(crate) fn sweep(self, from: Vec2, direction: Vec2, radius: f32, slack: f32) -> Option<(f32, Vec2)> {
        let from = self.local(from);
        let direction = crate::math::inverse(self.rotation).rotate(direction);
        let touches = self.form.faces.iter().flat_map(|face| {
            let [start, end] = face.ends.map(|end| end * self.radius - from);
            let gap = -face.normal.dot(start);
            let closing = -face.normal.dot(direction);
            let distance = (gap - radius).max(0.0) / closing;
            let past = |end: Vec2| face.normal.perp().dot(direction * distance - end);
            let on_face = gap >= 0.0 && closing > 1e-6 && past(start) >= 0.0 && past(end) <= 0.0;
            let on_corner = ray_to_circle(direction, start, radius - slack)
                .map(|distance| (distance, (direction * distance - start).normalize_or(face.normal)));
            [on_face.then_some((distance, face.normal)), on_corner]
        });
        let (distance, normal) = touches.flatten().min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((distance, self.rotation.rotate(normal)))
    }
}

/// How far a ray from the origin goes along a unit vector before it is within `radius` of `centre`.
pub(crate) fn ray_to_circle(direction: Vec2, centre: Vec2, radius: f32) -> Option<f32> {
    let ahead = direction.dot(centre);
    let aside = direction.perp_dot(centre);
    (ahead > 0.0 && aside.abs() < radius).then(|| (ahead - (radius * radius - aside * aside).sqrt()).max(0.0))
}
