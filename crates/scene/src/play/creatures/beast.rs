//! What a body is to its creature, and how that creature feels.

use glam::Vec2;
use sim_core::level::Source;
use sim_core::{Obstacle, Phase, Silhouette};

use crate::drawing::Drawing;

/// Parts nearer than this many radii overlap, if they have six sides or more.
const OVERLAP: f32 = 1.72;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Head,
    /// Fixed on another body.
    Part,
    /// Trailing another body.
    Link,
}

impl Role {
    pub(super) fn of(drawing: &Drawing, body: &Obstacle) -> Self {
        match drawing.world.obstacles().groups()[body.group].source {
            Some(Source::On(_)) => Self::Part,
            Some(Source::Behind(..)) => Self::Link,
            _ => Self::Head,
        }
    }
}

/// The body that another is joined to.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub(super) at: Vec2,
    pub(super) radius: f32,
    pub(super) is_head: bool,
}

/// The numbers are those of [`sim_core::Creature`], except that a part also feels its head's pain.
#[derive(Clone, Copy, Default)]
pub(super) struct Beast {
    pub(super) role: Role,
    pub(super) effort: f32,
    pub(super) wind_up: f32,
    pub(super) fullness: f32,
    pub(super) pain: f32,
    pub(super) is_stunned: bool,
    pub(super) is_star: bool,
    pub(super) leader: Option<Leader>,
    /// Where the body that carries them all is.
    pub(super) head: Option<Vec2>,
    /// The way that that body faces.
    pub(super) facing: Vec2,
    /// Where the next part of its group is, if the two overlap.
    pub(super) neighbour: Option<Vec2>,
    /// Whether no link follows it.
    pub(super) is_last: bool,
    /// Radians of a wave that runs down a chain.
    pub(super) ripple: f32,
}

impl Beast {
    pub(super) fn of(drawing: &Drawing, body: &Obstacle) -> Self {
        let world = drawing.world;
        let plain = Self {
            role: Role::of(drawing, body),
            is_stunned: matches!(body.phase, Phase::Dazed(_) | Phase::Ringing(_) | Phase::Exploding(_)),
            is_star: matches!(body.silhouette, Silhouette::Star(_)),
            // Links are spawned one after another.
            is_last: world.creature(body.id.wrapping_add(1)).is_none_or(|next| next.leader != Some(body.id)),
            ripple: drawing.seconds * 3.2 - (body.id % 1024) as f32 * 0.7,
            ..Self::default()
        };
        let Some(creature) = world.creature(body.id) else { return plain };
        let place = |other: Obstacle| other.at - other.step * drawing.lag;
        let leader = creature.leader.and_then(|id| world.obstacles().get(id));
        let head = world.obstacles().get(creature.head);
        let touches = |next: &Obstacle| {
            next.group == body.group
                && matches!(next.phase, Phase::Drifting)
                && next.at.distance(body.at) < body.radius * OVERLAP
        };
        Self {
            neighbour: world.obstacles().get(body.id.wrapping_add(1)).filter(touches).map(place),
            effort: creature.effort,
            wind_up: creature.wind_up,
            fullness: creature.fullness,
            pain: world.creature(creature.head).map_or(0.0, |head| head.pain).max(creature.pain).min(1.0),
            leader: leader.map(|leader| Leader {
                at: place(leader),
                radius: leader.radius,
                is_head: leader.id == creature.head,
            }),
            head: head.map(place),
            facing: head.map_or(Vec2::X, |head| head.rotation(drawing.lag)),
            ..plain
        }
    }
}
