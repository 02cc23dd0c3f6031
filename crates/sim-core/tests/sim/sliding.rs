//! Moving along floors of tiles, and into corners.

use proptest::prelude::*;
use sim_core::{Pose, Shape, Space, Vec2, heading};

use crate::fixture::*;
use crate::twins::{any_shape, point, posed};

const TILE: f32 = 16.0;

fn square() -> Shape {
    Shape::rectangle(Vec2::splat(TILE)).unwrap()
}

/// Each is half a tile from its origin to its lowest point.
fn walkers() -> [Shape; 5] {
    let foot = |x: f32| (Shape::circle(2.0).unwrap(), Pose::from(v(x, 6.0)));
    [
        Ok(square()),
        Shape::circle(8.0),
        Shape::capsule(v(0.0, -4.0), v(0.0, 4.0), 4.0),
        Shape::polygon(&[v(0.0, 8.0), v(-8.0, -8.0), v(8.0, -8.0)]),
        Shape::compound([foot(-4.0), foot(4.0)]),
    ]
    .map(Result::unwrap)
}

/// Flat floors, 100 tiles long, whose top is half a tile below `frame`.
fn floors(frame: Pose) -> [Space; 4] {
    let floor = |shapes: &[Shape], count: u8| {
        let mut space = Space::new();
        for (column, shape) in (0..count).flat_map(|column| shapes.iter().map(move |shape| (column, shape))) {
            space
                .insert(shape.clone(), frame.moved_to(frame.place(v(f32::from(column) * TILE - 32.0, TILE))));
        }
        space
    };
    let [a, b, c, d] = [v(-8.0, -8.0), v(8.0, -8.0), v(8.0, 8.0), v(-8.0, 8.0)];
    let teeth = (0..=100).map(|step| v(1600.0 - TILE * step as f32, if step % 2 == 0 { 0.0 } else { 30.0 }));
    let saw: Vec<Vec2> = [a, v(1600.0, -8.0)].into_iter().chain(teeth).collect();
    [
        floor(&[square()], 100),
        floor(&[Shape::polygon(&[a, b, d]).unwrap(), Shape::polygon(&[b, c, d]).unwrap()], 100),
        floor(&[Shape::segment(a, b).unwrap()], 100),
        floor(&[Shape::outline(&saw).unwrap()], 1),
    ]
}

#[test]
fn no_seam_slows_a_walker_or_makes_it_hop() {
    let frames = [
        Pose::from(Vec2::ZERO),
        Pose::new(v(3.0, 7.0), 90.0),
        Pose::new(v(-200.0, 90.0), 31.0),
        Pose::new(v(9000.0, 15_000.0), 0.0),
    ];
    // Whole numbers land exactly on seams.
    let steps =
        [v(2.0, 0.0), v(2.0, 0.25), v(2.0, 2.0), v(1.0, 8.0), v(0.37, 0.001), v(4.0, 1e-4), v(50.0, 3.0)];
    for (frame, step) in frames.into_iter().flat_map(|frame| steps.map(|step| (frame, step))) {
        for (floor, space) in floors(frame).iter().enumerate() {
            for (walker, shape) in walkers().iter().enumerate() {
                let mut pose = frame;
                for _ in 0..((1200.0 / step.x) as u32).min(300) {
                    let slide = space.query().slide(shape, pose, frame.rotation().rotate(step));
                    let case =
                        format!("walker {walker} on floor {floor} at {pose:?}, going {step}: {slide:?}");
                    let down = frame.rotation().perp();
                    assert!((slide.at - pose.at()).dot(frame.rotation()) > step.x - 0.03, "{case}");
                    assert!((slide.at - frame.at()).dot(down).abs() < 0.02, "{case}");
                    assert!(slide.hits().iter().all(|(_, hit)| hit.normal.dot(down) < -0.999), "{case}");
                    pose = pose.moved_to(slide.at);
                }
            }
        }
    }
}

#[test]
fn landing_on_a_seam_keeps_the_speed_along_the_floor() {
    for (space, shape) in
        floors(Vec2::ZERO.into()).iter().flat_map(|space| walkers().map(|shape| (space, shape)))
    {
        for (x, fall) in (0..16).flat_map(|x| {
            [v(8.0, 8.0), v(2.0, 16.0), v(-16.0, 4.0), v(0.0, 9.0)].map(|fall| (x as f32 * 2.0, fall))
        }) {
            let slide = space.query().slide(&shape, (v(64.0 + x, 0.0) - fall).into(), fall * 2.0);
            assert_near(slide.at, v(64.0 + x + fall.x, 0.0), 0.01);
            assert_near(slide.deflect(fall), v(fall.x, 0.0), 0.01);
        }
    }
}

#[test]
fn no_ray_slips_through_a_seam() {
    for frame in [Pose::from(Vec2::ZERO), Pose::new(v(9000.0, -70.0), 31.0)] {
        for (space, column) in
            floors(frame).iter().flat_map(|space| (0..90).map(move |column| (space, column)))
        {
            let down = frame.rotation().perp();
            let (_, hit) =
                space.query().cast_ray(frame.place(v(8.0 * column as f32, -2.0)), down * 100.0).unwrap();
            assert!((hit.distance - 10.0).abs() < 0.02, "{hit:?}");
        }
    }
}

#[test]
fn a_tile_goes_down_a_shaft_of_its_own_width_and_stops_in_the_corner() {
    let mut space = Space::new();
    for (x, row) in [-TILE, TILE].into_iter().flat_map(|x| (0..20).map(move |row| (x, row))) {
        space.insert(square(), v(x, TILE * row as f32).into());
    }
    let floor = space.insert(square(), v(0.0, 20.0 * TILE).into());
    let hero = space.insert(square(), Vec2::ZERO.into());
    let slide = space.move_and_slide(hero, v(30.0, 1e6)).unwrap();
    assert_near(space.pose(hero).unwrap().at(), v(0.0, 19.0 * TILE), 0.01);
    assert!(slide.hits().iter().any(|(body, hit)| *body == floor && hit.normal == Vec2::NEG_Y));
    assert_eq!(slide.deflect(v(30.0, 100.0)), Vec2::ZERO);
    assert_eq!(slide.deflect(v(30.0, -100.0)), v(0.0, -100.0));
}

#[test]
fn a_walker_that_starts_in_the_floor_comes_out_on_top() {
    for (space, shape) in
        floors(Vec2::ZERO.into()).iter().flat_map(|space| walkers().map(|shape| (space, shape)))
    {
        assert_near(space.query().slide(&shape, v(50.0, 0.5).into(), v(10.0, 0.0)).at, v(60.0, 0.0), 0.3);
    }
}

#[test]
fn a_ball_goes_up_a_ramp_and_comes_to_rest_in_a_valley() {
    let mut space = Space::new();
    let valley = [v(-100.0, -50.0), Vec2::ZERO, v(100.0, -50.0), v(100.0, 20.0), v(-100.0, 20.0)];
    space.insert(Shape::outline(&valley).unwrap(), Vec2::ZERO.into());
    let ball = space.insert(Shape::circle(5.0).unwrap(), v(-60.0, -80.0).into());
    let bottom = v(0.0, -5.0 * 1.25f32.sqrt());
    for _ in 0..3 {
        space.move_and_slide(ball, v(0.0, 500.0));
        assert_near(space.pose(ball).unwrap().at(), bottom, 0.01);
    }
    assert_near(space.move_and_slide(ball, v(50.0, 0.0)).unwrap().at, bottom + v(40.0, -20.0), 0.01);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_walk_ends_inside_anything_or_outside_the_fence(
        walker in any_shape(),
        things in prop::collection::vec(posed(any_shape(), 400.0), 30),
        moves in prop::collection::vec((point(1.0), prop::sample::select(vec![3.0f32, 60.0, 1e5])), 60),
    ) {
        let mut space = Space::new();
        let hero = space.insert(walker.ours.clone(), Vec2::ZERO.into());
        for side in 0..7 {
            let [start, end] = [side, side + 1].map(|post| heading(post as f32 * 360.0 / 7.0) * 500.0);
            space.insert(Shape::segment(start, end).unwrap(), Vec2::ZERO.into());
        }
        for thing in things {
            let id = space.insert(thing.shape.ours, thing.pose);
            if !space.collisions_of(hero).is_empty() {
                space.remove(id);
            }
        }
        for (way, length) in moves {
            let slide = space.move_and_slide(hero, way * length).unwrap();
            let deepest = space.query_as(hero).nearest_to_shape(&walker.ours, slide.at.into(), 0.0);
            prop_assert!(walker.ours.pieces(slide.at.into()).flat_map(|piece| piece.corners).all(|corner| corner.length() < 500.1) && deepest.is_none_or(|(_, gap)| gap.distance > -0.02), "{slide:?} {deepest:?}");
        }
    }
}
