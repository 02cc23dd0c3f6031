//! The choices between the rooms of a run.

use sim_core::level::Reward;
use sim_core::{Choice, Command, Descent, Mutation, Pearl, World};

/// How a [`Pilot`](crate::Pilot) chooses pearls and doors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picks {
    /// It takes no pearl, and any door.
    None,
    /// It takes any pearl that it can afford, and any door.
    Random,
    /// It follows one of the [`BUILDS`], chosen by its seed.
    #[default]
    Best,
    /// It follows the one with this index.
    Build(usize),
}

/// A way to play that a pilot can plan for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Build {
    /// What reports call it.
    pub name: &'static str,
    /// What it wants, best first.
    pub wants: &'static [Mutation],
}

/// The builds that [`Picks::Best`] chooses from.
pub const BUILDS: &[Build] = {
    use Mutation::*;
    &[
        Build { name: "heavy", wants: &[Remora, Tide, Baleen, Ink, Gong, Nacre, Ballast, Wake, Keel] },
        Build {
            name: "gunner",
            wants: &[Baleen, Metronome, Mitosis, Shadow, Echo, Trill, Piccolo, Arpeggio, Overtone],
        },
        Build {
            name: "table",
            wants: &[Snowfall, Breach, Tide, Upwelling, Cushion, Dredge, Overtone, Draw, Tether],
        },
        Build {
            name: "grazer",
            wants: &[Shadow, Tide, Lullaby, GraceNote, Mitosis, Sounding, Nacre, Sympathy, English],
        },
        Build {
            name: "drummer",
            wants: &[Snowfall, Remora, Downbeat, Metronome, Echo, Glissando, Sounding, Piccolo, Fermata],
        },
    ]
};

/// What any build takes in place of what it wants, best first.
const STAPLES: &[Mutation] = {
    use Mutation::*;
    &[
        Shadow, Remora, Tide, Baleen, Snowfall, Breach, Metronome, Mitosis, Dredge, Echo, Lullaby, Upwelling,
        Nacre, Sounding, GraceNote, Trill, Gong, Ink,
    ]
};

/// The radius above the least that a plan keeps back.
const RESERVE: f32 = 6.0;

impl Picks {
    fn build(self, seed: u64) -> Option<&'static Build> {
        match self {
            Self::None | Self::Random => None,
            Self::Best => BUILDS.get((seed % BUILDS.len() as u64) as usize),
            Self::Build(index) => BUILDS.get(index),
        }
    }

    /// What to decide now, if anything.
    pub(crate) fn command(self, world: &World, seed: u64) -> Option<Command> {
        let descent = world.descent()?;
        let choice = descent.choice()?;
        let key = [descent.room().step, choice as u32].map(u32::to_le_bytes);
        let roll = xxhash_rust::xxh3::xxh3_64_with_seed(key.as_flattened(), seed) as u32 as usize;
        let affordable: Vec<_> =
            (0..).zip(descent.pearls()).filter(|(_, pearl)| world.can_afford(pearl)).collect();
        Some(match (choice, self.build(seed)) {
            (Choice::Pearl, Some(build)) => {
                build.pearl(world, descent, &affordable).map_or(Command::Pass, Command::Pick)
            }
            (Choice::Pearl, None) if self == Self::None || affordable.is_empty() => Command::Pass,
            (Choice::Pearl, None) => Command::Pick(affordable[roll % affordable.len()].0),
            (_, Some(build)) => Command::Enter(build.door(world, descent)),
            (_, None) => Command::Enter((roll % descent.doors().len()) as u8),
        })
    }
}

impl Build {
    /// From 1 for what it wants most, to 0 for what it has no use for.
    fn worth(&self, mutation: Mutation) -> f32 {
        let among = |list: &[Mutation]| {
            let place = list.iter().position(|&wanted| wanted == mutation)?;
            Some(1.0 - 0.5 * place as f32 / list.len() as f32)
        };
        among(self.wants).or(among(STAPLES).map(|worth| worth - 0.35)).unwrap_or(0.0)
    }

    fn pearl(&self, world: &World, descent: &Descent, pearls: &[(u8, &Pearl)]) -> Option<u8> {
        // With more free places than chances left to fill them well, anything is better than nothing.
        let is_behind = 2 * world.organs().len() as u32 + 3 < descent.room().step;
        let cost = |&(index, pearl): &(u8, &Pearl)| {
            let worth = self.worth(pearl.mutation) + if pearl.rank > 1 { 0.1 } else { 0.0 };
            let is_safe = pearl.price == 0.0 || world.purse() - pearl.price >= RESERVE;
            (is_safe && (worth > 0.0 || is_behind)).then_some((-worth, index))
        };
        crate::cheapest(pearls.iter().filter_map(cost)).map(|(_, index)| index)
    }

    fn door(&self, world: &World, descent: &Descent) -> u8 {
        let organs = world.organs();
        let has_room = organs.len() < sim_core::limits::MAX_ORGANS;
        // A pearl is of no use to whoever cannot pay for it.
        let is_starved = descent.doors().first().is_some_and(|door| world.purse() < door.price);
        let is_open = |mutation: &&Mutation| {
            organs.iter().find(|organ| organ.mutation == **mutation).map_or(has_room, |organ| organ.rank == 1)
        };
        let promise = |reward: Reward| match reward {
            Reward::Family(family) => {
                let wanted = self.wants.iter().filter(is_open).filter(|mutation| mutation.family() == family);
                wanted.map(|&mutation| self.worth(mutation)).sum()
            }
            Reward::Ranks => 0.5 * organs.iter().filter(|organ| organ.rank == 1).count() as f32,
            Reward::Mass if is_starved => f32::INFINITY,
            _ => 0.4,
        };
        let costs = (0..).zip(descent.doors()).map(|(index, door)| (-promise(door.reward), index));
        crate::cheapest(costs).map_or(0, |(_, index)| index)
    }
}
