//! Makes the bodies of the play layer, at the start and in waves, and ends their lifetimes.

use std::ops::Range;

use glam::Vec2;

use super::Obstacles;
use super::body::{Body, State};
use super::placement::{Effort, Placer, Taken};
use super::scenery::FIRST_SCENERY_ID;
use crate::event::EventKind;
use crate::level::{Group, Kind, Layer, Place, Placement, Problem};
use crate::limits::MAX_PLAY_OBSTACLES;
use crate::math::{TICK_SECONDS, heading, ticks};
use crate::random::{Purpose, Random};

/// A group, how many of it to spawn, and the largest radius that they may have.
pub(crate) type Order = (usize, u32, f32);

/// What is drawn from a group's ranges for one obstacle.
pub(super) struct Draw {
    pub(super) radius: f32,
    pub(super) speed: f32,
    pub(super) velocity: Vec2,
    pub(super) angle: f32,
    pub(super) spin: f32,
    /// The sine of a tick's turn.
    pub(super) turn: f32,
    pub(super) sides: u32,
}

impl Draw {
    pub(super) fn new(group: &Group, random: &mut Random) -> Self {
        let radius = random.within(group.radius);
        let speed = random.within(group.speed) * f32::from(!group.anchored);
        let velocity = heading(random.on_arc(group.direction)) * speed;
        let (angle, spin, turn) =
            (random.on_arc(group.angle), random.within(group.spin), random.within(group.turn));
        let turn = if turn == 0.0 { 0.0 } else { heading(turn * TICK_SECONDS).y };
        Self { radius, speed, velocity, angle, spin, turn, sides: random.whole(group.sides) }
    }
}

/// How far a group has got with spawning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brood {
    /// Its number among the groups of the play layer, or among the others: adding scenery changes no play.
    pub(super) stream: u32,
    /// Times that it has drawn bodies.
    pub(super) turns: u32,
    /// Bodies made so far.
    pub(super) made: u32,
    pub(crate) waves_left: u32,
}

/// Waves to come, and bodies that will dissolve.
#[derive(Clone, Debug, Default)]
pub(super) struct Schedule {
    /// The tick that each group's next wave is due at.
    pub(super) waves: Vec<(u64, usize)>,
    pub(super) expiries: Vec<(u64, Range<u32>)>,
}

impl Obstacles {
    /// Spawns every group that has been added since the last call, or schedules it if it comes in later
    /// waves. Those of the play layer start clear of each other.
    ///
    /// # Errors
    /// When there is no room for a group. Nothing is spawned then.
    pub fn spawn(&mut self) -> Result<(), Problem> {
        let groups = std::sync::Arc::clone(&self.groups);
        let new = || groups.iter().enumerate().skip(self.started).filter(|(_, group)| group.supply() > 0);
        let (play, scenery): (Vec<_>, Vec<_>) =
            new().partition(|(_, group)| group.kind.layer() == Layer::Play);
        let at_once = || play.iter().filter(|(_, group)| ticks(group.wave.arrive) == 0);

        let first = self.bodies.len();
        self.bodies.reserve(at_once().map(|(_, group)| group.total as usize).sum::<usize>() + 64);
        let batches: Vec<_> =
            at_once().map(|&(index, group)| (index, self.draw(index, group.total))).collect();
        // A small level can be unlucky with its first large bodies, and is cheap to lay out again.
        let attempts = if self.bodies.len() <= 1000 { 12 } else { 1 };
        let mut random = Random::new(self.seed, Purpose::Places, u32::MAX, self.next_id);
        let mut outcome = Ok(());
        for _ in 0..attempts {
            outcome = self.place(first, Effort::Thorough, &mut None, &mut random);
            if outcome.is_ok() {
                break;
            }
        }
        if let Err(group) = outcome {
            self.bodies.truncate(first);
            let cause =
                format!("there is no room to place all {} obstacles of this group", groups[group].total);
            let remedy =
                "lower `total` or `radius`, or give it a larger `area` that is clear of walls and the player";
            return Err(Problem::error(Place::Group(group), "total", cause, remedy));
        }

        for (index, ids) in batches {
            self.set_lifetime(index, ids, 0);
        }
        for (index, group) in play {
            let is_out = ticks(group.wave.arrive) == 0;
            self.broods[index].waves_left = group.wave.times - u32::from(is_out);
            if self.broods[index].waves_left > 0 {
                let wait = if is_out { group.wave.every } else { group.wave.arrive };
                self.schedule.waves.push((self.ticks + ticks(wait), index));
            }
        }
        for (index, group) in scenery {
            let random = Random::new(self.seed, Purpose::Scenery, self.broods[index].stream, 0);
            self.scenery.spawn(index, group, &self.habitat, random);
        }
        self.started = groups.len();
        self.events.reserve(256 + self.bodies.len() / 4);
        self.bounds.clear();
        self.bounds.reserve(self.bodies.capacity());
        self.bounds.extend(self.bodies.iter().map(Body::bound));
        self.grid.reserve(self.bodies.capacity());
        self.grid.rebuild(&self.bounds);
        Ok(())
    }

    /// Brings in the waves that are due, and dissolves those whose time is up.
    pub(super) fn keep_schedule(&mut self) {
        let mut taken = None;
        for slot in 0..self.schedule.waves.len() {
            let (due, group) = self.schedule.waves[slot];
            if due <= self.ticks {
                self.bring_in((group, self.groups[group].total, f32::INFINITY), &mut taken);
                self.broods[group].waves_left -= 1;
                self.schedule.waves[slot].0 = self.ticks + ticks(self.groups[group].wave.every);
            }
        }
        self.schedule.waves.retain(|&(_, group)| self.broods[group].waves_left > 0);

        for (_, ids) in self.schedule.expiries.extract_if(.., |(due, _)| *due <= self.ticks) {
            let [first, end] =
                [ids.start, ids.end].map(|id| self.bodies.partition_point(|body| body.id < id));
            for body in self.bodies[first..end].iter_mut().filter(|body| body.state.is_whole()) {
                body.state = State::Exploding(self.habitat.rules.explosion_ticks);
                self.events.push(body.event(EventKind::Dissolve));
            }
        }
    }

    /// Spawns bodies in play. They touch nothing until their warning is over.
    pub(crate) fn announce(&mut self, orders: impl Iterator<Item = Order>) {
        let mut taken = None;
        orders.for_each(|order| self.bring_in(order, &mut taken));
    }

    fn bring_in(&mut self, (group, count, largest): Order, taken: &mut Option<Taken>) {
        let first = self.bodies.len();
        let mut random =
            Random::new(self.seed, Purpose::Places, self.broods[group].stream, self.broods[group].turns);
        let ids = self.draw(group, count);
        let warning = self.habitat.rules.warning_ticks;
        for body in &mut self.bodies[first..] {
            (body.state, body.radius) = (State::Arriving(warning), body.radius.min(largest));
        }
        // With this effort a body takes what room there is, so there is no error to handle.
        let _ = self.place(first, Effort::Quick, taken, &mut random);
        self.set_lifetime(group, ids, warning.into());
        if self.groups[group].kind == Kind::Avoid {
            self.events.extend(self.bodies[first..].iter().map(|body| body.event(EventKind::Warning)));
        }
    }

    /// Adds a body that is already in its place, if there is room in the layer.
    pub(crate) fn add_body(&mut self, body: Body) {
        if self.bodies.len() < MAX_PLAY_OBSTACLES + 1024 && self.next_id < FIRST_SCENERY_ID {
            self.bodies.push(Body { id: self.next_id, ..body });
            self.next_id += 1;
        }
    }

    fn draw(&mut self, index: usize, count: u32) -> Range<u32> {
        let (groups, brood) = (std::sync::Arc::clone(&self.groups), self.broods[index]);
        let (group, first) = (&groups[index], self.next_id);
        let mut random = Random::new(self.seed, Purpose::Bodies, brood.stream, brood.turns);
        let room = MAX_PLAY_OBSTACLES.saturating_sub(self.bodies.len());
        for number in 0..room.min(count as usize) {
            let draw = Draw::new(group, &mut random);
            let at = match &group.placement {
                Placement::At(places) if !places.is_empty() => {
                    places[(brood.made as usize + number) % places.len()]
                }
                _ => Vec2::ZERO,
            };
            self.add_body(Body {
                velocity: draw.velocity,
                rotation: heading(draw.angle),
                spin: heading(draw.spin * TICK_SECONDS),
                turn: draw.turn,
                cruise: draw.speed,
                group: index as u16,
                outline: self.habitat.breeds[index].family.outline(draw.sides),
                ..Body::new(at, draw.radius)
            });
        }
        self.broods[index] =
            Brood { turns: brood.turns.wrapping_add(1), made: brood.made.wrapping_add(count), ..brood };
        first..self.next_id
    }

    fn place(
        &mut self,
        first: usize,
        effort: Effort,
        taken: &mut Option<Taken>,
        random: &mut Random,
    ) -> Result<(), usize> {
        let (old, new) = self.bodies.split_at_mut(first);
        Placer { habitat: &self.habitat, groups: &self.groups, player: self.keep_clear, effort }
            .place(old, new, taken, random)
    }

    fn set_lifetime(&mut self, group: usize, ids: Range<u32>, delay: u64) {
        if let Some(lifetime) = self.groups[group].wave.lifetime
            && !ids.is_empty()
        {
            self.schedule.expiries.push((self.ticks + delay + ticks(lifetime), ids));
        }
    }
}
