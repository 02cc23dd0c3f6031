//! The Hermit: a soft, glowing crab that glares out of a great stone shell.

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::hermit_shell;
use super::pen::{BONE, Pen, SIDES, spread};
use crate::palette::{bloom, light};

pub(super) const COSTUME: Costume = Costume {
    hue: Color::hex(0xff6a48),
    flesh: |beast| Some(Color::hex(if beast.role == Role::Part { 0xd8b48c } else { 0xff7a2c })),
    is_plated: false,
    beneath,
    head,
    part: |_, _| {},
    joint: hermit_shell::draw,
    ..Costume::PLAIN
};

const WHORL_BEADS: u32 = 46;

fn beneath(pen: &mut Pen, beast: &Beast) {
    for side in SIDES.into_iter().filter(|_| beast.role == Role::Head) {
        let sway = pen.wave(1.7, side);
        let feeler = |along: f32| {
            vec2(0.8 + 1.9 * along - 0.3 * along * along, side * (0.12 + (0.7 + 0.2 * sway) * along * along))
        };
        pen.strand(feeler, [0.045, 0.012], 0.26);
        // A hermit has one great claw and one small.
        let size = 1.0 + 0.3 * side;
        let wrist = vec2(1.1, side * 0.5);
        pen.thread(vec2(0.75, side * 0.35), wrist, 0.2, 0.1);
        let gape = 0.14 + 0.08 * pen.wave(3.0, side);
        for jaw in SIDES {
            let finger =
                |along: f32| wrist + vec2(0.8 * along, jaw * along * (gape + 0.7 * (1.0 - along))) * size;
            pen.strand(finger, [0.3 * size, 0.01], 0.14);
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    let breath = 0.5 + 0.5 * pen.wave(2.2, 0.0);
    pen.oval(Vec2::ZERO, Vec2::splat(1.1), pen.tone(1.3), pen.tone(0.6));
    // Its soft tail is curled up behind its face.
    for bead in (0..WHORL_BEADS).rev().step_by(2) {
        let along = bead as f32 / WHORL_BEADS as f32;
        let at = vec2(-0.42, 0.0) + Vec2::from_angle(0.9 + along * 8.5) * vec2(0.4, 0.62) * (1.0 - along);
        let ring = pen.disc(at, 0.24 - 0.15 * along).gradient(pen.tone(1.6), pen.tone(0.95));
        pen.put(ring.rim(pen.tone(0.6), pen.unit * 0.02));
    }
    let heart =
        pen.disc(vec2(-0.42, 0.0), 0.4).gradient(light(pen.tone(1.6), 0.3 + 0.25 * breath), Color::CLEAR);
    pen.put(heart.glow(bloom(pen.skin, 0.2), pen.unit * 0.3));
    for along in spread(7) {
        let out = -Vec2::from_angle(along * 1.5);
        pen.thorn(
            vec2(0.36, 0.0) + out * vec2(0.35, 0.55),
            vec2(0.36, 0.0) + out * vec2(0.66, 0.86),
            0.2,
            BONE,
        );
    }
    pen.oval(vec2(0.38, 0.0), vec2(0.5, 0.68), pen.tone(1.15), pen.tone(0.65));
    pen.gloss(vec2(0.38, 0.0), 0.6);
    pen.jaws(vec2(0.62, 0.32), [-0.1, 0.16 + 0.08 * beast.harm + 0.04 * pen.wave(3.0, 0.0)], 4, 0.13);
    pen.eyes(beast, vec2(0.22, 0.33), 0.23, 0.75);
}
