//! Moving, turning and resizing things, which comes to changing some of their numbers.

use glam::Vec2;
use sim_core::{Rect, heading};

use super::{Draft, Thing};
use crate::document::{Address, Document, values};

/// A change of place, angle and size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motion {
    pub(crate) pivot: Vec2,
    pub(crate) shift: Vec2,
    pub(crate) degrees: f32,
    pub(crate) scale: f32,
}

impl Motion {
    pub(crate) const NONE: Self = Self { pivot: Vec2::ZERO, shift: Vec2::ZERO, degrees: 0.0, scale: 1.0 };

    pub(crate) fn shift(shift: Vec2) -> Self {
        Self { shift, ..Self::NONE }
    }

    pub(crate) fn point(self, point: Vec2) -> Vec2 {
        if self.degrees == 0.0 && self.scale == 1.0 {
            return point + self.shift;
        }
        self.pivot + heading(self.degrees).rotate(point - self.pivot) * self.scale + self.shift
    }

    /// It stays upright.
    pub(crate) fn area(self, area: Rect) -> Rect {
        let middle = self.point(area.min.midpoint(area.max));
        let half = area.size() / 2.0 * self.scale;
        Rect { min: middle - half, max: middle + half }
    }
}

/// How some numbers answer a motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Point,
    Area,
    /// Lengths, and points that lie round a thing's own place.
    Size,
    Angle,
    Velocity,
}

/// Some numbers of a thing, as they were before a motion began.
#[derive(Clone, Debug)]
pub(crate) struct Measure {
    address: Address,
    sort: Sort,
    numbers: Vec<f32>,
}

impl Measure {
    fn moved(&self, motion: Motion) -> Vec<f32> {
        let moved: Vec<f32> = match (self.sort, &self.numbers[..]) {
            (Sort::Point, &[x, y]) => motion.point(Vec2::new(x, y)).to_array().into(),
            (Sort::Velocity, &[x, y]) => heading(motion.degrees).rotate(Vec2::new(x, y)).to_array().into(),
            (Sort::Area, &[left, top, right, bottom]) => {
                let Rect { min, max } =
                    motion.area(Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) });
                vec![min.x, min.y, max.x, max.y]
            }
            (Sort::Size, lengths) => lengths.iter().map(|length| length * motion.scale).collect(),
            (Sort::Angle, &[angle]) if motion.degrees != 0.0 => {
                vec![(angle + motion.degrees).rem_euclid(360.0)]
            }
            (Sort::Angle, arc) => arc.iter().map(|end| end + motion.degrees).collect(),
            (_, misshapen) => misshapen.into(),
        };
        // A number that stays is written as it was, however many digits it has.
        let settled = |(new, &old): (f32, &f32)| {
            if (new - old).abs() > 0.01 && new.is_finite() { values::tidy(new) } else { old }
        };
        moved.into_iter().zip(&self.numbers).map(settled).collect()
    }
}

/// The point that snaps to the grid when they are moved.
pub(crate) fn anchor(measures: &[Measure]) -> Option<Vec2> {
    let placed = measures.iter().find(|measure| matches!(measure.sort, Sort::Point | Sort::Area))?;
    Some(Vec2::from_slice(placed.numbers.get(..2)?))
}

/// The one point that they have, if that is all.
pub(crate) fn lone_point(measures: &[Measure]) -> Option<Vec2> {
    let points = measures.iter().filter(|measure| measure.sort == Sort::Point);
    anchor(measures)
        .filter(|_| points.count() == 1 && measures.iter().all(|measure| measure.sort != Sort::Area))
}

/// Sets the numbers to what a motion makes of them. A default that stays as it is is not written out.
pub(crate) fn apply(measures: &[Measure], motion: Motion, document: &mut Document) {
    for measure in measures {
        let moved = measure.moved(motion);
        if moved != *document.numbers(&measure.address).as_ref().unwrap_or(&measure.numbers) {
            document.set(&measure.address, values::numbers(&moved));
        }
    }
}

struct Gatherer<'a> {
    document: &'a Document,
    found: Vec<Measure>,
}

impl Gatherer<'_> {
    /// With no `default`, a key that is not given has no part in a motion.
    fn add(&mut self, sort: Sort, address: Address, default: &[f32]) {
        let numbers = match self.document.get(&address) {
            Some(item) => values::numbers_in(item),
            None => (!default.is_empty()).then(|| default.into()),
        };
        self.found.extend(numbers.map(|numbers| Measure { address, sort, numbers }));
    }

    fn add_points(&mut self, sort: Sort, address: &Address) {
        let points = self.document.points(address, usize::MAX).into_iter();
        self.found.extend(points.map(|(address, at)| Measure {
            address,
            sort,
            numbers: at.to_array().into(),
        }));
    }
}

/// The keys of a wall whose points lie round its `at`.
pub(crate) const WALL_POINTS: [&str; 3] = ["path", "vertices", "parts"];
pub(super) const RING_RADIUS: f32 = 200.0;
pub(super) const WHIRL_RADIUS: f32 = 300.0;
pub(super) const STREAM_VELOCITY: Vec2 = Vec2::new(100.0, 0.0);

impl Draft {
    /// Those of all that is selected.
    pub(crate) fn measures(&self) -> Vec<Measure> {
        let mut all = Gatherer { document: &self.document, found: Vec::new() };
        let middle = (self.arena() / 2.0).to_array();
        for &thing in &self.selection {
            let table = self.address(thing);
            match thing {
                Thing::Player => all.add(Sort::Point, table.key("at"), &middle),
                // Its places are its parent's, so it goes wherever that does.
                Thing::Group(_) if self.parent_name(thing).is_some() => {}
                Thing::Group(_) => self.measure_group(thing, &mut all),
                Thing::Wall(_) => self.measure_wall(thing, &mut all),
                Thing::Current(_) if self.is_whirlpool(thing) => {
                    all.add(Sort::Point, table.key("at"), &middle);
                    all.add(Sort::Size, table.key("radius"), &[WHIRL_RADIUS]);
                }
                Thing::Current(_) => {
                    all.add(Sort::Area, table.key("area"), &[]);
                    all.add(Sort::Velocity, table.key("velocity"), &STREAM_VELOCITY.to_array());
                }
            }
        }
        all.found
    }

    pub(crate) fn move_selection(&mut self, motion: Motion) {
        apply(&self.measures(), motion, &mut self.document);
    }

    pub(crate) fn is_whirlpool(&self, thing: Thing) -> bool {
        ["at", "radius", "swirl", "pull"].into_iter().any(|key| self.has(thing, key))
    }

    /// From one place of a grid or a rack to the next, if that is not given.
    pub(super) fn usual_spacing(&self, thing: Thing, formation: &str) -> f32 {
        let radius = self.radius(thing).unwrap_or_default();
        if formation == "grid" { 3.0 * radius } else { 2.0 * radius + 1.0 }
    }

    fn measure_group(&self, thing: Thing, all: &mut Gatherer) {
        let table = self.address(thing);
        ["at", "line", "path"].into_iter().for_each(|key| all.add_points(Sort::Point, &table.key(key)));
        all.add(Sort::Area, table.key("area"), &[]);
        all.add(Sort::Angle, table.key("direction"), &[]);
        let is_lone = self.document.points(&table.key("at"), 2).len() == 1;
        all.add(Sort::Angle, table.key("angle"), if is_lone { &[0.0] } else { &[] });
        for key in ["ring", "grid", "rack"].into_iter().filter(|key| self.has(thing, key)) {
            let formation = table.key(key);
            all.add(Sort::Point, formation.key("at"), &(self.arena() / 2.0).to_array());
            if key == "ring" {
                all.add(Sort::Size, formation.key("radius"), &[RING_RADIUS]);
                all.add(Sort::Angle, formation.key("arc"), &[0.0]);
            } else {
                all.add(Sort::Size, formation.key("spacing"), &[self.usual_spacing(thing, key)]);
                all.add(Sort::Angle, formation.key("angle"), if key == "rack" { &[0.0] } else { &[] });
            }
        }
    }

    fn measure_wall(&self, thing: Thing, all: &mut Gatherer) {
        let table = self.address(thing);
        let has_points = WALL_POINTS.into_iter().any(|key| self.has(thing, key));
        // A wall that is written as points of the arena stays so.
        if has_points && !["at", "angle", "spin", "sway", "flip"].into_iter().any(|key| self.has(thing, key))
        {
            return WALL_POINTS.into_iter().for_each(|key| all.add_points(Sort::Point, &table.key(key)));
        }
        if self.has(thing, "at") {
            all.add_points(Sort::Point, &table.key("at"));
        } else {
            all.add(Sort::Point, table.key("at"), &[0.0, 0.0]);
        }
        WALL_POINTS.into_iter().for_each(|key| all.add_points(Sort::Size, &table.key(key)));
        all.add(Sort::Size, table.key("size"), &[]);
        all.add(Sort::Size, table.key("radius"), &[]);
        all.add(Sort::Angle, table.key("angle"), &[0.0]);
        all.add(Sort::Velocity, table.key("sway").key("reach"), &[]);
    }
}
