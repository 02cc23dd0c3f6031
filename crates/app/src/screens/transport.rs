//! The controls of a replay.

use plinkton_assets::words::menus as words;

use super::chrome::{self, Prompt};
use crate::App;
use crate::command::Command;
use crate::ui::{Icon, Ink, Page, Type, Widget};

const BUTTON: f32 = 44.0;
const GAP: f32 = 8.0;

pub(super) fn lay_out(app: &App, page: &mut Page) {
    let Some(viewer) = &app.viewer else { return };
    let mut rest = chrome::footer(app, page, &[Prompt::Choose, Prompt::Restart, Prompt::Back]);
    let bar = rest.cut_bottom(page.line(Type::SMALL).max(22.0) + 42.0).narrowed(760.0);
    page.add(bar, Widget::Panel, "");
    let mut row = bar.inset(12.0, 0.0);
    let (toggle, verb) =
        if viewer.is_running() { (Icon::Pause, words::PAUSE) } else { (Icon::Play, words::PLAY) };
    for (icon, label, command) in [
        (Icon::Left, words::BACK, Command::Back),
        (Icon::Restart, words::RESTART, Command::Retry),
        (toggle, verb, Command::PlayOrPause),
    ] {
        page.icon_button(row.cut_left(BUTTON), icon, label, command);
        row.cut_left(GAP);
    }
    page.preferred = Some(Command::PlayOrPause);
    page.icon_button(row.cut_right(BUTTON), Icon::Plus, words::FASTER, Command::Faster);
    let speed = row.cut_right(page.roomy(64.0)).inset(4.0, 0.0);
    page.text(speed, words::times(viewer.speed()), Type::SMALL.ink(Ink::Text).centred());
    page.icon_button(row.cut_right(BUTTON), Icon::Minus, words::SLOWER, Command::Slower);

    let (played, summary) = (viewer.show.world.ticks(), viewer.replay.summary());
    let [mut line, _, track] = row.inset(10.0, 0.0).rows([page.line(Type::SMALL), 8.0, 4.0]);
    let time = words::out_of(chrome::clock(played), Some(chrome::clock(summary.ticks)));
    line.max.x = page.text(line, time, Type::SMALL.right()).min.x - 12.0;
    if !page.is_narrow() {
        page.text(line, words::marked(summary.level.clone(), summary.assisted), Type::SMALL.ink(Ink::Text));
    }
    page.add(track, Widget::Bar(played as f32 / summary.ticks.max(1) as f32), "");
}
