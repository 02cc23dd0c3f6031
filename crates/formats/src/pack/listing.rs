//! A folder of levels as it lies. Listing one loads no level, so it is quick however many there are.

use std::{
    collections::HashMap,
    io::Read,
    path::{Path, PathBuf},
};

use super::{
    About, PackError,
    manifest::{self, Manifest},
    names,
    tree::{self, Found},
};
use crate::{files::read_limited, fs, level::MAX_LEVEL_BYTES, printable};

/// Whose a pack's files are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The player's own. No install touches them.
    Own,
    /// Files that were copied into the library by hand, outside any folder.
    Loose,
    /// Any other.
    Installed,
}

/// A level of a pack, which may be broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// `PACK/STEM`. Where a pack has a stem twice, the folders above it are part of it.
    pub name: String,
    /// The [key](super::Version::key) of its bests.
    pub key: String,
    /// Where it is.
    pub file: PathBuf,
    /// Its path in the pack.
    pub(super) path: String,
}

impl Entry {
    /// Its name within its pack.
    pub fn stem(&self) -> &str {
        self.name.split_once('/').map_or("", |(_, stem)| stem)
    }
}

/// A folder of levels. All its text is safe to print.
#[derive(Clone, Debug)]
pub struct Pack {
    /// Its folder's name.
    pub name: String,
    /// Whose it is.
    pub kind: Kind,
    /// What its `pack.toml` says.
    pub about: About,
    /// Where it is.
    pub folder: PathBuf,
    /// In the order of play.
    pub levels: Vec<Entry>,
    /// What is wrong with the folder or its `pack.toml`.
    pub problem: Option<PackError>,
    /// `pack.toml`, a readme and a licence, each with its path in the pack.
    pub(super) extras: Vec<(String, PathBuf)>,
}

impl Pack {
    /// An author's folder, if nothing in it would be refused by an install.
    pub fn of_folder(folder: &Path) -> Result<Self, PackError> {
        let mut pack = Self::empty("", Kind::Own, folder);
        pack.fill(tree::walk_strictly(folder)?);
        pack.problem.take().map_or(Ok(pack), Err)
    }

    /// A pack of the level in this file.
    pub fn of_level(file: &Path) -> Self {
        let stem = names::portable(&file.file_stem().unwrap_or_default().to_string_lossy());
        let mut pack = Self::empty(&stem, Kind::Own, crate::files::folder_of(file));
        let path = names::first_free(&stem, |stem| !manifest::is_manifest(&format!("{stem}.toml"))) + ".toml";
        pack.push(&stem, path, file.to_owned());
        pack
    }

    pub(super) fn read(name: &str, kind: Kind, folder: &Path) -> Self {
        let mut pack = Self::empty(name, kind, folder);
        match tree::walk(folder, kind != Kind::Loose) {
            Ok(found) => pack.fill(found),
            Err(problem) => pack.problem = fs::exists(folder).then_some(problem),
        }
        pack
    }

    fn empty(name: &str, kind: Kind, folder: &Path) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            about: About::default(),
            folder: folder.to_owned(),
            levels: Vec::new(),
            problem: None,
            extras: Vec::new(),
        }
    }

    fn fill(&mut self, mut found: Vec<Found>) {
        let mut manifest = Manifest::default();
        let manifests = found.iter().filter(|each| manifest::is_manifest(&each.path));
        if let Some(each) = manifests.min_by_key(|each| each.path.matches('/').count()) {
            match read_limited(&each.file, manifest::MAX_BYTES) {
                Ok(bytes) => manifest = Manifest::read(&bytes),
                Err(error) => manifest.problems.push(error.to_string()),
            }
            self.extras.push((each.path.clone(), each.file.clone()));
        }
        let notes = found.iter().filter(|each| names::is_note(&each.path) && !each.path.contains('/'));
        self.extras.extend(notes.map(|each| (each.path.clone(), each.file.clone())));

        found.retain(is_level);
        manifest.sort(&mut found, long_stem);
        let mut uses = HashMap::<_, usize>::new();
        for each in &found {
            *uses.entry(names::folded(short_stem(each))).or_default() += 1;
        }
        for each in &found {
            let stem =
                if uses[&names::folded(short_stem(each))] > 1 { long_stem(each) } else { short_stem(each) };
            self.push(stem, each.path.clone(), each.file.clone());
        }
        self.about = manifest.about;
        self.problem = manifest.problems.into_iter().next().map(PackError::Manifest);
    }

    fn push(&mut self, stem: &str, path: String, file: PathBuf) {
        let name = format!("{}/{}", self.name, printable(stem));
        self.levels.push(Entry { key: names::folded(&name), name, file, path });
    }

    /// The index of the level with this stem or path, in this letter case or else in any.
    pub(super) fn position(&self, stem: &str) -> Option<usize> {
        let wanted = names::folded(stem);
        let is_like = |level: &Entry| {
            let spellings = [Some(level.stem()), names::without_toml(&level.path), Some(&level.path)];
            spellings.into_iter().flatten().any(|spelling| names::folded(spelling) == wanted)
        };
        self.levels
            .iter()
            .position(|level| level.stem() == stem)
            .or_else(|| self.levels.iter().position(is_like))
    }
}

fn long_stem(level: &Found) -> &str {
    names::without_toml(&level.path).unwrap_or_default()
}

fn short_stem(level: &Found) -> &str {
    names::file_name(long_stem(level))
}

fn is_level(found: &Found) -> bool {
    if names::without_toml(&found.path).is_none() || manifest::is_manifest(&found.path) {
        return false;
    }
    let mut start = Vec::new();
    // A file that cannot be read is listed, to show why not.
    let _ = fs::open(&found.file).and_then(|file| file.take(2048).read_to_end(&mut start));
    manifest::states_format(&start)
        || read_limited(&found.file, MAX_LEVEL_BYTES).map_or(true, |bytes| manifest::is_level(&bytes))
}
