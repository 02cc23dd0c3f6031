//! Blows to bodies that one shot does not simply shatter.

use glam::Vec2;

use super::{fullness, joints};
use crate::Rules;
use crate::collision::bounce::limited;
use crate::event::{Event, EventKind, Subject};
use crate::level::{Behaviour, Group, Health, Span, Weakness};
use crate::obstacles::body::{Body, State};
use crate::world::tick::Step;

/// A shot comes back no faster than this, and is harmless for this many ticks, so that it can be dodged.
const RETURN_SPEED: f32 = 430.0;
const RETURN_TICKS: u16 = 30;
/// The least speed at which a link flies off a cradle.
const CRADLE_SPEED: f32 = 520.0;

/// What has run into a body.
#[derive(Clone, Copy)]
enum Blow {
    Shot { radius: f32, has_banked: bool },
    Dash { radius: f32, rings: bool },
    Spikes,
}

/// Whether a player who has this radius in a dash was of the right size before it shed, or is now.
pub(super) fn dash_fits(radius: f32, sizes: Span, rules: &Rules) -> bool {
    (sizes.low - rules.shed..=sizes.high).contains(&radius)
}

impl Group {
    /// Whether a ringing body of this radius would be a blow, or be passed along a cradle.
    pub(in crate::world) fn yields_to_shot(&self, radius: f32, has_banked: bool) -> bool {
        let is_weak = match self.weakness {
            Weakness::Shot => true,
            Weakness::Bank => has_banked,
            Weakness::Size(sizes) => (sizes.low..=sizes.high).contains(&radius),
            Weakness::Spikes | Weakness::Carom => false,
        };
        is_weak && self.health != Health::Unbreakable
    }
}

/// Goes through the tick's bounces and dashes for those that concern a tough body.
pub(in crate::world) fn take_blows(step: &mut Step) {
    if step.life.actors.len() == 0 {
        return;
    }
    let is_tough = |subject: &Subject| step.context.groups.traits[subject.group].is_tough;
    for slot in 0..step.events.len() {
        let event = step.events[slot];
        match (event.kind, event.subject, event.other) {
            (EventKind::Bounce, Some(one), Some(other)) => {
                for (target, by, direction) in [(one, other, event.direction), (other, one, -event.direction)]
                {
                    if is_tough(&target) {
                        bounced(step, target.id, by.id, Event { direction, ..event });
                    }
                }
            }
            (EventKind::Carom | EventKind::Thud, Some(target), _) if is_tough(&target) => {
                let radius = dasher_radius(step, &event);
                let blow = Blow::Dash { radius, rings: event.kind == EventKind::Carom };
                strike(step, target.id, blow, event);
            }
            _ => {}
        }
    }
}

/// The radius that the player who dealt a blow had as the tick began.
fn dasher_radius(step: &Step, blow: &Event) -> f32 {
    let from = blow.seat.map_or(blow.at, |seat| step.players[usize::from(seat)].body.from);
    step.nearest_player(from).map_or(0.0, |player| player.radius)
}

/// A player who has been launched strikes a tough body as a shot of its size would.
pub(in crate::world) fn strike_as_shot(step: &mut Step, target: u32, radius: f32, cause: Event) {
    strike(step, target, Blow::Shot { radius, has_banked: false }, cause);
}

fn bounced(step: &mut Step, target: u32, by: u32, cause: Event) {
    let Some(index) = step.bodies.index(by) else { return };
    let striker = step.bodies.list[index];
    let cause = Event { other: Some(striker.subject()), ..cause };
    let is_pricked = step.context.traits(&striker).spiked && strike(step, target, Blow::Spikes, cause);
    if !is_pricked && striker.state.is_ringing() {
        let blow = Blow::Shot { radius: striker.radius, has_banked: step.flights.has_banked(by) };
        if strike(step, target, blow, cause) {
            step.bodies.list[index].state = State::Dazed(step.context.rules.daze_ticks);
        } else {
            deflect(step, target, index, cause);
        }
    }
}

/// Whether the blow told.
fn strike(step: &mut Step, target: u32, blow: Blow, cause: Event) -> bool {
    let Step { context, .. } = *step;
    let (Some(index), Some(&actor)) = (step.bodies.index(target), step.life.actors.get(target)) else {
        return false;
    };
    let body = step.bodies.list[index];
    let group = context.recipe(&body);
    let head = actor.joint.map_or(target, |joint| joint.head);
    if !body.state.is_active() || context.tick < actor.numb_until {
        return false;
    }
    if let Blow::Shot { radius, .. } | Blow::Dash { radius, .. } = blow
        && pass_along(step, head, radius, cause)
    {
        return true;
    }
    let hurts = match (blow, group.weakness) {
        (Blow::Shot { radius, has_banked }, _) => group.yields_to_shot(radius, has_banked),
        (Blow::Dash { radius, .. }, Weakness::Size(sizes)) => dash_fits(radius, sizes, context.rules),
        (Blow::Dash { rings, .. }, Weakness::Carom) => rings,
        (Blow::Spikes, Weakness::Spikes) => fullness(&body, &actor, group) >= 1.0,
        _ => false,
    };
    let Some(actor) = step.life.actors.get_mut(target).filter(|actor| hurts && actor.health > 0) else {
        return false;
    };
    actor.health -= 1;
    actor.numb_until = context.tick + u64::from(context.rules.numb_ticks);
    let body = &mut step.bodies.list[index];
    if actor.health == 0 {
        body.state = State::Exploding(context.rules.explosion_ticks);
        body.velocity *= context.rules.shatter_mass;
        step.events.push(Event { at: body.at, ..caused(body, EventKind::Shatter, cause) });
        return true;
    }
    step.events.push(caused(body, EventKind::Wound, cause));
    if !body.state.is_ringing() {
        body.state = body.state.dazed(context.rules.daze_ticks);
    }
    if group.eats() {
        body.radius = actor.smallest;
    }
    true
}

fn caused(body: &Body, kind: EventKind, Event { at, direction, speed, other, seat, .. }: Event) -> Event {
    Event { at, direction, speed, other, seat, ..body.event(kind) }
}

/// Knocks links off the far end of a cradle, as many as the blow is heavy. Gives whether there were any.
fn pass_along(step: &mut Step, head: u32, mut mass: f32, cause: Event) -> bool {
    let context = step.context;
    let mut has_passed = false;
    for slot in (0..step.life.actors.len()).rev() {
        let (id, actor) = step.life.actors.at(slot);
        let index = step.bodies.index(id).filter(|_| actor.joint.is_some_and(|joint| joint.head == head));
        let Some(index) = index else { continue };
        let link = step.bodies.list[index];
        if !link.state.is_active() || !context.recipe(&link).is_cradle() {
            continue;
        } else if has_passed && mass < link.radius / 2.0 {
            make_numb(step, slot);
            continue;
        }
        has_passed = true;
        mass -= link.radius;
        step.events.push(Event {
            at: link.at,
            direction: -link.rotation,
            ..caused(&link, EventKind::Wound, cause)
        });
        joints::let_go(step, slot, index);
        let link = &mut step.bodies.list[index];
        if link.state.is_solid() {
            link.velocity = limited(-link.rotation * cause.speed.max(CRADLE_SPEED));
            link.state = State::Ringing(context.rules.ring_ticks);
            step.flights.begin(id);
        }
    }
    if let Some(slot) = step.life.actors.slot(head).filter(|_| has_passed) {
        make_numb(step, slot);
    }
    has_passed
}

fn make_numb(step: &mut Step, slot: usize) {
    step.life.actors.at_mut(slot).numb_until = step.context.tick + u64::from(step.context.rules.numb_ticks);
}

/// A shot has done no harm. It may be swallowed, or sent back.
fn deflect(step: &mut Step, target: u32, shot_index: usize, cause: Event) {
    let Some(index) = step.bodies.index(target) else { return };
    let body = step.bodies.list[index];
    let group = step.context.recipe(&body);
    if group.eats() {
        return super::behaviours::swallow(step, index, shot_index);
    }
    step.events.push(caused(&body, EventKind::Deflect, cause));
    let way = step.toward_player(step.bodies.list[shot_index].at);
    if group.behaviours.contains(&Behaviour::Return) && way != Vec2::ZERO {
        let shot = &mut step.bodies.list[shot_index];
        shot.velocity = way * cause.speed.min(RETURN_SPEED);
        shot.state = State::Dazed(RETURN_TICKS);
    }
}
