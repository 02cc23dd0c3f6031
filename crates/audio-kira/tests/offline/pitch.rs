//! Size is pitch, and every note is sweet.

use audio_api::{AudioBackend, Cue, Mix, Note, Scale, Sound, Timbre, Voice};
use audio_kira::Kira;

use crate::common::{RATE, cents, samples, strongest};
use crate::take::{CLICK_LIMIT, above, click, every_sound, peak, rms, solo};

/// G major pentatonic from G3, as MIDI numbers.
const KEYS: [u8; 16] = [55, 57, 59, 62, 64, 67, 69, 71, 74, 76, 79, 81, 83, 86, 88, 91];

/// The pitch once the strike is over, and before a short note is lost in its own echo.
fn heard(sound: Sound, note: Note) -> f32 {
    strongest(&solo(Cue::new(sound).note(note), 0.16).left[samples(0.03)..])
}

/// Every sound that rings on a body's note.
fn tuned() -> impl Iterator<Item = Sound> {
    let timbred = Timbre::ALL
        .iter()
        .flat_map(|&timbre| [Sound::Eat, Sound::Bounce, Sound::Explode].map(|of| of(timbre)));
    timbred.chain([
        Sound::WallBounce,
        Sound::Carom,
        Sound::Shatter,
        Sound::Wound,
        Sound::Bumper,
        Sound::MenuAdjust,
    ])
}

#[test]
fn a_small_obstacle_sounds_higher_than_a_large_one() {
    let scale = Scale::new(8.0, 76.0);
    for sound in tuned() {
        let pitches = [8.0, 14.0, 25.0, 44.0, 76.0].map(|radius| heard(sound, scale.note(radius)));
        assert!(pitches.is_sorted_by(|small, large| cents(*large, *small) > 400.0), "{sound:?}: {pitches:?}");
        assert!((cents(pitches[4], pitches[0]) - 3_600.0).abs() < 20.0, "{sound:?}: {pitches:?}");
    }
    let [small, large] = [8.0, 76.0].map(|radius| {
        let hurt = solo(Cue::new(Sound::Hurt).note(scale.note(radius)), 0.4).left;
        rms(&above(&hurt[samples(0.1)..], 600.0))
    });
    assert!(small > large + 6.0, "hurt above 600 Hz: {small} and {large}");
}

#[test]
fn every_note_is_within_ten_cents_of_equal_temperament() {
    let mut worst = 0f32;
    for sound in tuned() {
        for (note, key) in Note::all().zip(KEYS) {
            let error = cents(440.0 * ((f32::from(key) - 69.0) / 12.0).exp2(), heard(sound, note));
            assert!(error.abs() < 10.0, "{sound:?} on {note:?} is {error} cents out");
            worst = worst.max(error.abs());
        }
    }
    println!("tuning: at worst {worst:.1} cents out");
}

#[test]
fn pitch_and_level_are_the_same_at_any_sample_rate() {
    let cue = Cue::new(Sound::Eat(Timbre::Glass)).note(Note::new(6));
    let usual = rms(&solo(cue, 0.5).left);
    for rate in [8_000, 22_050, 44_100, 96_000, 384_000] {
        let mut audio = Kira.offline(rate).unwrap();
        let mut mix = Mix::default();
        mix.music = 0.0;
        audio.play(cue);
        audio.update(&mix);
        let mut frames = vec![[0.0; 2]; rate as usize / 2];
        audio.render(&mut frames);
        let left: Vec<f32> = frames.iter().map(|frame| frame[0]).collect();
        let hertz = strongest(&left) * rate as f32 / RATE as f32;
        if rate <= 96_000 {
            assert!(cents(440.0, hertz).abs() < 10.0, "{hertz} Hz at {rate}");
        }
        assert!((rms(&left) - usual).abs() < 1.5, "{} and not {usual} dBFS at {rate}", rms(&left));
    }
}

#[test]
fn no_sound_is_harsh_or_clicks_on_the_top_notes() {
    let mut worst = f32::MIN;
    for sound in every_sound() {
        for note in Note::all().rev().take(3) {
            let take = solo(Cue::new(sound).note(note), 0.8).left;
            let edge = rms(&above(&take, 5_000.0)) - rms(&take);
            assert!(edge < -19.0, "{sound:?} on {note:?} has {edge} dB of its power above 5 kHz");
            assert!(click(&take) < CLICK_LIMIT, "{sound:?} on {note:?} clicks at {} dBFS", click(&take));
            worst = worst.max(edge);
        }
    }
    println!("top notes: at worst {worst:.1} dB of the power is above 5 kHz");
}

#[test]
fn bites_are_even_across_timbres_and_never_louder_at_the_top() {
    for &timbre in Timbre::ALL {
        let [low, middle, high] = [Note::LOWEST, Note::MIDDLE, Note::HIGHEST]
            .map(|note| rms(&solo(Cue::new(Sound::Eat(timbre)).note(note), 0.15).left));
        assert!((-21.0..-16.0).contains(&middle), "{timbre:?} is at {middle} dBFS");
        assert!(low > middle && middle > high && high > low - 9.0, "{timbre:?}: {low}, {middle}, {high}");
    }
}

#[test]
fn every_sound_is_heard_has_headroom_and_ends() {
    for sound in every_sound() {
        let take = solo(Cue::new(sound), 10.0).left;
        assert!((-28.0..-4.0).contains(&peak(&take)), "{sound:?} peaks at {} dBFS", peak(&take));
        assert!(peak(&take[samples(9.5)..]) < -80.0, "{sound:?} rings on");
    }
}

#[test]
fn every_call_is_heard_on_any_note_and_is_no_louder_than_a_bite() {
    let bite = rms(&solo(Cue::new(Sound::Eat(Timbre::Bell)), 0.15).left);
    for sound in Voice::ALL.iter().copied().map(Sound::Call).chain([
        Sound::Trick,
        Sound::Bumper,
        Sound::Outgrow,
        Sound::Armor,
    ]) {
        let levels = [Note::LOWEST, Note::MIDDLE, Note::HIGHEST].map(|note| {
            solo(Cue::new(sound).note(note), 1.5).left.chunks(samples(0.15)).map(rms).fold(f32::MIN, f32::max)
        });
        println!("{sound:?}: {levels:.1?} dBFS at its loudest");
        assert!(
            levels.iter().all(|level| (bite - 12.0..bite + 1.0).contains(level)),
            "{sound:?}: {levels:?}"
        );
    }
}
