//! A level may be a round that its players play against each other.

use glam::{Vec2, vec2};

use super::Arena;
use crate::limits::MAX_PLAYERS;

/// What is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Two sides, of the even seats and the odd, each knock a pearl into the other's pocket.
    #[default]
    Pockets,
    /// Pearls and dashes knock mass off the others, until one is left.
    LastCell,
}

impl Game {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Pockets, Self::LastCell];

    /// What files and the command line call it.
    pub const fn name(self) -> &'static str {
        ["pockets", "last_cell"][self as usize]
    }

    /// The side that a seat plays for, which is called by its first seat.
    pub fn side(self, seat: usize) -> usize {
        if self == Self::Pockets { seat % 2 } else { seat }
    }
}

/// The terms of a round.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Versus {
    /// What is played.
    pub game: Game,
    /// Where each seat starts. The first two face each other, and so do the last two. Last Cell deals them out by lot.
    pub starts: Vec<Vec2>,
    /// Where the pearls lie. Pockets has only the first.
    pub pearls: Vec<Vec2>,
    /// The pocket that each side guards.
    pub pockets: Vec<Vec2>,
    /// The pearls that a side has to sink.
    pub goals: u32,
    /// Seconds after which the side that leads wins, or overtime begins.
    pub time: f32,
}

impl Versus {
    /// The usual terms, laid out for an arena.
    pub fn new(game: Game, arena: &Arena) -> Self {
        let places = |shares: &[Vec2]| shares.iter().map(|&share| arena.size * share).collect();
        let starts: [_; MAX_PLAYERS] =
            [vec2(0.25, 0.35), vec2(0.75, 0.65), vec2(0.25, 0.65), vec2(0.75, 0.35)];
        Self {
            game,
            starts: places(&starts),
            pearls: places(&[
                vec2(0.5, 0.5),
                vec2(0.5, 0.2),
                vec2(0.5, 0.8),
                vec2(0.15, 0.5),
                vec2(0.85, 0.5),
            ]),
            pockets: places(&[vec2(0.06, 0.5), vec2(0.94, 0.5)]),
            goals: 3,
            time: if game == Game::Pockets { 60.0 } else { 45.0 },
        }
    }
}
