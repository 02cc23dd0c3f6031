//! The play layer: everything that the player can touch, and the marks that explain it.

mod aim;
mod bodies;
mod border;
mod company;
mod contest;
mod creatures;
mod crowd;
mod currents;
mod food;
mod friends;
mod pellet;
mod player;
mod shapes;
mod states;
mod threat;
mod walls;
mod weight;

pub(crate) use aim::draw as draw_aim;
pub(crate) use bodies::{color_of, draw as draw_bodies};
pub(crate) use company::{draw_ghosts, draw_spore};
pub(crate) use creatures::{Fates, Snack, draw_scenery as draw_creature_scenery};
pub(crate) use player::{EYE, Swimmer};
pub(crate) use shapes::{Shapes, corners, sides};
pub(crate) use states::NACRE;
pub(crate) use walls::{Paint, Walls, is_kick};

use crate::drawing::Drawing;

/// The unit vector toward the light, which comes from where the shafts do.
const TO_LIGHT: glam::Vec2 = glam::Vec2::new(0.45, -0.893);

/// Draws what lies under the bodies: the arena's border, its currents and its walls.
pub(crate) fn draw_ground(drawing: &mut Drawing, walls: &Walls) {
    currents::draw(drawing);
    contest::draw_pockets(drawing);
    walls.draw(drawing);
    border::draw(drawing);
}
