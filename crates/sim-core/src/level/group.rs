//! Groups: recipes for obstacles.

use glam::Vec2;

use super::{Arena, Bearing, Behaviour, Health, Picture, Rgb, Source, Timbre, Weakness};
use crate::Rect;

/// A range that includes both its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// The first end.
    pub low: f32,
    /// The second end.
    pub high: f32,
}

impl Span {
    /// From `low` to `high`.
    pub const fn new(low: f32, high: f32) -> Self {
        Self { low, high }
    }

    /// The smallest range that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }
}

impl From<f32> for Span {
    fn from(value: f32) -> Self {
        Self::new(value, value)
    }
}

/// What an obstacle is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Scenery under everything.
    Background,
    /// Food.
    Collect,
    /// A threat, ammunition or a target.
    Avoid,
    /// Scenery over everything.
    Floating,
}

impl Kind {
    /// The layer that obstacles of this kind are in.
    pub fn layer(self) -> Layer {
        match self {
            Self::Background => Layer::Background,
            Self::Collect | Self::Avoid => Layer::Play,
            Self::Floating => Layer::Floating,
        }
    }
}

/// The three depths of the world. Only obstacles of the play layer touch anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    /// Drawn first.
    Background,
    /// Where the player is.
    Play,
    /// Drawn last.
    Floating,
}

impl Layer {
    /// How far the layer scrolls for each unit that the camera moves.
    pub fn parallax(self) -> f32 {
        match self {
            Self::Background => 0.4,
            Self::Play => 1.0,
            Self::Floating => 1.4,
        }
    }
}

/// The shape of a group's obstacles.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outline {
    /// A true circle.
    Circle,
    /// A regular polygon.
    Polygon,
    /// A star. An avoidable one is spiked: it hurts even in a dash.
    Star,
    /// Drawn with petals; collides as a circle.
    Flower,
    /// A convex polygon, centred on its centroid and scaled to the radius.
    Vertices(Vec<Vec2>),
}

/// Where a group's obstacles start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Placement {
    /// Anywhere in their layer. Those of the play layer start clear of walls, each other and the player.
    Anywhere,
    /// Likewise, within a rectangle.
    Area(Rect),
    /// One at each place, whatever is there.
    At(Vec<Vec2>),
}

/// When a group of the play layer spawns. A wave after the start is announced before it can touch anything.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wave {
    /// Seconds until the first wave.
    pub arrive: f32,
    /// Seconds between waves.
    pub every: f32,
    /// The number of waves, each of `total` obstacles.
    pub times: u32,
    /// Seconds after which a wave's obstacles dissolve.
    pub lifetime: Option<f32>,
}

impl Default for Wave {
    fn default() -> Self {
        Self { arrive: 0.0, every: 10.0, times: 1, lifetime: None }
    }
}

/// A recipe for obstacles. Each draws its own values from the ranges.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// For ignore lists and goals; several groups and walls may share one.
    pub name: String,
    /// What the obstacles are to the player.
    pub kind: Kind,
    /// How many to spawn.
    pub total: u32,
    /// Their shape.
    pub outline: Outline,
    /// Fewest and most sides, points or petals.
    pub sides: [u32; 2],
    /// Radius of the bounding circle, which is also the mass.
    pub radius: Span,
    /// Units a second.
    pub speed: Span,
    /// The clockwise arc from `low` to `high` that they set off in: 350 to 10 is 20 degrees wide.
    pub direction: Span,
    /// The arc that the outline's starting angle lies in.
    pub angle: Span,
    /// Degrees a second that the outline turns.
    pub spin: Span,
    /// Degrees a second that the velocity turns.
    pub turn: Span,
    /// Degrees a second that the velocity turns toward a player nearby; negative flees.
    pub chase: f32,
    /// Where they start.
    pub placement: Placement,
    /// Whether they are fixed in place, as if of infinite mass.
    pub anchored: bool,
    /// When they spawn.
    pub wave: Wave,
    /// Names of the groups and walls that they pass through, or `"player"`.
    pub ignore: Vec<String>,
    /// Stops of the gradient that each takes its colour from; empty leaves it to the palette.
    pub colors: Vec<Rgb>,
    /// Their voice; `None` is the level's.
    pub timbre: Option<Timbre>,
    /// An illustration to draw for each.
    pub picture: Option<Picture>,
    /// The radius of each in turn, within `radius`; empty draws them from that.
    pub radii: Vec<f32>,
    /// The way that they set off, in place of `direction`.
    pub bearing: Option<Bearing>,
    /// What a bite or a shatter scores; `None` is as the rules say.
    pub points: Option<u32>,
    /// Its waves wait until the groups of this name have come and are gone.
    pub after: Option<String>,
    /// It dissolves, and no more waves come, once the groups of this name have come and are gone.
    pub until: Option<String>,
    /// The bodies that its waves come from.
    pub source: Option<Source>,
    /// What it takes to shatter one.
    pub health: Health,
    /// What counts as a blow.
    pub weakness: Weakness,
    /// What they do.
    pub behaviours: Vec<Behaviour>,
    /// One whose radius is no more than this share of a player's turns into food, which counts as a shatter.
    pub outgrow: Option<f32>,
    /// The title of the boss whose health theirs is a part of.
    pub boss: Option<String>,
}

impl Group {
    /// A group with the defaults that suit its kind.
    pub fn new(kind: Kind) -> Self {
        let (outline, sides, radius, speed, spin) = match kind {
            Kind::Background => (Outline::Circle, [5, 8], (20.0, 90.0), (5.0, 20.0), 10.0),
            Kind::Collect => (Outline::Circle, [5, 8], (8.0, 26.0), (30.0, 70.0), 40.0),
            Kind::Avoid => (Outline::Polygon, [3, 6], (24.0, 44.0), (40.0, 90.0), 40.0),
            Kind::Floating => (Outline::Circle, [5, 8], (40.0, 110.0), (15.0, 40.0), 10.0),
        };
        Self {
            name: String::new(),
            kind,
            total: 1,
            outline,
            sides,
            radius: Span::new(radius.0, radius.1),
            speed: Span::new(speed.0, speed.1),
            direction: Span::new(0.0, 360.0),
            angle: Span::new(0.0, 360.0),
            spin: Span::new(-spin, spin),
            turn: 0.0.into(),
            chase: 0.0,
            placement: Placement::Anywhere,
            anchored: false,
            wave: Wave::default(),
            ignore: Vec::new(),
            colors: Vec::new(),
            timbre: None,
            picture: None,
            radii: Vec::new(),
            bearing: None,
            points: None,
            after: None,
            until: None,
            source: None,
            health: Health::default(),
            weakness: Weakness::Shot,
            behaviours: Vec::new(),
            outgrow: None,
            boss: None,
        }
    }

    /// How many obstacles all its waves spawn.
    pub fn supply(&self) -> u64 {
        u64::from(self.total) * u64::from(self.wave.times)
    }

    /// The area that the bounding circles of one wave cover, on average.
    pub(crate) fn cover(&self) -> f64 {
        let low = f64::from(self.radius.low);
        let high = f64::from(self.radius.high);
        f64::from(self.total) * std::f64::consts::PI * (low * low + low * high + high * high) / 3.0
    }

    /// Whether its obstacles hurt even in a dash.
    pub(crate) fn is_spiked(&self) -> bool {
        self.kind == Kind::Avoid && self.outline == Outline::Star
    }

    /// Whether a dash can set its obstacles ringing, given a player who is heavy enough.
    pub fn is_ammunition(&self) -> bool {
        let is_plain = self.weakness == Weakness::Shot && self.boss.is_none();
        let is_loose = self.kind == Kind::Avoid && !self.is_spiked() && !self.anchored && !self.is_part();
        is_loose && (is_plain || self.weakness == Weakness::Carom)
    }

    /// Whether its obstacles are joined to others.
    pub fn is_part(&self) -> bool {
        self.source.as_ref().is_some_and(Source::is_joined)
    }

    /// Whether its obstacles are parts that outlast what carries them.
    pub(crate) fn comes_loose(&self) -> bool {
        self.is_part() && !self.is_spiked() && self.health != Health::Unbreakable
    }

    pub(crate) fn is_cradle(&self) -> bool {
        self.behaviours.contains(&Behaviour::Cradle)
    }

    /// Whether a ringing body bounces off its obstacles, where it would shatter others.
    pub(crate) fn is_tough(&self) -> bool {
        self.health != Health::default()
            || self.weakness != Weakness::Shot
            || self.boss.is_some()
            || self.is_cradle()
    }

    /// Whether each of its obstacles has state of its own in a world.
    pub(crate) fn is_alive(&self) -> bool {
        self.is_tough()
            || self.is_part()
            || !self.behaviours.is_empty()
            || matches!(self.bearing, Some(Bearing::Player | Bearing::Away))
    }

    pub(crate) fn eats(&self) -> bool {
        self.behaviours.iter().any(|behaviour| matches!(behaviour, Behaviour::Eat { .. }))
    }

    pub(crate) fn has_path(&self) -> bool {
        self.behaviours.iter().any(|behaviour| matches!(behaviour, Behaviour::Path(_)))
    }

    /// The middle of where it spawns.
    pub(crate) fn middle(&self, arena: &Arena) -> Vec2 {
        match &self.placement {
            Placement::At(places) if places.len() > 1 => places.iter().sum::<Vec2>() / places.len() as f32,
            Placement::Area(area) => (area.min + area.max) / 2.0,
            _ => arena.size / 2.0,
        }
    }
}

pub(crate) fn radius_range<'a>(groups: impl IntoIterator<Item = &'a Group>) -> Option<Span> {
    groups
        .into_iter()
        .filter(|group| group.kind.layer() == Layer::Play && group.total > 0)
        .map(|group| group.radius)
        .reduce(Span::union)
}
