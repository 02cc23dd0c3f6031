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
            Event::PointerButton { button, down } => self.click(button, down, settings, audience),
            Event::Wheel(lines) => lines.is_finite().then_some(Intent::Wheel(lines)),
            Event::Stick(to) if to.is_finite() => {
                self.move_stick(to, settings.dead_zone);
                let direction = self.repeat.move_stick(to).filter(|_| audience == Audience::Menu)?;
                self.repeat.start(None, direction);
                Some(Intent::Move(direction))
            }
            Event::Stick(_)
            | Event::Pad { .. }
            | Event::Touch { .. }
            | Event::Modifiers { .. }
            | Event::Typed(_)
            | Event::Composing(_)
            | Event::Composed(_)
            | Event::Pasted(_) => None,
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
            ("Enter" | "NumpadEnter", _) if self.is_alt_down() => {
                Intent::Anywhere(Command::Set(Setting::Fullscreen))
            }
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

    /// Presses or releases a control that only steers or dashes.
    pub(super) fn steer_with(&mut self, device: Device, name: &str, down: bool, action: Option<Action>) {
        let id = ControlId::new(device, name);
        if !down {
            self.release(id);
        } else if !self.is_down(id) {
            self.press(device, id, action);
        }
    }

    pub(crate) fn is_key_down(&self, name: &str) -> bool {
        self.is_down(ControlId::new(Device::Keyboard, name))
    }

    pub(crate) fn is_alt_down(&self) -> bool {
        ["AltLeft", "AltRight"].iter().any(|alt| self.is_key_down(alt))
    }

    fn click(
        &mut self,
        button: Button,
        down: bool,
        settings: &Settings,
        audience: Audience,
    ) -> Option<Intent<'static>> {
        let name = button_name(button);
        if !down {
            self.release(ControlId::new(Device::Mouse, name));
            return (button == Button::Primary).then_some(Intent::Release);
        }
        self.in_use = Device::Mouse;
        match (button, audience) {
            (Button::Primary, Audience::Listener) => Some(Intent::Control(Device::Mouse, name)),
            (Button::Primary, _) => Some(Intent::Press),
            // The other buttons are bound among the keys.
            (_, Audience::Listener) => Some(Intent::Control(Device::Keyboard, name)),
            (_, Audience::Play) if settings.keys.action(name).is_some() => {
                self.press_or_release(Device::Mouse, name, down, settings, audience)
            }
            (Button::Secondary | Button::Back, Audience::Play) => Some(Intent::Pause),
            (Button::Secondary | Button::Back, _) => Some(Intent::Back),
            (Button::Middle | Button::Forward, _) => None,
        }
    }

    /// Makes the pointer's first button, which is down, the dash button.
    pub(crate) fn hold_dash(&mut self) {
        let id = ControlId::new(Device::Mouse, button_name(Button::Primary));
        if !self.is_down(id) {
            self.press(Device::Mouse, id, Some(Action::Dash));
        }
    }
}

fn button_name(button: Button) -> &'static str {
    match button {
        Button::Primary => "MouseLeft",
        Button::Secondary => "MouseRight",
        Button::Middle => "MouseMiddle",
        Button::Back => "MouseBack",
        Button::Forward => "MouseForward",
    }
}
