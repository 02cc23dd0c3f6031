//! Health, weaknesses, tricks, points, bosses, and growing out of harm's way.

use sim_core::{EventKind, Input, Outcome, Phase, Steer, Trick, Vec2, World};

use crate::play::*;

fn range(keys: &str) -> World {
    start(&format!(
        "group = [CUE, {{ name = 'target', ROCK, radius = 30, at = [700, 450], anchored = true, {keys} }}]"
    ))
}

#[test]
fn a_shot_wounds_shatters_or_is_turned_away() {
    for (keys, kind, health) in [
        ("health = 3", EventKind::Wound, Some(2)),
        ("health = 1, boss = 'B'", EventKind::Shatter, Some(0)),
        ("health = 'unbreakable'", EventKind::Deflect, Some(0)),
        ("hurt_by = 'shot'", EventKind::Shatter, None),
        ("hurt_by = 'bank'", EventKind::Deflect, Some(1)),
        ("hurt_by = 'spikes'", EventKind::Deflect, Some(1)),
        ("hurt_by = 'E5'", EventKind::Shatter, Some(0)),
        ("hurt_by = 'G4'", EventKind::Deflect, Some(1)),
    ] {
        let mut world = range(keys);
        let id = the(&world, "target").id;
        shoot(&mut world, 0);
        assert_eq!(wait_for(&mut world, kind).subject.unwrap().id, id, "{keys}");
        assert_eq!(world.creature(id).map(|creature| creature.health), health, "{keys}");
    }
}

#[test]
fn a_bank_hurts_what_a_straight_shot_cannot_and_scores_more() {
    let mut world = start(
        "group = [CUE, { ROCK, radius = 30, at = [700, 200], anchored = true, hurt_by = 'bank' }]
        wall = { at = [717, 461], size = [200, 14], angle = -45 }",
    );
    let blows = of_kind(&shoot(&mut world, 200), EventKind::Shatter);
    assert_eq!((blows[0].trick, blows[0].points), (Some(Trick::Bank), 2 * (300 + 200)));
}

#[test]
fn a_second_and_a_third_blow_are_tricks() {
    let mut world = start("group = [CUE, { ROCK, radius = 6, at = [[500, 450], [600, 450], [700, 450]] }]");
    let blows = of_kind(&shoot(&mut world, 200), EventKind::Shatter);
    let scored: Vec<_> = blows.iter().map(|blow| (blow.trick, blow.points)).collect();
    assert_eq!(scored, [(None, 2 * 300), (Some(Trick::Double), 3 * 450), (Some(Trick::Rake), 4 * 600)]);
}

#[test]
fn a_dash_is_a_blow_to_what_is_weak_to_it() {
    for (keys, wounds) in
        [("hurt_by = 'carom'", 1), ("hurt_by = 'E5'", 1), ("hurt_by = 'G4'", 0), ("hurt_by = 'shot'", 0)]
    {
        let mut world = start(&format!(
            "group = {{ name = 'a', ROCK, radius = 30, at = [300, 450], health = 2, {keys} }}"
        ));
        assert_eq!(world.can_ram(&the(&world, "a")), wounds == 1, "{keys}");
        assert_eq!(count(&shoot(&mut world, 30), EventKind::Wound), wounds, "{keys}");
    }
}

#[test]
fn spikes_hurt_an_eater_only_when_it_is_full() {
    for (keys, wounds) in [("", 1), (", eat = { largest = 50 }", 0)] {
        let mut world = start(&format!(
            "group = [{{ kind = 'avoid', shape = 'star', at = [900, 450], anchored = true }},
            {{ kind = 'avoid', at = [700, 450], direction = 0, speed = 200, health = 2, hurt_by = 'spikes'{keys} }}]"
        ));
        assert_eq!(count(&wait(&mut world, 150), EventKind::Wound), wounds, "{keys}");
    }
}

#[test]
fn points_are_what_a_bite_or_a_shatter_is_worth() {
    assert_eq!(of_kind(&shoot(&mut range("points = 7"), 99), EventKind::Shatter)[0].points, 2 * 7);
    let mut world =
        start("goal = { score = 55 }\ngroup = { kind = 'collect', at = [200, 450], points = 55 }");
    assert_eq!(wait_for(&mut world, EventKind::Collect).points, 55);
    assert_eq!(world.outcome(), Outcome::Won);
}

#[test]
fn food_comes_back_until_a_score_is_reached() {
    let mut world = start(
        "goal = { score = 1000 }
        group = [{ kind = 'collect', at = [200, 450], speed = 0 }, { ROCK, at = [900, 100] }]",
    );
    wait(&mut world, 2400);
    assert_eq!(world.outcome(), Outcome::Won);
}

#[test]
fn targets_come_back_for_a_score_where_there_is_no_food() {
    let mut world = start(
        "goal = { score = 9000 }
        group = [CUE, { name = 'target', ROCK, at = [700, 450], anchored = true }]",
    );
    assert_eq!(count(&shoot(&mut world, 150), EventKind::Shatter), 1);
    the(&world, "target");
}

#[test]
fn a_boss_has_one_bar_over_all_its_groups() {
    let mut world = start(
        "group = [CUE, { name = 'one', ROCK, at = [700, 450], boss = 'B' },
        { ROCK, left_by = 'one', boss = 'B', health = 4 }, { ROCK, at = [99, 99], boss = 'C', health = 'unbreakable' }]",
    );
    let bar = |world: &World| world.boss().map(|boss| (boss.group, boss.health, boss.full_health));
    assert_eq!(bar(&world), Some((1, 5, 5)));
    shoot(&mut world, 99);
    assert_eq!(bar(&world), Some((2, 4, 5)));
    assert_eq!(bar(&range("boss = 'C', health = 'unbreakable'")), None);
}

#[test]
fn an_outgrown_threat_is_food_and_counts_as_shattered() {
    let mut world = start(
        "goal = { shatter = 2 }
        group = [{ name = 'small', ROCK, radius = 9, outgrow = 0.5 }, { name = 'large', ROCK, radius = 10, outgrow = 0.5 }]",
    );
    assert_eq!(count(&wait(&mut world, 24), EventKind::Outgrow), 1);
    assert!(world.can_eat(&the(&world, "small")) && !world.can_eat(&the(&world, "large")));
    assert_eq!(world.tally().shatter.done, 1);
}

#[test]
fn the_players_outgrow_spares_what_a_goal_needs() {
    let mut world = start(
        "player = { outgrow = 2 }\ngoal = { shatter_from = 'target' }
        group = [CUE, { name = 'target', ROCK, radius = 9 }, { ROCK, radius = 9, health = 2 },
        { name = 'fry', kind = 'avoid', shape = 'star', radius = 9 }]",
    );
    assert_eq!(count(&wait(&mut world, 24), EventKind::Outgrow), 1);
    assert!(world.can_eat(&the(&world, "fry")));
}

#[test]
fn armor_takes_a_hit_in_the_place_of_health() {
    let mut world = start(
        "player = { at = [200, 450], armor = 3 }
        group = [{ kind = 'collect', radius = 80, at = [200, 450] }, { ROCK, at = [400, 450], anchored = true }]",
    );
    wait(&mut world, 60);
    assert!(world.player().unwrap().is_armored());
    for (hits, health) in [(1, 3), (2, 2)] {
        for _ in 0..1200 {
            if world.tally().hits < hits {
                world.tick(Input::new(Steer::toward(Vec2::new(400.0, 450.0)), false));
            }
        }
        let player = world.player().unwrap();
        assert!((player.radius() - 19.0).abs() < 0.01 && player.health() == health, "{player:?}");
    }
}

#[test]
fn nothing_outlives_the_explosions_of_a_win() {
    let mut world = start(
        "goal = { survive = 0.1 }
        group = [{ name = 'head', ROCK, radius = 60, at = [500, 700] }, { ROCK, on = 'head', links = 4, radius = 20 },
        { kind = 'avoid', shape = 'star', radius = 10, at = [900, 450], anchored = true },
        { kind = 'avoid', radius = 12, at = [800, 450], direction = 0, speed = 200, health = 5, hurt_by = 'spikes' }]",
    );
    wait(&mut world, 300);
    assert!(
        world.is_over() && world.obstacles().iter().all(|body| matches!(body.phase, Phase::Exploding(_)))
    );
}
