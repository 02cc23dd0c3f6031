//! The broad phase: which bounding circles overlap.
//!
//! Circles are split into size classes, and each class is counting-sorted into cells as wide as its largest
//! member. A cell's key is `row * stride + column` modulo the table's size, so the table grows with the
//! number of circles and not with the space that they are spread over. Far cells that share a key cost one
//! failed distance test.
//!
//! Circles of one *clique* pass through each other. They have classes of their own, which are never searched for pairs.

use std::ops::{ControlFlow, Range};

use glam::Vec2;
use wide::f32x4;

use super::scan::{LANES, load, scan};
use crate::Rect;

/// Each class holds radii down to a quarter of the largest in the class before it.
const CLASSES: usize = 6;

/// A bounding circle. One with no radius is left out of the grid.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bound {
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
}

/// More than rounding could ever move a circle.
pub(crate) const ROUNDING: f32 = 0.05;

impl Bound {
    /// Exactly as a grid that holds this one decides it.
    #[inline(always)]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        let reach = self.radius + other.radius;
        (self.at.distance_squared(other.at) < reach * reach) & (self.radius > 0.0)
    }

    /// Whether another is well inside.
    #[inline(always)]
    pub(crate) fn holds(self, other: Self) -> bool {
        let room = self.radius - other.radius - ROUNDING;
        self.at.distance_squared(other.at) < room * room.abs()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    /// Those past the first `used` only keep their memory.
    classes: Vec<Class>,
    used: usize,
}

/// A set of circles that never meet each other. Those of [`Clique::NONE`] do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Clique(pub(crate) u8);

impl Clique {
    pub(crate) const NONE: Self = Self(0);

    fn meets(self, other: Self) -> bool {
        self == Self::NONE || self != other
    }
}

/// The new index of a circle that is no longer there.
pub(crate) const GONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
struct Cells {
    per_unit: f32,
    stride: u32,
    mask: u32,
}

#[derive(Clone, Debug, Default)]
struct Class {
    clique: Clique,
    members: Vec<u32>,
    keys: Vec<u32>,
    largest: f32,
    cells: Cells,
    /// Where each cell's circles start. The first row is repeated at the end, so that no scan has to wrap.
    starts: Vec<u32>,
    /// Indices and circles, in the order of their cells.
    order: Vec<u32>,
    circles: [Vec<f32>; 3],
}

impl Grid {
    /// Makes room for this many circles in every class, since one that is eaten or shed can shift them all.
    /// Past a few thousand that would waste too much, and a class grows when it has to.
    pub(crate) fn reserve(&mut self, circles: usize) {
        let room = circles.min(4096);
        self.classes.resize_with(self.classes.len().max(CLASSES), Class::default);
        for class in &mut self.classes {
            let [xs, ys, radii] = &mut class.circles;
            [xs, ys, radii].into_iter().for_each(|field| field.reserve(2 * room + LANES));
            [&mut class.members, &mut class.keys, &mut class.order]
                .into_iter()
                .for_each(|list| list.reserve(2 * room));
            class.starts.reserve(4 * room);
        }
    }

    /// `cliques` has one for each circle, or is empty.
    pub(crate) fn rebuild<T: Copy + Into<Bound>>(&mut self, bounds: &[T], cliques: &[Clique]) {
        let mut extent = Rect { min: Vec2::MAX, max: Vec2::MIN };
        let mut largest = 0.0;
        for bound in bounds.iter().map(|&bound| bound.into()) {
            extent = Rect { min: extent.min.min(bound.at), max: extent.max.max(bound.at) };
            largest = if bound.radius > largest { bound.radius } else { largest };
        }
        self.used = 0;
        match cliques.iter().copied().max().unwrap_or_default() {
            Clique::NONE => {
                self.add_classes(Clique::NONE, bounds, extent, largest, |(_, &bound)| bound.into().radius)
            }
            Clique(last) => {
                for clique in (0..=last).map(Clique) {
                    let radius = |(index, &bound): (usize, &T)| {
                        if cliques[index] == clique { bound.into().radius } else { 0.0 }
                    };
                    let radii = bounds.iter().enumerate().map(radius);
                    self.add_classes(clique, bounds, extent, radii.fold(0.0, f32::max), radius);
                }
            }
        }
    }

    /// `radius` is 0 for a circle of another clique.
    fn add_classes<T: Copy + Into<Bound>>(
        &mut self,
        clique: Clique,
        bounds: &[T],
        extent: Rect,
        mut ceiling: f32,
        radius: impl Fn((usize, &T)) -> f32,
    ) {
        for number in 0..CLASSES {
            if ceiling == 0.0 {
                return;
            }
            self.classes.resize_with(self.classes.len().max(self.used + 1), Class::default);
            let class = &mut self.classes[self.used];
            let floor = if number + 1 == CLASSES { 0.0 } else { ceiling / 4.0 };
            class.clique = clique;
            class.largest = ceiling;
            ceiling = class.enrol(bounds.iter().enumerate().map(&radius), floor);
            class.sort(bounds, extent, number > 0);
            self.used += 1;
        }
    }

    /// Gives each circle the index that `places` has for it, which may be [`GONE`]. After that it has no [`pairs`](Self::pairs).
    pub(crate) fn renumber(&mut self, places: &[u32]) {
        for class in &mut self.classes[..self.used] {
            for (index, x) in
                class.order.iter_mut().zip(&mut class.circles[0]).filter(|(index, _)| **index != GONE)
            {
                *index = places[*index as usize];
                if *index == GONE {
                    *x = f32::NAN;
                }
            }
        }
    }

    /// Calls `found` once for each circle that overlaps `bound` and may meet its clique, in no particular order.
    #[inline]
    pub(crate) fn overlapping(&self, bound: Bound, clique: Clique, mut found: impl FnMut(u32)) {
        for class in self.occupied().filter(|class| class.clique.meets(clique)) {
            class.overlapping(bound, &mut found);
        }
    }

    /// Calls `found` once for each overlapping pair in one of `shares` equal parts of the work,
    /// until `is_enough` says to stop.
    pub(crate) fn pairs<T>(
        &self,
        (share, shares): (usize, usize),
        into: &mut T,
        found: impl Fn(&mut T, u32, u32),
        is_enough: impl Fn(&T) -> bool,
    ) -> ControlFlow<()> {
        let part =
            |class: &Class| class.members.len() * share / shares..class.members.len() * (share + 1) / shares;
        let stop =
            |into: &T| if is_enough(into) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        for (number, large) in self.occupied().enumerate() {
            for slot in large.with_neighbours(if large.clique == Clique::NONE { part(large) } else { 0..0 }) {
                large.neighbours(slot, |other| found(into, large.order[slot], other));
                stop(into)?;
            }
            for small in self.occupied().skip(number + 1).filter(|small| small.clique.meets(large.clique)) {
                let (asking, asked) = if large.cost_to_ask(small) < small.cost_to_ask(large) {
                    (large, small)
                } else {
                    (small, large)
                };
                for slot in part(asking) {
                    asked.overlapping(asking.bound(slot), |other| found(into, asking.order[slot], other));
                    stop(into)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn occupied(&self) -> impl Iterator<Item = &Class> {
        self.classes[..self.used].iter()
    }
}

impl Cells {
    /// The nearest whole number of cells, plus a constant. Adding 1.5 * 2^23 leaves it in the low bits.
    #[inline]
    fn line(self, coordinate: f32) -> u32 {
        (coordinate * self.per_unit + 12_582_912.0).to_bits()
    }

    #[inline]
    fn key(self, at: Vec2) -> u32 {
        self.line(at.y).wrapping_mul(self.stride).wrapping_add(self.line(at.x)) & self.mask
    }
}

impl Class {
    /// Takes the circles above `floor` and up to `largest`, and returns the largest radius below them.
    fn enrol(&mut self, radii: impl ExactSizeIterator<Item = f32>, floor: f32) -> f32 {
        self.members.resize(radii.len(), 0);
        let mut count = 0;
        let mut next = 0.0;
        for (index, radius) in radii.enumerate() {
            self.members[count] = index as u32;
            count += usize::from((radius > floor) & (radius <= self.largest));
            let below = if radius <= floor { radius } else { 0.0 };
            next = if below > next { below } else { next };
        }
        self.members.truncate(count);
        next
    }

    fn sort(&mut self, bounds: &[impl Copy + Into<Bound>], extent: Rect, has_larger: bool) {
        let count = self.members.len();
        if count == 0 {
            return;
        }
        let size = (count + count / 2).next_power_of_two().max(16);
        // The 1% and the floor keep rounding from putting touching circles two cells apart.
        let least =
            (2.02 * self.largest).max(extent.min.abs().max(extent.max.abs()).max_element() / 16_384.0);
        // Larger circles search fewer rows if a sparse class has wider cells.
        let even = if has_larger { (extent.size().element_product() / size as f32).sqrt() } else { 0.0 };
        let width = even.min(4.0 * least).max(least);
        let cells = Cells { per_unit: 1.0 / width, stride: (size as u32).isqrt() | 1, mask: size as u32 - 1 };
        self.cells = cells;

        self.keys.clear();
        self.keys.extend(self.members.iter().map(|&index| cells.key(bounds[index as usize].into().at)));
        self.starts.clear();
        self.starts.resize(size, 0);
        self.keys.iter().for_each(|&key| self.starts[key as usize] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.order.resize(count, 0);
        for (&key, &index) in self.keys.iter().zip(&self.members) {
            let start = &mut self.starts[key as usize];
            *start -= 1;
            self.order[*start as usize] = index;
        }

        let repeated = cells.stride as usize + 3;
        self.order.reserve(count);
        self.order.extend_from_within(..self.starts[repeated - 1] as usize);
        self.starts.extend_from_within(..repeated);
        self.starts[size..].iter_mut().for_each(|start| *start += total);

        for field in &mut self.circles {
            field.truncate(self.order.len());
            field.reserve(2 * count + LANES - field.len());
            // A scan may read a whole vector past the end, and NaN overlaps nothing.
            field.resize(self.order.len() + LANES, f32::NAN);
        }
        let [xs, ys, radii] = &mut self.circles;
        for (((x, y), radius), &index) in xs.iter_mut().zip(ys).zip(radii).zip(&self.order) {
            let bound: Bound = bounds[index as usize].into();
            *x = bound.at.x;
            *y = bound.at.y;
            *radius = bound.radius;
        }
    }

    #[inline]
    fn bound(&self, slot: usize) -> Bound {
        let [xs, ys, radii] = &self.circles;
        Bound { at: Vec2::new(xs[slot], ys[slot]), radius: radii[slot] }
    }

    /// One bit for each of the four circles from `slot` on that overlaps `bound`.
    #[inline(always)]
    fn overlaps(&self, bound: Bound, slot: usize) -> u32 {
        let [xs, ys, radii] = &self.circles;
        let x = load(xs, slot) - f32x4::splat(bound.at.x);
        let y = load(ys, slot) - f32x4::splat(bound.at.y);
        let reach = load(radii, slot) + f32x4::splat(bound.radius);
        (x * x + y * y).simd_lt(reach * reach).to_bitmask()
    }

    #[inline]
    fn scan(&self, bound: Bound, slots: Range<usize>, found: &mut impl FnMut(u32)) {
        scan(slots, |first| self.overlaps(bound, first), |slot| found(self.order[slot]));
    }

    /// The rest of a slot's cell with the next one, and the three cells below. The other neighbours look here.
    #[inline(always)]
    fn ahead(&self, slot: usize, at: Vec2) -> [Range<usize>; 2] {
        let key = self.cells.key(at) as usize;
        let stride = self.cells.stride as usize;
        let starts = &self.starts[key..key + stride + 3];
        [slot + 1..starts[2] as usize, starts[stride - 1] as usize..starts[stride + 2] as usize]
    }

    /// Those of `slots` that may overlap a circle ahead. Two vector tests and one branch rule out the rest.
    #[inline]
    fn with_neighbours(&self, slots: Range<usize>) -> impl Iterator<Item = usize> {
        slots.filter(|&slot| {
            let bound = self.bound(slot);
            let [beside, below] = self.ahead(slot, bound.at);
            let hits = self.overlaps(bound, beside.start) | self.overlaps(bound, below.start);
            (hits != 0) | (beside.end > beside.start + LANES) | (below.end > below.start + LANES)
        })
    }

    fn neighbours(&self, slot: usize, mut found: impl FnMut(u32)) {
        let bound = self.bound(slot);
        for slots in self.ahead(slot, bound.at) {
            self.scan(bound, slots, &mut found);
        }
    }

    fn overlapping(&self, bound: Bound, mut found: impl FnMut(u32)) {
        let reach = 1.01 * (bound.radius + self.largest) + 0.01 / self.cells.per_unit;
        let size = self.cells.mask as usize + 1;
        let stride = self.cells.stride as usize;
        if 2.0 * reach * self.cells.per_unit + 3.0 >= (size / stride).min(stride) as f32 {
            return self.scan(bound, 0..self.members.len(), &mut found);
        }
        let low = bound.at - reach;
        let high = bound.at + reach;
        let span =
            |low, high| (self.cells.line(high).wrapping_sub(self.cells.line(low)) as usize + 1).min(stride);
        let columns = span(low.x, high.x);
        let first = self.cells.key(low) as usize;
        for row in 0..span(low.y, high.y) {
            let key = (first + row * stride) & (size - 1);
            self.scan(bound, self.starts[key] as usize..self.starts[key + columns] as usize, &mut found);
        }
    }

    /// Roughly how many vector tests it takes for every member to search `other`.
    fn cost_to_ask(&self, other: &Self) -> f32 {
        let rows = 2.0 * (self.largest + other.largest) * other.cells.per_unit + 1.0;
        self.members.len() as f32
            * (3.0 * rows + rows * rows / 8.0).min(other.members.len() as f32 / 4.0 + 2.0)
    }
}
