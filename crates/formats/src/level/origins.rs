//! Traces a level's [`Problem`] back to the text that it came from.

use std::ops::Range;

use sim_core::level::{Place, Problem};

use super::{report::Log, table::Spans};

pub(super) const PLACEMENT_KEYS: [&str; 6] = ["at", "line", "ring", "grid", "rack", "area"];
pub(super) const WALL_OUTLINE_KEYS: [&str; 5] = ["vertices", "parts", "path", "size", "radius"];

#[derive(Default)]
pub(super) struct Origins {
    pub level: Spans,
    pub arena: Spans,
    pub player: Spans,
    pub goal: Spans,
    pub groups: Vec<Spans>,
    pub walls: Vec<Spans>,
    pub currents: Vec<Spans>,
    pub rooms: Vec<Spans>,
}

impl Origins {
    fn table(&self, place: Place) -> &Spans {
        let table = match place {
            Place::Arena => Some(&self.arena),
            Place::Player => Some(&self.player),
            Place::Goal => Some(&self.goal),
            Place::Group(index) => self.groups.get(index),
            Place::Wall(index) => self.walls.get(index),
            Place::Current(index) => self.currents.get(index),
            Place::Room(index) => self.rooms.get(index),
            _ => None,
        };
        table.unwrap_or(&self.level)
    }

    /// The value at fault, or the shorthand that stands for it.
    fn value(&self, problem: &Problem) -> Option<Range<usize>> {
        let stand_ins: &[&str] = match (problem.place, problem.key) {
            (Place::Group(_), "at" | "area" | "total") => &PLACEMENT_KEYS,
            (Place::Group(_), "radius") => &["note"],
            (Place::Wall(_), "vertices" | "thickness") => &WALL_OUTLINE_KEYS,
            (Place::Goal, "collect") => &["collect_from"],
            (Place::Goal, "shatter") => &["shatter_from"],
            _ => &[],
        };
        let table = self.table(problem.place);
        table.get(problem.key).or_else(|| stand_ins.iter().find_map(|key| table.get(key)))
    }

    pub(super) fn log(&self, problem: &Problem, log: &mut Log) {
        let span = self.value(problem).unwrap_or(self.table(problem.place).table.clone());
        log.add(problem.severity, span, &problem.cause, &problem.remedy);
    }

    /// Whether `problem` may be no more than the echo of something that could not be read.
    pub(super) fn is_echo(&self, problem: &Problem, log: &Log) -> bool {
        let about_supply = problem.place == Place::Goal && matches!(problem.key, "collect" | "shatter");
        // A room's own errors have been logged at their own lines.
        let is_within_room = matches!(problem.place, Place::Room(_)) && problem.key == "level";
        let groups_in_doubt = || log.has_garbled_lines() || self.groups.iter().any(|group| group.faulty);
        self.value(problem).is_none_or(|span| log.has_error_within(&span))
            || is_within_room
            || about_supply && groups_in_doubt()
    }
}
