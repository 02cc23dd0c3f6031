//! The Hermit: a crab that glares out of a great spiral shell.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{BONE, INK, Pen, SIDES, spread};
use crate::palette::light;

pub(super) const COSTUME: Costume =
    Costume { hue: Color::hex(0xff6a48), beneath, head, part, ..Costume::PLAIN };

/// The shell's bands are this far from its skin toward mother-of-pearl.
const NACRE: Color = Color::hex(0xffc4d8);
const WINE: Color = Color::hex(0x8a1c58);
const WHORL_BEADS: u32 = 46;

fn beneath(pen: &mut Pen, beast: &Beast) {
    if let Some(leader) = beast.leader {
        // Each plate carries its sector of the shell's floor, and a horn.
        let centre = pen.local(leader.at);
        let out = |turn: f32, reach: f32| centre - Vec2::from_angle(turn).rotate(centre) * reach;
        pen.veil(&[centre, out(-0.32, 1.3), out(0.0, 1.36), out(0.32, 1.3)], 0.2);
        for turn in [-0.21, 0.0, 0.21] {
            pen.thread(centre, out(turn, 1.0), 0.06, 0.35);
        }
        pen.veil(&[out(0.2, 1.25), out(0.42, 1.25), out(0.42, 1.62)], 0.26);
        return;
    }
    for side in SIDES.into_iter().filter(|_| beast.role == Role::Head) {
        let sway = pen.wave(1.7, side);
        let feeler = |along: f32| {
            vec2(0.8 + 1.9 * along - 0.3 * along * along, side * (0.12 + (0.7 + 0.2 * sway) * along * along))
        };
        pen.strand(feeler, [0.06, 0.015], 0.5);
        for index in [0.0, 1.0] {
            let step = 0.08 * pen.wave(4.5, index * 2.4 + side);
            let out = |turn: f32, reach: f32| Vec2::from_angle(side * (turn + 0.22 * index)) * reach;
            pen.leg(out(0.5, 0.85), out(0.62 + step, 1.35), out(0.5 + step, 1.85), 0.13);
        }
        let wrist = vec2(1.12, side * 0.36);
        pen.thread(vec2(0.8, side * 0.3), wrist, 0.3, 0.3);
        for jaw in SIDES {
            let gape = 0.12 + 0.08 * pen.wave(3.0, side);
            let finger =
                |along: f32| wrist + vec2(0.62 * along, jaw * (gape * along + 0.5 * along * (1.0 - along)));
            pen.strand(finger, [0.24, 0.01], 0.34);
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    // Its soft tail is curled up behind its face.
    for bead in (0..WHORL_BEADS).rev().step_by(2) {
        let along = bead as f32 / WHORL_BEADS as f32;
        let at = vec2(-0.42, 0.0) + Vec2::from_angle(0.9 + along * 8.5) * vec2(0.4, 0.62) * (1.0 - along);
        let ring = pen.disc(at, 0.24 - 0.15 * along).gradient(pen.tone(1.25), pen.tone(0.7).mix(WINE, 0.5));
        pen.put(ring.rim(pen.tone(0.2), pen.unit * 0.02));
    }
    for along in spread(7) {
        let out = -Vec2::from_angle(along * 1.5);
        pen.thorn(
            vec2(0.36, 0.0) + out * vec2(0.35, 0.55),
            vec2(0.36, 0.0) + out * vec2(0.66, 0.86),
            0.2,
            BONE,
        );
    }
    pen.oval(vec2(0.38, 0.0), vec2(0.5, 0.68), pen.tone(1.0), pen.tone(0.5));
    pen.gloss(vec2(0.38, 0.0), 0.6);
    pen.jaws(vec2(0.62, 0.32), [-0.1, 0.18 + 0.04 * pen.wave(3.0, 0.0)], 4, 0.13);
    pen.eyes(beast, vec2(0.24, 0.31), 0.2, 0.85);
}

/// Bands that curve round the Hermit run on from plate to plate, and climb, so that they make one spiral.
fn part(pen: &mut Pen, beast: &Beast) {
    let centre = beast.leader.map_or(vec2(-2.6, 0.0), |leader| pen.local(leader.at));
    let reach = centre.length().max(1.0);
    let outward = (-centre).normalize_or(Vec2::X);
    let point = |turn: f32, out: f32| centre + Vec2::from_angle(turn / reach).rotate(outward) * (reach + out);
    let bands =
        [(0.86, WINE, 0.25), (0.5, NACRE, 0.75), (0.14, WINE, 0.55), (-0.22, NACRE, 0.3), (-0.58, WINE, 0.8)];
    pen.oval(Vec2::ZERO, Vec2::splat(1.3), pen.tone(0.8), pen.tone(0.4));
    for (out, tint, share) in bands {
        let color = pen.tone(0.85).mix(tint, share).brighten(0.88 + 0.14 * out);
        pen.curve(|along| point(along * 2.6 - 1.3, out + 0.16 * (along - 0.5)), 0.22, color);
    }
    for turn in [-0.45, 0.0, 0.45] {
        pen.curve(|along| point(turn + 0.5 * along * (1.0 - along), along * 2.0 - 1.0), 0.035, INK.fade(0.5));
    }
    pen.put(pen.disc(Vec2::ZERO, 0.9).gradient(light(NACRE, 0.15), Color::CLEAR));
    pen.thorn(point(0.0, 0.1), point(0.0, 0.95), 0.36, BONE);
    pen.spark(point(0.0, -0.4), 0.07, 0.5 + 0.5 * beast.ripple.sin());
}
