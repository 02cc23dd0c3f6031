//! The scenes, in units of a builder 131 by 67.

use glam::{Vec2, vec2};

use super::builder::{FrameBuilder, GOLD, ICE, MINT, PINK};
use crate::{Align, Anchor, Backdrop, Color, LayerId, Resolution, Sprite, TextStyle};

type Dress = fn(&mut FrameBuilder);

pub(super) const ALL: [(&str, Dress); 14] = [
    ("shapes", shapes),
    ("variants", variants),
    ("rims", rims),
    ("glows", glows),
    ("softness", softness),
    ("stretch", stretch),
    ("thin", thin),
    ("images", images),
    ("blending", blending),
    ("layers", layers),
    ("render-scale", render_scale),
    ("text", text),
    ("water", water),
    ("extremes", extremes),
];

const HERE: Vec2 = Vec2::ZERO;

/// One of each shape that has an edge, and a line.
fn every_shape(builder: &mut FrameBuilder, radius: f32) -> [Sprite; 8] {
    let outline = builder.outline(&[[-1.0, -0.3], [0.2, -0.9], [0.9, 0.1], [0.5, 0.7], [-0.6, 0.8]]);
    [
        Sprite::circle(HERE, radius),
        Sprite::rounded_box(HERE, vec2(radius, radius * 0.7), radius * 0.3),
        Sprite::polygon(HERE, radius, 5),
        Sprite::star(HERE, radius, 6, 0.5),
        Sprite::flower(HERE, radius, 5),
        Sprite::arc(HERE, radius, radius * 0.5, 0.7),
        Sprite::outline(HERE, outline, radius),
        Sprite::line(vec2(-0.6, 0.6) * radius, vec2(0.6, -0.6) * radius, radius * 0.6),
    ]
}

fn dress_every_shape(builder: &mut FrameBuilder, radius: f32, dress: impl Fn(usize, Sprite) -> Sprite) {
    let shapes = every_shape(builder, radius);
    builder.cells(shapes.into_iter().enumerate().map(|(index, sprite)| dress(index, sprite)));
}

fn shapes(builder: &mut FrameBuilder) {
    dress_every_shape(builder, 14.0, |_, sprite| sprite.fill(MINT));
}

/// The ends of each shape's range, turned.
fn variants(builder: &mut FrameBuilder) {
    let backwards = builder.outline(&[[-0.2, 1.0], [0.9, 0.4], [0.9, 0.4], [0.0, -1.0]]);
    let sprites = [
        Sprite::polygon(HERE, 15.0, 3),
        Sprite::star(HERE, 15.0, 3, 0.15),
        Sprite::star(HERE, 15.0, 33, 0.7),
        Sprite::flower(HERE, 15.0, 3),
        Sprite::flower(HERE, 15.0, 12),
        Sprite::ring(HERE, 14.0, 3.0),
        Sprite::outline(HERE, backwards, 14.0),
        Sprite::rounded_box(HERE, vec2(11.0, 8.0), 0.0),
    ];
    builder.cells(sprites.map(|sprite| sprite.angle(0.5).fill(GOLD)));
    builder.cells([Sprite::polygon(HERE, 4.0, 64), Sprite::arc(HERE, 12.0, 4.0, 0.0)].map(|s| s.fill(PINK)));
}

fn rims(builder: &mut FrameBuilder) {
    dress_every_shape(builder, 14.0, |index, sprite| match index % 3 {
        0 => sprite.gradient(ICE, PINK.fade(0.1)).rim(PINK, 2.0),
        1 => sprite.stroke(MINT, 1.0),
        _ => sprite.fill(PINK).rim(ICE.fade(0.5), 3.0),
    });
}

fn glows(builder: &mut FrameBuilder) {
    dress_every_shape(builder, 9.0, |index, sprite| match index % 3 {
        0 => sprite.fill(ICE).glow(MINT.additive(), 7.0),
        1 => sprite.stroke(PINK, 1.0).glow(PINK.fade(0.7).additive(), 7.0),
        _ => sprite.fill(Color::CLEAR).glow(GOLD, 5.0),
    });
}

fn softness(builder: &mut FrameBuilder) {
    dress_every_shape(builder, 11.0, |index, sprite| {
        sprite.fill(ICE.fade(0.5)).rim(ICE, (index % 2) as f32 * 3.0).soft(9.0 - index as f32)
    });
}

fn stretch(builder: &mut FrameBuilder) {
    dress_every_shape(builder, 10.0, |index, sprite| {
        let sprite = sprite.squash(vec2(1.4, 0.7)).angle(index as f32 * 0.8);
        sprite.fill(MINT.fade(0.3)).rim(MINT, 1.5).glow(MINT.fade(0.4).additive(), 3.0)
    });
}

/// Things narrower than a pixel.
fn thin(builder: &mut FrameBuilder) {
    for index in 0..12 {
        let x = index as f32 * 10.3 + 7.0;
        let width = (index + 1) as f32 * 0.15;
        builder.add(Sprite::circle(vec2(x, 6.0), width));
        builder.add(Sprite::star(vec2(x, 14.0), width * 2.0, 4, 0.4).fill(GOLD));
        builder.add(Sprite::line(vec2(x, 22.0), vec2(x + 3.0, 42.0), width).fill(MINT));
        builder.add(Sprite::ring(vec2(x, 49.0), 4.0, width).fill(PINK));
        builder.add(Sprite::circle(vec2(x, 60.0), 4.0).stroke(ICE, width));
    }
}

fn images(builder: &mut FrameBuilder) {
    let [large, medium, small] = [[192, 128], [24, 16], [6, 4]].map(|size| builder.card(size));
    let sprite = |image: crate::Image, radius| Sprite::image(HERE, image.fit(radius), image);
    builder.cells([
        sprite(medium, 12.0),
        sprite(small, 12.0),
        sprite(large, 14.0),
        sprite(large, 4.0),
        sprite(medium, 12.0).angle(0.6),
        sprite(medium, 12.0).squash(vec2(0.5, 1.7)).fill(GOLD),
        sprite(medium, 12.0).fill(Color::WHITE.fade(0.6).additive()),
        sprite(large, 12.0).soft(4.0),
    ]);
}

/// Normal, additive, half of each, and light beyond white that is then dimmed.
fn blending(builder: &mut FrameBuilder) {
    builder.add(Sprite::rounded_box(vec2(65.0, 52.0), vec2(70.0, 18.0), 0.0).fill(Color::hex(0x8090a0)));
    for (column, (opacity, hiding)) in
        [(0.6, 1.0), (0.6, 0.0), (0.8, 0.5), (1.0, 0.0)].into_iter().enumerate()
    {
        for (index, color) in [PINK, MINT, GOLD].into_iter().enumerate() {
            let centre = vec2(column as f32 * 32.0 + 14.0 + index as f32 * 3.0, index as f32 * 9.0 + 24.0);
            builder.add(Sprite::circle(centre, 12.0).fill(color.additive().mix(color, hiding).fade(opacity)));
        }
    }
    builder.add(Sprite::rounded_box(vec2(122.0, 33.0), vec2(8.0, 28.0), 2.0).fill(Color::BLACK.fade(0.7)));
}

/// Added front to back, so that only the layers can put them in order.
fn layers(builder: &mut FrameBuilder) {
    let all = [LayerId::Interface, LayerId::Floating, LayerId::Play, LayerId::Background];
    for (index, (layer, color)) in all.into_iter().zip([ICE, GOLD, PINK, MINT]).enumerate() {
        let x = 104.0 - index as f32 * 26.0;
        builder.layer = layer;
        builder.add(Sprite::polygon(vec2(x, 26.0), 21.0, 6).fill(color.fade(0.8)).rim(color, 3.0));
        builder.add(Sprite::circle(vec2(x, 62.0), 9.0).fill(color.fade(0.5).additive()));
    }
}

/// Steps that are not whole numbers, and two layers that share a canvas.
fn render_scale(builder: &mut FrameBuilder) {
    builder.frame.render_scale = 0.7;
    builder.frame.background.resolution = Resolution::Full;
    builder.frame.floating.resolution = Resolution::Half;
    layers(builder);
}

fn text(builder: &mut FrameBuilder) {
    builder.layer = LayerId::Interface;
    builder.text("Plinkton", [3.0, 0.0], TextStyle::new(19.0, ICE));
    builder.text("12,480", [128.0, 5.0], TextStyle::new(11.0, GOLD).align(Align::Right));
    builder.text("Eat what is round; dodge AVAV é ×4", [3.0, 26.0], TextStyle::new(9.0, MINT).wrap(72.0));
    builder.text("+400", [102.0, 38.0], TextStyle::new(12.0, PINK).centred().zoom(1.37));
    builder.text("PAUSED", [128.0, 63.0], {
        TextStyle::new(8.0, ICE.fade(0.6)).align(Align::Right).anchor(Anchor::Baseline).tracking(0.2)
    });
}

fn water(builder: &mut FrameBuilder) {
    builder.frame.backdrop = Backdrop::default().shafts(Color::hex(0x5fd8d0).fade(0.6), 123.0);
    // Smooth water alone would look the same a pixel to the side.
    builder.add(Sprite::ring(vec2(65.0, 45.0), 12.0, 2.0).fill(ICE));
}

/// Sprites that are huge, half out of the frame, or not to be drawn at all.
fn extremes(builder: &mut FrameBuilder) {
    let middle = vec2(65.0, 33.0);
    let nothing = builder.outline(&[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]]);
    let disc = Sprite::circle(middle, 20.0);
    for sprite in [
        Sprite::circle(middle, 1e30).fill(PINK.fade(0.2)),
        Sprite::circle(vec2(65.0, 6050.0), 6000.0).fill(MINT.fade(0.4)).rim(MINT, 2.0),
        Sprite::line(vec2(-9000.0, -880.0), vec2(9000.0, 900.0), 2.0).fill(GOLD),
        Sprite::star(vec2(0.0, 30.0), 16.0, 5, 0.5).fill(ICE),
        Sprite::circle(vec2(138.0, 36.0), 5.0).glow(GOLD.additive(), 20.0),
        disc.stroke(ICE, 2.0).rotation(vec2(0.0, 5.0)).glow(ICE, -4.0).soft(-1.0),
        Sprite::circle(vec2(1e30, -1e30), 1e30),
        Sprite::circle(vec2(f32::NAN, 30.0), 20.0),
        Sprite::circle(middle, f32::INFINITY),
        Sprite::circle(middle, 0.0).glow(ICE, 20.0),
        Sprite::circle(middle, -20.0),
        Sprite::outline(middle, nothing, 20.0),
        Sprite::image(middle, Vec2::splat(20.0), crate::Image::default()),
        disc.rotation(Vec2::ZERO),
        disc.soft(f32::NAN),
        disc.glow(ICE, f32::INFINITY),
    ] {
        builder.add(sprite);
    }
}
