//! Several gamepads as one, for the menus and for a player who is alone.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::{Event, PadInput};

/// A pad that has been worked within this many seconds is in somebody's hands.
const IN_HAND: f32 = 2.0;

#[derive(Clone, Copy)]
struct Pad {
    stick: Vec2,
    /// Seconds since it was last worked.
    idle: f32,
}

const AT_REST: Pad = Pad { stick: Vec2::ZERO, idle: IN_HAND };

#[derive(Default)]
pub(super) struct Pads(BTreeMap<usize, Pad>);

impl Pads {
    /// The event as that of the one pad that they all add up to.
    pub(super) fn merge<'a>(&mut self, id: usize, input: PadInput<'a>) -> Option<Event<'a>> {
        let pad = self.0.entry(id).or_insert(AT_REST);
        match input {
            PadInput::Button { name, down } => {
                pad.idle = 0.0;
                Some(Event::PadButton { name, down })
            }
            PadInput::Stick(to) if to.is_finite() => {
                pad.stick = to;
                // A stick that trembles on the table takes nothing from the one in use.
                let sticks = self.0.values().map(|pad| pad.stick);
                sticks.max_by(|a, b| a.length().total_cmp(&b.length())).map(Event::Stick)
            }
            PadInput::Removed => {
                self.0.remove(&id);
                Some(Event::PadRemoved)
            }
            PadInput::Stick(_) | PadInput::Plugged => None,
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        for pad in self.0.values_mut() {
            pad.idle = if pad.stick.length() > 0.5 { 0.0 } else { pad.idle + seconds };
        }
    }

    /// No word comes of a stick that is let go meanwhile.
    pub(super) fn forget(&mut self) {
        self.0.values_mut().for_each(|pad| *pad = AT_REST);
    }

    pub(super) fn sticks(&self) -> Vec<(usize, Vec2)> {
        self.0.iter().map(|(&id, pad)| (id, pad.stick)).collect()
    }

    /// One that is in somebody's hands, other than this.
    pub(super) fn in_hand_beside(&self, id: usize) -> Option<usize> {
        self.0.iter().find(|(other, pad)| **other != id && pad.idle < IN_HAND).map(|(other, _)| *other)
    }
}
