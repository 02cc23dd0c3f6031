//! A radius keeps its note: the table is what the manual prints, and what is heard.

use audio_api::{Cue, Note, Sound, Timbre, Tuning};

use crate::common::{cents, samples, strongest};
use crate::take::solo;

/// From G3 up to G6. Level files depend on these, so they never change.
const FROZEN: [f32; 16] =
    [76.0, 64.2, 54.2, 45.7, 38.6, 32.6, 27.5, 23.2, 19.6, 16.6, 14.0, 11.8, 10.0, 8.4, 7.1, 6.0];

fn heard(radius: f32) -> f32 {
    strongest(
        &solo(Cue::new(Sound::Eat(Timbre::Bell)).note(Tuning::note(radius)), 0.16).left[samples(0.03)..],
    )
}

#[test]
fn the_table_is_frozen_and_smaller_is_never_lower() {
    assert!(Note::all().map(Tuning::radius).eq(FROZEN));
    assert!(Note::all().eq(FROZEN.map(Tuning::note)));
    assert!((600..=7600).rev().map(|hundredths| Tuning::note(hundredths as f32 / 100.0)).is_sorted());
    assert!(cents(196.0, heard(76.0)).abs() < 10.0 && cents(1568.0, heard(6.0)).abs() < 10.0);
}

#[test]
fn beyond_the_table_the_scale_goes_on_in_a_small_speakers_range() {
    // One step on from each end, and an octave on: E4 for E3, G3 for G2, A5 for A6 and G6 for G7.
    for (radius, hertz) in [(90.0, 329.6), (177.0, 196.0), (5.1, 880.0), (2.6, 1568.0)] {
        assert!(cents(hertz, heard(radius)).abs() < 10.0, "{radius} sounds at {} Hz", heard(radius));
    }
}

#[test]
fn the_manual_prints_the_table() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/sound.md")).unwrap();
    for note in Note::all() {
        let (radius, radii) = (Tuning::radius(note), Tuning::radii(note));
        let row = format!("| {note} | {:.0} | {radius} | {} to {} |", note.hertz(), radii.start, radii.end);
        assert!(page.contains(&row), "docs/sound.md lacks {row}");
    }
}
