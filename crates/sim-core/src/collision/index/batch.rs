//! Items that a search has found, handed over in batches.
//!
//! Which lanes pass a test is a coin toss. Collecting them without a branch, and only then looking at them, spares
//! the processor its wrong guesses and lets it fetch several bodies at once.

const ROOM: usize = 32;

pub(super) struct Batch<'a> {
    items: [u32; ROOM],
    len: usize,
    found: &'a mut dyn FnMut(&[u32]),
}

impl<'a> Batch<'a> {
    #[inline(always)]
    pub(super) fn new(found: &'a mut dyn FnMut(&[u32])) -> Self {
        Self { items: [0; ROOM], len: 0, found }
    }

    /// Adds those of four items whose bits are set in `lanes`.
    #[inline(always)]
    pub(super) fn add(&mut self, items: [u32; 4], lanes: u32) {
        let mut len = self.len;
        for (lane, item) in items.into_iter().enumerate() {
            self.items[len % ROOM] = item;
            len += lanes as usize >> lane & 1;
        }
        self.len = len;
        if len > ROOM - 4 {
            self.hand_over();
        }
    }

    #[inline(always)]
    pub(super) fn hand_over(&mut self) {
        if self.len > 0 {
            (self.found)(&self.items[..std::mem::take(&mut self.len)]);
        }
    }
}
