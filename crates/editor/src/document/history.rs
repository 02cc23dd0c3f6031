//! Undo and redo, as changes to the text. So whatever an edit did, undoing it gives the same bytes back.

use std::collections::VecDeque;

/// Beyond this the oldest steps are forgotten.
const MOST_BYTES: usize = 256 << 20;

/// The one stretch in which two texts differ.
#[derive(Debug)]
struct Change {
    at: usize,
    old: String,
    new: String,
}

impl Change {
    fn between(old: &str, new: &str) -> Self {
        let same_start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
        let at = old.floor_char_boundary(same_start);
        let old = &old[at..];
        let new = &new[at..];
        let same_end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
        let differing = |text: &str| text[..text.ceil_char_boundary(text.len() - same_end)].to_owned();
        Self { at, old: differing(old), new: differing(new) }
    }

    fn bytes(&self) -> usize {
        self.old.len() + self.new.len()
    }
}

#[derive(Debug, Default)]
pub(super) struct History {
    done: VecDeque<Change>,
    undone: Vec<Change>,
}

impl History {
    pub(super) fn record(&mut self, old: &str, new: &str) {
        if old == new {
            return;
        }
        self.undone.clear();
        self.done.push_back(Change::between(old, new));
        while self.done.iter().map(Change::bytes).sum::<usize>() > MOST_BYTES {
            self.done.pop_front();
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self, text: &mut String) {
        let Some(change) = self.done.pop_back() else { return };
        text.replace_range(change.at..change.at + change.new.len(), &change.old);
        self.undone.push(change);
    }

    pub(super) fn redo(&mut self, text: &mut String) {
        let Some(change) = self.undone.pop() else { return };
        text.replace_range(change.at..change.at + change.old.len(), &change.new);
        self.done.push_back(change);
    }
}
