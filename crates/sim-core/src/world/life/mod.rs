//! Creatures: bodies with health, behaviours or parts. What only they need is kept beside them, in an [`Actor`].

pub(super) mod behaviours;
pub(super) mod birth;
pub(super) mod joints;
pub(super) mod outgrowing;
pub(super) mod wounds;

use std::sync::Arc;

use glam::Vec2;

use super::World;
use crate::level::{Behaviour, Group, Health, Level, Weakness};
use crate::obstacles::body::Body;
use crate::side_table::SideTable;
use crate::{Obstacle, Phase, Player};
use joints::Joint;

#[derive(Clone, Debug)]
pub(crate) struct Life {
    pub(super) actors: SideTable<Actor>,
    /// Bodies from this id on have not been looked at yet.
    unseen: u32,
    /// For each of the level's groups, those whose waves come from its bodies.
    offspring: Arc<[Vec<usize>]>,
    /// Whether any group has actors or offspring. If not, none of this costs anything.
    is_present: bool,
    /// Scratch space: each group's sum of places and of headings, and its number.
    shoals: Vec<(Vec2, Vec2, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Actor {
    /// The tick at which it was spawned.
    pub(super) born: u64,
    /// Blows that it can still take.
    pub(super) health: u32,
    /// The tick before which nothing hurts it again.
    pub(super) numb_until: u64,
    /// The radius that it was spawned with.
    pub(super) smallest: f32,
    /// The index of the point of its path that it is making for.
    pub(super) waypoint: u32,
    /// What is shown of it: see [`Creature`].
    effort: f32,
    wind_up: f32,
    aim: Vec2,
    pub(super) joint: Option<Joint>,
}

impl Actor {
    fn new(body: &Body, group: &Group, tick: u64) -> Self {
        let health = blows(group);
        Self {
            born: tick,
            health,
            numb_until: 0,
            smallest: body.radius,
            waypoint: 0,
            effort: 0.0,
            wind_up: 0.0,
            aim: Vec2::ZERO,
            joint: None,
        }
    }
}

fn blows(group: &Group) -> u32 {
    if let Health::Blows(blows) = group.health { blows } else { 0 }
}

/// How near a body is to the most that it can eat, from 0 to 1. One that does not eat is always full.
fn fullness(body: &Body, actor: &Actor, group: &Group) -> f32 {
    let largest = group.behaviours.iter().find_map(|behaviour| match *behaviour {
        Behaviour::Eat { largest, .. } if largest > actor.smallest => Some(largest),
        _ => None,
    });
    largest
        .map_or(1.0, |largest| ((body.radius - actor.smallest) / (largest - actor.smallest)).clamp(0.0, 1.0))
}

impl Life {
    pub(super) fn new(level: &Level) -> Self {
        let offspring = level.offspring();
        let is_present = level
            .groups
            .iter()
            .any(|group| group.is_alive() || group.source.is_some() || group.bearing.is_some());
        let room = if is_present { 256 } else { 0 };
        let shoals = vec![Default::default(); if is_present { level.groups.len() } else { 0 }];
        Self {
            actors: SideTable::with_capacity(room),
            unseen: 0,
            offspring: offspring.into(),
            is_present,
            shoals,
        }
    }
}

/// What shows of a body that has health, behaviours or a parent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Creature {
    /// Blows that it can still take, or 0 if it is unbreakable.
    pub health: u32,
    /// From 0 to 1: how far it is swollen, swung or breathing in.
    pub effort: f32,
    /// From 0 to 1, as a lunge comes near.
    pub wind_up: f32,
    /// While it winds up, the unit vector that it would charge along now: at a player, or at ammunition in line
    /// with one. Otherwise zero.
    pub aim: Vec2,
    /// From 0 to 1: how near it is to the most that it can eat. It is 1 for one that does not.
    pub fullness: f32,
    /// From 1 down to 0, in the moment after a blow.
    pub pain: f32,
    /// The id of the body that it is a part of, or of the link that it follows.
    pub leader: Option<u32>,
    /// The id of the body that carries it in the end, or its own.
    pub head: u32,
}

/// A boss that is in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Boss {
    /// The index of the first of its groups that has a body now.
    pub group: usize,
    /// The blows that are left over all its groups, counting those still to come.
    pub health: u64,
    /// How many there were.
    pub full_health: u64,
}

impl World {
    /// What shows of a body, if it has health, behaviours or a parent.
    pub fn creature(&self, id: u32) -> Option<Creature> {
        let actor = self.life.actors.get(id)?;
        let body = self.parts.bodies.get(id)?;
        let numb = actor.numb_until.saturating_sub(self.parts.ticks);
        Some(Creature {
            health: actor.health,
            effort: actor.effort,
            wind_up: actor.wind_up,
            aim: actor.aim,
            fullness: fullness(body, actor, self.parts.context().recipe(body)),
            pain: numb as f32 / f32::from(self.parts.rules.numb_ticks),
            leader: actor.joint.map(|joint| joint.leader),
            head: actor.joint.map_or(id, |joint| joint.head),
        })
    }

    /// The boss that has been in play the longest, if any is.
    pub fn boss(&self) -> Option<Boss> {
        let groups = &self.parts.groups.recipes;
        let living = || {
            self.life.actors.iter().filter_map(|(id, actor)| {
                let body =
                    self.parts.bodies.get(*id).filter(|body| body.state.is_whole() && actor.health > 0)?;
                let group = usize::from(body.group);
                Some((group, groups[group].boss.as_ref()?, actor.health))
            })
        };
        let (group, title, _) = living().next()?;
        let health = living().filter(|other| other.1 == title).map(|other| u64::from(other.2)).sum();
        let mut boss = Boss { group, health, full_health: 0 };
        for (group, state) in groups.iter().zip(&self.parts.spawner.states) {
            if group.boss.as_ref() == Some(title) {
                boss.health += u64::from(state.waves_left) * u64::from(group.total) * u64::from(blows(group));
                boss.full_health += group.supply() * u64::from(blows(group));
            }
        }
        Some(Boss { health: boss.health.min(boss.full_health), ..boss })
    }

    /// Whether anyone's dash straight into this obstacle would be a blow, with the players as they are now.
    pub fn can_ram(&self, obstacle: &Obstacle) -> bool {
        self.dashers().any(|player| self.yields_to(player, obstacle))
    }

    /// Whether this player's would.
    pub fn yields_to(&self, player: &Player, obstacle: &Obstacle) -> bool {
        let rules = &self.parts.rules;
        match self.parts.groups.recipes.get(obstacle.group).map(|group| group.weakness) {
            _ if !matches!(obstacle.phase, Phase::Drifting | Phase::Dazed(_)) => false,
            Some(Weakness::Carom) => self.rings_for(player, obstacle),
            Some(Weakness::Size(sizes)) => wounds::dash_fits(player.radius_in_dash(rules), sizes, rules),
            _ => false,
        }
    }
}
