//! What each mutation does. A trial is played without it and at each rank, and only the order of the results is
//! held, so that its numbers can be tuned.

mod bass;
mod harmony;
mod layers;
mod limits;
mod pairs;
mod reef;
mod table;
mod treble;

use sim_core::{BAR_TICKS, EventKind, Input, Mutation, Obstacle, Phase, Player, Steer, Vec2, World};

use crate::play::*;

const BAR: u32 = BAR_TICKS as u32;
/// The keys of a star at rest.
const STAR: &str = "kind = 'avoid', shape = 'star', speed = 0";
/// A star that hits the player within a second.
const DART: &str =
    "{ kind = 'avoid', shape = 'star', radius = 10, at = [300, 450], direction = 180, speed = 200 }";
/// Bites for a player who swims to the right.
const MEAL: &str = "{ name = 'meal', kind = 'collect', radius = 8, speed = 0, line = [[240, 450], [1400, 450]], total = 30 }";

/// The player has `build` and `keys`, and starts at [200, 450] in an arena that a shot does not cross.
/// `STAR`, `DART` and `MEAL` in the text stand for those constants.
#[track_caller]
fn pool_with(build: &[Mutation], keys: &str, body: &str) -> World {
    let names: Vec<_> = build.iter().map(|mutation| mutation.name()).collect();
    let arena = if body.contains("arena = ") { "" } else { "arena = { size = [2400, 1600] }" };
    let at = if keys.contains("at = ") { "" } else { "at = [200, 450], " };
    let body = body.replace("STAR", STAR).replace("DART", DART).replace("MEAL", MEAL);
    start(&format!("player = {{ {at}health = 99, mutations = {names:?}, {keys} }}\n{arena}\n{body}"))
}

#[track_caller]
fn pool(build: &[Mutation], body: &str) -> World {
    pool_with(build, "growth = 4", body)
}

/// Small stars at every distance below [x, 450]. The further something reaches, the more of them it meets.
fn probes(x: u32) -> String {
    format!("{{ name = 'probe', STAR, radius = 4, line = [[{x}, 490], [{x}, 955]], total = 32 }}")
}

/// The result of `trial` rises with the mutation, and again with its second rank.
#[track_caller]
fn assert_rises<T: PartialOrd + std::fmt::Debug>(mutation: Mutation, trial: impl Fn(&[Mutation]) -> T) {
    let [none, first, second] = [0, 1, 2].map(|rank| trial(&vec![mutation; rank]));
    assert!(none < first && first < second, "{none:?} without, {first:?} with, {second:?} at rank 2");
}

fn player(world: &World) -> &Player {
    world.player().unwrap()
}

fn dash(world: &mut World, way: Vec2) {
    world.tick(Input::new(Steer::along(way), true));
    world.tick(Input::default());
}

/// Waits, and adds up what each tick shows.
fn sum_over(world: &mut World, ticks: u32, of: impl Fn(&World) -> usize) -> usize {
    let tick = |_| {
        world.tick(Input::default());
        of(world)
    };
    (0..ticks).map(tick).sum()
}

fn shatters(world: &mut World, ticks: u32) -> usize {
    count(&wait(world, ticks), EventKind::Shatter)
}

fn sparks(world: &World) -> Vec<Obstacle> {
    world.obstacles().iter().filter(|body| world.is_spark(body) && is_ringing(body)).collect()
}

fn pellets(world: &World) -> usize {
    world.obstacles().iter().filter(|body| world.is_pellet(body)).count()
}

fn is_ringing(body: &Obstacle) -> bool {
    matches!(body.phase, Phase::Ringing(_))
}

fn is_dazed(body: &Obstacle) -> bool {
    matches!(body.phase, Phase::Dazed(_))
}

fn dazed_probes(world: &World) -> usize {
    named(world, "probe").into_iter().filter(is_dazed).count()
}

/// For how many of so many ticks the cue rings.
fn ringing_time(world: &mut World, ticks: u32) -> usize {
    sum_over(world, ticks, |world| named(world, "cue").into_iter().filter(is_ringing).count())
}

#[test]
fn each_has_a_test_in_the_file_of_its_family() {
    for mutation in Mutation::ALL {
        let path = format!("crates/formats/tests/formats/mutations/{}.rs", mutation.family().name());
        let tests = std::fs::read_to_string(crate::support::repo(&path)).unwrap();
        assert!(tests.contains(&format!("assert_rises({mutation:?},")), "{mutation:?} is not in {path}");
    }
}
