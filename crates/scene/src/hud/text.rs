//! Making text without the heap.

use std::fmt::{self, Write};

use arrayvec::ArrayString;
use glam::Vec2;
use render_api::TextStyle;

use super::Hud;

/// A short text, with room for the longest hint in any script. What does not fit is left off.
#[derive(Default)]
pub(super) struct Line(ArrayString<1280>);

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = text.floor_char_boundary(self.0.remaining_capacity());
        for character in text[..room].chars() {
            self.0.push(if character.is_control() { ' ' } else { character });
        }
        Ok(())
    }
}

impl std::ops::Deref for Line {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Line {
    pub(super) fn add(&mut self, text: impl fmt::Display) {
        // Writing to a line cannot fail.
        let _ = write!(self, "{text}");
    }

    /// Cut short, with an ellipsis, if it is wider than `width` on one line.
    pub(super) fn within(self, width: f32, hud: &Hud, style: TextStyle) -> Self {
        let room = Vec2::new(width * hud.unit, f32::INFINITY);
        hud.drawing.art.font().shortened(&self, &hud.in_pixels(style), room).map_or(self, line)
    }
}

pub(super) fn line(text: impl fmt::Display) -> Line {
    let mut line = Line::default();
    line.add(text);
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_one_line_and_stops_at_a_whole_character() {
        assert_eq!(&*line("a\nb"), "a b");
        assert_eq!(&*line("潮".repeat(1000)), "潮".repeat(426));
    }
}
