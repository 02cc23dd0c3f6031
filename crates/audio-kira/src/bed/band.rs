//! Plays a run's own song over the bed's chords: its bites as the melody, its mass as the bass, and its mutations.

use audio_api::{Part, Song, Timbre};

use super::follower::PULSE_SECONDS;
use super::moods::Chord;
use crate::parts::Figure;
use crate::synth::{BASS, Tone, pitch, shepard, struck};

pub(super) const PULSES: i64 = 2 * Song::BEATS as i64;
const SIXTEENTH: f32 = PULSE_SECONDS as f32 / 2.0;
/// Where each part sits, in the order that they joined.
const SEATS: [f32; 6] = [-0.45, 0.45, -0.8, 0.8, -0.2, 0.2];

pub(super) fn bass_step(song: &Song) -> i32 {
    i32::from(song.bass.step()) - 10
}

/// Calls `play` with the tones of the pulse of this number.
pub(super) fn pulse(song: &Song, number: i64, chord: &Chord, timbre: Timbre, play: &mut dyn FnMut(Tone)) {
    let pulse = number.rem_euclid(PULSES) as usize;
    if pulse.is_multiple_of(2) {
        beat(song, pulse / 2, timbre, play);
    }
    if song.drops > 0 && pulse % 4 == 1 {
        let gain = 0.018 + 0.006 * song.drops.min(3) as f32;
        play(shepard(-number.div_euclid(4)).envelope(0.18, 0.55).gain(gain));
    }
    // Six share the room that two would fill.
    let gain = 0.04 / (song.parts.iter().flatten().count().max(2) as f32 / 2.0).powf(0.3);
    for (&(part, rank), seat) in song.parts.iter().flatten().zip(SEATS) {
        figure(part, rank, pulse, chord, &mut |tone| play(tone.pan(seat).gain(gain)));
    }
}

fn beat(song: &Song, beat: usize, timbre: Timbre, play: &mut dyn FnMut(Tone)) {
    let (decay, gain) = if beat.is_multiple_of(4) { (0.34, 0.075) } else { (0.13, 0.055) };
    play(Tone::new(BASS, pitch(bass_step(song))).envelope(0.006, decay).gain(gain));
    // A low note has no sharp start to play to.
    play(Tone::breath([2_400.0, 1_800.0], 0.001, 0.012).gain(gain * 0.6));
    if let Some(note) = song.tune[beat] {
        let (dullness, gain) = if song.is_encore { (0.2, 0.13) } else { (0.8, 0.065) };
        let tone = struck(timbre, note.hertz()).dull(dullness).gain(gain);
        // It speaks more softly than a bite does, so that it is not taken for one.
        play(Tone { attack: 0.012, band: None, ..tone });
    }
}

fn figure(part: Part, rank: u8, pulse: usize, chord: &Chord, play: &mut dyn FnMut(Tone)) {
    let figure = Figure::of(part);
    let root = chord.nearest(figure.register);
    for &(sixteenth, step) in figure.notes.iter().filter(|(at, _)| usize::from(at / 2) == pulse) {
        let after = f32::from(sixteenth % 2) * SIXTEENTH;
        play(figure.tone(root + step).after(after));
        if rank > 1 {
            // The second rank answers itself an octave away.
            let octave = if figure.register > 9 { -5 } else { 5 };
            play(figure.tone(root + step + octave).length(0.7).after(after + 3.0 * SIXTEENTH).gain(0.55));
        }
    }
}
