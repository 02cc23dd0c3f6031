//! Each question about one or two shapes, against parry's answer.

use parry2d::query::{
    ContactManifold, DefaultQueryDispatcher, PersistentQueryDispatcher, Ray, ShapeCastOptions,
};
use proptest::prelude::*;
use sim_core::{
    Vec2, cast_ray, cast_shape, collide, contact_points, contains_point, distance, point_distance,
};

use crate::fixture::*;
use crate::twins::*;

/// Parry finds most answers by iteration, and stops about this near.
const CLOSE: f32 = 0.02;

/// Over a long gap it stops sooner, and always too far.
fn is_same_gap(ours: f32, theirs: f32) -> bool {
    (-CLOSE..CLOSE + 0.002 * theirs).contains(&(theirs - ours.max(0.0)))
}

/// At a corner any normal is right that leads straight away, and there the two may choose differently.
fn leads_away(gap_after: impl Fn(f32) -> f32) -> bool {
    gap_after(0.1) > 0.095
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn depths(a in posed(convex(), 0.1), b in posed(convex(), 60.0)) {
        let ours = collide(&a.shape.ours, a.pose, &b.shape.ours, b.pose);
        let depth = ours.map_or(0.0, |contact| contact.depth);
        let theirs = (-a.their_gap(&b)).max(0.0);
        prop_assert!((depth - theirs).abs() < CLOSE, "depth {depth}, and parry has {theirs}");
    }

    #[test]
    fn any_two_shapes_collide_if_parry_says_so_and_the_push_parts_them(a in posed(any_shape(), 0.1), b in posed(any_shape(), 80.0)) {
        match collide(&a.shape.ours, a.pose, &b.shape.ours, b.pose) {
            None => prop_assert!(a.their_gap(&b) > -CLOSE),
            Some(contact) => {
                prop_assert!(contact.direction.is_normalized() && a.their_gap(&b) < CLOSE);
                prop_assert!(a.their_gap(&b.moved(contact.direction * contact.depth)) > -CLOSE);
            }
        }
    }

    #[test]
    fn contact_points_lie_in_both_shapes(a in posed(any_shape(), 0.1), b in posed(any_shape(), 80.0)) {
        let manifold = contact_points(&a.shape.ours, a.pose, &b.shape.ours, b.pose);
        prop_assert_eq!(manifold.map(|manifold| manifold.contact), collide(&a.shape.ours, a.pose, &b.shape.ours, b.pose));
        for point in manifold.iter().flat_map(|manifold| manifold.points()) {
            // It is half its depth behind each outline, which for a thin shape is beyond it.
            let off = a.their_distance_to(point.at).max(b.their_distance_to(point.at));
            prop_assert!(point.depth >= 0.0 && off < point.depth / 2.0 + CLOSE, "{point:?} is {off} outside");
        }
    }

    #[test]
    fn contact_points_of_shapes_that_just_meet(a in posed(convex(), 0.1), b in posed(convex(), 200.0), depth in 0.05f32..0.5) {
        let gap = distance(&a.shape.ours, a.pose, &b.shape.ours, b.pose);
        let b = b.moved(-gap.direction * (gap.distance + depth));
        let Some(ours) = contact_points(&a.shape.ours, a.pose, &b.shape.ours, b.pose) else { return Ok(()) };
        let mut theirs = ContactManifold::<(), ()>::new();
        let between = a.their_pose().inv_mul(&b.their_pose());
        DefaultQueryDispatcher
            .contact_manifold_convex_convex(&between, &*a.shape.theirs, &*b.shape.theirs, None, None, 0.0, &mut theirs)
            .unwrap();
        let deepest = theirs.find_deepest_contact().unwrap();
        prop_assert!((ours.points()[0].depth + deepest.dist).abs() < CLOSE, "{ours:?} and {theirs:?}");
        let middles = || theirs.points.iter().map(|point| (a.their_pose() * point.local_p1 + b.their_pose() * point.local_p2) / 2.0);
        for point in ours.points() {
            // On a curve, a normal that is a little off moves the point along it.
            prop_assert!(middles().any(|middle| middle.distance(vector(point.at)) < 0.5), "{ours:?} and {theirs:?}");
        }
    }

    #[test]
    fn distances(a in posed(any_shape(), 0.1), b in posed(any_shape(), 150.0)) {
        let gap = distance(&a.shape.ours, a.pose, &b.shape.ours, b.pose);
        let theirs = a.their_gap(&b).max(0.0);
        prop_assert!(is_same_gap(gap.distance, theirs), "{gap:?}, and parry has {theirs}");
        prop_assert!(gap.direction.is_normalized());
        prop_assert!(a.their_distance_to(gap.points[0]) < CLOSE && b.their_distance_to(gap.points[1]) < CLOSE, "{gap:?}");
    }

    #[test]
    fn points(a in posed(any_shape(), 0.1), at in point(70.0)) {
        let gap = point_distance(at, &a.shape.ours, a.pose);
        let theirs = a.their_distance_to(at);
        prop_assert!(is_same_gap(gap.distance, theirs) && a.their_distance_to(gap.points[1]) < CLOSE);
        if gap.distance.abs() > 1e-3 {
            prop_assert_eq!(contains_point(&a.shape.ours, a.pose, at), a.shape.theirs.contains_point(&a.their_pose(), vector(at)));
        }
    }

    #[test]
    fn bounds(a in posed(any_shape(), 100.0)) {
        let bounds = a.shape.ours.bounds(a.pose);
        let parts = a.shape.theirs.as_compound().map_or(vec![(parry2d::math::Pose::IDENTITY, a.shape.theirs.clone())], |all| all.shapes().to_vec());
        let boxes = || parts.iter().map(|(pose, part)| part.compute_aabb(&(a.their_pose() * *pose)));
        let low = boxes().map(|part| v(part.mins.x, part.mins.y)).fold(Vec2::MAX, Vec2::min);
        let high = boxes().map(|part| v(part.maxs.x, part.maxs.y)).fold(Vec2::MIN, Vec2::max);
        for spare in [low - bounds.min, bounds.max - high] {
            prop_assert!(spare.min_element() > -2e-3 && spare.max_element() < 0.21, "{bounds:?} against {low} and {high}");
        }
    }

    #[test]
    fn rays(a in posed(any_shape(), 0.1), from in point(150.0), toward in point(40.0), share in 0.3f32..3.0) {
        let travel = (toward - from) * share;
        let ours = cast_ray(from, travel, &a.shape.ours, a.pose);
        let ray = Ray::new(vector(from), vector(travel.normalize()));
        let theirs = a.shape.theirs.cast_ray_and_get_normal(&a.their_pose(), &ray, travel.length(), true);
        match (ours, theirs) {
            // From inside, parry stops at once. This goes on, and may meet another part from outside.
            (ours, Some(theirs)) if theirs.time_of_impact == 0.0 => {
                prop_assert!(ours.is_none_or(|hit| a.their_distance_to(hit.point + hit.normal * 0.1) > 0.0), "{ours:?}");
            }
            (Some(ours), Some(theirs)) => {
                let squareness = -ours.normal.dot(travel.normalize());
                prop_assert!((ours.distance - theirs.time_of_impact).abs() * squareness < CLOSE, "{ours:?} and {theirs:?}");
                prop_assert!(vector(ours.normal).dot(theirs.normal) > 0.99 || leads_away(|step| a.their_distance_to(ours.point + ours.normal * step)), "{ours:?} and {theirs:?}");
                assert_near(ours.point, from + travel.normalize() * ours.distance, 1e-3);
            }
            (ours, theirs) => prop_assert!(ours.is_none() && theirs.is_none(), "{ours:?} and {theirs:?}"),
        }
    }

    #[test]
    fn shape_casts(mover in posed(any_shape(), 200.0), target in posed(any_shape(), 0.1), toward in point(70.0), share in 0.3f32..3.0) {
        if mover.their_gap(&target) < CLOSE {
            return Ok(());
        }
        let travel = (toward - mover.pose.at()) * share;
        let direction = travel.normalize();
        let ours = cast_shape(&mover.shape.ours, mover.pose, travel, &target.shape.ours, target.pose);
        let options = ShapeCastOptions::with_max_time_of_impact(travel.length());
        let still = vector(Vec2::ZERO);
        let theirs = parry2d::query::cast_shapes(&mover.their_pose(), vector(direction), &*mover.shape.theirs, &target.their_pose(), still, &*target.shape.theirs, options).unwrap();
        match (ours, theirs) {
            (Some(ours), Some(theirs)) => {
                let squareness = -ours.normal.dot(direction);
                prop_assert!(squareness > 0.0 && (ours.distance - theirs.time_of_impact).abs() * squareness < CLOSE, "{ours:?} and {theirs:?}");
                let stopped = mover.moved(direction * ours.distance);
                let is_alike = vector(ours.normal).dot(target.their_pose().rotation * theirs.normal2) > 0.99;
                prop_assert!(is_alike || leads_away(|step| stopped.moved(ours.normal * step).their_gap(&target)), "{ours:?} and {theirs:?}");
                prop_assert!(stopped.their_distance_to(ours.point) < CLOSE && target.their_distance_to(ours.point) < CLOSE, "{ours:?}");
            }
            (None, Some(theirs)) => {
                let deepest = (0..=20).map(|step| mover.moved(direction * (theirs.time_of_impact + step as f32).min(travel.length())).their_gap(&target));
                prop_assert!(deepest.fold(0.0, f32::min) > -CLOSE, "only a graze may be missed: {theirs:?}");
            }
            (ours, None) => prop_assert!(ours.is_none(), "parry has no {ours:?}"),
        }
    }
}
