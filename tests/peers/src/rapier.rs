//! rapier2d at its quickest: one solver iteration, no continuous collision and no sleeping.

use rapier2d::prelude::*;

use crate::scenes::Twin;

pub fn vector(from: sim_core::Vec2) -> Vector {
    Vector::new(from.x, from.y)
}

pub fn world(twins: &[Twin]) -> PhysicsWorld {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    world.integration_parameters.dt = sim_core::TICK_SECONDS;
    world.integration_parameters.num_solver_iterations = 1;
    world.integration_parameters.max_ccd_substeps = 0;
    for twin in twins {
        let body = match twin.motion {
            Some((velocity, spin)) => {
                RigidBodyBuilder::dynamic().linvel(vector(velocity)).angvel(spin).can_sleep(false)
            }
            None => RigidBodyBuilder::fixed(),
        };
        let corners = twin.corners.iter().copied().map(vector).collect();
        let collider = match twin.corners.len() {
            0 => ColliderBuilder::ball(twin.radius),
            _ => ColliderBuilder::convex_polyline(corners).expect("the corners are convex"),
        };
        world.insert(
            body.translation(vector(twin.at)).rotation(twin.rotation.to_angle()),
            collider.restitution(1.0).friction(0.0),
        );
    }
    world
}
