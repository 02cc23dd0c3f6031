//! The instruments. Partials that last are harmonic, so that any notes blend; the clang is all in short ones.

use audio_api::Timbre;

use super::tone::{Partial, Tone};

const fn mode(ratio: f32, gain: f32, decay: f32) -> Partial {
    Partial { ratio, beat: 0.0, gain, decay }
}

const fn twin(ratio: f32, beat: f32, gain: f32, decay: f32) -> Partial {
    Partial { ratio, beat, gain, decay }
}

const BELL: &[Partial] = &[
    mode(1.0, 0.62, 1.0),
    twin(1.0, 0.9, 0.14, 1.2),
    twin(2.0, 2.3, 0.1, 0.85),
    mode(2.0, 0.28, 0.7),
    mode(3.0, 0.15, 0.42),
    mode(4.07, 0.09, 0.22),
    mode(5.43, 0.06, 0.12),
    mode(6.8, 0.035, 0.06),
];

const GLASS: &[Partial] = &[
    mode(1.0, 0.66, 1.0),
    twin(1.0, 3.7, 0.07, 1.1),
    mode(2.32, 0.16, 0.14),
    mode(4.0, 0.24, 0.6),
    twin(4.0, 5.5, 0.09, 0.75),
    mode(6.0, 0.09, 0.4),
    mode(6.63, 0.08, 0.13),
    mode(9.38, 0.05, 0.08),
];

/// A tuned bar: its overtones are two octaves up, and a third above three.
const MARIMBA: &[Partial] =
    &[mode(1.0, 1.0, 1.0), mode(2.0, 0.06, 0.5), mode(4.0, 0.38, 0.26), mode(9.9, 0.12, 0.07)];

const PLUCK: &[Partial] = &[
    mode(1.0, 0.68, 1.0),
    mode(2.001, -0.42, 0.66),
    mode(3.003, 0.28, 0.48),
    mode(4.007, 0.16, 0.37),
    mode(5.013, -0.1, 0.29),
    mode(6.022, 0.08, 0.23),
    mode(7.035, -0.05, 0.18),
    mode(8.05, 0.035, 0.14),
];

const DROP: &[Partial] = &[mode(1.0, 1.1, 1.0), mode(2.0, 0.16, 0.45), mode(3.0, 0.05, 0.25)];

/// A gong whose side bands make it throb six times a second.
pub(crate) const RING: &[Partial] = &[
    mode(1.0, 0.55, 1.0),
    mode(2.0, 0.26, 0.85),
    twin(1.0, 6.0, 0.11, 1.0),
    twin(1.0, -6.0, 0.11, 1.0),
    twin(2.0, 6.0, 0.13, 0.85),
    mode(3.0, 0.17, 0.55),
    mode(4.0, 0.11, 0.35),
    mode(5.93, 0.09, 0.1),
];

/// Semitones and tritones: the only dissonance in the game, kept for pain.
pub(crate) const ROUGH: &[Partial] = &[
    mode(1.0, 0.55, 1.0),
    mode(1.07, 0.3, 0.8),
    mode(1.41, 0.3, 0.8),
    mode(2.12, 0.22, 0.6),
    mode(2.27, 0.16, 0.6),
    mode(3.3, 0.12, 0.4),
    mode(4.6, 0.07, 0.3),
];

/// Weight, with enough overtones to be heard on small speakers.
pub(crate) const THUMP: &[Partial] = &[mode(1.0, 0.9, 1.0), mode(2.0, 0.3, 0.7), mode(3.0, 0.12, 0.5)];

/// A low string, whose octaves carry it on small speakers.
pub(crate) const BASS: &[Partial] = &[
    mode(1.0, 0.7, 1.0),
    mode(2.0, 0.45, 0.8),
    mode(3.0, 0.1, 0.4),
    mode(4.0, 0.22, 0.6),
    mode(8.0, 0.06, 0.3),
];

/// Nearly a sine, with a slight waver.
pub(crate) const FLUTE: &[Partial] =
    &[mode(1.0, 0.85, 1.0), twin(1.0, 5.0, 0.1, 1.0), mode(2.0, 0.14, 0.8), mode(3.0, 0.04, 0.5)];

/// A hollow block.
pub(crate) const WOOD: &[Partial] = &[mode(1.0, 0.9, 1.0), mode(1.58, 0.25, 0.4), mode(2.76, 0.2, 0.3)];

/// Pairs a little apart, which drift slowly in and out of phase.
pub(crate) const PAD: &[Partial] = &[
    mode(1.0, 0.55, 1.0),
    twin(1.0, 0.31, 0.25, 1.0),
    twin(2.0, -0.47, 0.14, 0.9),
    twin(2.0, 0.29, 0.2, 0.9),
    twin(3.0, 0.71, 0.08, 0.8),
    twin(3.0, -0.37, 0.06, 0.8),
    twin(4.0, -0.83, 0.025, 0.7),
    twin(4.0, 0.53, 0.035, 0.7),
];

/// One note on an instrument. As on real ones, low notes last longer; high ones are eased to sound no louder.
pub(crate) fn struck(timbre: Timbre, hertz: f32) -> Tone {
    let of = |partials| Tone::new(partials, hertz);
    let tone = match timbre {
        Timbre::Glass => of(GLASS).envelope(0.001, 0.36),
        Timbre::Marimba => of(MARIMBA).envelope(0.0012, 0.17).band(0.1, [hertz * 2.5, hertz * 1.5], 0.008),
        Timbre::Pluck => of(PLUCK).envelope(0.001, 0.29),
        Timbre::Drop => of(DROP).envelope(0.003, 0.11).glide(-9.0, 0.011),
        _ => of(BELL).envelope(0.0015, 0.5),
    };
    let lowness = 523.0 / hertz;
    tone.length(lowness.powf(0.35)).gain(lowness.powf(0.2))
}
