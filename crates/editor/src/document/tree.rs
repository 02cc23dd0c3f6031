//! Finding and changing values in the tree, in whichever of TOML's many ways the file writes them.
//!
//! A change gives `None` if it changed nothing.

use plinkton_formats::means;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, Value};

use super::spacing::{self, Orphans};
use super::{Step, values::number_in};

pub(crate) fn is_list(item: &Item) -> bool {
    item.is_array() || item.is_array_of_tables()
}

/// The length of a list. Anything else stands for a list of one.
pub(crate) fn length(item: &Item) -> usize {
    item.as_array().map(Array::len).or(item.as_array_of_tables().map(ArrayOfTables::len)).unwrap_or(1)
}

pub(crate) fn child(item: &Item, step: Step) -> Option<&Item> {
    match step {
        Step::Key(key) => {
            let table = item.as_table_like()?;
            table.get(key).or_else(|| Some(table.iter().find(|(word, _)| means(word, key))?.1))
        }
        Step::Index(index) if is_list(item) => item.get(index),
        Step::Index(index) => (index == 0).then_some(item),
    }
}

fn child_mut(item: &mut Item, step: Step) -> Option<&mut Item> {
    match step {
        Step::Key(key) if item.as_table_like()?.contains_key(key) => item.as_table_like_mut()?.get_mut(key),
        Step::Key(key) => Some(item.as_table_like_mut()?.iter_mut().find(|(word, _)| means(word, key))?.1),
        Step::Index(index) if is_list(item) => item.get_mut(index),
        Step::Index(index) => (index == 0).then_some(item),
    }
}

pub(super) fn find<'a>(root: &'a Item, steps: &[Step]) -> Option<&'a Item> {
    steps.iter().try_fold(root, |item, &step| child(item, step))
}

fn find_mut<'a>(root: &'a mut Item, steps: &[Step]) -> Option<&'a mut Item> {
    steps.iter().try_fold(root, |item, &step| child_mut(item, step))
}

/// Sets a value, and makes the tables on the way to it.
pub(super) fn set(root: &mut Item, steps: &[Step], value: Value) -> Option<()> {
    let (&last, above) = steps.split_last()?;
    let Some(parent) = find_mut(root, above) else {
        let Step::Key(key) = last else { return None };
        return set(root, above, InlineTable::from_iter([(key, value)]).into());
    };
    match (child_mut(parent, last), last) {
        (Some(Item::Value(old)), _) if !old.as_inline_table().is_some_and(InlineTable::is_dotted) => {
            update(old, value).then_some(())
        }
        (None, Step::Key(key)) => spacing::insert(parent, key, value),
        (None, Step::Index(_)) => None,
        (Some(_), Step::Key(key)) => {
            spacing::remove_key(parent, |word| means(word, key));
            spacing::insert(parent, key, value)
        }
        (Some(_), Step::Index(_)) => {
            make_inline(root, above)?;
            set(root, steps, value).or(Some(()))
        }
    }
}

/// Changes no more of the text than it must, and says whether it changed any.
fn update(old: &mut Value, mut new: Value) -> bool {
    match (&mut *old, &new) {
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            return old.iter_mut().zip(new).fold(false, |any, (old, new)| update(old, new.clone()) | any);
        }
        (Value::String(old), Value::String(new)) if old.value() == new.value() => return false,
        (Value::Boolean(old), Value::Boolean(new)) if old.value() == new.value() => return false,
        (old, new) if number_in(old).is_some() && number_in(old) == number_in(new) => return false,
        _ => {}
    }
    *new.decor_mut() = old.decor().clone();
    *old = new;
    true
}

/// Rewrites tables that have headers as a value, for a list that is to hold something else as well.
fn make_inline(root: &mut Item, steps: &[Step]) -> Option<()> {
    let value = find(root, steps)?.clone().into_value().ok()?;
    set(root, steps, value)
}

pub(super) fn remove(root: &mut Item, steps: &[Step]) -> Option<Orphans> {
    let (&last, above) = steps.split_last()?;
    let parent = find_mut(root, above)?;
    child(parent, last)?;
    match last {
        Step::Key(key) => remove_word(root, above, |word| means(word, key)),
        Step::Index(_) if length(parent) == 1 => remove(root, above),
        Step::Index(index) => spacing::remove_index(parent, index),
    }
}

pub(super) fn remove_word(root: &mut Item, table: &[Step], is_it: impl Fn(&str) -> bool) -> Option<Orphans> {
    let item = find_mut(root, table)?;
    let orphans = spacing::remove_key(item, is_it)?;
    // A table that was written only as the start of its keys would vanish from the text with the last of them.
    let is_unwritten = item.as_table().is_some_and(Table::is_implicit) || item.as_table_like()?.is_dotted();
    if is_unwritten && item.as_table_like()?.is_empty() {
        set(root, table, InlineTable::new().into());
    }
    Some(orphans)
}

/// Adds to the end of a list, which it makes if need be. A table gets a header where it can have one.
pub(super) fn append(root: &mut Item, steps: &[Step], new: Item) -> Option<()> {
    let (&Step::Key(key), above) = steps.split_last()? else { return None };
    let has_header = |item: &Item| item.as_table().is_some_and(|table| !table.is_dotted());
    let Some(list) = find_mut(root, steps) else {
        return match find_mut(root, above).filter(|parent| has_header(parent) && new.is_table()) {
            Some(parent) => {
                let table = placed_after(parent, new.into_table().ok()?);
                parent.as_table_mut()?.insert(key, ArrayOfTables::from_iter([table]).into());
                Some(())
            }
            None => set(root, steps, Value::from_iter([new.into_value().ok()?])),
        };
    };
    if new.is_table_like() && (list.is_array_of_tables() || has_header(list)) {
        let table = placed_after(list, new.into_table().ok()?);
        if let Item::Table(lone) = list {
            // A lone table's own tables may stand anywhere, but those of an item of a list have to follow it.
            place(lone, lone.position().or(table.position()));
            *list = ArrayOfTables::from_iter([std::mem::take(lone)]).into();
        }
        list.as_array_of_tables_mut()?.push(table);
        return Some(());
    }
    if !list.is_array() {
        let values = match list.clone().into_value().ok()? {
            values @ Value::Array(_) => values,
            lone => Value::from_iter([lone.decorated("", "")]),
        };
        set(root, steps, values)?;
    }
    spacing::push(find_mut(root, steps)?.as_array_mut()?, new.into_value().ok()?);
    Some(())
}

/// A table that will be written after all of `item`. Left to itself, it could come between a room and its groups.
fn placed_after(item: &Item, mut table: Table) -> Table {
    place(&mut table, last_position(item));
    spacing::set_apart(&mut table);
    table
}

fn last_position(item: &Item) -> Option<isize> {
    match item {
        Item::Table(table) => {
            table.iter().map(|(_, item)| last_position(item)).fold(table.position(), Ord::max)
        }
        Item::ArrayOfTables(tables) => last_position(item.get(tables.len().checked_sub(1)?)?),
        _ => None,
    }
}

fn place(table: &mut Table, position: Option<isize>) {
    table.set_position(position);
    spacing::each_header(table, &mut |inner| inner.set_position(position));
}
