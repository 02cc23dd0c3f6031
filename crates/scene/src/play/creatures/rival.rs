//! The Rival: the player's own make, cut with corners and grinning.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{Pen, SIDES};

pub(super) const COSTUME: Costume = Costume { hue: Color::hex(0xff3868), beneath, head, ..Costume::PLAIN };

const KINKS: u32 = 6;

/// Three tails like the player's, but in zigzags.
fn beneath(pen: &mut Pen, beast: &Beast) {
    for side in [-1.0, 0.0, 1.0].into_iter().filter(|_| beast.role == Role::Head) {
        let kink = |pen: &Pen, index: u32| {
            let along = index as f32 / KINKS as f32;
            let zigzag = SIDES[index as usize % 2] * 0.12 + 0.25 * along * pen.wave(9.0, along * 5.0 + side);
            vec2(-0.8 - along * (2.0 - 0.4 * side * side), side * (0.35 + 0.4 * along) + zigzag)
        };
        for index in 0..KINKS {
            pen.thread(kink(pen, index), kink(pen, index + 1), 0.2 - 0.028 * index as f32, 0.42);
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    // What it has eaten burns in it.
    let heat = 0.85 + 0.45 * beast.fullness;
    pen.put(pen.star(Vec2::ZERO, 1.0, 8, 0.72).gradient(pen.tone(heat + 0.3), pen.tone(heat - 0.2)));
    pen.stand_upright(0.1);
    pen.eyes(beast, vec2(-0.22, 0.35), 0.23, 1.0);
    pen.jaws(vec2(0.2, 0.48), [0.1, 0.4 + 0.1 * beast.wind_up], 4, 0.2);
}
