//! The eased motion of menus. It is only looks: a control answers from its first frame, where it will rest.

use crate::command::Command;

const LEAVE_SECONDS: f32 = 0.1;
const ENTER_SECONDS: f32 = 0.24;
/// How much later the bottom of a page enters than its top.
const STAGGER_SECONDS: f32 = 0.12;
const FOCUS_SECONDS: f32 = 0.14;
/// The share of the way to its goal that the dimming goes in a second, as a rate of decay.
const DIMMING_RATE: f32 = 12.0;
/// The clock starts over before a `f32` gets too coarse for it. Light shafts repeat with this period too.
const CLOCK_PERIOD: f32 = 6.0 * render_api::Shafts::PERIOD;

/// From 0 to 1, fast at first and coming gently to rest.
pub(crate) fn ease(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

#[derive(Default)]
pub(crate) struct Motion {
    pub(crate) clock: f32,
    /// Seconds since the screen changed.
    pub(crate) since_entry: f32,
    /// How much the water is darkened behind the page.
    pub(crate) dimming: f32,
    dimming_goal: f32,
    was_shown: bool,
    focus: Option<Command>,
    last_focus: Option<Command>,
    since_focus: f32,
    hovered: Option<Command>,
}

impl Motion {
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.clock = (self.clock + seconds) % CLOCK_PERIOD;
        self.since_entry += seconds;
        self.since_focus += seconds;
        self.dimming += (self.dimming_goal - self.dimming) * (1.0 - (-DIMMING_RATE * seconds).exp());
    }

    /// Starts a screen's entry, and says whether the one before was ever drawn.
    pub(crate) fn enter(&mut self) -> bool {
        self.since_entry = 0.0;
        std::mem::take(&mut self.was_shown)
    }

    /// Takes in what is about to be drawn.
    pub(crate) fn show(&mut self, focus: Option<Command>, hovered: Option<Command>, dimming: f32) {
        if focus != self.focus {
            self.last_focus = self.focus.filter(|_| self.was_shown);
            (self.focus, self.since_focus) = (focus, 0.0);
        }
        (self.hovered, self.dimming_goal, self.was_shown) = (hovered, dimming, true);
    }

    /// How far an item has entered, at this share of the page's height.
    pub(super) fn entered(&self, depth: f32) -> f32 {
        ease((self.since_entry - LEAVE_SECONDS / 2.0 - STAGGER_SECONDS * depth) / ENTER_SECONDS)
    }

    /// How much is left of the screen before.
    pub(super) fn lingering(&self) -> f32 {
        1.0 - ease(self.since_entry / LEAVE_SECONDS)
    }

    /// How lit a control is: 1 with the focus.
    pub(super) fn lit(&self, command: Option<Command>) -> f32 {
        let arrived = ease(self.since_focus / FOCUS_SECONDS);
        match command {
            None => 0.0,
            _ if command == self.focus => arrived,
            _ if command == self.hovered => 0.5,
            _ if command == self.last_focus => 1.0 - arrived,
            _ => 0.0,
        }
    }
}
