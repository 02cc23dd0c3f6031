//! A typeface, and those that stand in for it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::cache::Cache;
use super::face::Face;
use super::shaper::{Lines, Measure, Shaper};

/// A typeface. Clones are cheap, and share their glyphs in an atlas.
#[derive(Clone)]
pub struct Font(Arc<Shared>);

struct Shared {
    cap_height: f32,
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
        Ok(Self(Arc::new(Shared {
            cap_height: faces[0].cap_height,
            setter: Mutex::new((shaper, Cache::default())),
        })))
    }

    /// Whether the font or one of its fallbacks has this character. The system's fonts do not count.
    pub fn has(&self, character: char) -> bool {
        self.setter().0.own_faces().any(|face| face.has(character))
    }

    /// Not offered: takes one more fallback, for a host that loads large ones on need.
    #[doc(hidden)]
    pub fn add_fallback(&self, bytes: &'static [u8]) -> Result<(), FontError> {
        let (shaper, cache) = &mut *self.setter();
        shaper.add_own(Face::new(bytes, 0)?.into());
        *cache = Cache::default();
        Ok(())
    }

    /// Not offered: of fallbacks that have as much of a text, one that has this letter will set it.
    #[doc(hidden)]
    pub fn favour(&self, letter: Option<char>) {
        let (shaper, cache) = &mut *self.setter();
        if std::mem::replace(&mut shaper.favoured, letter) != letter {
            *cache = Cache::default();
        }
    }

    /// Not offered: the letters that texts have had, and that no face has.
    #[doc(hidden)]
    pub fn lacking(&self) -> Vec<char> {
        self.setter().0.lacking().collect()
    }

    /// Not offered: its file, and those of its fallbacks.
    #[doc(hidden)]
    pub fn files(&self) -> Vec<&'static [u8]> {
        self.setter().0.own_faces().map(|face| face.bytes).collect()
    }

    fn setter(&self) -> MutexGuard<'_, (Shaper, Cache)> {
        self.0.setter.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The height of capitals, in ems.
    pub(super) fn cap_height(&self) -> f32 {
        self.0.cap_height
    }

    /// A text, set. That allocates only if it has not been set like this lately.
    pub(super) fn set(&self, text: &str, measure: Measure) -> Arc<Lines> {
        let (shaper, cache) = &mut *self.setter();
        let mut set = |measure| cache.get(text, measure, || shaper.set(text, measure));
        // A text that needs no wrapping is the same at every size and width.
        let whole = set(Measure { wrap: f32::INFINITY, ..measure });
        if whole.width() > measure.wrap { set(measure) } else { whole }
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({})", self.setter().0.own_faces().next().map_or(0, |face| face.id))
    }
}
