//! Breaking text into lines and placing its glyphs.

use ab_glyph::GlyphId;
use glam::Vec2;

use super::{Align, Anchor, Font, TextStyle};

/// Lets a text fit the very width that it was measured at, despite rounding.
const WRAP_SLACK: f32 = 0.01;

/// One glyph along a line, in pixels from the line's start.
struct Step {
    offset: usize,
    character: char,
    id: GlyphId,
    start: f32,
    end: f32,
}

impl Font {
    /// The size of a text's box: its widest line, by its lines times their height.
    pub fn measure(&self, text: &str, style: &TextStyle) -> Vec2 {
        let grow = |size: Vec2, (_, width): (&str, f32)| Vec2::new(size.x.max(width), size.y + 1.0);
        self.lines(text, style).fold(Vec2::ZERO, grow)
            * Vec2::new(1.0, style.size * style.line_height)
            * style.zoom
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
        mut place: impl FnMut(GlyphId, Vec2),
    ) -> Vec2 {
        let size = self.measure(text, style);
        let line_height = style.size * style.line_height;
        let ascent = self.ascent(style);
        let mut baseline = match style.anchor {
            Anchor::Top => ascent,
            Anchor::Middle => ascent - size.y / style.zoom / 2.0,
            Anchor::Baseline => 0.0,
            Anchor::Bottom => ascent - size.y / style.zoom,
        };
        for (line, width) in self.lines(text, style) {
            let left = match style.align {
                Align::Left => 0.0,
                Align::Centre => -width / 2.0,
                Align::Right => -width,
            };
            for step in self.steps(line, style).filter(|step| !step.character.is_whitespace()) {
                place(step.id, Vec2::new(left + step.start, baseline));
            }
            baseline += line_height;
        }
        size
    }

    /// Each line and its width.
    fn lines<'a>(&self, text: &'a str, style: &TextStyle) -> impl Iterator<Item = (&'a str, f32)> {
        text.split('\n').flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let text = rest?;
                let (length, width) = self.first_line(text, style);
                rest = Some(text[length..].trim_start()).filter(|rest| !rest.is_empty());
                Some((&text[..length], width))
            })
        })
    }

    /// The bytes and width of the longest start of `text` that fits. It has at least one glyph, so wrapping ends.
    fn first_line(&self, text: &str, style: &TextStyle) -> (usize, f32) {
        let mut inked = None;
        let mut width = 0.0;
        let mut last_gap = None;
        for step in self.steps(text, style) {
            let is_gap = step.character.is_whitespace() && step.character != '\u{a0}';
            match inked {
                _ if is_gap => last_gap = inked.map(|inked| (step.offset, inked)),
                Some(inked) if step.end > style.wrap + WRAP_SLACK => {
                    return last_gap.unwrap_or((step.offset, inked));
                }
                _ => inked = Some(step.end),
            }
            width = step.end;
        }
        // Spaces at the end count, so that a text can be continued, but never beyond the wrapping width.
        (text.len(), width.min(style.wrap.max(inked.unwrap_or(0.0))))
    }

    fn steps(&self, line: &str, style: &TextStyle) -> impl Iterator<Item = Step> {
        let mut previous = None;
        let mut end = 0.0;
        line.char_indices().filter_map(move |(offset, character)| {
            let id = self.glyph_for(character)?;
            let gap = previous.replace(id).map_or(0.0, |previous| self.kern(previous, id) + style.tracking);
            let start = end + gap * style.size;
            end = start + self.advance(id) * style.size;
            Some(Step { offset, character, id, start, end })
        })
    }
}
