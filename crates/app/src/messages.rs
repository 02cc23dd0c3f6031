//! Words that lie over any screen: passing notices, and the errors of a level being written.

use plinkton_formats::printable;
use plinkton_text as words;

use crate::{Event, Screen};

const MOST_TOASTS: usize = 6;
const MOST_FAILURES: usize = 20;
const MOST_LETTERS: usize = 400;
/// More would have to be set too small to read.
const MOST_ERROR_LINES: usize = 5;
const LETTERS_READ_A_SECOND: f32 = 20.0;
const LEAST_SECONDS: f32 = 2.5;
const FADE_SECONDS: f32 = 0.25;

pub(crate) struct Toast {
    pub(crate) text: String,
    age: f32,
    life: f32,
}

impl Toast {
    pub(crate) fn opacity(&self) -> f32 {
        (self.age.min(self.life - self.age) / FADE_SECONDS).min(1.0)
    }
}

#[derive(Default)]
pub(crate) struct Messages {
    toasts: Vec<Toast>,
    pub(crate) level_error: Option<String>,
    /// Whether the author is elsewhere, as in an editor, and so has no use for a menu under the errors.
    is_author_away: bool,
    /// What has been said of saves that failed.
    failures: Vec<String>,
}

impl Messages {
    /// Toasts that are on screen at once. The others wait their turn.
    const SHOWN: usize = 2;

    pub(crate) fn toast(&mut self, text: &str) {
        let text = tidy(text);
        if let Some(same) = self.toasts.iter_mut().find(|toast| toast.text == text) {
            same.age = same.age.min(FADE_SECONDS);
            return;
        }
        if self.toasts.len() == MOST_TOASTS {
            self.toasts.remove(0);
        }
        let life = LEAST_SECONDS + text.chars().count() as f32 / LETTERS_READ_A_SECOND;
        self.toasts.push(Toast { text, age: 0.0, life });
    }

    /// Tells of a failure the first time only, since what failed is tried again and again.
    pub(crate) fn toast_once(&mut self, text: &str) {
        if self.failures.len() < MOST_FAILURES && !self.failures.iter().any(|told| told == text) {
            self.failures.push(text.to_owned());
            self.toast(text);
        }
    }

    /// Takes back a toast that made sense only on the screen that is being left.
    pub(crate) fn withdraw(&mut self, text: &str) {
        self.toasts.retain(|toast| toast.text != text);
    }

    pub(crate) fn set_level_error(&mut self, text: &str) {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let mut shown: Vec<_> = lines.by_ref().take(MOST_ERROR_LINES).map(tidy).collect();
        shown.extend(lines.next().map(|_| words::more_errors().to_owned()));
        self.level_error = Some(shown.join("\n"));
        self.is_author_away = true;
    }

    pub(crate) fn notice_author(&mut self, event: Event<'_>) {
        match event {
            Event::FocusLost => self.is_author_away = true,
            Event::Key { down: true, .. }
            | Event::PadButton { down: true, .. }
            | Event::PointerButton { down: true, .. } => {
                self.is_author_away = false;
            }
            _ => {}
        }
    }

    /// The level's errors, unless they would cover a menu that is in use.
    pub(crate) fn level_error_over(&self, screen: Screen) -> Option<&str> {
        self.level_error.as_deref().filter(|_| screen == Screen::Play || self.is_author_away)
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.toasts.iter_mut().take(Self::SHOWN).for_each(|toast| toast.age += seconds);
        self.toasts.retain(|toast| toast.age < toast.life);
    }

    pub(crate) fn toasts(&self) -> impl DoubleEndedIterator<Item = &Toast> {
        self.toasts.iter().take(Self::SHOWN)
    }
}

fn tidy(text: &str) -> String {
    printable(&text.chars().take(MOST_LETTERS).collect::<String>())
}
