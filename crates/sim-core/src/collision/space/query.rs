//! Questions about all the bodies of a space.

use glam::Vec2;
use smallvec::SmallVec;

use super::{BodyId, Member, Space};
use crate::Rect;
use crate::collision::cast::{self, Hit, Path};
use crate::collision::distance::{self, Gap, contains_point};
use crate::collision::shape::Shape;
use crate::collision::{Contact, Placed, Pose, collide, rounding};

/// Asks what is at a place or in a way. It comes from [`Space::query`] or [`Space::query_as`].
///
/// Lists are in order of id, and ties go to the older body, so no answer depends on how the bodies got there.
/// A list does not borrow the space, and can be used to change it.
///
/// ```
/// use sim_core::{Filter, Pose, Shape, Space, Vec2};
///
/// const GLASS: u32 = 1 << 1;
/// let mut space = Space::new();
/// let window = space.insert(Shape::rectangle(Vec2::new(2.0, 20.0))?, Pose::from(Vec2::new(10.0, 0.0)));
/// let guard = space.insert(Shape::circle(5.0)?, Pose::from(Vec2::new(50.0, 0.0)));
/// space.set_filter(window, Filter::new(GLASS, u32::MAX));
///
/// let ahead = Vec2::X * 100.0;
/// let struck = space.query().cast_ray(Vec2::ZERO, ahead).map(|(body, _)| body);
/// let seen = space.query().mask(!GLASS).cast_ray(Vec2::ZERO, ahead).map(|(body, _)| body);
/// assert_eq!((struck, seen), (Some(window), Some(guard)));
/// # Ok::<(), sim_core::ShapeError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Query<'a> {
    space: &'a Space,
    asker: Option<&'a Member>,
    mask: u32,
    only: Option<&'a dyn Fn(BodyId) -> bool>,
}

impl std::fmt::Debug for Query<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Query").field("mask", &self.mask).finish_non_exhaustive()
    }
}

impl<'a> Query<'a> {
    #[inline]
    pub(super) fn new(space: &'a Space, asker: Option<&'a Member>) -> Self {
        Self { space, asker, mask: u32::MAX, only: None }
    }

    /// Leaves out the bodies that are in none of these categories.
    pub fn mask(self, mask: u32) -> Self {
        Self { mask: self.mask & mask, ..self }
    }

    /// Leaves out the bodies that `is_wanted` refuses, such as a one-way platform that a jumper is below. It
    /// takes the place of an earlier one.
    pub fn only(self, is_wanted: &'a dyn Fn(BodyId) -> bool) -> Self {
        Self { only: Some(is_wanted), ..self }
    }

    /// The bodies that a point is inside of, or on.
    pub fn at_point(&self, point: Vec2) -> impl ExactSizeIterator<Item = BodyId> + use<> {
        let holds = |body: &Member| contains_point(&body.shape, body.pose, point).then_some(());
        self.list::<_, 4>(Rect::spanning(point, point), holds).map(|(id, ())| id)
    }

    /// The bodies whose shapes reach into a rectangle. Its corners may be either way round.
    pub fn in_rect(&self, rect: Rect) -> impl ExactSizeIterator<Item = BodyId> + use<> {
        let rect = Rect::spanning(rect.min, rect.max);
        let reaches_in = |body: &Member| (rect.encloses(body.area) || body.reaches_into(rect)).then_some(());
        self.list::<_, 32>(rect, reaches_in).map(|(id, ())| id)
    }

    /// The bodies that a shape overlaps, each with the contact from the shape to it.
    pub fn overlapping(
        &self,
        shape: &Shape,
        pose: Pose,
    ) -> impl ExactSizeIterator<Item = (BodyId, Contact)> + use<> {
        self.list::<_, 8>(shape.bounds(pose), |body| collide(shape, pose, &body.shape, body.pose))
    }

    /// The first body that a ray meets, as for [`cast_ray`](crate::cast_ray).
    pub fn cast_ray(&self, from: Vec2, travel: Vec2) -> Option<(BodyId, Hit)> {
        let path = Path::of_ray(from, travel)?;
        let (id, hit) = self.first(Rect::spanning(from, from), from, path, cast::ray)?;
        Some((id, hit.of_ray(path).finished(from)))
    }

    /// The first body that a moving shape meets, as for [`cast_shape`](crate::cast_shape).
    pub fn cast_shape(&self, shape: &Shape, pose: Pose, travel: Vec2) -> Option<(BodyId, Hit)> {
        let mover = shape.placed(pose.moved_to(Vec2::ZERO));
        let path = Path::of_shape(pose.at, travel)?;
        let test = |path, body: Placed| cast::sweep(mover, path, body);
        let (id, hit) = self.first(mover.bounds().moved(pose.at), pose.at, path, test)?;
        Some((id, hit.finished(pose.at)))
    }

    /// The body that is nearest to a point, if any is `within` that distance, which may be infinite.
    pub fn nearest_to_point(&self, point: Vec2, within: f32) -> Option<(BodyId, Gap)> {
        self.closest(Placed::circle(Vec2::ZERO, 0.0), point, within)
    }

    /// The body that is nearest to a shape, if any is `within` that distance, which may be infinite.
    pub fn nearest_to_shape(&self, shape: &Shape, pose: Pose, within: f32) -> Option<(BodyId, Gap)> {
        self.closest(shape.placed(pose.moved_to(Vec2::ZERO)), pose.at, within)
    }

    /// Like [`Query::cast_shape`], through the bodies that `is_spared` picks.
    pub(super) fn cast_sparing(
        &self,
        is_spared: impl Fn(BodyId) -> bool,
        shape: &Shape,
        pose: Pose,
        travel: Vec2,
    ) -> Option<(BodyId, Hit)> {
        let is_wanted = |id| !is_spared(id) && self.only.is_none_or(|is_wanted| is_wanted(id));
        Query { only: Some(&is_wanted), ..*self }.cast_shape(shape, pose, travel)
    }

    #[inline(always)]
    fn admitted(&self, slot: u32) -> Option<&'a Member> {
        self.space.members[slot as usize].as_ref().filter(|body| {
            (self.mask == u32::MAX || self.mask & body.filter.category != 0)
                && self.asker.is_none_or(|asker| asker.can_meet(body))
                && self.only.is_none_or(|is_wanted| is_wanted(body.id))
        })
    }

    /// Calls `found` with each body that may reach into `area`, in no particular order.
    #[inline(always)]
    fn near(&self, area: Rect, mut found: impl FnMut(&'a Member)) {
        self.space.index.near(area, |slot| {
            if let Some(body) = self.admitted(slot) {
                found(body);
            }
        });
    }

    #[inline(always)]
    fn list<T, const ROOM: usize>(
        &self,
        area: Rect,
        test: impl Fn(&Member) -> Option<T>,
    ) -> smallvec::IntoIter<[(BodyId, T); ROOM]> {
        let mut found = SmallVec::new();
        self.near(area, |body| {
            if let Some(answer) = test(body) {
                found.push((body.id, answer));
            }
        });
        found.sort_unstable_by_key(|(id, _): &(BodyId, T)| id.serial);
        found.into_iter()
    }

    /// The first hit of something that starts within `bounds`. It and each body that `test` sees are
    /// relative to `origin`.
    #[inline(always)]
    fn first(
        &self,
        bounds: Rect,
        origin: Vec2,
        path: Path,
        test: impl Fn(Path, Placed) -> Option<Hit>,
    ) -> Option<(BodyId, Hit)> {
        cast::first(&self.space.index, bounds, path, |path, slot| {
            let body = self.admitted(slot)?;
            Some((body.id, test(path, body.seen_from(origin))?))
        })
    }

    /// Looks ever further round a shape that is placed relative to `origin`.
    #[inline(always)]
    fn closest(&self, shape: Placed, origin: Vec2, within: f32) -> Option<(BodyId, Gap)> {
        let bounds = shape.bounds().moved(origin);
        if !origin.is_finite() || within.is_nan() {
            return None;
        }
        let mut best: Option<(BodyId, Gap)> = None;
        let mut searched = Rect::NOTHING;
        let mut reach = self.space.index.usual_size().min(within.max(0.0));
        loop {
            let area = bounds.grown(reach);
            self.near(area, |body| {
                let limit = best.map_or(within, |(_, gap)| gap.distance);
                let other = body.seen_from(origin);
                let apart = limit.max(0.0) + shape.radius + other.radius;
                if !body.area.overlaps(searched)
                    && shape.at.distance(other.at) <= apart + rounding(apart)
                    && let gap = distance::gap(shape, other)
                    && best.map_or(gap.distance <= within, |(id, _)| (gap.distance, body.id) < (limit, id))
                {
                    best = Some((body.id, gap));
                }
            });
            let limit = best.map_or(within, |(_, gap)| gap.distance);
            if limit <= reach || best.is_none() && area.encloses(self.space.index.extent()) {
                return best.map(|(id, gap)| (id, gap.moved(origin)));
            }
            searched = area;
            reach = limit.min(2.0 * reach);
        }
    }
}

impl Member {
    #[inline]
    fn seen_from(&self, origin: Vec2) -> Placed<'_> {
        self.shape.placed(self.pose.moved_to(self.pose.at - origin))
    }

    fn reaches_into(&self, rect: Rect) -> bool {
        let reaches = |part: Placed| {
            let bounds = part.bounds();
            // Only a part that lies across a corner can miss a rectangle that its bounds overlap.
            let is_within = bounds.min.cmpge(rect.min) & bounds.max.cmple(rect.max);
            bounds.overlaps(rect) && (is_within.any() || part.reaches_into(bounds.intersection(rect)))
        };
        self.shape.placed(self.pose).parts().any(reaches)
    }
}

impl Placed<'_> {
    /// Whether a convex shape touches a rectangle: if no corner is inside it, a side or all of it must be.
    fn reaches_into(self, rect: Rect) -> bool {
        let nearest = self.at.clamp(rect.min, rect.max);
        let corners =
            [rect.min, Vec2::new(rect.max.x, rect.min.y), rect.max, Vec2::new(rect.min.x, rect.max.y)];
        let is_crossed = |side: usize| {
            let start = corners[side];
            let path = Path::of_ray(start, corners[(side + 1) % 4] - start);
            self.contains(start) || path.and_then(|path| cast::ray(path, self.moved(-start))).is_some()
        };
        self.contains(nearest) || self.core().0.is_some() && (0..4).any(is_crossed)
    }
}
