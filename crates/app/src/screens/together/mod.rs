//! The screens of playing together.

mod round;
mod seats;
mod versus;

pub(super) use round::RoundResults;
pub(crate) use seats::Together;
use sim_core::World;
pub(crate) use versus::Versus;

use crate::ui::{Area, Page, Token, Widget};

/// The players of a world, side by side.
pub(super) fn faces(page: &mut Page, area: Area, world: &World) {
    let count = world.present_players().count();
    let cells = area.narrowed(count as f32 * area.size().y * 1.1).grid(count, 1, 6.0);
    for (player, cell) in world.present_players().zip(cells) {
        page.add(
            cell,
            Widget::Token(Token::Seat(player.seat())),
            plinkton_text::player_number(player.seat() + 1),
        );
    }
}
