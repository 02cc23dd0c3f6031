//! The arenas of Versus. Each is one file, which serves every game.

use plinkton_formats::LoadedLevel;
use sim_core::level::Game;

use crate::stage::load_own;

/// A built-in arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena(usize);

impl Arena {
    /// Every one, in order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..plinkton_assets::ARENAS.len()).map(Self)
    }

    /// The arena and the game that a name such as `pockets/gyre` or `last-cell/gyre` means, in any letter case.
    pub fn find(name: &str) -> Option<(Self, Game)> {
        let name = name.replace('-', "_");
        let (game, arena) = name.split_once('/')?;
        let game = Game::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(game))?;
        Some((Self::all().find(|known| known.name().eq_ignore_ascii_case(arena))?, *game))
    }

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        plinkton_assets::ARENAS[self.0].0
    }

    /// A round of a game in it.
    pub fn load(self, game: Game) -> LoadedLevel {
        // The text is what a replay holds, so the game is chosen there.
        let line = |game: Game| format!("game = \"{}\"", game.name());
        load_own(self.name(), &plinkton_assets::ARENAS[self.0].1.replace(&line(Game::Pockets), &line(game)))
    }
}
