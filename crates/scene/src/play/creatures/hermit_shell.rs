//! The Hermit's shell: ribbed whorls of pale stone, which wind outward across all its plates.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::pen::Pen;
use crate::palette::pale;

/// How brightly each band of a whorl is lit, from the inside out.
const TUBE: [f32; 6] = [0.1, 0.45, 0.72, 0.9, 1.0, 0.82];
/// A plate's radii from one rib to the next.
const RIB: f32 = 0.3;
/// Each whorl is this much wider than the last, and the shell gains one in this many radii round.
const GROWTH: f32 = 1.6;
const PITCH: f32 = 2.1;
/// How far in from the middle of the plates the whorls would dwindle to nothing.
const APEX: f32 = 2.0;
/// The pieces of one turn of the coil at its tip.
const COIL_PIECES: u32 = 18;
/// What lies between the whorls.
const SHADOW: Color = Color::hex(0x2c2238);

/// A plate's place on the shell. The pattern goes by the angle round the Hermit, so that the plates share it.
struct Plate {
    outward: Vec2,
    reach: f32,
    /// How far round from the back of the shell it is, in its own radii.
    round: f32,
}

impl Plate {
    fn of(pen: &Pen, beast: &Beast) -> Self {
        let centre = beast.leader.map_or(vec2(-2.6, 0.0), |leader| pen.local(leader.at));
        let reach = centre.length().clamp(2.0, 20.0);
        let outward = (-centre).normalize_or(Vec2::X);
        let round = (-beast.facing).normalize_or(Vec2::X).angle_to(pen.axis.rotate(outward)) * reach;
        Self { outward, reach, round }
    }

    /// The point so far round the shell, and so many whorls out.
    fn point(&self, round: f32, whorl: f32) -> Vec2 {
        let out = (APEX * GROWTH.powf(whorl + round / PITCH) - APEX).min(1.6);
        // Ribs lean back as they cross a whorl.
        let turn = (round - self.round + 0.22 * out) / self.reach;
        Vec2::from_angle(turn).rotate(self.outward) * (self.reach + out) - self.outward * self.reach
    }
}

/// It is drawn over the rims where plates overlap, so that they make one shell.
pub(super) fn draw(pen: &mut Pen, beast: &Beast) {
    if beast.role != Role::Part {
        return;
    }
    let plate = Plate::of(pen, beast);
    let [shade, stone] = [pen.tone(0.5).mix(SHADOW, 0.6), pale(pen.skin, 0.62)];
    pen.oval(Vec2::ZERO, Vec2::splat(1.2), shade, shade);
    if beast.number == 1 {
        return draw_coil(pen, shade, stone);
    }
    let ribs = ((plate.round - 1.5) / RIB).floor() as i32..=((plate.round + 1.2) / RIB).ceil() as i32;
    let first = (-plate.round / PITCH).round() as i32;
    for whorl in (first - 3..=first + 2).map(|whorl| whorl as f32) {
        for rib in ribs.clone().filter(|&rib| plate.point(rib as f32 * RIB, whorl + 0.5).length() < 1.6) {
            // Pieces overlap so that no seam shows between them.
            let [from, to] = [0.0, 1.08].map(|more| (rib as f32 + more) * RIB);
            let ridge = if rib.rem_euclid(2) == 0 { 1.0 } else { 0.92 };
            for (band, lit) in TUBE.into_iter().enumerate() {
                let [inner, outer] = [0.0, 1.2].map(|more| whorl + (band as f32 + more) / TUBE.len() as f32);
                let corners = [(from, inner), (to, inner), (to, outer), (from, outer)];
                pen.patch(
                    &corners.map(|(round, whorl)| plate.point(round, whorl)),
                    shade.mix(stone, lit * ridge),
                );
            }
        }
    }
}

/// The tip of the shell, where it winds in to a point.
fn draw_coil(pen: &mut Pen, shade: Color, stone: Color) {
    let point = |turns: f32, out: f32| Vec2::from_angle(0.9 - TAU * turns) * 0.5f32.powf(turns + 0.85 - out);
    for piece in 0..COIL_PIECES * 7 / 2 {
        let [from, to] = [0.0, 1.1].map(|more| (piece as f32 + more) / COIL_PIECES as f32 - 0.8);
        let ridge = if piece % 2 == 0 { 1.0 } else { 0.92 };
        for (inner, outer, lit) in [(0.2, 1.0, 0.55), (0.38, 0.92, 0.85), (0.55, 0.84, 1.0)] {
            let corners = [point(from, inner), point(to, inner), point(to, outer), point(from, outer)];
            pen.patch(&corners, shade.mix(stone, lit * ridge));
        }
    }
}
