//! The built-in levels, in chapters.

use std::sync::{LazyLock, OnceLock};

use plinkton_formats::{LevelSource, LoadedLevel};
use sim_core::level::Span;

const STAGES_IN_CHAPTER: usize = 7;
/// What the messages about each chapter call it.
const KEYS: [&str; 4] = ["c1", "c2", "c3", "c4"];

/// A stretch of the campaign with a look and a voice of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chapter(usize);

impl Chapter {
    /// Every chapter, in order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..KEYS.len()).map(Self)
    }

    /// Its place in the campaign, from 0.
    pub fn index(self) -> usize {
        self.0
    }

    /// Its name, for the player.
    pub fn title(self) -> &'static str {
        plinkton_text::chapter_title(self.key()).unwrap_or_default()
    }

    /// What the messages about it call it. Not offered: it is for the game's own screens.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        KEYS[self.0]
    }

    /// Its levels, in order.
    pub fn stages(self) -> &'static [Stage] {
        stages().chunks(STAGES_IN_CHAPTER).nth(self.0).unwrap_or_default()
    }
}

/// A built-in level. Its file is parsed the first time that it is needed.
#[derive(Debug)]
pub struct Stage {
    index: usize,
    name: &'static str,
    text: &'static str,
    loaded: OnceLock<LoadedLevel>,
}

impl Stage {
    /// Its place in [`stages`], from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// What the command line and saved progress call it, such as `first-light`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its name, for the player: in English, or in the language that an app on this thread speaks.
    pub fn title(&self) -> &str {
        plinkton_text::Phrasebook::BUILT_IN.say(&self.loaded().level.name)
    }

    /// The chapter that it is in.
    pub fn chapter(&self) -> Chapter {
        Chapter((self.index / STAGES_IN_CHAPTER).min(KEYS.len() - 1))
    }

    /// Whether it is the boss that ends its chapter.
    pub fn is_boss(&self) -> bool {
        (self.index + 1).is_multiple_of(STAGES_IN_CHAPTER)
    }

    /// The level, with the source that a replay holds.
    pub fn loaded(&self) -> &LoadedLevel {
        self.loaded.get_or_init(|| load_own(self.name, self.text))
    }
}

/// The campaign, in order.
pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let stage = |(index, &(name, text))| Stage { index, name, text, loaded: OnceLock::new() };
        plinkton_assets::LEVELS.iter().enumerate().map(stage).collect()
    });
    &STAGES
}

/// The built-in level with this [`name`](Stage::name), in any letter case.
pub fn find(name: &str) -> Option<&'static Stage> {
    stages().iter().find(|stage| stage.name.eq_ignore_ascii_case(name))
}

/// The radii that give the highest and the lowest note. Bodies beyond them sound in another octave.
pub fn radius_range() -> Span {
    Span::new(6.0, 76.0)
}

/// Loads a level that comes with the game. The tests load them all, so an error here is a bug.
pub(crate) fn load_own(name: &str, text: &str) -> LoadedLevel {
    let source = LevelSource::from_text(&format!("{name}.toml"), text);
    source.load().unwrap_or_else(|errors| panic!("a built-in level is broken: {:?}", errors.brief()))
}
