//! Walls and currents.

use sim_core::{
    Rect, Vec2,
    level::{Current, Flow, Sway, Timing, Wall},
    limits::{MAX_VERTICES, MAX_WALLS},
};

use super::{Builder, ignore_list, overlay};
use crate::level::{
    geometry,
    origins::WALL_OUTLINE_KEYS,
    tables::{CurrentTable, WallTable},
};

const WALL_THICKNESS: f32 = 20.0;

macro_rules! timing {
    ($table:expr) => {{
        let mut timing = Timing::default();
        overlay!(timing, $table, after, until, arrive, lifetime);
        timing
    }};
}

impl Builder<'_> {
    /// One wall for each place in `at`.
    pub(super) fn walls(&mut self, mut table: WallTable) -> Vec<Wall> {
        let mut wall = Wall::default();
        wall.parts = self.wall_parts(&mut table);
        overlay!(wall, table, name, angle, spin, bounce, flip, color);
        wall.timing = timing!(table);
        wall.ignore = ignore_list(table.ignore);
        wall.sway = table.sway.map(|table| {
            let mut sway =
                Sway::new(if table.angle.is_some() { Vec2::ZERO } else { Vec2::new(100.0, 0.0) }, 4.0);
            overlay!(sway, table, reach, period, phase, angle);
            sway
        });

        let mut places = table.at.unwrap_or(vec![Vec2::ZERO]);
        if places.is_empty() {
            self.log.error(table.spans.of("at"), "`at` lists no places", "write it like [800, 450]");
        }
        let size = wall.parts.iter().map(|part| part.len().max(1)).sum::<usize>().max(4) + wall.ignore.len();
        match self.copies_left.checked_sub(size.saturating_mul(places.len().saturating_sub(1))) {
            Some(left) => self.copies_left = left,
            None => {
                let cause = format!("these copies take the level past the limit of {MAX_WALLS} walls");
                self.log.error(table.spans.of("at"), cause, "use fewer places, parts or names to ignore");
                places.truncate(1);
            }
        }
        let copy = |at| {
            let mut wall = wall.clone();
            wall.at = at;
            wall
        };
        places.into_iter().map(copy).collect()
    }

    fn wall_parts(&mut self, table: &mut WallTable) -> Vec<Vec<Vec2>> {
        let spans = &table.spans;
        let remedy = "add one of `size`, `vertices`, `parts`, `path` and `radius`";
        spans.require(&WALL_OUTLINE_KEYS, "this wall has no outline", remedy, self.log);
        spans.at_most_one_of(&WALL_OUTLINE_KEYS, self.log);
        spans.at_most_one_of(&["arc", "sides"], self.log);
        spans.needs("arc", "`radius`", table.radius.is_some(), self.log);
        spans.needs("sides", "`radius`", table.radius.is_some(), self.log);
        spans.needs("thickness", "`path` or `arc`", table.path.is_some() || table.arc.is_some(), self.log);
        let lengths = [("size", table.size.map(|size| size.0.min_element())), ("radius", table.radius)];
        for (key, length) in lengths.into_iter().chain([("thickness", table.thickness)]) {
            if length.is_some_and(|length| length < 0.0) {
                self.log.error(spans.of(key), format!("`{key}` is negative"), "remove the minus sign");
            }
        }
        let sides = table.sides.unwrap_or(if self.log.is_format_1 { 24 } else { 32 });
        let allowed_sides = sides.clamp(3, MAX_VERTICES as u32);
        if sides != allowed_sides {
            self.log.error(
                spans.of("sides"),
                format!("`sides` is {sides}"),
                format!("use 3 to {MAX_VERTICES}"),
            );
        }

        let thickness = table.thickness.unwrap_or(WALL_THICKNESS);
        let step = |radius| {
            if self.log.is_format_1 {
                geometry::COARSEST_STEP
            } else {
                geometry::fine_step(radius, thickness)
            }
        };
        let curve =
            table.radius.zip(table.arc).map(|(radius, arc)| geometry::curve(radius, arc, step(radius)));
        if let Some(path) = table.path.take().or(curve) {
            geometry::thick_path(&path, thickness)
        } else if let Some(radius) = table.radius {
            vec![geometry::ring(Vec2::ZERO, radius, 0.0.into(), allowed_sides)]
        } else if let Some(size) = table.size {
            vec![geometry::rectangle(size.0)]
        } else {
            table.vertices.take().map(|corners| vec![corners]).or(table.parts.take()).unwrap_or_default()
        }
    }

    pub(super) fn current(&mut self, table: CurrentTable) -> Current {
        let whirl_key =
            ["at", "radius", "swirl", "pull"].into_iter().find(|key| table.spans.get(key).is_some());
        let mut current = Current::new(if let Some(whirl_key) = whirl_key {
            for stream_key in ["area", "velocity"] {
                table.spans.at_most_one_of(&[whirl_key, stream_key], self.log);
            }
            Flow::Whirl {
                at: table.at.unwrap_or(self.arena.size / 2.0),
                radius: table.radius.unwrap_or(300.0),
                swirl: table.swirl.unwrap_or(150.0),
                pull: table.pull.unwrap_or(0.0),
            }
        } else {
            Flow::Stream {
                area: table.area.unwrap_or(Rect::sized(self.arena.size)),
                velocity: table.velocity.unwrap_or(Vec2::new(100.0, 0.0)),
            }
        });
        current.timing = timing!(table);
        current.ignore = ignore_list(table.ignore);
        current
    }
}
