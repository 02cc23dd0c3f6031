//! Writing a pack as a zip.

use std::{
    collections::BTreeMap,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use zip::{CompressionMethod, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{Library, MAX_BYTES, MAX_ENTRIES, MAX_LEVELS, Pack, PackError, names, open_checked};
use crate::{LoadedLevel, files::read_limited, fs, write_atomically};

/// The files of an archive by their paths, within a pack's limits.
#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    size: usize,
}

impl Contents {
    fn add(&mut self, path: String, bytes: Vec<u8>) -> Result<(), PackError> {
        self.size += bytes.len();
        self.size -= self.files.insert(path, bytes).map_or(0, |same| same.len());
        if self.size > MAX_BYTES {
            return Err(PackError::TooLarge);
        }
        if self.files.len() > MAX_ENTRIES { Err(PackError::TooManyEntries) } else { Ok(()) }
    }

    fn add_file(&mut self, path: &str, file: &Path) -> Result<(), PackError> {
        let bytes = read_limited(file, MAX_BYTES).map_err(|error| PackError::unreadable(file, error))?;
        self.add(path.to_owned(), bytes)
    }

    /// It holds no dates, so the same files give the same bytes.
    fn zipped(self) -> ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in self.files {
            zip.start_file(path, options)?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

impl Pack {
    /// Checks every level, shows each good one to `look`, and writes the zip whole or not at all.
    pub fn write_zip(&self, zip: &Path, mut look: impl FnMut(&LoadedLevel)) -> Result<(), PackError> {
        match self.levels.len() {
            0 => return Err(PackError::Empty),
            1..=MAX_LEVELS => {}
            _ => return Err(PackError::TooManyLevels),
        }
        let mut contents = Contents::default();
        let mut broken = Vec::new();
        for entry in &self.levels {
            let Ok(level) = open_checked(&entry.file).map_err(|errors| broken.push(errors)) else { continue };
            look(&level);
            contents.add_file(&entry.path, &entry.file)?;
            for (name, png) in level.source.images() {
                let path = names::relative(name).ok_or_else(|| PackError::Outside(name.into()))?;
                if names::is_hidden(&path) {
                    return Err(PackError::Hidden(path));
                }
                contents.add(names::folder(&entry.path).to_owned() + &path, png.to_vec())?;
            }
        }
        if !broken.is_empty() {
            return Err(PackError::Broken(broken));
        }
        self.extras.iter().try_for_each(|(path, file)| contents.add_file(path, file))?;
        let bytes = contents.zipped().map_err(|error| PackError::unwritable(zip, error))?;
        write_atomically(zip, &bytes).map_err(|error| PackError::unwritable(zip, error))
    }
}

impl Library {
    /// Writes a pack where a file dialog said, and gives the zip's path.
    pub fn share_pack(&self, name: &str, chosen: &Path) -> Result<PathBuf, PackError> {
        share(&self.pack(name)?, chosen)
    }

    /// The same for one level, which need not be in the library.
    pub fn share_level(&self, file: &Path, chosen: &Path) -> Result<PathBuf, PackError> {
        share(&Pack::of_level(file), chosen)
    }
}

fn share(pack: &Pack, chosen: &Path) -> Result<PathBuf, PackError> {
    let mut zip = chosen.to_owned();
    if !chosen.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        // The dialog has not asked about replacing a file of the longer name.
        let named = |stem: &str| chosen.with_file_name(format!("{stem}.zip"));
        let stem = chosen.file_name().unwrap_or_default().to_string_lossy();
        zip = named(&names::first_free(&stem, |stem| !fs::exists(&named(stem))));
    }
    pack.write_zip(&zip, |_| {}).map(|()| zip)
}
