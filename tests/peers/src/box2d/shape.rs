//! Questions about one or two shapes. A second shape's pose is given in the first's frame.

use std::hint::black_box;

use boxdd_sys::ffi::*;
use sim_core::{Pose, Vec2};

use super::{rotation, transform, vector};
use crate::triplet::Relative;

pub(super) enum Kind {
    Circle(b2Circle),
    Capsule(b2Capsule),
    Polygon(b2Polygon),
}

pub struct Shape {
    pub(super) kind: Kind,
    proxy: b2ShapeProxy,
}

impl Shape {
    /// A circle if there are no corners, and a capsule if there are two.
    pub fn new(radius: f32, corners: &[Vec2]) -> Self {
        assert!(corners.len() != 1 && corners.len() <= 8);
        let points: Vec<_> = corners.iter().copied().map(vector).collect();
        let center = vector(Vec2::ZERO);
        // SAFETY: each count is that of the points passed, and within Box2D's limit.
        unsafe {
            let proxy = |points: &[b2Vec2], radius| b2MakeProxy(points.as_ptr(), points.len() as i32, radius);
            let (kind, proxy) = match points[..] {
                [] => (Kind::Circle(b2Circle { center, radius }), proxy(&[center], radius)),
                [center1, center2] => {
                    (Kind::Capsule(b2Capsule { center1, center2, radius }), proxy(&points, radius))
                }
                _ => {
                    let hull = b2ComputeHull(points.as_ptr(), points.len() as i32);
                    (Kind::Polygon(b2MakePolygon(&hull, 0.0)), proxy(&points, 0.0))
                }
            };
            Self { kind, proxy }
        }
    }

    /// The depth of an overlap with `other`, which comes with its contact points.
    #[inline]
    pub fn depth(&self, other: &Self, pose: Relative) -> Option<f32> {
        let placed = relative(pose);
        // SAFETY: both shapes are live references, and these functions only read them.
        let manifold = unsafe {
            match (&self.kind, &other.kind) {
                (Kind::Circle(a), Kind::Circle(b)) => b2CollideCircles(a, b, placed),
                (Kind::Capsule(a), Kind::Circle(b)) => b2CollideCapsuleAndCircle(a, b, placed),
                (Kind::Capsule(a), Kind::Capsule(b)) => b2CollideCapsules(a, b, placed),
                (Kind::Polygon(a), Kind::Circle(b)) => b2CollidePolygonAndCircle(a, b, placed),
                (Kind::Polygon(a), Kind::Capsule(b)) => b2CollidePolygonAndCapsule(a, b, placed),
                (Kind::Polygon(a), Kind::Polygon(b)) => b2CollidePolygons(a, b, placed),
                _ => return other.depth(self, pose.reversed()),
            }
        };
        let manifold = black_box(&manifold);
        let gaps = manifold.points[..manifold.pointCount as usize].iter().map(|point| point.separation);
        Some(-gaps.fold(0.0, f32::min)).filter(|&depth| depth > 0.0)
    }

    #[inline]
    pub fn distance(&self, other: &Self, pose: Relative) -> f32 {
        let input = b2DistanceInput {
            proxyA: self.proxy,
            proxyB: other.proxy,
            transform: relative(pose),
            useRadii: true,
        };
        let mut cache = b2SimplexCache { count: 0, indexA: [0; 3], indexB: [0; 3] };
        // SAFETY: the input and cache are live, and no simplexes are asked for.
        black_box(unsafe { b2ShapeDistance(&input, &mut cache, std::ptr::null_mut(), 0) }).distance
    }

    /// The share of `travel` that `other` gets before it meets this shape.
    #[inline]
    pub fn cast_shape(&self, other: &Self, pose: Relative, travel: Vec2, most: f32) -> Option<f32> {
        let input = b2ShapeCastPairInput {
            proxyA: self.proxy,
            proxyB: other.proxy,
            transform: relative(pose),
            translationB: vector(travel),
            maxFraction: most,
            canEncroach: false,
        };
        // SAFETY: the input is live, and only read.
        share(unsafe { b2ShapeCast(&input) })
    }

    #[inline]
    pub fn cast_ray(&self, from: Vec2, travel: Vec2, most: f32) -> Option<f32> {
        let ray = b2RayCastInput { origin: vector(from), translation: vector(travel), maxFraction: most };
        // SAFETY: the shape and the ray are live, and only read.
        share(unsafe {
            match &self.kind {
                Kind::Circle(circle) => b2RayCastCircle(circle, &ray),
                Kind::Capsule(capsule) => b2RayCastCapsule(capsule, &ray),
                Kind::Polygon(polygon) => b2RayCastPolygon(polygon, &ray),
            }
        })
    }

    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        // SAFETY: the shape is live, and only read.
        unsafe {
            match &self.kind {
                Kind::Circle(circle) => b2PointInCircle(circle, vector(point)),
                Kind::Capsule(capsule) => b2PointInCapsule(capsule, vector(point)),
                Kind::Polygon(polygon) => b2PointInPolygon(polygon, vector(point)),
            }
        }
    }

    #[inline]
    pub fn bounds(&self, pose: Pose) -> sim_core::Rect {
        // SAFETY: the shape is live, and only read.
        let b2AABB { lowerBound: low, upperBound: high } = unsafe {
            match &self.kind {
                Kind::Circle(circle) => b2ComputeCircleAABB(circle, transform(pose)),
                Kind::Capsule(capsule) => b2ComputeCapsuleAABB(capsule, transform(pose)),
                Kind::Polygon(polygon) => b2ComputePolygonAABB(polygon, transform(pose)),
            }
        };
        sim_core::Rect { min: Vec2::new(low.x, low.y), max: Vec2::new(high.x, high.y) }
    }
}

#[inline]
fn relative(pose: Relative) -> b2Transform {
    b2Transform { p: vector(pose.at), q: rotation(pose.rotation) }
}

#[inline]
fn share(output: b2CastOutput) -> Option<f32> {
    let output = black_box(&output);
    output.hit.then_some(output.fraction)
}
