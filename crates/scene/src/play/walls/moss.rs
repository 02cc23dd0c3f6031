//! Pits and glowing specks that ride on the stone, and show it turning or sliding.

use render_api::Sprite;

use super::stone::{RIM, Stone};
use crate::dice::Dice;
use crate::drawing::Drawing;
use crate::palette::light;
use crate::play::sides;

/// The area of stone to each speck. Going by area keeps it as thick on short parts as on long ones.
const ROOM: f32 = 700.0;
const MOST_SPECKS: f32 = 1000.0;
/// A speck larger than this is a pit.
const LARGEST_SPECK: f32 = 2.4;

pub(super) fn draw(drawing: &mut Drawing, stone: Stone) {
    let part = stone.part;
    let corners = part.corners();
    let (centre, rotation) = (part.at(drawing.lag), part.rotation(drawing.lag));
    let seed = Dice::new(corners[0].x.to_bits()).of(part.radius().to_bits() as i32).of(part.wall() as i32);
    let bevel = stone.bevel();
    for (side, (from, to)) in sides(corners).enumerate() {
        let (from, to) = (from * part.radius(), to * part.radius());
        let mut dice = seed.of(side as i32);
        let count = (from.perp_dot(to).abs() / 2.0 / ROOM).min(MOST_SPECKS / corners.len() as f32);
        for index in 0..(count + dice.roll()) as i32 {
            let mut dice = dice.of(index);
            // The root spreads them evenly over the triangle between the centroid and the side.
            let place = from.lerp(to, dice.roll()) * dice.roll().sqrt();
            let size = 1.2 + dice.roll().powi(3) * bevel * 0.7;
            let at = centre + rotation.rotate(place);
            if !drawing.shows(at, size) || stone.clearance(place) < RIM + 0.6 * bevel + size {
                continue;
            }
            let color = drawing.colors.life[usize::from(dice.roll() < 0.5)];
            let speck = Sprite::circle(at, size);
            drawing.put(if size > LARGEST_SPECK {
                speck.fill(drawing.colors.panel.fade(0.3)).rim(color.fade(0.14), 1.2)
            } else {
                speck.fill(light(color, 0.14 + 0.3 * drawing.pulse(0.2, dice.phase())))
            });
        }
    }
}
