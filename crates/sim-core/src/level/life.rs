//! What makes a group more than drifting shapes: health, behaviours, parts and phases. A [`World`](crate::World)
//! carries these out, and a lone [`Obstacles`](crate::Obstacles) refuses them.

use glam::Vec2;

use super::Span;
use crate::math::{TICK_RATE, heading};

/// What it takes to shatter an avoidable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Health {
    /// So many blows.
    Blows(u32),
    /// Nothing does.
    Unbreakable,
}

impl Default for Health {
    fn default() -> Self {
        Self::Blows(1)
    }
}

/// What counts as a blow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Weakness {
    /// A ringing body.
    #[default]
    Shot,
    /// A ringing body that has bounced off a wall or an edge.
    Bank,
    /// A dash or a ringing body whose radius is in this range.
    Size(Span),
    /// Running into an avoidable star. One that eats must be full.
    Spikes,
    /// Being set ringing itself.
    Carom,
}

/// The bodies that a group's waves come from. Its places are then relative to each of those, and `times` is how
/// many waves they may give in all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Each body of this name carries a wave as its parts. They give way to nothing, and pass through walls.
    On(String),
    /// Each body of this name trails a wave in chains, each of this many links.
    Behind(String, u32),
    /// The bodies of this name take turns to send out the waves.
    From(String),
    /// Each body of this name leaves a wave where it is shattered.
    LeftBy(String),
}

impl Source {
    /// The name of those bodies.
    pub fn name(&self) -> &str {
        match self {
            Self::On(name) | Self::Behind(name, _) | Self::From(name) | Self::LeftBy(name) => name,
        }
    }

    /// Whether the waves stay joined to them.
    pub fn is_joined(&self) -> bool {
        matches!(self, Self::On(_) | Self::Behind(..))
    }
}

/// A way to point that depends on where a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bearing {
    /// At the nearest player.
    Player,
    /// Away from the nearest player.
    Away,
    /// The way that it is going.
    Ahead,
    /// Away from the middle of its wave.
    Outward,
    /// At the middle of its wave.
    Inward,
}

/// Something that comes round by the level's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Beat {
    /// Seconds for one round.
    pub period: f32,
    /// How far round it starts, in degrees.
    pub phase: f32,
}

impl Beat {
    /// A beat that starts at its beginning.
    pub fn new(period: f32) -> Self {
        Self { period, phase: 0.0 }
    }

    /// From 0 to 1: it rests at 0, swells, holds at 1 for as long, and sinks again.
    pub(crate) fn level(self, tick: u64) -> f32 {
        let rounds = tick as f64 / f64::from(TICK_RATE) / f64::from(self.period);
        let wave = -heading(((rounds * 360.0 + f64::from(self.phase)) % 360.0) as f32).x;
        let ramp = (0.5 + wave).clamp(0.0, 1.0);
        ramp * ramp * (3.0 - 2.0 * ramp)
    }
}

/// One thing that a body does. A body does all of its group's, in their order, in every tick.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Behaviour {
    /// Swims from point to point at its speed, and from the last to the first.
    Path(Vec<Vec2>),
    /// Turns toward its group's middle and heading, by up to so many degrees a second.
    Flock(f32),
    /// Turns toward the nearest food, by up to so many degrees a second.
    Forage(f32),
    /// Turns toward the nearest player at any distance, by up to so many degrees a second: far fewer as it fattens.
    Hunt(f32),
    /// Sidles into the way of a shot, at this speed.
    Block(f32),
    /// Stops as a warning, and then charges the nearest player, or ammunition that is in line with one.
    Lunge {
        /// The speed of the charge.
        speed: f32,
        /// Seconds from one to the next.
        every: f32,
    },
    /// Turns its outline, by up to so many degrees a second.
    Face(Bearing, f32),
    /// Swells to a radius, and shrinks again.
    Swell(f32, Beat),
    /// A part swings round its parent by so many degrees and back. Those on its left swing the other way.
    Swing(f32, Beat),
    /// Eats food, and the shots that cannot hurt it.
    Eat {
        /// Radius gained for each unit of a bite's radius.
        growth: f32,
        /// The radius at which it is full.
        largest: f32,
    },
    /// Sucks in the water round it.
    Inhale {
        /// The water's speed at its mouth.
        speed: f32,
        /// The distance at which that falls to nothing.
        range: f32,
        /// When it breathes in.
        beat: Beat,
    },
    /// Sends a shot that cannot hurt it back at the nearest player.
    Return,
    /// A chain passes on a blow or a dash to its far end, whose links fly off ringing. Its head is safe meanwhile.
    Cradle,
}

/// When a wall or a current is there. One that comes later is announced, as a wave is.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// It waits until the groups of this name have come and are gone.
    pub after: Option<String>,
    /// It leaves once the groups of this name have come and are gone.
    pub until: Option<String>,
    /// Seconds that it waits besides.
    pub arrive: f32,
    /// Seconds after which it leaves.
    pub lifetime: Option<f32>,
}
