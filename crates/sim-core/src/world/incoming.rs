//! Announces avoidables that are about to wrap round to where the player is.

use glam::Vec2;

use super::World;
use crate::event::{Event, EventKind};
use crate::level::{Edge, Kind};
use crate::math::TICK_SECONDS;
use crate::obstacles::body::State;

/// An avoidable that is about to come in over an edge near the player.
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

impl World {
    pub(super) fn watch_edges(&mut self, player: Vec2) {
        let (habitat, earlier) = (&self.obstacles.habitat, self.incoming.len());
        let (size, rules) = (habitat.arena.size, &habitat.rules);
        let notice = f32::from(rules.warning_ticks) * TICK_SECONDS;
        for axis in (0..2).filter(|&axis| habitat.arena.edges[axis] == Edge::Wrap) {
            for (edge, inward) in [(0.0, Vec2::AXES[axis]), (size[axis], -Vec2::AXES[axis])] {
                if (player[axis] - edge).abs() > rules.warning_range {
                    continue;
                }
                for body in &self.obstacles.bodies {
                    let velocity = (body.at - body.from) / TICK_SECONDS;
                    let (speed, crossed) = (velocity.dot(inward), (body.at[axis] - edge) * inward[axis]);
                    let seconds = (size[axis] + body.radius - crossed) / speed;
                    let is_threat = matches!(body.state, State::Drifting | State::Dazed(_));
                    if !(speed > 0.0
                        && seconds < notice
                        && is_threat
                        && habitat.breed(body).kind == Kind::Avoid)
                    {
                        continue;
                    }
                    let mut at = (body.at + velocity * seconds).clamp(Vec2::ZERO, size);
                    at[axis] = edge;
                    if at.distance(player) < rules.warning_range + body.radius {
                        if self.incoming[..earlier].binary_search_by_key(&body.id, |known| known.id).is_err()
                        {
                            self.obstacles.events.push(Event {
                                at,
                                direction: inward,
                                ..body.event(EventKind::Warning)
                            });
                        }
                        let progress = (1.0 - seconds / notice).min(1.0);
                        self.incoming.push(Incoming {
                            id: body.id,
                            at,
                            inward,
                            radius: body.radius,
                            progress,
                        });
                    }
                }
            }
        }
        self.incoming.drain(..earlier);
        self.incoming.sort_unstable_by_key(|incoming| incoming.id);
    }
}
