//! The obstacle manager.

pub(crate) mod bodies;
pub(crate) mod body;
mod coasting;
pub(crate) mod confine;
pub(crate) mod contacts;
pub(crate) mod groups;
pub(crate) mod impacts;
mod lanes;
mod motion;
mod neighbours;
pub(crate) mod outlines;
pub(crate) mod passage;
mod placement;
pub(crate) mod scenery;
pub(crate) mod spawn;
pub(crate) mod view;

use glam::Vec2;
use ref_cast::{RefCastCustom, ref_cast_custom};

use crate::collision::bounce::limited;
use crate::event::Event;
use crate::level::{self, Arena, Group, Layer, Place, Problem, Span, Wall};
use crate::limits::{MAX_GROUPS, MAX_OBSTACLES, MAX_PLAY_OBSTACLES, MAX_SPEED};
use crate::parts::{Lent, Parts};
use crate::terrain::Terrain;
use crate::{Pose, Rules, Shape, WallPart};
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
        let rules = Rules::default();
        Ok(Self(Parts::new(rules, Terrain::new(arena, &[], &[], &rules)?, Groups::default(), seed)))
    }

    /// Shows the parts that a world owns through this type's methods.
    #[ref_cast_custom]
    pub(crate) fn of(parts: &Parts) -> &Self;

    /// Adds a recipe for [`Obstacles::spawn`] to follow, and returns its index.
    ///
    /// # Errors
    /// When one of its values, or the number of groups or obstacles, is past a limit; or it has health,
    /// behaviours, a source or a phase, which only a [`World`](crate::World) carries out.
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

    /// Adds a wall, and returns its index. Obstacles that it overlaps are pushed out in the next ticks.
    ///
    /// # Errors
    /// When one of its values, or the number of walls, is past a limit.
    pub fn add_wall(&mut self, wall: &Wall) -> Result<usize, Problem> {
        let Terrain { walls, names, .. } = &mut self.0.terrain;
        let index = walls.len();
        if let Some(problem) = wall.errors(index, walls.parts.len()).into_iter().next() {
            return Err(problem);
        }
        walls.add(wall, names, self.0.ticks)?;
        self.0.bodies.forget_clearings();
        Ok(index)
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

    /// Takes an obstacle of the play layer out at once, with no event, and gives it as it was.
    pub fn remove(&mut self, id: u32) -> Option<Obstacle> {
        let removed = self.get(id)?;
        self.0.bodies.remove(self.0.bodies.index(id)?);
        Some(removed)
    }

    /// Adds `impulse`, divided by its radius, to the velocity of an obstacle of the play layer, up to the speed
    /// limit. Returns whether it did: not if the obstacle is anchored or gone, or the impulse is not finite.
    pub fn push(&mut self, id: u32, impulse: Vec2) -> bool {
        let Lent { context, bodies, .. } = self.0.lend();
        let Some(body) = bodies.index(id).map(|index| &mut bodies.list[index]) else { return false };
        let gives_way = context.mass(body).is_finite() && impulse.is_finite();
        if gives_way {
            // In `f64`, where the square of any speed fits.
            let velocity = (body.velocity + impulse / body.radius).as_dvec2();
            body.velocity = limited(velocity.clamp_length_max(MAX_SPEED.into()).as_vec2());
        }
        gives_way
    }

    /// Makes an obstacle of the play layer explode from the next tick on, which has the event. Returns whether
    /// there was one that is not exploding already.
    pub fn explode(&mut self, id: u32) -> bool {
        let bodies = &mut self.0.bodies;
        let body = bodies.index(id).map(|index| &mut bodies.list[index]);
        body.filter(|body| body.state.is_whole()).map(|body| body.state = State::Doomed(1)).is_some()
    }

    /// Makes every avoidable explode in turn, largest first, and calls off the waves still to come.
    /// Returns the ticks until the last is gone, which is the same however many there are.
    pub fn explode_all(&mut self) -> u32 {
        let Lent { context, spawner, bodies, .. } = self.0.lend();
        spawner.call_off();
        bodies.explode_all(context)
    }

    /// Removes every obstacle and keeps the groups and walls. [`Obstacles::spawn`] then gives exactly what a new
    /// manager with this seed would.
    pub fn reset(&mut self, seed: u64) {
        let Parts { rules, terrain, groups, .. } = &self.0;
        self.0 = Parts::new(*rules, terrain.clone(), groups.clone(), seed);
        self.0.terrain.walls.rewind();
    }

    /// Smallest and largest radius over the collectable and avoidable groups, if there are any.
    pub fn radius_range(&self) -> Option<Span> {
        level::group::radius_range(self.groups())
    }

    /// The groups, in the order that they were added. A [`World`](crate::World) adds those of loose parts and
    /// outgrown threats after its level's, and its pellets last.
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

    /// Calls `found`, in order, with the obstacles of the play layer whose group, place and whole radius are wanted. It
    /// spends next to nothing on the rest.
    #[doc(hidden)]
    #[inline]
    pub fn pick_bodies(&self, is_wanted: impl Fn(usize, Vec2, f32) -> bool, mut found: impl FnMut(Obstacle)) {
        for body in &self.0.bodies.list {
            if is_wanted(body.group.into(), body.at, body.radius) && body.state != State::Gone {
                found(self.0.context().view(body));
            }
        }
    }

    /// Calls `found` with part of a layer of scenery, in order, and spends next to nothing on the rest: those whose id is
    /// a multiple of what `one_in` gives for their group, and whose place and radius are wanted.
    #[doc(hidden)]
    #[inline]
    pub fn pick_scenery(
        &self,
        layer: Layer,
        one_in: impl Fn(usize) -> u32,
        is_wanted: impl Fn(Vec2, f32) -> bool,
        found: impl FnMut(Obstacle),
    ) {
        self.0.scenery.pick(layer, self.0.context(), one_in, is_wanted, found);
    }

    /// The obstacle of the play layer with this id.
    pub fn get(&self, id: u32) -> Option<Obstacle> {
        self.0.bodies.get(id).map(|body| self.0.context().view(body))
    }

    /// The shape and pose of the obstacle of the play layer with this id, for [`collide`](crate::collide),
    /// [`cast_ray`](crate::cast_ray) and the rest.
    pub fn shape(&self, id: u32) -> Option<(Shape, Pose)> {
        let body = self.0.bodies.get(id)?;
        let form = self.0.groups.outlines.form(body.outline).clone();
        let radius = self.0.context().view(body).radius;
        Some((Shape { form, centre: Vec2::ZERO, radius }, Pose::facing(body.at, body.rotation)))
    }

    /// The convex parts of the walls.
    pub fn walls(&self) -> &[WallPart] {
        &self.0.terrain.walls.parts
    }

    /// Calls `found`, in no particular order, with each obstacle of the play layer that is not exploding and
    /// whose bounding circle came within `radius` of `at` in the last tick.
    pub fn near(&self, at: Vec2, radius: f32, mut found: impl FnMut(Obstacle)) {
        self.0.bodies.near(at, radius, |_, body| found(self.0.context().view(body)));
    }
}
