//! Splits a tick's work between threads. Results are joined in an order that the split cannot change.

use rayon::prelude::*;

use super::body::{Body, State};
use super::neighbours::Candidate;
use crate::collision::Contact;
use crate::event::Event;

/// Below this many bodies, waking another thread costs more than it saves.
const BODIES_PER_LANE: usize = 8192;

/// Two bodies by index, the lower first, and how they overlap.
pub(super) type Touch = ([u32; 2], Contact);

/// One thread's results and scratch space, kept from tick to tick so that nothing is allocated.
#[derive(Clone, Debug, Default)]
#[repr(align(128))]
pub(super) struct Lane {
    pub(super) events: Vec<Event>,
    /// Its part of the list of neighbours, which outlasts the tick, and the indices of the bodies that have left their leases.
    pub(super) listed: Vec<Candidate>,
    pub(super) strays: Vec<u32>,
    /// Those of its list that are within each other's margins, and of them those that may have met along their way.
    pub(super) close: Vec<[u32; 2]>,
    pub(super) suspects: Vec<[u32; 2]>,
    /// What it would take to look for those impacts.
    pub(super) work: usize,
    pub(super) pairs: Vec<[u32; 2]>,
    /// How many pairs overlap, counting those that pass through each other.
    pub(super) overlapping: usize,
    pub(super) touches: Vec<Touch>,
    /// The indices of the bodies that may have passed through another in this tick.
    pub(super) fast: Vec<u32>,
    pub(super) near_walls: Vec<u32>,
    pub(super) any_gone: bool,
}

impl Lane {
    pub(super) fn remove(&mut self, body: &mut Body) {
        body.state = State::Gone;
        self.any_gone = true;
    }
}

/// Makes as many lanes as the current rayon pool and the size of the world call for.
pub(super) fn fit(lanes: &mut Vec<Lane>, bodies: usize) {
    let wanted = match bodies / BODIES_PER_LANE {
        0 | 1 => 1,
        most => most.min(rayon::current_num_threads()),
    };
    while lanes.len() > wanted
        && let Some(last) = lanes.pop()
    {
        lanes[0].listed.extend(last.listed);
    }
    lanes.resize_with(wanted, Lane::default);
    // In steps, so that one more body is no reason to grow.
    let room = (512 + bodies / wanted / 2).next_power_of_two();
    for lane in lanes {
        lane.any_gone = false;
        lane.overlapping = 0;
        lane.strays.clear();
        lane.strays.reserve(room / 2);
        lane.close.clear();
        lane.close.reserve(room / 2);
        lane.suspects.clear();
        lane.suspects.reserve(room / 8);
        lane.work = 0;
        lane.fast.clear();
        lane.fast.reserve(room / 2);
        lane.events.clear();
        lane.pairs.clear();
        lane.touches.clear();
        lane.events.reserve(room / 8);
        lane.pairs.reserve(room);
        lane.touches.reserve(room / 2);
        lane.near_walls.reserve(64);
    }
}

/// Runs `work` on each lane with its number.
pub(super) fn each(lanes: &mut [Lane], work: impl Fn(usize, &mut Lane) + Sync) {
    match lanes {
        [only] => work(0, only),
        _ => lanes.par_iter_mut().enumerate().for_each(|(number, lane)| work(number, lane)),
    }
}

/// What has an entry for each body, and can be cut in two at one.
pub(super) trait Share: Sized + Send {
    fn len(&self) -> usize;
    fn cut(self, at: usize) -> (Self, Self);
}

impl<T: Send> Share for &mut [T] {
    fn len(&self) -> usize {
        <[T]>::len(self)
    }

    /// One that is not in use is empty.
    fn cut(self, at: usize) -> (Self, Self) {
        self.split_at_mut(at.min(self.len()))
    }
}

impl<A: Share, B: Share, C: Share> Share for (A, B, C) {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn cut(self, at: usize) -> (Self, Self) {
        let (a, b, c) = (self.0.cut(at), self.1.cut(at), self.2.cut(at));
        ((a.0, b.0, c.0), (a.1, b.1, c.1))
    }
}

/// Runs `work` on each lane with its share, and the index where that begins.
pub(super) fn each_share<S: Share>(lanes: &mut [Lane], whole: S, work: impl Fn(usize, S, &mut Lane) + Sync) {
    fn divide<S: Share>(
        lanes: &mut [Lane],
        first: usize,
        share: S,
        work: &(impl Fn(usize, S, &mut Lane) + Sync),
    ) {
        if let [only] = lanes {
            return work(first, share, only);
        }
        let middle = share.len() * (lanes.len() / 2) / lanes.len();
        let (early, late) = share.cut(middle);
        let (left, right) = lanes.split_at_mut(lanes.len() / 2);
        rayon::join(|| divide(left, first, early, work), || divide(right, first + middle, late, work));
    }
    divide(lanes, 0, whole, &work);
}
