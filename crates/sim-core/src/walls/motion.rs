//! How a wall turns and sways.

use glam::Vec2;

use super::WallPart;
use crate::ignores::{Ignores, Names};
use crate::level::{Sway, Wall};
use crate::math::{Rect, TICK_RATE, heading};

#[derive(Clone, Debug)]
pub(super) struct Motion {
    pub(super) filter: Ignores,
    home: Vec2,
    angle: f32,
    spin: f32,
    sway: Option<Sway>,
    pivot: Vec2,
    velocity: Vec2,
    rotation: Vec2,
}

impl Motion {
    pub(super) fn new(wall: &Wall, names: &mut Names, ticks: u64) -> Self {
        let mut motion = Self {
            filter: names.filter(&wall.name, &wall.ignore),
            home: wall.at,
            angle: wall.angle,
            spin: wall.spin,
            sway: wall.sway,
            pivot: wall.at,
            velocity: Vec2::ZERO,
            rotation: Vec2::X,
        };
        motion.set_clock(ticks);
        motion
    }

    pub(super) fn moves(&self) -> bool {
        self.spin != 0.0 || self.sway.is_some()
    }

    /// Poses come from the clock, not from the last tick, so that a mill never drifts out of time.
    pub(super) fn set_clock(&mut self, ticks: u64) {
        let seconds = ticks as f64 / f64::from(TICK_RATE);
        let turned = |start: f32, rate: f64| heading(((f64::from(start) + rate * seconds) % 360.0) as f32);
        self.rotation = turned(self.angle, self.spin.into());
        if let Some(sway) = self.sway {
            let swing = turned(sway.phase, 360.0 / f64::from(sway.period));
            self.pivot = self.home + sway.reach * swing.y;
            self.velocity = sway.reach * (swing.x * std::f32::consts::TAU / sway.period);
        }
    }

    /// The velocity of a point that is fixed to the wall.
    pub(super) fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.pivot).perp() * self.spin.to_radians()
    }

    /// The place and rotation of a part whose centroid is `centre` from the pivot.
    pub(super) fn stand(&self, centre: Vec2) -> [Vec2; 2] {
        [self.pivot + self.rotation.rotate(centre), self.rotation]
    }

    /// All the space that a part ever sweeps.
    pub(super) fn swept(&self, part: &WallPart) -> Rect {
        let around = |corner: &Vec2| self.rotation.rotate(part.centre + *corner * part.radius());
        let corners = || part.corners().iter().map(around);
        let (min, max) = if self.spin == 0.0 {
            (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max))
        } else {
            let reach = Vec2::splat(corners().map(Vec2::length).fold(0.0, f32::max));
            (-reach, reach)
        };
        let sway = self.sway.map_or(Vec2::ZERO, |sway| sway.reach.abs());
        Rect { min: self.home + min - sway, max: self.home + max + sway }.grown(0.1)
    }
}
