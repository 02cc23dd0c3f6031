//! Several gamepads as one, for the menus and for a player who is alone.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::{Event, PadInput};

/// A pad that has been worked within this many seconds is in somebody's hands.
const IN_HAND: f32 = 2.0;

/// The pad that a lone player is using: the first to press a button, for as long as it is worked.
#[derive(Clone, Copy)]
struct InHand {
    id: usize,
    /// Seconds since it was last worked.
    idle: f32,
    is_pressing: bool,
}

#[derive(Default)]
pub(super) struct Pads {
    sticks: BTreeMap<usize, Vec2>,
    in_hand: Option<InHand>,
}

impl Pads {
    /// The event as that of the one pad that they all add up to.
    pub(super) fn merge<'a>(&mut self, id: usize, input: PadInput<'a>) -> Option<Event<'a>> {
        match input {
            PadInput::Button { name, down } => {
                if self.in_hand.is_none_or(|pad| pad.id == id) {
                    self.in_hand = Some(InHand { id, idle: 0.0, is_pressing: down });
                }
                Some(Event::PadButton { name, down })
            }
            PadInput::Stick(to) if to.is_finite() => {
                self.sticks.insert(id, to);
                // A stick that trembles on the table takes nothing from the one in use.
                self.sticks
                    .values()
                    .copied()
                    .max_by(|a, b| a.length().total_cmp(&b.length()))
                    .map(Event::Stick)
            }
            PadInput::Removed => {
                self.sticks.remove(&id);
                self.in_hand.take_if(|pad| pad.id == id);
                Some(Event::PadRemoved)
            }
            PadInput::Stick(_) | PadInput::Plugged => None,
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        if let Some(pad) = &mut self.in_hand {
            let is_pushed = self.sticks.get(&pad.id).is_some_and(|stick| stick.length() > 0.5);
            pad.idle = if is_pushed { 0.0 } else { pad.idle + seconds };
        }
        self.in_hand.take_if(|pad| pad.idle > IN_HAND);
    }

    /// No word comes of a stick that is let go meanwhile.
    pub(super) fn forget(&mut self) {
        self.sticks.values_mut().for_each(|stick| *stick = Vec2::ZERO);
        self.in_hand = None;
    }

    pub(super) fn sticks(&self) -> Vec<(usize, Vec2)> {
        self.sticks.iter().map(|(&id, &stick)| (id, stick)).collect()
    }

    /// The lone player's pad, if a press on this one is somebody else's. Some drivers show one pad as two, which press together.
    pub(super) fn in_hand_beside(&self, id: usize) -> Option<usize> {
        self.in_hand.filter(|pad| pad.id != id && !pad.is_pressing).map(|pad| pad.id)
    }
}
