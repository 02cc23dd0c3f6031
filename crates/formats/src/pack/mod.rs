//! Not offered: packs of levels, for the game's own screens and commands.
//!
//! A [`Pack`] is a folder as it lies, and can be written as a zip. A [`Bundle`] is what a stranger's zip, folder or
//! level holds, which the [`Library`] installs.

mod bundle;
mod error;
mod install;
mod library;
mod listing;
mod manifest;
pub(crate) mod names;
mod share;
mod tree;
mod version;

use std::path::Path;

pub use bundle::Bundle;
pub use error::PackError;
pub use install::{Clash, Installed};
pub use library::{Library, Place, Placed};
pub use listing::{Entry, Kind, Pack};
pub use manifest::About;
use sim_core::{Setup, StartError, World};
pub use version::Version;

use crate::{LevelSource, LoadedLevel, Report, files::MIB};

const MAX_LEVELS: usize = 500;
const MAX_BYTES: usize = 256 * MIB;
/// A zip's headers and names come on top of its files.
pub(crate) const MAX_ZIP_BYTES: u64 = (MAX_BYTES + 16 * MIB) as u64;
const MAX_ENTRIES: usize = 10_000;
const MAX_DEPTH: usize = 16;

/// Opens a level, and starts its world to see that the walls leave room for all that is in it.
pub fn open_checked(path: &Path) -> Result<LoadedLevel, Report> {
    let loaded = LevelSource::open(path)?.load()?;
    match World::new(loaded.level.clone(), Setup::new(loaded.level.seed)) {
        Err(StartError::Level(problem)) => Err(loaded.source.explain(&problem)),
        _ => Ok(loaded),
    }
}
