//! Shepard tones: one note in every octave, loudest in the middle of hearing. They have a note but no height, so a
//! scale of them falls for ever and goes nowhere.

use super::tone::{Partial, Tone, pitch};

const OCTAVES: usize = 6;
/// The step of the scale that the lowest partial is at or above. It is a G.
const LOWEST: i32 = -10;

/// For each note of the scale.
static PARTIALS: [[Partial; OCTAVES]; 5] = [octaves(0), octaves(1), octaves(2), octaves(3), octaves(4)];

const fn octaves(note: usize) -> [Partial; OCTAVES] {
    let mut partials = [Partial { ratio: 1.0, beat: 0.0, gain: 0.0, decay: 1.0 }; OCTAVES];
    let mut octave = 0;
    while octave < OCTAVES {
        // From -1 to 1. A partial has faded out by the time that it leaves at one end and comes back at the other.
        let height = (note + 5 * octave) as f32 / (2.5 * OCTAVES as f32) - 1.0;
        let bell = 1.0 - height * height;
        partials[octave].ratio = (1 << octave) as f32;
        partials[octave].gain = 0.5 * bell * bell;
        octave += 1;
    }
    partials
}

/// Steps that are an octave apart give the same tone.
pub(crate) fn shepard(step: i64) -> Tone {
    let note = step.rem_euclid(5) as usize;
    Tone::new(&PARTIALS[note], pitch(LOWEST + note as i32)).width(0.5)
}
