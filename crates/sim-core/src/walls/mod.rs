//! Walls: where each convex part is, and what lies in the way of a move.

mod index;
pub(crate) mod seams;

use glam::Vec2;

use crate::collision::Placed;
use crate::collision::convex::Convex;
use crate::collision::grid::Bound;
use crate::collision::shape::Form;
use crate::collision::sweep::Entry;
use crate::filter::{Filter, Names};
use crate::level::{Place, Problem, Sway, Wall};
use crate::math::{Rect, TICK_RATE, between, heading};
use crate::{Rules, Shape};
use index::Index;

/// One convex part of a wall, as it stands now.
#[derive(Clone, Debug)]
pub struct WallPart {
    wall: usize,
    hull: Convex,
    /// The same outline, for testing against a body of any form.
    form: Form,
    /// The centroid, relative to the wall's pivot.
    centre: Vec2,
    radius: f32,
    /// The centroid's place and the rotation, a tick ago and now.
    before: [Vec2; 2],
    now: [Vec2; 2],
    moves: bool,
}

impl WallPart {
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

    /// Whether it turns or sways.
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

#[derive(Clone, Debug)]
struct Motion {
    filter: Filter,
    home: Vec2,
    angle: f32,
    spin: f32,
    sway: Option<Sway>,
    pivot: Vec2,
    velocity: Vec2,
    rotation: Vec2,
}

impl Motion {
    fn moves(&self) -> bool {
        self.spin != 0.0 || self.sway.is_some()
    }

    /// Poses come from the clock, not from the last tick, so that a mill never drifts out of time.
    fn set_clock(&mut self, ticks: u64) {
        let seconds = ticks as f64 / f64::from(TICK_RATE);
        let turned = |start: f32, rate: f64| heading(((f64::from(start) + rate * seconds) % 360.0) as f32);
        self.rotation = turned(self.angle, self.spin.into());
        if let Some(sway) = self.sway {
            let swing = turned(sway.phase, 360.0 / f64::from(sway.period));
            self.pivot = self.home + sway.reach * swing.y;
            self.velocity = sway.reach * (swing.x * std::f32::consts::TAU / sway.period);
        }
    }

    fn stand(&self, centre: Vec2) -> [Vec2; 2] {
        [self.pivot + self.rotation.rotate(centre), self.rotation]
    }

    fn swept(&self, part: &WallPart) -> Rect {
        let around = |corner: &Vec2| self.rotation.rotate(part.centre + *corner * part.radius);
        let corners = || part.corners().iter().map(around);
        let (min, max) = if self.spin == 0.0 {
            (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max))
        } else {
            let reach = Vec2::splat(corners().map(Vec2::length).fold(0.0, f32::max));
            (-reach, reach)
        };
        let sway = self.sway.map_or(Vec2::ZERO, |sway| sway.reach.abs());
        Rect { min: self.home + min - sway, max: self.home + max + sway }.grown(0.1)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Walls {
    pub(crate) parts: Vec<WallPart>,
    motions: Vec<Motion>,
    any_moves: bool,
    index: Index,
}

impl Walls {
    pub(crate) fn new(walls: &[Wall], arena: Vec2, names: &mut Names) -> Result<Self, Problem> {
        let mut made = Self::default();
        for (number, wall) in walls.iter().enumerate() {
            let mut motion = Motion {
                filter: names.filter(&wall.name, &wall.ignore),
                home: wall.at,
                angle: wall.angle,
                spin: wall.spin,
                sway: wall.sway,
                pivot: wall.at,
                velocity: Vec2::ZERO,
                rotation: Vec2::X,
            };
            motion.set_clock(0);
            for corners in &wall.parts {
                let shape = Shape::polygon(corners).map_err(|cause| {
                    Problem::error(
                        Place::Wall(number),
                        "vertices",
                        cause.to_string(),
                        "make each part convex",
                    )
                })?;
                let now = motion.stand(shape.centre);
                let moves = motion.moves();
                let Shape { form, centre, radius } = shape;
                if let Some(hull) = form.hull().cloned() {
                    made.parts.push(WallPart {
                        wall: number,
                        hull,
                        form,
                        centre,
                        radius,
                        before: now,
                        now,
                        moves,
                    });
                }
            }
            made.any_moves |= motion.moves();
            made.motions.push(motion);
        }
        let swept: Vec<Rect> = made.parts.iter().map(|part| made.motions[part.wall].swept(part)).collect();
        made.index = Index::new(arena, &swept);
        Ok(made)
    }

    pub(crate) fn set_clock(&mut self, ticks: u64) {
        if self.any_moves {
            self.motions
                .iter_mut()
                .filter(|motion| motion.moves())
                .for_each(|motion| motion.set_clock(ticks));
            for part in self.parts.iter_mut().filter(|part| part.moves) {
                (part.before, part.now) = (part.now, self.motions[part.wall].stand(part.centre));
            }
        }
    }

    /// The velocity of a point that is fixed to `part`.
    pub(crate) fn surface_velocity(&self, part: &WallPart, point: Vec2) -> Vec2 {
        let motion = &self.motions[part.wall];
        motion.velocity + (point - motion.pivot).perp() * motion.spin.to_radians()
    }

    #[inline]
    pub(crate) fn stops(&self, wall: usize, filter: &Filter) -> bool {
        self.motions.get(wall).is_some_and(|motion| motion.filter.meets(filter))
    }

    /// Calls `found`, perhaps more than once, with each part that may reach into `area` and stops `filter`.
    #[inline]
    pub(crate) fn near(&self, area: Rect, filter: &Filter, mut found: impl FnMut(u32)) {
        if !self.parts.is_empty() {
            self.index.near(area, |part| {
                if self.stops(self.parts[part as usize].wall, filter) {
                    found(part);
                }
            });
        }
    }

    /// Whether a circle overlaps any part at all.
    pub(crate) fn touch(&self, at: Vec2, radius: f32) -> bool {
        let overlaps = |part: u32| self.parts[part as usize].placed().meet_circle(at, radius).is_some();
        !self.parts.is_empty() && self.index.any(Rect::spanning(at, at).grown(radius), overlaps)
    }

    /// How deep a circle is in the `counted` parts.
    pub(crate) fn depth(
        &self,
        at: Vec2,
        radius: f32,
        filter: &Filter,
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
        filter: &Filter,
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
    pub(crate) fn sweep(
        &self,
        Bound { at: from, radius }: Bound,
        direction: Vec2,
        range: f32,
        filter: &Filter,
        rules: &Rules,
    ) -> Option<(f32, Vec2)> {
        let area = Rect::spanning(from, from + direction * range).grown(radius);
        let ((distance, normal), _) = self.first(area, filter, |part| {
            let is_in_line = direction.perp_dot(part.now[0] - from).abs() <= part.radius + radius;
            let touch =
                is_in_line.then(|| part.placed().sweep(from, direction, radius, rules.corner_slack))??;
            Some((touch.0, touch))
        })?;
        (distance <= range).then_some((distance, normal))
    }

    /// The part with the least measure. Ties go to the first in the level, whatever the index's layout.
    fn first<T: Copy>(
        &self,
        area: Rect,
        filter: &Filter,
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
