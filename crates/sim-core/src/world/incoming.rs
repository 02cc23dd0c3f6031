//! Announces avoidables that are about to wrap round to where a player is.

use glam::Vec2;

use super::tick::Step;
use crate::event::{Event, EventKind};
use crate::level::{Edge, Kind};
use crate::math::TICK_SECONDS;
use crate::obstacles::body::{Body, State};
use crate::parts::Context;

/// An avoidable that is about to come in over an edge near a player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Incoming {
    /// Its id.
    pub id: u32,
    /// The point of the edge that it will cross.
    pub at: Vec2,
    /// The unit vector from that edge into the arena.
    pub inward: Vec2,
    /// Its radius.
    pub radius: f32,
    /// From 0 at the earliest warning to 1 when it comes in.
    pub progress: f32,
}

pub(super) fn watch_edges(step: &mut Step) {
    let Step { context, events, bodies, incoming, .. } = step;
    let arena = &context.terrain.arena;
    let range = context.rules.warning_range;
    let earlier = incoming.len();
    for axis in (0..2).filter(|&axis| arena.edges[axis] == Edge::Wrap) {
        for (edge, inward) in [(0.0, Vec2::AXES[axis]), (arena.size[axis], -Vec2::AXES[axis])] {
            let places = step.players.iter().filter(|player| !player.is_out).map(|player| player.at());
            let beside = places.filter(|place| (place[axis] - edge).abs() <= range);
            if beside.clone().next().is_none() {
                continue;
            }
            for body in &bodies.list {
                let Some(entry) = entry(*context, body, axis, edge, inward) else { continue };
                if beside.clone().any(|player| entry.at.distance(player) < range + body.radius) {
                    if incoming[..earlier].binary_search_by_key(&body.id, |known| known.id).is_err() {
                        events.push(Event {
                            at: entry.at,
                            direction: inward,
                            ..body.event(EventKind::Warning)
                        });
                    }
                    incoming.push(entry);
                }
            }
        }
    }
    incoming.drain(..earlier);
    incoming.sort_unstable_by_key(|incoming| incoming.id);
}

/// Where a threat will come in over an edge, if that is soon enough to warn of.
#[inline]
fn entry(context: Context, body: &Body, axis: usize, edge: f32, inward: Vec2) -> Option<Incoming> {
    let size = context.terrain.arena.size;
    let notice = f32::from(context.rules.warning_ticks) * TICK_SECONDS;
    let velocity = (body.at - body.from) / TICK_SECONDS;
    let speed = velocity.dot(inward);
    let crossed = (body.at[axis] - edge) * inward[axis];
    let seconds = (size[axis] + body.radius - crossed) / speed;
    let is_loose = matches!(body.state, State::Drifting | State::Dazed(_));
    (speed > 0.0 && seconds < notice && is_loose && context.traits(body).kind == Kind::Avoid).then(|| {
        let mut at = (body.at + velocity * seconds).clamp(Vec2::ZERO, size);
        at[axis] = edge;
        Incoming { id: body.id, at, inward, radius: body.radius, progress: (1.0 - seconds / notice).min(1.0) }
    })
}
