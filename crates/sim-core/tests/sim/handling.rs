//! Reaching into an obstacle manager: one obstacle at a time, and walls.

use sim_core::level::{Arena, Group, Kind, Outline};
use sim_core::limits::{MAX_SPEED, MAX_WALLS};
use sim_core::{Event, EventKind, Obstacles, Vec2, cast_ray};

use crate::fixture::*;

fn spawned(groups: impl IntoIterator<Item = Group>) -> Obstacles {
    let mut obstacles = Obstacles::new(with(Arena::default(), |arena| arena.settle = 0.0), 1).unwrap();
    groups.into_iter().for_each(|group| _ = obstacles.add_group(group).unwrap());
    obstacles.spawn().unwrap();
    obstacles
}

fn still(x: f32, radius: f32) -> Group {
    one(Kind::Avoid, v(x, 450.0), radius, Vec2::ZERO)
}

fn run(obstacles: &mut Obstacles, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| obstacles.update().to_vec()).collect()
}

#[test]
fn a_push_is_divided_by_mass_and_the_bounce_names_both() {
    let mut obstacles = spawned([
        still(100.0, 20.0),
        still(300.0, 10.0),
        with(still(900.0, 9.0), |group| group.anchored = true),
    ]);
    assert!(obstacles.push(0, v(4000.0, 0.0)));
    assert!(!obstacles.push(2, Vec2::X) && !obstacles.push(7, Vec2::X) && !obstacles.push(0, Vec2::NAN));
    assert_eq!(obstacles.get(0).unwrap().velocity, v(200.0, 0.0));
    let [bounce] = run(&mut obstacles, 120)[..] else { panic!("there should be one event") };
    assert_eq!(
        (bounce.kind, bounce.subject.unwrap().id, bounce.other.unwrap().id),
        (EventKind::Bounce, 1, 0)
    );

    obstacles.push(1, Vec2::MAX);
    assert!((MAX_SPEED - 1.0..=MAX_SPEED).contains(&obstacles.get(1).unwrap().velocity.length()));
}

#[test]
fn one_is_removed_at_once_and_one_explodes_in_its_own_time() {
    let mut obstacles = spawned([still(100.0, 20.0), still(300.0, 10.0), still(500.0, 10.0)]);
    assert_eq!(obstacles.remove(0).unwrap().radius, 20.0);
    assert!(obstacles.remove(0).is_none() && !obstacles.explode(0) && obstacles.counts().0 == 2);
    obstacles.near(v(100.0, 450.0), 50.0, |found| panic!("{found:?} is still found"));

    assert!(obstacles.explode(1));
    let [explosion] = run(&mut obstacles, 1)[..] else { panic!("there should be one event") };
    assert_eq!((explosion.kind, explosion.subject.unwrap().id), (EventKind::Explode, 1));
    assert!(!obstacles.explode(1) && run(&mut obstacles, 120).is_empty());
    assert_eq!(obstacles.iter().map(|left| left.id).collect::<Vec<_>>(), [2]);
}

#[test]
fn an_obstacle_s_shape_is_the_one_that_it_collides_as() {
    let star = with(still(100.0, 20.0), |group| {
        (group.outline, group.sides, group.angle) = (Outline::Star, [4, 4], 45.0.into())
    });
    let (shape, pose) = spawned([star]).shape(0).unwrap();
    let notch = cast_ray(v(0.0, 450.0), v(200.0, 0.0), &shape, pose).unwrap();
    assert_near(notch.point, v(100.0 - 20.0 * sim_core::Shape::star_notch(4), 450.0), 0.01);
}

#[test]
fn a_wall_that_is_added_in_play_stops_bodies_and_outlasts_a_reset() {
    let mut obstacles = spawned([one(Kind::Avoid, v(100.0, 450.0), 10.0, v(200.0, 0.0))]);
    run(&mut obstacles, 60);
    assert_eq!(obstacles.add_wall(&slab(v(400.0, 450.0), v(20.0, 200.0))), Ok(0));
    assert_eq!(
        obstacles.add_wall(&with(slab(v(900.0, 450.0), v(20.0, 200.0)), |wall| wall.spin = 30.0)),
        Ok(1)
    );
    let [bounce] = run(&mut obstacles, 150)[..] else { panic!("there should be one event") };
    assert_eq!((bounce.other, bounce.direction), (None, Vec2::NEG_X));
    obstacles.reset(1);
    assert_eq!([0.0, 1.0].map(|lag| obstacles.walls()[1].rotation(lag)), [Vec2::X; 2]);
}

#[test]
fn a_bad_wall_is_refused_and_leaves_nothing() {
    let mut obstacles = spawned([]);
    let crowd = with(slab(Vec2::ZERO, Vec2::splat(9.0)), |wall| {
        wall.parts = vec![wall.parts[0].clone(); MAX_WALLS + 1]
    });
    for (wall, cause) in [(slab(Vec2::ZERO, v(1.0, 99.0)), "thick"), (crowd, "more walls")] {
        assert!(obstacles.add_wall(&wall).unwrap_err().to_string().contains(cause));
    }
    assert!(obstacles.walls().is_empty());
}
