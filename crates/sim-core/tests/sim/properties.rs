//! Random cases against the laws of conservation.

use proptest::prelude::*;
use sim_core::level::{Kind, Layer, Outline};
use sim_core::{Pose, Shape, Vec2, World, bounce, collide, heading};

use crate::fixture::*;
use crate::twins::point;

fn any_form(radius: impl Strategy<Value = f32>) -> impl Strategy<Value = Shape> {
    (0..3, 3usize..9, radius).prop_map(|(form, sides, radius)| {
        [Shape::circle(radius), Shape::regular(sides, radius), Shape::star(sides, radius)][form as usize]
            .clone()
            .unwrap()
    })
}

fn totals(world: &World) -> (Vec2, f32) {
    let bodies = || world.obstacles().layer(Layer::Play);
    (
        bodies().map(|body| body.velocity * body.radius).sum(),
        bodies().map(|body| body.radius * body.velocity.length_squared()).sum(),
    )
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn the_push_parts_any_two_shapes(a in any_form(3.0f32..60.0), b in any_form(3.0f32..60.0), at in point(50.0), turn in 0.0f32..360.0) {
        let test = |at| collide(&a, Pose::new(Vec2::ZERO, 0.0), &b, Pose::new(at, turn));
        if let Some(contact) = test(at) {
            prop_assert!(contact.direction.is_normalized() && contact.depth > 0.0);
            prop_assert!(test(at + contact.direction * contact.depth).is_none_or(|left| left.depth < 0.01));
        }
    }

    #[test]
    fn a_bounce_keeps_momentum_and_energy(a in point(600.0), b in point(600.0), ra in 1.0f32..2000.0, rb in 1.0f32..2000.0, angle in 0.0f32..360.0) {
        let [c, d] = bounce([a, b], [ra, rb], heading(angle));
        let energy = |a: Vec2, b: Vec2| ra * a.length_squared() + rb * b.length_squared();
        prop_assert!((a * ra + b * rb).distance(c * ra + d * rb) < 1e-3 * (ra + rb));
        prop_assert!((energy(c, d) / energy(a, b) - 1.0).abs() < 1e-4);
        prop_assert!((c - d).dot(heading(angle)) < 1e-2, "they are still closing");
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_crowd_keeps_its_momentum_and_energy(seed: u64) {
        let middle = sim_core::Rect { min: Vec2::splat(9600.0), max: Vec2::splat(10_400.0) };
        let groups = [Outline::Circle, Outline::Polygon, Outline::Star].map(|outline| {
            with(many(Kind::Avoid, 100, 4.0, 20.0), |group| {
                group.outline = outline;
                group.placement = sim_core::level::Placement::Area(middle);
            })
        });
        // The edges, which would take momentum away, are out of reach.
        let mut world = drift(with(level(groups), |level| (level.arena.size, level.player.at) = (Vec2::splat(20_000.0), Some(v(50.0, 50.0)))), seed);
        let (momentum, energy) = totals(&world);
        prop_assert!(wait(&mut world, 1200).len() > 300, "too few bounces to tell");
        prop_assert!(totals(&world).0.distance(momentum) < 0.5);
        prop_assert!((totals(&world).1 / energy - 1.0).abs() < 1e-4);
    }
}
