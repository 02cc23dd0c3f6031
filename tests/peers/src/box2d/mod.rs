//! Box2D v3, called through its C interface, since a safe wrapper's checks would be timed with it.

mod shape;
mod tree;
mod world;

use std::ffi::c_void;

use boxdd_sys::ffi::*;
pub use shape::Shape;
use sim_core::{Pose, Vec2};
pub use tree::Tree;
pub use world::World;

fn vector(from: Vec2) -> b2Vec2 {
    b2Vec2 { x: from.x, y: from.y }
}

fn rotation(from: Vec2) -> b2Rot {
    b2Rot { c: from.x, s: from.y }
}

fn transform(pose: Pose) -> b2Transform {
    b2Transform { p: vector(pose.at()), q: rotation(pose.rotation()) }
}

/// What a callback gets its closure back from.
fn context<F>(closure: &mut F) -> *mut c_void {
    std::ptr::from_mut(closure).cast()
}
