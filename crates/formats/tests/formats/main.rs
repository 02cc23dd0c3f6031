//! The formats, through their public API.

mod behaviours;
mod blows;
mod docs;
mod edited_settings;
mod examples;
mod level_errors;
mod level_files;
mod level_values;
mod level_warnings;
mod life_errors;
mod life_properties;
mod notes;
mod oracles;
mod parts;
mod phases;
mod pinball;
mod play;
mod properties;
mod released;
mod replays;
mod samples;
mod saves;
mod schema;
mod sources;
mod store;
mod support;
