//! The melody that the player writes by eating.

use arrayvec::ArrayVec;
use audio_api::Note;

const BITES: usize = 8;

/// The notes of the last bites, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tune {
    notes: ArrayVec<Note, BITES>,
}

impl Tune {
    pub(crate) fn add(&mut self, note: Note) {
        if self.notes.is_full() {
            self.notes.remove(0);
        }
        self.notes.push(note);
    }

    pub(crate) fn notes(&self) -> &[Note] {
        &self.notes
    }
}
