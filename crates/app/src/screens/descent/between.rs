//! What the two choices between rooms share.

use plinkton_text as words;
use sim_core::World;

use super::parts;
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::screens::View;
use crate::screens::chrome::{self, Prompt};
use crate::ui::{Area, Icon, Ink, Page, Token, Type, Widget};

pub(super) const GAP: f32 = 18.0;
/// A press this soon after a choice opens was meant for the room, or for the choice before.
const GUARD_SECONDS: f32 = 0.35;

/// There is no way back from a choice, so Back pauses.
pub(super) fn follow(intent: Intent, view: &View) -> Option<Reply> {
    match intent {
        Intent::Back | Intent::Pause => Some(Reply::Choose(Command::Pause)),
        Intent::Accept | Intent::Press if view.motion.since_entry < GUARD_SECONDS => Some(Reply::Nothing),
        _ => None,
    }
}

/// Lays out the heading and the prompts, and gives the room between them.
pub(super) fn frame(view: &View, page: &mut Page, over: String, heading: &'static str) -> Area {
    let mut rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Pause]);
    rest.cut_top(16.0);
    let top = rest.cut_top(page.roomy(74.0));
    if view.devices.pointing_at().is_some() {
        let corner = { top }.cut_left(40.0);
        page.icon_button(corner, Icon::Pause, words::pause(), Command::Pause).is_pointer_only = true;
    }
    let [small, large] = top.inset(52.0, 0.0).rows([page.line(Type::SPACED), page.line(Type::HEADING)]);
    page.text(small, over, Type::SPACED.centred());
    page.text(large, heading, Type::HEADING.centred());
    rest.cut_top(10.0);
    rest.narrowed(page.roomy(1180.0))
}

/// The areas of so many cards: side by side and at most `size` each, or on a narrow page one above another.
pub(super) fn cards(page: &Page, room: Area, count: usize, [width, height]: [f32; 2]) -> Vec<Area> {
    let span = |each: f32| count as f32 * (each + GAP) - GAP;
    if page.is_narrow() {
        room.within(f32::INFINITY, span(220.0)).grid(1, count, 10.0).collect()
    } else {
        room.within(span(width), height).grid(count, 1, GAP).collect()
    }
}

/// The player's mass, less what `price` would take, and mutations. It gives the room between the two.
pub(super) fn player_strip(page: &mut Page, mut strip: Area, world: &World, price: f32) -> Area {
    let width = (strip.size().x * 0.36).min(page.roomy(380.0));
    parts::build(page, strip.cut_right(width).within(width, 52.0), world.organs());
    let mut own = strip.cut_left(width);
    let Some(player) = world.player() else { return strip };
    let sizes = player.sizes();
    // Several players pay from one purse.
    let is_alone = world.present_players().count() == 1;
    let now = if is_alone { player.radius() } else { sizes.low + world.purse() };
    let left = now - price;
    let share = |mass: f32| (mass - sizes.low) / (sizes.high - sizes.low).max(1.0);
    if !page.is_narrow() {
        let cell = own.cut_left(60.0).within(60.0, 60.0);
        page.add(cell, Widget::Token(Token::Cell((left / sizes.high).min(1.0))), "");
        own.cut_left(10.0);
    }
    let [figure, _, bar, _, hits] =
        own.rows([page.line(Type::SMALL), 5.0, 12.0, 5.0, page.line(Type::SMALL)]);
    let mass = match price > 0.0 {
        true => words::mass_after(parts::whole(now), parts::whole(left)),
        false => words::mass_of(parts::whole(left)),
    };
    page.text(figure, mass, Type::SMALL.ink(Ink::Text));
    page.add(bar, Widget::Token(Token::Mass { now: share(now), after: share(left) }), "");
    if !is_alone {
        page.text(hits, words::shared_purse(), Type::SMALL);
    } else if let Some(toll) = world.level().player.toll {
        let spare = spare_hits(left, sizes.low, toll);
        page.text(
            hits,
            words::spare_hits(spare),
            Type::SMALL.ink(if spare == 0 { Ink::Bad } else { Ink::Muted }),
        );
    }
    strip.inset(GAP, 0.0)
}

/// The hits that take a mass down to the least, where the next one is fatal.
fn spare_hits(mass: f32, least: f32, toll: f32) -> usize {
    let masses = std::iter::successors(Some(mass), |mass| Some(mass * (1.0 - toll)));
    masses.take(99).take_while(|&mass| mass > least + 0.5).count()
}
