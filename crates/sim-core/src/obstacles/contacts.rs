//! Obstacles meeting each other: contacts are found on frozen state, sorted, then resolved one by one.

use super::bodies::Bodies;
use super::body::{Body, State};
use super::groups::{Role, Traits};
use super::lanes::{self, Lane, Touch};
use crate::collision::bounce::{bounce, shares};
use crate::collision::{self, Contact};
use crate::event::{Event, EventKind};
use crate::level::Kind;
use crate::parts::Context;

/// While there is a pile, each body meets only this many of those spawned after it.
const PILE_NEIGHBOURS: u32 = 6;

/// Counts of the pairs whose bounding circles overlap.
#[derive(Clone, Copy)]
pub(crate) struct Overlaps {
    all: usize,
    /// Those that do not pass through each other.
    pub(crate) meeting: usize,
}

impl Overlaps {
    fn in_lanes(lanes: &[Lane]) -> Self {
        Self {
            all: lanes.iter().map(|lane| lane.overlapping).sum(),
            meeting: lanes.iter().map(|lane| lane.pairs.len()).sum(),
        }
    }

    /// A crowd that is packed tight has three pairs for each body. Far more would take seconds to resolve.
    /// Pairs that pass through each other cost only their counting.
    pub(crate) fn is_pile(self, bodies: usize) -> bool {
        self.meeting > 50_000 + 16 * bodies || self.all > 1 << 24
    }
}

impl Bodies {
    pub(crate) fn collide(&mut self, context: Context, events: &mut Vec<Event>) {
        let finds_impacts = context.rules.logic().finds_impacts;
        if self.neighbours.has_list() {
            lanes::each(&mut self.lanes, |_, lane| {
                self.neighbours.sift(lane);
                if finds_impacts {
                    context.suspect_listed(&self.list, &self.neighbours, lane);
                }
            });
        }
        if finds_impacts {
            self.resolve_impacts(context, events);
        }
        let Self { list: bodies, neighbours, lanes, touches, .. } = self;
        let frozen = &bodies[..];
        let shares = lanes.len();
        let is_pile =
            |lanes: &[Lane]| (context.rules.logic().is_pile)(Overlaps::in_lanes(lanes), frozen.len());
        let consider = |lane: &mut Lane, a: u32, b: u32| {
            lane.overlapping += 1;
            if context.can_meet(&frozen[a as usize], &frozen[b as usize]) {
                lane.pairs.push([a.min(b), a.max(b)]);
            }
        };
        let test = |lane: &mut Lane| {
            for &[a, b] in &lane.pairs {
                let contact = collision::contact(
                    context.placed(&frozen[a as usize]),
                    context.placed(&frozen[b as usize]),
                );
                lane.touches.extend(contact.map(|contact| ([a, b], contact)));
            }
        };
        lanes::each(lanes, |share, lane| {
            // Counting is cheap, and asking the rules is not.
            let is_enough =
                |lane: &Lane| lane.overlapping > frozen.len() && is_pile(std::slice::from_ref(lane));
            if neighbours.pairs((share, shares), lane, consider, is_enough).is_continue() {
                test(lane);
                lane.touches.sort_unstable_by_key(order);
            }
        });
        if is_pile(lanes) {
            lanes.iter_mut().for_each(|lane| lane.touches.clear());
            let lane = &mut lanes[0];
            let count = frozen.len() as u32;
            lane.pairs.clear();
            for a in 0..count {
                (a + 1..count.min(a + 1 + PILE_NEIGHBOURS)).for_each(|b| consider(lane, a, b));
            }
            test(lane);
        }

        touches.clear();
        touches.reserve(lanes.iter().map(|lane| lane.touches.capacity()).sum());
        lanes.iter().for_each(|lane| touches.extend_from_slice(&lane.touches));
        touches.sort_unstable_by_key(order);
        for &([a, b], contact) in &*touches {
            if let Ok(pair) = bodies.get_disjoint_mut([a as usize, b as usize]) {
                context.resolve(pair, contact, events, &mut lanes[0].near_walls);
            }
        }
    }
}

fn order(&([a, b], _): &Touch) -> u64 {
    u64::from(a) << 32 | u64::from(b)
}

impl Context<'_> {
    #[inline]
    pub(crate) fn can_meet(&self, a: &Body, b: &Body) -> bool {
        let first = self.traits(a);
        let second = self.traits(b);
        // A shot passes through food and sparks, so that it goes where the aim line said.
        let spares = |shot: &Body, other: &Traits| {
            shot.state.is_ringing() && (other.kind == Kind::Collect || other.is_spark)
        };
        a.state.is_solid()
            && b.state.is_solid()
            && (first.role == Role::Free && (second.role == Role::Free || second.role.is_fixed())
                || second.role == Role::Free && first.role.is_fixed())
            && !(spares(a, second) || spares(b, first))
            && first.filter.meets(&second.filter)
    }

    pub(super) fn resolve(
        &self,
        [a, b]: [&mut Body; 2],
        contact: Contact,
        events: &mut Vec<Event>,
        near: &mut Vec<u32>,
    ) {
        if !(a.state.is_solid() && b.state.is_solid()) {
            return;
        }
        let Contact { direction, depth } = contact;
        let breaks = |shot: &Body, body: &Body| {
            shot.state.is_ringing()
                && matches!(body.state, State::Drifting | State::Dazed(_))
                && !self.traits(body).is_tough
        };
        if breaks(a, b) {
            return events.push(self.shatter(a, b, direction));
        } else if breaks(b, a) {
            return events.push(self.shatter(b, a, -direction));
        }

        let masses = [self.mass(a), self.mass(b)];
        let closing = (a.velocity - b.velocity).dot(direction);
        if closing > 0.0 {
            [a.velocity, b.velocity] = bounce([a.velocity, b.velocity], masses, direction);
            let (smaller, larger, pushed) =
                if a.radius < b.radius { (&a, &b, -direction) } else { (&b, &a, direction) };
            events.push(smaller.event_with(larger, EventKind::Bounce).struck(pushed, closing));
        }
        let [of_a, of_b] = shares(masses);
        self.push(a, self.traits(a), direction * (-depth * of_a), near);
        self.push(b, self.traits(b), direction * (depth * of_b), near);
    }

    fn shatter(&self, shot: &mut Body, body: &mut Body, direction: glam::Vec2) -> Event {
        let speed = (shot.velocity - body.velocity).dot(direction).max(0.0);
        let masses = [shot.radius, body.radius * self.rules.shatter_mass];
        [shot.velocity, body.velocity] = bounce([shot.velocity, body.velocity], masses, direction);
        // What is left of it only staggers, so that it breaks where it was struck.
        body.velocity *= self.rules.shatter_mass;
        body.state = State::Exploding(self.rules.explosion_ticks);
        Event { direction, speed, ..body.event_with(shot, EventKind::Shatter) }
    }
}
