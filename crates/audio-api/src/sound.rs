//! The sounds that the game can ask for.

use crate::Priority;

/// The instrument that a body or the bed is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

/// What happened. Each sound is whole: a jingle is one cue, not one for each of its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
        )
    }

    /// The priority that [`Cue::new`](crate::Cue::new) gives this sound.
    pub const fn priority(self) -> Priority {
        match self {
            Self::Bounce(_) | Self::WallBounce => Priority::Ambient,
            Self::Shatter | Self::Explode(_) | Self::Warning => Priority::World,
            Self::Eat(_) => Priority::Player,
            _ => Priority::Essential,
        }
    }
}
