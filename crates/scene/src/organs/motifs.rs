//! What the effects of mutations are made of. All are round or thin, and lie under the bodies.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::Mutation;

use super::figures::figure;
use super::strokes::Place;
use crate::dice::Dice;
use crate::drawing::{Drawing, ease_out, haze};
use crate::palette::{bloom, pale};

const INK: Color = Color::hex(0x060820);
const SHEEN: Color = Color::hex(0x2c2c78);

/// Each has a count of its pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Motif {
    /// Rings that race out to the reach.
    Shock(u8),
    /// Rings that close in from it.
    Gather(u8),
    /// A broken ring at it.
    Dial(u8),
    /// Arcs that wind in from it.
    Swirl(u8),
    /// Dark puffs that billow out to it.
    Cloud(u8),
    Rays(u8),
    Beads(u8),
    Petals(u8),
    Notes(u8),
    Bubbles(u8),
    /// Flat rings, as on the surface of water.
    Splash(u8),
    /// Brackets to either side.
    Shiver(u8),
    /// Arcs ahead.
    Bow(u8),
    /// Streaks ahead, so many degrees apart.
    Fan(u8, u8),
    /// Drops that flow to the cell.
    Stream(u8),
    /// Flakes that arch over to it.
    Snow(u8),
    /// The organ's own figure.
    Sign,
}

/// A mutation going off, at some point of its life.
pub(super) struct Flourish<'a, 'b> {
    pub(super) drawing: &'a mut Drawing<'b>,
    pub(super) mutation: Mutation,
    pub(super) at: Vec2,
    pub(super) reach: f32,
    pub(super) ahead: Vec2,
    pub(super) color: Color,
    pub(super) dice: Dice,
    /// From 0 to 1.
    pub(super) done: f32,
}

impl Flourish<'_, '_> {
    pub(super) fn draw(&mut self, motif: Motif) {
        let Self { at, ahead, reach, .. } = *self;
        // In reduced motion each only fades, as it would be two thirds of the way through.
        let time = if self.drawing.look.reduced_motion { 0.66 } else { self.done };
        let out = ease_out(time);
        let left = 1.0 - self.done;
        let width = self.drawing.stroke(1.2 + 3.0 * left);
        let cell = crate::seats::nearest(self.drawing.world, at).map_or(at, |player| player.at());
        let around = |share: f32| Vec2::from_angle(TAU * share).rotate(ahead);
        // From 0 to 1, beginning later for each piece.
        let staggered = |share: f32| (time * 1.5 - 0.5 * share).clamp(0.0, 1.0);
        match motif {
            Motif::Shock(count) => {
                let wash = bloom(self.color, 0.2 * left * left);
                self.drawing.put_behind(Sprite::circle(at, reach).gradient(Color::CLEAR, wash));
                self.each(count, |share, _| {
                    let spread = ease_out(time * 2.5 - 0.9 * share) * (1.0 - 0.45 * share);
                    [Sprite::ring(at, reach * spread, width * 1.6 * (1.0 - 0.7 * share))]
                });
            }
            Motif::Gather(count) => {
                self.each(count, |share, _| {
                    [Sprite::ring(at, reach * (1.0 - 0.7 * staggered(share)), width * 0.7)]
                });
            }
            Motif::Dial(count) => self.each(count, |share, _| {
                [Sprite::arc(at, reach, width, 0.4 / f32::from(count)).angle(TAU * share + 0.25 * out)]
            }),
            Motif::Swirl(count) => self.each(count, |share, _| {
                let arc =
                    Sprite::arc(at, reach * (1.0 - 0.55 * time * time), width * 0.8, 0.5 / f32::from(count));
                [arc.angle(TAU * share - 2.4 * out)]
            }),
            Motif::Cloud(count) => self.billow(count, reach, ease_out(time * 2.0)),
            Motif::Rays(count) => self.each(count, |share, _| {
                let [from, to] =
                    [0.45 + 0.5 * out, 0.7 + 0.3 * out].map(|far| at + around(share) * reach * far);
                [Sprite::line(from, to, width * 1.3)]
            }),
            Motif::Beads(count) => self.each(count, |share, _| {
                [Sprite::circle(at + around(share + 0.25) * reach * (0.3 + 0.6 * out), 2.0 + 5.0 * left)]
            }),
            Motif::Petals(count) => {
                let flower = Sprite::flower(at, reach * (0.6 + 0.4 * out), count.into());
                self.drawing.put(flower.angle(0.6 * out).stroke(self.ink(), width));
            }
            Motif::Notes(count) => self.each(count, |share, dice| {
                let way = Vec2::from_angle(TAU * (share + 0.7 + 0.1 * dice.roll()));
                note(at + way * reach * (0.55 + 0.3 * out) - Vec2::Y * 14.0 * time)
            }),
            Motif::Bubbles(count) => self.each(count, |share, dice| {
                let from = at + around(share) * reach * dice.between(0.4, 0.9);
                [Sprite::ring(from - Vec2::Y * time * dice.between(20.0, 70.0), dice.between(3.5, 9.0), 1.8)]
            }),
            Motif::Splash(count) => self.each(count, |share, _| {
                let ring = Sprite::ring(at, reach * (0.4 + 0.9 * out) * (1.0 - 0.5 * share), width * 0.7);
                [ring.squash(vec2(1.15, 0.6))]
            }),
            Motif::Shiver(count) => self.each(count, |share, _| {
                let arc = Sprite::arc(at, reach * (0.55 + 0.2 * out + 0.45 * share), width, 0.16);
                [0.0, PI].map(|side| arc.angle(side - 0.16 * PI))
            }),
            Motif::Bow(count) => self.each(count, |share, _| {
                let arc = Sprite::arc(at + ahead * 60.0 * (out - share), reach * 0.8, width * 1.3, 0.3);
                [arc.angle(ahead.to_angle() - 0.3 * PI)]
            }),
            Motif::Fan(count, degrees) => self.each(count, |share, _| {
                let place = share * f32::from(count) - f32::from(count - 1) / 2.0;
                let way = Vec2::from_angle((place * f32::from(degrees)).to_radians()).rotate(ahead);
                let from = at + ahead.perp() * place * if degrees == 0 { 16.0 } else { 0.0 };
                [Sprite::line(
                    from + way * reach * (0.5 + 1.3 * out),
                    from + way * reach * (1.1 + 0.8 * out),
                    width,
                )]
            }),
            Motif::Stream(count) => self.each(count, |share, dice| {
                let along = staggered(share);
                let bow = (cell - at).perp() * dice.between(-0.5, 0.5) * along * (1.0 - along);
                [Sprite::circle(at.lerp(cell, along) + bow, dice.between(3.5, 6.5))]
            }),
            Motif::Snow(count) => self.each(count, |share, dice| {
                let along = staggered(share);
                let height = 4.0 * along * (1.0 - along);
                let place = at.lerp(cell + around(share) * 70.0, along) - Vec2::Y * 110.0 * height;
                [Sprite::flower(place, 6.0 + 7.0 * height, 6).angle(dice.phase() + 3.0 * time)]
            }),
            Motif::Sign => {
                let at = at - Vec2::Y * (reach.min(80.0) - 8.0 + 22.0 * out);
                let place = Place { at, up: Vec2::NEG_Y, radius: 14.0, width: self.drawing.stroke(2.4) };
                let ink = self.ink();
                let ground = Sprite::circle(at, 20.0).fill(self.drawing.colors.panel.fade(0.7 * ink.a));
                self.drawing.put(ground.soft(6.0));
                for stroke in figure(self.mutation) {
                    stroke.draw(place, &mut |sprite| self.drawing.put(sprite.fill(ink)));
                }
            }
        }
    }

    fn ink(&self) -> Color {
        pale(self.color, 0.2).fade(0.9 * (1.0 - self.done * self.done))
    }

    /// Draws the sprites of each of `count` pieces, from its share of the count and its dice.
    fn each<const N: usize>(&mut self, count: u8, piece: impl Fn(f32, &mut Dice) -> [Sprite; N]) {
        let ink = self.ink();
        let glow = bloom(self.color, 0.35 * ink.a);
        for index in 0..count {
            let dice = &mut self.dice.of(index.into());
            for sprite in piece(f32::from(index) / f32::from(count), dice) {
                self.drawing.put(sprite.fill(ink).glow(glow, 9.0));
            }
        }
    }

    fn billow(&mut self, count: u8, reach: f32, out: f32) {
        let opacity = 1.0 - self.done * self.done;
        self.drawing.put_behind(haze(self.at, reach * out, INK.fade(0.8 * opacity)));
        for index in 0..count {
            let size = reach * out * Dice::new(index.into()).between(0.16, 0.28);
            let way = Vec2::from_angle(TAU * f32::from(index) / f32::from(count));
            let puff = Sprite::circle(self.at + way * (reach * out - size), size);
            let puff = puff.gradient(INK.fade(0.85), SHEEN.fade(0.6));
            self.drawing.put_behind(puff.soft(size * 0.25).fade(opacity));
        }
    }
}

/// A quaver, whose head is at `at`.
fn note(at: Vec2) -> [Sprite; 3] {
    let top = at + vec2(4.6, -19.0);
    [
        Sprite::circle(at, 5.6).squash(vec2(1.0, 0.75)).angle(-0.4),
        Sprite::line(at + vec2(4.6, -3.0), top, 2.0),
        Sprite::line(top, top + vec2(6.0, 6.0), 2.6),
    ]
}
