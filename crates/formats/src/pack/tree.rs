//! The files of a zip, a folder or a level, read within a pack's limits.

use std::{
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use zip::{CompressionMethod, ZipArchive};

use super::{MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_ZIP_BYTES, PackError, names};
use crate::fs::{self, File, Kind};

const METHODS: [CompressionMethod; 3] =
    [CompressionMethod::Stored, CompressionMethod::Deflated, CompressionMethod::Deflate64];

/// A file or a link in or below a folder.
pub(super) struct Found {
    pub path: String,
    pub file: PathBuf,
    pub is_link: bool,
}

/// What is in a folder and is not hidden, and with `goes_down` what is below it. No link is followed.
pub(super) fn walk(folder: &Path, goes_down: bool) -> Result<Vec<Found>, PackError> {
    let mut found = Vec::new();
    let mut waiting = vec![(String::new(), folder.to_owned())];
    let mut count = 0;
    while let Some((above, folder)) = waiting.pop() {
        let unreadable = |error| PackError::unreadable(&folder, error);
        for entry in fs::list(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;

            let path = format!("{above}{}", entry.name);
            count += 1;
            if count > MAX_ENTRIES {
                return Err(PackError::TooManyEntries);
            } else if names::is_hidden(&path) {
                continue;
            } else if entry.kind != Kind::Folder {
                found.push(Found { path, file: entry.path, is_link: entry.kind == Kind::Link });
            } else if goes_down {
                waiting.push((path + "/", entry.path));
            }
        }
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(found)
}

/// The same, of a folder that has to be fit to be a pack.
pub(super) fn walk_strictly(folder: &Path) -> Result<Vec<Found>, PackError> {
    let mut found = walk(folder, true)?;
    for each in &mut found {
        each.path = checked(&each.path, each.is_link)?;
    }
    Ok(found)
}

fn checked(name: &str, is_link: bool) -> Result<String, PackError> {
    match names::relative(name) {
        None => Err(PackError::Outside(name.into())),
        Some(_) if is_link => Err(PackError::Link(name.into())),
        Some(path) if path.matches('/').count() > MAX_DEPTH => Err(PackError::TooDeep(name.into())),
        Some(path) => Ok(path),
    }
}

pub(super) fn starts_as_zip(path: &Path) -> bool {
    let mut start = [0; 4];
    let is_read = fs::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && matches!(&start, b"PK\x03\x04" | b"PK\x05\x06")
}

/// Each list has an item for each path.
enum Source {
    Zip(ZipArchive<BufReader<File>>, Vec<usize>),
    Folder(Vec<PathBuf>),
    Memory(Vec<Vec<u8>>),
}

pub(super) struct Tree {
    /// Of its files, but for those that are hidden. None leads outside.
    pub paths: Vec<String>,
    source: Source,
    bytes_left: usize,
}

impl Tree {
    pub(super) fn of_files(files: impl Iterator<Item = (String, Vec<u8>)>) -> Self {
        let (paths, bytes) = files.unzip();
        Self { paths, source: Source::Memory(bytes), bytes_left: MAX_BYTES }
    }

    pub(super) fn of_folder(folder: &Path) -> Result<Self, PackError> {
        let (paths, files) = walk_strictly(folder)?.into_iter().map(|found| (found.path, found.file)).unzip();
        Ok(Self { paths, source: Source::Folder(files), bytes_left: MAX_BYTES })
    }

    pub(super) fn of_zip(path: &Path) -> Result<Self, PackError> {
        let mut file = fs::open(path).map_err(|error| PackError::unreadable(path, error))?;
        if file.seek(SeekFrom::End(0)).is_ok_and(|length| length > MAX_ZIP_BYTES) {
            return Err(PackError::TooLarge);
        }
        let refusal = |error| if starts_as_zip(path) { damaged(error) } else { PackError::NotAZip };
        let zip = ZipArchive::new(BufReader::new(file)).map_err(refusal)?;
        if zip.len() > MAX_ENTRIES {
            return Err(PackError::TooManyEntries);
        }
        let mut paths = Vec::new();
        let mut indices = Vec::new();
        let mut stated_bytes = 0_u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(damaged)?;
            let name = entry.name().map_err(damaged)?;
            // Dropbox lists the archive's own root.
            if name == "/" {
                continue;
            }
            let path = checked(&name, entry.is_symlink())?;
            if entry.encrypted() {
                return Err(PackError::Encrypted(path));
            } else if !METHODS.contains(&entry.compression()) {
                return Err(PackError::Method(path));
            }
            stated_bytes = stated_bytes.saturating_add(entry.size());
            if !name.ends_with(['/', '\\']) && !names::is_hidden(&path) {
                paths.push(path);
                indices.push(index);
            }
        }
        // This only saves time. Headers can lie, so `read` counts too.
        if stated_bytes > MAX_BYTES as u64 {
            return Err(PackError::TooLarge);
        }
        Ok(Self { paths, source: Source::Zip(zip, indices), bytes_left: MAX_BYTES })
    }

    /// The bytes of the file with this index, which count toward the limit.
    pub(super) fn read(&mut self, index: usize) -> Result<Vec<u8>, PackError> {
        let path = &self.paths[index];
        let limit = self.bytes_left;
        let bytes = match &mut self.source {
            Source::Memory(files) => files[index].clone(),
            Source::Folder(files) => fs::open(&files[index])
                .and_then(|file| read_past(file, limit))
                .map_err(|error| PackError::unreadable(&files[index], error))?,
            Source::Zip(zip, indices) => {
                let file = zip.by_index(indices[index]).map_err(damaged)?;
                read_past(file, limit).map_err(|error| damaged(format!("{path}: {error}")))?
            }
        };
        self.bytes_left = limit.checked_sub(bytes.len()).ok_or(PackError::TooLarge)?;
        Ok(bytes)
    }
}

/// Reads at most one byte more than `limit`.
fn read_past(file: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn damaged(cause: impl ToString) -> PackError {
    PackError::Damaged(cause.to_string())
}
