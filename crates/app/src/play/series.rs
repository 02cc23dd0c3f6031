//! A match of Versus: rounds, until a side has won enough of them.

use sim_core::limits::MAX_PLAYERS;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Series {
    /// The rounds that have been decided or drawn.
    pub(crate) rounds: u32,
    /// Those that each side has won.
    pub(crate) wins: [u32; MAX_PLAYERS],
}

impl Series {
    pub(crate) const WINS_NEEDED: u32 = 3;

    pub(super) fn count(&mut self, winner: Option<usize>) {
        self.rounds += 1;
        if let Some(side) = winner {
            self.wins[side] += 1;
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.wins.contains(&Self::WINS_NEEDED)
    }
}
