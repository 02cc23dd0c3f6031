//! What only shows in company: a player's crest and flight, spores, and the ghosts of another run.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::level::Game;
use sim_core::{Player, World};

use super::EYE;
use crate::drawing::{Drawing, dashes};
use crate::palette::{bloom, light, pale};
use crate::seats::{crest, seat_color};

const SPORE_HAIRS: u32 = 14;

/// Drawn beneath the cell.
pub(super) fn draw_marks(drawing: &mut Drawing, player: &Player, at: Vec2) {
    if drawing.world.contest().is_some_and(|contest| contest.game() == Game::Pockets) && player.seat() > 1 {
        let side = seat_color(Game::Pockets.side(player.seat()));
        drawing.put(Sprite::ring(at, player.reach() + 3.0, drawing.stroke(8.0)).fill(side));
    }
    if player.is_flung() {
        let gold = drawing.colors.gold;
        drawing.put(
            Sprite::ring(at, player.reach() + 6.0, 6.0).fill(pale(gold, 0.3)).glow(light(gold, 0.7), 18.0),
        );
    }
    let lean =
        if drawing.look.reduced_motion { 0.0 } else { (-player.velocity().x / 700.0).clamp(-0.6, 0.6) };
    crest(player.seat(), at, player.radius(), lean).for_each(|sprite| drawing.put(sprite));
}

/// A sleeping ball of down, in a ring that fills as it is fed.
pub(crate) fn draw_spore(drawing: &mut Drawing, player: &Player) {
    let Some(fed) = player.spore() else { return };
    let at = drawing.place_of(player);
    let color = drawing.colors.player;
    let radius = player.sizes().low * 0.7;
    let reach = radius * 2.6;
    drawing.illuminate(at, 110.0, color, 0.15 + 0.15 * drawing.pulse(0.8, 0.0));
    for hair in 0..SPORE_HAIRS {
        let way = Vec2::from_angle(TAU * hair as f32 / SPORE_HAIRS as f32 + drawing.seconds * 0.4);
        drawing.put(
            Sprite::line(at + way * radius, at + way * radius * 1.6, 1.6).fill(pale(color, 0.5).fade(0.6)),
        );
    }
    crest(player.seat(), at, radius, 0.0).for_each(|sprite| drawing.put(sprite.fade(0.8)));
    drawing.put(
        Sprite::circle(at, radius)
            .gradient(pale(color, 0.6), color.brighten(0.7))
            .glow(bloom(color, 0.4), 10.0),
    );
    for side in [-1.0, 1.0] {
        let eye = at + vec2(side * 0.38, 0.0) * radius;
        drawing
            .put(Sprite::line(eye - Vec2::X * radius * 0.17, eye + Vec2::X * radius * 0.17, 2.0).fill(EYE));
    }
    dashes(at, reach, drawing.stroke(1.6), 10, -drawing.seconds * 0.5)
        .for_each(|dash| drawing.put(dash.fill(color.fade(0.7))));
    if fed > 0.0 {
        drawing.put(Sprite::arc(at, reach + 2.0, 5.0, fed).angle(-FRAC_PI_2).fill(drawing.colors.food[0]));
    }
}

/// The players of another run, as sheer outlines. In a run of rooms they show only while they are in this one.
pub(crate) fn draw_ghosts(drawing: &mut Drawing, ghost: &World, is_moving: bool) {
    let step = |world: &World| world.descent().map(|descent| descent.room().step);
    if step(ghost) != step(drawing.world)
        || step(ghost).is_some() && ghost.level().name != drawing.world.level().name
    {
        return;
    }
    let ink = Color::WHITE.fade(if is_moving { 0.9 } else { 0.4 });
    for player in ghost.players().iter().filter(|player| player.is_swimming()) {
        let at = if is_moving { drawing.place_of(player) } else { player.at() };
        let radius = player.radius();
        drawing.put(Sprite::circle(at, radius).gradient(bloom(ink, 0.1), bloom(ink, 0.35)));
        dashes(at, radius, drawing.stroke(2.8), 9, drawing.seconds)
            .for_each(|dash| drawing.put(dash.fill(ink)));
        for side in [-1.0, 1.0] {
            let eye = at + (player.heading() * 0.22 + vec2(side * 0.33, -0.1)) * radius;
            drawing.put(Sprite::circle(eye, radius * 0.16).squash(vec2(1.0, 1.35)).fill(ink));
        }
    }
}
