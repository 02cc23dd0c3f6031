//! Reading and writing whole files without hanging, overrunning or leaving half of one.

use std::{
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::Path,
};

use crate::fs::{self, Draft};

pub(crate) const MIB: usize = 1 << 20;

/// Reads an ordinary file, or fails with [`ErrorKind::FileTooLarge`] if it has more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit / MIB);
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// Replaces the file at `path` with `bytes`, or on failure leaves it as it was.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    AtomicFile::create(path)?.commit_with(bytes)
}

/// A file that appears whole or not at all. Dropping it without [`commit`](Self::commit) leaves nothing
/// behind, and any file that was at its path untouched. Writes are buffered.
#[derive(Debug)]
pub struct AtomicFile {
    draft: Draft,
}

impl AtomicFile {
    /// Starts a draft beside `path`.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        Self::with_draft_prefix(path.as_ref(), ".plinkton-draft-")
    }

    pub(crate) fn with_draft_prefix(path: &Path, prefix: &str) -> io::Result<Self> {
        Ok(Self { draft: Draft::beside(path, prefix)? })
    }

    /// Puts what was written in place.
    pub fn commit(self) -> io::Result<()> {
        self.draft.commit()
    }

    pub(crate) fn commit_with(mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)?;
        self.commit()
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.writer.flush()
    }
}

impl Seek for AtomicFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.draft.writer.seek(to)
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
