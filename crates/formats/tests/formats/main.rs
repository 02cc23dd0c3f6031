//! The formats, through their public API.

mod docs;
mod level_errors;
mod level_files;
mod level_values;
mod oracles;
mod parts;
mod properties;
mod released;
mod replays;
mod samples;
mod saves;
mod store;
mod support;
