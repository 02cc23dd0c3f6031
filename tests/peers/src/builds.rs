//! The costliest set of six mutations that a search finds, beside a plain tick of 10,000 bodies.

use std::time::Instant;

use sim_core::level::{Group, Kind, Level, Outline, Span};
use sim_core::limits::MAX_ORGANS;
use sim_core::{Dash, Input, Mutation, Steer, TICK_RATE, World};

use crate::race::{heading, least};
use crate::scenes;

const TICKS: usize = 20 * TICK_RATE as usize;
/// So many sets are drawn at random, and then the worst is tried with so many swaps of one mutation.
const DRAWS: usize = 150;
const SWAPS: usize = 150;
const ROUNDS: usize = 9;

/// One screen, into which 60 bodies come every second and a half. About 240 are there at a time.
fn busy_room(build: &[Mutation]) -> World {
    let mut level = Level::default();
    let kinds =
        [(Kind::Collect, Outline::Circle), (Kind::Avoid, Outline::Polygon), (Kind::Avoid, Outline::Star)];
    level.groups.extend(kinds.map(|(kind, outline)| {
        let mut group = Group::new(kind);
        (group.total, group.outline, group.radius) = (20, outline, Span::new(10.0, 24.0));
        (group.wave.times, group.wave.every, group.wave.lifetime) = (100, 1.5, Some(6.0));
        group
    }));
    level.goal.endless = true;
    level.mutations = build.repeat(2);
    scenes::start(level, true)
}

/// Swims in a circle, and dashes whenever it can.
fn restless(world: &World) -> Input {
    let way = sim_core::heading(world.ticks() as f32 * 0.7);
    Input::new(Steer::along(way), world.players()[0].dash() == Dash::Ready)
}

/// The milliseconds of each of so many ticks.
fn time(world: &mut World, ticks: usize, input: fn(&World) -> Input) -> Vec<f64> {
    let tick = |_| {
        let input = input(world);
        let start = Instant::now();
        world.tick(input);
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..ticks).map(tick).collect()
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn worst_build() -> Vec<Mutation> {
    let cost =
        |build: &[Mutation]| mean(&least([0, 1].map(|_| time(&mut busy_room(build), TICKS, restless))));
    let mut random = fastrand::Rng::with_seed(1);
    let mut all = Mutation::ALL.to_vec();
    let mut worst = (0.0, all.clone());
    for trial in 0..DRAWS + SWAPS {
        if trial < DRAWS {
            random.shuffle(&mut all);
        } else {
            all.clone_from(&worst.1);
            all.swap(random.usize(..MAX_ORGANS), random.usize(MAX_ORGANS..Mutation::ALL.len()));
        }
        let cost = cost(&all[..MAX_ORGANS]);
        if cost > worst.0 {
            worst = (cost, all.clone());
        }
    }
    worst.1[..MAX_ORGANS].to_vec()
}

pub fn run() {
    let build = worst_build();
    let mut crowd = scenes::start(scenes::even(10_000), false);
    time(&mut crowd, 40, |_| Input::default());
    let mut runs = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        runs[0].push(time(&mut crowd.clone(), 160, |_| Input::default()));
        runs[1].push(time(&mut busy_room(&[]), TICKS, restless));
        runs[2].push(time(&mut busy_room(&build), TICKS, restless));
    }
    let [crowd, plain, mutated] = runs.map(least);
    let slowest = mutated.iter().copied().fold(0.0, f64::max);
    heading(&["A tick", "Milliseconds", "Against 10000 bodies"]);
    for (name, time) in [
        ("10000 plain bodies", mean(&crowd)),
        ("The busy room", mean(&plain)),
        ("The same with the worst build", mean(&mutated)),
        ("Its slowest tick", slowest),
    ] {
        println!("| {name} | {time:.3} | {:.2}× |", time / mean(&crowd));
    }
    println!(
        "\nThe worst build: {}.",
        Vec::from_iter(build.iter().map(|mutation| mutation.name())).join(", ")
    );
}
