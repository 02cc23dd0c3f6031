//! The list of recorded runs, a sheet at a time.

use std::time::SystemTime;

use plinkton_campaign::Date;
use plinkton_formats::Shelved;
use plinkton_text as words;
use sim_core::Outcome;

use super::chrome::{self, FOOTER_HEIGHT, HEADER_HEIGHT, Prompt};
use super::step_within;
use super::{OpenScreen, View};
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::counts_as_best;
use crate::ui::{Area, Icon, Ink, Page, Type, Widget};

const GAP: f32 = 6.0;

/// How the shelf is divided. The sheet that is shown is the one with the focus.
struct Sheets {
    rows: usize,
    shown: usize,
    count: usize,
}

impl Sheets {
    fn of(view: &View, page: &Page) -> Self {
        let height = page.canvas.size().y - HEADER_HEIGHT - FOOTER_HEIGHT;
        let rows = ((height / (row_height(page) + GAP)) as usize).max(1);
        let count = view.shelf.map_or(0, <[_]>::len).div_ceil(rows).max(1);
        let focus = if let Some(Command::Shelved(index)) = view.chosen { index } else { 0 };
        Self { rows, shown: (focus / rows).min(count - 1), count }
    }

    /// The first replay of the sheet so many on.
    fn turned(&self, steps: isize) -> Option<usize> {
        step_within(self.shown, steps, self.count).map(|sheet| sheet * self.rows)
    }
}

fn row_height(page: &Page) -> f32 {
    page.line(Type::BODY) + page.line(Type::SMALL) + 16.0
}

pub(super) struct Replays;

impl OpenScreen for Replays {
    fn lay_out(&self, view: &View, page: &mut Page) {
        lay_out(view, page);
    }

    fn follow(&mut self, intent: Intent, view: &View, page: &Page) -> Option<Reply> {
        let sheets = Sheets::of(view, page);
        let next = match (intent, view.chosen) {
            (Intent::Move(direction), Some(Command::Shelved(index))) if direction.is_vertical() => {
                step_within(index, direction.sign(), view.shelf.map_or(0, <[_]>::len))
            }
            (Intent::Move(direction), _) if !direction.is_vertical() => sheets.turned(direction.sign()),
            (Intent::Turn(steps), _) => sheets.turned(steps),
            _ => return None,
        };
        Some(next.map_or(Reply::Nothing, |index| Reply::Focus(Command::Shelved(index))))
    }

    fn choose(&mut self, command: Command, view: &View, page: &Page) -> Option<Reply> {
        let Command::Section(sheet) = command else { return None };
        Some(Reply::Focus(Command::Shelved(sheet * Sheets::of(view, page).rows)))
    }

    fn scrolls(&self) -> bool {
        true
    }
}

fn lay_out(view: &View, page: &mut Page) {
    let sheets = Sheets::of(view, page);
    let shelf = view.shelf.unwrap_or_default();
    let prompts = [Prompt::Back, Prompt::Choose, Prompt::Turn(words::page())];
    let count = match sheets.count {
        _ if shelf.is_empty() => 1,
        1 => 2,
        _ => 3,
    };
    let mut rest = chrome::footer(view, page, &prompts[..count]).narrowed(page.roomy(780.0));
    let mut heading = chrome::header(page, &mut rest);
    chrome::pager(page, &mut heading, sheets.shown, sheets.count);
    page.text(heading, words::replays(), Type::HEADING);
    if view.shelf.is_some_and(<[_]>::is_empty) {
        let [first, second] = rest.rows([page.line(Type::LARGE) + 12.0, 3.0 * page.line(Type::SMALL)]);
        page.text(first, words::no_replays(), Type::LARGE.centred());
        page.paragraph(second.narrowed(page.roomy(480.0)), words::no_replays_help(), Type::SMALL.centred());
    }
    for (index, replay) in shelf.iter().enumerate().skip(sheets.shown * sheets.rows).take(sheets.rows) {
        row(page, rest.cut_top(row_height(page)), index, replay);
        rest.cut_top(GAP);
    }
}

fn row(page: &mut Page, area: Area, index: usize, replay: &Shelved) {
    let summary = &replay.summary;
    let (icon, ink, outcome) = match summary.outcome {
        Outcome::Won => (Icon::Check, Ink::Good, words::state_won()),
        Outcome::Lost => (Icon::Cross, Ink::Bad, words::state_lost()),
        Outcome::Playing => (Icon::Minus, Ink::Muted, words::unfinished()),
    };
    page.control(
        area,
        Widget::Row,
        words::Phrasebook::BUILT_IN.title(&summary.level),
        Command::Shelved(index),
    )
    .value = outcome.into();
    let mut inner = area.inset(22.0, 0.0);
    page.icon(inner.cut_left(20.0), icon, ink);
    inner.cut_left(18.0);
    let [mut top, mut bottom] = inner.rows([page.line(Type::BODY), page.line(Type::SMALL)]);
    page.text(top.cut_right(page.roomy(130.0)), chrome::number(summary.score), Type::BODY.right());
    page.text(top, words::Phrasebook::BUILT_IN.title(&summary.level), Type::BODY);

    let is_best = replay.is_best && counts_as_best(summary);
    let marks = [
        (is_best, words::best()),
        (summary.together, words::together()),
        (summary.assisted, words::assisted()),
    ];
    let marks: Vec<_> = marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect();
    bottom.max.x =
        page.text(bottom, marks.join(words::and()), Type::SMALL.ink(Ink::Gold).right()).min.x - 12.0;
    let seconds = replay.saved.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let time = chrome::clock(summary.decided_at.unwrap_or(summary.ticks));
    let facts = [outcome.to_owned(), time, Date::from_unix_seconds(seconds).to_string()];
    page.text(bottom, facts.join(words::and()), Type::SMALL);
}
