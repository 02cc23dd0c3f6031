//! A grid over the arena that knows how wide each passage is, and how long the water makes it take.

use glam::{IVec2, Vec2};
use sim_core::{Pose, Shape, WallPart, World, point_distance};

/// A cell is this wide, unless that would make more of them than `MAX_CELLS`.
const CELL: f32 = 25.0;
const MAX_CELLS: f32 = 16_000.0;
/// A passage may be this much narrower between the points at which it is measured.
const SLACK: f32 = 0.5;
/// The steps to a cell's neighbours.
const STEPS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// A convex part of a wall.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
    shape: Shape,
    pose: Pose,
}

impl Block {
    /// The parts that stop the player and stand still.
    fn still(world: &World) -> impl Iterator<Item = Self> {
        barriers(world).filter(|part| !part.moves()).map(|part| Self::new(part, 0.0))
    }

    /// The parts that stop the player and move, about where they will be in some ticks.
    pub(crate) fn moving(world: &World, ticks: f32) -> impl Iterator<Item = Self> {
        barriers(world).filter(|part| part.moves()).map(move |part| Self::new(part, ticks))
    }

    fn new(part: &WallPart, ticks: f32) -> Self {
        Self { at: part.at(-ticks), radius: part.radius(), shape: part.shape(), pose: part.pose(-ticks) }
    }

    /// How far a point is from it: 0 inside.
    pub(crate) fn distance(&self, point: Vec2) -> f32 {
        point_distance(point, &self.shape, self.pose).distance.max(0.0)
    }
}

fn barriers(world: &World) -> impl Iterator<Item = &WallPart> {
    world.walls().iter().filter(|part| world.wall_stops(part.wall(), None))
}

/// The way from a cell to one of its neighbours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    pub(crate) to: usize,
    /// The largest radius that gets through.
    pub(crate) room: f32,
    pub(crate) seconds: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Chart {
    cell: f32,
    count: IVec2,
    /// The roomiest point of each cell, so that a narrow gap is found wherever the grid lies on it.
    pub(crate) points: Vec<Vec2>,
    passages: Vec<Passage>,
    /// Where each cell's passages start.
    starts: Vec<usize>,
}

impl Chart {
    pub(crate) fn new(world: &World) -> Self {
        let level = world.level();
        let size = world.level().arena.size;
        let cell = CELL.max((size.element_product() / MAX_CELLS).sqrt());
        let count = (size / cell).ceil().as_ivec2();
        let mut chart = Self { cell, count, points: Vec::new(), passages: Vec::new(), starts: vec![0] };
        let cells = || (0..count.y).flat_map(|y| (0..count.x).map(move |x| IVec2::new(x, y)));
        chart.points = cells().map(|place| (place.as_vec2() + 0.5) * cell).collect();

        let ample = level.player.radius * level.player.growth + 8.0;
        let blocks: Vec<Block> = Block::still(world).collect();
        let mut nearby = vec![Vec::new(); chart.points.len()];
        for block in &blocks {
            let reach = ample + 2.0 * cell;
            for index in chart.around(block.at, block.radius + reach) {
                nearby[index].extend((block.distance(chart.points[index]) < reach).then_some(block));
            }
        }
        let room = |index: usize, point: Vec2| {
            let to_edge = point.min(size - point).min_element();
            nearby[index].iter().map(|block| block.distance(point)).fold(ample.min(to_edge), f32::min)
        };
        for (index, point) in chart.points.iter_mut().enumerate() {
            if room(index, *point) < ample {
                let offsets = (-2..=2).flat_map(|y| (-2..=2).map(move |x| IVec2::new(x, y).as_vec2()));
                let samples = offsets.map(|offset| *point + offset * (cell / 5.0));
                *point =
                    crate::cheapest(samples.map(|at| (-room(index, at), at))).map_or(*point, |best| best.1);
            }
        }

        let swim_speed = world.setup().rules.swim_speed;
        for (index, place) in cells().enumerate() {
            let from = chart.points[index];
            for to in STEPS.map(|step| chart.index(place + IVec2::from(step))).into_iter().flatten() {
                let travel = chart.points[to] - from;
                let rooms = [0.25, 0.5, 0.75, 1.0].map(|share| room(index, from + travel * share));
                let room = rooms.into_iter().fold(f32::MAX, f32::min) - SLACK;
                let speeds = [0.0, 1.0]
                    .map(|end| speed_made_good(swim_speed, world.flow(from + travel * end), travel));
                let speed = speeds[0].min(speeds[1]);
                if room >= level.player.radius && speed > 0.0 {
                    chart.passages.push(Passage { to, room, seconds: travel.length() / speed });
                }
            }
            chart.starts.push(chart.passages.len());
        }
        chart
    }

    pub(crate) fn passages(&self, from: usize) -> &[Passage] {
        &self.passages[self.starts[from]..self.starts[from + 1]]
    }

    /// The cells that touch a square round a point.
    pub(crate) fn around(&self, at: Vec2, reach: f32) -> impl Iterator<Item = usize> + use<> {
        let corner = |at: Vec2| (at / self.cell).as_ivec2().clamp(IVec2::ZERO, self.count - 1);
        let min = corner(at - reach);
        let max = corner(at + reach);
        let row = self.count.x;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| (y * row + x) as usize))
    }

    pub(crate) fn cell(&self) -> f32 {
        self.cell
    }

    fn index(&self, place: IVec2) -> Option<usize> {
        let is_inside = place.cmpge(IVec2::ZERO).all() && place.cmplt(self.count).all();
        is_inside.then(|| (place.y * self.count.x + place.x) as usize)
    }
}

/// How fast a swimmer gets along `travel` in water that flows. It is not positive where the flow is too strong.
pub(crate) fn speed_made_good(speed: f32, flow: Vec2, travel: Vec2) -> f32 {
    let direction = travel.normalize_or(Vec2::X);
    let across = direction.perp_dot(flow);
    if across.abs() < speed { direction.dot(flow) + (speed * speed - across * across).sqrt() } else { 0.0 }
}
