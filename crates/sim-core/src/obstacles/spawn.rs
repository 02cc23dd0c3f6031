//! Makes the bodies of the play layer, at the start and in waves, and ends their lifetimes.

use std::ops::Range;

use glam::Vec2;

use super::bodies::Bodies;
use super::body::{Body, State};
use super::placement::{Effort, Placer, Taken};
use crate::Pose;
use crate::collision::grid::Bound;
use crate::event::{Event, EventKind};
use crate::level::{Group, Kind, Layer, Place, Placement, Problem, Source};
use crate::limits::MAX_PLAY_OBSTACLES;
use crate::math::{TICK_RATE, TICK_SECONDS, heading, ticks};
use crate::parts::{Context, Lent};
use crate::random::{Purpose, Random};

/// Bodies to spawn in play.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    pub(crate) group: usize,
    pub(crate) count: u32,
    /// The largest radius that they may have.
    pub(crate) largest: f32,
}

impl Batch {
    pub(crate) fn new(group: usize, count: u32) -> Self {
        Self { group, count, largest: f32::INFINITY }
    }
}

/// What is drawn from a group's ranges for one obstacle.
pub(super) struct Draw {
    pub(super) radius: f32,
    pub(super) speed: f32,
    pub(super) velocity: Vec2,
    pub(super) angle: f32,
    pub(super) spin: f32,
    /// The sine of a tick's turn.
    pub(super) turn: f32,
    pub(super) sides: u32,
}

impl Draw {
    pub(super) fn new(group: &Group, random: &mut Random) -> Self {
        let radius = random.within(group.radius);
        let drawn_speed = random.within(group.speed);
        let speed = if group.anchored && !group.has_path() { 0.0 } else { drawn_speed };
        let velocity = heading(random.on_arc(group.direction)) * speed;
        let angle = random.on_arc(group.angle);
        let spin = random.within(group.spin);
        let turn = random.within(group.turn);
        let turn = if turn == 0.0 { 0.0 } else { heading(turn * TICK_SECONDS).y };
        Self { radius, speed, velocity, angle, spin, turn, sides: random.whole(group.sides) }
    }
}

/// How far a group has got with spawning.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GroupState {
    /// Times that it has drawn bodies.
    pub(crate) turns: u32,
    /// Bodies made so far.
    pub(crate) made: u32,
    pub(crate) waves_left: u32,
    /// Its waves wait for other groups to be gone.
    pub(crate) is_waiting: bool,
}

impl GroupState {
    pub(crate) fn is_running(self) -> bool {
        self.waves_left > 0 && !self.is_waiting
    }
}

/// How a wave that comes from another body starts.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    /// What its places are relative to.
    pub(crate) pose: Pose,
    pub(crate) state: State,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Spawner {
    pub(crate) seed: u64,
    /// One for each group that has been offered a start.
    pub(crate) states: Vec<GroupState>,
    /// The tick that each group's next wave is due at.
    pub(crate) waves: Vec<(u64, usize)>,
    /// The tick at which the bodies with these ids dissolve.
    pub(crate) expiries: Vec<(u64, Range<u32>)>,
    /// Where the players are, last were, or would start.
    pub(crate) keep_clear: Vec<Bound>,
    /// How many of the groups have been spawned or scheduled.
    started: usize,
}

/// Spawns every group that has not started yet, or schedules it if it comes in later waves.
pub(crate) fn start_groups(Lent { context, events, spawner, bodies, scenery }: Lent) -> Result<(), Problem> {
    let groups = &context.groups.recipes;
    spawner.states.resize(groups.len(), GroupState::default());
    let new = (spawner.started..groups.len()).filter(|&index| groups[index].supply() > 0);
    let (play, others): (Vec<_>, Vec<_>) = new.partition(|&index| groups[index].kind.layer() == Layer::Play);

    let at_once: Vec<_> = play.iter().copied().filter(|&index| comes_at_once(&groups[index])).collect();
    spawner.lay_out(context, bodies, &at_once)?;
    for index in play {
        spawner.schedule_waves(context, index);
    }
    for index in others {
        let stream = context.groups.traits[index].stream;
        scenery.spawn(index, context, Random::new(spawner.seed, Purpose::Scenery, stream, 0));
    }
    spawner.started = groups.len();
    events.reserve(256 + bodies.list.len() / 4);
    bodies.fill_grid();
    Ok(())
}

fn comes_at_once(group: &Group) -> bool {
    ticks(group.wave.arrive) == 0 && group.after.is_none() && group.source.is_none()
}

/// For each group, whether it covers so much of the arena that its next wave has to wait. Only its own bodies
/// count, so that nothing keeps out the food or the targets that a goal needs.
fn full_groups(context: Context, bodies: &Bodies) -> Vec<bool> {
    let most = context.rules.most_cover * context.terrain.arena.size.element_product();
    let mut covers = vec![0.0; context.groups.recipes.len()];
    for body in &bodies.list {
        let radius = f64::from(body.bound().radius);
        covers[usize::from(body.group)] += std::f64::consts::PI * radius * radius;
    }
    covers.into_iter().map(|cover| most > 0.0 && cover > f64::from(most)).collect()
}

impl Spawner {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, expiries: Vec::with_capacity(64), ..Self::default() }
    }

    /// Spawns the first wave of these groups, clear of each other, or nothing if one has no room.
    fn lay_out(&mut self, context: Context, bodies: &mut Bodies, groups: &[usize]) -> Result<(), Problem> {
        let total = |index: usize| context.groups.recipes[index].total;
        let first = bodies.list.len();
        bodies.list.reserve(groups.iter().map(|&index| total(index) as usize).sum::<usize>() + 64);
        let ids: Vec<_> =
            groups.iter().map(|&index| self.draw(context, bodies, index, total(index))).collect();

        // A small level can be unlucky with its first large bodies, and is cheap to lay out again.
        let attempts = if bodies.list.len() <= 1000 { 12 } else { 1 };
        let mut random = Random::new(self.seed, Purpose::Places, u32::MAX, bodies.next_id);
        let placer = Placer { context, players: &self.keep_clear, effort: Effort::Thorough };
        let (old, new) = bodies.list.split_at_mut(first);
        let mut outcome = Ok(());
        for _ in 0..attempts {
            outcome = placer.place(old, new, &mut None, &mut random);
            if outcome.is_ok() {
                break;
            }
        }
        if let Err(group) = outcome {
            bodies.list.truncate(first);
            let cause = format!("there is no room to place all {} obstacles of this group", total(group));
            let remedy =
                "lower `total` or `radius`, or give it a larger `area` that is clear of walls and the player";
            return Err(Problem::error(Place::Group(group), "total", cause, remedy));
        }
        for (&index, ids) in groups.iter().zip(ids) {
            self.set_lifetime(&context.groups.recipes[index], ids, context.tick);
        }
        Ok(())
    }

    fn schedule_waves(&mut self, context: Context, index: usize) {
        let group = &context.groups.recipes[index];
        let (waves_left, wait) = if comes_at_once(group) {
            (group.wave.times - 1, group.wave.every)
        } else {
            (group.wave.times, group.wave.arrive)
        };
        self.states[index].waves_left = waves_left;
        self.states[index].is_waiting = group.after.is_some();
        self.set_due(context, index, wait);
    }

    /// Lets a group that waited for others begin.
    pub(crate) fn stop_waiting(&mut self, context: Context, index: usize) {
        self.states[index].is_waiting = false;
        self.set_due(context, index, context.groups.recipes[index].wave.arrive);
    }

    fn set_due(&mut self, context: Context, index: usize, wait: f32) {
        let keeps_time = matches!(context.groups.recipes[index].source, None | Some(Source::From(_)));
        if self.states[index].is_running() && keeps_time {
            self.waves.push((context.tick + ticks(wait), index));
        }
    }

    pub(crate) fn drop_finished(&mut self) {
        self.waves.retain(|&(_, group)| self.states[group].waves_left > 0);
    }

    /// Brings in the waves that are due, and dissolves those whose time is up.
    pub(crate) fn keep_schedule(&mut self, context: Context, bodies: &mut Bodies, events: &mut Vec<Event>) {
        let mut taken = None;
        let mut full = None;
        for slot in 0..self.waves.len() {
            let (due, index) = self.waves[slot];
            let group = &context.groups.recipes[index];
            if due <= context.tick && group.source.is_none() {
                if full.get_or_insert_with(|| full_groups(context, bodies))[index] {
                    self.waves[slot].0 = context.tick + u64::from(TICK_RATE);
                    continue;
                }
                self.bring_in(context, bodies, events, Batch::new(index, group.total), &mut taken);
                self.states[index].waves_left -= 1;
                self.waves[slot].0 = context.tick + ticks(group.wave.every);
            }
        }
        self.drop_finished();

        for (_, ids) in self.expiries.extract_if(.., |(due, _)| *due <= context.tick) {
            let [first, end] =
                [ids.start, ids.end].map(|id| bodies.list.partition_point(|body| body.id < id));
            for body in bodies.list[first..end].iter_mut().filter(|body| body.state.is_whole()) {
                body.state = State::Exploding(context.rules.explosion_ticks);
                events.push(body.event(EventKind::Dissolve));
            }
        }
    }

    /// No more waves come, and nothing more dissolves.
    pub(crate) fn call_off(&mut self) {
        self.waves.clear();
        self.expiries.clear();
    }

    /// Spawns bodies in play. They touch nothing until their warning is over.
    ///
    /// `taken` starts as `None`, and may be kept for further calls while bodies are only added.
    pub(crate) fn bring_in(
        &mut self,
        context: Context,
        bodies: &mut Bodies,
        events: &mut Vec<Event>,
        batch: Batch,
        taken: &mut Option<Taken>,
    ) {
        let group = &context.groups.recipes[batch.group];
        let first = bodies.list.len();
        let mut random = self.random(context, Purpose::Places, batch.group);
        let ids = self.draw(context, bodies, batch.group, batch.count);
        let warning = context.rules.warning_ticks;
        let (old, new) = bodies.list.split_at_mut(first);
        for body in &mut *new {
            body.state = State::Arriving(warning);
            body.radius = body.radius.min(batch.largest);
        }
        let placer = Placer { context, players: &self.keep_clear, effort: Effort::Quick };
        // With this effort a body takes what room there is, so there is no error to handle.
        let _ = placer.place(old, new, taken, &mut random);
        self.set_lifetime(group, ids, context.tick + u64::from(warning));
        if group.kind == Kind::Avoid {
            events.extend(new.iter().map(|body| body.event(EventKind::Warning)));
        }
    }

    /// Spawns a wave of a group that has a source, and gives the indices of its bodies.
    pub(crate) fn bring_beside(
        &mut self,
        context: Context,
        bodies: &mut Bodies,
        index: usize,
        Start { pose, state }: Start,
    ) -> Range<usize> {
        let group = &context.groups.recipes[index];
        let first = bodies.list.len();
        let ids = self.draw(context, bodies, index, group.total);
        self.states[index].waves_left -= 1;
        for body in &mut bodies.list[first..] {
            let at = pose.place(body.at);
            body.at = if group.is_part() { at } else { at.clamp(Vec2::ZERO, context.terrain.arena.size) };
            body.from = body.at;
            body.state = state;
        }
        let warning = if let State::Arriving(ticks) = state { ticks } else { 0 };
        self.set_lifetime(group, ids, context.tick + u64::from(warning));
        first..bodies.list.len()
    }

    fn random(&self, context: Context, purpose: Purpose, group: usize) -> Random {
        Random::new(self.seed, purpose, context.groups.traits[group].stream, self.states[group].turns)
    }

    /// Adds bodies with values from a group's ranges, and gives their ids. Only some have their places yet.
    fn draw(&mut self, context: Context, bodies: &mut Bodies, index: usize, count: u32) -> Range<u32> {
        let group = &context.groups.recipes[index];
        let mut random = self.random(context, Purpose::Bodies, index);
        let state = &mut self.states[index];
        let first = bodies.next_id;
        let room = MAX_PLAY_OBSTACLES.saturating_sub(bodies.list.len());
        for number in 0..room.min(count as usize) {
            let draw = Draw::new(group, &mut random);
            let at = match &group.placement {
                Placement::At(places) if !places.is_empty() => {
                    places[(state.made as usize + number) % places.len()]
                }
                _ => Vec2::ZERO,
            };
            let turn = (state.made as usize + number) % group.radii.len().max(1);
            let radius = group.radii.get(turn).copied().unwrap_or(draw.radius);
            bodies.add(Body {
                velocity: draw.velocity,
                rotation: heading(draw.angle),
                spin: heading(draw.spin * TICK_SECONDS),
                turn: draw.turn,
                cruise: draw.speed,
                group: index as u16,
                outline: context.groups.traits[index].family.outline(draw.sides),
                ..Body::new(at, radius)
            });
        }
        state.turns = state.turns.wrapping_add(1);
        state.made = state.made.wrapping_add(count);
        first..bodies.next_id
    }

    fn set_lifetime(&mut self, group: &Group, ids: Range<u32>, from_tick: u64) {
        if let Some(lifetime) = group.wave.lifetime
            && !ids.is_empty()
        {
            self.expiries.push((from_tick + ticks(lifetime), ids));
        }
    }
}
