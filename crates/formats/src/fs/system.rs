//! The system's files.

#![allow(clippy::disallowed_methods, reason = "this is the file that the others go through")]

use std::fs::{self, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use tempfile::NamedTempFile;

use super::{Entry, Kind};
use crate::files::folder_of;

pub type File = fs::File;
pub type Scratch = tempfile::TempDir;

/// A copy of the game that is frozen while it holds a lock must not freeze this one.
const PATIENCE: Duration = Duration::from_secs(5);
/// The waits for a virus scanner or an indexer to let go of a file, in milliseconds.
const RETRIES: [u64; 6] = [10, 20, 50, 100, 300, 500];

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().readonly())
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

pub fn age(path: &Path) -> Option<Duration> {
    modified(path)?.elapsed().ok()
}

pub fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path)
}

pub fn list(folder: &Path) -> io::Result<impl Iterator<Item = io::Result<Entry>> + use<>> {
    Ok(fs::read_dir(folder)?.map(|entry| {
        let entry = entry?;
        let kind = match entry.file_type()? {
            kind if kind.is_dir() => Kind::Folder,
            kind if kind.is_symlink() => Kind::Link,
            _ => Kind::File,
        };
        Ok(Entry { name: entry.file_name().to_string_lossy().into_owned(), path: entry.path(), kind })
    }))
}

/// Opens an ordinary file. Opening a pipe or reading a device could wait for ever, so those are refused.
pub fn open(path: &Path) -> io::Result<File> {
    require_regular(&fs::metadata(path)?)?;
    File::open(path)
}

fn require_regular(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder, not a file")),
        _ => Err(io::Error::new(ErrorKind::InvalidInput, "it is a pipe or a device, not an ordinary file")),
    }
}

/// Writes a file, unless there is one of that name.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// A folder within another, which is deleted when it is dropped.
pub fn scratch(folder: &Path, prefix: &str) -> io::Result<Scratch> {
    tempfile::Builder::new().prefix(prefix).tempdir_in(folder)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(cfg!(windows), || fs::rename(from, to))
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    patiently(cfg!(windows), || fs::remove_file(path))
}

pub fn remove_empty_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir(path)
}

pub fn remove_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path)
}

/// Windows refuses to move a file that another program has open, as a scanner has any new one for a moment.
fn patiently(is_windows: bool, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    for wait in RETRIES {
        match attempt() {
            Err(error)
                if is_windows && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) =>
            {
                thread::sleep(Duration::from_millis(wait));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

/// The bytes that will replace a file.
#[derive(Debug)]
pub struct Draft {
    pub writer: BufWriter<NamedTempFile>,
    path: PathBuf,
}

impl Draft {
    pub fn beside(path: &Path, prefix: &str) -> io::Result<Self> {
        // Write through a symbolic link rather than replacing the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&path).ok();
        old.as_ref().map_or(Ok(()), require_regular)?;
        let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
        let draft = tempfile::Builder::new().prefix(prefix).make_in(folder_of(&path), create)?;
        if let Some(old) = old {
            // Some file systems have no permissions to keep.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        Ok(Self { writer: BufWriter::new(draft), path })
    }

    pub fn commit(self) -> io::Result<()> {
        let draft = self.writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        draft.as_file().sync_all()?;
        let mut draft = draft.into_temp_path();
        rename(&draft, &self.path)?;
        draft.disable_cleanup(true);
        // Makes the new name outlast a power cut, on systems where a folder can be synced.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// The system takes it back when its holder dies.
pub type Lock = File;

/// Waits until no other process holds the lock of this name. `None` on a drive that has no locks.
pub fn lock(path: &Path) -> io::Result<Option<Lock>> {
    if path.exists() {
        open(path)?;
    }
    let lock = File::options().write(true).create(true).truncate(false).open(path)?;
    let start = Instant::now();
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(Some(lock)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) if start.elapsed() > PATIENCE => {
                return Err(io::Error::other("another copy of the game keeps the folder locked"));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_windows_says_is_in_use_is_tried_again() {
        let outcome = |is_windows, errors: &[i32]| {
            let mut errors = errors.iter().copied().map(io::Error::from_raw_os_error);
            patiently(is_windows, || errors.next().map_or(Ok(()), Err)).err()?.raw_os_error()
        };
        assert_eq!(outcome(true, &[32, 5, 32]), None);
        assert_eq!(outcome(true, &[32, 2]), Some(2));
        assert_eq!(outcome(true, &[5; 7]), Some(5));
        assert_eq!(outcome(false, &[5]), Some(5));
    }
}
