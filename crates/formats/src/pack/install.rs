//! Changing the library. A pack is unpacked out of sight and then renamed, so it is there whole or not at all.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Bundle, Kind, Library, Pack, PackError,
    library::{LOOSE, OWN},
    names, open_checked,
};
use crate::{Report, fs};

/// Starts the name of a folder that is being unpacked or deleted.
const SCRATCH: &str = ".unpacking-";
/// Starts the name that a pack has for the moment in which its update takes its place.
const REPLACED: &str = ".replaced-";
/// A younger scratch folder may be in use by another copy of the game.
const ABANDONED: Duration = Duration::from_secs(3600);

/// What to do when a pack of the same name is installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Update it.
    Replace,
    /// Give the new one another name.
    KeepBoth,
}

/// What came of an install.
#[derive(Debug)]
pub struct Installed {
    /// The pack as it now is.
    pub pack: Pack,
    /// Whether it took the place of another.
    pub is_update: bool,
    /// The name and errors of each level that cannot be played.
    pub broken: Vec<(String, Report)>,
}

impl Library {
    /// The installed pack that this one would replace.
    pub fn rival(&self, bundle: &Bundle) -> Option<Pack> {
        self.pack(&name_for(bundle)).ok().filter(|pack| pack.kind == Kind::Installed)
    }

    /// Installs a pack, if any of its levels can be played. A failure leaves the library as it was.
    pub fn install(&self, bundle: Bundle, clash: Clash) -> Result<Installed, PackError> {
        let is_new = !fs::exists(&self.folder);
        self.sweep();
        let installed = self.stage_and_swap(bundle, clash);
        if is_new && installed.is_err() {
            let _ = fs::remove_empty_folder(&self.folder);
        }
        installed
    }

    fn stage_and_swap(&self, bundle: Bundle, clash: Clash) -> Result<Installed, PackError> {
        let old = self.rival(&bundle).filter(|_| clash == Clash::Replace);
        let is_free = |name: &str| self.unread(name).is_err() && !fs::is_taken(&self.folder.join(name));
        let name = old
            .as_ref()
            .map_or_else(|| names::first_free(&name_for(&bundle), is_free), |old| old.name.clone());
        let target = old.as_ref().map_or_else(|| self.folder.join(&name), |old| old.folder.clone());
        // Replacing a folder by its own levels would delete whatever else it holds.
        let whole_target = fs::canonicalize(&target).ok();
        if bundle.origin.as_ref().zip(whole_target).is_some_and(|(origin, target)| origin.starts_with(target))
        {
            return Err(PackError::InLibrary);
        }

        let scratch = self.scratch()?;
        let staged = scratch.path().join("new");
        bundle.unpack(&staged)?;
        let levels = Pack::read(&name, Kind::Installed, &staged).levels;
        let broken: Vec<_> = levels
            .iter()
            .filter_map(|level| Some((level.name.clone(), open_checked(&level.file).err()?)))
            .collect();
        if broken.len() == levels.len() {
            return Err(PackError::Broken(broken.into_iter().map(|(_, errors)| errors).collect()));
        }

        let moved = match old {
            Some(_) => swap(&staged, &target),
            None => fs::rename(&staged, &target),
        };
        moved.map_err(|error| PackError::unwritable(&target, error))?;
        self.sweep();
        Ok(Installed { pack: Pack::read(&name, Kind::Installed, &target), is_update: old.is_some(), broken })
    }

    /// Deletes an installed pack, and gives what it was.
    pub fn uninstall(&self, name: &str) -> Result<Pack, PackError> {
        let pack = self.pack(name)?;
        if pack.kind != Kind::Installed {
            return Err(PackError::Own(pack.name));
        }
        self.sweep();
        let scratch = self.scratch()?;
        let moved = fs::rename(&pack.folder, &scratch.path().join("old"));
        moved.map_err(|error| PackError::unwritable(&pack.folder, error))?;
        Ok(pack)
    }

    /// Moves a level's file out of the library, and gives where it is now. Its pictures stay, as others may use them.
    pub fn remove_level(&self, name: &str) -> Result<PathBuf, PackError> {
        let file = self.entry(name)?.file;
        let named = |stem: &str| self.removed.join(format!("{stem}.toml"));
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let kept_as = named(&names::first_free(&stem, |stem| !fs::is_taken(&named(stem))));
        let moved = fs::create_folder(&self.removed).and_then(|()| fs::rename(&file, &kept_as));
        moved.map_err(|error| PackError::unwritable(&kept_as, error))?;
        Ok(kept_as)
    }

    /// A hidden folder that is deleted when it is dropped.
    fn scratch(&self) -> Result<fs::Scratch, PackError> {
        fs::create_folder(&self.folder)
            .and_then(|()| fs::scratch(&self.folder, SCRATCH))
            .map_err(|error| PackError::unwritable(&self.folder, error))
    }

    /// Puts back a pack whose update was cut off between its two renames.
    pub(super) fn recover(&self) {
        for (name, path) in self.contents() {
            let place = name.strip_prefix(REPLACED).map(|name| self.folder.join(name));
            if let Some(place) = place.filter(|place| !fs::exists(place)) {
                // If this fails, it is tried again next time.
                let _ = fs::rename(&path, &place);
            }
        }
    }

    /// Moves packs that have been replaced out of the library, and deletes what a crash has left.
    fn sweep(&self) {
        let is_abandoned = |path: &Path| fs::age(path).is_some_and(|age| age > ABANDONED);
        for (name, path) in self.contents() {
            // What stays only takes up room, and is tried again next time.
            if let Some(name) = name.strip_prefix(REPLACED).filter(|name| fs::exists(&self.folder.join(name)))
            {
                // It may be another author's pack of the same name, or hold files that were put there by hand.
                let free = names::first_free(name, |name| !fs::is_taken(&self.removed.join(name)));
                let _ = fs::create_folder(&self.removed)
                    .and_then(|()| fs::rename(&path, &self.removed.join(free)));
            } else if name.starts_with(SCRATCH) && is_abandoned(&path) {
                let _ = fs::remove_folder(&path);
            }
        }
    }
}

/// A friend's `mine.zip` is not the player's own.
fn name_for(bundle: &Bundle) -> String {
    let is_reserved = [OWN, LOOSE].contains(&&*names::folded(&bundle.name));
    if is_reserved { format!("{}-shared", bundle.name) } else { bundle.name.clone() }
}

/// Puts `new` in the place of `target`, which is left for `sweep`.
fn swap(new: &Path, target: &Path) -> io::Result<()> {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let aside = target.with_file_name(format!("{REPLACED}{name}"));
    fs::rename(target, &aside)?;
    // If going back fails too, `recover` does it later.
    fs::rename(new, target).inspect_err(|_| _ = fs::rename(&aside, target))
}
