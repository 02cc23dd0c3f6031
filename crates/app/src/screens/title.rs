//! The first screen.

use plinkton_campaign::stages;
use plinkton_text as words;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View, descent};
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
    let lines = if page.is_narrow() { 2 } else { 1 };
    let small_rows = lines as f32;
    let [logo, tagline, _, play, _, modes, _, others] = rest.rows([
        200.0,
        page.line(Type::BODY) + 18.0,
        34.0,
        page.roomy(68.0),
        GAP + 8.0,
        small_rows * (page.line(Type::BODY) + page.line(Type::SMALL) + 26.0 + GAP) - GAP,
        GAP,
        small_rows * (page.roomy(46.0) + GAP) - GAP,
    ]);
    page.add(logo.narrowed(720.0), Widget::Logo, words::game());
    page.text(tagline, words::tagline(), Type::BODY.ink(Ink::Accent).centred());
    let [first, second] = ways_in(view);
    main_button(page, play.narrowed(page.roomy(440.0)), first);

    let (medals, all) = career::medal_count(view.progress, stages());
    let best = |origin: Origin| {
        origin
            .bests(view.progress)
            .score()
            .filter(|best| best.value > 0)
            // A card has no room for both words.
            .map(|best| {
                if best.assisted {
                    chrome::best_score(best)
                } else {
                    words::best_of(chrome::best_score(best))
                }
            })
    };
    let width = page.roomy(960.0);
    let company = match view.party.seats.iter().flatten().count() {
        0 | 1 => words::together_help().into(),
        count => words::player_count(count),
    };
    let cards = [
        second,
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
        (words::together(), company, Command::Open(Screen::Together)),
    ];
    for ((label, detail, command), area) in cards.into_iter().zip(modes.narrowed(width).lines(5, lines, GAP))
    {
        chrome::detailed_button(page, area, Widget::Button, label, detail, command);
    }

    let buttons = [
        (words::replays(), Command::Open(Screen::Replays)),
        (words::library(), Command::Open(Screen::Library)),
        (words::editor(), Command::Editor),
        (words::settings(), Command::Open(Screen::Settings)),
        (words::credits(), Command::Open(Screen::Credits)),
        view.quit_button().unwrap_or((words::files(), Command::Open(Screen::Files))),
    ];
    for ((label, command), area) in
        buttons.into_iter().zip(others.narrowed(width).lines(buttons.len(), lines, GAP))
    {
        page.button(area, label, command);
    }
}

/// A button's name, its detail and its command.
type Way = (&'static str, String, Command);

/// The main button and the first card. The Descent leads once the first chapter has taught what it takes for granted.
fn ways_in(view: &View) -> [Way; 2] {
    let stage = career::next_stage(view.progress);
    let play = (words::play(), stage.title().into(), Command::Stage(stage.index()));
    let standing = match view.progress.depth() {
        0 | 1 => words::descent_help().into(),
        depth => words::deepest(depth),
    };
    let descend = (words::descent(), standing, Command::Open(Screen::Descent));
    match view.saved {
        Some(saved) => {
            [(words::continue_run(), descent::standing_of_saved(view, saved), Command::Continue), descend]
        }
        None if career::is_past_first_chapter(view.progress) => [descend, play],
        None => [play, descend],
    }
}

fn main_button(page: &mut Page, area: Area, (label, detail, command): Way) {
    page.control(area, Widget::MainButton, label, command).value = detail.clone().into();
    let sign = page.roomy(18.0);
    let gap = 16.0;
    let kind = Type::BODY.ink(Ink::Good);
    let verb = page.width(label, Type::LARGE);
    let mut row = area.inset(28.0, 4.0).narrowed(sign + verb + page.width(&detail, kind) + 2.0 * gap);
    page.icon(row.cut_left(sign), Icon::Play, Ink::Text);
    page.text(row.cut_left(verb + 2.0 * gap), label, Type::LARGE.centred());
    page.text(row, detail, kind);
}
