//! Moving a shape through a space without passing into anything.

use glam::Vec2;
use smallvec::SmallVec;

use super::query::Query;
use super::{BodyId, Space};
use crate::collision::cast::{Hit, Path};
use crate::collision::compound::short_way_out;
use crate::collision::shape::Shape;
use crate::collision::slide::{self, Hits, Surroundings};
use crate::collision::{Contact, Pose};

/// Leaving one body of a corner may mean entering the other, so getting clear takes up to this many pushes.
const MAX_PUSHES: usize = 4;

/// How a move went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slide {
    /// Where it ended.
    pub at: Vec2,
    /// Whether it began in something with no way out, as between a piston and a wall.
    pub is_crushed: bool,
    hits: Hits<BodyId>,
}

impl Slide {
    /// What pushed it, turned it aside or stopped it, in order. Each distance is from the start of the move.
    pub fn hits(&self) -> &[(BodyId, Hit)] {
        &self.hits
    }

    /// Whether it met a surface that lies, give or take 45°, toward a unit vector: a floor for [`Vec2::Y`].
    pub fn touches_toward(&self, direction: Vec2) -> bool {
        self.hits.iter().any(|(_, hit)| hit.normal.dot(direction) < -0.7)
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

    fn clear_place(&self, at: Vec2) -> Vec2 {
        self.way_out(at).ok().flatten().map_or(at, |(_, way)| at + way.direction * way.depth)
    }
}

/// There is no room for the shape nearby.
struct Stuck;

impl Walker<'_> {
    /// The deepest overlap is with the true surface: a tile that is only just entered would push sideways.
    fn deepest(&self, at: Vec2) -> Option<(BodyId, Contact)> {
        self.query
            .overlapping(self.shape, self.pose.moved_to(at))
            .max_by(|a, b| a.1.depth.total_cmp(&b.1.depth))
    }

    /// The body that the shape is deepest in, if any, and a push that gets it clear without going through another.
    fn way_out(&self, at: Vec2) -> Result<Option<(BodyId, Contact)>, Stuck> {
        let Some((body, first)) = self.deepest(at) else { return Ok(None) };
        let slack = Path::slack_at(at);
        let pose = self.pose.moved_to(at);
        let inside: SmallVec<[BodyId; 8]> =
            self.query.overlapping(self.shape, pose).map(|(id, _)| id).collect();
        let is_free = |shift: Vec2| {
            let in_the_way = || self.query.cast_sparing(|id| inside.contains(&id), self.shape, pose, shift);
            self.deepest(at + shift).is_none_or(|(_, left)| left.depth < slack / 2.0)
                && in_the_way().is_none_or(|(_, hit)| hit.distance > shift.length() - slack)
        };
        let mut shift = Vec2::ZERO;
        let mut earlier = Vec2::ZERO;
        for _ in 0..MAX_PUSHES {
            let Some((_, next)) = self.deepest(at + shift) else { break };
            shift -= next.push_after(earlier);
            earlier = next.direction;
        }
        let (direction, depth) = shift.normalize_and_length();
        let pushed = Some(Contact { direction, depth }).filter(|_| is_free(shift));
        let searched = || short_way_out(first.reversed(), 3.0 * self.shape.radius, is_free);
        Ok(Some((body, pushed.or_else(searched).ok_or(Stuck)?)))
    }
}

impl Query<'_> {
    /// Where a shape gets to if it is pushed out of what it overlaps, moves by `travel`, and slides along
    /// whatever it meets. It passes through nothing at any speed, and does not catch on seams between tiles.
    pub fn slide(&self, shape: &Shape, pose: Pose, travel: Vec2) -> Slide {
        let walker = Walker { query: *self, shape, pose };
        let travel = if travel.is_finite() { travel } else { Vec2::ZERO };
        let way_out = walker.way_out(pose.at);
        let is_crushed = way_out.is_err();
        let push = way_out.ok().flatten();
        let start = pose.at + push.map_or(Vec2::ZERO, |(_, way)| way.direction * way.depth);
        let (at, mut hits) = slide::slide(&walker, start, travel, 2.0 * Path::slack_at(pose.at));
        if let Some((body, Contact { direction: normal, .. })) = push {
            let placed = shape.placed(pose.moved_to(start));
            hits.insert(
                0,
                (body, Hit { distance: 0.0, point: placed.at - normal * placed.extent(-normal), normal }),
            );
        }
        Slide { at, is_crushed, hits }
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
