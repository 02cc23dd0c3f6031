//! What a boss's fight, and a creature's death, leave to see.

use render_api::{Frame, Vec2};
use sim_core::level::Layer;
use sim_core::{EventKind, Obstacle};

use crate::creatures::level;
use crate::fixture::{Fixture, TRUE_SIZE};

const STILL: &str = "kind = 'avoid', sides = 7, speed = 0, spin = 0";
/// It lies between the player and [700, 450].
const CUE: &str = "{ kind = 'avoid', shape = 'circle', radius = 20, at = [300, 450], speed = 0 }";

fn named(run: &Fixture, name: &str) -> Obstacle {
    let obstacles = run.world.obstacles();
    obstacles.layer(Layer::Play).find(|body| obstacles.groups()[body.group].name == name).unwrap()
}

/// A boss with a shell, shot once.
fn shot(keys: &str, others: &str) -> Fixture {
    let mut run = level(&format!(
        "{CUE}, {{ name = 'one', {STILL}, sprite = 'hermit', radius = 50, anchored = true, at = [700, 450], {keys} }},
         {{ {STILL}, sprite = 'hermit', on = 'one', health = 'unbreakable', radius = 30, at = [90, 0] }}, {others}"
    ));
    run.steer(Vec2::X).dash().steer(Vec2::ZERO);
    run
}

/// How many sprites the floating layer has gained, so many ticks after the shot has shattered it.
fn ghost(mut run: Fixture, ticks: u32) -> usize {
    let floating = |run: &Fixture| run.frame(TRUE_SIZE).floating.sprites.len();
    let before = floating(&run);
    floating(run.until(EventKind::Shatter).ticks(ticks)).saturating_sub(before)
}

#[test]
fn a_ghost_outlasts_its_body_and_a_boss_s_lasts_longest() {
    assert!(ghost(shot("", ""), 180) > 100);
    assert_eq!(ghost(shot("", ""), 260), 0);
    assert!(ghost(shot("boss = 'Boss'", ""), 480) > 100);
    assert_eq!(ghost(shot("boss = 'Boss'", ""), 560), 0);
}

#[test]
fn a_boss_with_a_phase_to_come_leaves_no_ghost() {
    for next in ["left_by = 'one'", "after = 'one', at = [1200, 450]"] {
        let two = format!("{{ {STILL}, sprite = 'hermit', boss = 'Boss', radius = 50, {next} }}");
        assert_eq!(ghost(shot("boss = 'Boss'", &two), 60), 0, "{next}");
    }
}

#[test]
fn a_death_allocates_nothing_in_the_picture() {
    let mut frame = Frame::new([640, 360]);
    let mut run = shot("boss = 'Boss'", "");
    let mut rehearsal = run.clone();
    for _ in 0..80 {
        rehearsal.ticks(9).draw(&mut frame);
    }
    for _ in 0..80 {
        run.ticks(9);
        assert_eq!(allocation_counter::measure(|| run.draw(&mut frame)).count_total, 0);
    }
}

#[test]
fn a_wounded_boss_is_cracked() {
    let mut run = shot("boss = 'Boss', health = 2", "");
    run.look.reduced_motion = true;
    let on_it = |run: &Fixture| {
        let sprites = run.frame(TRUE_SIZE).play.sprites;
        sprites.iter().filter(|sprite| sprite.centre.distance(Vec2::new(700.0, 450.0)) < 50.0).count()
    };
    let before = on_it(&run);
    assert!(on_it(run.until(EventKind::Wound).ticks(240)) > before + 30);
}

#[test]
fn a_lunge_s_arrowheads_point_where_it_then_goes() {
    let mut run = level(&format!(
        "{{ name = 'one', {STILL}, radius = 40, at = [1100, 450], lunge = {{ speed = 400, every = 2 }} }},
         {{ {STILL}, radius = 15, at = [880, 560] }}"
    ));
    let lunger = named(run.until(EventKind::Lunge).ticks(85), "one");
    let aim = run.world.creature(lunger.id).unwrap().aim;
    assert!(aim.y > 0.3, "it aims at the ammunition, not at the player");
    let sprites = run.frame(TRUE_SIZE).play.sprites;
    let toward =
        |way: Vec2| sprites.iter().filter(|it| it.centre.distance(lunger.at + way * 125.0) < 25.0).count();
    assert!(toward(aim) >= 2 && toward(Vec2::NEG_X) == 0);
    assert!(named(run.ticks(6), "one").velocity.normalize().dot(aim) > 0.999);
}

#[test]
fn the_size_to_be_shows_round_the_player_only_with_the_hud() {
    for weakness in ["A4", "carom"] {
        let mut run =
            level(&format!("{{ {STILL}, radius = 150, at = [1100, 450], hurt_by = '{weakness}' }}"));
        let round_player = |run: &Fixture| {
            let sprites = run.frame(TRUE_SIZE).interface.sprites;
            sprites.iter().filter(|sprite| sprite.centre.distance(run.player_at()) < 1.0).count()
        };
        assert!(round_player(run.ticks(5)) > 10, "{weakness}");
        run.look.hud = false;
        assert_eq!(round_player(&run), 0, "{weakness}");
    }
}

#[test]
fn the_whale_leaves_the_background_when_it_comes_to_fight() {
    let scenery = "{ kind = 'background', sprite = 'whale', radius = 300, at = [800, 450], speed = 0 }";
    let is_watching = |keys: &str| {
        let mut run = level(&format!("{scenery}, {{ {STILL}, sprite = 'whale', at = [1100, 450], {keys} }}"));
        let frame = run.ticks(240).frame(TRUE_SIZE);
        let whale = frame.background.sprites.iter().find(|it| (it.half_size.x - 334.0).abs() < 1.0);
        whale.is_some_and(|whale| whale.fill != [0; 4])
    };
    assert!(is_watching("") && !is_watching("boss = 'The Whale'"));
}
