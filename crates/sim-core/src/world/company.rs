//! Players meeting each other. They bounce with radius as mass, and a dash launches the other as a shot.

use glam::Vec2;

use super::life::wounds;
use super::player::Player;
use super::tick::Step;
use super::{Outcome, contest};
use crate::collision::bounce::{bounce, shares};
use crate::collision::{self, Contact, Placed};
use crate::event::{Event, EventKind};
use crate::obstacles::body::State;

/// A bounce that is slower than this is no event.
const BUMP_SPEED: f32 = 60.0;

pub(super) fn meet_each_other(step: &mut Step) {
    for second in 1..step.players.len() {
        for first in 0..second {
            let [one, other] = [first, second].map(|seat| &step.players[seat]);
            let circle = |player: &Player| Placed::circle(player.at(), player.radius());
            if !(one.is_out || other.is_out)
                && let Some(contact) = collision::contact(circle(one), circle(other))
            {
                meet(step, [first, second], contact);
            }
        }
    }
}

fn meet(step: &mut Step, seats: [usize; 2], Contact { direction, depth }: Contact) {
    let rams =
        |seat: usize, way: Vec2| step.players[seat].is_dashing() && step.players[seat].heading.dot(way) > 0.0;
    match [rams(seats[0], direction), rams(seats[1], -direction)] {
        [true, false] => launch(step, seats),
        [false, true] => launch(step, [seats[1], seats[0]]),
        [is_head_on, _] => rebound(step, seats, direction, is_head_on),
    }
    let [of_first, of_second] = shares(seats.map(|seat| step.players[seat].radius()));
    for (seat, share) in seats.into_iter().zip([-of_first, of_second]) {
        let body = &mut step.players[seat].body;
        step.context.push(body, step.player_traits, direction * (depth * share), &mut step.scratch.walls);
    }
}

fn rebound(step: &mut Step, seats: [usize; 2], direction: Vec2, ends_dashes: bool) {
    let Ok([one, other]) = step.players.get_disjoint_mut(seats) else { return };
    let speed = (one.velocity() - other.velocity()).dot(direction);
    [one.body.velocity, other.body.velocity] =
        bounce([one.velocity(), other.velocity()], [one.radius(), other.radius()], direction);
    for (player, pushed) in [(one, -direction), (other, direction)] {
        if ends_dashes {
            player.end_dash(step.context.rules.carom_cooldown_ticks);
        }
        if speed > BUMP_SPEED {
            step.events.push(player.event(EventKind::Bump).struck(pushed, speed));
        }
    }
}

/// As in a carom, the other goes the way that the dash went.
fn launch(step: &mut Step, seats: [usize; 2]) {
    let rules = step.context.rules;
    let Ok([dasher, other]) = step.players.get_disjoint_mut(seats) else { return };
    let direction = dasher.heading;
    let dash = direction * rules.dash_speed;
    let speed = (dash - other.velocity()).dot(direction).max(0.0);
    [dasher.body.velocity, other.body.velocity] =
        bounce([dash, other.velocity()], [dasher.radius(), other.radius()], direction);
    // Between rivals a quick return would let one ram the other for ever.
    dasher.end_dash(if step.contest.is_some() { rules.cooldown_ticks } else { rules.carom_cooldown_ticks });
    if other.is_dashing() {
        other.end_dash(rules.carom_cooldown_ticks);
    }
    let is_light = other.radius() <= rules.ring_ratio * dasher.radius();
    other.flung = if is_light { rules.fling_ticks } else { 0 };
    step.events.push(
        other.event(if is_light { EventKind::Fling } else { EventKind::Bump }).struck(direction, speed),
    );
    if is_light {
        contest::hurt(step, seats[1], rules.ram_toll, direction);
    }
}

/// A launched player strikes an avoidable as a shot would. Gives whether that broke it, and so is no longer in the way.
pub(super) fn break_through(step: &mut Step, seat: usize, index: usize, contact: Contact) -> bool {
    let rules = step.context.rules;
    let player = &mut step.players[seat];
    let body = &mut step.bodies.list[index];
    if step.goals.outcome != Outcome::Playing || !matches!(body.state, State::Drifting | State::Dazed(_)) {
        return false;
    }
    let direction = contact.direction;
    let speed = (player.velocity() - body.velocity).dot(direction).max(0.0);
    let blow = player.own(Event { direction, speed, ..body.event(EventKind::Shatter) });
    if step.context.traits(body).is_tough {
        let target = body.id;
        let radius = player.radius();
        wounds::strike_as_shot(step, target, radius, blow);
        return false;
    }
    let masses = [player.radius(), body.radius * rules.shatter_mass];
    [player.body.velocity, body.velocity] = bounce([player.velocity(), body.velocity], masses, direction);
    body.velocity *= rules.shatter_mass;
    body.state = State::Exploding(rules.explosion_ticks);
    step.events.push(blow);
    true
}
