//! What a level is made of, as plain data. Lengths are world units, times seconds and angles degrees.

mod check;
pub(crate) mod group;
mod life;
mod rooms;
mod style;
mod versus;

use std::collections::BTreeMap;

use glam::Vec2;

pub use check::{Place, Problem, Severity};
pub use group::{Group, Kind, Layer, Outline, Placement, Span, Wave};
pub use life::{Bearing, Beat, Behaviour, Health, Source, Timing, Weakness};
pub use rooms::{Reward, Room};
pub use style::{Hint, Image, Palette, Picture, Rgb, Species, Style, Timbre, Until};
pub use versus::{Game, Versus};

use crate::{Mutation, Rect};

/// The part of the world that a window always shows.
pub const VIEW: Vec2 = Vec2::new(1600.0, 900.0);
/// The name by which an ignore list means the player.
pub const PLAYER_NAME: &str = "player";

/// Everything that decides how a level plays and looks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// Shown to the player.
    pub name: String,
    /// The seed to use when the player gives none.
    pub seed: u64,
    /// The space that play happens in.
    pub arena: Arena,
    /// How the player starts.
    pub player: PlayerStart,
    /// What wins and loses.
    pub goal: Goal,
    /// The obstacles.
    pub groups: Vec<Group>,
    /// The walls.
    pub walls: Vec<Wall>,
    /// Moving water.
    pub currents: Vec<Current>,
    /// Look, sound and teaching. The simulation never reads it.
    pub style: Style,
    /// What the player starts with. One that is listed twice has its second rank.
    pub mutations: Vec<Mutation>,
    /// If there are any, the level is a run through these, in order of their steps.
    pub rooms: Vec<Room>,
    /// The new mutations that its pearls may hold, if not all.
    pub offers: Option<Vec<Mutation>>,
    /// Makes it a round between the players, in place of its goal.
    pub versus: Option<Versus>,
}

impl Level {
    /// Smallest and largest radius over the collectable and avoidable groups, if there are any.
    pub fn radius_range(&self) -> Option<Span> {
        group::radius_range(&self.groups)
    }

    /// For each group, the indices of those whose waves come from its bodies.
    pub(crate) fn offspring(&self) -> Vec<Vec<usize>> {
        let mut by_name: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (index, group) in self.groups.iter().enumerate() {
            group.source.iter().for_each(|source| by_name.entry(source.name()).or_default().push(index));
        }
        self.groups
            .iter()
            .map(|group| by_name.get(group.name.as_str()).cloned().unwrap_or_default())
            .collect()
    }

    /// Each name that something waits for, leaves with or comes from, with the place and key that give it.
    pub(crate) fn awaited_names(&self) -> impl Iterator<Item = (Place, &'static str, &str)> {
        fn both<'a>(
            place: Place,
            after: &'a Option<String>,
            until: &'a Option<String>,
        ) -> impl Iterator<Item = (Place, &'static str, &'a str)> {
            [("after", after), ("until", until)]
                .into_iter()
                .filter_map(move |(key, name)| Some((place, key, name.as_deref()?)))
        }
        let groups = self.groups.iter().enumerate().flat_map(|(index, group)| {
            let source =
                group.source.as_ref().map(|source| (Place::Group(index), source.key(), source.name()));
            both(Place::Group(index), &group.after, &group.until).chain(source)
        });
        let walls = self.walls.iter().enumerate().map(|(index, wall)| (Place::Wall(index), &wall.timing));
        let currents =
            self.currents.iter().enumerate().map(|(index, current)| (Place::Current(index), &current.timing));
        let hints =
            self.style.hints.iter().filter_map(|hint| Some((Place::Level, "hint", hint.after.as_deref()?)));
        groups
            .chain(
                walls.chain(currents).flat_map(|(place, timing)| both(place, &timing.after, &timing.until)),
            )
            .chain(hints)
    }
}

/// What happens to an obstacle at a pair of opposite edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edge {
    /// It is reflected.
    Bounce,
    /// It leaves, and comes back on the other side.
    Wrap,
}

/// The rectangle that play happens in, with its origin at the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arena {
    /// Width and height.
    pub size: Vec2,
    /// The edges on the x axis (left and right), then on the y axis.
    pub edges: [Edge; 2],
    /// How quickly, per second, an obstacle's speed returns to what it spawned with. At 0 it never does.
    pub settle: f32,
    /// Units a second squared, on the obstacles of the play layer that are free to move and not ringing.
    pub gravity: Vec2,
}

impl Default for Arena {
    fn default() -> Self {
        Self { size: VIEW, edges: [Edge::Bounce; 2], settle: 0.5, gravity: Vec2::ZERO }
    }
}

impl Arena {
    /// The rectangle that a layer's obstacles live in: what a camera crossing the arena sees of it.
    pub fn layer_rect(&self, layer: Layer) -> Rect {
        match layer {
            Layer::Play => Rect::sized(self.size),
            _ => Rect::sized(VIEW + (self.size - VIEW).max(Vec2::ZERO) * layer.parallax()),
        }
    }
}

/// How the player starts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerStart {
    /// Where; `None` is the middle of the arena.
    pub at: Option<Vec2>,
    /// The starting radius, below which dashing never slims the player.
    pub radius: f32,
    /// Hits that it takes to lose.
    pub health: u32,
    /// The largest radius, as a multiple of the starting one.
    pub growth: f32,
    /// A plain threat whose radius is no more than this share of a player's turns into food.
    pub outgrow: Option<f32>,
    /// A player who has put on this much radius loses that in a hit, and no health.
    pub armor: Option<f32>,
    /// Makes mass health: a hit knocks off this share of the radius, and costs health only at the least size.
    pub toll: Option<f32>,
    /// The radius to start at, if that is more than the least.
    pub mass: Option<f32>,
}

impl Default for PlayerStart {
    fn default() -> Self {
        Self {
            at: None,
            radius: 18.0,
            health: 3,
            growth: 2.2,
            outgrow: None,
            armor: None,
            toll: None,
            mass: None,
        }
    }
}

impl PlayerStart {
    /// Where the player starts in `arena`.
    pub fn place(&self, arena: &Arena) -> Vec2 {
        self.at.unwrap_or(arena.size / 2.0)
    }
}

/// The order in which the food of a goal has to be eaten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Any order.
    #[default]
    Any,
    /// Only the largest that is left can be eaten.
    LargestFirst,
    /// Only the smallest that is left can be eaten.
    SmallestFirst,
}

/// What wins and loses. With none of `collect`, `shatter`, `survive`, `score` and `endless`, the goal is to
/// collect everything.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal {
    /// Bites to take.
    pub collect: Option<u32>,
    /// Names of the groups whose bites count; empty means all.
    pub collect_from: Vec<String>,
    /// The order of the bites that count.
    pub order: Order,
    /// Avoidables to shatter.
    pub shatter: Option<u32>,
    /// Names of the groups whose shatters count; empty means all.
    pub shatter_from: Vec<String>,
    /// Seconds to last.
    pub survive: Option<f32>,
    /// Points to reach.
    pub score: Option<u32>,
    /// Seconds after which the level is lost.
    pub time_limit: Option<f32>,
    /// The level cannot be won: it is played for score.
    pub endless: bool,
    /// Whether the last few bites come to a player who has not eaten for a while.
    pub leftovers_drift: bool,
}

impl Default for Goal {
    fn default() -> Self {
        Self {
            collect: None,
            collect_from: Vec::new(),
            order: Order::Any,
            shatter: None,
            shatter_from: Vec::new(),
            survive: None,
            score: None,
            time_limit: None,
            endless: false,
            leftovers_drift: true,
        }
    }
}

impl Goal {
    /// Whether eating (for a collectable group) or shattering (for an avoidable one) counts toward the goal.
    pub fn counts(&self, group: &Group) -> bool {
        let names = match group.kind {
            Kind::Collect => &self.collect_from,
            Kind::Avoid => &self.shatter_from,
            Kind::Background | Kind::Floating => return false,
        };
        (names.is_empty() || names.contains(&group.name)) && group.health != Health::Unbreakable
    }

    /// Whether it asks for anything, in place of collecting everything.
    pub(crate) fn is_given(&self) -> bool {
        self.collect.is_some() || self.shatter.is_some() || self.survive.is_some() || self.score.is_some()
    }

    /// How many obstacles of `kind` that count `groups` ever spawn.
    pub(crate) fn supply(&self, groups: &[Group], kind: Kind) -> u64 {
        groups.iter().filter(|group| group.kind == kind && self.counts(group)).map(Group::supply).sum()
    }
}

/// An immovable obstacle of one or more convex parts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wall {
    /// For ignore lists; several walls and groups may share one.
    pub name: String,
    /// The point that the parts lie around and turn about.
    pub at: Vec2,
    /// The corners of each convex part, relative to `at`.
    pub parts: Vec<Vec<Vec2>>,
    /// The starting angle.
    pub angle: f32,
    /// Degrees a second.
    pub spin: f32,
    /// Movement to and fro.
    pub sway: Option<Sway>,
    /// Names of the groups that pass through, or `"player"`.
    pub ignore: Vec<String>,
    /// The share of speed along its normal that it gives back. Above 1 it is a bumper, which throws players too.
    pub bounce: f32,
    /// The degrees that it swings by while a player holds the dash button. Ammunition that it bats rings.
    pub flip: f32,
    /// When it is there.
    pub timing: Timing,
    /// Its colour; `None` is the palette's.
    pub color: Option<Rgb>,
}

impl Default for Wall {
    fn default() -> Self {
        Self {
            name: String::new(),
            at: Vec2::ZERO,
            parts: Vec::new(),
            angle: 0.0,
            spin: 0.0,
            sway: None,
            ignore: Vec::new(),
            bounce: 1.0,
            flip: 0.0,
            timing: Timing::default(),
            color: None,
        }
    }
}

/// Movement between `at - reach` and `at + reach`, as a sine wave.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sway {
    /// The furthest offset.
    pub reach: Vec2,
    /// Seconds for a whole swing there and back.
    pub period: f32,
    /// Where in the swing it starts, in degrees: 90 is at `at + reach`.
    pub phase: f32,
    /// The degrees that it turns by at full reach.
    pub angle: f32,
}

impl Sway {
    /// A sway that starts in the middle.
    pub fn new(reach: Vec2, period: f32) -> Self {
        Self { reach, period, phase: 0.0, angle: 0.0 }
    }
}

/// Moving water. It carries the player and the play layer along without changing their velocities.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Current {
    /// Where and how the water moves.
    pub flow: Flow,
    /// Names of the groups that it leaves alone, or `"player"`.
    pub ignore: Vec<String>,
    /// When it flows.
    pub timing: Timing,
}

impl Current {
    /// A current that carries everything.
    pub fn new(flow: Flow) -> Self {
        Self { flow, ignore: Vec::new(), timing: Timing::default() }
    }
}

/// The shape of a [`Current`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flow {
    /// The same velocity all over a rectangle.
    Stream {
        /// Where it flows.
        area: Rect,
        /// Units a second.
        velocity: Vec2,
    },
    /// A whirlpool, strongest half way out and still at its eye and rim.
    Whirl {
        /// The eye.
        at: Vec2,
        /// The distance to the rim.
        radius: f32,
        /// Top speed round the eye; positive is clockwise.
        swirl: f32,
        /// Top speed toward the eye; negative pushes out.
        pull: f32,
    },
}

impl Flow {
    /// The water's velocity at a point.
    #[inline]
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        match *self {
            Self::Stream { area, velocity } if area.contains(point) => velocity,
            Self::Whirl { at, radius, swirl, pull } if point.distance_squared(at) < radius * radius => {
                let outward = (point - at) / radius;
                (outward.perp() * swirl - outward * pull) * (4.0 * (1.0 - outward.length()))
            }
            _ => Vec2::ZERO,
        }
    }
}
