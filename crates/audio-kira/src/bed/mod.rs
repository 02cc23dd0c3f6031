//! The generative bed, as a kira sound.

mod band;
mod composer;
mod follower;
mod moods;

use audio_api::{Mix, Priority};
use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::Sound;

use crate::synth::{Pool, Tone};
use composer::Composer;
use follower::Follower;

/// The bed answers a rising multiplier quickly, and lets go of it slowly.
const SWELL_SECONDS: f32 = 0.6;
const EBB_SECONDS: f32 = 2.5;
/// Loud enough to carry on small speakers when thin, and still well under a bite when thick.
const GAIN: f32 = 1.55;

pub(crate) struct Bed {
    mixes: CommandReader<Mix>,
    /// `None` while the bed could not be heard, when it costs nothing.
    mix: Option<Mix>,
    intensity: f32,
    /// Seconds until the composer's next pulse.
    until_pulse: f32,
    composer: Composer,
    follower: Follower,
    pool: Pool,
}

impl Bed {
    pub(crate) fn new(sample_rate: f32) -> (Self, CommandWriter<Mix>) {
        let (writer, mixes) = command_writer_and_reader();
        let composer = Composer::new();
        let follower = Follower::default();
        let pool = Pool::new(sample_rate);
        (Self { mixes, mix: None, intensity: 0.0, until_pulse: 0.0, composer, follower, pool }, writer)
    }
}

impl Sound for Bed {
    fn on_start_processing(&mut self) {
        if let Some(mix) = self.mixes.read() {
            self.mix = (mix.master > 0.0 && mix.music > 0.0).then_some(mix);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        if let Some(mix) = &self.mix {
            let seconds = dt as f32 * out.len() as f32;
            let lag = if mix.intensity > self.intensity { SWELL_SECONDS } else { EBB_SECONDS };
            // The small bias keeps an ebb toward zero out of the denormal numbers.
            self.intensity += (mix.intensity + 1e-6 - self.intensity) * seconds / lag;
            if let Some(song) = &mix.song {
                self.follower.read(song.beats);
                if let Some((number, wait)) = self.follower.advance(seconds.into()) {
                    let play = &mut |tone: Tone| start(&mut self.pool, tone.after(wait));
                    let place = (number.rem_euclid(band::PULSES) as usize, band::bass_step(song));
                    let chord = self.composer.accompany(place, mix, self.intensity, play);
                    band::pulse(song, number, &chord, mix.timbre, play);
                }
            } else {
                while self.until_pulse < seconds {
                    let wait = self.until_pulse;
                    let play = &mut |tone: Tone| start(&mut self.pool, tone.after(wait));
                    self.until_pulse += self.composer.pulse(mix.mood, mix.timbre, self.intensity, play);
                }
                self.until_pulse -= seconds;
            }
        }
        self.pool.add_to(out);
    }

    fn finished(&self) -> bool {
        false
    }
}

fn start(pool: &mut Pool, tone: Tone) {
    // Swells are long and few; they must outlast any number of short notes.
    let priority = if tone.attack > 0.2 { Priority::Essential } else { Priority::World };
    pool.start(&tone.gain(GAIN), priority);
}
