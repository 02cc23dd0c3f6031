//! Starting in the middle of a level.

use plinkton_pilot::{Crew, Skill};
use sim_core::{Outcome, World};

/// Not offered: a world so many ticks on, or why there is none.
///
/// Phases wait on play, so a pilot that cannot be killed plays until then. If it is too quick, the player waits instead.
#[doc(hidden)]
pub fn fast_forward(start: &World, ticks: u64) -> Result<World, String> {
    let mut furthest = 0;
    for mut pilot in [Some(Crew::new(&vec![Skill::HumanLike; start.players().len()], 0)), None] {
        let mut world = start.clone();
        world.set_invulnerable(true);
        for _ in 0..ticks {
            let turn = pilot.as_mut().map(|pilot| pilot.turn(&world)).unwrap_or_default();
            world.play(turn);
            if world.outcome() != Outcome::Playing {
                break;
            }
        }
        if world.outcome() == Outcome::Playing {
            return Ok(world);
        }
        furthest = furthest.max(world.ticks());
    }
    Err(plinkton_text::over_by_then(
        plinkton_text::Clock(furthest / u64::from(sim_core::TICK_RATE)).to_string(),
    ))
}
