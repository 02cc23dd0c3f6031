//! Moving a shape through a space without passing into anything.

use glam::Vec2;

use super::query::Query;
use super::{BodyId, Space};
use crate::collision::Pose;
use crate::collision::cast::{Hit, Path};
use crate::collision::shape::Shape;
use crate::collision::slide::{self, Hits, Surroundings};

/// Leaving one body of a corner may mean entering the other, so getting clear takes up to this many pushes.
const MAX_PUSHES: usize = 4;

/// How a move went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slide {
    /// Where it ended.
    pub at: Vec2,
    hits: Hits<BodyId>,
}

impl Slide {
    /// What turned it aside or stopped it, in order. Each distance is from the start of the move.
    pub fn hits(&self) -> &[(BodyId, Hit)] {
        &self.hits
    }

    /// What is left of a velocity that ran into those surfaces: its part along the last, or none in a corner.
    pub fn deflect(&self, velocity: Vec2) -> Vec2 {
        let mut against = self.hits.iter().map(|(_, hit)| hit).filter(|hit| velocity.dot(hit.normal) < 0.0);
        let Some(last) = against.next_back() else { return velocity };
        let left = slide::along(velocity, last.normal);
        let is_blocked = self.hits.iter().any(|(_, hit)| left.dot(hit.normal) < -1e-3 * left.length());
        if is_blocked { Vec2::ZERO } else { left }
    }
}

struct Walker<'a> {
    query: Query<'a>,
    shape: &'a Shape,
    pose: Pose,
}

impl Surroundings for Walker<'_> {
    type Id = BodyId;

    fn cast(&self, at: Vec2, travel: Vec2) -> Option<(BodyId, Hit)> {
        self.query.cast_shape(self.shape, self.pose.moved_to(at), travel)
    }

    fn clear_place(&self, mut at: Vec2) -> Vec2 {
        let mut earlier = Vec2::ZERO;
        for _ in 0..MAX_PUSHES {
            // The deepest is the true surface: a tile that is only just entered would push sideways.
            let contacts =
                self.query.overlapping(self.shape, self.pose.moved_to(at)).map(|(_, contact)| contact);
            let Some(deepest) = contacts.max_by(|a, b| a.depth.total_cmp(&b.depth)) else { break };
            at -= deepest.push_after(earlier);
            earlier = deepest.direction;
        }
        at
    }
}

impl Query<'_> {
    /// Where a shape gets to if it is pushed out of what it overlaps, moves by `travel`, and slides along
    /// whatever it meets. It passes through nothing at any speed, and does not catch on seams between tiles.
    pub fn slide(&self, shape: &Shape, pose: Pose, travel: Vec2) -> Slide {
        let walker = Walker { query: *self, shape, pose };
        let travel = if travel.is_finite() { travel } else { Vec2::ZERO };
        let (at, hits) = slide::slide(&walker, pose.at, travel, 2.0 * Path::slack_at(pose.at));
        Slide { at, hits }
    }
}

impl Space {
    /// Moves a body as [`Query::slide`] would, among the bodies that it meets. `None` if it has been removed.
    ///
    /// ```
    /// use sim_core::{Pose, Shape, Space, Vec2};
    ///
    /// let mut space = Space::new();
    /// let tile = Shape::rectangle(Vec2::splat(16.0))?;
    /// for column in 0..100 {
    ///     space.insert(tile.clone(), Pose::from(Vec2::new(16.0 * column as f32, 16.0)));
    /// }
    /// let hero = space.insert(tile, Pose::from(Vec2::ZERO));
    ///
    /// let mut velocity = Vec2::new(120.0, 0.0);
    /// for _ in 0..600 {
    ///     velocity.y += 15.0;
    ///     velocity = space.move_and_slide(hero, velocity / 60.0).unwrap().deflect(velocity);
    /// }
    /// assert!(space.pose(hero).unwrap().at().distance(Vec2::new(1200.0, 0.0)) < 0.01);
    /// # Ok::<(), sim_core::ShapeError>(())
    /// ```
    pub fn move_and_slide(&mut self, body: BodyId, travel: Vec2) -> Option<Slide> {
        let member = self.member(body)?;
        let slide = self.query_as(body).slide(&member.shape, member.pose, travel);
        self.set_pose(body, member.pose.moved_to(slide.at));
        Some(slide)
    }
}
