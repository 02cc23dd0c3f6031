//! Solid walls: cut stone, with a bright edge that lies exactly where it stops things.

use arrayvec::ArrayVec;
use glam::Vec2;
use render_api::Sprite;
use sim_core::WallPart;
use sim_core::limits::MAX_VERTICES;

use super::shape;
use super::slab::Slab;
use crate::dice::Dice;
use crate::drawing::Drawing;
use crate::palette::{light, pale};
use crate::play::{TO_LIGHT, sides};

const RIM: f32 = 2.2;
/// The widest that the sloping side of a stone is.
const BEVEL: f32 = 11.0;

type Corners = ArrayVec<Vec2, MAX_VERTICES>;

/// A part of a wall, with a bit set for each side that it shares with a neighbour.
#[derive(Clone, Copy)]
pub(super) struct Stone<'a> {
    pub(super) part: &'a WallPart,
    pub(super) seams: u32,
}

/// Each coat goes on every part before the next, so that parts which touch or overlap look like one stone.
pub(super) fn draw<'a>(
    drawing: &mut Drawing,
    stones: impl Iterator<Item = Stone<'a>> + Clone,
    is_ornate: bool,
) {
    let face = drawing.colors.stone;
    let rim = drawing.stroke(RIM);
    let pixel = 1.0 / drawing.view.zoom;
    let edge = pale(face.mix(drawing.colors.accent, 0.85), 0.15);
    for stone in stones.clone() {
        let shape = shape(drawing, stone.part);
        let shadowed = shape.stroke(edge, rim + pixel).glow(drawing.colors.panel.fade(0.55), 16.0);
        drawing.put(if is_ornate { shadowed } else { shape.fill(face).rim(edge, rim) });
    }
    if !is_ornate {
        return;
    }
    for stone in stones.clone() {
        // The slopes reach a pixel under the top, which closes the hairline that two smoothed edges would leave.
        let [outer, inner] = [rim, rim + stone.bevel() + pixel].map(|depth| stone.inset(drawing, depth));
        for (index, ((a, b), (d, c))) in sides(&outer).zip(sides(&inner)).enumerate() {
            if !stone.is_seam(index) && drawing.shows(a.midpoint(b), a.distance(b)) {
                let outward = (a - b).perp().normalize_or_zero() * stone.winding();
                let lit = 0.5 + 0.5 * outward.dot(TO_LIGHT);
                let color = face.brighten(0.7 + 0.6 * lit).mix(drawing.colors.accent, 0.1 + 0.3 * lit * lit);
                drawing.put_polygon(&[a, b, c, d], |slope| slope.fill(color));
            }
        }
    }
    for stone in stones.clone() {
        let inner = stone.inset(drawing, rim + stone.bevel());
        drawing.put_polygon(&inner, |top| top.fill(face.brighten(0.62)));
    }
    if !drawing.look.high_contrast {
        stones.for_each(|stone| draw_moss(drawing, stone.part));
    }
}

impl Stone<'_> {
    fn is_seam(self, side: usize) -> bool {
        self.seams >> side & 1 == 1
    }

    /// 1 if its corners run clockwise on screen, and −1 if not.
    fn winding(self) -> f32 {
        self.part.corners()[0].perp_dot(self.part.corners()[1]).signum()
    }

    /// Thin stones have narrow slopes, so that some of the top is left.
    fn bevel(self) -> f32 {
        let open = sides(self.part.corners()).enumerate().filter(|(side, _)| !self.is_seam(*side));
        let depths =
            open.map(|(_, (from, to))| from.perp_dot(to).abs() / from.distance(to) * self.part.radius());
        depths.fold(BEVEL, |bevel, depth| bevel.min((depth - RIM) * 0.45)).max(0.0)
    }

    /// Its corners in the world, with each open side moved in by `depth`, and each seam out by a pixel.
    fn inset(self, drawing: &Drawing, depth: f32) -> Corners {
        let corners = self.part.corners();
        let at = self.part.at(drawing.lag);
        let rotation = self.part.rotation(drawing.lag);
        let side = |index: usize| {
            let index = index % corners.len();
            let along = (corners[(index + 1) % corners.len()] - corners[index]).normalize_or_zero();
            (
                along.perp() * self.winding(),
                if self.is_seam(index) { -1.0 / drawing.view.zoom } else { depth },
            )
        };
        let corner = |index: usize| {
            let (one, first) = side(index + corners.len() - 1);
            let (other, second) = side(index);
            let place = corners[index] * self.part.radius();
            let bend = one.perp_dot(other);
            let crossing = (one.perp() * second - other.perp() * first) / bend;
            let shift = if bend.abs() > 0.05 { crossing } else { one * first.max(second) };
            at + rotation.rotate(place + shift.clamp_length_max(place.length()))
        };
        (0..corners.len()).map(corner).collect()
    }
}

/// Pits and glowing specks that ride on the stone, and show it turning or sliding.
fn draw_moss(drawing: &mut Drawing, part: &WallPart) {
    let seed = Dice::new(part.radius().to_bits()).of(part.wall() as i32);
    for (index, [from, to]) in Slab::new(part, drawing.lag).cuts(21.0).enumerate().take(200) {
        let mut dice = seed.of(index as i32);
        let width = from.distance(to);
        for _ in 0..(width / 50.0).ceil().min(6.0) as i32 {
            let size = 1.2 + dice.roll().powi(3) * (width * 0.12).min(8.0);
            let margin = (size + (width * 0.25).min(BEVEL + RIM)) / width;
            let at = from.lerp(to, dice.between(margin, 1.0 - margin));
            let color = drawing.colors.life[index % 2];
            if margin < 0.5 && dice.roll() < 0.3 + width / 120.0 && drawing.shows(at, size) {
                let glimmer = 0.14 + 0.3 * drawing.pulse(0.2, dice.phase());
                let pit =
                    Sprite::circle(at, size).fill(drawing.colors.panel.fade(0.3)).rim(color.fade(0.14), 1.2);
                drawing.put(if size > 2.4 {
                    pit
                } else {
                    Sprite::circle(at, size).fill(light(color, glimmer))
                });
            }
        }
    }
}
