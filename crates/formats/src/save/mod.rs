//! What is kept between runs of the game: settings and progress, each a JSON file with a version.

mod bindings;
mod controls;
mod edited;
mod progress;
mod settings;
mod window;

pub use bindings::{Action, Bindings, is_way_out};
pub use progress::{Bests, DescentProgress, Gains, LevelProgress, Marked, Medals, Progress, RunResult};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
pub use settings::Settings;
pub use window::WindowPlace;

use crate::text;

/// The newest version of the settings format, which is what this release writes.
pub const SAVE_FORMAT: u32 = 1;
/// The same for progress. Format 2 adds the Descent and packs, which a release that reads only 1 would drop when it saved.
pub const PROGRESS_FORMAT: u32 = 2;
pub(crate) const MAX_SAVE_BYTES: usize = 16 * crate::files::MIB;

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

fn damaged(error: serde_json::Error) -> SaveError {
    SaveError::Damaged(text::clipped(&error.to_string(), 200))
}

/// People edit their settings, with whatever editor they have.
fn json(bytes: &[u8]) -> Result<String, SaveError> {
    let decoded = text::decode(bytes).ok_or(SaveError::Damaged("not text".into()))?;
    Ok(text::normalised(&decoded.text))
}

fn check_format(format: u32, newest: u32) -> Result<(), SaveError> {
    match format {
        0 => Err(SaveError::Damaged("there is no format 0".into())),
        known if known <= newest => Ok(()),
        newer => Err(SaveError::Newer(newer)),
    }
}

/// Reads a file that only the game writes.
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, SaveError> {
    let json = json(bytes)?;
    check_format(serde_json::from_str::<Version>(&json).map_err(damaged)?.format, newest)?;
    serde_json::from_str(&json).map_err(damaged)
}

/// The keys of a file that people edit, but for its format, which they may have lost or garbled.
fn read_keys(bytes: &[u8]) -> Result<Map<String, Value>, SaveError> {
    let mut keys: Map<String, Value> = serde_json::from_str(&json(bytes)?).map_err(damaged)?;
    let key = keys.keys().find(|key| text::spells(key, "format")).cloned();
    let format = key.and_then(|key| keys.remove(&key)?.to_string().trim_matches('"').parse::<f64>().ok());
    format.map_or(Ok(()), |format| check_format(format as u32, SAVE_FORMAT))?;
    Ok(keys)
}

/// Whether a save is one of settings, and not of progress. Its format may be any.
pub(crate) fn has_settings(bytes: &[u8]) -> bool {
    let keys = |bytes: &[u8]| serde_json::from_str::<Map<String, Value>>(&json(bytes).ok()?).ok();
    let known = keys(&Settings::default().to_bytes()).unwrap_or_default();
    let is_setting = |key: &String| known.keys().any(|known| known != "format" && text::spells(key, known));
    keys(bytes).is_some_and(|file| file.keys().any(is_setting))
}

pub(crate) fn write<T: Serialize>(content: &T, format: u32) -> Vec<u8> {
    try_write(content, format).expect("a save has only strings as keys")
}

/// For content with a path in it, which JSON can hold only if it is Unicode.
pub(crate) fn try_write<T: Serialize>(content: &T, format: u32) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&Versioned { format, content })?;
    bytes.push(b'\n');
    Ok(bytes)
}
