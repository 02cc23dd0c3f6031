//! The cheap look of a body among hundreds: one sprite, made straight in pixels.

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::Kind;
use sim_core::{Obstacle, Outcome, Phase, Rect};

use super::Shapes;
use super::bodies::{color_of, presence};
use crate::drawing::Drawing;
use crate::overview::Overview;
use crate::palette::bloom;

/// Under this many pixels of radius, no shape can be told from a disc.
const LEAST_SHAPED: f32 = 1.8;
/// Under this many, there is no room for a dark middle or a mark.
const LEAST_MARKED: f32 = 3.0;
/// Under this many, food in a dense crowd is a plain disc.
const LEAST_RIMMED: f32 = 4.5;
/// The least pixels that the points of a tiny threat reach.
const SPARK: f32 = 3.6;
/// How far the player's light reaches into a crowd. Only there do bodies show their marks.
const LAMP_RANGE: f32 = 260.0;

/// What is the same for all of a frame's crowded bodies.
pub(super) struct Crowd {
    lamp: Vec2,
    arena: Rect,
    /// How far the waves of light have run.
    swell: f32,
    /// How far food fades in the trough of a wave.
    deepest: f32,
    /// How high it rises on a crest: less in a dense crowd, where it would drown the threats and the player.
    brightest: f32,
    /// Whether there are too many bodies for each to glow.
    is_dense: bool,
    is_playing: bool,
    rim: f32,
}

impl Crowd {
    pub(super) fn new(drawing: &Drawing, overview: &Overview) -> Self {
        Self {
            lamp: crate::seats::leader(drawing.world).map_or(Vec2::splat(-1e6), |player| player.at()),
            arena: Rect::sized(drawing.world.level().arena.size),
            swell: (drawing.seconds * 0.16).fract(),
            deepest: if drawing.look.high_contrast { 0.0 } else { 0.85 },
            brightest: if overview.is_dense { 0.7 } else { 0.85 },
            is_dense: overview.is_dense,
            is_playing: drawing.world.room_outcome() == Outcome::Playing,
            rim: drawing.stroke(1.6) * drawing.view.zoom,
        }
    }

    #[inline]
    pub(super) fn draw(&self, drawing: &mut Drawing, shapes: &mut Shapes, body: &Obstacle, at: Vec2) {
        let pixel = drawing.view.pixel(at);
        let radius = body.radius * drawing.view.zoom;
        let mut color = color_of(drawing, body.group, body.kind, body.shade());
        if radius < LEAST_MARKED && body.kind == Kind::Avoid {
            let opacity = match body.phase {
                Phase::Arriving(_) => 0.3,
                _ => presence(self.arena.max, at, body.radius),
            };
            return drawing.frame.play.sprites.push(spark(pixel, radius).fill(color.fade(opacity)));
        }
        if radius < LEAST_SHAPED {
            let opacity = match body.phase {
                Phase::Arriving(_) => 0.3,
                _ => 1.0 - self.deepest * (1.0 - self.wave(at)),
            };
            return drawing.frame.play.sprites.push(Sprite::circle(pixel, radius).fill(color.fade(opacity)));
        }
        let lit = (1.0 - at.distance_squared(self.lamp) * const { 1.0 / (LAMP_RANGE * LAMP_RANGE) }).max(0.0);
        let mut opacity =
            if self.arena.contains(at) { 1.0 } else { presence(self.arena.max, at, body.radius) };
        let mut glow = lit;
        if body.kind != Kind::Avoid {
            // Food sinks toward the colour of the water's own life between the waves. Threats never fade.
            glow = self.wave(at).max((lit * 2.5).min(1.0)) * self.brightest;
            let sunk = self.deepest * (1.0 - glow);
            color = color.mix(drawing.colors.life[0], sunk);
            opacity *= 1.0 - 0.75 * sunk;
        }
        // Nobody sees the turn of a fraction of a tick in something so small.
        let shape = shapes.sprite(drawing, body, pixel, radius).rotation(body.rotation(0.0));
        let sprite = self.dress(drawing, body, shape, color.fade(opacity), glow);
        drawing.frame.play.sprites.push(sprite);
        if lit > 0.0 && radius >= LEAST_MARKED {
            draw_mark(drawing, body, shape, (lit * 4.0).min(opacity), !self.is_dense);
        }
    }

    #[inline]
    fn dress(&self, drawing: &Drawing, body: &Obstacle, shape: Sprite, color: Color, glow: f32) -> Sprite {
        let radius = shape.half_size.x;
        let white = Color::WHITE.fade(color.a);
        let sprite = match (body.phase, body.kind) {
            (Phase::Arriving(progress), _) => {
                return shape.stroke(color.fade(0.2 + 0.4 * progress), self.rim);
            }
            (Phase::Drifting, Kind::Collect) if !drawing.world.can_eat(body) && self.is_playing => {
                return shape.stroke(color.fade(0.6), self.rim);
            }
            (_, Kind::Collect) if radius < LEAST_RIMMED && self.is_dense => shape.fill(color),
            (_, Kind::Avoid) => shape.fill(color.brighten(0.42)).rim(color.mix(white, 0.2), self.rim),
            _ => shape
                .gradient(color.mix(white, 0.2 + 0.7 * glow), color.fade(0.45))
                .rim(color, self.rim * 0.7),
        };
        if self.is_dense {
            sprite
        } else {
            sprite.glow(bloom(color, 0.15 + 0.35 * glow), (2.0 + radius).min(12.0))
        }
    }

    /// From 0 to 1: slow, bent bands of light that run through the crowd.
    #[inline]
    fn wave(&self, at: Vec2) -> f32 {
        let ripple = |x: f32| {
            // Adding and taking away 1.5 × 2²³ rounds to a whole number, far faster than `round`.
            let t = (x - (x + 12_582_912.0 - 12_582_912.0)).abs() * 2.0;
            t * t * (3.0 - 2.0 * t)
        };
        ripple(at.x * 0.0011 + at.y * 0.0005 - self.swell + 0.3 * ripple(at.y * 0.0012 + self.swell))
    }
}

/// A threat too small to show its own corners. It stays upright, where its points fall along the pixels.
#[inline]
fn spark(pixel: Vec2, radius: f32) -> Sprite {
    let reach = SPARK + 0.6 * radius;
    Sprite::star(pixel, reach, 4, (0.7 * radius).max(1.1) / reach)
}

/// Near the player, a crowded body still shows a gold core or a shimmer.
fn draw_mark(drawing: &mut Drawing, body: &Obstacle, shape: Sprite, opacity: f32, may_shimmer: bool) {
    if drawing.world.can_ring(body) {
        let core = shape.squash(Vec2::splat(0.4)).fill(drawing.colors.gold.fade(opacity));
        drawing.frame.play.sprites.push(core);
    } else if may_shimmer && drawing.world.can_eat(body) && drawing.world.streak().is_raised_by(body.radius) {
        let shimmer = Color::WHITE.fade(opacity * (0.3 + 0.4 * drawing.pulse(1.2, body.shade() * 60.0)));
        let skin = Sprite::ring(shape.centre, shape.half_size.x + 4.0 * drawing.view.zoom, 1.0);
        drawing.frame.play.sprites.push(skin.fill(shimmer));
    }
}
