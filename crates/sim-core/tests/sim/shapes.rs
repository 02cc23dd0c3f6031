//! Segments, capsules, compounds and outlines: making them, reading them back, and their edge cases.

use sim_core::limits::MAX_SHAPE_PARTS;
use sim_core::{
    Pose, Shape, ShapeError, Vec2, bounce_with_restitution, cast_ray, cast_shape, collide, contact_points,
    contains_point, distance, heading,
};

use crate::fixture::*;

fn home() -> Pose {
    Vec2::ZERO.into()
}

/// A block 100 across, with a hollow 60 wide and 80 deep that opens upward.
fn cup() -> Shape {
    let corners = [[0, 0], [20, 0], [20, 80], [80, 80], [80, 0], [100, 0], [100, 100], [0, 100]];
    Shape::outline(&corners.map(|[x, y]| v(x as f32, y as f32))).unwrap()
}

#[test]
fn bad_shapes_are_refused_with_their_cause() {
    let ring = |count: usize| {
        (0..count).map(|step| heading(360.0 * step as f32 / count as f32) * 1e3).collect::<Vec<_>>()
    };
    let dots = |count: usize| std::iter::repeat_n((Shape::circle(1.0).unwrap(), home()), count);
    let too_many = ShapeError::TooManyParts(MAX_SHAPE_PARTS + 1);
    for (made, cause) in [
        (Shape::segment(Vec2::ONE, Vec2::ONE), ShapeError::NoLength),
        (Shape::segment(Vec2::ONE, Vec2::NAN), ShapeError::NotFinite),
        (Shape::capsule(Vec2::ZERO, Vec2::ONE, 0.0), ShapeError::NoArea),
        (Shape::capsule(Vec2::ZERO, Vec2::ONE, f32::INFINITY), ShapeError::NotFinite),
        (Shape::outline(&[Vec2::ZERO, Vec2::ONE, Vec2::X, Vec2::Y]), ShapeError::SelfCrossing),
        (
            Shape::outline(&[Vec2::ZERO, v(20.0, 20.0), v(20.0, 0.0), v(10.0, 10.0), v(0.0, 15.0)]),
            ShapeError::SelfCrossing,
        ),
        (Shape::outline(&[Vec2::ZERO, Vec2::ONE]), ShapeError::NoArea),
        (Shape::outline(&ring(MAX_SHAPE_PARTS + 1)), too_many.clone()),
        (Shape::compound(dots(0)), ShapeError::NoArea),
        (Shape::compound(dots(MAX_SHAPE_PARTS + 1)), too_many),
        (Shape::compound([(cup(), Vec2::NAN.into())]), ShapeError::NotFinite),
    ] {
        assert_eq!(made.unwrap_err(), cause);
    }
    assert!(contains_point(&Shape::outline(&ring(MAX_SHAPE_PARTS)).unwrap(), home(), v(700.0, 700.0)));
}

#[test]
fn pieces_give_a_shape_back() {
    let pose = Pose::new(v(10.0, 0.0), 90.0);
    let capsule = Shape::capsule(v(1.0, 0.0), v(5.0, 0.0), 2.0).unwrap();
    let dot = Shape::capsule(v(1.0, 0.0), v(1.0, 0.0), 2.0).unwrap();
    for (shape, wanted) in [(&capsule, &[v(10.0, 1.0), v(10.0, 5.0)][..]), (&dot, &[v(10.0, 1.0)])] {
        let piece = shape.pieces(pose).next().unwrap();
        assert_eq!((piece.corners.len(), piece.radius, shape.width().round()), (wanted.len(), 2.0, 4.0));
        piece.corners.iter().zip(wanted).for_each(|(got, wanted)| assert_near(*got, *wanted, 1e-5));
    }
    assert_eq!(collide(&dot, home(), &dot, Pose::new(v(5.0, 0.0), 180.0)).unwrap().depth, 1.0);

    let area = |corners: &[Vec2]| {
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b) / 2.0).sum::<f32>()
    };
    let areas: Vec<f32> = cup().pieces(pose).map(|piece| area(&piece.corners)).collect();
    assert!(areas.len() == 3 && (areas.iter().sum::<f32>() - 5200.0).abs() < 0.1, "{areas:?}");
}

#[test]
fn the_hollow_of_an_outline_is_empty_and_its_cuts_are_solid() {
    let ball = Shape::circle(10.0).unwrap();
    assert!(collide(&cup(), home(), &ball, v(50.0, 50.0).into()).is_none());
    let corner = collide(&cup(), home(), &ball, v(27.0, 74.0).into()).unwrap();
    assert_near(corner.direction * corner.depth, v(3.0, -4.0), 1e-3);
    assert!(cast_ray(v(10.0, 10.0), v(0.0, 200.0), &cup(), home()).is_none());
    let across = cast_ray(v(5.0, 10.0), v(200.0, 0.0), &cup(), home()).unwrap();
    assert_near(across.point, v(80.0, 10.0), 1e-3);
}

#[test]
fn a_ball_that_is_wedged_in_a_cave_is_not_thrown_out_of_it() {
    let cave = [[0, 0], [900, 0], [900, 100], [100, 300], [900, 500], [900, 600], [0, 600]];
    let cave = Shape::outline(&cave.map(|[x, y]| v(x as f32, y as f32))).unwrap();
    let contact = collide(&cave, home(), &Shape::circle(10.0).unwrap(), v(135.0, 300.0).into()).unwrap();
    assert_near(contact.direction * contact.depth, v(10.0 * 17f32.sqrt() - 35.0, 0.0), 0.01);
}

#[test]
fn segments_in_line_are_apart_and_parallel_ones_meet() {
    let line = Shape::segment(Vec2::ZERO, v(10.0, 0.0)).unwrap();
    assert_eq!(distance(&line, home(), &line, v(13.0, 0.0).into()).distance, 3.0);
    assert!(collide(&line, home(), &Shape::circle(2.0).unwrap(), v(13.0, 0.0).into()).is_none());
    for (from, travel) in [(v(2.0, 3.0), v(0.0, -9.0)), (v(13.0, 0.0), v(-9.0, 0.0))] {
        assert!((cast_shape(&line, from.into(), travel, &line, home()).unwrap().distance - 3.0).abs() < 1e-4);
    }
}

#[test]
fn an_overlapping_shape_may_leave_but_not_go_deeper() {
    let floor = Shape::rectangle(v(100.0, 10.0)).unwrap();
    for shape in [Shape::circle(2.0).unwrap(), Shape::rectangle(Vec2::splat(4.0)).unwrap()] {
        let cast = |travel| {
            cast_shape(&shape, v(0.0, -6.0).into(), travel, &floor, home())
                .map(|hit| (hit.distance, hit.normal))
        };
        assert_eq!(
            [v(1.0, 1.0), v(1.0, 0.0), v(1.0, -1.0), Vec2::ZERO].map(cast),
            [Some((0.0, Vec2::NEG_Y)), None, None, None]
        );
    }
}

#[test]
fn a_table_stands_on_its_outer_legs() {
    let leg = |x: f32| (Shape::circle(1.0).unwrap(), Pose::from(v(x, 0.0)));
    let table = Shape::compound([leg(0.0), leg(-9.0), leg(9.0)]).unwrap();
    let manifold =
        contact_points(&Shape::rectangle(v(99.0, 2.0)).unwrap(), home(), &table, v(0.0, -1.9).into())
            .unwrap();
    let mut feet: Vec<f32> = manifold.points().iter().map(|point| point.at.x.round()).collect();
    feet.sort_by(f32::total_cmp);
    assert_eq!(feet, [-9.0, 9.0]);
}

#[test]
fn restitution_scales_the_parting_speed_and_keeps_momentum() {
    for restitution in [0.0, 0.5, 1.0, 2.0] {
        let [a, b] = bounce_with_restitution([v(8000.0, 5.0), Vec2::ZERO], [3.0, 1.0], Vec2::X, restitution);
        assert_eq!((b.x - a.x, a * 3.0 + b), (8000.0 * restitution, v(24_000.0, 15.0)));
    }
    assert_eq!(
        bounce_with_restitution([Vec2::NEG_X, Vec2::X], [1.0; 2], Vec2::X, 0.5),
        [Vec2::NEG_X, Vec2::X]
    );
}
