//! Keeps a body inside the arena and out of the walls.

use glam::Vec2;

use super::body::Body;
use super::groups::{Role, Traits};
use super::passage::Passage;
use crate::collision::bounce::limited;
use crate::collision::grid::ROUNDING;
use crate::level::Edge;
use crate::math::{Rect, between};
use crate::parts::Context;

/// How far inside a wrapping edge the walls are looked for that stop a body beyond it.
const EDGE_INSET: f32 = 0.1;

/// Why a body has moved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    /// A tick passed, in which the walls moved too.
    Tick,
    /// It was pushed.
    Push,
}

/// The hardest bounce off a wall or an edge.
#[derive(Clone, Copy, Default)]
pub(crate) struct Knock {
    pub(crate) normal: Vec2,
    /// Zero when there was none.
    pub(crate) speed: f32,
    /// The index of the wall, or `None` for an edge.
    pub(crate) wall: Option<u32>,
}

/// What a body runs into.
#[derive(Clone, Copy)]
pub(super) struct Cushion {
    pub(super) velocity: Vec2,
    pub(super) bounce: f32,
    pub(super) wall: Option<u32>,
}

impl Cushion {
    const EDGE: Self = Self { velocity: Vec2::ZERO, bounce: 1.0, wall: None };
}

impl Knock {
    pub(super) fn take(&mut self, body: &mut Body, traits: &Traits, normal: Vec2, cushion: Cushion) {
        let speed = (cushion.velocity - body.velocity).dot(normal);
        if speed > 0.0 {
            let rebound = if traits.role == Role::Player && cushion.bounce <= 1.0 {
                speed
            } else {
                (1.0 + cushion.bounce) * speed
            };
            body.velocity = limited(body.velocity + normal * rebound);
            if speed > self.speed {
                *self = Self { normal, speed, wall: cushion.wall };
            }
        }
    }
}

impl Context<'_> {
    /// Corrects a body that has just come from `from`. `near` is scratch space.
    #[inline]
    pub(crate) fn confine(
        &self,
        body: &mut Body,
        traits: &Traits,
        from: Vec2,
        how: Move,
        near: &mut Vec<u32>,
    ) -> Knock {
        let arena = Rect::sized(self.terrain.arena.size);
        let mut knock = Knock::default();
        let is_at_edge = !arena.grown(-body.radius).contains(body.at);
        if is_at_edge {
            self.meet_edges(body, traits, &mut knock);
        }
        if !self.terrain.walls.parts.is_empty() {
            near.clear();
            let reach = Rect::spanning(from, body.at).grown(body.radius);
            self.terrain.walls.near(reach, &traits.filter, |part| near.push(part));
            let is_plain = self.is_clear_of_edges(body) && traits.role != Role::Player;
            if !near.iter().all(|&part| is_plain && self.is_out_of_reach(part, body, from)) {
                near.sort_unstable();
                near.dedup();
                Passage { context: *self, body, traits, near, knock: &mut knock }.meet_walls(from, how);
            }
            if is_at_edge
                && !(arena.contains(from) && arena.contains(body.at))
                && self.rules.logic().seals_edges
            {
                self.stop_beyond_edges(body, traits, from, &mut knock);
            }
        }
        knock
    }

    /// By so much that no way of rounding finds it at one.
    #[inline]
    pub(super) fn is_clear_of_edges(&self, body: &Body) -> bool {
        Rect::sized(self.terrain.arena.size).grown(-body.radius - ROUNDING).contains(body.at)
    }

    /// Whether a part stands still, and further off than anything in a body's move could have reached.
    #[inline]
    fn is_out_of_reach(&self, part: u32, body: &Body, from: Vec2) -> bool {
        let part = &self.terrain.walls.parts[part as usize];
        !part.moves()
            && part.placed().side_of(body.at).1
                > body.radius + (body.at - from).abs().element_sum() + ROUNDING
    }

    pub(crate) fn push(&self, body: &mut Body, traits: &Traits, by: Vec2, near: &mut Vec<u32>) {
        if !traits.role.is_fixed() {
            let from = body.at;
            body.at += by;
            self.confine(body, traits, from, Move::Push, near);
        }
    }

    pub(crate) fn wraps(&self, traits: &Traits, axis: usize) -> bool {
        self.terrain.arena.edges[axis] == Edge::Wrap && traits.role == Role::Free && traits.wraps
    }

    pub(super) fn meet_edges(&self, body: &mut Body, traits: &Traits, knock: &mut Knock) {
        for axis in 0..2 {
            let wraps = self.wraps(traits, axis);
            if wraps && !body.state.is_ringing() {
                continue;
            }
            for (inward, edge) in
                [(Vec2::AXES[axis], 0.0), (-Vec2::AXES[axis], self.terrain.arena.size[axis])]
            {
                let room = (body.at[axis] - edge) * inward[axis];
                if room < body.radius {
                    let extent = self.placed(body).extent(-inward);
                    if room < extent {
                        knock.take(body, traits, inward, Cushion::EDGE);
                        // A body that was set ringing half way through wrapping comes back without a jump.
                        if !wraps {
                            body.at[axis] = edge + extent * inward[axis];
                        }
                    }
                }
            }
        }
    }

    /// A wall that reaches a wrapping edge runs on past it, or bodies would slip round its end out of sight.
    #[inline(never)]
    fn stop_beyond_edges(&self, body: &mut Body, traits: &Traits, from: Vec2, knock: &mut Knock) {
        let inside = Rect::sized(self.terrain.arena.size).grown(-EDGE_INSET);
        let [start, end] = [from, body.at].map(|place| place.clamp(inside.min, inside.max));
        let walls = &self.terrain.walls;
        if let Some((entry, _)) =
            walls.crossing([start, end], &traits.filter, self.rules, |part| !part.moves())
        {
            body.at += between(start, end, entry.share) - end;
            let is_along_edge = start.cmpeq(from) | start.cmpne(end);
            let normal = Vec2::select(is_along_edge, entry.normal, Vec2::ZERO).normalize_or_zero();
            knock.take(body, traits, normal, Cushion::EDGE);
        }
    }
}
