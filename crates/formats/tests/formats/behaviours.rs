//! What creatures do by themselves.

use sim_core::{EventKind, Phase, Vec2, World};

use crate::play::*;

/// A threat named `a` at [800, 450], and other groups.
fn creature(keys: &str, others: &str) -> World {
    start(&format!(
        "group = [{{ name = 'a', kind = 'avoid', shape = 'circle', radius = 30, at = [800, 450], {keys} }}, {others}]"
    ))
}

#[test]
fn a_path_is_swum_round_and_round() {
    for anchored in [false, true] {
        let mut world =
            creature(&format!("speed = 200, path = [[1200, 450], [1200, 100]], anchored = {anchored}"), "");
        for point in [[1200.0, 450.0], [1200.0, 100.0], [1200.0, 450.0]] {
            let mut distance = |_| {
                wait(&mut world, 1);
                the(&world, "a").at.distance(point.into())
            };
            assert!((0..360).any(|tick| distance(tick) < 60.0), "{point:?}");
        }
    }
}

#[test]
fn a_bearing_sets_the_way_that_a_body_sets_off() {
    for (bearing, way) in
        [("player", -1.0), ("away", 1.0), ("outward", -1.0), ("inward", 1.0), ("ahead", 1.0)]
    {
        let world = start(&format!(
            "group = {{ name = 'a', kind = 'avoid', at = [[500, 450], [700, 450]], speed = 50, angle = 0, direction = '{bearing}' }}"
        ));
        assert_near(named(&world, "a")[0].velocity, [50.0 * way, 0.0], 0.01);
    }
}

#[test]
fn a_flock_keeps_together() {
    let spread = |keys: &str| {
        let mut world = start(&format!(
            "arena = {{ size = 9000 }}
            group = {{ name = 'a', kind = 'collect', total = 12, radius = 5, speed = 80, area = [4000, 4000, 4400, 4400]{keys} }}"
        ));
        wait(&mut world, 1800);
        let places: Vec<_> = named(&world, "a").iter().map(|fish| fish.at).collect();
        let middle = places.iter().sum::<Vec2>() / 12.0;
        places.iter().map(|at| at.distance(middle)).fold(0.0, f32::max)
    };
    assert!(spread(", flock = 150") < 200.0 && spread("") > 600.0);
}

#[test]
fn a_hunter_turns_to_the_player_from_afar() {
    let mut world = creature("speed = 50, direction = 90, hunt = 90", "");
    wait(&mut world, 240);
    assert!(the(&world, "a").velocity.x < -49.0);
}

#[test]
fn a_forager_finds_food_and_grows_until_it_is_full() {
    let mut world = creature(
        "speed = 150, direction = 180, forage = 360, eat = { growth = 0.5, largest = 42 }",
        "{ kind = 'collect', radius = 10, speed = 0, at = [[900, 200], [1100, 300], [1200, 600]] }",
    );
    for radius in [35.0, 40.0, 42.0] {
        wait_for(&mut world, EventKind::Swallow);
        assert_eq!(the(&world, "a").radius, radius);
    }
    assert_eq!(world.creature(the(&world, "a").id).unwrap().fullness, 1.0);
}

#[test]
fn an_eater_swallows_a_shot_that_cannot_hurt_it() {
    let mut world = creature("anchored = true, hurt_by = 'spikes', eat = {}", "CUE");
    assert_eq!(count(&shoot(&mut world, 99), EventKind::Swallow), 1);
    assert_eq!(named(&world, "cue"), []);
}

#[test]
fn a_lunge_is_announced_and_goes_for_the_player() {
    let mut world = creature("speed = 20, direction = 0, lunge = { speed = 400, every = 3 }", "");
    wait_for(&mut world, EventKind::Lunge);
    assert_eq!(world.ticks(), 270);
    wait(&mut world, 89);
    assert!(the(&world, "a").velocity.length() < 5.0);
    wait(&mut world, 1);
    assert_near(the(&world, "a").velocity, [-400.0, 0.0], 5.0);
}

#[test]
fn a_blocker_sidles_into_the_way_of_a_shot() {
    for (speed, deflections) in [(0, 0), (400, 1)] {
        let mut world = start(&format!(
            "group = [CUE, {{ ROCK, radius = 30, at = [900, 540], face = 'player', angle = 180, health = 'unbreakable', block = {speed} }}]"
        ));
        assert_eq!(count(&shoot(&mut world, 110), EventKind::Deflect), deflections);
    }
}

#[test]
fn a_returned_shot_comes_at_the_player_and_no_longer_rings() {
    let mut world = creature("anchored = true, hurt_by = 'bank', returns = true", "CUE");
    shoot(&mut world, 0);
    wait_for(&mut world, EventKind::Deflect);
    assert_near(the(&world, "cue").velocity, [-430.0, 0.0], 1.0);
    assert!(matches!(the(&world, "cue").phase, Phase::Dazed(_)));
}

#[test]
fn a_body_turns_to_face_at_its_rate() {
    let mut world = creature("speed = 0, angle = 90, face = { toward = 'player', rate = 45 }", "");
    wait(&mut world, 120);
    assert_near(the(&world, "a").rotation(0.0), [-0.707, 0.707], 0.01);
    wait(&mut world, 240);
    assert_near(the(&world, "a").rotation(0.0), [-1.0, 0.0], 0.01);
}

#[test]
fn a_body_swells_once_a_round_whatever_else_it_does() {
    let mut world = creature("anchored = true, swell = { to = 60, period = 2 }, inhale = { speed = 0 }", "");
    assert_eq!(count(&wait(&mut world, 120), EventKind::Swell), 1);
    assert!((the(&world, "a").radius - 60.0).abs() < 0.1);
    wait(&mut world, 120);
    assert!((the(&world, "a").radius - 30.0).abs() < 0.1);
}

#[test]
fn a_breath_draws_what_is_in_range() {
    let mut world = creature(
        "anchored = true, inhale = { speed = 120, range = 200, period = 60, phase = 180 }",
        "{ name = 'b', kind = 'collect', speed = 0, at = [[930, 450], [1100, 450]] }",
    );
    wait(&mut world, 1);
    let food = named(&world, "b");
    assert_near(food[0].step, [-0.5, 0.0], 0.01);
    assert_near(food[1].step, [0.0, 0.0], 0.0);
}
