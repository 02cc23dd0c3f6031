//! The harm that a creature has taken: cracks that burn, and sparks that rise from them.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2};
use render_api::Sprite;

use super::beast::{Beast, Role};
use super::pen::{INK, Pen};
use crate::dice::Dice;
use crate::palette::{bloom, light, pale};
use crate::play::bodies::Figure;

const KINKS: usize = 6;
const SPARKS: f32 = 26.0;
/// Radians from a head's tail to where each crack starts, in the order that they open. None is at the mouth.
const STARTS: [f32; 7] = [1.2, -0.7, -1.55, 0.45, 1.75, -1.1, -0.15];

/// Cracks run in from the rim. They do not depend on the body's id, so a boss keeps them from phase to phase.
pub(super) fn draw_cracks(pen: &mut Pen, figure: &Figure, beast: &Beast) {
    let radius = figure.body.radius;
    let count = if beast.role == Role::Head { STARTS.len() } else { 2 };
    let hot = pale(pen.edge, 0.5 + 0.2 * pen.wave(2.5, 0.0));
    for (index, start) in STARTS.into_iter().take(count).enumerate() {
        let mut dice = Dice::new(beast.number).of(index as i32);
        let delay = if beast.role == Role::Head { 0.0 } else { dice.roll() };
        let open = (beast.harm * (count as f32 + 0.5) - index as f32 - delay).saturate();
        let out = -figure.rotation.rotate(Vec2::from_angle(start + delay * 2.0 * PI));
        let edge = pen.hull.trim(figure.at, figure.at + out * radius, 0.0).filter(|_| open > 0.0);
        let Some((_, root)) = edge else { continue };
        let stride = root.distance(figure.at)
            * (0.07 + 0.05 * beast.harm)
            * open
            * if beast.role == Role::Head { 1.0 } else { 2.0 };
        let mut path = [root; KINKS + 1];
        for kink in 1..=KINKS {
            let turn = dice.between(0.05, 0.7) * if kink % 2 == 0 { 1.0 } else { -1.0 };
            path[kink] =
                path[kink - 1] - out.rotate(Vec2::from_angle(turn)) * stride * dice.between(0.45, 1.7);
        }
        let fork = path[2] - out.rotate(Vec2::from_angle(dice.sign())) * stride * 1.6;
        let pieces = (0..KINKS).map(|kink| (path[kink], path[kink + 1], kink)).chain([(path[2], fork, 4)]);
        for is_fire in [false, true] {
            for (from, to, kink) in pieces.clone() {
                let width = (1.3 + radius.min(110.0) * 0.018) * (1.0 - 0.14 * kink as f32);
                let is_clear =
                    pen.eyes.iter().all(|&(eye, size)| eye.distance(from.midpoint(to)) > size * 1.3);
                let Some((from, to)) = pen.hull.trim(from, to, width).filter(|_| is_clear) else { continue };
                pen.put(match is_fire {
                    true => {
                        Sprite::line(from, to, width * 0.8).fill(hot).glow(bloom(pen.edge, 0.55), width * 3.0)
                    }
                    false => Sprite::line(from, to, width * 2.0).fill(INK.fade(0.75)),
                });
            }
        }
    }
}

pub(super) fn draw_sparks(pen: &mut Pen, figure: &Figure, beast: &Beast) {
    if pen.drawing.look.reduced_motion || pen.drawing.look.high_contrast {
        return;
    }
    let radius = figure.body.radius;
    for index in 0..(beast.harm * SPARKS) as i32 {
        let mut dice = Dice::new(0).of(index);
        let age = (pen.seconds * dice.between(0.25, 0.45) + dice.roll()).fract();
        let out = Vec2::from_angle(dice.phase() + 0.4 * age) * radius * (0.6 + 0.7 * age);
        let at = figure.at + out - Vec2::Y * (40.0 + radius * 0.5) * age * age;
        let glint = light(pale(pen.edge, 0.3), 0.8 * (age * PI).sin());
        pen.put(
            Sprite::circle(at, dice.between(0.9, 1.9))
                .fill(glint)
                .glow(light(pen.edge, 0.4 * (1.0 - age)), 6.0),
        );
    }
}
