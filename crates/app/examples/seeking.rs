//! Times clicks on the bar of a long Descent and of the most crowded level, and weighs their indexes.
//!
//! `cargo run --release -p plinkton-app --example seeking`

use std::time::{Duration, Instant};
use std::{alloc::System, error::Error};

use plinkton_app::{App, Button, Event};
use plinkton_campaign::Plan;
use plinkton_formats::{LoadedLevel, Recorder, Replay, Store};
use plinkton_pilot::{Pilot, Skill};
use render_api::{Frame, Vec2};
use sim_core::{Input, Setup, TICK_RATE, World};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const MINUTE: u64 = 60 * TICK_RATE as u64;

fn main() -> Outcome {
    println!("| Replay | Playing through | Indexing | Heap | Median seek | Worst seek | Worst frame |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    // A novice who cannot be hurt takes long enough.
    let mut descents = (0..).map(|seed| record(&Plan::new(seed).load(), seed, 15 * MINUTE, true));
    let is_long = |run: &Outcome<Replay>| run.as_ref().map_or(true, |run| run.summary().ticks == 15 * MINUTE);
    measure("The Descent, 15 minutes", descents.find(is_long).ok_or("no Descent is that long")??, 200)?;
    let bloom = plinkton_campaign::find("the-bloom").ok_or("the bloom is missing")?;
    measure("The Bloom, 3 minutes", record(bloom.loaded(), 0, 3 * MINUTE, false)?, 20)
}

fn record(level: &LoadedLevel, seed: u64, ticks: u64, is_piloted: bool) -> Outcome<Replay> {
    let mut setup = Setup::new(seed);
    setup.invulnerable = true;
    let mut world = World::new(level.level.clone(), setup)?;
    let mut recorder = Recorder::new(level, &world);
    let mut pilot = Pilot::new(Skill::Novice, seed);
    while world.ticks() < ticks && (!is_piloted || !world.is_over()) {
        let turn = if is_piloted { pilot.turn(&world) } else { Input::default().into() };
        world.play(turn);
        recorder.record_turn(turn, &world);
    }
    Ok(recorder.finish(&world))
}

fn heap() -> usize {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

fn measure(name: &str, replay: Replay, seeks: usize) -> Outcome {
    let start = Instant::now();
    replay.verify()?;
    let through = start.elapsed();

    let mut app = App::new(Default::default(), Default::default(), &["cpu"], 0, 20_000);
    let mut frame = Frame::new([1920, 1080]);
    let before = heap();
    let mut most = before;
    let start = Instant::now();
    app.play_replay(replay.clone())?;
    while let Some(request) = app.requests().last() {
        let answer = plinkton_app::serve(&mut None::<Store>, request);
        most = most.max(heap());
        app.receive(answer);
    }
    let indexing = start.elapsed();

    app.draw(&mut frame);
    let bar = app.elements().find(|element| element.label == "Position").ok_or("there is no bar")?.area;
    let mut random = fastrand::Rng::with_seed(0);
    let mut times = Vec::new();
    let mut worst_frame = Duration::ZERO;
    for _ in 0..seeks {
        let start = Instant::now();
        app.input(Event::PointerMoved(bar.min + bar.size() * Vec2::new(random.f32(), 0.6)));
        [true, false]
            .into_iter()
            .for_each(|down| app.input(Event::PointerButton { button: Button::Primary, down }));
        loop {
            let start = Instant::now();
            app.update(Duration::ZERO);
            app.draw(&mut frame);
            worst_frame = worst_frame.max(start.elapsed());
            most = most.max(heap());
            if !app.elements().any(|element| element.label == "Seeking") {
                break;
            }
        }
        times.push(start.elapsed());
    }
    // The viewer checks each recorded hash that it passes.
    if let Some(message) = app.messages().next() {
        return Err(message.into());
    }
    times.sort();
    println!(
        "| {name} | {through:.1?} | {indexing:.1?} | {} MiB | {:.0?} | {:.0?} | {worst_frame:.0?} |",
        (most - before) >> 20,
        times[seeks / 2],
        times[seeks - 1]
    );
    Ok(())
}
