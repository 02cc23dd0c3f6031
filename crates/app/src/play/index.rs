//! What makes a replay quick to seek in: copies of its world along the way, and the moments that are worth a look.
//!
//! The host plays the replay through a piece at a time, so that it shows progress and stops when nobody is watching.

use plinkton_formats::Replay;
use sim_core::{Event, EventKind, TICK_RATE, World};

/// Ticks from one copy to the next, until they take more than the most bytes. Then every other one goes.
const SPACING: u64 = 2 * TICK_RATE as u64;
const MOST_BYTES: usize = 96 << 20;
/// The [`work`] in one piece: about a fifth of a second's. A browser does them between frames.
const PIECE: u64 = if cfg!(target_family = "wasm") { 120_000 } else { 6_000_000 };
/// Hits and shots are each marked no more often than this in a whole replay, nor twice in a second.
const MOST_ALIKE: u64 = 60;

/// About what a tick costs, in bodies.
pub(super) fn work(world: &World) -> u64 {
    (600 + world.obstacles().counts().0 + world.walls().len()) as u64
}

/// About the most that a copy takes.
fn bytes(world: &World) -> usize {
    let (bodies, scenery) = world.obstacles().counts();
    (48 << 10) + 200 * bodies + 64 * scenery + 512 * (world.walls().len() + world.obstacles().groups().len())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Hit,
    Shot,
    Room,
    Pick,
}

impl Kind {
    fn of(world: &World, event: &Event) -> Option<Self> {
        let is_of_boss =
            || event.subject.is_some_and(|it| world.obstacles().groups()[it.group].boss.is_some());
        Some(match event.kind {
            EventKind::Hit => Self::Hit,
            EventKind::Shatter | EventKind::Wound if event.trick.is_some() || is_of_boss() => Self::Shot,
            EventKind::Goal => Self::Shot,
            EventKind::Enter | EventKind::Descend => Self::Room,
            EventKind::Pick => Self::Pick,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub(crate) kind: Kind,
    pub(crate) tick: u64,
}

impl Mark {
    /// Where to watch it from.
    pub(super) fn lead_in(self) -> u64 {
        self.tick.saturating_sub(if self.kind == Kind::Room { 0 } else { TICK_RATE.into() })
    }
}

/// Not offered: the next piece of playing a replay through.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Indexer {
    /// Which viewer it is for.
    id: u64,
    replay: Replay,
    world: World,
    spacing: u64,
}

/// What a piece found.
#[derive(Debug)]
pub(crate) struct Indexed {
    indexer: Indexer,
    is_done: bool,
    copies: Vec<World>,
    marks: Vec<Mark>,
    bites: Vec<(u64, f32)>,
}

impl Indexer {
    /// It ends where the run differs from its recording, as the viewer does.
    pub(crate) fn run(mut self) -> Indexed {
        let mut copies = Vec::new();
        let mut marks = Vec::new();
        let mut bites = Vec::new();
        let mut done = 0;
        while done < PIECE {
            let Some(turn) = self.replay.next_turn(&self.world) else { break };
            self.world.play(turn);
            let world = &self.world;
            if self.replay.check(world).is_err() {
                break;
            }
            let kinds = world.events().iter().filter_map(|event| Kind::of(world, event));
            marks.extend(kinds.map(|kind| Mark { kind, tick: world.ticks() }));
            bites.extend(super::bites(world).map(|radius| (world.ticks(), radius)));
            done += work(world);
            if world.ticks().is_multiple_of(self.spacing) {
                copies.push(world.clone());
                // So that a piece of a level that is large and still holds few.
                done += bytes(world) as u64 / 4;
            }
        }
        Indexed { indexer: self, is_done: done < PIECE, copies, marks, bites }
    }
}

pub(crate) struct Index {
    id: u64,
    /// In order. The first is at tick 0.
    copies: Vec<World>,
    spacing: u64,
    pub(crate) marks: Vec<Mark>,
    /// The tick and the radius of each, for the run's tune.
    bites: Vec<(u64, f32)>,
    /// The tick up to which it is complete.
    pub(crate) reach: u64,
}

impl Index {
    pub(super) fn new(id: u64, replay: &Replay, start: &World) -> (Self, Indexer) {
        let index = Self {
            id,
            copies: vec![start.clone()],
            spacing: SPACING,
            marks: Vec::new(),
            bites: Vec::new(),
            reach: 0,
        };
        (index, Indexer { id, replay: replay.clone(), world: start.clone(), spacing: SPACING })
    }

    /// Takes in a piece, and gives the next if there is one.
    pub(crate) fn add(
        &mut self,
        Indexed { mut indexer, is_done, copies, marks, bites }: Indexed,
    ) -> Option<Indexer> {
        if indexer.id != self.id {
            return None;
        }
        self.reach = indexer.world.ticks();
        self.copies.extend(copies);
        self.bites.extend(bites);
        while self.copies.len() > 1 && self.copies.iter().map(bytes).sum::<usize>() > MOST_BYTES {
            self.spacing *= 2;
            self.copies.retain(|copy| copy.ticks().is_multiple_of(self.spacing));
        }
        let apart = (indexer.replay.summary().ticks / MOST_ALIKE).max(TICK_RATE.into());
        for mark in marks {
            let last = self.marks.iter().rfind(|last| last.kind == mark.kind);
            if matches!(mark.kind, Kind::Room | Kind::Pick)
                || last.is_none_or(|last| mark.tick >= last.tick + apart)
            {
                self.marks.push(mark);
            }
        }
        indexer.spacing = self.spacing;
        (!is_done).then_some(indexer)
    }

    pub(super) fn bites_until(&self, tick: u64) -> Vec<f32> {
        self.bites.iter().take_while(|bite| bite.0 <= tick).map(|bite| bite.1).collect()
    }

    /// The last copy that is not after a tick.
    pub(super) fn before(&self, tick: u64) -> &World {
        &self.copies[self.copies.partition_point(|copy| copy.ticks() <= tick) - 1]
    }
}
