//! The list of recorded runs, a sheet at a time.

use std::time::SystemTime;

use plinkton_assets::words::menus as words;
use plinkton_campaign::Date;
use plinkton_formats::Shelved;
use sim_core::Outcome;

use super::chrome::{self, FOOTER_HEIGHT, HEADER_HEIGHT, Prompt};
use crate::App;
use crate::command::Command;
use crate::play::counts_as_best;
use crate::ui::{Area, Icon, Ink, Page, Type, Widget};

const GAP: f32 = 6.0;

/// How the shelf is divided. The sheet that is shown is the one with the focus.
pub(crate) struct Sheets {
    pub(crate) rows: usize,
    pub(crate) shown: usize,
    pub(crate) count: usize,
}

impl Sheets {
    pub(crate) fn of(app: &App, page: &Page) -> Self {
        let height = page.canvas.size().y - HEADER_HEIGHT - FOOTER_HEIGHT;
        let rows = ((height / (row_height(page) + GAP)) as usize).max(1);
        let count = app.shelf.as_ref().map_or(0, Vec::len).div_ceil(rows).max(1);
        let focus = if let Some(Command::Shelved(index)) = app.menu.chosen() { index } else { 0 };
        Self { rows, shown: (focus / rows).min(count - 1), count }
    }
}

fn row_height(page: &Page) -> f32 {
    page.line(Type::BODY) + page.line(Type::SMALL) + 16.0
}

pub(super) fn lay_out(app: &App, page: &mut Page) {
    let (sheets, shelf) = (Sheets::of(app, page), app.shelf.as_deref().unwrap_or_default());
    let prompts = [Prompt::Back, Prompt::Choose, Prompt::Turn(words::PAGE)];
    let count = 1 + usize::from(!shelf.is_empty()) + usize::from(sheets.count > 1);
    let mut rest = chrome::footer(app, page, &prompts[..count]).narrowed(page.roomy(780.0));
    let mut heading = chrome::header(page, &mut rest);
    if sheets.count > 1 {
        let (next, previous) =
            ((sheets.shown + 1) % sheets.count, (sheets.shown + sheets.count - 1) % sheets.count);
        page.icon_button(heading.cut_right(44.0), Icon::Right, words::NEXT_PAGE, Command::Section(next))
            .is_pointer_only = true;
        let place = words::out_of(sheets.shown + 1, Some(sheets.count));
        page.text(heading.cut_right(page.roomy(96.0)).inset(6.0, 0.0), place, Type::SMALL.centred());
        // With two sheets it is the same place as the next, and two controls cannot share a command.
        if previous != next {
            let area = heading.cut_right(44.0);
            page.icon_button(area, Icon::Left, words::PREVIOUS_PAGE, Command::Section(previous))
                .is_pointer_only = true;
        }
    }
    page.text(heading, words::REPLAYS, Type::HEADING);
    if app.shelf.as_ref().is_some_and(Vec::is_empty) {
        let [first, second] = rest.rows([page.line(Type::LARGE) + 12.0, 3.0 * page.line(Type::SMALL)]);
        page.text(first, words::NO_REPLAYS, Type::LARGE.centred());
        page.paragraph(second.narrowed(page.roomy(480.0)), words::NO_REPLAYS_HELP, Type::SMALL.centred());
    }
    for (index, replay) in shelf.iter().enumerate().skip(sheets.shown * sheets.rows).take(sheets.rows) {
        row(page, rest.cut_top(row_height(page)), index, replay);
        rest.cut_top(GAP);
    }
}

fn row(page: &mut Page, area: Area, index: usize, replay: &Shelved) {
    let summary = &replay.summary;
    let (icon, ink, outcome) = match summary.outcome {
        Outcome::Won => (Icon::Check, Ink::Good, words::STATE_WON),
        Outcome::Lost => (Icon::Cross, Ink::Bad, words::STATE_LOST),
        Outcome::Playing => (Icon::Minus, Ink::Muted, words::UNFINISHED),
    };
    page.control(area, Widget::Row, summary.level.clone(), Command::Shelved(index)).value = outcome.into();
    let mut inner = area.inset(22.0, 0.0);
    page.icon(inner.cut_left(20.0), icon, ink);
    inner.cut_left(18.0);
    let [mut top, mut bottom] = inner.rows([page.line(Type::BODY), page.line(Type::SMALL)]);
    page.text(top.cut_right(page.roomy(130.0)), words::number(summary.score), Type::BODY.right());
    page.text(top, summary.level.clone(), Type::BODY);

    let is_best = replay.is_best && counts_as_best(summary);
    let marks = [(is_best, words::BEST), (summary.assisted, words::ASSISTED)];
    let marks: Vec<_> = marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect();
    bottom.max.x = page.text(bottom, marks.join(words::AND), Type::SMALL.ink(Ink::Gold).right()).min.x - 12.0;
    let seconds = replay.saved.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let time = chrome::clock(summary.decided_at.unwrap_or(summary.ticks));
    let facts = [outcome.to_owned(), time, Date::from_unix_seconds(seconds).to_string()];
    page.text(bottom, facts.join(words::AND), Type::SMALL);
}
