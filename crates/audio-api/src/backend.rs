//! The traits that a sound back end implements.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Cue, Mix};

/// The sample rates, in hertz, that every back end can render offline.
pub const SAMPLE_RATES: RangeInclusive<u32> = 8_000..=384_000;

/// Something that plays the game's sound. Neither method blocks or fails.
pub trait Audio {
    /// Plays a cue. It starts no later than the next [`update`](Self::update), plus its own delay.
    /// Any number may be played in a frame: the back end keeps those that matter most.
    fn play(&mut self, cue: Cue);

    /// Call once a frame, after that frame's cues. Returns what the player should be told, each thing once.
    fn update(&mut self, mix: &Mix) -> Vec<Notice>;
}

/// A mixer with no device, whose time passes only as it renders. The same calls give the same samples.
///
/// For each tick, [`play`](Audio::play) its cues, [`update`](Audio::update), then render the tick's length.
pub trait OfflineAudio: Audio {
    /// Fills `frames` with the next left and right samples, each between -1 and 1.
    fn render(&mut self, frames: &mut [[f32; 2]]);
}

/// Makes [`Audio`]s of one kind.
pub trait AudioBackend {
    /// The name that picks this back end on the command line.
    fn name(&self) -> &'static str;

    /// Starts playing through the system's default device, and keeps finding one as devices come and go.
    fn open(&self, policy: DevicePolicy) -> Result<Box<dyn Audio>, AudioError>;

    /// Makes a mixer that renders on demand at one of [`SAMPLE_RATES`].
    fn offline(&self, sample_rate: u32) -> Result<Box<dyn OfflineAudio>, AudioError>;

    /// The output devices that the system offers now. May take a moment.
    fn devices(&self) -> Result<Vec<DeviceInfo>, AudioError>;
}

/// What [`AudioBackend::open`] does about a missing device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DevicePolicy {
    /// Returns at once. With no device it gives one [`Notice::NoDevice`] and is silent until one appears.
    Optional,
    /// Waits for the device to open, and fails with [`AudioError::NoDevice`] if it does not.
    Required,
}

/// A change that the player should hear of. Displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// There was no device at the start.
    NoDevice {
        /// What the system said.
        cause: String,
    },
    /// The device went away in play.
    DeviceLost {
        /// What the system said.
        cause: String,
    },
    /// A device works, after one of the other notices.
    SoundIsBack,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDevice { cause } => write!(f, "no sound device, playing silently ({cause})"),
            Self::DeviceLost { cause } => write!(f, "lost the sound device, playing silently ({cause})"),
            Self::SoundIsBack => f.write_str("sound is back"),
        }
    }
}

/// Why a back end could not do as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AudioError {
    /// No output device could be opened.
    #[error("no sound device: {0}")]
    NoDevice(String),
    /// The sample rate is not one of [`SAMPLE_RATES`].
    #[error("cannot mix at {0} Hz: choose from {low} to {high}", low = SAMPLE_RATES.start(), high = SAMPLE_RATES.end())]
    SampleRate(u32),
    /// Anything else, in the back end's words.
    #[error("sound could not start: {0}")]
    Backend(String),
}

/// An output device, for bug reports. Displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeviceInfo {
    /// The system's name for it.
    pub name: String,
    /// Whether the game would play through it.
    pub is_default: bool,
}

impl DeviceInfo {
    /// Describes a device.
    pub fn new(name: impl Into<String>, is_default: bool) -> Self {
        Self { name: name.into(), is_default }
    }
}

impl fmt::Display for DeviceInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, if self.is_default { " (default)" } else { "" })
    }
}
