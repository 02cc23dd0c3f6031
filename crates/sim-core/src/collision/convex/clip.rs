//! The Separating Axis Test over a move: each face's gap closes or opens steadily, so the move is in touch
//! from when the last gap closes until the first opens.

use glam::Vec2;
use wide::f32x4;

use super::{Block, Convex, Gaps};
use crate::collision::Placed;
use crate::math::inverse;

/// Stands in for the rate of a gap that does not change.
const STILL: f32 = 1e-20;

/// A move along a unit vector, which does not count as meeting what it enters by no more than `slack`.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub(crate) direction: Vec2,
    /// The move ends after this distance.
    pub(crate) range: f32,
    /// If it is negative, a miss by that much is a hit.
    pub(crate) slack: f32,
}

/// The stretch of a path's line that is behind some faces, in distances from its start.
#[derive(Clone, Copy)]
pub(crate) struct Clip {
    /// Where it first touches.
    pub(crate) touch: f32,
    /// Where it is first and last deeper than the slack.
    pub(crate) enter: f32,
    pub(crate) leave: f32,
    /// The outward normal of the face that it enters by. At a corner that is the one that turns it least, so
    /// no seam of a floor throws it up.
    pub(crate) normal: Vec2,
    /// How strong that face's claim is.
    claim: f32,
}

impl Clip {
    /// The same, for the two shapes in each other's roles.
    #[inline(always)]
    pub(crate) fn reversed(self) -> Self {
        Self { normal: -self.normal, ..self }
    }
}

impl Placed<'_, Convex> {
    /// Clips the path of a point, with the faces moved out by `round`.
    #[inline(always)]
    pub(crate) fn clip_point(self, point: Vec2, round: f32, path: Path) -> Option<Clip> {
        let point = self.local(point);
        self.clip(path, |block| block.gaps_to(point, self.radius) - f32x4::splat(round))
    }

    /// Clips the path of a polygon, with the faces of both moved out by `round`.
    #[inline(always)]
    pub(crate) fn clip_polygon(self, mover: Placed<Convex>, round: f32, path: Path) -> Option<Clip> {
        let [ahead, back] = [self.gauge(mover), mover.gauge(self)];
        let own = self.clip(path, |block| ahead(block) - f32x4::splat(round))?;
        let reversed = Path { direction: -path.direction, ..path };
        let its = mover.clip(reversed, |block| back(block) - f32x4::splat(round))?;
        let both = Clip {
            touch: own.touch.max(its.touch),
            enter: own.enter.max(its.enter),
            leave: own.leave.min(its.leave),
            claim: own.claim.max(its.claim),
            normal: if its.claim > own.claim { -its.normal } else { own.normal },
        };
        (both.enter <= both.leave).then_some(both)
    }

    #[inline(always)]
    fn clip(self, path: Path, gauge: impl Fn(&Block) -> f32x4) -> Option<Clip> {
        let against = inverse(self.rotation).rotate(-path.direction);
        let [never, always] = [f32::MAX, f32::MIN].map(f32x4::splat);
        // A path can dip under the slack in the notch that it leaves at a seam, so faces are judged deeper down.
        let judged = f32x4::splat(path.slack.max(3.0 * path.slack));
        let mut claims = Gaps { gaps: always, faces: [f32x4::ZERO; 2] };
        let [mut touch, mut enter, mut leave] = [always, always, never];
        for block in self.form.blocks.iter() {
            let gaps = gauge(block);
            let closing = block.x * f32x4::splat(against.x) + block.y * f32x4::splat(against.y);
            let is_closing = closing.simd_gt(f32x4::splat(STILL));
            let per_gap = f32x4::ONE / is_closing.select(closing, closing.fast_min(f32x4::splat(-STILL)));
            let deep = (gaps + f32x4::splat(path.slack)) * per_gap;
            touch = touch.fast_max(is_closing.select(gaps * per_gap, always));
            enter = enter.fast_max(is_closing.select(deep, always));
            leave = leave.fast_min(is_closing.select(never, deep));
            let claim = is_closing.select((gaps + judged) * per_gap, always);
            claims = claims.or_wider(Gaps { gaps: claim, faces: [block.x, block.y] });
        }
        let enter = enter.fast_reduce_max();
        let leave = leave.fast_reduce_min();
        if enter.max(0.0) > leave {
            return None;
        }
        let (claim, normal) = claims.widest();
        let normal = Vec2::from(normal);
        // A face that a ray runs along is crossed wherever rounding has it, so it cannot be trusted.
        let touch =
            if path.slack < 0.0 { enter - path.slack / normal.dot(against) } else { touch.fast_reduce_max() };
        (touch.min(enter) <= path.range).then(|| Clip {
            touch,
            enter,
            leave,
            normal: self.rotation.rotate(normal),
            claim,
        })
    }
}
