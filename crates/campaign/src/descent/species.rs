//! Who descends. Each species trades one thing for another.

use sim_core::Mutation;

/// What a Descent is begun as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Species {
    /// The plain cell.
    #[default]
    Cell,
    /// Heavy, and hard to miss. It starts with Gong.
    Tuba,
    /// Tiny, with little mass to lose. It starts with Piccolo.
    Fife,
    /// A pair, each half of which is light. It starts with Mitosis.
    Duet,
}

impl Species {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Cell, Self::Tuba, Self::Fife, Self::Duet];

    /// What saves call it.
    pub fn name(self) -> &'static str {
        ["cell", "tuba", "fife", "duet"][self as usize]
    }

    /// The mutation that it starts with.
    pub fn mutation(self) -> Option<Mutation> {
        [None, Some(Mutation::Gong), Some(Mutation::Piccolo), Some(Mutation::Mitosis)][self as usize]
    }

    /// Its least and its largest radius.
    pub(super) fn sizes(self) -> [f64; 2] {
        [[18.0, 54.0], [21.0, 62.0], [16.0, 38.0], [18.0, 44.0]][self as usize]
    }

    /// The radius that it starts with.
    pub(super) fn mass(self) -> f64 {
        [34.0, 44.0, 26.0, 28.0][self as usize]
    }
}
