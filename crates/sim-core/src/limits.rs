//! The largest and smallest that things may be. A level past any of these is refused.

/// Overlap up to this deep is no collision.
pub const EPSILON: f32 = 0.001;
/// Corners of a convex polygon; also sides, points and petals.
pub const MAX_VERTICES: usize = 32;
/// Corners of a concave outline, and convex pieces of a compound.
pub const MAX_SHAPE_PARTS: usize = 256;
/// Units a second that any body, current or tip of a moving wall may reach.
pub const MAX_SPEED: f32 = 3000.0;
/// Degrees a second that an outline or a velocity may turn.
pub const MAX_SPIN: f32 = 3600.0;
/// The smallest radius.
pub const MIN_RADIUS: f32 = 1.0;
/// The largest radius.
pub const MAX_RADIUS: f32 = 2000.0;
/// The longest side of an arena.
pub const MAX_ARENA_SIDE: f32 = 20_000.0;
/// The furthest from the origin that anything may be put, and the largest angle. `f32` still has hundredths there.
pub const MAX_COORDINATE: f32 = 100_000.0;
/// The longest time in a level: a day.
pub const MAX_SECONDS: f32 = 86_400.0;
/// The fewest seconds in which anything may repeat.
pub const MIN_PERIOD: f32 = 0.1;
/// The hits that it may take to lose.
pub const MAX_HEALTH: u32 = 1000;
/// The thinnest wall.
pub const MIN_WALL_THICKNESS: f32 = 4.0;
/// Bodies at one time that have health, behaviours, parts or a parent.
pub const MAX_CREATURE_BODIES: usize = 5000;
/// Those of them that forage, each of which looks at all the food in sight.
pub const MAX_FORAGERS: usize = 256;
/// Groups in a level whose waves come from other bodies.
pub const MAX_SOURCED_GROUPS: usize = 256;
/// Links in a chain.
pub const MAX_LINKS: u32 = 100;
/// Points of a body's path.
pub const MAX_PATH_POINTS: usize = 256;
/// Bodies that breathe in at one time. Any more suck in nothing.
pub const MAX_DRAUGHTS: usize = 8;
/// The points that one body may be worth.
pub const MAX_POINTS: u32 = 100_000;
/// The most that a wall gives back of the speed that it is hit with.
pub const MAX_BOUNCE: f32 = 10.0;
/// Mutations that are held at one time.
pub const MAX_ORGANS: usize = 6;
/// Shots, shatters and pellets that mutations set off in one tick.
pub const MAX_EFFECTS: u32 = 32;
/// Ringing bodies beyond which mutations set no more ringing.
pub const MAX_SHOTS: usize = 32;
/// Pellets beyond which mutations leave no more.
pub const MAX_PELLETS: usize = 64;
/// Whirlpools, strings and ghosts at one time.
pub const MAX_MARKS: usize = 32;
/// How many times over a shot may be owed to another.
pub const MAX_GENERATIONS: u8 = 3;
/// Rooms in a level.
pub const MAX_ROOMS: usize = 100;
/// Rooms to choose between at one step.
pub const MAX_DOORS: usize = 3;
/// Players in a world.
pub const MAX_PLAYERS: usize = 4;
/// Pearls in a round of Versus.
pub const MAX_PEARLS: usize = 8;
/// Groups in a level.
pub const MAX_GROUPS: usize = 10_000;
/// Walls in a level, counting each part.
pub const MAX_WALLS: usize = 10_000;
/// Currents in a level.
pub const MAX_CURRENTS: usize = 64;
/// Obstacles in the play layer at one time.
pub const MAX_PLAY_OBSTACLES: usize = 250_000;
/// Obstacles in all layers at one time.
pub const MAX_OBSTACLES: usize = 2_000_000;
/// The share of an area that bounding circles may cover and still be sure of a place.
pub const MAX_CROWDING: f32 = 0.35;
