//! What players do: the controls of each tick, quantised so that a recording of them is exact and small, and
//! commands.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::limits::MAX_PLAYERS;

/// Something that players decide once, unlike the controls that they hold. A replay stores it by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// A player takes the seat with this index, beside the others, unless it is taken or the run is decided. One who
    /// had left it comes back as they were.
    Join(u8),
    /// The player in this seat leaves, unless nobody else is there.
    Leave(u8),
    /// Pays for the pearl with this index, if it is on offer and can be afforded.
    Pick(u8),
    /// Takes none of the pearls on offer.
    Pass,
    /// Goes through the door with this index, if doors are to be chosen between.
    Enter(u8),
}

/// Where the player wants to swim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Steer {
    /// Nowhere: drift to a stop.
    #[default]
    None,
    /// To a point of the world, as with a mouse.
    Toward([i16; 2]),
    /// In a direction, as with keys or a stick. A length of 127 is full speed.
    Along([i8; 2]),
}

impl Steer {
    /// Toward the whole-numbered point nearest to `point`.
    pub fn toward(point: Vec2) -> Self {
        Self::Toward(point.round().to_array().map(|value| value as i16))
    }

    /// Along `push`, whose length from 0 to 1 is the share of full speed.
    pub fn along(push: Vec2) -> Self {
        match (push.clamp_length_max(1.0) * 127.0).round().to_array().map(|value| value as i8) {
            [0, 0] => Self::None,
            push => Self::Along(push),
        }
    }
}

/// The state of the controls during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Input {
    /// Where to swim and aim.
    pub steer: Steer,
    /// Whether the dash button is down. Holding it aims and letting go dashes, so a tap must last a tick.
    pub dash: bool,
    /// Gives up an aim without dashing, as after a pause in which the button was let go.
    pub cancel: bool,
}

impl Input {
    /// The controls in a given state.
    pub fn new(steer: Steer, dash: bool) -> Self {
        Self { steer, dash, cancel: false }
    }
}

/// All that the players do in one tick. Start from [`Turn::default`], or from the first player's [`Input`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What is carried out before anything moves.
    pub command: Option<Command>,
    /// The controls of the player in each seat.
    pub inputs: [Input; MAX_PLAYERS],
}

impl From<Input> for Turn {
    fn from(input: Input) -> Self {
        let mut turn = Self::default();
        turn.inputs[0] = input;
        turn
    }
}
