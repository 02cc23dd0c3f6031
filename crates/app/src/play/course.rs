//! The kinds of Descent, each with bests of its own.

use plinkton_campaign::{Date, Law, Plan, Species};
use plinkton_formats::{DescentProgress, Progress, Replay};
use sim_core::{Mutation, Outcome};

use super::run::MODE;
use crate::unlocks::Unlock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    /// A species at a Pressure.
    Chosen(Species, u8),
    Daily(Date),
}

impl Default for Course {
    fn default() -> Self {
        Self::Chosen(Species::default(), 0)
    }
}

impl Course {
    pub(crate) const TOP_PRESSURE: u8 = Law::PRESSURES.len() as u8;

    /// That of a saved run, if it is a Descent that can go on.
    pub(crate) fn of(saved: &Replay) -> Option<Self> {
        let key = saved.summary().key.strip_prefix(MODE)?.strip_prefix("descent:")?;
        let course = match key.split_once(':')? {
            ("daily", days) => Self::Daily(Date::from_days(days.parse().ok()?)),
            (name, pressure) => Self::Chosen(
                *Species::ALL.iter().find(|species| species.name() == name)?,
                pressure.parse().ok().filter(|&pressure| pressure <= Self::TOP_PRESSURE)?,
            ),
        };
        (saved.summary().outcome == Outcome::Playing && !saved.level().level.rooms.is_empty())
            .then_some(course)
    }

    /// What its replays are filed under, and a saved run is known by.
    pub(super) fn shelf_key(self) -> String {
        match self {
            Self::Chosen(..) => format!("{MODE}descent:{}", self.name()),
            Self::Daily(date) => format!("{MODE}descent:daily:{}", date.days()),
        }
    }

    /// What the progress calls it.
    pub(super) fn name(self) -> String {
        match self {
            Self::Chosen(species, pressure) => format!("{}:{pressure}", species.name()),
            Self::Daily(date) => format!("daily:{date}"),
        }
    }

    /// Who descends, and at what Pressure if any.
    pub(crate) fn title(self) -> String {
        match self {
            Self::Chosen(species, 0) => Unlock::Species(species).title(),
            Self::Chosen(species, pressure) => [Unlock::Species(species), Unlock::Pressure(pressure)]
                .map(Unlock::title)
                .join(plinkton_text::and()),
            Self::Daily(date) => date.to_string(),
        }
    }

    pub(crate) fn record(self, progress: &Progress) -> DescentProgress {
        progress.descent(&self.name())
    }

    /// The Daily is the same for everyone, so it offers every mutation.
    pub(crate) fn plan(self, seed: u64, progress: &Progress) -> Plan {
        let (species, pressure) = match self {
            Self::Chosen(species, pressure) => (species, pressure),
            Self::Daily(date) => return Plan::daily(date),
        };
        let is_open = |mutation: &Mutation| Unlock::Mutation(*mutation).is_open(progress);
        let mut plan = Plan::new(seed);
        plan.species = species;
        plan.pressure = pressure;
        plan.offers = Some(Mutation::ALL.iter().copied().filter(is_open).collect());
        plan
    }
}
