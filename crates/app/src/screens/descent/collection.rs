//! Every mutation: those that have been found, those that may be, and how to unlock the rest.

use audio_api::{Cue, Mix};
use plinkton_scene::{Art, Colors};
use plinkton_text as words;
use sim_core::level::Palette;
use sim_core::{Family, Mutation};

use super::parts;
use super::tanks::Tanks;
use crate::command::Command;
use crate::play::Demo;
use crate::screens::chrome::{self, Prompt};
use crate::screens::{Backdrop, OpenScreen, View, trench};
use crate::ui::{Area, Hush, Ink, Page, Painter, Token, Type, Widget};
use crate::unlocks::Unlock;

const GAP: f32 = 8.0;
const DEPTH: f32 = 2.0;
const PALETTE: Palette = Palette::Twilight;

pub(crate) struct Collection {
    art: Art,
    shown: Mutation,
    tanks: Tanks,
}

impl Collection {
    pub(crate) fn new(art: &Art) -> Self {
        Self::showing(art, Mutation::ALL[0])
    }

    fn showing(art: &Art, shown: Mutation) -> Self {
        Self { art: art.clone(), shown, tanks: Tanks::new([Demo::of_mutation(art, shown, 1, PALETTE)]) }
    }

    fn card(&self, view: &View, page: &mut Page, area: Area) {
        let mutation = self.shown;
        page.add(area, Widget::Panel, "");
        if !is_known(view, mutation) {
            let [lock, _, name, help] = area.inset(24.0, 12.0).rows([
                84.0,
                10.0,
                page.line(Type::LARGE),
                2.2 * page.line(Type::BODY),
            ]);
            parts::socket(page, lock, true);
            page.text(name, parts::title(mutation), Type::LARGE.centred());
            page.paragraph(
                help,
                Unlock::Mutation(mutation).help(view.progress),
                Type::BODY.ink(Ink::Muted).centred(),
            );
            return;
        }
        let body = Type::BODY.scaled(0.86);
        let [plate, text, rank, state] =
            parts::tank(page, area.inset(4.0, 4.0), PALETTE, words::demonstration()).rows([
                page.line(Type::LARGE) + page.line(Type::SMALL) + 6.0,
                2.6 * page.line(body),
                page.line(Type::SMALL) + 4.0,
                page.line(Type::SMALL) + 4.0,
            ]);
        parts::name_plate(page, plate, mutation, 1);
        page.paragraph(text, parts::text(mutation), body);
        page.text(rank, parts::second_rank(mutation), Type::SMALL);
        let ink = if view.progress.has_found(mutation.name()) { Ink::Good } else { Ink::Muted };
        page.text(state, state_of(view, mutation), Type::SMALL.ink(ink));
    }
}

/// The Daily and the species can bring one that is not unlocked.
fn is_known(view: &View, mutation: Mutation) -> bool {
    view.progress.has_found(mutation.name()) || Unlock::Mutation(mutation).is_open(view.progress)
}

fn state_of(view: &View, mutation: Mutation) -> String {
    let unlock = Unlock::Mutation(mutation);
    match view.progress.has_found(mutation.name()) {
        _ if !unlock.is_open(view.progress) => unlock.help(view.progress),
        true => words::found().into(),
        false => words::not_found().into(),
    }
}

fn family_row(view: &View, page: &mut Page, mut row: Area, family: Family) {
    let [name, gist] = row
        .cut_left(row.size().x * 0.23)
        .inset(4.0, 0.0)
        .rows([page.line(Type::BODY), page.line(Type::SMALL)]);
    page.text(
        name,
        words::family_title(family.name()).unwrap_or_default(),
        Type::BODY.ink(Ink::Family(family)),
    );
    page.text(gist, words::family_gist(family.name()).unwrap_or_default(), Type::SMALL);
    let members: Vec<_> = Mutation::ALL.iter().filter(|mutation| mutation.family() == family).collect();
    for (&&mutation, cell) in members.iter().zip(row.grid(members.len(), 1, GAP)) {
        let side = cell.size().min_element();
        let cell = cell.within(side, side);
        let card = Widget::Card { tint: Ink::Family(family), is_chosen: false };
        page.control(cell, card, parts::title(mutation), Command::Mutation(mutation)).value =
            state_of(view, mutation).into();
        let token = match is_known(view, mutation) {
            true => Token::Emblem { mutation, rank: 1, is_faint: !view.progress.has_found(mutation.name()) },
            false => Token::Socket { is_locked: true },
        };
        page.add(cell.inset(0.1 * side, 0.1 * side), Widget::Token(token), "");
    }
}

impl OpenScreen for Collection {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let mut rest = chrome::footer(view, page, &[Prompt::Back]).narrowed(page.roomy(1120.0));
        let mut heading = chrome::header(page, &mut rest);
        let found = Mutation::ALL.iter().filter(|mutation| view.progress.has_found(mutation.name())).count();
        let count = words::found_of(found, Mutation::ALL.len());
        page.text(heading.cut_right(heading.size().x * 0.4), count, Type::BODY.ink(Ink::Gold).right());
        page.text(heading, words::collection(), Type::HEADING);
        let card = if page.is_narrow() {
            let card = rest.cut_bottom((rest.size().y * 0.36).min(240.0));
            rest.cut_bottom(2.0 * GAP);
            card
        } else {
            let card = rest.cut_right(rest.size().x * 0.42).within(f32::INFINITY, page.roomy(480.0));
            rest.cut_right(4.0 * GAP);
            card
        };
        let rows = rest.within(f32::INFINITY, 490.0).grid(1, Family::ALL.len(), GAP);
        for (&family, row) in Family::ALL.iter().zip(rows) {
            family_row(view, page, row, family);
        }
        self.card(view, page, card);
    }

    fn focused(&mut self, command: Command) {
        if let Command::Mutation(mutation) = command {
            *self = Self::showing(&self.art, mutation);
        }
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        if is_known(view, self.shown) {
            self.tanks.advance(seconds, Some(0), view);
        }
    }

    fn cue(&mut self) -> Option<Cue> {
        self.tanks.cue()
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.35, clearing: 0.6 }
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        Some(self)
    }

    fn draw_over(&self, page: &Page, painter: &mut Painter<'_>) {
        self.tanks.draw(page, painter);
    }
}

impl Backdrop for Collection {
    fn colors(&self) -> Colors {
        trench::colors(DEPTH)
    }

    fn mix(&self) -> Mix {
        Mix::default()
    }

    fn draw_behind(&self, art: &Art, page: &Page, painter: &mut Painter<'_>) {
        trench::draw(art, page.canvas.size(), DEPTH, painter);
    }
}
