//! A folder that several processes take turns to change.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{files::AtomicFile, fs};

/// Drafts are written only under the lock, so any that its holder finds are left from a crash.
const DRAFT_PREFIX: &str = ".saving-";

#[derive(Clone, Debug)]
pub(super) struct Folder(pub PathBuf);

/// The right to change a folder.
pub(super) struct Turn {
    _lock: Option<fs::Lock>,
}

impl Folder {
    /// Makes the folder if need be, and waits until no other store is changing it.
    pub(super) fn take_turn(&self) -> io::Result<Turn> {
        fs::create_folder(&self.0)?;
        // Some network drives have no locks. Writes there are still atomic.
        let lock = fs::lock(&self.0.join(".lock"))?.inspect(|_| self.remove_drafts());
        Ok(Turn { _lock: lock })
    }

    /// The paths of what is in the folder; none if it cannot be listed.
    pub(super) fn entries(&self) -> impl Iterator<Item = (String, PathBuf)> {
        fs::entries(&self.0)
    }

    fn remove_drafts(&self) {
        for (_, path) in self.entries().filter(|(name, _)| name.starts_with(DRAFT_PREFIX)) {
            // One that stays only takes up room.
            let _ = fs::remove_file(&path);
        }
    }
}

impl Turn {
    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        AtomicFile::with_draft_prefix(path, DRAFT_PREFIX)?.commit_with(bytes)
    }

    /// Renames a file to the first of `NAME.LABEL-1`, `NAME.LABEL-2` and so on that is free.
    pub(super) fn set_aside(&self, path: &Path, label: &str) -> io::Result<PathBuf> {
        let mut names = (1..=u16::MAX).map(|number| path.with_added_extension(format!("{label}-{number}")));
        let free = names.find(|name| !fs::is_taken(name)).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &free)?;
        Ok(free)
    }
}
