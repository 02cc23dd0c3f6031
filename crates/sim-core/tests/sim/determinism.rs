//! The same level, seed, rules and inputs give the same run.

use std::collections::BTreeSet;

use sim_core::level::{Edge, Kind, Level, Outline, Span, Wave};
use sim_core::{Event, Input, Rules, Setup, Steer, Vec2, World, heading};

use crate::fixture::*;

/// A little of everything that the hash covers.
fn busy() -> Level {
    let stars = with(many(Kind::Avoid, 6, 20.0, 40.0), |group| {
        (group.outline, group.turn) = (Outline::Star, Span::new(-30.0, 30.0))
    });
    let mut busy = level([many(Kind::Collect, 60, 8.0, 26.0), many(Kind::Avoid, 30, 15.0, 40.0), stars]);
    busy.arena.settle = 0.5;
    busy.arena.edges[0] = Edge::Wrap;
    busy.player.health = 99;
    busy.walls.push(with(slab(v(400.0, 450.0), v(300.0, 10.0)), |wall| wall.spin = 45.0));
    busy
}

fn play_on(world: &mut World, ticks: u64) -> Vec<Event> {
    let input = |tick| Input::new(Steer::along(heading((tick / 40 * 77) as f32)), tick % 97 < 5);
    (world.ticks()..world.ticks() + ticks).flat_map(|tick| world.tick(input(tick)).to_vec()).collect()
}

fn hash_after(level: Level, seed: u64, ticks: u64) -> u64 {
    let mut world = World::new(level.into(), Setup::new(seed)).unwrap();
    play_on(&mut world, ticks);
    world.hash()
}

/// Only new default rules may change these: anything else that does would change recorded runs too.
/// `cargo test --release -p sim-core` must give the same values.
#[test]
fn the_state_hash_is_pinned() {
    let pinned = [(1, 8_506_348_518_553_129_655), (2, 13_436_998_851_906_800_638)];
    assert_eq!(pinned.len() as u32, Rules::VERSION);
    for (version, hash) in pinned {
        // Rules that name no number are those of version 1.
        let rules = if version == 1 { serde_json::from_str("{}").unwrap() } else { Rules::default() };
        let mut world = World::new(busy().into(), with(Setup::new(1), |setup| setup.rules = rules)).unwrap();
        play_on(&mut world, 3600);
        assert_eq!(world.hash(), hash, "rules version {version}");
    }
}

#[test]
fn a_clone_goes_on_as_its_original_does() {
    let waves = with(many(Kind::Collect, 5, 8.0, 26.0), |group| {
        group.wave.times = 20;
        group.wave.every = 1.5;
        group.wave.lifetime = Some(4.0);
    });
    let mut world = play(with(busy(), |level| level.groups.push(waves)));
    for _ in 0..10 {
        let mut clone = world.clone();
        let events = play_on(&mut world, 333);
        assert!(events.len() > 10 && events == play_on(&mut clone, 333));
        assert_eq!(clone.hash(), world.hash());
    }
}

#[test]
fn the_hash_covers_waves_and_lifetimes_that_are_still_to_come() {
    let hash = |change: fn(&mut Wave)| {
        let group = with(many(Kind::Avoid, 3, 20.0, 30.0), |group| {
            group.wave.times = 2;
            change(&mut group.wave);
        });
        play(level([group])).hash()
    };
    let changes: [fn(&mut Wave); 4] =
        [|_| {}, |wave| wave.every = 11.0, |wave| wave.times = 3, |wave| wave.lifetime = Some(9.0)];
    assert_eq!(changes.map(hash).into_iter().collect::<BTreeSet<_>>().len(), changes.len());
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

#[test]
fn creatures_do_the_same_on_any_number_of_threads() {
    use sim_core::level::{Beat, Behaviour, Source};
    let heads = with(many(Kind::Avoid, 100, 10.0, 20.0), |group| {
        group.name = "head".into();
        group.behaviours = vec![
            Behaviour::Forage(200.0),
            Behaviour::Eat { growth: 0.1, largest: 40.0 },
            Behaviour::Inhale { speed: 200.0, range: 400.0, beat: Beat::new(0.5) },
        ];
    });
    let tails = with(many(Kind::Avoid, 5, 8.0, 8.0), |group| {
        group.source = Some(Source::Behind("head".into(), 5));
        group.wave.times = 100;
    });
    let mut large = level([many(Kind::Collect, 40_000, 2.0, 8.0), heads, tails]);
    large.arena.size = Vec2::splat(7000.0);
    large.arena.gravity = v(0.0, 50.0);
    let runs = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            let mut world = play(large.clone());
            (wait(&mut world, 60), world.hash())
        })
    });
    assert!(runs[0].0.iter().any(|event| event.kind == sim_core::EventKind::Swallow) && runs[0] == runs[1]);
}
