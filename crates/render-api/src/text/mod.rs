//! Text, turned into image sprites before any renderer sees it.

mod cache;
mod face;
mod font;
mod glyph;
mod layout;
mod list;
mod shaper;
mod shorten;
mod system;

pub use font::{Font, FontError};
use glam::Vec2;
pub(crate) use glyph::{Glyph, GlyphKey};
pub use list::Text;
pub(crate) use list::TextList;

use crate::{Color, Frame, LayerId};

/// Which part of each line lies at the given x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    #[default]
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

/// Which part of a text lies at the given y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    /// The top of its box.
    #[default]
    Top,
    /// The middle of its box, which for one line is halfway up the capitals.
    Middle,
    /// The first line's baseline.
    Baseline,
    /// The bottom of its box.
    Bottom,
}

/// How a text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextStyle {
    /// The em in pixels. Glyphs are rasterised anew for each size, so animate `zoom` instead.
    pub size: f32,
    /// The ink.
    pub color: Color,
    /// Where each line lies across.
    pub align: Align,
    /// Where the text lies up and down.
    pub anchor: Anchor,
    /// Lines break to stay within this width: between words where they can.
    pub wrap: f32,
    /// From one baseline to the next, in ems.
    pub line_height: f32,
    /// Extra room between letters, in ems.
    pub tracking: f32,
    /// Scales the finished text about its anchor. At exactly 1, glyphs sit on whole pixels and are sharpest.
    pub zoom: f32,
}

impl TextStyle {
    /// Text that hangs from its top left corner and does not wrap.
    pub const fn new(size: f32, color: Color) -> Self {
        let align = Align::Left;
        let anchor = Anchor::Top;
        Self { size, color, align, anchor, wrap: f32::INFINITY, line_height: 1.25, tracking: 0.0, zoom: 1.0 }
    }

    /// With this alignment.
    #[must_use]
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With this anchor.
    #[must_use]
    pub const fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Centred both ways.
    #[must_use]
    pub const fn centred(self) -> Self {
        self.align(Align::Centre).anchor(Anchor::Middle)
    }

    /// Wrapped to this width.
    #[must_use]
    pub const fn wrap(self, wrap: f32) -> Self {
        Self { wrap, ..self }
    }

    /// With this many ems between baselines.
    #[must_use]
    pub const fn line_height(self, line_height: f32) -> Self {
        Self { line_height, ..self }
    }

    /// With this many ems added between letters.
    #[must_use]
    pub const fn tracking(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// Scaled about its anchor.
    #[must_use]
    pub const fn zoom(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }
}

impl Frame {
    /// Adds a text to a layer and to [`Frame::texts`], and any new glyphs to the atlas. Gives its size, as [`Font::measure`] does.
    ///
    /// Should one frame's glyphs overflow the atlas, the rest are scaled from another size or, failing that,
    /// left out; [`Frame::clear`] then makes room.
    pub fn text(&mut self, layer: LayerId, font: &Font, text: &str, at: Vec2, style: &TextStyle) -> Vec2 {
        let first = self.layer_mut(layer).sprites.len();
        let size = font.lay_out(text, style, |glyph, pen| {
            if let Some(sprite) = glyph::sprite(&mut self.atlas, glyph, at + pen * style.zoom, style) {
                self.push(layer, sprite);
            }
        });
        let sprites = first..self.layer_mut(layer).sprites.len();
        if !sprites.is_empty() {
            let min = at + font.corner(size, style);
            self.texts.push(Text { string: text, min, max: min + size, color: style.color, layer, sprites });
        }
        size
    }
}
