//! Groups that come from other bodies: parts, chains, and what is sent out or left behind.

use sim_core::{EventKind, Outcome, Phase, World};

use crate::play::*;

#[test]
fn a_part_moves_and_turns_with_its_parent() {
    let mut world = start(
        "group = [{ name = 'a', kind = 'avoid', at = [600, 450], speed = 100, direction = 0, angle = 0, spin = 90 },
        { name = 'part', ROCK, on = 'a', at = [80, 0] }]",
    );
    assert_near(the(&world, "part").at, [680.0, 450.0], 0.01);
    wait(&mut world, 120);
    assert_near(the(&world, "part").at, [700.0, 530.0], 0.1);
}

#[test]
fn parts_of_parts_do_not_push_what_carries_them() {
    let mut world = start(
        "group = [{ name = 'a', ROCK, at = [600, 450] }, { name = 'b', ROCK, on = 'a', at = [10, 0] }, { ROCK, on = 'b', at = [10, 0] }]",
    );
    wait(&mut world, 60);
    assert_near(the(&world, "a").at, [600.0, 450.0], 0.01);
}

#[test]
fn parts_swing_apart_and_one_on_the_axis_clockwise() {
    for angle in (0..360).step_by(7) {
        let mut world = start(&format!(
            "group = [{{ name = 'a', ROCK, at = [800, 450], angle = {angle}, spin = 0 }},
            {{ name = 'part', ROCK, on = 'a', at = [[0, 90], [0, -90], [90, 0]], swing = {{ angle = 90, period = 2 }} }}]"
        ));
        wait(&mut world, 120);
        for (part, wanted) in named(&world, "part").iter().zip([[-90.0, 0.0], [-90.0, 0.0], [0.0, 90.0]]) {
            let offset = part.at - the(&world, "a").at;
            assert_near(sim_core::heading(-angle as f32).rotate(offset), wanted, 0.1);
        }
    }
}

#[test]
fn when_a_parent_goes_ammunition_and_food_come_loose_and_the_rest_dissolves() {
    let mut world = start(
        "group = [{ name = 'a', ROCK, at = [800, 450], lifetime = 0.5 },
        { name = 'plate', ROCK, on = 'a', at = [200, 0], radius = 20 }, { name = 'bead', kind = 'collect', on = 'a', links = 3 },
        { name = 'rest', ROCK, on = 'a', at = [0, 200], health = 'unbreakable' }, { name = 'rest', kind = 'avoid', shape = 'star', on = 'a' }]",
    );
    assert!(!world.can_ring(&the(&world, "plate")));
    wait(&mut world, 62);
    assert!(world.can_ring(&the(&world, "plate")) && named(&world, "rest").is_empty());
    assert_eq!(named(&world, "bead").iter().filter(|bead| world.can_eat(bead)).count(), 3);
}

#[test]
fn an_outgrown_parent_lets_go() {
    let mut world = start(
        "group = [{ name = 'a', ROCK, radius = 9, at = [800, 450], outgrow = 1 }, { name = 'b', ROCK, on = 'a', at = [80, 0] }]",
    );
    wait(&mut world, 14);
    assert_eq!(world.creature(the(&world, "b").id).unwrap().leader, None);
}

fn cradle(head: &str) -> World {
    start(&format!(
        "group = [CUE, {{ name = 'head', ROCK, radius = 30, at = [600, 450], angle = 180, spin = 0, anchored = true{head} }},
        {{ name = 'link', ROCK, on = 'head', links = 4, radius = 18, cradle = true }}]"
    ))
}

#[test]
fn a_cradle_passes_a_blow_to_its_far_end_and_keeps_its_head_safe() {
    for head in ["", ", health = 2"] {
        let mut world = cradle(head);
        let health = |world: &World| world.creature(the(world, "head").id).unwrap().health;
        let before = health(&world);
        shoot(&mut world, 0);
        wait_for(&mut world, EventKind::Wound);
        let links = named(&world, "link");
        let rings: Vec<_> = links.iter().map(|link| matches!(link.phase, Phase::Ringing(_))).collect();
        assert_eq!(rings, [false, false, false, true]);
        assert!(links[3].velocity.x > 800.0 && health(&world) == before);
    }
}

#[test]
fn bodies_take_turns_to_send_out_waves_until_they_are_gone() {
    let mut world = start(
        "group = [{ name = 'gun', ROCK, at = [[800, 200], [800, 700]], angle = 90, spin = 0, anchored = true, lifetime = 3 },
        { kind = 'avoid', radius = 5, from = 'gun', at = [70, 0], arrive = 0.5, times = 99, every = 1 }]",
    );
    let places: Vec<_> =
        of_kind(&wait(&mut world, 900), EventKind::Warning).iter().map(|event| event.at.to_array()).collect();
    assert_eq!(places, [[800.0, 270.0], [800.0, 770.0], [800.0, 270.0]]);
}

#[test]
fn a_late_body_waits_as_long_before_it_sends_out_a_wave() {
    let mut world = start(
        "group = [{ name = 'gun', ROCK, arrive = 3.5 }, { name = 'b', ROCK, from = 'gun', arrive = 5 }]",
    );
    wait(&mut world, 1019);
    assert_eq!(named(&world, "b"), []);
    wait(&mut world, 13);
    the(&world, "b");
}

#[test]
fn a_shattered_body_leaves_a_wave_that_a_goal_waits_for() {
    let mut world = start(
        "goal = { collect = 'all' }
        group = [CUE, { name = 'clam', ROCK, at = [700, 450], anchored = true }, { name = 'pearl', kind = 'collect', left_by = 'clam', speed = 0 }]",
    );
    wait(&mut world, 300);
    assert!(named(&world, "pearl").is_empty() && world.outcome() == Outcome::Playing);
    shoot(&mut world, 99);
    assert_near(the(&world, "pearl").at, [700.0, 450.0], 0.0);
}

#[test]
fn a_goal_counts_a_wave_for_each_body_that_it_can_come_from() {
    let world = start(
        "goal = { collect = 'all', shatter_from = 'link' }
        group = [{ kind = 'collect', left_by = 'link', total = 2 }, { name = 'link', ROCK, on = 'eel', links = 5 },
        { name = 'eel', ROCK, total = 2, times = 3 }]",
    );
    assert_eq!((world.tally().shatter.needed, world.tally().collect.needed), (Some(30), Some(60)));

    // Each comes from the one after it.
    let chain: String =
        (0..40).map(|n| format!("{{ name = '{n}', ROCK, left_by = '{}' }},", n + 1)).collect();
    let world = start(&format!(
        "goal = {{ shatter_from = '0' }}\ngroup = [{chain} {{ name = '40', ROCK, total = 2 }}]"
    ));
    assert_eq!(world.tally().shatter.needed, Some(2));
}

#[test]
fn goals_that_parts_and_flippers_can_meet_get_no_warning() {
    for body in [
        "goal = { collect = 'all', time_limit = 9 }
        group = [{ name = 'a', kind = 'avoid', total = 5 }, { kind = 'collect', on = 'a' }]",
        "goal = { shatter = 1 }\ngroup = [{ name = 'a', kind = 'avoid', anchored = true }, { kind = 'avoid', on = 'a' }]",
        "goal = { shatter = 1 }\ngroup = { kind = 'avoid', total = 2, ignore = 'player' }\nwall = { size = 50, flip = 9 }",
    ] {
        let warnings = try_load(body).unwrap().warnings;
        assert!(warnings.is_empty(), "{warnings}");
    }
}
