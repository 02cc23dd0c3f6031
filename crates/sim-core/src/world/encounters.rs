//! Players meeting obstacles: bites, hits and caroms.

use glam::Vec2;

use super::Outcome;
use super::tick::Step;
use super::view::View;
use crate::collision::bounce::{bounce, shares};
use crate::collision::{self, Contact, Placed};
use crate::event::{Event, EventKind};
use crate::level::Kind;
use crate::obstacles::body::{Body, State};

/// A harmless bounce that is slower than this is no event.
const BUMP_SPEED: f32 = 30.0;

pub(super) fn meet_obstacles(step: &mut Step) {
    let mut nearby = std::mem::take(&mut step.scratch.bodies);
    for seat in 0..step.players.len() {
        let player = &step.players[seat];
        if !player.is_out {
            nearby.clear();
            step.bodies.near(player.at(), player.reach(), |index, _| nearby.push(index));
            nearby.sort_unstable();
            meet(step, seat, &nearby);
        }
    }
    step.scratch.bodies = nearby;
}

fn meet(step: &mut Step, seat: usize, nearby: &[usize]) {
    let player = &step.players[seat];
    let was_dashing = player.is_dashing();
    if was_dashing
        && let Some(index) = step.view().struck(&player.body, player.heading, nearby.iter().copied(), 0.0)
    {
        carom(step, seat, index);
    }
    for &index in nearby {
        let body = &step.bodies.list[index];
        if step.context.traits(body).kind == Kind::Collect {
            bite(step, seat, index);
        } else if let Some(contact) = step.view().touch(&step.players[seat].body, body) {
            rebound(step, seat, index, contact, was_dashing);
        }
    }
}

impl View<'_> {
    /// The contact of a player with an avoidable that it can touch.
    fn touch(&self, player: &Body, body: &Body) -> Option<Contact> {
        let rules = self.context.rules;
        let is_launching =
            matches!(body.state, State::Ringing(left) if rules.ring_ticks - left < rules.launch_ticks);
        if is_launching || !body.state.is_solid() || !self.is_playable(body.group.into(), Kind::Avoid) {
            return None;
        }
        collision::contact(Placed::circle(player.at, player.radius), self.context.placed(body))
    }

    /// Of the `candidates`, as they will be in `seconds`, the one that a dash meets most squarely.
    pub(super) fn struck(
        &self,
        player: &Body,
        heading: Vec2,
        candidates: impl Iterator<Item = usize>,
        seconds: f32,
    ) -> Option<usize> {
        let squareness = |index: usize| {
            let contact = self.touch(player, &self.bodies.list[index].after(seconds))?;
            Some((contact.direction.dot(heading), index)).filter(|&(squareness, _)| squareness > 0.0)
        };
        candidates
            .filter_map(squareness)
            .max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
            .map(|best| best.1)
    }
}

fn carom(step: &mut Step, seat: usize, index: usize) {
    let context = step.context;
    let rules = context.rules;
    let player = &step.players[seat];
    let body = &step.bodies.list[index];
    if context.traits(body).spiked || matches!(body.state, State::Doomed(_)) {
        return;
    }
    let masses = [player.radius(), context.mass(body)];
    let rings = masses[1] <= rules.ring_ratio * player.radius();
    let normal =
        if rings { step.view().bend(player.radius(), player.heading, body).0 } else { player.heading };

    let player = &mut step.players[seat];
    let body = &mut step.bodies.list[index];
    let dash = player.heading * rules.dash_speed;
    let closing = (dash - body.velocity).dot(normal);
    [player.body.velocity, body.velocity] = bounce([dash, body.velocity], masses, normal);
    let kind = if rings {
        body.state = State::Ringing(rules.ring_ticks);
        player.end_dash(rules.carom_cooldown_ticks);
        step.goals.count_carom(context.tick);
        EventKind::Carom
    } else {
        body.state = State::Dazed(rules.daze_ticks);
        player.end_dash(rules.cooldown_ticks);
        EventKind::Thud
    };
    step.events.push(body.event(kind).struck(normal, closing));
}

fn rebound(step: &mut Step, seat: usize, index: usize, contact: Contact, was_dashing: bool) {
    let Contact { direction, depth } = contact;
    let context = step.context;
    let rules = context.rules;
    let player = &mut step.players[seat];
    let body = &mut step.bodies.list[index];
    let traits = context.traits(body);
    if was_dashing && !traits.spiked && matches!(body.state, State::Drifting | State::Dazed(_)) {
        body.state = State::Dazed(rules.daze_ticks);
    }
    if player.is_dashing() && (traits.spiked || direction.dot(player.heading) > 0.0) {
        player.end_dash(rules.cooldown_ticks);
    }

    let masses = [player.radius(), context.mass(body)];
    let speed = (player.body.velocity - body.velocity).dot(direction).max(0.0);
    let at = player.at() + direction * player.radius();
    [player.body.velocity, body.velocity] = bounce([player.body.velocity, body.velocity], masses, direction);
    let [of_player, of_body] = shares(masses);
    let near = &mut step.scratch.walls;
    context.push(&mut player.body, step.player_traits, direction * (-depth * of_player), near);
    context.push(body, traits, direction * (depth * of_body), near);

    let hurts = body.state == State::Drifting && player.grace == 0 && step.goals.outcome == Outcome::Playing;
    if hurts {
        player.grace = rules.grace_ticks;
        player.reel = rules.reel_ticks;
        if !step.invulnerable {
            player.health = player.health.saturating_sub(1);
        }
        step.goals.tally.hits += 1;
    }
    if hurts || speed > BUMP_SPEED {
        let kind = if hurts { EventKind::Hit } else { EventKind::Bump };
        step.events.push(Event { at, direction, speed, ..body.event(kind) });
    }
}

fn bite(step: &mut Step, seat: usize, index: usize) {
    let context = step.context;
    let body = &step.bodies.list[index];
    let is_edible = step.view().can_eat(&context.view(body));
    let player = &mut step.players[seat];
    let halo = Placed::circle(player.at(), player.reach());
    if !is_edible || collision::contact(halo, context.placed(body)).is_none() {
        return;
    }
    let event = if let Some(worth) = step.pellets.worth.remove(body.id) {
        player.digest(worth);
        body.event(EventKind::Reclaim)
    } else {
        player.digest(body.radius * context.rules.growth);
        step.goals.count_bite(body.group.into(), context.tick);
        Event { points: step.streak.bite(body.radius, context.rules), ..body.event(EventKind::Collect) }
    };
    step.events.push(event);
    step.bodies.remove(index);
}
