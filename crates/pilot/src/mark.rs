//! A place to get to, which may be moving.

use glam::Vec2;

use crate::Moment;

/// Nothing is led by more seconds than this: it may have turned by then.
const LONGEST_LEAD: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub(crate) at: Vec2,
    /// Over the ground.
    pub(crate) velocity: Vec2,
}

impl Mark {
    pub(crate) fn fixed(at: Vec2) -> Self {
        Self { at, velocity: Vec2::ZERO }
    }

    /// Where to head to meet it, for a player carried along by `flow`.
    pub(crate) fn lead(self, now: Moment<'_>, flow: Vec2) -> Vec2 {
        let from = now.player.at();
        let rules = now.world.setup().rules;
        let closing = self.velocity - flow;
        // The player trails a pointer by this long, so it takes that much lead just to keep up.
        let lag = (1.0 / rules.pointer_gain).min(LONGEST_LEAD);
        let seconds = (0..3).fold(0.0, |seconds: f32, _| {
            (from.distance(self.at + closing * seconds) / rules.swim_speed).clamp(lag, LONGEST_LEAD)
        });
        let travel = self.velocity * seconds;
        let wall = now.world.cast(None, self.at, travel, 8.0);
        self.at + wall.map_or(travel, |wall| travel.clamp_length_max(wall.distance)) - flow * seconds
    }
}
