//! Searching arrays of fields four entries at a time. Each array ends with a vector's worth of NaN, which
//! passes no test.

use std::ops::Range;

use wide::f32x4;

pub(crate) const LANES: usize = 4;

#[inline(always)]
pub(crate) fn load(field: &[f32], first: usize) -> f32x4 {
    let lanes = &field[first..first + LANES];
    f32x4::from_array(std::array::from_fn(|lane| lanes[lane]))
}

/// Calls `found` with each of `slots` that passes. `test` gives a bit for each of the four from a slot on.
#[inline(always)]
pub(crate) fn scan(slots: Range<usize>, test: impl Fn(usize) -> u32, mut found: impl FnMut(usize)) {
    // Testing an empty range is quicker than a branch on whether it is empty, which cannot be predicted.
    let mut first = slots.start;
    loop {
        let mut hits = test(first) & ((1 << slots.end.saturating_sub(first).min(LANES)) - 1);
        while hits != 0 {
            found(first + hits.trailing_zeros() as usize);
            hits &= hits - 1;
        }
        first += LANES;
        if first >= slots.end {
            return;
        }
    }
}
