//! The Puffer: a sulky fish whose spines rise as it swells.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{BONE, INK, Pen, SIDES};

pub(super) const COSTUME: Costume = Costume { hue: Color::hex(0xff7438), beneath, head, ..Costume::PLAIN };

const SPINES: u32 = 20;

fn beneath(pen: &mut Pen, beast: &Beast) {
    if beast.role != Role::Head {
        return;
    }
    // The fins keep their size while the body swells.
    let size = 0.95 - 0.35 * beast.effort;
    pen.fin(vec2(-0.85, 0.0), Vec2::from_angle(0.35 * pen.wave(6.0, 0.0)) * -size, 1.1);
    for side in SIDES {
        let reach = Vec2::from_angle(side * (2.0 + 0.3 * pen.wave(9.0, 1.0))) * size * 0.7;
        pen.fin(vec2(0.0, side * 0.85), reach, 1.0);
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    let effort = beast.effort;
    let flesh = 0.8 - 0.1 * effort;
    pen.put(pen.disc(Vec2::ZERO, 1.0).fill(pen.tone(0.16)));
    for index in 0..SPINES {
        let turn = std::f32::consts::TAU * index as f32 / SPINES as f32;
        let tip = Vec2::from_angle(turn + 0.25 * (1.0 - effort)) * if index % 2 == 0 { 1.0 } else { 0.9 };
        pen.thorn(Vec2::from_angle(turn) * flesh * 0.9, tip, 0.17, pen.tone(1.0).mix(BONE, effort));
    }
    pen.put(pen.disc(Vec2::ZERO, flesh).gradient(pen.tone(0.95), pen.tone(0.55)));
    pen.stand_upright(0.06);
    pen.oval(vec2(0.33, 0.0), vec2(0.32, 0.5), pen.tone(1.6), pen.tone(1.15));
    for spot in [vec2(-0.54, 0.14), vec2(-0.02, 0.57), vec2(-0.42, 0.0)] {
        for side in SIDES {
            pen.put(pen.disc(spot * vec2(1.0, side), 0.045).fill(pen.tone(0.35)));
        }
    }
    pen.gloss(Vec2::ZERO, flesh);
    pen.eyes(beast, vec2(-0.2, 0.34), 0.22 - 0.03 * effort, 0.35 + 0.65 * effort);
    pen.put(pen.disc(vec2(0.38, 0.0), 0.17 - 0.05 * effort).fill(INK).rim(pen.tone(0.8), pen.unit * 0.05));
}
