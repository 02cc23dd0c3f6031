//! The obstacle manager.

pub(crate) mod bodies;
pub(crate) mod body;
pub(crate) mod confine;
pub(crate) mod contacts;
pub(crate) mod groups;
pub(crate) mod impacts;
mod lanes;
mod motion;
pub(crate) mod outlines;
pub(crate) mod passage;
mod placement;
pub(crate) mod scenery;
pub(crate) mod spawn;
pub(crate) mod view;

use glam::Vec2;
use ref_cast::{RefCastCustom, ref_cast_custom};

use crate::Rules;
use crate::event::Event;
use crate::level::{self, Arena, Group, Layer, Place, Problem, Span};
use crate::limits::{MAX_GROUPS, MAX_OBSTACLES, MAX_PLAY_OBSTACLES};
use crate::parts::{Lent, Parts};
use crate::terrain::Terrain;
use body::State;
use groups::{Groups, Traits};
use view::Obstacle;

/// Spawns, moves, bounces and explodes the obstacles of all three layers. It needs no level or player.
///
/// A large play layer is spread over the threads of the current [`rayon`] pool, with the same results for
/// any number of them.
///
/// ```
/// use sim_core::level::{Arena, Group, Kind};
/// use sim_core::Obstacles;
///
/// let mut obstacles = Obstacles::new(Arena::default(), 7)?;
/// let mut rocks = Group::new(Kind::Avoid);
/// rocks.total = 30;
/// obstacles.add_group(rocks)?;
/// obstacles.spawn()?;
///
/// let bounces: usize = (0..600).map(|_| obstacles.update().len()).sum();
/// assert!(bounces > 0 && obstacles.iter().count() == 30);
///
/// for _ in 0..obstacles.explode_all() {
///     obstacles.update();
/// }
/// assert_eq!(obstacles.iter().count(), 0);
/// # Ok::<(), sim_core::level::Problem>(())
/// ```
#[derive(Clone, Debug, RefCastCustom)]
#[repr(transparent)]
pub struct Obstacles(Parts);

impl Obstacles {
    /// An empty arena.
    ///
    /// # Errors
    /// When the arena is past a limit.
    pub fn new(arena: Arena, seed: u64) -> Result<Self, Problem> {
        if let Some(problem) = arena.errors().into_iter().next() {
            return Err(problem);
        }
        Ok(Self(Parts::new(Rules::default(), Terrain::new(arena, &[], &[])?, Groups::default(), seed)))
    }

    /// Shows the parts that a world owns through this type's methods.
    #[ref_cast_custom]
    pub(crate) fn of(parts: &Parts) -> &Self;

    /// Adds a recipe for [`Obstacles::spawn`] to follow, and returns its index.
    ///
    /// # Errors
    /// When one of its values, or the number of groups or obstacles, is past a limit.
    pub fn add_group(&mut self, group: Group) -> Result<usize, Problem> {
        let index = self.groups().len();
        if let Some(problem) = group.errors(index, &self.0.terrain.arena).into_iter().next() {
            return Err(problem);
        }
        let total = |counted: fn(&&Group) -> bool| -> usize {
            self.groups().iter().chain([&group]).filter(counted).map(|group| group.total as usize).sum()
        };
        for (what, count, limit) in [
            ("groups", index + 1, MAX_GROUPS),
            ("obstacles", total(|_| true), MAX_OBSTACLES),
            (
                "obstacles in the play layer",
                total(|group| group.kind.layer() == Layer::Play),
                MAX_PLAY_OBSTACLES,
            ),
        ] {
            if count > limit {
                let cause = format!("that makes {count} {what}, and the limit is {limit}");
                return Err(Problem::error(Place::Group(index), "total", cause, "add fewer"));
            }
        }
        let traits = Traits::of_group(&group, &mut self.0.terrain);
        self.0.groups.add(group, traits)
    }

    /// Spawns every group that has been added since the last call, or schedules it if it comes in later
    /// waves. Those of the play layer start clear of each other.
    ///
    /// # Errors
    /// When there is no room for a group. Nothing is spawned then.
    pub fn spawn(&mut self) -> Result<(), Problem> {
        spawn::start_groups(self.0.lend())
    }

    /// Runs one tick, and returns what happened in it.
    pub fn update(&mut self) -> &[Event] {
        self.0.begin_tick();
        let Lent { context, events, spawner, bodies, scenery } = self.0.lend();
        spawner.keep_schedule(context, bodies, events);
        scenery.advance();
        bodies.advance(context, &[], events);
        bodies.collide(context, events);
        events
    }

    /// Makes every avoidable explode in turn, largest first, and calls off the waves still to come.
    /// Returns the ticks until the last is gone, which is the same however many there are.
    pub fn explode_all(&mut self) -> u32 {
        let Lent { context, spawner, bodies, .. } = self.0.lend();
        spawner.call_off();
        bodies.explode_all(context)
    }

    /// Removes every obstacle and keeps the groups. [`Obstacles::spawn`] then gives exactly what a new
    /// manager with this seed would.
    pub fn reset(&mut self, seed: u64) {
        let Parts { rules, terrain, groups, .. } = &self.0;
        self.0 = Parts::new(*rules, terrain.clone(), groups.clone(), seed);
    }

    /// Smallest and largest radius over the collectable and avoidable groups, if there are any.
    pub fn radius_range(&self) -> Option<Span> {
        level::group::radius_range(self.groups())
    }

    /// The groups, in the order that they were added. A [`World`](crate::World) adds its pellets last.
    pub fn groups(&self) -> &[Group] {
        &self.0.groups.recipes
    }

    /// The corners of a group that has its own vertices, round their centroid and for a radius of 1.
    pub fn corners(&self, group: usize) -> Option<&[Vec2]> {
        let Groups { traits, outlines, .. } = &self.0.groups;
        let outline = traits.get(group)?.family.outline(0);
        let is_own = outlines.silhouette(outline) == outlines::Silhouette::Vertices;
        outlines.form(outline).hull().filter(|_| is_own).map(|hull| &hull.corners[..])
    }

    /// How many obstacles the play layer holds, and how many the other two.
    pub fn counts(&self) -> (usize, usize) {
        (self.0.bodies.len(), self.0.scenery.len())
    }

    /// Every obstacle, in the order that they are drawn in.
    pub fn iter(&self) -> impl Iterator<Item = Obstacle> {
        [Layer::Background, Layer::Play, Layer::Floating].into_iter().flat_map(|layer| self.layer(layer))
    }

    /// The obstacles of one layer, in the order that they are drawn in.
    #[inline]
    pub fn layer(&self, layer: Layer) -> impl Iterator<Item = Obstacle> {
        let bodies = if layer == Layer::Play { &self.0.bodies.list[..] } else { &[] };
        let play = bodies.iter().filter(|body| body.state != State::Gone);
        play.map(|body| self.0.context().view(body)).chain(self.0.scenery.layer(layer, self.0.context()))
    }

    /// The obstacle of the play layer with this id.
    pub fn get(&self, id: u32) -> Option<Obstacle> {
        self.0.bodies.get(id).map(|body| self.0.context().view(body))
    }

    /// Calls `found`, in no particular order, with each obstacle of the play layer that is not exploding and
    /// whose bounding circle came within `radius` of `at` in the last tick.
    pub fn near(&self, at: Vec2, radius: f32, mut found: impl FnMut(Obstacle)) {
        self.0.bodies.near(at, radius, |_, body| found(self.0.context().view(body)));
    }
}
