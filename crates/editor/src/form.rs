//! The level schema as forms for the inspector, so that a new key of the format needs no code here.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde_json::Value as Json;
use toml_edit::{InlineTable, Item, Value};

use crate::document::{Step, tree, values};

static SCHEMA: LazyLock<Json> =
    LazyLock::new(|| serde_json::from_str(&plinkton_formats::level_schema()).expect("the schema is JSON"));
static LEVEL: LazyLock<Form> = LazyLock::new(|| Form::of(&SCHEMA));

/// The largest whole number that a widget holds exactly.
const LARGEST: f64 = (1_u64 << 53) as f64;

/// What a value may be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    Switch,
    Number {
        is_whole: bool,
        range: RangeInclusive<f64>,
    },
    Text {
        longest: usize,
    },
    Color,
    Word(Vec<&'static str>),
    /// So many numbers: a range, a point or an area.
    Tuple(Box<Form>, usize),
    /// One alone may stand for a list of one.
    List(Box<Form>),
    Table(Vec<Field>),
    Either(Vec<Form>),
    /// A level within this one, which is edited as a level.
    Room,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    pub(crate) key: &'static str,
    pub(crate) help: &'static str,
    pub(crate) form: Form,
    pub(crate) is_required: bool,
}

impl Form {
    pub(crate) fn level() -> &'static Self {
        &LEVEL
    }

    fn of(schema: &'static Json) -> Self {
        let list = |key| schema[key].as_array().into_iter().flatten();
        let bound = |key: &str, open| schema[key].as_f64().unwrap_or(open);
        match schema["type"].as_str() {
            Some("boolean") => Self::Switch,
            Some(kind @ ("number" | "integer")) => Self::Number {
                is_whole: kind == "integer",
                range: bound("minimum", -LARGEST)..=bound("maximum", LARGEST),
            },
            Some("string") if schema["format"] == "color" => Self::Color,
            Some("string") => Self::Text { longest: bound("maxLength", 300.0) as usize },
            Some("array") => match (Self::of(&schema["items"]).into(), schema["maxItems"].as_u64()) {
                (item, Some(length)) => Self::Tuple(item, length as usize),
                (item, None) => Self::List(item),
            },
            Some(_) => {
                let field = |(key, property): (&'static String, &'static Json)| Field {
                    key,
                    help: property["description"].as_str().unwrap_or_default(),
                    form: Self::of(property),
                    is_required: list("required").any(|required| required == key),
                };
                Self::Table(schema["properties"].as_object().into_iter().flatten().map(field).collect())
            }
            None if schema["$ref"].is_string() => Self::Room,
            None if schema["anyOf"].is_array() => Self::either(list("anyOf").map(Self::of).collect()),
            None => Self::Word(list("enum").chain([&schema["const"]]).filter_map(Json::as_str).collect()),
        }
    }

    fn either(mut forms: Vec<Self>) -> Self {
        match &mut forms[..] {
            [Self::List(item), lone] if **item == *lone => forms.swap_remove(0),
            [Self::Word(words), Self::Word(more)] => Self::Word([&words[..], more].concat()),
            _ => Self::Either(forms),
        }
    }

    /// Those of a table, or of each table in a list.
    pub(crate) fn fields(&self) -> &[Field] {
        match self {
            Self::Table(fields) => fields,
            Self::List(item) => item.fields(),
            _ => &[],
        }
    }

    pub(crate) fn has_tables(&self) -> bool {
        match self {
            Self::List(each) => each.has_tables(),
            Self::Either(forms) => forms.iter().any(Self::has_tables),
            other => matches!(other, Self::Table(_)),
        }
    }

    /// Whether a value has this form's shape. It may still be a wrong one.
    pub(crate) fn fits(&self, item: &Item) -> bool {
        match self {
            Self::Switch => item.is_bool(),
            Self::Number { .. } => item.as_value().and_then(values::number_in).is_some(),
            Self::Text { .. } | Self::Color | Self::Word(_) => item.is_str(),
            Self::Tuple(_, length) => {
                item.is_array() && values::numbers_in(item).is_some_and(|all| all.len() == *length)
            }
            Self::List(each) => tree::is_list(item) || each.fits(item),
            Self::Table(_) | Self::Room => item.is_table_like(),
            Self::Either(forms) => forms.iter().any(|form| form.fits(item)),
        }
    }

    /// Whether a value is one of this form, as against a list of them.
    pub(crate) fn is_one(&self, item: &Item) -> bool {
        match self {
            _ if !tree::is_list(item) => true,
            Self::List(each) => tree::child(item, Step::Index(0))
                .is_some_and(|first| tree::is_list(first) && each.is_one(first)),
            _ => self.fits(item),
        }
    }

    /// The one of several forms that a value has.
    pub(crate) fn choose<'a>(forms: &'a [Self], item: &Item) -> Option<&'a Self> {
        let fitting = forms.iter().filter(|form| form.fits(item));
        fitting.min_by_key(|form| match (form, item.as_str()) {
            (Self::Word(words), Some(word)) => {
                !words.iter().any(|known| plinkton_formats::means(word, known)) as u8 * 2
            }
            _ => 1,
        })
    }

    /// A value to start from: the default that a key's help names, or else a middling one.
    pub(crate) fn example(&self, help: &str) -> Value {
        let default = help.split_once("Default: ").map_or("", |(_, default)| default);
        let words = default.split([' ', ',', ';']).map(|word| word.trim_end_matches('.'));
        let named: Vec<f64> = words
            .clone()
            .map_while(|word| {
                if ["", "to", "by"].contains(&word) { Some(None) } else { word.parse().ok().map(Some) }
            })
            .flatten()
            .collect();
        match self {
            // Whoever adds it wants the other.
            Self::Switch => (!default.starts_with("true")).into(),
            Self::Number { is_whole, range } => {
                let middling = if *is_whole {
                    3.0
                } else if *range.end() <= 10.0 {
                    0.5
                } else {
                    20.0
                };
                values::number(named.first().copied().unwrap_or(middling).clamp(*range.start(), *range.end()))
            }
            Self::Text { .. } => "".into(),
            Self::Color => "#7ff5c8".into(),
            Self::Word(known) => words
                .clone()
                .next()
                .filter(|word| known.contains(word))
                .or(known.first().copied())
                .unwrap_or_default()
                .into(),
            Self::Tuple(_, length) if named.len() == *length => {
                named.into_iter().map(values::number).collect()
            }
            Self::Tuple(_, length) => [400, 300, 800, 600].into_iter().take(*length).collect(),
            Self::List(item) => item.example(help),
            Self::Either(forms) => {
                let is_pair = |form: &&Self| matches!(form, Self::Tuple(_, length) if named.len() == *length);
                forms.iter().find(is_pair).unwrap_or(&forms[0]).example(help)
            }
            Self::Table(fields) => {
                let required = fields.iter().filter(|field| field.is_required);
                required.map(|field| (field.key, field.form.example(field.help))).collect()
            }
            Self::Room => InlineTable::new().into(),
        }
    }

    /// A value of this form that says as nearly as it can what `old` did.
    pub(crate) fn convert(&self, old: &Item, help: &str) -> Value {
        match (self, values::numbers_in(old)) {
            (Self::Number { .. }, Some(numbers)) => values::numbers(&numbers[numbers.len() - 1..]),
            (Self::Tuple(_, length), Some(numbers)) => values::numbers(&vec![numbers[0]; *length]),
            (Self::Table(fields), _) if let Some(old) = old.as_value().filter(|old| old.is_str()) => {
                let heirs =
                    fields.iter().filter(|field| field.is_required || matches!(field.form, Self::Word(_)));
                heirs.map(|field| (field.key, old.clone().decorated(" ", ""))).collect()
            }
            (Self::Text { .. }, _) if let Some(text) = old.get("text").and_then(Item::as_str) => text.into(),
            _ => self.example(help),
        }
    }
}

impl Field {
    /// Its help, in the language that is spoken.
    pub(crate) fn told(&self) -> &'static str {
        plinkton_text::key_phrases(plinkton_text::Language::spoken())
            .get(self.help)
            .map_or(self.help, String::as_str)
    }

    /// Whether it refers to groups or walls by name, which the inspector can then offer.
    pub(crate) fn takes_names(&self) -> bool {
        self.help.contains("of this name") || self.help.starts_with("Names of")
    }
}
