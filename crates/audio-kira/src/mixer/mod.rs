//! The one mixer, live and offline, and the game's hold on it.
//!
//! ```text
//! cues ─────────── effects volume ─┬──────────┬─ limiter ─ master volume
//! bed ─ low-pass ─ music volume ───┴─ reverb ─┘
//! ```

mod floor;
mod limiter;
mod plumbing;

use std::time::Duration;

use audio_api::{AudioError, Cue, Mix, SAMPLE_RATES};
use kira::backend::Renderer;
use kira::command::CommandWriter;
use kira::effect::filter::{FilterBuilder, FilterHandle, FilterMode};
use kira::effect::reverb::ReverbBuilder;
use kira::track::{MainTrackBuilder, SendTrackBuilder, SendTrackHandle, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};
use rtrb::Producer;

use crate::bed::Bed;
use crate::cues::{Batch, CuePlayer};
use floor::Floor;
use limiter::Limiter;
use plumbing::{Detached, Ready};

const BLOCK_FRAMES: u32 = 128;
const CUE_REVERB: Decibels = Decibels(-17.0);
const BED_REVERB: Decibels = Decibels(-11.0);
/// The bed's gain and its low-pass cutoff in hertz, in the open and when ducked.
const BED_OPEN: (f32, f64) = (1.0, 6_000.0);
const BED_DUCKED: (f32, f64) = (0.4, 450.0);
pub(crate) const VOLUME_GLIDE: Duration = Duration::from_millis(40);
const DUCK_GLIDE: Duration = Duration::from_millis(300);

pub(crate) struct Mixer {
    manager: AudioManager<Detached>,
    effects: TrackHandle,
    music: TrackHandle,
    muffler: FilterHandle,
    /// kira removes a track whose handle is dropped.
    _reverb: SendTrackHandle,
    batch: Batch,
    cues: Producer<Cue>,
    bed: CommandWriter<Mix>,
    mix: Option<Mix>,
    /// How long the next cues must wait. kira sweeps to the first volumes over one block, which would click.
    settling: Duration,
}

/// `value` between `lowest` and 1, or 0 if it is not a number.
pub(crate) fn within(value: f32, lowest: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(lowest, 1.0) }
}

/// A slider's square is close to even steps of loudness, and still reaches silence.
fn volume(slider: f32, gain: f32) -> Decibels {
    Decibels((20.0 * (slider * slider * gain).log10()).max(Decibels::SILENCE.0))
}

fn refused(error: impl ToString) -> AudioError {
    AudioError::Backend(error.to_string())
}

impl Mixer {
    /// The mixer, silent until its first update, and the renderer that makes its samples.
    pub(crate) fn new(sample_rate: u32) -> Result<(Self, Renderer), AudioError> {
        if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(AudioError::SampleRate(sample_rate));
        }
        let rate = sample_rate as f32;
        let Ok(mut manager) = AudioManager::<Detached>::new(AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: 2, send_track_capacity: 1, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new(rate))),
            internal_buffer_size: BLOCK_FRAMES as usize,
            backend_settings: sample_rate,
        });
        let reverb = SendTrackBuilder::new()
            .with_built_effect(Floor::boxed())
            .with_effect(FilterBuilder::new().mode(FilterMode::HighPass).cutoff(180.0))
            .with_effect(ReverbBuilder::new().feedback(0.89).damping(0.55).mix(kira::Mix::WET));
        let reverb = manager.add_send_track(reverb).map_err(refused)?;
        let track = |send| TrackBuilder::new().volume(Decibels::SILENCE).with_send(&reverb, send);

        let mut effects = manager.add_sub_track(track(CUE_REVERB)).map_err(refused)?;
        let (player, cues) = CuePlayer::new(rate);
        effects.play(Ready(player)).map_err(refused)?;

        let mut music = track(BED_REVERB).with_built_effect(Floor::boxed());
        let muffler = music.add_effect(FilterBuilder::new().cutoff(BED_OPEN.1));
        let mut music = manager.add_sub_track(music).map_err(refused)?;
        let (bed_sound, bed) = Bed::new(rate);
        music.play(Ready(bed_sound)).map_err(refused)?;

        let renderer = manager.backend_mut().0.take().ok_or_else(|| refused("kira made no renderer"))?;
        let batch = Batch::new();
        let settling = Duration::from_secs(BLOCK_FRAMES.into()) / sample_rate;
        Ok((
            Self { manager, effects, music, muffler, _reverb: reverb, batch, cues, bed, mix: None, settling },
            renderer,
        ))
    }

    pub(crate) fn play(&mut self, cue: Cue) {
        self.batch.add(cue);
    }

    pub(crate) fn update(&mut self, mix: &Mix) {
        let mut mix = *mix;
        for value in [&mut mix.master, &mut mix.effects, &mut mix.music, &mut mix.intensity] {
            *value = within(*value, 0.0);
        }
        self.apply(mix);
        let settling = std::mem::take(&mut self.settling);
        for cue in self.batch.drain() {
            // The queue fills only when the device has stalled, and late cues are of no use.
            if self.cues.push(cue.delay(cue.delay + settling)).is_err() {
                break;
            }
        }
    }

    /// Glides to silence over [`VOLUME_GLIDE`].
    pub(crate) fn fade_out(&mut self) {
        let mut mix = self.mix.unwrap_or_default();
        mix.master = 0.0;
        self.apply(mix);
    }

    /// Sends only what changed: a glide that began again each frame would never arrive.
    fn apply(&mut self, mix: Mix) {
        let old = self.mix.replace(mix);
        let changed = |part: fn(&Mix) -> f32| old.is_none_or(|old| part(&old) != part(&mix));
        let glide =
            |duration| Tween { duration: old.map_or(Duration::ZERO, |_| duration), ..Tween::default() };
        if changed(|mix| mix.master) {
            self.manager.main_track().set_volume(volume(mix.master, 1.0), glide(VOLUME_GLIDE));
        }
        if changed(|mix| mix.effects) {
            self.effects.set_volume(volume(mix.effects, 1.0), glide(VOLUME_GLIDE));
        }
        let (gain, cutoff) = if mix.ducked { BED_DUCKED } else { BED_OPEN };
        if changed(|mix| mix.ducked.into()) {
            self.muffler.set_cutoff(cutoff, glide(DUCK_GLIDE));
            self.music.set_volume(volume(mix.music, gain), glide(DUCK_GLIDE));
        } else if changed(|mix| mix.music) {
            self.music.set_volume(volume(mix.music, gain), glide(VOLUME_GLIDE));
        }
        self.bed.write(mix);
    }
}
