//! Saving, and the questions that stand between unsaved work and losing it.

use std::path::PathBuf;

use plinkton_formats::printable;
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

#[derive(Debug, Default)]
pub(crate) struct Saving {
    pub(crate) question: Option<Question>,
    is_under_way: bool,
    /// Whether saving was asked for again meanwhile.
    is_due_again: bool,
    next: Option<Next>,
}

impl Saving {
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_under_way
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
        if self.saving.is_under_way {
            self.saving.next = Some(next);
        } else if self.is_unsaved() {
            self.saving.question = Some(Question::Unsaved(next));
        } else {
            self.go_regardless(next);
        }
    }

    fn go_regardless(&mut self, next: Next) {
        self.outbox.tasks.extend(self.filing.drop_autosave().map(Task::Disk));
        match next {
            Next::Leave => self.outbox.wishes.push(Wish::Leave),
            Next::Quit => self.outbox.wishes.push(Wish::Quit),
            Next::Open(subject) => self.outbox.tasks.push(Task::Disk(Errand::Open(subject))),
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

    pub(crate) fn save_as(&mut self, mut path: PathBuf) {
        // The dialog asked about replacing the name as it was typed, so another must replace nothing.
        if path.extension().is_none() {
            path.set_extension("toml");
            return self.write(Target::Own(path, None), None);
        }
        self.write(Target::Chosen(path), None);
    }

    fn new_target(&self) -> Target {
        Target::Library(self.draft.title().unwrap_or_default())
    }

    fn write(&mut self, target: Target, next: Option<Next>) {
        self.draft.document.end_step();
        self.saving.next = next;
        self.saving.is_due_again = std::mem::replace(&mut self.saving.is_under_way, true);
        if !self.saving.is_due_again {
            self.outbox.tasks.push(Task::Disk(self.filing.save(target, &self.draft.document)));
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
            News::NotOpened(message) | News::NotAutosaved(message) => self.outbox.tell(message),
            News::NotSaved(message) => {
                self.saving = Saving::default();
                self.outbox.tell(message);
            }
            News::Saved(path, content) => {
                let is_new = self.filing.file.as_ref() != Some(&path);
                self.filing.agree(path, content);
                if is_new {
                    self.outbox.tell(words::edit_saved_as(printable(
                        &self.filing.file.clone().unwrap_or_default().to_string_lossy(),
                    )));
                }
                // Its pictures may have come or gone, and what the autosave is based on has changed.
                self.draft.document.outdate();
                self.autosave();
                let Saving { is_due_again, next, question, .. } = std::mem::take(&mut self.saving);
                self.saving.question = question;
                match next {
                    next if is_due_again => self.save(next),
                    Some(next) => self.go(next),
                    None => {}
                }
            }
            News::Unchanged => self.filing.take_look(None),
            News::Changed(path, theirs) => {
                self.filing.take_look(Some(theirs).filter(|_| self.filing.file == Some(path)));
                if matches!(self.filing.theirs, Some(Ok(_)))
                    && !self.is_unsaved()
                    && !self.canvas.is_dragging()
                {
                    self.take_theirs();
                }
            }
        }
    }
}
