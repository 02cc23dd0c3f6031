//! A level's own background and floating groups.

use glam::Vec2;
use render_api::{Color, LayerId};
use sim_core::level::{Layer, Picture, Placement, Species};
use sim_core::limits::MAX_SPEED;
use sim_core::{Obstacle, TICK_SECONDS};

use super::creatures::Pose;
use crate::camera::around;
use crate::drawing::Drawing;
use crate::palette::light;
use crate::play::{Shapes, draw_creature_scenery};

/// The most copies to each side that fill a window wider or taller than the layer.
const MOST_COPIES: f32 = 2.0;
/// An illustration reaches this many radii from its place.
const REACH: f32 = 2.8;
/// Smaller than this many pixels, an illustration or a rim cannot be made out.
const LEAST_DETAILED: f32 = 4.0;
/// Smaller than this many pixels, a creature's face cannot, and an illustration stands in for it.
const LEAST_FACED: f32 = 16.0;

const RISING_SECONDS: f32 = 1.2;

/// Draws a layer. Floating scenery only ever adds a little light, so it cannot hide anything.
pub(super) fn draw(drawing: &mut Drawing, layer: Layer) {
    let world = drawing.world;
    let view = drawing.view;
    let styles = &drawing.cache.styles;
    let arena = world.level().arena;
    let size = arena.layer_rect(layer).size();
    let centre = size / 2.0 + (view.centre - arena.size / 2.0) * layer.parallax();
    let shown = around(centre, view.size / view.zoom);
    let origin = view.pixel(view.centre - centre);
    let mut shapes = Shapes::default();
    // A quick test that keeps whatever has a copy in view, and little else.
    let half = shown.size() / 2.0 + MAX_SPEED * TICK_SECONDS;
    let may_show = |at: Vec2, radius: f32| {
        let reach = half + radius * REACH;
        let apart = (at - centre).abs();
        apart.min(size - apart).cmple(reach).all()
    };
    let one_in = |group: usize| styles[group].thinning;
    world.obstacles().pick_scenery(layer, one_in, may_show, |thing| {
        let group = &world.obstacles().groups()[thing.group];
        let at = thing.at - thing.step * drawing.lag;
        let period = size + 2.0 * thing.radius;
        let near = shown.grown(thing.radius * REACH);
        // Copies a whole wrap apart hide the wrap. What was put in a place is only copied the way that it moves.
        let is_scattered = group.placement == Placement::Anywhere && group.picture != Some(Picture::Kelp);
        let repeats = |axis: usize| is_scattered || thing.velocity[axis] != 0.0;
        let most = Vec2::from([0, 1].map(|axis| if repeats(axis) { MOST_COPIES } else { 0.0 }));
        let first = ((near.min - at) / period).ceil().max(-most).as_ivec2();
        let last = ((near.max - at) / period).floor().min(most).as_ivec2();
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                draw_one(drawing, &mut shapes, &thing, origin, at + Vec2::new(x as f32, y as f32) * period);
            }
        }
    });
}

fn draw_one(drawing: &mut Drawing, shapes: &mut Shapes, thing: &Obstacle, origin: Vec2, at: Vec2) {
    let style = &drawing.cache.styles[thing.group];
    let color = style.color(thing.shade());
    let is_floating = thing.kind.layer() == Layer::Floating;
    let layer = if is_floating { LayerId::Floating } else { LayerId::Background };
    let rotation = thing.rotation(drawing.lag);
    let zoom = drawing.view.zoom;
    let pixels = thing.radius * zoom;
    if let Some(picture) = style.picture.filter(|_| pixels >= LEAST_DETAILED / 2.0) {
        let is_own = matches!(picture, Picture::Image(_));
        let color = if is_own && !style.is_dyed { Color::WHITE } else { color };
        let tint = match (is_floating, is_own) {
            (true, _) => light(color, 0.17),
            (false, true) => color.fade(0.6),
            (false, false) => light(color, 0.34),
        }
        .fade(style.opacity);
        // There is only one Whale, and it cannot both watch and fight.
        let rose = drawing.fates.temper.whale_rose.filter(|_| picture == Picture::Creature(Species::Whale));
        let tint = tint.fade(rose.map_or(1.0, |moment| drawing.after(moment, RISING_SECONDS)));
        if let Picture::Creature(species) = picture
            && species != Species::Whale
            && pixels >= LEAST_FACED
        {
            return draw_creature_scenery(drawing, thing, species, (layer, origin + at * zoom), tint);
        }
        let facing = if is_own { rotation } else { thing.velocity.normalize_or(rotation) };
        return drawing
            .brush(layer, zoom, origin, tint)
            .picture(picture, Pose { at, radius: thing.radius, facing, phase: thing.shade() * 60.0 });
    }
    let shape = shapes.sprite(drawing, thing, origin + at * zoom, pixels).rotation(rotation);
    let lit = |strength: f32| light(color, strength * style.opacity);
    // Large things lie further out of focus, and fainter.
    let sharpness = 1.0 / (1.0 + thing.radius / 45.0);
    let sprite = match () {
        () if pixels < LEAST_DETAILED => shape.fill(lit(0.3)),
        () if is_floating => shape.gradient(lit(0.025), lit(0.06)).soft(pixels * 0.3),
        () => shape
            .gradient(lit(0.02), lit(0.03 + 0.08 * sharpness))
            .rim(lit(0.03 + 0.2 * sharpness), 1.5 + pixels * 0.08)
            .soft(2.0 + pixels * 0.13),
    };
    drawing.frame.push(layer, sprite);
}
