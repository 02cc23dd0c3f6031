//! Work that would hold up a frame. The host does it, and brings back what came of it.

use std::sync::Arc;

use plinkton_formats::Store;
use plinkton_scene::Art;
use sim_core::{Turn, World};

use crate::disk::{Errand, News, Opened, Subject};
use crate::document::Revision;
use crate::preview::Shown;
use crate::rehearsal::{Record, StandIn};
use crate::sketch::{Sitting, Sketch};
use crate::trial::Trial;

/// Something for the host to [`run`](Self::run), on any thread.
#[derive(Clone, Debug)]
pub struct Job(pub(crate) Box<Task>);

/// What came of a [`Job`], for [`Editor::finish`](crate::Editor::finish).
#[derive(Debug)]
pub struct Done(pub(crate) Box<Outcome>);

#[derive(Clone, Debug)]
pub(crate) enum Task {
    Disk(Errand),
    Sketch(Revision, Sitting, Art),
    Rehearse(Revision, Box<StandIn>),
    Seek(Revision, Arc<World>, Vec<Turn>, Art),
    Try(Revision, Box<Trial>),
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Disk(News),
    Sketched(Revision, Box<Sketch>, Option<Box<Shown>>),
    Rehearsed(Revision, Box<StandIn>, Record),
    Sought(Revision, Box<Shown>),
    Tried(Revision, Box<Trial>),
}

/// Reads a subject, for [`Done::opened`].
impl From<Subject> for Job {
    fn from(subject: Subject) -> Self {
        Self(Task::Disk(Errand::Open(subject)).into())
    }
}

impl Done {
    /// If its job read a subject: that, or why not.
    pub fn opened(self) -> Option<Result<Opened, String>> {
        match *self.0 {
            Outcome::Disk(News::Opened(opened)) => Some(Ok(*opened)),
            Outcome::Disk(News::NotOpened(message)) => Some(Err(message)),
            _ => None,
        }
    }
}

impl Job {
    /// Whether it reads or writes the level's file. Such jobs have to be run in order, and before the game ends.
    /// The others only think, and may be run side by side or dropped at the end.
    pub fn is_for_disk(&self) -> bool {
        matches!(*self.0, Task::Disk(_))
    }

    /// Without a store, nothing is autosaved and a new level has nowhere to go.
    pub fn run(self, store: Option<&Store>) -> Done {
        Done(Box::new(match *self.0 {
            Task::Disk(errand) => Outcome::Disk(errand.run(store)),
            Task::Sketch(revision, sitting, art) => {
                let (sketch, world) = Sketch::new(sitting, art.font());
                Outcome::Sketched(revision, sketch.into(), world.map(|world| Shown::new(&art, world).into()))
            }
            Task::Rehearse(revision, stand_in) => {
                let (stand_in, record) = stand_in.play_on();
                Outcome::Rehearsed(revision, stand_in.into(), record)
            }
            Task::Seek(revision, from, turns, art) => {
                let mut world = World::clone(&from);
                turns.into_iter().for_each(|turn| _ = world.play(turn));
                Outcome::Sought(revision, Shown::new(&art, world).into())
            }
            Task::Try(revision, trial) => Outcome::Tried(revision, trial.play_on().into()),
        }))
    }
}
