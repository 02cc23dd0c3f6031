//! The back end that makes no sound.

use crate::{
    Audio, AudioBackend, AudioError, Cue, DeviceInfo, DevicePolicy, Mix, Notice, OfflineAudio, SAMPLE_RATES,
};

/// The back end named `none`, and also the [`Audio`] that it makes. It needs no device and gives no notices.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Audio for Silent {
    fn play(&mut self, _: Cue) {}

    fn update(&mut self, _: &Mix) -> Vec<Notice> {
        Vec::new()
    }
}

impl OfflineAudio for Silent {
    fn render(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
    }
}

impl AudioBackend for Silent {
    fn name(&self) -> &'static str {
        "none"
    }

    fn open(&self, _: DevicePolicy) -> Result<Box<dyn Audio>, AudioError> {
        Ok(Box::new(Self))
    }

    fn offline(&self, sample_rate: u32) -> Result<Box<dyn OfflineAudio>, AudioError> {
        if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(AudioError::SampleRate(sample_rate));
        }
        Ok(Box::new(Self))
    }

    fn devices(&self) -> Result<Vec<DeviceInfo>, AudioError> {
        Ok(Vec::new())
    }
}
