//! `pack.toml`, and telling a level from other TOML.

use std::collections::{BTreeMap, HashMap};

use plinkton_text::{Language, Phrasebook, Phrases};
use toml::{Table, Value};

use super::names;
use crate::{
    level::MAX_LEVEL_BYTES,
    text::{self, clipped, spells},
};

pub(super) const FILE: &str = "pack.toml";
pub(super) const MAX_BYTES: usize = crate::files::MIB;
/// In characters, as for a hint.
const MAX_PHRASE: usize = 300;

/// What a pack says of itself. Each is safe to print, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// What menus call it.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// A line about it.
    pub description: String,
    /// Its own words and its levels' in other languages.
    pub phrasebook: Phrasebook,
}

#[derive(Debug, Default)]
pub(super) struct Manifest {
    pub about: About,
    order: Vec<String>,
    /// What was of no use. The rest still counts.
    pub problems: Vec<String>,
}

impl Manifest {
    pub(super) fn read(bytes: &[u8]) -> Self {
        let mut manifest = Self::default();
        match parse(bytes, MAX_BYTES) {
            Ok(table) => {
                for (key, value) in &table {
                    let taken = manifest.take(key, value);
                    manifest.problems.extend(taken.err());
                }
            }
            Err(problem) => manifest.problems.push(problem),
        }
        manifest
    }

    fn take(&mut self, key: &str, value: &Value) -> Result<(), String> {
        let words = |most| {
            value
                .as_str()
                .map(|words| clipped(words.trim(), most))
                .ok_or(format!("`{key}` has to be in quotes"))
        };
        match &*key.to_lowercase() {
            "name" | "title" => self.about.title = words(100)?,
            "author" => self.about.author = words(100)?,
            "description" => self.about.description = words(300)?,
            "translations" | "translation" => self.take_translations(value)?,
            "levels" => {
                let not_a_list = |_| r#"`levels` has to be a list like ["one", "two"]"#;
                self.order = value.clone().try_into().map_err(not_a_list)?;
            }
            _ => {
                return Err(format!(
                    "unknown key `{key}`; there are `name`, `author`, `description`, `levels` and `translations`"
                ));
            }
        }
        Ok(())
    }

    fn take_translations(&mut self, value: &Value) -> Result<(), String> {
        const EXAMPLE: &str = r#"translations are lines like "Pool" = "Becken", under [translations.de]"#;
        let languages: BTreeMap<String, Phrases> = value.clone().try_into().map_err(|_| EXAMPLE)?;
        for (tag, phrases) in languages {
            let usable = phrases.iter().filter(|(_, to)| !to.trim().is_empty());
            let phrases =
                usable.map(|(from, to)| (from.trim().to_owned(), clipped(to.trim(), MAX_PHRASE))).collect();
            // One that this release does not speak may be there for a later one.
            if let Some(language) = Language::named(&tag) {
                self.about.phrasebook.add(language, phrases);
            } else if !(2..=3).contains(&tag.split(['-', '_']).next().map_or(0, str::len)) {
                self.problems
                    .push(format!("`{}` is no language's tag, such as `de` or `pt-BR`", clipped(&tag, 40)));
            }
        }
        Ok(())
    }

    /// Puts the levels that it names first, in its order. `path` gives a level's path without `.toml`.
    pub(super) fn sort<T>(&mut self, levels: &mut [T], path: impl Fn(&T) -> &str) {
        let spelling = |path: &str| names::folded(&names::portable_path(path));
        let mut ranks = HashMap::new();
        for (rank, name) in self.order.iter().enumerate() {
            let name = names::relative(name).unwrap_or_default();
            ranks.entry(spelling(names::without_toml(&name).unwrap_or(&name))).or_insert(rank);
        }
        let rank_of = |level: &T| {
            // A level may be named without the folders above it.
            let path = spelling(path(level));
            let starts = [0].into_iter().chain(path.match_indices('/').map(|(slash, _)| slash + 1));
            starts.into_iter().find_map(|start| ranks.get(&path[start..])).copied()
        };
        levels.sort_by_cached_key(|level| {
            (rank_of(level).unwrap_or(usize::MAX), names::natural_order(path(level)))
        });

        let used: Vec<_> = levels.iter().filter_map(rank_of).collect();
        if let Some(&rank) = ranks.values().filter(|rank| used.binary_search(rank).is_err()).min() {
            self.problems
                .push(format!("`levels` names \"{}\", and there is no such level", self.order[rank]));
        }
    }
}

pub(super) fn is_manifest(path: &str) -> bool {
    names::file_name(path).eq_ignore_ascii_case(FILE)
}

/// Whether a line gives a `format`, which tells most levels from their first few bytes.
pub(super) fn states_format(start: &[u8]) -> bool {
    String::from_utf8_lossy(start).lines().filter_map(|line| line.split_once('=')).any(|(key, value)| {
        spells(key, "format") && value.trim_start().starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Whether a `.toml` file is meant as a level. One that cannot be read is, so that its errors are shown.
pub(super) fn is_level(bytes: &[u8]) -> bool {
    states_format(bytes) || has_level_tables(bytes).unwrap_or(true)
}

/// `None` if it cannot be read.
pub(super) fn has_level_tables(bytes: &[u8]) -> Option<bool> {
    const KEYS: [&str; 7] = ["arena", "current", "goal", "group", "player", "room", "wall"];
    Some(parse(bytes, MAX_LEVEL_BYTES).ok()?.keys().any(|key| KEYS.iter().any(|known| spells(key, known))))
}

fn parse(bytes: &[u8], limit: usize) -> Result<Table, String> {
    if bytes.len() > limit {
        return Err("it is too large".into());
    }
    let text = text::normalised(&text::decode(bytes).ok_or("it is not a text file")?.text);
    text.parse().map_err(|error: toml::de::Error| {
        let start = error.span().map_or(0, |span| span.start);
        let line = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: {}", error.message())
    })
}
