//! What is heard.

use audio_api::{Cue, Mood, Note, Sound, Timbre, Tuning, Voice};
use render_api::Vec2;
use sim_core::EventKind;

use crate::fixture::Fixture;

fn sounds(run: &Fixture) -> Vec<Sound> {
    run.cues.iter().map(|cue| cue.sound).collect()
}

fn bite(keys: &str, group: &str) -> Cue {
    Fixture::with(keys, &format!("{{ kind = 'collect', speed = 0, {group} }}")).until(EventKind::Collect).cues
        [0]
}

#[test]
fn a_bite_is_pitched_on_the_games_scale_which_a_level_only_widens() {
    let note = |radius: u32| bite("", &format!("at = [800, 450], radius = {radius}")).note;
    assert_eq!([note(8), note(25), note(76)], [Note::HIGHEST, Note::new(7), Note::LOWEST]);
    let beside_a_giant =
        "at = [800, 450], radius = 76 }, { kind = 'avoid', at = [1400, 300], radius = 180, speed = 0";
    assert_eq!(bite("", beside_a_giant).note, Note::new(4));
}

#[test]
fn a_cue_is_panned_by_its_place_on_the_screen() {
    let pan = |arena: &str, x: u32| {
        bite(&format!("{arena}\nplayer = {{ at = [{x}, 450] }}"), &format!("at = [{x}, 450]")).pan
    };
    assert_eq!([pan("", 200), pan("", 800), pan("", 1200)], [-0.75, 0.0, 0.5]);
    assert_eq!(pan("arena = { size = [6000, 900] }", 4000), 0.0);
}

#[test]
fn the_voice_is_the_groups_or_the_levels_or_the_palettes() {
    let voice = |keys, group| bite(keys, &format!("at = [800, 450], {group}")).sound;
    assert_eq!(voice("palette = 'kelp'", ""), Sound::Eat(Timbre::Marimba));
    assert_eq!(voice("palette = 'kelp'\ntimbre = 'glass'", ""), Sound::Eat(Timbre::Glass));
    assert_eq!(voice("timbre = 'glass'", "timbre = 'drop'"), Sound::Eat(Timbre::Drop));
}

#[test]
fn a_winning_carom_tells_its_story_and_ends_in_a_rising_arpeggio() {
    let mut run = Fixture::with(
        "goal = { shatter = 1 }",
        "{ kind = 'avoid', at = [[900, 450], [1200, 450]], radius = 25, speed = 0 }, \
         { kind = 'avoid', at = [[200, 150], [400, 150], [600, 150]], radius = [10, 70], speed = 0 }",
    );
    run.dash().until(EventKind::Win).ticks(300);
    let story = [Sound::Dash, Sound::Carom, Sound::Shatter, Sound::Win];
    assert_eq!(sounds(&run).into_iter().filter(|sound| story.contains(sound)).collect::<Vec<_>>(), story);
    let notes: Vec<_> =
        run.cues.iter().filter(|cue| matches!(cue.sound, Sound::Explode(_))).map(|cue| cue.note).collect();
    assert!(notes.len() == 4 && notes.is_sorted() && notes[0] < notes[3], "{notes:?}");
}

#[test]
fn the_last_seconds_tick_before_a_loss() {
    let mut run = Fixture::with("goal = { time_limit = 7, leftovers_drift = false }", "");
    assert_eq!(sounds(run.ticks(1200)), [[Sound::ClockTick; 5].as_slice(), &[Sound::Lose]].concat());
}

#[test]
fn bounces_are_thinned_and_only_heard_in_view() {
    let heard = |x: u32| {
        let swarm = format!(
            "{{ kind = 'avoid', total = 400, radius = 8, speed = 100, area = [{x}, 0, {}, 900], ignore = 'player' }}",
            x + 800
        );
        Fixture::with("arena = { size = [8000, 900] }", &swarm).ticks(240).cues.len()
    };
    assert!((8..=15).contains(&heard(3600)), "{}", heard(3600));
    assert_eq!(heard(200), 0);
}

#[test]
fn a_wall_sounds_unlike_a_body() {
    let first = |bodies| sounds(Fixture::with("", bodies).until(EventKind::Bounce));
    let mover = "{ kind = 'collect', at = [1400, 200], radius = 20, speed = 200, direction = 0 }";
    assert_eq!(first(mover), [Sound::WallBounce]);
    let pair = format!("{mover}, {{ kind = 'collect', at = [1500, 200], radius = 20, speed = 0 }}");
    assert_eq!(first(&pair), [Sound::Bounce(Timbre::Bell)]);
}

#[test]
fn a_flood_of_explosions_is_capped_and_a_wave_warns_once() {
    let mut run = Fixture::with(
        "goal = { survive = 4 }",
        "{ kind = 'avoid', total = 5000, radius = 2, speed = 0, arrive = 2 }",
    );
    assert_eq!(
        sounds(run.until(EventKind::Warning)).iter().filter(|sound| **sound == Sound::Warning).count(),
        1
    );
    run.until(EventKind::Win).ticks(5).cues.clear();
    assert_eq!(run.ticks(1).cues.len(), 8);
}

#[test]
fn the_music_follows_the_palette_and_thickens_with_the_run() {
    let mut run = Fixture::with(
        "palette = 'twilight'",
        "{ kind = 'collect', at = [900, 450], radius = 24, speed = 0 }, { kind = 'collect', at = [1000, 450], radius = 10, speed = 0 }",
    );
    let mix = run.scene.mix(&run.world);
    assert_eq!((mix.mood, mix.timbre, mix.intensity), (Mood::Deep, Timbre::Pluck, 0.0));
    run.steer(Vec2::X).until(EventKind::Collect).until(EventKind::Collect);
    assert_eq!(run.scene.mix(&run.world).intensity, 1.0 / 7.0);
}

#[test]
fn in_the_fixed_tuning_a_large_rock_retunes_nothing() {
    for radius in [6.0, 23.0, 76.0] {
        for rock in ["", "{ kind = 'avoid', at = [1400, 300], radius = 180, speed = 0 }"] {
            let groups =
                format!("{{ kind = 'collect', at = [800, 450], radius = {radius}, speed = 0 }}, {rock}");
            assert_eq!(
                Fixture::tuned("", &groups).until(EventKind::Collect).cues[0].note,
                Tuning::note(radius)
            );
        }
    }
}

#[test]
fn a_wave_of_creatures_calls_once_in_place_of_the_sonar() {
    for (kind, sprite, voice) in [("avoid", "puffer", Voice::Puff), ("collect", "minnow", Voice::Flutter)] {
        let wave = format!("{{ kind = '{kind}', sprite = '{sprite}', total = 12, speed = 0, arrive = 1 }}");
        assert_eq!(sounds(Fixture::tuned("", &wave).until(EventKind::Arrive)), [Sound::Call(voice)]);
    }
}

#[test]
fn a_creature_calls_as_it_lunges_or_swells() {
    for (keys, kind, sound) in [
        ("sprite = 'eel', lunge = { speed = 300, every = 2 }", EventKind::Lunge, Sound::Call(Voice::Slither)),
        ("lunge = { speed = 300, every = 2 }", EventKind::Lunge, Sound::Warning),
        ("sprite = 'puffer', swell = { to = 50 }", EventKind::Swell, Sound::Call(Voice::Puff)),
    ] {
        let creature = format!("{{ kind = 'avoid', at = [1200, 450], radius = 20, speed = 10, {keys} }}");
        assert_eq!(sounds(Fixture::tuned("", &creature).until(kind)), [sound]);
    }
}

#[test]
fn a_bumper_has_its_own_sound_and_a_silent_level_no_bed() {
    let ball = "{ kind = 'collect', at = [1200, 200], radius = 20, speed = 200, direction = 0 }";
    let mut run =
        Fixture::tuned("music = false\nwall = [{ at = [1400, 200], radius = 40, bounce = 1.3 }]", ball);
    assert_eq!(sounds(run.until(EventKind::Bounce)), [Sound::Bumper]);
    assert_eq!(run.scene.mix(&run.world).music, 0.0);
}
