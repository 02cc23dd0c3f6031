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
        let count = Medium::ALL.len() + usize::from(has_line);
        let row = page.line(Type::BODY) + page.line(Type::SMALL) + 22.0;
        let heights = [18.0, chrome::HEADER_HEIGHT - 20.0, 8.0, count as f32 * (row + GAP) - GAP, 30.0];
        let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]);
        let panel = rest.within(page.roomy(600.0), heights.iter().sum());
        page.add(panel, Widget::Panel, "");
        let [_, mut heading, _, list, _] = panel.inset(30.0, 0.0).rows(heights);
        page.icon_button(heading.cut_left(48.0), Icon::Left, words::back(), Command::Back).is_pointer_only =
            true;
        page.text(heading.inset(18.0, 0.0), words::share_run(), Type::HEADING);

        let names = [
            (words::share_shot(), words::share_shot_help()),
            (words::share_tune(), words::share_tune_help()),
            (
                words::share_replay(),
                if has_line { words::share_replay_help() } else { words::share_round_help() },
            ),
        ];
        let mut rows = list.grid(1, count, GAP);
        for ((medium, name), area) in Medium::ALL.into_iter().zip(names).zip(&mut rows) {
            let making = run.exports[medium as usize].as_ref().map(Gauge::read);
            lay_out_row(page, area, name, Command::Export(medium), making);
        }
        if let Some(area) = rows.next() {
            lay_out_row(
                page,
                area,
                (words::share_line(), words::share_line_help()),
                Command::CopyResult,
                None,
            );
        }
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.42, clearing: 0.0 }
    }
}

fn lay_out_row(
    page: &mut Page,
    area: Area,
    (name, help): (&'static str, &'static str),
    command: Command,
    making: Option<Making>,
) {
    let (state, ink) = match making {
        None => (String::new(), Ink::Muted),
        Some(Making::Going(share)) => (words::percent((share * 100.0) as u32), Ink::Text),
        Some(Making::Waiting) => (words::waiting_to_be_made().into(), Ink::Muted),
        Some(Making::Saved(_)) => (words::saved().into(), Ink::Good),
        Some(Making::Failed) => (words::not_made().into(), Ink::Bad),
    };
    page.control(area, Widget::Row, name, command).value = state.clone().into();
    let mut inner = area.inset(24.0, 0.0);
    let [figure, _, bar] = inner.cut_right(inner.size().x * 0.18).rows([page.line(Type::SMALL), 6.0, 6.0]);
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
