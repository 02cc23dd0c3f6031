//! The one way to files: the system's, or in a browser those in [`memory`]. Clippy refuses any other.

pub mod memory;
#[cfg(not(target_family = "wasm"))]
mod system;

use std::path::{Path, PathBuf};

#[cfg(target_family = "wasm")]
pub use memory::calls::*;
#[cfg(not(target_family = "wasm"))]
pub use system::*;

/// What a folder holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    Link,
}

/// The name and path of what is in a folder; none if it cannot be listed.
pub fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    list(folder).into_iter().flatten().flatten().map(|entry| (entry.name, entry.path))
}
