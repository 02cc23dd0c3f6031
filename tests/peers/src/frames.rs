//! What the game does for one frame at 60 Hz with 100,000 colliding bodies: two ticks, and building the frame.

use plinkton_scene::{Art, Controls, Look, Scene};
use render_api::Frame;
use sim_core::{Input, Steer, heading};

use crate::race::{on_threads, race};
use crate::{HEAP, scenes};

fn heap_bytes() -> isize {
    let stats = HEAP.stats();
    stats.bytes_allocated as isize - stats.bytes_deallocated as isize
}

pub fn run() {
    println!();
    for threads in [1, 2] {
        on_threads(threads, || {
            let before = heap_bytes();
            let mut world = scenes::start(scenes::even(100_000), true);
            (0..120).for_each(|_| _ = world.tick(Input::default()));
            let mebibytes = (heap_bytes() - before) as f64 / f64::from(1 << 20);

            let art = Art::new().expect("the art is embedded");
            let mut scene = Scene::new(&art, &world, audio_api::Scale::new(4.0, 12.0));
            let mut frame = Frame::new([1280, 720]);
            let mut cues = Vec::new();
            let [seconds] = race(
                201,
                [&mut || {
                    for _ in 0..2 {
                        world.tick(Input::new(Steer::along(heading(world.ticks() as f32 / 2.0)), false));
                        scene.observe(&world, &mut cues);
                    }
                    cues.clear();
                    scene.advance(1.0 / 60.0);
                    frame.clear();
                    scene.draw(&world, 0.5, &Look::default(), &Controls::default(), &mut frame);
                }],
            );
            let time = seconds * 1e3;
            let sprites = frame.sprite_count();
            println!(
                "100000 bodies on {threads} thread(s): two ticks and a frame of {sprites} sprites take {time:.1} ms, \
                 and the simulation holds {mebibytes:.1} MiB."
            );
        });
    }
}
