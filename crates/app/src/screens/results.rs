//! How a run ended.

use plinkton_assets::words::menus as words;
use plinkton_campaign::stages;
use sim_core::Outcome;

use super::chrome::{self, Prompt};
use crate::command::Command;
use crate::play::{Origin, Run, Verdict};
use crate::ui::{Area, Ink, Medal, Page, Type, Widget, ease};
use crate::{App, Screen};

const GAP: f32 = 12.0;
const COUNT_SECONDS: f32 = 0.9;

/// Seconds after the screen at which each medal appears, and sounds.
pub(crate) fn medal_delay(index: usize) -> f32 {
    0.3 + 0.22 * index as f32
}

pub(super) fn lay_out(app: &App, page: &mut Page) {
    let Some((run, verdict)) = app.run.as_ref().and_then(|run| Some((run, run.verdict?))) else { return };
    let (world, figures, buttons) = (&run.show.world, figures(run), buttons(run));
    let is_won = world.outcome() == Outcome::Won;
    let columns = if page.is_narrow() && buttons.len() == 4 { 2 } else { buttons.len() };
    let button_rows = buttons.len() / columns;
    let score_type = Type::sized(46.0).centred();
    let heights = [
        24.0,
        page.line(Type::SPACED),
        page.line(Type::HEADING) + 8.0,
        if is_won { 104.0 + 2.0 * page.line(Type::SMALL) } else { 12.0 },
        figures.len() as f32 * (page.line(Type::BODY) + 2.0),
        page.line(score_type) + 16.0,
        page.line(Type::SMALL),
        20.0,
        button_rows as f32 * (page.roomy(50.0) + GAP) - GAP,
        30.0,
    ];
    let rest = chrome::footer(app, page, &[Prompt::Choose, Prompt::Retry, Prompt::Back]);
    let panel = rest.inset(0.0, 10.0).within(page.roomy(640.0), heights.iter().sum());
    page.add(panel, Widget::Panel, "");
    let [_, level, heading, medals, table, score, best, _, choices, _] = panel.inset(32.0, 0.0).rows(heights);

    page.text(level, world.level().name.clone(), Type::SPACED.centred());
    let (verdict_words, ink) = match world.player().map(|player| player.health()) {
        _ if is_won => (words::CLEARED, Ink::Text),
        _ if world.level().goal.endless => (words::RUN_OVER, Ink::Text),
        Some(0) => (words::OUT_OF_HEALTH, Ink::Bad),
        _ => (words::OUT_OF_TIME, Ink::Bad),
    };
    page.text(heading, verdict_words, Type::HEADING.ink(ink).centred());
    if is_won {
        medal_row(page, medals.narrowed(page.roomy(450.0)), run, verdict);
    }
    let rows = table.narrowed(page.roomy(340.0)).grid(1, figures.len(), 0.0);
    for ((name, value), area) in figures.into_iter().zip(rows) {
        chrome::figure(page, area, name, value, Type::BODY.scaled(0.9));
    }

    let counted =
        if app.settings.reduced_motion { 1.0 } else { ease(app.menu.motion.since_entry / COUNT_SECONDS) };
    let shown = (world.score() as f64 * f64::from(counted)) as u64;
    page.text(
        score.inset(0.0, 2.0),
        words::number(shown),
        if is_won { score_type.ink(Ink::Gold) } else { score_type },
    );
    let record = match run.origin.bests(&app.progress).score() {
        _ if verdict.gains.best_score => words::NEW_BEST.to_owned(),
        Some(best) => words::best(&chrome::best_score(best)),
        None => words::POINTS.to_owned(),
    };
    let notes: Vec<_> =
        run.is_assisted.then(|| words::ASSISTED.to_owned()).into_iter().chain([record]).collect();
    let ink = if verdict.gains.best_score { Ink::Good } else { Ink::Muted };
    page.text(best, notes.join(words::AND), Type::SMALL.ink(ink).centred());

    for ((label, command), area) in buttons.into_iter().zip(choices.grid(columns, button_rows, GAP)) {
        page.button(area, label, command);
    }
}

fn medal_row(page: &mut Page, area: Area, run: &Run, verdict: Verdict) {
    for (index, (medal, cell)) in Medal::ALL.into_iter().zip(area.grid(3, 1, 8.0)).enumerate() {
        let [_, disc, _, name, note, _] =
            cell.rows([8.0, 76.0, 8.0, page.line(Type::SMALL), page.line(Type::SMALL), 12.0]);
        let is_earned = medal.is_in(verdict.medals);
        let widget = Widget::Medal { medal, is_earned, delay: medal_delay(index) };
        page.add(disc.narrowed(disc.size().y), widget, medal.label()).value = words::earned(is_earned).into();
        page.text(
            name,
            medal.label(),
            Type::SMALL.ink(if is_earned { Ink::Text } else { Ink::Muted }).centred(),
        );
        let small = Type::SMALL.scaled(0.9).centred();
        match (medal, run.level.level.style.par) {
            _ if medal.is_in(verdict.gains.medals) => page.text(note, words::NEW, small.ink(Ink::Gold)),
            (Medal::Finish, _) => {
                page.text(note, chrome::clock(run.show.world.tally().survive.done.into()), small)
            }
            (Medal::Unhurt, _) => page.text(note, words::hits(run.show.world.tally().hits), small),
            (Medal::Par, par) => page.text(note, par.map(words::number).unwrap_or_default(), small),
        };
    }
}

/// What the score of a win is made of, or how far any other run came.
fn figures(run: &Run) -> Vec<(&'static str, String)> {
    let (world, tally) = (&run.show.world, run.show.world.tally());
    if world.outcome() == Outcome::Won {
        return vec![
            (words::POINTS, words::number(world.score() - tally.time_bonus - tally.health_bonus)),
            (words::TIME_BONUS, words::bonus(tally.time_bonus)),
            (words::HEALTH_BONUS, words::bonus(tally.health_bonus)),
        ];
    }
    let lasted = chrome::clock(tally.survive.done.into());
    let goal = tally.survive.needed.map(|ticks| chrome::clock(ticks.into()));
    let mut figures = vec![(words::TIME, words::out_of(lasted, goal))];
    for (name, quota) in [(words::EATEN, tally.collect), (words::SHATTERED, tally.shatter)] {
        if quota.done > 0 || quota.needed.is_some() {
            figures.push((name, words::out_of(quota.done, quota.needed)));
        }
    }
    figures.push((words::BEST_RUN, words::times(world.run().best_multiplier() as f32)));
    figures
}

fn buttons(run: &Run) -> Vec<(&'static str, Command)> {
    let (next, way_out) = match run.origin {
        Origin::Stage(stage) => {
            let next = stages().get(stage.index() + 1).filter(|_| run.show.world.outcome() == Outcome::Won);
            (next, (words::LEVELS, Command::Leave(Screen::Map)))
        }
        _ => (None, (words::MAIN_MENU, Command::Leave(Screen::Title))),
    };
    let next = next.map(|stage| (words::NEXT, Command::Stage(stage.index())));
    next.into_iter()
        .chain([(words::RETRY, Command::Retry), (words::WATCH, Command::WatchRun), way_out])
        .collect()
}
