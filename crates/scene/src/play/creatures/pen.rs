//! Drawing in a body's own space: its radius is about 1, and its chin points along +x.
//!
//! Solid strokes are cut to the body's outline. Sheer ones go anywhere, and only add a little light.

use arrayvec::ArrayVec;
use glam::{FloatExt, Vec2};
use render_api::{Color, Sprite};

use super::hull::{Corners, Hull, circle};
use crate::drawing::Drawing;
use crate::palette::{bloom, light, pale};
use crate::play::TO_LIGHT;
use crate::play::bodies::Figure;

/// A creature's left and right.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];
/// Mouths and pupils.
pub(super) const INK: Color = Color::hex(0x12020e);
/// Teeth and spines.
pub(super) const BONE: Color = Color::hex(0xffeee6);
/// The straight pieces of a curve.
const PIECES: u32 = 10;
/// Corners nearer than this would make a side with no direction.
const LEAST_SIDE: f32 = 0.02;

pub(super) struct Pen<'a, 'b> {
    pub(super) drawing: &'a mut Drawing<'b>,
    pub(super) hull: Hull,
    /// The world's place, direction and length of its own origin, +x and 1.
    pub(super) origin: Vec2,
    pub(super) axis: Vec2,
    pub(super) unit: f32,
    pub(super) skin: Color,
    /// The colour of its rim.
    pub(super) edge: Color,
    /// The clock of its motions.
    pub(super) seconds: f32,
    /// The places and radii of the eyes that it has drawn.
    pub(super) eyes: ArrayVec<(Vec2, f32), 2>,
    phase: f32,
}

impl<'a, 'b> Pen<'a, 'b> {
    /// `room` is the depth, in radii, that the art needs round the centre. It shrinks on a body with less.
    pub(super) fn new(drawing: &'a mut Drawing<'b>, figure: &Figure, skin: Color, room: f32) -> Self {
        let hull = Hull::of(drawing.world, figure);
        let radius = figure.body.radius;
        let unit = (hull.depth(figure.at) / room).max(radius * 0.3).min(radius);
        let Figure { at: origin, rotation: axis, phase, .. } = *figure;
        let seconds = drawing.seconds;
        Self { drawing, hull, origin, axis, unit, skin, edge: skin, seconds, eyes: ArrayVec::new(), phase }
    }

    /// Turns its chin down the screen, for a face that stays upright, and leans that the way it was turned.
    pub(super) fn stand_upright(&mut self, lean: f32) {
        self.origin += self.axis * self.unit * lean;
        self.axis = Vec2::Y;
    }

    pub(super) fn place(&self, point: Vec2) -> Vec2 {
        self.origin + self.axis.rotate(point) * self.unit
    }

    /// A place in the world, in its own space.
    pub(super) fn local(&self, place: Vec2) -> Vec2 {
        let offset = (place - self.origin) / self.unit;
        Vec2::new(self.axis.dot(offset), self.axis.perp_dot(offset))
    }

    /// Between -1 and 1, at `speed` radians a second.
    pub(super) fn wave(&self, speed: f32, lag: f32) -> f32 {
        (self.seconds * speed + self.phase - lag).sin()
    }

    /// Its skin: black at 0, itself at 1, and white at 2.
    pub(super) fn tone(&self, level: f32) -> Color {
        if level < 1.0 { self.skin.brighten(level) } else { pale(self.skin, level - 1.0) }
    }

    /// The colour of its rim, so far on its way to white.
    pub(super) fn hot(&self, paleness: f32) -> Color {
        pale(self.edge, paleness)
    }

    pub(super) fn put(&mut self, sprite: Sprite) {
        self.drawing.put(sprite);
    }

    /// A plain disc, as much smaller as it takes to fit.
    pub(super) fn disc(&self, at: Vec2, radius: f32) -> Sprite {
        let at = self.place(at);
        Sprite::circle(at, (radius * self.unit).min(self.hull.depth(at)).max(0.0)).rotation(self.axis)
    }

    /// A plain star, likewise.
    pub(super) fn star(&self, at: Vec2, radius: f32, points: u32, inner: f32) -> Sprite {
        let disc = self.disc(at, radius);
        Sprite::star(disc.centre, disc.half_size.x, points, inner).rotation(self.axis)
    }

    /// A spot of living light, lit from 0 to 1.
    pub(super) fn spark(&mut self, at: Vec2, radius: f32, lit: f32) {
        let spot = self.disc(at, radius).fill(self.tone(0.9 + 0.9 * lit));
        self.put(spot.glow(bloom(self.tone(1.2), 0.25 + 0.55 * lit), radius * self.unit * 2.6));
    }

    /// The sheen of the light from above on something round.
    pub(super) fn gloss(&mut self, at: Vec2, radius: f32) {
        let spot = self.local(self.place(at) + TO_LIGHT * radius * self.unit * 0.42);
        self.put(self.disc(spot, radius * 0.56).gradient(light(self.tone(1.6), 0.38), Color::CLEAR));
    }

    pub(super) fn oval(&mut self, at: Vec2, half: Vec2, core: Color, edge: Color) {
        let corners: Corners = circle().map(|point| self.place(at + point * half)).collect();
        if corners.iter().all(|&corner| self.hull.depth(corner) >= 0.0) {
            let oval = Sprite::circle(self.place(at), self.unit).squash(half).rotation(self.axis);
            self.put(oval.gradient(core, edge));
        } else {
            self.put_clipped(corners, core, edge);
        }
    }

    /// A convex polygon.
    pub(super) fn patch(&mut self, corners: &[Vec2], color: Color) {
        self.put_clipped(corners.iter().map(|&corner| self.place(corner)).collect(), color, color);
    }

    /// A tooth or a spine, with one flank in shade.
    pub(super) fn thorn(&mut self, root: Vec2, tip: Vec2, width: f32, color: Color) {
        let across = (tip - root).perp().normalize_or_zero() * width / 2.0;
        let lit = across * self.axis.rotate(across).dot(TO_LIGHT).signum();
        self.patch(&[root - across, root + across, tip], color.mix(self.tone(0.5), 0.4));
        self.patch(&[root, root + lit, tip], color);
    }

    /// A convex polygon in the world's space.
    pub(super) fn put_clipped(&mut self, mut corners: Corners, core: Color, edge: Color) {
        self.hull.clip(&mut corners);
        let mut last = corners.last().copied().unwrap_or_default();
        corners.retain(|corner| std::mem::replace(&mut last, *corner).distance(*corner) > LEAST_SIDE);
        if corners.len() >= 3 {
            self.drawing.put_polygon(&corners, |patch| patch.gradient(core, edge));
        }
    }

    pub(super) fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let width = width * self.unit;
        if let Some((from, to)) = self.hull.trim(self.place(from), self.place(to), width / 2.0) {
            self.put(Sprite::line(from, to, width).fill(color));
        }
    }

    /// A line through the points that `path` gives from 0 to 1.
    pub(super) fn curve(&mut self, path: impl Fn(f32) -> Vec2, width: f32, color: Color) {
        for piece in 0..PIECES {
            let [from, to] = [piece, piece + 1].map(|end| path(end as f32 / PIECES as f32));
            self.line(from, to, width, color);
        }
    }

    /// A sheer convex polygon.
    pub(super) fn veil(&mut self, corners: &[Vec2], strength: f32) {
        let corners: Corners = corners.iter().map(|&corner| self.place(corner)).collect();
        let color = light(self.tone(1.1), strength);
        self.drawing.put_polygon(&corners, |veil| veil.fill(color));
    }

    /// A sheer line.
    pub(super) fn thread(&mut self, from: Vec2, to: Vec2, width: f32, strength: f32) {
        let line = Sprite::line(self.place(from), self.place(to), width * self.unit);
        self.put(line.fill(light(self.tone(1.2), strength)));
    }

    /// A sheer curve that tapers from one width to another.
    pub(super) fn strand(&mut self, path: impl Fn(f32) -> Vec2, [root, tip]: [f32; 2], strength: f32) {
        let rung = |end: u32| {
            let along = end as f32 / PIECES as f32;
            let across = (path(along + 0.01) - path(along)).perp().normalize_or_zero();
            SIDES.map(|side| path(along) + across * side * root.lerp(tip, along) / 2.0)
        };
        let mut last = rung(0);
        for end in 1..=PIECES {
            let next = rung(end);
            self.veil(&[last[0], last[1], next[1], next[0]], strength);
            last = next;
        }
    }

    /// A sheer fan of webbed rays, `spread` radians wide, whose middle ray is `reach`.
    pub(super) fn fin(&mut self, root: Vec2, reach: Vec2, spread: f32) {
        let ray = |share: f32| Vec2::from_angle(spread * (share - 0.5)).rotate(reach);
        for share in [0.0, 0.25, 0.5, 0.75] {
            let [from, notch, to] = [ray(share), ray(share + 0.125) * 0.82, ray(share + 0.25)];
            self.veil(&[root, root + from, root + notch], 0.2);
            self.veil(&[root, root + notch, root + to], 0.14);
        }
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            self.thread(root, root + ray(share), reach.length() * 0.03, 0.3);
        }
    }

    /// A sheer jointed leg.
    pub(super) fn leg(&mut self, hip: Vec2, knee: Vec2, foot: Vec2, width: f32) {
        self.thread(hip, knee, width, 0.26);
        let across = (foot - knee).perp().normalize_or_zero() * width / 2.0;
        self.veil(&[knee - across, knee + across, foot], 0.3);
    }
}

/// `count` numbers spread evenly from -1 to 1.
pub(super) fn spread(count: u32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| 2.0 * index as f32 / (count - 1) as f32 - 1.0)
}
