//! The Whale's body, seen from the side: a long jaw of baleen, a grooved throat and one old eye.
//!
//! It is painted on a barrel, which rolls over as the Whale turns, so that its back stays uppermost.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{FloatExt, Vec2, vec2};
use render_api::Color;

use super::beast::Beast;
use super::pen::{BONE, INK, Pen, SIDES, spread};
use crate::drawing::haze;
use crate::palette::{bloom, light, pale};

/// Where along it the snout, the corner of the mouth and the end of the throat are.
const SNOUT: f32 = 1.0;
const CORNER: f32 = 0.2;
const NAVEL: f32 = -0.72;
const BALEEN: Color = Color::hex(0xe8d8b8);
const SLICES: u32 = 14;
const PLATES: u32 = 52;
const GROOVES: u32 = 7;

/// One flank. A place on it is so far along the body, and so many radians round from the spine.
#[derive(Clone, Copy)]
struct Flank {
    side: f32,
    roll: f32,
}

impl Flank {
    fn point(self, x: f32, round: f32) -> Vec2 {
        let taper = if x > 0.15 { ((x - 0.15) / 0.87).powf(2.8) } else { ((0.15 - x) / 1.26).powi(2) };
        let girth = 0.54 * (1.0 - taper).max(0.0).sqrt();
        vec2(x, girth * (self.side * round - self.roll).clamp(-FRAC_PI_2, FRAC_PI_2).sin())
    }

    /// From 0 to 1: how squarely so far round faces us.
    fn shows(self, round: f32) -> f32 {
        (self.side * round - self.roll).cos().max(0.0)
    }

    /// Fills the skin between two lines, from one place along it to another.
    fn band(self, pen: &mut Pen, [from, to]: [f32; 2], edges: impl Fn(f32) -> [f32; 2], color: Color) {
        for slice in 0..SLICES {
            // Slices overlap so that no seam shows between them.
            let [near, far] =
                [0.0, 1.15].map(|more| from.lerp(to, ((slice as f32 + more) / SLICES as f32).min(1.0)));
            let ([a, b], [d, c]) = (edges(near), edges(far));
            let corners = [(near, a), (near, b), (far, c), (far, d)].map(|(x, round)| self.point(x, round));
            if corners[0].distance(corners[1]) + corners[2].distance(corners[3]) > 0.004 {
                pen.patch(&corners, color);
            }
        }
    }
}

/// The upper lip: it arches from the snout, and turns down under the eye.
fn lip(x: f32) -> f32 {
    let back = ((SNOUT - x) / (SNOUT - CORNER)).saturate();
    1.4 - 0.2 * (back * PI).sin() + 0.42 * back.powi(4)
}

pub(super) fn draw(pen: &mut Pen, beast: &Beast) {
    // It rolls a little past straight up or down, so that it does not swim those ways half rolled.
    let roll = 1.5 * ((pen.axis.x + 0.34) * 5.0).clamp(-1.0, 1.0);
    let gape = if beast.is_dead { 0.12 } else { 0.42 + 0.4 * beast.effort.max(0.7 * beast.wind_up) };
    let jaw = |x: f32| lip(x) + gape * ((x - CORNER) / 0.4).saturate().sqrt();
    pen.oval(Vec2::ZERO, vec2(1.5, 1.0), pen.tone(0.4), pen.tone(0.4));
    let flanks = SIDES.map(|side| Flank { side, roll }).into_iter().filter(|flank| flank.shows(1.1) > 0.0);
    for flank in flanks.clone() {
        for (x, round, half, color) in [
            (0.1, 1.15, vec2(0.92, 0.36), light(pen.skin, 0.55)),
            (0.25, 0.75, vec2(0.55, 0.11), light(pen.tone(1.5), 0.3)),
        ] {
            let sheen = haze(pen.place(flank.point(x, round)), pen.unit, color.fade(flank.shows(round)));
            pen.put(sheen.squash(half).rotation(pen.axis));
        }
    }
    for flank in flanks {
        draw_throat(pen, flank, jaw);
        draw_mouth(pen, flank, jaw);
        draw_back(pen, flank, beast);
        draw_eye(pen, flank, beast);
    }
}

fn draw_throat(pen: &mut Pen, flank: Flank, jaw: impl Fn(f32) -> f32) {
    let top =
        |x: f32| jaw(x).max(1.8 + 0.1 * x) + 0.1 + 1.1 * ((CORNER - x) / (CORNER - NAVEL)).saturate().powi(2);
    for groove in 0..GROOVES {
        let down = groove as f32 / GROOVES as f32;
        let from = |x: f32, more: f32| top(x).lerp(PI, (down + more) * 0.78);
        let pleat = pen.tone(1.62 - 0.5 * down).brighten(1.0 - 0.3 * down);
        flank.band(pen, [SNOUT, NAVEL], |x| [from(x, 0.0), from(x, 0.4)], pen.tone(0.45));
        flank.band(pen, [SNOUT, NAVEL], |x| [from(x, 0.035), from(x, 0.5)], pleat);
    }
}

fn draw_mouth(pen: &mut Pen, flank: Flank, jaw: impl Fn(f32) -> f32) {
    flank.band(pen, [SNOUT, CORNER], |x| [lip(x), jaw(x)], INK.mix(pen.edge, 0.16));
    let fringe = |x: f32| lip(x) + (jaw(x) - lip(x)).min(0.44);
    let horn = pen.tone(1.2).mix(BALEEN, 0.75);
    flank.band(pen, [SNOUT, CORNER], |x| [lip(x), lip(x).lerp(fringe(x), 0.8)], horn.brighten(0.5));
    for plate in 0..PLATES {
        let x = (CORNER + 0.04).lerp(SNOUT - 0.02, plate as f32 / PLATES as f32);
        let [root, tip] =
            [flank.point(x, lip(x)), flank.point(x - 0.035, fringe(x) + 0.04 * (x * 90.0).sin())];
        pen.line(root, tip, 0.007, horn.brighten(1.0 - 0.12 * (plate % 3) as f32));
    }
    let along = |share: f32| SNOUT.lerp(CORNER, 1.0 - (1.0 - share).powf(1.5));
    pen.curve(|share| flank.point(along(share), jaw(along(share)) + 0.03), 0.036, pen.tone(0.85));
    pen.curve(|share| flank.point(along(share), lip(along(share))), 0.026, pen.tone(0.2));
    pen.curve(|share| flank.point(along(share), lip(along(share)) - 0.05), 0.016, pen.tone(1.15));
}

fn draw_back(pen: &mut Pen, flank: Flank, beast: &Beast) {
    for (row, round) in [0.7, 1.0, 1.3].into_iter().enumerate() {
        for along in spread(12 - 2 * row as u32) {
            let x = -0.22 - 0.1 * row as f32 + (0.55 - 0.1 * row as f32) * along;
            let lit = 0.5 + 0.5 * pen.wave(1.5, row as f32 - along * 4.0);
            let round = round + 0.11 * (along * 9.0 + row as f32 * 2.0).sin();
            pen.spark(flank.point(x, round), (0.006 + 0.006 * lit) * flank.shows(round).sqrt(), lit);
        }
    }
    for (index, along) in spread(7).enumerate() {
        let knob = flank.point(0.68 + 0.22 * along, 0.72 + 0.22 * (index % 2) as f32);
        pen.put(pen.disc(knob, 0.017).gradient(pen.tone(1.6), pen.tone(0.55)));
    }
    for along in spread(5) {
        let x = -0.42 + 0.3 * along;
        let root = flank.point(x, 0.62 - 0.1 * beast.harm);
        pen.thorn(root.lerp(flank.point(x, 0.0), 0.2), flank.point(x - 0.14, 0.0), 0.06, pen.hot(0.3));
    }
}

fn draw_eye(pen: &mut Pen, flank: Flank, beast: &Beast) {
    let round = 1.3;
    let at = flank.point(CORNER - 0.04, round);
    let size = 0.078 * flank.shows(round).sqrt();
    let down = Vec2::Y * flank.side;
    let arch = |reach: f32, bow: f32, slant: f32| {
        move |share: f32| {
            let across = share * 2.0 - 1.0;
            at + (Vec2::X * across * reach + down * (bow * (1.0 - across * across) + slant * across)) * size
        }
    };
    let _ = pen.eyes.try_push((pen.place(at), size * pen.unit));
    pen.oval(at, vec2(2.4, 1.9) * size, pen.tone(0.15), Color::CLEAR);
    for (reach, bow) in [(1.55, 1.2), (1.9, 1.6), (1.65, -1.3)] {
        pen.curve(arch(reach, bow, 0.0), 0.007, pen.tone(1.0));
    }
    if beast.is_dead || beast.is_wincing() {
        let bow = if beast.is_dead { 0.55 } else { -0.3 };
        return pen.curve(arch(1.2, bow, 0.0), 0.018, BONE);
    }
    let anger = beast.anger();
    let iris = pen.tone(1.65).mix(pen.edge, anger);
    pen.put(
        pen.disc(at, size * 0.95).gradient(pale(iris, 0.7), iris).glow(bloom(iris, 0.5), size * pen.unit),
    );
    let pupil = pen.local(pen.place(at) + pen.gaze(pen.place(at)) * size * pen.unit * 0.25);
    pen.put(pen.disc(pupil + down * size * 0.1, size * (0.55 - 0.15 * anger)).fill(INK));
    pen.put(pen.disc(pupil + vec2(0.2 * size, 0.0), size * 0.13));
    // Its heavy lid is sad at first, and drops toward the snout as it angers.
    let slant = -0.2 + 0.65 * anger;
    let lid = arch(1.2, -0.2, slant);
    pen.curve(
        |share| lid(share) - down * size * (0.25 + 0.4 * (share * PI).sin()),
        size * 0.62,
        pen.tone(0.5),
    );
    pen.curve(|share| lid(share) - down * size * 0.22, size * 0.22, INK);
}
