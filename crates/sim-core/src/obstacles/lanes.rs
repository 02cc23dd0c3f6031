//! Splits a tick's work between threads. Results are joined in an order that the split cannot change.

use rayon::prelude::*;

use super::body::{Body, State};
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
    lanes.resize_with(wanted, Lane::default);
    // In steps, so that one more body is no reason to grow.
    let room = (512 + bodies / wanted / 2).next_power_of_two();
    for lane in lanes {
        lane.any_gone = false;
        lane.overlapping = 0;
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

/// Runs `work` on each lane with its share of two slices of equal length, and the index where that begins.
pub(super) fn each_share<A: Send, B: Send>(
    lanes: &mut [Lane],
    (first, second): (&mut [A], &mut [B]),
    work: impl Fn(usize, &mut [A], &mut [B], &mut Lane) + Sync,
) {
    let share = first.len().div_ceil(lanes.len());
    match lanes {
        [only] => work(0, first, second, only),
        _ => (first.par_chunks_mut(share), second.par_chunks_mut(share), lanes)
            .into_par_iter()
            .enumerate()
            .for_each(|(number, (first, second, lane))| work(number * share, first, second, lane)),
    }
}
