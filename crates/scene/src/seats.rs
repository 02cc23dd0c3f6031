//! What tells the players apart: a colour, a crest and a timbre for each seat.

use audio_api::Timbre;
use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::limits::MAX_PLAYERS;
use sim_core::{Event, Player, World};

use crate::palette::{light, pale};

/// The even seats are cool and the odd ones warm, as are the sides of Pockets.
const COLORS: [u32; MAX_PLAYERS] = [0x6cc4ff, 0xff9838, 0xc48cff, 0xf4ee52];
pub(crate) const TIMBRES: [Timbre; MAX_PLAYERS] =
    [Timbre::Bell, Timbre::Marimba, Timbre::Pluck, Timbre::Glass];
/// Radians from one feeler to the next.
const SPREAD: f32 = 0.48;

/// Not offered: the colour of a seat.
#[doc(hidden)]
pub fn seat_color(seat: usize) -> Color {
    Color::hex(COLORS[seat % MAX_PLAYERS])
}

/// Not offered: the feelers on a cell's head. There are as many as its number, so colour is never the only cue.
#[doc(hidden)]
pub fn crest(seat: usize, at: Vec2, radius: f32, lean: f32) -> impl Iterator<Item = Sprite> {
    let color = seat_color(seat);
    (0..=seat).flat_map(move |feeler| {
        let angle = SPREAD * (feeler as f32 - seat as f32 / 2.0);
        let root = at + Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * radius * 0.9;
        let tip = root + Vec2::from_angle(angle + lean).rotate(Vec2::NEG_Y) * radius * 0.85;
        let bobble = Sprite::circle(tip, radius * 0.25).gradient(pale(color, 0.6), color);
        [Sprite::line(root, tip, radius * 0.13).fill(color), bobble.glow(light(color, 0.5), radius * 0.3)]
    })
}

/// Whether players have to be told apart.
pub(crate) fn is_company(world: &World) -> bool {
    world.players().len() > 1
}

/// The player whose event it is, or else the first.
pub(crate) fn player_of<'a>(world: &'a World, event: &Event) -> Option<&'a Player> {
    event.seat.map_or_else(|| world.player(), |seat| world.players().get(usize::from(seat)))
}

pub(crate) fn swimmers(world: &World) -> impl Iterator<Item = &Player> + Clone {
    world.players().iter().filter(|player| player.is_swimming())
}

/// Of those who swim.
pub(crate) fn nearest(world: &World, to: Vec2) -> Option<&Player> {
    swimmers(world).min_by(|a, b| a.at().distance_squared(to).total_cmp(&b.at().distance_squared(to)))
}

/// The first who swims, or else the first.
pub(crate) fn leader(world: &World) -> Option<&Player> {
    swimmers(world).next().or(world.player())
}

pub(crate) fn fastest(world: &World) -> Option<&Player> {
    world.present_players().max_by(|a, b| a.velocity().length().total_cmp(&b.velocity().length()))
}
