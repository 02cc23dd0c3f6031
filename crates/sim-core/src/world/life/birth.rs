//! New bodies: making actors of them, giving them their parts, and the waves that come from other bodies.

use std::ops::Range;

use glam::Vec2;

use super::{Actor, joints};
use crate::Pose;
use crate::event::EventKind;
use crate::level::{Bearing, Kind, Source};
use crate::math::ticks;
use crate::obstacles::body::State;
use crate::obstacles::spawn::Start;
use crate::world::Outcome;
use crate::world::tick::Step;

/// Ticks from one look for a body to send out a wave to the next.
const RETRY_TICKS: u64 = 12;

/// Looks at the bodies that have been spawned since the last time, and forgets the actors that are gone.
pub(in crate::world) fn adopt(step: &mut Step) {
    if !step.life.is_present {
        return;
    }
    let Step { context, bodies, life, .. } = step;
    life.actors.retain(|id| bodies.get(id).is_some());
    // Parts join the list as it is gone through, and may have parts of their own.
    let mut index = bodies.list.partition_point(|body| body.id < life.unseen);
    let context = *context;
    let mut middle: Option<(u16, Vec2)> = None;
    while let Some(&body) = step.bodies.list.get(index) {
        let group = context.recipe(&body);
        if (group.is_alive() || context.traits(&body).is_parent) && step.life.actors.get(body.id).is_none() {
            step.life.actors.insert(body.id, Actor::new(&body, group, context.tick));
        }
        if group.bearing.is_some() && group.source.is_none() {
            middle.take_if(|(last, _)| *last != body.group);
            take_bearing(
                step,
                index,
                middle.get_or_insert_with(|| (body.group, group.middle(&context.terrain.arena))).1,
            );
        }
        for part in offspring(step, body.group.into(), Source::is_joined) {
            let start = Start { pose: Pose::facing(body.at, body.rotation), state: body.state };
            let born = step.spawner.bring_beside(context, step.bodies, part, start);
            joints::join(step, &body, born);
        }
        index += 1;
    }
    step.life.unseen = step.bodies.next_id;
}

/// The groups that have a wave left to come from the bodies of `group` in some way.
fn offspring(step: &Step, group: usize, is_way: fn(&Source) -> bool) -> smallvec::SmallVec<[usize; 8]> {
    let is_due = |child: &usize| {
        step.level.groups[*child].source.as_ref().is_some_and(is_way)
            && step.spawner.states[*child].is_running()
    };
    step.life.offspring.get(group).into_iter().flatten().copied().filter(is_due).collect()
}

/// Sets a body off along its group's bearing. `middle` is that of its wave.
fn take_bearing(step: &mut Step, index: usize, middle: Vec2) {
    let body = &step.bodies.list[index];
    let way = match step.context.recipe(body).bearing {
        Some(Bearing::Outward) => body.at - middle,
        Some(Bearing::Inward) => middle - body.at,
        Some(Bearing::Player) => step.toward_player(body.at),
        Some(Bearing::Away) => -step.toward_player(body.at),
        _ => body.rotation,
    };
    let body = &mut step.bodies.list[index];
    body.velocity = way.try_normalize().map_or(body.velocity, |way| way * body.cruise);
}

/// What is aimed at a player keeps its aim until it arrives.
pub(in crate::world) fn keep_aim(step: &mut Step) {
    for slot in 0..step.life.actors.len() {
        if let Some(index) = step.bodies.index(step.life.actors.id(slot))
            && let body = &step.bodies.list[index]
            && matches!(body.state, State::Arriving(_))
            && matches!(step.context.recipe(body).bearing, Some(Bearing::Player | Bearing::Away))
        {
            take_bearing(step, index, Vec2::ZERO);
        }
    }
}

/// Brings in the waves that bodies send out, and those that the bodies shattered in this tick leave.
pub(in crate::world) fn bring_offspring(step: &mut Step) {
    if !step.life.is_present || step.goals.outcome == Outcome::Won {
        return;
    }
    let tick = step.context.tick;
    for slot in 0..step.spawner.waves.len() {
        let (due, index) = step.spawner.waves[slot];
        let group = &step.level.groups[index];
        let Some(Source::From(name)) = group.source.as_ref().filter(|_| due <= tick) else { continue };
        let age = ticks(group.wave.arrive);
        let parents = || {
            let of_age = step.life.actors.iter().filter(|(_, actor)| actor.born + age <= tick);
            let bodies = of_age.filter_map(|(id, _)| step.bodies.get(*id));
            bodies.filter(|body| body.state.is_solid() && step.context.recipe(body).name == *name)
        };
        let turn = step.spawner.states[index].turns as usize;
        let parent =
            parents().nth(turn % parents().count().max(1)).map(|body| Pose::facing(body.at, body.rotation));
        let wait = if parent.is_some() { ticks(group.wave.every) } else { RETRY_TICKS };
        step.spawner.waves[slot].0 = tick + wait;
        if let Some(pose) = parent {
            announce(step, index, pose);
        }
    }
    for slot in 0..step.events.len() {
        let event = step.events[slot];
        if let (EventKind::Shatter, Some(subject)) = (event.kind, event.subject) {
            for index in offspring(step, subject.group, |source| matches!(source, Source::LeftBy(_))) {
                announce(step, index, event.at.into());
            }
        }
    }
    step.spawner.drop_finished();
}

fn announce(step: &mut Step, group: usize, pose: Pose) {
    let start = Start { pose, state: State::Arriving(step.context.rules.warning_ticks) };
    let born: Range<usize> = step.spawner.bring_beside(step.context, step.bodies, group, start);
    for index in born {
        if step.level.groups[group].bearing.is_some() {
            take_bearing(step, index, pose.at());
        }
        if step.level.groups[group].kind == Kind::Avoid {
            step.events.push(step.bodies.list[index].event(EventKind::Warning));
        }
    }
}
