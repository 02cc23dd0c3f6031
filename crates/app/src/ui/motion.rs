//! The eased motion of menus. It is only looks: a control answers from its first frame, where it will rest.

use crate::command::Command;

const LEAVE_SECONDS: f32 = 0.1;
const ENTER_SECONDS: f32 = 0.24;
/// How much later the bottom of a page enters than its top.
const STAGGER_SECONDS: f32 = 0.12;
const FOCUS_SECONDS: f32 = 0.14;
/// The rate, per second, at which the hush closes on its goal.
const HUSH_RATE: f32 = 12.0;
/// The clock starts over before a `f32` gets too coarse for it. Light shafts repeat with this period too.
const CLOCK_PERIOD: f32 = 6.0 * render_api::Shafts::PERIOD;

/// From 0 to 1, fast at first and coming gently to rest.
pub(crate) fn ease(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// How the water makes way for a screen's words. Both go from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hush {
    /// How much all of it is darkened.
    pub(crate) dimming: f32,
    /// How much the bodies behind the words are faded.
    pub(crate) clearing: f32,
}

#[derive(Default)]
pub(crate) struct Motion {
    pub(crate) clock: f32,
    /// Seconds since the screen changed.
    pub(crate) since_entry: f32,
    /// Seconds since the player last did anything.
    pub(crate) since_input: f32,
    pub(super) hush: Hush,
    hush_goal: Hush,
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
        self.since_input += seconds;
        let share = 1.0 - (-HUSH_RATE * seconds).exp();
        self.hush.dimming += (self.hush_goal.dimming - self.hush.dimming) * share;
        self.hush.clearing += (self.hush_goal.clearing - self.hush.clearing) * share;
    }

    /// Starts a screen's entry, and says whether the one before was ever drawn.
    pub(crate) fn enter(&mut self) -> bool {
        self.since_entry = 0.0;
        std::mem::take(&mut self.was_shown)
    }

    /// Takes in what is about to be drawn.
    pub(crate) fn show(&mut self, focus: Option<Command>, hovered: Option<Command>, hush: Hush) {
        if focus != self.focus {
            self.last_focus = self.focus.filter(|_| self.was_shown);
            self.focus = focus;
            self.since_focus = 0.0;
        }
        self.hovered = hovered;
        self.hush_goal = hush;
        self.was_shown = true;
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
