//! The Whale, from above: scarred and starred with light, with fins, flukes and barnacles.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{BONE, INK, Pen, SIDES, spread};
use crate::palette::light;

pub(super) const COSTUME: Costume = Costume {
    hue: Color::hex(0xd058f0),
    room: 0.5,
    beneath,
    head,
    part,
    link: |_, _| {},
    joint,
    ..Costume::PLAIN
};

/// Barnacles are what can be shot, so they stand out from it.
pub(super) const BARNACLE: Color = Color::hex(0xff7448);

fn beneath(pen: &mut Pen, beast: &Beast) {
    match (beast.role, beast.leader) {
        (Role::Link, Some(leader)) => {
            let (ahead, girth) = match leader.is_head {
                true => (Vec2::X * 0.8, 1.0),
                false => (pen.local(leader.at), leader.radius / pen.unit),
            };
            pen.veil(&[Vec2::Y, Vec2::NEG_Y, ahead - Vec2::Y * girth, ahead + Vec2::Y * girth], 0.22);
            for side in SIDES {
                pen.thread(Vec2::Y * side * 0.97, ahead + Vec2::Y * side * girth * 0.97, 0.06, 0.4);
            }
            if beast.is_last {
                draw_flukes(pen);
            }
        }
        (Role::Part, Some(leader)) if !beast.is_star => {
            // The flipper trails a web, toward the tail.
            let back = -pen.local(pen.origin + beast.facing).y.signum();
            let sweep = 0.9 + 0.3 * beast.effort;
            let flipper = |along: f32| {
                vec2(-1.0 + 3.3 * along - 0.5 * along * along, back * (0.2 + sweep * along * along))
            };
            pen.strand(flipper, [1.3, 0.04], 0.2);
            pen.strand(flipper, [0.6, 0.02], 0.14);
            pen.thread(Vec2::ZERO, pen.local(leader.at), 0.6, 0.2);
        }
        _ => {}
    }
}

fn draw_flukes(pen: &mut Pen) {
    let span = 4.2 + 0.35 * pen.wave(1.6, 0.0);
    for side in SIDES {
        let leading = |along: f32| {
            vec2(-0.2 - 0.7 * along - 2.6 * along.powi(3), side * span * along * (1.25 - 0.25 * along))
        };
        let trailing =
            |along: f32| vec2(-2.0 - 1.1 * along.powf(0.35) - 0.4 * along.powi(4), side * span * along);
        for piece in 0..8 {
            let [from, to] = [piece, piece + 1].map(|end| end as f32 / 8.0);
            pen.veil(&[leading(from), leading(to), trailing(to), trailing(from)], 0.26);
            pen.thread(leading(from), trailing(from), 0.05, 0.2);
        }
        pen.strand(leading, [0.16, 0.06], 0.45);
        pen.strand(trailing, [0.06, 0.06], 0.35);
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    pen.oval(Vec2::ZERO, vec2(1.3, 0.8), pen.tone(0.42), pen.tone(0.2));
    pen.oval(vec2(-0.05, 0.0), vec2(0.92, 0.3), light(pen.skin, 0.4), Color::CLEAR);
    let girth = |x: f32| 0.5 - 0.24 * (x - 0.2) * (x - 0.2);
    for side in SIDES {
        for share in [0.72, 0.82, 0.92] {
            let pleat = |along: f32| vec2(0.3 - 1.25 * along, side * share * girth(0.3 - 1.25 * along));
            pen.curve(pleat, 0.009, pen.tone(0.55));
        }
        for (row, share) in [0.36, 0.58].into_iter().enumerate() {
            for along in spread(11) {
                let x = -0.36 + 0.52 * along - 0.05 * row as f32;
                let lit = 0.5 + 0.5 * pen.wave(2.2, row as f32 - along * 4.0);
                pen.spark(vec2(x, side * share * girth(x)), 0.009 + 0.008 * lit, lit);
            }
        }
    }
    for along in spread(7) {
        let x = -0.44 + 0.4 * along;
        pen.thorn(vec2(x + 0.05, 0.0), vec2(x - 0.13, 0.0), 0.13 + 0.04 * along, pen.tone(1.3));
    }
    let gape = beast.effort.max(0.6 * beast.wind_up);
    pen.oval(vec2(0.56, 0.0), vec2(0.4, 0.36), pen.tone(0.55), pen.tone(0.3));
    pen.jaws(vec2(0.56, 0.4), [0.24 - 0.28 * gape, 0.37], 11, 0.1 + 0.04 * gape);
    for side in SIDES {
        for knob in [vec2(0.5, 0.05), vec2(0.6, 0.12), vec2(0.68, 0.05), vec2(0.58, 0.23)] {
            let at = knob * vec2(1.0, side) - Vec2::X * gape * (knob.x - 0.4) * 0.8;
            pen.put(pen.disc(at, 0.018).gradient(pen.tone(1.4), pen.tone(0.6)));
        }
        let nostril = 0.022 + 0.008 * pen.wave(1.1, 0.0);
        pen.line(vec2(0.3, side * 0.02), vec2(0.21, side * 0.055), nostril + 0.022, pen.tone(0.9));
        pen.line(vec2(0.3, side * 0.02), vec2(0.21, side * 0.055), nostril, INK);
    }
    for scar in [0.0, 0.045, 0.09] {
        pen.thorn(vec2(0.12 - scar, -0.12), vec2(-0.02 - scar, -0.4), 0.016, pen.tone(1.5));
    }
    pen.gloss(Vec2::ZERO, 0.55);
    pen.eyes(beast, vec2(0.38, 0.28), 0.1, 0.8);
}

fn part(pen: &mut Pen, beast: &Beast) {
    if beast.is_star {
        pen.put(pen.star(Vec2::ZERO, 0.5, 7, 0.75).gradient(BONE, BARNACLE));
        let gape = 0.22 + 0.05 * pen.wave(2.5, 0.0);
        pen.put(pen.disc(Vec2::ZERO, gape).fill(INK));
        return pen.spark(Vec2::ZERO, gape * 0.45, 1.0);
    }
    for across in spread(4) {
        pen.line(
            vec2(-0.75, across * 0.14),
            vec2(0.8 - 0.5 * across.abs(), across * 0.28),
            0.04,
            pen.tone(0.95),
        );
    }
    for along in spread(4) {
        pen.spark(vec2(along * 0.55, 0.0), 0.04, 0.5 + 0.5 * pen.wave(2.2, along * 2.0));
    }
}

/// Flesh over the rims where they overlap makes one tail of the links.
fn joint(pen: &mut Pen, beast: &Beast) {
    if beast.role != Role::Link {
        return;
    }
    let flesh = (pen.hull.depth(pen.origin) - pen.drawing.stroke(2.4)) / pen.unit;
    pen.put(pen.disc(Vec2::ZERO, flesh).gradient(pen.tone(0.55), pen.tone(0.33)));
    for x in [-0.45, 0.0, 0.45] {
        pen.thorn(vec2(x + 0.35, 0.0), vec2(x - 0.45, 0.0), 0.46, pen.tone(1.3));
        for side in SIDES {
            pen.spark(vec2(x, side * (0.6 - 0.4 * x * x)), 0.05, 0.5 + 0.5 * (beast.ripple + x).sin());
        }
    }
}
