//! The dead: a likeness that rises through the floating layer, or the empty skin of a boss that has moulted.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2};
use render_api::{Color, LayerId, Sprite};

use super::apparition::{draw_whole, dyed, grown, transfer};
use super::beast::Role;
use super::costume::Costume;
use super::fates::{Fate, Remains};
use super::hull::{Corners, circle, cut};
use super::{REACH, pen_for};
use crate::dice::Dice;
use crate::drawing::{Drawing, ease_out, haze};
use crate::palette::{light, pale};
use crate::play::bodies::Figure;
use crate::play::{Shapes, corners, sides};

/// A ghost is cold, so that it is not taken for a threat.
const SPIRIT: Color = Color::hex(0x8cd0ff);
const RAYS: i32 = 18;
const MOTES: i32 = 70;

pub(in crate::play) fn draw(drawing: &mut Drawing) {
    let mut shapes = Shapes::default();
    for remains in &drawing.fates.remains {
        let Remains { body, fate, died, .. } = remains;
        let done = 1.0 - drawing.after(*died, fate.seconds());
        if done >= 1.0 || !drawing.shows(body.at, REACH * body.radius + 400.0) {
            continue;
        }
        let figure = Figure::new(drawing, &mut shapes, body, body.at, false);
        if *fate == Fate::Moult {
            draw_husk(drawing, &figure, remains, done);
        } else {
            draw_spirit(drawing, &figure, remains, done);
        }
        if *fate == Fate::Finale && remains.beast.role == Role::Head {
            draw_glory(drawing, &figure, done);
        }
    }
}

fn draw_spirit(drawing: &mut Drawing, figure: &Figure, remains: &Remains, done: f32) {
    let is_grand = remains.fate == Fate::Finale;
    let moved = if drawing.look.reduced_motion { 0.0 } else { done * (0.35 + 0.65 * done) };
    let (height, swell) = if is_grand { (300.0, 0.9) } else { (150.0, 0.5) };
    let shift = Vec2::new(14.0 * (moved * 5.0).sin(), -height * moved) * drawing.view.zoom;
    let pivot = drawing.view.pixel(remains.beast.head.unwrap_or(figure.at));
    let rise = |sprite: Sprite| grown(sprite, pivot, 1.0 + swell * moved, shift);
    // Only the play layer is sharp, so a boss lingers there before it floats out of focus.
    let sharp = if is_grand { 1.0 - ((done - 0.25) / 0.4).saturate() } else { 0.0 };
    let left = (2.2 * (1.0 - done)).saturate();
    let tint = pale(SPIRIT, if is_grand { drawing.after(remains.died, 1.2) } else { 0.0 });

    let costume = Costume::of(remains.species);
    let first = drawing.frame.play.sprites.len();
    draw_whole(&mut pen_for(drawing, figure, costume, &remains.beast), figure, costume, &remains.beast);
    let likeness = |sprite: Sprite| dyed(rise(sprite), tint.brighten(1.2), 0.72);
    if sharp > 0.0 {
        let frame = &mut *drawing.frame;
        for sprite in &mut frame.play.sprites[first..] {
            *sprite = likeness(*sprite);
            frame.floating.sprites.push(sprite.fade(0.3 * (1.0 - sharp) * left));
            *sprite = sprite.fade(0.7 * sharp * sharp);
        }
    } else {
        transfer(drawing, first, LayerId::Floating, |sprite| likeness(sprite).fade(0.3 * left * left));
    }
    let aura =
        figure.shape.fill(Color::CLEAR).glow(light(tint, 0.25 * left), 10.0 + figure.body.radius * 0.3);
    drawing.frame.push(LayerId::Floating, rise(drawing.view.place(aura)));
}

/// A head's skin splits down the back and falls open, and its parts' skins drift off it.
fn draw_husk(drawing: &mut Drawing, figure: &Figure, remains: &Remains, done: f32) {
    let radius = figure.body.radius;
    let moved = if drawing.look.reduced_motion { 0.5 } else { ease_out(done) };
    let left = 1.0 - done * done;
    let color = pale(SPIRIT.mix(figure.color, 0.3), 0.3);
    let [skin, edge] = [0.16, 0.55].map(|strength| light(color, strength * left));
    let width = drawing.stroke(1.6);
    let sink = Vec2::Y * 50.0 * moved * moved;
    if remains.beast.role != Role::Head {
        let away = (figure.at - remains.beast.head.unwrap_or(figure.at)).normalize_or_zero();
        let husk =
            figure.shape.rotation(figure.rotation.rotate(Vec2::from_angle(moved * figure.phase.sin())));
        let husk = grown(husk, figure.at, 1.0, away * 90.0 * moved + sink);
        return drawing.put(husk.gradient(Color::CLEAR, skin).rim(edge, width));
    }
    let whole = corners(drawing.world, figure.body);
    // Only a convex outline can be cut.
    let whole: Corners = if whole.is_empty() || remains.beast.is_star { circle().collect() } else { whole };
    for side in [-1.0, 1.0] {
        let mut half = whole.clone();
        cut(&mut half, Vec2::Y * -side, 0.0);
        let turn = Vec2::from_angle(side * 0.6 * moved);
        let hinge = Vec2::new(-1.0, side * 0.6 * moved);
        let place = |point: Vec2| {
            figure.at + figure.rotation.rotate(hinge + turn.rotate(point + Vec2::X)) * radius + sink
        };
        let middle = place(Vec2::ZERO);
        half.iter_mut().for_each(|corner| *corner = place(*corner));
        for (from, to) in sides(&half) {
            drawing.put(Sprite::line(middle.lerp(from, 0.3), from, width).fill(skin));
            drawing.put(Sprite::line(middle.lerp(from, 0.65), middle.lerp(to, 0.65), width).fill(skin));
        }
        if half.len() >= 3 {
            drawing.put_polygon(&half, |husk| husk.fill(skin).rim(edge, width));
        }
    }
}

/// One slow swell of light round a boss's last death, with rays, rings and a rising cloud of motes.
fn draw_glory(drawing: &mut Drawing, figure: &Figure, done: f32) {
    let color = drawing.colors.gold.mix(SPIRIT, ease_out(done * 2.0 - 0.3));
    let strength = ease_out(done * 7.0) * (1.0 - done);
    let size = 300.0 + 2.0 * figure.body.radius.min(200.0);
    drawing.illuminate(figure.at, size * 1.2, SPIRIT.mix(drawing.colors.light, 0.6), 0.35 * strength);
    if drawing.look.reduced_motion {
        return;
    }
    let dice = Dice::new(figure.body.id);
    for ray in (0..RAYS).filter(|_| !drawing.look.high_contrast) {
        let mut dice = dice.of(ray);
        let way = Vec2::from_angle(TAU * (ray as f32 + dice.roll()) / RAYS as f32 + 0.35 * done);
        let length = size * dice.between(0.45, 0.9) * ease_out(done * 3.0 + 0.1);
        let beam = haze(figure.at + way * length * 0.8, length, light(color, 0.4 * strength));
        drawing.put_behind(beam.squash(Vec2::new(1.0, dice.between(0.02, 0.06))).rotation(way));
    }
    for delay in [0.0, 0.13, 0.26] {
        let spread = ((done - delay) / 0.6).saturate();
        let ring = Sprite::ring(figure.at, figure.body.radius + size * 1.5 * ease_out(spread), 3.0);
        let lit = (spread * 12.0).saturate() * (1.0 - spread).powi(2);
        drawing.put(ring.fill(light(color, 0.7 * lit)));
    }
    for mote in 0..MOTES {
        let mut dice = dice.of(RAYS + mote);
        let age = ((done - dice.between(0.0, 0.4)) / 0.6).saturate();
        let out = Vec2::from_angle(dice.phase() + age) * size * dice.between(0.1, 0.7) * ease_out(age);
        let at = figure.at + out - Vec2::Y * size * 0.6 * age * age;
        let glint = light(color, (age * PI).sin().max(0.0));
        drawing.put(Sprite::circle(at, dice.between(1.2, 3.0)).fill(glint).glow(glint.fade(0.5), 9.0));
    }
}
