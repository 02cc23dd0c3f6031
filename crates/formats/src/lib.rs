//! Plinkton's files: bytes to checked values and back, each versioned.
//!
//! ```
//! use plinkton_formats::LevelSource;
//!
//! let text = "format = 1\n[[group]]\nkind = 'collect'\ntotl = 12\n";
//! let errors = LevelSource::from_text("mine.toml", text).load().unwrap_err();
//! assert_eq!(errors.brief(), ["Line 4: unknown key `totl` in `group`; did you mean `total`?"]);
//! ```

#![deny(clippy::disallowed_methods)]

mod dropped;
mod files;
#[doc(hidden)]
pub mod fs;
mod level;
mod link;
#[doc(hidden)]
pub mod pack;
mod replay;
mod save;
mod store;
mod text;

#[doc(hidden)]
pub use dropped::Dropped;
pub use files::{AtomicFile, write_atomically};
pub use level::{
    Diagnostic, LEVEL_FORMAT, LevelSource, LoadedLevel, Location, Report, STARTER_LEVEL, level_schema,
};
#[doc(hidden)]
pub use level::{Survey, means};
#[doc(hidden)]
pub use link::{Link, Linked};
pub use replay::{Divergence, Playback, REPLAY_FORMAT, Recorder, Replay, ReplayError, Summary};
pub use save::{
    Action, Bests, Bindings, DescentProgress, Gains, LevelProgress, Marked, Medals, PROGRESS_FORMAT,
    Progress, RunResult, SAVE_FORMAT, SaveError, Settings, WindowPlace, is_way_out,
};
#[doc(hidden)]
pub use store::drafts::{Autosave, Digest, LevelFile, Look};
pub use store::{Notice, Shelved, Storage, Store};
pub use text::printable;

/// The old name of [`RunResult`].
#[deprecated(note = "renamed to `RunResult`")]
pub type Run = RunResult;
