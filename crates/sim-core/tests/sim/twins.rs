//! Random shapes of every kind, each made for both this library and parry.

use parry2d::math::{Pose as ParryPose, Vector};
use parry2d::shape::SharedShape;
use proptest::prelude::*;
use sim_core::{Pose, Shape, Vec2, heading};

use crate::fixture::v;

#[derive(Clone, Debug)]
pub(crate) struct Twin {
    pub(crate) ours: Shape,
    pub(crate) theirs: SharedShape,
}

/// A twin at a pose.
#[derive(Clone, Debug)]
pub(crate) struct Posed {
    pub(crate) shape: Twin,
    pub(crate) pose: Pose,
}

impl Posed {
    pub(crate) fn their_pose(&self) -> ParryPose {
        their_pose(self.pose)
    }

    pub(crate) fn moved(&self, by: Vec2) -> Self {
        Self { pose: self.pose.moved_to(self.pose.at() + by), ..self.clone() }
    }

    /// Parry's distance between the two, which is negative if they overlap.
    pub(crate) fn their_gap(&self, other: &Self) -> f32 {
        let [first, second] = [self, other].map(Self::their_pose);
        let contact =
            parry2d::query::contact(&first, &*self.shape.theirs, &second, &*other.shape.theirs, 1e4);
        // It finds no contact for a few shapes that touch exactly.
        let apart = || {
            parry2d::query::distance(&first, &*self.shape.theirs, &second, &*other.shape.theirs)
                .unwrap()
                .distance
        };
        contact.unwrap().map_or_else(apart, |contact| contact.dist)
    }

    /// Parry's distance to a point, which is 0 inside.
    pub(crate) fn their_distance_to(&self, point: Vec2) -> f32 {
        self.shape.theirs.distance_to_point(&self.their_pose(), vector(point), true)
    }
}

pub(crate) fn vector(from: Vec2) -> Vector {
    Vector::new(from.x, from.y)
}

fn their_pose(pose: Pose) -> ParryPose {
    ParryPose::new(vector(pose.at()), pose.degrees().to_radians())
}

pub(crate) fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(Vec2::from)
}

fn pose(reach: f32) -> impl Strategy<Value = Pose> {
    (point(reach), 0.0f32..360.0).prop_map(|(at, degrees)| Pose::new(at, degrees))
}

pub(crate) fn posed(shape: impl Strategy<Value = Twin>, reach: f32) -> impl Strategy<Value = Posed> {
    (shape, pose(reach)).prop_map(|(shape, pose)| Posed { shape, pose })
}

/// Unit vectors in order round the circle, never two close together.
fn spokes(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<Vec2>> {
    prop::collection::vec(1.0f32..2.0, count).prop_map(|gaps| {
        let share = |index: usize| gaps[..index].iter().sum::<f32>() / gaps.iter().sum::<f32>();
        (0..gaps.len()).map(|index| heading(360.0 * share(index))).collect()
    })
}

/// Points of an ellipse round any origin, in either winding.
fn polygon() -> impl Strategy<Value = Twin> {
    let spokes = prop_oneof![spokes(3..=6), spokes(3..=32)];
    (spokes, 8.0f32..50.0, 8.0f32..50.0, point(15.0), any::<bool>()).prop_map(
        |(spokes, wide, tall, origin, flip)| {
            let mut corners: Vec<Vec2> = spokes.iter().map(|spoke| origin + spoke * v(wide, tall)).collect();
            let theirs =
                SharedShape::convex_polyline_unmodified(corners.iter().copied().map(vector).collect());
            if flip {
                corners.reverse();
            }
            Twin { ours: Shape::polygon(&corners).unwrap(), theirs: theirs.unwrap() }
        },
    )
}

pub(crate) fn convex() -> impl Strategy<Value = Twin> {
    let circle = (2.0f32..40.0)
        .prop_map(|radius| Twin { ours: Shape::circle(radius).unwrap(), theirs: SharedShape::ball(radius) });
    let ends = || {
        (point(30.0), 2.0f32..70.0, 0.0f32..360.0)
            .prop_map(|(start, length, angle)| (start, start + heading(angle) * length))
    };
    let segment = ends().prop_map(|(a, b)| Twin {
        ours: Shape::segment(a, b).unwrap(),
        theirs: SharedShape::segment(vector(a), vector(b)),
    });
    let capsule = (ends(), 1.0f32..20.0).prop_map(|((a, b), radius)| Twin {
        ours: Shape::capsule(a, b, radius).unwrap(),
        theirs: SharedShape::capsule(vector(a), vector(b), radius),
    });
    prop_oneof![1 => circle, 1 => segment, 1 => capsule, 3 => polygon()]
}

/// A jagged outline. Parry gets it as a fan of triangles, which is not how this library cuts it.
fn outline() -> impl Strategy<Value = Twin> {
    (spokes(5..=24), prop::collection::vec(10.0f32..60.0, 24), any::<bool>()).prop_map(
        |(spokes, lengths, flip)| {
            let mut corners: Vec<Vec2> =
                spokes.iter().zip(lengths).map(|(spoke, length)| spoke * length).collect();
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let fan = sides.map(|(&a, &b)| {
                (ParryPose::IDENTITY, SharedShape::triangle(Vector::ZERO, vector(a), vector(b)))
            });
            let theirs = SharedShape::compound(fan.collect());
            if flip {
                corners.reverse();
            }
            Twin { ours: Shape::outline(&corners).unwrap(), theirs }
        },
    )
}

fn compound() -> impl Strategy<Value = Twin> {
    prop::collection::vec(posed(convex(), 40.0), 1..5).prop_map(|parts| Twin {
        ours: Shape::compound(parts.iter().map(|part| (part.shape.ours.clone(), part.pose))).unwrap(),
        theirs: SharedShape::compound(
            parts.iter().map(|part| (part.their_pose(), part.shape.theirs.clone())).collect(),
        ),
    })
}

pub(crate) fn any_shape() -> impl Strategy<Value = Twin> {
    prop_oneof![4 => convex(), 1 => outline(), 1 => compound()]
}
