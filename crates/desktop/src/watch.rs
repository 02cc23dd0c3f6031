//! Notices when a level's files are saved.
//!
//! It looks at them twenty times a second. That costs nothing for so few files, and unlike the system's
//! notifications it needs no special case for editors that save by renaming, links or network folders.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use plinkton_formats::{LevelSource, LoadedLevel, Report};

pub(crate) const INTERVAL: Duration = Duration::from_millis(50);
/// Looks for which a file may be missing while an editor replaces it.
const GRACE: u32 = 6;

type Stamp = Option<(SystemTime, u64)>;

pub(crate) struct Watch {
    /// The level's file, and then its pictures.
    files: Vec<PathBuf>,
    stamps: Vec<Stamp>,
    /// How many looks in a row have found a change unchanged since.
    quiet: Option<u32>,
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl Watch {
    pub(crate) fn new(path: PathBuf) -> Self {
        let mut watch = Self { stamps: vec![stamp(&path)], files: vec![path], quiet: None };
        let _ = watch.read();
        watch
    }

    /// The level, once a change to it has settled: a file that is still being written is not read.
    pub(crate) fn poll(&mut self) -> Option<Result<LoadedLevel, Report>> {
        let stamps: Vec<Stamp> = self.files.iter().map(|file| stamp(file)).collect();
        self.quiet = if stamps == self.stamps { self.quiet.map(|looks| looks + 1) } else { Some(0) };
        self.stamps = stamps;
        let needed = if self.stamps.contains(&None) { GRACE } else { 1 };
        self.quiet.take_if(|looks| *looks >= needed)?;
        Some(self.read().and_then(|source| source.load()))
    }

    fn read(&mut self) -> Result<LevelSource, Report> {
        let source = LevelSource::open(&self.files[0])?;
        let pictures: Vec<PathBuf> =
            source.image_names().map(|name| self.files[0].with_file_name(name.replace('\\', "/"))).collect();
        self.stamps.splice(1.., pictures.iter().map(|file| stamp(file)));
        self.files.splice(1.., pictures);
        Ok(source)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_save_is_read_within_two_looks_however_it_was_made() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.toml");
        let draft = folder.path().join("draft");
        let level = |name: &str| format!("format = 1\nname = '{name}'\n[[group]]\nkind = 'collect'\n");
        fs::write(&path, level("a")).unwrap();
        let mut watch = Watch::new(path.clone());
        let mut names = |looks| -> Vec<_> {
            (0..looks)
                .filter_map(|_| watch.poll())
                .map(|read| read.ok().map(|read| read.level.name.clone()))
                .collect()
        };
        assert_eq!(names(9), []);

        fs::write(&path, level("in place")).unwrap();
        assert_eq!(names(2), [Some("in place".into())]);

        fs::write(&draft, level("by renaming")).unwrap();
        fs::remove_file(&path).unwrap();
        assert_eq!(names(3), []);
        fs::rename(&draft, &path).unwrap();
        assert_eq!(names(2), [Some("by renaming".into())]);

        fs::write(&path, "format = ").unwrap();
        assert_eq!(names(20), [None]);

        fs::write(&path, level("with a picture") + "sprite = 'late.png'").unwrap();
        assert_eq!(names(20), [None]);
        fs::write(folder.path().join("late.png"), plinkton_assets::ICON).unwrap();
        assert_eq!(names(2), [Some("with a picture".into())]);
    }
}
