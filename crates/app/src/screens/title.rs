//! The first screen.

use plinkton_campaign::stages;
use plinkton_text as words;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View};
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::Origin;
use crate::ui::Hush;
use crate::ui::{Area, Icon, Ink, Page, Type, Widget};
use crate::{Screen, career};

const GAP: f32 = 14.0;

pub(crate) struct Title;

impl OpenScreen for Title {
    fn lay_out(&self, view: &View, page: &mut Page) {
        lay_out(view, page);
    }

    fn follow(&mut self, intent: Intent, view: &View, _: &Page) -> Option<Reply> {
        match intent {
            Intent::Back => Some(Reply::Focus(Command::Quit)),
            Intent::Pause => view.chosen.map(Reply::Choose),
            _ => None,
        }
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.14, clearing: 0.72 }
    }
}

fn lay_out(view: &View, page: &mut Page) {
    let rest = chrome::footer(view, page, &[Prompt::Choose]).inset(16.0, 12.0);
    // Only a page that is narrow but tall has to stack the cards, and has the room to.
    let is_stacked = page.is_narrow() && rest.size().y > 800.0;
    let columns = if page.is_narrow() { 2 } else { 4 };
    let small_rows = (4 / columns) as f32;
    let [logo, tagline, _, play, _, modes, _, others] = rest.rows([
        200.0,
        page.line(Type::BODY) + 18.0,
        34.0,
        page.roomy(68.0),
        GAP + 8.0,
        if is_stacked {
            3.0 * (page.roomy(52.0) + GAP) - GAP
        } else {
            page.line(Type::BODY) + page.line(Type::SMALL) + 26.0
        },
        GAP,
        small_rows * (page.roomy(46.0) + GAP) - GAP,
    ]);
    page.add(logo.narrowed(720.0), Widget::Logo, words::game());
    page.text(tagline, words::tagline(), Type::BODY.ink(Ink::Accent).centred());
    play_button(view, page, play.narrowed(page.roomy(440.0)));

    let (medals, all) = career::medal_count(view.progress, stages());
    let best = |origin: Origin| {
        origin
            .bests(view.progress)
            .score()
            .filter(|best| best.value > 0)
            .map(|best| words::best_of(chrome::best_score(best)))
    };
    let width = page.roomy(640.0);
    let cards = [
        (words::levels(), words::medals_of(medals, all), Command::Open(Screen::Map)),
        (
            words::endless(),
            best(Origin::Endless).unwrap_or_else(|| words::endless_help().into()),
            Command::Endless,
        ),
        (
            words::daily(),
            best(Origin::Daily(view.today)).unwrap_or_else(|| view.today.to_string()),
            Command::Daily,
        ),
    ];
    let (across, down) = if is_stacked { (1, 3) } else { (3, 1) };
    for ((label, detail, command), area) in
        cards.into_iter().zip(modes.narrowed(width).grid(across, down, GAP))
    {
        page.control(area, Widget::Button, label, command).value = detail.clone().into();
        if is_stacked {
            let mut row = area.inset(28.0, 2.0);
            page.text(row.cut_left(row.size().x * 0.35), label, Type::BODY);
            page.text(row, detail, Type::SMALL.right());
        } else {
            let [top, bottom] = area.inset(14.0, 6.0).rows([page.line(Type::BODY), page.line(Type::SMALL)]);
            page.text(top, label, Type::BODY.centred());
            page.text(bottom, detail, Type::SMALL.centred());
        }
    }

    let buttons = [
        (words::replays(), Command::Open(Screen::Replays)),
        (words::settings(), Command::Open(Screen::Settings)),
        (words::credits(), Command::Open(Screen::Credits)),
        (words::quit(), Command::Quit),
    ];
    for ((label, command), area) in
        buttons.into_iter().zip(others.narrowed(width).grid(columns, 4 / columns, GAP))
    {
        page.button(area, label, command);
    }
}

fn play_button(view: &View, page: &mut Page, area: Area) {
    let stage = career::next_stage(view.progress);
    page.control(area, Widget::MainButton, words::play(), Command::Stage(stage.index())).value =
        stage.title().into();
    let sign = page.roomy(18.0);
    let gap = 16.0;
    let detail = Type::BODY.ink(Ink::Good);
    let verb = page.width(words::play(), Type::LARGE);
    let mut row = area.inset(28.0, 4.0).narrowed(sign + verb + page.width(stage.title(), detail) + 2.0 * gap);
    page.icon(row.cut_left(sign), Icon::Play, Ink::Text);
    page.text(row.cut_left(verb + 2.0 * gap), words::play(), Type::LARGE.centred());
    page.text(row, stage.title(), detail);
}
