//! Pieces that several of the Descent's pages have.

use plinkton_formats::Replay;
use plinkton_text as words;
use sim_core::level::Palette;
use sim_core::limits::MAX_ORGANS;
use sim_core::{Command, Descent, Mutation, Organ};

use crate::play::Run;
use crate::screens::View;
use crate::ui::{Area, Ink, Page, Token, Type, Widget};
use crate::unlocks::Unlock;

const PADDING: f32 = 12.0;

pub(super) fn title(mutation: Mutation) -> &'static str {
    words::mutation_title(mutation.name()).unwrap_or(mutation.name())
}

pub(super) fn text(mutation: Mutation) -> &'static str {
    words::mutation_text(mutation.name()).unwrap_or_default()
}

pub(super) fn second_rank(mutation: Mutation) -> String {
    words::second_rank(words::mutation_rank(mutation.name()).unwrap_or_default())
}

/// A mass as it is written.
pub(super) fn whole(mass: f32) -> u32 {
    mass.round() as u32
}

pub(super) fn emblem(page: &mut Page, area: Area, mutation: Mutation, rank: u8) {
    let side = area.size().min_element();
    page.add(area.within(side, side), Widget::Token(Token::Emblem { mutation, rank, is_faint: false }), "");
}

pub(super) fn socket(page: &mut Page, area: Area, is_locked: bool) {
    let side = area.size().min_element();
    page.add(area.within(side, side), Widget::Token(Token::Socket { is_locked }), "");
}

/// A row of the emblems that are held, and the places that are free.
pub(super) fn build(page: &mut Page, row: Area, organs: &[Organ]) {
    for (slot, area) in row.grid(MAX_ORGANS, 1, 6.0).enumerate() {
        match organs.get(slot) {
            Some(organ) => emblem(page, area, organ.mutation, organ.rank),
            None => socket(page, area, false),
        }
    }
}

/// Puts a tank at the top of a tall card or at the left of a wide one, and gives the room that is left for words.
pub(super) fn tank(page: &mut Page, card: Area, palette: Palette, label: &'static str) -> Area {
    const SHAPE: f32 = 16.0 / 9.0;
    let mut rest = card.inset(PADDING, PADDING);
    let size = rest.size();
    let room = if size.x > 1.9 * size.y {
        rest.cut_left((size.y * SHAPE).min(size.x * 0.42))
    } else {
        let room = rest.cut_top((size.x / SHAPE).min(size.y * 0.62));
        rest.cut_top(6.0);
        room
    };
    let water = room.within(room.size().y * SHAPE, room.size().x / SHAPE);
    page.add(water, Widget::Token(Token::Tank(palette)), label);
    rest.inset(10.0, 0.0)
}

/// A mutation's emblem, name and family.
pub(super) fn name_plate(page: &mut Page, mut area: Area, mutation: Mutation, rank: u8) {
    emblem(page, area.cut_left(area.size().y.min(64.0)), mutation, rank);
    area.cut_left(12.0);
    let [name, kind] = area.rows([page.line(Type::LARGE), page.line(Type::SMALL)]);
    let family = words::family_title(mutation.family().name()).unwrap_or_default();
    page.text(name, title(mutation), Type::LARGE);
    page.text(kind, words::family_and_rank(family, rank), Type::SMALL.ink(Ink::Family(mutation.family())));
}

/// The line of a run's rooms, with so many behind the player.
pub(super) fn route(page: &mut Page, area: Area, descent: &Descent, behind: u32) {
    let bosses = descent.route().rooms.iter().filter(|room| room.has_boss());
    let bosses = bosses.filter_map(|room| 1u64.checked_shl(room.step - 1)).fold(0, |all, bit| all | bit);
    page.add(area, Widget::Token(Token::Route { steps: descent.steps(), behind, bosses }), "");
}

pub(super) fn place(descent: &Descent) -> String {
    words::place_in_run(descent.depth(), descent.room().step, descent.steps())
}

/// Where a saved run goes on, or that it is about to.
pub(crate) fn standing_of_saved(view: &View, saved: &Replay) -> String {
    if view.is_resuming {
        return words::resuming().into();
    }
    let doors = saved.commands().filter(|command| matches!(command, Command::Enter(_))).count();
    words::room_of(doors + 1, saved.level().level.rooms.last().map_or(0, |room| room.step))
}

/// What has been unlocked since a run began.
pub(super) fn unlocked(view: &View, run: &Run) -> Vec<Unlock> {
    Unlock::all_open(view.progress).filter(|unlock| !run.unlocked_before.contains(unlock)).collect()
}

/// The same in a line, if there is any.
pub(crate) fn news(view: &View, run: &Run) -> Option<String> {
    const MOST_NAMED: usize = 5;
    let unlocked = unlocked(view, run);
    let mut names: Vec<_> = unlocked.iter().take(MOST_NAMED).map(|unlock| unlock.title()).collect();
    names.extend((unlocked.len() > MOST_NAMED).then(|| words::and_more(unlocked.len() - MOST_NAMED)));
    (!names.is_empty()).then(|| words::unlocked(names.join(words::and())))
}
