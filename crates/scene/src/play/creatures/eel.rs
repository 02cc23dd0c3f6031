//! The Eel: a fanged head, and links joined by one fin and one stripe.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{Pen, SIDES};
use crate::palette::bloom;

pub(super) const COSTUME: Costume =
    Costume { hue: Color::hex(0xf548c8), room: 0.6, beneath, joint, ..Costume::PLAIN };

fn beneath(pen: &mut Pen, beast: &Beast) {
    if beast.role == Role::Head {
        for side in SIDES {
            let reach = Vec2::from_angle(side * (2.2 + 0.2 * pen.wave(5.0, 0.0))) * 0.8;
            pen.fin(vec2(-0.3, side * 0.5), reach, 0.8);
        }
    }
    let Some(leader) = beast.leader.filter(|_| beast.role == Role::Link) else { return };
    let ahead = pen.local(leader.at);
    let girth = if leader.is_head { 0.9 } else { leader.radius / pen.unit };
    // Skin fills the notches between the links, and a fin ripples along it.
    let [here, there] = [0.0, 0.7].map(|lead| 1.25 + 0.16 * (beast.ripple * 2.0 + lead * 2.0).sin());
    for (near, far, strength) in [(here, there * girth, 0.04), (0.87, 0.87 * girth, 0.1)] {
        pen.veil(&[Vec2::Y * near, Vec2::Y * -near, ahead - Vec2::Y * far, ahead + Vec2::Y * far], strength);
    }
    if beast.is_last {
        let sway = beast.ripple.sin();
        for width in [2.5, 1.5] {
            pen.strand(|along| vec2(-3.0 * along, 0.6 * sway * along * along), [width, 0.02], 0.08);
        }
    }
}

pub(super) fn head(pen: &mut Pen, beast: &Beast) {
    pen.oval(vec2(-0.15, 0.0), vec2(0.7, 0.36), pen.tone(0.9), Color::CLEAR);
    for side in SIDES {
        for gill in [-0.66, -0.52] {
            pen.line(vec2(gill, side * 0.28), vec2(gill + 0.06, side * 0.52), 0.05, pen.tone(1.2));
        }
    }
    let gape = 0.08 * pen.wave(2.2, 0.0) + 0.15 * beast.wind_up;
    pen.jaws(vec2(0.24, 0.52), [0.16 - gape, 0.58], 4, 0.26);
    pen.eyes(beast, vec2(-0.12, 0.33), 0.2, 0.9);
}

pub(super) fn link(pen: &mut Pen, beast: &Beast) {
    for side in SIDES {
        for x in [-0.35, 0.3] {
            pen.thorn(vec2(x + 0.25, side * 0.15), vec2(x - 0.3, side * 0.85), 0.36, pen.tone(0.95));
        }
    }
    pen.spark(Vec2::ZERO, 0.17, 0.5 + 0.5 * beast.ripple.sin());
}

fn joint(pen: &mut Pen, beast: &Beast) {
    let Some(leader) = beast.leader.filter(|_| beast.role == Role::Link) else { return };
    let end = leader.at - pen.axis * if leader.is_head { leader.radius * 1.08 } else { 0.0 };
    let lit = 0.5 + 0.5 * beast.ripple.sin();
    let stripe = |width: f32| Sprite::line(pen.origin, end, pen.unit * width);
    let [back, spine] = [stripe(0.62), stripe(0.12)];
    pen.put(back.fill(pen.tone(0.5)));
    pen.put(spine.fill(pen.tone(1.3 + 0.5 * lit)).glow(bloom(pen.skin, 0.3 + 0.4 * lit), pen.unit * 0.45));
}
