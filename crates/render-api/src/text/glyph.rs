//! Rasterising glyphs into the atlas.

use glam::Vec2;

use super::TextStyle;
use super::face::Face;
use super::shaper::SetGlyph;
use crate::{Atlas, Image, Sprite};

/// Larger text is scaled up from this size, so that a few letters cannot fill the atlas.
const LARGEST_SIZE: f32 = 320.0;
/// Below this size a whole pixel is a visible error in spacing, so glyphs come in quarter-pixel shifts.
const LARGEST_SHIFTED_SIZE: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GlyphKey {
    face: u64,
    id: u16,
    /// The em, in eighths of a pixel.
    eighths: u16,
    /// How far the pen is right of a pixel's edge, in quarters of a pixel.
    quarters: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Glyph {
    pub(crate) image: Image,
    /// From the pen to the image's top left corner.
    offset: Vec2,
}

/// The sprite of one glyph with the pen at `pen`; `None` if there is nothing to show.
pub(super) fn sprite(
    atlas: &mut Atlas,
    SetGlyph { face, id, .. }: &SetGlyph,
    pen: Vec2,
    style: &TextStyle,
) -> Option<Sprite> {
    if !(style.size >= 1.0 && style.zoom > 0.0 && pen.is_finite()) {
        return None;
    }
    let exact = style.zoom == 1.0 && style.size <= LARGEST_SIZE;
    let shifts = if style.size <= LARGEST_SHIFTED_SIZE { 4.0 } else { 1.0 };
    let snapped = Vec2::new((pen.x * shifts).round() / shifts, pen.y.round());
    let key = GlyphKey {
        face: face.id,
        id: *id,
        eighths: (style.size.min(LARGEST_SIZE) * 8.0).round() as u16,
        quarters: if exact { (snapped.x.rem_euclid(1.0) * 4.0) as u8 } else { 0 },
    };
    let scale_from = |key: GlyphKey| style.size * style.zoom * 8.0 / f32::from(key.eighths);
    let (glyph, pen, scale) = match atlas.glyph(key).or_else(|| rasterise(atlas, face, key)) {
        Some(glyph) if exact => (glyph, snapped.floor(), 1.0),
        Some(glyph) => (glyph, pen, scale_from(key)),
        None => nearest_size(atlas, key).map(|(other, glyph)| (glyph, pen, scale_from(other)))?,
    };
    let half_size = Vec2::from(glyph.image.size.map(f32::from)) * scale / 2.0;
    let sprite = Sprite::image(pen + glyph.offset * scale + half_size, half_size, glyph.image);
    sprite.is_drawable().then(|| sprite.fill(style.color))
}

fn rasterise(atlas: &mut Atlas, face: &Face, key: GlyphKey) -> Option<Glyph> {
    let outline = face.outline(key.id, f32::from(key.eighths) / 8.0, f32::from(key.quarters) / 4.0);
    let sane = |outline: &ab_glyph::OutlinedGlyph| {
        outline.px_bounds().width().max(outline.px_bounds().height()) <= 3.0 * LARGEST_SIZE
    };
    let Some(outline) = outline.filter(sane) else { return atlas.add_glyph(key, Glyph::default(), &[]) };
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let height = bounds.height() as usize;
    let mut coverage = vec![0; width * height];
    // Blending sRGB values thins light text on dark water; this curve gives the weight back.
    outline.draw(|x, y, amount| {
        coverage[y as usize * width + x as usize] = (amount.clamp(0.0, 1.0).powf(0.8) * 255.0 + 0.5) as u8;
    });
    let image = Image { size: [width as u16, height as u16], ..Image::default() };
    atlas.add_glyph(key, Glyph { image, offset: Vec2::new(bounds.min.x, bounds.min.y) }, &coverage)
}

/// The same glyph at the closest size that the atlas already has.
fn nearest_size(atlas: &Atlas, key: GlyphKey) -> Option<(GlyphKey, Glyph)> {
    (atlas.glyphs().filter(|(other, _)| (other.face, other.id) == (key.face, key.id)))
        .min_by_key(|(other, _)| (other.eighths.abs_diff(key.eighths), other.eighths, other.quarters))
}
