//! One move of a body among the walls near it.
//!
//! The Separating Axis Test alone would let a fast or hard-pushed body out on the far side of a thin wall.
//! So every move of a centre is first cut short where it would enter one, and only then is the outline
//! pushed clear.

use glam::Vec2;

use super::body::Body;
use super::confine::{Cushion, Knock, Move};
use super::groups::{Role, Traits};
use crate::collision::convex::entry::Entry;
use crate::collision::form::Form;
use crate::collision::{self, Contact};
use crate::math::between;
use crate::parts::Context;
use crate::walls::WallPart;
use crate::walls::seams::Surface;

/// Overlap with walls beyond this means that the player does not fit there.
pub(crate) const SQUEEZE: f32 = 0.25;
/// Leaving one wall of a corner may mean entering the other, so a move has up to this many pushes.
const MAX_PUSHES: usize = 6;
/// Of the parts that a body touches, only this many of the deepest are weighed for each push.
const MAX_WEIGHED: usize = 8;

pub(crate) struct Passage<'a> {
    pub(super) context: Context<'a>,
    pub(super) body: &'a mut Body,
    pub(super) traits: &'a Traits,
    /// The indices of the parts that may stop it, in order.
    pub(super) near: &'a [u32],
    pub(super) knock: &'a mut Knock,
}

impl<'a> Passage<'a> {
    pub(crate) fn parts(&self) -> impl ExactSizeIterator<Item = &'a WallPart> + use<'a> {
        let parts = &self.context.terrain.walls.parts;
        self.near.iter().map(|&part| &parts[part as usize])
    }

    pub(super) fn meet_walls(&mut self, from: Vec2, how: Move) {
        if how == Move::Tick {
            self.stop_at_moving_walls(from);
        }
        self.stop_at_walls(from, how);
        (self.context.rules.logic().leave_walls)(self);
        if self.traits.role == Role::Player {
            self.refuse_squeeze(from);
        }
    }

    fn stop_at_moving_walls(&mut self, from: Vec2) {
        let moving = || self.parts().filter(|part| part.moves());
        let is_ordered = self.context.rules.logic().orders_entries;
        let entered =
            moving().filter(|_| is_ordered).filter_map(|part| Some((self.entry(part, from)?.0, part)));
        let first = entered.min_by(|a, b| a.0.exact_share.total_cmp(&b.0.exact_share));
        for part in first.map(|(_, part)| part).into_iter().chain(moving()) {
            if let Some((entry, stop)) = self.entry(part, from) {
                self.body.at = stop;
                self.bounce(part, entry.normal);
            }
        }
    }

    /// How the centre enters a part that has moved too, and where that leaves it.
    fn entry(&self, part: &WallPart, from: Vec2) -> Option<(Entry, Vec2)> {
        let wall = part.placed();
        let start = part.placed_before().local(from);
        let end = wall.local(self.body.at);
        let entry = wall.entry(start, end)?;
        Some((entry, wall.at + wall.rotation.rotate(between(start, end, entry.share))))
    }

    /// Cuts the move from `from` short of the edges and of the first wall that the centre would enter.
    fn stop_at_walls(&mut self, from: Vec2, how: Move) {
        let Context { terrain, rules, .. } = self.context;
        self.context.meet_edges(self.body, self.traits, self.knock);
        let counted = |part: &WallPart| how == Move::Push || !part.moves();
        if let Some((entry, part)) =
            terrain.walls.crossing([from, self.body.at], &self.traits.filter, rules, counted)
        {
            self.body.at = between(from, self.body.at, entry.share);
            self.bounce(part, entry.normal);
        }
    }

    pub(crate) fn leave_walls(&mut self) {
        for _ in 0..MAX_PUSHES {
            let Some((part, contact)) = self.next_push() else { break };
            self.leave(part, contact);
            if self.near.len() == 1 {
                break;
            }
        }
    }

    /// The deepest contact with the surface that the parts make together.
    fn next_push(&self) -> Option<(&'a WallPart, Contact)> {
        let mut deepest = [None::<(&WallPart, Contact)>; MAX_WEIGHED];
        for (part, contact) in self.parts().filter_map(|part| Some((part, self.way_out(part)?))) {
            let rank =
                deepest.partition_point(|other| other.is_some_and(|other| other.1.depth >= contact.depth));
            if rank < MAX_WEIGHED {
                deepest[rank..].rotate_right(1);
                deepest[rank] = Some((part, contact));
            }
        }
        let touched = || deepest.into_iter().flatten();
        let surface = Surface { parts: &self.context.terrain.walls.parts, near: self.near };
        let shape = self.context.placed(self.body);
        touched()
            .find(|(part, contact)| surface.is_open_toward(part, contact.direction, shape.at))
            .or_else(|| touched().find_map(|(part, _)| Some((part, surface.nearest_open_face(part, shape)?))))
            .or(deepest[0])
    }

    pub(crate) fn leave(&mut self, part: &WallPart, Contact { direction, depth }: Contact) {
        self.bounce(part, direction);
        let before = self.body.at;
        self.body.at += direction * depth;
        self.stop_at_walls(before, Move::Push);
    }

    /// The shortest push that clears a part without taking the body's centre through it.
    pub(crate) fn way_out(&self, part: &WallPart) -> Option<Contact> {
        let wall = part.placed();
        let shape = self.context.placed(self.body);
        if let Form::Circle = shape.form {
            return wall.meet_circle(shape.at, shape.radius);
        }
        let (side, gap) = wall.side_of(shape.at);
        if gap >= shape.radius {
            return None;
        }
        let contact = collision::contact(wall.with(part.form()), shape)?;
        let end = shape.at + contact.direction * contact.depth;
        if wall.entry(wall.local(shape.at), wall.local(end)).is_some() {
            return Some(Contact { direction: side, depth: shape.extent(-side) - gap });
        }
        Some(contact)
    }

    fn bounce(&mut self, part: &WallPart, normal: Vec2) {
        let walls = &self.context.terrain.walls;
        let velocity = walls.surface_velocity(part, self.body.at);
        let cushion = Cushion { velocity, bounce: walls.bounce(part), wall: Some(part.wall() as u32) };
        self.knock.take(self.body, self.traits, normal, cushion);
    }

    /// Takes back a move that would wedge a player further into a gap that is too narrow.
    fn refuse_squeeze(&mut self, from: Vec2) {
        let walls = &self.context.terrain.walls;
        let depth = |at| walls.depth(at, self.body.radius, &self.traits.filter, |part| !part.moves());
        if depth(self.body.at) > SQUEEZE && depth(self.body.at) > depth(from) {
            self.body.at = from;
            self.body.velocity = Vec2::ZERO;
        }
    }
}
