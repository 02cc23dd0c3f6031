//! What the player does, as egui's events.

use std::collections::VecDeque;

use egui::{Event, ImeEvent, Key, Modifiers, PointerButton, Pos2};
use glam::Vec2;

/// A longer paste is cut off. No level is as long.
const MOST_PASTED: usize = 8 << 20;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// A key went down or up, or repeats. It has the W3C's name of its place, and the character that it types.
    Key {
        name: &'a str,
        label: &'a str,
        down: bool,
    },
    /// `command` is Ctrl, or Cmd on a Mac.
    Modifiers {
        shift: bool,
        command: bool,
        alt: bool,
    },
    Typed(&'a str),
    /// What an input method has so far, and then what it settles on.
    Composing(&'a str),
    Composed(&'a str),
    Pasted(&'a str),
    /// In pixels.
    Pointer(Vec2),
    Button(Button, bool),
    /// In lines; positive is up and left.
    Wheel(Vec2),
    FocusLost,
}

/// A button of the pointer.
pub type Button = PointerButton;

#[derive(Debug, Default)]
pub(crate) struct Inputs {
    queue: VecDeque<Event>,
    modifiers: Modifiers,
    pointer: Pos2,
}

impl Inputs {
    /// Says whether it was the keys for Paste, for which the host has to read the clipboard.
    pub(crate) fn add(&mut self, input: Input, pixels_per_point: f32) -> bool {
        let modifiers = self.modifiers;
        let event = match input {
            Input::Key { name, label, down } => {
                // Shortcuts go by the letter, and by the place in a layout of another script.
                let by_label = Some(label).filter(|_| !name.starts_with("Digit")).and_then(Key::from_name);
                let Some(key) = by_label.or(Key::from_name(name)) else { return false };
                match key {
                    Key::V if down && modifiers.command && !modifiers.alt => return true,
                    Key::Insert if down && modifiers.shift => return true,
                    Key::C | Key::Insert if down && modifiers.command && !modifiers.alt => Event::Copy,
                    Key::X if down && modifiers.command && !modifiers.alt => Event::Cut,
                    _ => Event::Key { key, physical_key: None, pressed: down, repeat: false, modifiers },
                }
            }
            Input::Modifiers { shift, command, alt } => {
                let is_mac = cfg!(target_os = "macos");
                self.modifiers =
                    Modifiers { alt, shift, command, ctrl: command && !is_mac, mac_cmd: command && is_mac };
                Event::ModifiersChanged(self.modifiers)
            }
            Input::Typed(text) if text.chars().any(char::is_control) => return false,
            Input::Typed(text) => Event::Text(text.into()),
            Input::Composing(text) => {
                Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None })
            }
            Input::Composed(text) => Event::Ime(ImeEvent::Commit(text.into())),
            Input::Pasted(text) => {
                Event::Paste(text[..text.floor_char_boundary(MOST_PASTED)].replace("\r\n", "\n"))
            }
            Input::Pointer(pixel) if pixel.is_finite() => {
                self.pointer = (pixel / pixels_per_point).to_array().into();
                Event::PointerMoved(self.pointer)
            }
            Input::Button(button, pressed) => {
                Event::PointerButton { pos: self.pointer, button, pressed, modifiers }
            }
            Input::Wheel(lines) if lines.is_finite() => Event::MouseWheel {
                unit: egui::MouseWheelUnit::Line,
                delta: lines.to_array().into(),
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers,
            },
            Input::Pointer(_) | Input::Wheel(_) => return false,
            Input::FocusLost => {
                self.let_go();
                return false;
            }
        };
        self.queue.push_back(event);
        false
    }

    /// No word of releases will come.
    pub(crate) fn let_go(&mut self) {
        let modifiers = Modifiers::NONE;
        self.modifiers = modifiers;
        let release = |button| Event::PointerButton { pos: self.pointer, button, pressed: false, modifiers };
        let releases = [Button::Primary, Button::Secondary, Button::Middle].map(release);
        self.queue.extend([Event::ModifiersChanged(modifiers), Event::WindowFocused(false)]);
        self.queue.extend(releases);
        self.queue.push_back(Event::WindowFocused(true));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// The events for one pass. Within a pass egui has no order, so each click and key ends one: however slow a
    /// frame is, a quick drag is still a press, a move and a release.
    pub(crate) fn next_pass(&mut self) -> Vec<Event> {
        let is_decisive = |event: &Event| {
            matches!(
                event,
                Event::PointerButton { .. }
                    | Event::Key { pressed: true, .. }
                    | Event::Copy
                    | Event::Cut
                    | Event::Paste(_)
            )
        };
        let count = match self.queue.iter().position(is_decisive) {
            Some(0) => 1,
            Some(before) => before,
            None => self.queue.len(),
        };
        self.queue.drain(..count).collect()
    }
}
