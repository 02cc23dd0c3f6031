//! One font file: which letters it has, and their outlines.

use ab_glyph::{Font as _, FontRef, GlyphId};

use super::FontError;
use crate::atlas::fresh_revision;

pub(super) struct Face {
    /// Names its glyphs in an atlas.
    pub(super) id: u64,
    pub(super) bytes: &'static [u8],
    /// Its place in a file of several.
    pub(super) index: u32,
    pub(super) weight: u16,
    /// The height of capitals, in ems.
    pub(super) cap_height: f32,
    outlines: FontRef<'static>,
    ems_per_unit: f32,
}

impl Face {
    pub(super) fn new(bytes: &'static [u8], index: u32) -> Result<Self, FontError> {
        let face = ttf_parser::Face::parse(bytes, index).map_err(FontError::new)?;
        let ems_per_unit = 1.0 / f32::from(face.units_per_em());
        let capitals = face.capital_height().filter(|&height| height > 0);
        Ok(Self {
            id: fresh_revision(),
            bytes,
            index,
            weight: face.weight().to_number(),
            cap_height: capitals.map_or(0.7, |height| f32::from(height) * ems_per_unit),
            outlines: FontRef::try_from_slice_and_index(bytes, index).map_err(FontError::new)?,
            ems_per_unit,
        })
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.outlines.glyph_id(character).0 != 0
    }

    /// A glyph's outline with an em of `size` pixels, and the pen `shift` pixels right of the origin.
    pub(super) fn outline(&self, glyph: u16, size: f32, shift: f32) -> Option<ab_glyph::OutlinedGlyph> {
        let height = size * self.ems_per_unit * self.outlines.height_unscaled();
        self.outlines.outline_glyph(GlyphId(glyph).with_scale_and_position(height, (shift, 0.0)))
    }
}
