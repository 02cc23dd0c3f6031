//! The folder `levels`, with a folder for each pack.

use std::path::{Path, PathBuf};

use super::{Entry, Kind, Pack, PackError, Version, names, open_checked};
use crate::{LevelSource, LoadedLevel, fs, printable};

/// The name of the player's own pack.
pub(super) const OWN: &str = "mine";
/// The name of the pack of files that are in no folder.
pub(super) const LOOSE: &str = "loose";

/// Where a level stands in its pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// `PACK/STEM`.
    pub name: String,
    /// What its bests belong to.
    pub version: Version,
    /// The name of the next level that can be played.
    pub next: Option<String>,
    /// The translations that the pack brings.
    pub phrasebook: plinkton_text::Phrasebook,
}

/// A level of the library, ready to be played.
#[derive(Clone, Debug)]
pub struct Placed {
    /// The level.
    pub level: LoadedLevel,
    /// Where it stands.
    pub place: Place,
}

/// A pack that has not been read yet.
pub(super) struct Unread {
    pub name: String,
    pub kind: Kind,
    pub folder: PathBuf,
}

impl Unread {
    pub(super) fn read(&self) -> Pack {
        Pack::read(&self.name, self.kind, &self.folder)
    }
}

/// The player's own and installed levels. The folder is all there is to it, so it may be changed by hand.
#[derive(Clone, Debug)]
pub struct Library {
    pub(super) folder: PathBuf,
    /// Where the player's own levels go when they are removed, and packs when they are replaced.
    pub(super) removed: PathBuf,
}

impl Library {
    pub(crate) fn in_data_folder(data: &Path) -> Self {
        Self { folder: data.join("levels"), removed: data.join("removed") }
    }

    /// Where the player's own levels are kept. It may not exist yet.
    pub fn own_folder(&self) -> PathBuf {
        self.folder.join(OWN)
    }

    /// The player's own pack, even if it is empty, and then the others by name.
    pub fn packs(&self) -> Vec<Pack> {
        let is_listed =
            |pack: &Pack| pack.kind == Kind::Own || !pack.levels.is_empty() || pack.problem.is_some();
        self.all_unread().iter().map(Unread::read).filter(is_listed).collect()
    }

    /// Whether a file is in an installed pack.
    pub fn has_installed(&self, file: &Path) -> bool {
        let Ok(file) = fs::canonicalize(file) else { return false };
        let holds =
            |pack: &Unread| fs::canonicalize(&pack.folder).is_ok_and(|folder| file.starts_with(folder));
        self.all_unread().iter().any(|pack| pack.kind == Kind::Installed && holds(pack))
    }

    /// The pack with this name.
    pub fn pack(&self, name: &str) -> Result<Pack, PackError> {
        Ok(self.unread(name)?.read())
    }

    /// The level that is named `PACK/STEM`.
    pub fn entry(&self, name: &str) -> Result<Entry, PackError> {
        self.find(name).map(|(mut pack, index)| pack.levels.swap_remove(index))
    }

    /// Loads the level that is named `PACK/STEM`.
    pub fn open(&self, name: &str) -> Result<Placed, PackError> {
        let (pack, index) = self.find(name)?;
        let entry = &pack.levels[index];
        let level = LevelSource::open(&entry.file)?.load()?;
        let next = pack.levels[index + 1..].iter().find(|later| open_checked(&later.file).is_ok());
        let place = Place {
            name: entry.name.clone(),
            version: Version::new(&entry.key, &level.source),
            next: next.map(|next| next.name.clone()),
            phrasebook: pack.about.phrasebook.clone(),
        };
        Ok(Placed { level, place })
    }

    pub(super) fn find(&self, name: &str) -> Result<(Pack, usize), PackError> {
        let found = name.split_once(['/', '\\']).and_then(|(pack, stem)| {
            let pack = self.pack(pack).ok()?;
            pack.position(stem).map(|index| (pack, index))
        });
        found.ok_or_else(|| PackError::Missing(name.into()))
    }

    /// A name is only ever compared with those of the folders, so none can lead elsewhere.
    pub(super) fn unread(&self, name: &str) -> Result<Unread, PackError> {
        let wanted = names::folded(name);
        let alike = self.all_unread().into_iter().filter(|pack| names::folded(&pack.name) == wanted);
        alike.min_by_key(|pack| pack.name != name).ok_or_else(|| PackError::Missing(name.into()))
    }

    fn all_unread(&self) -> Vec<Unread> {
        self.recover();
        let own = fs::canonicalize(&self.own_folder()).ok();
        // Where letter case does not count, `Mine` is the player's own folder.
        let is_own = |name: &str, folder: &Path| {
            name == OWN || name.eq_ignore_ascii_case(OWN) && fs::canonicalize(folder).ok() == own
        };
        let mut packs: Vec<_> = (self.contents())
            .filter(|(name, folder)| {
                !names::is_hidden(name) && fs::is_folder(folder) && !is_own(name, folder)
            })
            .map(|(name, folder)| Unread { name: printable(&name), kind: Kind::Installed, folder })
            .collect();
        packs.sort_by_cached_key(|pack| names::natural_order(&pack.name));
        let loose = names::first_free(LOOSE, |name| packs.iter().all(|pack| pack.name != name));
        packs.insert(0, Unread { name: OWN.into(), kind: Kind::Own, folder: self.own_folder() });
        packs.push(Unread { name: loose, kind: Kind::Loose, folder: self.folder.clone() });
        packs
    }

    /// The name and path of what is in the folder; none if it cannot be listed.
    pub(super) fn contents(&self) -> impl Iterator<Item = (String, PathBuf)> {
        fs::entries(&self.folder)
    }
}
