//! What the editor needs of a window beyond what play does: the clipboard, input methods and the pointer's shape.

use plinkton_app::Pointer;
use sim_core::Rect;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::{CursorIcon, Window};

#[derive(Default)]
pub(crate) struct Typing {
    /// Opened when it is first needed. On X11 what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    /// For a system with no clipboard to reach.
    copied: String,
    pointer: Pointer,
    caret: Option<Rect>,
}

impl Typing {
    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    pub(crate) fn copy(&mut self, text: String) {
        if let Some(Err(error)) = self.clipboard().map(|clipboard| clipboard.set_text(&text)) {
            crate::log(&format!("cannot copy: {error}"));
        }
        self.copied = text;
    }

    pub(crate) fn paste(&mut self) -> String {
        match self.clipboard() {
            Some(clipboard) => clipboard.get_text().unwrap_or_default(),
            None => self.copied.clone(),
        }
    }

    pub(crate) fn show(&mut self, (pointer, caret): (Pointer, Option<Rect>), window: &Window) {
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            window.set_cursor(match pointer {
                Pointer::Arrow => CursorIcon::Default,
                Pointer::Hand => CursorIcon::Pointer,
                Pointer::Text => CursorIcon::Text,
                Pointer::Cross => CursorIcon::Crosshair,
                Pointer::Move => CursorIcon::Move,
                Pointer::Sideways => CursorIcon::EwResize,
                Pointer::UpAndDown => CursorIcon::NsResize,
            });
        }
        let before = std::mem::replace(&mut self.caret, caret);
        // An input method would otherwise swallow the keys that steer.
        if before.is_some() != caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some(area) = caret.filter(|_| before != caret) {
            let size = area.size();
            window.set_ime_cursor_area(
                PhysicalPosition::new(area.min.x, area.min.y),
                PhysicalSize::new(size.x, size.y),
            );
        }
    }
}
