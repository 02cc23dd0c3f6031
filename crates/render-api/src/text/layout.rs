//! Placing a text's lines round its anchor.

use std::sync::Arc;

use glam::Vec2;

use super::shaper::{Lines, Measure, SetGlyph};
use super::{Align, Anchor, Font, TextStyle};

/// Pixels that let a text fit the very width that it was measured at, despite rounding.
const WRAP_SLACK: f32 = 0.01;

fn size(lines: &Lines, style: &TextStyle) -> Vec2 {
    Vec2::new(lines.width(), lines.0.len() as f32 * style.line_height) * style.size * style.zoom
}

impl Font {
    /// The size of a text's box: its widest line, by its lines times their height.
    pub fn measure(&self, text: &str, style: &TextStyle) -> Vec2 {
        size(&self.lines(text, style), style)
    }

    fn lines(&self, text: &str, style: &TextStyle) -> Arc<Lines> {
        let tracking = if style.tracking.is_finite() { style.tracking } else { 0.0 };
        self.set(text, Measure { wrap: (style.wrap + WRAP_SLACK) / style.size, tracking })
    }

    /// From the anchor to the top left corner of a text's box of this size.
    pub(super) fn corner(&self, size: Vec2, style: &TextStyle) -> Vec2 {
        let left = match style.align {
            Align::Left => 0.0,
            Align::Centre => size.x / 2.0,
            Align::Right => size.x,
        };
        let top = match style.anchor {
            Anchor::Top => 0.0,
            Anchor::Middle => size.y / 2.0,
            Anchor::Baseline => self.ascent(style) * style.zoom,
            Anchor::Bottom => size.y,
        };
        -Vec2::new(left, top)
    }

    /// From the top of a line to its baseline.
    fn ascent(&self, style: &TextStyle) -> f32 {
        (style.size * style.line_height + self.cap_height() * style.size) / 2.0
    }

    /// Gives each glyph's pen position from the anchor, before zoom, and then the size of the text.
    pub(super) fn lay_out(
        &self,
        text: &str,
        style: &TextStyle,
        mut place: impl FnMut(&SetGlyph, Vec2),
    ) -> Vec2 {
        let lines = self.lines(text, style);
        let size = size(&lines, style);
        let line_height = style.size * style.line_height;
        let ascent = self.ascent(style);
        let mut baseline = match style.anchor {
            Anchor::Top => ascent,
            Anchor::Middle => ascent - size.y / style.zoom / 2.0,
            Anchor::Baseline => 0.0,
            Anchor::Bottom => ascent - size.y / style.zoom,
        };
        for line in &lines.0 {
            let left = match style.align {
                Align::Left => 0.0,
                Align::Centre => -line.width / 2.0,
                Align::Right => -line.width,
            };
            for glyph in &line.glyphs {
                place(glyph, (glyph.pen + Vec2::X * left) * style.size + Vec2::Y * baseline);
            }
            baseline += line_height;
        }
        size
    }
}
