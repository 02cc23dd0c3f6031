//! The texts that were set lately. A frame shows much the same as the last, and shaping allocates.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::shaper::{Lines, Measure};

/// When the newer texts weigh this much, the older are forgotten. A text weighs its bytes, and a little more.
const MOST_WEIGHT: usize = 1 << 16;
const LEAST_WEIGHT: usize = 32;

struct Entry {
    text: String,
    measure: [u32; 2],
    lines: Arc<Lines>,
}

#[derive(Default)]
pub(super) struct Cache {
    /// By a hash, so that looking one up needs no string of its own.
    newer: HashMap<u64, Entry>,
    older: HashMap<u64, Entry>,
    weight: usize,
}

impl Cache {
    pub(super) fn get(&mut self, text: &str, measure: Measure, set: impl FnOnce() -> Lines) -> Arc<Lines> {
        let measure = [measure.wrap, measure.tracking].map(f32::to_bits);
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((text, measure));
        let is_it = |entry: &Entry| entry.text == text && entry.measure == measure;
        if let Some(entry) = self.newer.get(&key).filter(|entry| is_it(entry)) {
            return entry.lines.clone();
        }
        let entry = self.older.remove(&key).filter(is_it);
        let entry = entry.unwrap_or_else(|| Entry { text: text.into(), measure, lines: set().into() });
        if self.weight > MOST_WEIGHT {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
            self.weight = 0;
        }
        self.weight += LEAST_WEIGHT + text.len();
        self.newer.entry(key).insert_entry(entry).get().lines.clone()
    }
}
