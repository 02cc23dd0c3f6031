//! Finds rectangles by place, while they come, move and go one at a time.
//!
//! Rectangles are split into classes by size, and each class has a grid of cells to suit it. So filing one, or
//! asking what is at a place, takes the same time however many there are. The [`Grid`](super::grid::Grid) of
//! the obstacles is for the opposite case: all move at once, and all pairs are wanted.

mod bucket;
mod cells;

use std::ops::ControlFlow;

use glam::Vec2;
use smallvec::SmallVec;
use wide::f32x4;

use super::rounding;
use crate::Rect;
use bucket::{Block, Bucket};
use cells::Cells;

/// A class holds rectangles from a third to three times as long as its first.
const SPREAD: f32 = 3.0;
/// A rectangle that is this many times longer than it is wide starts a class of long cells.
const SLENDER: f32 = 16.0;
/// Cells are this many times the size of their class's average rectangle.
const CELL_SIZE: f32 = 3.0;
/// Up to this many rectangles of a class are simply all tested.
const FEW: usize = 8;

/// Items are small whole numbers, such as indices into a list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    classes: Vec<Class>,
    places: Vec<Option<Place>>,
}

#[derive(Clone, Debug)]
struct Place {
    area: Rect,
    class: usize,
    /// The key of each bucket that it is in, and its position there.
    entries: SmallVec<[(u32, u32); 4]>,
}

#[derive(Clone, Debug)]
struct Class {
    /// The size of the largest rectangle that it takes.
    largest: Vec2,
    count: usize,
    /// Holds all that it has held since its cells were laid out.
    extent: Rect,
    cells: Cells,
    buckets: Vec<Bucket>,
}

/// The size that a rectangle is classed by, which is never zero or endlessly thin.
fn nominal_size(area: Rect) -> Vec2 {
    area.size().max(Vec2::splat(area.size().max_element() / 1024.0 + 1e-6))
}

impl Class {
    fn for_size(size: Vec2) -> Self {
        let is_slender = size.max_element() > SLENDER * size.min_element();
        let largest = if is_slender { size } else { Vec2::splat(size.max_element()) } * SPREAD;
        Self { largest, count: 0, extent: Rect::NOTHING, cells: Cells::ONE, buckets: vec![Bucket::default()] }
    }

    fn takes(&self, size: Vec2) -> bool {
        let share = size / self.largest;
        (1.0 / (SPREAD * SPREAD)..=1.0).contains(&share.max_element())
            && share.min_element() >= 0.99 / (SPREAD * SLENDER)
    }

    fn file(&mut self, item: u32, place: &mut Place) {
        self.extent = self.extent.union(place.area);
        place.entries.clear();
        let _ = self.cells.each_key(place.area, |key| {
            place.entries.push((key, self.buckets[key as usize].push(item, place.area)));
            ControlFlow::<()>::Continue(())
        });
    }

    /// Visits, once each, the items that overlap `area` and whose lanes `passes` sets.
    #[inline(always)]
    fn search<T>(
        &self,
        area: Rect,
        passes: impl Fn(&Block) -> u32,
        mut visit: impl FnMut(u32) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if !area.overlaps(self.extent) {
            return ControlFlow::Continue(());
        }
        self.cells.each_key(area.intersection(self.extent), |key| {
            for block in self.buckets[key as usize].blocks() {
                // One that is in several of the cells is reported in the one where its overlap begins.
                let is_here = self.cells.have_key(block.overlap_corners(area), key);
                let mut lanes = block.overlapping(area) & is_here & passes(block);
                while lanes != 0 {
                    visit(block.items[lanes.trailing_zeros() as usize & 3])?;
                    lanes &= lanes - 1;
                }
            }
            ControlFlow::Continue(())
        })
    }
}

impl Index {
    /// Files an item, or moves it. One whose area is not finite is nowhere.
    pub(crate) fn set(&mut self, item: u32, area: Rect) {
        if !area.size().is_finite() {
            return self.remove(item);
        }
        let size = nominal_size(area);
        if let Some(Some(place)) = self.places.get_mut(item as usize)
            && let class = &mut self.classes[place.class]
            && class.takes(size)
            && class.cells.are_same(place.area, area)
        {
            place.area = area;
            class.extent = class.extent.union(area);
            place.entries.iter().for_each(|&(key, at)| class.buckets[key as usize].set(at, item, area));
            return;
        }
        self.remove(item);
        let number = self.classes.iter().position(|class| class.takes(size)).unwrap_or_else(|| {
            self.classes.push(Class::for_size(size));
            self.classes.len() - 1
        });
        let class = &mut self.classes[number];
        class.count += 1;
        self.places.resize(self.places.len().max(item as usize + 1), None);
        class.file(
            item,
            self.places[item as usize].insert(Place { area, class: number, entries: SmallVec::new() }),
        );
        if class.count > class.buckets.len().max(FEW) {
            self.lay_out(number);
        }
    }

    pub(crate) fn remove(&mut self, item: u32) {
        let Some(place) = self.places.get_mut(item as usize).and_then(Option::take) else { return };
        let class = &mut self.classes[place.class];
        class.count -= 1;
        if class.count == 0 {
            class.extent = Rect::NOTHING;
        }
        for (key, hole) in place.entries {
            if let Some(moved) = class.buckets[key as usize].swap_remove(hole)
                && let Some(moved) = &mut self.places[moved as usize]
            {
                moved.entries.iter_mut().filter(|entry| entry.0 == key).for_each(|entry| entry.1 = hole);
            }
        }
    }

    /// Gives a class that has outgrown its buckets more, and cells that suit what it now holds.
    #[cold]
    fn lay_out(&mut self, number: usize) {
        let class = &mut self.classes[number];
        let members = self.places.iter().flatten().filter(|place| place.class == number);
        let shares = members.map(|place| f64::from((nominal_size(place.area) / class.largest).max_element()));
        let average = class.largest * (shares.sum::<f64>() / class.count as f64) as f32;
        class.cells = Cells::new(average * CELL_SIZE, class.count);
        class.buckets = vec![Bucket::default(); class.cells.keys()];
        class.extent = Rect::NOTHING;
        for (item, place) in (0..).zip(&mut self.places) {
            place.iter_mut().filter(|place| place.class == number).for_each(|place| class.file(item, place));
        }
    }

    /// Holds every item, and perhaps more.
    pub(crate) fn extent(&self) -> Rect {
        self.classes.iter().map(|class| class.extent).fold(Rect::NOTHING, Rect::union)
    }

    /// About how large the commonest items are.
    pub(crate) fn usual_size(&self) -> f32 {
        self.classes
            .iter()
            .max_by_key(|class| class.count)
            .map_or(1.0, |class| class.largest.min_element() / SPREAD)
    }

    /// Calls `found` once with each item that overlaps or touches `area`, in no particular order.
    #[inline(always)]
    pub(crate) fn near(&self, area: Rect, mut found: impl FnMut(u32)) {
        self.any(area, |item| {
            found(item);
            false
        });
    }

    /// Whether `is_wanted` holds for an item that overlaps `area`. It asks no further than the first.
    #[inline(always)]
    pub(crate) fn any(&self, area: Rect, mut is_wanted: impl FnMut(u32) -> bool) -> bool {
        let mut visit =
            |item| if is_wanted(item) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        self.classes.iter().any(|class| class.search(area, |_| !0, &mut visit).is_break())
    }

    /// Calls `found` with each item that `mover` touches on its way along a unit vector, roughly the nearest
    /// first. `found` gives how far it is still worth looking, which is `range` at first.
    #[inline(always)]
    pub(crate) fn along(
        &self,
        mover: Rect,
        direction: Vec2,
        mut range: f32,
        mut found: impl FnMut(u32) -> f32,
    ) {
        let per_unit = direction.abs().max(Vec2::splat(1e-20)).copysign(direction).recip();
        for class in self.classes.iter().filter(|class| class.count > 0) {
            let far = (class.extent.min - mover.max).abs().max((class.extent.max - mover.min).abs());
            let reach = range.min(far.element_sum()) + mover.min.abs().max(mover.max.abs()).max_element();
            let mover = mover.grown(2.0 * rounding(reach));
            let [near_side, far_side] =
                [class.extent.min - mover.max, class.extent.max - mover.min].map(|gap| gap * per_unit);
            let mut start = near_side.min(far_side).max_element().max(0.0);
            let last = near_side.max(far_side).min_element();
            let stride = class.cells.stride(per_unit).max(mover.size().max_element());
            // Through a thin scatter, it is quicker to test the rest all at once.
            let mut strides_left = class.buckets.len() / FEW;
            let mut tested = f32::MIN;
            while start <= last.min(range) && tested < last.min(range) {
                let end = last.min(range).min(if strides_left > 0 { start + stride } else { f32::MAX });
                let [from, to] = [start, end].map(|distance| mover.moved(direction * distance));
                let is_met_here = |block: &Block| {
                    let [enter, leave] = block.crossing(mover, per_unit);
                    (enter.simd_gt(f32x4::splat(tested)) & enter.simd_le(leave.fast_min(f32x4::splat(end))))
                        .to_bitmask()
                };
                let _ = class.search(from.union(to).grown(rounding(reach)), is_met_here, |item| {
                    range = found(item);
                    ControlFlow::<()>::Continue(())
                });
                start = end;
                tested = end;
                strides_left = strides_left.saturating_sub(1);
            }
        }
    }
}
