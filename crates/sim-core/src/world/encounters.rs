//! Players meeting obstacles: bites, hits and caroms.

use glam::Vec2;

use super::player::{Passing, Player};
use super::tick::Step;
use super::view::View;
use super::{Outcome, company, toll};
use crate::collision::bounce::{bounce, shares};
use crate::collision::{self, Contact, Placed};
use crate::event::{Event, EventKind};
use crate::level::{Kind, Weakness};
use crate::obstacles::body::{Body, State};

/// A harmless bounce that is slower than this is no event.
const BUMP_SPEED: f32 = 30.0;

pub(super) fn meet_obstacles(step: &mut Step) {
    let mut nearby = std::mem::take(&mut step.scratch.bodies);
    for seat in step.seats_in_turn() {
        if step.players[seat].is_out {
            continue;
        }
        if step.context.rules.logic().finds_impacts {
            let way = step.players[seat].at().distance(step.players[seat].body.from);
            list_nearby(step, seat, way + step.bodies.longest_way(), &mut nearby);
            go_back_to_impact(step, seat, &nearby);
        } else {
            list_nearby(step, seat, 0.0, &mut nearby);
        }
        meet(step, seat, &nearby);
    }
    step.scratch.bodies = nearby;
}

fn list_nearby(step: &Step, seat: usize, margin: f32, nearby: &mut Vec<usize>) {
    let player = &step.players[seat];
    nearby.clear();
    step.bodies.near(player.at(), player.reach() + margin, |index, body| {
        let is_threat = step.context.traits(body).kind == Kind::Avoid;
        let is_passed =
            if player.is_dashing() { step.view().is_passed(player, body) } else { player.is_under() };
        if !(is_threat && is_passed) {
            nearby.push(index);
        }
    });
    nearby.sort_unstable();
}

/// Takes a player, and the first avoidable that it has passed into at speed, back to where they met.
fn go_back_to_impact(step: &mut Step, seat: usize, nearby: &[usize]) {
    let context = step.context;
    let impacts = nearby.iter().filter_map(|&index| {
        let body = Some(&step.bodies.list[index]).filter(|body| step.view().can_touch(body))?;
        Some((context.impact(body, &step.players[seat].body)?, index))
    });
    let Some((impact, index)) = impacts.min_by(|a, b| a.0.share.total_cmp(&b.0.share)) else { return };
    let mut pair = [&mut step.bodies.list[index], &mut step.players[seat].body];
    let mut traits = [context.traits(pair[0]), step.player_traits];
    if pair[0].radius < pair[1].radius {
        pair.reverse();
        traits.reverse();
    }
    context.go_back(impact, pair, traits, &mut step.scratch.walls);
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
        } else if let Some(contact) = step.view().touch(&step.players[seat].body, body)
            && !(step.players[seat].is_flung() && company::break_through(step, seat, index, contact))
        {
            rebound(step, seat, index, contact, was_dashing);
        }
    }
}

impl View<'_> {
    /// Whether a player's dash goes by an avoidable, thanks to a mutation.
    pub(super) fn is_passed(&self, player: &Player, body: &Body) -> bool {
        let traits = self.context.traits(body);
        let rules = self.context.rules;
        if player.passes == Passing::Threats || player.is_under() {
            let is_weak = matches!(self.context.recipe(body).weakness, Weakness::Size(_));
            !is_weak && (!traits.rings || body.radius > rules.ring_ratio * player.radius_in_dash(rules))
        } else {
            player.passes == Passing::Stars && traits.spiked && !traits.is_tough
        }
    }

    /// Whether a body is an avoidable that players can touch.
    fn can_touch(&self, body: &Body) -> bool {
        let rules = self.context.rules;
        let is_launching =
            matches!(body.state, State::Ringing(left) if rules.ring_ticks - left < rules.launch_ticks);
        !is_launching && body.state.is_solid() && self.is_playable(body.group.into(), Kind::Avoid)
    }

    fn touch(&self, player: &Body, body: &Body) -> Option<Contact> {
        let circle = Placed::circle(player.at, player.radius);
        self.can_touch(body).then(|| collision::contact(circle, self.context.placed(body)))?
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
    let rings = context.traits(body).rings && masses[1] <= rules.ring_ratio * player.radius();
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
        step.flights.begin(body.id);
        step.goals.count_carom(context.tick);
        EventKind::Carom
    } else {
        body.state = body.state.dazed(rules.daze_ticks);
        player.end_dash(rules.cooldown_ticks);
        EventKind::Thud
    };
    step.events.push(player.own(body.event(kind).struck(normal, closing)));
}

fn rebound(step: &mut Step, seat: usize, index: usize, contact: Contact, was_dashing: bool) {
    let Contact { direction, depth } = contact;
    let context = step.context;
    let rules = context.rules;
    let player = &mut step.players[seat];
    let body = &mut step.bodies.list[index];
    let traits = context.traits(body);
    if was_dashing && !traits.spiked && matches!(body.state, State::Drifting | State::Dazed(_)) {
        body.state = body.state.dazed(rules.daze_ticks);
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

    let is_open = player.grace == 0 && !player.is_flung();
    let hurts = body.state == State::Drifting && is_open && step.goals.outcome == Outcome::Playing;
    if hurts {
        player.grace = rules.grace_ticks;
        player.reel = rules.reel_ticks;
        step.goals.tally.hits += 1;
    }
    if hurts || speed > BUMP_SPEED {
        let kind = if hurts { EventKind::Hit } else { EventKind::Bump };
        step.events.push(player.own(Event { at, direction, speed, ..body.event(kind) }));
    }
    if hurts && !step.invulnerable {
        toll::take_hit(step, seat);
    }
}

fn bite(step: &mut Step, seat: usize, index: usize) {
    let context = step.context;
    let body = &step.bodies.list[index];
    let is_edible = step.view().can_eat(&context.view(body));
    let player = &mut step.players[seat];
    let halo = Body { radius: player.reach(), ..player.body };
    let is_in_reach = || {
        collision::contact(Placed::circle(halo.at, halo.radius), context.placed(body)).is_some()
            || context.rules.logic().finds_impacts && context.impact(&halo, body).is_some()
    };
    if !is_edible || !is_in_reach() {
        return;
    }
    let event = if let Some(worth) = step.pellets.worth.remove(body.id) {
        player.digest(worth);
        body.event(EventKind::Reclaim)
    } else {
        player.digest(body.radius * context.rules.growth);
        let points = context.recipe(body).points.unwrap_or(context.rules.bite_points);
        step.goals.count_bite(body.group.into(), context.tick);
        Event {
            points: step.streak.bite(body.radius, points, context.rules),
            ..body.event(EventKind::Collect)
        }
    };
    step.events.push(player.own(event));
    step.bodies.remove(index);
}
