//! Players starting, joining and leaving.

use glam::Vec2;

use super::player::Player;
use super::{Outcome, World, spores};
use crate::event::{Event, EventKind};
use crate::level::Level;
use crate::limits::MAX_PLAYERS;
use crate::math::{Rect, heading};
use crate::obstacles::groups::Traits;
use crate::terrain::Terrain;
use crate::{Rules, Setup};

/// The gap between players who start together.
const ELBOW_ROOM: f32 = 36.0;
/// The directions that a place is looked for in, best first. The tails trail to the left.
const BEARINGS: [f32; 8] = [90.0, 270.0, 0.0, 180.0, 45.0, 315.0, 135.0, 225.0];

/// The water that a player can be in.
#[derive(Clone, Copy)]
pub(super) struct Water<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) traits: &'a Traits,
}

impl Water<'_> {
    /// Whether a circle fits at `to`, with no wall between that and `from`.
    pub(super) fn is_open(self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let fits = |at, radius| self.terrain.walls.depth(at, radius, &self.traits.filter, |_| true) == 0.0;
        let stride = radius / 2.0;
        let way = (to - from).normalize_or_zero() * stride;
        Rect::sized(self.terrain.arena.size).grown(-radius).contains(to)
            && fits(to, radius)
            && (1..(from.distance(to) / stride) as u32).all(|steps| fits(from + way * steps as f32, stride))
    }

    /// A free place near `host`. Failing that it is the host's own, from which the two push each other.
    fn beside(self, host: &Player, radius: f32, is_free: impl Fn(Vec2) -> bool) -> Vec2 {
        let gap = host.radius() + radius + ELBOW_ROOM;
        let ring = |rings: f32| BEARINGS.map(|bearing| host.at() + heading(bearing) * gap * rings);
        let mut places = [1.0, 2.0].into_iter().flat_map(ring);
        places.find(|&at| is_free(at) && self.is_open(host.at(), at, radius)).unwrap_or(host.at())
    }
}

fn is_clear_of(players: &[Player], at: Vec2, radius: f32) -> bool {
    players.iter().all(|other| other.is_out || other.at().distance(at) > other.radius() + radius)
}

/// What holds the place of a seat that is not taken.
pub(super) fn vacancy(level: &Level, rules: &Rules, seat: usize) -> Player {
    let mut player = Player::new(level, rules, seat);
    player.is_away = true;
    player.is_out = true;
    player
}

/// The players that a level starts with, all at its start.
pub(super) fn start(level: &Level, setup: &Setup) -> Vec<Player> {
    let mut players = Vec::with_capacity(MAX_PLAYERS);
    for seat in setup.taken_seats() {
        players.extend((players.len()..seat).map(|seat| vacancy(level, &setup.rules, seat)));
        players.push(Player::new(level, &setup.rules, seat));
    }
    players
}

impl World {
    /// The players who are there, in the order of their seats.
    pub fn present_players(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(|player| !player.is_away)
    }

    /// Sets the others down round the first, once the obstacles are there. So a level is the same for any number.
    pub(super) fn spread_out(&mut self) {
        let first = self.player().map_or(0, Player::seat);
        for seat in first + 1..self.players.len() {
            let at = self.place_for(&self.players[seat]);
            self.players[seat].set_down(at);
        }
    }

    pub(super) fn join(&mut self, seat: usize) -> Option<Event> {
        let is_free = seat < MAX_PLAYERS && self.players.get(seat).is_none_or(Player::is_away);
        if !is_free || self.outcome() != Outcome::Playing {
            return None;
        }
        while self.players.len() <= seat {
            let mut player = vacancy(&self.level, &self.parts.rules, self.players.len());
            if let Some(mass) = self.route_mass() {
                player.resize(mass);
            }
            self.players.push(player);
        }
        let at = self.place_for(&self.players[seat]);
        let player = &mut self.players[seat];
        player.set_down(at);
        player.is_away = false;
        player.is_out = player.health == 0;
        player.grace = self.parts.rules.grace_ticks;
        Some(player.event(EventKind::Join))
    }

    fn place_for(&self, newcomer: &Player) -> Vec2 {
        let radius = newcomer.radius();
        let is_free = |at: Vec2| {
            let mut is_safe = true;
            self.obstacles().near(at, radius + ELBOW_ROOM, |_| is_safe = false);
            is_safe && is_clear_of(&self.players, at, radius)
        };
        let water = Water { terrain: &self.parts.terrain, traits: &self.player_traits };
        match (&self.contest, self.players.iter().find(|player| !player.is_out)) {
            (Some(contest), _) => contest.start(newcomer.seat()),
            (None, Some(host)) => water.beside(host, radius, is_free),
            (None, None) => newcomer.at(),
        }
    }

    pub(super) fn leave(&mut self, seat: usize) -> Option<Event> {
        self.present_players().find(|other| other.seat() != seat)?;
        let player = self.players.get_mut(seat).filter(|player| !player.is_away)?;
        player.is_away = true;
        player.is_out = true;
        let left = player.event(EventKind::Leave);
        // Leaving must not lose the run for the others, so the last who swims changes places with a spore.
        if !self.players.iter().any(Player::is_swimming)
            && let Some(spore) = self.players.iter_mut().find(|player| player.spore().is_some())
        {
            spores::revive(spore, left.at, &self.parts.rules);
            self.players[seat].health = 0;
            self.players[seat].spore = Some(0.0);
        }
        Some(left)
    }
}
