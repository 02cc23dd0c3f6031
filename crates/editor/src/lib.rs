//! Not an API: Plinkton's level editor, for the game's own screens. It may change in any release.
//!
//! Like the app, it has no window or clock. Input goes in; a frame, cues, [`Job`]s and [`Wish`]es come out.
//!
//! ```text
//! input → panels, canvas, keys → draft → document: the TOML text
//!                ↑                            ↓ a job
//!             preview  ←  rehearsal  ←  sketch: the level, its figures and its findings
//! ```

#![allow(missing_docs, reason = "it is no API, and a comment that only repeats a name is noise")]

mod actions;
mod bench;
mod canvas;
mod disk;
mod document;
mod draft;
mod editor;
mod filing;
mod form;
mod gui;
mod jobs;
mod panels;
mod portraits;
mod preview;
mod rehearsal;
mod saving;
mod sketch;
mod trial;

pub use bench::{Practice, Wish};
pub use disk::{Opened, Subject};
pub use editor::{Editor, Pointer};
pub use gui::{Button, Input};
pub use jobs::{Done, Job};
