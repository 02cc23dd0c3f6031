//! The controls of a replay.

use plinkton_text as words;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View};
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::Viewer;
use crate::ui::{Hush, ease};
use crate::ui::{Icon, Ink, Page, Type, Widget};

const BUTTON: f32 = 44.0;
const GAP: f32 = 8.0;

pub(super) struct ReplayScreen;

impl OpenScreen for ReplayScreen {
    fn lay_out(&self, view: &View, page: &mut Page) {
        lay_out(view, page);
    }

    fn follow(&mut self, intent: Intent, _: &View, _: &Page) -> Option<Reply> {
        Some(Reply::Choose(match intent {
            Intent::Pause => Command::PlayOrPause,
            Intent::Retry => Command::Retry,
            Intent::Turn(1..) => Command::Faster,
            Intent::Turn(_) => Command::Slower,
            _ => return None,
        }))
    }

    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        (command == Command::Back).then_some(Reply::Do(Command::StopWatching))
    }

    fn hush(&self) -> Hush {
        Hush::default()
    }

    /// The controls get out of the replay's way while they are not used.
    fn opacity(&self, view: &View) -> f32 {
        const SECONDS_SHOWN: f32 = 3.0;
        let idle = view.motion.since_input.min(view.motion.since_entry) - SECONDS_SHOWN;
        if view.mode.viewer().is_some_and(Viewer::is_running) { 1.0 - ease(idle * 2.0) } else { 1.0 }
    }
}

fn lay_out(view: &View, page: &mut Page) {
    let Some(viewer) = view.mode.viewer() else { return };
    let mut rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Restart, Prompt::Back]);
    let width = page.roomy(210.0);
    let mut bar = rest.cut_bottom(page.line(Type::SMALL).max(22.0) + 42.0).narrowed(760.0 + width);
    let play = if page.is_narrow() {
        rest.cut_bottom(page.roomy(BUTTON) + 2.0 * GAP).inset(0.0, GAP).narrowed(width)
    } else {
        bar.cut_right(width + GAP).within(width, page.roomy(BUTTON + GAP))
    };
    bar.cut_right(if page.is_narrow() { 0.0 } else { GAP });
    page.button(play, words::play_this_level(), Command::PlayWatched);
    page.add(bar, Widget::Panel, "");
    let mut row = bar.inset(12.0, 0.0);
    let (toggle, verb) =
        if viewer.is_running() { (Icon::Pause, words::pause()) } else { (Icon::Play, words::play()) };
    for (icon, label, command) in [
        (Icon::Left, words::back(), Command::Back),
        (Icon::Restart, words::restart(), Command::Retry),
        (toggle, verb, Command::PlayOrPause),
    ] {
        page.icon_button(row.cut_left(BUTTON), icon, label, command);
        row.cut_left(GAP);
    }
    page.preferred = Some(Command::PlayOrPause);
    page.icon_button(row.cut_right(BUTTON), Icon::Plus, words::faster(), Command::Faster);
    let speed = row.cut_right(page.roomy(64.0)).inset(4.0, 0.0);
    page.text(speed, words::times(viewer.speed()), Type::SMALL.ink(Ink::Text).centred());
    page.icon_button(row.cut_right(BUTTON), Icon::Minus, words::slower(), Command::Slower);

    let played = viewer.show.world.ticks();
    let summary = viewer.replay.summary();
    let [mut line, _, track] = row.inset(10.0, 0.0).rows([page.line(Type::SMALL), 8.0, 4.0]);
    let time = chrome::out_of(chrome::clock(played), Some(chrome::clock(summary.ticks)));
    line.max.x = page.text(line, time, Type::SMALL.right()).min.x - 12.0;
    if !page.is_narrow() {
        page.text(line, chrome::marked(summary.level.clone(), summary.assisted), Type::SMALL.ink(Ink::Text));
    }
    page.add(track, Widget::Bar(played as f32 / summary.ticks.max(1) as f32), "");
}
