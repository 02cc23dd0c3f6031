//! What opens between runs. It is always more to choose from, and never more power.

use sim_core::Mutation;

use super::Species;

/// What has to be done before a mutation is offered, or a species can be chosen. Not offered: it is for the game's
/// own screens.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// Earning this many of the campaign's medals.
    Medals(u32),
    /// Reaching this depth in any Descent.
    Depth(u32),
}

impl Need {
    pub fn of_mutation(mutation: Mutation) -> Self {
        use Mutation::*;
        match mutation {
            Tide => Self::Medals(3),
            Cradle => Self::Medals(6),
            Lullaby => Self::Medals(10),
            GraceNote => Self::Medals(15),
            Dredge => Self::Medals(20),
            Downbeat => Self::Medals(26),
            Draw => Self::Medals(33),
            Shadow => Self::Medals(40),
            Glissando => Self::Medals(48),
            Keel | Overtone | Upwelling => Self::Depth(2),
            Mitosis | Tether | Fermata => Self::Depth(3),
            Wake | TuningFork | Remora => Self::Depth(4),
            _ => Self::Nothing,
        }
    }

    pub fn of_species(species: Species) -> Self {
        match species {
            Species::Cell => Self::Nothing,
            Species::Tuba => Self::Depth(2),
            Species::Fife => Self::Medals(12),
            Species::Duet => Self::Depth(3),
        }
    }

    pub fn is_met(self, medals: u32, depth: u32) -> bool {
        match self {
            Self::Nothing => true,
            Self::Medals(needed) => medals >= needed,
            Self::Depth(needed) => depth >= needed,
        }
    }
}

#[cfg(test)]
mod tests {
    use sim_core::Family;

    use super::*;

    #[test]
    fn three_of_each_family_are_offered_at_first_and_all_can_be_unlocked() {
        let offered = |family, medals, depth| {
            let members = Mutation::ALL.iter().filter(|mutation| mutation.family() == family);
            members.filter(|&&mutation| Need::of_mutation(mutation).is_met(medals, depth)).count()
        };
        let medals = 3 * crate::stages().len() as u32;
        for &family in Family::ALL {
            assert_eq!([offered(family, 0, 1), offered(family, medals, super::super::DEPTHS)], [3, 6]);
        }
    }
}
