//! Bodies that move or spin so far in a tick that they could pass through each other. Such a pair is looked at
//! several times along its way, and taken back to where it first met. Slow bodies never come here.

use glam::Vec2;

use super::bodies::Bodies;
use super::body::Body;
use super::groups::{Role, Traits};
use super::lanes::Lane;
use super::neighbours::{Filed, Neighbours};
use crate::collision::form::Form;
use crate::collision::grid::Bound;
use crate::collision::{self, Contact, Placed};
use crate::event::Event;
use crate::math::{TICK_SECONDS, between, inverse};
use crate::parts::Context;

/// Between two looks, a body moves by no more than this share of its core.
pub(crate) const STRIDE: f32 = 0.5;
/// Enough for the longest blade at the fastest spin to meet a body of radius 2.
const MAX_LOOKS: f32 = 1024.0;
/// Neighbours and looks in one tick. Past this, as in a pile, the later bodies meet only where the tick ends.
const MAX_WORK: usize = 1 << 18;
/// A body that has to look no further round itself than this finds its neighbours in the list of them.
pub(super) const MOST_MARGIN: f32 = 4.0;

/// Where in a tick two bodies first met.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Impact {
    /// How much of the tick had passed.
    pub(crate) share: f32,
    /// From the larger to the smaller.
    contact: Contact,
}

impl Bodies {
    pub(super) fn resolve_impacts(&mut self, context: Context, events: &mut Vec<Event>) {
        self.find_impacts(context);
        for &(_, pair) in &self.impacts {
            let Ok([a, b]) = self.list.get_disjoint_mut(pair.map(|index| index as usize)) else { continue };
            let [large, small] = if a.radius < b.radius { [b, a] } else { [a, b] };
            // An earlier impact may have stopped either of them short.
            let Some(impact) = context.impact(large, small).filter(|_| context.can_meet(large, small)) else {
                continue;
            };
            let near = &mut self.lanes[0].near_walls;
            let traits = [context.traits(large), context.traits(small)];
            let contact = context.go_back(impact, [&mut *large, &mut *small], traits, near);

            // A rotor strikes with the speed of its surface, as a wall does.
            let is_rotor = traits[0].role == Role::Anchored;
            if is_rotor {
                large.velocity = context.swing(large, small.at) / TICK_SECONDS;
            }
            context.resolve([&mut *large, small], contact, events, near);
            if is_rotor && large.state.is_solid() {
                large.velocity = Vec2::ZERO;
            }
        }
    }

    /// Lists the pairs that met along their way, earliest first.
    fn find_impacts(&mut self, context: Context) {
        let Self { neighbours, lanes, impacts, .. } = self;
        impacts.clear();
        impacts.extend(lanes.iter().flat_map(|lane| &lane.suspects).map(|&pair| (0.0, pair)));
        let work = lanes.iter().map(|lane| lane.work).sum();
        let has_list = neighbours.has_list();
        // With a list, the lanes have seen to each body that has a margin.
        if !self.add_suspects(context, work, |filed| has_list && filed.margin > 0.0) && has_list {
            // Which are left out must not depend on the list.
            self.impacts.clear();
            self.add_suspects(context, 0, |_| false);
        }
        let Self { list, impacts, .. } = self;
        impacts.sort_unstable_by_key(|&(_, pair)| pair);
        impacts.dedup_by_key(|&mut (_, pair)| pair);
        impacts.retain_mut(|(share, [a, b])| {
            context
                .impact(&list[*a as usize], &list[*b as usize])
                .map(|impact| *share = impact.share)
                .is_some()
        });
        impacts.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    }

    /// Lists the pairs that need more than one look, after so much `work`. Returns whether that is all of them.
    fn add_suspects(&mut self, context: Context, mut work: usize, is_done: impl Fn(Filed) -> bool) -> bool {
        let Self { list, neighbours, lanes, impacts, .. } = self;
        for &index in lanes.iter().flat_map(|lane| &lane.fast) {
            if is_done(neighbours.filed[index as usize]) {
                continue;
            }
            let body = &list[index as usize];
            let reach = Bound { at: body.at, radius: body.radius + margin(body) };
            let before = impacts.len();
            neighbours.overlapping(reach, neighbours.clique(index), |other| {
                if other != index && context.is_suspect(body, &list[other as usize], &mut work) {
                    impacts.push((0.0, [index.min(other), index.max(other)]));
                }
            });
            if work > MAX_WORK {
                impacts.truncate(before);
                break;
            }
        }
        work <= MAX_WORK
    }

    /// The furthest that a fast body has come in this tick.
    pub(crate) fn longest_way(&self) -> f32 {
        let fast = self.lanes.iter().flat_map(|lane| &lane.fast).map(|&index| &self.list[index as usize]);
        fast.map(|body| body.at.distance(body.from)).fold(0.0, f32::max)
    }
}

/// Twice a body's own way, which covers that of any body that is no faster.
#[inline]
pub(super) fn margin(body: &Body) -> f32 {
    2.0 * body.at.distance(body.from)
}

impl Context<'_> {
    /// Finds the suspects among the pairs that a lane has sifted.
    pub(super) fn suspect_listed(
        &self,
        bodies: &[Body],
        neighbours: &Neighbours,
        Lane { close, suspects, work, .. }: &mut Lane,
    ) {
        for [index, other] in close.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            let filed = neighbours.filed[index as usize];
            if filed.margin > 0.0
                && neighbours.filed[other as usize].bound.overlaps(filed.reach())
                && self.is_suspect(&bodies[index as usize], &bodies[other as usize], work)
            {
                suspects.push([index.min(other), index.max(other)]);
            }
        }
    }

    fn is_suspect(&self, fast: &Body, other: &Body, work: &mut usize) -> bool {
        let looks = if self.can_meet(fast, other) { self.looks(fast, other) } else { 0 };
        *work += 1 + looks;
        looks > 1
    }

    /// Where two bodies first closed on each other in this tick, if one look at its end might miss that.
    pub(crate) fn impact(&self, a: &Body, b: &Body) -> Option<Impact> {
        let [large, small] = if a.radius < b.radius { [b, a] } else { [a, b] };
        let looks = Some(self.looks(a, b)).filter(|&looks| looks > 1)?;
        let way = (large.at - large.from) - (small.at - small.from) + self.swing(large, small.at);
        (1..=looks).find_map(|look| {
            let share = look as f32 / looks as f32;
            let contact = collision::contact(self.placed_at(large, share), self.placed_at(small, share))?;
            (way.dot(contact.direction) > 0.0).then_some(Impact { share, contact })
        })
    }

    /// Puts two bodies, the larger first, back where they met, and gives their contact. No spin is undone:
    /// the larger carries the smaller round with it for the rest of the tick.
    pub(crate) fn go_back(
        &self,
        Impact { share, contact }: Impact,
        [large, small]: [&mut Body; 2],
        traits: [&Traits; 2],
        near: &mut Vec<u32>,
    ) -> Contact {
        let [centre, place] = [&*large, &*small].map(|body| between(body.from, body.at, share));
        let turn = inverse(self.placed_at(large, share).rotation).rotate(large.rotation);
        let turn = if self.is_round(large) { Vec2::X } else { turn };
        self.push(large, traits[0], centre - large.at, near);
        self.push(small, traits[1], centre + turn.rotate(place - centre) - small.at, near);
        Contact { direction: turn.rotate(contact.direction), ..contact }
    }

    /// How many looks it takes to be sure of seeing two bodies meet.
    fn looks(&self, a: &Body, b: &Body) -> usize {
        let spun = |body: &Body| self.swing(body, body.at + Vec2::X * body.radius).length();
        let core = |body: &Body| self.placed(body).form.inner_radius() * body.radius;
        let way = (a.at - a.from).distance(b.at - b.from) + spun(a) + spun(b);
        (way / (STRIDE * (core(a) + core(b)))).ceil().min(MAX_LOOKS) as usize
    }

    /// About how far a tick of a body's spin moves a point of it.
    fn swing(&self, body: &Body, point: Vec2) -> Vec2 {
        if self.is_round(body) { Vec2::ZERO } else { (point - body.at).perp() * body.spin.y }
    }

    fn is_round(&self, body: &Body) -> bool {
        matches!(self.placed(body).form, Form::Circle)
    }

    fn placed_at(&self, body: &Body, share: f32) -> Placed<'_> {
        let before = inverse(body.spin).rotate(body.rotation);
        let rotation = between(before, body.rotation, share).normalize();
        Placed { at: between(body.from, body.at, share), rotation, ..self.placed(body) }
    }
}
