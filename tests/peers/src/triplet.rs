//! One shape, made for each of the three libraries.

use parry2d::math::{Pose as ParryPose, Rotation};
use parry2d::shape::SharedShape;
use sim_core::{Pose, Shape, Vec2};

use crate::box2d;
use crate::rapier::vector;

pub struct Triplet {
    pub ours: Shape,
    pub parry: SharedShape,
    pub box2d: box2d::Shape,
}

impl Triplet {
    /// A circle if there are no corners, and a capsule if there are two.
    pub fn new(radius: f32, corners: &[Vec2]) -> Self {
        let (ours, parry) = match *corners {
            [] => (Shape::circle(radius), SharedShape::ball(radius)),
            [a, b] => (Shape::capsule(a, b, radius), SharedShape::capsule(vector(a), vector(b), radius)),
            _ => (
                Shape::polygon(corners),
                SharedShape::convex_polyline(corners.iter().copied().map(vector).collect()).unwrap(),
            ),
        };
        Self { ours: ours.unwrap(), parry, box2d: box2d::Shape::new(radius, corners) }
    }
}

#[inline]
pub fn parry_pose(pose: Pose) -> ParryPose {
    ParryPose::from_parts(
        vector(pose.at()),
        Rotation::from_cos_sin_unchecked(pose.rotation().x, pose.rotation().y),
    )
}

/// A vector of the world, along a pose's axes.
#[inline]
pub fn unturned(pose: Pose, vector: Vec2) -> Vec2 {
    Vec2::new(pose.rotation().dot(vector), pose.rotation().perp_dot(vector))
}

/// A place and a rotation. Unlike a [`Pose`], it is made without a check, which a peer must not be timed with.
#[derive(Clone, Copy)]
pub struct Relative {
    pub at: Vec2,
    pub rotation: Vec2,
}

impl Relative {
    /// The second in the first's frame, which is how both peers take a pair.
    #[inline]
    pub fn of(first: Pose, second: Pose) -> Self {
        Self { at: unturned(first, second.at() - first.at()), rotation: unturned(first, second.rotation()) }
    }

    #[inline]
    pub fn reversed(self) -> Self {
        let rotation = Vec2::new(self.rotation.x, -self.rotation.y);
        Self { at: rotation.rotate(-self.at), rotation }
    }

    #[inline]
    pub fn for_parry(self) -> ParryPose {
        ParryPose::from_parts(
            vector(self.at),
            Rotation::from_cos_sin_unchecked(self.rotation.x, self.rotation.y),
        )
    }
}
