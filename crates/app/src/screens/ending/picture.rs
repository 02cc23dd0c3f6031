//! The whale on its way up, and the notes that gather round it.

use std::f32::consts::TAU;

use audio_api::{Note, Tuning};
use glam::{FloatExt, Vec2, vec2};
use plinkton_assets::WHALE;
use plinkton_scene::Art;
use render_api::{Color, Sprite};

use super::{CALLS, PEAL, PEAL_PITCH};
use crate::screens::trench;
use crate::ui::{Painter, ease};

/// The radians by which the whale points up as it climbs.
const CLIMB: f32 = 0.42;
const BUBBLES: u32 = 36;
/// The seconds from one note's joining to the next one's, and those for which a call is seen to spread.
const JOINING: f32 = 1.25;
const SPREAD: f32 = 3.0;

pub(super) fn draw_bubbles(painter: &mut Painter<'_>, size: Vec2, depth: f32) {
    let light = painter.theme.colors.accent;
    for id in 0..BUBBLES {
        let nearness = 0.4 + trench::chance(id, 20);
        let down = trench::chance(id, 21) - (depth + painter.seconds() * 0.03) * nearness;
        let at = vec2(trench::chance(id, 22), down.rem_euclid(1.1) - 0.05) * size;
        painter.put(Sprite::circle(at, 6.0 * nearness).fill(light.fade(0.06)).rim(light.fade(0.35), 1.1));
    }
}

/// The whale, with the player riding its bow wave. It levels out as `steepness` falls to 0.
pub(super) fn draw_whale(art: &Art, painter: &mut Painter<'_>, size: Vec2, steepness: f32) {
    let colors = painter.theme.colors;
    let stroke = painter.seconds() * 0.9;
    let scale = (size.x / 680.0).min(1.3);
    let heading = Vec2::from_angle(0.045 * stroke.cos() - 0.06 - CLIMB * steepness);
    let at = size * vec2(0.5, 0.52) + heading * 70.0 * scale + Vec2::Y * 9.0 * stroke.sin();
    let glow =
        Sprite::circle(at - heading * 60.0 * scale, 330.0 * scale).squash(vec2(1.0, 0.5)).rotation(heading);
    painter.put(glow.gradient(colors.light.fade(0.2).additive(), Color::CLEAR));
    let skin = colors.life[0].mix(Color::WHITE, 0.45);
    trench::brush(art, painter, skin).part(&WHALE, at, heading, Vec2::splat(scale));
    let seat = vec2(92.0, -66.0 + 5.0 * (stroke * 1.7).sin()) * scale;
    painter.cell(at + heading.rotate(seat), 17.0 * scale);
}

/// Rings that spread through the water with each call.
pub(super) fn draw_calls(painter: &mut Painter<'_>, size: Vec2, seconds: f32) {
    let light = painter.theme.colors.accent;
    for (due, ..) in CALLS {
        for echo in 0..3 {
            let done = (seconds - due - 0.35 * echo as f32) / SPREAD;
            if (0.0..1.0).contains(&done) {
                let strength = 0.3 * (8.0 * done).min(1.0) * (1.0 - done).powi(2);
                let ring = Sprite::ring(size * vec2(0.5, 0.52), 120.0 + 620.0 * done, 3.0);
                painter.put(ring.fill(light.fade(strength).additive()));
            }
        }
    }
}

/// The whole scale, each note at its size. They join from the lowest, and light up as they ring.
pub(super) fn draw_notes(painter: &mut Painter<'_>, size: Vec2, seconds: f32) {
    let colors = painter.theme.colors;
    let scale = (size.x / 1100.0).min(1.0);
    let count = Note::all().count() as f32;
    for note in Note::all() {
        let step = f32::from(note.step());
        let joined = ease(((seconds - 1.0 - JOINING * step) / 1.5).saturate());
        let rung = seconds - PEAL - PEAL_PITCH * step;
        let lit = if rung < 0.0 { 0.0 } else { (1.0 - rung / 1.6).max(0.0) };
        let way = Vec2::from_angle(TAU * (0.45 + step / count) + 0.1 * painter.seconds());
        let at = size * vec2(0.5, 0.49) + way * vec2(450.0 * scale, 0.22 * size.y) * (1.25 - 0.25 * joined);
        let radius = (4.0 + 0.26 * Tuning::radius(note)) * scale * (1.0 + 0.25 * lit);
        let color = colors.food[0].mix(colors.gold, if rung < 0.0 { step / count } else { 1.0 });
        let bead = Sprite::circle(at, radius).gradient(Color::WHITE, color.fade(0.75 + 0.25 * lit));
        let glow = color.fade(0.5 + 0.5 * lit).additive();
        painter.put(bead.rim(color, 1.6).glow(glow, 14.0 + 22.0 * lit).fade(joined));
    }
}
