//! Random cases against parry, against brute force, and against the laws of conservation.

use parry2d::math::{Pose as ParryPose, Vector};
use parry2d::shape::SharedShape;
use proptest::prelude::*;
use sim_core::level::{Kind, Layer, Outline};
use sim_core::{Pose, Shape, Space, Vec2, World, bounce, collide, heading};

use crate::fixture::*;

fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(Vec2::from)
}

/// A circle, or up to 32 points of an ellipse round any origin, for both libraries.
fn shape() -> impl Strategy<Value = (Shape, SharedShape)> {
    let circle =
        (2.0f32..40.0).prop_map(|radius| (Shape::circle(radius).unwrap(), SharedShape::ball(radius)));
    let gaps = prop::collection::vec(1.0f32..2.0, 3..=32);
    let polygon = (gaps, 8.0f32..50.0, 8.0f32..50.0, point(15.0), any::<bool>()).prop_map(
        |(gaps, wide, tall, origin, flip)| {
            let share = |index: usize| gaps[..index].iter().sum::<f32>() / gaps.iter().sum::<f32>();
            let mut corners: Vec<Vec2> =
                (0..gaps.len()).map(|index| origin + heading(360.0 * share(index)) * v(wide, tall)).collect();
            let theirs = SharedShape::convex_polyline_unmodified(
                corners.iter().map(|at| Vector::new(at.x, at.y)).collect(),
            );
            if flip {
                corners.reverse();
            }
            (Shape::polygon(&corners).unwrap(), theirs.unwrap())
        },
    );
    prop_oneof![1 => circle, 3 => polygon]
}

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
    fn depths_agree_with_parry(a in shape(), b in shape(), at in point(60.0), turns in point(180.0)) {
        let ours = collide(&a.0, Pose::new(Vec2::ZERO, turns.x), &b.0, Pose::new(at, turns.y));
        let pose = |at: Vec2, degrees: f32| ParryPose::new(Vector::new(at.x, at.y), degrees.to_radians());
        let depth_at = |at: Vec2| {
            let contact = parry2d::query::contact(&pose(Vec2::ZERO, turns.x), &*a.1, &pose(at, turns.y), &*b.1, 1.0);
            contact.unwrap().map_or(-1.0, |contact| -contact.dist)
        };
        let depth = ours.map_or(0.0, |contact| contact.depth);
        let theirs = depth_at(at).max(0.0);
        prop_assert!((depth - theirs).abs() < 0.02, "depth {depth}, and parry has {theirs}");
        if let Some(contact) = ours {
            prop_assert!(contact.direction.is_normalized());
            prop_assert!(depth_at(at + contact.direction * (contact.depth + 0.05)) < 0.0);
        }
    }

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
    #![proptest_config(seeded(60))]

    #[test]
    fn the_broad_phase_finds_what_brute_force_does(
        bodies in prop::collection::vec((any_form((0.0f32..1.0).prop_map(|u| 1.0 + 500.0 * u * u * u * u * u * u * u * u)), point(1.0), 0..20), 0..400),
        spread in prop::sample::select(vec![20.0f32, 300.0, 3000.0]),
        origin in point(15_000.0),
    ) {
        // One in twenty is far from the rest, as a stray would be.
        let pose = |at: Vec2, stray| Pose::new(origin + at * if stray == 0 { 1e6 } else { spread }, at.x * 999.0);
        let mut space = Space::new();
        let ids: Vec<_> = bodies.iter().map(|(shape, at, stray)| space.insert(shape.clone(), pose(*at, *stray))).collect();
        let touches = |a: usize, b: usize| {
            let first = &bodies[a];
            let second = &bodies[b];
            collide(&first.0, pose(first.1, first.2), &second.0, pose(second.1, second.2)).is_some()
        };
        let pairs = (0..ids.len()).flat_map(|a| (a + 1..ids.len()).map(move |b| (a, b)));
        let wanted: Vec<_> = pairs.filter(|&(a, b)| touches(a, b)).map(|(a, b)| (ids[a], ids[b])).collect();
        let found: Vec<_> = space.collisions().iter().map(|hit| (hit.first, hit.second)).collect();
        prop_assert_eq!(found, wanted);
        for a in (0..ids.len()).step_by(17) {
            let wanted: Vec<_> = (0..ids.len()).filter(|&b| a != b && touches(a, b)).map(|b| ids[b]).collect();
            prop_assert_eq!(space.collisions_of(ids[a]).iter().map(|hit| hit.second).collect::<Vec<_>>(), wanted);
        }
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
