//! What the player's progress has opened in the Descent.

use plinkton_campaign::{Need, Species, stages};
use plinkton_formats::Progress;
use plinkton_text as words;
use sim_core::Mutation;

use crate::career;
use crate::play::Course;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unlock {
    Pressure(u8),
    Species(Species),
    Mutation(Mutation),
}

impl Unlock {
    pub(crate) fn all_open(progress: &Progress) -> impl Iterator<Item = Self> {
        let pressures = (0..=Course::TOP_PRESSURE).map(Self::Pressure);
        let species = Species::ALL.iter().copied().map(Self::Species);
        let mutations = Mutation::ALL.iter().copied().map(Self::Mutation);
        pressures.chain(species).chain(mutations).filter(|unlock| unlock.is_open(progress))
    }

    pub(crate) fn is_open(self, progress: &Progress) -> bool {
        match self {
            Self::Pressure(pressure) => pressure.checked_sub(1).is_none_or(|before| {
                Species::ALL.iter().any(|&species| Course::Chosen(species, before).record(progress).won)
            }),
            _ if self.need() == Need::Nothing => true,
            _ => self.need().is_met(career::medal_count(progress, stages()).0, progress.depth()),
        }
    }

    pub(crate) fn title(self) -> String {
        match self {
            Self::Pressure(pressure) => words::pressure_of(pressure),
            Self::Species(species) => words::species_title(species.name()).unwrap_or_default().into(),
            Self::Mutation(mutation) => words::mutation_title(mutation.name()).unwrap_or_default().into(),
        }
    }

    /// What to do to open it.
    pub(crate) fn help(self, progress: &Progress) -> String {
        match (self, self.need()) {
            (Self::Pressure(_), _) => words::pressure_help().into(),
            (_, Need::Medals(medals)) => {
                words::needs_medals(medals, career::medal_count(progress, stages()).0)
            }
            (_, Need::Depth(depth)) => words::needs_depth(depth),
            (_, Need::Nothing) => String::new(),
        }
    }

    fn need(self) -> Need {
        match self {
            Self::Pressure(_) => Need::Nothing,
            Self::Species(species) => Need::of_species(species),
            Self::Mutation(mutation) => Need::of_mutation(mutation),
        }
    }
}
