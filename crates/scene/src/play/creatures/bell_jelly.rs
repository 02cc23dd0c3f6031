//! The Bell Jelly: a moonlit glass bell with rainbow combs, a barbed hem, and stinging tentacles.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{Pen, SIDES, spread};
use crate::palette::{bloom, light};

pub(super) const COSTUME: Costume = Costume {
    hue: Color::hex(0xff5490),
    flesh: |beast| (beast.role == Role::Head).then_some(Color::hex(0x8cb4f8)),
    opacity: 0.8,
    beneath,
    head,
    part: link,
    link,
    ..Costume::PLAIN
};

const EMBER: Color = Color::hex(0xff9060);
/// Radians from the bell's crown to its hem.
const HEM: f32 = 2.15;
const RIBS: u32 = 9;

fn beneath(pen: &mut Pen, beast: &Beast) {
    if beast.role == Role::Head {
        let seconds = pen.seconds;
        for across in spread(12) {
            let root = -Vec2::from_angle(across * 1.3) * 0.97;
            let length = 1.5 + 0.4 * (across * 11.0).cos();
            let hair = |along: f32| {
                root + vec2(
                    -length * along,
                    along * (0.12 * (seconds * 2.0 - along * 6.0 + across * 4.0).sin() + 0.15 * root.y),
                )
            };
            pen.strand(hair, [0.022, 0.006], 0.22);
        }
        for side in SIDES {
            let arm = |along: f32| {
                vec2(-0.8 - 1.7 * along, side * (0.3 + 0.14 * along * (seconds * 1.6 - along * 6.0).sin()))
            };
            pen.strand(arm, [0.34, 0.02], 0.08);
            pen.strand(arm, [0.14, 0.01], 0.08);
        }
    } else if let Some(leader) = beast.leader {
        let ahead = if leader.is_head { Vec2::X * 1.2 } else { pen.local(leader.at) };
        pen.thread(Vec2::ZERO, ahead, 0.8, 0.14);
        pen.thread(Vec2::ZERO, ahead, 0.2, 0.5);
        if beast.is_last {
            pen.strand(
                |along| vec2(-4.0 * along, along * (beast.ripple - along * 4.0).sin()),
                [0.3, 0.03],
                0.45,
            );
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    let squeeze = pen.wave(1.9, 0.0);
    let girth = 0.9 + 0.03 * squeeze;
    pen.put(pen.disc(Vec2::ZERO, 0.9).gradient(Color::CLEAR, light(pen.skin, 0.2)));
    let meridian = |across: f32, along: f32| {
        let turn = 0.2 + (HEM - 0.2) * along;
        vec2(0.9 * turn.cos() - 0.16 * along * (1.0 - across * across), girth * across * turn.sin())
    };
    for across in spread(RIBS) {
        pen.strand(|along| meridian(across, along), [0.008, 0.035], 0.26);
        let glass = pen.skin;
        for along in [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9] {
            if glass != pen.edge {
                pen.skin = rainbow(along * 6.0 + across * 1.5 - pen.seconds).mix(pen.edge, 0.7 * beast.harm);
            }
            let lit = 0.5 + 0.5 * pen.wave(3.0, along * 7.0 + across.abs() * 2.0);
            pen.spark(meridian(across, along), 0.012 + 0.009 * lit, lit);
        }
        pen.skin = glass;
    }
    for across in spread(RIBS) {
        let root = meridian(across * 0.95, 1.0);
        pen.thorn(
            root,
            root + vec2(-0.3 + 0.12 * across.abs(), -0.04 * across * squeeze),
            0.15,
            pen.hot(0.3),
        );
    }
    pen.curve(|along| meridian(along * 2.0 - 1.0, 1.0), 0.05, pen.tone(1.1));
    for across in spread(RIBS) {
        let lamp = pen.disc(meridian(across * 0.95, 1.0), 0.04).gradient(Color::WHITE, EMBER);
        pen.put(lamp.glow(bloom(EMBER, 0.6), pen.unit * 0.08));
    }
    pen.gloss(Vec2::ZERO, 1.0);
    // The ring of its note is its mouth.
    pen.stand_upright(0.0);
    pen.eyes(beast, vec2(-0.4, 0.4), 0.165, 0.45);
}

/// The colours that run down a comb jelly, at so many radians.
fn rainbow(turn: f32) -> Color {
    let [r, g, b] = [0.0, 2.1, 4.2].map(|lag| 0.6 + 0.4 * (turn - lag).sin());
    Color::rgb(r, g, b)
}

fn link(pen: &mut Pen, beast: &Beast) {
    pen.spark(Vec2::ZERO, 0.26, 0.5 + 0.5 * beast.ripple.sin());
}
