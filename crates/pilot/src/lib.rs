//! An autopilot for Plinkton. It presses only what a player can, and knows nothing of particular levels.

use sim_core::{Input, Steer, World};

/// How well a [`Pilot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// As well as it can.
    Expert,
    /// It takes 250 ms to react and aims 6° off.
    HumanLike,
}

/// Plays one run of a level.
#[derive(Clone, Debug)]
pub struct Pilot {}

impl Pilot {
    /// A pilot for a run that is about to start. Its mistakes are drawn from `seed`.
    pub fn new(_skill: Skill, _seed: u64) -> Self {
        Self {}
    }

    /// What it presses in the next tick. Call this once a tick.
    pub fn input(&mut self, world: &World) -> Input {
        let Some(at) = world.player().map(|player| player.at()) else { return Input::default() };
        let food = world.obstacles().layer(sim_core::level::Layer::Play).filter(|body| world.can_eat(body));
        let nearest = food.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)));
        Input::new(nearest.map_or(Steer::None, |food| Steer::toward(food.at)), false)
    }
}
