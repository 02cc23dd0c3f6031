//! A page of tiles with previews, a sheet at a time. The sheet that is shown is the one with the chosen tile.

use std::ops::Range;

use plinkton_formats::Medals;
use plinkton_formats::pack::{Entry, Version};
use plinkton_text as words;

use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::screens::chrome::{self, FOOTER_HEIGHT, HEADER_HEIGHT, MARGIN, Prompt};
use crate::screens::preview::{self, Preview};
use crate::screens::{View, step_within};
use crate::ui::{Area, Ink, Medal, Page, Painter, Type, Widget};

const WIDTH: f32 = 1140.0;
const GAP: f32 = 16.0;
const PADDING: f32 = 10.0;
const NAME: Type = Type::BODY.scaled(0.92);
const DETAIL: Type = Type::SMALL.scaled(0.94);

/// The words above the tiles.
pub(super) struct Heading {
    pub(super) over: String,
    pub(super) title: String,
    pub(super) note: (String, Ink),
    pub(super) buttons: Vec<(&'static str, Command)>,
}

impl Heading {
    pub(super) fn plain(title: &str) -> Self {
        Self {
            over: String::new(),
            title: title.to_owned(),
            note: (String::new(), Ink::Muted),
            buttons: Vec::new(),
        }
    }
}

pub(super) struct Tile<'a> {
    pub(super) title: String,
    pub(super) byline: String,
    pub(super) medals: Option<Medals>,
    pub(super) standing: (String, Ink),
    /// The level that it shows in miniature.
    pub(super) cover: Option<&'a Entry>,
}

/// The tile that has the focus, or had it last.
pub(super) enum Anchor {
    /// A name, as it is known before the packs are listed.
    Name(String),
    Index(usize),
}

impl Anchor {
    pub(super) fn among<'a>(&self, mut names: impl Iterator<Item = &'a String>) -> usize {
        match self {
            Self::Name(wanted) => names.position(|name| name == wanted).unwrap_or(0),
            Self::Index(index) => *index,
        }
    }
}

pub(super) struct Sheet {
    bar: Area,
    pub(super) tiles: Area,
    columns: usize,
    rows: usize,
    /// How many tiles there are on all sheets.
    count: usize,
    chosen: usize,
}

impl Sheet {
    pub(super) fn new(page: &Page, count: usize, chosen: usize) -> Self {
        let mut tiles = page.canvas.inset(MARGIN, 0.0).narrowed(WIDTH);
        tiles.cut_top(HEADER_HEIGHT);
        tiles.cut_bottom(FOOTER_HEIGHT + 12.0);
        let bar = tiles.cut_top(page.roomy(44.0) + if page.is_narrow() { note_height(page) } else { 0.0 });
        tiles.cut_top(GAP);
        let room = tiles.size() + GAP;
        let columns = ((room.x / page.roomy(270.0)) as usize).max(2);
        let pitch = (room.x / columns as f32 - GAP - 2.0 * PADDING) * 9.0 / 16.0
            + words_height(page)
            + 2.0 * PADDING
            + GAP;
        // A preview gives up some of its height for the sake of another row.
        let rows = ((room.y / pitch + 0.55) as usize).clamp(1, 5);
        tiles.max.y = tiles.max.y.min(tiles.min.y + rows as f32 * pitch - GAP);
        Self { bar, tiles, columns, rows, count, chosen: chosen.min(count.saturating_sub(1)) }
    }

    fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    fn number(&self) -> usize {
        self.chosen / self.capacity()
    }

    fn sheets(&self) -> usize {
        self.count.div_ceil(self.capacity())
    }

    pub(super) fn shown(&self) -> Range<usize> {
        let first = self.number() * self.capacity();
        first..self.count.min(first + self.capacity())
    }

    /// Left and right go on to the next sheet from the end of a row. Up and down stay, and so reach the buttons.
    pub(super) fn follow(&self, intent: Intent, view: &View) -> Option<Reply> {
        let place = self.chosen % self.capacity();
        let column = place % self.columns;
        let (steps, place) = match (intent, view.chosen) {
            (Intent::Turn(steps), _) => (steps, place),
            (Intent::Move(way), Some(Command::Tile(_))) if !way.is_vertical() && self.sheets() > 1 => {
                if step_within(column, way.sign(), self.columns).is_some() {
                    return None;
                }
                (way.sign(), place - column + (self.columns - 1 - column))
            }
            _ => return None,
        };
        Some(
            step_within(self.number(), steps, self.sheets())
                .map_or(Reply::Nothing, |sheet| self.go_to(sheet, place)),
        )
    }

    pub(super) fn go_to(&self, sheet: usize, place: usize) -> Reply {
        Reply::Focus(Command::Tile((sheet * self.capacity() + place).min(self.count.saturating_sub(1))))
    }

    pub(super) fn lay_out<'a>(
        &self,
        view: &View,
        page: &mut Page,
        heading: Heading,
        tile: impl Fn(usize) -> Tile<'a>,
    ) {
        let prompts = [Prompt::Choose, Prompt::Back, Prompt::Turn(words::page())];
        let mut rest =
            chrome::footer(view, page, &prompts[..if self.sheets() > 1 { 3 } else { 2 }]).narrowed(WIDTH);
        let mut top = chrome::header(page, &mut rest);
        chrome::pager(page, &mut top, self.number(), self.sheets());
        let over_height = if heading.over.is_empty() { 0.0 } else { page.line(Type::SPACED) };
        let [over, title] = top.inset(0.0, 2.0).rows([over_height, page.line(Type::HEADING)]);
        page.text(over, heading.over, Type::SPACED);
        page.text(title, heading.title, Type::HEADING);
        self.lay_out_bar(page, heading.note, &heading.buttons);

        for (index, area) in self.shown().zip(self.tiles.grid(self.columns, self.rows, GAP)) {
            lay_out_tile(view, page, area, tile(index), Command::Tile(index));
        }
        page.preferred = (self.count > 0).then_some(Command::Tile(self.chosen));
    }

    fn lay_out_bar(&self, page: &mut Page, (note, ink): (String, Ink), buttons: &[(&'static str, Command)]) {
        let mut rest = self.bar;
        let width = buttons.len() as f32 * (page.roomy(150.0) + PADDING);
        let row = if page.is_narrow() { rest.cut_bottom(page.roomy(44.0)) } else { rest.cut_right(width) };
        page.paragraph(rest.inset(4.0, 0.0), note, Type::SMALL.ink(ink));
        for (&(label, command), area) in buttons.iter().zip(row.grid(buttons.len(), 1, PADDING)) {
            page.button(area, label, command);
        }
    }

    /// Draws the covers of the tiles that are shown. That of the chosen one moves.
    pub(super) fn draw<'a>(
        &self,
        view: &View,
        page: &Page,
        moving: &Preview<Version>,
        cover: impl Fn(usize) -> Option<&'a Entry>,
        painter: &mut Painter<'_>,
    ) {
        for (level, area) in self.shown().map(cover).zip(page.tanks()) {
            if let Some(world) = level.and_then(|level| moving.world_of(level, view)) {
                preview::draw_miniature(world, area, 1.0, painter);
            }
        }
    }
}

fn note_height(page: &Page) -> f32 {
    2.0 * page.line(Type::SMALL) + 6.0
}

fn words_height(page: &Page) -> f32 {
    page.line(NAME) + 2.0 * page.line(DETAIL) + 14.0
}

fn lay_out_tile(view: &View, page: &mut Page, area: Area, tile: Tile<'_>, command: Command) {
    let (standing, ink) = tile.standing;
    let card = Widget::Card { tint: if ink == Ink::Bad { ink } else { Ink::Accent }, is_chosen: false };
    page.control(area, card, tile.title.clone(), command).value = standing.clone().into();
    let mut inner = area.inset(PADDING, PADDING);
    let below = inner.cut_bottom(words_height(page)).inset(6.0, 0.0);
    super::porthole(view, page, inner, tile.cover);
    let [_, title, byline, _, mut last, _] =
        below.rows([7.0, page.line(NAME), page.line(DETAIL), 4.0, page.line(DETAIL), 3.0]);
    page.text(title, tile.title, NAME);
    page.text(byline, tile.byline, DETAIL);
    if let Some(medals) = tile.medals {
        for medal in Medal::ALL {
            chrome::medal_disc(page, last.cut_left(last.size().y), medal, medal.is_in(medals));
            last.cut_left(5.0);
        }
        last.cut_left(4.0);
    }
    page.text(last, standing, DETAIL.ink(ink));
}
