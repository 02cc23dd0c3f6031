//! A moving band of noise: mallets, splashes and rushing water.

use std::f32::consts::PI;

use super::tone::Band;
use super::{FLOOR, decay_per_sample};

/// The band's width over its centre frequency.
const BANDWIDTH: f32 = 0.7;
/// Hiss above this is tiring.
const HIGHEST_CENTRE: f32 = 4_200.0;

pub(super) struct Noise {
    random: fastrand::Rng,
    /// Two state-variable filters in series: the skirts of one alone are hissy.
    filters: [[f32; 2]; 2],
    tuning: f32,
    /// Keeps the loudness the same at any centre frequency and sample rate.
    make_up: f32,
    level: f32,
    decay: f32,
    band: Band,
}

impl Noise {
    pub(super) fn new(band: Band, gain: f32, seed: u64, sample_rate: f32) -> Self {
        Self {
            random: fastrand::Rng::with_seed(seed),
            filters: [[0.0; 2]; 2],
            tuning: 0.0,
            make_up: 0.0,
            level: band.gain * gain,
            decay: decay_per_sample(band.decay, sample_rate),
            band,
        }
    }

    pub(super) fn level(&self) -> f32 {
        self.level
    }

    /// Moves the band to where it is `age` seconds in.
    pub(super) fn steer(&mut self, age: f32, sample_rate: f32) {
        let [from, to] = self.band.hertz;
        let centre = to * (from / to).powf((-age / self.band.decay).exp());
        let centre = centre.min(HIGHEST_CENTRE).min(0.3 * sample_rate);
        self.tuning = (PI * centre / sample_rate).tan();
        self.make_up = 0.7 * (sample_rate / centre).sqrt();
        self.level = self.level.max(FLOOR);
    }

    pub(super) fn next(&mut self) -> f32 {
        let mut sample = self.random.f32() * 2.0 - 1.0;
        let scale = 1.0 / (1.0 + self.tuning * (self.tuning + BANDWIDTH));
        for [band_state, low_state] in &mut self.filters {
            let band = scale * (*band_state + self.tuning * (sample - *low_state));
            *band_state = 2.0 * band - *band_state;
            *low_state += 2.0 * self.tuning * band;
            sample = band * BANDWIDTH;
        }
        self.level *= self.decay;
        sample * self.level * self.make_up
    }
}
