//! Illustrations put together from their parts, and set moving.

use glam::Vec2;
use plinkton_assets::{self as assets, Part};
use render_api::{Color, Frame, Image, LayerId, Sprite};
use sim_core::level::{Picture, Species};

use crate::Art;
use crate::drawing::Drawing;

/// Draws illustrations in one tint. Not offered: it is for the game's own screens.
#[doc(hidden)]
pub struct Brush<'a> {
    pub frame: &'a mut Frame,
    pub art: &'a Art,
    /// The level's own pictures.
    pub images: &'a [Option<Image>],
    /// The clock that they move by.
    pub seconds: f32,
    pub layer: LayerId,
    /// Pixels to a unit, and the pixel of the units' origin.
    pub zoom: f32,
    pub origin: Vec2,
    pub tint: Color,
}

/// Where a creature is and what it is doing. Not offered, like [`Brush`].
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub radius: f32,
    /// The unit vector that it swims along, or that a level's own picture is turned to.
    pub facing: Vec2,
    /// Radians that put it out of step with its neighbours.
    pub phase: f32,
}

impl Drawing<'_> {
    pub(crate) fn brush(&mut self, layer: LayerId, zoom: f32, origin: Vec2, tint: Color) -> Brush<'_> {
        let Self { art, cache, seconds, .. } = *self;
        Brush { frame: self.frame, art, images: &cache.images, seconds, layer, zoom, origin, tint }
    }
}

impl Brush<'_> {
    /// Draws a part with its pivot at `at`, and gives its joint. A negative `scale.x` mirrors it.
    pub fn part(&mut self, part: &Part, at: Vec2, rotation: Vec2, scale: Vec2) -> Vec2 {
        let image = self.art.sides(part)[usize::from(scale.x < 0.0)];
        let half = Vec2::from(part.size.map(|side| side as f32)) / 2.0;
        let place = |point: Vec2| at + rotation.rotate((point - Vec2::from(part.pivot)) * scale);
        self.put(Sprite::image(place(half), half * scale.abs(), image).rotation(rotation));
        place(part.joint.into())
    }

    fn put(&mut self, sprite: Sprite) {
        let mut sprite = sprite.fill(self.tint).scaled(self.zoom);
        sprite.centre += self.origin;
        self.frame.push(self.layer, sprite);
    }

    /// Draws a whole illustration, about as large as a circle of the pose's radius.
    pub fn picture(&mut self, picture: Picture, pose: Pose) {
        let Pose { at, radius, facing, phase } = pose;
        let seconds = self.seconds;
        let wave = |speed: f32, lag: f32| (seconds * speed + phase - lag).sin();
        let swung = |angle: f32| facing.rotate(Vec2::from_angle(angle));
        match picture {
            Picture::Jellyfish => {
                let scale = radius / 120.0;
                let lean = facing.x * 0.3 + wave(0.4, 0.0) * 0.1;
                let squeeze = wave(1.9, 0.0);
                let at = at - Vec2::Y * radius * (0.4 + 0.05 * wave(1.9, 1.0));
                let arms = Vec2::new(1.0 - 0.08 * wave(1.9, 0.8), 1.0 + 0.07 * wave(1.9, 1.4));
                let trailing = Vec2::from_angle(lean + 0.07 * wave(0.95, 1.0));
                self.part(&assets::JELLYFISH_TENTACLES, at, trailing, arms * scale);
                let bell = Vec2::new(1.0 - 0.1 * squeeze, 1.0 + 0.09 * squeeze);
                self.part(&assets::JELLYFISH_BELL, at, Vec2::from_angle(lean), bell * scale);
            }
            Picture::Fish => {
                let scale = radius / 125.0;
                let side = facing.x.signum();
                let at = at + facing * radius * 0.4;
                let body = swung(-0.04 * wave(7.0, -1.0)) * side;
                let joint = self.part(&assets::FISH_BODY, at, body, Vec2::new(side, 1.0) * scale);
                self.part(&assets::FISH_TAIL, joint, swung(0.3 * wave(7.0, 0.0)), Vec2::splat(scale * 0.8));
            }
            Picture::Ray => {
                let scale = radius / 125.0;
                let wings = Vec2::new(1.0, 0.82 + 0.18 * wave(1.5, 0.0));
                let joint = self.part(&assets::RAY_BODY, at, facing, wings * scale);
                self.part(&assets::RAY_TAIL, joint, swung(0.16 * wave(1.5, 1.2)), Vec2::splat(scale));
            }
            Picture::Plankton => {
                let stroke = Vec2::new(1.0, 1.0 + 0.1 * wave(3.0, 0.0));
                self.part(&assets::PLANKTON, at, swung(0.15 * wave(1.1, 0.0)), stroke * radius / 90.0);
            }
            Picture::Kelp => {
                // A tall stalk gets more fronds rather than larger ones.
                let fronds = (radius / 60.0).clamp(2.0, 6.0).round();
                self.kelp(at, radius * 1.9 / (fronds * 96.0 + 170.0), fronds as i32, phase);
            }
            Picture::Creature(Species::Whale) => {
                let side = facing.x.signum();
                let scale = Vec2::new(side, 1.0) * radius / 230.0;
                self.part(
                    &assets::WHALE,
                    at + facing * radius * 0.35,
                    swung(0.04 * wave(0.4, 0.0)) * side,
                    scale,
                );
            }
            Picture::Creature(Species::BellJelly | Species::Siphonophore) => {
                self.picture(Picture::Jellyfish, pose)
            }
            Picture::Creature(_) => self.picture(Picture::Fish, pose),
            Picture::Image(index) => {
                if let Some(&Some(image)) = self.images.get(index) {
                    self.put(Sprite::image(at, image.fit(radius), image).rotation(facing));
                }
            }
            _ => {
                let wobble = 1.0 + Vec2::new(0.04, -0.04) * wave(3.5, 0.0);
                self.part(&assets::BUBBLE, at, Vec2::X, wobble * radius / 48.0);
            }
        }
    }

    /// Draws a stalk of kelp. A wave runs up it, and each frond bends a little further than the last.
    pub(crate) fn kelp(&mut self, root: Vec2, scale: f32, fronds: i32, phase: f32) {
        let mut joint = root;
        for index in 0..=fronds {
            let height = index as f32;
            let sway = (self.seconds * 0.7 + phase - height * 0.6).sin();
            let bend = Vec2::from_angle(sway * (0.07 + 0.035 * height).min(0.24) + 0.04 * phase.sin());
            let part = if index < fronds { &assets::KELP_FROND } else { &assets::KELP_TIP };
            joint = self.part(part, joint, bend, Vec2::new(0.85, 1.0) * scale);
        }
    }
}
