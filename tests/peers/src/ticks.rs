//! Whole ticks.

use sim_core::level::{Level, Outline};
use sim_core::{Input, World};

use crate::race::{heading, pool, race};
use crate::{HEAP, box2d, rapier, scenes};

/// Ticks in a turn: as many as a list of neighbours ever lasts, so that every turn pays for making one.
const TURN: usize = 32;
/// Bodies start apart, and take this many ticks to reach their usual rate of collisions.
const WARM_UP: usize = 40;

fn turn(mut step: impl FnMut()) -> impl FnMut() {
    (0..WARM_UP).for_each(|_| step());
    move || (0..TURN).for_each(|_| step())
}

fn plinkton(mut world: World) -> impl FnMut() {
    turn(move || _ = world.tick(Input::default()))
}

fn alone(level: Level) -> impl FnMut() {
    plinkton(scenes::start(level, false))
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
    for (total, rounds) in [(1000, 21), (10_000, 15), (100_000, 5)] {
        row(&format!("{total} bodies"), scenes::even(total), rounds);
    }
}

pub fn uneven() {
    table();
    row("10000 of radius 2 to 400", scenes::mixed(), 9);
    row("10000 in one corner", scenes::cornered(), 9);
    row("10000 and 2000 walls", scenes::walled(), 9);
}

/// How the time grows with what is hard for a broad phase.
pub fn growth() {
    heading(&["Milliseconds a tick", "First", "Second", "Ratio"]);
    for (name, levels) in [
        ("10000 bodies, and 100000", [10_000, 100_000].map(scenes::even)),
        ("19 slanting walls, and 190", [19, 190].map(|count| scenes::slanting(count, 0.0))),
        ("The same, spinning", [19, 190].map(|count| scenes::slanting(count, 2.0))),
        ("10 spinning walls that cross, and 100", [10, 100].map(scenes::scissors)),
        ("500 anchored in a pile, and 5000", [500, 5000].map(|total| scenes::pile(total, true))),
        ("500 self-ignoring in a pile, and 5000", [500, 5000].map(|total| scenes::pile(total, false))),
        ("100000 polygons, and stars", [Outline::Polygon, Outline::Star].map(scenes::all_of)),
    ] {
        let [mut first, mut second] = levels.map(alone);
        let [first, second] = milliseconds(15, [&mut first, &mut second]);
        println!("| {name} | {first:.3} | {second:.3} | {:.1}× |", second / first);
    }
}

fn heap_mebibytes() -> f64 {
    let stats = HEAP.stats();
    (stats.bytes_allocated as f64 - stats.bytes_deallocated as f64) / f64::from(1 << 20)
}

pub fn threads() {
    println!();
    let [mut one, mut two] = [1, 2].map(|threads| {
        let pool = pool(threads);
        let before = heap_mebibytes();
        let mut run = pool.install(|| alone(scenes::even(100_000)));
        (0..10).for_each(|_| pool.install(&mut run));
        println!("100000 bodies on {threads} thread(s) hold {:.1} MiB.", heap_mebibytes() - before);
        move || pool.install(&mut run)
    });
    // Two cores of a virtual machine are often one core's two halves.
    let mut apart = [(); 2].map(|()| alone(scenes::even(100_000)));
    let pools = [(); 2].map(|()| pool(1));
    let mut both = || {
        std::thread::scope(|scope| {
            apart.iter_mut().zip(&pools).for_each(|(run, pool)| _ = scope.spawn(|| pool.install(run)));
        });
    };
    let [one, two, both] = milliseconds(61, [&mut one, &mut two, &mut both]);
    println!("A tick takes {one:.2} ms on one and {two:.2} ms on two: {:.2}×.", one / two);
    println!("Two worlds that share nothing gain {:.2}×.", 2.0 * one / both);
}
