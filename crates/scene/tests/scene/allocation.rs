//! A steady tick and frame build stay off the heap.

use plinkton_scene::Stats;
use render_api::{Frame, Vec2};
use sim_core::{Mutation, Outcome};

use crate::fixture::Fixture;

const KEYS: &str = "
name = 'Everything'
hint = 'Swim with {move} and hold {dash}'
arena = { size = [2400, 1400], edges = { x = 'wrap' } }
player = { health = 99 }
goal = { collect = 900, shatter = 30, time_limit = 60 }
current = [{ at = [900, 500], swirl = 100 }]
wall = [{ at = [700, 900], radius = 120, arc = [40, 300], spin = 20 }, { at = [1700, 400], size = [20, 300], ignore = 'player' }]";
const GROUPS: &str = "
{ kind = 'collect', total = 1200, radius = [3, 5] }, { kind = 'collect', total = 30, shape = 'flower' },
{ kind = 'avoid', total = 50, radius = [20, 30] }, { kind = 'avoid', total = 8, vertices = [[2, 0], [-1, 1], [-1, -1]] },
{ kind = 'background', total = 20, sprite = 'fish' }, { kind = 'floating', total = 6 }";

/// Swims in circles, aiming and dashing, and draws every other tick.
fn play(run: &mut Fixture, frame: &mut Frame, frames: u32) {
    for _ in 0..frames {
        let ticks = run.world.ticks();
        run.input.dash = ticks % 90 < 30;
        run.cues.clear();
        run.steer(Vec2::from_angle(ticks as f32 / 90.0)).ticks(2).draw(frame);
    }
}

#[test]
fn ticks_and_frames_allocate_nothing_once_warm() {
    let start = || {
        let mut run = Fixture::with(KEYS, GROUPS).alone();
        run.look.debug = Some(Stats::default());
        run.cues.reserve(256);
        run
    };
    // A letter is rasterised the first time that a frame shows it, so the frame sees the run once beforehand.
    let mut frame = Frame::new([1280, 720]);
    play(&mut start(), &mut frame, 480);
    let mut run = start();
    play(&mut run, &mut frame, 120);
    let before = run.world.tally();
    let counted = allocation_counter::measure(|| play(&mut run, &mut frame, 360));
    let after = run.world.tally();
    assert!(after.collect.done > before.collect.done && after.shatter.done > before.shatter.done);
    assert_eq!((run.world.outcome(), counted.count_total), (Outcome::Playing, 0));
}

/// Like `play`, but what the world allocates as its mutations add bodies is not counted.
fn watch(run: &mut Fixture, frame: &mut Frame) {
    for tick in 0..480 {
        run.input.dash = tick % 90 < 30;
        run.steer(Vec2::from_angle(tick as f32 / 90.0)).cues.clear();
        allocation_counter::opt_out(|| _ = run.world.tick(run.input));
        run.scene.observe(&run.world, &mut run.cues);
        if tick % 4 == 0 {
            run.draw(frame);
        }
    }
}

#[test]
fn a_scene_allocates_nothing_in_a_room_with_any_mutation() {
    let mut frame = Frame::new([1280, 720]);
    for build in Mutation::ALL.chunks(6) {
        let names: Vec<_> = build.iter().chain(build).map(|mutation| mutation.name()).collect();
        let start = || {
            let mut run = Fixture::whole(&format!(
                "player = {{ mutations = {names:?} }}
                [[room]]
                name = 'Busy'
                [room.level]
                player = {{ health = 99, toll = 0.25, mass = 34 }}
                goal = {{ survive = 60 }}
                group = [{{ kind = 'collect', total = 60 }}, {{ kind = 'avoid', total = 60, radius = 20 }}]"
            ))
            .alone();
            run.cues.reserve(256);
            run
        };
        watch(&mut start(), &mut frame);
        let mut run = start();
        let counted = allocation_counter::measure(|| watch(&mut run, &mut frame));
        assert!(run.world.organs().iter().any(|organ| organ.triggers > 0), "{build:?}");
        assert_eq!(counted.count_total, 0, "{build:?}");
    }
}
