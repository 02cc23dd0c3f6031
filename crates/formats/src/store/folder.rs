//! A folder that several processes take turns to change.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use crate::files::{AtomicFile, open_regular};

/// Drafts are written only under the lock, so any that its holder finds are left from a crash.
const DRAFT_PREFIX: &str = ".saving-";
/// A copy of the game that is frozen while it holds the lock must not freeze this one.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub(super) struct Folder(pub PathBuf);

/// The right to change a folder. The system takes it back when its holder dies.
pub(super) struct Turn {
    _lock: File,
}

impl Folder {
    /// Makes the folder if need be, and waits until no other store is changing it.
    pub(super) fn take_turn(&self) -> io::Result<Turn> {
        fs::create_dir_all(&self.0)?;
        let path = self.0.join(".lock");
        if path.exists() {
            open_regular(&path)?;
        }
        let lock = File::options().write(true).create(true).truncate(false).open(path)?;
        let start = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => break self.remove_drafts(),
                // Some network drives have no locks. Writes there are still atomic.
                Err(TryLockError::Error(_)) => break,
                Err(TryLockError::WouldBlock) if start.elapsed() > PATIENCE => {
                    return Err(io::Error::other("another copy of the game keeps the folder locked"));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            }
        }
        Ok(Turn { _lock: lock })
    }

    /// The paths of what is in the folder; none if it cannot be listed.
    pub(super) fn entries(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
    }

    fn remove_drafts(&self) {
        for (_, path) in self.entries().filter(|(name, _)| name.starts_with(DRAFT_PREFIX)) {
            // One that stays only takes up room.
            let _ = fs::remove_file(path);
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
        let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &free)?;
        Ok(free)
    }
}
