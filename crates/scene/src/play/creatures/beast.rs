//! What a body is to its creature, and how that creature feels.

use glam::Vec2;
use sim_core::level::{Health, Source};
use sim_core::{Obstacle, Phase, Silhouette, World};

use crate::drawing::Drawing;

/// Pain above this screws the eyes shut.
const WINCE: f32 = 0.3;
/// Radians a second.
const RIPPLE: f32 = 3.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Head,
    /// Fixed on another body.
    Part,
    /// Trailing another body.
    Link,
}

impl Role {
    pub(super) fn of(world: &World, body: &Obstacle) -> Self {
        match world.obstacles().groups()[body.group].source {
            Some(Source::On(_)) => Self::Part,
            Some(Source::Behind(..)) => Self::Link,
            _ => Self::Head,
        }
    }
}

/// The body that another is joined to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leader {
    pub(super) at: Vec2,
    pub(super) radius: f32,
    pub(super) is_head: bool,
}

/// The numbers are those of [`sim_core::Creature`], except that a part also feels its head's pain.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Beast {
    pub(super) id: Option<u32>,
    pub(super) role: Role,
    pub(super) effort: f32,
    pub(super) wind_up: f32,
    pub(super) fullness: f32,
    pub(super) pain: f32,
    /// From 0 to 1: how near it is to its last blow. A boss's is over all its phases.
    pub(super) harm: f32,
    /// The seconds by which its motions are ahead of the sea's.
    pub(super) haste: f32,
    /// Which of its creature's bodies it is. The head is 0.
    pub(super) number: u32,
    pub(super) is_stunned: bool,
    pub(super) is_dead: bool,
    /// Whether it was left by a body that died, as one phase of a boss is by the last.
    pub(super) is_reborn: bool,
    pub(super) is_star: bool,
    pub(super) leader: Option<Leader>,
    /// Where the body that carries them all is.
    pub(super) head: Option<Vec2>,
    /// The way that that body faces.
    pub(super) facing: Vec2,
    /// Whether no link follows it.
    pub(super) is_last: bool,
    /// Radians of a wave that runs down a chain.
    pub(super) ripple: f32,
}

impl Beast {
    /// From 0 to 1.
    pub(super) fn anger(&self) -> f32 {
        self.wind_up.max(self.harm)
    }

    pub(super) fn is_wincing(&self) -> bool {
        self.pain > WINCE || self.is_stunned
    }

    pub(super) fn of(drawing: &Drawing, body: &Obstacle) -> Self {
        let world = drawing.world;
        let plain = Self {
            id: Some(body.id),
            role: Role::of(world, body),
            is_stunned: matches!(body.phase, Phase::Dazed(_) | Phase::Ringing(_) | Phase::Exploding(_)),
            is_star: matches!(body.silhouette, Silhouette::Star(_)),
            // Links are spawned one after another.
            is_last: world.creature(body.id.wrapping_add(1)).is_none_or(|next| next.leader != Some(body.id)),
            ripple: drawing.seconds * RIPPLE - (body.id % 1024) as f32 * 0.7,
            ..Self::default()
        };
        let Some(creature) = world.creature(body.id) else { return plain };
        let place = |other: Obstacle| other.at - other.step * drawing.lag;
        let leader = creature.leader.and_then(|id| world.obstacles().get(id));
        let head = world.obstacles().get(creature.head);
        let temper = &drawing.fates.temper;
        let is_boss = head.is_some_and(|head| temper.is_of(world, head.group));
        let harm = match world.obstacles().groups()[body.group].health {
            _ if is_boss => temper.harm,
            Health::Blows(full @ 2..) => {
                0.6 * full.saturating_sub(creature.health) as f32 / (full - 1) as f32
            }
            _ => 0.0,
        };
        let haste = if is_boss && !drawing.look.reduced_motion { temper.haste } else { 0.0 };
        Self {
            harm,
            haste,
            is_reborn: head.is_some_and(|head| {
                matches!(world.obstacles().groups()[head.group].source, Some(Source::LeftBy(_)))
            }),
            number: body.id.wrapping_sub(creature.head),
            ripple: plain.ripple + haste * RIPPLE,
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
