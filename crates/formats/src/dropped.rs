//! A file that the player has handed over, whichever of the game's kinds it is.

use std::path::{Path, PathBuf};

use crate::files::read_limited;
use crate::pack::Bundle;
use crate::{LevelSource, LoadedLevel, Progress, Replay, Settings, save};

/// Not offered: what such a file holds.
#[doc(hidden)]
#[derive(Debug)]
pub enum Dropped {
    Replay(Box<Replay>),
    Level(LoadedLevel),
    /// A zip or a folder, to be installed.
    Pack(PathBuf),
    Progress(Box<Progress>),
    Settings(Box<Settings>),
}

impl Dropped {
    /// The most bytes of any kind, for a host that has to read a file before it can be looked at.
    pub const MAX_BYTES: u64 = crate::pack::MAX_ZIP_BYTES;

    /// The error is a clause for the player.
    pub fn open(path: &Path) -> Result<Self, String> {
        let ends_in =
            |wanted: &str| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
        if Replay::is_at(path) || ends_in("replay") {
            Replay::open(path).map(Box::new).map(Self::Replay).map_err(|error| error.to_string())
        } else if Bundle::is_at(path) {
            Ok(Self::Pack(path.to_owned()))
        } else if ends_in("json") {
            let bytes = read_limited(path, save::MAX_SAVE_BYTES).map_err(|error| error.to_string())?;
            let save = if save::has_settings(&bytes) {
                Settings::from_bytes(&bytes).map(Box::new).map(Self::Settings)
            } else {
                Progress::from_bytes(&bytes).map(Box::new).map(Self::Progress)
            };
            save.map_err(|error| error.to_string())
        } else {
            let level = LevelSource::open(path).and_then(|source| source.load());
            level.map(Self::Level).map_err(|report| report.brief().into_iter().next().unwrap_or_default())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_told_by_what_it_holds_or_else_by_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let dropped = |name: &str, bytes: &[u8]| {
            crate::write_atomically(folder.path().join(name), bytes).unwrap();
            Dropped::open(&folder.path().join(name))
        };
        let Ok(Dropped::Level(level)) = dropped("a.txt", crate::STARTER_LEVEL.as_bytes()) else {
            panic!("no level")
        };
        let world = sim_core::World::new(level.level.clone(), sim_core::Setup::new(0)).unwrap();
        let replay = crate::Recorder::new(&level, &world).finish(&world).to_bytes();
        assert!(matches!(
            [dropped("e.ZIP", b""), Dropped::open(folder.path())],
            [Ok(Dropped::Pack(_)), Ok(Dropped::Pack(_))]
        ));
        assert!(matches!(dropped("b.toml", &replay), Ok(Dropped::Replay(_))));
        assert!(dropped("c.replay", &replay[..40]).unwrap_err().contains("damaged"));
        assert!(dropped("d.toml", b"format = 1\nnme = 3").unwrap_err().contains("Line 2"));
        assert!(matches!(
            dropped("settings (1).JSON", &Progress::default().to_bytes()),
            Ok(Dropped::Progress(_))
        ));
        assert!(matches!(dropped("progress.json", br#"{"Text Size": 1.2}"#), Ok(Dropped::Settings(_))));
        assert!(dropped("f.json", b"[1]").unwrap_err().contains("damaged"));
    }
}
