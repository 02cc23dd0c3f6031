//! Short ways to set a scene.

use sim_core::level::{Group, Kind, Level, Placement, Wall};
use sim_core::{Event, EventKind, Input, Obstacle, Setup, Vec2, World};

pub(crate) fn v(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

/// One circle that goes straight.
pub(crate) fn one(kind: Kind, at: Vec2, radius: f32, velocity: Vec2) -> Group {
    let mut group = Group::new(kind);
    group.outline = sim_core::level::Outline::Circle;
    group.placement = Placement::At(vec![at]);
    group.radius = radius.into();
    group.speed = velocity.length().into();
    group.direction = sim_core::degrees(velocity).round().into();
    group.spin = 0.0.into();
    group
}

pub(crate) fn many(kind: Kind, total: u32, smallest: f32, largest: f32) -> Group {
    let mut group = Group::new(kind);
    group.total = total;
    group.radius = sim_core::level::Span::new(smallest, largest);
    group
}

pub(crate) fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

pub(crate) fn slab(at: Vec2, size: Vec2) -> Wall {
    let corners = [v(-0.5, -0.5), v(0.5, -0.5), v(0.5, 0.5), v(-0.5, 0.5)].map(|corner| corner * size);
    with(Wall::default(), |wall| (wall.at, wall.parts) = (at, vec![corners.to_vec()]))
}

/// A closed, perfectly elastic box that is not won for ten minutes. The player starts at (800, 450).
pub(crate) fn level(groups: impl IntoIterator<Item = Group>) -> Level {
    with(Level::default(), |level| {
        level.arena.settle = 0.0;
        level.goal.survive = Some(600.0);
        level.groups.extend(groups);
    })
}

pub(crate) fn play(level: Level) -> World {
    World::new(level.into(), Setup::new(1)).unwrap()
}

pub(crate) fn drift(level: Level, seed: u64) -> World {
    World::new(level.into(), with(Setup::new(seed), |setup| setup.player = false)).unwrap()
}

/// Holds the controls for some ticks, and returns all that happened.
pub(crate) fn hold(world: &mut World, input: Input, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| world.tick(input).to_vec()).collect()
}

pub(crate) fn wait(world: &mut World, ticks: u32) -> Vec<Event> {
    hold(world, Input::default(), ticks)
}

pub(crate) fn count(events: &[Event], kind: EventKind) -> usize {
    events.iter().filter(|event| event.kind == kind).count()
}

pub(crate) fn body(world: &World, id: u32) -> Obstacle {
    world.obstacles().get(id).expect("the obstacle is still there")
}

#[track_caller]
pub(crate) fn assert_near(got: Vec2, wanted: Vec2, within: f32) {
    assert!(got.distance(wanted) <= within, "got {got}, wanted {wanted}");
}

/// Seeded, so that a failure is the same on every machine.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
