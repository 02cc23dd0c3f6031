//! The seam between Plinkton and its sound back ends.
//!
//! The game says *what* to hear: a [`Cue`] for each event and a [`Mix`] for each frame. A back end
//! decides how it sounds. Size is pitch: the [`Tuning`] turns a radius into a [`Note`].
//!
//! ```
//! use audio_api::{AudioBackend, Cue, DevicePolicy, Mix, Silent, Sound, Timbre, Tuning};
//!
//! let mut audio = Silent.open(DevicePolicy::Optional)?;
//! audio.play(Cue::new(Sound::Eat(Timbre::Bell)).note(Tuning::note(12.0)).pan(-0.4));
//! for notice in audio.update(&Mix::default()) {
//!     eprintln!("{notice}");
//! }
//! # Ok::<(), audio_api::AudioError>(())
//! ```

mod backend;
mod cue;
mod mix;
mod scale;
mod silent;
mod song;
mod sound;
mod tuning;

pub use backend::{
    Audio, AudioBackend, AudioError, DeviceInfo, DevicePolicy, Notice, OfflineAudio, SAMPLE_RATES,
};
pub use cue::{Cue, Priority};
pub use mix::{Mix, Mood};
pub use scale::{Note, Scale};
pub use silent::Silent;
#[doc(hidden)]
pub use song::{Part, Song};
pub use sound::{Sound, Timbre, Voice};
pub use tuning::Tuning;
