//! Plinkton's sound: a small synthesiser inside kira's mixer, played through a device or rendered offline.
//!
//! ```
//! use audio_api::{AudioBackend, Cue, Mix, Note, Sound, Timbre};
//!
//! let mut audio = audio_kira::Kira.offline(48_000)?;
//! audio.play(Cue::new(Sound::Eat(Timbre::Marimba)).note(Note::HIGHEST));
//! audio.update(&Mix::default());
//! let mut frames = [[0.0; 2]; 4_800];
//! audio.render(&mut frames);
//! assert!(frames.iter().any(|[left, _]| *left > 0.05));
//! # Ok::<(), audio_api::AudioError>(())
//! ```

mod bed;
mod cues;
mod device;
mod mixer;
mod offline;
mod parts;
mod synth;

use audio_api::{Audio, AudioBackend, AudioError, DeviceInfo, DevicePolicy, OfflineAudio};

/// The back end named `kira`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kira;

impl AudioBackend for Kira {
    fn name(&self) -> &'static str {
        "kira"
    }

    fn open(&self, policy: DevicePolicy) -> Result<Box<dyn Audio>, AudioError> {
        Ok(Box::new(device::Live::open(policy)?))
    }

    fn offline(&self, sample_rate: u32) -> Result<Box<dyn OfflineAudio>, AudioError> {
        Ok(Box::new(offline::Offline::new(sample_rate)?))
    }

    fn devices(&self) -> Result<Vec<DeviceInfo>, AudioError> {
        device::list()
    }
}
