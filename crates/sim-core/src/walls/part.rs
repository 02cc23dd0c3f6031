//! One convex part of a wall.

use glam::Vec2;

use super::motion::Motion;
use crate::collision::Placed;
use crate::collision::convex::Convex;
use crate::collision::form::Form;
use crate::math::between;
use crate::{Pose, Shape, ShapeError};

/// One convex part of a wall, as it stands now.
#[derive(Clone, Debug)]
pub struct WallPart {
    wall: usize,
    hull: Convex,
    /// The same outline, for testing against a body of any form.
    form: Form,
    /// The centroid, relative to the wall's pivot.
    pub(super) centre: Vec2,
    radius: f32,
    /// The centroid's place and the rotation, a tick ago and now.
    before: [Vec2; 2],
    now: [Vec2; 2],
    moves: bool,
}

impl WallPart {
    pub(super) fn new(wall: usize, corners: &[Vec2], motion: &Motion) -> Result<Self, ShapeError> {
        let Shape { form, centre, radius } = Shape::polygon(corners)?;
        let hull = form.hull().cloned().ok_or(ShapeError::NoArea)?;
        let now = motion.stand(centre);
        Ok(Self { wall, hull, form, centre, radius, before: now, now, moves: motion.moves() })
    }

    /// Moves it to where its wall now is.
    pub(super) fn follow(&mut self, motion: &Motion) {
        self.before = self.now;
        self.now = motion.stand(self.centre);
    }

    /// The index of its wall in the level.
    pub fn wall(&self) -> usize {
        self.wall
    }

    /// Its corners round its centroid, unturned, as shares of [`WallPart::radius`].
    pub fn corners(&self) -> &[Vec2] {
        &self.hull.corners
    }

    /// The distance from its centroid to its furthest corner.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Where its centroid was `lag` of a tick ago.
    pub fn at(&self, lag: f32) -> Vec2 {
        between(self.now[0], self.before[0], lag)
    }

    /// The unit vector that its x axis lay along `lag` of a tick ago.
    pub fn rotation(&self, lag: f32) -> Vec2 {
        between(self.now[1], self.before[1], lag).normalize_or(self.now[1])
    }

    /// Its shape, round its centroid.
    pub fn shape(&self) -> Shape {
        Shape { form: self.form.clone(), centre: Vec2::ZERO, radius: self.radius }
    }

    /// Where that shape was `lag` of a tick ago.
    pub fn pose(&self, lag: f32) -> Pose {
        Pose::facing(self.at(lag), self.rotation(lag))
    }

    /// Whether it turns, sways, comes or goes.
    pub fn moves(&self) -> bool {
        self.moves
    }

    pub(crate) fn form(&self) -> &Form {
        &self.form
    }

    pub(crate) fn placed(&self) -> Placed<'_, Convex> {
        Placed { form: &self.hull, at: self.now[0], rotation: self.now[1], radius: self.radius }
    }

    pub(crate) fn placed_before(&self) -> Placed<'_, Convex> {
        Placed { at: self.before[0], rotation: self.before[1], ..self.placed() }
    }
}
