//! The world that is on screen: the document's, at the moment that the timeline is at. It follows both by jobs.

use std::path::Path;
use std::sync::Arc;

use audio_api::Cue;
use plinkton_scene::{Art, Scene};
use sim_core::{TICK_RATE, TICK_SECONDS, World};

use crate::document::Revision;
use crate::draft::Draft;
use crate::jobs::Task;
use crate::rehearsal::{self, Record, Rehearsal, StandIn};
use crate::sketch::{Sitting, Sketch};

/// How far a level is rehearsed unasked, beyond the moment that is shown.
const LOOK_AHEAD: u64 = 90 * TICK_RATE as u64;
/// A world that weighs more is rehearsed only as far as it is scrubbed, or that would take a core from editing.
const HEAVY: usize = 4000;
const MOST_TICKS_A_FRAME: f32 = 6.0;

/// A world with its picture.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) world: World,
    pub(crate) scene: Scene,
}

impl Shown {
    pub(crate) fn new(art: &Art, world: World) -> Self {
        Self { scene: Scene::tuned(art, &world), world }
    }
}

/// The revision that each kind of job is under way for. With one at a time, a drag piles none up.
#[derive(Debug, Default)]
struct Awaited {
    sketch: Option<Revision>,
    stand_in: Option<Revision>,
    shown: Option<Revision>,
}

#[derive(Debug, Default)]
pub(crate) struct Preview {
    pub(crate) sketch: Arc<Sketch>,
    /// That of the sketch and the rehearsal.
    pub(crate) revision: Option<Revision>,
    pub(crate) rehearsal: Option<Rehearsal>,
    pub(crate) shown: Option<Shown>,
    shown_revision: Option<Revision>,
    /// The tick that the timeline is at.
    pub(crate) moment: u64,
    pub(crate) is_running: bool,
    /// Whether the stand-in waits, and does not play.
    pub(crate) is_idle: bool,
    /// Ticks that are due while it runs.
    due: f32,
    /// The water's own clock, which goes on from one scene to the next.
    seconds: f32,
    awaited: Awaited,
}

impl Preview {
    /// Whether the world on screen is the one that the document and the timeline say.
    pub(crate) fn is_current(&self, draft: &Draft) -> bool {
        self.revision == Some(draft.document.revision()) && self.shows_moment()
    }

    fn shows_moment(&self) -> bool {
        self.shown_revision == self.revision
            && self.shown.as_ref().is_some_and(|shown| shown.world.ticks() == self.moment)
    }

    pub(crate) fn ask(&mut self, draft: &Draft, pictures: Option<&Path>, art: &Art, tasks: &mut Vec<Task>) {
        let document = &draft.document;
        let revision = document.revision();
        if self.revision != Some(revision) {
            if self.awaited.sketch.is_none() && !(document.is_heavy() && document.is_in_step()) {
                let sitting = Sitting {
                    text: document.text().into(),
                    pictures: pictures.map(Into::into),
                    room: draft.room(),
                    counts: draft.counts(),
                };
                self.awaited.sketch = Some(revision);
                tasks.push(Task::Sketch(revision, sitting, art.clone()));
            }
            return;
        }
        let shows_moment = self.shows_moment();
        let Some(rehearsal) = &mut self.rehearsal else { return };
        let is_heavy = rehearsal::weight(rehearsal.start()) > HEAVY;
        let wanted = self.moment + if is_heavy { u64::from(self.is_running) } else { LOOK_AHEAD };
        if self.awaited.stand_in.is_none()
            && rehearsal.length() < wanted
            && let Some(stand_in) = rehearsal.stand_in.take()
        {
            self.awaited.stand_in = Some(revision);
            tasks.push(Task::Rehearse(revision, stand_in.into()));
        }
        if self.awaited.shown.is_none()
            && !shows_moment
            && let Some((from, turns)) = rehearsal.way_to(self.moment)
        {
            self.awaited.shown = Some(revision);
            tasks.push(Task::Seek(revision, from, turns, art.clone()));
        }
    }

    pub(crate) fn take_sketch(&mut self, revision: Revision, sketch: Sketch, start: Option<Shown>) {
        if self.awaited.sketch.take_if(|awaited| *awaited == revision).is_none() {
            return;
        }
        self.rehearsal =
            start.as_ref().map(|start| Rehearsal::new(&sketch, start.world.clone(), !self.is_idle));
        self.sketch = sketch.into();
        self.revision = Some(revision);
        if let Some(start) = start.filter(|_| self.moment == 0 || self.shown.is_none()) {
            self.show(revision, start);
        }
    }

    pub(crate) fn take_record(&mut self, revision: Revision, stand_in: StandIn, record: Record) {
        self.awaited.stand_in.take_if(|awaited| *awaited == revision);
        if let Some(rehearsal) = self.rehearsal.as_mut().filter(|_| self.revision == Some(revision)) {
            rehearsal.take_in(stand_in, record);
            self.scrub(self.moment);
        }
    }

    pub(crate) fn take_shown(&mut self, revision: Revision, shown: Shown) {
        if self.awaited.shown.take_if(|awaited| *awaited == revision).is_some()
            && self.revision == Some(revision)
        {
            self.show(revision, shown);
        }
    }

    fn show(&mut self, revision: Revision, mut shown: Shown) {
        shown.scene.advance(self.seconds);
        self.shown = Some(shown);
        self.shown_revision = Some(revision);
    }

    /// The last tick before the level is decided, once that is known.
    fn last_moment(&self) -> Option<u64> {
        self.rehearsal
            .as_ref()
            .and_then(|rehearsal| rehearsal.end.map(|_| rehearsal.length().saturating_sub(1)))
    }

    pub(crate) fn scrub(&mut self, tick: u64) {
        self.moment = tick.min(self.last_moment().unwrap_or(rehearsal::LONGEST));
    }

    pub(crate) fn run_or_stop(&mut self) {
        self.is_running = !self.is_running;
        if self.is_running && Some(self.moment) == self.last_moment() {
            self.moment = 0;
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32, cues: &mut Vec<Cue>) {
        self.seconds += seconds;
        self.is_running &= Some(self.moment) != self.last_moment();
        let may_tick = self.is_running && self.shows_moment();
        let last = self.last_moment();
        let Some(Shown { world, scene }) = &mut self.shown else { return };
        scene.advance(seconds);
        self.due = if may_tick { (self.due + seconds / TICK_SECONDS).min(MOST_TICKS_A_FRAME) } else { 0.0 };
        while self.due >= 1.0
            && Some(self.moment) != last
            && let Some(turn) = self.rehearsal.as_ref().and_then(|rehearsal| rehearsal.turn(self.moment))
        {
            world.play(turn);
            scene.observe(world, cues);
            self.moment += 1;
            self.due -= 1.0;
        }
    }
}
