//! Pilots for several seats at once.

use sim_core::limits::MAX_PLAYERS;
use sim_core::{Turn, World};

use crate::{Picks, Pilot, Skill};

/// A pilot for each seat. The first decides between rooms.
///
/// ```
/// use plinkton_pilot::{Crew, Skill};
/// use sim_core::level::{Group, Kind, Level};
/// use sim_core::{Outcome, Setup, World};
///
/// let mut level = Level::default();
/// level.groups.push(Group::new(Kind::Collect));
/// let mut world = World::new(level.into(), Setup::new(0).with_players(2))?;
///
/// let mut crew = Crew::new(&[Skill::Expert, Skill::Novice], 0);
/// while !world.is_over() {
///     world.play(crew.turn(&world));
/// }
/// assert_eq!(world.outcome(), Outcome::Won);
/// # Ok::<(), sim_core::StartError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Crew(Vec<Pilot>);

impl Crew {
    /// With these skills in the first seats. Their mistakes are drawn from `seed`.
    pub fn new(skills: &[Skill], seed: u64) -> Self {
        Self(
            (0..MAX_PLAYERS).zip(skills).map(|(seat, &skill)| Pilot::new(skill, seed).seated(seat)).collect(),
        )
    }

    /// The same crew, choosing in another way between the rooms of a run.
    #[must_use]
    pub fn picking(self, picks: Picks) -> Self {
        Self(self.0.into_iter().map(|pilot| pilot.picking(picks)).collect())
    }

    /// What they all do in the next tick. Call it once a tick.
    pub fn turn(&mut self, world: &World) -> Turn {
        let Some((first, others)) = self.0.split_first_mut() else { return Turn::default() };
        let mut turn = first.turn(world);
        others.iter_mut().for_each(|pilot| turn.inputs[pilot.seat] = pilot.input(world));
        turn
    }

    /// The first seat's pilot.
    pub fn first(&self) -> Option<&Pilot> {
        self.0.first()
    }
}
