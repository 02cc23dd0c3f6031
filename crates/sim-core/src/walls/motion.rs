//! How a wall turns and sways.

use glam::Vec2;

use super::WallPart;
use crate::ignores::{Ignores, Names};
use crate::level::{Sway, Timing, Wall};
use crate::math::{Rect, TICK_RATE, TICK_SECONDS, heading};

const FLIPPER_TIP_SPEED: f32 = 1100.0;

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
    /// Degrees a second, all told.
    turning: f32,
    pub(super) bounce: f32,
    pub(super) flipper: Flipper,
    pub(super) is_present: bool,
    /// Whether it ever comes or goes.
    is_timed: bool,
}

/// The swing that answers the dash button.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flipper {
    /// The whole swing in degrees, which is 0 for any other wall.
    pub(super) swing: f32,
    /// The most degrees that it goes in a tick.
    stride: f32,
    pub(super) angle: f32,
    /// The degrees that it went in the last tick.
    step: f32,
}

impl Flipper {
    fn new(wall: &Wall) -> Self {
        let reach = wall.parts.iter().flatten().map(|corner| corner.length()).fold(1.0, f32::max);
        let stride = (FLIPPER_TIP_SPEED / reach).to_degrees() * TICK_SECONDS;
        Self { swing: wall.flip, stride, angle: 0.0, step: 0.0 }
    }

    pub(super) fn work(&mut self, is_held: bool) {
        let wanted = if is_held { self.swing } else { 0.0 };
        self.step = (wanted - self.angle).clamp(-self.stride, self.stride);
        self.angle += self.step;
    }

    pub(super) fn is_striking(self) -> bool {
        self.step * self.swing > 0.0
    }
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
            turning: 0.0,
            bounce: wall.bounce,
            flipper: Flipper::new(wall),
            is_present: true,
            is_timed: wall.timing != Timing::default(),
        };
        motion.set_clock(ticks);
        motion
    }

    pub(super) fn moves(&self) -> bool {
        self.turns() || self.sway.is_some() || self.is_timed
    }

    fn turns(&self) -> bool {
        self.spin != 0.0 || self.flipper.swing != 0.0 || self.sway.is_some_and(|sway| sway.angle != 0.0)
    }

    /// Poses come from the clock, not from the last tick, so that a mill never drifts out of time.
    pub(super) fn set_clock(&mut self, ticks: u64) {
        let seconds = ticks as f64 / f64::from(TICK_RATE);
        let turned = |start: f32, rate: f64| heading(((f64::from(start) + rate * seconds) % 360.0) as f32);
        let mut angle = self.angle + self.flipper.angle;
        self.turning = self.spin + self.flipper.step / TICK_SECONDS;
        if let Some(sway) = self.sway {
            let swing = turned(sway.phase, 360.0 / f64::from(sway.period));
            self.pivot = self.home + sway.reach * swing.y;
            self.velocity = sway.reach * (swing.x * std::f32::consts::TAU / sway.period);
            angle += sway.angle * swing.y;
            self.turning += sway.angle * (swing.x * std::f32::consts::TAU / sway.period);
        }
        self.rotation = turned(angle, self.spin.into());
    }

    /// The velocity of a point that is fixed to the wall.
    pub(super) fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.pivot).perp() * self.turning.to_radians()
    }

    /// The place and rotation of a part whose centroid is `centre` from the pivot.
    pub(super) fn stand(&self, centre: Vec2) -> [Vec2; 2] {
        [self.pivot + self.rotation.rotate(centre), self.rotation]
    }

    /// All the space that a part ever sweeps.
    pub(super) fn swept(&self, part: &WallPart) -> Rect {
        let around = |corner: &Vec2| self.rotation.rotate(part.centre + *corner * part.radius());
        let corners = || part.corners().iter().map(around);
        let (min, max) = if !self.turns() {
            (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max))
        } else {
            let reach = Vec2::splat(corners().map(Vec2::length).fold(0.0, f32::max));
            (-reach, reach)
        };
        let sway = self.sway.map_or(Vec2::ZERO, |sway| sway.reach.abs());
        Rect { min: self.home + min - sway, max: self.home + max + sway }.grown(0.1)
    }
}
