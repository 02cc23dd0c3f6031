//! The water and the two layers of scenery.

mod bed;
pub(crate) mod creatures;
mod life;
mod scenery;

use glam::Vec2;
use render_api::{Color, LayerId, Sprite};
use sim_core::level::Layer;

use crate::dice::Dice;
use crate::drawing::Drawing;
use creatures::Brush;

/// How much of the scenery high contrast leaves.
const DIMMED: f32 = 0.25;

/// Draws the backdrop, the palette's own life, and the level's scenery on top of that.
pub(crate) fn draw(drawing: &mut Drawing, dice: Dice) {
    drawing.frame.backdrop = drawing.colors.backdrop(drawing.seconds);
    // The palette's life is scaled by the frame's area, so that it fills any shape equally well.
    let unit = (drawing.view.size.element_product() / sim_core::level::VIEW.element_product()).sqrt();
    let arena = drawing.world.level().arena.size;
    let view = drawing.view;
    let pan = if drawing.look.reduced_motion { Vec2::ZERO } else { view.centre - arena / 2.0 };
    let sea = &mut Sea { size: view.size / unit, unit, pan, dice, drawing };
    life::draw_far(sea);
    bed::draw(sea);
    life::draw_near(sea);
    scenery::draw(drawing, Layer::Background);
    scenery::draw(drawing, Layer::Floating);
    if drawing.look.high_contrast {
        let frame = &mut *drawing.frame;
        for sprite in frame.background.sprites.iter_mut().chain(&mut frame.floating.sprites) {
            *sprite = sprite.fade(DIMMED);
        }
    }
}

/// The frame, as the palette's life sees it: in units of its own, from the top left corner.
struct Sea<'a, 'b> {
    drawing: &'a mut Drawing<'b>,
    size: Vec2,
    /// Pixels to a unit.
    unit: f32,
    /// How far the camera is from the middle of the arena.
    pan: Vec2,
    dice: Dice,
}

impl Sea<'_, '_> {
    fn put(&mut self, layer: LayerId, sprite: Sprite) {
        self.drawing.frame.push(layer, sprite.scaled(self.unit));
    }

    fn brush(&mut self, layer: LayerId, tint: Color) -> Brush<'_> {
        self.drawing.brush(layer, self.unit, Vec2::ZERO, tint)
    }

    /// The dice of `count` things of one sort.
    fn several(&self, sort: &str, count: i32) -> impl Iterator<Item = Dice> + use<> {
        let dice = sort.bytes().fold(self.dice, |dice, byte| dice.of(byte.into()));
        (0..count).map(move |index| dice.of(index))
    }

    /// Where a drifter is now. It comes round again once it is `margin` out of the frame.
    fn drift(&self, start: Vec2, velocity: Vec2, parallax: f32, margin: f32) -> Vec2 {
        let field = self.size + 2.0 * margin;
        let laps = start + (velocity * self.drawing.seconds - self.pan * parallax) / field;
        (laps - laps.floor()) * field - margin
    }

    /// One of the palette's colours of life.
    fn life(&self, dice: &mut Dice) -> Color {
        let [from, to] = self.drawing.colors.life;
        from.mix(to, dice.roll())
    }
}
