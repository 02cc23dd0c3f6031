//! What an organ can do. Each effect is rationed, and shots make shots for only so many generations, so no
//! combination goes on for ever.

use glam::Vec2;

use super::act::Act;
use super::shots::{SIDES, Shot};
use crate::collision::bounce::limited;
use crate::event::{Event, EventKind};
use crate::limits::{MAX_GENERATIONS, MAX_PELLETS, MAX_SHOTS, MIN_RADIUS};
use crate::math::heading;
use crate::obstacles::body::{Body, State};
use crate::obstacles::groups::Role;
use crate::world::tick::Step;

/// The speed of what a mutation sets ringing, and the ticks that a spark rings for.
pub(super) const SHOT_SPEED: f32 = 720.0;
const SPARK_TICKS: u16 = 150;
/// How far off a target still draws a spark's aim, and from how many degrees to either side.
const LEAD_RANGE: f32 = 650.0;
pub(super) const AIM_HELP: f32 = 12.0;
/// Degrees a tick that what a mutation makes spins by.
const SPIN: f32 = 3.0;

impl Act<'_, '_> {
    fn spend(&mut self) -> bool {
        let left = &mut self.step.mutations.effects_left;
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    }

    fn may_launch(&mut self) -> bool {
        self.generation < MAX_GENERATIONS
            && self.step.mutations.shots.flying.len() < MAX_SHOTS
            && self.spend()
    }

    /// Whether one blow would break it.
    pub(super) fn is_brittle(&self, index: usize) -> bool {
        let body = &self.step.bodies.list[index];
        !self.step.context.traits(body).is_tough && matches!(body.state, State::Drifting | State::Dazed(_))
    }

    pub(super) fn is_loose(&self, index: usize) -> bool {
        self.is_brittle(index) && self.step.context.traits(&self.step.bodies.list[index]).role == Role::Free
    }

    pub(super) fn is_ammunition(&self, index: usize) -> bool {
        self.is_loose(index) && self.step.context.traits(&self.step.bodies.list[index]).rings
    }

    /// Makes a shot of a threat, if it is loose.
    pub(super) fn ring(&mut self, index: usize, velocity: Vec2) -> bool {
        let rings = self.is_loose(index) && self.may_launch();
        if rings {
            self.launch(index, velocity, self.step.context.rules.ring_ticks);
        }
        rings
    }

    /// A spark that is not yet in play.
    fn spark(&self, at: Vec2, radius: f32) -> Body {
        self.draft(self.step.mutations.shots.sparks, at, radius)
    }

    /// A stone that is not yet in play, and no heavier than the player could set ringing.
    pub(super) fn stone(&self, at: Vec2, radius: f32) -> Body {
        let player = &self.step.players[self.seat];
        let heaviest = self.step.context.rules.heaviest_shot(player.radius(), player.smallest);
        self.draft(self.step.mutations.shots.stones, at, radius.min(heaviest))
    }

    fn draft(&self, group: Option<u16>, at: Vec2, radius: f32) -> Body {
        let context = self.step.context;
        let group = group.expect("a level that is played with organs has their groups");
        let outline = context.groups.traits[usize::from(group)].family.outline(SIDES);
        let body = Body::new(at.clamp(Vec2::ZERO, context.terrain.arena.size), radius.max(MIN_RADIUS));
        Body { id: self.step.bodies.next_id, group, outline, spin: heading(SPIN), ..body }
    }

    /// Makes a spark, and gives its index.
    pub(super) fn fire(&mut self, at: Vec2, velocity: Vec2, radius: f32) -> Option<usize> {
        let index = self.may_launch().then(|| self.spawn(self.spark(at, radius)))??;
        self.launch(index, velocity, SPARK_TICKS.min(self.step.context.rules.ring_ticks));
        Some(index)
    }

    /// Makes a spark that leads the best target in range, if there is one.
    pub(super) fn fire_at_target(&mut self, at: Vec2, range: f32, radius: f32) -> bool {
        let Some(target) = self.best_target(&self.spark(at, radius), range, |_| true) else { return false };
        let meeting = target.after(target.at.distance(at) / SHOT_SPEED).at;
        self.fire(at, (meeting - at).normalize_or(Vec2::X) * SHOT_SPEED, radius).is_some()
    }

    /// The way that leads the best target within `cone` degrees of `direction`, or else `direction`.
    pub(super) fn lead(&self, at: Vec2, direction: Vec2, cone: f32) -> Vec2 {
        let ahead = direction.normalize_or(Vec2::X);
        let is_ahead = |target: &Body| (target.at - at).normalize_or_zero().dot(ahead) >= heading(cone).x;
        let target = self.best_target(&self.spark(at, MIN_RADIUS), LEAD_RANGE, is_ahead);
        target.map_or(ahead, |target| target.after(target.at.distance(at) / SHOT_SPEED).at - at)
    }

    /// Makes so many sparks, so many degrees apart.
    pub(super) fn fire_fan(&mut self, at: Vec2, direction: Vec2, radius: f32, (count, apart): (u8, f32)) {
        for number in 0..count {
            let way = heading((f32::from(number) - f32::from(count - 1) / 2.0) * apart).rotate(direction);
            self.fire(at, way.normalize_or(Vec2::X) * SHOT_SPEED, radius);
        }
    }

    /// Makes ammunition that never hurts, and dissolves after so many ticks or one shot.
    pub(super) fn lay_stone(&mut self, at: Vec2, radius: f32, ticks: u16) -> Option<usize> {
        let index = self.spend().then(|| self.spawn(self.stone(at, radius)))??;
        let stone = &mut self.step.bodies.list[index];
        stone.state = State::Dazed(ticks + 1);
        self.step.spawner.expiries.push((self.step.context.tick + u64::from(ticks), stone.id..stone.id + 1));
        Some(index)
    }

    /// Puts a body into play, unless its centre is in a wall, where it might never find the way out.
    fn spawn(&mut self, body: Body) -> Option<usize> {
        let context = self.step.context;
        if context.terrain.walls.depth(body.at, MIN_RADIUS, &context.traits(&body).filter, |_| true) > 0.0 {
            return None;
        }
        self.step.bodies.add(body).map(|_| self.step.bodies.list.len() - 1)
    }

    fn launch(&mut self, index: usize, velocity: Vec2, ticks: u16) {
        let mutation = Some(self.organ().mutation);
        let body = &mut self.step.bodies.list[index];
        body.velocity = limited(velocity);
        body.state = State::Ringing(ticks);
        self.step.flights.begin(body.id);
        let flying = &mut self.step.mutations.shots.flying;
        let radius = flying.get(body.id).map_or(body.radius, |shot| shot.radius);
        flying.insert(body.id, Shot { generation: self.generation + 1, radius, uses: Default::default() });
        let (direction, speed) = body.velocity.normalize_and_length();
        self.step.events.push(Event { mutation, direction, speed, ..body.event(EventKind::Launch) });
    }

    /// Starts a shot's ringing afresh.
    pub(super) fn renew(&mut self, index: usize, velocity: Vec2) {
        self.body(index).state = State::Ringing(self.step.context.rules.ring_ticks);
        self.body(index).velocity = limited(velocity);
    }

    /// Breaks a threat from afar, if it is brittle.
    pub(super) fn shatter(&mut self, index: usize, from: Vec2) -> bool {
        let breaks = self.is_brittle(index) && self.spend();
        if breaks {
            let mutation = Some(self.organ().mutation);
            let body = &mut self.step.bodies.list[index];
            body.state = State::Exploding(self.step.context.rules.explosion_ticks);
            let direction = (body.at - from).normalize_or(Vec2::X);
            self.step.events.push(Event {
                mutation,
                direction,
                speed: SHOT_SPEED,
                generation: self.generation,
                ..body.event(EventKind::Shatter)
            });
        }
        breaks
    }

    /// A shockwave: it sets ammunition ringing outward, breaks what else is brittle, and dazes the rest.
    pub(super) fn blast(&mut self, at: Vec2, reach: f32) {
        self.show(at, reach);
        self.each_threat(at, reach, |act, index| {
            if act.is_ammunition(index) {
                let outward = (act.body(index).at - at).normalize_or(Vec2::X);
                act.ring(index, outward * SHOT_SPEED);
            } else if !act.shatter(index, at) {
                act.daze(index, act.step.context.rules.numb_ticks);
            }
        });
    }

    /// Makes a threat harmless for at least so many ticks. Gives whether it was not already.
    pub(super) fn daze(&mut self, index: usize, ticks: u16) -> bool {
        let state = &mut self.body(index).state;
        let was_harmful = *state == State::Drifting;
        if matches!(state, State::Drifting | State::Dazed(_)) {
            *state = state.dazed(ticks);
        }
        was_harmful
    }

    /// Takes the player out of reach, into the background, for at least so many ticks.
    pub(super) fn submerge(&mut self, ticks: u16) {
        let player = self.player();
        player.under = player.under.max(ticks);
        // It may come up beneath something.
        player.grace = player.grace.max(ticks + 30);
    }

    /// Leaves a pellet that is worth so much radius.
    pub(super) fn drop_food(&mut self, at: Vec2, velocity: Vec2, worth: f32) {
        self.step.pellets.forget_gone(self.step.bodies);
        if self.step.pellets.worth.len() < MAX_PELLETS && self.spend() {
            let step = &mut *self.step;
            let rules = step.context.rules;
            let at = at.clamp(Vec2::ZERO, step.context.terrain.arena.size);
            let pellet = Body { velocity, ..Body::new(at, rules.pellet_radius) };
            step.pellets.drop(
                step.context,
                step.bodies,
                step.spawner,
                pellet,
                (worth, rules.pellet_life_ticks / 2),
            );
        }
    }

    /// Takes back a body's move of this tick. A wall that moves still pushes it along.
    pub(super) fn hold_still(&mut self, index: usize) {
        let Step { context, bodies, scratch, .. } = &mut *self.step;
        let body = &mut bodies.list[index];
        let traits = context.traits(body);
        if traits.role.is_fixed() {
            body.at = body.from;
        } else {
            context.push(body, traits, body.from - body.at, &mut scratch.walls);
        }
    }

    /// Has the organs answer a dash that a ghost of the player makes.
    pub(super) fn haunt(&mut self, at: Vec2, direction: Vec2, radius: f32) {
        let mutation = Some(self.organ().mutation);
        let dash = Event { mutation, direction, ..Event::new(EventKind::Dash, at, radius) };
        super::each_organ(self.step, self.seat, self.generation, |gene, act| (gene.answer)(act, dash));
    }

    /// Turns a body's velocity toward `wanted`, by a share of the difference.
    pub(super) fn carry(&mut self, index: usize, wanted: Vec2, share: f32) {
        let velocity = &mut self.body(index).velocity;
        *velocity = limited(*velocity + (wanted - *velocity) * share);
    }
}
