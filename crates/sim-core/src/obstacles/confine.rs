//! Keeps a body inside the arena and out of the walls.
//!
//! The Separating Axis Test alone would let a fast or hard-pushed body out on the far side of a thin wall.
//! So every move of a centre is first cut short where it would enter one, and only then is the outline
//! pushed clear.

use glam::Vec2;

use super::body::Body;
use super::groups::{Role, Traits};
use crate::collision::bounce::limited;
use crate::collision::shape::Form;
use crate::collision::{self, Contact};
use crate::level::Edge;
use crate::math::{Rect, between};
use crate::parts::Context;
use crate::walls::WallPart;

/// Overlap with walls beyond this means that the player does not fit there.
pub(crate) const SQUEEZE: f32 = 0.25;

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
}

impl Knock {
    fn take(&mut self, body: &mut Body, traits: &Traits, normal: Vec2, surface: Vec2) {
        let speed = (surface - body.velocity).dot(normal);
        if speed > 0.0 {
            let rebound = if traits.role == Role::Player { speed } else { 2.0 * speed };
            body.velocity = limited(body.velocity + normal * rebound);
            if speed > self.speed {
                *self = Self { normal, speed };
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
        let mut knock = Knock::default();
        if !Rect::sized(self.terrain.arena.size).grown(-body.radius).contains(body.at) {
            self.meet_edges(body, traits, &mut knock);
        }
        if !self.terrain.walls.parts.is_empty() {
            near.clear();
            let reach = Rect::spanning(from, body.at).grown(body.radius);
            self.terrain.walls.near(reach, Some(&traits.filter), |part| near.push(part));
            if !near.is_empty() {
                near.sort_unstable();
                near.dedup();
                self.meet_walls(body, traits, from, how, near, &mut knock);
            }
        }
        knock
    }

    pub(crate) fn push(&self, body: &mut Body, traits: &Traits, by: Vec2, near: &mut Vec<u32>) {
        if traits.role != Role::Anchored {
            let from = body.at;
            body.at += by;
            self.confine(body, traits, from, Move::Push, near);
        }
    }

    pub(crate) fn wraps(&self, traits: &Traits, axis: usize) -> bool {
        self.terrain.arena.edges[axis] == Edge::Wrap && traits.role == Role::Free
    }

    fn meet_edges(&self, body: &mut Body, traits: &Traits, knock: &mut Knock) {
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
                        knock.take(body, traits, inward, Vec2::ZERO);
                        // A body that was set ringing half way through wrapping comes back without a jump.
                        if !wraps {
                            body.at[axis] = edge + extent * inward[axis];
                        }
                    }
                }
            }
        }
    }

    fn meet_walls(
        &self,
        body: &mut Body,
        traits: &Traits,
        from: Vec2,
        how: Move,
        near: &[u32],
        knock: &mut Knock,
    ) {
        let parts = || near.iter().map(|&part| &self.terrain.walls.parts[part as usize]);
        for part in parts().filter(|part| how == Move::Tick && part.moves()) {
            let wall = part.placed();
            let start = part.placed_before().local(from);
            let end = wall.local(body.at);
            if let Some((share, normal)) = wall.entry(start, end) {
                body.at = wall.at + wall.rotation.rotate(between(start, end, share));
                knock.take(
                    body,
                    traits,
                    wall.rotation.rotate(normal),
                    self.terrain.walls.surface_velocity(part, body.at),
                );
            }
        }
        self.stop_at_walls(body, traits, from, how, knock);

        // Leaving one wall of a corner may mean entering the other.
        for _ in 0..3 {
            let mut touched = 0;
            for part in parts() {
                let Some(Contact { direction, depth }) = self.way_out(part, body) else { continue };
                touched += 1;
                knock.take(body, traits, direction, self.terrain.walls.surface_velocity(part, body.at));
                let before = body.at;
                body.at += direction * depth;
                self.stop_at_walls(body, traits, before, Move::Push, knock);
            }
            if touched == 0 || near.len() == 1 {
                break;
            }
        }

        if traits.role == Role::Player {
            let depth =
                |at| self.terrain.walls.depth(at, body.radius, Some(&traits.filter), |part| !part.moves());
            if depth(body.at) > SQUEEZE && depth(body.at) > depth(from) {
                body.at = from;
                body.velocity = Vec2::ZERO;
            }
        }
    }

    /// Cuts the move from `from` short of the edges and of the first wall that the centre would enter.
    fn stop_at_walls(&self, body: &mut Body, traits: &Traits, from: Vec2, how: Move, knock: &mut Knock) {
        self.meet_edges(body, traits, knock);
        let counted = |part: &WallPart| how == Move::Push || !part.moves();
        if let Some(crossing) = self.terrain.walls.crossing([from, body.at], &traits.filter, counted) {
            body.at = between(from, body.at, crossing.share);
            knock.take(
                body,
                traits,
                crossing.normal,
                self.terrain.walls.surface_velocity(crossing.part, body.at),
            );
        }
    }

    /// The shortest push that clears a wall without taking the body's centre through it.
    fn way_out(&self, part: &WallPart, body: &Body) -> Option<Contact> {
        let wall = part.placed();
        let shape = self.placed(body);
        if let Form::Circle = shape.form {
            return wall.meet_circle(body.at, body.radius);
        }
        let (side, gap) = wall.side_of(body.at);
        if gap >= body.radius {
            return None;
        }
        let contact = collision::contact(wall.with(part.form()), shape)?;
        let end = body.at + contact.direction * contact.depth;
        if wall.entry(wall.local(body.at), wall.local(end)).is_some() {
            return Some(Contact { direction: side, depth: shape.extent(-side) - gap });
        }
        Some(contact)
    }
}
