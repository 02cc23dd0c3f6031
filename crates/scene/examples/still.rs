//! Lets the autopilot play a level, saves one frame, and says what that frame costs.
//!
//! ```sh
//! cargo run --release -p plinkton-scene --example still -- carom shatter 1280x720 out.png large-text
//! ```
//!
//! The moment is a number of seconds, or `aim`, `bite`, `hit`, `carom`, `shatter`, `wound`, `trick`, `armor`,
//! `win` or `lose`. The options are `large-text`, `high-contrast`, `reduced-motion`, `debug` and `idle`.

use std::error::Error;
use std::time::Instant;

use plinkton_formats::LevelSource;
use plinkton_pilot::{Pilot, Skill};
use plinkton_scene::{Art, Controls, Look, Scene, Stats};
use render_api::{Backend, Frame};
use sim_core::{EventKind, Input, Setup, Strike, TICK_RATE, TICK_SECONDS, World};

const USAGE: &str = "usage: still LEVEL MOMENT WIDTHxHEIGHT FILE.png [OPTION...]";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [level, moment, size, file, options @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let has = |option: &str| options.iter().any(|given| given == option);
    let (width, height) = size.split_once('x').ok_or(USAGE)?;
    let source = match plinkton_assets::LEVELS.iter().find(|(name, _)| name == level) {
        Some((name, text)) => LevelSource::from_text(name, text),
        None => LevelSource::open(level)?,
    };
    let level = source.load()?.level;
    let mut world = World::new(level.clone(), Setup::new(level.seed))?;
    let art = Art::new()?;
    let mut scene = Scene::tuned(&art, &world);
    let mut pilot = Pilot::new(Skill::HumanLike, 0);

    let mut input = Input::default();
    let mut cues = Vec::new();
    let mut last = moment.parse().map_or(120, |seconds: u32| seconds) * TICK_RATE;
    while world.ticks() < last.into() {
        input = if has("idle") { input } else { pilot.input(&world) };
        world.tick(input);
        cues.clear();
        scene.observe(&world, &mut cues);
        scene.advance(TICK_SECONDS);
        last = wait_after(moment, &world, input).map_or(last, |wait| last.min(world.ticks() as u32 + wait));
    }

    let mut look = Look::default();
    look.text_scale = if has("large-text") { 1.5 } else { 1.0 };
    look.high_contrast = has("high-contrast");
    look.reduced_motion = has("reduced-motion");
    look.debug = has("debug").then(Stats::default);
    let mut frame = Frame::new([width.parse()?, height.parse()?]);
    let building = fastest(|| {
        frame.clear();
        scene.draw(&world, 0.5, &look, &Controls::steering(input.steer), &mut frame);
    });
    let mut renderer = render_cpu::CpuBackend::new().threads(1).offscreen()?;
    std::fs::write(file, renderer.capture(&frame)?.to_png()?)?;
    let drawing = fastest(|| drop(renderer.draw(&frame)));
    let loading = fastest(|| drop(Art::new()));
    let starting = fastest(|| drop(Scene::tuned(&art, &world)));
    println!(
        "{}: {} sprites, built in {building:.2} ms, drawn on one thread in {drawing:.1} ms; \
         art {loading:.0} ms, new scene {starting:.1} ms",
        level.name,
        frame.sprite_count(),
    );
    Ok(())
}

/// If the moment has come, the ticks until it looks its best.
fn wait_after(moment: &str, world: &World, input: Input) -> Option<u32> {
    let (kind, wait) = match moment {
        "bite" if world.streak().multiplier() > 2 => (EventKind::Collect, 16),
        "hit" => (EventKind::Hit, 16),
        "carom" => (EventKind::Carom, 20),
        "shatter" => (EventKind::Shatter, 20),
        "wound" => (EventKind::Wound, 16),
        "trick" => return world.events().iter().any(|event| event.trick.is_some()).then_some(26),
        "armor" => return world.player()?.is_armored().then_some(30),
        "win" => (EventKind::Win, 80),
        "lose" => (EventKind::Lose, 30),
        "aim" if world.player()?.dash() == sim_core::Dash::Aiming => {
            let (_, strike) = world.aim(input.steer)?.strike?;
            return matches!(strike, Strike::Rings(shot) if shot.target.is_some()).then_some(0);
        }
        _ => return None,
    };
    world.events().iter().any(|event| event.kind == kind).then_some(wait)
}

/// The least milliseconds of several tries, which leaves out whatever else the machine is doing.
fn fastest(mut work: impl FnMut()) -> f64 {
    let once = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..15).map(once).fold(f64::MAX, f64::min)
}
