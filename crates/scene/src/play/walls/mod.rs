//! Walls: which are stone and which are gates, and where their parts join.

mod gate;
mod slab;
mod stone;

use std::collections::HashMap;

use arrayvec::ArrayVec;
use glam::Vec2;
use render_api::Sprite;
use sim_core::level::Layer;
use sim_core::{WallPart, World};
use stone::Stone;

use super::sides;
use crate::drawing::Drawing;

/// The most pairs of a wall and a group that are looked at, so that any level starts at once.
const MOST_PAIRS: usize = 1_000_000;
/// With more stones or gates than this in a frame, they are drawn plain.
const MOST_ORNATE: usize = 240;

/// Who passes through a wall. `None` is the player, who comes first.
type Passers = ArrayVec<Option<usize>, 3>;

/// What is known of a level's walls from the start.
#[derive(Clone, Debug)]
pub(crate) struct Walls {
    /// For each wall.
    passers: Vec<Passers>,
    /// For each part, as in [`Stone`].
    seams: Vec<u32>,
}

impl Walls {
    pub(crate) fn new(world: &World) -> Self {
        let level = world.level();
        let groups = level.groups.iter().enumerate().filter(|(_, group)| group.kind.layer() == Layer::Play);
        let groups = groups.map(|(index, _)| Some(index)).take(MOST_PAIRS / level.walls.len().max(1));
        let everyone: Vec<_> = std::iter::once(None).chain(groups).collect();
        let passers =
            |wall| everyone.iter().copied().filter(|&who| !world.wall_stops(wall, who)).take(3).collect();
        let passers: Vec<Passers> = (0..level.walls.len()).map(passers).collect();
        Self { seams: seams(world.walls(), &passers), passers }
    }

    pub(super) fn draw(&self, drawing: &mut Drawing) {
        let lag = drawing.lag;
        let visible = drawing.visible;
        let parts = drawing.world.walls().iter().zip(&self.seams).map(|(part, &seams)| Stone { part, seams });
        let shown =
            parts.filter(|stone| visible.grown(stone.part.radius() + 20.0).contains(stone.part.at(lag)));
        let passers = |stone: &Stone| &self.passers[stone.part.wall()];
        for (count, gate) in shown.clone().filter(|stone| !passers(stone).is_empty()).enumerate() {
            gate::draw(drawing, gate.part, passers(&gate), count < MOST_ORNATE);
        }
        let stones = shown.filter(|stone| passers(stone).is_empty());
        stone::draw(drawing, stones.clone(), stones.count() <= MOST_ORNATE);
    }
}

/// Finds the sides that two stones share, and will go on sharing.
fn seams(parts: &[WallPart], passers: &[Passers]) -> Vec<u32> {
    let (mut seams, mut seen) = (vec![0_u32; parts.len()], HashMap::<_, (usize, usize)>::new());
    // Pillars and the like share no sides, and thousands of them would take long to go through.
    let may_join = |part: &WallPart| passers[part.wall()].is_empty() && part.corners().len() <= 8;
    for (index, part) in parts.iter().enumerate().filter(|(_, part)| may_join(part)) {
        // The odd offset keeps round coordinates away from where rounding could go either way.
        let spot = |corner: Vec2| {
            (part.at(0.0) + part.rotation(0.0).rotate(corner) * part.radius() + 0.37).floor().as_ivec2()
        };
        let mover = part.moves().then_some(part.wall());
        for (side, (from, to)) in sides(part.corners()).enumerate() {
            // Neighbours wind the same way, so they run along a shared side in opposite directions.
            if let Some(&(other, other_side)) = seen.get(&(mover, spot(to), spot(from))) {
                seams[index] |= 1 << side;
                seams[other] |= 1 << other_side;
            }
            seen.insert((mover, spot(from), spot(to)), (index, side));
        }
    }
    seams
}

fn shape(drawing: &mut Drawing, part: &WallPart) -> Sprite {
    let outline = drawing.frame.outlines.add(part.corners().iter().copied());
    Sprite::outline(part.at(drawing.lag), outline, part.radius()).rotation(part.rotation(drawing.lag))
}
