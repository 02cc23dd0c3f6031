//! Finding food, eating it, and sucking it in.

use super::Act;
use crate::collision::{self, Placed};
use crate::event::{Event, EventKind};
use crate::level::{Behaviour, Kind};
use crate::limits::MAX_DRAUGHTS;
use crate::obstacles::body::{Body, State};
use crate::parts::Parts;
use crate::terrain::Draught;
use crate::world::life::Life;
use crate::world::tick::Step;

/// Food is seen from this far off.
const SIGHT: f32 = 500.0;
/// It eats this far beyond its outline, where food would otherwise bounce off.
const LIPS: f32 = 5.0;

fn is_food(step: &Step, body: &Body) -> bool {
    step.context.traits(body).kind == Kind::Collect && body.state == State::Drifting
}

pub(super) fn forage(act: &mut Act, rate: f32) {
    let at = act.body().at;
    let mut nearest: Option<(f32, usize)> = None;
    act.step.bodies.near(at, SIGHT, |index, food| {
        let entry = (food.at.distance_squared(at), index);
        if index != act.index && is_food(act.step, food) && nearest.is_none_or(|least| entry < least) {
            nearest = Some(entry);
        }
    });
    if let Some((_, index)) = nearest {
        act.steer(act.step.bodies.list[index].at - at, rate);
    }
}

pub(super) fn graze(act: &mut Act) {
    let body = *act.body();
    let step = &mut *act.step;
    let mut bites = std::mem::take(&mut step.scratch.bodies);
    bites.clear();
    step.bodies.near(body.at, body.radius + LIPS, |index, food| {
        let touches = || {
            collision::contact(step.context.placed(&body), Placed::circle(food.at, food.radius + LIPS))
                .is_some()
        };
        if index != act.index && is_food(step, food) && touches() {
            bites.push(index);
        }
    });
    bites.sort_unstable();
    bites.iter().for_each(|&bite| swallow(step, act.index, bite));
    step.scratch.bodies = bites;
}

/// The body at one index eats the one at another.
pub(in crate::world::life) fn swallow(step: &mut Step, eater: usize, bite: usize) {
    let food = step.bodies.list[bite];
    let body = &mut step.bodies.list[eater];
    for behaviour in &step.context.recipe(body).behaviours {
        if let Behaviour::Eat { growth, largest } = *behaviour {
            body.radius = (body.radius + food.radius * growth).min(largest.max(body.radius));
        }
    }
    step.events.push(Event {
        at: food.at,
        radius: food.radius,
        ..body.event_with(&food, EventKind::Swallow)
    });
    step.bodies.remove(bite);
}

/// Tells the terrain where water is being sucked in.
pub(in crate::world) fn draughts(life: &Life, Parts { terrain, bodies, groups, ticks, .. }: &mut Parts) {
    terrain.draughts.clear();
    for (id, _) in life.actors.iter() {
        let Some(body) = bodies.get(*id).filter(|body| body.state == State::Drifting) else { continue };
        for behaviour in &groups.recipes[usize::from(body.group)].behaviours {
            if let Behaviour::Inhale { speed, range, beat } = *behaviour
                && terrain.draughts.len() < MAX_DRAUGHTS
                && let effort = beat.level(*ticks)
                && effort > 0.0
            {
                terrain.draughts.push(Draught {
                    at: body.at,
                    mouth: body.radius,
                    range,
                    speed: speed * effort,
                });
            }
        }
    }
}
