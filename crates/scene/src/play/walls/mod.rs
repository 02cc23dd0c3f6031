//! Walls: which are stone and which are gates, and where their parts join.

mod gate;
mod hub;
mod moss;
mod seams;
mod slab;
mod stone;

use arrayvec::ArrayVec;
use hub::Hub;
use render_api::Sprite;
use sim_core::level::Layer;
use sim_core::{WallPart, World};
use slab::Slab;
use stone::Stone;

use crate::drawing::Drawing;

/// The most pairs of a wall and a group that are looked at, so that any level starts at once.
const MOST_PAIRS: usize = 1_000_000;
/// With more parts of gates than this in a frame, or more sides of stones, they are drawn plain.
const MOST_ORNATE: usize = 720;
const MOST_ORNATE_SIDES: usize = 6000;

/// Who passes through a wall. `None` is the player, who comes first.
type Passers = ArrayVec<Option<usize>, 3>;

/// What is known of a level's walls from the start.
#[derive(Clone, Debug)]
pub(crate) struct Walls {
    /// For each wall.
    passers: Vec<Passers>,
    /// For each part, as in [`Stone`].
    seams: Vec<u32>,
    /// For each part, if the level has gates.
    slabs: Vec<Slab>,
    hubs: Vec<Hub>,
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
        let seams = seams::find(world.walls(), &passers);
        let has_gates = passers.iter().any(|passers| !passers.is_empty());
        let slabs = if has_gates { Slab::lay(world.walls(), &seams) } else { Vec::new() };
        Self { hubs: Hub::find(world, &seams, &passers), passers, seams, slabs }
    }

    pub(super) fn draw(&self, drawing: &mut Drawing) {
        let lag = drawing.lag;
        let visible = drawing.visible;
        let parts = drawing.world.walls().iter().zip(&self.seams).map(|(part, &seams)| Stone { part, seams });
        let shown =
            parts.filter(|stone| visible.grown(stone.part.radius() + 20.0).contains(stone.part.at(lag)));
        let passers = |stone: &Stone| &self.passers[stone.part.wall()];
        let gates = shown.clone().filter(|stone| !passers(stone).is_empty());
        let all = drawing.world.walls();
        let slab =
            |gate: &Stone| all.element_offset(gate.part).map_or(Slab::default(), |index| self.slabs[index]);
        for (count, gate) in gates.clone().enumerate() {
            gate::draw(drawing, gate, slab(&gate), passers(&gate), count < MOST_ORNATE);
        }
        for gate in gates.take(MOST_ORNATE) {
            gate::draw_signs(drawing, gate, slab(&gate), passers(&gate));
        }
        let stones = shown.filter(|stone| passers(stone).is_empty());
        let sides: usize = stones.clone().map(|stone| stone.part.corners().len()).sum();
        stone::draw(drawing, stones, sides <= MOST_ORNATE_SIDES);
        self.hubs.iter().for_each(|hub| hub.draw(drawing));
    }
}

fn shape(drawing: &mut Drawing, part: &WallPart) -> Sprite {
    let outline = drawing.frame.outlines.add(part.corners().iter().copied());
    Sprite::outline(part.at(drawing.lag), outline, part.radius()).rotation(part.rotation(drawing.lag))
}
