//! A level as far as it can be made out, errors and all, for the editor to show.

use std::sync::Arc;

use sim_core::level::Level;

use super::{LevelSource, LoadedLevel, Report, report::Log};

/// Not offered: it is for the editor.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Survey {
    /// With a default in place of each value that could not be read.
    pub level: Arc<Level>,
    /// For the level and then for each room: the table of each wall, since one table may make several.
    pub wall_tables: Vec<Vec<usize>>,
    pub loaded: Result<LoadedLevel, Report>,
}

impl LevelSource {
    /// Not offered: it is for the editor.
    #[doc(hidden)]
    pub fn survey(&self) -> Survey {
        let mut log = Log::default();
        let built = self.build(&mut log).map(|(level, origins)| (Arc::new(level), origins));
        let loaded = self.judge(built.as_ref(), log);
        let (level, origins) = built.unwrap_or_default();
        let rooms = origins.within_rooms.into_iter().map(|room| room.wall_tables);
        let wall_tables = [origins.wall_tables].into_iter().chain(rooms).collect();
        Survey { level, wall_tables, loaded }
    }

    /// Not offered: why the text is no TOML within a level's limits, if it is not. The editor opens any that is.
    #[doc(hidden)]
    pub fn syntax_errors(&self) -> Option<Report> {
        if self.text.len() > super::MAX_LEVEL_BYTES {
            return Some(super::too_large(&self.file));
        }
        let mut log = Log::default();
        super::syntax::parse(&self.text, &mut log);
        (log.errors() > 0).then(|| self.report(log))
    }

    /// Not offered: the same level with the pictures that its text names read anew from a folder, for the editor.
    #[doc(hidden)]
    #[must_use]
    pub fn with_images_from(self, folder: &std::path::Path) -> Self {
        Self { images: Arc::new(super::images::read_all(folder, self.sprite_files())), ..self }
    }
}
