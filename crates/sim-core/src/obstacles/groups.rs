//! The groups of obstacles: each as its level gives it, and in the form that a tick reads.

use std::sync::Arc;

use super::body::Body;
use super::impacts::STRIDE;
use super::outlines::{Family, Outlines};
use crate::collision::grid::Clique;
use crate::ignores::Ignores;
use crate::level::{Group, Kind, Layer, PLAYER_NAME, Place, Problem};
use crate::math::{TICK_SECONDS, heading};
use crate::terrain::{CurrentSet, Terrain};

/// What a group's bodies have in common.
#[derive(Clone, Debug)]
pub(crate) struct Traits {
    pub(crate) kind: Kind,
    pub(crate) role: Role,
    pub(crate) filter: Ignores,
    pub(crate) family: Family,
    pub(crate) spiked: bool,
    /// A dash can set it ringing, if it is light enough.
    pub(crate) rings: bool,
    /// A shot bounces off it, and the world decides what harm that does.
    pub(crate) is_tough: bool,
    /// It passes through other shots, which would otherwise leave the line that they were aimed along.
    pub(crate) is_spark: bool,
    /// Other groups' waves come from it.
    pub(crate) is_parent: bool,
    /// It goes round at edges that wrap. One that carries parts does not.
    pub(crate) wraps: bool,
    /// The group that a part moves to when it comes loose.
    pub(crate) loose: Option<u16>,
    /// The group that stands in for it when a goal needs more than it can bring.
    pub(crate) spare: Option<u16>,
    /// The share of a player's radius at which it turns into food, and the group that it then moves to.
    pub(crate) outgrown: Option<(f32, u16)>,
    /// The sine of the most that it turns toward a player in a tick.
    pub(crate) chase: f32,
    pub(crate) currents: CurrentSet,
    /// It only ever goes straight, and can take the short way through a tick.
    pub(crate) plain: bool,
    /// The share of its radius that it can move in a tick, on top of its spin, and be sure to be seen meeting another.
    pub(crate) stride: f32,
    /// Its number among the groups of the play layer, or among the others: adding scenery changes no play.
    pub(crate) stream: u32,
    /// What it is sure never to meet.
    pub(crate) clique: Clique,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Free,
    Anchored,
    /// Gives way to nothing, and goes where its path or its joint takes it.
    Driven,
    /// Passes through other obstacles, and bounces at every edge.
    Pellet,
    /// Slides along walls and edges.
    Player,
}

impl Role {
    #[inline]
    pub(crate) fn is_fixed(self) -> bool {
        matches!(self, Self::Anchored | Self::Driven)
    }
}

impl Traits {
    pub(crate) fn of_group(group: &Group, terrain: &mut Terrain) -> Self {
        Self::ignoring(group, &group.ignore, terrain)
    }

    /// With another list of names to pass through than the group's own.
    pub(crate) fn ignoring(group: &Group, ignore: &[String], terrain: &mut Terrain) -> Self {
        let filter = terrain.names.filter(&group.name, ignore);
        let role = match group.anchored {
            _ if group.is_part() => Role::Driven,
            true if group.has_path() => Role::Driven,
            true => Role::Anchored,
            false => Role::Free,
        };
        let currents = terrain.currents_that_carry(&filter);
        let turns = group.turn != 0.0.into() || group.chase != 0.0;
        Self {
            kind: group.kind,
            role,
            rings: group.is_ammunition(),
            is_tough: group.is_tough(),
            is_spark: false,
            is_parent: false,
            wraps: true,
            loose: None,
            spare: None,
            outgrown: None,
            family: Family::CIRCLE,
            spiked: group.is_spiked(),
            chase: heading(group.chase * TICK_SECONDS).y,
            plain: role == Role::Free && !turns && currents.is_empty() && !terrain.pulls_everything,
            stride: STRIDE,
            stream: 0,
            clique: Clique::NONE,
            filter,
            currents,
        }
    }

    pub(crate) fn of_players(terrain: &mut Terrain) -> Self {
        let players = Group { name: PLAYER_NAME.into(), ..Group::new(Kind::Collect) };
        Self { role: Role::Player, plain: false, ..Self::of_group(&players, terrain) }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Groups {
    pub(crate) recipes: Arc<Vec<Group>>,
    /// One for each recipe.
    pub(crate) traits: Vec<Traits>,
    pub(crate) outlines: Outlines,
    pub(crate) has_outgrowable: bool,
    /// The filters of the groups that have a clique because they ignore their own kind.
    shoals: Vec<Ignores>,
    has_cliques: bool,
}

/// The clique of all that give way to nothing, and the most that shoals have after it.
const FIXED: Clique = Clique(1);
const MOST_SHOALS: usize = 6;
/// A smaller group is not worth classes of its own.
const SMALLEST_CLIQUE: u32 = 32;

impl Groups {
    pub(super) fn has_cliques(&self) -> bool {
        self.has_cliques
    }

    /// It is the same for a body's whole life, so one that may move to another group has none.
    pub(super) fn clique(&self, body: &Body) -> Clique {
        let traits = &self.traits[usize::from(body.group)];
        if traits.loose.is_none() && traits.outgrown.is_none() { traits.clique } else { Clique::NONE }
    }

    fn clique_for(&mut self, traits: &Traits) -> Clique {
        if traits.role.is_fixed() {
            return FIXED;
        } else if traits.filter.meets(&traits.filter) {
            return Clique::NONE;
        }
        let known = self.shoals.iter().position(|shoal| *shoal == traits.filter);
        if known.is_none() && self.shoals.len() == MOST_SHOALS {
            return Clique::NONE;
        }
        let number = known.unwrap_or(self.shoals.len());
        self.shoals.extend(known.is_none().then(|| traits.filter.clone()));
        Clique(FIXED.0 + 1 + number as u8)
    }

    /// Adds a group that has been checked, completes its `traits`, and returns its index.
    pub(crate) fn add(&mut self, group: Group, traits: Traits) -> Result<usize, Problem> {
        let index = self.traits.len();
        let family = self.outlines.add(&group.outline).map_err(|cause| {
            Problem::error(Place::Group(index), "vertices", cause.to_string(), "make it convex")
        })?;
        let plays = |kind: Kind| kind.layer() == Layer::Play;
        let last_alike = self.traits.iter().rfind(|other| plays(other.kind) == plays(group.kind));
        let stream = last_alike.map_or(0, |other| other.stream + 1);
        // The outline with the fewest sides is the thinnest.
        let form = self.outlines.form(family.outline(group.sides[0]));
        let spin = form.hull().map_or(0.0, |_| group.spin.low.abs().max(group.spin.high.abs()));
        let stride = (STRIDE * form.inner_radius() - spin.to_radians() * TICK_SECONDS).max(0.0);
        let is_many = plays(group.kind) && group.supply() >= SMALLEST_CLIQUE.into();
        let clique = if is_many { self.clique_for(&traits) } else { Clique::NONE };
        self.has_cliques |= clique != Clique::NONE;
        self.traits.push(Traits { family, stream, stride, clique, ..traits });
        Arc::make_mut(&mut self.recipes).push(group);
        Ok(index)
    }
}
