//! What takes a look at every body to know, and changes too slowly to be worth one in each frame.

use arrayvec::ArrayVec;
use sim_core::level::{Health, Kind, Layer};
use sim_core::{Obstacle, Phase, Rect, World};

/// Ticks from one overview to the next.
const INTERVAL: u64 = 30;
/// With more bodies than this in sight, groups of more than `THRONG` are drawn as crowds.
const BUSY: u32 = 240;
const THRONG: u32 = 60;
/// With more than this, there is no time for each to glow.
const DENSE: u32 = 2500;

/// Which groups are crowds, and where the goals are.
#[derive(Clone, Debug)]
pub(crate) struct Overview {
    in_sight: Vec<u32>,
    /// For each group, whether it gets the cheap look.
    pub(crate) is_crowd: Vec<bool>,
    pub(crate) is_dense: bool,
    /// Only a view from outside of play has such a limit.
    pub(crate) most_in_sight: Option<u32>,
    /// The squared distances and ids of the nearest goals out of sight, nearest first.
    pub(crate) nearest: ArrayVec<(f32, u32), 3>,
    /// The ids of the goals for the map; an even sample if there are many.
    pub(crate) mapped: ArrayVec<u32, 128>,
    /// The ids of bosses and of creatures' parts, which the map shows at their true size.
    pub(crate) bulk: ArrayVec<u32, 96>,
    /// How many goals are in sight.
    pub(crate) goals_in_sight: u32,
    goals: u32,
}

impl Overview {
    pub(crate) fn new(world: &World, sight: Rect) -> Self {
        let groups = world.obstacles().groups().len();
        let mut overview = Self {
            in_sight: vec![0; groups],
            is_crowd: vec![false; groups],
            is_dense: false,
            most_in_sight: None,
            nearest: ArrayVec::new(),
            mapped: ArrayVec::new(),
            bulk: ArrayVec::new(),
            goals_in_sight: 0,
            goals: world.obstacles().layer(Layer::Play).filter(|body| is_goal(world, body)).count() as u32,
        };
        overview.take(world, sight);
        overview
    }

    pub(crate) fn observe(&mut self, world: &World, sight: Rect) {
        if world.ticks().is_multiple_of(INTERVAL) {
            self.take(world, sight);
        }
    }

    /// One in how many of a crowd's bodies is drawn.
    pub(crate) fn thinning(&self) -> u32 {
        self.most_in_sight
            .map_or(1, |most| self.in_sight.iter().sum::<u32>().div_ceil(most).next_power_of_two())
    }

    pub(crate) fn take(&mut self, world: &World, sight: Rect) {
        let middle = crate::seats::leader(world).map_or(sight.min.midpoint(sight.max), |player| player.at());
        // A power of two keeps the sample the same from one overview to the next.
        let skipped = (self.goals.div_ceil(self.mapped.capacity() as u32)).next_power_of_two() - 1;
        self.in_sight.fill(0);
        self.nearest.clear();
        self.mapped.clear();
        self.bulk.clear();
        self.goals = 0;
        self.goals_in_sight = 0;
        let groups = world.obstacles().groups();
        let wants_food = world.tally().collect.left() > 0;
        let matters =
            |group: usize, at, _| wants_food || groups[group].kind == Kind::Avoid || sight.contains(at);
        world.obstacles().pick_bodies(matters, |body| {
            let is_in_sight = sight.contains(body.at);
            self.in_sight[body.group] += u32::from(is_in_sight);
            let group = &groups[body.group];
            if body.kind == Kind::Avoid && (group.boss.is_some() || group.is_part()) && !self.bulk.is_full() {
                self.bulk.push(body.id);
            }
            if is_goal(world, &body) {
                self.goals += 1;
                self.goals_in_sight += u32::from(is_in_sight);
                if body.id & skipped == 0 && !self.mapped.is_full() {
                    self.mapped.push(body.id);
                }
                if !is_in_sight {
                    self.rank(body.at.distance_squared(middle), body.id);
                }
            }
        });
        let all: u32 = self.in_sight.iter().sum();
        self.is_dense = all > if self.is_dense { DENSE * 3 / 4 } else { DENSE };
        for (is_crowd, &count) in self.is_crowd.iter_mut().zip(&self.in_sight) {
            // A crowd has to thin out well below the mark before it changes its look again.
            let give = if *is_crowd { 2 } else { 1 };
            *is_crowd = all * give > BUSY && count * give > THRONG;
        }
    }

    fn rank(&mut self, distance: f32, id: u32) {
        let place = self.nearest.iter().take_while(|(other, _)| *other <= distance).count();
        if place < self.nearest.capacity() {
            self.nearest.truncate(self.nearest.capacity() - 1);
            self.nearest.insert(place, (distance, id));
        }
    }
}

/// Whether the player should make for this body now.
#[inline]
pub(crate) fn is_goal(world: &World, body: &Obstacle) -> bool {
    if body.kind == Kind::Collect {
        return world.is_wanted(body) && world.can_eat(body);
    }
    // A creature is one goal, however many of its parts count.
    let is_carried = || {
        let head = world.creature(body.id).map(|creature| creature.head).filter(|&head| head != body.id);
        head.and_then(|head| world.obstacles().get(head)).is_some_and(|head| is_target(world, &head))
    };
    is_target(world, body) && !is_carried()
}

/// A boss is one even where no goal asks for it.
fn is_target(world: &World, body: &Obstacle) -> bool {
    let group = &world.obstacles().groups()[body.group];
    let is_boss = group.boss.is_some() && group.health != Health::Unbreakable;
    (is_boss || world.is_wanted(body)) && matches!(body.phase, Phase::Drifting | Phase::Dazed(_))
}
