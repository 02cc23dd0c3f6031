//! Recording the mixer, and measures of level.

use std::f32::consts::{PI, TAU};

use audio_api::{AudioBackend, Cue, Mix, OfflineAudio, Part, Sound, Timbre, Voice};
use audio_kira::Kira;

use crate::common::{RATE, decibels, samples};

pub(crate) const TICKS_A_SECOND: usize = 120;
pub(crate) const TICK: usize = RATE as usize / TICKS_A_SECOND;

pub(crate) struct Take {
    pub left: Vec<f32>,
    pub right: Vec<f32>,
}

/// Renders as the game does, calling `tick` before each one. The bed is off unless `tick` turns it on.
pub(crate) fn record(seconds: f32, mut tick: impl FnMut(usize, &mut dyn OfflineAudio, &mut Mix)) -> Take {
    let mut audio = Kira.offline(RATE).unwrap();
    let mut mix = Mix::default();
    mix.music = 0.0;
    let mut frames = vec![[0.0; 2]; samples(seconds)];
    for (index, frames) in frames.chunks_mut(TICK).enumerate() {
        tick(index, &mut *audio, &mut mix);
        assert_eq!(audio.update(&mix), []);
        audio.render(frames);
    }
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    let (left, right) = frames.iter().map(|&[left, right]| (left, right)).unzip();
    Take { left, right }
}

/// One cue, alone.
pub(crate) fn solo(cue: Cue, seconds: f32) -> Take {
    record(seconds, |tick, audio, _| {
        if tick == 0 {
            audio.play(cue);
        }
    })
}

pub(crate) fn every_sound() -> Vec<Sound> {
    use Sound::*;
    let mut sounds = vec![WallBounce, Hurt, Dash, DashReady, Carom, Shatter, Warning, ClockTick];
    sounds.extend([Win, Lose, Medal, MenuMove, MenuAccept, MenuBack, MenuAdjust, Wound, Trick]);
    sounds.extend([Bumper, Outgrow, Armor, Descend, Organ(Part::new(1))]);
    sounds.extend(Voice::ALL.iter().copied().map(Call));
    sounds.extend(Timbre::ALL.iter().flat_map(|&timbre| [Eat(timbre), Bounce(timbre), Explode(timbre)]));
    sounds
}

/// In dBFS.
pub(crate) fn peak(sound: &[f32]) -> f32 {
    decibels(sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak)))
}

/// In dBFS.
pub(crate) fn rms(sound: &[f32]) -> f32 {
    let power: f64 = sound.iter().map(|&sample| f64::from(sample * sample)).sum();
    decibels((power / sound.len() as f64).sqrt() as f32)
}

/// What is left by a 16th-order Butterworth high-pass filter.
pub(crate) fn above(sound: &[f32], hertz: f32) -> Vec<f32> {
    let (sin, cos) = (TAU * hertz / RATE as f32).sin_cos();
    let mut sound = sound.to_vec();
    for pair in 0..8 {
        let damping = sin * (PI * (2 * pair + 1) as f32 / 32.0).cos();
        let [gain, a1, a2] =
            [(1.0 + cos) / 2.0, -2.0 * cos, 1.0 - damping].map(|term| term / (1.0 + damping));
        let mut state = [0.0; 2];
        for sample in &mut sound {
            let input = *sample * gain;
            *sample = input + state[0];
            state = [state[1] - 2.0 * input - a1 * *sample, input - a2 * *sample];
        }
    }
    sound
}

/// The peak above 16 kHz in dBFS. No instrument reaches up there, but any step in the wave does.
pub(crate) fn click(sound: &[f32]) -> f32 {
    peak(&above(sound, 16_000.0))
}

/// The [`click`] of a step of about a hundredth of full scale.
pub(crate) const CLICK_LIMIT: f32 = -60.0;

#[test]
fn the_click_measure_hears_a_quiet_note_cut_short() {
    let mut sound = solo(Cue::new(Sound::Bounce(Timbre::Bell)), 0.3).left;
    assert!(click(&sound) < CLICK_LIMIT - 20.0, "{}", click(&sound));
    let cut = (samples(0.1)..).find(|&index| sound[index] > 0.02).unwrap();
    sound[cut..].fill(0.0);
    assert!(click(&sound) > CLICK_LIMIT, "{}", click(&sound));
}
