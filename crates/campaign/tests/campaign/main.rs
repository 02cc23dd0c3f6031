//! The campaign, Endless and Daily, played.

mod balance;
mod builds;
mod descent;
mod endless;
mod stages;
mod together;
#[path = "../../examples/playtest/trial.rs"]
mod trial;
mod wins;

use plinkton_formats::LoadedLevel;
use sim_core::{Setup, World};

/// A level with its own seed, as the game starts it.
fn start(loaded: &LoadedLevel) -> World {
    World::new(loaded.level.clone(), Setup::new(loaded.level.seed)).unwrap()
}
