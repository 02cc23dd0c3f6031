//! The Separating Axis Test, on four faces at a time.

use std::hint::select_unpredictable;

use glam::Vec2;
use wide::f32x4;

use super::{Block, Convex, Face, Gaps, rotate};
use crate::collision::{Contact, Placed};
use crate::limits::EPSILON;
use crate::math::{Rect, between, inverse};

impl Placed<'_, Convex> {
    /// A function that gives how far `other` lies outside four of this polygon's faces.
    #[inline(always)]
    pub(super) fn gauge(self, other: Placed<Convex>) -> impl Fn(&Block) -> f32x4 {
        let offset = self.local(other.at);
        // Turning four normals into the other's frame is cheaper than turning its corners into this one.
        let into_other = inverse(other.rotation).rotate(self.rotation) * other.radius;
        move |block| {
            let [x, y] = rotate([block.x, block.y], into_other);
            let along = |corner: &[f32x4; 2]| x * corner[0] + y * corner[1];
            let nearest = other.form.spread.iter().fold(f32x4::splat(f32::MAX), |nearest, [a, b, c, d]| {
                nearest.fast_min(along(a).fast_min(along(b)).fast_min(along(c).fast_min(along(d))))
            });
            nearest + block.gaps_to(offset, self.radius)
        }
    }

    /// How far `other` lies outside this polygon's faces, with their normals turned by `turn`.
    #[inline(always)]
    fn gaps_to(self, other: Placed<Convex>, turn: Vec2) -> Gaps<2> {
        let gauge = self.gauge(other);
        let widest = self.form.widest_gaps(|block| Gaps { gaps: gauge(block), faces: [block.x, block.y] });
        Gaps { faces: rotate(widest.faces, turn), ..widest }
    }

    /// The face that a local point is furthest outside, and by how much.
    #[inline(always)]
    fn face_toward(self, point: Vec2) -> (Face, f32) {
        let gaps = |block: &Block| Gaps { gaps: block.gaps_to(point, self.radius), faces: [block.index] };
        let (gap, [index]) = self.form.widest_gaps(gaps).widest();
        (self.form.faces[index.to_bits() as usize], gap)
    }

    /// The outward normal of the face that `point` is furthest outside, and by how much.
    pub(crate) fn side_of(self, point: Vec2) -> (Vec2, f32) {
        let (face, gap) = self.face_toward(self.local(point));
        (self.rotation.rotate(face.normal), gap)
    }

    /// The ends of the face that looks most nearly along a unit vector.
    #[inline(always)]
    pub(crate) fn side_facing(self, direction: Vec2) -> [Vec2; 2] {
        let direction = inverse(self.rotation).rotate(direction);
        let facing = |block: &Block| Gaps { gaps: block.gaps_to(direction, 0.0), faces: [block.index] };
        let (_, [index]) = self.form.widest_gaps(facing).widest();
        let [start, end] = self.form.faces[index.to_bits() as usize].ends;
        let turn = self.rotation * self.radius;
        [self.at + turn.rotate(start), self.at + turn.rotate(end)]
    }

    #[inline]
    pub(crate) fn corner_bounds(self) -> Rect {
        let turn = self.rotation * self.radius;
        // Each corner's x, y, -x and -y at once.
        let by_x = f32x4::from_array([turn.x, turn.y, -turn.x, -turn.y]);
        let by_y = f32x4::from_array([-turn.y, turn.x, turn.y, -turn.x]);
        let reaches = self.form.spread.as_flattened().iter().map(|&[x, y]| by_x * x + by_y * y);
        let [right, down, left, up] = reaches.fold(f32x4::splat(f32::MIN), f32x4::fast_max).to_array();
        Rect { min: self.at - Vec2::new(left, up), max: self.at + Vec2::new(right, down) }
    }

    /// Whether a point is inside, or no further than `margin` outside any face.
    #[inline(always)]
    pub(crate) fn holds(self, point: Vec2, margin: f32) -> bool {
        let point = self.local(point);
        let gaps = |block: &Block| Gaps { gaps: block.gaps_to(point, self.radius), faces: [] };
        !self.form.widest_gaps(gaps).any_over(margin)
    }

    /// How far a point is outside, which is negative inside, and the unit vector that leads away.
    #[inline(always)]
    pub(crate) fn separation_from(self, point: Vec2) -> (f32, Vec2) {
        let point = self.local(point);
        let (face, gap) = self.face_toward(point);
        let beyond = face.overshoot(point, self.radius);
        let normal = self.rotation.rotate(face.normal);
        let distance = Vec2::new(gap, beyond).length();
        let is_at_corner = (gap > 0.0) & (beyond.abs() > 1e-18);
        select_unpredictable(
            is_at_corner,
            (distance, normal.rotate(Vec2::new(gap, beyond)) / distance),
            (gap, normal),
        )
    }

    /// A point's offset from the nearest point of a segment, along the segment's own axes.
    #[inline(always)]
    pub(crate) fn offset_from_line(self, point: Vec2) -> Vec2 {
        let point = self.local(point);
        let side = &self.form.faces[0];
        Vec2::new(side.overshoot(point, self.radius), side.normal.dot(point) - side.reach * self.radius)
    }

    /// The widest gap to `other` along any face's normal, and that normal, which points to `other`.
    #[inline(always)]
    pub(crate) fn widest_gap(self, other: Placed<Convex>) -> (f32, Vec2) {
        let (gap, direction) = self.all_gaps(other).widest();
        (gap, direction.into())
    }

    #[inline(always)]
    fn all_gaps(self, other: Placed<Convex>) -> Gaps<2> {
        self.gaps_to(other, self.rotation).or_wider(other.gaps_to(self, -other.rotation))
    }

    /// The outward normal of each face that `point` is outside of, and by how much.
    pub(crate) fn sides_toward(self, point: Vec2) -> impl Iterator<Item = (Vec2, f32)> {
        let point = self.local(point);
        let side = move |face: &Face| {
            (self.rotation.rotate(face.normal), face.normal.dot(point) - face.reach * self.radius)
        };
        self.form.faces.iter().map(side).filter(|&(_, gap)| gap > 0.0)
    }

    /// The point that is furthest along a unit vector. If a whole face is, its point nearest to `viewer`.
    pub(crate) fn furthest_point(self, direction: Vec2, viewer: Vec2) -> Vec2 {
        let direction = inverse(self.rotation).rotate(direction);
        let is_square =
            |face: &&Face| face.normal.dot(direction) > 0.0 && face.normal.perp_dot(direction).abs() < 1e-5;
        let point = if let Some(face) = self.form.faces.iter().find(is_square) {
            let [start, end] = face.ends.map(|end| end * self.radius);
            let share = (self.local(viewer) - start).dot(end - start) / start.distance_squared(end);
            between(start, end, share.clamp(0.0, 1.0))
        } else {
            let corners = self.form.corners.iter().copied();
            corners.max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction))).unwrap_or_default()
                * self.radius
        };
        self.at + self.rotation.rotate(point)
    }

    #[inline(always)]
    pub(crate) fn meet(self, other: Placed<Convex>) -> Option<Contact> {
        let both = self.all_gaps(other);
        if both.any_over(-EPSILON) {
            return None;
        }
        let (gap, direction) = both.widest();
        Some(Contact { direction: direction.into(), depth: -gap })
    }

    #[inline(always)]
    pub(crate) fn meet_circle(self, centre: Vec2, radius: f32) -> Option<Contact> {
        let centre = self.local(centre);
        let (face, gap) = self.face_toward(centre);
        if gap >= radius {
            return None;
        }
        // Beyond either end of the nearest face, the separating axis runs through that corner.
        let beyond = face.overshoot(centre, self.radius) * f32::from(gap > EPSILON);
        let out = gap.max(EPSILON);
        let distance = Vec2::new(out, beyond).length();
        let direction = self.rotation.rotate(face.normal).rotate(Vec2::new(out, beyond) / distance);
        let depth = radius - (distance + (gap - out));
        (depth > EPSILON).then_some(Contact { direction, depth })
    }
}
