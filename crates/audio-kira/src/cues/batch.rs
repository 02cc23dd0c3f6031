//! One frame's cues, thinned to those that could be told apart.

use std::cmp::Ordering;

use audio_api::{Cue, Note};

use crate::mixer::within;

/// Far more than can sound at once, because delayed cues take their turns.
pub(super) const CAPACITY: usize = 256;

pub(crate) struct Batch(Vec<Cue>);

fn importance(a: &Cue, b: &Cue) -> Ordering {
    a.priority.cmp(&b.priority).then(a.strength.total_cmp(&b.strength))
}

impl Batch {
    pub(crate) fn new() -> Self {
        Self(Vec::with_capacity(CAPACITY))
    }

    pub(crate) fn add(&mut self, cue: Cue) {
        let cue = cue
            .note(if cue.sound.is_pitched() { cue.note } else { Note::MIDDLE })
            .pan(within(cue.pan, -1.0))
            .strength(within(cue.strength, 0.0))
            .delay(cue.delay.min(Cue::MAX_DELAY));
        if cue.strength == 0.0 {
            return;
        }
        let is_twin =
            |other: &Cue| other.note == cue.note && other.sound == cue.sound && other.delay == cue.delay;
        let rival = match self.0.iter().position(is_twin) {
            Some(twin) => self.0.get_mut(twin),
            None if self.0.len() < CAPACITY => return self.0.push(cue),
            None => self.0.iter_mut().min_by(|a, b| importance(a, b)),
        };
        if let Some(rival) = rival.filter(|rival| importance(rival, &cue).is_lt()) {
            *rival = cue;
        }
    }

    /// Empties it, most important first.
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = Cue> {
        self.0.sort_unstable_by(|a, b| importance(b, a));
        self.0.drain(..)
    }
}
