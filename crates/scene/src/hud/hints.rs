//! A level's lines of teaching, one at a time.

use glam::{FloatExt, Vec2};
use render_api::TextStyle;
use sim_core::level::{Hint, Until};
use sim_core::{EventKind, Outcome, Rect, World};

use super::text::Line;
use super::{Hud, MARGIN};
use crate::Controls;
use crate::camera::around;

/// A hint stays at least this many seconds, however soon it is obeyed.
const LEAST_SECONDS: f32 = 1.5;
const FADE_SECONDS: f32 = 0.25;
/// How far the player has to swim to have learnt how.
const SWIM: f32 = 240.0;
const PADDING: Vec2 = Vec2::new(26.0, 11.0);
/// Rather than take more lines than this, a hint shrinks to the least share of its size, and is then cut short.
const MOST_LINES: f32 = 3.0;
const LEAST_SHARE: f32 = 0.45;

/// How far through its hints a run is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    index: usize,
    shown: f32,
    /// The moment that it begins to fade, once that is known.
    leaves: Option<f32>,
    swum: f32,
}

impl Hints {
    pub(crate) fn observe(&mut self, world: &World, clock: f32) {
        if let Some(index) = self.overtaker(world) {
            *self = Self { index, shown: clock, ..Self::default() };
        }
        let (Some(hint), Some(player)) = (self.current(world), crate::seats::fastest(world)) else {
            self.shown = clock;
            return;
        };
        self.swum += player.velocity().length() * sim_core::TICK_SECONDS;
        let happened = |kind| world.events().iter().any(|event| event.kind == kind);
        let is_learnt = match hint.until {
            Until::Move => self.swum >= SWIM,
            Until::Eat => happened(EventKind::Collect),
            Until::Dash => happened(EventKind::Dash),
            Until::Carom => happened(EventKind::Carom),
            Until::Shatter => happened(EventKind::Shatter),
            Until::Seconds(seconds) => clock - self.shown >= seconds,
            _ => true,
        };
        if is_learnt {
            self.leaves.get_or_insert(clock.max(self.shown + LEAST_SECONDS));
        }
        if self.leaves.is_some_and(|leaves| clock >= leaves + FADE_SECONDS) {
            *self = Self { index: self.index + 1, shown: clock, ..Self::default() };
        }
    }

    /// The hint whose turn it is, unless that is still waiting for something to be gone.
    fn current<'a>(&self, world: &'a World) -> Option<&'a Hint> {
        let hint = world.level().style.hints.get(self.index)?;
        hint.after.as_deref().is_none_or(|name| world.is_gone(name)).then_some(hint)
    }

    /// A later hint whose moment has come. Those that wait for the same name take their turns.
    fn overtaker(&self, world: &World) -> Option<usize> {
        let hints = &world.level().style.hints;
        let reached = hints.iter().take(self.index + 1).rev().find_map(|hint| hint.after.as_deref());
        let is_due = |name: &str| Some(name) != reached && world.is_gone(name);
        (self.index + 1..hints.len()).find(|&index| hints[index].after.as_deref().is_some_and(is_due))
    }

    /// Draws the hint along the bottom, clear of the map, and gives the area that it takes.
    pub(super) fn draw(&self, hud: &mut Hud, controls: &Controls, map: Option<Rect>) -> Rect {
        let world = hud.drawing.world;
        let Some(hint) = self.current(world).filter(|_| world.room_outcome() == Outcome::Playing) else {
            return Rect::sized(Vec2::ZERO);
        };
        let entered = if self.index == 0 && hint.after.is_none() {
            1.0
        } else {
            1.0 - hud.drawing.after(self.shown, FADE_SECONDS)
        };
        let opacity =
            (entered * self.leaves.map_or(1.0, |leaves| hud.drawing.after(leaves, FADE_SECONDS))).saturate();
        let (side, bottom) = match map {
            Some(map) if hud.is_narrow() => (MARGIN, map.min.y - 12.0),
            Some(map) => (hud.size.x - map.min.x + 12.0, map.max.y),
            None => (MARGIN, hud.size.y - MARGIN),
        };
        let width = hud.size.x - 2.0 * (side + PADDING.x);
        let mut style = TextStyle::new(24.0, hud.drawing.colors.text.fade(opacity)).centred();
        let text = worded(hud.drawing.look.phrasebook.say(&hint.text), controls);
        // Words leave a little of each line unused.
        let room = 0.94 * width * MOST_LINES;
        style.size *= (0.99 * room / hud.measure(&text, style).x).clamp(LEAST_SHARE, 1.0);
        let text = text.within(room, hud, style);
        // Wrapping at an even share of its length leaves no word alone on the last line.
        let length = hud.measure(&text, style).x;
        let style = style.wrap(width.min(length / (length / width).ceil().max(1.0) + 90.0));
        let size = hud.measure(&text, style) + 2.0 * PADDING;
        let middle = Vec2::new(hud.size.x / 2.0, bottom - size.y / 2.0);
        hud.panel(around(middle, size), 26.0, opacity);
        hud.text(&text, middle, style);
        around(middle, size)
    }
}

/// A hint with the controls' names in their places.
fn worded(hint: &str, controls: &Controls) -> Line {
    let mut text = Line::default();
    let hint = &hint[..hint.floor_char_boundary(1000)];
    for (index, part) in hint.split("{move}").enumerate() {
        text.add(if index > 0 { controls.move_words } else { "" });
        for (index, part) in part.split("{dash}").enumerate() {
            text.add(if index > 0 { controls.dash_words } else { "" });
            text.add(part);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_names_the_controls_in_use() {
        let controls = Controls::new(sim_core::Steer::None, "WASD", "{move}");
        assert_eq!(&*worded("{dash}, {move} and {dash} {x}", &controls), "{move}, WASD and {move} {x}");
    }
}
