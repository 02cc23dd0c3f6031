//! The player's weight as armour: how near it is, when it comes, and when it or a shell takes a hit.

use sim_core::{EventKind, World};

/// A dash sheds the armour and a bite brings it back, so its coming is told at most once in this many seconds.
const QUIET_SECONDS: f32 = 6.0;

/// What the armour did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArmorNews {
    Gained,
    TookHit,
}

#[derive(Clone, Debug)]
pub(crate) struct Armor {
    is_on: bool,
    has_shell: bool,
    health: u32,
    quiet_until: f32,
}

impl Armor {
    pub(crate) fn new(world: &World) -> Self {
        let (is_on, health) =
            world.player().map_or((false, 0), |player| (player.is_armored(), player.health()));
        let has_shell = world.player().is_some_and(|player| player.has_shell());
        Self { is_on, has_shell, health, quiet_until: 0.0 }
    }

    pub(crate) fn observe(&mut self, world: &World, clock: f32) -> Option<ArmorNews> {
        let player = world.player()?;
        let was_on = std::mem::replace(&mut self.is_on, player.is_armored());
        let is_unhurt = std::mem::replace(&mut self.health, player.health()) == player.health();
        let had_shell = std::mem::replace(&mut self.has_shell, player.has_shell());
        if (was_on || had_shell)
            && is_unhurt
            && world.events().iter().any(|event| event.kind == EventKind::Hit)
        {
            self.quiet_until = clock;
            Some(ArmorNews::TookHit)
        } else if self.is_on && !was_on && clock >= self.quiet_until {
            self.quiet_until = clock + QUIET_SECONDS;
            Some(ArmorNews::Gained)
        } else {
            None
        }
    }
}

/// How much of its armour the player has grown, from 0 to 1, in a level that has any.
pub(crate) fn grown(world: &World) -> Option<f32> {
    let (player, start) = (world.player()?, &world.level().player);
    let share = (player.radius() - start.radius) / start.armor?;
    Some(if player.is_armored() { 1.0 } else { share.clamp(0.0, 0.99) })
}

/// How far the player is from its least size to its greatest, from 0 to 1.
pub(crate) fn heft(world: &World) -> f32 {
    let start = &world.level().player;
    let gained = world.player().map_or(0.0, |player| player.radius() / start.radius - 1.0);
    (gained / (start.growth - 1.0).max(0.5)).clamp(0.0, 1.0)
}
