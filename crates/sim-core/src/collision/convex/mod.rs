//! Convex polygons, laid out for testing four faces at a time.

pub(super) mod clip;
pub(crate) mod entry;
mod sat;

use std::sync::Arc;

use glam::{DVec2, Vec2};
use wide::f32x4;

use crate::math::heading;

/// The side that runs from one corner to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    /// The outward unit normal.
    pub(crate) normal: Vec2,
    /// The distance from the centre along the normal.
    pub(crate) reach: f32,
    pub(crate) ends: [Vec2; 2],
}

impl Face {
    /// How far along the face a local point is beyond its nearer end, at a given size: 0 between the ends.
    #[inline(always)]
    fn overshoot(&self, point: Vec2, radius: f32) -> f32 {
        let [past_start, past_end] = self.ends.map(|end| self.normal.perp().dot(point - end * radius));
        past_start.min(0.0) + past_end.max(0.0)
    }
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

/// A convex polygon round the origin, within distance 1 of it. Clones share their memory.
#[derive(Clone, Debug)]
pub(crate) struct Convex {
    pub(crate) corners: Arc<[Vec2]>,
    pub(crate) faces: Arc<[Face]>,
    blocks: Arc<[Block]>,
    /// Each corner's x and y in every lane, which keeps shuffles out of the innermost loop.
    /// They come in fours, like the faces.
    spread: Arc<[[[f32x4; 2]; 4]]>,
    /// The distance from the centre to the nearest face.
    pub(super) inner_radius: f32,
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
        let faces: Arc<[Face]> = normals.enumerate().map(face).collect();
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
            inner_radius: faces.iter().map(|face| face.reach).fold(f32::MAX, f32::min),
            corners: corners.into(),
            faces,
        }
    }

    /// From clockwise corners, as they lie round `centre` and within `radius` of it.
    pub(super) fn scaled(corners: &[DVec2], centre: Vec2, radius: f32) -> Self {
        let unit = |corner: &DVec2| ((corner - centre.as_dvec2()) / f64::from(radius)).as_vec2();
        if let [start, end] = corners {
            // A rectangle with no width: the faces of its ends part it from what lies in line with it.
            let along = (end - start).normalize().as_vec2();
            let normals = [-along.perp(), along, along.perp(), -along];
            return Self::new([start, end, end, start].map(unit).into(), normals.into_iter());
        }
        let normals = super::clean::sides(corners).map(|[a, b]| (a - b).perp().normalize().as_vec2());
        Self::new(corners.iter().map(unit).collect(), normals)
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

    #[inline(always)]
    fn widest_gaps<const N: usize>(&self, gaps_of: impl Fn(&Block) -> Gaps<N>) -> Gaps<N> {
        let mut best = gaps_of(&self.blocks[0]);
        for block in &self.blocks[1..] {
            best = best.or_wider(gaps_of(block));
        }
        best
    }
}
