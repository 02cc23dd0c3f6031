//! Tables that may be written as one bare value.

use serde_json::{Value as Json, json};
use sim_core::level::{Bearing, Edge};

use super::{
    report::Log,
    table::Spans,
    tables::{EdgesTable, FaceTable, HintTable},
    value::{FromToml, Value},
};

/// A table that one bare value can stand for.
pub(super) trait Shorthand: FromToml {
    type Bare: FromToml;

    fn from_bare(bare: Self::Bare, spans: Spans) -> Self;
}

impl Shorthand for HintTable {
    type Bare = String;

    fn from_bare(text: String, spans: Spans) -> Self {
        Self { spans, text: Some(text), ..Self::default() }
    }
}

impl Shorthand for EdgesTable {
    type Bare = Edge;

    fn from_bare(edge: Edge, spans: Spans) -> Self {
        Self { spans, x: Some(edge), y: Some(edge) }
    }
}

impl Shorthand for FaceTable {
    type Bare = Bearing;

    fn from_bare(toward: Bearing, spans: Spans) -> Self {
        Self { spans, toward: Some(toward), rate: None }
    }
}

pub(super) struct OrBare<T>(pub T);

impl<T: Shorthand> FromToml for OrBare<T> {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        match value.get_ref().is_table() {
            true => T::read(value, key, log).map(Self),
            false => T::Bare::read(value, key, log).map(|bare| Self(T::from_bare(bare, Spans::whole(value)))),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [T::Bare::schema(), T::schema()] })
    }
}
