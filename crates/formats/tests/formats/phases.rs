//! What comes and goes with other groups, or by the clock.

use sim_core::{EventKind, Phase, Presence};

use crate::play::*;

/// It is gone at tick 120.
const KEY: &str = "{ name = 'key', kind = 'collect', at = [1500, 100], speed = 0, lifetime = 1 }";

#[test]
fn a_group_waits_and_is_announced() {
    let mut world =
        start(&format!("group = [{KEY}, {{ name = 'late', ROCK, after = 'key', arrive = 0.5 }}]"));
    wait(&mut world, 179);
    assert!(world.is_gone("key") && named(&world, "late").is_empty());
    assert_eq!(count(&wait(&mut world, 1), EventKind::Warning), 1);
    assert!(matches!(the(&world, "late").phase, Phase::Arriving(_)));
}

#[test]
fn a_name_is_not_gone_while_a_wave_is_to_come() {
    let mut world = start(
        "group = [{ name = 'key', ROCK, lifetime = 1, times = 2, every = 3 }, { name = 'late', ROCK, after = 'key' }]",
    );
    wait(&mut world, 620);
    assert!(!world.is_gone("key"));
    wait(&mut world, 20);
    the(&world, "late");
}

#[test]
fn a_group_leaves_and_its_waves_end() {
    let mut world =
        start(&format!("group = [{KEY}, {{ name = 'guard', ROCK, until = 'key', times = 9, every = 2 }}]"));
    wait(&mut world, 119);
    the(&world, "guard");
    assert_eq!(count(&wait(&mut world, 600), EventKind::Warning), 0);
    assert_eq!(named(&world, "guard"), []);
}

/// Timings, and whether each is there at the ticks 100, 200, 300 and 500.
const TIMINGS: [(&str, [bool; 4]); 5] = [
    ("until = 'key'", [true, false, false, false]),
    ("after = 'key'", [false, false, true, true]),
    ("lifetime = 2", [true, true, false, false]),
    ("arrive = 0.25, lifetime = 2", [false, true, true, false]),
    ("after = 'key', arrive = 1", [false, false, false, true]),
];

#[test]
fn a_wall_stops_things_only_while_it_is_there() {
    for (timing, wanted) in TIMINGS {
        let mut world =
            start(&format!("group = {KEY}\nwall = {{ at = [240, 450], size = [10, 900], {timing} }}"));
        for (tick, is_there) in [100, 200, 300, 500].into_iter().zip(wanted) {
            let ticks = tick - world.ticks() as u32;
            wait(&mut world, ticks);
            assert_eq!(world.wall_presence(0) == Presence::Present, is_there, "{timing} at {tick}");
            let mut trial = world.clone();
            shoot(&mut trial, 12);
            assert_eq!(trial.player().unwrap().at().x < 240.0, is_there, "{timing} at {tick}");
        }
    }
}

#[test]
fn a_current_carries_only_while_it_is_there() {
    for (timing, wanted) in TIMINGS {
        let mut world = start(&format!("group = {KEY}\ncurrent = {{ {timing} }}"));
        for (tick, is_there) in [100, 200, 300, 500].into_iter().zip(wanted) {
            let ticks = tick - world.ticks() as u32;
            wait(&mut world, ticks);
            assert_eq!(world.current_presence(0) == Presence::Present, is_there, "{timing} at {tick}");
            assert_eq!(world.player().unwrap().step().x > 0.0, is_there, "{timing} at {tick}");
        }
    }
}

#[test]
fn a_wall_is_announced_and_fades() {
    let mut world = start("wall = { size = 50, arrive = 1, lifetime = 1 }");
    let seen = [60, 135, 120, 105, 60].map(|ticks| {
        wait(&mut world, ticks);
        world.wall_presence(0)
    });
    use Presence::*;
    assert_eq!(seen, [Absent, Coming(0.5), Present, Going(0.5), Absent]);
}
