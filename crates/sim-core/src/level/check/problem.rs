//! What a check of a level finds.

/// The table of a level that a [`Problem`] is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The level as a whole.
    Level,
    /// Its arena.
    Arena,
    /// Its player.
    Player,
    /// Its goal.
    Goal,
    /// The group with this index.
    Group(usize),
    /// The wall with this index.
    Wall(usize),
    /// The current with this index.
    Current(usize),
    /// The room with this index.
    Room(usize),
    /// Its terms of Versus.
    Versus,
}

/// How bad a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The level plays, but probably not as meant.
    Warning,
    /// The level cannot be played.
    Error,
}

/// Something wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {remedy}")]
#[non_exhaustive]
pub struct Problem {
    /// How bad it is.
    pub severity: Severity,
    /// The table that it is in.
    pub place: Place,
    /// The key at fault, as a level file spells it.
    pub key: &'static str,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

impl Problem {
    pub(crate) fn error(
        place: Place,
        key: &'static str,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self { severity: Severity::Error, place, key, cause: cause.into(), remedy: remedy.into() }
    }
}
