//! A player's weight as armour: how near it is, when it comes, and when it or a shell takes a hit.

use sim_core::limits::MAX_PLAYERS;
use sim_core::{Event, EventKind, Player, World};

/// A dash sheds the armour and a bite brings it back, so its coming is told at most once in this many seconds.
const QUIET_SECONDS: f32 = 6.0;

/// What the armour did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum News {
    Gained,
    TookHit,
}

#[derive(Clone, Copy, Debug, Default)]
struct Plates {
    is_on: bool,
    has_shell: bool,
    health: u32,
    quiet_until: f32,
    news: Option<News>,
}

impl Plates {
    fn of(player: &Player) -> Self {
        Self {
            is_on: player.is_armored(),
            has_shell: player.has_shell(),
            health: player.health(),
            ..Self::default()
        }
    }

    fn observe(&mut self, world: &World, player: &Player, clock: f32) {
        let before = std::mem::replace(self, Self { quiet_until: self.quiet_until, ..Self::of(player) });
        let is_own_hit =
            |event: &Event| event.kind == EventKind::Hit && event.seat == Some(player.seat() as u8);
        if (before.is_on || before.has_shell)
            && before.health == self.health
            && world.events().iter().any(is_own_hit)
        {
            self.quiet_until = clock;
            self.news = Some(News::TookHit);
        } else if self.is_on && !before.is_on && clock >= self.quiet_until {
            self.quiet_until = clock + QUIET_SECONDS;
            self.news = Some(News::Gained);
        }
    }
}

/// That of each seat.
#[derive(Clone, Debug)]
pub(crate) struct Armor([Plates; MAX_PLAYERS]);

impl Armor {
    pub(crate) fn new(world: &World) -> Self {
        Self(std::array::from_fn(|seat| world.players().get(seat).map(Plates::of).unwrap_or_default()))
    }

    pub(crate) fn observe(&mut self, world: &World, clock: f32) {
        self.0
            .iter_mut()
            .zip(world.players())
            .for_each(|(plates, player)| plates.observe(world, player, clock));
    }

    /// The players whose armour has closed in this tick.
    pub(crate) fn gained<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Player> {
        world.players().iter().filter(|player| self.0[player.seat()].news == Some(News::Gained))
    }

    /// Whether an event of this tick is a hit that armour or a shell took.
    pub(crate) fn parried(&self, event: &Event) -> bool {
        event.kind == EventKind::Hit
            && event.seat.is_some_and(|seat| self.0[usize::from(seat)].news == Some(News::TookHit))
    }
}

/// How much of its armour a player has grown, from 0 to 1, in a level that has any.
pub(crate) fn grown(world: &World, player: &Player) -> Option<f32> {
    let start = &world.level().player;
    let share = (player.radius() - start.radius) / start.armor?;
    Some(if player.is_armored() { 1.0 } else { share.clamp(0.0, 0.99) })
}

/// How far a player is from its least size to its greatest, from 0 to 1.
pub(crate) fn heft(world: &World, player: &Player) -> f32 {
    let start = &world.level().player;
    ((player.radius() / start.radius - 1.0) / (start.growth - 1.0).max(0.5)).clamp(0.0, 1.0)
}
