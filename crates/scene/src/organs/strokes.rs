//! The few strokes that organs are drawn with. All are round, since what is pointed hurts.

use std::f32::consts::TAU;

use glam::Vec2;
use render_api::Sprite;

/// Across and down, in tenths of an organ's radius. Its root is at the bottom.
pub(super) type Point = (i8, i8);

/// The straight pieces of half a turn of a curve.
const PIECES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stroke {
    /// A centre and a radius.
    Dot(Point, i8),
    Ring(Point, i8),
    /// A centre, a radius, and the hours of a clock that it runs from and to.
    Arc(Point, i8, i8, i8),
    /// A centre, half its width and height, and the degrees that it leans.
    Oval(Point, Point, i8),
    /// A centre, a radius and its petals.
    Flower(Point, i8, u8),
    Line(Point, Point),
    /// A line of this width.
    Bar(Point, Point, i8),
    /// From the first point to the last, drawn toward the one between.
    Bend(Point, Point, Point),
    /// A line with so many swings, of this height.
    Wave(Point, Point, u8, i8),
    /// Outward from a centre to a radius, in so many half turns.
    Spiral(Point, i8, u8),
}

/// Where an organ is drawn, in the units of whatever takes its sprites.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) at: Vec2,
    /// The way from its root to its tip.
    pub(super) up: Vec2,
    pub(super) radius: f32,
    /// The width of a line.
    pub(super) width: f32,
}

impl Stroke {
    /// Its sprites, plain white.
    pub(super) fn draw(self, place: Place, put: &mut impl FnMut(Sprite)) {
        let Place { width, .. } = place;
        let right = place.up.perp();
        let length = |tenths: i8| f32::from(tenths) * place.radius / 10.0;
        let point = |(x, y): Point| place.at + right * length(x) - place.up * length(y);
        let mut curve = |pieces: u32, path: &dyn Fn(f32) -> Vec2| {
            for piece in 0..pieces {
                let [from, to] = [piece, piece + 1].map(|end| path(end as f32 / pieces as f32));
                put(Sprite::line(from, to, width));
            }
        };
        match self {
            Self::Dot(at, radius) => put(Sprite::circle(point(at), length(radius))),
            Self::Ring(at, radius) => put(Sprite::ring(point(at), length(radius) + width / 2.0, width)),
            Self::Arc(at, radius, from, to) => {
                let arc =
                    Sprite::arc(point(at), length(radius) + width / 2.0, width, f32::from(to - from) / 12.0);
                put(arc.angle(place.up.to_angle() + TAU * f32::from(from) / 12.0));
            }
            Self::Oval(at, (x, y), lean) => {
                let oval = Sprite::circle(point(at), 1.0).squash(Vec2::new(length(x), length(y)));
                put(oval.angle(right.to_angle() + f32::from(lean).to_radians()));
            }
            Self::Flower(at, radius, petals) => {
                put(Sprite::flower(point(at), length(radius), petals.into()).rotation(place.up));
            }
            Self::Line(from, to) => put(Sprite::line(point(from), point(to), width)),
            Self::Bar(from, to, width) => put(Sprite::line(point(from), point(to), length(width))),
            Self::Bend(from, toward, to) => {
                let [from, toward, to] = [from, toward, to].map(point);
                curve(PIECES + 1, &|along| from.lerp(toward, along).lerp(toward.lerp(to, along), along));
            }
            Self::Wave(from, to, swings, height) => {
                let [from, to] = [from, to].map(point);
                let across = (to - from).normalize_or_zero().perp() * length(height);
                let swing = |along: f32| (along * f32::from(swings) * TAU / 2.0).sin();
                curve(4 * u32::from(swings), &|along| from.lerp(to, along) + across * swing(along));
            }
            Self::Spiral(at, radius, halves) => curve((PIECES + 2) * u32::from(halves), &|along| {
                let way = Vec2::from_angle((along - 1.0) * f32::from(halves) * TAU / 2.0).rotate(-place.up);
                point(at) + way * length(radius) * (0.08 + 0.92 * along)
            }),
        }
    }
}
