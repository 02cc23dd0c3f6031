//! The same level, seed, rules and inputs give the same run.

use sim_core::level::{Edge, Kind, Level, Outline, Span};
use sim_core::{Input, Setup, Steer, Vec2, World, heading};

use crate::fixture::*;

/// A little of everything that the hash covers.
fn busy() -> Level {
    let stars = with(many(Kind::Avoid, 6, 20.0, 40.0), |group| {
        (group.outline, group.turn) = (Outline::Star, Span::new(-30.0, 30.0))
    });
    let mut busy = level([many(Kind::Collect, 60, 8.0, 26.0), many(Kind::Avoid, 30, 15.0, 40.0), stars]);
    (busy.arena.settle, busy.arena.edges[0], busy.player.health) = (0.5, Edge::Wrap, 99);
    busy.walls.push(with(slab(v(400.0, 450.0), v(300.0, 10.0)), |wall| wall.spin = 45.0));
    busy
}

fn hash_after(level: Level, seed: u64, ticks: u32) -> u64 {
    let mut world = World::new(level.into(), Setup::new(seed)).unwrap();
    for tick in 0..ticks {
        world.tick(Input::new(Steer::along(heading((tick / 40 * 77) as f32)), tick % 97 < 5));
    }
    world.hash()
}

/// Only new default rules may change this: anything else that does would change recorded runs too.
/// `cargo test --release -p sim-core` must give the same value.
#[test]
fn the_state_hash_is_pinned() {
    assert_eq!(hash_after(busy(), 1, 3600), 8_506_348_518_553_129_655);
}

#[test]
fn the_seed_changes_the_run_and_scenery_does_not() {
    let decorated = with(busy(), |level| level.groups.insert(0, many(Kind::Background, 500, 5.0, 50.0)));
    assert_eq!(hash_after(decorated, 1, 600), hash_after(busy(), 1, 600));
    assert_ne!(hash_after(busy(), 2, 600), hash_after(busy(), 1, 600));
}

#[test]
fn any_number_of_threads_gives_the_same_state_and_events() {
    let mut large = level([
        many(Kind::Collect, 20_000, 2.0, 12.0),
        many(Kind::Avoid, 20_000, 4.0, 12.0),
        many(Kind::Avoid, 20, 60.0, 200.0),
    ]);
    large.arena.size = Vec2::splat(7000.0);
    large.walls.push(slab(v(2000.0, 3000.0), v(10.0, 3000.0)));
    let runs = [1, 2, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            let mut world = play(large.clone());
            (wait(&mut world, 60), world.hash())
        })
    });
    assert!(runs[0].0.len() > 5000 && runs[0] == runs[1] && runs[0] == runs[2]);
}
