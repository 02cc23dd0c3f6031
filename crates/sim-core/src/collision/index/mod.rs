//! Finds rectangles by place, while they come, move and go one at a time.
//!
//! Rectangles are split into classes by size, and each class has a grid of cells to suit it. So filing one, or
//! asking what is at a place, takes the same time however many there are. The [`Grid`](super::grid::Grid) of
//! the obstacles is for the opposite case: all move at once, and all pairs are wanted.

mod batch;
mod bucket;
mod cells;

use std::cell::Cell;

use glam::Vec2;
use smallvec::SmallVec;
use wide::f32x4;

use super::rounding;
use crate::Rect;
use batch::Batch;
use bucket::{Block, Bucket};
use cells::Cells;

/// A class holds rectangles from a third to three times as long as its first.
const SPREAD: f32 = 3.0;
/// A rectangle that is this many times longer than it is wide starts a class of long cells.
const SLENDER: f32 = 16.0;
/// Cells are this many times the size of their class's average rectangle.
const CELL_SIZE: f32 = 3.0;
/// Where a class is sparse its cells are up to this many times wider, while a rectangle shares one with fewer
/// than this many others on average.
const WIDENINGS: [f32; 4] = [4.0, 2.8, 2.0, 1.4];
const COMPANY: f32 = 2.5;
/// A bucket that holds this many is a sign that the cells no longer suit their class.
const CROWDED: u32 = 16;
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
    /// Filings in crowded buckets since its cells were laid out.
    crowding: usize,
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
        Self {
            largest,
            count: 0,
            crowding: 0,
            extent: Rect::NOTHING,
            cells: Cells::ONE,
            buckets: vec![Bucket::default()],
        }
    }

    fn takes(&self, size: Vec2) -> bool {
        let share = size / self.largest;
        (1.0 / (SPREAD * SPREAD)..=1.0).contains(&share.max_element())
            && share.min_element() >= 0.99 / (SPREAD * SLENDER)
    }

    fn file(&mut self, item: u32, place: &mut Place) {
        self.extent = self.extent.union(place.area);
        place.entries.clear();
        self.cells.each_key(place.area, |key| {
            let position = self.buckets[key as usize].push(item, place.area);
            self.crowding += usize::from(position >= CROWDED);
            place.entries.push((key, position));
        });
    }

    /// Adds, once each, the items that overlap `area` and whose lanes `passes` sets.
    #[inline(always)]
    fn search(&self, area: Rect, passes: impl Fn(&Block) -> u32, batch: &mut Batch) {
        if area.overlaps(self.extent) {
            self.cells.each_key(
                area.intersection(self.extent),
                #[inline(always)]
                |key| {
                    for block in self.buckets[key as usize].blocks() {
                        // One that is in several of the cells is reported in the one where its overlap begins.
                        let is_here = self.cells.have_key(block.overlap_corners(area), key);
                        batch.add(block.items, block.overlapping(area) & is_here & passes(block));
                    }
                },
            );
        }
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
        if class.count > class.buckets.len().max(FEW) || class.crowding > 2 * class.count {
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
        if class.count > FEW && class.count * 8 < class.buckets.len() {
            self.lay_out(place.class);
        }
    }

    /// Gives a class that no longer fits its buckets or cells new ones, that suit what it now holds.
    #[cold]
    fn lay_out(&mut self, number: usize) {
        let class = &mut self.classes[number];
        let mut items: Vec<u32> = class.buckets.iter().flat_map(Bucket::items).collect();
        items.sort_unstable();
        items.dedup();
        let members = || items.iter().filter_map(|&item| self.places[item as usize].as_ref());
        let shares =
            members().map(|place| f64::from((nominal_size(place.area) / class.largest).max_element()));
        let average = class.largest * (shares.sum::<f64>() / class.count as f64) as f32;
        let cells = |widening: f32| Cells::new(average * CELL_SIZE * widening, class.count);
        let is_roomy = |cells: &Cells| cells.company(members().map(|place| place.area.min)) < COMPANY;
        class.cells = WIDENINGS.into_iter().map(cells).find(is_roomy).unwrap_or_else(|| cells(1.0));
        class.buckets = vec![Bucket::default(); class.cells.keys()];
        class.extent = Rect::NOTHING;
        for item in items {
            self.places[item as usize].iter_mut().for_each(|place| class.file(item, place));
        }
        class.crowding = 0;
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
        self.search(area, &mut |items| items.iter().for_each(|&item| found(item)));
    }

    fn search(&self, area: Rect, found: &mut dyn FnMut(&[u32])) {
        let mut batch = Batch::new(found);
        for class in &self.classes {
            class.search(area, |_| !0, &mut batch);
        }
        batch.hand_over();
    }

    /// Calls `found` with each item that `mover` touches on its way along a unit vector, roughly the nearest
    /// first. `found` gives how far it is still worth looking, which is `range` at first.
    #[inline(always)]
    pub(crate) fn along(&self, mover: Rect, direction: Vec2, range: f32, mut found: impl FnMut(u32) -> f32) {
        let range = Cell::new(range);
        self.walk(mover, direction, &range, &mut |items| {
            items.iter().for_each(|&item| range.set(found(item)))
        });
    }

    fn walk(&self, mover: Rect, direction: Vec2, range: &Cell<f32>, found: &mut dyn FnMut(&[u32])) {
        let mut batch = Batch::new(found);
        let per_unit = direction.abs().max(Vec2::splat(1e-20)).copysign(direction).recip();
        for class in self.classes.iter().filter(|class| class.count > 0) {
            let far = (class.extent.min - mover.max).abs().max((class.extent.max - mover.min).abs());
            let reach =
                range.get().min(far.element_sum()) + mover.min.abs().max(mover.max.abs()).max_element();
            let mover = mover.grown(2.0 * rounding(reach));
            let [near_side, far_side] =
                [class.extent.min - mover.max, class.extent.max - mover.min].map(|gap| gap * per_unit);
            let mut start = near_side.min(far_side).max_element().max(0.0);
            let last = near_side.max(far_side).min_element();
            let stride = (class.cells.stride(per_unit) * 1.5).max(mover.size().max_element());
            // Through a thin scatter, it is quicker to test the rest all at once.
            let mut strides_left = class.buckets.len() / FEW;
            let mut tested = f32::MIN;
            while start <= last.min(range.get()) && tested < last.min(range.get()) {
                let end = last.min(range.get()).min(if strides_left > 0 { start + stride } else { f32::MAX });
                let [from, to] = [start, end].map(|distance| mover.moved(direction * distance));
                let is_met_here = |block: &Block| {
                    let [enter, leave] = block.crossing(mover, per_unit);
                    (enter.simd_gt(f32x4::splat(tested)) & enter.simd_le(leave.fast_min(f32x4::splat(end))))
                        .to_bitmask()
                };
                class.search(from.union(to).grown(rounding(reach)), is_met_here, &mut batch);
                batch.hand_over();
                start = end;
                tested = end;
                strides_left = strides_left.saturating_sub(1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The blocks that a search tests for each of `side` squared items, which start in a heap and then spread out.
    fn work_for_each(side: u32) -> f32 {
        let square = |at: Vec2| Rect::spanning(at, at + 10.0);
        let place = |item: u32| square(Vec2::new((item % side) as f32, (item / side) as f32) * 37.0);
        let items = || 0..side * side;
        let mut index = Index::default();
        items().for_each(|item| index.set(item, square(Vec2::ZERO)));
        items().for_each(|item| index.set(item, place(item)));
        let blocks = Cell::new(0u32);
        let count = |_: &Block| {
            blocks.set(blocks.get() + 1);
            0
        };
        items().for_each(|item| index.classes[0].search(place(item), count, &mut Batch::new(&mut |_| {})));
        blocks.get() as f32 / (side * side) as f32
    }

    #[test]
    fn a_search_does_no_more_work_among_more_items() {
        for side in [10, 100, 300] {
            assert!(work_for_each(side) < 4.0, "{} for {side}", work_for_each(side));
        }
    }
}
