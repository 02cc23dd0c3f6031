//! A look-ahead limiter. The gain is the mean of recent values that are each low enough for the sample
//! now leaving the delay, so it moves smoothly and yet no peak gets past.

use std::collections::VecDeque;

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

use crate::synth::decay_per_sample;

/// -1 dBFS, which leaves room for peaks between samples.
const CEILING: f32 = 0.891;
const LOOK_AHEAD_SECONDS: f32 = 0.004;
const RELEASE_SECONDS: f32 = 0.15;

pub(super) struct Limiter {
    /// The last samples in, each with the gain chosen as it arrived.
    window: Vec<(Frame, f32)>,
    /// The sum of those gains.
    total: f64,
    /// When each peak in the window came and the gain it needs; only those below all later ones.
    needs: VecDeque<(u64, f32)>,
    now: u64,
    gain: f32,
    release: f32,
}

impl Limiter {
    pub(super) fn new(sample_rate: f32) -> Self {
        let length = (LOOK_AHEAD_SECONDS * sample_rate) as usize;
        Self {
            window: vec![(Frame::ZERO, 1.0); length],
            total: length as f64,
            needs: VecDeque::with_capacity(length + 1),
            now: 0,
            gain: 1.0,
            release: decay_per_sample(RELEASE_SECONDS, sample_rate),
        }
    }

    fn limit(&mut self, frame: Frame) -> Frame {
        let length = self.window.len() as u64;
        let need = CEILING / frame.left.abs().max(frame.right.abs()).max(CEILING);
        while self.needs.pop_back_if(|(_, other)| *other >= need).is_some() {}
        self.needs.push_back((self.now, need));
        self.needs.pop_front_if(|(time, _)| *time + length <= self.now);
        self.gain = (1.0 - (1.0 - self.gain) * self.release).min(self.needs[0].1);

        let slot = &mut self.window[(self.now % length) as usize];
        self.total += f64::from(self.gain) - f64::from(slot.1);
        *slot = (frame, self.gain);
        self.now += 1;
        self.window[(self.now % length) as usize].0 * (self.total / length as f64) as f32
    }
}

impl Effect for Limiter {
    fn process(&mut self, input: &mut [Frame], _: f64, _: &Info) {
        for frame in input {
            *frame = self.limit(*frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spike_passes_the_ceiling() {
        let mut limiter = Limiter::new(48_000.0);
        let mut random = fastrand::Rng::with_seed(7);
        let mut peak = 0f32;
        for _ in 0..200_000 {
            let size = if random.u32(..3_000) == 0 { 100.0 } else { 2.0 };
            let out = limiter.limit(Frame::new(random.f32() - 0.5, (random.f32() - 0.5) * size));
            peak = peak.max(out.left.abs()).max(out.right.abs());
        }
        assert!((peak - CEILING).abs() < 1e-5, "{peak}");
    }

    #[test]
    fn quiet_sound_is_only_delayed() {
        let mut limiter = Limiter::new(48_000.0);
        let input: Vec<f32> = (0..1_000).map(|index| (index as f32 * 0.1).sin() * 0.8).collect();
        let output: Vec<f32> =
            input.iter().map(|&sample| limiter.limit(Frame::from_mono(sample)).left).collect();
        assert_eq!(output[191..], input[..809]);
    }
}
