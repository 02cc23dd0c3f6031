//! The formats, through their public API.

mod docs;
mod edited_settings;
mod level_errors;
mod level_files;
mod level_values;
mod level_warnings;
mod oracles;
mod parts;
mod properties;
mod released;
mod replays;
mod samples;
mod saves;
mod schema;
mod store;
mod support;
