//! The fight with a boss, as the HUD and the music follow it.

use sim_core::level::{Group, Picture, Species};
use sim_core::{Boss, Event, EventKind, Outcome, TICK_SECONDS, World};

/// A fight lasts this many seconds with no boss in play, which bridges the gap between two phases.
const LULL: f32 = 3.0;
/// The seconds for which health that was just lost still shows, and the share of the whole that then drains a second.
const STING: f32 = 0.6;
const DRAIN: f32 = 0.35;

/// A fight that is on, or has only just ended. Its moments are on the effects' clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fight {
    pub(crate) boss: Boss,
    pub(crate) began: f32,
    pub(crate) wounded: f32,
    /// When the boss was last in play.
    seen: f32,
    /// The share of its health that it had before the latest blows.
    pub(crate) trail: f32,
    pub(crate) is_won: bool,
}

impl Fight {
    /// The fight that is on in a world as it stands.
    pub(crate) fn find(world: &World) -> Option<Self> {
        world.boss().map(|boss| Self::begin(boss, f32::MIN, world.room_ticks() as f32 * TICK_SECONDS))
    }

    fn begin(boss: Boss, began: f32, seen: f32) -> Self {
        Self { boss, began, seen, wounded: f32::MIN, trail: 0.0, is_won: false }
    }

    /// What has become of `last` in the tick that has just run.
    pub(crate) fn after(last: Option<Self>, world: &World, clock: f32) -> Option<Self> {
        let title = |boss: Boss| &world.obstacles().groups()[boss.group].boss;
        let mut fight = match (last, world.boss()) {
            (Some(last), Some(boss)) if title(last.boss) == title(boss) => {
                Self { boss, seen: clock, is_won: false, ..last }
            }
            (_, Some(boss)) => return Some(Self::begin(boss, clock, clock)),
            (last, None) => last.filter(|last| clock - last.seen < LULL)?.without_boss(world),
        };
        if let Some(last) = last.filter(|last| fight.boss.health < last.boss.health) {
            fight.wounded = clock;
            fight.trail = fight.trail.max(last.share());
        } else if clock - fight.wounded > STING {
            fight.trail = (fight.trail - DRAIN * TICK_SECONDS).max(0.0);
        }
        Some(fight)
    }

    /// A world tells nothing of a boss that has no body left, so the blow that took the last one is counted here.
    fn without_boss(mut self, world: &World) -> Self {
        let blows = world
            .events()
            .iter()
            .filter(|event| event.kind == EventKind::Shatter && is_of_boss(world, event));
        let left = self.boss.health.saturating_sub(blows.count() as u64);
        self.boss.health = if world.room_outcome() == Outcome::Won { 0 } else { left };
        self.is_won = self.boss.health == 0;
        self
    }

    /// The share of the boss's health that is left.
    pub(crate) fn share(&self) -> f32 {
        if self.boss.full_health == 0 { 1.0 } else { self.boss.health as f32 / self.boss.full_health as f32 }
    }

    pub(crate) fn group<'a>(&self, world: &'a World) -> &'a Group {
        &world.obstacles().groups()[self.boss.group]
    }
}

pub(crate) fn is_of_boss(world: &World, event: &Event) -> bool {
    event.subject.is_some_and(|subject| world.obstacles().groups()[subject.group].boss.is_some())
}

pub(crate) fn species(group: &Group) -> Option<Species> {
    if let Some(Picture::Creature(species)) = group.picture { Some(species) } else { None }
}
