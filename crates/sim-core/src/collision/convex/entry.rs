//! Where a body's centre would enter a wall, which keeps it from passing through.

use glam::Vec2;

use super::Convex;
use crate::collision::Placed;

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
}
