//! The obstacle manager.

pub(crate) mod body;
pub(crate) mod confine;
mod contacts;
pub(crate) mod habitat;
mod lanes;
mod motion;
pub(crate) mod outlines;
mod placement;
mod scenery;
mod spawn;
pub(crate) mod view;

use std::sync::Arc;

use glam::Vec2;

use crate::Rules;
use crate::collision::grid::{Bound, Grid};
use crate::event::Event;
use crate::level::{self, Arena, Group, Kind, Layer, Level, Place, Problem, Span};
use crate::limits::{MAX_GROUPS, MAX_OBSTACLES, MAX_PLAY_OBSTACLES};
use body::{Body, State};
use habitat::Habitat;
use lanes::{Lane, Touch};
use scenery::Scenery;
use spawn::{Brood, Schedule};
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
#[derive(Clone, Debug)]
pub struct Obstacles {
    pub(crate) habitat: Habitat,
    groups: Arc<Vec<Group>>,
    pub(crate) broods: Vec<Brood>,
    /// How many of the groups have been spawned or scheduled.
    started: usize,
    schedule: Schedule,
    seed: u64,
    pub(crate) ticks: u64,
    pub(crate) next_id: u32,
    /// In order of id. Indices hold from one [`Obstacles::advance`] to the next.
    pub(crate) bodies: Vec<Body>,
    pub(crate) any_gone: bool,
    scenery: Scenery,
    /// Where the player is, or would start.
    pub(crate) keep_clear: Option<Bound>,
    bounds: Vec<Bound>,
    pub(crate) grid: Grid,
    lanes: Vec<Lane>,
    touches: Vec<Touch>,
    pub(crate) events: Vec<Event>,
}

impl Obstacles {
    /// An empty arena.
    ///
    /// # Errors
    /// When the arena is past a limit.
    pub fn new(arena: Arena, seed: u64) -> Result<Self, Problem> {
        match arena.errors().into_iter().next() {
            Some(problem) => Err(problem),
            None => Ok(Self::inhabiting(Habitat::new(arena, Rules::default(), &[], &[])?, seed)),
        }
    }

    /// The obstacles of a level that has been checked, with the pellets as one more group.
    pub(crate) fn of_level(level: &Level, rules: Rules, seed: u64) -> Result<Self, Problem> {
        let mut obstacles =
            Self::inhabiting(Habitat::new(level.arena, rules, &level.walls, &level.currents)?, seed);
        for group in &level.groups {
            obstacles.adopt(group.clone())?;
        }
        let pellets = Group {
            name: "pellet".into(),
            total: 0,
            radius: rules.pellet_radius.into(),
            ..Group::new(Kind::Collect)
        };
        obstacles.habitat.add_pellet_breed();
        obstacles.enlist(pellets);
        obstacles.keep_clear =
            Some(Bound { at: level.player.place(&level.arena), radius: level.player.radius });
        obstacles.spawn()?;
        Ok(obstacles)
    }

    fn inhabiting(habitat: Habitat, seed: u64) -> Self {
        Self {
            habitat,
            groups: Arc::default(),
            broods: Vec::new(),
            started: 0,
            schedule: Schedule::default(),
            seed,
            ticks: 0,
            next_id: 0,
            bodies: Vec::new(),
            any_gone: false,
            scenery: Scenery::default(),
            keep_clear: None,
            bounds: Vec::new(),
            grid: Grid::default(),
            lanes: Vec::new(),
            touches: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Adds a recipe for [`Obstacles::spawn`] to follow, and returns its index.
    ///
    /// # Errors
    /// When one of its values, or the number of groups or obstacles, is past a limit.
    pub fn add_group(&mut self, group: Group) -> Result<usize, Problem> {
        let index = self.groups.len();
        if let Some(problem) = group.errors(index, &self.habitat.arena).into_iter().next() {
            return Err(problem);
        }
        let total = |counted: fn(&&Group) -> bool| -> usize {
            self.groups.iter().chain([&group]).filter(counted).map(|group| group.total as usize).sum()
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
        self.adopt(group)?;
        Ok(index)
    }

    fn adopt(&mut self, group: Group) -> Result<(), Problem> {
        let family = self.habitat.outlines.add(&group.outline).map_err(|cause| {
            Problem::error(Place::Group(self.groups.len()), "vertices", cause.to_string(), "make it convex")
        })?;
        self.habitat.add_breed(&group, family);
        self.enlist(group);
        Ok(())
    }

    fn enlist(&mut self, group: Group) {
        let plays = |group: &Group| group.kind.layer() == Layer::Play;
        let last_alike = self.groups.iter().rposition(|other| plays(other) == plays(&group));
        let stream = last_alike.map_or(0, |index| self.broods[index].stream + 1);
        self.broods.push(Brood { stream, turns: 0, made: 0, waves_left: 0 });
        Arc::make_mut(&mut self.groups).push(group);
    }

    /// Runs one tick, and returns what happened in it.
    pub fn update(&mut self) -> &[Event] {
        self.advance(None);
        self.collide();
        &self.events
    }

    /// The first half of a tick: everything moves, and the grid learns where to.
    pub(crate) fn advance(&mut self, player: Option<Bound>) {
        self.ticks += 1;
        self.events.clear();
        if std::mem::take(&mut self.any_gone) {
            self.bodies.retain(|body| body.state != State::Gone);
        }
        self.keep_clear = player.or(self.keep_clear);
        self.habitat.walls.set_clock(self.ticks);
        self.keep_schedule();
        self.scenery.advance();

        lanes::fit(&mut self.lanes, self.bodies.len());
        self.bounds.resize(self.bodies.len(), Bound::default());
        lanes::each_share(&mut self.lanes, (&mut self.bodies, &mut self.bounds), |bodies, bounds, lane| {
            self.habitat.advance(bodies, bounds, player, lane);
        });
        for lane in &self.lanes {
            self.events.extend_from_slice(&lane.events);
            self.any_gone |= lane.any_gone;
        }
        self.grid.rebuild(&self.bounds);
    }

    /// Makes every avoidable explode in turn, largest first, and calls off the waves still to come.
    /// Returns the ticks until the last is gone, which is the same however many there are.
    pub fn explode_all(&mut self) -> u32 {
        let Rules { finale_ticks, explosion_ticks, .. } = self.habitat.rules;
        let is_target =
            |body: &&mut Body| self.habitat.breed(body).kind == Kind::Avoid && body.state.is_whole();
        let mut doomed: Vec<&mut Body> = self.bodies.iter_mut().filter(is_target).collect();
        doomed.sort_by(|a, b| b.radius.total_cmp(&a.radius));
        let gaps = doomed.len().max(2) - 1;
        for (rank, body) in doomed.into_iter().enumerate() {
            body.state = State::Doomed(1 + (rank * usize::from(finale_ticks - 1) / gaps) as u16);
        }
        self.schedule = Schedule::default();
        u32::from(finale_ticks + explosion_ticks)
    }

    /// Removes every obstacle and keeps the groups. [`Obstacles::spawn`] then gives exactly what a new
    /// manager with this seed would.
    pub fn reset(&mut self, seed: u64) {
        let fresh = |brood: &Brood| Brood { turns: 0, made: 0, waves_left: 0, ..*brood };
        let (groups, broods) = (Arc::clone(&self.groups), self.broods.iter().map(fresh).collect());
        *self = Self { groups, broods, ..Self::inhabiting(self.habitat.clone(), seed) };
    }

    /// Smallest and largest radius over the collectable and avoidable groups, if there are any.
    pub fn radius_range(&self) -> Option<Span> {
        level::group::radius_range(self.groups.iter())
    }

    /// The groups, in the order that they were added. A [`World`](crate::World) adds its pellets last.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The corners of a group that has its own vertices, round their centroid and for a radius of 1.
    pub fn corners(&self, group: usize) -> Option<&[Vec2]> {
        let outline = self.habitat.breeds.get(group)?.family.outline(0);
        let is_own = self.habitat.outlines.silhouette(outline) == outlines::Silhouette::Vertices;
        self.habitat.outlines.form(outline).hull().filter(|_| is_own).map(|hull| &hull.corners[..])
    }

    /// How many obstacles the play layer holds, and how many the other two.
    pub fn counts(&self) -> (usize, usize) {
        let gone = if self.any_gone {
            self.bodies.iter().filter(|body| body.state == State::Gone).count()
        } else {
            0
        };
        (self.bodies.len() - gone, self.scenery.len())
    }

    /// Every obstacle, in the order that they are drawn in.
    pub fn iter(&self) -> impl Iterator<Item = Obstacle> {
        [Layer::Background, Layer::Play, Layer::Floating].into_iter().flat_map(|layer| self.layer(layer))
    }

    /// The obstacles of one layer, in the order that they are drawn in.
    #[inline]
    pub fn layer(&self, layer: Layer) -> impl Iterator<Item = Obstacle> {
        let bodies = if layer == Layer::Play { &self.bodies[..] } else { &[] };
        let play = bodies.iter().filter(|body| body.state != State::Gone).map(|body| self.habitat.view(body));
        play.chain(self.scenery.layer(layer, &self.habitat, self.ticks))
    }

    /// The obstacle of the play layer with this id.
    pub fn get(&self, id: u32) -> Option<Obstacle> {
        let body = &self.bodies[self.bodies.binary_search_by_key(&id, |body| body.id).ok()?];
        (body.state != State::Gone).then(|| self.habitat.view(body))
    }

    /// Calls `found`, in no particular order, with each obstacle of the play layer that is not exploding and
    /// whose bounding circle came within `radius` of `at` in the last tick.
    pub fn near(&self, at: Vec2, radius: f32, mut found: impl FnMut(Obstacle)) {
        self.bodies_near(at, radius, |_, body| found(self.habitat.view(body)));
    }

    pub(crate) fn bodies_near<'a>(&'a self, at: Vec2, radius: f32, mut found: impl FnMut(usize, &'a Body)) {
        self.grid.overlapping(Bound { at, radius }, |index| {
            let body = &self.bodies[index as usize];
            if body.state.is_whole() {
                found(index as usize, body);
            }
        });
    }
}
