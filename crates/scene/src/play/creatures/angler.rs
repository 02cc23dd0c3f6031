//! The Angler: mostly mouth, behind a lure that is nearly food.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{BONE, Pen, SIDES, spread};
use crate::palette::{bloom, light, pale};

pub(super) const COSTUME: Costume = Costume {
    hue: Color::hex(0xff4458),
    flesh: |beast| (beast.role == Role::Head).then_some(Color::hex(0x9aa03c)),
    room: 0.75,
    beneath,
    head,
    part,
    ..Costume::PLAIN
};

const BELLY: Color = Color::hex(0xff9440);

fn beneath(pen: &mut Pen, beast: &Beast) {
    if beast.role != Role::Head {
        return;
    }
    let beat = pen.wave(3.4, 0.0);
    let wrist = vec2(-1.2, 0.07 * beat);
    pen.veil(&[vec2(-0.8, -0.3), vec2(-0.8, 0.3), wrist + Vec2::Y * 0.08, wrist - Vec2::Y * 0.08], 0.3);
    pen.fin(wrist + Vec2::X * 0.15, Vec2::from_angle(-0.3 * beat) * -0.95, 1.25);
    for side in SIDES {
        let turn = 2.15 + 0.2 * pen.wave(4.0, 1.0) - 0.6 * beast.wind_up;
        pen.fin(vec2(-0.15, side * 0.66), Vec2::from_angle(side * turn) * 0.85, 1.05);
        pen.fin(vec2(-0.62, side * 0.4), Vec2::from_angle(side * (turn + 0.3)) * 0.5, 0.8);
        for root in [vec2(0.45, 0.75), vec2(0.68, 0.55), vec2(0.88, 0.34)] {
            let sway = 0.08 * pen.wave(2.4, root.x * 9.0);
            let barbel = |along: f32| {
                (root + root * 0.45 * along + vec2(sway - 0.25, 0.1) * along * along) * vec2(1.0, side)
            };
            pen.strand(barbel, [0.045, 0.008], 0.45);
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    pen.oval(Vec2::ZERO, Vec2::splat(1.2), pen.tone(0.42), pen.tone(0.1));
    draw_belly(pen, beast.fullness.clamp(0.0, 1.0));
    for side in SIDES {
        for (index, along) in spread(5).enumerate() {
            let root = vec2(-0.42 + 0.32 * along, side * (0.47 + 0.15 * along - 0.07 * along * along));
            pen.thorn(root, root + vec2(-0.2, side * 0.15) * (1.0 + 0.4 * beast.harm), 0.1, pen.hot(0.2));
            pen.spark(root + vec2(0.04, side * -0.04), 0.022, 0.5 + 0.5 * pen.wave(3.0, -(index as f32)));
        }
    }
    let gape = beast.effort.max(0.7 * beast.wind_up).max(0.35 * beast.harm);
    pen.oval(vec2(0.36, 0.0), vec2(0.62, 0.74), pen.tone(0.6), pen.tone(0.34));
    pen.jaws(vec2(0.26, 0.68), [0.26 - 0.4 * gape, 0.58 + 0.06 * gape], 9, 0.3 + 0.08 * beast.harm);
    pen.gloss(vec2(-0.1, 0.0), 0.7);
    let brow = 0.1 - 0.17 * gape;
    for side in SIDES {
        pen.thorn(vec2(brow - 0.1, side * 0.3), vec2(brow - 0.38, side * 0.52), 0.16, BONE);
    }
    pen.eyes(beast, vec2(brow, 0.37), 0.175, 0.8);
}

/// It fills from the middle, behind ribs, and blazes once it is full.
fn draw_belly(pen: &mut Pen, fullness: f32) {
    let (at, half) = (vec2(-0.46, 0.0), vec2(0.38, 0.32));
    pen.oval(at, half, pen.tone(0.1), pen.tone(0.2));
    pen.oval(
        at,
        half * (0.2 + 0.8 * fullness),
        pale(BELLY, 0.8 * fullness),
        BELLY.brighten(0.4 + 0.6 * fullness),
    );
    if fullness >= 0.999 {
        let blaze = 0.6 + 0.2 * pen.wave(6.0, 0.0);
        pen.put(pen.disc(at, 0.3).fill(Color::CLEAR).glow(light(BELLY, blaze), pen.unit * 0.45));
        pen.drawing.illuminate(pen.place(at), pen.unit * 2.2, BELLY, 0.3);
    }
    for along in spread(4) {
        let reach = 0.33 - 0.09 * along * along;
        let rib = |share: f32| {
            let across = share * 2.0 - 1.0;
            at + vec2(0.05 + 0.24 * along - 0.1 * across * across, across * reach)
        };
        pen.curve(rib, 0.035, pen.tone(0.4));
    }
}

/// The lure has the heart of a bite of food, and the points of a threat.
fn part(pen: &mut Pen, beast: &Beast) {
    let bait = pen.drawing.colors.food[0].mix(pen.drawing.colors.food[1], 0.4);
    if let Some(leader) = beast.leader {
        let root = pen.local(leader.at);
        let bow = root.perp() * (0.3 + 0.06 * pen.wave(1.8, 0.0));
        let rod = |along: f32| root * (1.0 - along) + bow * 4.0 * along * (1.0 - along);
        pen.strand(rod, [0.36, 0.12], 0.45);
    }
    let breath = 0.5 + 0.5 * pen.wave(2.8, 0.0);
    pen.drawing.illuminate(pen.origin, 60.0 + pen.unit * 4.0, bait, 0.2 + 0.08 * breath);
    let skin = Sprite::circle(pen.origin, pen.unit * 1.35).fill(light(bait, 0.06));
    pen.put(skin.rim(bloom(bait, 0.4), 1.5).glow(light(bait, 0.12), pen.unit));
    let heart = pen.disc(Vec2::ZERO, 0.5).gradient(Color::WHITE, pale(bait, 0.4));
    pen.put(heart.glow(bloom(bait, 0.6 + 0.2 * breath), pen.unit * 0.6));
}
