//! The stack of screens, the focus, and the motion between them.

use plinkton_formats::Action;
use render_api::Font;

use crate::Screen;
use crate::command::Command;
use crate::input::{Device, Repeat};
use crate::ui::{Motion, Page};

/// The wait for a key or a button to bind.
#[derive(Clone, Copy)]
pub(crate) struct Listening {
    pub(crate) device: Device,
    pub(crate) action: Action,
    pub(crate) seconds_left: f32,
}

impl Listening {
    pub(crate) const SECONDS: f32 = 6.0;
}

struct View {
    screen: Screen,
    /// `None` until it is moved from the page's first choice.
    focus: Option<Command>,
}

pub(crate) struct Menu {
    /// Never empty: the title is at the bottom.
    stack: Vec<View>,
    pub(crate) page: Page,
    /// The screen before, as it fades.
    pub(super) leaving: Page,
    pub(crate) motion: Motion,
    pub(crate) listening: Option<Listening>,
    /// What became of the last rebinding. It stands in place of the help until the focus moves.
    pub(crate) reply: Option<String>,
    /// The control that the pointer's button went down on.
    pub(super) pressed: Option<Command>,
    pub(super) repeat: Repeat,
    /// Lines that the wheel has turned toward the next step, and seconds since the last.
    pub(super) wheel: (f32, f32),
}

impl Menu {
    pub(super) fn new(font: &Font) -> Self {
        Self {
            stack: vec![View { screen: Screen::Title, focus: None }],
            page: Page::new(font),
            leaving: Page::new(font),
            motion: Motion::default(),
            listening: None,
            reply: None,
            pressed: None,
            repeat: Repeat::default(),
            wheel: (0.0, 0.0),
        }
    }

    pub(crate) fn screen(&self) -> Screen {
        self.stack.last().map_or(Screen::Title, |view| view.screen)
    }

    pub(crate) fn is_open(&self, screen: Screen) -> bool {
        self.stack.iter().any(|view| view.screen == screen)
    }

    /// The focus that the player has chosen, which a screen may lay itself out by.
    pub(crate) fn chosen(&self) -> Option<Command> {
        self.stack.last()?.focus
    }

    /// The control of the page that keys and gamepad act on.
    pub(crate) fn focus(&self) -> Option<Command> {
        self.chosen().filter(|&command| self.page.can_focus(command)).or(self.page.first_choice())
    }

    pub(super) fn set_focus(&mut self, focus: Option<Command>) {
        if let Some(view) = self.stack.last_mut().filter(|view| view.focus != focus) {
            (view.focus, self.reply) = (focus, None);
        }
    }

    pub(super) fn push(&mut self, screen: Screen) {
        self.stack.push(View { screen, focus: None });
        self.changed();
    }

    pub(super) fn pop(&mut self) {
        if self.stack.len() > 1 {
            self.stack.pop();
            self.changed();
        }
    }

    pub(super) fn reset(&mut self) {
        self.stack.truncate(1);
        self.set_focus(None);
        self.changed();
    }

    fn changed(&mut self) {
        // Several changes may come between two frames, and only the page that was seen should fade.
        if self.motion.enter() {
            std::mem::swap(&mut self.page, &mut self.leaving);
        }
        self.page.clear();
        (self.listening, self.reply, self.pressed) = (None, None, None);
        self.repeat.stop();
    }
}
