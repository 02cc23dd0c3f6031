//! The values of a level file. Each type reads itself and describes itself as JSON Schema, side by side.

use audio_api::{Note, Tuning};
use serde_json::{Value as Json, json};
use sim_core::{
    Family, Mutation, Rect, Vec2,
    level::{
        Bearing, Edge, Game, Health, Kind, Order, Outline, Palette, Picture, Reward, Rgb, Span, Species,
        Timbre, Until, Weakness,
    },
};
use toml::{Spanned, de::DeValue};

use super::report::Log;
use crate::text::{clipped, spells};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

const MAX_TEXT_CHARS: usize = 300;

pub(super) trait FromToml: Sized {
    /// Reads the value of `key`, or logs why not.
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self>;

    fn schema() -> Json;

    /// Whether this is a single value although it is a list, as a point is.
    fn is_one(_list: &[Value<'_>]) -> bool {
        false
    }
}

/// Passes on what was `found`, or logs what `key` should have been.
pub(super) fn expect<T>(
    found: Option<T>,
    value: &Value<'_>,
    key: &str,
    log: &mut Log,
    (wanted, example): (&str, &str),
) -> Option<T> {
    if found.is_none() {
        log.error(value.span(), format!("`{key}` must be {wanted}"), format!("write it like {example}"));
    }
    found
}

/// Words that authors try, and the key that does what they mean.
const SYNONYMS: [(&str, &str); 11] = [
    ("delay", "arrive"),
    ("start", "arrive"),
    ("interval", "every"),
    ("repeat", "times"),
    ("count", "total"),
    ("number", "total"),
    ("position", "at"),
    ("size", "radius"),
    ("type", "kind"),
    ("image", "sprite"),
    ("lives", "health"),
];

/// Advice for an unknown `word`: the known one that it means or nearly spells, or else all of them.
pub(super) fn suggest(word: &str, known: &[&str]) -> String {
    let word = clipped(word, 40).to_lowercase();
    let meant =
        SYNONYMS.iter().find(|(tried, key)| *tried == word && known.contains(key)).map(|&(_, key)| key);
    let slips = |known: &&str| strsim::damerau_levenshtein(&word, known);
    let is_close = |known: &&str| {
        let shorter = word.len().min(known.len());
        slips(known) <= shorter.div_ceil(3) || shorter >= 3 && (known.contains(&word) || word.contains(known))
    };
    match meant.or_else(|| known.iter().copied().filter(is_close).min_by_key(slips)) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if known.is_empty() => "remove it".into(),
        None => format!("use one of {}", known.join(", ")),
    }
}

fn number(value: &Value<'_>) -> Option<f64> {
    match value.get_ref() {
        DeValue::Integer(_) => whole(value).map(|whole| whole as f64),
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    }
}

fn whole(value: &Value<'_>) -> Option<i128> {
    match value.get_ref() {
        DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix()).ok(),
        // Past 2^53 a float no longer says which whole number was meant.
        _ => number(value).filter(|n| n.fract() == 0.0 && n.abs() <= (1_u64 << 53) as f64).map(|n| n as i128),
    }
}

fn finite(value: &Value<'_>) -> Option<f32> {
    // Adding zero turns -0.0 into 0.0, so that both spellings give the same run.
    number(value).map(|number| number as f32 + 0.0).filter(|number| number.is_finite())
}

fn items<'v, 'a>(value: &'v Value<'a>) -> Option<&'v [Value<'a>]> {
    value.get_ref().as_array().map(|array| &array[..])
}

fn exactly<T, const N: usize>(value: &Value<'_>, item: fn(&Value<'_>) -> Option<T>) -> Option<[T; N]> {
    let items = items(value).filter(|items| items.len() == N)?;
    items.iter().map(item).collect::<Option<Vec<T>>>()?.try_into().ok()
}

/// Two values, or one that stands for both.
fn pair<T: Copy>(value: &Value<'_>, item: fn(&Value<'_>) -> Option<T>) -> Option<[T; 2]> {
    exactly(value, item)
        .or_else(|| item(value).or_else(|| exactly(value, item).map(|[one]| one)).map(|one| [one; 2]))
}

fn count(value: &Value<'_>) -> Option<u32> {
    whole(value)?.try_into().ok()
}

fn tuple_schema(kind: &str, length: usize) -> Json {
    json!({ "type": "array", "items": { "type": kind }, "minItems": length, "maxItems": length })
}

fn pair_schema(kind: &str) -> Json {
    json!({ "anyOf": [{ "type": kind }, tuple_schema(kind, 2)] })
}

/// A horizontal and a vertical length, which may be given as one.
#[derive(Clone, Copy)]
pub(super) struct Lengths(pub Vec2);

/// How many obstacles a goal asks for.
#[derive(Clone, Copy)]
pub(super) enum Amount {
    All,
    Exactly(u32),
}

fn amount(value: &Value<'_>) -> Option<Amount> {
    let all = value.get_ref().as_str().is_some_and(|word| spells(word, "all"));
    count(value).map(Amount::Exactly).or(all.then_some(Amount::All))
}

fn health(value: &Value<'_>) -> Option<Health> {
    let is_unbreakable = value.get_ref().as_str().is_some_and(|word| spells(word, "unbreakable"));
    count(value).map(Health::Blows).or(is_unbreakable.then_some(Health::Unbreakable))
}

fn color(value: &Value<'_>) -> Option<Rgb> {
    let text = value.get_ref().as_str()?.trim();
    let digits =
        text.strip_prefix('#').unwrap_or(text).chars().map(|c| c.to_digit(16).map(|digit| digit as u8));
    match digits.collect::<Option<Vec<u8>>>()?[..] {
        [r, g, b] => Some(Rgb([r, g, b].map(|digit| digit * 17))),
        [r1, r0, g1, g0, b1, b0] => Some(Rgb([r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0])),
        _ => None,
    }
}

fn text(value: &Value<'_>) -> Option<String> {
    let text = value.get_ref().as_str().filter(|text| text.chars().count() <= MAX_TEXT_CHARS)?;
    Some(crate::printable(text))
}

/// Values that are either right or get one message that shows the right form.
macro_rules! simple {
    ($($type:ty: $read:expr, $wanted:literal, $example:literal, $schema:expr;)*) => {$(
        impl FromToml for $type {
            fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
                let read: fn(&Value<'_>) -> Option<Self> = $read;
                expect(read(value), value, key, log, ($wanted, $example))
            }

            fn schema() -> Json {
                $schema
            }
        }
    )*};
}

simple! {
    bool: |value| value.get_ref().as_bool(), "true or false", "true, without quotes", json!({ "type": "boolean" });
    f32: finite, "a finite number", "12 or 0.5, without quotes", json!({ "type": "number" });
    u32: count, "a whole number from 0 to 4294967295", "12, without quotes", json!({ "type": "integer", "minimum": 0 });
    u64: |value| whole(value)?.try_into().ok(), "a whole number from 0 to 18446744073709551615", "12, without quotes",
        u32::schema();
    String: text, "text of at most 300 characters", "\"this\", in quotes",
        json!({ "type": "string", "maxLength": MAX_TEXT_CHARS });
    Span: |value| pair(value, finite).map(|[low, high]| Span::new(low, high)), "a finite number or a range of two",
        "20 or [10, 30]", pair_schema("number");
    [u32; 2]: |value| pair(value, count), "a whole number or a range of two", "5 or [3, 6]", pair_schema("integer");
    Lengths: |value| pair(value, finite).map(|xy| Lengths(xy.into())), "a finite number or two", "40 or [200, 40]",
        pair_schema("number");
    Rect: |value| exactly(value, finite).map(|[l, t, r, b]| Rect { min: Vec2::new(l, t), max: Vec2::new(r, b) }),
        "four finite numbers: left, top, right and bottom", "[0, 0, 800, 900]", tuple_schema("number", 4);
    Amount: amount, "a whole number or \"all\"", "12", json!({ "anyOf": [u32::schema(), { "const": "all" }] });
    Health: health, "a whole number or \"unbreakable\"", "3", json!({ "anyOf": [u32::schema(), { "enum": ["unbreakable"] }] });
    Rgb: color, "a colour of three or six hexadecimal digits", "\"#7ff5c8\"",
        json!({ "type": "string", "format": "color", "pattern": "^#?([0-9a-fA-F]{3}){1,2}$" });
}

impl FromToml for Vec2 {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        let form = ("given as x and y, both finite numbers", "[800, 450]");
        expect(exactly(value, finite).map(Self::from_array), value, key, log, form)
    }

    fn schema() -> Json {
        tuple_schema("number", 2)
    }

    fn is_one(list: &[Value<'_>]) -> bool {
        list.first().is_some_and(|first| !first.get_ref().is_array())
    }
}

/// A list, or a single value for a list of one.
impl<T: FromToml> FromToml for Vec<T> {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        let Some(items) = items(value).filter(|items| !T::is_one(items)) else {
            return T::read(value, key, log).map(|one| vec![one]);
        };
        let mut list = Vec::new();
        for item in items {
            if log.is_full() {
                break;
            }
            list.extend(T::read(item, key, log));
        }
        (list.len() == items.len()).then_some(list)
    }

    fn schema() -> Json {
        json!({ "anyOf": [{ "type": "array", "items": T::schema() }, T::schema()] })
    }

    fn is_one(list: &[Value<'_>]) -> bool {
        list.first().and_then(items).is_some_and(T::is_one)
    }
}

/// A type whose values are named by keywords.
pub(super) trait Keywords: Clone + 'static {
    const WORDS: &[(&str, Self)];

    fn words() -> Vec<&'static str> {
        Self::WORDS.iter().map(|&(word, _)| word).collect()
    }

    fn named(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(known, _)| spells(word, known)).map(|(_, value)| value.clone())
    }

    fn read_word(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        let Some(word) = value.get_ref().as_str() else {
            let remedy = format!("use one of {}", Self::words().join(", "));
            log.error(value.span(), format!("`{key}` must be a word in quotes"), remedy);
            return None;
        };
        let found = Self::named(word);
        if found.is_none() {
            let cause = format!("`{key}` cannot be \"{}\"", clipped(word, 40));
            log.error(value.span(), cause, suggest(word, &Self::words()));
        }
        found
    }
}

macro_rules! keywords {
    ($($type:ident { $($word:literal => $variant:ident),* })*) => {$(
        impl Keywords for $type {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$variant)),*];
        }
    )*};
}

keywords! {
    Kind { "background" => Background, "collect" => Collect, "avoid" => Avoid, "floating" => Floating }
    Outline { "circle" => Circle, "polygon" => Polygon, "star" => Star, "flower" => Flower }
    Edge { "bounce" => Bounce, "wrap" => Wrap }
    Game { "pockets" => Pockets, "last_cell" => LastCell }
    Order { "any" => Any, "largest_first" => LargestFirst, "smallest_first" => SmallestFirst }
    Palette { "lagoon" => Lagoon, "kelp" => Kelp, "twilight" => Twilight, "abyss" => Abyss }
    Timbre { "bell" => Bell, "glass" => Glass, "marimba" => Marimba, "pluck" => Pluck, "drop" => Drop }
    Until { "move" => Move, "eat" => Eat, "dash" => Dash, "carom" => Carom, "shatter" => Shatter }
    Bearing { "player" => Player, "away" => Away, "ahead" => Ahead, "outward" => Outward, "inward" => Inward }
    Weakness { "shot" => Shot, "bank" => Bank, "spikes" => Spikes, "carom" => Carom }
    Species {
        "puffer" => Puffer, "eel" => Eel, "clam" => Clam, "crab" => Crab, "minnow" => Minnow, "rival" => Rival,
        "hermit" => Hermit, "siphonophore" => Siphonophore, "angler" => Angler, "bell_jelly" => BellJelly,
        "whale" => Whale
    }
    Picture {
        "jellyfish" => Jellyfish, "fish" => Fish, "kelp" => Kelp, "bubble" => Bubble, "ray" => Ray,
        "plankton" => Plankton
    }
}

impl Keywords for Mutation {
    const WORDS: &[(&str, Self)] = &{
        let mut words = [("", Self::Ballast); Self::ALL.len()];
        let mut place = 0;
        while place < words.len() {
            words[place] = (Self::ALL[place].name(), Self::ALL[place]);
            place += 1;
        }
        words
    };
}

impl Keywords for Reward {
    const WORDS: &[(&str, Self)] = &[
        ("pearls", Self::Pearls),
        ("ranks", Self::Ranks),
        ("mass", Self::Mass),
        ("bass", Self::Family(Family::Bass)),
        ("treble", Self::Family(Family::Treble)),
        ("table", Self::Family(Family::Table)),
        ("harmony", Self::Family(Family::Harmony)),
        ("layers", Self::Family(Family::Layers)),
        ("reef", Self::Family(Family::Reef)),
    ];
}

/// Types that are a keyword and nothing else.
macro_rules! only_keywords {
    ($($type:ty),*) => {$(
        impl FromToml for $type {
            fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
                Self::read_word(value, key, log)
            }

            fn schema() -> Json {
                json!({ "enum": Self::words() })
            }
        }
    )*};
}

only_keywords!(Game, Kind, Outline, Edge, Order, Palette, Timbre, Bearing, Mutation, Reward);

impl FromToml for Weakness {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        if value.get_ref().as_str().and_then(super::note::semitones).is_none() {
            return Self::read_word(value, key, log);
        }
        let radii = Tuning::radii(Note::read(value, key, log)?);
        Some(Self::Size(Span::new(radii.start, radii.end)))
    }

    fn schema() -> Json {
        json!({ "anyOf": [{ "enum": Self::words() }, Note::schema()] })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Arc(Span),
    Bearing(Bearing),
}

impl FromToml for Direction {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        let is_word =
            value.get_ref().as_str().is_some_and(|word| !log.is_format_1 || Bearing::named(word).is_some());
        if !is_word {
            return Span::read(value, key, log).map(Self::Arc);
        }
        log.require_format_2(value.span(), "a `direction` by name");
        Bearing::read_word(value, key, log).map(Self::Bearing)
    }

    fn schema() -> Json {
        json!({ "anyOf": [f32::schema(), tuple_schema("number", 2), Bearing::schema()] })
    }
}

impl FromToml for Until {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        finite(value).map(Self::Seconds).or_else(|| Self::read_word(value, key, log))
    }

    fn schema() -> Json {
        json!({ "anyOf": [{ "enum": Self::words() }, f32::schema()] })
    }
}

pub(super) enum Sprite {
    BuiltIn(Picture),
    File(String),
}

impl Sprite {
    fn words() -> Vec<&'static str> {
        [Picture::words(), Species::words()].concat()
    }
}

impl FromToml for Sprite {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        match value.get_ref().as_str() {
            Some(name) if name.contains(['.', '/', '\\']) => {
                let file = text(value).filter(|name| name.to_ascii_lowercase().ends_with(".png"));
                expect(
                    file.map(Self::File),
                    value,
                    key,
                    log,
                    ("a built-in name or a PNG file", "\"crab.png\""),
                )
            }
            Some(name) if let Some(species) = Species::named(name) => {
                log.require_format_2(value.span(), "a creature's `sprite`");
                Some(Self::BuiltIn(Picture::Creature(species)))
            }
            Some(name) if Picture::named(name).is_none() => {
                let remedy = suggest(name, &Self::words());
                log.error(value.span(), format!("`{key}` cannot be \"{}\"", clipped(name, 40)), remedy);
                None
            }
            _ => Picture::read_word(value, key, log).map(Self::BuiltIn),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [{ "enum": Self::words() }, { "type": "string", "pattern": "\\.[pP][nN][gG]$" }] })
    }
}
