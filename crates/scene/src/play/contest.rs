//! The pearls of Versus, and the clams that are its pockets.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::level::Game;
use sim_core::{Phase, Pocket};

use super::bodies::Figure;
use super::{EYE, NACRE, TO_LIGHT};
use crate::drawing::{Drawing, haze};
use crate::palette::{bloom, light, pale};
use crate::seats::seat_color;

const RIBS: i32 = 9;

pub(super) fn draw_pearl(drawing: &mut Drawing, figure: &Figure) {
    let Figure { at, body, .. } = *figure;
    let radius = body.radius;
    let gold = drawing.colors.gold;
    let is_ringing = matches!(body.phase, Phase::Ringing(_));
    let tint = if is_ringing { gold } else { NACRE[1] };
    drawing.illuminate(at, radius * 5.0, tint, 0.25);
    // A shot that can hurt bristles, in the colour of the only one whom it cannot.
    let contest = drawing.world.contest().filter(|contest| is_ringing && contest.game() == Game::LastCell);
    if let Some((_, Some(striker))) =
        contest.and_then(|contest| contest.pearls().find(|&(id, _)| id == body.id))
    {
        let color = seat_color(striker);
        let bristles = Sprite::star(at, radius * 1.55, 10, 0.66).angle(drawing.seconds * 5.0);
        drawing.put(bristles.fill(color).glow(light(color, 0.6), 12.0));
    }
    let ball = Sprite::circle(at, radius).gradient(Color::WHITE, tint);
    drawing.put(ball.rim(pale(gold, 0.3), drawing.stroke(2.0)).glow(bloom(tint, 0.55), 14.0));
    drawing.put(haze(at - TO_LIGHT * radius * 0.45, radius * 0.55, bloom(NACRE[2].brighten(0.7), 0.8)));
    let gleam = radius * (0.5 + 0.12 * drawing.pulse(0.9, figure.phase));
    drawing.put(Sprite::star(at + TO_LIGHT * radius * 0.45, gleam, 4, 0.25).fill(light(Color::WHITE, 0.9)));
}

pub(super) fn draw_pockets(drawing: &mut Drawing) {
    let world = drawing.world;
    for (side, pocket) in world.contest().into_iter().flat_map(|contest| contest.pockets()).enumerate() {
        let inward = (world.level().arena.size / 2.0 - pocket.at).normalize_or(Vec2::X);
        draw_clam(drawing, pocket, inward, seat_color(side));
    }
}

/// It lies open, and its lip is the very line that a pearl's centre has to cross.
fn draw_clam(drawing: &mut Drawing, pocket: &Pocket, inward: Vec2, color: Color) {
    let Pocket { at, radius, .. } = *pocket;
    let deep = drawing.colors.panel;
    drawing.illuminate(at, radius + 150.0, color, 0.22);
    let shell =
        Sprite::flower(at, radius, 18).rotation(inward).gradient(deep.mix(color, 0.1), deep.mix(color, 0.42));
    drawing.put(shell.rim(pale(color, 0.25), drawing.stroke(3.5)).glow(bloom(color, 0.35), 16.0));
    let hinge = at - inward * radius * 0.7;
    for rib in -RIBS / 2..=RIBS / 2 {
        let lip = at + Vec2::from_angle(rib as f32 * 1.3 * PI / RIBS as f32).rotate(inward) * radius * 0.84;
        drawing.put(Sprite::line(hinge, lip, drawing.stroke(2.2)).fill(color.fade(0.4)));
    }
    let size = radius.min(90.0);
    drawing.put(Sprite::circle(hinge, size * 0.3).gradient(pale(color, 0.5), color.brighten(0.75)));
    let world = drawing.world;
    let pearl = world.contest().and_then(|contest| world.obstacles().get(contest.pearls().next()?.0));
    let gaze = pearl.map_or(inward, |pearl| (pearl.at - hinge).normalize_or(inward));
    for side in [-1.0, 1.0] {
        let eye = hinge + vec2(side * 0.12, -0.03) * size;
        drawing.put(Sprite::circle(eye, size * 0.095));
        drawing.put(Sprite::circle(eye + gaze * size * 0.04, size * 0.052).fill(EYE));
    }
}
