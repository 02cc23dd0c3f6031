//! The window's keyboard and pointer events, as the app's.

use std::fmt::Write;

use plinkton_app::{Button, Event};
use render_api::Vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// A touchpad scrolls in pixels, and this many make a line.
const LINE_PIXELS: f32 = 40.0;

/// Holds the text that a key's event borrows.
#[derive(Default)]
pub(crate) struct Keys {
    name: String,
    label: String,
}

impl Keys {
    pub(crate) fn translate(&mut self, event: &WindowEvent) -> Option<Event<'_>> {
        Some(match *event {
            // Keys that were already down when the focus came, such as Alt and Tab, were not meant for the game.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => return self.key(event),
            WindowEvent::CursorMoved { position, .. } => {
                Event::PointerMoved(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::MouseInput { button, state, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Primary,
                    MouseButton::Right | MouseButton::Back => Button::Secondary,
                    _ => return None,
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
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        self.name.clear();
        write!(self.name, "{code:?}").ok()?;
        self.label.clear();
        let typed = event.key_without_modifiers();
        self.label
            .extend(typed.to_text().unwrap_or_default().trim().chars().filter(|letter| !letter.is_control()));
        (!event.repeat).then(|| Event::Key {
            name: &self.name,
            label: &self.label,
            down: event.state.is_pressed(),
        })
    }
}
