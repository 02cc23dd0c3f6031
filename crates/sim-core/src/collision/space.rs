//! Collisions among many shapes, for use without a level or a player.

use super::grid::{Bound, Grid};
use super::shape::Shape;
use super::{Contact, Pose, collide};

/// Names a body of a [`Space`]. An id is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(u64);

/// Two bodies that overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The body that the contact's direction points from.
    pub first: BodyId,
    /// The body that it points to.
    pub second: BodyId,
    /// How they overlap.
    pub contact: Contact,
}

#[derive(Clone, Debug)]
struct Member {
    id: BodyId,
    shape: Shape,
    pose: Pose,
    ignores: Vec<BodyId>,
}

impl Member {
    fn bound(&self) -> Bound {
        let placed = self.shape.placed(self.pose);
        // The margin covers the rounding of a centre that is far from the origin.
        let radius = placed.radius + placed.at.abs().max_element() * f32::EPSILON;
        if placed.at.is_finite() { Bound { at: placed.at, radius } } else { Bound::default() }
    }

    fn meet(&self, other: &Self) -> Option<Collision> {
        if self.id == other.id || self.ignores.contains(&other.id) || other.ignores.contains(&self.id) {
            return None;
        }
        let contact = collide(&self.shape, self.pose, &other.shape, other.pose)?;
        Some(Collision { first: self.id, second: other.id, contact })
    }
}

/// A set of shapes that finds which of them overlap, in time proportional to their number.
///
/// A method that is given the id of a removed body does nothing.
///
/// ```
/// use sim_core::{Pose, Shape, Space, Vec2};
///
/// let mut space = Space::new();
/// let ship = space.insert(Shape::regular(3, 10.0)?, Pose::new(Vec2::ZERO, 0.0));
/// let rock = space.insert(Shape::circle(5.0)?, Pose::new(Vec2::new(50.0, 0.0), 0.0));
/// assert!(space.collisions().is_empty());
///
/// space.set_pose(rock, Pose::new(Vec2::new(13.0, 0.0), 0.0));
/// let hit = space.collisions_of(ship)[0];
/// assert_eq!((hit.second, hit.contact.direction, hit.contact.depth), (rock, Vec2::X, 2.0));
///
/// space.ignore(rock, ship);
/// assert!(space.collisions_of(ship).is_empty());
/// # Ok::<(), sim_core::ShapeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Space {
    /// In order of id.
    members: Vec<Member>,
    next_id: u64,
    /// Empty whenever the grid is out of date.
    bounds: Vec<Bound>,
    grid: Grid,
    found: Vec<Collision>,
}

impl Space {
    /// An empty space.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a body.
    pub fn insert(&mut self, shape: Shape, pose: Pose) -> BodyId {
        let id = BodyId(self.next_id);
        self.next_id += 1;
        self.members.push(Member { id, shape, pose, ignores: Vec::new() });
        self.bounds.clear();
        id
    }

    /// Takes a body out, and gives back its shape.
    pub fn remove(&mut self, body: BodyId) -> Option<Shape> {
        let index = self.index(body)?;
        self.bounds.clear();
        Some(self.members.remove(index).shape)
    }

    /// Moves a body.
    pub fn set_pose(&mut self, body: BodyId, pose: Pose) {
        if let Some(index) = self.index(body) {
            self.members[index].pose = pose;
            self.bounds.clear();
        }
    }

    /// Puts `other` on the ignore list of `body`. A pair is skipped if either lists the other.
    pub fn ignore(&mut self, body: BodyId, other: BodyId) {
        if let Some(index) = self.index(body) {
            self.members[index].ignores.push(other);
        }
    }

    /// Empties the ignore list of `body`.
    pub fn clear_ignores(&mut self, body: BodyId) {
        if let Some(index) = self.index(body) {
            self.members[index].ignores.clear();
        }
    }

    /// Every overlapping pair once, the older body first, in order of id.
    pub fn collisions(&mut self) -> &[Collision] {
        self.prepare();
        let members = &self.members;
        let test = |found: &mut Vec<Collision>, a: u32, b: u32| {
            found.extend(members[a.min(b) as usize].meet(&members[a.max(b) as usize]));
        };
        let _ = self.grid.pairs((0, 1), &mut self.found, test, |_| false);
        self.sorted()
    }

    /// The collisions of `body`, which is `first` in each, with all others, in order of id.
    pub fn collisions_of(&mut self, body: BodyId) -> &[Collision] {
        self.prepare();
        if let Some(index) = self.index(body) {
            let test =
                |other: u32| self.found.extend(self.members[index].meet(&self.members[other as usize]));
            self.grid.overlapping(self.bounds[index], test);
        }
        self.sorted()
    }

    fn index(&self, body: BodyId) -> Option<usize> {
        self.members.binary_search_by_key(&body, |member| member.id).ok()
    }

    fn prepare(&mut self) {
        self.found.clear();
        if self.bounds.is_empty() {
            self.bounds.extend(self.members.iter().map(Member::bound));
            self.grid.rebuild(&self.bounds);
        }
    }

    fn sorted(&mut self) -> &[Collision] {
        self.found.sort_unstable_by_key(|collision| (collision.first, collision.second));
        &self.found
    }
}
