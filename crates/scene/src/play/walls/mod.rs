//! Walls: which are stone and which are gates, and where their parts join.

mod gate;
mod hub;
mod moss;
mod paint;
mod passing;
mod pinball;
mod seams;
mod slab;
mod stone;

use arrayvec::ArrayVec;
use hub::Hub;
pub(crate) use paint::Paint;
use pinball::Kicks;
pub(crate) use pinball::is_kick;
use render_api::Sprite;
use sim_core::level::Layer;
use sim_core::{Presence, WallPart, World};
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

/// What is known of a level's walls from the start, and what its bumpers have just done.
#[derive(Clone, Debug)]
pub(crate) struct Walls {
    /// For each wall.
    passers: Vec<Passers>,
    /// For each part, as in [`Stone`].
    seams: Vec<u32>,
    /// For each part, if the level has gates.
    slabs: Vec<Slab>,
    hubs: Vec<Hub>,
    /// The indices of the walls that flip.
    flippers: Vec<usize>,
    has_bumpers: bool,
    kicks: Kicks,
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
        Self {
            hubs: Hub::find(world, &seams, &passers),
            flippers: (0..level.walls.len()).filter(|&wall| level.walls[wall].flip != 0.0).collect(),
            has_bumpers: level.walls.iter().any(pinball::is_bumper),
            kicks: Kicks::default(),
            passers,
            seams,
            slabs,
        }
    }

    pub(crate) fn observe(&mut self, world: &World, clock: f32) {
        if self.has_bumpers {
            for kick in world.events().iter().filter(|event| is_kick(world, event)).take(2) {
                self.kicks.add(clock, *kick);
            }
        }
    }

    pub(super) fn draw(&self, drawing: &mut Drawing) {
        let lag = drawing.lag;
        let visible = drawing.visible;
        let parts = drawing.world.walls().iter().zip(&self.seams).map(|(part, &seams)| Stone { part, seams });
        let shown =
            parts.filter(|stone| visible.grown(stone.part.radius() + 20.0).contains(stone.part.at(lag)));
        let world = drawing.world;
        let presence = |stone: &Stone| {
            if stone.part.moves() { world.wall_presence(stone.part.wall()) } else { Presence::Present }
        };
        let is_passing = |stone: &Stone| matches!(presence(stone), Presence::Coming(_) | Presence::Going(_));
        for (count, stone) in shown.clone().filter(is_passing).enumerate() {
            passing::draw(drawing, stone, presence(&stone), count < MOST_ORNATE);
        }
        let shown = shown.filter(|stone| presence(stone) == Presence::Present);
        for &wall in self.flippers.iter().filter(|&&wall| world.wall_presence(wall) == Presence::Present) {
            pinball::draw_swing(drawing, wall);
        }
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
        stone::draw(drawing, stones.clone(), sides <= MOST_ORNATE_SIDES);
        if self.has_bumpers {
            let bumpers = stones.filter(|stone| pinball::is_bumper(&world.level().walls[stone.part.wall()]));
            bumpers.take(MOST_ORNATE).for_each(|stone| pinball::draw_bumper(drawing, stone, &self.kicks));
        }
        self.hubs.iter().for_each(|hub| hub.draw(drawing));
    }
}

fn shape(drawing: &mut Drawing, part: &WallPart) -> Sprite {
    let outline = drawing.frame.outlines.add(part.corners().iter().copied());
    Sprite::outline(part.at(drawing.lag), outline, part.radius()).rotation(part.rotation(drawing.lag))
}
