//! The melody that the player writes by eating.

use arrayvec::ArrayVec;
use audio_api::{Note, Song};

/// The notes of the last bites, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tune {
    notes: ArrayVec<Note, { Song::BEATS }>,
    /// The beat that the oldest is played on.
    first_beat: usize,
}

impl Tune {
    pub(crate) fn add(&mut self, note: Note) {
        if self.notes.is_full() {
            self.notes.remove(0);
            self.first_beat = (self.first_beat + 1) % Song::BEATS;
        }
        self.notes.push(note);
    }

    /// The note of each beat. A bite takes the place of the oldest, so the loop changes by one note at a time.
    pub(crate) fn by_beat(&self) -> [Option<Note>; Song::BEATS] {
        std::array::from_fn(|beat| {
            self.notes.get((beat + Song::BEATS - self.first_beat) % Song::BEATS).copied()
        })
    }
}
