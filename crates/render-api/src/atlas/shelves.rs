//! Packing rectangles into rows.

use std::ops::Range;

use super::Atlas;

/// Hands out rectangles from a band of the atlas, on shelves of like height.
#[derive(Clone, Debug)]
pub(super) struct Shelves {
    free_rows: Range<u32>,
    shelves: Vec<Shelf>,
}

#[derive(Clone, Debug)]
struct Shelf {
    top: u32,
    height: u32,
    used: u32,
}

impl Shelves {
    pub(super) fn new(rows: Range<u32>) -> Self {
        Self { free_rows: rows, shelves: Vec::new() }
    }

    /// The first row below every shelf.
    pub(super) fn bottom(&self) -> u32 {
        self.free_rows.start
    }

    /// Finds room for a rectangle and a one-texel border, and gives the corner inside the border.
    pub(super) fn place(&mut self, size: [u32; 2]) -> Option<[u16; 2]> {
        let [width, height] = size.map(|side| side + 2);
        let new_height = height.next_multiple_of(8);
        let can_open = width <= Atlas::WIDTH && new_height as usize <= self.free_rows.len();
        let best = (self.shelves.iter().enumerate())
            .filter(|(_, shelf)| shelf.height >= height && shelf.used + width <= Atlas::WIDTH)
            .filter(|(_, shelf)| !can_open || shelf.height <= new_height * 3 / 2)
            .min_by_key(|(_, shelf)| shelf.height);
        let index = match best {
            Some((index, _)) => index,
            None if can_open => {
                self.shelves.push(Shelf { top: self.free_rows.start, height: new_height, used: 0 });
                self.free_rows.start += new_height;
                self.shelves.len() - 1
            }
            None => return None,
        };
        let shelf = &mut self.shelves[index];
        let origin = [shelf.used as u16 + 1, shelf.top as u16 + 1];
        shelf.used += width;
        Some(origin)
    }
}
