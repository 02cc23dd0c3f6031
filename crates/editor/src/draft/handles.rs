//! The handles of one thing, each of which sets a key by being dragged.

use audio_api::{Note, Tuning};
use glam::Vec2;
use sim_core::level::Group;
use sim_core::limits::{MAX_SPEED, MIN_WALL_THICKNESS};
use sim_core::{degrees, heading};

use super::measures::{RING_RADIUS, STREAM_VELOCITY, WALL_POINTS, WHIRL_RADIUS};
use super::{Draft, Thing};
use crate::document::{Address, values};

/// More would hide the thing. The inspector reaches the rest.
const MOST_POINTS: usize = 128;
/// An arrow reaches as far as this many seconds of its speed do, and a gap further.
const ARROW_SECONDS: f32 = 0.6;
const ARROW_GAP: f32 = 30.0;

/// The place and angle that a thing's points are reckoned from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pose {
    pub(crate) at: Vec2,
    pub(crate) degrees: f32,
}

impl Pose {
    pub(crate) fn to_world(self, point: Vec2) -> Vec2 {
        self.at + heading(self.degrees).rotate(point)
    }

    fn to_own(self, point: Vec2) -> Vec2 {
        heading(-self.degrees).rotate(point - self.at)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grip {
    Point(Address, Pose),
    /// Of an area, with the corner across from it.
    Corner(Address, Vec2),
    /// Of a box round the pose.
    BoxCorner(Address, Pose),
    /// The distance from a point.
    Length(Address, Vec2),
    /// The radius of a body at a point.
    Radius(Thing, Vec2),
    /// An arrow from a point, which is so many seconds long.
    Vector(Address, Vec2, f32),
    /// The direction and speed of a body at a point.
    Course(Thing, Vec2),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Handle {
    pub(crate) at: Vec2,
    pub(crate) grip: Grip,
}

impl Draft {
    /// `body` is where the thing's first body is, and `parent` what its places are reckoned from.
    pub(crate) fn handles(&self, thing: Thing, body: Option<Vec2>, parent: Pose) -> Vec<Handle> {
        let table = self.address(thing);
        let mut handles = Vec::new();
        match thing {
            Thing::Player => {}
            Thing::Group(_) => self.group_handles(thing, parent, &mut handles),
            Thing::Wall(_) => self.wall_handles(thing, &mut handles),
            Thing::Current(_) if self.is_whirlpool(thing) => {
                let eye = self.document.pair(&table.key("at")).unwrap_or(self.arena() / 2.0);
                handles.push(self.length_handle(table.key("radius"), eye, 0.0, WHIRL_RADIUS));
            }
            Thing::Current(_) => {
                self.corner_handles(&table.key("area"), &mut handles);
                let corners = handles.iter().map(|corner| corner.at);
                let middle =
                    if handles.is_empty() { self.arena() / 2.0 } else { corners.sum::<Vec2>() / 4.0 };
                let address = table.key("velocity");
                let at = middle + self.document.pair(&address).unwrap_or(STREAM_VELOCITY) * ARROW_SECONDS;
                handles.push(Handle { at, grip: Grip::Vector(address, middle, ARROW_SECONDS) });
            }
        }
        if let Some((body, radius)) = body.zip(self.radius(thing)) {
            handles.push(Handle { at: body + heading(135.0) * radius, grip: Grip::Radius(thing, body) });
            handles.extend(self.course_handle(thing, body, radius));
        }
        handles
    }

    fn point_handles(&self, address: &Address, pose: Pose, handles: &mut Vec<Handle>) {
        let handle = |(address, at)| Handle { at: pose.to_world(at), grip: Grip::Point(address, pose) };
        handles.extend(self.document.points(address, MOST_POINTS).into_iter().map(handle));
    }

    fn corner_handles(&self, area: &Address, handles: &mut Vec<Handle>) {
        let Some(&[left, top, right, bottom]) = self.document.numbers(area).as_deref() else { return };
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]].map(Vec2::from);
        let handle = |index: usize| Handle {
            at: corners[index],
            grip: Grip::Corner(area.clone(), corners[(index + 2) % 4]),
        };
        handles.extend((0..4).map(handle));
    }

    fn length_handle(&self, address: Address, from: Vec2, degrees: f32, usual: f32) -> Handle {
        let length = self.document.number(&address).unwrap_or(usual);
        Handle { at: from + heading(degrees) * length, grip: Grip::Length(address, from) }
    }

    fn group_handles(&self, thing: Thing, parent: Pose, handles: &mut Vec<Handle>) {
        let table = self.address(thing);
        let is_part = self.parent_name(thing).is_some();
        // A lone body is its own handle.
        if is_part || self.document.points(&table.key("at"), 2).len() > 1 {
            self.point_handles(&table.key("at"), parent, handles);
        }
        self.point_handles(&table.key("line"), parent, handles);
        self.point_handles(&table.key("path"), Pose::default(), handles);
        if !is_part {
            self.corner_handles(&table.key("area"), handles);
        }
        if self.has(thing, "ring") {
            let usual = if is_part { Vec2::ZERO } else { self.arena() / 2.0 };
            let middle = parent.to_world(self.document.pair(&table.key("ring").key("at")).unwrap_or(usual));
            handles.push(self.length_handle(table.key("ring").key("radius"), middle, -67.5, RING_RADIUS));
        }
    }

    fn course_handle(&self, thing: Thing, body: Vec2, radius: f32) -> Option<Handle> {
        let table = self.address(thing);
        let is_anchored =
            self.document.get(&table.key("anchored")).and_then(|item| item.as_bool()) == Some(true);
        if thing == Thing::Player || is_anchored || self.has(thing, "on") || self.has(thing, "path") {
            return None;
        }
        let usual = if self.has(thing, "rack") { 0.0 } else { Group::new(self.kind(thing)).speed.high };
        let speed = self.document.number(&table.key("speed")).unwrap_or(usual);
        let direction = self.document.pair(&table.key("direction")).map_or(0.0, |arc| arc.x.midpoint(arc.y));
        let at = body + heading(direction) * (radius + ARROW_GAP + speed * ARROW_SECONDS);
        Some(Handle { at, grip: Grip::Course(thing, body) })
    }

    fn wall_handles(&self, thing: Thing, handles: &mut Vec<Handle>) {
        let table = self.address(thing);
        let places = self.document.points(&table.key("at"), 2);
        let degrees = self.document.number(&table.key("angle")).unwrap_or_default();
        let pose = Pose { at: places.first().map_or(Vec2::ZERO, |(_, at)| *at), degrees };
        if places.len() > 1 {
            self.point_handles(&table.key("at"), Pose::default(), handles);
        }
        WALL_POINTS.into_iter().for_each(|key| self.point_handles(&table.key(key), pose, handles));
        if let Some(size) = self.document.pair(&table.key("size")) {
            for corner in [Vec2::splat(0.5), Vec2::splat(-0.5)] {
                let grip = Grip::BoxCorner(table.key("size"), pose);
                handles.push(Handle { at: pose.to_world(size * corner), grip });
            }
        }
        if self.has(thing, "radius") {
            handles.push(self.length_handle(table.key("radius"), pose.at, degrees, 0.0));
        }
        let address = table.key("sway").key("reach");
        if let Some(reach) = self.document.pair(&address) {
            handles.push(Handle { at: pose.at + reach, grip: Grip::Vector(address, pose.at, 1.0) });
        }
    }

    /// Drags a handle to the pointer, which is also given as it `snaps` to the grid, if that is on.
    pub(crate) fn drag(&mut self, grip: &Grip, pointer: Vec2, snaps: Option<Vec2>) {
        let to = snaps.unwrap_or(pointer.round());
        let (address, value) = match grip {
            Grip::Point(address, pose) => (address, values::point(pose.to_own(to))),
            Grip::Corner(address, across) => {
                let corners = [to.min(*across), to.max(*across)];
                (address, values::numbers(corners.map(|corner| corner.to_array()).as_flattened()))
            }
            Grip::BoxCorner(address, pose) => {
                (address, values::point((pose.to_own(to).abs() * 2.0).max(Vec2::splat(MIN_WALL_THICKNESS))))
            }
            Grip::Length(address, from) => (address, values::numbers(&[to.distance(*from).round().max(4.0)])),
            Grip::Vector(address, from, seconds) => {
                (address, values::point(((to - *from) / *seconds).round()))
            }
            &Grip::Radius(thing, body) => return self.set_radius(thing, pointer.distance(body).round()),
            &Grip::Course(thing, body) => return self.set_course(thing, pointer - body, snaps.is_some()),
        };
        self.document.set(address, value);
    }

    fn set_course(&mut self, thing: Thing, arrow: Vec2, snaps: bool) {
        let step = if snaps { 15.0 } else { 1.0 };
        let direction = ((degrees(arrow) / step).round() * step).rem_euclid(360.0);
        let length = arrow.length() - self.radius(thing).unwrap_or_default() - ARROW_GAP;
        let speed = (length / ARROW_SECONDS).round().clamp(0.0, MAX_SPEED);
        let table = self.address(thing);
        self.document.set(&table.key("direction"), values::numbers(&[direction]));
        self.document.set(&table.key("speed"), values::numbers(&[speed]));
    }

    /// What the first thing that is selected sounds, if it is a body.
    pub(crate) fn note(&self) -> Option<(Thing, Note)> {
        let thing = *self.selection.first()?;
        Some((thing, Tuning::note(self.radius(thing)?)))
    }
}
