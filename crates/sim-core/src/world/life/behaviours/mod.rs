//! What actors do by themselves. A behaviour is a function of an [`Act`], and a line in [`behave`].

mod eating;
mod fighting;
mod steering;

use glam::Vec2;

pub(in crate::world) use eating::draughts;
pub(super) use eating::swallow;

use super::Actor;
use crate::level::Behaviour;
use crate::math::{TICK_SECONDS, heading, turn_toward};
use crate::obstacles::body::{Body, State};
use crate::world::tick::Step;

/// One actor's turn.
struct Act<'a, 'b> {
    step: &'a mut Step<'b>,
    /// Its places among the actors and among the bodies.
    slot: usize,
    index: usize,
}

impl Act<'_, '_> {
    fn body(&mut self) -> &mut Body {
        &mut self.step.bodies.list[self.index]
    }

    fn actor(&mut self) -> &mut Actor {
        self.step.life.actors.at_mut(self.slot)
    }

    fn toward_player(&self) -> Vec2 {
        self.step.toward_player(self.step.bodies.list[self.index].at)
    }

    /// Turns its velocity toward a direction, by up to so many degrees a second.
    fn steer(&mut self, wanted: Vec2, rate: f32) {
        if let Some(wanted) = wanted.try_normalize() {
            self.body().velocity = turn_toward(self.body().velocity, wanted, heading(rate * TICK_SECONDS).y);
        }
    }
}

pub(in crate::world) fn behave(step: &mut Step) {
    if step.life.actors.len() == 0 {
        return;
    }
    step.bodies.refresh_grid(step.context);
    steering::find_shoals(step);
    for slot in 0..step.life.actors.len() {
        let Some(index) = step.bodies.index(step.life.actors.id(slot)) else { continue };
        let body = &step.bodies.list[index];
        if !matches!(body.state, State::Drifting | State::Dazed(_)) {
            continue;
        }
        let behaviours = &step.context.recipe(body).behaviours;
        let act = &mut Act { step, slot, index };
        let is_charging = behaviours.iter().any(|behaviour| match *behaviour {
            Behaviour::Lunge { speed, every } => fighting::lunge(act, speed, every),
            _ => false,
        });
        for behaviour in behaviours {
            match *behaviour {
                Behaviour::Face(bearing, rate) => steering::face(act, bearing, rate),
                Behaviour::Swell(radius, beat) => fighting::swell(act, radius, beat),
                Behaviour::Eat { .. } => eating::graze(act),
                Behaviour::Inhale { beat, .. } => act.actor().effort = beat.level(act.step.context.tick),
                _ if is_charging => {}
                Behaviour::Path(ref points) => steering::follow_path(act, points),
                Behaviour::Flock(rate) => steering::flock(act, rate),
                Behaviour::Forage(rate) => eating::forage(act, rate),
                Behaviour::Hunt(rate) => fighting::hunt(act, rate),
                Behaviour::Block(speed) => fighting::block(act, speed),
                // These belong to a joint or a blow, or are done above.
                Behaviour::Swing(..) | Behaviour::Return | Behaviour::Cradle | Behaviour::Lunge { .. } => {}
            }
        }
    }
}
