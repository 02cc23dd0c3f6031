//! A moving band of noise: mallets, splashes and rushing water.

use std::f32::consts::{PI, SQRT_2};

use super::tone::Band;
use super::{FLOOR, decay_per_sample};

/// The band's width over its centre frequency.
const BANDWIDTH: f32 = 0.7;
/// Hiss above this is tiring.
const HIGHEST_CENTRE: f32 = 4_200.0;
/// Where what is left of the band's upper skirt is cut away.
const ROOF_HERTZ: f32 = 5_000.0;

/// A state-variable filter.
#[derive(Clone, Copy, Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    fn tuning(hertz: f32, sample_rate: f32) -> f32 {
        (PI * (hertz / sample_rate).min(0.3)).tan()
    }

    /// The band-passed and the low-passed sample.
    fn pass(&mut self, sample: f32, tuning: f32, damping: f32) -> (f32, f32) {
        let band = (self.band + tuning * (sample - self.low)) / (1.0 + tuning * (tuning + damping));
        let low = self.low + tuning * band;
        *self = Self { band: 2.0 * band - self.band, low: 2.0 * low - self.low };
        (band * damping, low)
    }
}

pub(super) struct Noise {
    random: fastrand::Rng,
    /// Two band-passes in series, then a low-pass: the skirts of one filter alone are hissy.
    filters: [Filter; 3],
    tuning: f32,
    /// The tuning of the low-pass.
    roof: f32,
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
            filters: Default::default(),
            tuning: 0.0,
            roof: Filter::tuning(ROOF_HERTZ, sample_rate),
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
        let centre = centre.min(HIGHEST_CENTRE);
        self.tuning = Filter::tuning(centre, sample_rate);
        self.make_up = 0.7 * (sample_rate / centre).sqrt();
        self.level = self.level.max(FLOOR);
    }

    pub(super) fn next(&mut self) -> f32 {
        let [first, second, roof] = &mut self.filters;
        // The make-up gain moves in steps, which would crackle if they came after the filters.
        let white = (self.random.f32() * 2.0 - 1.0) * self.make_up;
        let (sample, _) = first.pass(white, self.tuning, BANDWIDTH);
        let (sample, _) = second.pass(sample, self.tuning, BANDWIDTH);
        let (_, sample) = roof.pass(sample, self.roof, SQRT_2);
        self.level *= self.decay;
        sample * self.level
    }
}
