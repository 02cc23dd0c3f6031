//! The state of the sound that lasts from frame to frame.

use crate::{Song, Timbre};

/// The harmony and pace of the bed. All moods keep to the notes of the [`Scale`](crate::Scale).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mood {
    /// Major and at ease.
    #[default]
    Sunlit,
    /// Suspended and flowing.
    Drifting,
    /// Minor, low and slow.
    Deep,
    /// Wide and quick, for a finale.
    Radiant,
    /// A sidelong march, for the hermit.
    Scuttling,
    /// A quick, high ripple, for the siphonophore.
    Shimmering,
    /// A low heartbeat, for the angler.
    Lurking,
    /// Slow, wide bells, for the bell jelly.
    Tolling,
    /// Broad and rising, for the whale.
    Majestic,
}

impl Mood {
    /// The moods of the bosses.
    pub const BOSSES: &[Self] =
        &[Self::Scuttling, Self::Shimmering, Self::Lurking, Self::Tolling, Self::Majestic];

    /// The moods of the campaign's chapters, in order.
    pub const ALL: &[Self] = &[Self::Sunlit, Self::Drifting, Self::Deep, Self::Radiant];
}

/// Volumes and the state of the bed. Back ends glide to new values, so any field may jump.
///
/// Start from [`Mix::default`] and set fields. Volumes are slider positions from 0 (silent) to 1;
/// the back end applies the curve that makes equal steps sound equal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mix {
    /// The volume of everything.
    pub master: f32,
    /// The volume of cues.
    pub effects: f32,
    /// The volume of the bed.
    pub music: f32,
    /// How thick the bed is, from 0 to 1. It follows the score multiplier.
    pub intensity: f32,
    /// The bed's harmony and pace.
    pub mood: Mood,
    /// The instrument of the bed's melody.
    pub timbre: Timbre,
    /// Sinks the bed, quiet and muffled, as under a pause screen. Cues are not affected.
    pub ducked: bool,
    /// Not offered: the music that a run writes for itself.
    #[doc(hidden)]
    pub song: Option<Song>,
}

impl Default for Mix {
    /// Full volumes and the thinnest bed.
    fn default() -> Self {
        Self {
            master: 1.0,
            effects: 1.0,
            music: 1.0,
            intensity: 0.0,
            mood: Mood::default(),
            timbre: Timbre::default(),
            ducked: false,
            song: None,
        }
    }
}
