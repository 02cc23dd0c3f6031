//! A document as a level: the things in it, which of them are selected, and what can be done to those.

mod clipboard;
pub(crate) mod handles;
pub(crate) mod measures;
mod names;
#[cfg(test)]
mod properties;
pub(crate) mod stamps;

use std::collections::BTreeSet;

use audio_api::{Note, Tuning};
pub(crate) use clipboard::Landing;
use glam::Vec2;
use plinkton_formats::{means, printable};
use plinkton_text as words;
use sim_core::level::{Group, Kind, PlayerStart, VIEW};

use crate::document::{Address, Document, values};

/// The keys by which a group names the bodies that it belongs to.
const PARENT_KEYS: [&str; 3] = ["on", "from", "left_by"];

/// What can be selected. The number is its table's place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Thing {
    Player,
    Group(usize),
    Wall(usize),
    Current(usize),
}

/// Makes the thing at a place in its list.
pub(crate) type ThingAt = fn(usize) -> Thing;

impl Thing {
    /// With the key of each.
    pub(crate) const LISTS: [(&str, ThingAt); 3] =
        [("group", Self::Group), ("wall", Self::Wall), ("current", Self::Current)];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Group(_) => "group",
            Self::Wall(_) => "wall",
            Self::Current(_) => "current",
        }
    }

    fn index(self) -> Option<usize> {
        match self {
            Self::Player => None,
            Self::Group(index) | Self::Wall(index) | Self::Current(index) => Some(index),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Draft {
    pub(crate) document: Document,
    /// In a level of rooms, the one that is being edited.
    room: Option<usize>,
    pub(crate) selection: BTreeSet<Thing>,
    /// The references that follow a name while it is typed.
    followers: Vec<Address>,
}

impl Draft {
    pub(crate) fn new(document: Document) -> Self {
        let mut draft = Self { document, room: None, selection: BTreeSet::new(), followers: Vec::new() };
        draft.room = (draft.rooms() > 0).then_some(0);
        draft
    }

    pub(crate) fn rooms(&self) -> usize {
        self.document.length(&Address::default().key("room"))
    }

    pub(crate) fn room(&self) -> Option<usize> {
        self.room
    }

    pub(crate) fn enter(&mut self, room: Option<usize>) {
        if std::mem::replace(&mut self.room, room) != room {
            self.selection.clear();
            self.document.outdate();
        }
    }

    /// The table of the level, or of the room that is being edited.
    pub(crate) fn level(&self) -> Address {
        let top = Address::default();
        self.room.map_or(top.clone(), |room| top.key("room").index(room).key("level"))
    }

    pub(crate) fn address(&self, thing: Thing) -> Address {
        let list = self.level().key(thing.key());
        thing.index().map_or(list.clone(), |index| list.index(index))
    }

    pub(crate) fn count(&self, list: &'static str) -> usize {
        self.document.length(&self.level().key(list))
    }

    /// The length of each list of things.
    pub(crate) fn counts(&self) -> [usize; 3] {
        Thing::LISTS.map(|(key, _)| self.count(key))
    }

    pub(crate) fn things(&self) -> impl Iterator<Item = Thing> {
        let listed = Thing::LISTS.into_iter().flat_map(|(key, thing)| (0..self.count(key)).map(thing));
        [Thing::Player].into_iter().chain(listed)
    }

    fn groups(&self) -> impl Iterator<Item = Thing> + use<> {
        (0..self.count("group")).map(Thing::Group)
    }

    pub(crate) fn select(&mut self, things: impl IntoIterator<Item = Thing>) {
        self.selection = things.into_iter().collect();
    }

    /// The thing that is selected, if there is just one.
    pub(crate) fn lone(&self) -> Option<Thing> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    /// Lets go of whatever is no longer in the document.
    pub(crate) fn forget_the_missing(&mut self) {
        if self.room.is_some_and(|room| room >= self.rooms()) {
            self.enter(None);
        }
        for (key, thing) in Thing::LISTS {
            let missing = thing(self.count(key))..=thing(usize::MAX);
            self.selection.extract_if(missing, |_| true).for_each(drop);
        }
    }

    pub(crate) fn arena(&self) -> Vec2 {
        self.document.pair(&self.level().key("arena").key("size")).unwrap_or(VIEW)
    }

    pub(crate) fn word(&self, thing: Thing, key: &'static str) -> Option<&str> {
        self.document.word(&self.address(thing).key(key))
    }

    pub(crate) fn has(&self, thing: Thing, key: &'static str) -> bool {
        self.document.get(&self.address(thing).key(key)).is_some()
    }

    pub(crate) fn title(&self) -> Option<String> {
        self.document
            .word(&Address::default().key("name"))
            .map(printable)
            .filter(|name| !name.trim().is_empty())
    }

    /// What lists call a thing.
    pub(crate) fn label(&self, thing: Thing) -> String {
        let named = ["name", "sprite"]
            .into_iter()
            .find_map(|key| self.word(thing, key).filter(|word| !word.is_empty()));
        match (named, thing) {
            (Some(name), _) => printable(name),
            (None, Thing::Player) => words::edit_player().into(),
            (None, Thing::Group(index)) => match self.kind(thing) {
                Kind::Collect => words::edit_food(index + 1),
                Kind::Avoid => words::edit_threats(index + 1),
                _ => words::edit_scenery(index + 1),
            },
            (None, Thing::Wall(index)) => words::edit_wall(index + 1),
            (None, Thing::Current(index)) => words::edit_current(index + 1),
        }
    }

    pub(crate) fn kind(&self, thing: Thing) -> Kind {
        let kinds = [("avoid", Kind::Avoid), ("background", Kind::Background), ("floating", Kind::Floating)];
        let word = self.word(thing, "kind").unwrap_or_default();
        kinds.into_iter().find(|(known, _)| means(word, known)).map_or(Kind::Collect, |(_, kind)| kind)
    }

    /// The name of the bodies that a group is a part of, or comes from.
    pub(crate) fn parent_name(&self, thing: Thing) -> Option<&str> {
        PARENT_KEYS.into_iter().find_map(|key| self.word(thing, key))
    }

    pub(crate) fn parent(&self, thing: Thing) -> Option<Thing> {
        let name = self.parent_name(thing)?;
        self.groups().find(|&group| self.word(group, "name") == Some(name))
    }

    /// The radius of the player, or the largest of a group.
    pub(crate) fn radius(&self, thing: Thing) -> Option<f32> {
        let usual = match thing {
            Thing::Player => PlayerStart::default().radius,
            Thing::Group(_) => Group::new(self.kind(thing)).radius.high,
            Thing::Wall(_) | Thing::Current(_) => return None,
        };
        let table = self.address(thing);
        let note = self.document.word(&table.key("note").index(0)).and_then(note_named);
        Some(note.map(Tuning::radius).or(self.document.number(&table.key("radius"))).unwrap_or(usual))
    }

    /// Gives a thing this [`radius`](Self::radius). A range keeps its proportions, and a tune its steps.
    pub(crate) fn set_radius(&mut self, thing: Thing, radius: f32) {
        let Some(old) = self.radius(thing).filter(|&old| old > 0.0) else { return };
        let radius = radius.clamp(sim_core::limits::MIN_RADIUS, sim_core::limits::MAX_RADIUS);
        let notes = self.address(thing).key("note");
        if self.document.get(&notes).is_none() {
            let address = self.address(thing).key("radius");
            let scale = |end: f32| values::tidy(end * radius / old).max(sim_core::limits::MIN_RADIUS);
            let ends: Vec<_> =
                self.document.numbers(&address).unwrap_or(vec![old]).into_iter().map(scale).collect();
            return self.document.set(&address, values::numbers(&ends));
        }
        let scale: Vec<_> = Note::all().collect();
        let place = |radius: f32| {
            let off = |place: &usize| (Tuning::radius(scale[*place]) - radius).abs();
            (0..scale.len()).min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or_default() as isize
        };
        for address in (0..self.document.length(&notes)).map(|index| notes.index(index)) {
            if let Some(note) = self.document.word(&address).and_then(note_named) {
                let moved = place(Tuning::radius(note)) + place(radius) - place(old);
                self.document
                    .set(&address, scale[moved.clamp(0, scale.len() as isize - 1) as usize].to_string());
            }
        }
    }
}

fn note_named(name: &str) -> Option<Note> {
    Note::all().find(|note| note.to_string().eq_ignore_ascii_case(name.trim()))
}
