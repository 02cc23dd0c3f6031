//! Gates: walls that someone passes through. They are made of light, and carry the likeness of who passes.

use glam::Vec2;
use render_api::Sprite;
use sim_core::WallPart;
use sim_core::level::{Kind, Outline};

use super::slab::Slab;
use super::{Passers, shape};
use crate::drawing::Drawing;
use crate::palette::{light, pale};
use crate::play::color_of;

const BAR_PITCH: f32 = 15.0;
const SIGN_PITCH: f32 = 190.0;

/// A gate that stops the player is a grille. One that does not is only a curtain of beads.
pub(super) fn draw(drawing: &mut Drawing, part: &WallPart, passers: &Passers, is_ornate: bool) {
    let kind = |group: usize| drawing.world.obstacles().groups()[group].kind;
    let (color, is_open) = match passers[0] {
        Some(group) => (color_of(drawing, group, kind(group), 0.5), false),
        None => (drawing.colors.player, true),
    };
    let veil = shape(drawing, part).fill(light(color, 0.07));
    drawing.put(if is_open {
        veil.glow(light(color, 0.12), 14.0)
    } else {
        veil.rim(color.fade(0.55), drawing.stroke(1.2))
    });
    if !is_ornate {
        return;
    }
    let slab = Slab::new(part, drawing.lag);
    for (index, [from, to]) in slab.cuts(BAR_PITCH).enumerate() {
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
    for [from, to] in slab.cuts(SIGN_PITCH.max(passers.len() as f32 * 60.0)) {
        for (place, &who) in passers.iter().enumerate() {
            let offset = (place as f32 - (passers.len() - 1) as f32 / 2.0) * 23.0;
            draw_sign(drawing, from.midpoint(to) + slab.along * offset, who);
        }
    }
}

/// A small, flat likeness of someone who passes, on a square plate so that it is not taken for a body.
fn draw_sign(drawing: &mut Drawing, at: Vec2, who: Option<usize>) {
    if !drawing.shows(at, 12.0) {
        return;
    }
    drawing.put(Sprite::rounded_box(at, Vec2::splat(10.0), 4.0).fill(drawing.colors.panel.fade(0.85)));
    let Some(index) = who else {
        drawing.put(Sprite::circle(at, 7.0).fill(pale(drawing.colors.player, 0.4).fade(0.85)));
        for eye in [-2.5, 2.5] {
            drawing.put(Sprite::circle(at + Vec2::new(eye, -0.8), 1.4).fill(drawing.colors.panel));
        }
        return;
    };
    let group = &drawing.world.obstacles().groups()[index];
    let sign = match (group.kind, &group.outline) {
        (Kind::Avoid, Outline::Star) => Sprite::star(at, 8.5, 5, 0.5),
        (Kind::Avoid, _) => Sprite::polygon(at + Vec2::Y * 1.5, 8.0, 3),
        (_, Outline::Flower) => Sprite::flower(at, 7.0, 5),
        _ => Sprite::circle(at, 6.0),
    };
    let color = color_of(drawing, index, group.kind, 0.5).fade(0.85);
    drawing.put(sign.rotation(Vec2::NEG_Y).stroke(color, drawing.stroke(1.8)));
}
