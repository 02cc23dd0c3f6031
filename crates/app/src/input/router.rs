//! From events to steering and intents.

use plinkton_formats::{Action, Settings};

use super::{ControlId, Device, Devices, Intent, bindings, is_way_out};
use crate::command::Command;
use crate::options::Setting;
use crate::{Button, Event};

/// What presses are for on the screen that is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Menu,
    Play,
    /// It waits for a control to bind.
    Listener,
}

impl Devices {
    /// Takes in an event, and gives what it means if that is more than steering.
    pub(crate) fn take<'a>(
        &mut self,
        event: Event<'a>,
        settings: &Settings,
        audience: Audience,
    ) -> Option<Intent<'a>> {
        match event {
            Event::Key { name, down, .. } => {
                self.press_or_release(Device::Keyboard, name, down, settings, audience)
            }
            Event::PadButton { name, down } => {
                self.press_or_release(Device::Pad, name, down, settings, audience)
            }
            Event::PointerMoved(to) => (to.is_finite() && self.move_pointer(to)).then_some(Intent::Point),
            Event::PointerButton { button, down } => self.click(button, down, audience),
            Event::Wheel(lines) => lines.is_finite().then_some(Intent::Wheel(lines)),
            Event::Stick(to) if to.is_finite() => {
                self.move_stick(to, settings.dead_zone);
                let direction = self.repeat.move_stick(to).filter(|_| audience == Audience::Menu)?;
                self.repeat.start(None, direction);
                Some(Intent::Move(direction))
            }
            Event::Stick(_) => None,
            Event::PadRemoved | Event::FocusLost => {
                self.release_all();
                Some(Intent::LetGo)
            }
        }
    }

    fn press_or_release<'a>(
        &mut self,
        device: Device,
        name: &'a str,
        down: bool,
        settings: &Settings,
        audience: Audience,
    ) -> Option<Intent<'a>> {
        let id = ControlId::new(device, name);
        if !down {
            self.release(id);
            self.repeat.release(Some(id));
            return None;
        }
        if self.is_down(id) {
            return None;
        }
        let is_playing = audience == Audience::Play;
        let bound =
            if is_way_out(name) { Some(Action::Pause) } else { bindings(settings, device).action(name) };
        // The press that leaves a menu must not also be the start of a dash.
        self.press(device, id, bound.filter(|action| is_playing || *action != Action::Dash));
        let intent = match (name, bound) {
            _ if audience == Audience::Listener => Intent::Control(device, name),
            ("F2", _) => Intent::Anywhere(Command::NextRenderer),
            ("F3", _) => Intent::Anywhere(Command::ToggleDebug),
            ("F11", _) => Intent::Anywhere(Command::Set(Setting::Fullscreen)),
            (_, Some(Action::Pause)) if is_playing => Intent::Pause,
            (_, Some(Action::Retry)) if is_playing => Intent::Retry,
            _ if is_playing => Intent::of(name, bound).filter(|intent| *intent == Intent::Accept)?,
            _ => Intent::of(name, bound)?,
        };
        if let Intent::Move(direction) = intent {
            self.repeat.start(Some(id), direction);
        }
        Some(intent)
    }

    fn click(&mut self, button: Button, down: bool, audience: Audience) -> Option<Intent<'static>> {
        if down {
            self.in_use = Device::Mouse;
        }
        match (button, down, audience) {
            (_, true, Audience::Listener) => Some(Intent::Control(Device::Mouse, "")),
            (Button::Secondary, true, Audience::Play) => Some(Intent::Pause),
            (Button::Secondary, true, _) => Some(Intent::Back),
            (Button::Secondary, false, _) => None,
            (Button::Primary, true, _) => Some(Intent::Press),
            (Button::Primary, false, _) => {
                self.release(primary_button());
                Some(Intent::Release)
            }
        }
    }

    /// Makes the pointer's first button, which is down, the dash button.
    pub(crate) fn hold_dash(&mut self) {
        if !self.is_down(primary_button()) {
            self.press(Device::Mouse, primary_button(), Some(Action::Dash));
        }
    }
}

fn primary_button() -> ControlId {
    ControlId::new(Device::Mouse, "Primary")
}
