//! The window's keyboard and pointer events, as the app's.

use plinkton_app::{Button, Event};
use render_api::Vec2;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// A touchpad scrolls in pixels, and this many make a line.
const LINE_PIXELS: f32 = 40.0;

/// The keys that go by what the system has made of them, and not by their place. Caps Lock is here since it is
/// the one that they are most often swapped with.
const BY_MEANING: [(NamedKey, KeyCode); 12] = [
    (NamedKey::Escape, KeyCode::Escape),
    (NamedKey::Enter, KeyCode::Enter),
    (NamedKey::Space, KeyCode::Space),
    (NamedKey::Backspace, KeyCode::Backspace),
    (NamedKey::Tab, KeyCode::Tab),
    (NamedKey::PageUp, KeyCode::PageUp),
    (NamedKey::PageDown, KeyCode::PageDown),
    (NamedKey::ArrowUp, KeyCode::ArrowUp),
    (NamedKey::ArrowDown, KeyCode::ArrowDown),
    (NamedKey::ArrowLeft, KeyCode::ArrowLeft),
    (NamedKey::ArrowRight, KeyCode::ArrowRight),
    (NamedKey::CapsLock, KeyCode::CapsLock),
];

macro_rules! key_name {
    ($($name:ident)*) => {
        fn key_name(code: KeyCode) -> Option<&'static str> {
            match code {
                $(KeyCode::$name => Some(stringify!($name)),)*
                _ => None,
            }
        }
    };
}
plinkton_formats::with_key_names!(key_name);

/// The key that a press counts as. The number pad keeps its places, though without Num Lock it has arrows.
fn counts_as(place: PhysicalKey, meaning: &Key, location: KeyLocation) -> Option<KeyCode> {
    let meant = BY_MEANING.iter().find(|(named, _)| *meaning == *named && location != KeyLocation::Numpad);
    match (meant, place) {
        (Some(&(_, code)), _) | (None, PhysicalKey::Code(code)) => Some(code),
        (None, PhysicalKey::Unidentified(_)) => None,
    }
}

/// Holds the text that a key's event borrows.
#[derive(Default)]
pub(crate) struct Keys {
    label: String,
    modifiers: ModifiersState,
}

impl Keys {
    /// The text that a key types, unless it is part of a shortcut.
    pub(crate) fn typed<'a>(&self, event: &'a WindowEvent) -> Option<Event<'a>> {
        let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = event else { return None };
        let is_shortcut = self.modifiers.control_key() || self.modifiers.super_key();
        event.text.as_deref().filter(|_| event.state.is_pressed() && !is_shortcut).map(Event::Typed)
    }

    pub(crate) fn translate<'a>(
        &'a mut self,
        event: &'a WindowEvent,
        wants_repeats: bool,
    ) -> Option<Event<'a>> {
        Some(match *event {
            WindowEvent::KeyboardInput { ref event, .. } if event.repeat && !wants_repeats => return None,
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                self.modifiers = held;
                let command = if cfg!(target_os = "macos") { held.super_key() } else { held.control_key() };
                Event::Modifiers { shift: held.shift_key(), command, alt: held.alt_key() }
            }
            WindowEvent::Ime(Ime::Preedit(ref text, _)) => Event::Composing(text),
            WindowEvent::Ime(Ime::Commit(ref text)) => Event::Composed(text),
            // Keys that were already down when the focus came, such as Alt and Tab, were not meant for the game.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => return self.key(event),
            WindowEvent::CursorMoved { position, .. } => {
                Event::PointerMoved(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => plinkton_app::TouchPhase::Down,
                    TouchPhase::Moved => plinkton_app::TouchPhase::Moved,
                    TouchPhase::Ended | TouchPhase::Cancelled => plinkton_app::TouchPhase::Up,
                };
                Event::Touch {
                    id: touch.id,
                    phase,
                    at: Vec2::new(touch.location.x as f32, touch.location.y as f32),
                }
            }
            WindowEvent::MouseInput { button, state, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Primary,
                    MouseButton::Right => Button::Secondary,
                    MouseButton::Middle => Button::Middle,
                    MouseButton::Back => Button::Back,
                    MouseButton::Forward => Button::Forward,
                    MouseButton::Other(_) => return None,
                };
                Event::PointerButton { button, down: state.is_pressed() }
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                Event::Wheel(lines)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                Event::Wheel(pixels.y as f32 / LINE_PIXELS)
            }
            _ => return None,
        })
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Event<'_>> {
        let typed = event.key_without_modifiers();
        let name = key_name(counts_as(event.physical_key, &typed, event.location)?)?;
        self.label.clear();
        self.label
            .extend(typed.to_text().unwrap_or_default().trim().chars().filter(|letter| !letter.is_control()));
        Some(Event::Key { name, label: &self.label, down: event.state.is_pressed() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_keys_follow_the_systems_remapping_and_letters_keep_their_places() {
        let name = |place, meaning: Key, location| {
            counts_as(PhysicalKey::Code(place), &meaning, location).and_then(key_name)
        };
        let usual = KeyLocation::Standard;
        assert_eq!(name(KeyCode::CapsLock, NamedKey::Escape.into(), usual), Some("Escape"));
        assert_eq!(name(KeyCode::Escape, NamedKey::CapsLock.into(), usual), Some("CapsLock"));
        assert_eq!(name(KeyCode::KeyW, Key::Character("z".into()), usual), Some("KeyW"));
        assert_eq!(name(KeyCode::Numpad8, NamedKey::ArrowUp.into(), KeyLocation::Numpad), Some("Numpad8"));
    }
}
