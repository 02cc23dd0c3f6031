//! The music that a run writes: its tune, its bass, its mutations, its beat and its fall.

use audio_api::{Cue, Mood, Note, Part, Song, Sound, Timbre};

use crate::common::{cents, level_at, samples, spectrum, strongest};
use crate::key::share_in_key;
use crate::take::{CLICK_LIMIT, above, click, peak, record, rms, solo};

const BEAT_TICKS: f64 = 60.0;
const BEAT: f32 = Song::BEAT_SECONDS as f32;
const TUNE: [u8; Song::BEATS] = [8, 12, 5, 15, 9, 2, 11, 6];

fn with(set: impl FnOnce(&mut Song)) -> Song {
    let mut song = Song::default();
    set(&mut song);
    song
}

/// `clock` gives the game's tick at each of the sound's.
fn on_clock(song: Song, seconds: f32, clock: impl Fn(usize) -> usize) -> Vec<f32> {
    let take = record(seconds, |tick, _, mix| {
        mix.music = 1.0;
        mix.song.insert(song).beats = clock(tick) as f64 / BEAT_TICKS;
    });
    take.left
}

fn play(song: Song, seconds: f32) -> Vec<f32> {
    on_clock(song, seconds, |tick| tick)
}

fn less(sound: &[f32], other: &[f32]) -> Vec<f32> {
    sound.iter().zip(other).map(|(a, b)| a - b).collect()
}

/// The 130 ms from just after a moment.
fn after(sound: &[f32], seconds: f32) -> &[f32] {
    &sound[samples(seconds + 0.03)..samples(seconds + 0.16)]
}

#[test]
fn the_melody_is_the_bites_and_loops() {
    let tune = TUNE.map(|step| Some(Note::new(step)));
    let backing = play(Song::default(), 5.0);
    let melody = less(&play(with(|song| song.tune = tune), 5.0), &backing);
    let encore = play(with(|song| (song.tune, song.is_encore) = (tune, true)), 5.0);
    for beat in 0..10 {
        let wanted = Note::new(TUNE[beat % Song::BEATS]).hertz();
        for sound in [&melody, &encore] {
            let heard = strongest(after(sound, beat as f32 * BEAT));
            assert!(cents(wanted, heard).abs() < 15.0, "beat {beat} is {heard} Hz, not {wanted}");
        }
    }
    println!(
        "song: melody {:.1}, backing {:.1}, encore {:.1} dBFS",
        rms(&melody),
        rms(&backing),
        rms(&encore)
    );
    assert!(rms(&melody) > rms(&backing) - 3.0);
}

#[test]
fn the_bass_is_the_mass_two_octaves_down() {
    for note in [2, 4, 6, 8].map(Note::new) {
        let sound = play(with(|song| song.bass = note), 0.3);
        let level = |note: &Note| level_at(&sound, note.hertz() / 4.0);
        assert_eq!(Note::all().max_by(|a, b| level(a).total_cmp(&level(b))), Some(note));
    }
}

#[test]
fn each_mutation_is_heard_and_is_unlike_every_other() {
    let backing = play(Song::default(), 4.2);
    let mut voices: Vec<Vec<f32>> = Vec::new();
    let mut nearest = f32::MAX;
    for part in (0..Part::COUNT).map(Part::new) {
        let voice = less(&play(with(|song| song.parts[4] = Some((part, 1))), 4.2), &backing);
        let loudest = voice.chunks(samples(0.1)).map(rms).fold(f32::MIN, f32::max);
        assert!(loudest > rms(&backing) - 6.0, "{part:?} is {loudest} dBFS, under {}", rms(&backing));
        // When it is loud, which no shift of pitch or phase can change.
        let shape: Vec<f32> = voice.chunks(samples(0.125)).map(|it| (rms(it) - loudest).max(-20.0)).collect();
        for (other, earlier) in voices.iter().enumerate() {
            let apart = less(&shape, earlier).into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!(apart > 6.0, "{part:?} is within {apart} dB of {other}");
            nearest = nearest.min(apart);
        }
        voices.push(shape);
    }
    println!("song: any two parts differ by at least {nearest:.1} dB in some sixteenth");
}

#[test]
fn any_six_are_in_the_key_unclipped_and_under_a_bite() {
    let bite = rms(&solo(Cue::new(Sound::Eat(Timbre::Bell)), 0.15).left);
    let moods = [Mood::ALL, Mood::BOSSES].concat();
    let mut random = fastrand::Rng::with_seed(15);
    let mut parts: Vec<Part> = (0..Part::COUNT).map(Part::new).collect();
    for round in 0..2 {
        random.shuffle(&mut parts);
        for six in parts.chunks(6) {
            let mut song = with(|song| song.drops = 3 * round);
            song.tune = song.tune.map(|_| Some(Note::new(random.u8(..16))));
            song.bass = Note::new(random.u8(1..10));
            song.parts = std::array::from_fn(|seat| Some((six[seat], 1 + round as u8)));
            let mood = *random.choice(&moods).unwrap();
            let timbre = *random.choice(Timbre::ALL).unwrap();
            // In the second round, every organ also goes off as often as it may.
            let take = record(4.5, |tick, audio, mix| {
                (mix.music, mix.intensity, mix.mood, mix.timbre) = (1.0, 1.0, mood, timbre);
                mix.song.insert(song).beats = tick as f64 / BEAT_TICKS;
                if round == 1 && tick % 5 == 0 {
                    audio.play(Cue::new(Sound::Organ(six[tick / 5 % 6])));
                }
            });
            let sound = &take.left;
            let (share, level, top) = (share_in_key(sound), rms(sound), peak(sound));
            println!("song, round {round}: in key {share:.3}, {level:.1} dBFS, peak {top:.1}");
            // A drum or a block is too short to have a sharp pitch.
            let least = if round == 0 { 0.95 } else { 0.85 };
            assert!(share > least && top < -3.0 && click(sound) < CLICK_LIMIT, "{six:?}: {share}, {top}");
            assert!(round == 1 || level < bite - 5.0, "{six:?}: {level}, a bite {bite}");
        }
    }
}

#[test]
fn the_beat_keeps_to_a_clock_that_is_held_slowed_paused_and_restarted() {
    // From the sound's tick to the game's. Each is read 60 times a second.
    type Clock = fn(usize) -> usize;
    let clocks: [(&str, Clock); 5] = [
        ("steady", |tick| tick),
        ("held", |tick| {
            tick - [20, 80, 140, 200].iter().map(|&at| tick.saturating_sub(at).min(6)).sum::<usize>()
        }),
        ("slowed", |tick| tick * 7 / 10),
        ("paused", |tick| tick - tick.saturating_sub(70).min(100)),
        ("restarted", |tick| tick % 215),
    ];
    let song = with(|song| (song.tune, song.is_encore) = ([Some(Note::HIGHEST); Song::BEATS], true));
    for (name, clock) in clocks {
        let take = record(3.5, |tick, _, mix| {
            (mix.music, mix.timbre) = (1.0, Timbre::Marimba);
            mix.song.insert(song).beats = clock(tick & !1) as f64 / BEAT_TICKS;
        });
        let treble = above(&take.left, 1_400.0);
        let threshold = 0.25 * treble.iter().copied().fold(0.0, f32::max);
        let mut worst = 0f32;
        for tick in (30..400).filter(|&tick| clock(tick) % 60 == 0 && clock(tick - 1) != clock(tick)) {
            let from = samples(tick as f32 / 120.0 - 0.08);
            let onset = treble[from..].iter().position(|&sample| sample > threshold).unwrap();
            worst = worst.max((onset as f32 / samples(1.0) as f32 - 0.08).abs());
        }
        println!("song: on a {name} clock, beats are within {:.0} ms", worst * 1000.0);
        assert!(worst < 0.03, "{name}: {worst}");
    }
}

#[test]
fn a_song_goes_on_by_itself_and_survives_a_wild_clock() {
    let song = with(|song| song.tune = TUNE.map(|step| Some(Note::new(step))));
    assert!(rms(&less(&on_clock(song, 2.0, |_| 0), &play(song, 2.0))) < -50.0);
    let wild = [f64::NAN, f64::INFINITY, -7.3, 1e300, 5e8, 0.0];
    let take = record(1.0, |tick, _, mix| {
        mix.music = 1.0;
        mix.song.insert(song).beats = wild[tick % wild.len()];
    });
    assert!(peak(&take.left) < -0.5);
}

/// Which of the five notes is strongest over all octaves, and the mean height of all of them, in octaves from G3.
fn note_and_height(sound: &[f32]) -> (usize, f32) {
    let level = spectrum(sound);
    let mut powers = [0.0; 5];
    let mut moment = 0.0;
    for octave in -1..4 {
        for (note, total) in powers.iter_mut().enumerate() {
            let hertz = Note::new(note as u8).hertz() * 2f32.powi(octave);
            let power = 10f32.powf(level(hertz) / 10.0);
            *total += power;
            moment += power * (hertz / 196.0).log2();
        }
    }
    let note = (0..5).max_by(|&a, &b| powers[a].total_cmp(&powers[b])).unwrap();
    (note, moment / powers.iter().sum::<f32>())
}

#[test]
fn the_drop_falls_at_every_step_and_stays_where_it_was() {
    let drop = solo(Cue::new(Sound::Descend), 3.0).left;
    let steps: Vec<_> = (2..=15).map(|step| note_and_height(after(&drop, step as f32 / 6.0))).collect();
    assert!(steps.windows(2).all(|pair| pair[1].0 == (pair[0].0 + 4) % 5), "{steps:?}");
    let heights = steps.iter().map(|step| step.1);
    let spread = heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min);
    let quietest = (2..=15).map(|step| rms(after(&drop, step as f32 / 6.0))).fold(0.0, f32::min);
    println!("drop: its height stays within {spread:.2} octaves, and no step is under {quietest:.1} dBFS");
    assert!(spread < 0.3 && quietest > -28.0 && peak(&drop) < -3.0 && click(&drop) < CLICK_LIMIT);
    assert!(level_at(after(&drop, 2.5), 392.0) > -30.0);
}

#[test]
fn below_a_boss_a_line_goes_on_falling() {
    let line = less(&play(with(|song| song.drops = 1), 7.0), &play(Song::default(), 7.0));
    let notes = [0, 1, 2, 3, 4, 5, 6].map(|second| note_and_height(after(&line, second as f32 + 0.6)).0);
    assert_eq!(notes, [0, 4, 3, 2, 1, 0, 4]);
}
