//! The player: swimming, dashing and growing.

use glam::Vec2;

use crate::Rules;
use crate::collision::grid::Bound;
use crate::event::{Event, EventKind};
use crate::input::{Input, Steer};
use crate::level::Level;
use crate::math::TICK_SECONDS;
use crate::obstacles::Obstacles;
use crate::obstacles::body::{Body, State};
use crate::obstacles::confine::{Move, SQUEEZE};
use crate::obstacles::habitat::Habitat;

/// Running into a wall faster than this makes a sound.
const BUMP_SPEED: f32 = 200.0;
/// A dash that meets a wall at less than this share of its speed slides on along it.
const GLANCE: f32 = 0.35;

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
    smallest: f32,
    pub(super) largest: f32,
    reach: f32,
}

impl Player {
    pub(super) fn new(level: &Level, rules: &Rules) -> Self {
        let start = level.player;
        Self {
            body: Body::new(start.place(&level.arena), start.radius),
            heading: Vec2::X,
            dash: Dash::Ready,
            health: start.health,
            grace: 0,
            reel: 0,
            digesting: 0.0,
            asked: 0,
            was_held: false,
            smallest: start.radius,
            largest: start.radius * start.growth,
            reach: rules.reach,
        }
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

    /// Ticks for which it cannot be hurt again.
    pub fn grace(&self) -> u16 {
        self.grace
    }

    /// Where it is in the cycle of a dash.
    pub fn dash(&self) -> Dash {
        self.dash
    }

    pub(super) fn bound(&self) -> Bound {
        self.body.bound()
    }

    pub(super) fn digest(&mut self, radius: f32) {
        self.digesting = (self.digesting + radius).min(self.largest - self.body.radius).max(0.0);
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

    /// Obeys the controls and moves through one tick.
    pub(super) fn advance(&mut self, input: Input, obstacles: &mut Obstacles, near: &mut Vec<u32>) {
        let rules = obstacles.habitat.rules;
        (self.grace, self.reel) = (self.grace.saturating_sub(1), self.reel.saturating_sub(1));
        let (heading, push) = self.course(input.steer, &rules);
        if !matches!(self.dash, Dash::Dashing { .. }) {
            self.heading = heading;
        }
        if input.cancel {
            self.cancel_aim();
        }
        self.work_dash(input.dash, obstacles);
        self.swim(push, &rules);

        let (habitat, body) = (&obstacles.habitat, &mut self.body);
        body.from = body.at;
        body.at += (body.velocity + habitat.flow(&habitat.player, body.at)) * TICK_SECONDS;
        let knock = habitat.confine(body, &habitat.player, body.from, Move::Tick, near);
        if matches!(self.dash, Dash::Dashing { .. }) {
            if knock.speed <= rules.dash_speed * GLANCE {
                return;
            }
            self.end_dash(rules.cooldown_ticks);
        }
        if knock.speed > BUMP_SPEED {
            obstacles.events.push(self.event(EventKind::Bump).struck(knock.normal, knock.speed));
        }
        self.grow(habitat, near);
    }

    pub(super) fn event(&self, kind: EventKind) -> Event {
        Event::new(kind, self.body.at, self.body.radius)
    }

    fn cancel_aim(&mut self) {
        (self.was_held, self.asked) = (false, 0);
        if self.dash == Dash::Aiming {
            self.dash = Dash::Ready;
        }
    }

    fn work_dash(&mut self, is_held: bool, obstacles: &mut Obstacles) {
        let rules = obstacles.habitat.rules;
        let is_released = std::mem::replace(&mut self.was_held, is_held) && !is_held;
        self.asked = if is_released { rules.dash_buffer_ticks + 1 } else { self.asked.saturating_sub(1) };
        match &mut self.dash {
            Dash::Dashing { left: left @ 2.. } | Dash::Cooling { left: left @ 2.., .. } => *left -= 1,
            Dash::Dashing { .. } => self.end_dash(rules.cooldown_ticks),
            Dash::Cooling { .. } => {
                self.dash = Dash::Ready;
                obstacles.events.push(self.event(EventKind::DashReady));
            }
            Dash::Ready | Dash::Aiming if is_held => self.dash = Dash::Aiming,
            Dash::Ready | Dash::Aiming if self.asked > 0 => {
                (self.dash, self.asked) = (Dash::Dashing { left: rules.dash_ticks }, 0);
                let (direction, speed) = (self.heading, rules.dash_speed);
                obstacles.events.push(Event { direction, speed, ..self.event(EventKind::Dash) });
                self.shed(obstacles);
            }
            Dash::Ready | Dash::Aiming => {}
        }
    }

    fn swim(&mut self, push: Vec2, rules: &Rules) {
        let velocity = &mut self.body.velocity;
        if let Dash::Dashing { .. } = self.dash {
            *velocity = self.heading * rules.dash_speed;
            return;
        }
        let speed = rules.swim_speed * if self.dash == Dash::Aiming { rules.aim_speed } else { 1.0 };
        let weight = (self.smallest / self.body.radius).sqrt();
        let agility = rules.agility * weight * if self.reel > 0 { rules.reel_agility } else { 1.0 };
        *velocity += (push * speed - *velocity) * agility;
        // Decay alone would never reach zero, and would end in slow subnormal numbers.
        if velocity.length_squared() < 1e-6 {
            *velocity = Vec2::ZERO;
        }
    }

    /// The radius that is left after a dash has shed its pellet.
    pub(super) fn radius_in_dash(&self, rules: &Rules) -> f32 {
        match self.dash {
            Dash::Dashing { .. } => self.body.radius,
            _ => (self.body.radius - rules.shed).max(self.smallest),
        }
    }

    fn shed(&mut self, obstacles: &mut Obstacles) {
        let rules = obstacles.habitat.rules;
        let lost = rules.shed.min(self.body.radius - self.smallest);
        // Growth that walls have held back would undo the slimming at the first chance, so it goes too.
        self.digesting = (self.digesting - rules.shed).max(0.0);
        if lost > 0.0 {
            self.body.radius = (self.body.radius - lost).max(self.smallest);
            obstacles.add_body(Body {
                velocity: self.heading * -rules.pellet_speed,
                // A pellet never settles, so this field is free to hold what it is worth.
                cruise: lost,
                group: obstacles.groups().len() as u16 - 1,
                state: State::Shed(rules.pellet_ticks),
                ..Body::new(self.body.at, rules.pellet_radius.min(self.smallest))
            });
        }
    }

    /// Puts on a little of what has been eaten, unless the walls leave no room for it.
    fn grow(&mut self, habitat: &Habitat, near: &mut Vec<u32>) {
        let gain = self.digesting.min(habitat.rules.growth_step);
        if gain > 0.0 {
            let mut grown = Body { radius: self.body.radius + gain, ..self.body };
            habitat.push(&mut grown, &habitat.player, Vec2::ZERO, near);
            if habitat.walls.depth(grown.at, grown.radius, Some(&habitat.player.filter), |_| true)
                < SQUEEZE / 8.0
            {
                (self.body, self.digesting) = (grown, self.digesting - gain);
            }
        }
    }
}
