//! Measures the samples that the real mixer makes. Run with `--nocapture` to see the figures.

#[path = "../common/mod.rs"]
mod common;
mod crowd;
mod key;
mod mix;
mod pitch;
mod song;
mod table;
mod take;
