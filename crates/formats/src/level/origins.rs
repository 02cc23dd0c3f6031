//! Traces a level's [`Problem`] back to the text that it came from.

use std::ops::Range;

use sim_core::level::{Level, Place, Problem, Severity};

use super::{report::Log, table::Spans};

pub(super) const PLACEMENT_KEYS: [&str; 6] = ["at", "line", "ring", "grid", "rack", "area"];
pub(super) const WALL_OUTLINE_KEYS: [&str; 5] = ["vertices", "parts", "path", "size", "radius"];

#[derive(Default)]
pub(super) struct Origins {
    pub level: Spans,
    pub arena: Spans,
    pub player: Spans,
    pub goal: Spans,
    pub versus: Spans,
    pub groups: Vec<Spans>,
    pub walls: Vec<Spans>,
    /// The index of each wall's table, which may make any number of them.
    pub wall_tables: Vec<usize>,
    pub currents: Vec<Spans>,
    pub rooms: Vec<Spans>,
    /// Those of each room's own level.
    pub within_rooms: Vec<Self>,
}

impl Origins {
    fn table(&self, place: Place) -> &Spans {
        let table = match place {
            Place::Arena => Some(&self.arena),
            Place::Player => Some(&self.player),
            Place::Goal => Some(&self.goal),
            Place::Versus => Some(&self.versus),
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
        log.add(problem.severity, self.span(problem), &problem.cause, &problem.remedy);
    }

    fn span(&self, problem: &Problem) -> Range<usize> {
        let header = Some(&self.table(problem.place).table).filter(|header| !header.is_empty());
        self.value(problem).unwrap_or(header.unwrap_or(&self.level.table).clone())
    }

    /// Logs the errors of a level and its rooms or, if there is none, their warnings.
    pub(super) fn log_problems(&self, level: &Level, log: &mut Log) {
        let mut found: Vec<_> =
            level.problems().into_iter().flat_map(|problem| self.trace(level, problem)).collect();
        if log.errors() > 0 {
            found.retain(|(origins, problem)| {
                problem.severity == Severity::Error && !origins.is_echo(problem, log)
            });
        } else if found.is_empty() {
            for (origins, room) in self.within_rooms.iter().zip(&level.rooms) {
                found.extend(room.level.problems().into_iter().map(|problem| (origins, problem)));
            }
        }
        found.iter().for_each(|(origins, problem)| origins.log(problem, log));
    }

    /// The errors within a room that a problem stands for, or else that problem.
    fn trace(&self, level: &Level, problem: Problem) -> Vec<(&Self, Problem)> {
        if let (Place::Room(index), "level") = (problem.place, problem.key)
            && level.rooms[index].level.rooms.is_empty()
            && let within = level.rooms[index].level.problems()
            && within.iter().any(|problem| problem.severity == Severity::Error)
        {
            return within.into_iter().map(|problem| (&self.within_rooms[index], problem)).collect();
        }
        vec![(self, problem)]
    }

    /// Whether `problem` may be no more than the echo of something that could not be read.
    fn is_echo(&self, problem: &Problem, log: &Log) -> bool {
        let about_supply = problem.place == Place::Goal && matches!(problem.key, "collect" | "shatter");
        let groups_in_doubt = || log.has_garbled_lines() || self.groups.iter().any(|group| group.faulty);
        self.value(problem).is_none_or(|span| log.has_error_within(&span))
            || about_supply && groups_in_doubt()
    }
}
