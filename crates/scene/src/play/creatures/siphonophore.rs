//! The Siphonophore: a crested float that tows glass beads, with a light running down them.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{Pen, SIDES, spread};
use crate::drawing::haze;
use crate::palette::{bloom, light};
use crate::play::TO_LIGHT;

pub(super) const COSTUME: Costume = Costume {
    hue: Color::hex(0xff7450),
    flesh: |_| Some(Color::hex(0xb070ff)),
    room: 0.8,
    opacity: 0.55,
    beneath,
    head,
    part: bead,
    link: bead,
    ..Costume::PLAIN
};

fn beneath(pen: &mut Pen, beast: &Beast) {
    for side in SIDES {
        if beast.role == Role::Head {
            for (index, turn) in [1.3, 2.1].into_iter().enumerate() {
                let beat = 0.14 * pen.wave(3.0, index as f32);
                let out = Vec2::from_angle(side * turn);
                pen.fin(out * 0.65, Vec2::from_angle(side * (turn + 0.45 + beat)) * 1.25, 0.9);
            }
            let sway = pen.wave(1.6, side);
            let horn = |along: f32| {
                vec2(
                    0.6 + 2.2 * along - 1.9 * along * along,
                    side * (0.2 + (1.5 + 0.2 * sway) * along * along),
                )
            };
            pen.strand(horn, [0.08, 0.015], 0.5);
            continue;
        }
        let length = 3.0 + 0.9 * (beast.ripple * 0.37 + side).sin();
        let feeler = |along: f32| {
            let wave = 0.35 * along * (beast.ripple * 0.8 - along * 5.0 + side).sin();
            vec2(wave - 1.5 * along * along, side * (0.7 + length * along * (1.0 - 0.3 * along)))
        };
        pen.strand(feeler, [0.14, 0.03], 0.24);
        for along in [0.4, 0.7, 1.0] {
            let lit = 0.5 + 0.5 * (beast.ripple - along * 3.0).sin();
            pen.put(haze(pen.place(feeler(along)), pen.unit * 0.17, light(pen.tone(1.4), 0.2 + 0.45 * lit)));
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    let breath = 0.5 + 0.5 * pen.wave(2.0, 0.0);
    for along in spread(7) {
        let out = -Vec2::from_angle(along * 1.5);
        pen.thorn(out * 0.45, out * 1.0, 0.28, pen.hot(0.25));
    }
    pen.stand_upright(0.04);
    let float = pen.disc(Vec2::ZERO, 0.7).gradient(pen.tone(0.95), pen.tone(0.45));
    pen.put(float.rim(pen.tone(1.4), pen.unit * 0.025));
    pen.gloss(Vec2::ZERO, 0.7);
    let ember = pen.star(vec2(-0.45, 0.0), 0.15 + 0.03 * breath, 6, 0.5).gradient(Color::WHITE, pen.edge);
    pen.put(ember.glow(bloom(pen.edge, 0.7), pen.unit * 0.2));
    pen.jaws(vec2(0.3, 0.42), [0.02, 0.3 + 0.1 * beast.anger()], 5, 0.17);
    pen.eyes(beast, vec2(-0.08, 0.33), 0.21, 0.65);
}

/// A ball of glass round a burning star.
fn bead(pen: &mut Pen, beast: &Beast) {
    let lit = 0.5 + 0.5 * beast.ripple.sin();
    let glass = pen.disc(Vec2::ZERO, 0.76);
    let (at, size) = (glass.centre, glass.half_size.x);
    pen.put(glass.gradient(pen.tone(0.12), pen.tone(0.62)).rim(pen.tone(1.35), size * 0.07));
    let organ = pen.star(Vec2::ZERO, 0.3 + 0.08 * lit + 0.14 * beast.harm, 6, 0.42);
    pen.put(
        organ.gradient(pen.hot(0.4 + 0.6 * lit), pen.edge).glow(bloom(pen.edge, 0.2 + 0.5 * lit), size * 0.4),
    );
    // The light glints where it enters, and gathers on the far side.
    let gathered = Sprite::arc(at, size * 0.84, size * 0.16, 0.3).angle(1.1);
    pen.put(gathered.fill(light(pen.tone(1.3), 0.55)));
    let glint = Sprite::circle(at + TO_LIGHT * size * 0.6, size * 0.26).squash(vec2(0.55, 1.0));
    pen.put(glint.rotation(TO_LIGHT).fill(Color::WHITE.fade(0.85)));
}
