//! The cheap look of a body among hundreds: one sprite, made straight in pixels.

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::Kind;
use sim_core::{Obstacle, Phase};

use super::Shapes;
use super::bodies::{color_of, presence};
use crate::census::Census;
use crate::palette::{bloom, pale};
use crate::stage::Stage;

/// Under this many pixels of radius, no shape can be told from a disc.
const LEAST_SHAPED: f32 = 1.8;
/// Under this many, there is no room for a rim.
const LEAST_RIMMED: f32 = 4.5;
/// How far the player's light reaches into a crowd. Only there do bodies show their marks.
const LAMP_RANGE: f32 = 260.0;

/// What is the same for all of a frame's crowded bodies.
pub(super) struct Crowd {
    lamp: Vec2,
    arena: Vec2,
    /// How far the waves of light have run.
    swell: f32,
    /// How far food fades in the trough of a wave.
    deepest: f32,
    /// Whether the crowd is thin enough for every body to glow.
    all_glow: bool,
    rim: f32,
}

impl Crowd {
    pub(super) fn new(stage: &Stage, census: &Census) -> Self {
        Self {
            lamp: stage.world.player().map_or(Vec2::splat(-1e6), |player| player.at()),
            arena: stage.world.level().arena.size,
            swell: (stage.seconds * 0.16).fract(),
            deepest: if stage.look.high_contrast { 0.0 } else { 0.7 },
            all_glow: !census.is_dense,
            rim: stage.stroke(1.6) * stage.view.zoom,
        }
    }

    #[inline]
    pub(super) fn draw(&self, stage: &mut Stage, shapes: &mut Shapes, body: &Obstacle, at: Vec2) {
        let (pixel, radius) = (stage.view.pixel(at), body.radius * stage.view.zoom);
        let lit = (1.0 - at.distance_squared(self.lamp) * LAMP_RANGE.powi(-2)).max(0.0);
        let mut color = color_of(stage, body.group, body.kind, body.shade());
        let mut opacity = presence(self.arena, at, body.radius);
        let shape = if radius < LEAST_SHAPED {
            Sprite::circle(pixel, radius)
        } else {
            // Nobody sees the turn of a fraction of a tick in something so small.
            shapes.sprite(stage, body, pixel, radius).rotation(body.rotation(0.0))
        };
        if let Phase::Arriving(progress) = body.phase {
            return stage.frame.play.sprites.push(shape.stroke(color.fade(0.2 + 0.4 * progress), self.rim));
        }
        let is_threat = body.kind == Kind::Avoid;
        let glow = if is_threat { lit } else { self.wave(at).max((lit * 2.5).min(1.0)) };
        if !is_threat {
            // Food sinks toward the colour of the water's own life between the waves.
            let sunk = self.deepest * (1.0 - glow);
            (color, opacity) = (color.mix(stage.colors.life[0], sunk), opacity * (1.0 - 0.6 * sunk));
        }
        if radius < LEAST_RIMMED && lit == 0.0 && !self.all_glow {
            return stage.frame.play.sprites.push(shape.fill(color.fade(opacity)));
        }
        let mut sprite = if is_threat {
            shape.fill(color.brighten(0.42).fade(opacity)).rim(pale(color, 0.2).fade(opacity), self.rim)
        } else if stage.world.can_eat(body) {
            let cell =
                shape.gradient(pale(color, 0.5 + 0.5 * glow).fade(opacity), color.fade(opacity * 0.45));
            cell.rim(color.fade(opacity), self.rim * 0.7)
        } else {
            shape.stroke(color.fade(opacity * 0.6), self.rim)
        };
        if self.all_glow || lit > 0.0 {
            let strength = if self.all_glow { 0.25 + 0.35 * glow } else { 0.6 * lit };
            sprite = sprite.glow(bloom(color, strength * opacity), (2.0 + radius).min(12.0));
        }
        stage.frame.play.sprites.push(sprite);
        if lit > 0.0 {
            draw_mark(stage, body, shape, (lit * 4.0).min(opacity));
        }
    }

    /// From 0 to 1: slow, bent bands of light that run through the crowd.
    #[inline]
    fn wave(&self, at: Vec2) -> f32 {
        // The offset keeps the cast, which is cheaper than `floor`, on positive numbers.
        let ripple = |x: f32| {
            let t = ((x + 64.0 - ((x + 64.0) as i32) as f32) * 2.0 - 1.0).abs();
            t * t * (3.0 - 2.0 * t)
        };
        ripple(at.x * 0.0011 + at.y * 0.0005 - self.swell + 0.3 * ripple(at.y * 0.0012 + self.swell))
    }
}

/// Near the player, a crowded body still shows a gold core or a shimmer.
fn draw_mark(stage: &mut Stage, body: &Obstacle, shape: Sprite, opacity: f32) {
    if stage.world.can_ring(body) {
        let core = shape.squash(Vec2::splat(0.4)).fill(stage.colors.gold.fade(opacity));
        stage.frame.play.sprites.push(core);
    } else if stage.world.can_eat(body) && stage.world.run().is_raised_by(body.radius) {
        let shimmer = Color::WHITE.fade(opacity * (0.3 + 0.4 * stage.pulse(1.2, body.shade() * 60.0)));
        let skin = Sprite::ring(shape.centre, shape.half_size.x + 4.0 * stage.view.zoom, 1.0);
        stage.frame.play.sprites.push(skin.fill(shimmer));
    }
}
