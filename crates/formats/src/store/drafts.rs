//! The files of levels that are being edited, and their autosaves. Not offered: all of this is for the editor.

use std::{
    cmp::Reverse,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Store, folder::Folder};
use crate::{
    LevelSource, Report,
    files::{folder_of, read_limited},
    fs,
    level::{MAX_LEVEL_BYTES, images::MAX_IMAGE_BYTES, unreadable},
    pack::names::{first_free, is_device},
    printable, save, write_atomically,
};

const AUTOSAVE_FORMAT: u32 = 1;
/// JSON's escapes make a text longer, and one may be autosaved that is too long to save.
const MAX_AUTOSAVE_BYTES: usize = 8 * MAX_LEVEL_BYTES;
const MOST_LETTERS: usize = 40;

/// Stands for the bytes of a file, to tell whether another program has changed it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(u64);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxh3_64(bytes))
    }
}

/// A level's file as it was read.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub bytes: Vec<u8>,
    /// It is TOML, but it may be no level.
    pub text: String,
}

/// What a file was found to hold.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum Look {
    Missing,
    /// What it was known to.
    Same,
    Other(LevelFile),
}

impl LevelFile {
    pub fn read(path: &Path, known: Option<Digest>) -> Result<Look, Report> {
        let name = path.display().to_string();
        match read_if_there(path, MAX_LEVEL_BYTES).map_err(|error| unreadable(&name, &error))? {
            None => Ok(Look::Missing),
            Some(bytes) if Some(Digest::of(&bytes)) == known => Ok(Look::Same),
            Some(bytes) => {
                let source = LevelSource::from_bytes(&name, &bytes)?;
                source
                    .syntax_errors()
                    .map_or_else(|| Ok(Look::Other(Self { text: source.text().into(), bytes })), Err)
            }
        }
    }

    /// A path with `.toml` added, and a number if that is taken, or a folder of its name is.
    pub fn free_path(path: &Path) -> PathBuf {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let file = |stem: &str| path.with_file_name(format!("{stem}.toml"));
        file(&first_free(&name, |stem| {
            !fs::is_taken(&file(stem)) && !fs::is_folder(&path.with_file_name(stem))
        }))
    }

    fn pictures(&self, folder: &Path) -> LevelSource {
        LevelSource::from_text("", &self.text).with_images_from(folder)
    }

    /// Replaces the file, unless it holds something other than what was `known` to be in it.
    pub fn write(&self, path: &Path, known: Option<Digest>) -> io::Result<()> {
        match read_if_there(path, MAX_LEVEL_BYTES)? {
            Some(bytes) if bytes == self.bytes => Ok(()),
            Some(bytes) if Some(Digest::of(&bytes)) != known => {
                Err(io::Error::other("another program has changed it"))
            }
            _ => self.replace(path),
        }
    }

    /// Copies its pictures from a folder to where it will find them at `path`.
    pub fn copy_pictures(&self, from: &Path, path: &Path) -> io::Result<()> {
        for (name, png) in self.pictures(from).images() {
            let copy = folder_of(path).join(name.replace('\\', "/"));
            match read_if_there(&copy, MAX_IMAGE_BYTES)? {
                Some(there) if there == png => {}
                Some(_) => {
                    let cause = format!("another picture named {} is in that folder", printable(name));
                    return Err(io::Error::other(cause));
                }
                None => fs::create_folder(folder_of(&copy)).and_then(|()| write_atomically(copy, png))?,
            }
        }
        Ok(())
    }

    /// Replaces the file, whatever it holds.
    pub fn replace(&self, path: &Path) -> io::Result<()> {
        // Nothing is written that could not be opened again.
        if let Some(errors) = LevelSource::from_text("", &self.text).syntax_errors() {
            return Err(io::Error::other(errors.brief().join(" ")));
        }
        // Renaming over it would succeed all the same.
        if fs::is_read_only(path) {
            return Err(io::Error::other("the file is read-only"));
        }
        write_atomically(path, &self.bytes)
    }
}

fn read_if_there(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    match read_limited(path, limit) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Work that is not in its level's file yet.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Autosave {
    /// Names the autosave's own file.
    pub id: u64,
    /// The level's file, once it has one.
    pub file: Option<PathBuf>,
    /// What was in that when the work began.
    pub known: Option<Digest>,
    /// The folder of its pictures.
    pub pictures: Option<PathBuf>,
    pub text: String,
}

impl Store {
    fn autosave_folder(&self) -> Folder {
        Folder(self.data.0.join("autosaves"))
    }

    /// Keeps unsaved work under its id, or with `None` drops that.
    #[doc(hidden)]
    pub fn autosave(&self, id: u64, work: Option<&Autosave>) -> io::Result<()> {
        let folder = self.autosave_folder();
        let path = folder.0.join(format!("{id:016x}.json"));
        match work {
            Some(work) => folder.take_turn()?.write(&path, &save::try_write(work, AUTOSAVE_FORMAT)?),
            None if fs::exists(&path) => fs::remove_file(&path),
            None => Ok(()),
        }
    }

    /// The work that was left unsaved, latest first. A file that cannot be read stays where it is.
    #[doc(hidden)]
    pub fn autosaves(&self) -> impl Iterator<Item = Autosave> {
        let folder = self.autosave_folder();
        let mut files: Vec<_> = folder.entries().filter(|(name, _)| !name.starts_with('.')).collect();
        files.sort_by_cached_key(|(_, path)| Reverse(fs::modified(path)));
        let read =
            |path: PathBuf| save::read(&read_limited(&path, MAX_AUTOSAVE_BYTES).ok()?, AUTOSAVE_FORMAT).ok();
        files.into_iter().filter_map(move |(_, path)| read(path))
    }

    /// A path that is free among the player's own levels, for a level with this title. One that brings pictures from
    /// a folder gets a folder of its own, since their names may be taken.
    #[doc(hidden)]
    pub fn place_for_level(
        &self,
        title: &str,
        level: &LevelFile,
        pictures: Option<&Path>,
    ) -> io::Result<PathBuf> {
        let mut path = LevelFile::free_path(&self.library().own_folder().join(stem_for(title)));
        if pictures.is_some_and(|folder| level.pictures(folder).images().next().is_some()) {
            path = path.with_extension("").join(path.file_name().unwrap_or_default());
        }
        fs::create_folder(folder_of(&path)).map(|()| path)
    }
}

/// Only letters, digits and hyphens, and nothing that Windows takes for a device or a pack for its own file.
pub(super) fn stem_for(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(MOST_LETTERS).collect();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    match words.join("-") {
        stem if stem.is_empty() => "level".into(),
        stem if stem == "pack" || is_device(&stem) => stem + "-level",
        stem => stem,
    }
}
