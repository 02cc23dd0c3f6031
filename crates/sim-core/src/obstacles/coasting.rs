//! Moves four bodies at once through open water, which is most of a large tick. Each step gives the very bits that
//! `motion.rs` does for one, and whatever is not routine is left to that.

use glam::Vec2;
use wide::f32x4;

use super::body::Body;
use super::neighbours::Filed;
use crate::collision::grid::{Bound, ROUNDING};
use crate::math::TICK_SECONDS;

#[derive(Clone, Copy)]
struct Points {
    x: f32x4,
    y: f32x4,
}

#[inline(always)]
fn numbers<T>([a, b, c, d]: &[T; 4], field: impl Fn(&T) -> f32) -> f32x4 {
    f32x4::from_array([field(a), field(b), field(c), field(d)])
}

impl Points {
    #[inline(always)]
    fn of<T>([a, b, c, d]: &[T; 4], field: impl Fn(&T) -> Vec2) -> Self {
        let ([a, b], [c, d]) = ([field(a), field(b)], [field(c), field(d)]);
        Self { x: f32x4::from_array([a.x, b.x, c.x, d.x]), y: f32x4::from_array([a.y, b.y, c.y, d.y]) }
    }

    #[inline(always)]
    fn each(self) -> [Vec2; 4] {
        let [[ax, ay, bx, by], [cx, cy, dx, dy]] =
            [self.x.interleave_low(self.y).to_array(), self.x.interleave_high(self.y).to_array()];
        [Vec2::new(ax, ay), Vec2::new(bx, by), Vec2::new(cx, cy), Vec2::new(dx, dy)]
    }

    #[inline(always)]
    fn distance_squared(self, other: Self) -> f32x4 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        x * x + y * y
    }

    /// As [`step_rotation`](crate::math::step_rotation).
    #[inline(always)]
    fn turned(self, step: Self) -> Self {
        let (x, y) = (step.x * self.x - step.y * self.y, step.y * self.x + step.x * self.y);
        let scale = 1.5 - 0.5 * (x * x + y * y);
        Self { x: x * scale, y: y * scale }
    }
}

/// As [`Bound::holds`].
#[inline(always)]
fn hold(circles: &[Bound; 4], at: Points, radius: f32x4) -> f32x4 {
    let room = numbers(circles, |circle| circle.radius) - radius - ROUNDING;
    Points::of(circles, |circle| circle.at).distance_squared(at).simd_lt(room * room.abs())
}

/// What four bodies have to stay within.
pub(super) struct Bounds<'a> {
    pub(super) arena: Vec2,
    pub(super) clearings: Option<&'a [Bound; 4]>,
    pub(super) leases: Option<&'a [Bound; 4]>,
}

/// Moves and files bodies that drift and are plain. Returns a bit for each that has left its bounds, or has moved
/// by its `stride`.
#[inline(always)]
pub(super) fn coast(
    bodies: &mut [Body; 4],
    filings: &mut [Filed; 4],
    bounds: Bounds,
    stride: impl Fn(&Body) -> f32,
) -> u32 {
    let from = Points::of(bodies, |body| body.at);
    let velocity = Points::of(bodies, |body| body.velocity);
    let at = Points { x: from.x + velocity.x * TICK_SECONDS, y: from.y + velocity.y * TICK_SECONDS };
    let rotation = Points::of(bodies, |body| body.rotation).turned(Points::of(bodies, |body| body.spin));
    let radius = numbers(bodies, |body| body.radius);
    for (lane, (body, filed)) in bodies.iter_mut().zip(filings).enumerate() {
        (body.from, body.at, body.rotation) = (body.at, at.each()[lane], rotation.each()[lane]);
        *filed = Filed { bound: Bound { at: body.at, radius: body.radius }, margin: 0.0 };
    }

    let stride = numbers(bodies, stride) * radius;
    let inset = radius + ROUNDING;
    let mut is_routine = at.distance_squared(from).simd_lt(stride * stride)
        & at.x.fast_min(at.y).simd_ge(inset)
        & at.x.simd_le(bounds.arena.x - inset)
        & at.y.simd_le(bounds.arena.y - inset);
    if let Some(clearings) = bounds.clearings {
        is_routine &= hold(clearings, at, radius) & hold(clearings, from, radius);
    }
    if let Some(leases) = bounds.leases {
        is_routine &= hold(leases, at, radius);
    }
    !is_routine.to_bitmask() & 0b1111
}
