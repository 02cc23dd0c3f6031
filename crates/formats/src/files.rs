//! Reading and writing whole files without hanging, overrunning or leaving half of one.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

pub(crate) const MIB: usize = 1 << 20;

/// Opens an ordinary file. Opening a pipe or reading a device could wait for ever, so those are refused.
pub(crate) fn open_regular(path: &Path) -> io::Result<File> {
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

/// Reads an ordinary file, or fails with [`ErrorKind::FileTooLarge`] if it has more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_regular(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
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
    draft: BufWriter<NamedTempFile>,
    path: PathBuf,
}

impl AtomicFile {
    /// Starts a draft beside `path`.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        Self::with_draft_prefix(path.as_ref(), ".plinkton-draft-")
    }

    pub(crate) fn with_draft_prefix(path: &Path, prefix: &str) -> io::Result<Self> {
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
        Ok(Self { draft: BufWriter::new(draft), path })
    }

    /// Puts what was written in place.
    pub fn commit(self) -> io::Result<()> {
        let draft = self.draft.into_inner().map_err(io::IntoInnerError::into_error)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        // Makes the new name outlast a power cut, on systems where a folder can be synced.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    pub(crate) fn commit_with(mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)?;
        self.commit()
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

impl Seek for AtomicFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.draft.seek(to)
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
