//! The files that can be made of a run, and how each is coming on.

use std::path::Path;

use plinkton_formats::printable;
use plinkton_text as words;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View};
use crate::Medium;
use crate::command::Command;
use crate::share::{Gauge, Making};
use crate::ui::{Area, Hush, Icon, Ink, Page, Type, Widget};

const GAP: f32 = 10.0;

pub(super) struct Share;

impl OpenScreen for Share {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let Some(run) = view.mode.run() else { return };
        // A round of Versus has no score to tell of.
        let has_line = run.show.world.contest().is_none();
        let made = |medium: Medium, name, help| Row {
            making: run.exports[medium as usize].as_ref().map(Gauge::read),
            ..Row::new(name, help, Command::Export(medium))
        };
        // A page has no thread to make pictures and sounds on.
        let mut rows = if view.is_in_browser {
            vec![Row::new(words::share_link(), words::share_link_help(), Command::CopyLink)]
        } else {
            vec![
                made(Medium::Gif, words::share_shot(), words::share_shot_help()),
                made(Medium::Wav, words::share_tune(), words::share_tune_help()),
            ]
        };
        let help = if has_line { words::share_replay_help() } else { words::share_round_help() };
        rows.push(made(Medium::Replay, words::share_replay(), help));
        rows.extend(
            has_line.then(|| Row::new(words::share_line(), words::share_line_help(), Command::CopyResult)),
        );
        lay_out_rows(view, page, words::share_run(), rows, "");
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.42, clearing: 0.0 }
    }
}

/// Something to choose, with a line about it.
pub(super) struct Row {
    name: &'static str,
    help: &'static str,
    command: Command,
    making: Option<Making>,
}

impl Row {
    pub(super) fn new(name: &'static str, help: &'static str, command: Command) -> Self {
        Self { name, help, command, making: None }
    }
}

/// A panel of rows, with a note under them if there is one.
pub(super) fn lay_out_rows(
    view: &View,
    page: &mut Page,
    title: &'static str,
    rows: Vec<Row>,
    note: &'static str,
) {
    let row = page.line(Type::BODY) + page.line(Type::SMALL) + 22.0;
    let note_height = if note.is_empty() { 0.0 } else { 2.0 * page.line(Type::SMALL) + GAP };
    let heights = [
        18.0,
        chrome::HEADER_HEIGHT - 20.0,
        8.0,
        rows.len() as f32 * (row + GAP) - GAP,
        15.0,
        note_height,
        15.0,
    ];
    let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]);
    let panel = rest.within(page.roomy(600.0), heights.iter().sum());
    page.add(panel, Widget::Panel, "");
    let [_, mut heading, _, list, _, foot, _] = panel.inset(30.0, 0.0).rows(heights);
    page.icon_button(heading.cut_left(48.0), Icon::Left, words::back(), Command::Back).is_pointer_only = true;
    page.text(heading.inset(18.0, 0.0), title, Type::HEADING);
    for (area, row) in list.grid(1, rows.len(), GAP).zip(rows) {
        lay_out_row(page, area, row);
    }
    if !note.is_empty() {
        page.paragraph(foot, note, Type::SMALL.centred());
    }
}

fn lay_out_row(page: &mut Page, area: Area, Row { name, help, command, making }: Row) {
    let (state, ink) = match making {
        None => (String::new(), Ink::Muted),
        Some(Making::Going(share)) => (words::percent((share * 100.0) as u32), Ink::Text),
        Some(Making::Waiting) => (words::waiting_to_be_made().into(), Ink::Muted),
        Some(Making::Saved(_)) => (words::saved().into(), Ink::Good),
        Some(Making::Failed) => (words::not_made().into(), Ink::Bad),
    };
    page.control(area, Widget::Row, name, command).value = state.clone().into();
    let mut inner = area.inset(24.0, 0.0);
    let share = if making.is_some() { 0.24 } else { 0.0 };
    let [figure, _, bar] = inner.cut_right(inner.size().x * share).rows([page.line(Type::SMALL), 6.0, 6.0]);
    page.text(figure, state, Type::SMALL.ink(ink).right());
    if let Some(Making::Going(share)) = making {
        page.add(bar, Widget::Bar(share), "");
    }
    let [top, bottom] = inner.rows([page.line(Type::BODY), page.line(Type::SMALL)]);
    page.text(top, name, Type::BODY);
    // The message with the whole path soon goes.
    let place = if let Some(Making::Saved(path)) = &making { folder_and_name(path) } else { None };
    page.text(bottom, place.unwrap_or(help.into()), Type::SMALL);
}

fn folder_and_name(path: &Path) -> Option<String> {
    Some(printable(&path.strip_prefix(path.parent()?.parent()?).ok()?.to_string_lossy()))
}
