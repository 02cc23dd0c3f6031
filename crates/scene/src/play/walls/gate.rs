//! Gates: walls that someone passes through. They are made of light, and carry the likeness of who passes.

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::{Kind, Outline};

use super::slab::Slab;
use super::stone::Stone;
use super::{Paint, Passers, shape};
use crate::drawing::{Drawing, chevron};
use crate::palette::{light, pale};
use crate::play::color_of;

const BAR_PITCH: f32 = 15.0;
const SIGN_PITCH: f32 = 190.0;
/// The radius of a sign's plate.
const SIGN: f32 = 12.0;

/// A gate that stops the player is a grille. One that does not is only a curtain of beads.
pub(super) fn draw(drawing: &mut Drawing, gate: Stone, slab: Slab, passers: &Passers, is_ornate: bool) {
    let part = gate.part;
    let lag = drawing.lag;
    let paint = Paint::of(drawing, part.wall());
    let color = if paint.is_dyed { paint.shine } else { tint(drawing, passers[0]) };
    let is_open = passers[0].is_none();
    let veil = shape(drawing, part).fill(light(color, if is_open { 0.1 } else { 0.07 }));
    let rail = drawing.stroke(1.2);
    if is_open {
        // The glows of joined parts would show each joint.
        drawing.put(if gate.seams == 0 { veil.glow(light(color, 0.12), 14.0) } else { veil });
    } else if gate.seams == 0 {
        drawing.put(veil.rim(color.fade(0.55), rail));
    } else {
        drawing.put(veil);
        for side in (0..part.corners().len()).filter(|&side| !gate.is_seam(side)) {
            let [from, to] = gate.side(side).map(|end| part.at(lag) + part.rotation(lag).rotate(end));
            let (along, length) = (to - from).normalize_and_length();
            let line = Sprite::rounded_box(from.midpoint(to), Vec2::new(length, rail) / 2.0, 0.0);
            drawing.put(line.rotation(along).fill(light(color, 0.5)));
        }
    }
    if !is_ornate {
        return;
    }
    for (index, [from, to]) in slab.cuts(part, lag, BAR_PITCH) {
        if drawing.shows(from, from.distance(to)) {
            let strength = 0.3 + 0.35 * drawing.pulse(0.5, index as f32 * 0.45);
            if is_open {
                for end in [from, to] {
                    drawing.put(
                        Sprite::circle(end, drawing.stroke(1.8))
                            .fill(light(pale(color, 0.4), strength + 0.15)),
                    );
                }
            } else {
                let inset = (to - from).normalize_or_zero();
                drawing.put(
                    Sprite::line(from + inset, to - inset, drawing.stroke(1.6)).fill(light(color, strength)),
                );
            }
        }
    }
}

/// Signs reach over the neighbouring parts, so they go on after all of those.
pub(super) fn draw_signs(drawing: &mut Drawing, gate: Stone, slab: Slab, passers: &Passers) {
    let along = slab.along(gate.part, drawing.lag);
    for (_, [from, to]) in slab.cuts(gate.part, drawing.lag, SIGN_PITCH) {
        for (place, &who) in passers.iter().enumerate() {
            let offset = (place as f32 - (passers.len() - 1) as f32 / 2.0) * (2.0 * SIGN + 2.0);
            draw_sign(drawing, from.midpoint(to) + along * offset, along.perp(), who);
        }
    }
}

/// A gate takes the colour of who passes, but never a threat's: it does not hurt.
fn tint(drawing: &Drawing, who: Option<usize>) -> Color {
    let Some(group) = who else { return drawing.colors.player };
    match drawing.world.obstacles().groups()[group].kind {
        Kind::Avoid => pale(drawing.colors.accent, 0.35),
        kind => color_of(drawing, group, kind, 0.5),
    }
}

/// A small, flat likeness of someone who passes, on a plate so that it is not taken for a body, between arrows
/// that lead through.
fn draw_sign(drawing: &mut Drawing, at: Vec2, through: Vec2, who: Option<usize>) {
    if !drawing.shows(at, 2.0 * SIGN) {
        return;
    }
    let color = tint(drawing, who);
    let plate = Sprite::rounded_box(at, Vec2::new(SIGN + 9.0, SIGN), SIGN).rotation(through);
    drawing.put(plate.fill(drawing.colors.panel.fade(0.85)).rim(color.fade(0.45), drawing.stroke(1.0)));
    for way in [through, -through] {
        for stroke in chevron(at + way * (SIGN + 4.0), way, 3.2, drawing.stroke(1.4)) {
            drawing.put(stroke.fill(color.fade(0.8)));
        }
    }
    let Some(index) = who else {
        drawing.put(Sprite::circle(at, 7.0).fill(pale(color, 0.4).fade(0.85)));
        for eye in [-2.5, 2.5] {
            drawing.put(Sprite::circle(at + Vec2::new(eye, -0.8), 1.4).fill(drawing.colors.panel));
        }
        return;
    };
    let group = &drawing.world.obstacles().groups()[index];
    let sides = group.sides[0].midpoint(group.sides[1]).clamp(3, 6);
    let sign = match (group.kind, &group.outline) {
        (Kind::Avoid, Outline::Star) => Sprite::star(at, 9.0, sides, 0.5),
        (Kind::Avoid, _) => Sprite::polygon(at, 8.5, sides),
        (_, Outline::Flower) => Sprite::flower(at, 7.0, 5),
        _ => Sprite::circle(at, 6.0),
    };
    drawing.put(sign.rotation(Vec2::NEG_Y).stroke(color.fade(0.9), drawing.stroke(1.6)));
    if group.kind == Kind::Avoid && drawing.cache.styles[index].is_dyed {
        // Threats that the level tells apart by colour keep a round spot of it.
        drawing.put(Sprite::circle(at, 2.6).fill(color_of(drawing, index, group.kind, 0.5)));
    }
}
