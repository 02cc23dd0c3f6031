//! The bodies of the play layer, and how they are found.

use glam::Vec2;

use super::body::{Body, State};
use super::lanes::{self, Lane, Touch};
use super::neighbours::{Filed, Neighbours, close_gaps, has_strayed};
use super::scenery::FIRST_SCENERY_ID;
use crate::Rules;
use crate::collision::grid::{Bound, Clique, GONE};
use crate::event::Event;
use crate::level::Kind;
use crate::limits::MAX_PLAY_OBSTACLES;
use crate::parts::Context;

/// Pellets may be shed even into a layer that is full.
const ROOM_FOR_PELLETS: usize = 1024;

#[derive(Clone, Debug, Default)]
pub(crate) struct Bodies {
    /// In order of id. An index holds until the next tick begins.
    pub(crate) list: Vec<Body>,
    pub(crate) next_id: u32,
    any_gone: bool,
    /// Whether indices have shifted since the grid was built.
    is_grid_stale: bool,
    pub(super) neighbours: Neighbours,
    /// For each body, a circle near it that no wall ever reaches into. Empty if there are no walls.
    clearings: Vec<Bound>,
    /// Where each body has moved to in the list.
    places: Vec<u32>,
    pub(super) lanes: Vec<Lane>,
    pub(super) touches: Vec<Touch>,
    /// Pairs that met along their way, each with the share of the tick that had passed.
    pub(super) impacts: Vec<(f32, [u32; 2])>,
}

impl Bodies {
    /// Adds a body that is already in its place, and gives its id, if there is room in the layer.
    pub(crate) fn add(&mut self, body: Body) -> Option<u32> {
        let id = self.next_id;
        if self.list.len() >= MAX_PLAY_OBSTACLES + ROOM_FOR_PELLETS || id >= FIRST_SCENERY_ID {
            return None;
        }
        self.list.push(Body { id, ..body });
        self.next_id += 1;
        Some(id)
    }

    /// Takes a body out of play at once. Its place in the list is given up when the next tick begins.
    pub(crate) fn remove(&mut self, index: usize) {
        self.list[index].state = State::Gone;
        self.any_gone = true;
    }

    pub(crate) fn remove_gone(&mut self) {
        if std::mem::take(&mut self.any_gone) {
            let mut kept = 0;
            self.places.clear();
            self.list.retain(|body| {
                let stays = body.state != State::Gone;
                self.places.push(if stays { kept } else { GONE });
                kept += u32::from(stays);
                stays
            });
            self.neighbours.renumber(&self.places, &mut self.lanes);
            close_gaps(&mut self.clearings, &self.places);
            self.is_grid_stale = true;
        }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Body> {
        self.list.iter().filter(|body| body.state != State::Gone)
    }

    pub(crate) fn len(&self) -> usize {
        if self.any_gone { self.iter().count() } else { self.list.len() }
    }

    pub(crate) fn get(&self, id: u32) -> Option<&Body> {
        Some(&self.list[self.index(id)?])
    }

    pub(crate) fn index(&self, id: u32) -> Option<usize> {
        let index = self.list.binary_search_by_key(&id, |body| body.id).ok()?;
        (self.list[index].state != State::Gone).then_some(index)
    }

    /// Calls `found` with the index of each whole body whose bounding circle is within `radius` of `at`.
    pub(crate) fn near<'a>(&'a self, at: Vec2, radius: f32, mut found: impl FnMut(usize, &'a Body)) {
        self.neighbours.overlapping(Bound { at, radius }, Clique::NONE, |index| {
            let body = &self.list[index as usize];
            if body.state.is_whole() {
                found(index as usize, body);
            }
        });
    }

    /// Files bodies that have just been spawned, with room for those to come.
    pub(crate) fn fill_grid(&mut self) {
        self.take_bounds();
        self.impacts.reserve(256);
        self.places.reserve(self.list.capacity().saturating_sub(self.places.len()));
        self.neighbours.start_over(self.list.capacity());
    }

    fn take_bounds(&mut self) {
        self.neighbours.filed.clear();
        self.neighbours.filed.extend(self.list.iter().map(|body| Filed { bound: body.bound(), margin: 0.0 }));
        self.is_grid_stale = false;
    }

    /// Makes [`near`](Self::near) safe to call before the bodies have moved in this tick.
    pub(crate) fn refresh_grid(&mut self, context: Context) {
        if !self.is_grid_stale {
            return;
        }
        self.take_bounds();
        let Self { list, neighbours, lanes, .. } = self;
        lanes.iter_mut().for_each(|lane| lane.strays.clear());
        if neighbours.has_list() {
            let has_left =
                |&index: &usize| has_strayed(neighbours.leases.get(index), neighbours.filed[index].bound);
            lanes[0].strays.extend((0..list.len()).filter(has_left).map(|index| index as u32));
        }
        if !neighbours.file_strays(list, context.groups, lanes) {
            neighbours.start_over(list.capacity());
        }
    }

    pub(super) fn forget_clearings(&mut self) {
        self.clearings.clear();
    }

    /// Moves every body through the tick, and files it where that leaves it.
    pub(crate) fn advance(&mut self, context: Context, players: &[Bound], events: &mut Vec<Event>) {
        let Self { list, neighbours, clearings, lanes, .. } = self;
        lanes::fit(lanes, list.len());
        neighbours.filed.resize(list.len(), Filed::default());
        if !context.terrain.walls.parts.is_empty() {
            clearings.reserve(list.capacity().saturating_sub(clearings.len()));
            clearings.resize(list.len(), Bound::default());
        }
        let shares = (&mut list[..], &mut neighbours.filed[..], &mut clearings[..]);
        lanes::each_share(lanes, shares, |first, share, lane| {
            context.advance(first, share, &neighbours.leases, players, lane);
        });
        for lane in &*lanes {
            events.extend_from_slice(&lane.events);
            self.any_gone |= lane.any_gone;
        }
        neighbours.file_tick(list, context.groups, lanes);
        self.is_grid_stale = false;
    }

    /// Makes every avoidable explode in turn, largest first. Returns the ticks until the last is gone.
    pub(crate) fn explode_all(&mut self, context: Context) -> u32 {
        let Rules { finale_ticks, explosion_ticks, .. } = *context.rules;
        let is_target = |body: &&mut Body| context.traits(body).kind == Kind::Avoid && body.state.is_whole();
        let mut doomed: Vec<&mut Body> = self.list.iter_mut().filter(is_target).collect();
        doomed.sort_by(|a, b| b.radius.total_cmp(&a.radius));
        let gaps = doomed.len().max(2) - 1;
        for (rank, body) in doomed.into_iter().enumerate() {
            body.state = State::Doomed(1 + (rank * usize::from(finale_ticks - 1) / gaps) as u16);
        }
        u32::from(finale_ticks + explosion_ticks)
    }
}
