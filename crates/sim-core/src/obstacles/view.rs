//! An obstacle as the rest of the game sees it.

use glam::Vec2;

use super::body::{Body, State};
use super::outlines::Silhouette;
use crate::level::Kind;
use crate::math::{TICK_SECONDS, between, heading, inverse};
use crate::parts::Context;

/// What an obstacle is doing. Each number runs from 0 to 1 as the phase goes by.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Phase {
    /// Nothing special.
    Drifting,
    /// Announced, still, and not yet solid.
    Arriving(f32),
    /// A new pellet, which cannot be eaten yet.
    Shed(f32),
    /// A leftover on its way to the player, through anything.
    Homing,
    /// Harmless for a moment after a dash. A mutation's longer daze starts below 0.
    Dazed(f32),
    /// Harmless to the player, and shattering the avoidables that it strikes.
    Ringing(f32),
    /// Harmless, and waiting for its turn to explode.
    Doomed,
    /// Turning, slowing and shrinking. It touches nothing.
    Exploding(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turning {
    Stepped { rotation: Vec2, step: Vec2 },
    Timed { degrees: f64, spin: f32 },
}

/// A copy of one obstacle's state.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Its number for life.
    pub id: u32,
    /// Its index in [`Obstacles::groups`](crate::Obstacles::groups).
    pub group: usize,
    /// What it is to the player.
    pub kind: Kind,
    /// Its centre.
    pub at: Vec2,
    /// How far it moved in the last tick, not counting a wrap. Draw it at `at - step * lag` between ticks.
    pub step: Vec2,
    /// Units a second, not counting currents.
    pub velocity: Vec2,
    /// The radius of its bounding circle, which shrinks as it explodes.
    pub radius: f32,
    /// Its shape.
    pub silhouette: Silhouette,
    /// What it is doing.
    pub phase: Phase,
    pub(super) turning: Turning,
}

impl Obstacle {
    /// The unit vector that its x axis lay along `lag` of a tick ago.
    #[inline]
    pub fn rotation(&self, lag: f32) -> Vec2 {
        match self.turning {
            Turning::Stepped { rotation, .. } if lag == 0.0 => rotation,
            Turning::Stepped { rotation, step } => {
                between(Vec2::X, inverse(step), lag).normalize().rotate(rotation)
            }
            Turning::Timed { degrees, spin } => heading((degrees % 360.0) as f32 - spin * lag * TICK_SECONDS),
        }
    }

    /// Where on its group's gradient it takes its colour from, from 0 to 1.
    #[inline]
    pub fn shade(&self) -> f32 {
        // Multiples of the golden ratio spread evenly however few there are.
        (self.id.wrapping_add(1).wrapping_mul(0x9e37_79b9) >> 8) as f32 / (1 << 24) as f32
    }
}

impl Context<'_> {
    #[inline]
    pub(crate) fn view(&self, body: &Body) -> Obstacle {
        let gone_by = |left: u16, whole: u16| 1.0 - f32::from(left) / f32::from(whole);
        let phase = match body.state {
            State::Drifting => Phase::Drifting,
            State::Arriving(left) => Phase::Arriving(gone_by(left, self.rules.warning_ticks)),
            State::Shed(left) => Phase::Shed(gone_by(left, self.rules.pellet_ticks)),
            State::Homing => Phase::Homing,
            State::Dazed(left) => Phase::Dazed(gone_by(left, self.rules.daze_ticks)),
            State::Ringing(left) => Phase::Ringing(gone_by(left, self.rules.ring_ticks)),
            State::Doomed(_) => Phase::Doomed,
            State::Exploding(left) => Phase::Exploding(gone_by(left, self.rules.explosion_ticks)),
            State::Gone => Phase::Exploding(1.0),
        };
        Obstacle {
            id: body.id,
            group: body.group.into(),
            kind: self.traits(body).kind,
            at: body.at,
            step: body.at - body.from,
            velocity: body.velocity,
            radius: if let Phase::Exploding(done) = phase { body.radius * (1.0 - done) } else { body.radius },
            silhouette: self.groups.outlines.silhouette(body.outline),
            phase,
            turning: Turning::Stepped { rotation: body.rotation, step: body.spin },
        }
    }
}
