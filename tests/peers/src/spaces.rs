//! Questions about many bodies: `Space` beside each peer's tree, with its own tests at the leaves.

use std::hint::black_box;

use parry2d::bounding_volume::Aabb;
use parry2d::math::Pose as ParryPose;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry2d::query::{DefaultQueryDispatcher, QueryDispatcher, Ray, RayCast, ShapeCastOptions};
use rapier2d::control::KinematicCharacterController;
use sim_core::{BodyId, Pose, Rect, Space, Vec2, heading};

use crate::box2d;
use crate::race::{row, rows_of};
use crate::rapier::{self, vector};
use crate::scenes::{self, Twin, regular};
use crate::triplet::{Relative, Triplet, parry_pose, unturned};

const QUESTIONS: usize = 1 << 14;
/// In metres, as is everything here: how far rays and shapes are cast, and how far a peer's leaves are padded.
const RANGE: f32 = 30.0;
const MARGIN: f32 = 0.15;
const FRAME: f32 = 1.0 / 60.0;

struct Scene {
    twins: Vec<Twin>,
    bodies: Vec<(Triplet, Pose)>,
    space: Space,
    ids: Vec<BodyId>,
    bvh: Bvh,
    tree: box2d::Tree,
}

impl Scene {
    fn new(level: sim_core::level::Level) -> Self {
        let twins = scenes::twins(&scenes::start(level, false));
        let body =
            |twin: &Twin| (Triplet::new(twin.radius, &twin.corners), Pose::facing(twin.at, twin.rotation));
        let bodies: Vec<_> = twins.iter().map(body).collect();
        let mut space = Space::new();
        let ids = bodies.iter().map(|(shape, pose)| space.insert(shape.ours.clone(), *pose)).collect();
        let leaves = bodies.iter().map(|(shape, pose)| shape.parry.compute_aabb(&parry_pose(*pose)));
        let bvh = Bvh::from_iter(BvhBuildStrategy::Binned, leaves.enumerate());
        let tree = box2d::Tree::new(bodies.iter().map(|(shape, pose)| shape.box2d.bounds(*pose)));
        Self { twins, bodies, space, ids, bvh, tree }
    }

    /// Poses among the bodies, each with a way to go. With a `probe`, only those where it overlaps nothing.
    fn questions(&self, probe: Option<&Triplet>) -> Vec<(Pose, Vec2)> {
        let mut random = fastrand::Rng::with_seed(1);
        let size = self
            .twins
            .iter()
            .filter(|twin| twin.motion.is_some())
            .map(|twin| twin.at)
            .fold(Vec2::ZERO, Vec2::max);
        let questions = std::iter::repeat_with(|| {
            let pose = Pose::new(Vec2::new(random.f32(), random.f32()) * size, random.f32() * 360.0);
            (pose, heading(random.f32() * 360.0))
        });
        let is_clear = |(pose, _): &(Pose, Vec2)| {
            probe.is_none_or(|probe| self.space.query().nearest_to_shape(&probe.ours, *pose, 0.05).is_none())
        };
        questions.filter(is_clear).take(QUESTIONS).collect()
    }

    fn parry_body(&self, leaf: u32) -> (&dyn parry2d::shape::Shape, ParryPose) {
        let (shape, pose) = &self.bodies[leaf as usize];
        (&*shape.parry, parry_pose(*pose))
    }
}

/// Each body in turn is moved by a frame, and then asked for its collisions.
fn move_and_ask(name: &str, level: sim_core::level::Level) {
    let Scene { twins, bodies, mut space, ids, mut bvh, mut tree } = Scene::new(level);
    let movers: Vec<usize> = (0..twins.len()).filter(|&index| twins[index].motion.is_some()).collect();
    let mut poses: [Vec<Pose>; 3] = std::array::from_fn(|_| bodies.iter().map(|(_, pose)| *pose).collect());
    let steps: Vec<_> = twins
        .iter()
        .map(|twin| twin.motion.unwrap_or_default())
        .map(|(velocity, spin)| (velocity * FRAME, Vec2::from_angle(spin * FRAME)))
        .collect();
    let step = |poses: &mut [Pose], index: usize| {
        poses[index] =
            Pose::facing(poses[index].at() + steps[index].0, steps[index].1.rotate(poses[index].rotation()));
        poses[index]
    };
    let [ours, parry, box2d] = &mut poses;
    let mut workspace = BvhWorkspace::default();
    row(
        name,
        &movers,
        0.02,
        |&index| {
            space.set_pose(ids[index], step(ours, index));
            space.collisions_of(ids[index]).len() as f32
        },
        |&index| {
            if index == 0 {
                bvh.refit(&mut workspace);
            }
            let pose = step(parry, index);
            let shape = &*bodies[index].0.parry;
            let area = shape.compute_aabb(&parry_pose(pose));
            bvh.insert_with_change_detection(area, index as u32, MARGIN);
            let touches = |&other: &usize| {
                let between = Relative::of(pose, parry[other]).for_parry();
                other != index
                    && black_box(DefaultQueryDispatcher.contact(
                        &between,
                        shape,
                        &*bodies[other].0.parry,
                        0.0,
                    ))
                    .is_ok_and(|contact| contact.is_some())
            };
            bvh.intersect_aabb(&area).map(|leaf| leaf as usize).filter(touches).count() as f32
        },
        Some(|&index: &usize| {
            let pose = step(box2d, index);
            let shape = &bodies[index].0.box2d;
            let area = shape.bounds(pose);
            tree.set(index, area, MARGIN);
            let mut count = 0.0;
            tree.near(area, |other| {
                count += f32::from(
                    other != index
                        && shape.depth(&bodies[other].0.box2d, Relative::of(pose, box2d[other])).is_some(),
                )
            });
            count
        }),
    );
}

fn overlaps(scene: &Scene, name: &str, probe: &Triplet, ours: impl Fn(Pose) -> usize, turned: bool) {
    let upright = |(pose, _): (Pose, Vec2)| if turned { pose } else { pose.at().into() };
    let poses: Vec<Pose> = scene.questions(None).into_iter().map(upright).collect();
    // For a rectangle, a peer too is spared the test of a body whose bounds are inside.
    let is_inside = |area: Rect, body: Rect| !turned && area.contains(body.min) && area.contains(body.max);
    let bounds: Vec<Rect> = scene.bodies.iter().map(|(shape, pose)| shape.ours.bounds(*pose)).collect();
    row(
        name,
        &poses,
        0.02,
        |&pose| ours(pose) as f32,
        |&pose| {
            let aabb = probe.parry.compute_aabb(&parry_pose(pose));
            let area = Rect { min: aabb.mins.to_array().into(), max: aabb.maxs.to_array().into() };
            let touches = |&leaf: &u32| {
                let (body, place) = &scene.bodies[leaf as usize];
                let test = || {
                    DefaultQueryDispatcher.intersection_test(
                        &Relative::of(pose, *place).for_parry(),
                        &*probe.parry,
                        &*body.parry,
                    )
                };
                is_inside(area, bounds[leaf as usize]) || test().is_ok_and(|answer| answer.intersecting)
            };
            scene.bvh.intersect_aabb(&aabb).filter(touches).count() as f32
        },
        Some(|&pose: &Pose| {
            let area = probe.box2d.bounds(pose);
            let mut count = 0.0;
            scene.tree.near(area, |other| {
                let (body, place) = &scene.bodies[other];
                count += f32::from(
                    is_inside(area, bounds[other])
                        || probe.box2d.distance(&body.box2d, Relative::of(pose, *place)) <= 0.0,
                );
            });
            count
        }),
    );
}

fn points(scene: &Scene) {
    let questions = scene.questions(None);
    let query = scene.space.query();
    row(
        "at a point",
        &questions,
        0.02,
        |(pose, _)| query.at_point(pose.at()).len() as f32,
        |(pose, _)| {
            let at = vector(pose.at());
            let area = Aabb::new(at, at);
            let bodies = scene.bvh.intersect_aabb(&area).map(|leaf| scene.parry_body(leaf));
            bodies.filter(|(shape, place)| shape.contains_point(place, at)).count() as f32
        },
        Some(|(pose, _): &(Pose, Vec2)| {
            let mut count = 0.0;
            scene.tree.near(Rect { min: pose.at(), max: pose.at() }, |other| {
                let (body, place) = &scene.bodies[other];
                count += f32::from(body.box2d.contains(Relative::of(*place, *pose).at));
            });
            count
        }),
    );
    row(
        "nearest to a point",
        &questions,
        0.02,
        |(pose, _)| {
            query.nearest_to_point(pose.at(), f32::INFINITY).map_or(0.0, |(_, gap)| gap.distance.max(0.0))
        },
        |(pose, _)| {
            let at = vector(pose.at());
            let project = |leaf, _| {
                Some(scene.parry_body(leaf)).map(|(shape, place)| shape.project_point(&place, at, true))
            };
            scene.bvh.project_point(at, f32::MAX, project).map_or(0.0, |(_, (distance, _))| distance)
        },
        None::<fn(&(Pose, Vec2)) -> f32>,
    );
}

fn casts(scene: &Scene, probe: &Triplet) {
    let questions = scene.questions(Some(probe));
    let query = scene.space.query();
    let box2d = |mover: Rect, way: Vec2, test: &dyn Fn(&box2d::Shape, Pose, Vec2, f32) -> Option<f32>| {
        let mut share = 1.0;
        scene.tree.along(mover, way * RANGE, |other| {
            let (body, place) = &scene.bodies[other];
            share = test(&body.box2d, *place, unturned(*place, way * RANGE), share).unwrap_or(share);
            share
        });
        share * RANGE
    };
    row(
        "ray",
        &questions,
        0.02,
        |&(pose, way)| {
            query.cast_ray(pose.at(), way * RANGE).map_or(RANGE, |(_, hit)| black_box(hit).distance)
        },
        |&(pose, way)| {
            let ray = Ray::new(vector(pose.at()), vector(way));
            let test = |leaf, most| {
                let (shape, place) = scene.parry_body(leaf);
                Some(black_box(shape.cast_ray_and_get_normal(&place, &ray, most, true)?).time_of_impact)
            };
            scene.bvh.cast_ray(&ray, RANGE, test).map_or(RANGE, |(_, distance)| distance)
        },
        Some(|&(pose, way): &(Pose, Vec2)| {
            box2d(Rect { min: pose.at(), max: pose.at() }, way, &|body, place, travel, most| {
                body.cast_ray(Relative::of(place, pose).at, travel, most)
            })
        }),
    );
    row(
        "cast of a hexagon",
        &questions,
        0.02,
        |&(pose, way)| {
            query.cast_shape(&probe.ours, pose, way * RANGE).map_or(RANGE, |(_, hit)| black_box(hit).distance)
        },
        |&(pose, way)| {
            let start = probe.parry.compute_aabb(&parry_pose(pose));
            let ray = Ray::new(start.center(), vector(way));
            let reach = |node: &parry2d::partitioning::BvhNode, most| {
                node.aabb()
                    .add_half_extents(start.half_extents())
                    .cast_local_ray(&ray, most, true)
                    .unwrap_or(f32::MAX)
            };
            let test = |leaf: u32, most| {
                let (body, place) = &scene.bodies[leaf as usize];
                let options = ShapeCastOptions::with_max_time_of_impact(most);
                let hit = DefaultQueryDispatcher.cast_shapes(
                    &Relative::of(*place, pose).for_parry(),
                    vector(unturned(*place, way)),
                    &*body.parry,
                    &*probe.parry,
                    options,
                );
                Some(black_box(hit.ok()??).time_of_impact)
            };
            scene.bvh.find_best(RANGE, reach, test).map_or(RANGE, |(_, distance)| distance)
        },
        Some(|&(pose, way): &(Pose, Vec2)| {
            box2d(probe.box2d.bounds(pose), way, &|body, place, travel, most| {
                body.cast_shape(&probe.box2d, Relative::of(place, pose), travel, most)
            })
        }),
    );
}

/// parry2d has no slide of its own, so rapier's character controller, which is built on it, stands in.
fn slides(scene: &Scene) {
    let [radius, half] = [0.4, 0.3];
    let walker = Triplet::new(radius, &[Vec2::Y * -half, Vec2::Y * half]);
    let questions = scene.questions(Some(&Triplet::new(radius + half, &[])));
    let still: Vec<Twin> = scene.twins.iter().map(|twin| Twin { motion: None, ..twin.clone() }).collect();
    let box2d = box2d::World::new(&still);
    let mut rapier = rapier::world(&still);
    rapier.step();
    let controller = KinematicCharacterController {
        snap_to_ground: None,
        min_slope_slide_angle: 0.0,
        max_slope_climb_angle: std::f32::consts::PI,
        ..Default::default()
    };
    let queries = rapier.query_pipeline();
    row(
        "slide of a capsule",
        &questions,
        0.1,
        |&(pose, way)| {
            (scene.space.query().slide(&walker.ours, pose.at().into(), way * 2.0).at - pose.at()).dot(way)
        },
        |&(pose, way)| {
            let moved = controller.move_shape(
                FRAME,
                &queries,
                &*walker.parry,
                &parry_pose(pose.at().into()),
                vector(way * 2.0),
                |_| {},
            );
            moved.translation.dot(vector(way))
        },
        Some(|&(pose, way): &(Pose, Vec2)| {
            (box2d.slide([radius, half], pose.at(), way * 2.0) - pose.at()).dot(way)
        }),
    );
}

pub fn run() {
    rows_of("Nanoseconds a body, moved and then asked");
    for count in [1000, 10_000, 100_000] {
        move_and_ask(&format!("{count} bodies"), scenes::even(count));
    }
    move_and_ask("10000 of radius 2 to 400", scenes::mixed());

    for (name, level) in
        [("10000 bodies", scenes::even(10_000)), ("10000 of radius 2 to 400", scenes::mixed())]
    {
        rows_of(&format!("Nanoseconds a question, among {name}"));
        let scene = Scene::new(level);
        let query = scene.space.query();
        let hexagon = Triplet::new(0.0, &regular(6, 0.5));
        let half = Vec2::new(8.0, 4.5);
        let rectangle = Triplet::new(0.0, &scenes::rectangle(Vec2::ZERO, half));
        points(&scene);
        overlaps(
            &scene,
            "in a rectangle",
            &rectangle,
            |pose| query.in_rect(Rect { min: pose.at() - half, max: pose.at() + half }).len(),
            false,
        );
        overlaps(
            &scene,
            "overlapping a hexagon",
            &hexagon,
            |pose| query.overlapping(&hexagon.ours, pose).len(),
            true,
        );
        casts(&scene, &hexagon);
        slides(&scene);
    }
}
