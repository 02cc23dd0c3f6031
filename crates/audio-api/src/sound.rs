//! The sounds that the game can ask for.

use crate::{Part, Priority};

/// The instrument that a body or the bed is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Timbre {
    /// Warm and long, with a slow shimmer.
    #[default]
    Bell,
    /// Thin, clear and bright.
    Glass,
    /// A short, round wooden bar.
    Marimba,
    /// A soft harp string.
    Pluck,
    /// A drop of water that slides up into its note.
    Drop,
}

impl Timbre {
    /// Every timbre.
    pub const ALL: &[Self] = &[Self::Bell, Self::Glass, Self::Marimba, Self::Pluck, Self::Drop];

    /// The name that level files use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bell => "bell",
            Self::Glass => "glass",
            Self::Marimba => "marimba",
            Self::Pluck => "pluck",
            Self::Drop => "drop",
        }
    }
}

/// The call of a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Voice {
    /// A breath that is blown up: the puffer.
    Puff,
    /// A wavering slide: the eel.
    Slither,
    /// Two hollow knocks: the clam.
    Knock,
    /// Quick dry clicks: the crab.
    Clack,
    /// A flurry of drops: a shoal.
    Flutter,
    /// A rising question: the rival.
    Chirp,
    /// A slow wooden grumble: the hermit.
    Grumble,
    /// A falling run of glass: the siphonophore.
    Chime,
    /// A growl that sinks: the angler.
    Growl,
    /// A great bell: the bell jelly.
    Toll,
    /// A long song that bends: the whale.
    Song,
}

impl Voice {
    /// Every voice.
    pub const ALL: &[Self] = &[
        Self::Puff,
        Self::Slither,
        Self::Knock,
        Self::Clack,
        Self::Flutter,
        Self::Chirp,
        Self::Grumble,
        Self::Chime,
        Self::Growl,
        Self::Toll,
        Self::Song,
    ];
}

/// What happened. Each sound is whole: a jingle is one cue, not one for each of its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Sound {
    /// The player ate a body.
    Eat(Timbre),
    /// Two bodies bounced: short and quiet.
    Bounce(Timbre),
    /// The player or a body bounced off a wall or an edge.
    WallBounce,
    /// The player was hurt, by a body of the cue's note.
    Hurt,
    /// A dash began.
    Dash,
    /// The dash can be used again.
    DashReady,
    /// A dash launched a body, which rings.
    Carom,
    /// A ringing body broke another.
    Shatter,
    /// One body of the winning chain blew up.
    Explode(Timbre),
    /// Something is about to arrive.
    Warning,
    /// One of the clock's last seconds.
    ClockTick,
    /// The level is won.
    Win,
    /// The level is lost.
    Lose,
    /// A medal is shown. Give each further medal a higher note.
    Medal,
    /// The focus moved.
    MenuMove,
    /// A choice was made.
    MenuAccept,
    /// A screen was left.
    MenuBack,
    /// A value changed. Give a higher value a higher note.
    MenuAdjust,
    /// A creature called.
    Call(Voice),
    /// A body took a blow and lives.
    Wound,
    /// A bank, a double or a rake.
    Trick,
    /// A bumper threw something back.
    Bumper,
    /// A threat was outgrown, and turned into food.
    Outgrow,
    /// The player has grown heavy enough to take a hit.
    Armor,
    /// Not offered: a mutation went off, or was picked.
    #[doc(hidden)]
    Organ(Part),
    /// The scale drops an octave, below a boss.
    Descend,
}

impl Sound {
    /// Whether the cue's note is heard. The other sounds have a tune of their own.
    pub const fn is_pitched(self) -> bool {
        !matches!(
            self,
            Self::Dash
                | Self::DashReady
                | Self::Warning
                | Self::ClockTick
                | Self::Win
                | Self::Lose
                | Self::MenuMove
                | Self::MenuAccept
                | Self::MenuBack
                | Self::Organ(_)
                | Self::Descend
        )
    }

    /// The priority that [`Cue::new`](crate::Cue::new) gives this sound.
    pub const fn priority(self) -> Priority {
        match self {
            Self::Bounce(_) | Self::WallBounce => Priority::Ambient,
            Self::Shatter | Self::Explode(_) | Self::Warning | Self::Call(_) => Priority::World,
            Self::Bumper | Self::Outgrow | Self::Organ(_) => Priority::World,
            Self::Eat(_) => Priority::Player,
            _ => Priority::Essential,
        }
    }
}
