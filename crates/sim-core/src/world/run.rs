//! Runs: the score, and the multiplier that a rising line of notes builds.

use crate::Rules;

/// The score and its multiplier.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) score: u64,
    pub(super) multiplier: u32,
    /// Ticks that the run will wait for its next bite.
    pub(super) left: u16,
    /// The radius of the last bite. After a shatter it is infinite, so that any bite is smaller.
    pub(super) last: f32,
    best: u32,
    rules: Rules,
}

impl Run {
    pub(super) fn new(rules: Rules) -> Self {
        Self { score: 0, multiplier: 1, left: 0, last: 0.0, best: 1, rules }
    }

    /// What the next points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        self.multiplier
    }

    /// The highest multiplier so far.
    pub fn best_multiplier(&self) -> u32 {
        self.best
    }

    /// The share that is left of the wait for the next bite, from 1 down to 0.
    pub fn time_left(&self) -> f32 {
        f32::from(self.left) / f32::from(self.rules.run_ticks)
    }

    /// Whether a bite of this radius would raise the multiplier, or hold it at its highest.
    #[inline]
    pub fn is_raised_by(&self, radius: f32) -> bool {
        self.left > 0 && radius * self.rules.run_step <= self.last
    }

    /// Whether a bite of this radius would reset the multiplier.
    pub fn is_broken_by(&self, radius: f32) -> bool {
        self.left > 0 && radius > self.last * self.rules.run_step
    }

    pub(super) fn bite(&mut self, radius: f32) -> u32 {
        let multiplier = match () {
            () if self.is_raised_by(radius) => self.multiplier + 1,
            () if self.is_broken_by(radius) => 1,
            () => self.multiplier,
        };
        self.go_on(multiplier, radius, self.rules.bite_points)
    }

    pub(super) fn shatter(&mut self) -> u32 {
        self.go_on(self.multiplier + 1, f32::INFINITY, self.rules.shatter_points)
    }

    fn go_on(&mut self, multiplier: u32, last: f32, points: u32) -> u32 {
        self.multiplier = multiplier.min(self.rules.max_multiplier);
        (self.best, self.last, self.left) = (self.best.max(self.multiplier), last, self.rules.run_ticks);
        self.score += u64::from(points * self.multiplier);
        points * self.multiplier
    }

    pub(super) fn wait(&mut self) {
        self.left = self.left.saturating_sub(1);
        if self.left == 0 {
            self.multiplier = 1;
        }
    }
}
