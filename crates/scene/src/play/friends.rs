//! What mutations make to shoot with. Neither hurts, so neither has a point or a threat's colour.

use glam::{FloatExt, Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::{Phase, TICK_SECONDS};

use super::TO_LIGHT;
use super::bodies::Figure;
use crate::drawing::{Drawing, haze};
use crate::palette::{bloom, light, pale};

const PEBBLE: Color = Color::hex(0x8cb8e0);
/// How many seconds of its flight a spark's tail covers.
const TAIL_SECONDS: f32 = 0.08;
/// The speed at which a spark is solid.
const FAST: f32 = 520.0;

pub(super) fn draw(drawing: &mut Drawing, figure: &Figure) {
    if drawing.world.is_pearl(figure.body) {
        draw_tail(drawing, figure);
        super::contest::draw_pearl(drawing, figure)
    } else if drawing.world.is_spark(figure.body) {
        draw_spark(drawing, figure)
    } else {
        draw_stone(drawing, figure)
    }
}

/// A comet. Its tail tells it from food, and it thins as it slows, so that it never lingers over a threat.
fn draw_spark(drawing: &mut Drawing, figure: &Figure) {
    let gold = drawing.colors.gold;
    let radius = figure.body.radius;
    draw_tail(drawing, figure);
    let (ahead, speed) = figure.body.velocity.normalize_and_length();
    let opacity = (speed / FAST).clamp(0.3, 1.0);
    let ball = Sprite::circle(figure.at, radius).gradient(pale(gold, 0.7), gold.fade(0.8));
    let ball = ball.glow(bloom(gold, 0.5), 8.0 + radius * 0.3).fade(opacity * opacity);
    drawing.put(ball.rim(pale(gold, 0.5).fade(opacity), drawing.stroke(1.6)));
    drawing.put(haze(figure.at + ahead * radius * 0.25, radius * 0.7, Color::WHITE.fade(opacity)));
}

fn draw_tail(drawing: &mut Drawing, figure: &Figure) {
    let Phase::Ringing(progress) = figure.body.phase else { return };
    let radius = figure.body.radius;
    let (way, speed) = figure.body.velocity.normalize_and_length();
    // It grows out of where the shot began.
    let length = (speed * TAIL_SECONDS + 1.6 * radius) * (progress * 12.0 + 0.3).saturate();
    for (share, width, strength) in [(1.0, 0.5, 0.3), (0.6, 0.9, 0.4)] {
        let half = length * share;
        let tail = haze(figure.at - way * half * 0.8, 1.0, bloom(drawing.colors.gold, strength * 1.6));
        drawing.put(tail.squash(vec2(half, radius * width)).rotation(way));
    }
}

/// A worn pebble, with the gold core of whatever can be rung.
fn draw_stone(drawing: &mut Drawing, figure: &Figure) {
    let Figure { at, body, rotation, .. } = *figure;
    let gold = drawing.colors.gold;
    let radius = body.radius;
    let color = if matches!(body.phase, Phase::Ringing(_)) { gold } else { PEBBLE };
    draw_tail(drawing, figure);
    let pebble = Sprite::rounded_box(at, Vec2::splat(radius * 0.9), radius * 0.68).rotation(rotation);
    let pebble = pebble.gradient(color, color.brighten(0.62));
    drawing.put(pebble.rim(pale(color, 0.5), drawing.stroke(2.0)).glow(bloom(color, 0.3), 10.0));
    drawing.put(haze(at + TO_LIGHT * radius * 0.4, radius * 0.5, light(Color::WHITE, 0.3)));
    if drawing.world.can_ring(body) {
        let core = Sprite::polygon(at, radius * 0.34, 6).rotation(rotation);
        drawing.put(core.gradient(pale(gold, 0.75), gold).glow(bloom(gold, 0.7), 5.0 + radius * 0.25));
    }
    draw_countdown(drawing, figure, radius + 8.0, pale(color, 0.4));
}

/// A ring that runs out over the last seconds of what is about to dissolve.
pub(super) fn draw_countdown(drawing: &mut Drawing, figure: &Figure, radius: f32, color: Color) {
    const SECONDS: f32 = 4.0;
    if let Some(ticks) = drawing.world.ticks_left(figure.body) {
        let ring = Sprite::arc(figure.at, radius, drawing.stroke(2.4), ticks as f32 * TICK_SECONDS / SECONDS);
        drawing.put(ring.rotation(Vec2::NEG_Y).fill(color.fade(0.85)));
    }
}
