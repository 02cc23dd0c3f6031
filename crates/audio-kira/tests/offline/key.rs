//! Calls, jingles and music have several notes each, and all of those are in the key.

use audio_api::{Cue, Mood, Note, Sound, Voice};

use crate::common::{samples, spectrum};
use crate::take::{record, solo};

/// G major pentatonic, in semitones above G.
const KEY: [i32; 5] = [0, 2, 4, 7, 9];

/// The share of the power from G3 to G7 that is within a quarter tone of the key's notes. Noise would give 5/12.
pub(crate) fn share_in_key(sound: &[f32]) -> f32 {
    let mut powers = [0.0; 2];
    for window in sound.chunks_exact(samples(0.25)) {
        let level = spectrum(window);
        for third in 0..=3 * 48 {
            let power = 10_f32.powf(level(196.0 * (third as f32 / 36.0).exp2()) / 10.0);
            powers[usize::from(KEY.contains(&((third + 1) / 3 % 12)))] += power;
        }
    }
    powers[1] / (powers[0] + powers[1])
}

#[test]
fn every_call_and_flourish_is_in_the_key() {
    let sounds =
        Voice::ALL.iter().copied().map(Sound::Call).chain([Sound::Trick, Sound::Outgrow, Sound::Armor]);
    let mut worst = (1.0, Sound::Trick);
    for sound in sounds {
        let shares = [0, 2, 4, 6, 8, 11]
            .map(|step| share_in_key(&solo(Cue::new(sound).note(Note::new(step)), 2.0).left));
        println!("in key, {sound:?}: {shares:.2?}");
        worst = shares
            .into_iter()
            .fold(worst, |worst, share| if share < worst.0 { (share, sound) } else { worst });
    }
    assert!(worst.0 > 0.75, "{worst:?}");
}

#[test]
fn every_mood_is_in_the_key() {
    for &mood in Mood::ALL.iter().chain(Mood::BOSSES) {
        let take = record(10.0, |_, _, mix| (mix.music, mix.mood, mix.intensity) = (1.0, mood, 1.0));
        let share = share_in_key(&take.left);
        println!("in key, {mood:?}: {share:.3}");
        assert!(share > 0.95, "{mood:?}: {share}");
    }
}
