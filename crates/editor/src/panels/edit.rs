//! A change that a widget asks for. It is made once the widgets have let go of the document.

use toml_edit::{Item, Value};

use crate::document::{Address, Document};
use crate::draft::Draft;
use crate::form::{Field, Form};

#[derive(Debug)]
pub(crate) enum Edit {
    Set(Address, Value),
    Append(Address, Value),
    Remove(Address),
    /// A key of a table, as the file spells it.
    RemoveWord(Address, String),
}

impl Edit {
    /// Gives a table a key that it lacks.
    pub(crate) fn add(field: &'static Field, table: &Address, draft: &Draft) -> Self {
        let make = if matches!(&field.form, Form::List(each) if matches!(**each, Form::Table(_))) {
            Self::Append
        } else {
            Self::Set
        };
        make(table.key(field.key), example(field, &field.form, draft))
    }

    pub(super) fn address(&self) -> &Address {
        let (Self::Set(address, _)
        | Self::Append(address, _)
        | Self::Remove(address)
        | Self::RemoveWord(address, _)) = self;
        address
    }

    pub(crate) fn make(self, document: &mut Document) {
        match self {
            Self::Set(address, value) => document.set(&address, value),
            Self::Append(list, value) => document.append(&list, with_headers(value)),
            Self::Remove(address) => document.remove(&address),
            Self::RemoveWord(table, word) => document.remove_word(&table, &word),
        }
    }
}

/// A value to start a key from, or an item of its list.
pub(super) fn example(field: &Field, form: &Form, draft: &Draft) -> Value {
    let name = field.takes_names().then(|| draft.likely_name()).flatten();
    name.map_or_else(|| form.example(field.help), Value::from)
}

/// A new room's level gets a header too, so that its groups can have theirs.
fn with_headers(value: Value) -> Item {
    let Value::InlineTable(table) = value else { return value.into() };
    let mut table = table.into_table();
    for (mut key, item) in table.iter_mut().filter(|(_, item)| item.is_inline_table()) {
        key.fmt();
        *item = std::mem::take(item).into_table().map_or_else(|same| same, Item::from);
    }
    table.into()
}
