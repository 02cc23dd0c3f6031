//! What is kept between runs of the game: settings and progress, each a JSON file with a version.

mod bindings;
mod progress;
mod settings;

pub use bindings::{Action, Bindings};
pub use progress::{Bests, Gains, LevelProgress, Marked, Medals, Progress, RunResult};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use settings::Settings;

use crate::text;

/// The newest version of the settings and progress formats, which is what this release writes.
pub const SAVE_FORMAT: u32 = 1;

/// Why a saved file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is not what this game writes.
    #[error("{}", plinkton_text::save_damaged(.0))]
    Damaged(String),
    /// It has this format, from a later release.
    #[error("{}", plinkton_text::save_newer(.0))]
    Newer(u32),
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    content: &'a T,
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, SaveError> {
    let damaged = |error: serde_json::Error| SaveError::Damaged(text::clipped(&error.to_string(), 200));
    // People edit their settings, with whatever editor they have.
    let decoded = text::decode(bytes).ok_or(SaveError::Damaged("not text".into()))?;
    let json = text::normalised(&decoded.text);
    match serde_json::from_str::<Version>(&json).map_err(damaged)?.format {
        0 => Err(SaveError::Damaged("there is no format 0".into())),
        1..=SAVE_FORMAT => serde_json::from_str(&json).map_err(damaged),
        newer => Err(SaveError::Newer(newer)),
    }
}

fn write<T: Serialize>(content: &T) -> Vec<u8> {
    let versioned = Versioned { format: SAVE_FORMAT, content };
    let mut bytes = serde_json::to_vec_pretty(&versioned).expect("a save has only strings as keys");
    bytes.push(b'\n');
    bytes
}
