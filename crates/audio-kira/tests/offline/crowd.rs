//! A thousand events in a tick.

use std::time::Duration;

use audio_api::{Cue, Note, OfflineAudio, Sound, Timbre};

use crate::common::{decibels, level_at, samples};
use crate::take::{CLICK_LIMIT, TICK, above, click, every_sound, peak, record, rms, solo};

/// Plays 1,000 of these sounds at full strength, on any notes from `notes`, all over the screen.
fn flood(audio: &mut dyn OfflineAudio, sounds: &[Sound], notes: &[Note], random: &mut fastrand::Rng) {
    for _ in 0..1_000 {
        let cue = Cue::new(*random.choice(sounds).unwrap()).note(*random.choice(notes).unwrap());
        audio.play(cue.pan(random.f32() * 2.0 - 1.0));
    }
}

#[test]
fn a_thousand_events_in_a_tick_neither_clip_nor_click() {
    let notes: Vec<Note> = Note::all().collect();
    let mut crowds: Vec<Vec<Sound>> = every_sound().into_iter().map(|sound| vec![sound]).collect();
    crowds.push(every_sound());
    let mut highest = f32::MIN;
    let mut sharpest = f32::MIN;
    for sounds in crowds {
        let mut random = fastrand::Rng::with_seed(3);
        // One flood into silence, then one every tick, which steals voices in mid-note.
        let take = record(1.0, |tick, audio, mix| {
            mix.music = 1.0;
            mix.intensity = 1.0;
            if tick == 0 || (40..80).contains(&tick) {
                flood(audio, &sounds, &notes, &mut random);
            }
        });
        for side in [take.left, take.right] {
            let peak = peak(&side);
            let click = click(&side);
            assert!((-24.0..-0.5).contains(&peak), "{sounds:?} peak at {peak} dBFS");
            assert!(click < CLICK_LIMIT, "{sounds:?} click at {click} dBFS");
            highest = highest.max(peak);
            sharpest = sharpest.max(click);
        }
    }
    println!("floods: peak {highest:.2} dBFS, above 16 kHz {sharpest:.1} dBFS");
}

#[test]
fn the_players_own_sounds_get_through_a_flood() {
    // No partial of the crowd's notes lies on the player's.
    let (own, others): (_, Vec<Note>) = (Note::new(1), Note::all().skip(5).collect());
    let crowd =
        [Sound::Bounce(Timbre::Bell), Sound::WallBounce, Sound::Shatter, Sound::Explode(Timbre::Glass)];
    let mut worst = 0f32;
    for (sound, hertz) in
        [(Sound::Eat(Timbre::Bell), 220.0), (Sound::Carom, 220.0), (Sound::Hurt, 73.4), (Sound::Dash, 270.0)]
    {
        let cue = Cue::new(sound).note(own);
        let [without, with] = [false, true].map(|played| {
            let mut random = fastrand::Rng::with_seed(5);
            let take = record(0.7, |tick, audio, _| {
                flood(audio, &crowd, &others, &mut random);
                if played && tick == 60 {
                    audio.play(cue);
                }
            });
            level_at(&take.left[60 * TICK..], hertz)
        });
        let alone = level_at(&solo(cue, 0.2).left, hertz);
        assert!(
            with > alone - 3.0 && with > without + 10.0,
            "{sound:?}: {with}, {alone} alone, {without} unplayed"
        );
        worst = worst.max(alone - with);
    }
    println!("own sounds: at worst {worst:.1} dB quieter in a flood");
}

#[test]
fn a_din_of_bounces_stays_below_one_bite() {
    let notes = Note::all().collect::<Vec<_>>();
    let mut random = fastrand::Rng::with_seed(9);
    let bounces = [Sound::Bounce(Timbre::Bell), Sound::Bounce(Timbre::Marimba), Sound::WallBounce];
    let din = rms(&record(2.0, |_, audio, _| flood(audio, &bounces, &notes, &mut random)).left);
    let bite = rms(&solo(Cue::new(Sound::Eat(Timbre::Bell)), 0.15).left);
    assert!(din < bite - 6.0 && din > -45.0, "bounces at {din}, a bite at {bite} dBFS");
}

#[test]
fn an_endless_flood_does_not_pulse_like_a_drill() {
    let notes = Note::all().collect::<Vec<_>>();
    let mut random = fastrand::Rng::with_seed(4);
    // The shorter the sound, the more it flickers by chance alone.
    for (sound, limit) in
        [(Sound::WallBounce, -5.0), (Sound::Shatter, -15.0), (Sound::Eat(Timbre::Marimba), -13.0)]
    {
        let take = record(5.0, |_, audio, _| flood(audio, &[sound], &notes, &mut random));
        let power: Vec<f32> =
            above(&take.left, 1_000.0)[samples(1.0)..].iter().map(|sample| sample * sample).collect();
        let mean = decibels(power.iter().sum::<f32>() / power.len() as f32);
        let pulse =
            (32..120).map(|quarters| level_at(&power, quarters as f32 / 4.0)).fold(f32::MIN, f32::max);
        assert!(pulse < mean + limit, "{sound:?} pulses at {} dB between 8 and 30 Hz", pulse - mean);
    }
}

#[test]
fn a_quick_run_of_bites_loses_none() {
    let take = record(1.5, |tick, audio, _| {
        if tick % 8 == 0 && tick < 128 {
            audio.play(Cue::new(Sound::Eat(Timbre::Marimba)).note(Note::new((tick / 8) as u8)));
        }
    });
    for note in Note::all() {
        let level = level_at(&take.left[usize::from(note.step()) * 8 * TICK..][..8 * TICK], note.hertz());
        assert!(level > -21.0, "{note:?} is at {level} dBFS");
    }
}

#[test]
fn a_delayed_chain_sounds_each_note_in_its_turn() {
    let take = record(2.0, |tick, audio, _| {
        for note in Note::all().filter(|_| tick == 0) {
            let delay = Duration::from_millis(100) * note.step().into();
            audio.play(Cue::new(Sound::Explode(Timbre::Marimba)).note(note).delay(delay));
        }
    });
    for note in Note::all().skip(1) {
        let (before, after) = take.left.split_at(samples(0.1) * usize::from(note.step()));
        let before = level_at(&before[before.len() - samples(0.09)..], note.hertz());
        let after = level_at(&after[..samples(0.09)], note.hertz());
        assert!(after > before + 10.0 && after > -26.0, "{note:?}: {before} then {after} dBFS");
    }
}
