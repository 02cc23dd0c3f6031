//! Music that a run writes for itself.

use crate::Note;

/// Not offered: one voice of a [`Song`], with an instrument and a figure of its own. Each mutation has one.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Part(u8);

impl Part {
    pub const COUNT: u8 = 36;

    /// Numbers beyond the last go round again.
    pub const fn new(number: u8) -> Self {
        Self(number % Self::COUNT)
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

/// Not offered: what the bed plays in place of a melody, a bass and a pace of its own.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Song {
    /// The melody: a note or a rest for each beat of two bars.
    pub tune: [Option<Note>; Self::BEATS],
    /// It sounds two octaves lower.
    pub bass: Note,
    /// Each with its rank, 1 or 2.
    pub parts: [Option<(Part, u8)>; 6],
    /// The game's clock, which the music follows. While that stands still the music goes on by itself.
    pub beats: f64,
    /// How many octaves the run has dropped. Below the first, a line that falls for ever joins.
    pub drops: u32,
    /// Brings the melody to the front, for when the run is over.
    pub is_encore: bool,
}

impl Song {
    pub const BEATS: usize = 8;
    pub const BEAT_SECONDS: f64 = 0.5;
}

impl Default for Song {
    fn default() -> Self {
        Self {
            tune: [None; Self::BEATS],
            bass: Note::MIDDLE,
            parts: [None; 6],
            beats: 0.0,
            drops: 0,
            is_encore: false,
        }
    }
}
