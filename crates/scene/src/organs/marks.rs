//! What mutations leave in the water. Each is drawn at the very length or reach that it acts over.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::{Mark, Mutation, Player, TICK_SECONDS};

use super::figures::family_color;
use super::strokes::{Place, Stroke};
use crate::drawing::{Drawing, chevron, dashes, ease_out};
use crate::palette::{bloom, pale};
use crate::play::EYE;
use crate::seats::nearest;

/// The seconds over which a lasting mark fades at its end.
const FADE_SECONDS: f32 = 0.4;
const ARM_PIECES: u32 = 20;
/// What holds a half to its cell.
const THREAD: Color = Color::hex(0x6a96b4);

pub(crate) fn draw(drawing: &mut Drawing) {
    for mark in drawing.world.marks() {
        // A mark that is laid afresh in each tick goes with its cell.
        let trail = nearest(drawing.world, mark.to).map_or(Vec2::ZERO, |player| player.step() * drawing.lag);
        let color = family_color(mark.mutation.family());
        let fading = color.fade((f32::from(mark.left) * TICK_SECONDS / FADE_SECONDS).min(1.0));
        match mark.mutation {
            Mutation::Glissando => draw_string(drawing, mark, fading),
            Mutation::Sympathy => draw_wave(drawing, [mark.at, mark.to], 9, 7.0, fading),
            Mutation::Upwelling => draw_whirlpool(drawing, mark, fading),
            Mutation::Echo => draw_ghost(drawing, mark, color),
            Mutation::Fermata => draw_stopped_clock(drawing, mark.at - trail, mark.radius, color),
            Mutation::Mitosis => draw_wave(drawing, [mark.at - trail, mark.to - trail], 3, 3.0, THREAD),
            Mutation::Tether => draw_chain(drawing, [mark.at, mark.to - trail], color),
            _ => drawing.put(Sprite::ring(mark.at, mark.radius, drawing.stroke(2.0)).fill(color.fade(0.6))),
        }
    }
}

/// The halves of a cell that has split swim over its organs.
pub(crate) fn draw_halves(drawing: &mut Drawing, player: &Player) {
    let world = drawing.world;
    let trail = player.step() * drawing.lag;
    let is_own = |mark: &Mark| nearest(world, mark.to).is_some_and(|cell| cell.seat() == player.seat());
    for mark in world.marks().iter().filter(|mark| mark.mutation == Mutation::Mitosis && is_own(mark)) {
        draw_half(drawing, [mark.at - trail, mark.to - trail], mark.radius);
    }
}

fn age(drawing: &Drawing, mark: &Mark) -> f32 {
    (f32::from(mark.of.saturating_sub(mark.left)) - drawing.lag).max(0.0) * TICK_SECONDS
}

/// A string between two pegs, which hums when it is new.
fn draw_string(drawing: &mut Drawing, mark: &Mark, color: Color) {
    let hum = 2.5 + 9.0 * (1.0 - age(drawing, mark)).max(0.0);
    let (along, length) = (mark.to - mark.at).normalize_and_length();
    let blur = Sprite::circle(mark.at.midpoint(mark.to), 1.0).squash(vec2(length / 2.0, hum));
    drawing.put(blur.rotation(along).fill(bloom(color, 0.25)));
    drawing.put(Sprite::line(mark.at, mark.to, drawing.stroke(2.2)).fill(color).glow(bloom(color, 0.3), 8.0));
    for peg in [mark.at, mark.to] {
        drawing.put(Sprite::line(peg - along.perp() * 7.0, peg + along.perp() * 7.0, 5.0).fill(color));
    }
}

fn draw_wave(drawing: &mut Drawing, [from, to]: [Vec2; 2], swings: u8, height: f32, color: Color) {
    let across = (to - from).normalize_or_zero().perp() * height;
    let pieces = 4 * swings;
    let point = |piece: u8| {
        from.lerp(to, f32::from(piece) / f32::from(pieces)) + across * (f32::from(piece) * PI / 4.0).sin()
    };
    for piece in 0..pieces {
        drawing.put(Sprite::line(point(piece), point(piece + 1), drawing.stroke(2.4)).fill(color));
    }
}

fn draw_whirlpool(drawing: &mut Drawing, mark: &Mark, color: Color) {
    let Mark { at, radius, .. } = *mark;
    let shown = color.a * ease_out(age(drawing, mark) * 4.0);
    let water = Sprite::circle(at, radius).gradient(drawing.colors.panel.fade(0.5), bloom(color, 0.13));
    drawing.put_behind(water.fade(shown));
    drawing.put(Sprite::ring(at, radius, drawing.stroke(1.6)).fill(color.fade(0.55)));
    // Opaque, so that its pieces show no joints.
    let foam = drawing.colors.water[1].mix(family_color(mark.mutation.family()), 0.42);
    let spin = drawing.seconds * 1.3;
    for arm in 0..4 {
        let point = |share: f32| {
            let turn = FRAC_PI_2 * arm as f32 + 3.6 * share - spin;
            at + Vec2::from_angle(turn) * radius * share
        };
        for piece in 2..ARM_PIECES {
            let [from, to] = [piece, piece + 1].map(|end| end as f32 / ARM_PIECES as f32);
            let width = shown * radius * 0.18 * from * (1.0 - from) + 0.5;
            drawing.put_behind(Sprite::line(point(from), point(to), width).fill(foam));
        }
    }
}

/// The cell as it was, waiting to repeat its dash.
fn draw_ghost(drawing: &mut Drawing, mark: &Mark, color: Color) {
    let Mark { at, radius, .. } = *mark;
    let due = 1.0 - f32::from(mark.left) / f32::from(mark.of.max(1));
    let way = (mark.to - at).normalize_or(Vec2::X);
    let ink = pale(color, 0.3).fade(0.35 + 0.5 * due);
    drawing.put(Sprite::circle(at, radius).gradient(bloom(color, 0.04), bloom(color, 0.1 + 0.14 * due)));
    dashes(at, radius, drawing.stroke(1.4), 12, 0.0).for_each(|dash| drawing.put(dash.fill(ink)));
    drawing.put(Sprite::arc(at, radius, drawing.stroke(2.6), due).angle(-FRAC_PI_2).fill(ink));
    draw_eyes(drawing, at + way * radius * 0.25, radius, ink);
    for far in [12.0, 24.0] {
        for stroke in chevron(at + way * (radius + far), way, 7.0, drawing.stroke(2.2)) {
            drawing.put(stroke.fill(ink));
        }
    }
}

fn draw_stopped_clock(drawing: &mut Drawing, at: Vec2, radius: f32, color: Color) {
    drawing.put_behind(Sprite::circle(at, radius).gradient(Color::CLEAR, bloom(color, 0.13)));
    drawing.put(Sprite::ring(at, radius, drawing.stroke(2.0)).fill(color.fade(0.6)));
    for minute in 0..60 {
        let way = Vec2::from_angle(TAU * minute as f32 / 60.0);
        let (length, width) = if minute % 5 == 0 { (26.0, 4.0) } else { (12.0, 2.0) };
        let tick = Sprite::line(at + way * (radius - length), at + way * (radius - 6.0), width);
        drawing.put(tick.fill(color.fade(0.5)));
    }
}

fn draw_half(drawing: &mut Drawing, [at, cell]: [Vec2; 2], radius: f32) {
    let color = drawing.colors.player;
    let half = Sprite::circle(at, radius).gradient(pale(color, 0.7), pale(color, 0.1));
    drawing.put(half.rim(pale(color, 0.8), drawing.stroke(1.2)).glow(bloom(color, 0.4), 10.0));
    let face = at + (at - cell).normalize_or_zero().perp() * radius * 0.2;
    draw_eyes(drawing, face, radius, EYE);
    let place = Place { at: face, up: Vec2::NEG_Y, radius, width: radius * 0.1 };
    Stroke::Arc((0, 2), 2, 4, 8).draw(place, &mut |smile| drawing.put(smile.fill(EYE)));
}

fn draw_eyes(drawing: &mut Drawing, at: Vec2, radius: f32, color: Color) {
    for side in [-1.0, 1.0] {
        let eye = Sprite::circle(at + vec2(side * 0.33, -0.1) * radius, radius * 0.16);
        drawing.put(eye.squash(vec2(1.0, 1.35)).fill(color));
    }
}

fn draw_chain(drawing: &mut Drawing, [flail, cell]: [Vec2; 2], color: Color) {
    let (way, length) = (flail - cell).normalize_and_length();
    let links = (length / 13.0).clamp(1.0, 60.0).round();
    for link in 0..links as u32 {
        let at = cell.lerp(flail, (link as f32 + 0.5) / links);
        let half = vec2(0.65 * length / links, if link % 2 == 0 { 4.6 } else { 1.4 });
        drawing.put(Sprite::rounded_box(at, half, half.y).rotation(way).stroke(color, drawing.stroke(2.0)));
    }
}
