//! Walls, currents and ignore lists.

use sim_core::level::{Current, Flow, Kind, Outline, Placement, Span, Sway};
use sim_core::{EventKind, Input, Rect, Steer, Vec2};

use crate::fixture::*;

fn left_half() -> Placement {
    Placement::Area(Rect { min: Vec2::ZERO, max: v(380.0, 900.0) })
}

#[test]
fn the_fastest_bodies_never_pass_the_thinnest_wall_even_when_pushed() {
    for (seed, angle) in [(0, 0.0), (1, 3.0), (2, 0.0)] {
        let group = |outline, total, smallest, largest| {
            with(many(Kind::Avoid, total, smallest, largest), |group| {
                group.outline = outline;
                group.placement = left_half();
                group.speed = Span::new(2500.0, 3000.0);
                group.spin = Span::new(-900.0, 900.0);
            })
        };
        let mut penned = level([
            group(Outline::Circle, 150, 1.0, 4.0),
            group(Outline::Polygon, 40, 2.0, 24.0),
            group(Outline::Star, 10, 5.0, 30.0),
            group(Outline::Polygon, 3, 60.0, 70.0),
        ]);
        penned.walls.push(with(slab(v(420.0, 450.0), v(4.0, 1000.0)), |wall| wall.angle = angle));
        let mut world = drift(penned, seed);
        let outward = sim_core::heading(angle);
        for _ in 0..1200 {
            world.tick(Input::default());
            for body in world.obstacles().iter() {
                assert!((body.at - v(420.0, 450.0)).dot(outward) < 0.0, "passed: {body:?}");
                assert!(Rect::sized(v(1600.0, 900.0)).contains(body.at) && body.velocity.length() <= 3000.01);
            }
        }
    }
}

#[test]
fn a_wall_is_perfectly_elastic() {
    let mut walled = level([one(Kind::Avoid, v(100.0, 100.0), 10.0, v(100.0, 100.0))]);
    walled.walls.push(slab(v(200.0, 450.0), v(10.0, 900.0)));
    let mut world = drift(walled, 0);
    wait(&mut world, 180);
    assert_near(body(&world, 0).velocity, v(-100.0, 100.0), 0.01);
}

#[test]
fn a_turning_wall_pushes_with_its_surface_speed() {
    let mut mill = level([one(Kind::Avoid, v(600.0, 470.0), 10.0, Vec2::ZERO)]);
    mill.walls.push(with(slab(v(400.0, 450.0), v(600.0, 4.0)), |wall| wall.spin = 60.0));
    let mut world = drift(mill, 0);
    wait(&mut world, 20);
    let surface = 200.0 * 60f32.to_radians();
    assert!((body(&world, 0).velocity.length() / (2.0 * surface) - 1.0).abs() < 0.02);
}

#[test]
fn a_thin_fast_moving_wall_never_skips_a_small_body() {
    for x in 0..30 {
        let mut swept = level([one(Kind::Avoid, v(430.0 + x as f32, 200.0), 1.0, Vec2::ZERO)]);
        let sway = Some(Sway::new(v(200.0, 0.0), 0.5));
        swept.walls.push(with(slab(v(400.0, 200.0), v(4.0, 200.0)), |wall| wall.sway = sway));
        let mut world = drift(swept, 0);
        wait(&mut world, 12);
        assert!(body(&world, 0).at.x > world.walls()[0].at(0.0).x);
    }
}

#[test]
fn either_side_of_an_ignore_list_lets_a_body_through() {
    for (by_ball, by_gate, passes) in [(false, false, false), (true, false, true), (false, true, true)] {
        let mut gated = level([with(one(Kind::Avoid, v(100.0, 100.0), 5.0, v(200.0, 0.0)), |ball| {
            ball.name = "ball".into();
            ball.ignore = by_ball.then(|| "gate".into()).into_iter().collect();
        })]);
        gated.walls.push(with(slab(v(200.0, 450.0), v(4.0, 900.0)), |gate| {
            gate.name = "gate".into();
            gate.ignore = by_gate.then(|| "ball".into()).into_iter().collect();
        }));
        let mut world = drift(gated, 0);
        wait(&mut world, 120);
        assert_eq!(body(&world, 0).at.x > 200.0, passes);
    }
}

#[test]
fn the_player_fits_a_gap_only_when_slim_enough_even_in_a_dash() {
    for (gap, passes) in [(37.0, true), (35.0, false)] {
        let mut narrow = level([]);
        narrow.walls.extend(
            [-1.0, 1.0].map(|side| slab(v(900.0, 450.0 + side * (225.0 + gap / 2.0)), v(4.0, 450.0))),
        );
        let mut world = play(narrow);
        for tick in 0..600 {
            world.tick(Input::new(Steer::along(Vec2::X), tick % 10 == 0));
        }
        assert_eq!(world.player().unwrap().at().x > 900.0, passes, "a gap of {gap}");
    }
}

#[test]
fn growth_waits_while_walls_leave_no_room() {
    let mut corridor = level([one(Kind::Collect, v(830.0, 450.0), 18.0, Vec2::ZERO)]);
    corridor.walls.extend([-1.0, 1.0].map(|side| slab(v(800.0, 450.0 + side * 28.5), v(300.0, 20.0))));
    let mut world = play(corridor);
    wait(&mut world, 60);
    assert!((18.0..=18.55).contains(&world.player().unwrap().radius()));
    hold(&mut world, Input::new(Steer::along(Vec2::X), false), 120);
    assert!((world.player().unwrap().radius() - (18.0 + 18.0 * world.setup().rules.growth)).abs() < 1e-3);
}

#[test]
fn a_current_carries_all_but_those_it_ignores() {
    let rock =
        |name: &str, y| with(one(Kind::Avoid, v(100.0, y), 10.0, Vec2::ZERO), |rock| rock.name = name.into());
    let mut river = level([rock("carried", 100.0), rock("left", 200.0)]);
    let stream = Flow::Stream { area: Rect::sized(v(1600.0, 900.0)), velocity: v(50.0, 0.0) };
    river.currents.push(with(Current::new(stream), |current| current.ignore.push("left".into())));
    let mut world = play(river);
    wait(&mut world, 120);
    assert_near(body(&world, 0).at, v(150.0, 100.0), 0.01);
    assert_eq!(body(&world, 1).at, v(100.0, 200.0));
    assert_near(world.player().unwrap().at(), v(850.0, 450.0), 0.01);
}

/// At this radius, two ways to test for an edge round differently. Recorded runs rely on which one counts.
#[test]
fn a_body_that_just_reaches_an_edge_in_a_walls_rectangle_bounces_at_once() {
    let radius = 10.1;
    let bodies = [0.0, 30.0, 60.0, 90.0]
        .map(|y| one(Kind::Collect, v(1600.0 - radius - 1.0, 100.0 + y), radius, v(120.0, 0.0)));
    let slope = with(slab(v(1350.0, 300.0), v(900.0, 4.0)), |wall| wall.angle = 45.0);
    let mut world = drift(with(level(bodies), |level| level.walls.push(slope)), 1);
    assert_eq!(count(&wait(&mut world, 1), EventKind::Bounce), 4);
}
