//! A fight with a boss: its bar, its music, its voice and its hints.

use audio_api::{Mood, Sound, Voice};
use render_api::{Shape, Sprite};
use sim_core::EventKind;

use crate::fixture::{Fixture, TRUE_SIZE};

/// A boss with a shot lined up between it and the player.
fn fight(keys: &str, sprite: &str, health: u32) -> Fixture {
    let groups = format!(
        "{{ kind = 'avoid', at = [900, 450], radius = 25, speed = 0 }}, \
         {{ name = 'big', kind = 'avoid', boss = 'Old Grim', sprite = '{sprite}', health = {health}, anchored = true, \
            at = [1300, 450], radius = 60 }}"
    );
    Fixture::tuned(
        &format!("goal = {{ shatter_from = ['big'], shatter = 1, survive = 60 }}\n{keys}"),
        &groups,
    )
}

#[test]
fn a_boss_has_its_own_music() {
    for (sprite, mood) in [("whale", Mood::Majestic), ("angler", Mood::Lurking), ("crab", Mood::Scuttling)] {
        let run = fight("", sprite, 3);
        let mix = run.scene.mix(&run.world);
        assert!(mix.mood == mood && mix.intensity >= 0.69, "{mix:?}");
    }
}

#[test]
fn a_wound_is_counted_heard_and_felt() {
    let mut run = fight("", "hermit", 3);
    assert!(run.says("Old Grim") && run.says("3 / 3") && !run.says("SHATTER"));
    assert_eq!(
        run.ticks(30).cues.drain(..).map(|cue| cue.sound).collect::<Vec<_>>(),
        [Sound::Call(Voice::Grumble)]
    );
    run.dash().until(EventKind::Wound);
    assert!(run.says("2 / 3") && run.says("+") && run.scene.hit_stop());
    for sound in [Sound::Wound, Sound::Call(Voice::Grumble)] {
        assert_eq!(run.cues.iter().filter(|cue| cue.sound == sound).count(), 1, "{sound:?}");
    }
}

#[test]
fn its_end_is_held_longer_and_then_the_bar_and_the_music_make_way() {
    let mut run = fight("", "whale", 1);
    run.dash().until(EventKind::Shatter).scene.advance(0.15);
    assert!(run.says("0 / 1") && run.scene.hit_stop());
    run.ticks(400);
    assert!(!run.says("Old Grim") && run.says("SHATTER"));
    assert_eq!(run.scene.mix(&run.world).mood, Mood::Sunlit);
}

#[test]
fn a_hint_waits_for_its_moment_and_then_jumps_the_queue() {
    for (until, is_first_shown) in [(1, false), (50, true)] {
        let hints = format!(
            "hint = [{{ text = 'First', until = {until} }}, {{ text = 'Second', after = 'big', until = 2 }}, \
                     {{ text = 'Third', after = 'big' }}]"
        );
        let mut run = fight(&hints, "crab", 1);
        let shown = |run: &Fixture| ["First", "Second", "Third"].map(|hint| run.says(hint));
        assert_eq!(shown(run.ticks(600)), [is_first_shown, false, false]);
        assert_eq!(shown(run.dash().until(EventKind::Shatter).ticks(60)), [false, true, false]);
        assert_eq!(shown(run.ticks(300)), [false, false, true]);
    }
}

#[test]
fn a_fight_allocates_nothing_once_warm() {
    let mut frame = render_api::Frame::new([1280, 720]);
    let walls = "wall = [{ at = [400, 200], radius = 40, bounce = 1.3, arrive = 0.2, lifetime = 0.5 }]";
    let counts = [(); 2].map(|()| {
        let mut run = fight(walls, "hermit", 3).alone();
        run.cues.reserve(256);
        run.dash().ticks(2).draw(&mut frame);
        allocation_counter::measure(|| (0..150).for_each(|_| run.ticks(2).draw(&mut frame))).count_total
    });
    assert_eq!(counts[1], 0);
}

#[test]
fn the_aim_line_rings_only_what_it_would_hurt() {
    let rings = |weakness: &str| {
        let groups = format!(
            "{{ kind = 'avoid', at = [900, 450], radius = 25, speed = 0 }}, \
             {{ kind = 'avoid', {weakness}, anchored = true, at = [1300, 450], radius = 60 }}"
        );
        let mut run = Fixture::tuned("", &groups);
        run.input.dash = true;
        let is_ring = |sprite: &&Sprite| sprite.centre.x == 1300.0 && sprite.half_size.x == 80.0;
        let frame = run.ticks(30).frame(TRUE_SIZE);
        frame.play.sprites.iter().filter(is_ring).any(|sprite| sprite.shape() != Shape::Circle)
    };
    assert_eq!(["health = 3", "health = 'unbreakable'"].map(rings), [true, false]);
}

#[test]
fn the_bar_gives_way_to_a_threat_under_it() {
    let opacity = |y: u32| {
        let boss = format!(
            "{{ kind = 'avoid', boss = 'Old Grim', health = 3, anchored = true, at = [800, {y}], radius = 40 }}"
        );
        let frame = Fixture::tuned("player = { at = [200, 450] }", &boss).ticks(120).frame(TRUE_SIZE);
        let is_in_row = |sprite: &&Sprite| (sprite.centre.x - 800.0).abs() < 330.0 && sprite.centre.y < 80.0;
        let is_box = |sprite: &&Sprite| matches!(sprite.shape(), Shape::RoundedBox { .. });
        frame
            .interface
            .sprites
            .iter()
            .filter(is_in_row)
            .filter(is_box)
            .map(|sprite| sprite.fill[3])
            .max()
            .unwrap()
    };
    assert!(opacity(450) == 255 && opacity(50) < 70, "{} and {}", opacity(450), opacity(50));
}

#[test]
fn a_boss_that_comes_and_goes_in_an_endless_level_brings_its_music_and_takes_it_away() {
    let boss = "{ kind = 'avoid', boss = 'Old Grim', sprite = 'bell_jelly', health = 3, anchored = true, \
                at = [1300, 450], radius = 60, arrive = 2, lifetime = 3 }";
    let mut run = Fixture::tuned("goal = { endless = true }", boss);
    let states =
        [120, 240, 900].map(|ticks| (run.ticks(ticks).says("Old Grim"), run.scene.mix(&run.world).mood));
    assert_eq!(states, [(false, Mood::Sunlit), (true, Mood::Tolling), (false, Mood::Sunlit)]);
    assert_eq!(run.cues.iter().filter(|cue| cue.sound == Sound::Call(Voice::Toll)).count(), 1);
}
