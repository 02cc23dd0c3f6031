//! Copying, pasting and deleting. What is copied is TOML, so it pastes into a text editor, and from one.

use std::collections::BTreeSet;

use glam::Vec2;
use toml_edit::Item;

use super::measures::{Motion, anchor};
use super::{Draft, Thing};
use crate::document::Document;

/// Where pasted things go.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Landing {
    At(Vec2),
    Beside,
}

const BESIDE: Vec2 = Vec2::splat(40.0);

impl Draft {
    /// What is selected, and the groups that are parts of it or come from it. The player is never among them.
    fn with_offspring(&self, is_wanted: impl Fn(&str, &BTreeSet<Thing>) -> bool) -> BTreeSet<Thing> {
        let mut things = self.selection.clone();
        things.remove(&Thing::Player);
        let sourced: Vec<_> =
            self.groups().filter_map(|group| Some((group, self.parent_name(group)?))).collect();
        loop {
            let groups = things.iter().filter(|thing| matches!(thing, Thing::Group(_)));
            let names: BTreeSet<_> = groups.filter_map(|&group| self.word(group, "name")).collect();
            let is_new = |(group, parent): &&(Thing, &str)| {
                !things.contains(group) && names.contains(parent) && is_wanted(parent, &things)
            };
            let more: Vec<_> = sourced.iter().filter(is_new).map(|(group, _)| *group).collect();
            if more.is_empty() {
                return things;
            }
            things.extend(more);
        }
    }

    pub(crate) fn copy(&self) -> Option<String> {
        let mut copy = Self::new(Document::empty());
        for thing in self.with_offspring(|_, _| true) {
            let table = self.document.get(&self.address(thing)).and_then(as_table);
            table.into_iter().for_each(|table| copy.document.append(&copy.level().key(thing.key()), table));
        }
        Some(copy.document.text().trim_start().to_owned()).filter(|text| !text.is_empty())
    }

    /// Parts go with the last body that carries them.
    pub(crate) fn delete(&mut self) {
        let is_last = |name: &str, going: &BTreeSet<Thing>| {
            self.groups().all(|group| going.contains(&group) || self.word(group, "name") != Some(name))
        };
        for thing in self.with_offspring(is_last).into_iter().rev() {
            self.document.remove(&self.address(thing));
        }
        self.selection.clear();
    }

    /// The things of a text as a draft of their own, all selected, if it has any.
    pub(crate) fn of_clip(text: &str) -> Option<Self> {
        let source = plinkton_formats::LevelSource::from_text("", text);
        let mut clip =
            Self::new(Document::parse(source.syntax_errors().is_none().then(|| source.text())?).ok()?);
        let things: Vec<_> = clip.things().filter(|&thing| thing != Thing::Player).collect();
        clip.select(things);
        (!clip.selection.is_empty()).then_some(clip)
    }

    /// Adds the things of a clip, and selects them.
    pub(crate) fn paste(&mut self, mut clip: Self, landing: Landing) {
        clip.move_selection(Motion::shift(match landing {
            Landing::At(place) => anchor(&clip.measures()).map_or(Vec2::ZERO, |anchor| place - anchor),
            Landing::Beside => BESIDE,
        }));
        self.add(&clip);
    }

    /// Adds the things of a clip where they are, and selects them.
    pub(crate) fn add(&mut self, clip: &Self) {
        // Every body of a name carries that name's parts, so a second eel needs no second tail.
        let carried: BTreeSet<_> = self.groups().filter_map(|group| self.parent_name(group)).collect();
        let heads: BTreeSet<_> = clip.groups().filter_map(|group| clip.word(group, "name")).collect();
        let is_there = |thing| {
            clip.parent_name(thing).is_some_and(|name| carried.contains(name) && heads.contains(name))
        };
        let things: Vec<_> = clip.selection.iter().copied().filter(|&thing| !is_there(thing)).collect();
        self.selection.clear();
        for (key, thing_at) in Thing::LISTS {
            for &thing in things.iter().filter(|thing| thing.key() == key) {
                let Some(table) = clip.document.get(&clip.address(thing)).and_then(as_table) else {
                    continue;
                };
                if !clip.parent_name(thing).is_some_and(|name| heads.contains(name)) {
                    self.selection.insert(thing_at(self.count(key)));
                }
                self.document.append(&self.level().key(key), table);
            }
        }
        self.forget_the_missing();
    }
}

/// As a table with a header, however it was written.
fn as_table(item: &Item) -> Option<Item> {
    let mut table = item.clone().into_table().ok()?;
    table.set_dotted(false);
    Some(table.into())
}
