//! What the app has for its host, until the host takes it.

use audio_api::{Cue, Sound};

use crate::Request;

pub(crate) struct Outbox {
    pub(crate) cues: Vec<Cue>,
    pub(crate) requests: Vec<Request>,
}

impl Outbox {
    pub(crate) fn new() -> Self {
        Self { cues: Vec::with_capacity(256), requests: Vec::new() }
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.cues.push(Cue::new(sound));
    }
}
