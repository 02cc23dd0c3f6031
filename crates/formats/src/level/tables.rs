//! Every key of a level file. `docs/level.schema.json` is generated from this.

use std::ops::RangeInclusive;

use audio_api::Note;
use serde_json::Value as Json;
use sim_core::{
    Mutation, Rect, TICK_RATE, TICK_SECONDS, Vec2,
    level::{
        Bearing, Edge, Game, Health, Kind, Order, Outline, Palette, Reward, Rgb, Span, Timbre, Until,
        Weakness,
    },
    limits::{
        MAX_ARENA_SIDE, MAX_BOUNCE, MAX_COORDINATE, MAX_HEALTH, MAX_LINKS, MAX_OBSTACLES, MAX_POINTS,
        MAX_RADIUS, MAX_SECONDS, MAX_SPEED, MAX_SPIN, MAX_VERTICES, MIN_PERIOD, MIN_RADIUS,
        MIN_WALL_THICKNESS,
    },
};

use super::{
    report::Log,
    shorthand::OrBare,
    table::{Spans, object_schema, read_entries, tables, within},
    value::{Amount, Direction, FromToml, Lengths, Sprite, Value},
};

type Limits = RangeInclusive<f32>;

const FAR: Limits = -MAX_COORDINATE..=MAX_COORDINATE;
const FLOW: Limits = -MAX_SPEED..=MAX_SPEED;
const NOT_NEGATIVE: Limits = 0.0..=f32::INFINITY;
const PERIOD: Limits = MIN_PERIOD..=MAX_SECONDS;
const RADIUS: Limits = MIN_RADIUS..=MAX_RADIUS;
const RATE: Limits = 0.0..=MAX_SPIN;
const SHARE: Limits = 0.0..=10.0;
const SIDES: Limits = 3.0..=MAX_VERTICES as f32;
const SOME: Limits = 1.0..=f32::INFINITY;
const SPIN: Limits = -MAX_SPIN..=MAX_SPIN;

/// A level within a level.
pub(super) struct Nested(pub Box<LevelTable>);

impl FromToml for Nested {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        LevelTable::read(value, key, log).map(Box::new).map(Self)
    }

    fn schema() -> Json {
        serde_json::json!({ "$ref": "#/definitions/room_level" })
    }
}

impl LevelTable {
    /// Itself, and the level of each of its rooms.
    pub(super) fn with_rooms(&self) -> impl Iterator<Item = &Self> {
        let rooms = self.room.iter().flatten().filter_map(|room| Some(&*room.level.as_ref()?.0));
        std::iter::once(self).chain(rooms)
    }
}

tables! {
    struct LevelTable {
        /// The version of the level format: 1 or 2.
        format: u32 = 1.0..=super::LEVEL_FORMAT as f32,
        /// The name that the player sees. Default: the file's name.
        name: String,
        /// Who made it.
        #[since = 2]
        author: String,
        /// A line about it, for menus.
        #[since = 2]
        description: String,
        /// Whether there is music under its sounds. Default: true.
        #[since = 2]
        music: bool,
        /// The seed to use when the player gives none. Default: 0.
        seed: u64,
        /// The colours of the water and of groups that give none. Default: lagoon.
        palette: Palette,
        /// The voice of groups that choose none. Default: the palette's.
        timbre: Timbre,
        /// The score that earns a medal.
        par: u64,
        /// Lines of teaching, shown one at a time.
        hint: Vec<OrBare<HintTable>>,
        /// The space that play happens in.
        arena: ArenaTable,
        /// How the player starts.
        player: PlayerTable,
        /// What wins and loses. Default: collect everything.
        goal: GoalTable,
        /// Groups of obstacles.
        group: Vec<GroupTable>,
        /// Walls.
        wall: Vec<WallTable>,
        /// Streams and whirlpools.
        current: Vec<CurrentTable>,
        /// Makes the level a run through these rooms, with choices between them.
        #[since = 2]
        room: Vec<RoomTable>,
        /// The new mutations that the pearls of its rooms may hold. Default: all.
        #[since = 2]
        offers: Vec<Mutation>,
        /// Makes the level a round that its players play against each other, in place of a goal.
        #[since = 2]
        versus: VersusTable,
    }

    struct VersusTable {
        /// What is played. Default: pockets.
        game: Game,
        /// Where each of the four seats starts. Default: round the middle.
        starts: Vec<Vec2> = 0.0..=MAX_ARENA_SIDE,
        /// Where up to eight pearls lie; pockets has only the first. Default: the middle, and four round it.
        pearls: Vec<Vec2> = 0.0..=MAX_ARENA_SIDE,
        /// The pocket that each of the two sides guards. Default: at the left and the right.
        pockets: Vec<Vec2> = 0.0..=MAX_ARENA_SIDE,
        /// The pearls that a side has to sink. Default: 3.
        goals: u32 = 1.0..=99.0,
        /// Seconds until the side that leads wins, or overtime begins. Default: 60, and 45 in last_cell.
        time: f32 = TICK_SECONDS..=MAX_SECONDS,
    }

    struct RoomTable {
        /// What records call it.
        name: String,
        /// Its place in the run, from 1. The rooms of one step are doors to choose between. Default: the next.
        step: u32 = SOME,
        /// What clearing it earns: pearls, a family of them, ranks or mass. Default: pearls.
        reward: Reward,
        /// The radius that each of its pearls costs. Default: 0.
        price: f32 = 0.0..=MAX_RADIUS,
        /// The room itself, with the keys of a level.
        level: Nested,
    }

    struct HintTable {
        /// The words. {move} and {dash} stand for the controls of the device in use.
        text: String,
        /// What makes way for the next hint: an act, or a number of seconds. Default: 5.
        until: Until = 0.0..=MAX_SECONDS,
        /// Show it once the groups of this name have come and are gone.
        #[since = 2]
        after: String,
    }

    struct ArenaTable {
        /// Width and height. Default: 1600 by 900, which is one screen.
        size: Lengths = 2.0 * MIN_RADIUS..=MAX_ARENA_SIDE,
        /// What obstacles do at the edges, for both axes or for each. Default: bounce.
        edges: OrBare<EdgesTable>,
        /// How quickly, per second, an obstacle's speed returns to what it spawned with. Default: 0.5.
        settle: f32 = 0.0..=TICK_RATE as f32,
        /// Units a second squared, on obstacles that are free to move. Default: 0, 0.
        #[since = 2]
        gravity: Vec2 = FLOW,
    }

    struct EdgesTable {
        /// The left and right edges. Default: bounce.
        x: Edge,
        /// The top and bottom edges. Default: bounce.
        y: Edge,
    }

    struct PlayerTable {
        /// Where the player starts. Default: the middle of the arena.
        at: Vec2 = 0.0..=MAX_ARENA_SIDE,
        /// The starting radius. Default: 18.
        radius: f32 = RADIUS,
        /// Hits that it takes to lose. Default: 3.
        health: u32 = 1.0..=MAX_HEALTH as f32,
        /// The largest radius, as a multiple of the starting one. Default: 2.2.
        growth: f32 = 1.0..=MAX_RADIUS,
        /// Plain threats turn into food when they are no more than this share of the player's radius. Default: never.
        #[since = 2]
        outgrow: f32 = SHARE,
        /// A player who has put on this much radius loses that in a hit, and no health. Default: none.
        #[since = 2]
        armor: f32 = RADIUS,
        /// Makes mass health: a hit knocks off this share of the radius, and costs health only at the least size.
        #[since = 2]
        toll: f32 = 0.01..=1.0,
        /// The radius to start at, if that is more than `radius`, which is then the least.
        #[since = 2]
        mass: f32 = RADIUS,
        /// Up to six mutations to start with. One that is listed twice has its second rank.
        #[since = 2]
        mutations: Vec<Mutation>,
    }

    struct GoalTable {
        /// Bites to take, or "all".
        collect: Amount = SOME,
        /// Names of the groups whose bites count. Default: all.
        collect_from: Vec<String>,
        /// The order in which the food that counts has to be eaten. Default: any.
        order: Order,
        /// Avoidables to shatter, or "all".
        shatter: Amount = SOME,
        /// Names of the groups whose shatters count. Default: all.
        shatter_from: Vec<String>,
        /// Seconds to last.
        survive: f32 = TICK_SECONDS..=MAX_SECONDS,
        /// Points to reach.
        #[since = 2]
        score: u32 = SOME,
        /// Seconds after which the level is lost. Default: no limit.
        time_limit: f32 = TICK_SECONDS..=MAX_SECONDS,
        /// The level cannot be won, and is played for score. Default: false.
        endless: bool,
        /// Whether the last few bites come to a player who has not eaten for a while. Default: true.
        leftovers_drift: bool,
    }

    struct GroupTable {
        /// What the obstacles are to the player.
        kind: Kind,
        /// For ignore lists and goals. Several groups and walls may share one.
        name: String,
        /// How many to spawn. Default: 1, or as many as the formation has places.
        total: u32 = 0.0..=MAX_OBSTACLES as f32,
        /// Their shape. Default: polygon for avoid, otherwise circle.
        shape: Outline,
        /// The corners of a convex shape of your own, which is scaled to the radius.
        vertices: Vec<Vec2> = FAR,
        /// Sides, points or petals.
        sides: [u32; 2] = SIDES,
        /// Radius of the bounding circle, which is also the mass.
        radius: Span = RADIUS,
        /// Units a second.
        speed: Span = 0.0..=MAX_SPEED,
        /// The clockwise arc that they set off in: 0 is right, 90 down; or a bearing. Default: 0 to 360.
        direction: Direction = FAR,
        /// The arc that the outline's starting angle lies in. Default: 0 to 360.
        angle: Span = FAR,
        /// Degrees a second that the outline turns.
        spin: Span = SPIN,
        /// Degrees a second that the velocity turns. Default: 0.
        turn: Span = SPIN,
        /// Degrees a second that the velocity turns toward a player nearby; negative flees. Default: 0.
        chase: f32 = SPIN,
        /// Spawn within left, top, right and bottom.
        area: Rect = FAR,
        /// Spawn one at each of these places.
        at: Vec<Vec2> = FAR,
        /// Spawn evenly along the line through these points.
        line: Vec<Vec2>,
        /// Spawn evenly round a circle.
        ring: RingTable,
        /// Spawn in rows and columns.
        grid: GridTable,
        /// Spawn in a triangle, as billiard balls are racked.
        rack: RackTable,
        /// Whether they are fixed in place. Default: false.
        anchored: bool,
        /// Seconds until the first wave. Default: 0.
        arrive: f32 = 0.0..=MAX_SECONDS,
        /// Seconds between waves. Default: 10.
        every: f32 = PERIOD,
        /// The number of waves, each of `total` obstacles. Default: 1.
        times: u32 = SOME,
        /// Seconds after which a wave's obstacles dissolve. Default: never.
        lifetime: f32 = PERIOD,
        /// Names of the groups and walls that they pass through, or "player".
        ignore: Vec<String>,
        /// A colour, or the stops of a gradient that each takes its colour from. Default: the palette's.
        color: Vec<Rgb>,
        /// Their voice. Default: the level's.
        timbre: Timbre,
        /// A built-in illustration, or a PNG in the level's folder.
        sprite: Sprite,
        /// In place of `radius`: the note that they sound, or one for each place.
        #[since = 2]
        note: Vec<Note>,
        /// What a bite or a shatter scores. Default: 100 or 300.
        #[since = 2]
        points: u32 = 0.0..=MAX_POINTS as f32,
        /// The blows that it takes to shatter one, or unbreakable. Default: 1.
        #[since = 2]
        health: Health = 1.0..=MAX_HEALTH as f32,
        /// What counts as a blow: a word, or the note of the dash or shot that does. Default: shot.
        #[since = 2]
        hurt_by: Weakness,
        /// The title of the boss whose health theirs is a part of.
        #[since = 2]
        boss: String,
        /// One turns into food when it is no more than this share of the player's radius.
        #[since = 2]
        outgrow: f32 = SHARE,
        /// Makes it a later phase: it waits until the groups of this name have come and are gone.
        #[since = 2]
        after: String,
        /// Leave once the groups of this name have come and are gone.
        #[since = 2]
        until: String,
        /// Each body of this name carries these as its parts.
        #[since = 2]
        on: String,
        /// With `on`: each place trails a chain of this many links.
        #[since = 2]
        links: u32 = 1.0..=MAX_LINKS as f32,
        /// The bodies of this name send out the waves.
        #[since = 2]
        from: String,
        /// Each body of this name leaves a wave where it is shattered.
        #[since = 2]
        left_by: String,
        /// The points that they swim round at their speed.
        #[since = 2]
        path: Vec<Vec2> = 0.0..=MAX_ARENA_SIDE,
        /// Degrees a second that they turn toward their group's middle and heading.
        #[since = 2]
        flock: f32 = RATE,
        /// Degrees a second that they turn toward the nearest food.
        #[since = 2]
        forage: f32 = RATE,
        /// Degrees a second that they turn toward the player at any distance; fewer as they fatten.
        #[since = 2]
        hunt: f32 = RATE,
        /// The speed at which they sidle into the way of a shot.
        #[since = 2]
        block: f32 = 0.0..=MAX_SPEED,
        /// They stop, and then charge the player.
        #[since = 2]
        lunge: LungeTable,
        /// The way that their outlines turn to.
        #[since = 2]
        face: OrBare<FaceTable>,
        /// They swell and shrink.
        #[since = 2]
        swell: SwellTable,
        /// Parts swing round their parent and back.
        #[since = 2]
        swing: SwingTable,
        /// They eat food, and the shots that cannot hurt them.
        #[since = 2]
        eat: EatTable,
        /// They suck in the water round them.
        #[since = 2]
        inhale: InhaleTable,
        /// Whether they send back a shot that cannot hurt them. Default: false.
        #[since = 2]
        returns: bool,
        /// Whether a chain passes a blow on to its far end, which flies off. Default: false.
        #[since = 2]
        cradle: bool,
    }

    struct LungeTable {
        /// The speed of the charge. Default: 450.
        speed: f32 = 0.0..=MAX_SPEED,
        /// Seconds from one to the next. Default: 5.
        every: f32 = 2.0..=MAX_SECONDS,
    }

    struct FaceTable {
        /// The bearing. Default: ahead.
        toward: Bearing,
        /// The most degrees a second. Default: 240.
        rate: f32 = RATE,
    }

    struct SwellTable {
        /// The radius when swollen. Default: twice the largest radius.
        to: f32 = RADIUS,
        /// Seconds for one round. Default: 3.2.
        period: f32 = PERIOD,
        /// How far round it starts, in degrees. Default: 0.
        phase: f32 = FAR,
    }

    struct SwingTable {
        /// Degrees clockwise; parts on the parent's left swing the other way. Default: 45.
        angle: f32 = -360.0..=360.0,
        /// Seconds for one round. Default: 3.2.
        period: f32 = PERIOD,
        /// How far round it starts, in degrees. Default: 0.
        phase: f32 = FAR,
    }

    struct EatTable {
        /// Radius gained for each unit of a bite's radius. Default: 0.1.
        growth: f32 = SHARE,
        /// The radius at which they are full. Default: twice the largest radius.
        largest: f32 = RADIUS,
    }

    struct InhaleTable {
        /// The water's speed at the mouth; negative blows. Default: 250.
        speed: f32 = FLOW,
        /// The distance at which that falls to nothing. Default: 500.
        range: f32 = MIN_RADIUS..=MAX_ARENA_SIDE,
        /// Seconds for one round. Default: 6.4.
        period: f32 = PERIOD,
        /// How far round it starts, in degrees. Default: 0.
        phase: f32 = FAR,
    }

    struct RingTable {
        /// The distance from the centre. Default: 200.
        radius: f32,
        /// The centre. Default: the middle of the arena.
        at: Vec2,
        /// The clockwise arc to fill; one angle is a whole ring that starts there. Default: 0 to 360.
        arc: Span,
    }

    struct GridTable {
        /// Places across. Default: 3.
        columns: u32,
        /// Places down. Default: 3.
        rows: u32,
        /// The centre. Default: the middle of the arena.
        at: Vec2,
        /// From one place to the next, or across and down. Default: three times the largest radius.
        spacing: Lengths,
    }

    struct RackTable {
        /// Rows of 1, 2, 3 and so on. Default: 3.
        rows: u32,
        /// The place of the first. Default: the middle of the arena.
        at: Vec2,
        /// The direction that the rack widens in. Default: 0, to the right.
        angle: f32,
        /// From one place to the next. Default: twice the largest radius, and 1 more.
        spacing: f32,
    }

    struct WallTable {
        /// The point that the outline lies around and turns about, or several for copies. Default: 0, 0.
        at: Vec<Vec2> = FAR,
        /// For ignore lists. Several walls and groups may share one.
        name: String,
        /// The width and height of a box.
        size: Lengths = MIN_WALL_THICKNESS..=2.0 * MAX_COORDINATE,
        /// The corners of a convex polygon.
        vertices: Vec<Vec2> = FAR,
        /// The corners of several convex polygons.
        parts: Vec<Vec<Vec2>> = FAR,
        /// The points of a thick line. End on the first point to close it.
        path: Vec<Vec2>,
        /// The radius of a pillar, or with `arc` of a curved wall.
        radius: f32 = NOT_NEGATIVE,
        /// The sides of a pillar. Default: 32, and 24 in format 1.
        sides: u32 = SIDES,
        /// The clockwise arc of a curved wall.
        arc: Span,
        /// The thickness of a path or a curved wall. Default: 20.
        thickness: f32 = MIN_WALL_THICKNESS..=f32::INFINITY,
        /// The starting angle. Default: 0.
        angle: f32 = FAR,
        /// Degrees a second. Default: 0.
        spin: f32 = SPIN,
        /// Movement to and fro.
        sway: SwayTable,
        /// Names of the groups that pass through, or "player".
        ignore: Vec<String>,
        /// The share of speed that it gives back; above 1 it is a bumper. Default: 1.
        #[since = 2]
        bounce: f32 = 0.0..=MAX_BOUNCE,
        /// Degrees that it swings by while the dash button is held. Default: 0.
        #[since = 2]
        flip: f32 = -180.0..=180.0,
        /// Its colour. Default: the palette's.
        #[since = 2]
        color: Rgb,
        /// Makes it a later phase: it waits until the groups of this name have come and are gone.
        #[since = 2]
        after: String,
        /// Leave once the groups of this name have come and are gone.
        #[since = 2]
        until: String,
        /// Seconds until it is announced. Default: 0.
        #[since = 2]
        arrive: f32 = 0.0..=MAX_SECONDS,
        /// Seconds after which it leaves. Default: never.
        #[since = 2]
        lifetime: f32 = PERIOD,
    }

    struct SwayTable {
        /// The furthest offset from `at`, either way. Default: 100, 0.
        reach: Vec2 = -MAX_ARENA_SIDE..=MAX_ARENA_SIDE,
        /// Seconds for a swing there and back. Default: 4.
        period: f32 = PERIOD,
        /// Where in the swing it starts, in degrees: 90 is at full reach. Default: 0.
        phase: f32 = FAR,
        /// Degrees that it turns by at full reach. With it, `reach` is 0, 0 by default.
        #[since = 2]
        angle: f32 = -360.0..=360.0,
    }

    struct CurrentTable {
        /// A stream's velocity, in units a second. Default: 100, 0.
        velocity: Vec2 = FLOW,
        /// Where a stream flows: left, top, right and bottom. Default: the whole arena.
        area: Rect = FAR,
        /// A whirlpool's eye. Default: the middle of the arena.
        at: Vec2 = FAR,
        /// The distance to a whirlpool's rim. Default: 300.
        radius: f32 = MIN_RADIUS..=MAX_ARENA_SIDE,
        /// A whirlpool's top speed round the eye; positive is clockwise. Default: 150.
        swirl: f32 = FLOW,
        /// A whirlpool's top speed toward the eye; negative pushes out. Default: 0.
        pull: f32 = FLOW,
        /// Names of the groups that it leaves alone, or "player".
        ignore: Vec<String>,
        /// Makes it a later phase: it waits until the groups of this name have come and are gone.
        #[since = 2]
        after: String,
        /// Leave once the groups of this name have come and are gone.
        #[since = 2]
        until: String,
        /// Seconds until it is announced. Default: 0.
        #[since = 2]
        arrive: f32 = 0.0..=MAX_SECONDS,
        /// Seconds after which it leaves. Default: never.
        #[since = 2]
        lifetime: f32 = PERIOD,
    }
}
