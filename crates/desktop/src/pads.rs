//! Gamepads. Any that is plugged in can play, and gilrs gives one that comes back the number that it had.

use std::collections::BTreeMap;

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use plinkton_app::{Event, PadInput};
use render_api::Vec2;

pub(crate) struct Pads {
    gilrs: Gilrs,
    states: States,
}

/// gilrs's own dead zone is left off, so that the player's setting is the only one.
fn open() -> Result<Gilrs, String> {
    let opened = std::panic::catch_unwind(|| {
        GilrsBuilder::new().with_default_filters(false).build().map_err(|error| error.to_string())
    });
    opened.unwrap_or_else(|_| Err("the gamepad library failed".into()))
}

/// The names of the gamepads that are plugged in.
///
/// # Errors
/// Why the system's gamepads cannot be read.
pub fn gamepads() -> Result<Vec<String>, String> {
    Ok(open()?.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
}

impl Pads {
    pub(crate) fn open() -> Result<Self, String> {
        Ok(Self { gilrs: open()?, states: States::default() })
    }

    pub(crate) fn poll(&mut self, mut send: impl FnMut(Event)) {
        while let Some(event) = self.gilrs.next_event() {
            self.states.translate(event.id.into(), event.event, &mut send);
        }
    }
}

macro_rules! button_name {
    ($($name:ident)*) => {
        fn button_name(button: Button) -> Option<&'static str> {
            match button {
                $(Button::$name => Some(stringify!($name)),)*
                _ => None,
            }
        }
    };
}
plinkton_formats::with_button_names!(button_name);

/// Axes arrive one at a time, and as places where the app wants changes.
#[derive(Clone, Copy, Default)]
struct State {
    stick: Vec2,
    /// The buttons that are down of a d-pad that reports as two axes.
    hat: [Option<Button>; 2],
}

/// Of each pad, by its number.
#[derive(Default)]
struct States(BTreeMap<usize, State>);

impl States {
    fn translate(&mut self, pad: usize, event: EventType, mut send: impl FnMut(Event)) {
        let state = self.0.entry(pad).or_default();
        let mut send = |input| send(Event::Pad { id: pad, input });
        let mut press = |button, down| {
            if let Some(name) = button_name(button) {
                send(PadInput::Button { name, down });
            }
        };
        let mut tilt = |held: &mut Option<Button>, value: f32, [low, high]: [Button; 2]| {
            let now = (value.abs() > 0.5).then_some(if value < 0.0 { low } else { high });
            if *held != now {
                std::mem::replace(held, now).into_iter().for_each(|button| press(button, false));
                now.into_iter().for_each(|button| press(button, true));
            }
        };
        match event {
            EventType::AxisChanged(Axis::DPadX, value, _) => {
                tilt(&mut state.hat[0], value, [Button::DPadLeft, Button::DPadRight])
            }
            EventType::AxisChanged(Axis::DPadY, value, _) => {
                tilt(&mut state.hat[1], value, [Button::DPadDown, Button::DPadUp])
            }
            EventType::ButtonPressed(button, _) => press(button, true),
            EventType::ButtonReleased(button, _) => press(button, false),
            EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
                state.stick = if axis == Axis::LeftStickX {
                    state.stick.with_x(value)
                } else {
                    state.stick.with_y(-value)
                };
                send(PadInput::Stick(state.stick));
            }
            EventType::Disconnected => {
                self.0.remove(&pad);
                send(PadInput::Removed);
            }
            EventType::Connected => send(PadInput::Plugged),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn axis(axis: Axis, value: f32) -> EventType {
        EventType::AxisChanged(axis, value, Button::South.to_nec().unwrap())
    }

    #[track_caller]
    fn assert_heard<const N: usize>(
        events: impl IntoIterator<Item = (usize, EventType)>,
        wanted: [(usize, PadInput); N],
    ) {
        let mut states = States::default();
        let mut heard = Vec::new();
        for (pad, event) in events {
            states.translate(pad, event, |event| heard.push(format!("{event:?}")));
        }
        assert_eq!(heard, wanted.map(|(id, input)| format!("{:?}", Event::Pad { id, input })));
    }

    #[test]
    fn a_pad_is_heard_with_y_down_and_forgotten_when_pulled() {
        let code = Button::South.to_nec().unwrap();
        let events = [
            axis(Axis::LeftStickY, 1.0),
            axis(Axis::RightStickX, 1.0),
            EventType::ButtonPressed(Button::South, code),
            EventType::ButtonChanged(Button::South, 1.0, code),
            EventType::ButtonPressed(Button::Unknown, code),
            EventType::Disconnected,
            axis(Axis::LeftStickX, 0.5),
        ];
        let south = PadInput::Button { name: "South", down: true };
        let wanted =
            [PadInput::Stick(Vec2::NEG_Y), south, PadInput::Removed, PadInput::Stick(Vec2::new(0.5, 0.0))];
        assert_heard(events.map(|event| (0, event)), wanted.map(|input| (0, input)));
    }

    #[test]
    fn a_hat_releases_at_its_middle_and_when_it_skips_it() {
        let tilts = [
            (Axis::DPadX, 1.0),
            (Axis::DPadY, 1.0),
            (Axis::DPadX, -1.0),
            (Axis::DPadX, 0.0),
            (Axis::DPadY, 0.0),
        ];
        let wanted = [
            ("DPadRight", true),
            ("DPadUp", true),
            ("DPadRight", false),
            ("DPadLeft", true),
            ("DPadLeft", false),
            ("DPadUp", false),
        ];
        assert_heard(
            tilts.map(|(hat, value)| (0, axis(hat, value))),
            wanted.map(|(name, down)| (0, PadInput::Button { name, down })),
        );
    }

    #[test]
    fn two_pads_do_not_share_a_stick() {
        let events = [
            (0, axis(Axis::LeftStickX, 1.0)),
            (1, axis(Axis::LeftStickX, 0.05)),
            (1, axis(Axis::LeftStickY, -0.5)),
            (0, axis(Axis::LeftStickX, 0.0)),
        ];
        let wanted = [(0, Vec2::X), (1, Vec2::new(0.05, 0.0)), (1, Vec2::new(0.05, 0.5)), (0, Vec2::ZERO)];
        assert_heard(events, wanted.map(|(id, stick)| (id, PadInput::Stick(stick))));
    }
}
