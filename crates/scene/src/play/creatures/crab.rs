//! The Crab: a studded carapace on scuttling legs, with stalk eyes and pincers.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::Beast;
use super::costume::Costume;
use super::pen::{BONE, INK, Pen, SIDES, spread};

pub(super) const COSTUME: Costume =
    Costume { hue: Color::hex(0xff4f38), beneath, head, part, ..Costume::PLAIN };

fn beneath(pen: &mut Pen, beast: &Beast) {
    if let Some(leader) = beast.leader {
        return pen.thread(Vec2::ZERO, pen.local(leader.at), 0.42, 0.3);
    }
    for side in SIDES {
        for (index, along) in spread(4).enumerate() {
            let step = 0.12 * pen.wave(8.0, index as f32 * 2.2 + side);
            let turn = 1.85 + 0.55 * along;
            let out = |more: f32, reach: f32| Vec2::from_angle(side * (turn + more)) * reach;
            pen.leg(out(0.0, 0.8), out(step, 1.36), out(step * 1.6 - 0.3, 1.78), 0.15);
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    for along in spread(9) {
        let out = -Vec2::from_angle(along * 1.9);
        pen.thorn(out * 0.55, out * 0.98, 0.26, pen.tone(1.35));
    }
    pen.oval(vec2(-0.14, 0.0), vec2(0.56, 0.7), pen.tone(0.95), pen.tone(0.5));
    pen.gloss(vec2(-0.14, 0.0), 0.7);
    for side in SIDES {
        pen.curve(|along| vec2(-0.62 + 0.6 * along, side * (0.2 + 0.4 * along * along)), 0.04, pen.tone(0.3));
        for (index, stud) in [vec2(-0.4, 0.42), vec2(-0.26, 0.53), vec2(-0.45, 0.08)].into_iter().enumerate()
        {
            pen.spark(stud * vec2(1.0, side), 0.04, 0.5 + 0.5 * pen.wave(2.0, index as f32));
        }
        pen.line(vec2(-0.1, side * 0.2), vec2(0.25, side * 0.36), 0.16, pen.tone(0.25));
        pen.line(vec2(-0.1, side * 0.2), vec2(0.25, side * 0.36), 0.09, pen.tone(1.3));
    }
    pen.jaws(vec2(0.6, 0.26), [-0.05, 0.2 + 0.04 * pen.wave(5.0, 0.0)], 3, 0.13);
    pen.eyes(beast, vec2(0.26, 0.37), 0.19, 0.8);
}

fn part(pen: &mut Pen, beast: &Beast) {
    pen.oval(Vec2::ZERO, vec2(1.0, 0.9), pen.tone(1.1), pen.tone(0.6));
    let gape = 0.14 + 0.2 * beast.effort;
    pen.patch(&[vec2(-0.15, 0.0), vec2(1.0, -gape * 1.5), vec2(1.0, gape * 1.5)], INK);
    for side in SIDES {
        pen.thorn(vec2(0.12, side * 0.28), vec2(0.4, side * 0.02), 0.2, BONE);
    }
}
