//! Stereo, volumes, the bed, repeatability and bad values.

use std::time::Duration;

use audio_api::{AudioBackend, AudioError, Cue, Mix, Mood, Note, Sound, Timbre};
use audio_kira::Kira;

use crate::common::{RATE, samples};
use crate::take::{CLICK_LIMIT, Take, above, click, every_sound, peak, record, rms, solo};

const BITE: Cue = Cue::new(Sound::Eat(Timbre::Bell));

fn bed(seconds: f32, set: impl Fn(&mut Mix)) -> Take {
    record(seconds, |_, _, mix| {
        mix.music = 1.0;
        set(mix);
    })
}

#[test]
fn stereo_follows_position() {
    for sound in every_sound() {
        let leans = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|pan| {
            let take = solo(Cue::new(sound).pan(pan), 0.2);
            rms(&take.right) - rms(&take.left)
        });
        assert!(leans.is_sorted_by(|a, b| a + 2.0 < *b), "{sound:?}: {leans:?}");
        assert!(leans[0] < -8.0 && leans[2].abs() < 2.5 && leans[4] > 8.0, "{sound:?}: {leans:?}");
    }
}

#[test]
fn each_volume_turns_down_its_own_part_and_no_other() {
    // The level of a bite alone, and of the bed alone.
    let levels = |master, effects, music| {
        let bite = record(0.3, |tick, audio, mix| {
            mix.master = master;
            mix.effects = effects;
            if tick == 0 {
                audio.play(BITE);
            }
        });
        let bed = bed(2.0, |mix| (mix.master, mix.effects, mix.music) = (master, effects, music));
        [rms(&bite.left), rms(&bed.left)]
    };
    let full = levels(1.0, 1.0, 1.0);
    for (slider, drop) in [(0.5, 12.04), (0.25, 24.08), (0.05, 52.04)] {
        for (got, drops) in [
            (levels(slider, 1.0, 1.0), [drop, drop]),
            (levels(1.0, slider, 1.0), [drop, 0.0]),
            (levels(1.0, 1.0, slider), [0.0, drop]),
        ] {
            let is_right = |part: usize| (full[part] - drops[part] - got[part]).abs() < 0.3;
            assert!(is_right(0) && is_right(1), "{got:?} is not {full:?} less {drops:?}");
        }
    }
    for silent in [levels(0.0, 1.0, 1.0), levels(1.0, 0.0, 0.0)] {
        assert!(silent.iter().all(|&level| level < -140.0), "{silent:?}");
    }
}

#[test]
fn a_muted_start_lets_nothing_out() {
    let take = record(0.2, |_, audio, mix| {
        mix.master = 0.0;
        audio.play(BITE);
    });
    assert!(peak(&take.left) < -140.0, "{}", peak(&take.left));
}

#[test]
fn settings_can_jump_without_a_click() {
    let mut random = fastrand::Rng::with_seed(2);
    let moods = [Mood::ALL, Mood::BOSSES].concat();
    let take = record(8.0, |tick, audio, mix| {
        audio.play(BITE.note(Note::LOWEST));
        if tick % 7 == 0 {
            let mut end = || f32::from(random.bool());
            mix.master = end();
            mix.effects = end();
            mix.music = end();
            mix.intensity = end();
            mix.ducked = random.bool();
            mix.mood = *random.choice(&moods).unwrap();
        }
    });
    assert!(peak(&take.left) > -20.0 && click(&take.left) < CLICK_LIMIT, "{}", click(&take.left));
}

/// How often the treble jumps, which is how many notes are struck.
fn strikes(sound: &[f32]) -> usize {
    let levels: Vec<f32> = above(sound, 700.0).chunks(samples(0.03)).map(rms).collect();
    levels.windows(3).filter(|run| run[2] > run[1] + 2.0 && run[1] <= run[0] + 2.0).count()
}

#[test]
fn the_bed_thickens_with_the_multiplier_and_stays_under_the_bites() {
    let bite = rms(&solo(BITE, 0.15).left);
    for &mood in Mood::ALL {
        let takes =
            [0.0, 0.5, 1.0].map(|level| bed(24.0, |mix| (mix.mood, mix.intensity) = (mood, level)).left);
        let levels = takes.each_ref().map(|take| rms(take));
        let notes = takes.each_ref().map(|take| strikes(take));
        println!("bed, {mood:?}: {levels:.1?} dBFS, {notes:?} strikes; a bite is {bite:.1} dBFS");
        assert!(levels.is_sorted_by(|a, b| a + 0.5 < *b), "{mood:?}: {levels:?}");
        assert!(notes.is_sorted() && notes[2] > 2 * notes[0], "{mood:?}: {notes:?}");
        assert!(levels[0] > -40.0 && levels[2] < bite - 8.0, "{mood:?}: {levels:?}, a bite {bite}");
        assert!(notes[0] >= 8, "{mood:?} has no tune when thin");
        let quietest = takes[0][samples(2.0)..].chunks(samples(0.5)).map(rms).fold(0.0, f32::min);
        assert!(quietest > levels[0] - 12.0, "{mood:?} has a hole at {quietest} dBFS");
    }
}

#[test]
fn a_bosss_music_is_busy_unbroken_and_stays_under_the_bites() {
    let bite = rms(&solo(BITE, 0.15).left);
    for &mood in Mood::BOSSES {
        for intensity in [0.7, 1.0] {
            let take = bed(16.0, |mix| (mix.mood, mix.intensity) = (mood, intensity)).left;
            let (level, top, notes) = (rms(&take), peak(&take), strikes(&take));
            println!("bed, {mood:?} at {intensity}: {level:.1} dBFS, peak {top:.1}, {notes} strikes");
            assert!(level > -36.0 && level < bite - 8.0, "{mood:?}: {level}, a bite {bite}");
            assert!(top < -9.0 && click(&take) < CLICK_LIMIT, "{mood:?}: {top}, click {}", click(&take));
            assert!(notes >= 16, "{mood:?} has {notes} strikes");
            let quietest = take[samples(2.0)..].chunks(samples(0.5)).map(rms).fold(0.0, f32::min);
            assert!(quietest > level - 12.0, "{mood:?} has a hole at {quietest} dBFS");
        }
    }
}

#[test]
fn ducking_sinks_and_muffles_the_bed() {
    let [open, ducked] =
        [false, true].map(|ducked| bed(6.0, |mix| (mix.intensity, mix.ducked) = (1.0, ducked)).left);
    assert!((6.0..16.0).contains(&(rms(&open) - rms(&ducked))));
    assert!(rms(&above(&open, 1_000.0)) > rms(&above(&ducked, 1_000.0)) + 18.0);
}

#[test]
fn the_same_calls_give_the_same_samples() {
    let sounds = every_sound();
    let [first, second] = [(); 2].map(|()| {
        record(3.0, |tick, audio, mix| {
            mix.music = 1.0;
            mix.intensity = tick as f32 / 200.0;
            audio.play(Cue::new(sounds[tick % sounds.len()]).note(Note::new((tick % 16) as u8)));
        })
    });
    assert!(peak(&first.left) > -12.0);
    assert!(first.left == second.left && first.right == second.right);
}

#[test]
fn wild_values_are_clamped() {
    let usual = peak(&solo(BITE, 0.2).left);
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -7.0, 1e30] {
        let take = record(1.0, |tick, audio, mix| match tick {
            0 => {
                mix.master = wild;
                mix.effects = wild;
                mix.music = wild;
                mix.intensity = wild;
                audio.play(Cue::new(Sound::Dash).pan(wild).strength(wild));
                audio.play(BITE.delay(Duration::MAX));
            }
            30 => (mix.master, mix.effects, mix.music) = (1.0, 1.0, 0.0),
            90 => audio.play(BITE),
            _ => {}
        });
        assert!((peak(&take.left[samples(0.7)..]) - usual).abs() < 1.0, "after {wild}");
    }
}

#[test]
fn an_impossible_sample_rate_is_refused_and_an_empty_render_is_not() {
    for rate in [0, 7_999, 384_001] {
        assert_eq!(Kira.offline(rate).err(), Some(AudioError::SampleRate(rate)));
    }
    Kira.offline(RATE).unwrap().render(&mut []);
}
