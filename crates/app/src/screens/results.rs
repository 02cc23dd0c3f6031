//! How a run ended.

use std::time::Duration;

use audio_api::{Cue, Note, Sound};
use plinkton_campaign::stages;
use plinkton_text as words;
use sim_core::Outcome;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View, descent};
use crate::Screen;
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::{Origin, Run, Verdict};
use crate::ui::Hush;
use crate::ui::{Area, Ink, Medal, Page, Type, Widget, ease};

const GAP: f32 = 12.0;
const COUNT_SECONDS: f32 = 0.9;
pub(super) const SCORE: Type = Type::sized(46.0).centred();

/// Seconds after the screen at which each medal appears, and sounds.
fn medal_delay(index: usize) -> f32 {
    0.3 + 0.22 * index as f32
}

pub(crate) fn medal_cues(verdict: Verdict) -> impl Iterator<Item = Cue> {
    let earned = Medal::ALL.into_iter().enumerate().filter(move |(_, medal)| medal.is_in(verdict.medals));
    earned.map(|(index, _)| {
        Cue::new(Sound::Medal)
            .note(Note::new(8 + 2 * index as u8))
            .delay(Duration::from_secs_f32(medal_delay(index)))
    })
}

pub(super) struct Results;

impl OpenScreen for Results {
    fn lay_out(&self, view: &View, page: &mut Page) {
        lay_out(view, page);
    }

    fn follow(&mut self, intent: Intent, _: &View, _: &Page) -> Option<Reply> {
        (intent == Intent::Retry).then_some(Reply::Choose(Command::Retry))
    }

    fn choose(&mut self, command: Command, view: &View, _: &Page) -> Option<Reply> {
        let run = view.mode.run().filter(|_| command == Command::Back)?;
        Some(Reply::Do(way_out(run).1))
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.42, clearing: 0.0 }
    }
}

fn lay_out(view: &View, page: &mut Page) {
    let Some((run, verdict)) = view.mode.run().and_then(|run| Some((run, run.verdict?))) else { return };
    let world = &run.show.world;
    let figures = figures(run);
    let is_won = world.outcome() == Outcome::Won;
    let news = descent::news(view, run);
    let heights = [
        24.0,
        page.line(Type::SPACED),
        page.line(Type::HEADING) + 8.0,
        if is_won { 104.0 + 2.0 * page.line(Type::SMALL) } else { 12.0 },
        figures.len() as f32 * (page.line(Type::BODY) + 2.0),
        page.line(SCORE) + 16.0,
        page.line(Type::SMALL),
        if news.is_some() { page.line(Type::SMALL) + 8.0 } else { 0.0 },
        14.0,
        choices_height(page, run),
        24.0,
    ];
    let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Retry, Prompt::Back]);
    let panel = rest.inset(0.0, 10.0).within(page.roomy(640.0), heights.iter().sum());
    page.add(panel, Widget::Panel, "");
    let [_, level, heading, medals, table, score, best, unlocked, _, choices, _] =
        panel.inset(32.0, 0.0).rows(heights);

    page.text(level, view.say(&world.level().name), Type::SPACED.centred());
    let (verdict_words, ink) = match world.present_players().map(|player| player.health()).max() {
        _ if is_won => (words::cleared(), Ink::Text),
        _ if world.level().goal.endless => (words::run_over(), Ink::Text),
        Some(0) => (words::out_of_health(), Ink::Bad),
        _ => (words::out_of_time(), Ink::Bad),
    };
    page.text(heading, verdict_words, Type::HEADING.ink(ink).centred());
    if is_won && run.summary().together {
        super::together::faces(page, medals.inset(0.0, 24.0), world);
    } else if is_won {
        medal_row(page, medals.narrowed(page.roomy(450.0)), run, verdict);
    }
    let rows = table.narrowed(page.roomy(340.0)).grid(1, figures.len(), 0.0);
    for ((name, value), area) in figures.into_iter().zip(rows) {
        chrome::figure(page, area, name, value, Type::BODY.scaled(0.9));
    }

    lay_out_score(view, page, [score, best], run, verdict);
    if let Some(news) = news {
        page.text(unlocked, news, Type::SMALL.ink(Ink::Gold).centred());
    }
    lay_out_choices(page, choices, &buttons(run), run);
}

/// What can be done with the run itself.
fn extras(run: &Run) -> Vec<(&'static str, Command)> {
    let is_round = run.show.world.contest().is_some();
    let is_kept = run.has_replay() && !matches!(run.origin, Origin::Draft);
    let is_loose = matches!(run.origin, Origin::Custom) && run.place.is_none();
    let offers = [
        (run.has_replay(), words::watch(), Command::WatchRun),
        (is_kept && !is_round, words::race_best(), Command::RaceBest),
        (run.has_replay(), words::share_run(), Command::Open(Screen::Share)),
        (is_round, words::players(), Command::Open(Screen::Together)),
        (is_loose, words::add_to_library(), Command::AddToLibrary),
    ];
    offers.into_iter().filter_map(|(applies, label, command)| applies.then_some((label, command))).collect()
}

pub(super) fn choices_height(page: &Page, run: &Run) -> f32 {
    page.roomy(50.0) + if extras(run).is_empty() { 0.0 } else { GAP + page.roomy(38.0) }
}

/// The ways on, over a row of the [`extras`].
pub(super) fn lay_out_choices(page: &mut Page, mut area: Area, ways: &[(&'static str, Command)], run: &Run) {
    let top = area.cut_top(area.size().y * page.roomy(50.0) / choices_height(page, run));
    for (&(label, command), area) in ways.iter().zip(top.grid(ways.len(), 1, GAP)) {
        page.button(area, label, command);
    }
    area.cut_top(GAP * 0.8);
    let extras = extras(run);
    for (&(label, command), area) in extras.iter().zip(area.grid(extras.len(), 1, GAP)) {
        page.control(area, Widget::Button, label, command);
        page.text(area.inset(12.0, 2.0), label, Type::SMALL.ink(Ink::Text).centred());
    }
}

/// The score as it counts up, and how it stands to the best.
pub(super) fn lay_out_score(
    view: &View,
    page: &mut Page,
    [score, best]: [Area; 2],
    run: &Run,
    verdict: Verdict,
) {
    let world = &run.show.world;
    let counted =
        if view.settings.reduced_motion { 1.0 } else { ease(view.motion.since_entry / COUNT_SECONDS) };
    let shown = (world.score() as f64 * f64::from(counted)) as u64;
    page.text(
        score.inset(0.0, 2.0),
        chrome::number(shown),
        if world.outcome() == Outcome::Won { SCORE.ink(Ink::Gold) } else { SCORE },
    );
    let is_new_best = verdict.gains.best_score && world.score() > 0;
    let record = match run.bests(view.progress).score().filter(|best| best.value > 0) {
        _ if is_new_best => words::new_best().to_owned(),
        _ if !run.has_replay() => words::practice().to_owned(),
        Some(best) => words::best_of(chrome::best_score(best)),
        None => match run.place.as_ref().and_then(|place| view.progress.old_best(&place.version)) {
            Some(old) => words::old_best(chrome::best_score(old)),
            None => words::points().to_owned(),
        },
    };
    let notes =
        [(run.is_assisted, words::assisted()), (run.summary().together, words::together()), (true, &record)];
    let notes: Vec<_> = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
    let ink = if is_new_best { Ink::Good } else { Ink::Muted };
    page.text(best, notes.join(words::and()), Type::SMALL.ink(ink).centred());
}

fn medal_row(page: &mut Page, area: Area, run: &Run, verdict: Verdict) {
    for (index, (medal, cell)) in Medal::ALL.into_iter().zip(area.grid(3, 1, 8.0)).enumerate() {
        let [_, disc, _, name, note, _] =
            cell.rows([8.0, 76.0, 8.0, page.line(Type::SMALL), page.line(Type::SMALL), 12.0]);
        let is_earned = medal.is_in(verdict.medals);
        let widget = Widget::Medal { medal, is_earned, delay: medal_delay(index) };
        page.add(disc.narrowed(disc.size().y), widget, medal.label()).value =
            chrome::earned(is_earned).into();
        page.text(
            name,
            medal.label(),
            Type::SMALL.ink(if is_earned { Ink::Text } else { Ink::Muted }).centred(),
        );
        let small = Type::SMALL.scaled(0.9).centred();
        match (medal, run.level.level.style.par) {
            _ if medal.is_in(verdict.gains.medals) => page.text(note, words::new(), small.ink(Ink::Gold)),
            (Medal::Finish, _) => {
                page.text(note, chrome::clock(run.show.world.tally().survive.done.into()), small)
            }
            (Medal::Unhurt, _) => page.text(note, words::hits(run.show.world.tally().hits), small),
            (Medal::Par, par) => page.text(note, par.map(chrome::number).unwrap_or_default(), small),
        };
    }
}

/// What the score of a win is made of, or how far any other run came.
fn figures(run: &Run) -> Vec<(&'static str, String)> {
    let world = &run.show.world;
    let tally = world.tally();
    if world.outcome() == Outcome::Won {
        return vec![
            (words::points(), chrome::number(world.score() - tally.time_bonus - tally.health_bonus)),
            (words::time_bonus(), words::bonus(words::Number(tally.time_bonus))),
            (words::health_bonus(), words::bonus(words::Number(tally.health_bonus))),
        ];
    }
    let lasted = chrome::clock(tally.survive.done.into());
    let goal = tally.survive.needed.map(|ticks| chrome::clock(ticks.into()));
    let mut figures = vec![(words::time(), chrome::out_of(lasted, goal))];
    for (name, quota) in [(words::eaten(), tally.collect), (words::shattered(), tally.shatter)] {
        if quota.done > 0 || quota.needed.is_some() {
            figures.push((name, chrome::out_of(quota.done, quota.needed)));
        }
    }
    if let Some(needed) = tally.score.needed {
        let [done, needed] = [tally.score.done, needed].map(|points| chrome::number(points.into()));
        figures.push((words::points(), chrome::out_of(done, Some(needed))));
    }
    figures.push((words::best_run(), words::times(world.streak().best_multiplier())));
    figures
}

pub(super) fn way_out(run: &Run) -> (&'static str, Command) {
    match run.origin {
        Origin::Stage(_) => (words::levels(), Command::Leave(Screen::Map)),
        Origin::Versus => (words::arenas(), Command::Leave(Screen::Versus)),
        Origin::Test => (words::editor(), Command::Leave(Screen::Editor)),
        _ if run.place.is_some() => (words::library(), Command::Leave(Screen::Library)),
        _ => (words::main_menu(), Command::Leave(Screen::Title)),
    }
}

fn buttons(run: &Run) -> Vec<(&'static str, Command)> {
    let next = match run.origin {
        Origin::Stage(stage) if run.show.world.outcome() == Outcome::Won => {
            Some(match stages().get(stage.index() + 1) {
                Some(next) => (words::next(), Command::Stage(next.index())),
                None => (words::surface(), Command::Leave(Screen::Ending)),
            })
        }
        _ => next_in_pack(run),
    };
    next.into_iter().chain([(words::retry(), Command::Retry), way_out(run)]).collect()
}

pub(super) fn next_in_pack(run: &Run) -> Option<(&'static str, Command)> {
    let has_next = run.place.as_ref().is_some_and(|place| place.next.is_some());
    (has_next && run.show.world.outcome() == Outcome::Won).then(|| (words::next(), Command::NextInPack))
}
