//! Parts and chains. Each is put where its leader says, and never pulls back, so no mass or speed can upset one.

use std::ops::Range;

use glam::Vec2;

use super::Actor;
use crate::collision::bounce::limited;
use crate::event::EventKind;
use crate::level::{Behaviour, Kind, Source};
use crate::math::{TICK_SECONDS, heading, inverse, step_rotation, turn_by_sine};
use crate::obstacles::body::{Body, State};
use crate::world::tick::Step;

/// Links lie this share of their two radii apart, so that a chain shows no gaps.
const LINK_SPACING: f32 = 0.88;
/// The speed that a part drifts at once it is loose.
const LOOSE_SPEED: f32 = 35.0;
/// A part this near its parent's axis is on it, whatever rounding says.
const AXIS_SLACK: f32 = 0.1;
/// The cosine of the widest turn in a tick that is a spin. Half way through a half turn there is no rotation.
const WIDEST_SPIN: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Joint {
    /// The id of the body that it goes with. That is older, and so has been moved first.
    pub(super) leader: u32,
    /// The id of the body that carries them all.
    pub(super) head: u32,
    /// Where it is fixed, along its leader's axes.
    pub(in crate::world) anchor: Vec2,
    /// How far a link trails its anchor. A part has `None`.
    length: Option<f32>,
    /// A part's rotation on its leader, and what a tick adds to that.
    pub(in crate::world) turn: Vec2,
    spin: Vec2,
}

/// Joins the bodies at these indices, which have just been spawned round `parent`, to it.
pub(super) fn join(step: &mut Step, parent: &Body, born: Range<usize>) {
    let head =
        step.life.actors.get(parent.id).and_then(|actor| actor.joint).map_or(parent.id, |joint| joint.head);
    let behind = -parent.velocity.normalize_or(parent.rotation);
    for index in born.clone() {
        let mut body = step.bodies.list[index];
        let group = step.context.recipe(&body);
        let anchor = inverse(parent.rotation).rotate(body.at - parent.at);
        let turn = anchor.normalize_or(Vec2::X).rotate(body.rotation);
        let mut joint = Joint { leader: parent.id, head, anchor, length: None, turn, spin: body.spin };
        body.rotation = parent.rotation.rotate(turn);
        if let Some(Source::Behind(_, links)) = group.source {
            let outward = (body.at - parent.at).normalize_or(behind);
            let (from, clearance) = if ((index - born.start) as u32).is_multiple_of(links) {
                (body.at, if anchor == Vec2::ZERO { parent.radius } else { 0.0 })
            } else {
                let before = &step.bodies.list[index - 1];
                (joint.leader, joint.anchor) = (before.id, Vec2::ZERO);
                (before.at, before.radius)
            };
            let length = (clearance + body.radius) * LINK_SPACING;
            joint.length = Some(length);
            body.at = from + outward * length;
            body.rotation = -outward;
        }
        step.bodies.list[index] = Body { from: body.at, velocity: Vec2::ZERO, spin: Vec2::X, ..body };
        step.life
            .actors
            .insert(body.id, Actor { joint: Some(joint), ..Actor::new(&body, group, step.context.tick) });
    }
}

/// Puts every part where its leader now has it, and lets go of those whose leader is gone.
pub(in crate::world) fn carry(step: &mut Step) {
    for slot in 0..step.life.actors.len() {
        let (id, actor) = step.life.actors.at(slot);
        let (Some(joint), Some(index)) = (actor.joint, step.bodies.index(id)) else { continue };
        let is_holding = |leader: &&Body| {
            // One that has been outgrown is no actor any more.
            leader.state.is_whole()
                && step.life.actors.get(leader.id).is_some()
                && (joint.leader == joint.head || step.context.traits(leader).role.is_fixed())
        };
        match step.bodies.get(joint.leader).filter(is_holding).copied() {
            _ if !step.bodies.list[index].state.is_whole() => {}
            Some(leader) => follow(step, slot, index, &leader),
            None => let_go(step, slot, index),
        }
    }
}

fn follow(step: &mut Step, slot: usize, index: usize, leader: &Body) {
    // An anchor keeps its place on a leader that grows.
    let scale = step.life.actors.get(leader.id).map_or(1.0, |actor| leader.radius / actor.smallest);
    let body = &mut step.bodies.list[index];
    let actor = step.life.actors.at_mut(slot);
    let Some(joint) = &mut actor.joint else { return };
    let (at, rotation) = if let Some(length) = joint.length {
        let anchor = leader.at + leader.rotation.rotate(joint.anchor * scale);
        let ahead = (anchor - body.from).normalize_or(body.rotation);
        (anchor - ahead * length, ahead)
    } else {
        joint.anchor = turn_by_sine(joint.anchor, body.turn);
        joint.turn = step_rotation(turn_by_sine(joint.turn, body.turn), joint.spin);
        let mut swing = 0.0;
        for behaviour in &step.context.recipe(body).behaviours {
            if let Behaviour::Swing(degrees, beat) = *behaviour {
                actor.effort = beat.level(step.context.tick);
                swing += degrees * actor.effort * if joint.anchor.y < -AXIS_SLACK { -1.0 } else { 1.0 };
            }
        }
        let frame = leader.rotation.rotate(heading(swing));
        (leader.at + frame.rotate(joint.anchor * scale), frame.rotate(joint.turn).normalize())
    };
    // The tick has already turned it by its last spin.
    let before = inverse(body.spin).rotate(body.rotation);
    let spin = inverse(before).rotate(rotation).normalize();
    body.spin = if spin.x < WIDEST_SPIN { Vec2::X } else { spin };
    body.rotation = rotation;
    body.velocity = limited((at - body.from) / TICK_SECONDS);
    body.at = at;
}

/// Food and what could be ammunition come loose, and the rest dissolves.
pub(super) fn let_go(step: &mut Step, slot: usize, index: usize) {
    let context = step.context;
    let body = &mut step.bodies.list[index];
    step.life.actors.at_mut(slot).joint = None;
    if let Some(loose) = context.traits(body).loose {
        body.group = loose;
        body.at = body.at.clamp(Vec2::ZERO, context.terrain.arena.size);
        body.cruise = LOOSE_SPEED;
        body.turn = 0.0;
        body.spin = heading(LOOSE_SPEED * TICK_SECONDS);
        if body.state.is_active() && context.traits(body).kind == Kind::Avoid {
            body.state = State::Dazed(context.rules.daze_ticks);
        }
    } else {
        body.state = State::Exploding(context.rules.explosion_ticks);
        step.events.push(body.event(EventKind::Dissolve));
    }
}
