//! Walls: where each convex part is, and what lies in the way of a move.

mod beads;
mod motion;
mod part;
pub(crate) mod seams;

use std::sync::Arc;

use glam::Vec2;

use crate::Rules;
use crate::collision::Placed;
use crate::collision::cast::{self, Path};
use crate::collision::convex::entry::Entry;
use crate::collision::grid::Bound;
use crate::collision::index::Index;
use crate::ignores::{Ignores, Names};
use crate::level::{Place, Problem, Wall};
use crate::math::Rect;
use beads::Bead;
use motion::Motion;
pub use part::WallPart;

/// So many long parts are filed whole, which is quicker while they are few.
const FEW_LONG_PARTS: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Walls {
    pub(crate) parts: Vec<WallPart>,
    motions: Vec<Motion>,
    any_moves: bool,
    any_flips: bool,
    /// Each part under all the space that it ever sweeps, or else each of its beads where that is now.
    index: Arc<Index>,
    /// The part that each of the index's items belongs to.
    owners: Arc<Vec<u32>>,
    /// How many more long parts are filed whole.
    whole_left: usize,
    /// The beads that move, with their items, and a rectangle that they never leave.
    roaming: Vec<(u32, Bead)>,
    range: Rect,
}

impl Walls {
    pub(crate) fn new(walls: &[Wall], names: &mut Names, rules: &Rules) -> Result<Self, Problem> {
        let mut made = Self {
            parts: Vec::new(),
            motions: Vec::new(),
            any_moves: false,
            any_flips: false,
            index: Arc::default(),
            owners: Arc::default(),
            whole_left: if rules.logic().strings_walls { FEW_LONG_PARTS } else { usize::MAX },
            roaming: Vec::new(),
            range: Rect::NOTHING,
        };
        walls.iter().try_for_each(|wall| made.add(wall, names, 0))?;
        Ok(made)
    }

    /// How many walls there are, each of one or more parts.
    pub(crate) fn len(&self) -> usize {
        self.motions.len()
    }

    /// Adds a wall as it stands after `ticks`.
    pub(crate) fn add(&mut self, wall: &Wall, names: &mut Names, ticks: u64) -> Result<(), Problem> {
        let number = self.len();
        let motion = Motion::new(wall, names, ticks);
        let parts = wall.parts.iter().map(|corners| WallPart::new(number, corners, &motion));
        let parts: Vec<WallPart> = parts.collect::<Result<_, _>>().map_err(|cause| {
            Problem::error(Place::Wall(number), "vertices", cause.to_string(), "make each part convex")
        })?;
        for part in parts {
            self.file(&part, motion.swept(&part));
            self.parts.push(part);
        }
        self.any_moves |= motion.moves();
        self.any_flips |= wall.flip != 0.0;
        self.motions.push(motion);
        Ok(())
    }

    /// Files the part that comes next.
    fn file(&mut self, part: &WallPart, swept: Rect) {
        let owners = Arc::make_mut(&mut self.owners);
        let mut file = |area| {
            let item = owners.len() as u32;
            Arc::make_mut(&mut self.index).set(item, area);
            owners.push(self.parts.len() as u32);
            item
        };
        match beads::string(part, swept) {
            Some(string) if self.whole_left == 0 => {
                let filed: Vec<_> = string.map(|bead| (file(bead.area(part)), bead)).collect();
                if part.moves() {
                    self.roaming.extend(filed);
                    self.range = self.range.union(swept);
                }
            }
            string => {
                self.whole_left -= usize::from(string.is_some());
                file(swept);
            }
        }
    }

    pub(crate) fn set_clock(&mut self, ticks: u64) {
        if self.any_moves {
            for motion in self.motions.iter_mut().filter(|motion| motion.moves()) {
                motion.set_clock(ticks);
            }
            for part in self.parts.iter_mut().filter(|part| part.moves()) {
                part.follow(&self.motions[part.wall()]);
            }
            for &(item, bead) in &self.roaming {
                let part = &self.parts[self.owners[item as usize] as usize];
                Arc::make_mut(&mut self.index).set(item, bead.area(part));
            }
        }
    }

    /// Puts the walls back as they were before the first tick, with no last move.
    pub(crate) fn rewind(&mut self) {
        self.set_clock(0);
        self.set_clock(0);
    }

    /// Swings the flippers through a tick. Call it before setting the clock.
    pub(crate) fn work_flippers(&mut self, is_held: bool) {
        if self.any_flips {
            self.motions.iter_mut().for_each(|motion| motion.flipper.work(is_held));
        }
    }

    pub(crate) fn has_flippers(&self) -> bool {
        self.any_flips
    }

    pub(crate) fn flipper_angles(&self) -> impl Iterator<Item = f32> {
        self.motions.iter().filter(|motion| motion.flipper.swing != 0.0).map(|motion| motion.flipper.angle)
    }

    pub(crate) fn is_flipping(&self, wall: usize) -> bool {
        self.motions[wall].flipper.is_striking()
    }

    pub(crate) fn set_present(&mut self, wall: usize, is_present: bool) {
        self.motions[wall].is_present = is_present;
    }

    /// Makes a wall let `filter` through.
    pub(crate) fn open_to(&mut self, wall: usize, filter: &Ignores) {
        self.motions[wall].filter.add(filter);
    }

    /// The share of speed that a part gives back.
    pub(crate) fn bounce(&self, part: &WallPart) -> f32 {
        self.motions[part.wall()].bounce
    }

    /// Whether a part is there now, and stops `filter`.
    #[inline]
    fn is_in_the_way(&self, part: u32, filter: &Ignores) -> bool {
        let motion = &self.motions[self.parts[part as usize].wall()];
        motion.is_present && motion.filter.meets(filter)
    }

    /// The velocity of a point that is fixed to `part`.
    pub(crate) fn surface_velocity(&self, part: &WallPart, point: Vec2) -> Vec2 {
        self.motions[part.wall()].velocity_at(point)
    }

    #[inline]
    pub(crate) fn stops(&self, wall: usize, filter: &Ignores) -> bool {
        self.motions.get(wall).is_some_and(|motion| motion.filter.meets(filter))
    }

    #[inline(always)]
    fn filed_in(&self, area: Rect, mut found: impl FnMut(u32)) {
        self.index.near(area, |item| found(self.owners[item as usize]));
    }

    /// Calls `found`, in no particular order and once for each bead, with each part that may reach into `area` and stops `filter`.
    #[inline]
    pub(crate) fn near(&self, area: Rect, filter: &Ignores, mut found: impl FnMut(u32)) {
        self.filed_in(area, |part| {
            if self.is_in_the_way(part, filter) {
                found(part);
            }
        });
    }

    /// A circle round a point, of up to a radius, that no wall ever reaches into.
    pub(crate) fn clearing(&self, at: Vec2, mut radius: f32) -> Bound {
        let area = Rect::spanning(at, at).grown(radius);
        if area.overlaps(self.range) {
            return Bound { at, radius: 0.0 };
        }
        self.filed_in(area, |part| {
            let part = &self.parts[part as usize];
            radius = radius.min(if part.moves() { 0.0 } else { part.placed().side_of(at).1 });
        });
        Bound { at, radius }
    }

    /// Whether a circle overlaps any part at all.
    pub(crate) fn touch(&self, at: Vec2, radius: f32) -> bool {
        let mut touches = false;
        self.filed_in(Rect::spanning(at, at).grown(radius), |part| {
            let part = &self.parts[part as usize];
            touches = touches
                || self.motions[part.wall()].is_present && part.placed().meet_circle(at, radius).is_some();
        });
        touches
    }

    /// How deep a circle is in the `counted` parts.
    pub(crate) fn depth(
        &self,
        at: Vec2,
        radius: f32,
        filter: &Ignores,
        counted: fn(&WallPart) -> bool,
    ) -> f32 {
        let mut deepest = 0.0f32;
        self.near(Rect::spanning(at, at).grown(radius), filter, |part| {
            let part = &self.parts[part as usize];
            if counted(part)
                && let Some(contact) = part.placed().meet_circle(at, radius)
            {
                deepest = deepest.max(contact.depth);
            }
        });
        deepest
    }

    /// The first of the `counted` parts that a point would enter on its way.
    pub(crate) fn crossing(
        &self,
        [from, to]: [Vec2; 2],
        filter: &Ignores,
        rules: &Rules,
        counted: impl Fn(&WallPart) -> bool,
    ) -> Option<(Entry, &WallPart)> {
        self.first(Rect::spanning(from, to), filter, |part| {
            let placed = part.placed();
            let entry = counted(part).then(|| placed.entry(placed.local(from), placed.local(to)))??;
            Some((if rules.logic().orders_entries { entry.exact_share } else { entry.share }, entry))
        })
    }

    /// How far a circle gets along a unit vector before a wall stops it, and that wall's normal.
    pub(crate) fn sweep(&self, circle: Bound, path: Path, filter: &Ignores) -> Option<(f32, Vec2)> {
        let mover = Placed::circle(Vec2::ZERO, circle.radius);
        let test = |path: Path, item: u32| {
            let number = self.owners[item as usize];
            let part = Some(&self.parts[number as usize]).filter(|_| self.is_in_the_way(number, filter))?;
            Some((number, cast::sweep(mover, path, part.placed().with(part.form()).moved(-circle.at))?))
        };
        let (_, hit) = cast::first(&self.index, mover.bounds().moved(circle.at), path, test)?;
        Some((hit.distance.max(0.0), hit.normal))
    }

    /// The part with the least measure. Ties go to the first in the level, whatever the index's layout.
    pub(crate) fn first<T: Copy>(
        &self,
        area: Rect,
        filter: &Ignores,
        measure: impl Fn(&WallPart) -> Option<(f32, T)>,
    ) -> Option<(T, &WallPart)> {
        let mut best: Option<((f32, u32), T)> = None;
        self.near(area, filter, |part| {
            if let Some((value, found)) = measure(&self.parts[part as usize])
                && best.is_none_or(|(least, _)| (value, part) < least)
            {
                best = Some(((value, part), found));
            }
        });
        best.map(|((_, part), found)| (found, &self.parts[part as usize]))
    }
}
