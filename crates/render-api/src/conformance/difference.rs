//! How far apart two pictures are.

use std::fmt;

use crate::Picture;

/// How far apart two pictures of one size are, in their red, green and blue values.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// The fraction of values that differ by more than the tolerance.
    pub share: f64,
    /// The largest difference in any value, out of 255.
    pub largest: u8,
    /// Magenta where a pixel is beyond the tolerance, grey where it differs less, and black where it is equal.
    pub picture: Picture,
    tolerance: Tolerance,
}

/// How far two pictures may be apart and still count as the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tolerance {
    pub(super) gap: u8,
    pub(super) share: f64,
}

impl Tolerance {
    pub(super) const USUAL: Self = Self { gap: Difference::TOLERANCE, share: Difference::MOST_SHARE };
}

impl Difference {
    /// Values this far apart, out of 255, count as the same.
    pub const TOLERANCE: u8 = 3;
    /// The fraction of values that may be further apart.
    pub const MOST_SHARE: f64 = 0.001;

    /// `None` if the sizes differ.
    pub fn between(one: &Picture, other: &Picture) -> Option<Self> {
        Self::within(Tolerance::USUAL, one, other)
    }

    pub(super) fn within(tolerance: Tolerance, one: &Picture, other: &Picture) -> Option<Self> {
        if one.size() != other.size() {
            return None;
        }
        let mut beyond = 0;
        let mut largest = 0;
        let mut rgba = Vec::with_capacity(one.rgba().len());
        for (one, other) in one.rgba().chunks_exact(4).zip(other.rgba().chunks_exact(4)) {
            let gaps = [0, 1, 2].map(|channel| one[channel].abs_diff(other[channel]));
            let gap = gaps[0].max(gaps[1]).max(gaps[2]);
            beyond += gaps.iter().filter(|&&gap| gap > tolerance.gap).count();
            largest = largest.max(gap);
            let bright = gap.saturating_add(160);
            let grey = gap.saturating_mul(24);
            rgba.extend(if gap > tolerance.gap { [bright, 0, bright, 255] } else { [grey, grey, grey, 255] });
        }
        let share = beyond as f64 / (rgba.len() / 4 * 3) as f64;
        Some(Self { share, largest, picture: Picture::new(one.size(), rgba)?, tolerance })
    }

    /// Whether the pictures agree: within 3/255 on 99.9% of their values, unless a kit was told otherwise.
    pub fn is_acceptable(&self) -> bool {
        self.share <= self.tolerance.share
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { share, largest, .. } = self;
        write!(
            f,
            "{:.3}% of values differ by over {}/255, the most by {largest}",
            share * 100.0,
            self.tolerance.gap
        )
    }
}
