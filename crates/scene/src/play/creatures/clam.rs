//! The Clam: a frilled heart that guards a pearl, between two ribbed shells.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::{BONE, Pen, SIDES, spread};
use crate::palette::{bloom, light};

pub(super) const COSTUME: Costume =
    Costume { hue: Color::hex(0xff6f9f), beneath, head, part, ..Costume::PLAIN };

const PEARL: Color = Color::hex(0xfff4f8);
const NACRE: Color = Color::hex(0xc9a8e0);

fn beneath(pen: &mut Pen, beast: &Beast) {
    if let Some(leader) = beast.leader.filter(|_| beast.role == Role::Part) {
        let hinge = pen.local(leader.at);
        pen.veil(&[hinge, vec2(-0.2, -0.95), vec2(-0.2, 0.95)], 0.18);
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    for (radius, tone, lag) in [(0.92, 0.75, 0.0), (0.72, 0.45, 1.5)] {
        let disc = pen.disc(Vec2::ZERO, radius - 0.03 * (1.0 + pen.wave(2.0, lag)));
        let frill = Sprite::flower(disc.centre, disc.half_size.x, 12).rotation(pen.axis);
        pen.put(frill.gradient(pen.tone(0.2), pen.tone(tone)).rim(pen.tone(tone + 0.4), pen.unit * 0.03));
    }
    pen.stand_upright(0.05);
    // It clenches its teeth over the pearl as its shells shut.
    let open = openness(pen, beast);
    pen.eyes(beast, vec2(-0.3, 0.3), 0.19, 1.1 - 0.55 * open);
    pen.jaws(vec2(0.2, 0.52), [0.06 - 0.28 * open, 0.24 + 0.22 * open], 4, 0.14);
    if open > 0.2 {
        pearl(pen, vec2(0.32, 0.0), 0.25 * (open - 0.2) / 0.8);
    }
}

/// How far its shells have swung, from 0 to 1. With none, it is open.
fn openness(pen: &Pen, beast: &Beast) -> f32 {
    let world = pen.drawing.world;
    let mut open = None;
    world.obstacles().near(pen.origin, 2.0 * pen.unit, |body| {
        let shell = world.creature(body.id).filter(|it| it.leader.is_some() && it.leader == beast.id);
        open = open.or(shell.map(|shell| shell.effort));
    });
    open.unwrap_or(1.0)
}

fn part(pen: &mut Pen, _: &Beast) {
    let hinge = vec2(-0.7, 0.0);
    for (index, across) in spread(11).enumerate() {
        let ray = |turn: f32| hinge + Vec2::from_angle(across * 1.05 + turn) * 2.0;
        pen.patch(&[hinge, ray(-0.09), ray(0.09)], pen.tone(if index % 2 == 0 { 0.8 } else { 0.55 }));
        pen.line(hinge, ray(-0.05), 0.025, pen.tone(1.4));
    }
    for radius in [0.85, 1.12] {
        pen.curve(|along| hinge + Vec2::from_angle(2.2 * along - 1.1) * radius, 0.03, pen.tone(0.3));
    }
    pen.line(vec2(-0.12, -1.0), vec2(-0.12, 1.0), 0.18, pen.tone(0.2));
    for across in spread(4).flat_map(|across| SIDES.map(|side| across * 0.66 + side * 0.11)) {
        pen.thorn(vec2(0.0, across), vec2(-0.22, across), 0.16, BONE);
    }
}

pub(super) fn pearl(pen: &mut Pen, at: Vec2, radius: f32) {
    let size = radius * pen.unit;
    pen.put(pen.disc(at, radius).gradient(PEARL, NACRE).glow(bloom(PEARL, 0.45), size * 0.6));
    let twinkle = size * (0.5 + 0.1 * pen.wave(2.5, 0.0));
    let gleam = Sprite::star(pen.place(at) + vec2(0.3, -0.35) * size, twinkle, 4, 0.25);
    pen.put(gleam.fill(light(Color::WHITE, 0.9)));
}
