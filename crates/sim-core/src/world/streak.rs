//! The score, and the multiplier that a rising line of notes builds.

use crate::Rules;

/// The score and its multiplier. The HUD calls a streak a "run", as of notes.
#[derive(Clone, Debug)]
pub struct Streak {
    pub(super) score: u64,
    pub(super) multiplier: u32,
    /// Ticks that it will wait for its next bite.
    pub(super) left: u16,
    /// The radius of the last bite. After a shatter it is infinite, so that any bite is smaller.
    pub(super) last: f32,
    best: u32,
    /// Ticks in the whole wait.
    of: u16,
    /// Bites within this factor of the last are alike.
    step: f32,
}

impl Streak {
    pub(super) const NONE: Self =
        Self { score: 0, multiplier: 1, left: 0, last: 0.0, best: 1, of: 1, step: 1.0 };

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
        f32::from(self.left) / f32::from(self.of)
    }

    /// Whether a bite of this radius would raise the multiplier, or hold it at its highest.
    #[inline]
    pub fn is_raised_by(&self, radius: f32) -> bool {
        self.left > 0 && radius * self.step <= self.last
    }

    /// Whether a bite of this radius would reset the multiplier.
    pub fn is_broken_by(&self, radius: f32) -> bool {
        self.left > 0 && radius > self.last * self.step
    }

    /// What is left of it in the next room.
    pub(super) fn carried(&self) -> Self {
        Self { score: self.score, best: self.best, ..Self::NONE }
    }

    /// Scores a bite, and gives its points.
    pub(super) fn bite(&mut self, radius: f32, points: u32, rules: &Rules) -> u32 {
        if self.is_raised_by(radius) {
            self.multiplier += 1;
        } else if self.is_broken_by(radius) {
            self.multiplier = 1;
        }
        self.go_on(radius, points, rules)
    }

    /// Scores a blow, and gives its points.
    pub(super) fn blow(&mut self, points: u32, rules: &Rules) -> u32 {
        self.multiplier += 1;
        self.go_on(f32::INFINITY, points, rules)
    }

    fn go_on(&mut self, last: f32, points: u32, rules: &Rules) -> u32 {
        let multiplier = self.multiplier.min(rules.max_multiplier);
        let points = points * multiplier;
        *self = Self {
            score: self.score + u64::from(points),
            best: self.best.max(multiplier),
            left: rules.run_ticks,
            of: rules.run_ticks,
            step: rules.run_step,
            multiplier,
            last,
        };
        points
    }

    pub(super) fn wait(&mut self) {
        self.left = self.left.saturating_sub(1);
        if self.left == 0 {
            self.multiplier = 1;
        }
    }
}
