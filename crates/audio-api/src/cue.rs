//! One sound to play.

use std::time::Duration;

use crate::{Note, Sound};

/// Who gives way when there are more sounds than voices. A sound never displaces a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Priority {
    /// Texture that nobody misses, such as far bounces.
    Ambient,
    /// Events that the player should notice.
    World,
    /// The player's own doing, which may come in floods: bites.
    Player,
    /// Rare and never to be missed: hurt, dash, the outcome, menus.
    Essential,
}

/// One sound to play. Back ends clamp values that are out of range or not numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cue {
    /// What happened.
    pub sound: Sound,
    /// Its pitch, if the sound [is pitched](Sound::is_pitched).
    pub note: Note,
    /// From -1 at the screen's left edge to 1 at its right.
    pub pan: f32,
    /// From 0 (silent) to 1 (the sound's full level). Weaker is also duller.
    pub strength: f32,
    /// Who gives way in a crowd.
    pub priority: Priority,
    /// How long to wait before it starts, at most [`Cue::MAX_DELAY`].
    pub delay: Duration,
}

impl Cue {
    /// The longest [`delay`](field@Cue::delay).
    pub const MAX_DELAY: Duration = Duration::from_secs(4);

    /// The sound at once, in the centre, at full strength, on the middle note and at its usual priority.
    pub const fn new(sound: Sound) -> Self {
        Self {
            sound,
            note: Note::MIDDLE,
            pan: 0.0,
            strength: 1.0,
            priority: sound.priority(),
            delay: Duration::ZERO,
        }
    }

    /// With this pitch.
    #[must_use]
    pub const fn note(self, note: Note) -> Self {
        Self { note, ..self }
    }

    /// With this stereo position.
    #[must_use]
    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// With this strength.
    #[must_use]
    pub const fn strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// With this priority.
    #[must_use]
    pub const fn priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// Starting this much later.
    #[must_use]
    pub const fn delay(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }
}
