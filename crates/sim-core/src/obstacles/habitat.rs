//! Everything that moving bodies read and none of them changes, so that threads can share it.

use glam::Vec2;

use super::body::Body;
use super::outlines::{Family, Outlines};
use crate::Rules;
use crate::collision::Placed;
use crate::filter::{Filter, Names};
use crate::level::{Arena, Current, Flow, Group, Kind, PLAYER_NAME, Problem, Wall};
use crate::math::{TICK_SECONDS, heading};
use crate::walls::Walls;

/// What a group's bodies have in common, in the form that a tick reads.
#[derive(Clone, Debug)]
pub(crate) struct Breed {
    pub(crate) kind: Kind,
    pub(crate) role: Role,
    pub(crate) filter: Filter,
    pub(crate) family: Family,
    pub(crate) spiked: bool,
    /// The sine of the most that it turns toward the player in a tick.
    pub(crate) chase: f32,
    /// One bit for each current that carries it.
    pub(crate) currents: u64,
    /// It only ever goes straight, and can take the short way through a tick.
    pub(crate) plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Free,
    Anchored,
    /// Passes through other obstacles, and bounces at every edge.
    Pellet,
    /// Slides along walls and edges.
    Player,
}

#[derive(Clone, Debug)]
pub(crate) struct Habitat {
    pub(crate) arena: Arena,
    pub(crate) rules: Rules,
    pub(crate) walls: Walls,
    pub(crate) outlines: Outlines,
    /// One for each group.
    pub(crate) breeds: Vec<Breed>,
    pub(crate) player: Breed,
    /// The share of the way back to its own speed that a body goes in a tick.
    pub(crate) settle: f32,
    currents: Vec<(Flow, Filter)>,
    names: Names,
}

impl Habitat {
    pub(crate) fn new(
        arena: Arena,
        rules: Rules,
        walls: &[Wall],
        currents: &[Current],
    ) -> Result<Self, Problem> {
        let mut names = Names::default();
        // No level can spell this name, so no ignore list holds it.
        let current = |current: &Current| (current.flow, names.filter("\0", &current.ignore));
        let currents: Vec<_> = currents.iter().map(current).collect();
        let filter = names.filter(PLAYER_NAME, &[]);
        let player = Breed {
            kind: Kind::Collect,
            role: Role::Player,
            currents: carrying(&currents, &filter),
            filter,
            family: Family::One(0),
            spiked: false,
            chase: 0.0,
            plain: false,
        };
        Ok(Self {
            walls: Walls::new(walls, arena.size, &mut names)?,
            outlines: Outlines::new(),
            breeds: Vec::new(),
            settle: -libm::expm1f(-arena.settle * TICK_SECONDS),
            arena,
            rules,
            player,
            currents,
            names,
        })
    }

    pub(crate) fn add_breed(&mut self, group: &Group, family: Family) {
        let filter = self.names.filter(&group.name, &group.ignore);
        let currents = carrying(&self.currents, &filter);
        let turns = group.turn != 0.0.into() || group.chase != 0.0;
        self.breeds.push(Breed {
            kind: group.kind,
            role: if group.anchored { Role::Anchored } else { Role::Free },
            spiked: group.is_spiked(),
            chase: heading(group.chase * TICK_SECONDS).y,
            plain: !group.anchored && !turns && currents == 0,
            filter,
            family,
            currents,
        });
    }

    /// Pellets go wherever the player can, so that they can always be eaten back.
    pub(crate) fn add_pellet_breed(&mut self) {
        self.breeds.push(Breed { role: Role::Pellet, ..self.player.clone() });
    }

    #[inline]
    pub(crate) fn breed(&self, body: &Body) -> &Breed {
        &self.breeds[usize::from(body.group)]
    }

    #[inline]
    pub(crate) fn placed(&self, body: &Body) -> Placed<'_> {
        Placed {
            form: self.outlines.form(body.outline),
            at: body.at,
            rotation: body.rotation,
            radius: body.radius,
        }
    }

    pub(crate) fn mass(&self, body: &Body) -> f32 {
        if self.breed(body).role == Role::Anchored { f32::INFINITY } else { body.radius }
    }

    /// The velocity of the water that carries `breed` at a point.
    pub(crate) fn flow(&self, breed: &Breed, at: Vec2) -> Vec2 {
        // A stream that reaches an edge runs on past it, or what it carries would stall there and never wrap.
        let at = at.clamp(Vec2::ZERO, self.arena.size);
        let carrying = self.currents.iter().enumerate().filter(|(bit, _)| breed.currents >> bit & 1 == 1);
        carrying.map(|(_, (flow, _))| flow.velocity_at(at)).sum()
    }
}

fn carrying(currents: &[(Flow, Filter)], filter: &Filter) -> u64 {
    currents.iter().enumerate().map(|(bit, current)| u64::from(current.1.meets(filter)) << bit).sum()
}
