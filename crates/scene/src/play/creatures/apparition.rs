//! A creature outside the play layer: looming before it comes, or as scenery.
//!
//! Each is its ordinary picture, drawn in the play layer and then moved to another and recoloured.

use glam::Vec2;
use render_api::{Color, LayerId, Sprite};
use sim_core::Obstacle;
use sim_core::level::Species;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::pen::Pen;
use super::{draw_joint, draw_solid, morsel, pen_for};
use crate::drawing::{Drawing, ease_out, haze};
use crate::palette::{bloom, light, pale};
use crate::play::Shapes;
use crate::play::bodies::Figure;

/// How much larger than life a creature first looms.
const LOOM: f32 = 1.1;
const SHADOW: Color = Color::hex(0x06020c);

/// A dark shape with lit eyes, which rises from below and closes on where it will be.
pub(super) fn loom(drawing: &mut Drawing, figure: &Figure, costume: &Costume, progress: f32) {
    let beast = Beast::of(drawing, figure.body);
    if beast.is_reborn {
        return emerge(drawing, figure, costume, &beast, progress);
    }
    let left = if drawing.look.reduced_motion { 0.4 } else { 1.0 - progress };
    let shown = ease_out(progress * 2.5);
    let pivot = beast.head.unwrap_or(figure.at);
    let scale = 1.15 + LOOM * left;
    let rise = |sprite: Sprite| grown(sprite, pivot, scale, Vec2::Y * 110.0 * left * left);
    let first = drawing.frame.play.sprites.len();
    let mut pen = pen_for(drawing, figure, costume, &beast);
    // A head is drawn only to find its eyes.
    if beast.role == Role::Head {
        (costume.head)(&mut pen, &beast);
    }
    let eyes = pen.eyes.take();
    drawing.frame.play.sprites.truncate(first);
    (costume.beneath)(&mut pen_for(drawing, figure, costume, &beast), &beast);
    let view = drawing.view;
    transfer(drawing, first, LayerId::Background, |sprite| {
        let mut sprite = sprite.scaled(1.0 / view.zoom);
        sprite.centre -= view.origin / view.zoom;
        view.place(rise(sprite).soft(4.0).fade(0.35 * shown))
    });
    // Dark shows on dark water only against a glow.
    let blur = 5.0 + figure.body.radius * 0.2 * left;
    let shadow =
        figure.shape.fill(SHADOW.fade(0.85)).glow(light(figure.color, 0.2), 14.0 + figure.body.radius * 0.4);
    drawing.put_behind(rise(shadow.soft(blur)).fade(shown));
    for (at, radius) in eyes {
        let color = pale(figure.color, 0.3);
        drawing.put_behind(rise(haze(at, radius * 3.0, bloom(figure.color, 0.6 * shown))));
        let side = figure.rotation.perp_dot(at - figure.at).signum();
        let eye = Sprite::circle(at, radius).squash(Vec2::new(0.15 + 0.5 * shown, 1.15));
        let slant = figure.rotation.rotate(Vec2::from_angle(side * 0.45));
        drawing.put_behind(rise(eye.rotation(slant).gradient(Color::WHITE, color)).fade(shown));
    }
}

/// A soft new body, which fills out where the old one split.
fn emerge(drawing: &mut Drawing, figure: &Figure, costume: &Costume, beast: &Beast, progress: f32) {
    let beast = &Beast { is_stunned: progress < 0.7, ..*beast };
    let scale = if drawing.look.reduced_motion { 1.0 } else { 0.62 + 0.38 * ease_out(progress) };
    let pivot = drawing.view.pixel(beast.head.unwrap_or(figure.at));
    let first = drawing.frame.play.sprites.len();
    draw_whole(&mut pen_for(drawing, figure, costume, beast), figure, costume, beast);
    transfer(drawing, first, LayerId::Background, |sprite| {
        grown(sprite, pivot, scale, Vec2::ZERO).fade(0.3 + 0.5 * progress)
    });
}

/// Draws scenery of this species at a pixel, in the light of `tint`.
pub(crate) fn draw_scenery(
    drawing: &mut Drawing,
    thing: &Obstacle,
    species: Species,
    (layer, pixel): (LayerId, Vec2),
    tint: Color,
) {
    let at = (pixel - drawing.view.origin) / drawing.view.zoom;
    let rotation = thing.velocity.normalize_or(thing.rotation(drawing.lag));
    let shape = Shapes::default().sprite(drawing, thing, at, thing.radius).rotation(rotation);
    let color = Color::rgb(0.7, 0.7, 0.7);
    let figure =
        Figure { body: thing, at, rotation, shape, color, phase: thing.shade() * 60.0, is_lamp: false };
    let (costume, beast) = (Costume::of(species), Beast::default());
    let first = drawing.frame.play.sprites.len();
    let pen = &mut pen_for(drawing, &figure, costume, &beast);
    if species == Species::Minnow {
        morsel::minnow(pen);
    } else {
        draw_whole(pen, &figure, costume, &beast);
    }
    // With no rim, it cannot be taken for something that hits.
    transfer(drawing, first, layer, |sprite| {
        dyed(sprite, tint.brighten(0.55), 0.0).rim(Color::CLEAR, 0.0).glow(Color::CLEAR, 0.0).soft(2.0)
    });
}

pub(super) fn draw_whole(pen: &mut Pen, figure: &Figure, costume: &Costume, beast: &Beast) {
    (costume.beneath)(pen, beast);
    draw_solid(pen, figure, costume, beast);
    if beast.role != Role::Head {
        draw_joint(pen, figure, costume, beast);
    }
}

/// A sprite enlarged about a pivot, and then moved.
pub(super) fn grown(sprite: Sprite, pivot: Vec2, scale: f32, shift: Vec2) -> Sprite {
    let mut sprite = sprite.scaled(scale);
    sprite.centre += pivot * (1.0 - scale) + shift;
    sprite
}

/// A sprite in one colour, as bright as it was. With a `cover` of 0 it is light, which adds up to white if deep.
pub(super) fn dyed(mut sprite: Sprite, tint: Color, cover: f32) -> Sprite {
    let dye = |bytes: [u8; 4]| {
        let Color { r, g, b, a } = Color::from_bytes(bytes);
        Color { a: a * cover, ..tint.fade((r + g + b) / 3.0) }.to_bytes()
    };
    for color in [&mut sprite.core, &mut sprite.fill, &mut sprite.rim, &mut sprite.glow] {
        *color = dye(*color);
    }
    sprite
}

/// Moves the play layer's sprites from `first` on to another layer.
pub(super) fn transfer(
    drawing: &mut Drawing,
    first: usize,
    layer: LayerId,
    change: impl Fn(Sprite) -> Sprite,
) {
    let frame = &mut *drawing.frame;
    let target = if layer == LayerId::Floating { &mut frame.floating } else { &mut frame.background };
    target.sprites.extend(frame.play.sprites.drain(first..).map(change));
}
