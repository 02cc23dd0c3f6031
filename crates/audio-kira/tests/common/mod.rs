//! Measures of one channel of samples.

use std::f64::consts::TAU;

pub(crate) const RATE: u32 = 48_000;

/// The number of samples in this many seconds.
pub(crate) fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

pub(crate) fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.max(1e-12).log10()
}

/// The level in dBFS of the sine at `hertz`, through a Hann window.
pub(crate) fn level_at(sound: &[f32], hertz: f32) -> f32 {
    spectrum(sound)(hertz)
}

/// The same for any number of frequencies.
pub(crate) fn spectrum(sound: &[f32]) -> impl Fn(f32) -> f32 + use<> {
    let sound = windowed(sound);
    move |hertz| level_of_windowed(&sound, hertz)
}

/// The frequency of the strongest sine from 60 Hz to 7 kHz, to a cent. It is told nothing of the scale.
pub(crate) fn strongest(sound: &[f32]) -> f32 {
    let hertz = |cents: i32| 60.0 * (cents as f32 / 1200.0).exp2();
    let best = |sound: &[f32], candidates: &mut dyn Iterator<Item = i32>| {
        let sound = windowed(sound);
        let levels = candidates.map(|cents| (cents, level_of_windowed(&sound, hertz(cents))));
        levels.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
    };
    // A short window has wide peaks, which coarse steps cannot miss.
    let rough = best(&sound[..samples(0.03)], &mut (0..8_250).step_by(25));
    hertz(best(sound, &mut (rough - 60..=rough + 60)))
}

fn windowed(sound: &[f32]) -> Vec<f64> {
    let length = sound.len() as f64;
    let hann = |index: usize| (1.0 - (TAU * index as f64 / length).cos()) * 2.0 / length;
    sound.iter().enumerate().map(|(index, &sample)| f64::from(sample) * hann(index)).collect()
}

/// Goertzel's algorithm.
fn level_of_windowed(sound: &[f64], hertz: f32) -> f32 {
    let turn = 2.0 * (TAU * f64::from(hertz) / f64::from(RATE)).cos();
    let (a, b) = sound.iter().fold((0.0, 0.0), |(a, b), sample| (sample + turn * a - b, a));
    decibels((a * a + b * b - turn * a * b).sqrt() as f32)
}

pub(crate) fn cents(from: f32, to: f32) -> f32 {
    1200.0 * (to / from).log2()
}
