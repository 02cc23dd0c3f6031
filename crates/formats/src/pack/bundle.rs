//! What there is to install in a zip, a folder or a level: its levels and what belongs to them, without the litter.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
};

use sim_core::level::Level;

use super::{
    About, MAX_LEVELS, PackError,
    manifest::{self, Manifest},
    names,
    tree::{self, Tree},
};
use crate::{
    LevelSource,
    files::{folder_of, read_limited},
    fs, printable,
};

/// The endings of archives. All but the first are refused, but as archives and not as levels.
const ARCHIVES: [&str; 7] = ["zip", "7z", "rar", "tar", "gz", "tgz", "xz"];

/// A file that is to be installed.
struct Item {
    /// Its path in the tree.
    from: String,
    /// Its path in the pack, which any system can store.
    to: String,
    bytes: Vec<u8>,
}

/// Levels that are ready to be installed. Nothing has been written yet.
pub struct Bundle {
    /// What its pack will be named, unless that is taken.
    pub name: String,
    /// What its `pack.toml` says, or else its only level.
    pub about: About,
    /// The whole path that it was opened from.
    pub(super) origin: Option<PathBuf>,
    levels: Vec<Item>,
    /// `pack.toml`, a readme and a licence.
    extras: Vec<Item>,
    tree: Tree,
}

impl Bundle {
    /// Whether `path` is meant as several levels: a folder, its `pack.toml` or an archive.
    pub fn is_at(path: &Path) -> bool {
        fs::is_folder(path) || is_archive(path) || is_manifest(path)
    }

    /// Reads a folder, an archive or one level.
    pub fn open(path: &Path) -> Result<Self, PackError> {
        // A file dialog cannot choose a folder, but it can choose this.
        let path = if is_manifest(path) { folder_of(path) } else { path };
        let whole = fs::canonicalize(path).map_err(|error| PackError::unreadable(path, error))?;
        let bundle = if fs::is_folder(path) {
            let name = path.file_name().or(whole.file_name()).unwrap_or_default();
            Self::of_tree(&name.to_string_lossy(), Tree::of_folder(path)?)?
        } else if is_archive(path) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            Self::of_tree(names::as_sent(&stem), Tree::of_zip(path)?)?
        } else {
            Self::of_level(&LevelSource::open(path)?)?
        };
        Ok(Self { origin: Some(whole), ..bundle })
    }

    /// A pack of one level, named after its file.
    pub fn of_level(source: &LevelSource) -> Result<Self, PackError> {
        let level = source.load()?.level;
        let name =
            names::portable(&Path::new(source.file()).file_stem().unwrap_or_default().to_string_lossy());
        let to = names::first_free(&name, |stem| !manifest::is_manifest(&format!("{stem}.toml"))) + ".toml";
        let pictures = source.images().filter_map(|(name, png)| Some((names::relative(name)?, png.to_vec())));
        Ok(Self {
            name,
            about: about_level(&level),
            origin: None,
            levels: vec![Item { from: to.clone(), to, bytes: source.text().into() }],
            extras: Vec::new(),
            tree: Tree::of_files(pictures),
        })
    }

    fn of_tree(name: &str, mut tree: Tree) -> Result<Self, PackError> {
        let mut levels = read_levels(&mut tree)?;
        let manifests = tree.paths.iter().enumerate().filter(|(_, path)| manifest::is_manifest(path));
        let manifest =
            manifests.clone().min_by_key(|(_, path)| path.matches('/').count()).map(|(index, _)| index);
        let depth = |index: usize| tree.paths[index].matches('/').count();
        let is_rival = |&(index, _): &(usize, &String)| {
            manifest.is_some_and(|first| first != index && depth(first) == depth(index))
        };
        if let Some((_, second)) = manifests.clone().find(is_rival) {
            return Err(PackError::Several(second.clone()));
        }
        let paths = levels.iter().map(|level| &*level.from).chain(manifest.map(|index| &*tree.paths[index]));
        let root = common_folder(paths).to_owned();

        // Names that differ only in case would be one file on Windows and macOS.
        let mut taken = HashSet::from(["pack".to_owned()]);
        for level in &mut levels {
            let stem =
                names::portable_path(names::without_toml(&level.from[root.len()..]).unwrap_or_default());
            level.to = names::first_free(&stem, |stem| taken.insert(names::folded(stem))) + ".toml";
        }

        let only_level = || {
            let [level] = &levels[..] else { return None };
            Some(about_level(&LevelSource::from_bytes(&level.to, &level.bytes).ok()?.load().ok()?.level))
        };
        let mut about = only_level().unwrap_or_default();
        let mut extras = Vec::new();
        for (index, from) in tree.paths.clone().into_iter().enumerate() {
            if Some(index) == manifest {
                let bytes = tree.read(index)?;
                about = Manifest::read(&bytes).about;
                extras.push(Item { from, to: manifest::FILE.into(), bytes });
            } else if names::is_note(&from) && root.starts_with(names::folder(&from)) {
                let to = names::portable(names::file_name(&from));
                extras.push(Item { from, to, bytes: tree.read(index)? });
            }
        }
        Ok(Self { name: names::portable(name), about, origin: None, levels, extras, tree })
    }

    /// How many levels it has, broken or not.
    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// Writes it into an empty folder.
    pub(super) fn unpack(mut self, folder: &Path) -> Result<(), PackError> {
        let paths = self.tree.paths.iter().cloned().enumerate();
        let exactly: HashMap<_, _> = paths.clone().map(|(index, path)| (path, index)).collect();
        let loosely: HashMap<_, _> = paths.map(|(index, path)| (names::folded(&path), index)).collect();
        for item in self.levels.iter().chain(&self.extras) {
            write(folder, &item.to, &item.bytes)?;
        }
        for level in &self.levels {
            let Ok(source) = LevelSource::open(folder.join(&level.to)) else { continue };
            // A picture is written under the name that its level gives, which on Windows may have had another case.
            for picture in source.image_names().filter_map(names::relative).filter(|name| can_store(name)) {
                let [from, to] =
                    [&level.from, &level.to].map(|level| names::folder(level).to_owned() + &picture);
                let found = exactly.get(&from).or_else(|| loosely.get(&names::folded(&from)));
                if let Some(&index) = found.filter(|_| !fs::exists(&folder.join(&to))) {
                    write(folder, &to, &self.tree.read(index)?)?;
                }
            }
        }
        Ok(())
    }
}

fn about_level(level: &Level) -> About {
    About {
        phrasebook: Default::default(),
        title: printable(&level.name),
        author: printable(&level.style.author),
        description: printable(&level.style.description),
    }
}

fn is_archive(path: &Path) -> bool {
    is_named_as_archive(path) || tree::starts_as_zip(path)
}

fn is_named_as_archive(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ARCHIVES.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(manifest::FILE))
        && read_limited(path, manifest::MAX_BYTES)
            .is_ok_and(|bytes| !manifest::has_level_tables(&bytes).unwrap_or(false))
}

/// The levels of a tree, in an order that does not depend on who made the archive.
fn read_levels(tree: &mut Tree) -> Result<Vec<Item>, PackError> {
    let mut levels = Vec::new();
    for (index, from) in tree.paths.clone().into_iter().enumerate() {
        if names::without_toml(&from).is_none() || manifest::is_manifest(&from) {
            continue;
        }
        let bytes = tree.read(index)?;
        if manifest::is_level(&bytes) {
            levels.push(Item { from, to: String::new(), bytes });
        }
        if levels.len() > MAX_LEVELS {
            return Err(PackError::TooManyLevels);
        }
    }
    levels.sort_by(|a, b| a.from.cmp(&b.from));
    match tree.paths.iter().find(|path| is_named_as_archive(Path::new(path))) {
        _ if !levels.is_empty() => Ok(levels),
        Some(inner) => Err(PackError::Nested(inner.clone())),
        None => Err(PackError::Empty),
    }
}

/// The deepest folder that holds all these files: the one that an archive was made of.
fn common_folder<'a>(paths: impl Iterator<Item = &'a str>) -> &'a str {
    let shared = |mut common: &'a str, folder: &'a str| {
        while !folder.starts_with(common) {
            common = names::folder(&common[..common.len() - 1]);
        }
        common
    };
    paths.map(names::folder).reduce(shared).unwrap_or_default()
}

/// Whether a picture's name is safe to write as it is. Without it, its level is listed as broken.
fn can_store(path: &str) -> bool {
    let is_usable = |part: &str| !part.contains(':') && (!cfg!(windows) || names::portable(part) == part);
    path.split('/').all(is_usable)
}

/// Of two files with one name, the first stays.
fn write(folder: &Path, path: &str, bytes: &[u8]) -> Result<(), PackError> {
    let target = folder.join(path);
    let written = fs::create_folder(folder_of(&target)).and_then(|()| match fs::write_new(&target, bytes) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        written => written,
    });
    written.map_err(|error| PackError::unwritable(Path::new(path), error))
}
