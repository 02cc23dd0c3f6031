//! A steady frame of play allocates nothing. The count is of the whole process, so this test has one to itself.

use std::{alloc::System, time::Duration};

use plinkton_app::{App, Event, Screen};
use render_api::{Frame, Vec2};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn allocations(work: impl FnOnce()) -> usize {
    let region = Region::new(ALLOCATOR);
    work();
    region.change().allocations + region.change().reallocations
}

fn frames(app: &mut App, frame: &mut Frame, indices: std::ops::Range<u32>) {
    for index in indices {
        let round = Vec2::from_angle(index as f32 / 20.0);
        let down = index % 20 < 10;
        app.input(match index / 60 {
            0 => Event::PointerMoved(Vec2::new(640.0, 360.0) + round * 150.0),
            1 => Event::Key { name: "KeyD", label: "d", down },
            2 => Event::Key { name: "Space", label: " ", down },
            _ => Event::Stick(round),
        });
        app.update(Duration::from_secs(1) / 60);
        app.draw(frame);
        app.cues().for_each(drop);
        app.requests().for_each(drop);
        std::hint::black_box((app.mix(), app.status()));
    }
}

/// Plays for four seconds with every device, and gives the allocations after the first half second.
fn play(app: &mut App, frame: &mut Frame) -> usize {
    app.input(Event::FocusLost);
    app.input(Event::PointerMoved(Vec2::ZERO));
    app.play(plinkton_campaign::stages()[0].loaded().clone(), None).unwrap();
    frames(app, frame, 0..30);
    let count = allocations(|| frames(app, frame, 30..240));
    assert!(app.status().screen == Screen::Play && app.world().unwrap().score() > 0);
    count
}

#[test]
fn a_steady_frame_of_play_allocates_nothing() {
    let mut app = App::new(Default::default(), Default::default(), &[], 0, 0);
    let mut frame = Frame::new([1280, 720]);
    // At first the frame grows, the keys' names are learnt, and glyphs are rasterised.
    assert!(play(&mut app, &mut frame) > 0);
    play(&mut app, &mut frame);
    assert_eq!(play(&mut app, &mut frame), 0);
}
