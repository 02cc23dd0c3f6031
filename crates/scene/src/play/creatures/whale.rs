//! The Whale: the humpback of the background, starred with light, with a hot edge and barnacles.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{BONE, INK, Pen, SIDES, spread};
use super::whale_head;

pub(super) const COSTUME: Costume = Costume {
    hue: Color::hex(0xff5c78),
    flesh: |beast| (beast.role == Role::Head || !beast.is_star).then_some(Color::hex(0x5a6cff)),
    is_plated: false,
    room: 0.5,
    beneath,
    head: whale_head::draw,
    part,
    link: |_, _| {},
    joint,
    ..Costume::PLAIN
};

/// Barnacles are what can be shot, so they stand out from it.
pub(super) const BARNACLE: Color = Color::hex(0xff7448);
const FLUKE_PIECES: u32 = 12;

fn beneath(pen: &mut Pen, beast: &Beast) {
    match (beast.role, beast.leader) {
        (Role::Link, Some(leader)) => {
            let (ahead, girth) = match leader.is_head {
                true => (Vec2::X * 0.8, 1.0),
                false => (pen.local(leader.at), leader.radius / pen.unit),
            };
            pen.veil(&[Vec2::Y, Vec2::NEG_Y, ahead - Vec2::Y * girth, ahead + Vec2::Y * girth], 0.3);
            if beast.is_last {
                draw_flukes(pen);
            }
        }
        (Role::Part, Some(_)) if !beast.is_star => {
            // The long flipper of a humpback trails on toward the tail.
            let back = -pen.local(pen.origin + beast.facing).y.signum();
            let sweep = 1.1 + 0.3 * beast.effort;
            let flipper = |along: f32| {
                vec2(-0.9 + 3.6 * along - 0.9 * along * along, back * (0.1 + sweep * along * along))
            };
            pen.strand(flipper, [1.15, 0.04], 0.2);
            pen.strand(flipper, [0.6, 0.02], 0.1);
        }
        _ => {}
    }
}

fn draw_flukes(pen: &mut Pen) {
    let span = 4.4 + 0.4 * pen.wave(1.3, 0.0);
    for side in SIDES {
        let leading = |along: f32| {
            vec2(0.1 - 1.2 * along - 2.8 * along.powi(3), side * span * along * (1.3 - 0.3 * along))
        };
        let trailing =
            |along: f32| vec2(-2.1 - 1.2 * along.powf(0.4) - 0.6 * along.powi(4), side * span * along);
        for piece in 0..FLUKE_PIECES {
            let [from, to] = [piece, piece + 1].map(|end| end as f32 / FLUKE_PIECES as f32);
            pen.veil(&[leading(from), leading(to), trailing(to), trailing(from)], 0.36 - 0.14 * from);
        }
        pen.strand(leading, [0.5, 0.04], 0.2);
        pen.strand(trailing, [0.06, 0.06], 0.3);
        for along in [0.25, 0.42, 0.58, 0.72] {
            let star = leading(along).lerp(trailing(along), 0.45 + 0.2 * (along * 30.0).sin());
            pen.thread(star, star + Vec2::X * 0.01, 0.13, 0.5 + 0.3 * pen.wave(1.5, along * 6.0));
        }
    }
}

fn part(pen: &mut Pen, beast: &Beast) {
    if beast.is_star {
        pen.put(pen.star(Vec2::ZERO, 0.5, 7, 0.75).gradient(BONE, pen.skin));
        let gape = 0.22 + 0.05 * pen.wave(2.5, 0.0);
        pen.put(pen.disc(Vec2::ZERO, gape).fill(INK));
        return pen.spark(Vec2::ZERO, gape * 0.45, 1.0);
    }
    // A pale flipper, knobbed along its leading edge.
    let front = pen.local(pen.origin + beast.facing).y.signum();
    pen.oval(vec2(0.3, -0.08 * front), vec2(1.2, 0.42), pen.tone(1.45), pen.tone(0.4));
    for across in [-0.12, 0.02] {
        pen.line(vec2(-0.7, across * front), vec2(0.6, across * front * 0.6), 0.025, pen.tone(0.5));
    }
    for along in spread(5) {
        let knob = vec2(0.5 * along, front * (0.24 - 0.11 * along.max(0.0)));
        pen.put(pen.disc(knob, 0.06).gradient(pen.tone(1.8), pen.tone(0.9)));
    }
}

/// Flesh over the rims where they overlap makes one tail of the links.
fn joint(pen: &mut Pen, beast: &Beast) {
    if beast.role != Role::Link {
        return;
    }
    pen.put(pen.disc(Vec2::ZERO, 1.0).fill(pen.tone(0.4)));
    pen.put(pen.disc(Vec2::ZERO, 0.9).gradient(pen.tone(0.62), pen.tone(0.4)));
    for x in [-0.5, 0.0, 0.5] {
        for side in SIDES {
            let lit = 0.5 + 0.5 * (0.5 * beast.ripple + x).sin();
            pen.spark(vec2(x + 0.1 * side, side * (0.42 - 0.3 * x * x)), 0.035, lit);
        }
        pen.thorn(vec2(x + 0.2, 0.0), vec2(x - 0.3, 0.0), 0.24, pen.hot(0.35));
    }
}
