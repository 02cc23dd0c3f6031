//! A boss as it looks from an octave below: small, round and worried. Its radius is 1, and it is upright.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::level::Species;

use crate::palette::pale;

const PUPIL: Color = Color::hex(0x12020e);
const SIDES: [f32; 2] = [-1.0, 1.0];

/// A little boss, at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Snack {
    pub(crate) species: Species,
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
    /// The unit vector that it looks along.
    pub(crate) gaze: Vec2,
    /// Radians of its motions.
    pub(crate) phase: f32,
}

type Put<'a> = &'a mut dyn FnMut(Sprite);

impl Snack {
    /// Whether a boss of this species has a small form.
    pub(crate) fn exists(species: Species) -> bool {
        matches!(species, Species::Hermit | Species::Siphonophore | Species::Angler | Species::BellJelly)
    }

    pub(crate) fn draw(self, put: Put) {
        let put = &mut |sprite: Sprite| {
            let mut sprite = sprite.scaled(self.radius);
            sprite.centre += self.at;
            put(sprite);
        };
        match self.species {
            Species::Hermit => self.hermit(put),
            Species::Siphonophore => self.siphonophore(put),
            Species::Angler => self.angler(put),
            _ => self.bell_jelly(put),
        }
    }

    fn hermit(self, put: Put) {
        let [shell, flesh] = [0xd8b48c, 0xff9a4c].map(Color::hex);
        for (at, radius) in
            [(vec2(-0.62, -0.78), 0.26), (vec2(-0.42, -0.55), 0.46), (vec2(-0.08, -0.14), 0.76)]
        {
            put(ball(at, radius, shell));
        }
        put(Sprite::arc(vec2(-0.08, -0.14), 0.58, 0.06, 0.35).angle(3.1).fill(shell.brighten(0.6)));
        put(ball(vec2(0.08, 0.3), 0.6, flesh));
        for side in SIDES {
            let claw = vec2(0.08 + side * 0.72, 0.62 + 0.07 * (self.phase + side).sin());
            put(ball(claw, 0.24 + 0.05 * side, flesh));
            put(Sprite::line(claw, claw - Vec2::Y * 0.2, 0.06).fill(flesh.brighten(0.45)));
        }
        self.face(vec2(0.08, 0.2), 0.85, put);
    }

    fn siphonophore(self, put: Put) {
        let glass = Color::hex(0xb98aff);
        for bead in (1..=4u8).rev().map(f32::from) {
            let sway = 0.16 * (self.phase - bead).sin();
            let at = vec2(-0.42 * bead - 0.2, 0.5 * bead.sqrt() + sway);
            put(ball(at, 0.34 - 0.04 * bead, glass));
            put(Sprite::circle(at, 0.1).fill(Color::hex(0xffe0b0)));
        }
        put(Sprite::flower(vec2(0.0, -0.04), 0.98, 10).fill(pale(glass, 0.45)));
        put(ball(Vec2::ZERO, 0.76, glass));
        self.face(vec2(0.0, -0.08), 1.0, put);
    }

    fn angler(self, put: Put) {
        let [skin, lure] = [0xb4bc4c, 0xf4ffd0].map(Color::hex);
        for side in SIDES {
            let fin = Sprite::circle(vec2(side * 0.9, 0.25), 1.0).squash(vec2(0.36, 0.2));
            put(fin.angle(side * (0.5 + 0.3 * self.phase.sin())).fill(skin.brighten(0.75)));
        }
        put(Sprite::arc(vec2(0.4, -0.95), 0.45, 0.09, 0.5).angle(2.8).fill(pale(skin, 0.3)));
        put(Sprite::circle(vec2(0.82, -1.0), 0.2).fill(lure).glow(lure.fade(0.5).additive(), 0.35));
        put(ball(Vec2::ZERO, 0.88, skin));
        self.face(vec2(0.0, -0.3), 0.9, put);
        put(Sprite::circle(vec2(0.0, 0.34), 1.0).squash(vec2(0.56, 0.3)).fill(PUPIL));
        for x in [-0.3, 0.0, 0.3] {
            put(Sprite::line(vec2(x, 0.54 - 0.2 * x.abs()), vec2(x, 0.42 - 0.2 * x.abs()), 0.15));
        }
    }

    fn bell_jelly(self, put: Put) {
        let bell = Color::hex(0x9cc0ff);
        let hem = [-0.6, -0.3, 0.0, 0.3, 0.6];
        for x in hem {
            let point =
                |along: f32| vec2(x + 0.12 * along * (self.phase - along * 5.0 + x * 4.0).sin(), 0.5 + along);
            for along in [0.0, 0.25, 0.5, 0.75] {
                put(Sprite::line(point(along), point(along + 0.25), 0.13 - 0.08 * along).fill(bell));
            }
        }
        put(ball(vec2(0.0, -0.14), 0.84, bell).squash(vec2(1.0, 0.9)));
        for (x, color) in hem.into_iter().zip([0xffb0d0, 0xffe0a0, 0xc0ffc0, 0xa8f0ff, 0xd8b8ff]) {
            put(ball(vec2(x * 1.1, 0.56 - 0.35 * x * x), 0.19, Color::hex(color)));
        }
        self.face(vec2(0.0, -0.25), 0.95, put);
    }

    fn face(self, at: Vec2, size: f32, put: Put) {
        for side in SIDES {
            let eye = at + Vec2::X * side * 0.33 * size;
            put(Sprite::circle(eye, 0.28 * size).rim(PUPIL, 0.03));
            put(Sprite::circle(eye + self.gaze * 0.1 * size, 0.14 * size).fill(PUPIL));
        }
        put(Sprite::circle(at + Vec2::Y * 0.45 * size, 0.11 * size).fill(PUPIL));
    }
}

fn ball(at: Vec2, radius: f32, color: Color) -> Sprite {
    Sprite::circle(at, radius).gradient(pale(color, 0.45), color).rim(color.brighten(0.55), 0.04)
}
