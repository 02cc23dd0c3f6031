//! How the boss's fight has gone, which shows on its body.

use sim_core::level::{Picture, Species};
use sim_core::{TICK_SECONDS, World};

/// The share of the way to its true harm that the boss's look goes in a tick.
const EASE: f32 = 0.03;
/// How much faster a boss moves on its last blow.
const HASTE: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Temper {
    /// One of the boss's groups. It is kept between phases, when there may be no boss.
    group: Option<usize>,
    /// The blows that it had left when it was last seen.
    pub(super) health: u64,
    /// From 0 when it is unhurt, to 1 on its last blow.
    pub(super) harm: f32,
    /// The seconds by which its motions have run ahead. They add up, so that a change of pace makes no jump.
    pub(super) haste: f32,
    /// The moment that the Whale came to fight.
    pub(crate) whale_rose: Option<f32>,
}

impl Temper {
    pub(super) fn observe(&mut self, world: &World, clock: f32) {
        let Some(boss) = world.boss() else { return };
        let harm = (boss.full_health - boss.health) as f32 / (boss.full_health.max(2) - 1) as f32;
        if !self.is_of(world, boss.group) {
            self.harm = harm.min(1.0);
        }
        self.harm += (harm.min(1.0) - self.harm) * EASE;
        self.haste += self.harm * HASTE * TICK_SECONDS;
        (self.group, self.health) = (Some(boss.group), boss.health);
        if world.obstacles().groups()[boss.group].picture == Some(Picture::Creature(Species::Whale)) {
            self.whale_rose.get_or_insert(clock);
        }
    }

    /// Whether a group is one of this boss's.
    pub(super) fn is_of(&self, world: &World, group: usize) -> bool {
        let groups = world.obstacles().groups();
        self.group.is_some_and(|own| groups[own].boss == groups[group].boss)
    }
}
