//! A [`Tone`] being played: eight rotating phasors, one in each SIMD lane.

use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};

use kira::Frame;
use wide::f32x8;

use super::noise::Noise;
use super::tone::Tone;
use super::{FLOOR, decay_per_sample};

/// Samples between updates of what changes slowly. Counted from the voice's start, so buffer sizes do not matter.
const CONTROL_PERIOD: u32 = 32;
/// Partials fall by 12 dB an octave above this, as if through water. It keeps the top notes sweet.
const WATER_HERTZ: f32 = 3_400.0;
/// -80 dBFS: a voice this quiet can be cut unheard.
const INAUDIBLE: f32 = 1e-4;
/// The decay of a voice that must give way.
const RELEASE_SECONDS: f32 = 0.003;
/// How much of the stereo field is used: sound in one ear alone is unpleasant on headphones.
const STAGE: f32 = 0.75;

pub(super) struct Voice {
    sample_rate: f32,
    /// Samples until it starts, and since.
    wait: usize,
    age: u32,
    /// Radians a sample once the glide is over.
    speed: f32x8,
    /// Semitones still to glide, and what that is multiplied by each control period.
    glide: (f32, f32),
    phasor: [f32x8; 2],
    turn: [f32x8; 2],
    level: f32x8,
    decay: f32x8,
    sides: [f32x8; 2],
    noise: Option<(Noise, [f32; 2])>,
    attack: Ramp,
    release: Option<Ramp>,
}

/// Falls from 1 to 0 through two one-pole filters, so that it starts with no corner to click.
#[derive(Clone, Copy)]
struct Ramp {
    stages: [f32; 2],
    keep: f32,
}

impl Ramp {
    fn new(seconds: f32, sample_rate: f32) -> Self {
        Self { stages: [1.0; 2], keep: decay_per_sample(seconds / 2.0, sample_rate) }
    }

    fn next(&mut self) -> f32 {
        let [first, second] = &mut self.stages;
        *first = (*first * self.keep).max(FLOOR);
        *second = *first + (*second - *first) * self.keep;
        *second
    }
}

/// Left and right gains of equal power, both 1 in the centre.
fn sides(pan: f32) -> [f32; 2] {
    let (right, left) = ((pan.clamp(-1.0, 1.0) * STAGE + 1.0) * FRAC_PI_4).sin_cos();
    [left * SQRT_2, right * SQRT_2]
}

impl Voice {
    pub(super) fn new(tone: &Tone, seed: u64, sample_rate: f32) -> Self {
        let [mut speed, mut level, mut decay, mut left, mut right] = [[0.0; 8]; 5];
        let glide_reach = (tone.glide.0.max(0.0) / 12.0).exp2();
        for (lane, partial) in tone.partials.iter().enumerate().take(8) {
            let hertz = tone.hertz * partial.ratio + partial.beat;
            if hertz * glide_reach > 0.45 * sample_rate {
                continue;
            }
            let water = (1.0 + (hertz / WATER_HERTZ).powi(4)).sqrt();
            speed[lane] = TAU * hertz / sample_rate;
            level[lane] = tone.gain * partial.gain / partial.ratio.powf(tone.dullness) / water;
            decay[lane] = decay_per_sample(tone.decay * partial.decay, sample_rate);
            let side = [0.0, 1.0, -1.0][lane % 3];
            [left[lane], right[lane]] = sides(tone.pan + side * tone.width);
        }
        let (sin, cos) = f32x8::from(speed).sin_cos();
        Self {
            sample_rate,
            wait: (tone.after * sample_rate) as usize,
            age: 0,
            speed: speed.into(),
            glide: (tone.glide.0, decay_per_sample(tone.glide.1, sample_rate / CONTROL_PERIOD as f32)),
            phasor: [f32x8::ONE, f32x8::ZERO],
            turn: [cos, sin],
            level: level.into(),
            decay: decay.into(),
            sides: [left.into(), right.into()],
            noise: tone.band.map(|band| (Noise::new(band, tone.gain, seed, sample_rate), sides(tone.pan))),
            attack: Ramp::new(tone.attack, sample_rate),
            release: None,
        }
    }

    /// The most it can still reach.
    pub(super) fn loudness(&self) -> f32 {
        let noise = self.noise.as_ref().map_or(0.0, |(noise, _)| noise.level());
        (self.level.abs().reduce_add() + noise) * self.release.map_or(1.0, |ramp| ramp.stages[1])
    }

    pub(super) fn has_started(&self) -> bool {
        self.age > 0
    }

    pub(super) fn is_released(&self) -> bool {
        self.release.is_some()
    }

    pub(super) fn is_over(&self) -> bool {
        self.loudness() < INAUDIBLE
    }

    /// Fades it out as fast as can be done without a click.
    pub(super) fn release(&mut self) {
        self.release.get_or_insert(Ramp::new(RELEASE_SECONDS, self.sample_rate));
    }

    pub(super) fn add_to(&mut self, out: &mut [Frame]) {
        let skipped = self.wait.min(out.len());
        self.wait -= skipped;
        for frame in &mut out[skipped..] {
            if self.age.is_multiple_of(CONTROL_PERIOD) {
                self.steer();
            }
            self.age += 1;
            let [re, im] = self.phasor;
            let [cos, sin] = self.turn;
            self.phasor = [re * cos - im * sin, re * sin + im * cos];
            self.level *= self.decay;
            let partials = im * self.level;
            let mut left = (partials * self.sides[0]).reduce_add();
            let mut right = (partials * self.sides[1]).reduce_add();
            if let Some((noise, sides)) = &mut self.noise {
                let sample = noise.next();
                left += sample * sides[0];
                right += sample * sides[1];
            }
            let gain = (1.0 - self.attack.next()) * self.release.as_mut().map_or(1.0, Ramp::next);
            frame.left += left * gain;
            frame.right += right * gain;
        }
    }

    fn steer(&mut self) {
        let (semitones, keep) = &mut self.glide;
        if *semitones != 0.0 {
            *semitones = if semitones.abs() < 0.001 { 0.0 } else { *semitones * *keep };
            let (sin, cos) = (self.speed * (*semitones / 12.0).exp2()).sin_cos();
            self.turn = [cos, sin];
        }
        // Rounding would otherwise let a long note's phasors grow or shrink.
        let [re, im] = self.phasor;
        let correction = f32x8::splat(1.5) - (re * re + im * im) * 0.5;
        self.phasor = [re * correction, im * correction];
        self.level &= self.level.abs().simd_gt(f32x8::splat(FLOOR));
        if let Some((noise, _)) = &mut self.noise {
            noise.steer(self.age as f32 / self.sample_rate, self.sample_rate);
            self.noise.take_if(|(noise, _)| noise.level() < INAUDIBLE / 10.0);
        }
    }
}
