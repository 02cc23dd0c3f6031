//! Phases: what waits for the groups of some name to be gone, and what leaves with them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tick::Step;
use super::{Outcome, World};
use crate::event::EventKind;
use crate::level::{Layer, Level, Timing};
use crate::math::ticks;
use crate::obstacles::body::State;
use crate::parts::Parts;

/// Ticks from one look at what is left to the next.
const INTERVAL: u64 = 6;
/// The ticks that a wall or a current is seen to fade for, after it has stopped doing anything.
const FADE_TICKS: u64 = 60;

/// Whether a wall or a current is there. Each number runs from 0 to 1 as the change goes by.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Presence {
    /// Not yet, or no longer.
    Absent,
    /// Announced, and doing nothing yet.
    Coming(f32),
    /// There.
    Present,
    /// Fading, and doing nothing any more.
    Going(f32),
}

#[derive(Clone, Debug)]
pub(crate) struct Phases {
    /// A number for each name that something waits for, or comes from.
    numbers: Arc<BTreeMap<String, usize>>,
    /// For each of those, the tick at which its groups had come and were gone.
    pub(super) gone_at: Vec<Option<u64>>,
    /// Scratch space: whether each still has anything in play or to come.
    is_left: Vec<bool>,
    /// For each of the level's groups, the number of its name.
    of_groups: Arc<[Option<usize>]>,
    /// The indices of the walls that come or go.
    timed_walls: Arc<[usize]>,
}

impl Phases {
    pub(super) fn new(level: &Level) -> Self {
        let mut numbers = BTreeMap::new();
        for (_, _, name) in level.awaited_names() {
            let next = numbers.len();
            numbers.entry(name.to_owned()).or_insert(next);
        }
        let playing = |group: &crate::level::Group| {
            numbers.get(&group.name).copied().filter(|_| group.kind.layer() == Layer::Play)
        };
        let is_timed = |wall: &usize| level.walls[*wall].timing != Timing::default();
        Self {
            gone_at: vec![None; numbers.len()],
            is_left: vec![false; numbers.len()],
            of_groups: level.groups.iter().map(playing).collect(),
            timed_walls: (0..level.walls.len()).filter(is_timed).collect(),
            numbers: numbers.into(),
        }
    }

    pub(super) fn gone_at(&self, name: &str) -> Option<u64> {
        self.gone_at[*self.numbers.get(name)?]
    }

    /// Whether a phase waits for the bodies of this group to be gone.
    pub(super) fn awaits(&self, group: usize) -> bool {
        self.of_groups.get(group).copied().flatten().is_some_and(|name| self.gone_at[name].is_none())
    }

    fn presence(&self, timing: &Timing, parts: &Parts) -> Presence {
        let Some(cue) = timing.after.as_deref().map_or(Some(0), |name| self.gone_at(name)) else {
            return Presence::Absent;
        };
        let announced = cue + ticks(timing.arrive);
        let warning = if announced == 0 { 0 } else { parts.rules.warning_ticks.into() };
        let start = announced + warning;
        let ends = [
            timing.lifetime.map(|seconds| start + ticks(seconds)),
            timing.until.as_deref().and_then(|name| self.gone_at(name)),
        ];
        let now = parts.ticks;
        match ends.into_iter().flatten().min().filter(|&end| end <= now) {
            Some(end) if end > start && now < end + FADE_TICKS => {
                Presence::Going((now - end) as f32 / FADE_TICKS as f32)
            }
            Some(_) => Presence::Absent,
            None if now >= start => Presence::Present,
            None if now >= announced => Presence::Coming((now - announced) as f32 / warning as f32),
            None => Presence::Absent,
        }
    }

    /// Tells the terrain which walls and currents are there.
    pub(super) fn set_terrain(&self, level: &Level, parts: &mut Parts) {
        for &wall in self.timed_walls.iter() {
            let is_present = self.presence(&level.walls[wall].timing, parts) == Presence::Present;
            parts.terrain.walls.set_present(wall, is_present);
        }
        for (index, current) in level.currents.iter().enumerate() {
            let is_present = self.presence(&current.timing, parts) == Presence::Present;
            parts.terrain.set_flowing(index, is_present);
        }
    }
}

impl World {
    /// Whether the groups of a name that the level waits for have come and are gone.
    pub fn is_gone(&self, name: &str) -> bool {
        self.phases.gone_at(name).is_some()
    }

    /// Whether the wall with this index in the level is there.
    pub fn wall_presence(&self, wall: usize) -> Presence {
        self.level
            .walls
            .get(wall)
            .map_or(Presence::Absent, |wall| self.phases.presence(&wall.timing, &self.parts))
    }

    /// Whether the current with this index in the level is there.
    pub fn current_presence(&self, current: usize) -> Presence {
        let current = self.level.currents.get(current);
        current.map_or(Presence::Absent, |current| self.phases.presence(&current.timing, &self.parts))
    }
}

/// Notes the names that are now gone, and starts or ends the groups that waited for that.
pub(super) fn move_on(step: &mut Step) {
    let Step { context, level, phases, spawner, bodies, .. } = step;
    if phases.gone_at.is_empty()
        || !context.tick.is_multiple_of(INTERVAL)
        || step.goals.outcome == Outcome::Won
    {
        return;
    }
    phases.is_left.fill(false);
    let coming =
        spawner.states.iter().enumerate().filter(|(_, state)| state.waves_left > 0).map(|(group, _)| group);
    let present = bodies.list.iter().filter(|body| body.state.is_whole()).map(|body| usize::from(body.group));
    for name in coming.chain(present).filter_map(|group| *phases.of_groups.get(group)?) {
        phases.is_left[name] = true;
    }
    let mut has_changed = false;
    for (gone_at, _) in phases
        .gone_at
        .iter_mut()
        .zip(&phases.is_left)
        .filter(|(gone_at, is_left)| gone_at.is_none() && !**is_left)
    {
        *gone_at = Some(context.tick);
        has_changed = true;
    }
    if !has_changed {
        return;
    }

    let has_just_gone = |name: Option<&str>| name.and_then(|name| phases.gone_at(name)) == Some(context.tick);
    for (index, group) in level.groups.iter().enumerate() {
        if has_just_gone(group.until.as_deref())
            || has_just_gone(group.source.as_ref().map(|source| source.name()))
        {
            spawner.states[index].waves_left = 0;
        } else if has_just_gone(group.after.as_deref()) {
            spawner.stop_waiting(*context, index);
        }
    }
    spawner.drop_finished();
    for body in bodies.list.iter_mut().filter(|body| body.state.is_whole()) {
        if has_just_gone(context.recipe(body).until.as_deref()) {
            body.state = State::Exploding(context.rules.explosion_ticks);
            step.events.push(body.event(EventKind::Dissolve));
        }
    }
}
