//! The quickest way from the player to everywhere, round walls and hedges and through currents.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec2;
use sim_core::{TICK_SECONDS, World};

use crate::chart::{Block, Chart};
use crate::{Moment, cheapest, distance_to_segment};

/// How many times longer it is reckoned to take where a moving wall or an anchored threat now is.
const IN_THE_WAY: f32 = 14.0;
/// The most cells of a path that are cut short by a straight line.
const LOOK_AHEAD: usize = 12;

/// How the search reached a cell.
#[derive(Clone, Copy, Debug)]
struct Reached {
    seconds: f32,
    from: Option<usize>,
    /// The largest radius that gets all the way.
    room: f32,
}

const UNREACHED: Reached = Reached { seconds: f32::INFINITY, from: None, room: 0.0 };

/// How to go on toward a goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    /// The point to swim straight to.
    pub(crate) next: Vec2,
    /// The first gap that the player is too large for.
    pub(crate) neck: Option<Vec2>,
    /// A little more weight would not get through.
    pub(crate) is_tight: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// `None` in open, still water, where every way is straight.
    chart: Option<Chart>,
    reached: Vec<Reached>,
}

impl Route {
    pub(crate) fn new(world: &World) -> Self {
        let level = world.level();
        let is_open = level.walls.is_empty()
            && level.currents.is_empty()
            && level.groups.iter().all(|group| !group.anchored);
        Self { chart: (!is_open).then(|| Chart::new(world)), reached: Vec::new() }
    }

    /// Searches again from where the player now is.
    pub(crate) fn survey(&mut self, now: Moment<'_>) {
        let Some(chart) = &self.chart else { return };
        let (at, radius, rules) = (now.player.at(), now.player.radius(), now.world.setup().rules);
        let slimming = f32::from(rules.cooldown_ticks + rules.dash_ticks) * TICK_SECONDS / rules.shed;
        let tolls = tolls(chart, now);
        self.reached.clear();
        self.reached.resize(chart.points.len(), UNREACHED);

        // Positive floats sort as their bits do.
        let mut open = BinaryHeap::new();
        for cell in chart.around(at, chart.cell()) {
            let travel = chart.points[cell] - at;
            if now.world.cast(None, at, travel, radius / 2.0).is_none() {
                let seconds = travel.length() / rules.swim_speed;
                self.reached[cell] = Reached { seconds, from: None, room: f32::MAX };
                open.push(Reverse((seconds.to_bits(), cell as u32)));
            }
        }
        while let Some(Reverse((bits, cell))) = open.pop() {
            let (cell, here) = (cell as usize, self.reached[cell as usize]);
            if bits != here.seconds.to_bits() {
                continue;
            }
            for passage in chart.passages(cell) {
                let to_shed = (here.room.min(radius) - passage.room).max(0.0);
                let seconds = here.seconds + passage.seconds * tolls[passage.to] + to_shed * slimming;
                if seconds < self.reached[passage.to].seconds {
                    let room = here.room.min(passage.room);
                    self.reached[passage.to] = Reached { seconds, from: Some(cell), room };
                    open.push(Reverse((seconds.to_bits(), passage.to as u32)));
                }
            }
        }
    }

    /// How long it takes to get within reach of a point. It is infinite if there is no way.
    pub(crate) fn seconds_to(&self, now: Moment<'_>, goal: Vec2) -> f32 {
        match self.chart {
            None => now.player.at().distance(goal) / now.world.setup().rules.swim_speed,
            Some(_) => self.landing(now, goal).map_or(f32::INFINITY, |(seconds, _)| seconds),
        }
    }

    pub(crate) fn way_to(&self, now: Moment<'_>, goal: Vec2) -> Way {
        let straight = Way { next: goal, neck: None, is_tight: false };
        let (Some(chart), Some((_, last))) = (&self.chart, self.landing(now, goal)) else { return straight };
        let (at, radius) = (now.player.at(), now.player.radius());
        let mut path: Vec<usize> =
            std::iter::successors(Some(last), |&cell| self.reached[cell].from).collect();
        path.reverse();
        // The player has come some of the way since the search.
        let near = path.iter().take(2 * LOOK_AHEAD).map(|&cell| chart.points[cell]).enumerate();
        let near = near.filter(|&(_, point)| at.distance(point) < 4.0 * chart.cell() && is_clear(now, point));
        let come = cheapest(near.map(|(step, point)| (at.distance(point), step))).map_or(0, |(_, step)| step);

        let ahead = || path[come..].iter().map(|&cell| chart.points[cell]).chain([goal]);
        let next = ahead().take(LOOK_AHEAD).filter(|&point| is_clear(now, point)).last();
        let neck = path[come..].iter().find(|&&cell| self.reached[cell].room < radius);
        let is_past = self.reached[path[come]].room < radius;
        Way {
            next: next.or_else(|| ahead().nth(1)).unwrap_or(goal),
            neck: neck.filter(|_| !is_past).map(|&cell| chart.points[cell]),
            is_tight: self.reached[last].room < radius + now.world.setup().rules.shed,
        }
    }

    /// The cell to reach a goal from, and how long that takes.
    fn landing(&self, now: Moment<'_>, goal: Vec2) -> Option<(f32, usize)> {
        let chart = self.chart.as_ref()?;
        let reach = now.player.reach().max(chart.cell()) + 8.0;
        cheapest(chart.around(goal, reach).filter_map(|cell| {
            let rest = chart.points[cell].distance(goal);
            let seconds = self.reached.get(cell)?.seconds + 1.5 * rest / now.world.setup().rules.swim_speed;
            (rest < reach).then_some((seconds, cell))
        }))
    }
}

/// What each cell's time is multiplied by.
fn tolls(chart: &Chart, now: Moment<'_>) -> Vec<f32> {
    let (mut tolls, radius) = (vec![1.0; chart.points.len()], now.player.radius());
    let mut mark = |at: Vec2, reach: f32, gap: &dyn Fn(Vec2) -> f32| {
        for cell in chart.around(at, reach + radius).filter(|&cell| gap(chart.points[cell]) < radius) {
            tolls[cell] = IN_THE_WAY;
        }
    };
    for block in Block::all(now.world, true) {
        mark(block.at, block.radius, &|point| block.distance(point));
    }
    for threat in now.sight.threats.iter().filter(|threat| threat.is_anchored) {
        let reach = threat.radius + now.wits.margin / 2.0;
        mark(threat.at, reach, &|point| point.distance(threat.at) - reach);
    }
    tolls
}

/// Whether the player can swim straight to a point.
fn is_clear(now: Moment<'_>, to: Vec2) -> bool {
    let (from, radius) = (now.player.at(), now.player.radius());
    let mut hedges = now.sight.threats.iter().filter(|threat| threat.is_anchored);
    now.world.cast(None, from, to - from, radius * 0.8).is_none()
        && hedges.all(|threat| distance_to_segment(threat.at, from, to) > threat.radius + radius)
}
