//! Which bodies are near each other, without sorting them all in every tick.
//!
//! Each body is filed under a *lease*: a circle that holds it for the next several ticks, if it keeps its course. The pairs
//! whose leases overlap are listed once, and then a tick tests only those. A body that leaves its lease is a *stray*, and
//! takes a new one in a small second grid. The answers are those of a grid of the bodies' own circles, which is also what
//! is used where a list would not pay: among few bodies, in a pile, and where all stray at once.

use std::ops::ControlFlow;

use super::body::Body;
use super::groups::Groups;
use super::lanes::{self, Lane};
use crate::collision::grid::{Bound, Clique, GONE, Grid};

const FEWEST_BODIES: usize = 256;
/// A list lasts for as long as the average body takes to go so many of its radii, within so many ticks.
const RADII_TRAVELLED: f32 = 0.75;
const TERM_TICKS: [f32; 2] = [4.0, 32.0];
/// Room in a lease for being pushed, and for a course that bends.
const SLACK: f32 = 0.7;
/// A list is made afresh when one body in so many has strayed.
const STRAY_SHARE: usize = 5;
/// The ticks for which no list is tried, after one that was too long or did not last.
const REST_TICKS: u32 = 24;

/// Too few to be a pile under any rules.
fn most_listed(bodies: usize) -> usize {
    50_000 + 8 * bodies
}

/// A body's circle as it was last filed, which is what all questions are about.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(super) struct Filed {
    pub(super) bound: Bound,
    /// How much further round itself it wants to know of neighbours, because it may have passed through one.
    pub(super) margin: f32,
}

impl Filed {
    #[inline(always)]
    pub(super) fn reach(self) -> Bound {
        Bound { radius: self.bound.radius + self.margin, ..self.bound }
    }
}

impl From<Filed> for Bound {
    #[inline(always)]
    fn from(filed: Filed) -> Self {
        filed.bound
    }
}

/// Two bodies by index, whose leases overlapped in a round. It counts until either takes another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pair: [u32; 2],
    round: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Neighbours {
    pub(super) filed: Vec<Filed>,
    /// Empty while there is no list.
    pub(super) leases: Vec<Bound>,
    cliques: Vec<Clique>,
    /// Of the first leases, or with no list of the circles themselves.
    grid: Grid,
    /// The round of strays in which each body took its lease. The first leases are of round 0.
    rounds: Vec<u8>,
    round: u8,
    strays: Strays,
    /// The ticks that the list has lasted and is meant to, or that are left of a rest.
    age: u32,
    term: u32,
    rest: u32,
}

#[derive(Clone, Debug, Default)]
struct Strays {
    indices: Vec<u32>,
    leases: Vec<Bound>,
    cliques: Vec<Clique>,
    grid: Grid,
}

fn lease(body: &Body, filed: Filed, ticks: u32) -> Bound {
    let bound = filed.reach();
    let step = body.at - body.from;
    let speed = step.length().max(1e-6);
    // One very long lease would widen the cells of all.
    let half_way = (0.5 * speed * ticks as f32).min(bound.radius + 4.0);
    let radius = if bound.radius > 0.0 { bound.radius + half_way + SLACK } else { 0.0 };
    Bound { at: bound.at + step * (half_way / speed), radius }
}

/// Whether a body needs a new lease. One that has only just come has none.
#[inline(always)]
pub(super) fn has_strayed(lease: Option<&Bound>, bound: Bound) -> bool {
    !lease.is_some_and(|lease| lease.holds(bound)) && bound.radius > 0.0
}

impl Neighbours {
    pub(super) fn has_list(&self) -> bool {
        !self.leases.is_empty()
    }

    /// Files the circles themselves, with room for so many.
    pub(super) fn start_over(&mut self, room: usize) {
        self.leases.clear();
        self.filed.reserve(room - self.filed.len());
        self.grid.reserve(room);
        self.grid.rebuild(&self.filed, &[]);
    }

    /// Files the circles after a tick's moves. Each lane names its strays.
    pub(super) fn file_tick(&mut self, bodies: &[Body], groups: &Groups, lanes: &mut [Lane]) {
        self.age += 1;
        self.rest = self.rest.saturating_sub(1);
        if self.age < self.term && self.file_strays(bodies, groups, lanes) {
            return;
        }
        if self.has_list() && self.age < 3 {
            self.rest = REST_TICKS;
        }
        self.cliques.clear();
        if bodies.len() >= FEWEST_BODIES && groups.has_cliques() {
            self.cliques.extend(bodies.iter().map(|body| groups.clique(body)));
        }
        if bodies.len() < FEWEST_BODIES || self.rest > 0 || !self.make_list(bodies, lanes) {
            self.leases.clear();
            self.grid.rebuild(&self.filed, &self.cliques);
        }
    }

    fn make_list(&mut self, bodies: &[Body], lanes: &mut [Lane]) -> bool {
        let sample = || bodies.iter().step_by(bodies.len() / 128);
        let speed: f32 = sample().map(|body| body.at.distance(body.from)).sum();
        let size: f32 = sample().map(|body| body.radius).sum();
        self.term = (RADII_TRAVELLED * size / speed).clamp(TERM_TICKS[0], TERM_TICKS[1]) as u32;
        self.age = 0;
        self.round = 0;
        self.rounds.clear();
        self.rounds.resize(bodies.len(), 0);
        self.strays.indices.clear();
        self.strays.reserve(bodies.len() / STRAY_SHARE);
        self.strays.file(&[], &[]);
        self.leases.resize(bodies.len(), Bound::default());
        lanes::each_share(lanes, &mut self.leases[..], |first, leases, _| {
            for ((own, body), &bound) in leases.iter_mut().zip(&bodies[first..]).zip(&self.filed[first..]) {
                *own = lease(body, bound, self.term);
            }
        });
        self.grid.rebuild(&self.leases, &self.cliques);
        let shares = lanes.len();
        lanes::each(lanes, |share, lane| {
            let list = |listed: &mut Vec<_>, a, b| listed.push(Candidate { pair: [a, b], round: 0 });
            lane.listed.clear();
            lane.listed.reserve(bodies.len() / shares);
            _ = self.grid.pairs((share, shares), &mut lane.listed, list, |listed| {
                listed.len() > most_listed(bodies.len())
            });
        });
        self.is_list_short(lanes)
    }

    fn is_list_short(&mut self, lanes: &[Lane]) -> bool {
        let is_short =
            lanes.iter().map(|lane| lane.listed.len()).sum::<usize>() <= most_listed(self.filed.len());
        self.rest = if is_short { 0 } else { REST_TICKS };
        is_short
    }

    /// Gives the lanes' strays new leases, and lists their new neighbours. Returns whether the list still holds.
    pub(super) fn file_strays(&mut self, bodies: &[Body], groups: &Groups, lanes: &mut [Lane]) -> bool {
        let count: usize = lanes.iter().map(|lane| lane.strays.len()).sum();
        if !self.has_list()
            || bodies.len() < FEWEST_BODIES
            || self.round == u8::MAX
            || (self.strays.indices.len() + count) * STRAY_SHARE > bodies.len()
        {
            return false;
        }
        self.leases.resize(bodies.len(), Bound::default());
        self.rounds.resize(bodies.len(), 0);
        if groups.has_cliques() {
            self.cliques.extend(bodies[self.cliques.len()..].iter().map(|body| groups.clique(body)));
        }
        if count == 0 {
            return true;
        }
        self.round += 1;
        for &index in lanes.iter().flat_map(|lane| &lane.strays) {
            let slot = index as usize;
            self.leases[slot] = lease(&bodies[slot], self.filed[slot], self.term - self.age);
            if std::mem::replace(&mut self.rounds[slot], self.round) == 0 {
                self.strays.indices.push(index);
            }
        }
        self.strays.file(&self.leases, &self.cliques);
        lanes::each(lanes, |_, lane| {
            for &index in &lane.strays {
                if lane.listed.len() <= most_listed(bodies.len()) {
                    self.list_neighbours(index, &mut lane.listed);
                }
            }
        });
        self.is_list_short(lanes)
    }

    pub(super) fn clique(&self, index: u32) -> Clique {
        self.cliques.get(index as usize).copied().unwrap_or_default()
    }

    fn list_neighbours(&self, index: u32, listed: &mut Vec<Candidate>) {
        self.leases_overlapping(self.leases[index as usize], self.clique(index), |other| {
            // Of two that strayed together, one lists the pair.
            if self.rounds[other as usize] < self.round || other > index {
                listed.push(Candidate { pair: [index, other], round: self.round });
            }
        });
    }

    #[inline]
    fn leases_overlapping(&self, bound: Bound, clique: Clique, mut found: impl FnMut(u32)) {
        self.grid.overlapping(bound, clique, |index| {
            if self.rounds[index as usize] == 0 {
                found(index);
            }
        });
        self.strays.grid.overlapping(bound, clique, found);
    }

    /// Calls `found` once for each circle that overlaps `bound` and may meet its clique, in no particular order.
    pub(super) fn overlapping(&self, bound: Bound, clique: Clique, mut found: impl FnMut(u32)) {
        if !self.has_list() {
            return self.grid.overlapping(bound, clique, found);
        }
        self.leases_overlapping(bound, clique, |index| {
            if self.filed[index as usize].bound.overlaps(bound) {
                found(index);
            }
        });
    }

    /// Picks from a lane's part of the list the pairs that are within each other's margins.
    pub(super) fn sift(&self, Lane { listed, close, .. }: &mut Lane) {
        // Which they are cannot be predicted, so it goes by batches, without a branch.
        let mut sifted = [Candidate { pair: [0; 2], round: 0 }; 256];
        for batch in listed.chunks(sifted.len()) {
            let mut count = 0;
            for &candidate in batch {
                let [a, b] = [self.filed[candidate.pair[0] as usize], self.filed[candidate.pair[1] as usize]];
                sifted[count % sifted.len()] = candidate;
                count += usize::from(a.reach().overlaps(b.reach()));
            }
            let counts = |&&Candidate { pair: [a, b], round }: &&_| {
                self.rounds[a as usize].max(self.rounds[b as usize]) == round
            };
            close.extend(sifted[..count].iter().filter(counts).map(|candidate| candidate.pair));
        }
    }

    /// Calls `found` once for each overlapping pair in a lane's share of the work, until `is_enough` says to stop.
    /// A list has to have been sifted.
    pub(super) fn pairs(
        &self,
        share: (usize, usize),
        lane: &mut Lane,
        found: impl Fn(&mut Lane, u32, u32),
        is_enough: impl Fn(&Lane) -> bool,
    ) -> ControlFlow<()> {
        if !self.has_list() {
            return self.grid.pairs(share, lane, found, is_enough);
        }
        for slot in 0..lane.close.len() {
            let [a, b] = lane.close[slot];
            let [first, second] = [self.filed[a as usize].bound, self.filed[b as usize].bound];
            if first.overlaps(second) && second.radius > 0.0 {
                found(lane, a, b);
            }
        }
        ControlFlow::Continue(())
    }

    /// Follows bodies to the indices that `places` has for them.
    pub(super) fn renumber(&mut self, places: &[u32], lanes: &mut [Lane]) {
        if !self.has_list() {
            return;
        }
        close_gaps(&mut self.leases, places);
        close_gaps(&mut self.rounds, places);
        close_gaps(&mut self.cliques, places);
        let follow = |index: &mut u32| {
            *index = places[*index as usize];
            *index != GONE
        };
        self.strays.indices.retain_mut(follow);
        for lane in lanes {
            lane.listed.retain_mut(|Candidate { pair: [a, b], .. }| follow(a) & follow(b));
        }
        self.grid.renumber(places);
        self.strays.grid.renumber(places);
    }
}

/// Drops from a list that has an entry for each of the first bodies those of the bodies that are gone.
pub(super) fn close_gaps<T>(list: &mut Vec<T>, places: &[u32]) {
    let mut places = places.iter();
    list.retain(|_| places.next() != Some(&GONE));
}

impl Strays {
    fn reserve(&mut self, count: usize) {
        if self.indices.capacity() < count {
            self.indices.reserve(count);
            self.leases.reserve(count);
            self.cliques.reserve(count);
            self.grid.reserve(count);
        }
    }

    fn file(&mut self, leases: &[Bound], cliques: &[Clique]) {
        self.leases.clear();
        self.leases.extend(self.indices.iter().map(|&index| leases[index as usize]));
        self.cliques.clear();
        self.cliques.extend(self.indices.iter().filter_map(|&index| cliques.get(index as usize)));
        self.grid.rebuild(&self.leases, &self.cliques);
        self.grid.renumber(&self.indices);
    }
}

#[cfg(test)]
mod tests;
