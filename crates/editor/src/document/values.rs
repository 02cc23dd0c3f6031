//! Numbers to and from TOML.

use glam::Vec2;
use toml_edit::{Item, Value};

pub(crate) fn number_in(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).filter(|number| number.is_finite())
}

/// Those of a list of numbers, or a lone one.
pub(crate) fn numbers_in(item: &Item) -> Option<Vec<f32>> {
    let number = |value| Some(number_in(value)? as f32).filter(|number| number.is_finite());
    match item.as_value()? {
        Value::Array(list) => {
            list.iter().map(number).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
        }
        lone => Some(vec![number(lone)?]),
    }
}

/// As a person would write it: `12`, not `12.0`.
pub(crate) fn number(number: f64) -> Value {
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

/// A list of them, or a lone one bare.
pub(crate) fn numbers(numbers: &[f32]) -> Value {
    // By way of its shortest digits, or 0.1 would become 0.10000000149.
    let each = |&single: &f32| number(single.to_string().parse().unwrap_or_default());
    match numbers {
        [lone] => each(lone),
        several => several.iter().map(each).collect(),
    }
}

pub(crate) fn point(point: Vec2) -> Value {
    numbers(&point.to_array().map(tidy))
}

pub(crate) fn points(points: &[Vec2]) -> Value {
    points.iter().copied().map(point).collect()
}

/// To a tenth, which is finer than anyone can point.
pub(crate) fn tidy(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}
