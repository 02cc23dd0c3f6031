//! Writes every sound, timbre and mood to WAV files, to listen to or to draw as spectrograms.
//!
//! `cargo run -p audio-kira --example audition -- FOLDER`

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use audio_api::{AudioBackend, Cue, Mix, Mood, Note, OfflineAudio, Part, Song, Sound, Timbre, Voice};
use audio_kira::Kira;

const RATE: u32 = 48_000;
const TICKS_A_SECOND: usize = 120;

/// Renders `seconds`, calling `tick` before each 120th of a second, and prints levels and cost.
fn record(
    path: &Path,
    seconds: usize,
    mut tick: impl FnMut(usize, &mut dyn OfflineAudio, &mut Mix),
) -> Result<(), Box<dyn Error>> {
    let mut frames = vec![[0.0; 2]; seconds * RATE as usize];
    let began = Instant::now();
    let mut audio = Kira.offline(RATE)?;
    let mut mix = Mix::default();
    let start_up = began.elapsed();
    mix.music = 0.0;
    for (index, frames) in frames.chunks_mut(RATE as usize / TICKS_A_SECOND).enumerate() {
        tick(index, &mut *audio, &mut mix);
        audio.update(&mix);
        audio.render(frames);
    }
    let load = 100.0 * began.elapsed().as_secs_f32() / seconds as f32;

    let samples = frames.as_flattened();
    let peak = 20.0 * samples.iter().fold(0f32, |peak, sample| peak.max(sample.abs())).log10();
    let power: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    let rms = 10.0 * (power / samples.len() as f64).log10();
    println!(
        "{}: peak {peak:.1}, RMS {rms:.1} dBFS; start-up {start_up:.1?}; {load:.1}% of a core",
        path.display()
    );

    let format = hound::SampleFormat::Float;
    let spec = hound::WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 32, sample_format: format };
    let mut file = hound::WavWriter::create(path, spec)?;
    samples.iter().try_for_each(|&sample| file.write_sample(sample))?;
    Ok(file.finalize()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    use Sound::*;

    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder for the WAV files")?);
    std::fs::create_dir_all(&folder)?;

    let bell = Timbre::Bell;
    let play = [Eat(bell), Bounce(bell), WallBounce, Hurt, Dash, DashReady, Carom, Shatter, Explode(bell)];
    let signals = [Warning, ClockTick, Win, Lose, Medal, MenuMove, MenuAccept, MenuBack, MenuAdjust];
    let creatures: Vec<_> =
        Voice::ALL.iter().copied().map(Call).chain([Wound, Trick, Bumper, Outgrow, Armor]).collect();
    for (name, sounds) in [("play.wav", &play[..]), ("signals.wav", &signals), ("creatures.wav", &creatures)]
    {
        record(&folder.join(name), 2 * sounds.len(), |tick, audio, _| {
            if tick % 240 == 12 {
                audio.play(Cue::new(sounds[tick / 240]));
            }
        })?;
    }
    record(&folder.join("timbres.wav"), 4 * Timbre::ALL.len(), |tick, audio, _| {
        if tick % 96 == 12 && tick % 480 < 384 {
            let note = Note::new((tick % 480 / 96 * 5) as u8);
            audio.play(Cue::new(Eat(Timbre::ALL[tick / 480])).note(note));
        }
    })?;
    for (&mood, &timbre) in Mood::ALL.iter().chain(Mood::BOSSES).zip(Timbre::ALL.iter().cycle()) {
        for (name, intensity) in [("thin", 0.0), ("thick", 1.0)] {
            record(&folder.join(format!("{mood:?}-{name}.wav").to_lowercase()), 40, |_, _, mix| {
                mix.music = 1.0;
                mix.mood = mood;
                mix.timbre = timbre;
                mix.intensity = intensity;
            })?;
        }
    }
    // Six mutations at a time, for four bars each, with a drop before the last.
    record(&folder.join("song.wav"), 48, |tick, audio, mix| {
        let mut song = Song::default();
        let first = (tick / 960) as u8;
        song.tune = [8, 10, 7, 8, 5, 9, 11, 10].map(|step| Some(Note::new(step)));
        song.bass = Note::new(8 - first);
        song.parts = [0, 7, 14, 21, 28, 35].map(|part| Some((Part::new(6 * first + part), 1 + first % 2)));
        song.beats = tick as f64 / 60.0;
        song.drops = (first == 5).into();
        mix.music = 1.0;
        mix.song = Some(song);
        if tick == 5 * 960 {
            audio.play(Cue::new(Descend));
        }
    })?;
    let mut random = fastrand::Rng::with_seed(1);
    record(&folder.join("flood.wav"), 10, |tick, audio, mix| {
        mix.music = 1.0;
        mix.intensity = 1.0;
        let sounds = &[Bounce(bell), Eat(bell), Shatter, Hurt][..1 + tick / 300];
        for index in 0..1_000 {
            let cue = Cue::new(sounds[index % sounds.len()]).note(Note::from_height(random.f32()));
            audio.play(cue.pan(random.f32() * 2.0 - 1.0).strength(random.f32()));
        }
    })
}
