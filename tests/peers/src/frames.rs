//! Whole frames at 60 Hz: two ticks, building the frame, and drawing it.

use std::time::Instant;

use plinkton_campaign::Plan;
use plinkton_pilot::{Pilot, Skill};
use plinkton_scene::{Art, Controls, Look, Scene};
use render_api::{Backend, Frame};
use sim_core::{Input, Setup, Turn, World};

use crate::race::{heading, least, race};
use crate::scenes;

const FRAMES: usize = 1000;
const ROUNDS: usize = 3;

/// What stands between a world and a renderer.
struct Screen {
    scene: Scene,
    frame: Frame,
    cues: Vec<audio_api::Cue>,
}

impl Screen {
    fn new(world: &World) -> Self {
        let art = Art::new().expect("the art is embedded");
        let scene = Scene::new(&art, world, audio_api::Scale::new(4.0, 12.0));
        Self { scene, frame: Frame::new([1280, 720]), cues: Vec::new() }
    }

    fn play(&mut self, world: &mut World, turns: &[Turn]) {
        for &turn in turns {
            world.play(turn);
            self.scene.observe(world, &mut self.cues);
        }
        self.cues.clear();
        self.build(world);
    }

    fn build(&mut self, world: &World) {
        self.scene.advance(1.0 / 60.0);
        self.frame.clear();
        self.scene.draw(world, 0.5, &Look::default(), &Controls::default(), &mut self.frame);
    }
}

/// A stretch of a run, with the turns that an expert took in it.
struct Stretch {
    start: World,
    turns: Vec<Turn>,
}

/// Of the first so many stretches of a run, the one with the most bodies and events.
fn busiest(level: std::sync::Arc<sim_core::level::Level>, stretches: usize) -> Stretch {
    let mut setup = Setup::new(1);
    setup.invulnerable = true;
    let mut world = World::new(level, setup).expect("the level is built in");
    let mut pilot = Pilot::new(Skill::Expert, 1);
    let stretch = |_| {
        let start = world.clone();
        let mut bustle = 0;
        let turn = |_| {
            let turn = pilot.turn(&world);
            bustle += world.play(turn).len() + world.obstacles().counts().0;
            turn
        };
        let turns = (0..2 * FRAMES).map(turn).collect();
        (!world.is_over()).then_some((bustle, Stretch { start, turns }))
    };
    (0..stretches).map_while(stretch).max_by_key(|&(bustle, _)| bustle).expect("the run lasts a stretch").1
}

/// The milliseconds of each frame until it is built, and until it is drawn.
fn time(stretch: &Stretch) -> [Vec<f64>; 2] {
    let mut world = stretch.start.clone();
    let mut screen = Screen::new(&world);
    let mut renderer = render_cpu::CpuBackend::new().threads(1).offscreen().expect("it needs no device");
    // What is made once, as the level opens.
    screen.build(&world);
    renderer.draw(&screen.frame).expect("the frame has a size");
    let frame = |turns| {
        let start = Instant::now();
        screen.play(&mut world, turns);
        let built = start.elapsed();
        renderer.draw(&screen.frame).expect("the frame has a size");
        (built.as_secs_f64() * 1e3, start.elapsed().as_secs_f64() * 1e3)
    };
    let (built, drawn) = stretch.turns.chunks(2).map(frame).unzip();
    [built, drawn]
}

pub fn heaviest() {
    let stage = |name| plinkton_campaign::find(name).expect("it is built in").loaded().level.clone();
    let crowd = scenes::start(scenes::even(100_000), true);
    heading(&["Milliseconds a frame", "Built: median", "Worst", "Drawn too: median", "Worst"]);
    for (name, stretch) in [
        ("The Bloom", busiest(stage("the-bloom"), 1)),
        ("The Whale", busiest(stage("whale"), 10)),
        ("The Descent", busiest(Plan::new(1).load().level, 50)),
        ("100000 fast bodies", Stretch { start: crowd, turns: vec![Input::default().into(); 2 * FRAMES] }),
    ] {
        let runs = [(); ROUNDS].map(|()| time(&stretch));
        print!("| {name} |");
        for column in 0..2 {
            let mut times = least(runs.iter().map(|run| run[column].clone()));
            times.sort_by(f64::total_cmp);
            print!(" {:.2} | {:.2} |", times[FRAMES / 2], times[FRAMES - 1]);
        }
        println!();
    }
}

pub fn scenery() {
    heading(&["1000000 scenery obstacles", "Milliseconds a tick", "Building a frame", "Ratio", "Sprites"]);
    for (name, is_spread) in [("Behind one screen", false), ("Behind the largest arena", true)] {
        let shown = scenes::start(scenes::specks(is_spread), false);
        let mut world = shown.clone();
        let mut screen = Screen::new(&shown);
        let [tick, frame] =
            race(41, [&mut || _ = world.tick(Input::default()), &mut || screen.build(&shown)])
                .map(|seconds| seconds * 1e3);
        println!(
            "| {name} | {tick:.2} | {frame:.2} | {:.1}× | {} |",
            frame / tick,
            screen.frame.sprite_count()
        );
    }
}
