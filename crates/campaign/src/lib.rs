//! The levels that come with Plinkton: the campaign, the Descent, the arenas of Versus, and the generated waves of Endless and Daily.
//!
//! ```
//! let first = &plinkton_campaign::stages()[0];
//! assert_eq!(first.chapter().title(), "The Lagoon");
//! assert_eq!(plinkton_campaign::find(first.name()).map(|stage| stage.index()), Some(0));
//!
//! let today = plinkton_campaign::daily(plinkton_campaign::Date::from_days(20_000));
//! assert_eq!(today.level.name, "Daily 2024-10-04");
//! ```

#![deny(clippy::disallowed_methods)]

mod arena;
mod choices;
mod date;
mod descent;
mod endless;
mod stage;

pub use arena::Arena;
pub use date::Date;
#[doc(hidden)]
pub use descent::Need;
pub use descent::{Law, Plan, RoomKind, Species, room_names};
pub use endless::{daily, endless};
use plinkton_formats::LoadedLevel;
pub use stage::{Chapter, Stage, find, radius_range, stages};

/// Not offered: the level, arena or mode that a command or a link names. `seed` chooses the waves of Endless, and the
/// rooms of the Descent.
#[doc(hidden)]
pub fn built_in(name: &str, seed: Option<u64>, today: Date) -> Option<LoadedLevel> {
    match &*name.to_lowercase() {
        "endless" => Some(endless(seed.unwrap_or(0))),
        "descent" => Some(Plan::new(seed.unwrap_or(0)).load()),
        "daily" => Some(daily(today)),
        name if let Some(stage) = find(name) => Some(stage.loaded().clone()),
        name => Arena::find(name).map(|(arena, game)| arena.load(game)),
    }
}
