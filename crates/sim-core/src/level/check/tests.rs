//! What only a level made in code can get wrong. The tests of level files cover the limits themselves.

use glam::Vec2;

use super::{Place, Severity};
use crate::Rect;
use crate::level::{
    Arena, Current, Flow, Group, Hint, Kind, Level, Outline, Picture, Placement, Sway, Until, Wall,
};

fn triangle(side: f32) -> Vec<Vec2> {
    vec![Vec2::ZERO, Vec2::new(side, 0.0), Vec2::new(0.0, 50.0)]
}

fn sound_level() -> Level {
    let wall = Wall { parts: vec![triangle(50.0)], ..Wall::default() };
    Level { groups: vec![Group::new(Kind::Collect)], walls: vec![wall], ..Level::default() }
}

fn errors(level: &Level) -> Vec<(Place, &'static str)> {
    let errors = level.problems().into_iter().filter(|problem| problem.severity == Severity::Error);
    errors.map(|problem| (problem.place, problem.key)).collect()
}

fn area(right: f32) -> Rect {
    Rect::sized(Vec2::new(right, 500.0))
}

fn flow(level: &mut Level, flow: Flow) {
    level.currents.push(Current::new(flow));
}

fn whirl(level: &mut Level, [x, radius, swirl, pull]: [f32; 4]) {
    flow(level, Flow::Whirl { at: Vec2::new(x, 0.0), radius, swirl, pull });
}

#[test]
fn every_number_must_be_finite_and_bounded() {
    type Spoil = fn(&mut Level, f32);
    let group = Place::Group(0);
    let wall = Place::Wall(0);
    let current = Place::Current(0);
    let numbers: &[(Place, &str, Spoil)] = &[
        (Place::Level, "hint", |level, bad| level.style.hints.push(Hint::new("", Until::Seconds(bad)))),
        (Place::Arena, "size", |level, bad| level.arena.size.y = bad),
        (Place::Arena, "settle", |level, bad| level.arena.settle = bad),
        (Place::Player, "at", |level, bad| level.player.at = Some(Vec2::new(1.0, bad))),
        (Place::Player, "radius", |level, bad| level.player.radius = bad),
        (Place::Player, "growth", |level, bad| level.player.growth = bad),
        (Place::Goal, "survive", |level, bad| level.goal.survive = Some(bad)),
        (Place::Goal, "time_limit", |level, bad| level.goal.time_limit = Some(bad)),
        (group, "radius", |level, bad| level.groups[0].radius.high = bad),
        (group, "speed", |level, bad| level.groups[0].speed.low = bad),
        (group, "direction", |level, bad| level.groups[0].direction.high = bad),
        (group, "angle", |level, bad| level.groups[0].angle.low = bad),
        (group, "spin", |level, bad| level.groups[0].spin.low = bad),
        (group, "turn", |level, bad| level.groups[0].turn.high = bad),
        (group, "chase", |level, bad| level.groups[0].chase = bad),
        (group, "arrive", |level, bad| level.groups[0].wave.arrive = bad),
        (group, "every", |level, bad| level.groups[0].wave.every = bad),
        (group, "lifetime", |level, bad| level.groups[0].wave.lifetime = Some(bad)),
        (group, "vertices", |level, bad| level.groups[0].outline = Outline::Vertices(triangle(bad))),
        (group, "area", |level, bad| level.groups[0].placement = Placement::Area(area(bad))),
        (group, "at", |level, bad| level.groups[0].placement = Placement::At(vec![Vec2::new(1.0, bad)])),
        (wall, "at", |level, bad| level.walls[0].at.x = bad),
        (wall, "vertices", |level, bad| level.walls[0].parts.push(triangle(bad))),
        (wall, "angle", |level, bad| level.walls[0].angle = bad),
        (wall, "spin", |level, bad| level.walls[0].spin = bad),
        (wall, "sway", |level, bad| level.walls[0].sway = Some(Sway::new(Vec2::new(0.0, bad), 1.0))),
        (wall, "sway", |level, bad| level.walls[0].sway = Some(Sway::new(Vec2::X, bad))),
        (wall, "sway", |level, phase| level.walls[0].sway = Some(Sway { phase, ..Sway::new(Vec2::X, 1.0) })),
        (current, "area", |level, bad| flow(level, Flow::Stream { area: area(bad), velocity: Vec2::X })),
        (current, "velocity", |level, bad| {
            flow(level, Flow::Stream { area: area(1.0), velocity: Vec2::X * bad })
        }),
        (current, "at", |level, bad| whirl(level, [bad, 9.0, 9.0, 9.0])),
        (current, "radius", |level, bad| whirl(level, [9.0, bad, 9.0, 9.0])),
        (current, "swirl", |level, bad| whirl(level, [9.0, 9.0, bad, 9.0])),
        (current, "pull", |level, bad| whirl(level, [9.0, 9.0, 9.0, bad])),
    ];
    assert_eq!(sound_level().problems(), []);
    for &(place, key, spoil) in numbers {
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN] {
            let mut level = sound_level();
            spoil(&mut level, bad);
            assert_eq!(errors(&level), [(place, key)], "with {bad}");
        }
    }
}

#[test]
fn a_picture_must_be_among_the_images() {
    let mut level = sound_level();
    level.groups[0].picture = Some(Picture::Image(0));
    assert_eq!(errors(&level), [(Place::Group(0), "sprite")]);
}

#[test]
fn counts_do_not_overflow() {
    let mut level = sound_level();
    level.groups[0].total = u32::MAX;
    level.groups[0].wave.times = u32::MAX;
    level.groups.push(level.groups[0].clone());
    level.goal.collect = Some(u32::MAX);
    assert_eq!(errors(&level), [(Place::Group(0), "total"), (Place::Group(1), "total")]);
}

#[test]
fn a_group_can_be_checked_alone() {
    let mut group = Group::new(Kind::Avoid);
    assert_eq!(group.errors(3, &Arena::default()), []);
    group.total = 1000;
    let errors = group.errors(3, &Arena::default());
    assert_eq!((errors.len(), errors[0].place, errors[0].key), (1, Place::Group(3), "total"));
}
