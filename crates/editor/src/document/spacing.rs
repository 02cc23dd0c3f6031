//! Adding and removing without leaving the spaces, lines and comments round about in a mess.

use toml_edit::{Array, Decor, Item, RawString, Table, Value};

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Gives the space before a closing bracket to the value that is now the last.
fn hand_over_suffix(from: &mut Decor, to: &mut Decor) {
    if let Some(suffix) = from.suffix().cloned() {
        to.set_suffix(suffix);
        from.set_suffix("");
    }
}

pub(super) fn insert(table: &mut Item, key: &str, mut value: Value) -> Option<()> {
    value.decor_mut().clear();
    if let Some((_, last)) = table.as_inline_table_mut().and_then(|table| table.iter_mut().last()) {
        hand_over_suffix(last.decor_mut(), value.decor_mut());
    }
    table.as_table_like_mut()?.insert(key, value.into());
    Some(())
}

/// On a line of its own, if the one before has one.
pub(super) fn push(list: &mut Array, mut value: Value) {
    value.decor_mut().clear();
    if let Some(last) = list.iter_mut().last() {
        if let Some((_, indent)) = text(last.decor().prefix()).rsplit_once('\n') {
            value.decor_mut().set_prefix(format!("\n{indent}"));
        }
        hand_over_suffix(last.decor_mut(), value.decor_mut());
    }
    list.push_formatted(value);
}

/// The comments above a key may be about more than it, so the next key gets them.
pub(super) fn remove_key(item: &mut Item, is_it: impl Fn(&str) -> bool) {
    let is_inline = item.is_inline_table();
    let Some(table) = item.as_table_like_mut() else { return };
    let mut words = table.iter().map(|(word, _)| word.to_owned()).skip_while(|word| !is_it(word));
    let Some(word) = words.next() else { return };
    let next = words.next();
    drop(words);
    let above = table.key(&word).map_or("", |key| text(key.leaf_decor().prefix())).to_owned();
    let removed = table.remove(&word);
    match next.and_then(|next| table.get_key_value_mut(&next)) {
        Some((mut next, item)) if item.is_value() && above.contains('#') => {
            let joined = above + text(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(joined);
        }
        Some(_) => {}
        None => {
            if let (Some(Item::Value(mut removed)), Some((_, Item::Value(last)))) =
                (removed, table.iter_mut().last())
                && is_inline
            {
                hand_over_suffix(removed.decor_mut(), last.decor_mut());
            }
        }
    }
}

/// A comment right above a table goes with it. One that stands apart heads a part of the file, and stays.
pub(super) fn remove_index(list: &mut Item, index: usize) {
    if let Some(tables) = list.as_array_of_tables_mut() {
        let removed = tables.remove(index);
        let heading = text(removed.decor().prefix()).rsplit_once("\n\n").map_or("", |(heading, _)| heading);
        if let Some(next) = tables.get_mut(index).filter(|_| heading.contains('#')) {
            let joined = format!("{heading}\n{}", text(next.decor().prefix()));
            next.decor_mut().set_prefix(joined);
        }
    } else if let Some(values) = list.as_array_mut() {
        let mut removed = values.remove(index);
        // What stands before a value on its predecessor's line is a comment on that.
        let before = text(removed.decor().prefix());
        if let Some(next) = values.get_mut(index) {
            if index == 0 || before.contains('#') {
                next.decor_mut().set_prefix(before);
            }
        } else if let Some(last) = values.iter_mut().last() {
            hand_over_suffix(removed.decor_mut(), last.decor_mut());
        }
    }
}

/// Puts a blank line above a table that is new to a document.
pub(super) fn set_apart(table: &mut Table) {
    let above = format!("\n{}", text(table.decor().prefix()).trim_start());
    table.decor_mut().set_prefix(above);
}
