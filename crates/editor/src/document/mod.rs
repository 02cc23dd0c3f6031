//! A level's TOML text, which is the only model that the editor has. Edits gather into steps that can be undone.

mod address;
mod history;
mod spacing;
pub(crate) mod tree;
pub(crate) mod values;

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use address::{Address, Step};
use glam::Vec2;
use history::History;
use toml_edit::{DocumentMut, Item, TomlError, Value};

/// A longer text takes too much of a frame to write out, and is so only at the end of a step.
const LONGEST_LIGHT: usize = 100_000;

/// Names one state of one document, so that work which was done for another is known to be late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(crate) fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug)]
pub(crate) struct Document {
    tree: DocumentMut,
    /// As of the last whole step.
    text: String,
    history: History,
    /// Whether the tree has edits that the text has not.
    is_in_step: bool,
    revision: Revision,
}

impl Document {
    pub(crate) fn parse(text: &str) -> Result<Self, TomlError> {
        Ok(Self { tree: text.parse()?, text: text.to_owned(), ..Self::empty() })
    }

    pub(crate) fn empty() -> Self {
        Self {
            tree: DocumentMut::new(),
            text: String::new(),
            history: History::default(),
            is_in_step: false,
            revision: Revision::next(),
        }
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        if self.is_in_step() { self.tree.to_string().into() } else { (&self.text).into() }
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// Makes what was worked out from it late, though its text is the same.
    pub(crate) fn outdate(&mut self) {
        self.revision = Revision::next();
    }

    pub(crate) fn is_heavy(&self) -> bool {
        self.text.len() > LONGEST_LIGHT
    }

    pub(crate) fn is_in_step(&self) -> bool {
        self.is_in_step
    }

    pub(crate) fn get(&self, address: &Address) -> Option<&Item> {
        tree::find(self.tree.as_item(), address.steps())
    }

    pub(crate) fn length(&self, list: &Address) -> usize {
        self.get(list).map_or(0, tree::length)
    }

    pub(crate) fn word(&self, address: &Address) -> Option<&str> {
        self.get(address)?.as_str()
    }

    pub(crate) fn numbers(&self, address: &Address) -> Option<Vec<f32>> {
        values::numbers_in(self.get(address)?)
    }

    /// A number, or the last of several.
    pub(crate) fn number(&self, address: &Address) -> Option<f32> {
        self.numbers(address)?.pop()
    }

    /// Two numbers, or one that stands for both.
    pub(crate) fn pair(&self, address: &Address) -> Option<Vec2> {
        let numbers = self.numbers(address)?;
        Some(Vec2::new(*numbers.first()?, *numbers.last()?))
    }

    /// The first so many points of a point, a list of them or a list of lists.
    pub(crate) fn points(&self, address: &Address, most: usize) -> Vec<(Address, Vec2)> {
        let Some(item) = self.get(address).filter(|item| item.is_array()) else { return Vec::new() };
        if let Some(&[x, y]) = values::numbers_in(item).as_deref() {
            return vec![(address.clone(), Vec2::new(x, y))];
        }
        (0..tree::length(item))
            .flat_map(|index| self.points(&address.index(index), most))
            .take(most)
            .collect()
    }

    pub(crate) fn set(&mut self, address: &Address, value: impl Into<Value>) {
        self.edit(|root| tree::set(root, address.steps(), value.into()));
    }

    /// A list goes with its last item.
    pub(crate) fn remove(&mut self, address: &Address) {
        let orphans = self.edit(|root| tree::remove(root, address.steps()));
        spacing::adopt(&mut self.tree, orphans.unwrap_or_default());
    }

    /// Removes a key that the schema may not know.
    pub(crate) fn remove_word(&mut self, table: &Address, word: &str) {
        let orphans = self.edit(|root| tree::remove_word(root, table.steps(), |found| found == word));
        spacing::adopt(&mut self.tree, orphans.unwrap_or_default());
    }

    pub(crate) fn append(&mut self, list: &Address, item: Item) {
        self.edit(|root| tree::append(root, list.steps(), item));
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Item) -> Option<T>) -> Option<T> {
        let changed = change(self.tree.as_item_mut())?;
        self.is_in_step = true;
        self.outdate();
        Some(changed)
    }

    /// Makes the edits so far one step.
    pub(crate) fn end_step(&mut self) {
        if std::mem::take(&mut self.is_in_step) {
            self.record(self.tree.to_string());
        }
    }

    /// Takes back the edits since the last step.
    pub(crate) fn cancel_step(&mut self) {
        if self.is_in_step() {
            self.read_again();
        }
    }

    /// Becomes another text, in one step.
    pub(crate) fn replace(&mut self, text: &str) -> Result<(), TomlError> {
        self.end_step();
        self.tree = text.parse()?;
        self.record(text.to_owned());
        self.outdate();
        Ok(())
    }

    fn record(&mut self, text: String) {
        self.history.record(&self.text, &text);
        self.text = text;
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_in_step() || self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.is_in_step() && self.history.can_redo()
    }

    pub(crate) fn undo(&mut self) {
        self.end_step();
        self.history.undo(&mut self.text);
        self.read_again();
    }

    pub(crate) fn redo(&mut self) {
        self.end_step();
        self.history.redo(&mut self.text);
        self.read_again();
    }

    fn read_again(&mut self) {
        // Every step's text should be TOML. One that is not can still be undone, and is never saved.
        self.tree = self.text.parse().unwrap_or_default();
        self.is_in_step = false;
        self.outdate();
    }
}
