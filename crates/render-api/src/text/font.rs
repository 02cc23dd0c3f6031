//! A typeface, and those that stand in for it.

use std::sync::{Arc, Mutex, PoisonError};

use super::cache::Cache;
use super::face::Face;
use super::shaper::{Lines, Measure, Shaper};

/// A typeface. Clones are cheap, and share their glyphs in an atlas.
#[derive(Clone)]
pub struct Font(Arc<Shared>);

struct Shared {
    /// The main one first.
    faces: Vec<Arc<Face>>,
    setter: Mutex<(Shaper, Cache)>,
}

/// The bytes were not a font.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a TrueType or OpenType font: {0}")]
pub struct FontError(String);

impl FontError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl Font {
    /// Reads a TrueType or OpenType font. A character that it lacks is drawn as a question mark.
    pub fn new(bytes: &'static [u8]) -> Result<Self, FontError> {
        Self::of(&[bytes], false)
    }

    /// Reads a font, and others for the characters that it lacks. For what they all lack, the system's fonts are
    /// searched, the first time that a text needs them.
    pub fn with_fallbacks(bytes: &'static [u8], fallbacks: &[&'static [u8]]) -> Result<Self, FontError> {
        Self::of(&[&[bytes], fallbacks].concat(), true)
    }

    fn of(files: &[&'static [u8]], asks_system: bool) -> Result<Self, FontError> {
        let faces =
            files.iter().map(|bytes| Face::new(bytes, 0).map(Arc::new)).collect::<Result<Vec<_>, _>>()?;
        let shaper = Shaper::new(&faces, asks_system).ok_or_else(|| FontError::new("it cannot be shaped"))?;
        Ok(Self(Arc::new(Shared { faces, setter: Mutex::new((shaper, Cache::default())) })))
    }

    /// Whether the font or one of its fallbacks has this character. The system's fonts do not count.
    pub fn has(&self, character: char) -> bool {
        self.0.faces.iter().any(|face| face.has(character))
    }

    /// The height of capitals, in ems.
    pub(super) fn cap_height(&self) -> f32 {
        self.0.faces[0].cap_height
    }

    /// A text, set. That allocates only if it has not been set like this lately.
    pub(super) fn set(&self, text: &str, measure: Measure) -> Arc<Lines> {
        let (shaper, cache) = &mut *self.0.setter.lock().unwrap_or_else(PoisonError::into_inner);
        let mut set = |measure| cache.get(text, measure, || shaper.set(text, measure));
        // A text that needs no wrapping is the same at every size and width.
        let whole = set(Measure { wrap: f32::INFINITY, ..measure });
        if whole.width() > measure.wrap { set(measure) } else { whole }
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({})", self.0.faces[0].id)
    }
}
