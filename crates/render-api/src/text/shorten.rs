//! Cutting a text short.

use arrayvec::ArrayString;
use glam::Vec2;

use super::{Font, TextStyle};

const ELLIPSIS: char = '…';

impl Font {
    /// The longest start of `text` that fits in `room` with an ellipsis after it, or `None` if all of it fits.
    /// Not offered: it is for the game's own screens.
    #[doc(hidden)]
    pub fn shortened(&self, text: &str, style: &TextStyle, room: Vec2) -> Option<ArrayString<4096>> {
        let fits = |text: &str| self.measure(text, style).cmple(room).all();
        if fits(text) {
            return None;
        }
        let mut cut = ArrayString::new();
        let mut longest = ArrayString::new();
        let mut ends = 0..text.len().min(cut.capacity() - ELLIPSIS.len_utf8());
        while !ends.is_empty() {
            let end = ends.start.midpoint(ends.end);
            cut.clear();
            cut.push_str(text[..text.floor_char_boundary(end)].trim_end());
            cut.push(ELLIPSIS);
            if fits(&cut) {
                longest = cut;
                ends.start = end + 1;
            } else {
                ends.end = end;
            }
        }
        Some(longest)
    }
}
