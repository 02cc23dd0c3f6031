//! The words of levels in other languages. A level's file has them in one, by which the others are looked up.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::Language;

/// Translations into one language, by the words that they stand for.
pub type Phrases = BTreeMap<String, String>;

/// What ends the name of a daily level.
const DATE: &str = " 2000-01-01";

/// The translations that a pack brings, before those of the built-in levels. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrasebook(Option<Arc<BTreeMap<Language, Phrases>>>);

impl Phrasebook {
    /// Only those of the built-in levels.
    pub const BUILT_IN: &Self = &Self(None);

    /// Adds to its translations into a language.
    pub fn add(&mut self, language: Language, phrases: Phrases) {
        Arc::make_mut(self.0.get_or_insert_default()).entry(language).or_default().extend(phrases);
    }

    /// These words in the language that is spoken, or else as they are.
    pub fn say<'a>(&'a self, words: &'a str) -> &'a str {
        let language = Language::spoken();
        let own = self.0.as_ref().and_then(|own| own.get(&language)?.get(words.trim()));
        own.or_else(|| Self::built_in(language).get(words)).map_or(words, String::as_str)
    }

    /// The same for a level's name, in two pieces: the second is the date that it may end in.
    pub fn say_dated<'a>(&'a self, name: &'a str) -> [&'a str; 2] {
        let shape = |text: &'a str| text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        match name.split_at_checked(name.len().saturating_sub(DATE.len())) {
            Some((start, end)) if shape(end).eq(shape(DATE)) && self.say(name) == name => {
                [self.say(start), end]
            }
            _ => [self.say(name), ""],
        }
    }

    /// Those two pieces as one.
    pub fn title(&self, name: &str) -> String {
        self.say_dated(name).concat()
    }

    /// The words of the built-in levels that a language has translations of.
    pub fn built_in(language: Language) -> &'static Phrases {
        static PHRASES: [OnceLock<Phrases>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        PHRASES[language.0]
            .get_or_init(|| toml::from_str(language.locale().levels).expect("the tests have parsed it"))
    }
}

/// What the editor says of a level's keys in a language, by the schema's words.
pub fn key_phrases(language: Language) -> &'static Phrases {
    static PHRASES: [OnceLock<Phrases>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
    PHRASES[language.0]
        .get_or_init(|| toml::from_str(language.locale().keys).expect("the tests have parsed it"))
}
