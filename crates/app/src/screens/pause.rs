//! The menu over a run that waits.

use plinkton_text as words;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View};
use crate::Screen;
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::ui::Hush;
use crate::ui::{Page, Type, Widget};

const GAP: f32 = 12.0;

pub(super) struct Pause;

impl OpenScreen for Pause {
    fn lay_out(&self, view: &View, page: &mut Page) {
        lay_out(view, page);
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
    let Some(world) = view.mode.run().map(|run| &run.show.world) else { return };
    let buttons = [
        (words::resume(), Command::Back),
        (words::retry(), Command::Retry),
        (words::settings(), Command::Open(Screen::Settings)),
        (words::levels(), Command::Leave(Screen::Map)),
        (words::main_menu(), Command::Leave(Screen::Title)),
        (words::quit(), Command::Quit),
    ];
    let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Resume, Prompt::Retry]);
    let list_height = buttons.len() as f32 * (page.roomy(48.0) + GAP) - GAP;
    let heights = [
        28.0,
        page.line(Type::SPACED),
        page.line(Type::HEADING),
        page.line(Type::SMALL),
        22.0,
        list_height,
        34.0,
    ];
    let panel = rest.inset(0.0, 16.0).within(page.roomy(400.0), heights.iter().sum());
    page.add(panel, Widget::Panel, "");
    let [_, level, heading, standing, _, list, _] = panel.inset(40.0, 0.0).rows(heights);
    page.text(level, world.level().name.clone(), Type::SPACED.centred());
    page.text(heading, words::paused(), Type::HEADING.centred());
    page.text(
        standing,
        words::standing(words::Number(world.score()), chrome::clock(world.ticks())),
        Type::SMALL.centred(),
    );
    for ((label, command), area) in buttons.into_iter().zip(list.grid(1, buttons.len(), GAP)) {
        page.button(area, label, command);
    }
}
