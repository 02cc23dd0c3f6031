//! The convex inside of a body, which its solid art is cut to.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;
use sim_core::limits::MAX_VERTICES;
use sim_core::{Silhouette, World};

use crate::play::bodies::Figure;
use crate::play::{corners, sides};

/// The sides of the polygon that stands in for a circle.
const ROUND: usize = 24;

/// The corners of a convex polygon, with room for those that cutting adds.
pub(super) type Corners = ArrayVec<Vec2, { 2 * MAX_VERTICES }>;

/// Each side's outward normal, and how far along that normal it lies from the world's origin.
pub(super) struct Hull(ArrayVec<(Vec2, f32), MAX_VERTICES>);

impl Hull {
    pub(super) fn of(world: &World, figure: &Figure) -> Self {
        let all = corners(world, figure.body);
        let corners: Corners = match figure.body.silhouette {
            // Only what lies within a star's notches is convex.
            Silhouette::Star(_) => all.into_iter().skip(1).step_by(2).collect(),
            _ if all.is_empty() => circle().collect(),
            _ => all,
        };
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let side = |(from, to): (Vec2, Vec2)| {
            let across = (to - from).perp().normalize_or(Vec2::X);
            let outward = across * across.dot(from - middle).signum();
            let normal = figure.rotation.rotate(outward);
            (normal, normal.dot(figure.at) + outward.dot(from) * figure.body.radius)
        };
        Self(sides(&corners).map(side).take(MAX_VERTICES).collect())
    }

    /// Moves every side inward.
    pub(super) fn shrink(&mut self, by: f32) {
        self.0.iter_mut().for_each(|(_, reach)| *reach -= by);
    }

    /// How far a point is inside it.
    pub(super) fn depth(&self, at: Vec2) -> f32 {
        self.0.iter().map(|(normal, reach)| reach - normal.dot(at)).fold(f32::MAX, f32::min)
    }

    /// The part of a line that is at least `margin` inside it.
    pub(super) fn trim(&self, from: Vec2, to: Vec2, margin: f32) -> Option<(Vec2, Vec2)> {
        self.0.iter().try_fold((from, to), |(from, to), &(normal, reach)| {
            let [a, b] = [from, to].map(|end| normal.dot(end) - reach + margin);
            match (a > 0.0, b > 0.0) {
                (true, true) => None,
                (true, false) => Some((from.lerp(to, a / (a - b)), to)),
                (false, true) => Some((from, from.lerp(to, a / (a - b)))),
                (false, false) => Some((from, to)),
            }
        })
    }

    /// Cuts away what is outside it.
    pub(super) fn clip(&self, corners: &mut Corners) {
        self.0.iter().for_each(|&(normal, reach)| cut(corners, normal, reach));
    }
}

/// Cuts away what lies further than `reach` along `normal`.
pub(super) fn cut(corners: &mut Corners, normal: Vec2, reach: f32) {
    if corners.iter().all(|&corner| normal.dot(corner) <= reach) {
        return;
    }
    let kept = sides(corners).flat_map(|(from, to)| {
        let [a, b] = [from, to].map(|end| normal.dot(end) - reach);
        [(a <= 0.0).then_some(from), (a * b < 0.0).then(|| from.lerp(to, a / (a - b)))]
    });
    *corners = kept.flatten().take(corners.capacity()).collect();
}

/// Points round the unit circle.
pub(super) fn circle() -> impl Iterator<Item = Vec2> {
    (0..ROUND).map(|index| Vec2::from_angle(TAU * index as f32 / ROUND as f32))
}
