//! A run of rooms: its HUD, its song and the drop of an octave.

use audio_api::{Song, Sound, Tuning};
use render_api::{Sprite, Vec2};
use sim_core::{BEAT_TICKS, Choice, Command, EventKind, TICK_RATE};

use crate::fixture::{Fixture, TRUE_SIZE};

const LAST_CHANCE: &str = "Next hit ends the run";
const RADII: [f32; 10] = [6.0, 8.4, 10.0, 14.0, 7.1, 19.6, 11.8, 16.6, 23.2, 6.0];

/// A row of bites under a boss that only has to be outlasted, and then a room with its snack.
fn run() -> Fixture {
    let bite = |(index, radius)| {
        format!("{{ kind = 'collect', at = [{}, 450], radius = {radius}, speed = 0 }},", 250 + 110 * index)
    };
    let bites: String = RADII.into_iter().enumerate().map(bite).collect();
    Fixture::whole(&format!(
        "[[room]]
        name = 'Above'
        reward = 'mass'
        [room.level]
        player = {{ at = [100, 450] }}
        goal = {{ survive = 6 }}
        group = [{bites} {{ kind = 'avoid', boss = 'Boss', at = [800, 100], speed = 0 }}]
        [[room]]
        name = 'Below'
        [room.level]
        player = {{ at = [500, 300] }}
        goal = {{ survive = 4 }}
        group = [{{ kind = 'collect', sprite = 'hermit', at = [700, 400], radius = 17, speed = 0 }}]"
    ))
}

fn descend(run: &mut Fixture) {
    let is_at_door = |run: &mut Fixture| run.ticks(1).world.descent().unwrap().choice() == Some(Choice::Door);
    assert!((0..2400).any(|_| is_at_door(run)));
    run.steer(Vec2::ZERO).command(Command::Enter(0));
}

fn song(run: &Fixture) -> Song {
    run.scene.mix(&run.world).song.unwrap()
}

#[test]
fn the_song_is_the_last_eight_bites_over_the_mass_on_the_simulations_beat() {
    let mut run = run();
    run.steer(Vec2::X);
    let light = song(&run).bass;
    for _ in RADII {
        run.until(EventKind::Collect);
    }
    let notes = RADII.map(Tuning::note);
    let above = song(&run);
    assert_eq!(above.tune, [8, 9, 2, 3, 4, 5, 6, 7].map(|bite| Some(notes[bite])));
    assert!(above.bass < light && above.bass == Tuning::note(run.world.player().unwrap().radius()));
    assert!(
        (above.beats * Song::BEAT_SECONDS * f64::from(TICK_RATE) - run.world.ticks() as f64).abs() < 1e-6
    );

    descend(&mut run);
    let below = song(run.ticks(BEAT_TICKS as u32 - 1));
    assert_eq!((below.tune, below.beats, above.drops, below.drops), (above.tune, 1.0, 0, 1));
    assert!(!below.is_encore && song(run.ticks(900)).is_encore);
    let plain = Fixture::tuned("", "");
    assert_eq!(plain.scene.mix(&plain.world).song, None);
}

#[test]
fn the_last_effects_of_a_room_die_away_while_a_choice_waits() {
    let room = "[[room]]\nlevel = { group = { kind = 'collect', at = [900, 450], speed = 0 } }\n";
    let mut run = Fixture::whole(&room.repeat(2));
    run.steer(Vec2::X).until(EventKind::Collect);
    assert!((0..600).any(|_| run.ticks(1).world.descent().unwrap().choice().is_some()));
    let sprites = |run: &Fixture| run.frame(TRUE_SIZE).play.sprites.len();
    let before = sprites(&run);
    run.scene.advance(10.0);
    assert!(sprites(&run) < before);
}

#[test]
fn the_camera_pulls_back_about_the_player_unless_motion_is_reduced() {
    // The halo, which is dark, has the true reach.
    let zoom = |run: &Fixture| {
        let is_halo =
            |sprite: &&Sprite| sprite.centre.distance(run.player_at()) < 0.1 && sprite.fill[3] == 153;
        let halo = *run.frame(TRUE_SIZE).play.sprites.iter().find(is_halo).unwrap();
        halo.half_size.x / run.world.player().unwrap().reach()
    };
    let mut run = run();
    descend(&mut run);
    assert!(run.cues.iter().any(|cue| cue.sound == Sound::Descend) && !run.scene.hit_stop());
    let mut calm = run.clone();
    calm.look.reduced_motion = true;
    assert!(zoom(&calm) == 1.0 && calm.ticks(60).says("an octave down"));
    let mut waiting = run.clone();
    waiting.scene.advance(3.0);
    assert_eq!(zoom(&waiting), 1.0);

    let zooms = [0, 60, 60, 60, 130].map(|ticks| zoom(run.ticks(ticks)));
    assert!(zooms[0] > 2.3 && zooms.is_sorted_by(|a, b| a > b) && zooms[4] == 1.0, "{zooms:?}");
    assert!(!run.ticks(100).says("an octave down") && run.says("DEPTH 2"));
}

#[test]
fn the_hud_says_when_the_next_hit_ends_the_run() {
    let star =
        "{ kind = 'avoid', shape = 'star', at = [1000, 450], radius = 40, speed = 0, anchored = true }";
    let mut run = Fixture::tuned("player = { radius = 18, mass = 22, toll = 0.25, health = 1 }", star);
    assert!(!run.says(LAST_CHANCE));
    assert!(run.steer(Vec2::X).until(EventKind::Hit).says(LAST_CHANCE));
    assert!(!Fixture::tuned("player = { toll = 0.25, health = 2 }", "").says(LAST_CHANCE));
    assert!(!Fixture::tuned("player = { health = 1 }", "").says(LAST_CHANCE));
}
