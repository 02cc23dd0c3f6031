//! What a click or a drag on the water makes.

use glam::Vec2;
use sim_core::Rect;
use toml_edit::Value;

use crate::document::values::{numbers, point};
use crate::draft::stamps::{Formation, Stamp};
use crate::draft::{Draft, Thing};
use crate::sketch::Mark;

const LEAST_STREAM: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Select,
    /// These two are drawn point by point.
    Wall,
    Path,
    Block,
    Pillar,
    Stream,
    Whirlpool,
    Stamp(&'static Stamp),
}

impl Tool {
    /// Each with the key that takes it up.
    pub(crate) const PLAIN: [(Self, egui::Key); 7] = [
        (Self::Select, egui::Key::V),
        (Self::Wall, egui::Key::W),
        (Self::Block, egui::Key::B),
        (Self::Pillar, egui::Key::O),
        (Self::Stream, egui::Key::S),
        (Self::Whirlpool, egui::Key::I),
        (Self::Path, egui::Key::P),
    ];

    /// What its words are found by.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Wall => "wall",
            Self::Path => "path",
            Self::Block => "block",
            Self::Pillar => "pillar",
            Self::Stream => "stream",
            Self::Whirlpool => "whirlpool",
            Self::Stamp(_) => "stamp",
        }
    }

    pub(crate) fn takes_points(self) -> bool {
        matches!(self, Self::Wall | Self::Path)
    }

    /// The extent of what a drag between two points makes. A click makes one of the usual size.
    pub(super) fn extent(self, formation: Formation, from: Vec2, to: Vec2) -> Option<Mark> {
        let round = |usual: f32| {
            Mark::Round(from, if from == to { usual } else { from.distance(to).round().max(8.0) })
        };
        let area = |half: Vec2| {
            let dragged = Rect { min: from.min(to), max: from.max(to).max(from.min(to) + 10.0) };
            Mark::Area(if from == to { Rect { min: from - half, max: from + half } } else { dragged })
        };
        match (self, formation) {
            (Self::Block, _) => Some(area(Vec2::new(100.0, 20.0))),
            (Self::Stream, _) if from == to => Some(area(Vec2::new(250.0, 100.0))),
            (Self::Stream, _) => {
                // A drag straight along the flow makes a band, and no sliver.
                let lacking = (LEAST_STREAM - (to - from).abs()).max(Vec2::ZERO) / 2.0;
                Some(Mark::Area(Rect { min: from.min(to) - lacking, max: from.max(to) + lacking }))
            }
            (Self::Pillar, _) => Some(round(50.0)),
            (Self::Whirlpool, _) => Some(round(200.0)),
            (Self::Stamp(_), Formation::One) | (Self::Select | Self::Wall | Self::Path, _) => None,
            (Self::Stamp(_), _) if from == to => None,
            (Self::Stamp(_), Formation::Ring) => Some(round(0.0)),
            (Self::Stamp(_), Formation::Grid | Formation::Area) => Some(area(Vec2::ZERO)),
            (Self::Stamp(_), Formation::Line | Formation::Rack) => Some(Mark::Trail(vec![from, to])),
        }
    }

    pub(super) fn make(self, formation: Formation, from: Vec2, to: Vec2, draft: &mut Draft) {
        match (self, self.extent(formation, from, to)) {
            (Self::Stamp(stamp), _) if formation == Formation::One => draft.stamp(stamp, formation, to, to),
            (Self::Stamp(stamp), _) => draft.stamp(stamp, formation, from, to),
            (Self::Block, Some(Mark::Area(area))) => {
                draft.create(
                    Thing::Wall,
                    [("at", point(area.min.midpoint(area.max))), ("size", point(area.size()))],
                );
            }
            (Self::Pillar, Some(Mark::Round(at, radius))) => {
                draft.create(Thing::Wall, [("at", point(at)), ("radius", numbers(&[radius]))]);
            }
            (Self::Stream, Some(Mark::Area(Rect { min, max }))) => {
                // It flows the way that it was drawn, along its longer side.
                let drag = if from == to { Vec2::X } else { to - from };
                let way = if drag.x.abs() >= drag.y.abs() { Vec2::X } else { Vec2::Y } * drag.signum();
                draft.create(
                    Thing::Current,
                    [("area", numbers(&[min.x, min.y, max.x, max.y])), ("velocity", point(way * 120.0))],
                );
            }
            (Self::Whirlpool, Some(Mark::Round(at, radius))) => {
                draft.create(
                    Thing::Current,
                    [("at", point(at)), ("radius", numbers(&[radius])), ("swirl", Value::from(150))],
                );
            }
            _ => {}
        }
    }
}
