//! Where each thing is, for outlining it and for finding it under the pointer.

use std::collections::HashMap;

use glam::Vec2;
use sim_core::level::{Behaviour, Flow, Group, Layer, Level, Placement, Timing};
use sim_core::{Rect, World, degrees};

use crate::draft::Thing;
use crate::draft::handles::Pose;
use crate::draft::measures::Motion;

/// One piece of a figure.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// A body.
    Disc(Vec2, f32),
    /// A convex part of a wall.
    Slab(Vec<Vec2>),
    /// These two are mostly water, so whatever is in them is found first.
    Area(Rect),
    Round(Vec2, f32),
    Trail(Vec<Vec2>),
}

impl Mark {
    pub(crate) fn bounds(&self) -> Rect {
        match self {
            Self::Disc(at, radius) | Self::Round(at, radius) => Rect { min: *at, max: *at }.grown(*radius),
            Self::Area(area) => *area,
            Self::Slab(points) | Self::Trail(points) => {
                union(points.iter().map(|&at| Rect { min: at, max: at })).unwrap_or(Rect::sized(Vec2::ZERO))
            }
        }
    }

    pub(crate) fn moved(&self, motion: Motion) -> Self {
        let each = |points: &[Vec2]| points.iter().map(|&point| motion.point(point)).collect();
        match self {
            Self::Disc(at, radius) => Self::Disc(motion.point(*at), *radius),
            Self::Round(at, radius) => Self::Round(motion.point(*at), radius * motion.scale),
            Self::Area(area) => Self::Area(motion.area(*area)),
            Self::Slab(corners) => Self::Slab(each(corners)),
            Self::Trail(points) => Self::Trail(each(points)),
        }
    }

    pub(crate) fn is_hollow(&self) -> bool {
        matches!(self, Self::Area(_) | Self::Round(..))
    }

    /// Whether a point is in it, or within `slack` of it.
    pub(crate) fn touches(&self, point: Vec2, slack: f32) -> bool {
        let is_near = |(from, to): (&Vec2, &Vec2)| {
            let along = *to - *from;
            let share = ((point - *from).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
            point.distance(*from + along * share) <= slack
        };
        match self {
            Self::Disc(at, radius) | Self::Round(at, radius) => point.distance(*at) <= radius + slack,
            Self::Area(area) => area.grown(slack).contains(point),
            Self::Trail(points) => points.iter().zip(points.iter().skip(1)).any(is_near),
            Self::Slab(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let mut sides = edges.clone().map(|(from, to)| (*to - *from).perp_dot(point - *from) > 0.0);
                sides.next().is_some_and(|first| sides.all(|side| side == first))
                    || edges.clone().any(is_near)
            }
        }
    }
}

pub(crate) fn union(areas: impl IntoIterator<Item = Rect>) -> Option<Rect> {
    areas.into_iter().reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) thing: Thing,
    pub(crate) marks: Vec<Mark>,
    /// `None` for what is nowhere in particular.
    pub(crate) bounds: Option<Rect>,
    /// Whether it may be missing from the picture, since it comes later or leaves.
    pub(crate) is_timed: bool,
    /// What its places are reckoned from.
    pub(crate) parent: Pose,
}

impl Figure {
    fn new(thing: Thing, marks: Vec<Mark>, is_timed: bool) -> Self {
        Self {
            thing,
            bounds: union(marks.iter().map(Mark::bounds)),
            marks,
            is_timed,
            parent: Pose::default(),
        }
    }

    pub(crate) fn bounds_of<'a>(figures: impl IntoIterator<Item = &'a Self>) -> Option<Rect> {
        union(figures.into_iter().filter_map(|figure| figure.bounds))
    }

    /// Where its first body starts.
    pub(crate) fn body(&self) -> Option<Vec2> {
        self.marks.iter().find_map(|mark| if let Mark::Disc(at, _) = mark { Some(*at) } else { None })
    }
}

pub(super) fn draw(level: &Level, wall_tables: &[usize], world: Option<&World>) -> Vec<Figure> {
    let player = Mark::Disc(level.player.place(&level.arena), level.player.radius);
    let mut figures =
        Vec::from_iter(level.rooms.is_empty().then(|| Figure::new(Thing::Player, vec![player], false)));
    figures.extend(groups(level, world));

    let walls: Vec<_> = wall_tables.iter().zip(&level.walls).collect();
    for copies in walls.chunk_by(|a, b| a.0 == b.0) {
        let slabs = copies.iter().flat_map(|(_, wall)| {
            let pose = Pose { at: wall.at, degrees: wall.angle };
            wall.parts
                .iter()
                .map(move |part| Mark::Slab(part.iter().map(|&corner| pose.to_world(corner)).collect()))
        });
        let (&table, wall) = copies[0];
        figures.push(Figure::new(Thing::Wall(table), slabs.collect(), wall.timing != Timing::default()));
    }
    for (index, current) in level.currents.iter().enumerate() {
        let mark = match current.flow {
            Flow::Stream { area, .. } => Some(Mark::Area(area)),
            Flow::Whirl { at, radius, .. } => Some(Mark::Round(at, radius)),
            _ => None,
        };
        figures.push(Figure::new(
            Thing::Current(index),
            Vec::from_iter(mark),
            current.timing != Timing::default(),
        ));
    }
    figures
}

fn groups(level: &Level, world: Option<&World>) -> Vec<Figure> {
    // Where the first body of each group is, which for one that is scattered only the world knows.
    let mut firsts: Vec<Option<Pose>> = vec![None; level.groups.len()];
    for body in world.into_iter().flat_map(|world| world.obstacles().layer(Layer::Play)) {
        if let Some(first @ None) = firsts.get_mut(body.group) {
            *first = Some(Pose { at: body.at, degrees: degrees(body.rotation(0.0)) });
        }
    }
    let mut parents = HashMap::new();
    for (group, first) in level.groups.iter().zip(&firsts) {
        let planned = match &group.placement {
            Placement::At(places) if group.source.is_none() => places.first().copied(),
            _ => None,
        };
        if let Some(pose) = first.or(planned.map(|at| Pose { at, degrees: group.angle.low })) {
            parents.entry(group.name.as_str()).or_insert(pose);
        }
    }
    let figure = |(index, (group, first)): (usize, (&Group, &Option<Pose>))| {
        let parent = group
            .source
            .as_ref()
            .map_or(Some(&Pose::default()), |source| parents.get(source.name()))
            .copied();
        let marks = parent.map(|parent| group_marks(group, parent, *first)).unwrap_or_default();
        let is_timed = group.wave.arrive > 0.0 || group.after.is_some();
        Figure { parent: parent.unwrap_or_default(), ..Figure::new(Thing::Group(index), marks, is_timed) }
    };
    level.groups.iter().zip(&firsts).enumerate().map(figure).collect()
}

fn group_marks(group: &Group, parent: Pose, first: Option<Pose>) -> Vec<Mark> {
    let disc =
        |index: usize, at| Mark::Disc(at, group.radii.get(index).copied().unwrap_or(group.radius.high));
    let mut marks = match &group.placement {
        Placement::At(places) => {
            places.iter().enumerate().map(|(index, &at)| disc(index, parent.to_world(at))).collect()
        }
        Placement::Area(area) if group.source.is_none() => {
            let sample =
                first.map(|first| disc(0, first.at.clamp(area.min.min(area.max), area.max.max(area.min))));
            [Mark::Area(*area)].into_iter().chain(sample).collect()
        }
        _ => Vec::from_iter(first.map(|first| disc(0, first.at))),
    };
    for behaviour in &group.behaviours {
        if let Behaviour::Path(points) = behaviour {
            marks.push(Mark::Trail(points.iter().chain(points.first()).copied().collect()));
        }
    }
    marks
}
