//! Two fingers never lift at once, and the one that is late must not turn a diagonal aim straight.

use glam::Vec2;

/// Seconds within which two releases count as one.
const GRACE: f32 = 0.08;
/// A push that turns the player and hardly moves it.
const NUDGE: f32 = 0.02;

/// The diagonal that the keys have just left, and the seconds for which it still counts.
#[derive(Default)]
pub(super) struct Diagonal(Option<(Vec2, f32)>);

impl Diagonal {
    /// Hears that a release has changed the push of the keys.
    pub(super) fn release(&mut self, before: Vec2, after: Vec2) {
        let is_diagonal = before.x != 0.0 && before.y != 0.0;
        if before != after {
            let left = if is_diagonal { Some(before) } else { self.0.map(|(diagonal, _)| diagonal) };
            self.0 = left.map(|diagonal| (diagonal, GRACE));
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.0.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
    }

    /// The push that was meant. Swimming follows the keys at once; only the aim waits.
    pub(super) fn meant(&self, push: Vec2, is_aiming: bool) -> Vec2 {
        match self.0 {
            Some((diagonal, _)) if push == Vec2::ZERO => diagonal * NUDGE,
            Some((diagonal, _)) if is_aiming => diagonal,
            _ => push,
        }
    }
}
