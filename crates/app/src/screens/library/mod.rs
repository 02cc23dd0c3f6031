//! The library: a page of packs, a page of a pack's levels, a page for a level, and the questions before a change.

mod level;
mod pack;
mod packs;
mod question;
mod sheet;

use audio_api::{Mix, Mood};
pub(crate) use level::LevelPage;
pub(crate) use pack::PackPage;
pub(crate) use packs::PacksPage;
use plinkton_formats::Progress;
use plinkton_formats::pack::{Entry, Pack};
use plinkton_scene::{Art, Colors};
use plinkton_text as words;
pub(crate) use question::Question;

use super::{Backdrop, View, chrome, trench};
use crate::library::Details;
use crate::ui::{Area, Hush, Icon, Ink, Page, Painter, Token, Widget};

/// How far down the trench the library lies, in chapters.
const DEPTH: f32 = 2.0;

const HUSH: Hush = Hush { dimming: 0.12, clearing: 0.0 };

struct Water;

impl Backdrop for Water {
    fn colors(&self) -> Colors {
        trench::colors(DEPTH)
    }

    fn mix(&self) -> Mix {
        let mut mix = Mix::default();
        mix.mood = Mood::ALL[DEPTH as usize];
        mix
    }

    fn draw_behind(&self, art: &Art, page: &Page, painter: &mut Painter<'_>) {
        trench::draw(art, page.canvas.size(), DEPTH, painter);
    }
}

/// Lays out the water that a level's miniature is drawn in.
fn porthole(view: &View, page: &mut Page, area: Area, level: Option<&Entry>) {
    let glimpse = level.and_then(|level| view.catalog.glimpse(level));
    let miniature = glimpse.and_then(|glimpse| glimpse.as_ref().ok()?.miniature.as_ref());
    let palette = miniature.map_or(sim_core::level::Palette::Abyss, |world| world.level().style.palette);
    page.add(area, Widget::Token(Token::Tank(palette)), "");
    match glimpse {
        Some(Err(_)) => page.icon(area.within(36.0, 36.0), Icon::Cross, Ink::Bad),
        None if level.is_none() => _ = page.add(area.within(44.0, 44.0), Widget::Token(Token::Cell(1.0)), ""),
        _ => {}
    }
}

/// `by Ada`, or nothing.
fn byline(author: &str) -> String {
    if author.is_empty() { String::new() } else { words::made_by(author) }
}

/// `3 / 12 finished`, or `12 levels` before the first win.
fn standing(progress: &Progress, pack: &Pack) -> String {
    match pack.levels.iter().filter(|level| progress.has_won(&level.key)).count() {
        _ if pack.levels.is_empty() => words::no_levels_yet().to_owned(),
        0 => words::level_count(pack.levels.len()),
        won => words::finished_of(won, pack.levels.len()),
    }
}

/// A level's best, or else the one from before it changed.
fn best(progress: &Progress, level: &Details) -> String {
    match (progress.pack_level(&level.version).bests.score(), progress.old_best(&level.version)) {
        (Some(best), _) => chrome::best_score(best),
        (None, Some(old)) => words::old_best(chrome::best_score(old)),
        (None, None) => words::new().to_owned(),
    }
}
