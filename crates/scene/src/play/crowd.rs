//! The cheap look of a body among hundreds: one sprite, made straight in pixels.

use glam::{FloatExt, Vec2};
use render_api::{Color, Sprite};
use sim_core::level::Kind;
use sim_core::{Obstacle, Phase};

use super::Shapes;
use super::bodies::{color_of, presence};
use crate::palette::{light, pale};
use crate::stage::{Stage, haze};

/// Under this many pixels of radius, no shape can be told from a disc.
const LEAST_SHAPED: f32 = 1.8;
/// Under this many, there is no room for a rim.
const LEAST_RIMMED: f32 = 4.5;
/// How far the player's light reaches into a crowd. Only there do bodies glow and show their cores.
const LAMP_RANGE: f32 = 260.0;

/// What is the same for all of a frame's crowded bodies.
pub(super) struct Crowd {
    lamp: Vec2,
    arena: Vec2,
    /// How far the waves of light have run.
    swell: f32,
    /// The brightness of a body in the trough of a wave.
    dimmest: f32,
    rim: f32,
}

impl Crowd {
    pub(super) fn new(stage: &Stage) -> Self {
        Self {
            lamp: stage.world.player().map_or(Vec2::splat(-1e6), |player| player.at()),
            arena: stage.world.level().arena.size,
            swell: (stage.seconds * 0.16).fract(),
            dimmest: if stage.look.high_contrast { 1.0 } else { 0.5 },
            rim: stage.stroke(1.6) * stage.view.zoom,
        }
    }

    #[inline]
    pub(super) fn draw(&self, stage: &mut Stage, shapes: &mut Shapes, body: &Obstacle, at: Vec2) {
        let (pixel, radius) = (stage.view.pixel(at), body.radius * stage.view.zoom);
        let lit = (1.0 - at.distance_squared(self.lamp) * LAMP_RANGE.powi(-2)).max(0.0);
        let color = color_of(stage, body.group, body.kind, body.shade());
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
        if !is_threat {
            opacity *= self.dimmest + (1.0 - self.dimmest) * self.wave(at).max(lit);
        }
        if radius < LEAST_RIMMED && lit == 0.0 {
            return stage.frame.play.sprites.push(shape.fill(color.fade(opacity)));
        }
        let sprite = if is_threat {
            shape.fill(color.brighten(0.42).fade(opacity)).rim(pale(color, 0.2).fade(opacity), self.rim)
        } else if stage.world.can_eat(body) {
            shape.gradient(pale(color, 0.4 + 0.6 * lit).fade(opacity), color.fade(opacity * 0.8))
        } else {
            shape.stroke(color.fade(opacity * 0.6), self.rim)
        };
        if lit > 0.0 {
            self.draw_lit(stage, body, sprite, light(color, 0.5 * lit * opacity), lit);
        } else {
            stage.frame.play.sprites.push(sprite);
        }
    }

    fn draw_lit(&self, stage: &mut Stage, body: &Obstacle, sprite: Sprite, glow: Color, lit: f32) {
        let radius = sprite.half_size.x;
        stage.frame.play.sprites.push(sprite.glow(glow, 2.0 + radius * 0.7));
        let shown = (lit * 4.0).saturate();
        if stage.world.can_ring(body) {
            stage.frame.play.sprites.push(
                sprite.squash(Vec2::splat(0.4)).stroke(Color::CLEAR, 0.0).fill(stage.colors.gold.fade(shown)),
            );
        } else if stage.world.can_eat(body) && stage.world.run().is_raised_by(body.radius) {
            let shimmer = shown * (0.3 + 0.4 * stage.pulse(1.4, body.shade() * 60.0));
            stage.frame.play.sprites.push(haze(sprite.centre, radius * 2.0, light(Color::WHITE, shimmer)));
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
