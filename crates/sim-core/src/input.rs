//! What the player does in a tick, quantised so that a recording of it is exact and small.

use glam::Vec2;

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
