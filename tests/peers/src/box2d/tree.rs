//! Box2D's tree by itself, which is quicker to ask than a world.

use std::ffi::{c_int, c_void};

use boxdd_sys::ffi::*;
use sim_core::{Rect, Vec2};

use super::{context, vector};

pub struct Tree {
    tree: b2DynamicTree,
    proxies: Vec<(c_int, Rect)>,
}

fn aabb(area: Rect) -> b2AABB {
    b2AABB { lowerBound: vector(area.min), upperBound: vector(area.max) }
}

// Each callback gets back the closure of type `F` that its caller lends for the length of the call.
impl Tree {
    pub fn new(areas: impl Iterator<Item = Rect>) -> Self {
        // SAFETY: the tree has just been made.
        unsafe {
            let mut tree = b2DynamicTree_Create(16);
            let create = |(item, area)| (b2DynamicTree_CreateProxy(&mut tree, aabb(area), 1, item), area);
            let proxies = (0..).zip(areas).map(create).collect();
            b2DynamicTree_Rebuild(&mut tree, true);
            Self { tree, proxies }
        }
    }

    /// Files an item again, with a margin, if it has left the last one.
    pub fn set(&mut self, item: usize, area: Rect, margin: f32) {
        let (proxy, filed) = &mut self.proxies[item];
        if !(filed.contains(area.min) && filed.contains(area.max)) {
            *filed = area.grown(margin);
            // SAFETY: the proxy is this tree's.
            unsafe { b2DynamicTree_MoveProxy(&mut self.tree, *proxy, aabb(*filed)) }
        }
    }

    pub fn near<F: FnMut(usize)>(&self, area: Rect, mut found: F) {
        unsafe extern "C" fn call<F: FnMut(usize)>(_: c_int, item: u64, found: *mut c_void) -> bool {
            // SAFETY: see above.
            unsafe { (*found.cast::<F>())(item as usize) };
            true
        }
        // SAFETY: the tree and the closure outlive the call.
        unsafe { b2DynamicTree_QueryAll(&self.tree, aabb(area), Some(call::<F>), context(&mut found)) };
    }

    /// `test` gives the share of `travel` that is still worth searching.
    pub fn along<F: FnMut(usize) -> f32>(&self, mover: Rect, travel: Vec2, mut test: F) {
        unsafe extern "C" fn call<I, F: FnMut(usize) -> f32>(
            _: *const I,
            _: c_int,
            item: u64,
            test: *mut c_void,
        ) -> f32 {
            // SAFETY: see above.
            unsafe { (*test.cast::<F>())(item as usize) }
        }
        let translation = vector(travel);
        // SAFETY: the tree, the input and the closure outlive the call.
        unsafe {
            if mover.min == mover.max {
                let input = b2RayCastInput { origin: vector(mover.min), translation, maxFraction: 1.0 };
                b2DynamicTree_RayCast(&self.tree, &input, 1, Some(call::<_, F>), context(&mut test));
            } else {
                let input = b2BoxCastInput { box_: aabb(mover), translation, maxFraction: 1.0 };
                b2DynamicTree_BoxCast(&self.tree, &input, 1, Some(call::<_, F>), context(&mut test));
            }
        }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // SAFETY: the tree is never used again.
        unsafe { b2DynamicTree_Destroy(&mut self.tree) }
    }
}
