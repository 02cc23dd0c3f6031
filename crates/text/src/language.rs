//! The languages that the game speaks, and which one a thread is speaking.

use std::cell::Cell;

/// The files of a folder in `locales`.
pub(crate) struct Locale {
    tag: &'static str,
    name: &'static str,
    pub(crate) messages: [&'static str; 2],
    pub(crate) levels: &'static str,
    pub(crate) keys: &'static str,
}

macro_rules! locales {
    ($($tag:literal $name:literal,)*) => {
        [$(Locale {
            tag: $tag,
            name: $name,
            messages: [
                include_str!(concat!("../locales/", $tag, "/game.ftl")),
                include_str!(concat!("../locales/", $tag, "/editor.ftl")),
            ],
            levels: include_str!(concat!("../locales/", $tag, "/levels.toml")),
            keys: include_str!(concat!("../locales/", $tag, "/keys.toml")),
        }),*]
    };
}

const LOCALES: &[Locale] = &locales![
    "en" "English",
    "de" "Deutsch",
    "es" "Español",
    "fr" "Français",
    "pt-BR" "Português",
    "ru" "Русский",
    "ja" "日本語",
    "zh-Hans" "简体中文",
];

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// One of the game's languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(pub(crate) usize);

impl Language {
    /// What a thread speaks until it is told otherwise.
    pub const ENGLISH: Self = Self(0);
    pub(crate) const COUNT: usize = LOCALES.len();

    /// Every one, English first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The nearest to a tag or a system's name of a locale, such as `pt`, `de-AT` or `ja_JP.UTF-8`, or to its own name.
    pub fn named(wanted: &str) -> Option<Self> {
        let wanted = wanted.trim();
        let is_it = |own: &Self| own.tag().eq_ignore_ascii_case(wanted) || own.name() == wanted;
        let is_near = |own: &Self| without_region(own.tag()).eq_ignore_ascii_case(without_region(wanted));
        Self::all().find(is_it).or_else(|| Self::all().find(is_near))
    }

    /// The first of someone's languages that the game speaks, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::named(tag.as_ref())).unwrap_or_default()
    }

    /// The one that this thread speaks.
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Makes this thread speak it. Work that goes to another thread has to take its language along.
    pub fn speak(self) {
        SPOKEN.set(self);
    }

    /// Such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.locale().tag
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        self.locale().name
    }

    /// Every letter of its files but for their comments, to check a typeface with.
    pub fn letters(self) -> impl Iterator<Item = char> {
        let Locale { name, messages: [game, editor], levels, keys, .. } = *self.locale();
        let lines = [name, game, editor, levels, keys].into_iter().flat_map(str::lines);
        lines.filter(|line| !line.starts_with('#')).flat_map(str::chars)
    }

    pub(crate) fn locale(self) -> &'static Locale {
        &LOCALES[self.0]
    }
}

fn without_region(tag: &str) -> &str {
    tag.split(['-', '_', '.', '@']).next().unwrap_or(tag)
}
