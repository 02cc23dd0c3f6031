//! Nothing that a goal needs is used up for good.

use sim_core::{EventKind, Outcome, Phase, World};

use crate::play::*;

/// A little more than the ticks without a carom after which a shot comes back.
const STALL: u32 = 2700;

fn ammunition(world: &World) -> usize {
    world.obstacles().iter().filter(|body| body.phase == Phase::Drifting && world.can_ring(body)).count()
}

#[test]
fn food_comes_back_when_its_parent_or_its_phase_is_gone() {
    for keys in ["left_by = 'a'", "from = 'a', arrive = 5", "until = 'a', at = [1400, 100], speed = 0"] {
        let mut world = start(&format!(
            "goal = {{ collect = 1 }}
            group = [{{ name = 'a', ROCK, at = [900, 450], lifetime = 1 }}, {{ name = 'pearl', kind = 'collect', {keys} }}]"
        ));
        wait(&mut world, 360);
        assert!(world.can_eat(&the(&world, "pearl")), "{keys}");
        wait(&mut world, 3600);
        assert_eq!(world.outcome(), Outcome::Won, "{keys}");
    }
}

#[test]
fn a_pearl_that_a_rival_eats_comes_back() {
    let mut world = start(
        "goal = { collect = 1 }
        group = [CUE, { name = 'clam', ROCK, at = [700, 450], anchored = true },
        { name = 'pearl', kind = 'collect', left_by = 'clam', speed = 0, at = [0, -200] },
        { ROCK, at = [700, 250], anchored = true, eat = {} }]",
    );
    shoot(&mut world, 0);
    wait_for(&mut world, EventKind::Swallow);
    wait(&mut world, 70);
    the(&world, "pearl");
}

#[test]
fn a_target_comes_back_when_its_parent_is_gone() {
    let mut world = start(
        "goal = { shatter_from = 'spine' }
        group = [CUE, { name = 'a', ROCK, at = [900, 450], lifetime = 1 }, { name = 'spine', kind = 'avoid', shape = 'star', on = 'a' }]",
    );
    wait(&mut world, 600);
    assert!(world.is_wanted(&the(&world, "spine")));
}

#[test]
fn a_shot_comes_back_when_its_phase_is_over_only_if_one_is_needed() {
    for (weakness, shots) in [("shot", 1), ("E5", 0)] {
        let mut world = start(&format!(
            "goal = {{ shatter_from = 'target' }}
            group = [{{ name = 'a', kind = 'collect', at = [900, 99], lifetime = 1 }}, {{ ROCK, radius = 20, until = 'a' }},
            {{ name = 'target', ROCK, anchored = true, hurt_by = '{weakness}' }}]"
        ));
        wait(&mut world, 3 * STALL);
        assert_eq!(ammunition(&world), shots, "{weakness}");
    }
}

#[test]
fn shots_come_back_for_a_threat_that_a_phase_waits_for() {
    let mut world = start(
        "goal = { collect = 1 }
        group = [{ ROCK, radius = 20, lifetime = 3 }, { name = 'guard', ROCK, anchored = true }, { kind = 'collect', after = 'guard' }]",
    );
    wait(&mut world, 600);
    assert_eq!(ammunition(&world), 1);
}

#[test]
fn the_shot_that_comes_for_the_last_guard_is_no_guard() {
    let mut world = start(
        "goal = { collect = 1 }
        group = [{ name = 'guard', ROCK, radius = 18, area = [262, 432, 298, 468] }, { kind = 'collect', after = 'guard' }]",
    );
    wait(&mut world, 240);
    let groups: Vec<_> = named(&world, "guard").iter().map(|body| body.group).collect();
    assert!(groups.len() == 2 && groups[1] >= world.level().groups.len(), "{groups:?}");
}

#[test]
fn food_comes_back_for_a_threat_that_only_weight_beats() {
    for (keys, has_food) in [
        ("hurt_by = 'carom'", true),
        ("hurt_by = 'G4'", true),
        ("hurt_by = 'spikes', eat = {}", true),
        ("hurt_by = 'spikes'", false),
    ] {
        let mut world = start(&format!(
            "goal = {{ shatter = 1 }}
            group = [{{ name = 'food', kind = 'collect', at = [99, 99], speed = 0, lifetime = 3 }}, {{ ROCK, radius = 60, at = [900, 450], {keys} }}]"
        ));
        wait(&mut world, 600);
        assert_eq!(!named(&world, "food").is_empty(), has_food, "{keys}");
    }
}

#[test]
fn the_food_that_comes_back_for_a_score_is_worth_something() {
    let mut world = start(
        "goal = { score = 500 }
        group = [{ kind = 'collect', at = [200, 450], speed = 0, points = 0 }, { kind = 'collect', at = [200, 450], speed = 0 }]",
    );
    wait(&mut world, 2400);
    assert_eq!(world.outcome(), Outcome::Won);
}
