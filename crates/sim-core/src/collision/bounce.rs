//! The perfectly elastic bounce.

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
    let [a, b] = velocities;
    let closing = (a - b).dot(direction);
    if closing <= 0.0 {
        return velocities;
    }
    let [of_a, of_b] = shares(masses);
    let change = direction * (2.0 * closing);
    [a - change * of_a, b + change * of_b].map(limited)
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
