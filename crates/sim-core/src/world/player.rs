//! A player's state.

use glam::Vec2;

use crate::Rules;
use crate::event::{Event, EventKind};
use crate::input::Steer;
use crate::level::{Level, Span};
use crate::obstacles::body::Body;

/// Where the player is in the cycle of a dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dash {
    /// It can be used.
    Ready,
    /// The button is held.
    Aiming,
    /// Under way.
    Dashing {
        /// Ticks until it ends by itself.
        left: u16,
    },
    /// Waiting to be ready.
    Cooling {
        /// Ticks to go.
        left: u16,
        /// Ticks in the whole wait.
        of: u16,
    },
}

/// What a dash goes by without being stopped or hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Passing {
    Nothing,
    /// Stars that one blow would break.
    Stars,
    /// All that it would not set ringing.
    Threats,
}

/// A player this near the least size is at it, whatever rounding says.
const LEAST_SLACK: f32 = 0.5;

/// The glowing cell.
#[derive(Clone, Debug)]
pub struct Player {
    pub(super) body: Body,
    pub(super) heading: Vec2,
    pub(super) dash: Dash,
    pub(super) health: u32,
    pub(super) grace: u16,
    pub(super) reel: u16,
    /// Radius that has been eaten and not yet put on.
    pub(super) digesting: f32,
    /// Ticks for which a dash that was asked for too early is remembered.
    pub(super) asked: u16,
    pub(super) was_held: bool,
    pub(super) seat: u8,
    /// It meets nothing, being out of health or of time, or away.
    pub(super) is_out: bool,
    /// Nobody is in its seat.
    pub(super) is_away: bool,
    /// While it is a spore, how far it has been fed, from 0 to 1.
    pub(super) spore: Option<f32>,
    /// Ticks for which it still flies from another's dash.
    pub(super) flung: u16,
    pub(super) smallest: f32,
    pub(super) largest: f32,
    /// Ticks for which it is in the background, out of reach.
    pub(super) under: u16,
    pub(super) has_shell: bool,
    /// Mutations set this afresh in every tick.
    pub(super) passes: Passing,
    /// What a dash sheds leaves no pellet.
    pub(super) spits: bool,
    reach: f32,
    /// The radius that takes a hit in the place of health.
    armor: Option<f32>,
}

impl Player {
    pub(super) fn new(level: &Level, rules: &Rules, seat: usize) -> Self {
        let start = level.player;
        Self {
            body: Body::new(
                start.place(&level.arena),
                start.mass.map_or(start.radius, |mass| mass.clamp(start.radius, start.radius * start.growth)),
            ),
            heading: Vec2::X,
            dash: Dash::Ready,
            health: start.health,
            grace: 0,
            reel: 0,
            digesting: 0.0,
            asked: 0,
            was_held: false,
            seat: seat as u8,
            is_out: false,
            is_away: false,
            spore: None,
            flung: 0,
            smallest: start.radius,
            largest: start.radius * start.growth,
            under: 0,
            has_shell: false,
            passes: Passing::Nothing,
            spits: false,
            reach: rules.reach,
            armor: start.armor,
        }
    }

    /// Its index among the players, and among the inputs of a [`Turn`](crate::Turn).
    pub fn seat(&self) -> usize {
        self.seat.into()
    }

    /// Whether nobody is in its seat: they have left, or only later seats are taken.
    pub fn is_away(&self) -> bool {
        self.is_away
    }

    /// Whether it is there, and has health left.
    pub fn is_swimming(&self) -> bool {
        !self.is_away && self.health > 0
    }

    /// While it drifts as a spore, how far its friends have fed it, from 0 to 1.
    pub fn spore(&self) -> Option<f32> {
        self.spore.filter(|_| !self.is_away)
    }

    /// Whether another's dash has launched it. It then breaks what it strikes, and nothing hurts it.
    pub fn is_flung(&self) -> bool {
        self.flung > 0
    }

    /// The centre.
    pub fn at(&self) -> Vec2 {
        self.body.at
    }

    /// How far it moved in the last tick. Draw it at `at - step * lag` between ticks.
    pub fn step(&self) -> Vec2 {
        self.body.at - self.body.from
    }

    /// Units a second, not counting currents.
    pub fn velocity(&self) -> Vec2 {
        self.body.velocity
    }

    /// The radius, which is also the mass.
    pub fn radius(&self) -> f32 {
        self.body.radius
    }

    /// The radius of the halo within which food is eaten.
    pub fn reach(&self) -> f32 {
        self.body.radius * self.reach
    }

    /// The unit vector that a dash would go along.
    pub fn heading(&self) -> Vec2 {
        self.heading
    }

    /// Hits left before losing.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// Whether it is heavy enough to take a hit with its weight, and keep its health.
    pub fn is_armored(&self) -> bool {
        self.armor.is_some_and(|armor| self.body.radius - armor >= self.smallest)
    }

    /// The least and the largest radius that it can have.
    pub fn sizes(&self) -> Span {
        Span::new(self.smallest, self.largest)
    }

    /// Whether it is at the least size, where a hit costs health in any level.
    pub fn is_least(&self) -> bool {
        self.body.radius < self.smallest + LEAST_SLACK
    }

    /// Whether a mutation has taken it into the background, where threats pass over it.
    pub fn is_under(&self) -> bool {
        self.under > 0
    }

    /// Whether a mutation has grown it a shell, which takes the next hit.
    pub fn has_shell(&self) -> bool {
        self.has_shell
    }

    /// Ticks for which it cannot be hurt again.
    pub fn grace(&self) -> u16 {
        self.grace
    }

    /// Where it is in the cycle of a dash.
    pub fn dash(&self) -> Dash {
        self.dash
    }

    pub(super) fn is_dashing(&self) -> bool {
        matches!(self.dash, Dash::Dashing { .. })
    }

    pub(super) fn digest(&mut self, radius: f32) {
        self.digesting = (self.digesting + radius).min(self.largest - self.body.radius).max(0.0);
    }

    /// Sets the radius at once, within its limits.
    pub(super) fn resize(&mut self, radius: f32) {
        self.body.radius = radius.clamp(self.smallest, self.largest);
        self.digest(0.0);
    }

    /// Makes the dash ready in the next tick.
    pub(super) fn refund_dash(&mut self) {
        if let Dash::Cooling { left, .. } = &mut self.dash {
            *left = 1;
        }
    }

    pub(super) fn take_hit(&mut self) {
        match self.armor.filter(|_| self.is_armored()) {
            Some(armor) => self.body.radius -= armor,
            None => self.health = self.health.saturating_sub(1),
        }
    }

    pub(super) fn end_dash(&mut self, wait: u16) {
        self.dash = Dash::Cooling { left: wait, of: wait };
    }

    /// The heading that `steer` gives, and the share of full speed that it asks for.
    pub(super) fn course(&self, steer: Steer, rules: &Rules) -> (Vec2, Vec2) {
        match steer {
            Steer::None => (self.heading, Vec2::ZERO),
            Steer::Along(push) => {
                let push = Vec2::from(push.map(f32::from)) / 127.0;
                (push.normalize_or(self.heading), push.clamp_length_max(1.0))
            }
            Steer::Toward(point) => {
                let offset = Vec2::from(point.map(f32::from)) - self.body.at;
                let is_far = offset.length() > rules.pointer_dead_zone;
                let push = (offset * (rules.pointer_gain / rules.swim_speed)).clamp_length_max(1.0);
                (if is_far { offset.normalize() } else { self.heading }, push)
            }
        }
    }

    /// The radius that is left after a dash has shed its pellet.
    pub(super) fn radius_in_dash(&self, rules: &Rules) -> f32 {
        if self.is_dashing() { self.body.radius } else { (self.body.radius - rules.shed).max(self.smallest) }
    }

    pub(super) fn event(&self, kind: EventKind) -> Event {
        self.own(Event::new(kind, self.body.at, self.body.radius))
    }

    /// An event of some obstacle, as this player's doing.
    pub(super) fn own(&self, event: Event) -> Event {
        Event { seat: Some(self.seat), ..event }
    }

    /// The radius that it has above the least.
    pub(super) fn spare(&self) -> f32 {
        self.body.radius - self.smallest
    }

    /// Puts it at rest in a new place, with its dash ready.
    pub(super) fn set_down(&mut self, at: Vec2) {
        self.body = Body::new(at, self.body.radius);
        self.dash = Dash::Ready;
        self.was_held = false;
        self.asked = 0;
        self.flung = 0;
    }
}
