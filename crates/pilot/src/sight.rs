//! What the pilot believes is where: the screen as it was a reaction ago, carried on in straight lines.

use std::collections::VecDeque;

use glam::Vec2;
use sim_core::level::{Health, Kind, Layer, Order, Outline, VIEW, Weakness};
use sim_core::{Obstacle, Phase, Player, Rect, TICK_RATE, TICK_SECONDS, World};

use crate::mark::Mark;
use crate::skill::Wits;
use crate::{contest, distance_to_segment};

/// In a crowd only this much of the food, the nearest, is told apart.
const FOOD_IN_MIND: usize = 64;
/// What is slower than this takes no attention.
const STILL: f32 = 15.0;
/// Attention goes to whatever comes nearest within this many seconds.
const HEED: f32 = 0.5;
/// Ticks between glances at the map.
const GLANCE: u64 = TICK_RATE as u64;

/// An obstacle as the pilot sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    pub(crate) id: u32,
    pub(crate) group: usize,
    pub(crate) at: Vec2,
    /// Over the ground, so currents count.
    pub(crate) velocity: Vec2,
    pub(crate) radius: f32,
    /// Seconds until it can hurt or be eaten.
    pub(crate) wait: f32,
    /// It brings a goal nearer.
    pub(crate) is_wanted: bool,
    /// It shows a gold core.
    pub(crate) rings: bool,
    /// It stands where it is, whatever hits it.
    pub(crate) is_anchored: bool,
    pub(crate) is_spiked: bool,
    /// What hurts it, if anything does.
    pub(crate) weakness: Option<Weakness>,
    /// A dash into it would hurt it.
    pub(crate) can_ram: bool,
    /// It does not eat, or has had its fill.
    pub(crate) is_full: bool,
    /// The id of the creature that it is a part of, or its own.
    pub(crate) head: u32,
    /// It is on the screen, not just on the map.
    pub(crate) is_in_view: bool,
    /// The water is seen to carry it.
    is_carried: bool,
    /// It stands still, or is one of the few moving threats that the pilot has its eye on.
    pub(crate) is_followed: bool,
}

impl Seen {
    fn new(world: &World, player: &Player, body: &Obstacle) -> Self {
        let rules = world.setup().rules;
        let left = |done: f32, ticks: u16| (1.0 - done) * f32::from(ticks) * TICK_SECONDS;
        let (velocity, wait) = match body.phase {
            // An announced body shows where it will be, but not where it will go.
            Phase::Arriving(done) => (Vec2::ZERO, left(done, rules.warning_ticks)),
            Phase::Dazed(done) => (body.velocity, left(done, rules.daze_ticks)),
            Phase::Ringing(done) => (body.velocity, left(done, rules.ring_ticks)),
            _ => (body.velocity, 0.0),
        };
        let wait = if world.is_pearl(body) { contest::pearl_wait(world, player, body) } else { wait };
        let flow = world.flow(body.at);
        let drift = body.step / TICK_SECONDS - body.velocity;
        let is_carried = drift.distance_squared(flow) < drift.length_squared();
        let velocity = if is_carried { velocity + drift } else { velocity };
        let group = &world.obstacles().groups()[body.group];
        let creature = world.creature(body.id);
        let is_breakable = group.health != Health::Unbreakable;
        Self {
            is_spiked: group.outline == Outline::Star,
            weakness: is_breakable.then_some(group.weakness),
            can_ram: world.yields_to(player, body),
            is_full: creature.is_none_or(|creature| creature.fullness >= 1.0),
            head: creature.map_or(body.id, |creature| creature.head),
            id: body.id,
            group: body.group,
            at: body.at,
            velocity,
            radius: body.radius,
            wait,
            is_wanted: world.is_wanted(body) || is_breakable && group.boss.is_some(),
            rings: world.rings_for(player, body),
            is_anchored: (group.anchored || group.is_part()) && body.velocity.length() < STILL,
            is_in_view: true,
            is_carried,
            is_followed: velocity.length() < STILL,
        }
    }

    pub(crate) fn after(&self, seconds: f32) -> Vec2 {
        self.at + self.velocity * seconds
    }

    /// Moves it on, along the bends of the water that carries it.
    pub(crate) fn age(&mut self, world: &World, seconds: f32) {
        let from = self.at;
        self.at = self.after(seconds);
        self.wait = (self.wait - seconds).max(0.0);
        if self.is_carried {
            let bend = world.flow(self.at) - world.flow(from);
            self.at += bend * (seconds / 2.0);
            self.velocity += bend;
        }
    }

    pub(crate) fn own_velocity(&self, world: &World) -> Vec2 {
        if self.is_carried { self.velocity - world.flow(self.at) } else { self.velocity }
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark { at: self.at, velocity: self.velocity }
    }
}

/// One look at the screen and the map. Each list starts with what is nearest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sight {
    tick: u64,
    pub(crate) food: Vec<Seen>,
    pub(crate) threats: Vec<Seen>,
    pub(crate) pellets: Vec<Seen>,
}

impl Sight {
    fn add(&mut self, world: &World, player: &Player, body: &Obstacle) {
        let is_coming = matches!(body.phase, Phase::Arriving(_)) && world.level().goal.order == Order::Any;
        // Where mass is health, a pellet is a meal.
        if world.is_pellet(body)
            && (world.level().player.toll.is_some() || world.contest().is_some())
            && !matches!(body.phase, Phase::Exploding(_))
        {
            self.food.push(Seen::new(world, player, body));
        }
        let list = match body.kind {
            _ if !world.meets(Some(body.group), None) => return,
            Kind::Avoid => &mut self.threats,
            _ if world.is_pellet(body) => &mut self.pellets,
            _ if is_coming || world.can_eat(body) => &mut self.food,
            _ => return,
        };
        list.push(Seen::new(world, player, body));
    }

    fn follow_nearest(&mut self, world: &World, player: &Player, count: usize) {
        let soon = player.at() + player.velocity() * (HEED / 2.0);
        let flow = world.flow(player.at());
        let gap = |threat: &Seen| {
            distance_to_segment(soon, threat.at, threat.after(HEED) - flow * HEED) - threat.radius
        };
        let mut moving: Vec<_> = self
            .threats
            .iter_mut()
            .filter(|threat| !threat.is_followed && threat.wait < 2.0 * HEED)
            .collect();
        moving.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        // A creature is one thing to follow, however many parts it has.
        let mut heads = Vec::new();
        for threat in moving {
            if heads.len() < count && !heads.contains(&threat.head) {
                heads.push(threat.head);
            }
            threat.is_followed = heads.contains(&threat.head);
        }
    }

    pub(crate) fn threat(&self, id: u32) -> Option<&Seen> {
        self.threats.iter().find(|threat| threat.id == id)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Eyes {
    /// Looks that have not sunk in yet, oldest first.
    lagging: VecDeque<Sight>,
    /// The ids of what the map and the pointers at the screen's edge show.
    mapped: Vec<u32>,
    next_glance: u64,
    believed: Option<Sight>,
}

impl Eyes {
    pub(crate) fn look(&mut self, world: &World, player: &Player, wits: &Wits) {
        let mut sight = self.take_in(world, player);
        for body in sight.food.iter_mut().chain(&mut sight.threats) {
            body.velocity = wits.misjudge(body.velocity, body.id, world.ticks());
        }
        sight.follow_nearest(world, player, wits.attention);
        self.lagging.push_back(sight);
        let Some(mut sight) = self.lagging.pop_front_if(|sight| sight.tick + wits.reaction <= world.ticks())
        else {
            return;
        };
        let age = world.ticks().saturating_sub(sight.tick) as f32 * TICK_SECONDS;
        for body in sight.food.iter_mut().chain(&mut sight.threats) {
            body.age(world, age);
        }
        // Its own bites are no surprise.
        sight.food.retain(|food| world.obstacles().get(food.id).is_some());
        self.believed = Some(sight);
    }

    /// `None` until the first look has sunk in.
    pub(crate) fn sight(&self) -> Option<&Sight> {
        self.believed.as_ref()
    }

    fn take_in(&mut self, world: &World, player: &Player) -> Sight {
        let size = world.level().arena.size;
        let at = player.at();
        let middle = at.min(size - VIEW / 2.0).max(VIEW / 2.0);
        let screen = Rect { min: middle - VIEW / 2.0, max: middle + VIEW / 2.0 };
        let is_on_screen = |body: &Obstacle| screen.grown(body.radius).contains(body.at);

        let mut sight = Sight { tick: world.ticks(), ..Sight::default() };
        world.obstacles().near(middle, VIEW.length() / 2.0, |body| {
            if is_on_screen(&body) {
                sight.add(world, player, &body);
            }
        });
        if size.cmpgt(VIEW).any() && world.ticks() >= self.next_glance {
            self.next_glance = world.ticks() + GLANCE;
            self.glance_at_map(world, at);
        }
        let mapped = self.mapped.iter().filter_map(|&id| world.obstacles().get(id));
        let in_view = sight.threats.len();
        mapped.filter(|body| !is_on_screen(body)).for_each(|body| sight.add(world, player, &body));
        sight.threats[in_view..].iter_mut().for_each(|threat| threat.is_in_view = false);
        for warning in world.incoming() {
            let Some(body) = world.obstacles().get(warning.id) else { continue };
            let mut seen = Seen { rings: false, is_wanted: false, ..Seen::new(world, player, &body) };
            seen.wait =
                (1.0 - warning.progress) * f32::from(world.setup().rules.warning_ticks) * TICK_SECONDS;
            seen.at = warning.at - warning.inward * body.radius - seen.velocity * seen.wait;
            sight.threats.push(seen);
        }

        // Ties go by id, because `near` has no order of its own.
        let key = |body: &Seen| (body.at.distance_squared(at).to_bits(), body.id);
        if sight.food.len() > FOOD_IN_MIND {
            sight.food.select_nth_unstable_by_key(FOOD_IN_MIND, |body| (!body.is_wanted, key(body)));
            sight.food.truncate(FOOD_IN_MIND);
        }
        for list in [&mut sight.food, &mut sight.threats, &mut sight.pellets] {
            list.sort_unstable_by_key(key);
        }
        sight
    }

    fn glance_at_map(&mut self, world: &World, at: Vec2) {
        let wanted = world.obstacles().layer(Layer::Play).filter(|body| world.is_wanted(body));
        let mut found: Vec<_> =
            wanted.map(|body| (body.at.distance_squared(at).to_bits(), body.id)).collect();
        found.sort_unstable();
        self.mapped = found.iter().take(FOOD_IN_MIND).map(|&(_, id)| id).collect();
    }
}
