//! The browser's events, as the app's.

use std::collections::BTreeMap;

use plinkton_app::{App, Button, Event, PadInput, TouchPhase};
use render_api::Vec2;
use wasm_bindgen::prelude::*;

use crate::Game;

/// By their numbers in the web's standard layout.
const PAD_BUTTONS: [&str; 17] = [
    "South",
    "East",
    "West",
    "North",
    "LeftTrigger",
    "RightTrigger",
    "LeftTrigger2",
    "RightTrigger2",
    "Select",
    "Start",
    "LeftThumb",
    "RightThumb",
    "DPadUp",
    "DPadDown",
    "DPadLeft",
    "DPadRight",
    "Mode",
];
/// By their bits in a pointer event's `buttons`.
const MOUSE_BUTTONS: [Button; 5] =
    [Button::Primary, Button::Secondary, Button::Middle, Button::Back, Button::Forward];

/// A browser gives states where the app wants changes.
#[derive(Default)]
pub(crate) struct Devices {
    mouse_buttons: u32,
    pads: BTreeMap<usize, (u32, Vec2)>,
    is_shift_down: bool,
    pub(crate) is_command_down: bool,
    is_alt_down: bool,
}

/// What has gone down or up between two sets of bits.
fn changes<T>(
    before: u32,
    now: u32,
    buttons: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = (T, bool)> {
    let changed = (0..).zip(buttons).filter(move |(bit, _)| (before ^ now) >> bit & 1 == 1);
    changed.map(move |(bit, button)| (button, now >> bit & 1 == 1))
}

/// Has the app word its hints for fingers before it has felt one.
pub(crate) fn show_touch(app: &mut App) {
    app.input(Event::Touch { id: 0, phase: TouchPhase::Up, at: Vec2::ZERO });
}

#[wasm_bindgen]
impl Game {
    /// Comes before each event of a key or the pointer. `command` is Ctrl or Cmd.
    pub fn modifiers(&mut self, shift: bool, command: bool, alt: bool) {
        let Devices { is_shift_down, is_command_down, is_alt_down, .. } = &mut self.devices;
        if [*is_shift_down, *is_command_down, *is_alt_down] != [shift, command, alt] {
            [*is_shift_down, *is_command_down, *is_alt_down] = [shift, command, alt];
            self.app.input(Event::Modifiers { shift, command, alt });
        }
    }

    /// Takes a key event's `code` and `key`. Says whether the browser should keep out of it.
    pub fn key(&mut self, code: &str, key: &str, down: bool, is_repeat: bool) -> bool {
        let Devices { is_shift_down, is_command_down, is_alt_down, .. } = self.devices;
        let is_editing = self.app.is_editing();
        let text = if key.chars().count() == 1 { key } else { "" };
        // Caps Lock is often made into one of these.
        let name = if matches!(key, "Escape" | "Backspace") { key } else { code };
        let is_plain = !is_alt_down && (!is_shift_down || text.chars().all(char::is_alphabetic));
        let label = if is_plain { text.trim().to_lowercase() } else { String::new() };
        if is_editing || !is_repeat {
            self.app.input(Event::Key { name, label: &label, down });
        }
        // Windows gives AltGr as Ctrl and Alt.
        if down && !text.is_empty() && (!is_command_down || is_alt_down) {
            self.app.input(Event::Typed(text));
        }
        let is_v = label == "v" || code == "KeyV" && !label.is_ascii();
        match name {
            "F12" => false,
            "F5" => self.app.has_editor(),
            "Insert" => !is_shift_down,
            // The browser reads the clipboard only for its own shortcut.
            _ if is_command_down => self.app.has_editor() && !is_v || name.starts_with("Arrow"),
            _ => true,
        }
    }

    /// The mouse is here on the page, with these buttons down.
    pub fn mouse(&mut self, x: f32, y: f32, buttons: u32) {
        self.app.input(Event::PointerMoved(Vec2::new(x, y) * self.scale));
        let before = std::mem::replace(&mut self.devices.mouse_buttons, buttons);
        for (button, down) in changes(before, buttons, MOUSE_BUTTONS) {
            self.app.input(Event::PointerButton { button, down });
        }
    }

    /// `kind` is the type of the pointer event.
    pub fn touch(&mut self, kind: &str, id: u32, x: f32, y: f32) {
        let phase = match kind {
            "pointerdown" => TouchPhase::Down,
            "pointermove" => TouchPhase::Moved,
            _ => TouchPhase::Up,
        };
        self.app.input(Event::Touch { id: id.into(), phase, at: Vec2::new(x, y) * self.scale });
    }

    /// Positive is up.
    pub fn wheel(&mut self, lines: f32) {
        self.app.input(Event::Wheel(lines));
    }

    /// How a gamepad is now, with a bit for each button.
    pub fn pad(&mut self, id: usize, buttons: u32, x: f32, y: f32) {
        let stick = Vec2::new(x, y);
        let before = self.devices.pads.insert(id, (buttons, stick));
        let (held, tilted) = before.unwrap_or_default();
        let plug = before.is_none().then_some(PadInput::Plugged);
        let presses = changes(held, buttons, PAD_BUTTONS).map(|(name, down)| PadInput::Button { name, down });
        for input in
            plug.into_iter().chain(presses).chain((tilted != stick).then_some(PadInput::Stick(stick)))
        {
            self.app.input(Event::Pad { id, input });
        }
    }

    /// A gamepad has been unplugged.
    pub fn unplug(&mut self, id: usize) {
        self.devices.pads.remove(&id);
        self.app.input(Event::Pad { id, input: PadInput::Removed });
    }

    /// The tab is hidden, or has lost the focus.
    pub fn blur(&mut self) {
        self.modifiers(false, false, false);
        self.devices.mouse_buttons = 0;
        self.app.input(Event::FocusLost);
    }

    /// The clipboard's text.
    pub fn paste(&mut self, text: &str) {
        self.app.input(Event::Pasted(text));
    }

    /// What an input method has so far, or has settled on.
    pub fn compose(&mut self, text: &str, is_settled: bool) {
        self.app.input(if is_settled { Event::Composed(text) } else { Event::Composing(text) });
    }
}
