//! Whole ticks, on one thread.

use sim_core::level::{Group, Kind, Level};
use sim_core::{Input, World};

use crate::race::{heading, race};
use crate::{box2d, rapier, scenes};

/// Ticks in a turn: enough that one engine's use of the cache hardly costs the next.
const TURN: usize = 8;
/// Bodies start apart, and take this many ticks to reach their usual rate of collisions.
const WARM_UP: usize = 40;

fn turn(mut step: impl FnMut()) -> impl FnMut() {
    (0..WARM_UP).for_each(|_| step());
    move || (0..TURN).for_each(|_| step())
}

fn plinkton(mut world: World) -> impl FnMut() {
    turn(move || _ = world.tick(Input::default()))
}

fn milliseconds<const N: usize>(rounds: usize, runners: [&mut dyn FnMut(); N]) -> [f64; N] {
    race(rounds, runners).map(|seconds| seconds * 1e3 / TURN as f64)
}

fn row(name: &str, level: Level, rounds: usize) {
    let world = scenes::start(level, false);
    let twins = scenes::twins(&world);
    let mut rapier = rapier::world(&twins);
    let mut box2d = box2d::World::new(&twins);
    let [ours, rapier, box2d] =
        milliseconds(rounds, [&mut plinkton(world), &mut turn(|| rapier.step()), &mut turn(|| box2d.step())]);
    println!("| {name} | {ours:.3} | {rapier:.2} | {box2d:.2} | {:.1}× |", rapier.min(box2d) / ours);
}

fn table() {
    heading(&["Milliseconds a tick", "Plinkton", "rapier2d", "Box2D", "Against the faster"]);
}

pub fn even() {
    table();
    for (total, rounds) in [(1000, 41), (10_000, 21), (100_000, 7)] {
        row(&format!("{total} bodies"), scenes::even(total), rounds);
    }
    let [mut small, mut large] =
        [10_000, 100_000].map(|total| plinkton(scenes::start(scenes::even(total), false)));
    let [small, large] = milliseconds(41, [&mut small, &mut large]);
    println!("\nTen times the bodies take {:.1}× the time.", large / small);
}

pub fn uneven() {
    table();
    row("10000 of radius 2 to 400", scenes::mixed(), 15);
    row("10000 in one corner", scenes::cornered(), 15);
    row("10000 and 2000 walls", scenes::walled(), 15);
}

pub fn scenery() {
    let mut level = scenes::even(2);
    let mut specks = Group::new(Kind::Background);
    specks.total = 1_000_000;
    level.arena = Default::default();
    level.groups.push(specks);
    let [time] = milliseconds(21, [&mut plinkton(scenes::start(level, false))]);
    println!("\n1000000 scenery obstacles take {time:.2} ms a tick.");
}
