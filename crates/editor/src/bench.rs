//! All that belongs to the level that is open, and what the editor has for its host.

use std::path::PathBuf;

use audio_api::Cue;
use plinkton_formats::{Digest, LoadedLevel};
use plinkton_scene::Art;
use plinkton_text as words;
use sim_core::World;

use crate::canvas::Canvas;
use crate::disk::Opened;
use crate::document::Revision;
use crate::draft::Draft;
use crate::filing::Filing;
use crate::jobs::{Outcome, Task};
use crate::preview::Preview;
use crate::saving::Saving;
use crate::trial::{Results, Trial};

/// Something that only the game round the editor can do.
#[derive(Clone, Debug)]
pub enum Wish {
    /// These two come once nothing is left unsaved.
    Leave,
    Quit,
    Play(Box<Practice>),
    Tell(String),
    Copy(String),
    /// Answer with [`Input::Pasted`](crate::Input::Pasted).
    Paste,
    /// Answer with [`Editor::open`](crate::Editor::open).
    ChooseLevel,
    /// Answer with [`Editor::save_as`](crate::Editor::save_as). It has a name to suggest.
    ChoosePlace(String),
    /// Pack this level's file for a friend.
    Pack(PathBuf),
}

/// A level to play from the middle.
#[derive(Clone, Debug)]
pub struct Practice {
    pub level: LoadedLevel,
    pub world: World,
}

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    pub(crate) tasks: Vec<Task>,
    pub(crate) wishes: Vec<Wish>,
    pub(crate) cues: Vec<Cue>,
}

impl Outbox {
    pub(crate) fn tell(&mut self, message: impl Into<String>) {
        self.wishes.push(Wish::Tell(message.into()));
    }
}

/// The pilots' trial as it stands.
#[derive(Debug)]
pub(crate) struct Tryout {
    id: Revision,
    /// What they play, as the sketch names it.
    pub(crate) of: Option<(Digest, Option<usize>)>,
    pub(crate) results: Results,
}

/// What was asked for, and waits until the preview has caught up with the document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pending {
    Play,
    Trial,
    Pack,
}

#[derive(Debug)]
pub(crate) struct Bench {
    pub(crate) draft: Draft,
    pub(crate) filing: Filing,
    pub(crate) saving: Saving,
    pub(crate) preview: Preview,
    pub(crate) canvas: Canvas,
    pub(crate) tryout: Option<Tryout>,
    pub(crate) pending: Option<Pending>,
    /// Whether Back should take the focus, as it does when Escape has nothing else to do.
    pub(crate) offers_way_out: bool,
    pub(crate) outbox: Outbox,
    /// Names the autosave of the next level that is opened.
    next_id: u64,
}

impl Bench {
    pub(crate) fn new(opened: Opened, id: u64, mut outbox: Outbox) -> Self {
        let is_recovered = opened.recovered.is_some();
        let (filing, document) = Filing::open(opened, id);
        if is_recovered && filing.is_unsaved(&document) {
            outbox.tell(words::edit_recovered());
        }
        Self {
            draft: Draft::new(document),
            filing,
            saving: Saving::default(),
            preview: Preview::default(),
            canvas: Canvas::new(),
            tryout: None,
            pending: None,
            offers_way_out: false,
            outbox,
            next_id: id.wrapping_add(1),
        }
    }

    pub(crate) fn replace(&mut self, opened: Opened) {
        // In case the level was edited again while the next was being read.
        self.autosave();
        let grid = self.canvas.grid;
        *self = Self::new(opened, self.next_id, std::mem::take(&mut self.outbox));
        self.canvas.grid = grid;
    }

    pub(crate) fn advance(&mut self, seconds: f32, art: &Art) {
        self.preview.advance(seconds, &mut self.outbox.cues);
        self.preview.ask(&self.draft, self.filing.pictures.as_deref(), art, &mut self.outbox.tasks);
        let errands = self.filing.advance(seconds, &self.draft.document, self.saving.is_under_way());
        self.outbox.tasks.extend(errands.into_iter().map(Task::Disk));
        self.do_what_is_pending();
    }

    fn do_what_is_pending(&mut self) {
        let revision = self.draft.document.revision();
        let Some(pending) = self.pending.filter(|_| self.preview.revision == Some(revision)) else { return };
        let Some(level) = self.preview.sketch.playable.clone() else {
            self.pending = None;
            return self.outbox.tell(words::edit_mend_first());
        };
        match (pending, &self.preview.shown) {
            (Pending::Play, Some(shown)) if self.preview.is_current(&self.draft) => {
                self.outbox.wishes.push(Wish::Play(Practice { level, world: shown.world.clone() }.into()));
                self.autosave();
            }
            (Pending::Play, _) => return,
            (Pending::Trial, _) => {
                let id = Revision::next();
                self.tryout = Some(Tryout { id, of: self.preview.sketch.of, results: Results::default() });
                self.outbox.tasks.push(Task::Try(id, Trial::new(level.level).into()));
            }
            (Pending::Pack, _) => self.pack(),
        }
        self.pending = None;
    }

    pub(crate) fn finish(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Disk(news) => self.take_news(news),
            Outcome::Sketched(revision, sketch, start) => {
                self.preview.take_sketch(revision, *sketch, start.map(|start| *start))
            }
            Outcome::Rehearsed(revision, stand_in, record) => {
                self.preview.take_record(revision, *stand_in, record)
            }
            Outcome::Sought(revision, shown) => self.preview.take_shown(revision, *shown),
            Outcome::Tried(id, trial) => {
                if let Some(tryout) = self.tryout.as_mut().filter(|tryout| tryout.id == id) {
                    tryout.results = trial.results.clone();
                    self.outbox.tasks.extend((!trial.results.is_finished()).then_some(Task::Try(id, trial)));
                }
            }
        }
    }
}
