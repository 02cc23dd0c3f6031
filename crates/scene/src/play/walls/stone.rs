//! Solid walls: cut stone, with a bright edge that lies exactly where it stops things.

use arrayvec::ArrayVec;
use glam::Vec2;
use render_api::Color;
use sim_core::WallPart;
use sim_core::limits::MAX_VERTICES;

use super::{Paint, moss, shape};
use crate::drawing::Drawing;
use crate::play::{TO_LIGHT, sides};

pub(super) const RIM: f32 = 2.2;
/// The widest that the sloping side of a stone is.
const BEVEL: f32 = 11.0;
/// How far a stone's shadow reaches.
const SHADOW: f32 = 16.0;
/// The cosine of the sharpest corner that is lit as part of a curve: 20 degrees.
const CURVE: f32 = 0.94;
/// A curved slope is cut into strips that turn by this many radians, but are at least this many pixels long.
const STRIP_TURN: f32 = 0.035;
const STRIP_LENGTH: f32 = 5.0;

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
    let rim = drawing.stroke(RIM);
    let pixel = 1.0 / drawing.view.zoom;
    if !is_ornate {
        return stones.for_each(|stone| {
            let Paint { face, edge, .. } = Paint::of(drawing, stone.part.wall());
            let shape = shape(drawing, stone.part);
            drawing.put(shape.fill(face).rim(edge, rim));
        });
    }
    for stone in stones.clone() {
        let shadow = drawing.colors.panel.fade(0.55 * stone.share_of_shadow());
        let shape = shape(drawing, stone.part);
        drawing.put(shape.fill(Color::CLEAR).glow(shadow, SHADOW));
    }
    // Each coat reaches a little under the next and over a seam, which closes the hairline that two smoothed
    // edges would leave.
    for stone in stones.clone() {
        let edge = Paint::of(drawing, stone.part.wall()).edge;
        let overlap = if stone.is_sharply_mitred() { 0.0 } else { 0.4 * pixel };
        drawing.put_polygon(&stone.inset(drawing, 0.0, overlap), |shape| shape.stroke(edge, rim + pixel));
    }
    stones.clone().for_each(|stone| draw_slopes(drawing, stone, rim));
    for stone in stones.clone() {
        let face = Paint::of(drawing, stone.part.wall()).face;
        let inner = stone.inset(drawing, rim + stone.bevel(), pixel);
        drawing.put_polygon(&inner, |top| top.fill(face.brighten(0.62)));
    }
    if !drawing.look.high_contrast {
        stones.for_each(|stone| moss::draw(drawing, stone));
    }
}

fn draw_slopes(drawing: &mut Drawing, stone: Stone, rim: f32) {
    let pixel = 1.0 / drawing.view.zoom;
    let paint = Paint::of(drawing, stone.part.wall());
    let rotation = stone.part.rotation(drawing.lag);
    let [outer, inner] = [rim, rim + stone.bevel() + pixel].map(|depth| stone.inset(drawing, depth, pixel));
    for (side, ((a, b), (d, c))) in sides(&outer).zip(sides(&inner)).enumerate() {
        let length = a.distance(b);
        if stone.is_seam(side) || !drawing.shows(a.midpoint(b), length + BEVEL) {
            continue;
        }
        let [first, last] = stone.facings(side).map(|facing| rotation.rotate(facing));
        let strips = (first.distance(last) / STRIP_TURN).min(length / pixel / STRIP_LENGTH).round().max(1.0);
        for strip in 0..strips as i32 {
            let start = strip as f32 / strips;
            let end = (start + 1.0 / strips + pixel / length).min(1.0);
            let lit = 0.5 + 0.5 * first.lerp(last, start + 0.5 / strips).normalize_or_zero().dot(TO_LIGHT);
            let color = paint.face.brighten(0.7 + 0.6 * lit).mix(paint.shine, 0.1 + 0.3 * lit * lit);
            let corners = [a.lerp(b, start), a.lerp(b, end), d.lerp(c, end), d.lerp(c, start)];
            drawing.put_polygon(&corners, |slope| slope.fill(color));
        }
    }
}

impl Stone<'_> {
    /// Sides are counted round and round.
    pub(super) fn is_seam(self, side: usize) -> bool {
        self.seams >> (side % self.part.corners().len()) & 1 == 1
    }

    /// The ends of a side, from the centroid and unturned.
    pub(super) fn side(self, side: usize) -> [Vec2; 2] {
        let corners = self.part.corners();
        [side, side + 1].map(|corner| corners[corner % corners.len()] * self.part.radius())
    }

    fn length(self, side: usize) -> f32 {
        let [from, to] = self.side(side);
        from.distance(to)
    }

    pub(super) fn outward(self, side: usize) -> Vec2 {
        let [from, to] = self.side(side);
        (from - to).perp().normalize_or_zero() * self.winding()
    }

    /// How far inside a side a point is, which is given from the centroid and unturned.
    pub(super) fn depth(self, side: usize, point: Vec2) -> f32 {
        (self.side(side)[0] - point).dot(self.outward(side))
    }

    /// How far such a point is inside the nearest open side.
    pub(super) fn clearance(self, point: Vec2) -> f32 {
        let open = (0..self.part.corners().len()).filter(|&side| !self.is_seam(side));
        open.map(|side| self.depth(side, point)).fold(f32::MAX, f32::min)
    }

    /// Whether a side is the end of a path.
    fn is_cap(self, side: usize) -> bool {
        self.part.corners().len() == 4 && self.seams == 1 << ((side + 2) % 4)
    }

    /// The way that an open side faces at each end. On a curve, its neighbour faces the same way there.
    fn facings(self, side: usize) -> [Vec2; 2] {
        let own = self.outward(side);
        [side + self.part.corners().len() - 1, side + 1].map(|next| {
            // A mitred seam halves the angle between the two sides that it parts.
            let across = self.outward(next);
            let halfway =
                if self.is_seam(next) { across.perp() * across.perp().dot(own) } else { own + across };
            let halfway = halfway.normalize_or_zero();
            let bend = 2.0 * halfway.dot(own).powi(2) - 1.0;
            if bend >= CURVE { halfway } else { own }
        })
    }

    /// Whether a seam ends in a sharp corner, which would stick out if it were moved.
    fn is_sharply_mitred(self) -> bool {
        let is_sharp = |side| self.outward(side).dot(self.outward(side + 1)) < -0.5;
        (0..self.part.corners().len())
            .any(|side| self.is_seam(side) != self.is_seam(side + 1) && is_sharp(side))
    }

    /// The shadows of short parts overlap, so each casts less.
    fn share_of_shadow(self) -> f32 {
        let count = self.part.corners().len();
        let along = (0..count).filter(|&side| self.is_seam(side + 1)).map(|side| self.length(side));
        along.fold(1.0, |share, length| share.min(length / (length + SHADOW / 2.0)))
    }

    /// 1 if its corners run clockwise on screen, and −1 if not.
    fn winding(self) -> f32 {
        self.part.corners()[0].perp_dot(self.part.corners()[1]).signum()
    }

    /// Thin stones have narrow slopes, so that some of the top is left.
    pub(super) fn bevel(self) -> f32 {
        let count = self.part.corners().len();
        let room = |side: usize| {
            let is_flat = self.is_seam(side) || self.is_cap(side);
            let depth = if is_flat { f32::MAX } else { self.depth(side, Vec2::ZERO) };
            // The slopes at the two ends of a narrow side must not cross.
            let is_pinched = count == 4 && !self.is_seam(side + 1) && !self.is_seam(side + 3);
            if is_pinched { depth.min(self.length(side) / 2.0) } else { depth }
        };
        (0..count).map(room).fold(BEVEL, |bevel, depth| bevel.min((depth - RIM) * 0.45)).max(0.0)
    }

    /// Its corners in the world, with each open side moved in by `depth`, and each seam out by `overlap`.
    fn inset(self, drawing: &Drawing, depth: f32, overlap: f32) -> Corners {
        let corners = self.part.corners();
        let at = self.part.at(drawing.lag);
        let rotation = self.part.rotation(drawing.lag);
        let side = |side: usize| {
            let shift = if self.is_seam(side) {
                -overlap
            } else if self.is_cap(side) {
                // The last part of a fine curve may be shorter than a slope is wide.
                depth.min(0.9 * self.length(side + 1).min(self.length(side + 3)))
            } else {
                depth
            };
            (-self.outward(side), shift)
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
