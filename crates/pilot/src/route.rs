//! The quickest way from the player to everywhere, round walls and hedges and through currents.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec2;
use sim_core::{TICK_SECONDS, World};

use crate::chart::{Block, Chart, speed_made_good};
use crate::mark::Mark;
use crate::{Moment, cheapest, distance_to_segment};

/// How many times longer it is reckoned to take where a moving wall or an anchored threat now is, where the
/// player would touch one, and where it would scrape along any wall.
const BLOCKED: f32 = 400.0;
const TOUCHING: f32 = 20.0;
const SCRAPING: f32 = 1.6;
/// A moving wall is also steered clear of where it will be in this many ticks.
const FORESIGHT: f32 = 45.0;
/// The room to spare that is not a scrape.
const ELBOW_ROOM: f32 = 6.0;
/// The most cells of a path that are cut short by a straight line.
const LOOK_AHEAD: usize = 12;

/// What is this near and in clear line is swum straight at.
const AT_HAND: f32 = 320.0;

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
    pub(crate) next: Mark,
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
        let at = now.player.at();
        let radius = now.player.radius();
        let rules = now.world.setup().rules;
        let dash_seconds = f32::from(rules.cooldown_ticks + rules.dash_ticks) * TICK_SECONDS;
        let dashes = |room: f32| if room < radius { 1.0 + (radius - room) / rules.shed } else { 0.0 };
        let tolls = tolls(chart, now);
        self.reached.clear();
        self.reached.resize(chart.points.len(), UNREACHED);

        // Positive floats sort as their bits do.
        let mut open = BinaryHeap::new();
        for cell in chart.around(at, chart.cell()) {
            let travel = chart.points[cell] - at;
            if now.world.cast(None, at, travel, radius * 0.9).is_none() {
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
                let toll =
                    if passage.room < radius + ELBOW_ROOM { SCRAPING } else { 1.0 } * tolls[passage.to];
                let more_dashes = (dashes(passage.room) - dashes(here.room)).max(0.0);
                let seconds = here.seconds + passage.seconds * toll + more_dashes * dash_seconds;
                if seconds < self.reached[passage.to].seconds {
                    let room = here.room.min(passage.room);
                    self.reached[passage.to] = Reached { seconds, from: Some(cell), room };
                    open.push(Reverse((seconds.to_bits(), passage.to as u32)));
                }
            }
        }
    }

    /// How long it takes to get within reach of a mark. It is infinite if there is no way.
    pub(crate) fn seconds_to(&self, now: Moment<'_>, mark: Mark) -> f32 {
        let by_chart = || Some(self.landing(now, mark.lead(now, Vec2::ZERO))?.0);
        self.straight(now, mark).or_else(by_chart).unwrap_or(f32::INFINITY)
    }

    /// How long it takes to swim straight at a mark, if that is the way to it.
    fn straight(&self, now: Moment<'_>, mark: Mark) -> Option<f32> {
        let at = now.player.at();
        let speed = now.world.setup().rules.swim_speed;
        let offset = mark.at - at;
        // The halo reaches what lies against a wall.
        let short = offset.clamp_length_max((offset.length() - now.player.reach()).max(0.0));
        let is_at_hand = self.chart.is_none() || offset.length() < AT_HAND && is_clear(now, at + short);
        let closing = speed_made_good(speed, now.world.flow(at) - mark.velocity, offset);
        (is_at_hand && closing > speed / 10.0).then(|| offset.length() / closing)
    }

    pub(crate) fn way_to(&self, now: Moment<'_>, mark: Mark) -> Way {
        let straight = Way { next: mark, neck: None, is_tight: false };
        let goal = mark.lead(now, Vec2::ZERO);
        let (Some(chart), Some((_, last))) = (&self.chart, self.landing(now, goal)) else { return straight };
        let is_tight = self.reached[last].room < now.player.radius() + now.world.setup().rules.shed;
        if self.straight(now, mark).is_some() {
            return straight;
        }
        let at = now.player.at();
        let radius = now.player.radius();
        let mut path: Vec<usize> =
            std::iter::successors(Some(last), |&cell| self.reached[cell].from).collect();
        path.reverse();
        // The player has come some of the way since the search.
        let near = path.iter().take(2 * LOOK_AHEAD).map(|&cell| chart.points[cell]).enumerate();
        let near = near.filter(|&(_, point)| at.distance(point) < 4.0 * chart.cell() && is_clear(now, point));
        let come = cheapest(near.map(|(step, point)| (at.distance(point), step))).map_or(0, |(_, step)| step);

        let ahead = || path[come..].iter().map(|&cell| chart.points[cell]).chain([goal]);
        let next =
            ahead().take(LOOK_AHEAD).filter(|&point| is_clear(now, point) && is_swimmable(now, point)).last();
        let next = next.or_else(|| ahead().nth(1)).unwrap_or(goal);
        // A pointer close by would slow the player down, which only the goal should.
        let full_speed = now.world.setup().rules.swim_speed / now.world.setup().rules.pointer_gain;
        let next = if next == goal {
            goal
        } else {
            at + (next - at).normalize_or_zero() * at.distance(next).max(full_speed)
        };
        let neck = path[come..].iter().find(|&&cell| self.reached[cell].room < radius);
        Way { next: Mark::fixed(next), neck: neck.map(|&cell| chart.points[cell]), is_tight }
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
    let mut charge = |at: Vec2, reach: f32, gap: &dyn Fn(Vec2) -> f32| {
        for cell in chart.around(at, reach + radius.max(chart.cell())) {
            tolls[cell] = match gap(chart.points[cell]) {
                gap if gap < 0.6 * chart.cell() => BLOCKED,
                gap if gap < radius => TOUCHING.max(tolls[cell]),
                _ => tolls[cell],
            };
        }
    };
    for block in Block::moving(now.world, 0.0).chain(Block::moving(now.world, FORESIGHT)) {
        charge(block.at, block.radius, &|point| block.distance(point));
    }
    for threat in now.sight.threats.iter().filter(|threat| threat.is_anchored) {
        let reach = threat.radius + now.wits.margin / 2.0;
        charge(threat.at, reach, &|point| point.distance(threat.at) - reach);
    }
    tolls
}

/// Whether the player can swim straight to a point.
fn is_clear(now: Moment<'_>, to: Vec2) -> bool {
    let from = now.player.at();
    let radius = now.player.radius();
    let mut hedges = now.sight.threats.iter().filter(|threat| threat.is_anchored);
    now.world.cast(None, from, to - from, radius * 0.9).is_none()
        && hedges.all(|threat| distance_to_segment(threat.at, from, to) > threat.radius + radius)
}

/// Whether no current on the straight way to a point is too strong.
fn is_swimmable(now: Moment<'_>, to: Vec2) -> bool {
    let from = now.player.at();
    let speed = now.world.setup().rules.swim_speed;
    let mut flows = (1..=8u8).map(|eighth| now.world.flow(from + (to - from) * (f32::from(eighth) / 8.0)));
    flows.all(|flow| speed_made_good(speed, flow, to - from) > 0.0)
}
