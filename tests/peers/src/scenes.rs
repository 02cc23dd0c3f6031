//! The scenes. Plinkton spawns each, and the peers start from a copy of its bodies.

use sim_core::level::{Group, Kind, Level, Outline, Placement, Span, Wall};
use sim_core::{Rect, Setup, Silhouette, TICK_SECONDS, Vec2, World, degrees, heading};

/// The peers are tuned for bodies about a metre across.
pub const UNITS_PER_METRE: f32 = 16.0;
const COVERAGE: f32 = 0.1;

/// Half circles and half regular polygons of 3 to 8 sides, all spinning.
fn groups(total: u32, radius: Span) -> [Group; 2] {
    [Outline::Circle, Outline::Polygon].map(|outline| {
        let mut group = Group::new(Kind::Avoid);
        group.total = total / 2;
        group.outline = outline;
        group.sides = [3, 8];
        group.radius = radius;
        group.speed = Span::new(30.0, 120.0);
        group.spin = Span::new(-90.0, 90.0);
        group
    })
}

/// A walled square that the groups cover a tenth of.
fn boxed(groups: impl IntoIterator<Item = Group>) -> Level {
    let mut level = Level::default();
    level.groups.extend(groups);
    let area = |group: &Group| {
        let Span { low, high } = group.radius;
        group.total as f32 * std::f32::consts::PI * (low * low + low * high + high * high) / 3.0
    };
    level.arena.size = Vec2::splat((level.groups.iter().map(area).sum::<f32>() / COVERAGE).sqrt());
    level.arena.settle = 0.0;
    level.goal.survive = Some(3600.0);
    level
}

pub fn even(total: u32) -> Level {
    boxed(groups(total, Span::new(4.0, 12.0)))
}

/// Radii from 2 to 400, with more of the small.
pub fn mixed() -> Level {
    let sizes = [(8000, 2.0, 8.0), (1700, 8.0, 30.0), (270, 30.0, 100.0), (30, 100.0, 400.0)];
    boxed(sizes.into_iter().flat_map(|(total, low, high)| groups(total, Span::new(low, high))))
}

/// Three times as dense, in one corner of the largest arena.
pub fn cornered() -> Level {
    let mut level = even(10_000);
    let corner = Placement::Area(Rect::sized(level.arena.size / 3f32.sqrt()));
    level.groups.iter_mut().for_each(|group| group.placement = corner.clone());
    level.arena.size = Vec2::splat(20_000.0);
    level
}

pub fn walled() -> Level {
    let mut level = even(10_000);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut wall = Wall::default();
        wall.at = Vec2::new(random.f32(), random.f32()) * level.arena.size;
        wall.angle = random.f32() * 180.0;
        wall.parts = vec![rectangle(Vec2::ZERO, Vec2::new(30.0, 4.0))];
        level.walls.push(wall);
    }
    level
}

/// 100,000 bodies, and none a circle.
pub fn all_of(outline: Outline) -> Level {
    let mut level = even(100_000);
    level.groups.iter_mut().for_each(|group| group.outline = outline.clone());
    level
}

/// A million specks behind one screen, or spread behind the largest arena.
pub fn specks(is_spread: bool) -> Level {
    let mut level = even(2);
    let mut specks = Group::new(Kind::Background);
    specks.total = 1_000_000;
    level.arena = Default::default();
    if is_spread {
        level.arena.size = Vec2::splat(20_000.0);
    }
    specks.radius = Span::new(1.0, 2.0);
    level.groups.push(specks);
    level
}

/// Bars that are 3,000 long in a large arena, with twenty small bodies for each.
fn barred(count: u32, place: impl Fn(u32, &mut Wall)) -> Level {
    let mut level = boxed(groups(20 * count, Span::new(4.0, 8.0)));
    level.arena.size = Vec2::splat(8000.0);
    for number in 0..count {
        let mut wall = Wall::default();
        wall.parts = vec![rectangle(Vec2::ZERO, Vec2::new(1500.0, 2.0))];
        place(number, &mut wall);
        level.walls.push(wall);
    }
    level
}

/// Side by side and 42 apart, with the bodies between them. They all turn alike.
pub fn slanting(count: u32, spin: f32) -> Level {
    let middle = |number: u32| Vec2::splat(1100.0 + 29.7 * number as f32);
    let mut level = barred(count, |number, wall| {
        wall.at = middle(number);
        wall.angle = 135.0;
        wall.spin = spin;
    });
    for (half, group) in (0..).zip(&mut level.groups) {
        let place = |body: u32| {
            middle(body / 10) + 14.85 + heading(135.0) * (140.0 * (2 * (body % 10) + half) as f32 - 1330.0)
        };
        group.placement = Placement::At((0..group.total).map(place).collect());
    }
    level
}

/// Scattered, so that they cross, and crush bodies between them.
pub fn scissors(count: u32) -> Level {
    barred(count, |number, wall| {
        let mut random = fastrand::Rng::with_seed(number.into());
        wall.at = 1500.0 + Vec2::new(random.f32(), random.f32()) * 5000.0;
        wall.angle = random.f32() * 180.0;
        wall.spin = if random.bool() { 5.0 } else { -5.0 };
    })
}

/// Bodies on one spot that do not meet each other, being anchored or else ignoring their own kind.
pub fn pile(total: u32, is_anchored: bool) -> Level {
    let [mut group, _] = groups(2 * total, Span::new(20.0, 30.0));
    group.name = "pile".into();
    group.anchored = is_anchored;
    group.ignore.extend((!is_anchored).then(|| group.name.clone()));
    group.speed = Span::new(0.0, 2.0);
    group.placement = Placement::At(vec![Vec2::splat(400.0); total as usize]);
    let mut level = even(100);
    level.arena.size = Vec2::splat(2000.0);
    level.groups.push(group);
    level
}

pub fn rectangle(centre: Vec2, half: Vec2) -> Vec<Vec2> {
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
        .map(|corner| centre + half * Vec2::from(corner))
        .into()
}

pub fn regular(sides: usize, radius: f32) -> Vec<Vec2> {
    (0..sides).map(|corner| heading(360.0 * corner as f32 / sides as f32) * radius).collect()
}

pub fn start(level: Level, with_player: bool) -> World {
    let mut setup = Setup::new(1);
    setup.player = with_player;
    setup.invulnerable = true;
    World::new(level.into(), setup).expect("the scene is a valid level")
}

/// A body for a peer, in metres and radians.
#[derive(Clone)]
pub struct Twin {
    pub at: Vec2,
    pub rotation: Vec2,
    pub radius: f32,
    /// Empty for a circle.
    pub corners: Vec<Vec2>,
    /// Velocity and spin, or `None` for a wall.
    pub motion: Option<(Vec2, f32)>,
}

pub fn twins(world: &World) -> Vec<Twin> {
    let bodies = world.obstacles().iter().map(|body| {
        let radius = body.radius / UNITS_PER_METRE;
        let rotation = body.rotation(0.0);
        let spin = ((degrees(rotation) - degrees(body.rotation(1.0)) + 540.0) % 360.0 - 180.0).to_radians()
            / TICK_SECONDS;
        let corners = if let Silhouette::Polygon(sides) = body.silhouette {
            regular(sides.into(), radius)
        } else {
            vec![]
        };
        let motion = Some((body.velocity / UNITS_PER_METRE, spin));
        Twin { at: body.at / UNITS_PER_METRE, rotation, radius, corners, motion }
    });
    let wall = |at, rotation, corners| Twin { at, rotation, radius: 0.0, corners, motion: None };
    let walls = world.walls().iter().map(|part| {
        let corners = part.corners().iter().map(|corner| corner * part.radius() / UNITS_PER_METRE).collect();
        wall(part.at(0.0) / UNITS_PER_METRE, part.rotation(0.0), corners)
    });
    let half = world.level().arena.size.x / UNITS_PER_METRE / 2.0;
    let edges = [0.0, 90.0, 180.0, 270.0].map(heading).map(|outward| {
        wall(half + outward * (half + 1.0), outward, rectangle(Vec2::ZERO, Vec2::new(1.0, half + 2.0)))
    });
    bodies.chain(walls).chain(edges).collect()
}
