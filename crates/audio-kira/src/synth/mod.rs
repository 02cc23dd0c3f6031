//! Modal synthesis: every sound is a few [`Tone`]s, each up to eight decaying sines and a band of noise.

mod noise;
mod pool;
mod shepard;
mod timbres;
mod tone;
mod voice;

pub(crate) use pool::Pool;
pub(crate) use shepard::shepard;
pub(crate) use timbres::{BASS, FLUTE, PAD, RING, ROUGH, THUMP, WOOD, struck};
pub(crate) use tone::{Tone, pitch};

/// What a value is multiplied by each sample to fall to 1/e in `seconds`.
pub(crate) fn decay_per_sample(seconds: f32, sample_rate: f32) -> f32 {
    (-1.0 / (seconds * sample_rate)).exp()
}

/// Decaying values stop here, far below hearing and far above the denormal numbers that are slow to multiply.
const FLOOR: f32 = 1e-9;
