//! A replay as a WAV, through the game's own mixer.

use anyhow::{Result, ensure};
use audio_api::{Mix, OfflineAudio};
use hound::{SampleFormat, WavSpec, WavWriter};
use plinkton_desktop::Backends;
use plinkton_formats::AtomicFile;
use sim_core::TICK_RATE;

use super::{Excerpt, Pass};

const SAMPLE_RATE: u32 = 48_000;
const FRAMES_PER_TICK: usize = (SAMPLE_RATE / TICK_RATE) as usize;
/// Time for the last notes to ring out, of which the second half fades.
const TAIL_TICKS: u32 = 3 * TICK_RATE;
/// Time for the tune that a Descent has written to be heard twice, after its end.
const ENCORE_TICKS: u32 = 8 * TICK_RATE;
/// A WAV counts its bytes in 32 bits.
const MAX_HOURS: u64 = 6;

pub(super) fn write(
    excerpt: &Excerpt,
    has_music: bool,
    backends: &Backends,
    file: &mut AtomicFile,
) -> Result<()> {
    let is_short = excerpt.ticks.end - excerpt.ticks.start <= MAX_HOURS * 3600 * u64::from(TICK_RATE);
    ensure!(is_short, "a WAV holds at most {MAX_HOURS} hours; choose a part with --from and --to");
    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = WavWriter::new(file, spec)?;
    let mut mixer = backends.audio().offline(SAMPLE_RATE)?;
    let mut mix = Mix::default();

    let mut tick = |mixer: &mut dyn OfflineAudio, mix: &Mix, gain: &mut dyn FnMut() -> f32| {
        let mut frames = [[0.0; 2]; FRAMES_PER_TICK];
        mixer.update(mix);
        mixer.render(&mut frames);
        let quantise = |sample: f32| (sample * gain() * f32::from(i16::MAX)).round() as i16;
        frames.into_iter().flatten().map(quantise).try_for_each(|sample| wav.write_sample(sample))
    };
    excerpt.play(Pass::Mixing, |show, cues| {
        cues.iter().for_each(|&cue| mixer.play(cue));
        mix = show.scene.mix(&show.world);
        if !has_music {
            mix.music = 0.0;
        }
        Ok(tick(&mut *mixer, &mix, &mut || 1.0)?)
    })?;
    if mix.song.is_some_and(|song| song.is_encore) {
        (0..ENCORE_TICKS).try_for_each(|_| tick(&mut *mixer, &mix, &mut || 1.0))?;
    }
    let samples = TAIL_TICKS * FRAMES_PER_TICK as u32 * 2;
    let mut fade = (0..samples).rev().map(|left| (2.0 * left as f32 / samples as f32).min(1.0));
    (0..TAIL_TICKS).try_for_each(|_| tick(&mut *mixer, &mix, &mut || fade.next().unwrap_or(0.0)))?;
    Ok(wav.finalize()?)
}
