//! What bursts are made of.

use glam::Vec2;
use render_api::{Color, Sprite};

use crate::dice::Dice;
use crate::drawing::{Drawing, ease_out};
use crate::palette::{bloom, light, pale};

/// An event at some point of its life.
pub(super) struct Burst<'a, 'b> {
    pub(super) drawing: &'a mut Drawing<'b>,
    pub(super) at: Vec2,
    /// The way that it throws its pieces, or zero for all round.
    pub(super) direction: Vec2,
    /// From 0 to 1.
    pub(super) done: f32,
    pub(super) dice: Dice,
}

impl Burst<'_, '_> {
    pub(super) fn flash(&mut self, radius: f32, color: Color, strength: f32) {
        let strength = if self.drawing.look.reduced_motion { strength / 2.0 } else { strength };
        self.drawing.illuminate(self.at, radius, color, strength * (1.0 - self.done).powi(3));
    }

    /// A ring that spreads from one radius to another. In reduced motion it only fades.
    pub(super) fn ripple(&mut self, [from, to]: [f32; 2], width: f32, color: Color) {
        let spread = if self.drawing.look.reduced_motion { 0.25 } else { ease_out(self.done) };
        let left = 1.0 - self.done;
        let ring = Sprite::ring(self.at, from + (to - from) * spread, 0.8 + width * left * left);
        self.drawing.put(ring.fill(bloom(color, 0.85 * left * left)));
    }

    /// The bite shrinks into the player.
    pub(super) fn swallow(&mut self, radius: f32, color: Color) {
        let gone = self.done * 5.0;
        if let Some(player) = self.drawing.world.players().get(self.drawing.seat).filter(|_| gone < 1.0) {
            let bite = Sprite::circle(self.at.lerp(player.at(), gone), radius * (1.0 - gone));
            self.drawing.put(bite.gradient(light(Color::WHITE, 0.8), light(color, 0.6)));
        }
    }

    /// Calls `piece` with the whole flight of each of `count` pieces, how far through its life it is, and its dice.
    fn scatter(&mut self, count: i32, reach: f32, mut piece: impl FnMut(&mut Drawing, Vec2, f32, &mut Dice)) {
        self.dice = self.dice.of(count);
        for index in 0..if self.drawing.look.reduced_motion { 0 } else { count } {
            let mut dice = self.dice.of(index);
            let around =
                Vec2::from_angle(std::f32::consts::TAU * (index as f32 + dice.roll()) / count as f32);
            let flight = (around + self.direction) * reach * dice.between(0.4, 1.0);
            let done = self.done * dice.between(1.0, 1.5);
            if done < 1.0 {
                piece(self.drawing, flight, done, &mut dice);
            }
        }
    }

    pub(super) fn motes(&mut self, count: i32, reach: f32, size: f32, color: Color) {
        let at = self.at;
        self.scatter(count, reach, |drawing, flight, done, dice| {
            let place = at + flight * ease_out(done) - Vec2::Y * 16.0 * done * done;
            let mote = Sprite::circle(place, size * dice.between(0.5, 1.0) * (1.0 - done));
            drawing.put(mote.fill(light(color, 1.0)).glow(light(color, 0.5 * (1.0 - done)), 7.0));
        });
    }

    pub(super) fn streaks(&mut self, count: i32, reach: f32, color: Color) {
        let at = self.at;
        self.scatter(count, reach, |drawing, flight, done, _| {
            let [tail, head] = [done * 1.6 - 0.1, done * 1.6 + 0.04].map(|done| at + flight * ease_out(done));
            if done < 0.55 {
                drawing.put(Sprite::line(tail, head, 2.0).fill(bloom(color, 1.0 - done / 0.55)));
            }
        });
    }

    pub(super) fn shards(&mut self, radius: f32, colors: [Color; 2]) {
        let at = self.at;
        self.scatter(
            (5.0 + radius * 0.3).min(22.0) as i32,
            radius * 2.8 + 70.0,
            |drawing, flight, done, dice| {
                let color = colors[usize::from(dice.roll() < 0.4)];
                let size = (3.5 + radius * dice.between(0.06, 0.24)).min(14.0) * (1.0 - done * done);
                let place = at + flight * (0.12 + 0.88 * ease_out(done)) + Vec2::Y * 22.0 * done * done;
                let shard = Sprite::polygon(place, size, 3).squash(Vec2::new(1.3, dice.between(0.5, 0.9)));
                let shard = shard.angle(dice.phase() + dice.between(-9.0, 9.0) * ease_out(done));
                drawing
                    .put(shard.fill(bloom(color, 0.85)).rim(pale(color, 0.4), 1.2).fade(1.0 - done * done));
            },
        );
    }

    /// A threat's points melt away from the food that it has become.
    pub(super) fn melt(&mut self, radius: f32, [from, to]: [Color; 2]) {
        let round = ease_out(self.done * 1.4);
        let star = Sprite::star(self.at, radius * (1.7 - 0.6 * round) + 6.0, 8, 0.5 + 0.48 * round);
        let color = pale(from.mix(to, round), 0.3).fade(1.0 - self.done * self.done);
        self.drawing.put(star.stroke(color, self.drawing.stroke(2.6)));
    }

    /// A short piece of shield, across the blow that it stopped.
    pub(super) fn shield(&mut self, color: Color) {
        let into = self.direction.normalize_or(Vec2::X);
        let left = 1.0 - self.done;
        for gap in [0.0, 11.0] {
            let arc = Sprite::arc(
                self.at + into * 44.0,
                48.0 + gap + 8.0 * ease_out(self.done),
                4.5 - gap / 5.0,
                0.2,
            );
            let arc = arc.angle((-into).to_angle() - 0.2 * std::f32::consts::PI);
            self.drawing.put(arc.fill(color.fade(left)).glow(light(color, 0.4 * left), 8.0));
        }
    }
}
