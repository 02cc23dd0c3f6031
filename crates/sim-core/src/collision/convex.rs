//! Convex polygons, and the Separating Axis Test on four faces at a time.

use glam::Vec2;
use wide::f32x4;

use super::{Contact, Placed, point_to_circle};
use crate::limits::EPSILON;
use crate::math::{heading, inverse};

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

/// A convex polygon with its centroid at the origin and its furthest corner at distance 1.
#[derive(Clone, Debug)]
pub(crate) struct Convex {
    pub(crate) corners: Box<[Vec2]>,
    pub(super) faces: Box<[Face]>,
    blocks: Box<[Block]>,
    /// Each corner's x and y in every lane, which keeps shuffles out of the innermost loop.
    spread: Box<[[f32x4; 2]]>,
}

/// The gap along each of four normals, and the faces that they belong to.
#[derive(Clone, Copy)]
struct Gaps {
    gaps: f32x4,
    faces: f32x4,
}

impl Gaps {
    #[inline]
    fn any_over(self, limit: f32) -> bool {
        self.gaps.simd_lt(f32x4::splat(limit)).to_bitmask() != 0b1111
    }

    #[inline]
    fn widest(self) -> (f32, usize) {
        let widest = self.gaps.fast_reduce_max();
        let lane = self.gaps.simd_eq(f32x4::splat(widest)).to_bitmask().trailing_zeros();
        (widest, self.faces.to_array()[lane as usize & 3].to_bits() as usize)
    }
}

impl Convex {
    /// From clockwise corners (y down) and the outward normal of the side that starts at each.
    pub(super) fn new(corners: Vec<Vec2>, normals: impl Iterator<Item = Vec2>) -> Self {
        let face = |(index, normal): (usize, Vec2)| {
            let ends = [corners[index], corners[(index + 1) % corners.len()]];
            Face { normal, reach: normal.dot(ends[0]), ends }
        };
        let faces: Box<[Face]> = normals.enumerate().map(face).collect();
        let block = |first: usize| {
            let indices = [0, 1, 2, 3].map(|lane| (first + lane).min(faces.len() - 1));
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
            blocks: (0..faces.len()).step_by(4).map(block).collect(),
            spread: corners.iter().map(|corner| corner.to_array().map(f32x4::splat)).collect(),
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

    /// The distance between the closest two parallel lines that hold the polygon.
    pub(super) fn width(&self) -> f32 {
        self.faces.iter().map(|face| face.reach + self.extent(-face.normal)).fold(f32::MAX, f32::min)
    }

    #[inline]
    fn widest_gaps(&self, gaps_of: impl Fn(&Block) -> f32x4) -> Gaps {
        let mut best = Gaps { gaps: gaps_of(&self.blocks[0]), faces: self.blocks[0].index };
        for block in &self.blocks[1..] {
            let gaps = gaps_of(block);
            let faces = best.gaps.simd_lt(gaps).select(block.index, best.faces);
            best = Gaps { gaps: best.gaps.fast_max(gaps), faces };
        }
        best
    }
}

impl Placed<'_, Convex> {
    /// How far `other` lies outside each of this polygon's faces.
    #[inline(always)]
    fn gaps_to(self, other: Placed<Convex>) -> Gaps {
        let [offset_x, offset_y] = self.local(other.at).to_array().map(f32x4::splat);
        // Turning four normals into the other's frame is cheaper than turning its corners into this one.
        let turn = inverse(other.rotation).rotate(self.rotation) * other.radius;
        let [cosine, sine] = turn.to_array().map(f32x4::splat);
        self.form.widest_gaps(|block| {
            let (x, y) = (block.x * cosine - block.y * sine, block.x * sine + block.y * cosine);
            let along = |corner: &[f32x4; 2]| x * corner[0] + y * corner[1];
            let (first, rest) = other.form.spread.split_at(3);
            let nearest = along(&first[0]).fast_min(along(&first[1])).fast_min(along(&first[2]));
            let nearest = rest.iter().fold(nearest, |nearest, corner| nearest.fast_min(along(corner)));
            nearest + (block.x * offset_x + block.y * offset_y - block.reach * f32x4::splat(self.radius))
        })
    }

    #[inline]
    fn gaps_to_point(self, local: Vec2) -> Gaps {
        let [x, y, radius] = [local.x, local.y, self.radius].map(f32x4::splat);
        self.form.widest_gaps(|block| block.x * x + block.y * y - block.reach * radius)
    }

    /// The outward normal of the face that `point` is furthest outside, and by how much.
    pub(crate) fn side_of(self, point: Vec2) -> (Vec2, f32) {
        let (gap, face) = self.gaps_to_point(self.local(point)).widest();
        (self.rotation.rotate(self.form.faces[face].normal), gap)
    }

    #[inline]
    pub(super) fn meet(self, other: Placed<Convex>) -> Option<Contact> {
        let (ours, theirs) = (self.gaps_to(other), other.gaps_to(self));
        if (Gaps { gaps: ours.gaps.fast_max(theirs.gaps), ..ours }).any_over(-EPSILON) {
            return None;
        }
        let (ours, theirs) = (ours.widest(), theirs.widest());
        // Either side wins half the time, so an index is quicker than a branch.
        let sides = [(ours, self.form, self.rotation), (theirs, other.form, -other.rotation)];
        let ((gap, face), form, rotation) = sides[usize::from(theirs.0 > ours.0)];
        Some(Contact { direction: rotation.rotate(form.faces[face].normal), depth: -gap })
    }

    #[inline]
    pub(crate) fn meet_circle(self, centre: Vec2, radius: f32) -> Option<Contact> {
        let centre = self.local(centre);
        let gaps = self.gaps_to_point(centre);
        if gaps.any_over(radius - EPSILON) {
            return None;
        }
        let (gap, face) = gaps.widest();
        let face = &self.form.faces[face];
        // Beyond either end of the nearest face, the separating axis runs through that corner.
        let [from_start, from_end] = face.ends.map(|end| centre - end * self.radius);
        let tangent = face.normal.perp();
        let local = if gap > EPSILON && tangent.dot(from_start) < 0.0 {
            point_to_circle(from_start, radius)?
        } else if gap > EPSILON && tangent.dot(from_end) > 0.0 {
            point_to_circle(from_end, radius)?
        } else {
            Contact { direction: face.normal, depth: radius - gap }
        };
        Some(Contact { direction: self.rotation.rotate(local.direction), ..local })
    }
}
