//! Checks that no group waits for itself.

use std::collections::BTreeMap;

use super::Place;
use super::findings::Findings;
use crate::level::{Group, Level};

pub(super) fn check(level: &Level, found: &mut Findings) {
    // Names that need nothing are taken away, and then those that needed only them, until a cycle is left.
    let mut waits: BTreeMap<&str, usize> =
        level.groups.iter().map(|group| (group.name.as_str(), 0)).collect();
    let mut waiters: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for group in &level.groups {
        for (_, name) in needs(group).into_iter().flatten() {
            if waits.contains_key(name) {
                waits.entry(&group.name).and_modify(|count| *count += 1);
                waiters.entry(name).or_default().push(&group.name);
            }
        }
    }
    let mut free: Vec<&str> = waits.iter().filter(|(_, count)| **count == 0).map(|(name, _)| *name).collect();
    while let Some(name) = free.pop() {
        for &waiter in waiters.get(name).into_iter().flatten() {
            let count = waits.entry(waiter).or_default();
            *count -= 1;
            free.extend((*count == 0).then_some(waiter));
        }
    }
    let mut all = level
        .groups
        .iter()
        .enumerate()
        .flat_map(|(index, group)| needs(group).into_iter().flatten().map(move |need| (index, need)));
    if let Some((index, (key, name))) =
        all.find(|(_, (_, name))| waits.get(name).is_some_and(|&count| count > 0))
    {
        let cause =
            format!("\"{name:.40}\" never comes or goes, because groups wait for each other in a cycle");
        found.at(Place::Group(index)).error(key, cause, "let one of them start without waiting");
    }
}

/// The names that a group cannot start without, each with the key that gives it.
fn needs(Group { after, source, .. }: &Group) -> [Option<(&'static str, &str)>; 2] {
    [
        after.as_deref().map(|name| ("after", name)),
        source.as_ref().map(|source| (source.key(), source.name())),
    ]
}
