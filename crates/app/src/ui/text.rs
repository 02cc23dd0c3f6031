//! Fitting words into a page: they shrink a little if they must, and are cut short only after that.

use glam::{Vec2, vec2};
use render_api::{Align, Color, TextStyle};

use super::{Area, Ink, Page, Widget, Words};

const LINE_HEIGHT: f32 = 1.2;
/// The share of its usual size below which text is not shrunk.
const LEAST_SHARE: f32 = 0.7;

/// A way to set words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    /// The em in units, at the usual text size.
    pub(super) size: f32,
    pub(super) align: Align,
    pub(super) ink: Ink,
    tracking: f32,
    wrap: f32,
}

impl Type {
    pub(crate) const HEADING: Self = Self::sized(40.0);
    pub(crate) const LARGE: Self = Self::sized(28.0);
    pub(crate) const BODY: Self = Self::sized(22.0);
    pub(crate) const SMALL: Self = Self::sized(17.0).ink(Ink::Muted);
    /// For a few words over a heading.
    pub(crate) const SPACED: Self = Self { tracking: 0.12, ..Self::SMALL.ink(Ink::Accent) };

    pub(crate) const fn sized(size: f32) -> Self {
        Self { size, align: Align::Left, ink: Ink::Text, tracking: 0.0, wrap: f32::INFINITY }
    }

    pub(crate) const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// This type at a share of its size.
    pub(crate) const fn scaled(self, share: f32) -> Self {
        Self { size: self.size * share, ..self }
    }

    pub(super) fn style(self, unit: f32, color: Color) -> TextStyle {
        let style = TextStyle::new(self.size * unit, color).align(self.align).tracking(self.tracking);
        style.line_height(LINE_HEIGHT).wrap(self.wrap * unit)
    }
}

impl Page {
    /// The height of a line of this type.
    pub(crate) fn line(&self, kind: Type) -> f32 {
        kind.size * self.text_size * LINE_HEIGHT
    }

    /// The width that these words would like.
    pub(crate) fn width(&self, words: &str, kind: Type) -> f32 {
        self.measure(words, kind.scaled(self.text_size)).x
    }

    fn measure(&self, words: &str, kind: Type) -> Vec2 {
        self.font.measure(words, &kind.style(1.0, Color::WHITE))
    }

    /// Adds one line, and gives the area that it takes.
    pub(crate) fn text(&mut self, area: Area, words: impl Into<Words>, kind: Type) -> Area {
        let mut words = words.into();
        let kind = self.fit(area.size(), &mut words, kind);
        self.place(area, words, kind)
    }

    /// Adds words that may take several lines, and gives the area that they take.
    pub(crate) fn paragraph(&mut self, area: Area, words: impl Into<Words>, kind: Type) -> Area {
        self.text(area, words, Type { wrap: area.size().x, ..kind })
    }

    /// The size that [`Self::paragraph`] would take of this much room.
    pub(crate) fn paragraph_size(&self, room: Vec2, words: &str, kind: Type) -> Vec2 {
        self.blank().paragraph(Area::around(Vec2::ZERO, room), words.to_owned(), kind).size()
    }

    /// The type at which the words fit, and the words cut short if even the smallest does not.
    fn fit(&self, room: Vec2, words: &mut Words, kind: Type) -> Type {
        // Whole pixels keep glyphs sharp, and few in the atlas.
        let in_pixels = |size: f32| (size * self.unit).floor().max(1.0);
        let at = |pixels: f32| Type { size: pixels / self.unit, ..kind };
        let fits = |words: &str, pixels| self.measure(words, at(pixels)).cmple(room + 0.01).all();
        let mut pixels = in_pixels((kind.size * self.text_size).min(room.y / LINE_HEIGHT));
        let least = in_pixels(kind.size * self.text_size.min(1.0) * LEAST_SHARE);
        while pixels > least && !fits(words, pixels) {
            pixels = (pixels * 0.96).floor();
        }
        if let Some(cut) = self.font.shortened(words, &at(pixels).style(1.0, Color::WHITE), room + 0.01) {
            *words = cut.to_string().into();
        }
        at(pixels)
    }

    fn place(&mut self, area: Area, words: Words, kind: Type) -> Area {
        let size = self.measure(&words, kind);
        let slack = (area.size().x - size.x) / 2.0;
        let shift = match kind.align {
            Align::Left => -slack,
            Align::Centre => 0.0,
            Align::Right => slack,
        };
        let taken = Area::around(area.centre() + vec2(shift, 0.0), size);
        if !words.is_empty() {
            self.add(taken, Widget::Text(kind), words);
        }
        taken
    }
}
