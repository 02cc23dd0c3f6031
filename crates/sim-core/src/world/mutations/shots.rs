//! What mutations remember of each ringing body, and the bodies that they make.

use std::collections::BTreeSet;

use crate::event::{Event, EventKind};
use crate::level::{Group, Kind, Level, PLAYER_NAME, Problem, Wall};
use crate::limits::MAX_SHOTS;
use crate::obstacles::body::State;
use crate::obstacles::groups::{Groups, Traits};
use crate::side_table::SideTable;
use crate::terrain::Terrain;
use crate::world::tick::Step;

pub(super) const SIDES: u32 = 6;

#[derive(Clone, Debug)]
pub(in crate::world) struct Shots {
    pub(in crate::world) flying: SideTable<Shot>,
    /// The group of sparks, and that of stones: ammunition that never hurts.
    pub(super) sparks: Option<u16>,
    pub(super) stones: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Shot {
    /// 0 for a player's own carom, and otherwise one more than what set it off.
    pub(in crate::world) generation: u8,
    /// The radius that it has again afterwards.
    pub(in crate::world) radius: f32,
    /// For each organ, how often it has used this shot.
    pub(in crate::world) uses: [u8; crate::limits::MAX_ORGANS],
}

impl Shots {
    pub(super) fn none() -> Self {
        Self { flying: SideTable::with_capacity(0), sparks: None, stones: None }
    }

    pub(super) fn new(level: &Level, groups: &mut Groups, terrain: &mut Terrain) -> Result<Self, Problem> {
        let gates = gates(level);
        let mut add = |name: &str, is_spark: bool, ignore: &[&str]| {
            let ignore: Vec<_> = ignore.iter().map(|&name| name.to_owned()).collect();
            let group = Group { name: name.into(), total: 0, sides: [SIDES; 2], ..Group::new(Kind::Avoid) };
            let filtered = Group { name: format!("\0{name}"), ..group.clone() };
            let traits = Traits { is_spark, ..Traits::ignoring(&filtered, &ignore, terrain) };
            gates.iter().for_each(|&wall| terrain.walls.open_to(wall, &traits.filter));
            groups.add(group, traits).map(|index| Some(index as u16))
        };
        // Their filters have names that no level can spell, so that its own "stone" is not taken for one.
        Ok(Self {
            flying: SideTable::with_capacity(2 * MAX_SHOTS),
            sparks: add("spark", true, &[PLAYER_NAME, "\0spark", "\0stone"])?,
            stones: add("stone", false, &["\0stone"])?,
        })
    }

    pub(in crate::world) fn groups(&self) -> impl Iterator<Item = u16> {
        self.sparks.into_iter().chain(self.stones)
    }

    /// Whether a group is that of sparks or of stones.
    pub(super) fn owns(&self, group: usize) -> bool {
        self.groups().any(|own| usize::from(own) == group)
    }

    /// A stone that a shot breaks only dissolves, so it earns nothing and sets nothing off.
    pub(super) fn spare_from_scoring(&self, event: &mut Event) {
        if event.kind == EventKind::Shatter && event.subject.is_some_and(|subject| self.owns(subject.group)) {
            event.kind = EventKind::Dissolve;
        }
    }
}

/// The indices of the walls that let some ammunition through.
fn gates(level: &Level) -> Vec<usize> {
    let ammunition = || level.groups.iter().filter(|group| group.is_ammunition());
    let names: BTreeSet<_> = ammunition().map(|group| &group.name).collect();
    let ignored: BTreeSet<_> = ammunition().flat_map(|group| &group.ignore).collect();
    let is_gate =
        |wall: &Wall| ignored.contains(&wall.name) || wall.ignore.iter().any(|name| names.contains(name));
    (0..level.walls.len()).filter(|&index| is_gate(&level.walls[index])).collect()
}

impl Event {
    /// Whether its subject has just begun to ring.
    pub(super) fn is_launch(&self) -> bool {
        matches!(self.kind, EventKind::Carom | EventKind::Launch | EventKind::Flip)
    }

    /// Whether its subject has come off a wall, an edge or a string. Only shots' bounces are answered.
    pub(super) fn is_bank(&self) -> bool {
        self.kind == EventKind::Bounce && self.other.is_none()
    }

    /// Whether the player itself has dashed, and not a ghost of it.
    pub(super) fn is_own_dash(&self) -> bool {
        self.kind == EventKind::Dash && self.mutation.is_none()
    }

    pub(super) fn is_blow(&self) -> bool {
        matches!(self.kind, EventKind::Shatter | EventKind::Wound)
    }
}

/// Most events are bounces in a crowd, which concern no mutation.
pub(super) fn is_news(step: &Step, event: &Event) -> bool {
    let is_of_ringing_shot = || {
        let shot = event.subject.filter(|subject| step.mutations.shots.flying.get(subject.id).is_some());
        shot.and_then(|shot| step.bodies.get(shot.id)).is_some_and(|body| body.state.is_ringing())
    };
    match event.kind {
        EventKind::Trigger => false,
        EventKind::Bounce => is_of_ringing_shot(),
        // A dash may have struck it again since.
        EventKind::Spent => !is_of_ringing_shot(),
        _ => true,
    }
}

/// Notes a new shot, and gives the generation of the one that the event is owed to.
pub(super) fn note(step: &mut Step, event: &Event) -> u8 {
    let flying = &mut step.mutations.shots.flying;
    if let Some(subject) = event.subject.filter(|_| event.is_launch() && event.kind != EventKind::Launch) {
        let radius = flying.get(subject.id).map_or(event.radius, |shot| shot.radius);
        flying.insert(subject.id, Shot { generation: 0, radius, uses: Default::default() });
    }
    let shot = if event.is_blow() { event.other } else { event.subject };
    shot.and_then(|shot| flying.get(shot.id)).map_or(event.generation, |shot| shot.generation)
}

/// Tells of the shots that have stopped ringing. Each stays harmless until mutations have had their say.
pub(super) fn end_spent(step: &mut Step) {
    let Step { mutations, bodies, events, .. } = step;
    mutations.shots.flying.retain(|id| bodies.get(id).is_some_and(|body| body.state.is_solid()));
    for (id, _) in mutations.shots.flying.iter() {
        let Some(body) = bodies.index(*id).map(|index| &mut bodies.list[index]) else { continue };
        if body.state == State::Drifting {
            body.state = State::Dazed(1);
        }
        if !body.state.is_ringing() {
            events.push(body.event(EventKind::Spent));
        }
    }
}

/// Ends a shot that no mutation has set ringing again.
pub(super) fn put_away(step: &mut Step, event: &Event) {
    let Some(index) = event.subject.and_then(|subject| step.bodies.index(subject.id)) else { return };
    let body = &mut step.bodies.list[index];
    let shots = &mut step.mutations.shots;
    if body.state.is_ringing() {
        return;
    }
    if let Some(shot) = shots.flying.remove(body.id).filter(|_| step.life.actors.get(body.id).is_none()) {
        body.radius = shot.radius;
    }
    if shots.owns(body.group.into()) && body.state.is_whole() {
        body.state = State::Exploding(step.context.rules.explosion_ticks);
        step.events.push(body.event(EventKind::Dissolve));
    }
}
