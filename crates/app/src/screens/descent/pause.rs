//! The page of a Descent that waits: its menu, beside the mutations that are held.

use plinkton_text as words;
use sim_core::limits::MAX_ORGANS;
use sim_core::{Descent, Organ};

use super::parts;
use crate::Screen;
use crate::command::Command;
use crate::play::Run;
use crate::screens::View;
use crate::screens::chrome::{self, Prompt};
use crate::ui::{Area, Ink, Page, Type, Widget};

const GAP: f32 = 12.0;

pub(crate) fn lay_out(view: &View, page: &mut Page, run: &Run, descent: &Descent) {
    let world = &run.show.world;
    let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Resume]);
    let panel = rest.inset(0.0, 12.0).within(page.roomy(900.0), page.roomy(600.0));
    page.add(panel, Widget::Panel, "");
    let mut inner = panel.inset(28.0, 22.0);
    let [name, heading, standing, _, route] = inner.cut_top(page.roomy(132.0)).rows([
        page.line(Type::SPACED),
        page.line(Type::HEADING),
        page.line(Type::SMALL),
        10.0,
        26.0,
    ]);
    page.text(name, view.say(&world.level().name), Type::SPACED.centred());
    page.text(heading, words::paused(), Type::HEADING.centred());
    let facts =
        [parts::place(descent), words::standing(words::Number(world.score()), chrome::clock(world.ticks()))];
    page.text(standing, facts.join(words::and()), Type::SMALL.centred());
    parts::route(page, route.narrowed(560.0), descent, descent.room().step - 1);
    inner.cut_top(GAP);
    if run.is_resumable() {
        let note = if descent.choice().is_some() { words::kept_at_choice() } else { words::kept_at_room() };
        page.text(inner.cut_bottom(page.line(Type::SMALL)), note, Type::SMALL.centred());
        inner.cut_bottom(GAP);
    }

    let mut buttons = vec![
        (words::resume(), Command::Back),
        (if run.start.is_some() { words::retry() } else { words::new_run() }, Command::Retry),
        (words::settings(), Command::Open(Screen::Settings)),
        (words::players(), Command::Open(Screen::Together)),
        crate::screens::pause::way_out(run),
    ];
    buttons.extend(view.quit_button());
    let height = buttons.len() as f32 * (page.roomy(48.0) + GAP) - GAP;
    let list = inner.cut_left(inner.size().x * 0.3).within(f32::INFINITY, height);
    for ((label, command), area) in buttons.iter().copied().zip(list.grid(1, buttons.len(), GAP)) {
        page.button(area, label, command);
    }
    inner.cut_left(2.5 * GAP);
    for (slot, row) in inner.grid(1, MAX_ORGANS, 4.0).enumerate() {
        organ_row(page, row, world.organs().get(slot));
    }
}

fn organ_row(page: &mut Page, mut row: Area, organ: Option<&Organ>) {
    let disc = row.cut_left(row.size().y.min(54.0));
    row.cut_left(GAP);
    let Some(&Organ { mutation, rank, .. }) = organ else {
        parts::socket(page, disc, false);
        return;
    };
    parts::emblem(page, disc, mutation, rank);
    let lines = if page.is_narrow() { 2.0 } else { 1.3 };
    let [mut top, text] = row.rows([page.line(Type::BODY), lines * page.line(Type::SMALL)]);
    top.min.x =
        page.text(top, parts::title(mutation), Type::BODY.ink(Ink::Family(mutation.family()))).max.x + GAP;
    if rank > 1 && !page.is_narrow() {
        page.text(top, parts::second_rank(mutation), Type::SMALL.ink(Ink::Text));
    }
    page.paragraph(text, parts::text(mutation), Type::SMALL);
}
