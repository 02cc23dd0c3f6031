//! Saving, and the questions that stand between unsaved work and losing it.

use std::path::PathBuf;

use plinkton_formats::{LevelFile, Look, printable};
use plinkton_text as words;

use crate::bench::{Bench, Wish};
use crate::disk::{Errand, News, Subject, Target};
use crate::jobs::Task;

/// What comes after the work is safe.
#[derive(Clone, Debug)]
pub(crate) enum Next {
    Leave,
    Quit,
    Open(Subject),
    Pack,
}

#[derive(Clone, Debug)]
pub(crate) enum Question {
    Unsaved(Next),
    /// Saving would overwrite what another program has written.
    Conflict(Option<Next>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Save,
    Discard,
    SaveCopy,
    TakeTheirs,
    Cancel,
}

/// What the disk is doing for the document. It does one thing at a time, so its news is never of another file.
#[derive(Debug, Default)]
enum Doing {
    #[default]
    Nothing,
    Opening,
    /// With the save that was asked for meanwhile, and what comes after both.
    Saving(Option<Target>, Option<Next>),
}

#[derive(Debug, Default)]
pub(crate) struct Saving {
    pub(crate) question: Option<Question>,
    doing: Doing,
}

impl Saving {
    pub(crate) fn is_under_way(&self) -> bool {
        !matches!(self.doing, Doing::Nothing)
    }
}

impl Bench {
    pub(crate) fn is_unsaved(&self) -> bool {
        self.filing.is_unsaved(&self.draft.document)
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        Some(printable(&self.filing.file.as_ref()?.file_name()?.to_string_lossy()))
    }

    pub(crate) fn autosave(&mut self) {
        self.outbox.tasks.extend(self.filing.autosave(&self.draft.document).map(Task::Disk));
    }

    /// Goes on, but asks first if that would lose work.
    pub(crate) fn go(&mut self, next: Next) {
        self.draft.document.end_step();
        let is_unsaved = self.is_unsaved();
        match &mut self.saving.doing {
            Doing::Saving(_, after) => *after = Some(next),
            Doing::Opening => {}
            Doing::Nothing if is_unsaved => self.saving.question = Some(Question::Unsaved(next)),
            Doing::Nothing => self.go_regardless(next),
        }
    }

    fn go_regardless(&mut self, next: Next) {
        self.outbox.tasks.extend(self.filing.drop_autosave().map(Task::Disk));
        match next {
            Next::Leave => self.outbox.wishes.push(Wish::Leave),
            Next::Quit => self.outbox.wishes.push(Wish::Quit),
            Next::Open(subject) => {
                self.saving.doing = Doing::Opening;
                self.outbox.tasks.push(Task::Disk(Errand::Open(subject)));
            }
            Next::Pack => self.outbox.wishes.extend(self.filing.file.clone().map(Wish::Pack)),
        }
    }

    /// It is the file that gets packed, so that is saved first.
    pub(crate) fn pack(&mut self) {
        if self.filing.is_on_disk(&self.draft.document) {
            self.go(Next::Pack)
        } else {
            self.save(Some(Next::Pack))
        }
    }

    pub(crate) fn save(&mut self, next: Option<Next>) {
        if self.filing.theirs.is_some() {
            self.saving.question = Some(Question::Conflict(next));
        } else {
            self.write(self.filing.own_target().unwrap_or_else(|| self.new_target()), next);
        }
    }

    pub(crate) fn save_as(&mut self, path: PathBuf) {
        self.write(Target::Chosen(path), None);
    }

    fn new_target(&self) -> Target {
        Target::Library(self.draft.title().unwrap_or_default())
    }

    fn write(&mut self, target: Target, next: Option<Next>) {
        self.draft.document.end_step();
        match self.saving.doing {
            Doing::Opening => {}
            Doing::Saving(..) => self.saving.doing = Doing::Saving(Some(target), next),
            Doing::Nothing => {
                self.saving.doing = Doing::Saving(None, next);
                self.outbox.tasks.push(Task::Disk(self.filing.save(target, &self.draft.document)));
            }
        }
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        let next = match self.saving.question.take() {
            Some(Question::Unsaved(next)) => Some(next),
            Some(Question::Conflict(next)) => next,
            None => None,
        };
        match answer {
            Answer::Save => self.save(next),
            Answer::SaveCopy => self.write(self.new_target(), next),
            Answer::TakeTheirs => self.take_theirs(),
            Answer::Discard => {
                // As a step, so that it is not lost after all if the next level does not open.
                self.filing.revert(&mut self.draft.document);
                self.draft.forget_the_missing();
                next.into_iter().for_each(|next| self.go_regardless(next));
            }
            Answer::Cancel => {}
        }
    }

    fn take_theirs(&mut self) {
        self.canvas.cancel_work(&mut self.draft);
        self.filing.take_theirs(&mut self.draft.document);
        self.draft.forget_the_missing();
        self.outbox.tell(words::edit_reloaded());
    }

    pub(crate) fn take_news(&mut self, news: News) {
        match news {
            News::Nothing => {}
            News::Opened(opened) => self.replace(*opened),
            News::NotAutosaved(message) => self.outbox.tell(message),
            News::NotOpened(message) | News::NotSaved(message) => {
                self.saving.doing = Doing::Nothing;
                self.outbox.tell(message);
            }
            News::Saved(path, content) => self.take_save(path, content),
            News::Looked(path, _) if self.filing.file.as_ref() != Some(&path) => {
                self.filing.take_look(Ok(Look::Same))
            }
            News::Looked(_, look) => {
                // Once the author has been asked, an undo must not answer for them: loading would cost its redo.
                let was_asked = matches!(self.filing.theirs, Some(Ok(_)));
                self.filing.take_look(look);
                if matches!(self.filing.theirs, Some(Ok(_)))
                    && !was_asked
                    && !self.is_unsaved()
                    && !self.canvas.is_dragging()
                {
                    self.take_theirs();
                }
            }
        }
    }

    fn take_save(&mut self, path: PathBuf, content: LevelFile) {
        if self.filing.file.as_ref() != Some(&path) {
            self.outbox.tell(words::edit_saved_as(printable(&path.to_string_lossy())));
        }
        self.filing.agree(path, content);
        // Its pictures may have come or gone, and what the autosave is based on has changed.
        self.draft.document.outdate();
        self.autosave();
        match std::mem::take(&mut self.saving.doing) {
            Doing::Saving(Some(chosen @ Target::Chosen(_)), next) => self.write(chosen, next),
            Doing::Saving(Some(_), next) => self.save(next),
            Doing::Saving(None, Some(next)) => self.go(next),
            _ => {}
        }
    }
}
