//! Making text without the heap.

use std::fmt::{self, Write};

use arrayvec::ArrayString;
use plinkton_assets::words::hud::THOUSANDS;
use render_api::TextStyle;

use super::Hud;

/// A short text. What does not fit is left off.
#[derive(Default)]
pub(super) struct Line(ArrayString<400>);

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
    pub(super) fn within(mut self, width: f32, hud: &Hud, style: TextStyle) -> Self {
        let mut wide = hud.measure(&self, style).x;
        while wide > width && self.len() > '…'.len_utf8() {
            let fitting = (self.len() as f32 * width / wide) as usize;
            let kept = self.floor_char_boundary(fitting.min(self.len() - 1).saturating_sub('…'.len_utf8()));
            self.0.truncate(kept);
            self.add('…');
            wide = hud.measure(&self, style).x;
        }
        self
    }
}

pub(super) fn line(text: impl fmt::Display) -> Line {
    let mut line = Line::default();
    line.add(text);
    line
}

/// A number with its thousands set apart.
pub(super) struct Grouped(pub(super) u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1000 => write!(f, "{}", self.0),
            number => write!(f, "{}{THOUSANDS}{:03}", Self(number / 1000), number % 1000),
        }
    }
}

/// Seconds as minutes and seconds.
pub(super) struct Clock(pub(super) u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_are_written_as_people_read_them() {
        let numbers = [0, 999, 1000, 12_048, 1_000_007].map(|number| Grouped(number).to_string());
        assert_eq!(numbers, ["0", "999", "1,000", "12,048", "1,000,007"]);
        assert_eq!([5, 60, 754].map(|seconds| Clock(seconds).to_string()), ["0:05", "1:00", "12:34"]);
    }

    #[test]
    fn a_line_is_one_line_and_stops_at_a_whole_character() {
        assert_eq!(&*line("a\nb"), "a b");
        assert_eq!(&*line("潮".repeat(1000)), "潮".repeat(133));
    }
}
