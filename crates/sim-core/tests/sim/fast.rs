//! Nothing passes through anything by being fast.

use proptest::prelude::*;
use sim_core::level::{Kind, Outline};
use sim_core::{EventKind, Pose, Shape, Vec2, collide, heading};

use crate::fixture::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn bodies_that_meet_head_on_swap_velocities(
        (radius, speed, start) in (1.0f32..12.0, 300.0f32..2999.0, 690.0f32..740.0),
    ) {
        let mut world = drift(level([
            one(Kind::Avoid, v(start, 450.0), radius, v(speed, 0.0)),
            one(Kind::Avoid, v(900.0, 450.0), radius, v(-speed, 0.0)),
        ]), 1);
        let events = wait(&mut world, (110.0 * 120.0 / speed) as u32 + 2);
        prop_assert_eq!(count(&events, EventKind::Bounce), 1);
        assert_near(body(&world, 0).velocity, v(-speed, 0.0), 0.01);
        assert_near(body(&world, 1).velocity, v(speed, 0.0), 0.01);
    }

    #[test]
    fn a_spinning_blade_strikes_a_ball_the_way_that_it_turns(
        (spin, reach, turn, radius) in (400.0f32..3600.0, 60.0f32..190.0, 40.0f32..140.0, 1.0f32..6.0),
        anchored in any::<bool>(),
    ) {
        let centre = v(800.0, 450.0);
        let blade = with(one(Kind::Avoid, centre, 200.0, Vec2::ZERO), |group| {
            group.outline = Outline::Vertices(slab(centre, v(400.0, 4.0)).parts.remove(0));
            group.anchored = anchored;
            group.angle = 0.0.into();
            group.spin = spin.into();
        });
        let at = centre + heading(turn) * reach;
        let mut world = drift(level([blade, one(Kind::Avoid, at, radius, Vec2::ZERO)]), 1);
        wait(&mut world, (turn * 120.0 / spin) as u32 + 2);
        let ball = body(&world, 1);
        prop_assert!((ball.at - at).dot(heading(turn + 90.0)) > 0.5, "it is at {}", ball.at);
    }

    #[test]
    fn the_smallest_player_is_hit_by_and_eats_the_fastest_bodies(
        (speed, start) in (1000.0f32..3000.0, 600.0f32..650.0),
        is_food in any::<bool>(),
    ) {
        let (kind, wanted) = if is_food { (Kind::Collect, EventKind::Collect) } else { (Kind::Avoid, EventKind::Hit) };
        let small = with(level([one(kind, v(start, 450.0), 2.0, v(speed, 0.0))]), |level| level.player.radius = 2.0);
        let events = wait(&mut play(small), (260.0 * 120.0 / speed) as u32);
        prop_assert_eq!(count(&events, wanted), 1);
    }
}

#[test]
fn a_fast_gas_keeps_its_energy() {
    let gas = with(many(Kind::Avoid, 300, 4.0, 8.0), |group| group.speed = 600.0.into());
    let mut world = drift(level([gas]), 1);
    let energy = |world: &sim_core::World| -> f32 {
        world.obstacles().iter().map(|body| body.radius * body.velocity.length_squared()).sum()
    };
    let before = energy(&world);
    assert!(count(&wait(&mut world, 600), EventKind::Bounce) > 2000);
    assert!((energy(&world) / before - 1.0).abs() < 1e-3);
}

#[test]
fn a_pose_faces_along_a_vector_of_any_length() {
    let plank = Shape::rectangle(v(100.0, 10.0)).unwrap();
    let ball = Shape::circle(3.0).unwrap();
    let depth = |facing| {
        let contact = collide(&plank, Pose::facing(Vec2::ZERO, facing), &ball, Pose::new(v(7.0, 40.0), 0.0));
        contact.map(|contact| contact.depth.round())
    };
    assert_eq!([1.0, 5.0, 1e-30, 1e30].map(|length| depth(Vec2::Y * length)), [Some(1.0); 4]);
    assert_eq!(Pose::facing(Vec2::ONE, Vec2::ZERO), Pose::new(Vec2::ONE, 0.0));
}
