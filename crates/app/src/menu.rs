//! The stack of screens and its focus, and what an intent does on a screen that has no use of its own for it.

use audio_api::Sound;
use glam::Vec2;
use render_api::Font;

use crate::Screen;
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::outbox::Outbox;
use crate::screens::{self, Facts, OpenScreen, View};
use crate::ui::{Motion, Page};

/// Seconds between steps of the wheel through a list, so that a flick of a touchpad is not a dozen.
const WHEEL_REST: f32 = 0.2;

struct Entry {
    screen: Screen,
    open: Box<dyn OpenScreen>,
    /// `None` until it is moved from the page's first choice.
    focus: Option<Command>,
}

pub(crate) struct Menu {
    top: Entry,
    /// The title is at the bottom.
    beneath: Vec<Entry>,
    pub(crate) page: Page,
    /// The screen before, as it fades.
    pub(crate) leaving: Page,
    pub(crate) motion: Motion,
    /// The control that the pointer's button went down on.
    pub(crate) pressed: Option<Command>,
    /// Lines that the wheel has turned toward its next step.
    wheel: f32,
    since_wheel: f32,
}

impl Menu {
    pub(crate) fn new(font: &Font) -> Self {
        Self {
            top: Entry { screen: Screen::Title, open: Box::new(screens::Title), focus: None },
            beneath: Vec::new(),
            page: Page::new(font),
            leaving: Page::new(font),
            motion: Motion::default(),
            pressed: None,
            wheel: 0.0,
            since_wheel: 0.0,
        }
    }

    pub(crate) fn screen(&self) -> Screen {
        self.top.screen
    }

    pub(crate) fn top(&self) -> &dyn OpenScreen {
        &*self.top.open
    }

    pub(crate) fn is_open(&self, screen: Screen) -> bool {
        self.beneath.iter().chain([&self.top]).any(|entry| entry.screen == screen)
    }

    /// The control of the page that keys and gamepad act on.
    pub(crate) fn focus(&self) -> Option<Command> {
        self.top.focus.filter(|&command| self.page.can_focus(command)).or(self.page.first_choice())
    }

    pub(crate) fn push(&mut self, screen: Screen, open: Box<dyn OpenScreen>) {
        self.beneath.push(std::mem::replace(&mut self.top, Entry { screen, open, focus: None }));
        self.changed();
    }

    pub(crate) fn pop(&mut self) {
        if let Some(entry) = self.beneath.pop() {
            self.top = entry;
            self.changed();
        }
    }

    /// Goes back to the title.
    pub(crate) fn reset(&mut self) {
        self.beneath.truncate(1);
        self.pop();
        self.top.focus = None;
        self.changed();
    }

    fn changed(&mut self) {
        // Several changes may come between two frames, and only the page that was seen should fade.
        if self.motion.enter() {
            std::mem::swap(&mut self.page, &mut self.leaving);
        }
        self.page.clear();
        self.pressed = None;
    }

    pub(crate) fn advance(&mut self, seconds: f32, facts: Facts, outbox: &mut Outbox) {
        self.motion.advance(seconds);
        self.since_wheel += seconds;
        self.top.open.advance(seconds, &facts.view(&self.motion, self.top.focus));
        outbox.cues.extend(self.top.open.cue());
    }

    pub(crate) fn view<'a>(&'a self, facts: Facts<'a>) -> View<'a> {
        facts.view(&self.motion, self.top.focus)
    }

    pub(crate) fn lay_out(&mut self, pixels: Vec2, facts: Facts) {
        self.page.begin(pixels, facts.profile.settings.text_size);
        self.top.open.lay_out(&facts.view(&self.motion, self.top.focus), &mut self.page);
    }

    /// What the app should do about an intent. The page must be laid out.
    pub(crate) fn follow(&mut self, intent: Intent, facts: Facts, outbox: &mut Outbox) -> Reply {
        let view = facts.view(&self.motion, self.focus());
        let own = self.top.open.follow(intent, &view, &self.page);
        let reply = own.unwrap_or_else(|| self.follow_as_usual(intent, facts, outbox));
        self.settle(reply, facts, outbox)
    }

    /// Does what concerns only the menu, and gives the rest.
    fn settle(&mut self, reply: Reply, facts: Facts, outbox: &mut Outbox) -> Reply {
        match reply {
            Reply::Focus(command) => {
                self.focus_on(command, outbox);
                Reply::Nothing
            }
            Reply::Choose(command) => {
                match command {
                    // These have sounds of their own.
                    Command::Set(_) | Command::Section(_) | Command::Position | Command::Step(_) => {}
                    Command::Back => outbox.sound(Sound::MenuBack),
                    _ => outbox.sound(Sound::MenuAccept),
                }
                let view = facts.view(&self.motion, self.focus());
                let reply = self.top.open.choose(command, &view, &self.page);
                self.settle(reply.unwrap_or(Reply::Do(command)), facts, outbox)
            }
            reply => reply,
        }
    }

    fn focus_on(&mut self, command: Command, outbox: &mut Outbox) {
        if self.focus() != Some(command) {
            outbox.sound(Sound::MenuMove);
        }
        if self.top.focus.replace(command) != Some(command) {
            self.top.open.focused(command);
        }
    }

    fn follow_as_usual(&mut self, intent: Intent, facts: Facts, outbox: &mut Outbox) -> Reply {
        let pointer = facts.devices.pointing_at();
        let hovered = pointer.and_then(|pointer| self.page.control_at(pointer));
        let reply = match intent {
            Intent::Move(direction) => {
                self.focus().and_then(|focus| self.page.neighbour(focus, direction)).map(Reply::Focus)
            }
            Intent::Accept => self.focus().map(Reply::Choose),
            Intent::Back => Some(Reply::Choose(Command::Back)),
            Intent::Anywhere(command) => Some(Reply::Do(command)),
            Intent::Point => match self.pressed {
                Some(Command::Set(_) | Command::Position) => self.slide(pointer),
                _ => hovered.filter(|&command| self.page.can_focus(command)).map(Reply::Focus),
            },
            Intent::Press => hovered.zip(pointer).and_then(|(command, at)| self.press(command, at, outbox)),
            Intent::Release => {
                self.pressed.take().filter(|&pressed| Some(pressed) == hovered).map(Reply::Choose)
            }
            Intent::Wheel(lines) => self.turn_wheel(lines, hovered, facts),
            Intent::LetGo => {
                self.pressed = None;
                None
            }
            Intent::Turn(_)
            | Intent::Step(_)
            | Intent::Skip(_)
            | Intent::Pause
            | Intent::Retry
            | Intent::Control(..) => None,
        };
        reply.unwrap_or(Reply::Nothing)
    }

    fn press(&mut self, command: Command, pointer: Vec2, outbox: &mut Outbox) -> Option<Reply> {
        if self.page.can_focus(command) {
            self.focus_on(command, outbox);
        }
        // A press on a slider's name must not fling it to its lowest.
        if self.page.slider_share(command, pointer).is_some_and(|share| share <= -0.1) {
            return None;
        }
        self.pressed = Some(command);
        self.slide(Some(pointer))
    }

    /// Brings the slider that is pressed, if one is, to the pointer.
    fn slide(&self, pointer: Option<Vec2>) -> Option<Reply> {
        let share = self.page.slider_share(self.pressed?, pointer?)?;
        Some(if let Command::Set(setting) = self.pressed? {
            Reply::Slide(setting, share)
        } else {
            Reply::Seek(share)
        })
    }

    fn turn_wheel(&mut self, lines: f32, hovered: Option<Command>, facts: Facts) -> Option<Reply> {
        self.wheel = (self.wheel + lines).clamp(-1.0, 1.0);
        let steps = self.wheel as isize;
        if steps == 0 {
            return None;
        }
        self.wheel = 0.0;
        match hovered {
            Some(command @ Command::Set(setting)) if self.page.is_slider(command) => {
                Some(Reply::Adjust(setting, steps))
            }
            _ if self.top.open.scrolls() && self.since_wheel >= WHEEL_REST => {
                self.since_wheel = 0.0;
                let view = facts.view(&self.motion, self.focus());
                self.top.open.follow(Intent::Turn(-steps), &view, &self.page)
            }
            _ => None,
        }
    }
}
