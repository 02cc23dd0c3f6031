//! The arena, its walls and its currents: all that bodies move through.

use glam::Vec2;

use crate::Rules;
use crate::ignores::{Ignores, Names};
use crate::level::{Arena, Current, Flow, Problem, Wall};
use crate::limits::MAX_DRAUGHTS;
use crate::math::TICK_SECONDS;
use crate::walls::Walls;

/// Which currents carry something, one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CurrentSet(u64);

impl CurrentSet {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn contains(self, current: usize) -> bool {
        self.0 >> current & 1 == 1
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub(crate) arena: Arena,
    pub(crate) walls: Walls,
    /// The share of the way back to its own speed that a body goes in a tick.
    pub(crate) settle: f32,
    /// The names in every ignore list.
    pub(crate) names: Names,
    currents: Vec<(Flow, Ignores)>,
    /// Those of them that flow now.
    flowing: CurrentSet,
    pub(crate) draughts: Vec<Draught>,
    /// Whether there is gravity or may be a draught, so that nothing is sure to go straight.
    pub(crate) pulls_everything: bool,
}

/// Water that a body sucks in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draught {
    pub(crate) at: Vec2,
    /// It is at full speed this far out, and still at `range` beyond that.
    pub(crate) mouth: f32,
    pub(crate) range: f32,
    pub(crate) speed: f32,
}

impl Draught {
    fn velocity_at(&self, point: Vec2) -> Vec2 {
        let offset = self.at - point;
        let beyond = offset.length() - self.mouth;
        // The body itself is not drawn.
        let is_within = (0.0..self.range).contains(&beyond);
        if is_within { offset.normalize() * (self.speed * (1.0 - beyond / self.range)) } else { Vec2::ZERO }
    }
}

impl Terrain {
    pub(crate) fn new(
        arena: Arena,
        walls: &[Wall],
        currents: &[Current],
        rules: &Rules,
    ) -> Result<Self, Problem> {
        let mut names = Names::default();
        // No level can spell this name, so no ignore list holds it.
        let filtered = |current: &Current| (current.flow, names.filter("\0", &current.ignore));
        Ok(Self {
            currents: currents.iter().map(filtered).collect(),
            walls: Walls::new(walls, &mut names, rules)?,
            settle: -libm::expm1f(-arena.settle * TICK_SECONDS),
            flowing: CurrentSet(u64::MAX),
            draughts: Vec::with_capacity(MAX_DRAUGHTS),
            pulls_everything: arena.gravity != Vec2::ZERO,
            arena,
            names,
        })
    }

    pub(crate) fn currents_that_carry(&self, filter: &Ignores) -> CurrentSet {
        let carrying = self.currents.iter().enumerate().filter(|(_, (_, own))| own.meets(filter));
        CurrentSet(carrying.map(|(index, _)| 1 << index).sum())
    }

    pub(crate) fn set_flowing(&mut self, current: usize, flows: bool) {
        self.flowing.0 = self.flowing.0 & !(1 << current) | u64::from(flows) << current;
    }

    /// The velocity of these currents, and of the draughts, at a point.
    pub(crate) fn flow(&self, currents: CurrentSet, at: Vec2) -> Vec2 {
        // A stream that reaches an edge runs on past it, or what it carries would stall there and never wrap.
        let at = at.clamp(Vec2::ZERO, self.arena.size);
        let currents = CurrentSet(currents.0 & self.flowing.0);
        let carrying = self.currents.iter().enumerate().filter(|&(index, _)| currents.contains(index));
        carrying
            .map(|(_, (flow, _))| flow.velocity_at(at))
            .chain(self.draughts.iter().map(|draught| draught.velocity_at(at)))
            .sum()
    }
}
