//! The names by which one thing refers to another.

use std::collections::BTreeSet;

use sim_core::level::Layer;

use super::{Draft, Thing};
use crate::document::Address;
use crate::form::Form;

impl Draft {
    /// Those that keys may refer to.
    pub(crate) fn names(&self) -> BTreeSet<&str> {
        self.things().filter_map(|thing| self.word(thing, "name")).collect()
    }

    /// The one that a new reference most likely means: that of the first group in play that is not selected.
    pub(crate) fn likely_name(&self) -> Option<&str> {
        let others = self.groups().filter(|group| !self.selection.contains(group));
        others
            .filter(|&group| self.kind(group).layer() == Layer::Play)
            .find_map(|group| self.word(group, "name"))
    }

    /// Renames what is selected. Whatever referred to it follows, unless something else has the old name too.
    pub(crate) fn rename(&mut self, name: &str) {
        // They are found once, since on its way to the new name it may pass through another thing's.
        if !self.document.is_in_step() {
            let mut old: BTreeSet<_> =
                self.selection.iter().filter_map(|&thing| self.word(thing, "name")).collect();
            let others = self.things().filter(|thing| !self.selection.contains(thing));
            others.filter_map(|thing| self.word(thing, "name")).for_each(|shared| _ = old.remove(shared));
            let mut followers = Vec::new();
            self.find_references(Form::level(), &self.level(), &old, &mut followers);
            self.followers = followers;
        }
        let named = self.selection.iter().filter(|&&thing| matches!(thing, Thing::Group(_) | Thing::Wall(_)));
        let own: Vec<_> = named.map(|&thing| self.address(thing).key("name")).collect();
        own.iter().chain(&self.followers).for_each(|address| self.document.set(address, name));
    }

    fn find_references(&self, form: &Form, at: &Address, names: &BTreeSet<&str>, found: &mut Vec<Address>) {
        let items = |list: &Address| {
            (0..self.document.length(list)).map(|index| list.index(index)).collect::<Vec<_>>()
        };
        match form {
            Form::List(each) => {
                items(at).iter().for_each(|item| self.find_references(each, item, names, found))
            }
            Form::Either(forms) => forms.iter().for_each(|form| self.find_references(form, at, names, found)),
            Form::Table(fields) => {
                for field in fields {
                    if field.takes_names() {
                        let is_it = |item: &Address| {
                            self.document.word(item).is_some_and(|word| names.contains(word))
                        };
                        found.extend(items(&at.key(field.key)).into_iter().filter(is_it));
                    } else if field.form.has_tables() {
                        self.find_references(&field.form, &at.key(field.key), names, found);
                    }
                }
            }
            _ => {}
        }
    }
}
