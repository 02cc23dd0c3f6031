//! The list against the plain ways that it stands in for.

use glam::Vec2;

use crate::level::{Behaviour, Edge, Group, Kind, Level, Span, Wall};
use crate::{Input, Setup, Steer, World, heading};

/// Bodies that come, go, wrap, race, steer and pass through each other, among walls.
fn restless(seed: u64) -> World {
    let group = |kind, total, radius: [f32; 2], change: fn(&mut Group)| {
        let mut group = Group::new(kind);
        (group.total, group.radius) = (total, Span::new(radius[0], radius[1]));
        change(&mut group);
        group
    };
    let mut level = Level::default();
    level.arena.size = Vec2::new(2400.0, 1800.0);
    level.arena.edges[0] = Edge::Wrap;
    level.arena.settle = 0.5;
    level.goal.survive = Some(600.0);
    level.groups = vec![
        group(Kind::Collect, 700, [4.0, 12.0], |_| {}),
        group(Kind::Avoid, 20, [30.0, 70.0], |_| {}),
        group(Kind::Avoid, 30, [2.0, 5.0], |fast| fast.speed = Span::new(150.0, 1500.0)),
        group(Kind::Collect, 30, [4.0, 9.0], |becalmed| becalmed.speed = 0.005.into()),
        group(Kind::Avoid, 40, [8.0, 20.0], |posts| posts.anchored = true),
        group(Kind::Avoid, 100, [6.0, 9.0], |shoal| {
            (shoal.name, shoal.ignore) = ("shoal".into(), vec!["shoal".into()]);
        }),
        group(Kind::Avoid, 8, [10.0, 14.0], |creatures| {
            creatures.behaviours = vec![Behaviour::Forage(200.0)]
        }),
        group(Kind::Collect, 20, [5.0, 9.0], |brief| {
            (brief.wave.times, brief.wave.every, brief.wave.lifetime) = (50, 0.3, Some(1.5));
        }),
    ];
    level.walls.extend((1..6).map(|number| Wall {
        at: Vec2::new(400.0, 280.0) * number as f32 + Vec2::Y * 90.0,
        spin: if number == 1 { 30.0 } else { 0.0 },
        parts: vec![vec![Vec2::new(-90.0, 0.0), Vec2::new(90.0, -10.0), Vec2::new(90.0, 10.0)]],
        ..Wall::default()
    }));
    World::new(level.into(), Setup { invulnerable: true, ..Setup::new(seed) }).unwrap()
}

fn input(tick: u64) -> Input {
    Input::new(Steer::along(heading((tick / 40 * 77) as f32)), tick % 97 < 5)
}

#[test]
fn a_run_is_the_same_without_the_list_the_clearings_and_coasting() {
    for seed in 0..3 {
        let [mut listed, mut plain] = [(); 2].map(|()| restless(seed));
        let mut with_strays = 0;
        plain.parts.groups.traits.iter_mut().for_each(|traits| traits.plain = false);
        for tick in 0..900 {
            plain.parts.bodies.neighbours.rest = 2;
            plain.parts.bodies.forget_clearings();
            assert_eq!(listed.tick(input(tick)), plain.tick(input(tick)), "seed {seed}, tick {tick}");
            assert!(!plain.parts.bodies.neighbours.has_list());
            let neighbours = &listed.parts.bodies.neighbours;
            with_strays += usize::from(neighbours.has_list() && neighbours.round > 0);
        }
        assert_eq!(listed.hash(), plain.hash());
        assert!(with_strays > 500, "the list was hardly used: {with_strays}");
    }
}

#[test]
fn no_pair_and_no_neighbour_is_missed_or_found_twice() {
    let mut world = restless(7);
    let mut checked = 0;
    for tick in 0..200 {
        // With no dash, no body changes its state after the pairs are found.
        world.tick(Input::default());
        let bodies = &world.parts.bodies;
        let indices = 0..bodies.neighbours.filed.len() as u32;
        let bound = |index: u32| bodies.neighbours.filed[index as usize].bound;
        let overlapping = |a| indices.clone().filter(move |&b| bound(b).overlaps(bound(a)));
        let can_meet = |&[a, b]: &[u32; 2]| {
            world.parts.context().can_meet(&bodies.list[a as usize], &bodies.list[b as usize])
        };
        let pairs = indices.clone().flat_map(|a| overlapping(a).filter(move |&b| b > a).map(move |b| [a, b]));
        let mut found: Vec<_> = bodies.lanes[0].pairs.iter().copied().filter(can_meet).collect();
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(pairs.filter(can_meet)), "tick {tick}");
        checked += found.len();

        let mut near = Vec::new();
        bodies.neighbours.overlapping(bound(tick), Default::default(), |index| near.push(index));
        near.sort_unstable();
        assert_eq!(near, Vec::from_iter(overlapping(tick)), "tick {tick}");
    }
    assert!(checked > 2000, "{checked}");
}
