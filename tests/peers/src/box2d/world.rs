//! A whole world at its quickest: one substep, no continuous collision and no sleeping.

use std::ffi::c_void;

use boxdd_sys::ffi::*;
use sim_core::Vec2;

use super::shape::Kind;
use super::{Shape, context, rotation, vector};
use crate::scenes::Twin;

struct Planes {
    list: [b2CollisionPlane; 8],
    count: usize,
}

pub struct World(b2WorldId);

impl World {
    pub fn new(twins: &[Twin]) -> Self {
        // SAFETY: every definition starts from Box2D's default, and every id is one that it has just returned.
        unsafe {
            let mut world = b2DefaultWorldDef();
            world.gravity = vector(Vec2::ZERO);
            world.restitutionThreshold = 0.0;
            world.enableSleep = false;
            world.enableContinuous = false;
            let world = b2CreateWorld(&world);
            let mut surface = b2DefaultShapeDef();
            surface.material.friction = 0.0;
            surface.material.restitution = 1.0;
            for twin in twins {
                let mut body = b2DefaultBodyDef();
                body.position = vector(twin.at);
                body.rotation = rotation(twin.rotation);
                if let Some((velocity, spin)) = twin.motion {
                    body.type_ = b2BodyType_b2_dynamicBody;
                    body.linearVelocity = vector(velocity);
                    body.angularVelocity = spin;
                }
                let body = b2CreateBody(world, &body);
                match Shape::new(twin.radius, &twin.corners).kind {
                    Kind::Circle(circle) => b2CreateCircleShape(body, &surface, &circle),
                    Kind::Capsule(capsule) => b2CreateCapsuleShape(body, &surface, &capsule),
                    Kind::Polygon(polygon) => b2CreatePolygonShape(body, &surface, &polygon),
                };
            }
            b2World_RebuildStaticTree(world);
            Self(world)
        }
    }

    /// Where a capsule round the origin gets to, by the loop that Box2D's manual gives for a character.
    pub fn slide(&self, [radius, half]: [f32; 2], mut at: Vec2, travel: Vec2) -> Vec2 {
        unsafe extern "C" fn gather(_: b2ShapeId, found: *const b2PlaneResult, planes: *mut c_void) -> bool {
            // SAFETY: Box2D passes a live result, and the list that `slide` lends it for the length of the call.
            let (plane, planes) = unsafe { ((*found).plane, &mut *planes.cast::<Planes>()) };
            planes.list[planes.count] =
                b2CollisionPlane { plane, pushLimit: f32::MAX, push: 0.0, clipVelocity: true };
            planes.count += 1;
            planes.count < planes.list.len()
        }
        let mover = b2Capsule { center1: vector(Vec2::Y * -half), center2: vector(Vec2::Y * half), radius };
        let target = at + travel;
        for _ in 0..5 {
            // SAFETY: the world is alive, a plane is only numbers, and no more are counted than have been written.
            let step = unsafe {
                let mut planes: Planes = std::mem::zeroed();
                let filter = b2DefaultQueryFilter();
                b2World_CollideMover(self.0, vector(at), &mover, filter, Some(gather), context(&mut planes));
                let way = b2SolvePlanes(vector(target - at), planes.list.as_mut_ptr(), planes.count as i32)
                    .translation;
                Vec2::new(way.x, way.y) * b2World_CastMover(self.0, vector(at), &mover, way, filter)
            };
            at += step;
            if step.length() < 0.01 {
                break;
            }
        }
        at
    }

    pub fn step(&mut self) {
        // SAFETY: the world lives until `drop`.
        unsafe { b2World_Step(self.0, sim_core::TICK_SECONDS, 1) }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        // SAFETY: the id is never used again.
        unsafe { b2DestroyWorld(self.0) }
    }
}
