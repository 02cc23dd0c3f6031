//! The menu over a run that waits.

use glam::vec2;
use plinkton_text as words;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View, descent};
use crate::Screen;
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::{Origin, Run};
use crate::ui::Hush;
use crate::ui::{Area, Ink, Page, Type, Widget};

const GAP: f32 = 10.0;
const PADDING: f32 = 40.0;
/// A longer description shrinks, and is then cut short.
const MOST_LINES: f32 = 3.0;

pub(super) struct Pause;

impl OpenScreen for Pause {
    fn lay_out(&self, view: &View, page: &mut Page) {
        match view.mode.run().and_then(|run| Some((run, run.show.world.descent()?))) {
            Some((run, rooms)) => descent::lay_out_pause(view, page, run, rooms),
            None => lay_out(view, page),
        }
    }

    fn follow(&mut self, intent: Intent, _: &View, _: &Page) -> Option<Reply> {
        match intent {
            Intent::Pause => Some(Reply::Choose(Command::Back)),
            Intent::Retry => Some(Reply::Choose(Command::Retry)),
            _ => None,
        }
    }

    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        (command == Command::Back).then_some(Reply::Do(Command::Resume))
    }

    /// The run stays whole, to be studied.
    fn hush(&self) -> Hush {
        Hush { dimming: 0.42, clearing: 0.0 }
    }
}

fn lay_out(view: &View, page: &mut Page) {
    let Some((run, world)) = view.mode.run().zip(view.world()) else { return };
    let mut buttons = vec![
        (words::resume(), Command::Back),
        (words::retry(), Command::Retry),
        (words::settings(), Command::Open(Screen::Settings)),
        (words::players(), Command::Open(Screen::Together)),
    ];
    buttons.extend(match run.origin {
        Origin::Test => None,
        Origin::Versus => Some((words::arenas(), Command::Leave(Screen::Versus))),
        _ if run.place.is_some() => Some((words::library(), Command::Leave(Screen::Library))),
        _ => Some((words::levels(), Command::Leave(Screen::Map))),
    });
    buttons.push(way_out(run));
    buttons.extend(view.quit_button());
    let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Resume, Prompt::Retry]);
    let list_height = buttons.len() as f32 * (page.roomy(44.0) + GAP) - GAP;
    let style = &world.level().style;
    let about = view.say(&style.description);
    let width = page.roomy(if style.description.is_empty() { 400.0 } else { 500.0 }).min(rest.size().x);
    let small = Type::SMALL.centred();
    let room = vec2(width - 2.0 * PADDING, MOST_LINES * page.line(small));
    let height_of = |words: &str, height: f32| if words.is_empty() { 0.0 } else { height };
    let heights = [
        28.0,
        page.line(Type::SPACED),
        page.line(Type::HEADING),
        page.line(Type::SMALL),
        22.0,
        list_height,
        height_of(&style.description, page.paragraph_size(room, &about, small).y + 20.0),
        height_of(&style.author, page.line(small) + 8.0),
        if style.description.is_empty() && style.author.is_empty() { 34.0 } else { 18.0 },
    ];
    let panel = rest.inset(0.0, 16.0).within(width, heights.iter().sum());
    page.add(panel, Widget::Panel, "");
    let [_, level, heading, standing, _, list, description, author, _] =
        panel.inset(PADDING, 0.0).rows(heights);
    if !style.description.is_empty() {
        page.paragraph(
            Area { min: description.min + vec2(0.0, 10.0), ..description },
            about,
            small.ink(Ink::Text),
        );
    }
    if !style.author.is_empty() {
        page.text(author, words::made_by(style.author.as_str()), small);
    }
    page.text(level, view.say(&world.level().name), Type::SPACED.centred());
    page.text(heading, words::paused(), Type::HEADING.centred());
    let so_far = match world.contest() {
        Some(_) => words::round_number(run.series.rounds + 1),
        None => words::standing(words::Number(world.score()), chrome::clock(world.ticks())),
    };
    page.text(standing, so_far, Type::SMALL.centred());
    for (&(label, command), area) in buttons.iter().zip(list.grid(1, buttons.len(), GAP)) {
        page.button(area, label, command);
    }
}

pub(super) fn way_out(run: &Run) -> (&'static str, Command) {
    match run.origin {
        Origin::Test => (words::editor(), Command::Leave(Screen::Editor)),
        _ => (words::main_menu(), Command::Leave(Screen::Title)),
    }
}
