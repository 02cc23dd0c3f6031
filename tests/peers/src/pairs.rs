//! Questions about one or two shapes, as a broad phase hands them over.

use std::hint::black_box;

use parry2d::math::{Pose as ParryPose, Vector};
use parry2d::query::{
    ContactManifold, DefaultQueryDispatcher, PersistentQueryDispatcher, QueryDispatcher, Ray,
    ShapeCastOptions, details,
};
use parry2d::shape::{Ball, ConvexPolygon, Cuboid};
use sim_core::{
    Pose, Vec2, cast_ray, cast_shape, collide, contact_points, contains_point, distance, heading,
};

use crate::race::{row, rows_of};
use crate::rapier::vector;
use crate::scenes::regular;
use crate::triplet::{Relative, Triplet, parry_pose, unturned};

/// Too many for the branch predictor to learn.
const PAIRS: usize = 1 << 17;
const SIZES: usize = 16;
const CIRCLE: usize = 0;
const CAPSULE: usize = 2;
const KINDS: [(&str, [usize; 2]); 4] = [
    ("circles", [CIRCLE; 2]),
    ("hexagon and circle", [6, CIRCLE]),
    ("hexagon and capsule", [6, CAPSULE]),
    ("hexagons", [6, 6]),
];

fn radius(size: usize) -> f32 {
    4.0 + 8.0 * size as f32 / SIZES as f32
}

struct Pair {
    sizes: [usize; 2],
    poses: [Pose; 2],
    /// A move of the second that passes near the first.
    travel: Vec2,
}

/// Pairs whose centres are these shares of their two radii apart.
fn pairs(least: f32, most: f32) -> Vec<Pair> {
    let mut random = fastrand::Rng::with_seed(1);
    let pair = |_| {
        let sizes = [(); 2].map(|()| random.usize(..SIZES));
        let [first, second, way, miss] = [(); 4].map(|()| heading(random.f32() * 360.0));
        let at = Vec2::new(random.f32(), random.f32()) * 1000.0;
        let offset = way * (radius(sizes[0]) + radius(sizes[1])) * (least + (most - least) * random.f32());
        let travel = (miss * 1.5 * radius(sizes[0]) - offset) * 1.5;
        Pair { sizes, poses: [Pose::facing(at, first), Pose::facing(at + offset, second)], travel }
    };
    (0..PAIRS).map(pair).collect()
}

impl Pair {
    #[inline]
    fn relative(&self) -> Relative {
        Relative::of(self.poses[0], self.poses[1])
    }
}

/// A square stands on a side.
fn corners(sides: usize, size: usize) -> Vec<Vec2> {
    let turn = heading(if sides == 4 { 45.0 } else { 0.0 });
    regular(sides, radius(size)).into_iter().map(|corner| turn.rotate(corner)).collect()
}

fn sized<T>(make: impl Fn(usize) -> T) -> [T; SIZES] {
    std::array::from_fn(make)
}

struct Shapes([[Triplet; SIZES]; 2]);

impl Shapes {
    fn new(sides: [usize; 2]) -> Self {
        Self(sides.map(|sides| {
            sized(|size| match sides {
                CAPSULE => Triplet::new(radius(size) * 0.4, &regular(2, radius(size) * 0.6)),
                _ => Triplet::new(radius(size), &corners(sides, size)),
            })
        }))
    }

    #[inline]
    fn of(&self, pair: &Pair) -> [&Triplet; 2] {
        [&self.0[0][pair.sizes[0]], &self.0[1][pair.sizes[1]]]
    }

    /// A row in which each library is given the pair and its two shapes.
    fn row(
        &self,
        name: &str,
        pairs: &[Pair],
        ours: impl Fn(&Pair, [&Triplet; 2]) -> Option<f32>,
        mut parry: impl FnMut(&Pair, [&Triplet; 2]) -> Option<f32>,
        box2d: impl Fn(&Pair, [&Triplet; 2]) -> Option<f32>,
    ) {
        row(
            name,
            pairs,
            0.02,
            |pair| ours(pair, self.of(pair)).unwrap_or(0.0),
            |pair| parry(pair, self.of(pair)).unwrap_or(0.0),
            Some(|pair: &Pair| box2d(pair, self.of(pair)).unwrap_or(0.0)),
        );
    }
}

fn box2d_overlaps(pair: &Pair, [a, b]: [&Triplet; 2]) -> Option<f32> {
    a.box2d.depth(&b.box2d, pair.relative()).map(|_| 1.0)
}

fn overlaps(manifold: &mut ContactManifold<(), ()>) -> bool {
    let overlaps = black_box(&*manifold).points.iter().any(|point| point.dist < 0.0);
    // A manifold that is kept would answer the next pair from its cache.
    manifold.clear();
    overlaps
}

/// `parry` is that library's quickest call for these shapes.
fn contact_row(
    name: &str,
    pairs: &[Pair],
    sides: [usize; 2],
    mut parry: impl FnMut(&ParryPose, [usize; 2]) -> bool,
) {
    Shapes::new(sides).row(
        name,
        pairs,
        |pair, [a, b]| black_box(&collide(&a.ours, pair.poses[0], &b.ours, pair.poses[1])).map(|_| 1.0),
        |pair, _| parry(&pair.relative().for_parry(), pair.sizes).then_some(1.0),
        box2d_overlaps,
    );
}

pub fn contacts() {
    let pairs = pairs(0.6, 1.0);
    let balls = sized(|size| Ball::new(radius(size)));
    let boxes = sized(|size| Cuboid::new(Vector::splat(radius(size) / 2f32.sqrt())));
    let polygons = |sides| {
        sized(|size| {
            ConvexPolygon::from_convex_polyline(corners(sides, size).into_iter().map(vector).collect())
                .unwrap()
        })
    };
    let touches = |contact: Option<parry2d::query::Contact>| black_box(&contact).is_some();
    let hexagons = polygons(6);
    let mut manifold = ContactManifold::new();

    rows_of("Nanoseconds a pair");
    contact_row("circles", &pairs, [CIRCLE; 2], |pose, [a, b]| {
        touches(details::contact_ball_ball(pose, &balls[a], &balls[b], 0.0))
    });
    contact_row("hexagon and circle", &pairs, [6, CIRCLE], |pose, [a, b]| {
        touches(details::contact_convex_polyhedron_ball(pose, &hexagons[a], &balls[b], 0.0))
    });
    contact_row("boxes", &pairs, [4, 4], |pose, [a, b]| {
        details::contact_manifold_cuboid_cuboid(pose, &boxes[a], &boxes[b], 0.0, &mut manifold);
        overlaps(&mut manifold)
    });
    for (name, sides) in [("hexagons", 6), ("octagons", 8)] {
        let shapes = polygons(sides);
        contact_row(name, &pairs, [sides; 2], |pose, [a, b]| {
            touches(details::contact_support_map_support_map(pose, &shapes[a], &shapes[b], 0.0))
        });
    }
}

pub fn queries() {
    let near = pairs(0.6, 1.0);
    let apart = pairs(1.1, 3.0);
    let mut manifold = ContactManifold::new();
    rows_of("Nanoseconds a question");
    for (name, sides) in KINDS {
        Shapes::new(sides).row(
            &format!("contact points: {name}"),
            &near,
            |pair, [a, b]| {
                black_box(&contact_points(&a.ours, pair.poses[0], &b.ours, pair.poses[1])).map(|_| 1.0)
            },
            |pair, [a, b]| {
                let pose = pair.relative().for_parry();
                DefaultQueryDispatcher
                    .contact_manifold_convex_convex(
                        &pose,
                        &*a.parry,
                        &*b.parry,
                        None,
                        None,
                        0.0,
                        &mut manifold,
                    )
                    .ok()?;
                overlaps(&mut manifold).then_some(1.0)
            },
            box2d_overlaps,
        );
    }
    for (name, sides) in KINDS {
        Shapes::new(sides).row(
            &format!("distance: {name}"),
            &apart,
            |pair, [a, b]| {
                Some(black_box(&distance(&a.ours, pair.poses[0], &b.ours, pair.poses[1])).distance)
            },
            |pair, [a, b]| {
                Some(
                    DefaultQueryDispatcher
                        .distance(&pair.relative().for_parry(), &*a.parry, &*b.parry)
                        .ok()?
                        .distance,
                )
            },
            |pair, [a, b]| Some(a.box2d.distance(&b.box2d, pair.relative())),
        );
    }
    for (name, sides) in KINDS {
        Shapes::new(sides).row(
            &format!("shape cast: {name}"),
            &apart,
            |pair, [a, b]| {
                black_box(&cast_shape(&b.ours, pair.poses[1], pair.travel, &a.ours, pair.poses[0]))
                    .map(|_| 1.0)
            },
            |pair, [a, b]| {
                let travel = vector(unturned(pair.poses[0], pair.travel));
                let options = ShapeCastOptions::with_max_time_of_impact(1.0);
                let hit = DefaultQueryDispatcher.cast_shapes(
                    &pair.relative().for_parry(),
                    travel,
                    &*a.parry,
                    &*b.parry,
                    options,
                );
                black_box(&hit).ok()?.map(|_| 1.0)
            },
            |pair, [a, b]| {
                a.box2d
                    .cast_shape(&b.box2d, pair.relative(), unturned(pair.poses[0], pair.travel), 1.0)
                    .map(|_| 1.0)
            },
        );
    }
    let singles = [("circle", CIRCLE), ("capsule", CAPSULE), ("hexagon", 6)];
    for (name, sides) in singles {
        Shapes::new([sides; 2]).row(
            &format!("ray: {name}"),
            &apart,
            |pair, [a, _]| {
                black_box(&cast_ray(pair.poses[1].at(), pair.travel, &a.ours, pair.poses[0])).map(|_| 1.0)
            },
            |pair, [a, _]| {
                let ray = Ray::new(vector(pair.poses[1].at()), vector(pair.travel));
                black_box(&a.parry.cast_ray_and_get_normal(&parry_pose(pair.poses[0]), &ray, 1.0, true))
                    .map(|_| 1.0)
            },
            |pair, [a, _]| {
                a.box2d.cast_ray(pair.relative().at, unturned(pair.poses[0], pair.travel), 1.0).map(|_| 1.0)
            },
        );
    }
    let within = pairs(0.0, 0.6);
    for (name, sides) in singles {
        Shapes::new([sides; 2]).row(
            &format!("point in {name}"),
            &within,
            |pair, [a, _]| Some(black_box(contains_point(&a.ours, pair.poses[0], pair.poses[1].at())).into()),
            |pair, [a, _]| Some(a.parry.contains_local_point(vector(pair.relative().at)).into()),
            |pair, [a, _]| Some(a.box2d.contains(pair.relative().at).into()),
        );
    }
}
