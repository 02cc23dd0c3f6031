//! The window that is open, and what has been applied to it.

use std::fmt::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use plinkton_app::App;
use winit::window::{CursorGrabMode, Window};

use crate::typing::Typing;
use crate::window;

/// How long the system may take to fill the screen or leave it. macOS glides for about a second.
const FULLSCREEN_PATIENCE: Duration = Duration::from_secs(3);

pub(crate) struct Shown {
    pub(crate) window: Arc<Window>,
    pub(crate) typing: Typing,
    pub(crate) is_focused: bool,
    pub(crate) is_hidden: bool,
    /// The name of the renderer that has drawn in it.
    pub(crate) drawn_by: Option<&'static str>,
    title: String,
    next_title: String,
    hides_pointer: bool,
    confines_pointer: bool,
    /// Whether it should fill the screen, and since when.
    fullscreen: (bool, Instant),
    /// The display's millihertz, and when they were asked for.
    refresh: Option<(Option<u32>, Instant)>,
}

impl Shown {
    pub(crate) fn new(window: Arc<Window>, is_fullscreen: bool) -> Self {
        Self {
            window,
            typing: Typing::default(),
            is_focused: false,
            is_hidden: false,
            drawn_by: None,
            title: String::new(),
            next_title: String::new(),
            hides_pointer: false,
            confines_pointer: false,
            fullscreen: (is_fullscreen, Instant::now()),
            refresh: None,
        }
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.fullscreen.0
    }

    pub(crate) fn can_be_seen(&self) -> bool {
        // X11 sends no event for a window that is minimised, but such a window never has the focus.
        let is_minimised = !self.is_focused && self.window.is_minimized() == Some(true);
        !self.is_hidden && !is_minimised
    }

    /// They are asked for every second, since the window may have been dragged to another display.
    pub(crate) fn millihertz(&mut self) -> Option<u32> {
        self.refresh.take_if(|(_, asked)| asked.elapsed() > Duration::from_secs(1));
        let ask = || self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.refresh.get_or_insert_with(|| (ask(), Instant::now())).0
    }

    /// Follows the setting, or has the setting follow what the system has done.
    pub(crate) fn keep_fullscreen(&mut self, app: &mut App) {
        let wanted = app.settings().fullscreen;
        let (applied, since) = self.fullscreen;
        if wanted != applied {
            self.window.set_fullscreen(window::fullscreen(wanted));
            self.fullscreen = (wanted, Instant::now());
        } else if since.elapsed() > FULLSCREEN_PATIENCE && self.window.fullscreen().is_some() != applied {
            self.fullscreen.0 = !applied;
            app.follow_fullscreen(!applied);
        }
    }

    pub(crate) fn show_status(&mut self, app: &App) {
        self.next_title.clear();
        if write!(self.next_title, "{}", app.status()).is_ok() && self.next_title != self.title {
            self.title.clone_from(&self.next_title);
            self.window.set_title(&plinkton_formats::printable(&self.title));
        }
        if std::mem::replace(&mut self.hides_pointer, app.hides_pointer()) != self.hides_pointer {
            self.window.set_cursor_visible(!self.hides_pointer);
        }
        self.typing.show(app.pointer_and_caret(), &self.window);
        let confines = app.confines_pointer() && self.is_focused;
        if std::mem::replace(&mut self.confines_pointer, confines) != confines {
            // macOS has no way to, and play goes on without.
            let _ = self.window.set_cursor_grab(if confines {
                CursorGrabMode::Confined
            } else {
                CursorGrabMode::None
            });
        }
    }
}
