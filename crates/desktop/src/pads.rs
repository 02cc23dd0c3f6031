//! Gamepads. All that are plugged in act as one.

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use plinkton_app::Event;
use render_api::Vec2;

pub(crate) struct Pads {
    gilrs: Gilrs,
    stick: Stick,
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
        Ok(Self { gilrs: open()?, stick: Stick::default() })
    }

    pub(crate) fn poll(&mut self, mut send: impl FnMut(Event)) {
        use gilrs::ev::filter::{Filter, axis_dpad_to_button};
        while let Some(event) = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs) {
            let change = match event.event {
                EventType::ButtonPressed(button, _) => Change::Button(button, true),
                EventType::ButtonReleased(button, _) => Change::Button(button, false),
                EventType::AxisChanged(axis, value, _) => Change::Axis(axis, value),
                EventType::Disconnected => Change::Pulled,
                _ => continue,
            };
            self.stick.translate(change, &mut send);
        }
    }
}

/// What matters of a gilrs event. Its own type cannot be made without a device.
#[derive(Clone, Copy)]
enum Change {
    Button(Button, bool),
    Axis(Axis, f32),
    Pulled,
}

/// Axes arrive one at a time, and the app wants both.
#[derive(Default)]
struct Stick(Vec2);

impl Stick {
    fn translate(&mut self, change: Change, mut send: impl FnMut(Event)) {
        self.0 = match change {
            Change::Axis(Axis::LeftStickX, value) => self.0.with_x(value),
            Change::Axis(Axis::LeftStickY, value) => self.0.with_y(-value),
            Change::Axis(..) | Change::Button(Button::Unknown, _) => return,
            Change::Button(button, down) => {
                return send(Event::PadButton { name: &format!("{button:?}"), down });
            }
            Change::Pulled => {
                self.0 = Vec2::ZERO;
                return send(Event::PadRemoved);
            }
        };
        send(Event::Stick(self.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_is_heard_with_y_down_and_forgotten_when_pulled() {
        let mut stick = Stick::default();
        let mut heard = Vec::new();
        for change in [
            Change::Axis(Axis::LeftStickY, 1.0),
            Change::Axis(Axis::RightStickX, 1.0),
            Change::Button(Button::South, true),
            Change::Pulled,
            Change::Axis(Axis::LeftStickX, 0.5),
        ] {
            stick.translate(change, |event| heard.push(format!("{event:?}")));
        }
        let wanted = [
            Event::Stick(Vec2::NEG_Y),
            Event::PadButton { name: "South", down: true },
            Event::PadRemoved,
            Event::Stick(Vec2::new(0.5, 0.0)),
        ];
        assert_eq!(heard, wanted.map(|event| format!("{event:?}")));
    }
}
