//! Ignore lists, with their names turned into numbers.

use std::collections::BTreeMap;

/// Gives each name a number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names(BTreeMap<String, u32>);

impl Names {
    pub(crate) fn filter(&mut self, name: &str, ignore: &[String]) -> Ignores {
        let mut ignores: Vec<u32> = ignore.iter().map(|name| self.tag(name)).collect();
        ignores.sort_unstable();
        Ignores { tag: self.tag(name), ignores }
    }

    fn tag(&mut self, name: &str) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(name.to_owned()).or_insert(next)
    }
}

/// A name, and the names that its bearer passes through.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ignores {
    tag: u32,
    ignores: Vec<u32>,
}

impl Ignores {
    /// Passes through the bearer of `other` too.
    pub(crate) fn add(&mut self, other: &Self) {
        if let Err(place) = self.ignores.binary_search(&other.tag) {
            self.ignores.insert(place, other.tag);
        }
    }

    /// Whether neither lists the other.
    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.ignores.binary_search(&other.tag).is_err() && other.ignores.binary_search(&self.tag).is_err()
    }
}
