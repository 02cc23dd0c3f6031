//! Mass as health: a bar with a cell for each hit that the player can take, and a warning when there is none.

use glam::{FloatExt, Vec2, vec2};
use plinkton_text::{self as words, Number};
use render_api::{Anchor, Color, Sprite, TextStyle};
use sim_core::level::{Game, Span};
use sim_core::{Outcome, Player, World};

use super::Hud;
use super::status::WIDTH;
use super::text::line;
use crate::effects::Moments;
use crate::palette::{light, pale};
use crate::play::{EYE, NACRE};

const FACE: f32 = 13.0;
/// Where the bar begins.
const INDENT: f32 = 2.0 * FACE + 9.0;
const HEIGHT: f32 = 16.0;
const GAP: f32 = 4.0;
/// With more hits than this in it, the bar is not cut into cells.
const MOST_CELLS: f32 = 12.0;

/// Whether mass is health, and the next hit would put a player out.
pub(crate) fn is_last_chance(world: &World, player: &Player) -> bool {
    let is_bare = is_spent(world, player) && player.health() == 1 && !player.has_shell();
    is_bare && toll(world).is_some() && world.room_outcome() == Outcome::Playing
}

/// The sizes that the bar shows. In Last Cell a hit has to be paid in full, so they begin one hit above the least.
fn sizes(world: &World, player: &Player) -> Span {
    let sizes = player.sizes();
    let unpaid = toll(world).filter(|_| world.contest().is_some()).unwrap_or(0.0);
    Span::new((sizes.low / (1.0 - unpaid)).min(sizes.high), sizes.high)
}

fn is_spent(world: &World, player: &Player) -> bool {
    player.is_least() || player.radius() < sizes(world, player).low
}

/// The share of its radius that a hit takes from a player, where mass is health.
pub(super) fn toll(world: &World) -> Option<f32> {
    let is_last_cell = world.contest().is_some_and(|contest| contest.game() == Game::LastCell);
    if is_last_cell { Some(world.setup().rules.pearl_toll) } else { world.level().player.toll }
}

/// `left` is the middle of its left end, and `toll` the share of the radius that a hit takes.
pub(super) fn draw(hud: &mut Hud, player: &Player, toll: f32, left: Vec2, moments: &Moments) {
    draw_face(hud, player, left + Vec2::X * FACE);
    let mut width = WIDTH - INDENT;
    let left = left + Vec2::X * INDENT;
    if player.health() > 1 {
        let count = line(format_args!("× {}", Number(player.health().into())));
        let style = TextStyle::new(20.0, hud.drawing.colors.text);
        width -= hud.measure(&count, style).x + 8.0;
        hud.label(&count, left + Vec2::X * (width + 8.0), style);
    }
    if is_last_chance(hud.drawing.world, player) {
        draw_warning(hud, left, width);
    } else {
        draw_bar(hud, player, toll, left, width, moments);
    }
}

fn draw_face(hud: &mut Hud, player: &Player, at: Vec2) {
    let color = hud.drawing.colors.player;
    if player.has_shell() {
        hud.put(Sprite::flower(at, FACE + 6.0, 10).gradient(NACRE[1], NACRE[0]).rim(Color::WHITE, 1.2));
    }
    let face = Sprite::circle(at, FACE).gradient(Color::WHITE, pale(color, 0.4)).rim(color, 1.2);
    hud.put(face.glow(light(color, 0.4), 9.0).fade(if player.health() > 0 { 1.0 } else { 0.3 }));
    for side in [-1.0, 1.0] {
        hud.put(Sprite::circle(at + vec2(side * 4.4, -1.0), 2.3).squash(vec2(1.0, 1.35)).fill(EYE));
    }
}

pub(super) fn draw_bar(hud: &mut Hud, player: &Player, toll: f32, left: Vec2, width: f32, moments: &Moments) {
    let colors = hud.drawing.colors;
    let sizes = sizes(hud.drawing.world, player);
    // Each hit takes the same share, so on this scale each takes the same length.
    let hit = -(1.0 - toll).max(sizes.low / sizes.high).min(0.999).ln();
    let whole = ((sizes.high / sizes.low).ln() / hit).max(0.01);
    let held =
        if is_spent(hud.drawing.world, player) { 0.0 } else { (player.radius() / sizes.low).ln() / hit };
    let cell = if whole > MOST_CELLS { whole } else { 1.0 };
    let sting = hud.drawing.after(moments.hit, 0.8);
    let color = pale(colors.player, 0.25 + 0.4 * hud.drawing.after(moments.bite, 0.4));
    for index in 0..(whole / cell - 1e-3).ceil().max(1.0) as u32 {
        let from = index as f32 * cell;
        let room = (cell.min(whole - from) / whole * (width + GAP) - GAP).max(2.0);
        let up_to = |hits: f32| {
            let share = ((hits - from) / cell.min(whole - from)).saturate();
            // Any part of a cell takes a whole hit, so it always shows.
            let half = vec2((room * share).max(5.0).min(room), HEIGHT) / 2.0;
            let middle = left + Vec2::X * (from / whole * (width + GAP) + half.x);
            (share > 0.0).then(|| Sprite::rounded_box(middle, half, 6.0))
        };
        let coats = [
            up_to(f32::MAX)
                .map(|socket| socket.fill(colors.panel.fade(0.55)).rim(colors.muted.fade(0.55), 1.2)),
            up_to(held + 1.0).filter(|_| sting > 0.0).map(|lost| lost.fill(colors.threat[0].fade(sting))),
            up_to(held).map(|mass| mass.fill(color).rim(pale(color, 0.7), 1.2).glow(light(color, 0.3), 7.0)),
        ];
        coats.into_iter().flatten().for_each(|coat| hud.put(coat));
    }
}

fn draw_warning(hud: &mut Hud, left: Vec2, width: f32) {
    let colors = hud.drawing.colors;
    let red = colors.threat[0];
    let alarm = hud.drawing.pulse(1.0, 0.0);
    let middle = left + Vec2::X * width / 2.0;
    let plate = Sprite::rounded_box(middle, vec2(width / 2.0, 14.0), 9.0).fill(colors.panel.mix(red, 0.4));
    hud.put(plate.rim(pale(red, 0.3), 2.0).glow(light(red, 0.25 + 0.35 * alarm), 12.0));
    let style = TextStyle::new(18.0, Color::WHITE).centred().anchor(Anchor::Middle);
    let room = (width - 16.0) / hud.measure(words::hud_last_chance(), style).x;
    hud.text(words::hud_last_chance(), middle, style.zoom(room.min(1.0)));
}
