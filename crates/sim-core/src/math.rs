//! Arithmetic that gives the same bits on every platform.

use glam::Vec2;

/// Ticks in a second of play.
pub const TICK_RATE: u32 = 120;
/// Seconds in a tick.
pub const TICK_SECONDS: f32 = 1.0 / TICK_RATE as f32;

/// The nearest whole number of ticks.
pub(crate) fn ticks(seconds: f32) -> u64 {
    (f64::from(seconds) * f64::from(TICK_RATE)).round() as u64
}

/// The unit vector at an angle: 0 is right and 90 is down. Right angles are exact.
pub fn heading(degrees: f32) -> Vec2 {
    let degrees = f64::from(degrees) % 360.0;
    let quarters = (degrees / 90.0).round();
    let (sin, cos) = libm::sincos((degrees - quarters * 90.0).to_radians());
    let quarter_turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][(quarters as i32 & 3) as usize];
    quarter_turns.rotate(Vec2::new(cos as f32, sin as f32))
}

/// The angle of a vector, from 0 to 360 degrees.
pub fn degrees(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x).to_degrees().rem_euclid(360.0)
}

/// The point `share` of the way from one to another. A library's own is free to fuse its multiply and add.
#[inline]
pub(crate) fn between(from: Vec2, to: Vec2, share: f32) -> Vec2 {
    from + (to - from) * share
}

/// The rotation that undoes `rotation`.
#[inline]
pub(crate) fn inverse(rotation: Vec2) -> Vec2 {
    Vec2::new(rotation.x, -rotation.y)
}

/// Turns a unit vector by a step. One Newton iteration keeps it at unit length for ever.
#[inline]
pub(crate) fn step_rotation(rotation: Vec2, step: Vec2) -> Vec2 {
    let turned = step.rotate(rotation);
    turned * (1.5 - 0.5 * turned.length_squared())
}

/// Turns `vector` by the small angle whose sine is given, keeping its length.
#[inline]
pub(crate) fn turn_by_sine(vector: Vec2, sine: f32) -> Vec2 {
    // In `f32` the step's rounding error would compound into a steady gain or loss of speed.
    let sine = f64::from(sine);
    let cosine = (1.0 - sine * sine).sqrt();
    let x = f64::from(vector.x);
    let y = f64::from(vector.y);
    Vec2::new((cosine * x - sine * y) as f32, (sine * x + cosine * y) as f32)
}

/// Turns `vector` toward a unit vector, by no more than the angle whose sine is `most`.
#[inline]
pub(crate) fn turn_toward(vector: Vec2, wanted: Vec2, most: f32) -> Vec2 {
    let facing = vector.normalize_or_zero();
    let off = facing.perp_dot(wanted);
    let hardest = if off < 0.0 { -most } else { most };
    turn_by_sine(vector, if facing.dot(wanted) < 0.0 { hardest } else { off.clamp(-most, most) })
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// Top left corner.
    pub min: Vec2,
    /// Bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// Overlaps nothing, and adds nothing to a union.
    pub(crate) const NOTHING: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

    /// The rectangle from the origin to `size`.
    pub fn sized(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Whether `point` is inside or on the border.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// The rectangle with every side moved out by `margin`.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub(crate) fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    #[inline]
    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    #[inline]
    pub(crate) fn encloses(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && self.max.cmpge(other.max).all()
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && self.max.cmpge(other.min).all()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_angles_are_exact() {
        assert_eq!(
            [0.0, 90.0, 180.0, -90.0, 720.0].map(heading),
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X]
        );
    }

    #[test]
    fn an_hour_of_turning_keeps_length() {
        let step = heading(0.731);
        let mut rotation = Vec2::X;
        let mut velocity = Vec2::new(100.0, 0.0);
        for _ in 0..ticks(3600.0) {
            rotation = step_rotation(rotation, step);
            velocity = turn_by_sine(velocity, step.y);
        }
        assert!((rotation.length() - 1.0).abs() < 1e-6);
        assert!((velocity.length() - 100.0).abs() < 0.05);
    }
}
