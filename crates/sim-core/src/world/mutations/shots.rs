//! What mutations remember of each ringing body, and the bodies that they make.

use crate::event::{Event, EventKind};
use crate::level::{Group, Kind, PLAYER_NAME, Problem};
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

    pub(super) fn new(groups: &mut Groups, terrain: &mut Terrain) -> Result<Self, Problem> {
        let mut add = |name: &str, ignore: &[&str]| {
            let ignore = ignore.iter().map(|&name| name.to_owned()).collect();
            let group =
                Group { name: name.into(), total: 0, sides: [SIDES; 2], ignore, ..Group::new(Kind::Avoid) };
            let traits = Traits::of_group(&group, terrain);
            groups.add(group, traits).map(|index| Some(index as u16))
        };
        let sparks = add("spark", &[PLAYER_NAME, "spark", "stone"])?;
        Ok(Self {
            flying: SideTable::with_capacity(2 * MAX_SHOTS),
            sparks,
            stones: add("stone", &["stone"])?,
        })
    }

    pub(in crate::world) fn groups(&self) -> impl Iterator<Item = u16> {
        self.sparks.into_iter().chain(self.stones)
    }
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

    pub(super) fn is_blow(&self) -> bool {
        matches!(self.kind, EventKind::Shatter | EventKind::Wound)
    }
}

/// Most events are bounces in a crowd, which concern no mutation.
pub(super) fn is_news(step: &Step, event: &Event) -> bool {
    let is_of_shot =
        || event.subject.is_some_and(|subject| step.mutations.shots.flying.get(subject.id).is_some());
    event.kind != EventKind::Trigger && (event.kind != EventKind::Bounce || is_of_shot())
}

/// Notes a new shot, and gives the generation of the one that the event is owed to.
pub(super) fn note(step: &mut Step, event: &Event) -> u8 {
    let flying = &mut step.mutations.shots.flying;
    if let Some(subject) = event.subject.filter(|_| event.is_launch() && event.kind != EventKind::Launch) {
        let radius = flying.get(subject.id).map_or(event.radius, |shot| shot.radius);
        flying.insert(subject.id, Shot { generation: 0, radius, uses: Default::default() });
    }
    let shot = if event.is_blow() { event.other } else { event.subject };
    shot.and_then(|shot| flying.get(shot.id)).map_or(0, |shot| shot.generation)
}

/// Tells of the shots that have stopped ringing, and keeps stones harmless.
pub(super) fn end_spent(step: &mut Step) {
    let Step { mutations, bodies, events, .. } = step;
    mutations.shots.flying.retain(|id| bodies.get(id).is_some_and(|body| body.state.is_solid()));
    let shots = mutations.shots.flying.iter().filter_map(|(id, _)| bodies.get(*id));
    events.extend(shots.filter(|body| !body.state.is_ringing()).map(|body| body.event(EventKind::Spent)));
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
    if shots.groups().any(|group| group == body.group) && body.state.is_whole() {
        body.state = State::Exploding(step.context.rules.explosion_ticks);
        step.events.push(body.event(EventKind::Dissolve));
    }
}
