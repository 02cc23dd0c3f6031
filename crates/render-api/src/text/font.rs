//! A typeface and its metrics.

use std::sync::Arc;

use ab_glyph::{Font as _, FontRef, GlyphId};

use super::kerning::Kerning;
use crate::atlas::fresh_revision;

/// A typeface. Clones are cheap, and share their glyphs in an atlas.
#[derive(Clone)]
pub struct Font(Arc<Face>);

struct Face {
    id: u64,
    outlines: FontRef<'static>,
    kerning: Kerning,
    ems_per_unit: f32,
    cap_height: f32,
}

/// The bytes were not a font.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a TrueType or OpenType font: {0}")]
pub struct FontError(String);

impl Font {
    /// Reads a TrueType or OpenType font.
    pub fn new(bytes: &'static [u8]) -> Result<Self, FontError> {
        let face = ttf_parser::Face::parse(bytes, 0).map_err(|error| FontError(error.to_string()))?;
        let outlines = FontRef::try_from_slice(bytes).map_err(|error| FontError(error.to_string()))?;
        let ems_per_unit = 1.0 / f32::from(face.units_per_em());
        let capitals = face.capital_height().filter(|&height| height > 0);
        let cap_height = capitals.map_or(0.7, |height| f32::from(height) * ems_per_unit);
        let kerning = Kerning::new(&face);
        Ok(Self(Arc::new(Face { id: fresh_revision(), outlines, kerning, ems_per_unit, cap_height })))
    }

    /// Whether the font has this character. One that it lacks is drawn as a question mark.
    pub fn has(&self, character: char) -> bool {
        self.0.outlines.glyph_id(character).0 != 0
    }

    pub(super) fn id(&self) -> u64 {
        self.0.id
    }

    /// The height of capitals, in ems.
    pub(super) fn cap_height(&self) -> f32 {
        self.0.cap_height
    }

    /// The glyph that shows a character; `None` for one that takes no room.
    pub(super) fn glyph_for(&self, character: char) -> Option<GlyphId> {
        let find = |character| self.0.outlines.glyph_id(character);
        match find(character) {
            _ if character == '\t' => Some(find(' ')),
            _ if character.is_control() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{feff}') => None,
            GlyphId(0) => Some(find(if character.is_whitespace() { ' ' } else { '?' })),
            id => Some(id),
        }
    }

    /// How far the pen moves over a glyph, in ems.
    pub(super) fn advance(&self, id: GlyphId) -> f32 {
        self.0.outlines.h_advance_unscaled(id) * self.0.ems_per_unit
    }

    /// How far the pen moves between two glyphs, in ems.
    pub(super) fn kern(&self, left: GlyphId, right: GlyphId) -> f32 {
        let units = self.0.kerning.between(left.0, right.0).map(f32::from);
        units.unwrap_or_else(|| self.0.outlines.kern_unscaled(left, right)) * self.0.ems_per_unit
    }

    /// A glyph's outline with an em of `size` pixels, and the pen `shift` pixels right of the origin.
    pub(super) fn outline(&self, id: GlyphId, size: f32, shift: f32) -> Option<ab_glyph::OutlinedGlyph> {
        let height = size * self.0.ems_per_unit * self.0.outlines.height_unscaled();
        self.0.outlines.outline_glyph(id.with_scale_and_position(height, (shift, 0.0)))
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({})", self.0.id)
    }
}
