//! The Siphonophore: a crested float that tows glass beads on a stem, with a light running down them.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{Pen, SIDES, spread};
use crate::drawing::haze;
use crate::palette::{bloom, light};

pub(super) const COSTUME: Costume =
    Costume { hue: Color::hex(0xff7450), room: 0.8, opacity: 0.6, beneath, head, part: link, link, joint };

const EMBER: Color = Color::hex(0xff3868);
const VIOLET: Color = Color::hex(0xe858d0);

fn beneath(pen: &mut Pen, beast: &Beast) {
    let skin = pen.skin;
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
        pen.skin = skin.mix(VIOLET, 0.7);
        pen.strand(feeler, [0.14, 0.03], 0.36);
        pen.skin = skin;
        for along in [0.4, 0.7, 1.0] {
            let lit = 0.5 + 0.5 * (beast.ripple - along * 3.0).sin();
            pen.put(haze(pen.place(feeler(along)), pen.unit * 0.17, light(pen.tone(1.4), 0.3 + 0.6 * lit)));
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    let breath = 0.5 + 0.5 * pen.wave(2.0, 0.0);
    for along in spread(7) {
        let out = -Vec2::from_angle(along * 1.5);
        pen.thorn(out * 0.45, out * 1.0, 0.28, pen.tone(1.3).mix(VIOLET, 0.35));
    }
    pen.stand_upright(0.04);
    let float = pen.disc(Vec2::ZERO, 0.7).gradient(pen.tone(0.95), pen.tone(0.45).mix(VIOLET, 0.3));
    pen.put(float.rim(pen.tone(1.4), pen.unit * 0.025));
    pen.gloss(Vec2::ZERO, 0.7);
    let ember = pen.star(vec2(-0.45, 0.0), 0.15 + 0.03 * breath, 6, 0.5).gradient(Color::WHITE, EMBER);
    pen.put(ember.glow(bloom(EMBER, 0.7), pen.unit * 0.2));
    pen.jaws(vec2(0.3, 0.42), [0.02, 0.3 + 0.08 * beast.wind_up], 5, 0.17);
    pen.eyes(beast, vec2(-0.08, 0.33), 0.21, 0.9);
}

fn link(pen: &mut Pen, beast: &Beast) {
    let lit = 0.5 + 0.5 * beast.ripple.sin();
    let glass = pen.disc(Vec2::ZERO, 0.76).gradient(Color::CLEAR, light(VIOLET, 0.25));
    pen.put(glass.rim(light(pen.tone(1.4), 0.35), pen.unit * 0.04));
    let organ = pen.star(Vec2::ZERO, 0.52 + 0.1 * lit, 6, 0.42);
    let ember = pen.skin.mix(EMBER, 0.6);
    pen.put(
        organ.gradient(pen.tone(1.2 + 0.7 * lit), ember).glow(bloom(ember, 0.2 + 0.5 * lit), pen.unit * 0.4),
    );
    pen.gloss(Vec2::ZERO, 0.95);
}

fn joint(pen: &mut Pen, beast: &Beast) {
    let Some(leader) = beast.leader.filter(|_| beast.role == Role::Link) else { return };
    let end = leader.at - pen.axis * leader.radius * if leader.is_head { 0.8 } else { 0.45 };
    let stem = Sprite::line(pen.place(vec2(0.45, 0.0)), end, pen.unit * 0.16);
    pen.put(stem.fill(pen.tone(1.5)).glow(bloom(pen.skin, 0.6), pen.unit * 0.3));
}
