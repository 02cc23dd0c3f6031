//! A space that is changed at random answers as asking each body would, and its filters hold.

use proptest::prelude::*;
use sim_core::{
    BodyId, Filter, Pose, Rect, Shape, Space, Vec2, cast_ray, cast_shape, collide, contains_point, distance,
    point_distance,
};

use crate::fixture::*;
use crate::twins::{Posed, any_shape, point, posed};

/// Mostly small, some huge, and some long and thin.
fn shape() -> impl Strategy<Value = Shape> {
    let sized = (0..3, 3usize..9, 0.0f32..1.0).prop_map(|(form, sides, u)| {
        let radius = 1.0 + 500.0 * u * u * u * u * u * u * u * u;
        [Shape::circle(radius), Shape::regular(sides, radius), Shape::star(sides, radius)][form as usize]
            .clone()
            .unwrap()
    });
    let long = (1.0f32..3000.0).prop_map(|length| Shape::segment(Vec2::ZERO, v(length, 0.0)).unwrap());
    prop_oneof![8 => sized, 2 => any_shape().prop_map(|twin| twin.ours), 1 => long]
}

/// Bodies that have been inserted, nudged, sent far, reshaped and removed, round `origin` and within `spread`.
fn scene() -> impl Strategy<Value = (Space, Vec2, f32)> {
    let bodies = prop::collection::vec((shape(), point(1.0), point(1.0), 0..20), 0..400);
    (bodies, prop::sample::select(vec![20.0f32, 300.0, 3000.0]), point(15_000.0)).prop_map(
        |(bodies, spread, origin)| {
            let pose = |at: Vec2, turn: f32| {
                Pose::new(origin + at * spread, if turn < 0.0 { 90.0 } else { turn * 999.0 })
            };
            let mut space = Space::new();
            let mut ids = Vec::new();
            for (shape, at, other, fate) in &bodies {
                ids.push(space.insert(shape.clone(), pose(*at, other.x)));
                let earlier = ids[(other.y.abs() * (ids.len() - 1) as f32) as usize];
                let Some(was) = space.pose(earlier) else { continue };
                match fate {
                    0 => space.set_pose(earlier, pose(*other * 1e6 / spread, 0.0)),
                    1..4 => _ = space.remove(earlier),
                    4..6 => space.set_shape(earlier, shape.clone()),
                    6..10 => space.set_pose(earlier, pose(*other, at.x)),
                    _ => space.set_pose(earlier, was.moved_to(was.at() + other * 3.0)),
                }
            }
            (space, origin, spread)
        },
    )
}

fn ask_each<T>(space: &Space, ask: impl Fn(&Shape, Pose) -> Option<T>) -> Vec<(BodyId, T)> {
    let mut found: Vec<_> =
        space.bodies().filter_map(|(id, shape, pose)| Some((id, ask(shape, pose)?))).collect();
    found.sort_by_key(|(id, _)| *id);
    found
}

fn ids<T>(found: Vec<(BodyId, T)>) -> Vec<BodyId> {
    found.into_iter().map(|(id, _)| id).collect()
}

/// This far from the origin, hits that are nearly level may be ranked either way.
#[track_caller]
fn assert_least(found: Option<f32>, all: Vec<(BodyId, f32)>) {
    let least = all.into_iter().map(|(_, value)| value).min_by(f32::total_cmp);
    let is_close = found.zip(least).is_some_and(|(a, b)| (a - b).abs() <= 0.05 + 1e-6 * b.abs());
    assert!(found == least || is_close, "found {found:?}, and the least is {least:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn all_pairs((mut space, ..) in scene()) {
        let mut wanted = Vec::new();
        for (first, (shape, pose)) in ask_each(&space, |shape, pose| Some((shape.clone(), pose))) {
            let mut own = ask_each(&space, |other, at| collide(&shape, pose, other, at));
            own.retain(|(second, _)| *second != first);
            prop_assert_eq!(&space.collisions_of(first).iter().map(|hit| (hit.second, hit.contact)).collect::<Vec<_>>(), &own);
            wanted.extend(own.into_iter().filter(|(second, _)| first < *second).map(|(second, _)| (first, second)));
        }
        prop_assert_eq!(space.collisions().iter().map(|hit| (hit.first, hit.second)).collect::<Vec<_>>(), wanted);
    }

    #[test]
    fn every_query((space, origin, spread) in scene(), probes in prop::collection::vec((posed(any_shape(), 1.5), point(2.0), 0..8), 30)) {
        let query = space.query();
        for (Posed { shape, pose }, way, kind) in probes {
            let probe = &shape.ours;
            let at = origin + pose.at() * spread;
            let pose = pose.moved_to(at);
            let travel = way * spread * [Vec2::X, Vec2::Y, Vec2::splat(1e6), Vec2::splat(0.05)].get(kind as usize).unwrap_or(&Vec2::ONE);

            prop_assert_eq!(query.at_point(at).collect::<Vec<_>>(), ids(ask_each(&space, |body, place| contains_point(body, place, at).then_some(()))));
            prop_assert_eq!(query.overlapping(probe, pose).collect::<Vec<_>>(), ask_each(&space, |body, place| collide(probe, pose, body, place)));
            assert_least(query.cast_ray(at, travel).map(|(_, hit)| hit.distance), ask_each(&space, |body, place| Some(cast_ray(at, travel, body, place)?.distance)));
            assert_least(query.cast_shape(probe, pose, travel).map(|(_, hit)| hit.distance), ask_each(&space, |body, place| Some(cast_shape(probe, pose, travel, body, place)?.distance)));
            for within in [f32::INFINITY, 10.0] {
                let near = |distance: f32| Some(distance).filter(|&distance| distance <= within);
                assert_least(query.nearest_to_point(at, within).map(|(_, gap)| gap.distance), ask_each(&space, |body, place| near(point_distance(at, body, place).distance)));
                assert_least(query.nearest_to_shape(probe, pose, within).map(|(_, gap)| gap.distance), ask_each(&space, |body, place| near(distance(probe, pose, body, place).distance)));
            }

            let half = way.abs() * spread / 2.0 + 1.0;
            let found: Vec<_> = query.in_rect(Rect { min: at - half, max: at + half }).collect();
            let rectangle = Shape::rectangle(2.0 * half).unwrap();
            for (id, gap) in ask_each(&space, |body, place| Some(distance(&rectangle, at.into(), body, place).distance)) {
                prop_assert!(gap.abs() < 0.02 || found.contains(&id) == (gap < 0.0), "{id:?} is {gap} from the rectangle");
            }
            prop_assert!(found.is_sorted_by(|a, b| a < b));
        }
    }
}

fn heap(count: usize) -> (Space, Vec<BodyId>) {
    let mut space = Space::new();
    let ids = (0..count).map(|_| space.insert(Shape::circle(1.0).unwrap(), Vec2::ZERO.into())).collect();
    (space, ids)
}

fn met_by(space: &mut Space, body: BodyId) -> Vec<BodyId> {
    let asked: Vec<_> = space.query_as(body).at_point(Vec2::ZERO).collect();
    assert_eq!(space.collisions_of(body).iter().map(|hit| hit.second).collect::<Vec<_>>(), asked);
    asked
}

#[test]
fn each_of_two_filters_must_admit_the_other() {
    let (mut space, ids) = heap(3);
    space.set_filter(ids[0], Filter::new(0b010, 0b101));
    space.set_filter(ids[1], Filter::new(0b100, 0b001));
    assert_eq!(met_by(&mut space, ids[0]), [ids[2]]);
    assert_eq!(met_by(&mut space, ids[2]), [ids[0], ids[1]]);
    assert_eq!(space.collisions().len(), 2);
    assert_eq!(space.query().mask(0b110).at_point(Vec2::ZERO).collect::<Vec<_>>(), ids[..2]);
    assert_eq!(space.query().only(&|id| id == ids[1]).at_point(Vec2::ZERO).collect::<Vec<_>>(), [ids[1]]);
    assert_eq!(space.filter(ids[1]), Some(Filter::new(0b100, 0b001)));
}

#[test]
fn one_ignore_is_undone_and_the_others_stay() {
    let (mut space, ids) = heap(3);
    [1, 1, 2].into_iter().for_each(|other| space.ignore(ids[0], ids[other]));
    assert_eq!(met_by(&mut space, ids[1]), [ids[2]]);
    space.unignore(ids[0], ids[1]);
    assert_eq!(met_by(&mut space, ids[0]), [ids[1]]);
}

#[test]
fn a_removed_id_never_names_the_body_that_takes_its_place() {
    let (mut space, ids) = heap(2);
    space.ignore(ids[1], ids[0]);
    space.remove(ids[0]).unwrap();
    let new = space.insert(Shape::circle(2.0).unwrap(), Pose::new(v(1.0, 0.0), 30.0));
    space.set_pose(ids[0], v(99.0, 0.0).into());
    assert!(
        space.remove(ids[0]).is_none()
            && space.pose(ids[0]).is_none()
            && space.move_and_slide(ids[0], Vec2::X).is_none()
    );
    assert!(new > ids[1] && space.len() == 2);
    assert_eq!(met_by(&mut space, ids[1]), [new]);
    assert_eq!(
        (space.pose(new).unwrap().at(), space.pose(new).unwrap().degrees().round()),
        (v(1.0, 0.0), 30.0)
    );
    assert_eq!(space.shape(new).unwrap().width(), 4.0);
}

#[test]
fn numbers_that_are_not_finite_find_nothing_and_spoil_nothing() {
    let (mut space, ids) = heap(30);
    let ball = Shape::regular(5, 1.0).unwrap();
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX].map(|bad| v(bad, 0.0)) {
        space.set_pose(ids[0], bad.into());
        assert!(space.collisions_of(ids[0]).is_empty());
        let query = space.query_as(ids[0]);
        assert_eq!(query.at_point(bad).len() + query.overlapping(&ball, bad.into()).len(), 0);
        assert!(
            query.cast_ray(bad, Vec2::X).is_none() && query.cast_shape(&ball, bad.into(), Vec2::X).is_none()
        );
        assert!(query.nearest_to_point(bad, 5.0).is_none() && query.cast_ray(v(0.0, 9.0), bad).is_none());
        assert!(query.slide(&ball, v(0.0, 9.0).into(), bad).at.is_finite());
        space.set_pose(ids[0], Vec2::ZERO.into());
        assert_eq!(space.collisions_of(ids[0]).len(), 29);
    }
    assert_eq!(space.query().in_rect(Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY }).len(), 30);
    assert!(space.query().cast_ray(v(-9.0, 0.0), v(f32::INFINITY, 0.0)).is_some());
    assert!(space.query().mask(2).mask(1).nearest_to_point(v(1e9, 0.0), f32::INFINITY).is_none());
}
