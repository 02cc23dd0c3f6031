//! Writes the bed a pulse at a time. Chords and water are always there; a melody, a ripple, a bass and
//! a shaker join as the intensity rises. Its notes speak softly and late, so that none is taken for a bite.

use audio_api::{Mix, Mood, Timbre};

use super::follower::PULSE_SECONDS;
use super::moods::{Chord, Style, style};
use crate::synth::{PAD, THUMP, Tone, pitch, struck};

const PULSES_A_BAR: usize = 16;
/// About how busy the melody must be to use each pulse, so that even the thinnest bed has a phrase.
const METRE: [f32; PULSES_A_BAR] =
    [0.0, 0.8, 0.45, 0.15, 0.35, 0.75, 0.08, 0.6, 0.2, 0.8, 0.3, 0.5, 0.08, 0.9, 0.45, 0.7];

pub(super) struct Composer {
    random: fastrand::Rng,
    mood: Option<Mood>,
    bar: usize,
    pulse: usize,
    chord: usize,
    /// For each pulse of a bar, steps from the mood's register and the busyness at which it is played.
    /// A few change each bar, so the melody is familiar but never loops.
    motif: [(i32, f32); PULSES_A_BAR],
}

/// 0 until `intensity` passes `from`, then rising to 1 over the next quarter.
fn joined(intensity: f32, from: f32) -> f32 {
    ((intensity - from) * 4.0).clamp(0.0, 1.0)
}

impl Composer {
    pub(super) fn new() -> Self {
        let random = fastrand::Rng::with_seed(0x5EA);
        let mut composer =
            Self { random, mood: None, bar: 0, pulse: 0, chord: 0, motif: [(0, 1.0); PULSES_A_BAR] };
        (0..PULSES_A_BAR).for_each(|pulse| composer.rewrite(pulse));
        composer
    }

    /// Calls `play` with the tones of the next pulse, and returns its length in seconds.
    pub(super) fn pulse(
        &mut self,
        mood: Mood,
        timbre: Timbre,
        intensity: f32,
        play: &mut dyn FnMut(Tone),
    ) -> f32 {
        let style = style(mood);
        // A new mood waits for the beat, which also stops a flickering one from piling up chords.
        if self.mood != Some(mood) && self.pulse.is_multiple_of(4) {
            self.mood = Some(mood);
            self.bar = 0;
            self.pulse = 0;
            self.chord = 0;
        }
        let chord = &style.chords[self.chord];
        // A boss's quick pulse and its riff pile up more notes, which would crowd the bites.
        let gain = if style.riff.is_empty() { 1.0 } else { (style.pulse_seconds / 0.4).sqrt() };
        let play = &mut |tone: Tone| play(tone.gain(gain));
        self.swell(style, chord, intensity, play);
        self.water(style, play);
        self.melody(style, chord, timbre, intensity, play);
        self.rhythm(style, chord, intensity, play);
        self.riff(style, chord, timbre, play);
        self.move_on();
        style.pulse_seconds
    }

    /// Plays this pulse of a bar under a song, which has its own melody, `bass` and pace. Gives the chord.
    pub(super) fn accompany(
        &mut self,
        (pulse, bass): (usize, i32),
        mix: &Mix,
        intensity: f32,
        play: &mut dyn FnMut(Tone),
    ) -> Chord {
        let style = &Style { pulse_seconds: PULSE_SECONDS as f32, ..*style(mix.mood) };
        let chord = style.chords[self.chord];
        let play = &mut |tone: Tone| play(tone.gain(0.7));
        self.mood = None;
        self.pulse = pulse;
        // The chord's own bass would muddy the song's.
        if pulse > 0 {
            self.swell(style, &chord, intensity, play);
        }
        self.water(style, play);
        self.rhythm(style, &Chord { bass, ..chord }, intensity, play);
        self.riff(style, &chord, mix.timbre, play);
        self.move_on();
        chord
    }

    fn riff(&self, style: &Style, chord: &Chord, timbre: Timbre, play: &mut dyn FnMut(Tone)) {
        for &(_, step) in style.riff.iter().filter(|(pulse, _)| *pulse == self.pulse) {
            let note = struck(timbre, pitch(chord.bass + step)).length(0.7).dull(0.7);
            play(Tone { attack: 0.012, band: None, ..note }.gain(0.04));
        }
    }

    fn move_on(&mut self) {
        self.pulse = (self.pulse + 1) % PULSES_A_BAR;
        if self.pulse == 0 {
            self.bar += 1;
            let away = (self.chord + self.random.u8(1..4) as usize) % 4;
            self.chord = if self.bar.is_multiple_of(4) && self.chord != 0 { 0 } else { away };
            for _ in 0..3 {
                let pulse = self.random.u8(..PULSES_A_BAR as u8);
                self.rewrite(pulse.into());
            }
        }
    }

    fn rewrite(&mut self, pulse: usize) {
        let before = self.motif[(pulse + PULSES_A_BAR - 1) % PULSES_A_BAR].0;
        let leap = [-2, -1, -1, 1, 1, 2][self.random.u8(..6) as usize];
        let step = if (before + leap).abs() > 3 { before - leap } else { before + leap };
        self.motif[pulse] = (step, METRE[pulse] + self.spread(0.14));
    }

    fn spread(&mut self, reach: f32) -> f32 {
        (self.random.f32() * 2.0 - 1.0) * reach
    }

    /// The chord's notes enter one by one; its upper ones come again an octave up in mid-bar.
    fn swell(&mut self, style: &Style, chord: &Chord, intensity: f32, play: &mut dyn FnMut(Tone)) {
        let (step, gain) = match self.pulse {
            0 => (chord.bass, 0.062),
            1..=3 => (chord.notes[self.pulse - 1], 0.044),
            5 => (chord.notes[3], 0.01 + 0.025 * intensity),
            8 => (chord.notes[0] + 5, 0.018 + 0.012 * intensity),
            10 => (chord.notes[1] + 5, 0.02 * joined(intensity, 0.4)),
            _ => return,
        };
        let bar = style.pulse_seconds * PULSES_A_BAR as f32;
        let pan = if self.pulse == 0 { 0.0 } else { self.spread(0.6) };
        let tone = Tone::new(PAD, pitch(step)).envelope(0.3 * bar, 0.42 * bar).width(0.8).pan(pan);
        play(tone.dull(style.dullness + 0.5 - 0.7 * intensity).gain(gain));
    }

    /// A far swell of water, and now and then a few bubbles.
    fn water(&mut self, style: &Style, play: &mut dyn FnMut(Tone)) {
        if self.pulse == 6 {
            let centre = 330.0 + self.spread(110.0);
            play(Tone::breath([centre * 0.5, centre], 2.0, 2.2).pan(self.spread(0.9)).gain(0.011));
        }
        if self.random.f32() < 0.035 {
            let first = style.register + self.random.i32(2..5);
            let pan = self.spread(1.0);
            let mut after = 0.0;
            for bubble in 0..self.random.i32(2..5) {
                after += 0.09 + self.spread(0.04);
                play(
                    struck(Timbre::Drop, pitch(first + bubble))
                        .length(0.25)
                        .after(after)
                        .pan(pan)
                        .gain(0.007),
                );
            }
        }
    }

    fn melody(
        &mut self,
        style: &Style,
        chord: &Chord,
        timbre: Timbre,
        intensity: f32,
        play: &mut dyn FnMut(Tone),
    ) {
        let (step, needs) = self.motif[self.pulse];
        // Every fourth bar is sparser, to give the ear a rest.
        let breath = if self.bar % 4 == 3 { 0.4 } else { 1.0 };
        if needs < (0.22 + 0.42 * intensity) * breath {
            let step = style.register + step;
            let step = if self.pulse.is_multiple_of(4) { chord.nearest(step) } else { step };
            let tone = struck(timbre, pitch(step)).length(1.7).dull(0.9);
            let gain = 0.024 + 0.008 * intensity + self.spread(0.005);
            play(Tone { attack: 0.018, band: None, ..tone }.pan(self.spread(0.7)).gain(gain));
        }
    }

    fn rhythm(&mut self, style: &Style, chord: &Chord, intensity: f32, play: &mut dyn FnMut(Tone)) {
        // Three, three, two: a lilt that never marches.
        let accented = matches!(self.pulse % 8, 0 | 3 | 6);
        let touch = if accented { 1.0 } else { 0.6 } + self.spread(0.12);
        let side = if self.pulse.is_multiple_of(2) { -0.55 } else { 0.55 };
        let half = style.pulse_seconds / 2.0;
        let ripple =
            |step| Tone { attack: 0.006, band: None, ..struck(Timbre::Marimba, pitch(step)) }.dull(0.6);
        let note = chord.notes[[0, 2, 1, 3, 2, 1, 3, 2][(self.pulse + self.bar) % 8]];
        let bass = Tone::new(THUMP, pitch(chord.bass)).envelope(0.012, 0.3);
        let layers = [
            (0.15, ripple(note).pan(side).gain(0.028)),
            (0.4, bass.gain(if accented { 0.045 } else { 0.0 })),
            (0.55, ripple(note + 5).length(0.7).after(half).pan(-side).gain(0.018)),
            (0.72, Tone::breath([3_000.0, 3_800.0], 0.012, 0.03).after(half).pan(side).gain(0.007)),
        ];
        for (from, tone) in layers {
            let tone = tone.gain(touch * joined(intensity, from));
            if tone.gain > 0.0 {
                play(tone);
            }
        }
    }
}
