//! Full-size frames for benchmarks.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, vec2};

use super::builder::{FrameBuilder, GOLD, ICE, MINT, PINK};
use crate::{Align, Backdrop, Color, Font, Frame, LayerId, Sprite, TextStyle};

const VIEW: Vec2 = vec2(1600.0, 900.0);
const HAZE: Color = Color::hex(0x4aa8c8);

/// The same numbers on every run.
struct Scatter(u64);

impl Scatter {
    fn roll(&mut self, range: Range<f32>) -> f32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        range.start + (range.end - range.start) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    fn place(&mut self, within: Vec2) -> Vec2 {
        vec2(self.roll(0.0..within.x), self.roll(0.0..within.y))
    }

    /// Round for an even `kind`, and pointed for an odd one.
    fn shape(&mut self, kind: usize, radii: Range<f32>) -> Sprite {
        let centre = self.place(VIEW);
        let radius = self.roll(radii);
        let count = self.roll(5.0..9.0) as u32;
        let sprite = match kind % 4 {
            0 => Sprite::circle(centre, radius),
            1 => Sprite::polygon(centre, radius, count - 2),
            2 => Sprite::flower(centre, radius, count),
            _ => Sprite::star(centre, radius, count, 0.55),
        };
        sprite.angle(self.roll(0.0..TAU))
    }
}

/// A busy moment of play: light shafts and a vignette, 16 large and 70 small soft shapes, 900 specks, 25 glowing
/// bodies, three walls, a trail, ripples and shards, 11 large floaters, and a HUD.
pub fn rich_frame(font: &Font, size: [u32; 2]) -> Frame {
    let builder = &mut FrameBuilder::sized(font, size[1] as f32 / VIEW.y, size);
    let scatter = &mut Scatter(7);
    scenery(builder, scatter);
    play(builder, scatter);
    hud(builder);
    std::mem::take(&mut builder.frame)
}

/// `count` translucent circles of this radius, strewn over the play layer on plain water.
pub fn crowd(size: [u32; 2], count: usize, radius: f32) -> Frame {
    let mut frame = Frame::new(size);
    let mut scatter = Scatter(7);
    frame.backdrop = Backdrop::plain(Color::hex(0x0a2238));
    frame.play.sprites.extend((0..count).map(|_| {
        let color = MINT.mix(PINK, scatter.roll(0.0..1.0)).fade(0.8);
        Sprite::circle(scatter.place(vec2(size[0] as f32, size[1] as f32)), radius).fill(color)
    }));
    frame
}

fn scenery(builder: &mut FrameBuilder, scatter: &mut Scatter) {
    builder.layer = LayerId::Background;
    for kind in 0..16 {
        builder
            .add(scatter.shape(kind, 70.0..170.0).fill(HAZE.fade(0.05)).rim(HAZE.fade(0.1), 10.0).soft(16.0));
    }
    for kind in 0..70 {
        builder
            .add(scatter.shape(kind, 10.0..32.0).fill(HAZE.fade(0.07)).rim(HAZE.fade(0.22), 3.0).soft(4.0));
    }
    for _ in 0..900 {
        builder.add(scatter.shape(0, 0.8..2.6).fill(ICE.fade(scatter.roll(0.1..0.4)).additive()));
    }
    builder.layer = LayerId::Floating;
    for kind in 0..11 {
        let floater = scatter.shape(kind * 2, 70.0..150.0).soft(20.0);
        builder.add(floater.gradient(ICE.fade(0.01), ICE.fade(0.04)).rim(ICE.fade(0.06), 12.0));
    }
}

fn play(builder: &mut FrameBuilder, scatter: &mut Scatter) {
    builder.layer = LayerId::Play;
    let rock =
        builder.outline(&[[-1.0, -0.1], [-0.3, -0.9], [0.7, -0.7], [1.0, 0.2], [0.3, 1.0], [-0.7, 0.8]]);
    for (centre, scale) in
        [(vec2(240.0, 850.0), 160.0), (vec2(440.0, 900.0), 110.0), (vec2(1330.0, 20.0), 140.0)]
    {
        let wall = Sprite::outline(centre, rock, scale).gradient(Color::hex(0x16304a), Color::hex(0x0d1c36));
        builder.add(wall.rim(ICE.fade(0.6), 2.5).glow(HAZE.fade(0.2).additive(), 16.0));
        builder.add(Sprite::outline(centre, rock, scale * 0.68).stroke(ICE.fade(0.2), 1.0));
    }
    let player = vec2(720.0, 480.0);
    let burst = vec2(1075.0, 365.0);
    for age in (0..30).map(|index| index as f32 / 30.0) {
        let centre = player + vec2(-250.0 * age, 120.0 * age * (age - 0.6));
        builder.add(Sprite::circle(centre, 26.0 * (1.0 - age)).fill(ICE.fade(0.07).additive()).soft(6.0));
    }
    for radius in [62.0, 104.0, 150.0] {
        builder.add(Sprite::ring(burst, radius, 2.0).fill(GOLD.fade(30.0 / radius)));
    }
    for _ in 0..24 {
        let centre = burst + Vec2::from_angle(scatter.roll(0.0..TAU)) * scatter.roll(20.0..130.0);
        let shard = Sprite::polygon(centre, scatter.roll(3.0..9.0), 3).angle(scatter.roll(0.0..TAU));
        builder.add(shard.fill(GOLD.fade(0.4)).rim(GOLD, 1.5).glow(GOLD.fade(0.3).additive(), 8.0));
    }
    let mut body = |sprite: Sprite, color: Color| {
        let lit = sprite.gradient(color.fade(0.4), color.fade(0.12)).rim(color, 2.5);
        builder.add(lit.glow(color.fade(0.45).additive(), 36.0));
        builder.add(sprite.squash(Vec2::splat(0.55)).stroke(color.fade(0.6), 1.0));
        builder.add(Sprite::circle(sprite.centre, 5.0).gradient(Color::WHITE, color));
    };
    for kind in 0..24 {
        let (radii, color) = if kind % 2 == 0 { (10.0..26.0, MINT) } else { (28.0..70.0, PINK) };
        body(scatter.shape(kind, radii), color);
    }
    body(Sprite::circle(player, 32.0), ICE);
}

fn hud(builder: &mut FrameBuilder) {
    builder.layer = LayerId::Interface;
    for index in 0..3 {
        let heart = Sprite::circle(vec2(52.0 + index as f32 * 34.0, 50.0), 11.0);
        builder.add(heart.fill(ICE).glow(ICE.fade(0.4).additive(), 14.0));
    }
    for index in 0..24 {
        let pip = Sprite::circle(vec2(593.0 + index as f32 * 18.0, 50.0), 5.0);
        builder.add(if index < 13 { pip.fill(MINT) } else { pip.stroke(ICE.fade(0.4), 1.0) });
    }
    builder.text("12,480", [1560.0, 26.0], TextStyle::new(38.0, ICE).align(Align::Right));
    builder.text("run ×4", [1560.0, 74.0], TextStyle::new(22.0, MINT).align(Align::Right));
    builder.text("carom +400", [1110.0, 262.0], TextStyle::new(24.0, GOLD).centred());
}
