//! Pair kerning from the GPOS table, where modern fonts keep it and ab_glyph does not look.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

pub(super) struct Kerning(Vec<PairAdjustment<'static>>);

impl Kerning {
    pub(super) fn new(face: &Face<'static>) -> Self {
        let Some(table) = face.tables().gpos else { return Self(Vec::new()) };
        let features = table.features.into_iter().filter(|feature| feature.tag == Tag::from_bytes(b"kern"));
        let mut lookups: Vec<u16> = features.flat_map(|feature| feature.lookup_indices).collect();
        lookups.sort_unstable();
        lookups.dedup();
        let pairs = (lookups.into_iter().filter_map(|index| table.lookups.get(index)))
            .flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>())
            .filter_map(|subtable| match subtable {
                PositioningSubtable::Pair(pairs) => Some(pairs),
                _ => None,
            });
        Self(pairs.collect())
    }

    /// The change to the left glyph's advance, in font units.
    pub(super) fn between(&self, left: u16, right: u16) -> Option<i16> {
        let left = GlyphId(left);
        let right = GlyphId(right);
        self.0.iter().find_map(|pairs| {
            let index = pairs.coverage().get(left)?;
            let (first, _) = match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))?
                }
            };
            Some(first.x_advance)
        })
    }
}
