//! What the palette adds to a level: bodies and creatures in formations, walls and currents.

use std::sync::LazyLock;

use glam::Vec2;
use sim_core::degrees;
use toml_edit::{DocumentMut, Table, Value};

use super::{Draft, Thing, ThingAt};
use crate::document::values::{numbers, point, points};

/// What a formation spans when it is placed with a click.
const USUAL_DRAG: Vec2 = Vec2::new(140.0, 0.0);
const MOST_IN_A_ROW: f32 = 40.0;

static STAMPS: LazyLock<Vec<Stamp>> = LazyLock::new(|| {
    let file: DocumentMut = include_str!("stamps.toml").parse().expect("a test places every stamp");
    file.iter()
        .map(|(name, level)| Stamp { name: name.into(), text: format!("group = {}", level["group"]) })
        .collect()
});

#[derive(Debug, PartialEq)]
pub(crate) struct Stamp {
    pub(crate) name: String,
    text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Formation {
    #[default]
    One,
    Line,
    Ring,
    Grid,
    Rack,
    Area,
}

impl Formation {
    pub(crate) const ALL: [Self; 6] = [Self::One, Self::Line, Self::Ring, Self::Grid, Self::Rack, Self::Area];

    pub(crate) fn key(self) -> &'static str {
        ["at", "line", "ring", "grid", "rack", "area"][self as usize]
    }

    /// Its key's value and its total, for a drag between two points with bodies of this radius.
    fn lay(self, from: Vec2, to: Vec2, radius: f32) -> (Value, Option<f32>) {
        let usual =
            if matches!(self, Self::Grid | Self::Area) { USUAL_DRAG + USUAL_DRAG.perp() } else { USUAL_DRAG };
        let to = if from == to { from + usual } else { to };
        let reach = from.distance(to);
        let pitch = (radius * 0.35).round() * 10.0 + 10.0;
        let count = |length: f32| (length / pitch).round().clamp(1.0, MOST_IN_A_ROW);
        let one = |number: f32| numbers(&[number.round()]);
        let size = (to - from).abs();
        match self {
            Self::One => (point(from), None),
            Self::Line => (points(&[from, to]), Some(count(reach) + 1.0)),
            Self::Ring => {
                let total = count(reach * std::f32::consts::TAU).max(3.0);
                (Value::from_iter([("at", point(from)), ("radius", one(reach))]), Some(total))
            }
            Self::Grid => {
                let [columns, rows] =
                    size.to_array().map(|side| one((side / pitch).min(MOST_IN_A_ROW) + 1.0));
                let at = point(from.midpoint(to));
                (
                    Value::from_iter([
                        ("at", at),
                        ("columns", columns),
                        ("rows", rows),
                        ("spacing", one(pitch)),
                    ]),
                    None,
                )
            }
            Self::Rack => {
                let rows = one((reach / (1.75 * radius)).min(MOST_IN_A_ROW) + 1.0);
                (
                    Value::from_iter([
                        ("at", point(from)),
                        ("rows", rows),
                        ("angle", one(degrees(to - from))),
                    ]),
                    None,
                )
            }
            Self::Area => {
                let min = from.min(to);
                let max = min + size.max(Vec2::splat(4.0 * radius));
                (numbers(&[min.x, min.y, max.x, max.y]), Some((count(size.x) * count(size.y) / 2.0).ceil()))
            }
        }
    }
}

impl Stamp {
    pub(crate) fn all() -> &'static [Self] {
        &STAMPS
    }

    /// Its groups, laid out by a drag between two points.
    pub(crate) fn clip(&self, formation: Formation, from: Vec2, to: Vec2) -> Draft {
        let mut clip = Draft::of_clip(&self.text).expect("a test places every stamp");
        let head = clip.address(Thing::Group(0));
        if formation == Formation::One && clip.has(Thing::Group(0), "ring") {
            clip.document.set(&head.key("ring").key("at"), point(from));
            return clip;
        }
        let (places, total) = formation.lay(from, to, clip.radius(Thing::Group(0)).unwrap_or(20.0));
        ["ring", "total"].into_iter().for_each(|key| clip.document.remove(&head.key(key)));
        clip.document.set(&head.key(formation.key()), places);
        total.into_iter().for_each(|total| clip.document.set(&head.key("total"), numbers(&[total])));
        clip
    }
}

impl Draft {
    /// Each gets a name of its own, so that a phase can wait for it.
    pub(crate) fn stamp(&mut self, stamp: &Stamp, formation: Formation, from: Vec2, to: Vec2) {
        let mut clip = stamp.clip(formation, from, to);
        let stem = clip.label(Thing::Group(0));
        let taken = self.names();
        let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let name = names.find(|name| !taken.contains(name.as_str())).unwrap_or_default();
        for group in clip.groups() {
            let key = if group == Thing::Group(0) { "name" } else { "on" };
            clip.document.set(&clip.address(group).key(key), name.as_str());
        }
        self.add(&clip);
    }

    /// Adds a wall or a current, and selects it.
    pub(crate) fn create<const N: usize>(&mut self, thing_at: ThingAt, keys: [(&str, Value); N]) {
        let list = thing_at(0).key();
        self.select([thing_at(self.count(list))]);
        self.document.append(&self.level().key(list), Table::from_iter(keys).into());
        self.forget_the_missing();
    }

    /// Its points lie round its middle, so that it spins about that.
    pub(crate) fn draw_wall(&mut self, path: &[Vec2]) {
        let bound = |pick: fn(Vec2, Vec2) -> Vec2| path.iter().copied().reduce(pick).unwrap_or_default();
        let middle = bound(Vec2::min).midpoint(bound(Vec2::max));
        let own: Vec<_> = path.iter().map(|&corner| corner - middle).collect();
        self.create(Thing::Wall, [("at", point(middle)), ("path", points(&own))]);
    }

    /// Sends the groups that are selected round these points.
    pub(crate) fn draw_path(&mut self, path: &[Vec2]) {
        for group in self.selection.clone().into_iter().filter(|thing| matches!(thing, Thing::Group(_))) {
            let table = self.address(group);
            self.document.set(&table.key("path"), points(path));
            if self.document.number(&table.key("speed")) == Some(0.0) {
                self.document.set(&table.key("speed"), 80);
            }
        }
    }
}
