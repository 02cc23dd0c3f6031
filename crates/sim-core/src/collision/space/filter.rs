//! Categories and masks.

/// What a body of a [`Space`](crate::Space) is, and what it meets, as one bit for each of 32 categories.
///
/// Two bodies meet if each one's mask has a category of the other's.
///
/// ```
/// use sim_core::Filter;
///
/// const SHIP: u32 = 1 << 1;
/// const SHOT: u32 = 1 << 2;
/// let shot = Filter::new(SHOT, !(SHIP | SHOT));
/// assert!(shot.meets(Filter::default()) && !shot.meets(Filter::new(SHIP, u32::MAX)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Filter {
    /// The categories that it is in. The default is 1.
    pub category: u32,
    /// The categories that it meets. The default is all, and 0 parks a body at no cost.
    pub mask: u32,
}

impl Filter {
    /// In `category`, and meeting `mask`.
    pub const fn new(category: u32, mask: u32) -> Self {
        Self { category, mask }
    }

    /// Whether each one's mask has a category of the other's.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.mask & other.category != 0 && other.mask & self.category != 0
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self::new(1, u32::MAX)
    }
}
