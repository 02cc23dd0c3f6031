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
fn a_ray_that_lands_on_a_seam_has_the_floor_s_normal() {
    let [tiles, _, segments, outline] = floors(Vec2::ZERO.into());
    for (space, x, y) in [tiles, segments, outline]
        .iter()
        .flat_map(|space| (-9..=9).flat_map(move |x| (1..9).map(move |y| (space, x, y))))
    {
        let way = v(8.0 * x as f32, 8.0 * y as f32);
        let (_, hit) = space.query().cast_ray(v(168.0, 8.0) - way, way * 2.0).unwrap();
        assert_near(hit.normal, Vec2::NEG_Y, 1e-5);
    }
}

#[test]
fn no_laser_leaves_a_room_of_mirrors() {
    let corners = [v(0.0, 0.0), v(100.0, 0.0), v(100.0, 100.0), v(0.0, 100.0), v(0.0, 0.0)];
    let segments: Vec<_> = corners.windows(2).map(|ends| Shape::segment(ends[0], ends[1]).unwrap()).collect();
    let bracket =
        [v(-9.0, -9.0), v(109.0, -9.0), v(109.0, 109.0), v(100.0, 109.0), v(100.0, 0.0), v(-9.0, 0.0)];
    let brackets =
        [bracket, bracket.map(|corner| 100.0 - corner)].map(|corners| Shape::outline(&corners).unwrap());
    for (mirrors, frame) in [&segments[..], &brackets]
        .into_iter()
        .flat_map(|room| [0.0, 31.0].map(|turn| (room, Pose::new(v(300.0, 0.0), turn))))
    {
        let mut space = Space::new();
        mirrors.iter().for_each(|mirror| _ = space.insert(mirror.clone(), frame));
        for angle in 0..120 {
            let (mut at, mut way) =
                (frame.place(v(40.0, 40.0)), frame.rotation().rotate(heading(3.0 * angle as f32)));
            let mut length = 0.0;
            for _ in 0..200 {
                let (_, hit) = space.query().cast_ray(at, way * 500.0).expect("the room is closed");
                (at, way, length) = (hit.point, way.reflect(hit.normal).normalize(), length + hit.distance);
            }
            assert!(length > 10_000.0, "it is caught after {length}");
        }
    }
}

#[test]
fn in_metres_a_tip_never_hops_and_a_ball_rests_on_a_seam() {
    for (tile, walker, speed) in [
        (0.25, Shape::regular(4, 0.1875), 1.875),
        (1.0, Shape::regular(4, 0.75), 3.1),
        (1.0, Shape::circle(0.5), 0.0),
    ] {
        let mut space = Space::new();
        for column in -4..400 {
            space.insert(
                Shape::rectangle(Vec2::splat(tile)).unwrap(),
                (v(column as f32 + 0.5, 0.5) * tile).into(),
            );
        }
        let hero = space.insert(walker.unwrap(), v(0.0, -tile).into());
        let mut velocity = v(speed, 0.0);
        for _ in 0..3000 {
            velocity.y += 9.8 * tile / 60.0;
            velocity = space.move_and_slide(hero, velocity / 60.0).unwrap().deflect(velocity);
            assert!(
                velocity.y > -1e-4 && (velocity.x - speed).abs() < 1e-4,
                "{velocity} at {:?}",
                space.pose(hero)
            );
        }
    }
}

#[test]
fn a_piston_lifts_a_walker_and_never_pushes_it_through_a_wall() {
    for (walker, wall) in walkers().iter().flat_map(|walker| [2.0, 16.0].map(|wall| (walker, wall))) {
        let mut space = Space::new();
        space.insert(Shape::rectangle(v(400.0, wall)).unwrap(), v(0.0, -30.0 - wall / 2.0).into());
        let piston = space.insert(Shape::rectangle(Vec2::splat(200.0)).unwrap(), Vec2::ZERO.into());
        let hero = space.insert(walker.clone(), Vec2::ZERO.into());
        let slides: Vec<_> = (1..40u8)
            .map(|rise| {
                space.set_pose(piston, v(0.0, 108.0 - f32::from(rise)).into());
                space.move_and_slide(hero, Vec2::ZERO).unwrap()
            })
            .collect();
        assert!(slides[0].touches_toward(Vec2::Y) && !slides[0].is_crushed && slides[38].is_crushed);
        assert!(slides.iter().all(|slide| slide.at.y > -35.0));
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
    let [tiles, ..] = floors(Vec2::ZERO.into());
    for x in 0..16 {
        let tall = Shape::rectangle(v(12.0, 24.0)).unwrap();
        let out = tiles.query().slide(&tall, v(x as f32, 8.0).into(), Vec2::ZERO).at;
        assert!((out.y + 4.0).abs() < 0.2 && (out.x - x as f32).abs() < TILE, "{out}");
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
