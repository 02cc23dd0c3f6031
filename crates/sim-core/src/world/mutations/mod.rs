//! Mutations. Each is a [`Gene`]: what it does in every tick, and in answer to each event. They act only through the
//! verbs of [`Act`], whose effects are events in their turn. That is how they combine, with no list of pairs.

mod act;
mod effects;
mod genes;
mod shots;

use glam::Vec2;

use super::World;
use super::tick::Step;
use crate::event::{Event, EventKind};
use crate::level::Problem;
use crate::limits::{MAX_EFFECTS, MAX_ORGANS};
use crate::obstacles::groups::Groups;
use crate::terrain::Terrain;
use act::Act;
pub use genes::Mutation;
use shots::Shots;

/// Ticks in a beat of the music that mutations keep time with. It is counted from the start of a level.
pub const BEAT_TICKS: u64 = 60;
/// Ticks in a bar of it.
pub const BAR_TICKS: u64 = 4 * BEAT_TICKS;
pub(crate) const TOP_RANK: u8 = 2;

/// A kind of [`Mutation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Weight.
    Bass,
    /// Lightness and the dash.
    Treble,
    /// Billiards.
    Table,
    /// Notes and time.
    Harmony,
    /// The layers above and below.
    Layers,
    /// Staying alive.
    Reef,
}

impl Family {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::Bass, Self::Treble, Self::Table, Self::Harmony, Self::Layers, Self::Reef];

    /// What files and the command line call it.
    pub const fn name(self) -> &'static str {
        ["bass", "treble", "table", "harmony", "layers", "reef"][self as usize]
    }
}

/// What a mutation does.
struct Gene {
    /// Called for each player, once everything has moved and before anything has met.
    tick: fn(&mut Act),
    /// Called for each event, with the player who is nearest to it.
    answer: fn(&mut Act, Event),
}

impl Gene {
    const IDLE: Self = Self { tick: |_| {}, answer: |_, _| {} };
}

/// A mutation that is held.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Organ {
    /// Which.
    pub mutation: Mutation,
    /// 1 or 2.
    pub rank: u8,
    /// How often it has gone off in the run.
    pub triggers: u32,
    /// From 0 to 1, how near it is to going off. One that needs no charge has 1.
    pub charge: f32,
    /// Whatever it counts, and the tick before which it rests.
    pub(super) count: u32,
    pub(super) rests_until: u64,
}

impl Organ {
    fn new(mutation: Mutation) -> Self {
        Self { mutation, rank: 1, triggers: 0, charge: 1.0, count: 0, rests_until: 0 }
    }
}

/// Something that a mutation has left in the water, such as a whirlpool or a string.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Whose it is.
    pub mutation: Mutation,
    /// Where it is.
    pub at: Vec2,
    /// Its other end, if it has a length.
    pub to: Vec2,
    /// How far it reaches.
    pub radius: f32,
    /// The ticks that it has left.
    pub left: u16,
    /// The ticks that it had.
    pub of: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Mutations {
    pub(super) organs: Vec<Organ>,
    pub(super) marks: Vec<Mark>,
    pub(super) shots: Shots,
    /// How many more effects may be set off in this tick.
    effects_left: u32,
}

/// The organs of these mutations. One that is listed twice has its second rank.
pub(super) fn organs_of(mutations: &[Mutation]) -> Vec<Organ> {
    let mut organs = Vec::new();
    mutations.iter().for_each(|&mutation| gain(&mut organs, mutation));
    organs
}

fn gain(organs: &mut Vec<Organ>, mutation: Mutation) {
    if let Some(organ) = organs.iter_mut().find(|organ| organ.mutation == mutation) {
        organ.rank = TOP_RANK;
    } else if organs.len() < MAX_ORGANS {
        organs.push(Organ::new(mutation));
    }
}

impl Mutations {
    /// Adds the groups of what mutations spawn, if there are any mutations.
    pub(super) fn new(organs: &[Organ], groups: &mut Groups, terrain: &mut Terrain) -> Result<Self, Problem> {
        let rested = |organ: &Organ| Organ {
            rank: organ.rank,
            triggers: organ.triggers,
            ..Organ::new(organ.mutation)
        };
        Ok(Self {
            organs: organs.iter().map(rested).collect(),
            marks: Vec::with_capacity(8 * organs.len()),
            shots: if organs.is_empty() { Shots::none() } else { Shots::new(groups, terrain)? },
            effects_left: 0,
        })
    }

    pub(super) fn gain(&mut self, mutation: Mutation) {
        gain(&mut self.organs, mutation);
    }
}

impl World {
    /// The mutations that are held, in the order that they were gained.
    pub fn organs(&self) -> &[Organ] {
        &self.mutations.organs
    }

    /// What they have left in the water.
    pub fn marks(&self) -> &[Mark] {
        &self.mutations.marks
    }

    /// Whether this is a spark: a shot that a mutation made, which touches no player and ends with its ringing.
    pub fn is_spark(&self, obstacle: &crate::Obstacle) -> bool {
        self.mutations.shots.sparks.is_some_and(|group| usize::from(group) == obstacle.group)
    }

    /// Not offered: whether a group is that of sparks or of stones, which mutations make and which never hurt.
    #[doc(hidden)]
    pub fn is_friendly(&self, group: usize) -> bool {
        self.mutations.shots.groups().any(|friendly| usize::from(friendly) == group)
    }

    /// Not offered: the ticks until an obstacle dissolves, if it will.
    #[doc(hidden)]
    pub fn ticks_left(&self, obstacle: &crate::Obstacle) -> Option<u64> {
        let (due, _) = self.parts.spawner.expiries.iter().find(|(_, ids)| ids.contains(&obstacle.id))?;
        Some(due.saturating_sub(self.parts.ticks))
    }
}

fn is_live(step: &Step) -> bool {
    !step.mutations.organs.is_empty() && step.goals.outcome == super::Outcome::Playing
}

pub(super) fn act(step: &mut Step) {
    step.mutations.marks.iter_mut().for_each(|mark| mark.left = mark.left.saturating_sub(1));
    if is_live(step) {
        step.mutations.effects_left = MAX_EFFECTS;
        shots::end_spent(step);
        for seat in 0..step.players.len() {
            for slot in 0..if step.players[seat].is_out { 0 } else { step.mutations.organs.len() } {
                let gene = step.mutations.organs[slot].mutation.gene();
                (gene.tick)(&mut Act { step, slot, seat, generation: 0 });
            }
        }
    }
    step.mutations.marks.retain(|mark| mark.left > 0);
}

/// Lets each mutation answer each of the tick's events, those that the answers add too.
pub(super) fn answer(step: &mut Step) {
    let mut next = 0;
    while is_live(step)
        && let Some(&event) = step.events.get(next)
    {
        next += 1;
        let Some(seat) = nearest_seat(step, event.at).filter(|_| shots::is_news(step, &event)) else {
            continue;
        };
        let generation = shots::note(step, &event);
        for slot in 0..step.mutations.organs.len() {
            let gene = step.mutations.organs[slot].mutation.gene();
            (gene.answer)(&mut Act { step, slot, seat, generation }, event);
        }
        if event.kind == EventKind::Spent {
            shots::put_away(step, &event);
        }
    }
}

fn nearest_seat(step: &Step, to: Vec2) -> Option<usize> {
    let distance = |seat: &usize| step.players[*seat].at().distance_squared(to);
    let seats = (0..step.players.len()).filter(|&seat| !step.players[seat].is_out);
    seats.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
