//! The mixer runs on the browser's sound thread, in a second copy of this module, so a slow frame leaves no gap.

use audio_api::{AudioBackend, Cue, Mix, OfflineAudio};
use wasm_bindgen::prelude::*;

use crate::Game;

/// What a frame sends it.
type News = (Vec<Cue>, Mix);

#[wasm_bindgen]
impl Game {
    /// Takes this frame's cues and mix, for the mixer to hear.
    pub fn sound(&mut self) -> Vec<u8> {
        let news: News = (self.app.cues().collect(), self.app.mix());
        serde_json::to_vec(&news).unwrap_or_default()
    }

    /// Tells the player why there is none.
    #[wasm_bindgen(js_name = warnOfNoSound)]
    pub fn warn_of_no_sound(&mut self, cause: &str) {
        self.app.notify(&plinkton_text::no_sound(cause));
    }
}

/// The game's mixer. Only bytes and numbers pass, since that thread cannot encode text.
#[wasm_bindgen]
pub struct Mixer {
    audio: Box<dyn OfflineAudio>,
    frames: Vec<[f32; 2]>,
}

#[wasm_bindgen]
impl Mixer {
    /// `None` for a rate that it cannot work at.
    pub fn start(sample_rate: u32) -> Option<Self> {
        Some(Self { audio: audio_kira::Kira.offline(sample_rate).ok()?, frames: Vec::new() })
    }

    /// Takes what [`Game::sound`] gave.
    pub fn hear(&mut self, news: &[u8]) {
        if let Ok((cues, mix)) = serde_json::from_slice::<News>(news) {
            cues.into_iter().for_each(|cue| self.audio.play(cue));
            self.audio.update(&mix);
        }
    }

    /// Fills two channels of one length.
    pub fn render(&mut self, left: &mut [f32], right: &mut [f32]) {
        self.frames.resize(left.len(), [0.0; 2]);
        self.audio.render(&mut self.frames);
        for ((left, right), frame) in left.iter_mut().zip(right).zip(&self.frames) {
            [*left, *right] = *frame;
        }
    }
}
