//! One obstacle of the play layer, packed into a cache line.

use glam::Vec2;

use crate::collision::grid::Bound;
use crate::event::{Event, EventKind, Subject};

/// What a body is doing. Each number is the ticks left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Drifting,
    /// Announced, and not yet solid.
    Arriving(u16),
    /// A new pellet, which ignores the player.
    Shed(u16),
    /// A leftover on its way to the player, through anything.
    Homing,
    /// Harmless after a dash.
    Dazed(u16),
    Ringing(u16),
    /// Waiting for its turn to explode.
    Doomed(u16),
    Exploding(u16),
    /// To be removed before the next tick.
    Gone,
}

impl State {
    /// Whether it bounces off other obstacles.
    #[inline]
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Drifting | Self::Dazed(_) | Self::Ringing(_) | Self::Doomed(_))
    }

    /// Whether it is solid and not doomed, so that a blow may change its state.
    pub(crate) fn is_active(self) -> bool {
        matches!(self, Self::Drifting | Self::Dazed(_) | Self::Ringing(_))
    }

    /// Whether it is, or will be, there to eat or to shatter.
    #[inline]
    pub(crate) fn is_whole(self) -> bool {
        !matches!(self, Self::Exploding(_) | Self::Gone)
    }

    pub(crate) fn is_ringing(self) -> bool {
        matches!(self, Self::Ringing(_))
    }

    /// Harmless for so many ticks, or for longer if it already is.
    pub(crate) fn dazed(self, ticks: u16) -> Self {
        Self::Dazed(if let Self::Dazed(left) = self { left.max(ticks) } else { ticks })
    }

    /// The state as a number that never changes between releases.
    pub(crate) fn code(self) -> u32 {
        let (tag, ticks) = match self {
            Self::Drifting => (0, 0),
            Self::Arriving(ticks) => (1, ticks),
            Self::Shed(ticks) => (2, ticks),
            Self::Homing => (3, 0),
            Self::Dazed(ticks) => (4, ticks),
            Self::Ringing(ticks) => (5, ticks),
            Self::Doomed(ticks) => (6, ticks),
            Self::Exploding(ticks) => (7, ticks),
            Self::Gone => (8, 0),
        };
        tag << 16 | u32::from(ticks)
    }
}

/// A contact reads nearly every field of two bodies far apart in memory, so fields sit together.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Body {
    pub(crate) at: Vec2,
    /// Where it was a tick ago.
    pub(crate) from: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) rotation: Vec2,
    /// The rotation that a tick adds.
    pub(crate) spin: Vec2,
    /// The sine of the angle that the velocity turns by in a tick.
    pub(crate) turn: f32,
    pub(crate) radius: f32,
    /// The speed that it spawned with.
    pub(crate) cruise: f32,
    pub(crate) id: u32,
    pub(crate) group: u16,
    /// Its index among the groups' outlines.
    pub(crate) outline: u16,
    pub(crate) state: State,
}

const _: () = assert!(size_of::<Body>() == 64);

impl Body {
    /// A circle at rest.
    pub(crate) fn new(at: Vec2, radius: f32) -> Self {
        Self {
            at,
            from: at,
            velocity: Vec2::ZERO,
            rotation: Vec2::X,
            spin: Vec2::X,
            turn: 0.0,
            radius,
            cruise: 0.0,
            id: 0,
            group: 0,
            outline: 0,
            state: State::Drifting,
        }
    }

    #[inline]
    pub(crate) fn bound(&self) -> Bound {
        Bound { at: self.at, radius: if self.state.is_whole() { self.radius } else { 0.0 } }
    }

    /// As it will be in `seconds`, if it keeps its course.
    pub(crate) fn after(&self, seconds: f32) -> Self {
        Self { at: self.at + self.velocity * seconds, ..*self }
    }

    pub(crate) fn event(&self, kind: EventKind) -> Event {
        Event { subject: Some(self.subject()), ..Event::new(kind, self.at, self.radius) }
    }

    /// An event that `other` caused.
    pub(crate) fn event_with(&self, other: &Self, kind: EventKind) -> Event {
        Event { other: Some(other.subject()), ..self.event(kind) }
    }

    pub(crate) fn subject(&self) -> Subject {
        Subject { id: self.id, group: self.group.into() }
    }

    /// Sets the speed and keeps the heading. A body at rest sets off the way that it faces.
    #[inline]
    pub(crate) fn ease_speed(&mut self, wanted: f32, share: f32) {
        let speed = self.velocity.length();
        if speed > 0.01 {
            self.velocity *= 1.0 + (wanted / speed - 1.0) * share;
        } else {
            self.velocity = self.rotation * wanted.min(0.02);
        }
    }
}
