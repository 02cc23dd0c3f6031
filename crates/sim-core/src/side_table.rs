//! State that only a few bodies have. It is kept beside them, so that a `Body` stays one cache line.

/// A value for each of some bodies, in order of their ids.
#[derive(Clone, Debug)]
pub(crate) struct SideTable<T>(Vec<(u32, T)>);

impl<T> SideTable<T> {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    pub(crate) fn insert(&mut self, id: u32, value: T) {
        match self.find(id) {
            Ok(place) => self.0[place].1 = value,
            Err(place) => self.0.insert(place, (id, value)),
        }
    }

    pub(crate) fn get(&self, id: u32) -> Option<&T> {
        self.find(id).ok().map(|place| &self.0[place].1)
    }

    pub(crate) fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.find(id).ok().map(|place| &mut self.0[place].1)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// A body's slot: its place in the order, which holds until the table gains or loses an entry.
    pub(crate) fn slot(&self, id: u32) -> Option<usize> {
        self.find(id).ok()
    }

    pub(crate) fn id(&self, slot: usize) -> u32 {
        self.0[slot].0
    }

    pub(crate) fn at(&self, slot: usize) -> (u32, &T) {
        (self.0[slot].0, &self.0[slot].1)
    }

    pub(crate) fn at_mut(&mut self, slot: usize) -> &mut T {
        &mut self.0[slot].1
    }

    pub(crate) fn remove(&mut self, id: u32) -> Option<T> {
        self.find(id).ok().map(|place| self.0.remove(place).1)
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(u32) -> bool) {
        self.0.retain(|&(id, _)| is_kept(id));
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &(u32, T)> {
        self.0.iter()
    }

    fn find(&self, id: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |(id, _)| *id)
    }
}
