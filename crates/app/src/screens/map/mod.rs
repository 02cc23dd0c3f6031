//! The campaign: a line let down through four depths of sea, with the levels strung on it.

mod layout;
mod line;

use audio_api::{Mix, Mood};
use layout::Chart;
use plinkton_campaign::{Chapter, Stage, stages};
use plinkton_scene::{Art, Colors};

use super::preview::{Preview, miniature};
use super::{Backdrop, OpenScreen, View, step_within, trench};
use crate::career;
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::ui::{Hush, Page, Painter};

/// The stiffness of the spring that pulls the view, in radians a second.
const PULL: f32 = 9.0;

pub(crate) struct Map {
    chosen: &'static Stage,
    /// How deep the view is, in chapters from the surface.
    depth: f32,
    sinking: f32,
    preview: Preview<usize>,
}

impl Map {
    /// The map a little above a level, to sink to it.
    pub(crate) fn above(stage: &'static Stage) -> Self {
        let depth = stage.chapter().index() as f32 - 0.2;
        Self { chosen: stage, depth, sinking: PULL * 0.15, preview: Preview::default() }
    }

    fn turn(&self, steps: isize) -> Reply {
        step_within(self.chosen.chapter().index(), steps, Chapter::all().len())
            .map_or(Reply::Nothing, go_to_chapter)
    }
}

fn go_to_chapter(index: usize) -> Reply {
    let first = Chapter::all().nth(index).and_then(|chapter| chapter.stages().first());
    first.map_or(Reply::Nothing, |stage| Reply::Focus(Command::Stage(stage.index())))
}

impl OpenScreen for Map {
    fn lay_out(&self, view: &View, page: &mut Page) {
        layout::lay_out(self, view, page);
    }

    fn follow(&mut self, intent: Intent, _: &View, _: &Page) -> Option<Reply> {
        match intent {
            Intent::Move(direction) if direction.is_vertical() => {
                let next = step_within(self.chosen.index(), direction.sign(), stages().len());
                Some(next.map_or(Reply::Nothing, |index| Reply::Focus(Command::Stage(index))))
            }
            Intent::Move(direction) => Some(self.turn(direction.sign())),
            Intent::Turn(steps) => Some(self.turn(steps)),
            _ => None,
        }
    }

    fn choose(&mut self, command: Command, view: &View, page: &Page) -> Option<Reply> {
        match command {
            Command::Section(index) => Some(go_to_chapter(index)),
            Command::Stage(index) if !career::is_open(view.progress, &stages()[index]) => {
                let card_says_why = Chart::new(page).card.is_some();
                Some(if card_says_why { Reply::Nothing } else { Reply::Notify(plinkton_text::locked_help()) })
            }
            _ => None,
        }
    }

    fn focused(&mut self, command: Command) {
        if let Command::Stage(index) = command {
            self.chosen = &stages()[index];
        }
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        let is_still = view.settings.reduced_motion;
        let goal = self.chosen.chapter().index() as f32;
        // A critically damped spring, solved exactly, so that it is the same at any frame rate.
        let gap = self.depth - goal;
        let decay = (-PULL * seconds).exp();
        let drift = (self.sinking + PULL * gap) * seconds;
        self.depth = goal + (gap + drift) * decay;
        self.sinking = (self.sinking - PULL * drift) * decay;
        if is_still || (self.depth - goal).abs() < 0.0005 {
            self.depth = goal;
            self.sinking = 0.0;
        }
        let stage = self.chosen;
        self.preview.advance(stage.index(), || miniature(&stage.loaded().level), seconds, is_still);
    }

    fn scrolls(&self) -> bool {
        true
    }

    fn hush(&self) -> Hush {
        Hush::default()
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        Some(self)
    }

    /// Draws the chosen level in the map's card.
    fn draw_over(&self, page: &Page, painter: &mut Painter<'_>) {
        if let Some(card) = Chart::new(page).card {
            self.preview.draw(Chart::porthole(card), painter);
        }
    }
}

impl Backdrop for Map {
    fn colors(&self) -> Colors {
        trench::colors(self.depth)
    }

    fn mix(&self) -> Mix {
        let mut mix = Mix::default();
        mix.mood = Mood::ALL.get(self.chosen.chapter().index()).copied().unwrap_or_default();
        mix
    }

    fn draw_behind(&self, art: &Art, page: &Page, painter: &mut Painter<'_>) {
        trench::draw(art, page.canvas.size(), self.depth, painter);
        line::draw(&Chart::new(page), self.depth, painter);
    }
}
