//! How a Descent ended: how far it came, its build, its tune, and what it unlocked.

use audio_api::{Note, Song};
use plinkton_text as words;
use sim_core::{Organ, Outcome};

use super::parts;
use crate::Screen;
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::{Course, Origin, Run};
use crate::screens::chrome::{self, Prompt};
use crate::screens::{OpenScreen, View, results};
use crate::ui::{Area, Hush, Icon, Ink, Page, Token, Type, Widget};
use crate::unlocks::Unlock;

pub(crate) struct Results;

impl OpenScreen for Results {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let Some(run) = view.mode.run() else { return };
        let world = &run.show.world;
        let (Some(descent), Some(verdict)) = (world.descent(), run.verdict) else { return };
        let is_won = world.outcome() == Outcome::Won;
        let news = parts::news(view, run);
        let song = run.show.scene.mix(world).song.filter(|song| song.tune.iter().any(Option::is_some));
        let buttons = buttons(run);
        let shown = |is_shown: bool, height: f32| if is_shown { height } else { 0.0 };
        let heights = [
            20.0,
            page.line(Type::SPACED),
            page.line(Type::HEADING) + 4.0,
            30.0,
            page.line(Type::SMALL) + 12.0,
            shown(!world.organs().is_empty(), 76.0 + page.line(Type::SMALL)),
            shown(song.is_some(), 78.0),
            page.line(results::SCORE) + 4.0,
            page.line(Type::SMALL),
            shown(news.is_some(), 2.0 * page.line(Type::SMALL) + 26.0),
            16.0,
            results::choices_height(page, run),
            24.0,
        ];
        let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Retry, Prompt::Back]);
        let panel = rest.inset(0.0, 8.0).within(page.roomy(780.0), heights.iter().sum());
        page.add(panel, Widget::Panel, "");
        let [_, course, heading, route, facts, build, tune, score, best, unlocked, _, choices, _] =
            panel.inset(28.0, 0.0).rows(heights);

        let mut names = vec![view.say(&descent.route().name)];
        if let Origin::Descent(course @ Course::Chosen(..)) = run.origin {
            names.push(course.title());
        }
        page.text(course, names.join(words::and()), Type::SPACED.centred());
        let verdict_words =
            if is_won { words::descent_won().to_owned() } else { words::descent_lost(descent.depth()) };
        page.text(
            heading,
            verdict_words,
            Type::HEADING.ink(if is_won { Ink::Gold } else { Ink::Text }).centred(),
        );
        let step = descent.room().step;
        parts::route(page, route.narrowed(600.0), descent, step - u32::from(!is_won));
        let figures = [
            words::room_of(step, descent.steps()),
            view.say(&world.level().name),
            chrome::clock(run.verdict.map_or(0, |verdict| verdict.ticks)),
            words::hits(descent.hits_before() + world.tally().hits),
        ];
        page.text(facts, figures.join(words::and()), Type::SMALL.centred());
        lay_out_build(page, build, world.organs());
        results::lay_out_score(view, page, [score, best], run, verdict);
        if let Some(news) = news {
            lay_out_news(page, unlocked, news, &parts::unlocked(view, run));
        }
        results::lay_out_choices(page, choices, &buttons, run);
        if let Some(song) = song {
            lay_out_tune(view, page, tune.inset(0.0, 5.0).narrowed(page.roomy(500.0)), &song);
        }
    }

    fn follow(&mut self, intent: Intent, _: &View, _: &Page) -> Option<Reply> {
        (intent == Intent::Retry).then_some(Reply::Choose(Command::Retry))
    }

    fn choose(&mut self, command: Command, view: &View, _: &Page) -> Option<Reply> {
        let run = view.mode.run().filter(|_| command == Command::Back)?;
        Some(Reply::Do(results::way_out(run).1))
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.42, clearing: 0.0 }
    }
}

fn buttons(run: &Run) -> Vec<(&'static str, Command)> {
    let mut buttons = Vec::from_iter(results::next_in_pack(run));
    buttons.push((words::again(), Command::Retry));
    if let Origin::Descent(_) = run.origin {
        buttons.push((words::change(), Command::Leave(Screen::Descent)));
    }
    buttons.push(results::way_out(run));
    buttons
}

fn lay_out_build(page: &mut Page, row: Area, organs: &[Organ]) {
    let cells = row.narrowed(page.roomy(120.0) * organs.len() as f32).grid(organs.len(), 1, 4.0);
    for (organ, cell) in organs.iter().zip(cells) {
        let [_, disc, _, name, _] = cell.rows([4.0, 62.0, 4.0, page.line(Type::SMALL), 6.0]);
        parts::emblem(page, disc, organ.mutation, organ.rank);
        page.text(name, parts::title(organ.mutation), Type::SMALL.ink(Ink::Text).centred());
    }
}

/// The music is playing it, and each note lights up on its beat.
fn lay_out_tune(view: &View, page: &mut Page, area: Area, song: &Song) {
    page.add(area, Widget::Panel, "");
    let mut inner = area.inset(28.0, 8.0);
    page.text(inner.cut_left(inner.size().x * 0.28), words::your_tune(), Type::SMALL.ink(Ink::Text));
    for ((beat, note), cell) in (0..).zip(song.tune).zip(inner.grid(Song::BEATS, 1, 0.0)) {
        let Some(note) = note else { continue };
        let since = (song.beats - f64::from(beat)).rem_euclid(Song::BEATS as f64) as f32;
        let ringing = if view.settings.reduced_motion { 0.0 } else { (1.0 - since).max(0.0) };
        let height = f32::from(note.step()) / f32::from(Note::HIGHEST.step());
        page.add(cell, Widget::Token(Token::Note { height, ringing }), "");
    }
}

fn lay_out_news(page: &mut Page, area: Area, news: String, unlocked: &[Unlock]) {
    const MOST_PICTURED: usize = 12;
    let [_, row, line] = area.rows([8.0, page.line(Type::SMALL) + 16.0, page.line(Type::SMALL) + 2.0]);
    let count = unlocked.len().min(MOST_PICTURED);
    let side = row.size().y;
    for (unlock, cell) in
        unlocked.iter().zip(row.narrowed((side + 6.0) * count as f32 - 6.0).grid(count, 1, 6.0))
    {
        match *unlock {
            Unlock::Mutation(mutation) => parts::emblem(page, cell, mutation, 1),
            Unlock::Species(_) => _ = page.add(cell, Widget::Token(Token::Cell(0.75)), ""),
            Unlock::Pressure(_) => page.icon(cell.inset(6.0, 6.0), Icon::Star, Ink::Gold),
        }
    }
    page.text(line, news, Type::SMALL.ink(Ink::Gold).centred());
}
