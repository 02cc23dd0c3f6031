//! What sets the pilots apart. They think alike, and differ only in these limits.

use glam::Vec2;
use sim_core::{TICK_RATE, TICK_SECONDS, heading};

/// How well a [`Pilot`](crate::Pilot) plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// As well as it can.
    Expert,
    /// It takes 250 ms to react and aims 6° off. It misjudges the course of what moves by as much, and keeps
    /// track of only three moving threats.
    HumanLike,
    /// It takes 400 ms to react, aims 14° off, and keeps track of one moving threat.
    Novice,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wits {
    /// Ticks between decisions.
    pub(crate) period: u64,
    /// Ticks by which its sight lags, and for which it holds the aim line before a dash.
    pub(crate) reaction: u64,
    /// How many moving threats it can dodge at once.
    pub(crate) attention: usize,
    /// The room that it likes to leave round a threat.
    pub(crate) margin: f32,
    /// Whether it is quick enough to dash into what it cannot dodge.
    pub(crate) parries: bool,
    /// The standard deviation of its errors, in degrees.
    error: f32,
    pub(crate) seed: u64,
}

impl Wits {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        match skill {
            Skill::Expert => {
                Self { period: 4, reaction: 0, attention: 24, margin: 22.0, parries: true, error: 0.0, seed }
            }
            Skill::HumanLike => Self {
                period: 15,
                reaction: 30,
                attention: 3,
                margin: 30.0,
                parries: false,
                error: 6.0,
                seed,
            },
            Skill::Novice => Self {
                period: 30,
                reaction: 48,
                attention: 1,
                error: 14.0,
                ..Self::new(Skill::HumanLike, seed)
            },
        }
    }

    pub(crate) fn reaction_seconds(&self) -> f32 {
        self.reaction as f32 * TICK_SECONDS
    }

    /// Where an aim along `direction` really goes.
    pub(crate) fn miss(&self, direction: Vec2, tick: u64) -> Vec2 {
        heading(self.error * self.normal([0, tick])).rotate(direction)
    }

    /// What the velocity of a body seems to be. The same mistake is made for half a second.
    pub(crate) fn misjudge(&self, velocity: Vec2, id: u32, tick: u64) -> Vec2 {
        if self.error == 0.0 {
            return velocity;
        }
        let id = u64::from(id);
        let spell = tick / u64::from(TICK_RATE / 2);
        let error = Vec2::new(self.normal([2 * id + 1, spell]), self.normal([2 * id + 2, spell]));
        velocity + (error * self.error.to_radians()).rotate(velocity)
    }

    /// A nearly normal number for each key: the sum of four even ones, with a standard deviation of 1.
    fn normal(&self, key: [u64; 2]) -> f32 {
        let bits = xxhash_rust::xxh3::xxh3_64_with_seed(key.map(u64::to_le_bytes).as_flattened(), self.seed);
        let sum: f32 = [0, 16, 32, 48].map(|shift| f32::from((bits >> shift) as u16) / 65_535.0).iter().sum();
        (sum - 2.0) * 3f32.sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_human_like_pilot_aims_six_degrees_off() {
        let wits = Wits::new(Skill::HumanLike, 1);
        let off = |tick| sim_core::degrees(wits.miss(Vec2::Y, tick)) - 90.0;
        let variance = (0..10_000).map(|tick| off(tick) * off(tick)).sum::<f32>() / 10_000.0;
        assert!((variance.sqrt() - 6.0).abs() < 0.2, "{}", variance.sqrt());
        assert_eq!(Wits::new(Skill::Expert, 1).miss(Vec2::Y, 7), Vec2::Y);
    }
}
