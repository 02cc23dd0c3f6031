//! The mixer with no device.

use audio_api::{Audio, AudioError, Cue, Mix, Notice, OfflineAudio};
use kira::backend::Renderer;

use crate::mixer::Mixer;

pub(crate) struct Offline {
    mixer: Mixer,
    renderer: Renderer,
}

impl Offline {
    pub(crate) fn new(sample_rate: u32) -> Result<Self, AudioError> {
        let (mixer, renderer) = Mixer::new(sample_rate)?;
        Ok(Self { mixer, renderer })
    }
}

impl Audio for Offline {
    fn play(&mut self, cue: Cue) {
        self.mixer.play(cue);
    }

    fn update(&mut self, mix: &Mix) -> Vec<Notice> {
        self.mixer.update(mix);
        Vec::new()
    }
}

impl OfflineAudio for Offline {
    fn render(&mut self, frames: &mut [[f32; 2]]) {
        self.renderer.on_start_processing();
        self.renderer.process(frames.as_flattened_mut(), 2);
    }
}
