//! Declares a table of a level file once: its Rust type, its reader and its JSON Schema.

use std::ops::{Range, RangeInclusive};

use serde_json::{Value as Json, json};

use super::{
    report::Log,
    value::{Value, expect, suggest},
};
use crate::text::{clipped, spells};

/// Other spellings of keys.
const ALIASES: [(&str, &str); 9] = [
    ("armour", "armor"),
    ("colour", "color"),
    ("colours", "color"),
    ("colors", "color"),
    ("groups", "group"),
    ("walls", "wall"),
    ("currents", "current"),
    ("rooms", "room"),
    ("hints", "hint"),
];

fn without_alias(word: &str) -> &str {
    ALIASES.iter().find(|(alias, _)| spells(word, alias)).map_or(word, |(_, key)| key)
}

/// Whether a level file means the key or keyword `known` by `word`. Not offered: it is for the editor.
#[doc(hidden)]
pub fn means(word: &str, known: &str) -> bool {
    spells(without_alias(word), known)
}

/// Where a table and its values are in the file.
#[derive(Clone, Default)]
pub(super) struct Spans {
    /// Its header.
    pub table: Range<usize>,
    values: Vec<(&'static str, Range<usize>)>,
    /// Something in it could not be read, so a default stands where the author meant something else.
    pub faulty: bool,
}

impl Spans {
    /// For a table that a bare `value` stands for.
    pub(super) fn whole(value: &Value<'_>) -> Self {
        Self { table: value.span(), ..Self::default() }
    }

    pub(super) fn get(&self, key: &str) -> Option<Range<usize>> {
        self.values.iter().find(|(known, _)| *known == key).map(|(_, span)| span.clone())
    }

    /// The value of `key`, or the header if it is not given.
    pub(super) fn of(&self, key: &str) -> Range<usize> {
        self.get(key).unwrap_or(self.table.clone())
    }

    /// Logs an error if more than one of `keys` is given.
    pub(super) fn at_most_one_of(&self, keys: &[&str], log: &mut Log) {
        let mut given = keys.iter().filter(|key| self.get(key).is_some());
        if let (Some(first), Some(second)) = (given.next(), given.next()) {
            let cause = format!("`{first}` and `{second}` cannot be given together");
            log.error(self.of(second), cause, "remove one of them");
        }
    }

    /// Logs an error if `key` is given though it can have no effect.
    pub(super) fn needs(&self, key: &str, what: &str, present: bool, log: &mut Log) {
        if let Some(span) = self.get(key).filter(|_| !present && !self.faulty) {
            log.error(span, format!("`{key}` has no effect without {what}"), "add that, or remove this");
        }
    }

    /// Logs an error if the table has none of `keys`.
    pub(super) fn require(&self, keys: &[&str], cause: &str, remedy: &str, log: &mut Log) {
        // It may well be there, on a line that was misspelt or garbled.
        let excused = self.faulty || log.has_garbled_lines();
        if !excused && keys.iter().all(|key| self.get(key).is_none()) {
            log.error(self.table.clone(), cause, remedy);
        }
    }
}

/// Calls `read` with each known key of the table `name`, and logs the unknown and the repeated.
pub(super) fn read_entries(
    value: &Value<'_>,
    name: &str,
    (known, newer): (&[&'static str], &[&str]),
    log: &mut Log,
    mut read: impl FnMut(&'static str, &Value<'_>, &mut Log),
) -> Option<Spans> {
    let example = format!("{{ {} = … }}", known[0]);
    let table = expect(value.get_ref().as_table(), value, name, log, ("a table", &example))?;
    let errors = log.errors();
    let mut spans = Spans { table: value.span(), ..Spans::default() };
    for (word, value) in table {
        let spelling = without_alias(word.get_ref());
        match known.iter().find(|key| spells(spelling, key)) {
            _ if log.is_full() => return None,
            Some(key) if spans.get(key).is_some() => {
                let cause = format!("`{key}` is given twice, in different spellings");
                log.error(word.span(), cause, "spell it the same way everywhere, and give it once");
            }
            Some(key) if log.is_format_1 && newer.contains(key) => {
                log.require_format_2(word.span(), &format!("`{key}`"))
            }
            Some(key) => {
                spans.values.push((key, value.span()));
                read(key, value, log);
            }
            None => {
                let place = if name.is_empty() { String::new() } else { format!(" in `{name}`") };
                let cause = format!("unknown key `{}`{place}", clipped(word.get_ref(), 40));
                let is_top_level = !name.is_empty() && super::tables::LevelTable::KEYS.contains(&spelling);
                let remedy = match is_top_level {
                    true => "move it to the top of the file, above the first [table]".into(),
                    false => suggest(spelling, known),
                };
                log.error(word.span(), cause, remedy);
            }
        }
    }
    spans.faulty = log.errors() > errors;
    Some(spans)
}

pub(super) fn object_schema(properties: Vec<(&str, &str, Json)>) -> Json {
    let describe = |(key, doc, mut schema): (&str, &str, Json)| {
        schema["description"] = doc.trim().into();
        (key.to_owned(), schema)
    };
    let properties: serde_json::Map<_, _> = properties.into_iter().map(describe).collect();
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

/// Gives every number in a value's schema a range. An infinite end is left open.
pub(super) fn within(mut schema: Json, range: Option<RangeInclusive<f32>>) -> Json {
    let Some(range) = range else { return schema };
    if schema["type"] == "number" || schema["type"] == "integer" {
        for (key, end) in [("minimum", range.start()), ("maximum", range.end())] {
            // By way of its shortest digits, or 0.1 would become 0.10000000149.
            if let Ok(number) = end.to_string().parse() {
                schema[key] = Json::Number(number);
            }
        }
    } else if let Some(items) = schema.get_mut("items") {
        *items = within(items.take(), Some(range));
    } else if let Some(Json::Array(choices)) = schema.get_mut("anyOf") {
        choices.iter_mut().for_each(|choice| *choice = within(choice.take(), Some(range.clone())));
    }
    schema
}

/// Each field becomes an `Option`, and its doc comment the description that editors show. `since` gives the format that
/// it came with. A range after `=` is for the schema alone: the level's own check applies it, and a test holds the two together.
macro_rules! tables {
    ($(struct $name:ident { $($(#[doc = $doc:literal])+ $(#[since = $since:literal])? $key:ident: $type:ty $(= $range:expr)?,)* })*) => {$(
        #[derive(Default)]
        pub(super) struct $name {
            pub spans: Spans,
            $(pub $key: Option<$type>,)*
        }

        impl $name {
            pub(super) const KEYS: &[&str] = &[$(stringify!($key)),*];
            const NEWER_KEYS: &[&str] = &[$($({ assert!($since == 2); stringify!($key) },)?)*];
        }

        impl FromToml for $name {
            fn read(value: &Value<'_>, name: &str, log: &mut Log) -> Option<Self> {
                let mut table = Self::default();
                let spans = read_entries(value, name, (Self::KEYS, Self::NEWER_KEYS), log, |key, value, log| {
                    $(if key == stringify!($key) {
                        table.$key = FromToml::read(value, key, log);
                    })*
                })?;
                table.spans = spans;
                Some(table)
            }

            fn schema() -> Json {
                object_schema(vec![$((stringify!($key), concat!($($doc),+), within(<$type>::schema(), None$(.or(Some($range)))?))),*])
            }
        }
    )*};
}

pub(super) use tables;
