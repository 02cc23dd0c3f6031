//! One organ's turn: what it can see and remember. What it can do is in `effects`.

use glam::Vec2;

use super::{Mark, Organ};
use crate::event::{Event, EventKind, Subject};
use crate::level::{Kind, Weakness};
use crate::limits::MAX_MARKS;
use crate::obstacles::body::{Body, State};
use crate::world::player::Player;
use crate::world::tick::Step;

/// A threat that the goal wants seems this many times nearer than one that it does not.
const WANTED: f32 = 3.0;

pub(super) struct Act<'s, 'w> {
    pub(super) step: &'s mut Step<'w>,
    pub(super) slot: usize,
    pub(super) seat: usize,
    /// That of the shot which is being answered.
    pub(super) generation: u8,
}

impl Act<'_, '_> {
    pub(super) fn by_rank<T>(&self, first: T, second: T) -> T {
        if self.step.mutations.organs()[self.slot].rank == 1 { first } else { second }
    }

    pub(super) fn organ(&mut self) -> &mut Organ {
        &mut self.step.mutations.seats[self.seat][self.slot]
    }

    pub(super) fn player(&mut self) -> &mut Player {
        &mut self.step.players[self.seat]
    }

    /// The player's body.
    pub(super) fn cell(&self) -> Body {
        self.step.players[self.seat].body
    }

    pub(super) fn body(&mut self, index: usize) -> &mut Body {
        &mut self.step.bodies.list[index]
    }

    pub(super) fn now(&self) -> u64 {
        self.step.context.tick
    }

    /// The index of a shot, if it is one that is still in play.
    pub(super) fn shot(&self, subject: Option<Subject>) -> Option<usize> {
        let id = subject.filter(|subject| self.step.mutations.shots.flying.get(subject.id).is_some())?.id;
        self.step.bodies.index(id).filter(|&index| self.step.bodies.list[index].state.is_active())
    }

    /// How often this organ has used a shot.
    pub(super) fn uses(&self, index: usize) -> u8 {
        let shot = self.step.mutations.shots.flying.get(self.step.bodies.list[index].id);
        shot.map_or(0, |shot| shot.uses[self.slot])
    }

    /// Counts a use of a shot, unless it has had `most`.
    pub(super) fn try_use(&mut self, index: usize, most: u8) -> bool {
        let shot = self.step.mutations.shots.flying.get_mut(self.step.bodies.list[index].id);
        let uses = shot.map(|shot| &mut shot.uses[self.slot]).filter(|uses| **uses < most);
        uses.map(|uses| *uses += 1).is_some()
    }

    /// Whether its last rest is over. It shows how far that has got, of so many ticks.
    pub(super) fn is_rested(&mut self, ticks: u64) -> bool {
        let left = self.organ().rests_until.saturating_sub(self.now());
        self.organ().charge = 1.0 - (left as f32 / ticks as f32).min(1.0);
        left == 0
    }

    pub(super) fn rest(&mut self, ticks: u64) {
        self.organ().rests_until = self.now() + ticks;
    }

    /// Whether it has counted so many. It shows how near it is.
    pub(super) fn has_counted(&mut self, needed: u32) -> bool {
        let organ = self.organ();
        organ.charge = (organ.count as f32 / needed as f32).min(1.0);
        organ.count >= needed
    }

    /// Lets it be seen and heard going off, with the reach of what it did.
    pub(super) fn show(&mut self, at: Vec2, reach: f32) {
        let direction = self.player().heading;
        let organ = &mut self.step.mutations.seats[0][self.slot];
        organ.triggers = organ.triggers.saturating_add(1);
        let mutation = Some(organ.mutation);
        self.step.events.push(Event { mutation, direction, ..Event::new(EventKind::Trigger, at, reach) });
    }

    pub(super) fn show_on_cell(&mut self) {
        self.show(self.cell().at, self.cell().radius);
    }

    pub(super) fn mark(&mut self, [at, to]: [Vec2; 2], radius: f32, ticks: u16) {
        let mutation = self.organ().mutation;
        if self.step.mutations.marks.len() < MAX_MARKS {
            self.step.mutations.marks.push(Mark { mutation, at, to, radius, left: ticks, of: ticks });
        }
    }

    /// Its own marks. Each is met once in a tick, whatever the number of players, and last with none left.
    pub(super) fn each_mark(&mut self, mut visit: impl FnMut(&mut Self, Mark)) {
        let is_first = self.step.players[..self.seat].iter().all(|player| player.is_out);
        for place in 0..if is_first { self.step.mutations.marks.len() } else { 0 } {
            let mark = self.step.mutations.marks[place];
            if mark.mutation == self.organ().mutation {
                visit(self, mark);
            }
        }
    }

    /// Whether no other player is nearer to a body.
    pub(super) fn is_nearest(&self, index: usize) -> bool {
        super::nearest_seat(self.step, self.step.bodies.list[index].at) == Some(self.seat)
    }

    /// Whether the player is too heavy for the note of some threat. Mutations then feed it nothing, or it could
    /// never slim down.
    pub(super) fn must_fast(&self) -> bool {
        let bodies = self.step.life.actors.iter().filter_map(|(id, _)| self.step.bodies.get(*id));
        let radius = self.cell().radius;
        bodies.filter(|body| body.state.is_whole()).any(
            |body| matches!(self.step.context.recipe(body).weakness, Weakness::Size(sizes) if sizes.high < radius),
        )
    }

    /// The index of each ringing body to which this player is the nearest.
    pub(super) fn each_shot(&mut self, mut visit: impl FnMut(&mut Self, usize)) {
        self.each_shot_of_anyone(|act, index| {
            if act.is_nearest(index) {
                visit(act, index);
            }
        });
    }

    pub(super) fn each_shot_of_anyone(&mut self, mut visit: impl FnMut(&mut Self, usize)) {
        for slot in 0..self.step.mutations.shots.flying.len() {
            let index = self.step.bodies.index(self.step.mutations.shots.flying.id(slot));
            if let Some(index) = index.filter(|&index| self.step.bodies.list[index].state.is_ringing()) {
                visit(self, index);
            }
        }
    }

    /// The index of each threat that is within reach and is no shot.
    pub(super) fn each_threat(&mut self, at: Vec2, reach: f32, visit: impl FnMut(&mut Self, usize)) {
        self.each_near(at, reach, Self::is_threat, visit);
    }

    /// The index of each bite or pellet that is within reach and free to move.
    pub(super) fn each_bite(&mut self, at: Vec2, reach: f32, visit: impl FnMut(&mut Self, usize)) {
        let is_bite = |act: &Self, body: &Body| {
            let context = act.step.context;
            !context.traits(body).role.is_fixed() && act.step.view().can_eat(&context.view(body))
        };
        if !self.must_fast() {
            self.each_near(at, reach, is_bite, visit);
        }
    }

    fn each_near(
        &mut self,
        at: Vec2,
        reach: f32,
        is_met: fn(&Self, &Body) -> bool,
        mut visit: impl FnMut(&mut Self, usize),
    ) {
        let mut near = std::mem::take(&mut self.step.scratch.bodies);
        near.clear();
        self.step.bodies.near(at, reach, |index, body| near.extend(is_met(self, body).then_some(index)));
        near.sort_unstable();
        near.iter().for_each(|&index| visit(self, index));
        self.step.scratch.bodies = near;
    }

    fn is_threat(&self, body: &Body) -> bool {
        matches!(body.state, State::Drifting | State::Dazed(_))
            && self.step.context.traits(body).kind == Kind::Avoid
            && !self.step.mutations.shots.owns(body.group.into())
            && self.step.mutations.shots.flying.get(body.id).is_none()
    }

    /// Whether it is ammunition that no goal wants broken.
    pub(super) fn is_spare(&self, body: &Body) -> bool {
        let has_goal = self.step.goals.tally.shatter.left() > 0;
        self.step.context.traits(body).rings && has_goal && !self.step.goals.counts[usize::from(body.group)]
    }

    /// The threat within `range` that is most worth this shot, of those in clear line that it would hurt and
    /// that `suits` accepts.
    pub(super) fn best_target(&self, shot: &Body, range: f32, suits: impl Fn(&Body) -> bool) -> Option<Body> {
        let context = self.step.context;
        let filter = &context.traits(shot).filter;
        // The player can still bank a stone.
        let has_banked =
            self.step.flights.has_banked(shot.id) || Some(shot.group) == self.step.mutations.shots.stones;
        let mut best: Option<((f32, u32), Body)> = None;
        self.step.bodies.near(shot.at, range, |_, body| {
            let share = if self.step.goals.counts[usize::from(body.group)] { 1.0 } else { WANTED };
            let cost = (body.at.distance(shot.at) * share, body.id);
            if best.is_none_or(|(least, _)| cost < least)
                && self.is_threat(body)
                && !self.is_spare(body)
                && context.traits(body).filter.meets(filter)
                && context.recipe(body).yields_to_shot(shot.radius, has_banked)
                && suits(body)
                && context
                    .terrain
                    .walls
                    .crossing([shot.at, body.at], filter, context.rules, |_| true)
                    .is_none()
            {
                best = Some((cost, *body));
            }
        });
        best.map(|(_, body)| body)
    }
}
