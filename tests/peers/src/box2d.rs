//! Box2D v3 at its quickest: one substep, no continuous collision and no sleeping.
//!
//! It is called through its C interface, since a safe wrapper's checks would be timed with it.

use boxdd_sys::ffi::*;
use sim_core::Vec2;

use crate::scenes::Twin;

fn vector(from: Vec2) -> b2Vec2 {
    b2Vec2 { x: from.x, y: from.y }
}

fn rotation(from: Vec2) -> b2Rot {
    b2Rot { c: from.x, s: from.y }
}

pub enum Shape {
    Circle(b2Circle),
    Polygon(b2Polygon),
}

impl Shape {
    /// A circle if there are no corners.
    pub fn new(radius: f32, corners: &[Vec2]) -> Self {
        if corners.is_empty() {
            return Self::Circle(b2Circle { center: vector(Vec2::ZERO), radius });
        }
        assert!((3..=8).contains(&corners.len()));
        let points: Vec<_> = corners.iter().copied().map(vector).collect();
        // SAFETY: the count is that of `points`, and within Box2D's limit.
        Self::Polygon(unsafe { b2MakePolygon(&b2ComputeHull(points.as_ptr(), points.len() as i32), 0.0) })
    }

    /// The depth of an overlap with `other`, which is at `at` and `turn` in this shape's frame.
    #[inline]
    pub fn depth(&self, other: &Self, at: Vec2, turn: Vec2) -> Option<f32> {
        let pose = b2Transform { p: vector(at), q: rotation(turn) };
        // SAFETY: both shapes are live references, and these functions only read them.
        let manifold = unsafe {
            match (self, other) {
                (Self::Circle(a), Self::Circle(b)) => b2CollideCircles(a, b, pose),
                (Self::Polygon(a), Self::Circle(b)) => b2CollidePolygonAndCircle(a, b, pose),
                (Self::Polygon(a), Self::Polygon(b)) => b2CollidePolygons(a, b, pose),
                (Self::Circle(_), Self::Polygon(_)) => unreachable!("polygons come first"),
            }
        };
        let manifold = std::hint::black_box(&manifold);
        let gaps = manifold.points[..manifold.pointCount as usize].iter().map(|point| point.separation);
        Some(-gaps.fold(0.0, f32::min)).filter(|&depth| depth > 0.0)
    }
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
                match Shape::new(twin.radius, &twin.corners) {
                    Shape::Circle(circle) => b2CreateCircleShape(body, &surface, &circle),
                    Shape::Polygon(polygon) => b2CreatePolygonShape(body, &surface, &polygon),
                };
            }
            Self(world)
        }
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
