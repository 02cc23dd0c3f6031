//! Random choices that are the same on every platform and in every release, as a Daily must be.

use xxhash_rust::xxh3::xxh3_64_with_seed;

pub(crate) struct Choices {
    seed: u64,
    rolls: u64,
}

impl Choices {
    /// `mode` keeps a Daily apart from the Endless whose seed is the same number.
    pub(crate) fn new(mode: &str, seed: u64) -> Self {
        Self { seed: xxh3_64_with_seed(mode.as_bytes(), seed), rolls: 0 }
    }

    pub(crate) fn below(&mut self, end: u32) -> u32 {
        self.rolls += 1;
        (xxh3_64_with_seed(&self.rolls.to_le_bytes(), self.seed) % u64::from(end)) as u32
    }

    pub(crate) fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len() as u32) as usize]
    }
}
