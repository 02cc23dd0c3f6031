//! The colours of a wall.

use render_api::Color;
use sim_core::level::Rgb;

use super::pinball::is_bumper;
use crate::drawing::Drawing;
use crate::palette::pale;

/// A dye is paled until it is about this bright, so that no wall is invisible.
const LEAST_BRIGHTNESS: f32 = 0.4;

#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub(super) face: Color,
    /// What a slope that faces the light takes on.
    pub(super) shine: Color,
    pub(crate) edge: Color,
    /// Whether it has a colour other than the palette's stone.
    pub(crate) is_dyed: bool,
}

impl Paint {
    /// Bumpers and flippers stand out even if the level gives them no colour.
    #[inline]
    pub(crate) fn of(drawing: &Drawing, wall: usize) -> Self {
        let colors = &drawing.colors;
        let wall = &drawing.world.level().walls[wall];
        let dye = match wall.color {
            Some(Rgb([r, g, b])) => Color::from_bytes([r, g, b, 255]),
            None if is_bumper(wall) => colors.gold,
            None if wall.flip != 0.0 => colors.player,
            None => {
                let edge = pale(colors.stone.mix(colors.accent, 0.85), 0.15);
                return Self { face: colors.stone, shine: colors.accent, edge, is_dyed: false };
            }
        };
        let brightness = 0.3 * dye.r + 0.59 * dye.g + 0.11 * dye.b;
        let shine = pale(dye, (LEAST_BRIGHTNESS - brightness).max(0.0));
        let face = colors.stone.brighten(0.4).mix(dye, if wall.flip == 0.0 { 0.36 } else { 0.7 });
        Self { face, shine, edge: pale(shine, 0.2), is_dyed: true }
    }
}
