//! The drop of an octave, in the room below a boss: the camera pulls back, and the boss shrinks to a snack.
//!
//! It is only a picture. The camera zooms about the player, so a pointer steers the same way all through it.

use glam::{FloatExt, Vec2};
use render_api::{Color, LayerId, Sprite};
use sim_core::level::{Kind, Layer};
use sim_core::{Obstacle, World};

use crate::Colors;
use crate::camera::View;
use crate::dice::Dice;
use crate::drawing::{Drawing, sunk};
use crate::fight::species;
use crate::palette::{bloom, pale};
use crate::play::Snack;

/// As long as the fall that is heard.
const SECONDS: f32 = 2.5;
/// The radius of a note over that of its octave.
const OCTAVE: f32 = 2.331;
/// The radius that the boss begins at.
const GIANT: f32 = 150.0;
const RINGS: u32 = 5;
const BUBBLES: i32 = 70;

/// The start of a room that is below a boss.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Octave {
    /// The colours of the depth above.
    above: Colors,
    /// The id of the snack that the boss becomes.
    snack: Option<u32>,
}

impl Octave {
    /// If the world has only just dropped one.
    pub(crate) fn find(world: &World) -> Option<Self> {
        let above = world.descent()?.rooms().rev().nth(1)?;
        let at = world.player().filter(|_| above.has_boss() && world.room_ticks() <= 1)?.at();
        let is_snack = |body: &Obstacle| {
            body.kind == Kind::Collect
                && species(&world.obstacles().groups()[body.group]).is_some_and(Snack::exists)
        };
        // One that is too near would leave the giant hidden behind the player.
        let awkwardness = |body: &Obstacle| (body.at.distance(at) - 240.0).abs();
        let snacks = world.obstacles().layer(Layer::Play).filter(is_snack);
        let snack = snacks.min_by(|a, b| awkwardness(a).total_cmp(&awkwardness(b))).map(|body| body.id);
        Some(Self { above: Colors::of(above.level.style.palette), snack })
    }

    /// How it stands so many seconds into the room, unless it is over.
    pub(crate) fn at(self, seconds: f32) -> Option<Fall> {
        (seconds < SECONDS).then_some(Fall { octave: self, done: seconds / SECONDS })
    }
}

/// A moment of the drop.
#[derive(Clone, Copy)]
pub(crate) struct Fall {
    octave: Octave,
    /// From 0 to 1.
    done: f32,
}

impl Fall {
    /// How much of the way is left. Most goes early, so that the room is soon in view.
    fn left(self) -> f32 {
        (1.0 - self.done).powi(3) * (1.0 + 2.0 * self.done)
    }

    pub(crate) fn zoom(self, view: View, player: Vec2) -> View {
        view.magnified(player, OCTAVE.powf(self.left()))
    }

    /// The water darkens from that of the depth above.
    pub(crate) fn tint(self, mut colors: Colors) -> Colors {
        for (water, above) in colors.water.iter_mut().zip(self.octave.above.water) {
            *water = water.mix(above, 1.0 - self.done);
        }
        colors.light = colors.light.mix(self.octave.above.light, 1.0 - self.done);
        colors
    }

    /// All of it is in the background, and hides nothing.
    pub(crate) fn draw(self, drawing: &mut Drawing) {
        let Some(player) = drawing.world.player().filter(|_| !drawing.look.reduced_motion) else { return };
        let strength = ((1.0 - self.done) * 2.5).saturate();
        let color = pale(drawing.colors.accent, 0.4);
        // Rings an octave apart close in without end, fading in and out as the partials of a Shepard tone do.
        for ring in 0..RINGS {
            let height = (ring as f32 + (1.0 - self.done * 3.0).rem_euclid(1.0)) / RINGS as f32;
            let radius = 20.0 * OCTAVE.powf(height * RINGS as f32);
            let ring = Sprite::ring(player.at(), radius, radius * 0.035);
            drawing.put_behind(ring.fill(bloom(color, strength * 1.6 * height * (1.0 - height))));
        }
        self.draw_giant(drawing, player.at());
        self.draw_bubbles(drawing, bloom(color, 0.4 * strength));
    }

    fn draw_giant(self, drawing: &mut Drawing, player: Vec2) {
        let world = drawing.world;
        let Some(body) = self.octave.snack.and_then(|id| world.obstacles().get(id)) else { return };
        let Some(species) = species(&world.obstacles().groups()[body.group]) else { return };
        // It lingers while the camera goes, and is as small as the snack before the end.
        let shrunk = (self.done * 1.15).saturate();
        let shrunk = shrunk * shrunk * (3.0 - 2.0 * shrunk);
        let at = (player + (body.at - player).normalize_or(Vec2::X) * Vec2::new(170.0, 50.0))
            .lerp(body.at, shrunk);
        let radius = GIANT * (body.radius / GIANT).powf(shrunk);
        let gaze = (player - at).normalize_or_zero();
        let water = drawing.colors.water[2];
        let giant = Snack { species, at, radius, gaze, phase: drawing.seconds * 5.0 };
        if shrunk < 1.0 {
            giant.draw(&mut |sprite| drawing.put_behind(sunk(sprite, water, 0.62 - 0.3 * shrunk)));
        }
    }

    /// They rush up past the camera as it falls.
    fn draw_bubbles(self, drawing: &mut Drawing, color: Color) {
        let size = drawing.view.size;
        for index in 0..BUBBLES {
            let mut dice = Dice::new(8).of(index);
            let nearness = dice.between(0.3, 1.0);
            let start = dice.point();
            let at = Vec2::new(start.x, (start.y + 3.0 * nearness * self.left()).fract() * 1.2 - 0.1) * size;
            let width = size.y * 0.007 * nearness;
            let length = size.y * 0.16 * nearness * (1.0 - self.done).powi(2);
            let streak = Sprite::line(at, at + Vec2::Y * (length + 0.1), width);
            drawing.frame.push(LayerId::Background, streak.fill(color.fade(nearness)));
        }
    }
}
