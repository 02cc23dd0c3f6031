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
use crate::level::{Level, Problem};
use crate::limits::{MAX_EFFECTS, MAX_MARKS, MAX_ORGANS, MAX_PELLETS, MAX_PLAYERS, MAX_SHOTS};
use crate::obstacles::groups::Groups;
use crate::parts::Parts;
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
    /// Called for each event, with the player whose it is, or else who is nearest to it.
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
    /// Every player has the same organs, and charges its own. The first's count the triggers of all.
    pub(super) seats: [Vec<Organ>; MAX_PLAYERS],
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
    pub(super) fn new(
        organs: &[Organ],
        level: &Level,
        groups: &mut Groups,
        terrain: &mut Terrain,
    ) -> Result<Self, Problem> {
        let rested = |organ: &Organ| Organ {
            rank: organ.rank,
            triggers: organ.triggers,
            ..Organ::new(organ.mutation)
        };
        Ok(Self {
            seats: std::array::from_fn(|_| organs.iter().map(rested).collect()),
            marks: Vec::with_capacity(if organs.is_empty() { 0 } else { MAX_MARKS }),
            shots: if organs.is_empty() { Shots::none() } else { Shots::new(level, groups, terrain)? },
            effects_left: 0,
        })
    }

    /// Makes room for what they spawn, so that a tick allocates nothing.
    pub(super) fn reserve(&self, parts: &mut Parts) {
        if !self.organs().is_empty() {
            parts.bodies.list.reserve(4 * (MAX_SHOTS + MAX_PELLETS));
            parts.bodies.fill_grid();
            parts.spawner.expiries.reserve(4 * MAX_PELLETS);
            parts.events.reserve(1024);
        }
    }

    pub(super) fn organs(&self) -> &[Organ] {
        &self.seats[0]
    }

    pub(super) fn gain(&mut self, mutation: Mutation) {
        self.seats.iter_mut().for_each(|organs| gain(organs, mutation));
    }
}

impl World {
    /// The mutations that are held, in the order that they were gained, with the charges of the first player.
    pub fn organs(&self) -> &[Organ] {
        self.mutations.organs()
    }

    /// The same, with the charges of the player in a seat.
    pub fn organs_of(&self, seat: usize) -> &[Organ] {
        self.mutations.seats.get(seat).map_or(&[], Vec::as_slice)
    }

    /// What they have left in the water.
    pub fn marks(&self) -> &[Mark] {
        &self.mutations.marks
    }

    /// Whether this is a spark: a shot that a mutation made, which touches no player and ends with its ringing.
    pub fn is_spark(&self, obstacle: &crate::Obstacle) -> bool {
        self.mutations.shots.sparks.is_some_and(|group| usize::from(group) == obstacle.group)
    }

    /// Not offered: whether a group never hurts: that of the sparks or stones that mutations make, or of pearls.
    #[doc(hidden)]
    pub fn is_friendly(&self, group: usize) -> bool {
        let pearls = self.contest.as_ref().map(|contest| contest.group);
        self.mutations.shots.groups().chain(pearls).any(|friendly| usize::from(friendly) == group)
    }

    /// Not offered: the ticks until an obstacle dissolves, if it will.
    #[doc(hidden)]
    pub fn ticks_left(&self, obstacle: &crate::Obstacle) -> Option<u64> {
        let (due, _) = self.parts.spawner.expiries.iter().find(|(_, ids)| ids.contains(&obstacle.id))?;
        Some(due.saturating_sub(self.parts.ticks))
    }
}

/// A player's organs rest once it is out, or the level is decided.
fn is_live(step: &Step, seat: usize) -> bool {
    !step.players[seat].is_out && step.goals.outcome == super::Outcome::Playing
}

pub(super) fn act(step: &mut Step) {
    if step.mutations.organs().is_empty() {
        return;
    }
    step.mutations.marks.iter_mut().for_each(|mark| mark.left = mark.left.saturating_sub(1));
    step.mutations.effects_left = MAX_EFFECTS;
    shots::end_spent(step);
    for seat in 0..step.players.len() {
        if is_live(step, seat) {
            each_organ(step, seat, 0, |gene, act| (gene.tick)(act));
        }
    }
    step.mutations.marks.retain(|mark| mark.left > 0);
}

/// Lets each mutation answer each of the tick's events, those that the answers add too.
pub(super) fn answer(step: &mut Step) {
    if step.mutations.organs().is_empty() {
        return;
    }
    let mut next = 0;
    while let Some(event) = step.events.get_mut(next) {
        next += 1;
        step.mutations.shots.spare_from_scoring(event);
        let event = *event;
        if !shots::is_news(step, &event) {
            continue;
        }
        let generation = shots::note(step, &event);
        let own_seat = event.seat.map(usize::from).filter(|&seat| is_live(step, seat));
        if let Some(seat) = own_seat.or_else(|| nearest_seat(step, event.at)) {
            each_organ(step, seat, generation, |gene, act| (gene.answer)(act, event));
        }
        if event.kind == EventKind::Spent {
            shots::put_away(step, &event);
        }
    }
}

fn each_organ(step: &mut Step, seat: usize, generation: u8, run: impl Fn(Gene, &mut Act)) {
    for slot in 0..step.mutations.organs().len() {
        run(step.mutations.organs()[slot].mutation.gene(), &mut Act { step, slot, seat, generation });
    }
}

fn nearest_seat(step: &Step, to: Vec2) -> Option<usize> {
    let distance = |seat: &usize| step.players[*seat].at().distance_squared(to);
    let seats = (0..step.players.len()).filter(|&seat| is_live(step, seat));
    seats.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
