//! A frame's texts as strings, for whoever cannot use pictures of letters.

use std::ops::Range;

use glam::Vec2;

use crate::{Color, Frame, LayerId};

/// One of the texts that a frame shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text<'a> {
    /// What it says. It may wrap within its box, and have line breaks of its own.
    pub string: &'a str,
    /// The top left corner of its box, in pixels.
    pub min: Vec2,
    /// The bottom right corner of its box.
    pub max: Vec2,
    /// Its ink.
    pub color: Color,
    /// The layer that it is in.
    pub layer: LayerId,
    /// Which of that layer's sprites are its glyphs. A renderer that shows the string skips these.
    pub sprites: Range<usize>,
}

/// The strings lie end to end, so that listing them allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct TextList {
    strings: String,
    texts: Vec<(Range<usize>, Text<'static>)>,
}

impl TextList {
    pub(crate) fn clear(&mut self) {
        self.strings.clear();
        self.texts.clear();
    }

    pub(super) fn push(&mut self, text: Text) {
        let start = self.strings.len();
        self.strings.push_str(text.string);
        let Text { min, max, color, layer, sprites, .. } = text;
        self.texts.push((start..self.strings.len(), Text { string: "", min, max, color, layer, sprites }));
    }
}

impl Frame {
    /// Every text that [`Frame::text`] has added, in that order: for terminals and screen readers.
    pub fn texts(&self) -> impl Iterator<Item = Text<'_>> {
        let TextList { strings, texts } = &self.texts;
        texts.iter().map(|(range, text)| Text { string: &strings[range.clone()], ..text.clone() })
    }
}
