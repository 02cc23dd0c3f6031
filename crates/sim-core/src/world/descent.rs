//! A run of rooms. The world plays one at a time, and carries mass, score and mutations from each to the next.

use std::sync::Arc;

use super::mutations::Organ;
use super::pearls::{self, Pearl};
use super::player::Player;
use super::{Outcome, Setup, StartError, World, seats};
use crate::event::{Event, EventKind};
use crate::level::{Level, Place, Problem, Room};

/// The share of its mass beyond the starting one that a player keeps when the scale drops an octave.
const KEPT_BELOW_BOSS: f32 = 0.25;

/// What a run waits for between two rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// A [`Command::Pick`](crate::Command::Pick) of one of its pearls, or a [`Command::Pass`](crate::Command::Pass).
    Pearl,
    /// A [`Command::Enter`](crate::Command::Enter) through one of its doors.
    Door,
}

/// How far a run of rooms has come.
#[derive(Clone, Debug)]
pub struct Descent {
    route: Arc<Level>,
    pub(super) setup: Setup,
    /// The index of each room that has been entered. It is never empty.
    pub(super) entered: Vec<usize>,
    pub(super) choice: Option<Choice>,
    pearls: Vec<Pearl>,
    /// What the rooms before this one added up to.
    pub(super) ticks_before: u64,
    hits_before: u32,
}

impl Descent {
    /// The level that lists the rooms.
    pub fn route(&self) -> &Arc<Level> {
        &self.route
    }

    /// The rooms that have been entered, in order.
    pub fn rooms(&self) -> impl DoubleEndedIterator<Item = &Room> + ExactSizeIterator {
        self.entered.iter().map(|&index| &self.route.rooms[index])
    }

    /// The last of those, which is being played.
    pub fn room(&self) -> &Room {
        &self.route.rooms[self.entered[self.entered.len() - 1]]
    }

    /// 1, and one more for each boss that is behind.
    pub fn depth(&self) -> u32 {
        1 + self.rooms().rev().skip(1).filter(|room| room.has_boss()).count() as u32
    }

    /// How many rooms a whole run has.
    pub fn steps(&self) -> u32 {
        self.route.rooms.last().map_or(0, |room| room.step)
    }

    /// What has to be decided before the run goes on.
    pub fn choice(&self) -> Option<Choice> {
        self.choice
    }

    /// What is on offer, while a pearl is to be chosen.
    pub fn pearls(&self) -> &[Pearl] {
        &self.pearls
    }

    /// The rooms that may come next.
    pub fn doors(&self) -> &[Room] {
        &self.route.rooms[self.next_rooms()]
    }

    /// The hits that were taken before this room.
    pub fn hits_before(&self) -> u32 {
        self.hits_before
    }

    fn next_rooms(&self) -> std::ops::Range<usize> {
        let up_to = |step| self.route.rooms.partition_point(|room| room.step <= step);
        up_to(self.room().step)..up_to(self.room().step + 1)
    }

    pub(super) fn goes_on(&self) -> bool {
        self.room().step < self.steps()
    }
}

fn open_room(route: &Level, index: usize, setup: Setup, organs: &[Organ]) -> Result<World, Problem> {
    let seed = xxhash_rust::xxh3::xxh3_64_with_seed(&(index as u64).to_le_bytes(), setup.seed);
    World::of_level(route.rooms[index].level.clone(), Setup { seed, ..setup }, organs)
}

impl World {
    /// How far the run has come, if its level is one of rooms. [`World::level`] is then the room.
    pub fn descent(&self) -> Option<&Descent> {
        self.descent.as_ref()
    }

    /// The mass that the players have to pay with: all that those who swim have above the least.
    pub fn purse(&self) -> f32 {
        self.players.iter().filter(|player| !player.is_out).map(Player::spare).sum()
    }

    /// Whether they can pay for a pearl.
    pub fn can_afford(&self, pearl: &Pearl) -> bool {
        self.purse() >= pearl.price
    }

    pub(super) fn of_rooms(route: Arc<Level>, setup: Setup, organs: &[Organ]) -> Result<Self, StartError> {
        let open = |index| {
            open_room(&route, index, setup, organs).map_err(|problem| {
                Problem::error(Place::Room(index), "level", problem.to_string(), "give the room more space")
            })
        };
        // No door may turn out to be shut half way down.
        (1..route.rooms.len()).try_for_each(|index| open(index).map(drop))?;
        let mut world = open(0)?;
        let entered = vec![0];
        world.descent = Some(Descent {
            route,
            setup,
            entered,
            choice: None,
            pearls: Vec::new(),
            ticks_before: 0,
            hits_before: 0,
        });
        if let Some(mass) = world.route_mass() {
            world.players.iter_mut().for_each(|player| player.resize(mass));
        }
        Ok(world)
    }

    /// The mass that a run of rooms gives a player to begin with.
    pub(super) fn route_mass(&self) -> Option<f32> {
        self.descent.as_ref()?.route.player.mass
    }

    /// Hands out a room's reward, once it has been cleared and its explosions are over.
    pub(super) fn offer_reward(&mut self) {
        let is_cleared = self.goals.outcome == Outcome::Won && self.goals.finale_left == 0;
        let is_due = |descent: &&mut Descent| is_cleared && descent.choice.is_none() && descent.goes_on();
        let Some(descent) = self.descent.as_mut().filter(is_due) else { return };
        descent.pearls = pearls::offer(descent, self.mutations.organs());
        descent.choice = Some(if descent.pearls.is_empty() { Choice::Door } else { Choice::Pearl });
        // Mass also stands in for pearls when there is nothing left to offer.
        let is_feast = descent.pearls.is_empty();
        for player in &mut self.players {
            let fed = player.radius() + std::mem::take(&mut player.digesting);
            player.resize(if is_feast { player.largest } else { fed });
        }
    }

    /// Takes a pearl, or none.
    pub(super) fn pick(&mut self, pearl: Option<u8>) -> Option<Event> {
        let offer = &self.descent.as_ref().filter(|descent| descent.choice == Some(Choice::Pearl))?.pearls;
        let pearl = match pearl {
            Some(index) => Some(*offer.get(usize::from(index)).filter(|pearl| self.can_afford(pearl))?),
            None => None,
        };
        let descent = self.descent.as_mut()?;
        descent.pearls.clear();
        descent.choice = Some(Choice::Door);
        let Pearl { mutation, price, .. } = pearl?;
        self.mutations.gain(mutation);
        // Each pays by what it has.
        let purse = self.purse();
        for player in self.players.iter_mut().filter(|player| !player.is_out && purse > 0.0) {
            player.resize(player.radius() - price * (player.spare() / purse));
        }
        Some(Event { mutation: Some(mutation), ..self.player()?.event(EventKind::Pick) })
    }

    /// Becomes the world of the room behind a door.
    pub(super) fn enter(&mut self, door: u8) -> Option<Event> {
        let descent = self.descent.as_ref().filter(|descent| descent.choice == Some(Choice::Door))?;
        let index = descent.next_rooms().nth(door.into())?;
        let seats = std::array::from_fn(|seat| self.players.get(seat).is_some_and(|player| !player.is_away));
        let mut next =
            open_room(&descent.route, index, Setup { seats, ..descent.setup }, self.organs()).ok()?;
        let drops = descent.room().has_boss();
        let start = descent.route.player.mass.unwrap_or(next.level.player.radius);
        let carried = |old: &Player| {
            let placed = next.players.get(old.seat()).cloned();
            let mut player =
                placed.unwrap_or_else(|| seats::vacancy(&next.level, &next.parts.rules, old.seat()));
            let beyond = (old.radius() - start).max(0.0);
            player.resize(if drops { start + beyond * KEPT_BELOW_BOSS } else { old.radius() });
            player
        };
        next.players = self.players.iter().map(carried).collect();
        next.streak = self.streak.carried();
        next.goals.score_before = self.streak.score;
        next.descent = Some(Descent {
            entered: descent.entered.iter().copied().chain([index]).collect(),
            choice: None,
            ticks_before: self.ticks(),
            hits_before: descent.hits_before + self.goals.tally.hits,
            ..descent.clone()
        });
        *self = next;
        Some(self.player()?.event(if drops { EventKind::Descend } else { EventKind::Enter }))
    }
}
