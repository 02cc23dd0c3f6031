//! Spacing things evenly along a wall.

use arrayvec::ArrayVec;
use glam::Vec2;
use sim_core::WallPart;
use sim_core::limits::MAX_VERTICES;

use crate::play::sides;

/// A part measured along its longest side.
pub(super) struct Slab {
    at: Vec2,
    /// The unit vector of that side.
    pub(super) along: Vec2,
    /// The corners from the centroid, with x along that side.
    corners: ArrayVec<Vec2, MAX_VERTICES>,
    start: f32,
    length: f32,
}

impl Slab {
    pub(super) fn new(part: &WallPart, lag: f32) -> Self {
        let edges = sides(part.corners()).map(|(from, to)| to - from);
        let longest = edges.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let axis = longest.unwrap_or(Vec2::X).normalize_or(Vec2::X);
        let turned = |corner: &Vec2| Vec2::new(axis.dot(*corner), axis.perp_dot(*corner)) * part.radius();
        let corners: ArrayVec<_, MAX_VERTICES> = part.corners().iter().map(turned).collect();
        let (start, end) = corners.iter().fold((0.0, 0.0), |(low, high), at| (at.x.min(low), at.x.max(high)));
        Self { at: part.at(lag), along: part.rotation(lag).rotate(axis), corners, start, length: end - start }
    }

    /// The two ends of each of the evenly spaced cuts across it, about `pitch` apart.
    pub(super) fn cuts(&self, pitch: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let count = (self.length / pitch).round().max(1.0);
        (0..count as i32).map(move |index| {
            let x = self.start + self.length * (index as f32 + 0.5) / count;
            let crossed = sides(&self.corners).filter(|(from, to)| (from.x < x) != (to.x < x));
            let heights = crossed.map(|(from, to)| from.lerp(to, (x - from.x) / (to.x - from.x)).y);
            let (low, high) = heights.fold((f32::MAX, f32::MIN), |(low, high), y| (y.min(low), y.max(high)));
            [low, high].map(|y| self.at + self.along.rotate(Vec2::new(x, y)))
        })
    }
}
