//! The errors and warnings of `check`, traced from their lines to the things and keys that they concern.

use plinkton_formats::{Diagnostic, Location, Report};
use sim_core::level::{Place, Problem, Severity};
use toml_edit::{Document, Item};

use crate::document::{Step, tree};
use crate::draft::{Thing, ThingAt};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) severity: Severity,
    pub(crate) text: String,
    pub(crate) room: Option<usize>,
    /// `None` is the level, or the room, itself.
    pub(crate) thing: Option<Thing>,
    /// The key in the table of that, as the file spells it.
    pub(crate) key: Option<String>,
}

impl Finding {
    pub(super) fn of(problem: &Problem, room: Option<usize>, wall_tables: &[usize]) -> Self {
        let thing = match problem.place {
            Place::Player => Some(Thing::Player),
            Place::Group(index) => Some(Thing::Group(index)),
            Place::Wall(index) => wall_tables.get(index).copied().map(Thing::Wall),
            Place::Current(index) => Some(Thing::Current(index)),
            _ => None,
        };
        Self {
            severity: problem.severity,
            text: problem.to_string(),
            room,
            thing,
            key: Some(problem.key.into()),
        }
    }
}

pub(super) fn locate(text: &str, reports: &[Report]) -> Vec<Finding> {
    let diagnostics: Vec<_> = reports.iter().flat_map(Report::diagnostics).collect();
    let document = (!diagnostics.is_empty()).then(|| Document::parse(text).ok()).flatten();
    let finding = |Diagnostic { severity, location, cause, remedy, .. }: &Diagnostic| {
        let words = format!("{cause}; {remedy}");
        let mut finding = Finding { severity: *severity, text: words, room: None, thing: None, key: None };
        if let Some((document, location)) = document.as_ref().zip(location.as_ref()) {
            trace(document.as_item(), offset_of(location, text), &mut finding);
        }
        finding
    };
    diagnostics.into_iter().map(finding).collect()
}

fn offset_of(location: &Location, text: &str) -> usize {
    let start: usize = text.split_inclusive('\n').take(location.line - 1).map(str::len).sum();
    start + text[start..].chars().take(location.column - 1).map(char::len_utf8).sum::<usize>()
}

fn trace(mut table: &Item, offset: usize, finding: &mut Finding) {
    let within = |table, key| {
        let list = tree::child(table, Step::Key(key))?;
        let mut items =
            (0..tree::length(list)).filter_map(|index| Some((index, tree::child(list, Step::Index(index))?)));
        items.find(|(_, item)| holds(item, offset))
    };
    if let Some((index, room)) = within(table, "room")
        && let Some((_, level)) = within(room, "level")
    {
        finding.room = Some(index);
        table = level;
    }
    let player: (&str, ThingAt) = ("player", |_| Thing::Player);
    for (key, thing_at) in Thing::LISTS.into_iter().chain([player]) {
        if let Some((index, item)) = within(table, key) {
            finding.thing = Some(thing_at(index));
            table = item;
            break;
        }
    }
    finding.key = key_at(table, offset).map(String::from);
}

fn key_at(table: &Item, offset: usize) -> Option<&str> {
    let table = table.as_table_like()?;
    let is_on_key =
        |word| table.key(word).and_then(|key| key.span()).is_some_and(|span| span.contains(&offset));
    table.iter().find(|(word, item)| is_on_key(word) || holds(item, offset)).map(|(word, _)| word)
}

/// A table with a header may be spread over the file, so its own span does not say.
fn holds(item: &Item, offset: usize) -> bool {
    match item {
        Item::ArrayOfTables(tables) => (0..tables.len()).any(|index| holds(&item[index], offset)),
        _ => item.span().is_some_and(|span| span.contains(&offset)) || key_at(item, offset).is_some(),
    }
}
