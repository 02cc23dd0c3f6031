//! The cases that textbook collision code gets wrong.

use sim_core::level::Kind;
use sim_core::limits::MAX_SPEED;
use sim_core::{Contact, EventKind, Pose, Shape, ShapeError, Space, Vec2, bounce, collide};

use crate::fixture::*;

fn rectangle(width: f32, height: f32) -> Shape {
    Shape::rectangle(v(width, height)).unwrap()
}

fn circle(radius: f32) -> Shape {
    Shape::circle(radius).unwrap()
}

fn polygon(points: &[[f32; 2]]) -> Result<Shape, ShapeError> {
    Shape::polygon(&points.iter().copied().map(Vec2::from).collect::<Vec<_>>())
}

fn meet(a: &Shape, b: &Shape, offset: Vec2) -> Option<Contact> {
    collide(a, Pose::new(Vec2::ZERO, 0.0), b, Pose::new(offset, 0.0))
}

#[track_caller]
fn assert_contact(contact: Option<Contact>, direction: Vec2, depth: f32) {
    let contact = contact.expect("they overlap");
    assert_near(contact.direction * contact.depth, direction * depth, 1e-4);
}

#[test]
fn a_heavy_body_strikes_a_light_one() {
    assert_eq!(bounce([v(10.0, 0.0), Vec2::ZERO], [3.0, 1.0], Vec2::X), [v(5.0, 0.0), v(15.0, 0.0)]);
}

#[test]
fn a_bounce_keeps_the_tangent_parts() {
    assert_eq!(bounce([v(4.0, 7.0), v(0.0, -2.0)], [5.0, 5.0], Vec2::X), [v(0.0, 7.0), v(4.0, -2.0)]);
}

#[test]
fn a_body_that_hits_its_equal_stops_dead() {
    let mover = one(Kind::Avoid, v(100.0, 100.0), 20.0, v(90.0, 0.0));
    let mut world = drift(level([mover, one(Kind::Avoid, v(160.0, 100.0), 20.0, Vec2::ZERO)]), 0);
    wait(&mut world, 60);
    assert_eq!([0, 1].map(|id| body(&world, id).velocity), [Vec2::ZERO, v(90.0, 0.0)]);
    assert!(body(&world, 0).rotation(0.5).is_normalized());
}

#[test]
fn bodies_that_are_already_parting_are_only_pushed_apart() {
    let pair =
        [(100.0, -50.0), (120.0, 50.0)].map(|(x, speed)| one(Kind::Avoid, v(x, 100.0), 20.0, v(speed, 0.0)));
    let mut world = drift(level(pair), 0);
    assert!(wait(&mut world, 1).is_empty());
    let [a, b] = [0, 1].map(|id| body(&world, id));
    assert_eq!([a.velocity, b.velocity], [v(-50.0, 0.0), v(50.0, 0.0)]);
    assert_near(b.at - a.at, v(40.0, 0.0), 1e-3);
}

#[test]
fn nothing_leaves_a_bounce_over_the_speed_limit() {
    let [_, light] = bounce([v(3000.0, 0.0), v(-3000.0, 500.0)], [2000.0, 1.0], Vec2::X);
    assert!((MAX_SPEED - 0.1..=MAX_SPEED).contains(&light.length()));
}

#[test]
fn shapes_with_the_same_centre_overlap_fully() {
    assert_contact(meet(&circle(2.0), &circle(3.0), Vec2::ZERO), Vec2::X, 5.0);
    for other in [rectangle(2.0, 2.0), circle(1.0)] {
        let contact = meet(&rectangle(2.0, 2.0), &other, Vec2::ZERO).unwrap();
        assert!(contact.direction.is_normalized() && (contact.depth - 2.0).abs() < 1e-5);
    }
}

#[test]
fn a_ball_on_a_long_floor_is_pushed_straight_up() {
    assert_contact(meet(&rectangle(1000.0, 10.0), &circle(3.0), v(300.0, -7.0)), Vec2::NEG_Y, 1.0);
}

#[test]
fn tied_gaps_on_an_axis_do_not_hide_it() {
    let contact = meet(&rectangle(10.0, 2.0), &rectangle(10.0, 2.0), v(1.0, 0.0)).unwrap();
    assert_near(contact.direction.abs() * contact.depth, v(0.0, 2.0), 1e-5);
}

#[test]
fn a_square_far_along_a_wall_is_found() {
    assert_contact(meet(&rectangle(1000.0, 10.0), &rectangle(2.0, 2.0), v(400.0, 5.5)), Vec2::Y, 0.5);
}

#[test]
fn a_circle_off_a_corner_needs_the_axis_through_that_corner() {
    assert_eq!(meet(&rectangle(2.0, 2.0), &circle(1.0), v(1.8, 1.8)), None);
    assert_contact(meet(&rectangle(2.0, 2.0), &circle(1.0), v(1.3, 1.4)), v(0.6, 0.8), 0.5);
}

#[test]
fn overlap_within_epsilon_is_no_collision() {
    for shape in [circle(1.0), rectangle(2.0, 2.0)] {
        assert_eq!(meet(&shape, &shape, v(1.9995, 0.0)), None);
        assert!(meet(&shape, &shape, v(1.998, 0.0)).is_some());
    }
}

#[test]
fn needless_vertices_and_winding_change_nothing() {
    let untidy: [&[[f32; 2]]; 4] = [
        &[[-1.0, -1.0], [1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]],
        &[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]],
        &[[0.0, -0.9995], [1.0, -1.0], [1.0, 0.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]],
        &[[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]],
    ];
    for points in untidy {
        assert_contact(meet(&polygon(points).unwrap(), &circle(1.0), v(0.1, -1.5)), Vec2::NEG_Y, 0.5);
    }
}

#[test]
fn bad_outlines_are_refused_with_the_cause() {
    let round = |count: u16| {
        Shape::polygon(
            &(0..count)
                .map(|k| sim_core::heading(f32::from(k) * 360.0 / f32::from(count)) * 99.0)
                .collect::<Vec<_>>(),
        )
    };
    assert!(round(32).is_ok());
    for (shape, cause) in [
        (
            polygon(&[[0.0, 0.0], [9.0, 0.0], [4.0, 3.0], [9.0, 9.0], [0.0, 9.0]]),
            ShapeError::Concave(v(4.0, 3.0)),
        ),
        (polygon(&[[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]]), ShapeError::SelfCrossing),
        (Shape::polygon(&[0.0, 144.0, 288.0, 72.0, 216.0].map(sim_core::heading)), ShapeError::SelfCrossing),
        (polygon(&[[0.0, 0.0], [5.0, 5.0], [2.0, 2.0]]), ShapeError::NoArea),
        (polygon(&[]), ShapeError::NoArea),
        (polygon(&[[0.0, 0.0], [f32::NAN, 0.0], [0.0, 1.0]]), ShapeError::NotFinite),
        (round(33), ShapeError::TooManyVertices(33)),
        (Shape::circle(0.0), ShapeError::NoArea),
        (Shape::circle(f32::INFINITY), ShapeError::NotFinite),
        (Shape::star(2, 1.0), ShapeError::NoArea),
    ] {
        assert_eq!(shape.unwrap_err(), cause);
    }
}

#[test]
fn each_pair_is_resolved_once() {
    let pair =
        [(100.0, 60.0), (139.9, -60.0)].map(|(x, speed)| one(Kind::Avoid, v(x, 100.0), 20.0, v(speed, 0.0)));
    let mut world = drift(level(pair), 0);
    assert_eq!(count(&wait(&mut world, 1), EventKind::Bounce), 1);
    assert_near(body(&world, 1).at - body(&world, 0).at, v(40.0, 0.0), 1e-3);
}

#[test]
fn contacts_far_from_the_origin_are_as_accurate() {
    let a = polygon(&[[3.1, 0.2], [7.7, 1.3], [4.2, 6.9]]).unwrap();
    let b = Shape::regular(7, 2.3).unwrap();
    let around =
        |origin: Vec2| collide(&a, Pose::new(origin, 17.0), &b, Pose::new(origin + v(5.5, 3.25), 40.0));
    assert!(around(Vec2::ZERO).is_some());
    assert_eq!(around(v(15_000.0, -15_000.0)), around(Vec2::ZERO));
}

#[test]
fn a_star_collides_as_its_points_and_not_as_its_hull() {
    let star = Shape::star(5, 100.0).unwrap();
    let notch = sim_core::heading(36.0);
    assert_eq!(meet(&star, &circle(5.0), notch * 72.0), None);
    assert_contact(meet(&star, &circle(5.0), v(103.0, 0.0)), Vec2::X, 2.0);
    assert!(meet(&star, &circle(5.0), notch * 54.0).unwrap().direction.dot(notch) > 0.9);
}

#[test]
fn a_body_meets_all_others_but_itself_and_those_ignored_from_either_side() {
    let mut space = Space::new();
    let [a, b, c, d] = [0.0, 1.0, 2.0, 3.0].map(|x| space.insert(circle(5.0), Pose::new(v(x, 0.0), 0.0)));
    let met = |space: &mut Space| {
        space.collisions_of(b).iter().map(|hit| (hit.first, hit.second)).collect::<Vec<_>>()
    };
    assert_eq!(met(&mut space), [(b, a), (b, c), (b, d)]);
    space.ignore(a, b);
    space.ignore(b, c);
    assert_eq!(met(&mut space), [(b, d)]);
    space.clear_ignores(b);
    assert!(space.remove(d).is_some() && space.remove(d).is_none());
    assert_eq!(met(&mut space), [(b, c)]);
    space.set_pose(c, Pose::new(Vec2::NAN, 0.0));
    assert_eq!(space.collisions(), []);
}
