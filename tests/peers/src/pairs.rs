//! The narrow phase: pairs whose bounding circles overlap, as a broad phase hands them over.

use std::hint::black_box;

use parry2d::math::{Pose as ParryPose, Vector};
use parry2d::query::{ContactManifold, details};
use parry2d::shape::{Ball, ConvexPolygon, Cuboid};
use sim_core::{Pose, Shape, Vec2, collide, heading};

use crate::race::{heading as table, race};
use crate::{box2d, rapier::vector, scenes::regular};

/// Too many for the branch predictor to learn.
const PAIRS: usize = 1 << 17;
const SIZES: usize = 16;

fn radius(size: usize) -> f32 {
    4.0 + 8.0 * size as f32 / SIZES as f32
}

struct Pair {
    sizes: [usize; 2],
    at: [Vec2; 2],
    rotation: [Vec2; 2],
}

impl Pair {
    fn random(random: &mut fastrand::Rng) -> Self {
        let sizes = [(); 2].map(|()| random.usize(..SIZES));
        let [first, second, way] = [(); 3].map(|()| heading(random.f32() * 360.0));
        let at = Vec2::new(random.f32(), random.f32()) * 1000.0;
        let distance = (radius(sizes[0]) + radius(sizes[1])) * (0.6 + 0.4 * random.f32());
        Self { sizes, at: [at, at + way * distance], rotation: [first, second] }
    }

    /// The second's place and rotation in the first's frame, which is how both peers take them.
    #[inline]
    fn relative(&self) -> (Vec2, Vec2) {
        let back = Vec2::new(self.rotation[0].x, -self.rotation[0].y);
        (back.rotate(self.at[1] - self.at[0]), back.rotate(self.rotation[1]))
    }
}

/// A circle for no sides, and a square that stands on a side for four.
fn corners(sides: usize, size: usize) -> Vec<Vec2> {
    let turn = heading(if sides == 4 { 45.0 } else { 0.0 });
    regular(sides, radius(size)).into_iter().map(|corner| turn.rotate(corner)).collect()
}

fn sized<T>(make: impl Fn(usize) -> T) -> [T; SIZES] {
    std::array::from_fn(make)
}

/// `parry` is that library's quickest call for these shapes, and gives a depth.
fn row(
    name: &str,
    pairs: &[Pair],
    sides: [usize; 2],
    mut parry: impl FnMut(&ParryPose, [usize; 2]) -> Option<f32>,
) {
    let ours = sides.map(|sides| {
        sized(|size| {
            if sides == 0 { Shape::circle(radius(size)) } else { Shape::polygon(&corners(sides, size)) }
                .unwrap()
        })
    });
    let theirs = sides.map(|sides| sized(|size| box2d::Shape::new(radius(size), &corners(sides, size))));
    let mut hits = [0; 3];
    let [of_ours, of_parry, of_box2d] = &mut hits;
    let seconds = race(
        15,
        [
            &mut || {
                let test = |pair: &&Pair| {
                    let [a, b] = [0, 1].map(|side| Pose::facing(pair.at[side], pair.rotation[side]));
                    black_box(&collide(&ours[0][pair.sizes[0]], a, &ours[1][pair.sizes[1]], b)).is_some()
                };
                *of_ours = pairs.iter().filter(test).count();
            },
            &mut || {
                let test = |pair: &&Pair| {
                    let (at, turn) = pair.relative();
                    let rotation = parry2d::math::Rotation::from_cos_sin_unchecked(turn.x, turn.y);
                    parry(&ParryPose::from_parts(vector(at), rotation), pair.sizes).is_some()
                };
                *of_parry = pairs.iter().filter(test).count();
            },
            &mut || {
                let test = |pair: &&Pair| {
                    let (at, turn) = pair.relative();
                    theirs[0][pair.sizes[0]].depth(&theirs[1][pair.sizes[1]], at, turn).is_some()
                };
                *of_box2d = pairs.iter().filter(test).count();
            },
        ],
    );
    assert!(
        hits.iter().all(|count| count.abs_diff(hits[0]) < PAIRS / 100),
        "{name}: the hits differ: {hits:?}"
    );
    let [ours, parry, box2d] = seconds.map(|seconds| seconds * 1e9 / PAIRS as f64);
    let overlapping = 100 * hits[0] / PAIRS;
    let ratio = parry.min(box2d) / ours;
    println!("| {name} | {overlapping}% | {ours:.1} | {parry:.1} | {box2d:.1} | {ratio:.1}× |");
}

pub fn run() {
    let mut random = fastrand::Rng::with_seed(1);
    let pairs: Vec<_> = (0..PAIRS).map(|_| Pair::random(&mut random)).collect();
    let balls = sized(|size| Ball::new(radius(size)));
    let boxes = sized(|size| Cuboid::new(Vector::splat(radius(size) / 2f32.sqrt())));
    let polygons = |sides| {
        sized(|size| {
            ConvexPolygon::from_convex_polyline(corners(sides, size).into_iter().map(vector).collect())
                .unwrap()
        })
    };
    let depth = |contact: Option<parry2d::query::Contact>| black_box(&contact).map(|contact| -contact.dist);
    let deepest = |manifold: &mut ContactManifold<(), ()>| {
        let depth = black_box(&*manifold).points.iter().map(|point| -point.dist).find(|&depth| depth > 0.0);
        // A manifold that is kept would answer the next pair from its cache.
        manifold.clear();
        depth
    };
    let hexagons = polygons(6);
    let mut manifold = ContactManifold::new();

    table(&["Nanoseconds a pair", "Overlapping", "Plinkton", "parry2d", "Box2D", "Against the faster"]);
    row("circles", &pairs, [0, 0], |pose, [a, b]| {
        depth(details::contact_ball_ball(pose, &balls[a], &balls[b], 0.0))
    });
    row("hexagon, circle", &pairs, [6, 0], |pose, [a, b]| {
        depth(details::contact_convex_polyhedron_ball(pose, &hexagons[a], &balls[b], 0.0))
    });
    row("boxes", &pairs, [4, 4], |pose, [a, b]| {
        details::contact_manifold_cuboid_cuboid(pose, &boxes[a], &boxes[b], 0.0, &mut manifold);
        deepest(&mut manifold)
    });
    for (name, sides) in [("hexagons", 6), ("octagons", 8)] {
        let shapes = polygons(sides);
        row(name, &pairs, [sides; 2], |pose, [a, b]| {
            depth(details::contact_support_map_support_map(pose, &shapes[a], &shapes[b], 0.0))
        });
    }
}
