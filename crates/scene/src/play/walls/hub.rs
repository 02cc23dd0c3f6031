//! The axles that turning walls turn on.

use glam::Vec2;
use render_api::Sprite;
use sim_core::level::Wall;
use sim_core::{Presence, World};

use super::stone::{RIM, Stone};
use super::{MOST_PAIRS, Passers};
use crate::drawing::Drawing;
use crate::palette::{light, pale};

/// The least and the greatest radius of a hub.
const SMALLEST: f32 = 3.0;
const LARGEST: f32 = 24.0;
/// From this radius up, there is room for bolts.
const LEAST_BOLTED: f32 = 11.0;

/// A mark on a wall's pivot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hub {
    /// The wall's first part, which carries it along.
    part: usize,
    /// The pivot from that part's centroid, unturned.
    offset: Vec2,
    radius: f32,
}

impl Hub {
    /// One for each turning wall whose pivot stays in stone.
    pub(super) fn find(world: &World, seams: &[u32], passers: &[Passers]) -> Vec<Self> {
        let (walls, parts) = (&world.level().walls, world.walls());
        let stone = |index: usize| Stone { part: &parts[index], seams: seams[index] };
        let may_search = walls.iter().filter(|wall| turns(wall)).count() * parts.len() <= MOST_PAIRS;
        let hub = |first: usize| {
            let part = &parts[first];
            let wall = &walls[part.wall()];
            // The level gives the same corners from the pivot that the part gives from its centroid.
            let least = |corners: &[Vec2]| corners.iter().copied().fold(Vec2::MAX, Vec2::min);
            let offset = least(part.corners()) * part.radius() - least(wall.parts.first()?);
            let pivot = part.at(0.0) + part.rotation(0.0).rotate(offset);
            let own = (first..parts.len()).take_while(|&index| parts[index].wall() == part.wall());
            // A mill's sails may meet in a post that stands still.
            let posts = if may_search && wall.sway.is_none_or(|sway| sway.reach == Vec2::ZERO) {
                0..parts.len()
            } else {
                0..0
            };
            let stones = own.chain(posts.filter(|&index| !parts[index].moves())).map(stone);
            let solid = stones.filter(|stone| passers[stone.part.wall()].is_empty());
            let room = solid.map(|stone| room(stone, pivot)).fold(0.0, f32::max);
            let radius = (room - RIM).min(0.7 * room).min(LARGEST);
            (radius >= SMALLEST).then_some(Self { part: first, offset, radius })
        };
        let is_first = |index: usize| index == 0 || parts[index - 1].wall() != parts[index].wall();
        (0..parts.len())
            .filter(|&index| is_first(index) && turns(&walls[parts[index].wall()]))
            .filter_map(hub)
            .collect()
    }

    pub(super) fn draw(self, drawing: &mut Drawing) {
        let part = &drawing.world.walls()[self.part];
        let rotation = part.rotation(drawing.lag);
        let at = part.at(drawing.lag) + rotation.rotate(self.offset);
        if !drawing.shows(at, self.radius) || drawing.world.wall_presence(part.wall()) != Presence::Present {
            return;
        }
        let colors = drawing.colors;
        let steel = pale(colors.stone.mix(colors.accent, 0.7), 0.1);
        let plate =
            Sprite::circle(at, self.radius).gradient(colors.stone.brighten(0.4), colors.stone.brighten(1.2));
        drawing.put(plate.rim(steel, drawing.stroke(1.0 + self.radius * 0.04)));
        // A square axle shows the turn, and is not taken for food.
        let axle = Sprite::rounded_box(at, Vec2::splat(self.radius * 0.3), self.radius * 0.07);
        drawing.put(axle.rotation(rotation).fill(steel));
        if self.radius >= LEAST_BOLTED {
            for way in [rotation, rotation.perp(), -rotation, -rotation.perp()] {
                drawing.put(
                    Sprite::circle(at + way * self.radius * 0.64, self.radius * 0.08).fill(light(steel, 0.7)),
                );
            }
        }
    }
}

fn turns(wall: &Wall) -> bool {
    wall.spin != 0.0 || wall.flip != 0.0 || wall.sway.is_some_and(|sway| sway.angle != 0.0)
}

/// The radius of stone round a point of the world, or 0 if it is not in this one.
fn room(stone: Stone, point: Vec2) -> f32 {
    let turn = stone.part.rotation(0.0);
    let point = Vec2::new(turn.x, -turn.y).rotate(point - stone.part.at(0.0));
    let is_inside = (0..stone.part.corners().len()).all(|side| stone.depth(side, point) > -0.1);
    if is_inside { stone.clearance(point) } else { 0.0 }
}
