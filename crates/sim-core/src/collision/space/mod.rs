//! Collisions among many shapes, for use without a level or a player.

pub(crate) mod filter;
pub(crate) mod query;
pub(crate) mod walk;

use std::collections::BTreeSet;

use super::index::Index;
use super::shape::Shape;
use super::{Contact, Placed, Pose, collide, rounding};
use crate::Rect;
use filter::Filter;
use query::Query;

/// A body that moves is filed with this share of its size to spare, so that most moves need no filing.
const LEEWAY: f32 = 0.15;

/// Names a body of a [`Space`]. An id is never used twice, and an older body's is less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId {
    serial: u64,
    slot: u32,
}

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
    /// What it is filed under.
    area: Rect,
    filter: Filter,
    ignores: BTreeSet<BodyId>,
}

impl Member {
    /// A rectangle that holds it. A plump shape's is that of its circle, which spares reading its corners.
    #[inline]
    fn bounds(&self, may_be_loose: bool) -> Rect {
        let placed = self.shape.placed(self.pose);
        let is_plump = may_be_loose && placed.form.inner_radius() > 0.45;
        let bounds = if is_plump { Placed::circle(placed.at, placed.radius) } else { placed }.bounds();
        bounds.grown(rounding(self.pose.at.abs().max_element() + placed.radius))
    }

    #[inline]
    fn can_meet(&self, other: &Self) -> bool {
        let ignores = |one: &Self, other: &Self| !one.ignores.is_empty() && one.ignores.contains(&other.id);
        self.id != other.id
            && self.filter.meets(other.filter)
            && !ignores(self, other)
            && !ignores(other, self)
    }
}

/// A set of shapes that finds which of them overlap, and answers a [`Query`] about the rest.
///
/// Adding, moving or removing a body, and asking what is near it, take about the same time however many there are.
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
    /// By the slot in their ids.
    members: Vec<Option<Member>>,
    free_slots: Vec<u32>,
    next_serial: u64,
    index: Index,
    found: Vec<Collision>,
}

impl Space {
    /// An empty space.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a body.
    pub fn insert(&mut self, shape: Shape, pose: Pose) -> BodyId {
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.members.push(None);
            self.members.len() as u32 - 1
        });
        let id = BodyId { serial: self.next_serial, slot };
        self.next_serial += 1;
        let member = Member {
            id,
            shape,
            pose,
            area: Rect::NOTHING,
            filter: Filter::default(),
            ignores: BTreeSet::new(),
        };
        self.members[slot as usize] = Some(member);
        self.change(id, 0.0, |_| {});
        id
    }

    /// Takes a body out, and gives back its shape.
    pub fn remove(&mut self, body: BodyId) -> Option<Shape> {
        let member = self.members.get_mut(body.slot as usize)?.take_if(|member| member.id == body)?;
        self.index.remove(body.slot);
        self.free_slots.push(body.slot);
        Some(member.shape)
    }

    /// Moves a body.
    pub fn set_pose(&mut self, body: BodyId, pose: Pose) {
        self.change(body, LEEWAY, |member| member.pose = pose);
    }

    /// Gives a body another shape.
    pub fn set_shape(&mut self, body: BodyId, shape: Shape) {
        self.change(body, 0.0, |member| {
            member.shape = shape;
            member.area = Rect::NOTHING;
        });
    }

    /// Sets what a body is and what it meets.
    pub fn set_filter(&mut self, body: BodyId, filter: Filter) {
        self.change(body, 0.0, |member| member.filter = filter);
    }

    /// Puts `other` on the ignore list of `body`. A pair is skipped if either lists the other.
    pub fn ignore(&mut self, body: BodyId, other: BodyId) {
        self.change(body, 0.0, |member| _ = member.ignores.insert(other));
    }

    /// Takes `other` off the ignore list of `body`, however often it was put there.
    pub fn unignore(&mut self, body: BodyId, other: BodyId) {
        self.change(body, 0.0, |member| _ = member.ignores.remove(&other));
    }

    /// Empties the ignore list of `body`.
    pub fn clear_ignores(&mut self, body: BodyId) {
        self.change(body, 0.0, |member| member.ignores.clear());
    }

    /// Where a body is.
    pub fn pose(&self, body: BodyId) -> Option<Pose> {
        Some(self.member(body)?.pose)
    }

    /// A body's shape.
    pub fn shape(&self, body: BodyId) -> Option<&Shape> {
        Some(&self.member(body)?.shape)
    }

    /// What a body is and what it meets.
    pub fn filter(&self, body: BodyId) -> Option<Filter> {
        Some(self.member(body)?.filter)
    }

    /// Every body with its shape and pose. A new body may take the place in this order of one that was removed.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Shape, Pose)> {
        self.members.iter().flatten().map(|member| (member.id, &member.shape, member.pose))
    }

    /// How many bodies it holds.
    pub fn len(&self) -> usize {
        self.members.len() - self.free_slots.len()
    }

    /// Whether it holds no body.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Starts a question about every body.
    #[inline]
    pub fn query(&self) -> Query<'_> {
        Query::new(self, None)
    }

    /// Starts a question about the bodies that `body` meets: not itself, nor those that a filter or an ignore
    /// list keeps from it. If it has been removed, that is every body.
    #[inline]
    pub fn query_as(&self, body: BodyId) -> Query<'_> {
        Query::new(self, self.member(body))
    }

    /// Every overlapping pair once, the older body first, in order of id.
    pub fn collisions(&mut self) -> &[Collision] {
        self.gather(|space, found| {
            for first in space.members.iter().flatten() {
                space.find_collisions(first, |second| first.id.serial < second.id.serial, found);
            }
        })
    }

    /// The collisions of `body`, which is `first` in each, with all others, in order of id.
    pub fn collisions_of(&mut self, body: BodyId) -> &[Collision] {
        self.gather(|space, found| {
            if let Some(first) = space.member(body) {
                space.find_collisions(first, |_| true, found);
            }
        })
    }

    #[inline]
    fn member(&self, body: BodyId) -> Option<&Member> {
        self.members.get(body.slot as usize)?.as_ref().filter(|member| member.id == body)
    }

    /// Changes a body, and files it again if it has left the area that it is filed under.
    #[inline]
    fn change(&mut self, body: BodyId, leeway: f32, change: impl FnOnce(&mut Member)) {
        let member = self.members.get_mut(body.slot as usize).and_then(Option::as_mut);
        let Some(member) = member.filter(|member| member.id == body) else { return };
        change(member);
        let bounds = member.bounds(leeway > 0.0);
        if !member.area.encloses(bounds) {
            member.area = bounds.grown(leeway * bounds.size().min_element());
            self.index.set(body.slot, member.area);
        }
    }

    #[inline(always)]
    fn find_collisions(
        &self,
        first: &Member,
        is_wanted: impl Fn(&Member) -> bool,
        found: &mut Vec<Collision>,
    ) {
        if first.filter.mask == 0 {
            return;
        }
        self.index.near(first.bounds(true), |slot| {
            if slot != first.id.slot
                && let Some(second) = &self.members[slot as usize]
                && is_wanted(second)
                && first.can_meet(second)
                && let Some(contact) = collide(&first.shape, first.pose, &second.shape, second.pose)
            {
                found.push(Collision { first: first.id, second: second.id, contact });
            }
        });
    }

    #[inline]
    fn gather(&mut self, find: impl FnOnce(&Self, &mut Vec<Collision>)) -> &[Collision] {
        let mut found = std::mem::take(&mut self.found);
        found.clear();
        find(self, &mut found);
        found.sort_unstable_by_key(|collision| (collision.first.serial, collision.second.serial));
        self.found = found;
        &self.found
    }
}
