//! Files in memory, for a browser. Its host fills them from the browser's storage, and stores what changes.
//!
//! A folder is there for as long as a file is in it.

pub mod calls;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub bytes: Arc<[u8]>,
    /// Since 1970.
    pub modified: Duration,
}

/// By relative paths.
pub type Files = BTreeMap<PathBuf, Stored>;

#[derive(Debug, Default)]
pub struct Memory {
    pub files: Files,
    /// Since 1970.
    pub now: Duration,
    /// A folder in which every change fails, and the cause to give.
    pub refusal: Option<(PathBuf, String)>,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

pub fn with<T>(act: impl FnOnce(&mut Memory) -> T) -> T {
    MEMORY.with_borrow_mut(act)
}
