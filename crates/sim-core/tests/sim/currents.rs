//! What moving water carries, and what it does not.

use sim_core::level::{Current, Edge, Flow, Kind, Level, Outline};
use sim_core::{EventKind, Input, Rect, Steer, Strike, Vec2};

use crate::fixture::*;

/// A lane that runs down the whole arena between two values of x.
fn with_lane(mut level: Level, left: f32, right: f32) -> Level {
    let area = Rect { min: v(left, 0.0), max: v(right, 900.0) };
    level.currents.push(Current::new(Flow::Stream { area, velocity: v(0.0, 150.0) }));
    level
}

#[test]
fn a_stream_carries_a_body_over_a_wrapping_edge() {
    let mut lane = with_lane(level([one(Kind::Avoid, v(100.0, 800.0), 25.0, Vec2::ZERO)]), 0.0, 200.0);
    lane.arena.edges[1] = Edge::Wrap;
    let mut world = drift(lane, 0);
    wait(&mut world, 240);
    assert_near(body(&world, 0).at, v(100.0, 150.0), 2.0);
}

#[test]
fn a_shot_cuts_through_a_current_and_leads_what_floats_in_it() {
    let star =
        with(one(Kind::Avoid, v(1400.0, 450.0), 15.0, Vec2::ZERO), |star| star.outline = Outline::Star);
    let mut world =
        play(with_lane(level([one(Kind::Avoid, v(900.0, 450.0), 18.0, Vec2::ZERO), star]), 1000.0, 1600.0));
    let right = Steer::along(Vec2::X);
    let Some((0, Strike::Rings(shot))) = world.aim(right).unwrap().strike else { panic!("no carom") };
    assert!(shot.target == Some(1) && shot.end.y > 500.0, "{shot:?}");

    world.tick(Input::new(right, true));
    assert_eq!(count(&hold(&mut world, Input::new(right, false), 100), EventKind::Shatter), 1);
}
