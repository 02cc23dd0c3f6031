//! Warns of food that walls seal off from the player. Any doubt counts as a way through.

use glam::{IVec2, Vec2};

use super::Place;
use super::findings::Findings;
use crate::ignores::Names;
use crate::level::{Edge, Group, Kind, Level, PLAYER_NAME, Placement};
use crate::walls::{WallPart, Walls};
use crate::{Rect, Rules};

/// The side of a cell, unless the arena would have more than `MAX_CELLS`.
const CELL: f32 = 6.0;
const MAX_CELLS: f32 = 250_000.0;
/// Tests of a cell against a wall. Walls beyond this are taken to be open.
const MAX_TESTS: usize = 4_000_000;

/// The level has no errors, and the goal needs `wanted` bites.
pub(super) fn warn_of_sealed_food(level: &Level, wanted: u64, found: &mut Findings) {
    let is_food = |(_, group): &(usize, &Group)| group.kind == Kind::Collect && level.goal.counts(group);
    let food = || level.groups.iter().enumerate().filter(is_food);
    if level.walls.is_empty()
        || food().any(|(_, group)| group.source.is_some())
        || food().all(|(_, group)| group.placement == Placement::Anywhere)
    {
        return;
    }
    // Food that drifts may come out through a gap that the player cannot enter.
    let drifts = |group: &Group| !group.anchored && (group.speed.high > 0.0 || !level.currents.is_empty());
    let drifting = || food().map(|(_, group)| group).filter(|group| drifts(group));
    let clearance = drifting().map(|group| group.radius.low / 2.0).fold(level.player.radius, f32::min);
    let mut names = Names::default();
    let Ok(walls) = Walls::new(&level.walls, &mut names, &Default::default()) else { return };
    let mut movers = vec![names.filter(PLAYER_NAME, &[])];
    // Every wall is compared with each, so only so many are tried.
    movers.extend(drifting().take(100).map(|group| names.filter(&group.name, &group.ignore)));
    let seals =
        |part: &&WallPart| !part.moves() && movers.iter().all(|mover| walls.stops(part.wall(), mover));

    let mut map = Map::new(level.arena.size);
    map.block(walls.parts.iter().filter(seals), clearance);
    let wraps = level.arena.edges.map(|edge| edge == Edge::Wrap && movers.len() > 1);
    map.flood(level.player.place(&level.arena), wraps);

    let halo = (Rules::default().reach - 1.0) * level.player.radius * level.player.growth;
    let sealed = |group: &Group| {
        let is_sealed = |area: Rect| !map.is_reached(area.grown(halo + clearance + group.radius.high));
        let in_a_wave = match &group.placement {
            Placement::At(places) => {
                places.iter().filter(|&&at| is_sealed(Rect::spanning(at, at))).count() as u64
            }
            Placement::Area(area) if is_sealed(*area) => group.total.into(),
            _ => 0,
        };
        in_a_wave * u64::from(group.wave.times)
    };
    let open: u64 = food().map(|(_, group)| group.supply() - sealed(group)).sum();
    if open < wanted
        && let Some((index, _)) = food().find(|(_, group)| sealed(group) > 0)
    {
        found.at(Place::Group(index)).warn(
            "at",
            format!("this food starts inside or behind walls, which leaves {open} of the {wanted} that the goal needs"),
            "move it, or open a gap that is wider than the player",
        );
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Open,
    Blocked,
    Reached,
}

/// The arena in squares.
struct Map {
    side: f32,
    size: IVec2,
    cells: Vec<Cell>,
    /// For each row, the columns that have been reached, in order.
    reached: Vec<Vec<i32>>,
}

impl Map {
    fn new(arena: Vec2) -> Self {
        let side = CELL.max((arena.element_product() / MAX_CELLS).sqrt());
        let size = (arena / side).ceil().as_ivec2();
        Self { side, size, cells: vec![Cell::Open; size.element_product() as usize], reached: Vec::new() }
    }

    fn square(&self, at: Vec2) -> IVec2 {
        (at / self.side).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    fn index(&self, square: IVec2) -> usize {
        (square.y * self.size.x + square.x) as usize
    }

    /// Blocks the squares in which no centre could be `clearance` from the parts.
    fn block<'a>(&mut self, parts: impl Iterator<Item = &'a WallPart>, clearance: f32) {
        let least_gap = clearance - self.side * std::f32::consts::FRAC_1_SQRT_2;
        let mut tests = 0;
        for part in parts {
            let shape = part.placed();
            let extent = |way: Vec2| {
                Vec2::from([Vec2::X, Vec2::Y].map(|axis| shape.with(part.form()).extent(axis * way)))
            };
            let low = self.square(shape.at - extent(Vec2::NEG_ONE) - clearance);
            let high = self.square(shape.at + extent(Vec2::ONE) + clearance);
            tests += (high - low + 1).element_product() as usize;
            if tests > MAX_TESTS {
                return;
            }
            for square in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y))) {
                if shape.side_of((square.as_vec2() + 0.5) * self.side).1 < least_gap {
                    let index = self.index(square);
                    self.cells[index] = Cell::Blocked;
                }
            }
        }
    }

    fn flood(&mut self, from: Vec2, wraps: [bool; 2]) {
        let mut waiting = vec![self.square(from)];
        while let Some(square) = waiting.pop() {
            for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                let next = square + step;
                let next = IVec2::select(
                    wraps.into(),
                    next.rem_euclid(self.size),
                    next.clamp(IVec2::ZERO, self.size - 1),
                );
                let index = self.index(next);
                if self.cells[index] == Cell::Open {
                    self.cells[index] = Cell::Reached;
                    waiting.push(next);
                }
            }
        }
        let columns = |row: &[Cell]| {
            (0..).zip(row).filter(|(_, cell)| **cell == Cell::Reached).map(|(x, _)| x).collect()
        };
        self.reached = self.cells.chunks(self.size.x as usize).map(columns).collect();
    }

    fn is_reached(&self, area: Rect) -> bool {
        let [low, high] = [area.min, area.max].map(|corner| self.square(corner));
        self.reached[low.y as usize..=high.y as usize]
            .iter()
            .any(|row| row.get(row.partition_point(|&x| x < low.x)).is_some_and(|&x| x <= high.x))
    }
}
