//! Adding and removing without leaving the spaces, lines and comments round about in a mess.
//!
//! The tree keeps a comment with whatever follows it. A person reads one at the end of a line as about that line,
//! one right above a table as about that table, and one that stands apart as about neither.

use toml_edit::{Array, Decor, DocumentMut, Item, RawString, Table, Value};

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

fn put_before(decor: &mut Decor, comments: &str) {
    decor.set_prefix(format!("{comments}{}", text(decor.prefix())));
}

/// Gives the space before a closing brace to the value that is now the last.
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

/// Comments that have lost what they were kept with, and the position of the table that they were in or above.
pub(super) type Orphans = Vec<(Option<isize>, String)>;

/// The comments above a key may be about more than it, so they stay.
pub(super) fn remove_key(item: &mut Item, is_it: impl Fn(&str) -> bool) -> Option<Orphans> {
    let position = item.as_table().map(Table::position);
    let table = item.as_table_like_mut()?;
    let word = table.iter().find(|(word, _)| is_it(word))?.0.to_owned();
    let next = table.iter().skip_while(|(other, _)| *other != word).skip(1).find(|(_, item)| item.is_value());
    let next = next.map(|(next, _)| next.to_owned());
    let above = text(table.key(&word)?.leaf_decor().prefix()).to_owned();
    let mut removed = table.remove(&word)?;
    let mut orphans = orphans_of(&removed);
    match (next.and_then(|next| table.key_mut(&next)), position) {
        (Some(mut next), _) if above.contains('#') => put_before(next.leaf_decor_mut(), &above),
        (Some(_), _) => {}
        (None, Some(position)) => orphans.extend(above.contains('#').then_some((position, above))),
        (None, None) => {
            if let (Some(removed), Some((_, Item::Value(last)))) =
                (removed.as_value_mut(), table.iter_mut().last())
            {
                hand_over_suffix(removed.decor_mut(), last.decor_mut());
            }
        }
    }
    Some(orphans)
}

/// What is above a table's header: all that stands apart from it, and its own comment.
fn above(table: &Table) -> (&str, &str) {
    let all = text(table.decor().prefix());
    all.split_at(all.rfind("\n\n").map_or(0, |blank| blank + 1))
}

fn orphans_of(removed: &Item) -> Orphans {
    match removed {
        Item::Table(table) => {
            let own = Some(above(table).0).filter(|apart| apart.contains('#'));
            let own = own.map(|apart| (table.position(), apart.to_owned()));
            own.into_iter().chain(table.iter().flat_map(|(_, inner)| orphans_of(inner))).collect()
        }
        Item::ArrayOfTables(tables) => {
            (0..tables.len()).flat_map(|index| orphans_of(&removed[index])).collect()
        }
        _ => Vec::new(),
    }
}

/// Gives each to the next table of the file, or else to its end.
pub(super) fn adopt(document: &mut DocumentMut, orphans: Orphans) {
    for (position, comments) in orphans.into_iter().rev() {
        let mut next = None;
        each_header(document.as_table_mut(), &mut |table| {
            if table.position() > position && next.is_none_or(|next| table.position() < next) {
                next = Some(table.position());
            }
        });
        let mut comments = Some(comments);
        each_header(document.as_table_mut(), &mut |table| {
            if let Some(comments) = comments.take_if(|_| Some(table.position()) == next) {
                put_before(table.decor_mut(), &comments);
            }
        });
        if let Some(comments) = comments {
            document.set_trailing(comments + text(Some(document.trailing())));
        }
    }
}

/// Visits every table within one that has a header of its own.
pub(super) fn each_header(table: &mut Table, visit: &mut dyn FnMut(&mut Table)) {
    for (_, item) in table.iter_mut() {
        let mut visit_all = |inner: &mut Table| {
            if !inner.is_implicit() && !inner.is_dotted() {
                visit(inner);
            }
            each_header(inner, visit);
        };
        match item {
            Item::Table(inner) => visit_all(inner),
            Item::ArrayOfTables(inner) => inner.iter_mut().for_each(visit_all),
            _ => {}
        }
    }
}

/// What is between two items of a list: the end of the first one's line, and the lines up to the second.
fn split_gap(gap: &str) -> Option<(&str, &str)> {
    gap.find('\n').map(|end| gap.split_at(end))
}

/// Takes all that stands between a list's last item, or its comma, and the closing bracket.
fn take_tail(list: &mut Array) -> String {
    let mut tail = text(Some(list.trailing())).to_owned();
    if !list.trailing_comma()
        && let Some(last) = list.iter_mut().last()
    {
        tail.insert_str(0, text(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    tail
}

/// On a line of its own, if the one before has one.
pub(super) fn push(list: &mut Array, mut value: Value) {
    value.decor_mut().clear();
    let tail = take_tail(list);
    let (comment, rest) = split_gap(&tail).unwrap_or(("", &tail));
    let before = list.iter().last().and_then(|last| text(last.decor().prefix()).rsplit_once('\n'));
    if let Some(indent) = before.map(|(_, indent)| indent).or(comment.contains('#').then_some("")) {
        value.decor_mut().set_prefix(format!("{comment}\n{indent}"));
    }
    list.set_trailing(rest);
    list.push_formatted(value);
}

/// The comments on an item's own lines go with it.
pub(super) fn remove_index(item: &mut Item, index: usize) -> Option<Orphans> {
    if let Some(tables) = item.as_array_of_tables_mut() {
        return Some(orphans_of(&tables.remove(index).into()));
    }
    let list = item.as_array_mut()?;
    let tail = take_tail(list);
    let removed = list.remove(index);
    let before = text(removed.decor().prefix());
    let joined = |after: &str| match (split_gap(before), split_gap(after)) {
        (Some((kept, _)), Some((_, rest))) => Some(format!("{kept}{rest}")),
        (Some(_), None) => Some(before.to_owned()),
        (None, _) => None,
    };
    if let Some(next) = list.get_mut(index) {
        let gap = joined(text(next.decor().prefix())).or((index == 0).then(|| before.to_owned()));
        gap.into_iter().for_each(|gap| next.decor_mut().set_prefix(gap));
        list.set_trailing(tail);
    } else {
        list.set_trailing(joined(&tail).unwrap_or(tail));
    }
    Some(Vec::new())
}

/// Puts a blank line above a table that is new to a document, and leaves it only its own comment.
pub(super) fn set_apart(table: &mut Table) {
    let own = format!("\n{}", above(table).1.trim_start());
    table.decor_mut().set_prefix(own);
}
