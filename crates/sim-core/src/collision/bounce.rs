//! Bounces: perfectly elastic ones, and those that lose or gain speed.

use glam::Vec2;

use crate::limits::MAX_SPEED;

/// The velocities of two bodies after a perfectly elastic bounce along the unit vector `direction`, which
/// points from the first to the second.
///
/// One mass may be infinite. Bodies that are already parting are left alone, and neither leaves faster
/// than [`MAX_SPEED`].
///
/// ```
/// use sim_core::{Vec2, bounce};
///
/// let after = bounce([Vec2::new(10.0, 0.0), Vec2::ZERO], [3.0, 1.0], Vec2::X);
/// assert_eq!(after, [Vec2::new(5.0, 0.0), Vec2::new(15.0, 0.0)]);
/// ```
#[inline]
pub fn bounce(velocities: [Vec2; 2], masses: [f32; 2], direction: Vec2) -> [Vec2; 2] {
    if (velocities[0] - velocities[1]).dot(direction) <= 0.0 {
        return velocities;
    }
    bounce_with_restitution(velocities, masses, direction, 1.0).map(limited)
}

/// Like [`bounce`], but the two part at `restitution` times the speed that they closed at, and no speed limit
/// applies. At 0 they stay together, and above 1 one of them is a bumper.
///
/// ```
/// use sim_core::{Vec2, bounce_with_restitution};
///
/// let falling = Vec2::new(3.0, 10.0);
/// let [ball, _] = bounce_with_restitution([falling, Vec2::ZERO], [1.0, f32::INFINITY], Vec2::Y, 0.5);
/// assert_eq!(ball, Vec2::new(3.0, -5.0));
/// ```
#[inline]
pub fn bounce_with_restitution(
    [a, b]: [Vec2; 2],
    masses: [f32; 2],
    direction: Vec2,
    restitution: f32,
) -> [Vec2; 2] {
    let closing = (a - b).dot(direction).max(0.0);
    let [of_a, of_b] = shares(masses);
    let change = direction * ((1.0 + restitution) * closing);
    [a - change * of_a, b + change * of_b]
}

/// How much of a bounce or a push each of two bodies takes: the lighter takes more.
#[inline]
pub(crate) fn shares([a, b]: [f32; 2]) -> [f32; 2] {
    match (a.is_finite(), b.is_finite()) {
        (true, true) if a + b > 0.0 => [b / (a + b), a / (a + b)],
        (true, true) => [0.5; 2],
        (a_moves, b_moves) => [a_moves.into(), b_moves.into()],
    }
}

#[inline]
pub(crate) fn limited(velocity: Vec2) -> Vec2 {
    // Aiming a hair under the limit keeps rounding from landing over it.
    let too_fast = velocity.length_squared() > MAX_SPEED * MAX_SPEED;
    if too_fast { velocity * (MAX_SPEED * 0.999_999 / velocity.length()) } else { velocity }
}
