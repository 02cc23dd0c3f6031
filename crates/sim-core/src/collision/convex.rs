//! Convex polygons, and the Separating Axis Test on four faces at a time.

use glam::Vec2;
use wide::f32x4;

use super::{Contact, Placed};
use crate::limits::EPSILON;
use crate::math::{between, heading, inverse};

/// The side that runs from one corner to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    /// The outward unit normal.
    pub(crate) normal: Vec2,
    /// The distance from the centre along the normal.
    pub(crate) reach: f32,
    pub(super) ends: [Vec2; 2],
}

/// Four faces side by side. The last block repeats a face to fill its lanes.
#[derive(Clone, Copy, Debug)]
struct Block {
    x: f32x4,
    y: f32x4,
    reach: f32x4,
    index: f32x4,
}

impl Block {
    /// How far a local point is outside each face, at a given size.
    #[inline(always)]
    fn gaps_to(&self, point: Vec2, radius: f32) -> f32x4 {
        self.x * f32x4::splat(point.x) + self.y * f32x4::splat(point.y) - self.reach * f32x4::splat(radius)
    }
}

/// A convex polygon with its centroid at the origin and its furthest corner at distance 1.
#[derive(Clone, Debug)]
pub(crate) struct Convex {
    pub(crate) corners: Box<[Vec2]>,
    pub(super) faces: Box<[Face]>,
    blocks: Box<[Block]>,
    /// Each corner's x and y in every lane, which keeps shuffles out of the innermost loop.
    /// They come in fours, like the faces.
    spread: Box<[[[f32x4; 2]; 4]]>,
}

/// The gap along each of four normals, and `N` more numbers about the faces that they belong to.
///
/// Which face is widest is a coin toss, so everything here selects by masks and never branches.
#[derive(Clone, Copy)]
struct Gaps<const N: usize> {
    gaps: f32x4,
    faces: [f32x4; N],
}

impl<const N: usize> Gaps<N> {
    #[inline(always)]
    fn or_wider(self, other: Self) -> Self {
        let is_wider = self.gaps.simd_lt(other.gaps);
        let faces = std::array::from_fn(|field| is_wider.select(other.faces[field], self.faces[field]));
        Self { gaps: self.gaps.fast_max(other.gaps), faces }
    }

    #[inline(always)]
    fn any_over(self, limit: f32) -> bool {
        self.gaps.simd_lt(f32x4::splat(limit)).to_bitmask() != 0b1111
    }

    #[inline(always)]
    fn widest(self) -> (f32, [f32; N]) {
        let widest = self.gaps.fast_reduce_max();
        let lane = self.gaps.simd_eq(f32x4::splat(widest)).to_bitmask().trailing_zeros() as usize & 3;
        (widest, std::array::from_fn(|field| self.faces[field].to_array()[lane]))
    }
}

/// Four vectors, each turned and scaled by `rotation`.
#[inline(always)]
fn rotate([x, y]: [f32x4; 2], rotation: Vec2) -> [f32x4; 2] {
    let cosine = f32x4::splat(rotation.x);
    let sine = f32x4::splat(rotation.y);
    [x * cosine - y * sine, x * sine + y * cosine]
}

impl Convex {
    /// From clockwise corners (y down) and the outward normal of the side that starts at each.
    pub(super) fn new(corners: Vec<Vec2>, normals: impl Iterator<Item = Vec2>) -> Self {
        let face = |(index, normal): (usize, Vec2)| {
            let ends = [corners[index], corners[(index + 1) % corners.len()]];
            Face { normal, reach: normal.dot(ends[0]), ends }
        };
        let faces: Box<[Face]> = normals.enumerate().map(face).collect();
        let fours = (0..faces.len()).step_by(4);
        let fours = fours.map(|first| [0, 1, 2, 3].map(|lane| (first + lane).min(corners.len() - 1)));
        let spread = |indices: [usize; 4]| indices.map(|index| corners[index].to_array().map(f32x4::splat));
        let block = |indices: [usize; 4]| {
            let lanes =
                |field: fn(&Face) -> f32| f32x4::from_array(indices.map(|index| field(&faces[index])));
            Block {
                x: lanes(|face| face.normal.x),
                y: lanes(|face| face.normal.y),
                reach: lanes(|face| face.reach),
                index: f32x4::from_array(indices.map(|index| f32::from_bits(index as u32))),
            }
        };
        Self {
            blocks: fours.clone().map(block).collect(),
            spread: fours.map(spread).collect(),
            corners: corners.into(),
            faces,
        }
    }

    /// The regular polygon with a corner on the x axis.
    pub(super) fn regular(sides: usize) -> Self {
        let around = |steps: f32| heading(360.0 * steps / sides as f32);
        let corners = (0..sides).map(|index| around(index as f32)).collect();
        Self::new(corners, (0..sides).map(|index| around(index as f32 + 0.5)))
    }

    pub(super) fn extent(&self, direction: Vec2) -> f32 {
        self.corners.iter().map(|corner| corner.dot(direction)).fold(f32::MIN, f32::max)
    }

    /// The distance from the centre to the nearest face.
    pub(super) fn core(&self) -> f32 {
        self.faces.iter().map(|face| face.reach).fold(f32::MAX, f32::min)
    }

    /// The distance between the closest two parallel lines that hold the polygon.
    pub(super) fn width(&self) -> f32 {
        self.faces.iter().map(|face| face.reach + self.extent(-face.normal)).fold(f32::MAX, f32::min)
    }

    #[inline(always)]
    fn widest_gaps<const N: usize>(&self, gaps_of: impl Fn(&Block) -> Gaps<N>) -> Gaps<N> {
        let mut best = gaps_of(&self.blocks[0]);
        for block in &self.blocks[1..] {
            best = best.or_wider(gaps_of(block));
        }
        best
    }
}

impl Placed<'_, Convex> {
    /// How far `other` lies outside this polygon's faces, with their normals turned by `turn`.
    #[inline(always)]
    fn gaps_to(self, other: Placed<Convex>, turn: Vec2) -> Gaps<2> {
        let offset = self.local(other.at);
        // Turning four normals into the other's frame is cheaper than turning its corners into this one.
        let into_other = inverse(other.rotation).rotate(self.rotation) * other.radius;
        let widest = self.form.widest_gaps(|block| {
            let [x, y] = rotate([block.x, block.y], into_other);
            let along = |corner: &[f32x4; 2]| x * corner[0] + y * corner[1];
            let nearest = other.form.spread.iter().fold(f32x4::splat(f32::MAX), |nearest, [a, b, c, d]| {
                nearest.fast_min(along(a).fast_min(along(b)).fast_min(along(c).fast_min(along(d))))
            });
            Gaps { gaps: nearest + block.gaps_to(offset, self.radius), faces: [block.x, block.y] }
        });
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
    pub(super) fn meet(self, other: Placed<Convex>) -> Option<Contact> {
        let both = self.gaps_to(other, self.rotation).or_wider(other.gaps_to(self, -other.rotation));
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
        // Beyond either end of the nearest face, the separating axis runs through that corner.
        let tangent = face.normal.perp();
        let [past_start, past_end] = face.ends.map(|end| tangent.dot(centre - end * self.radius));
        let beyond = (past_start.min(0.0) + past_end.max(0.0)) * f32::from(gap > EPSILON);
        let out = gap.max(EPSILON);
        let distance = Vec2::new(out, beyond).length();
        let direction = self.rotation.rotate(face.normal).rotate(Vec2::new(out, beyond) / distance);
        let depth = radius - (distance + (gap - out));
        (depth > EPSILON).then_some(Contact { direction, depth })
    }
}
