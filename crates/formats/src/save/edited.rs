//! Reading settings that someone has edited: a slip costs its own setting and no other.

use plinkton_text as words;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::controls::{BUTTONS, Controls, KEYS};
use super::{Action, Bindings, Settings};
use crate::text::{clipped, spells};

/// More would bury the first.
const MOST_SLIPS: usize = 5;

/// The settings in a file's keys, and a sentence for each thing in it that was of no use.
pub(super) fn read(file: Map<String, Value>) -> (Settings, Vec<String>) {
    let Ok(Value::Object(mut good)) = serde_json::to_value(Settings::default()) else {
        unreachable!("settings are a struct")
    };
    let mut unknown = Map::new();
    let mut slips = Vec::new();
    for (key, value) in file {
        let Some((name, slot)) = good.iter_mut().find(|(name, _)| spells(&key, name)) else {
            slips.push(words::setting_unknown(clipped(&key, 40)));
            unknown.insert(key, value);
            continue;
        };
        let read = match (name.as_str(), value) {
            ("keys", Value::Object(actions)) => {
                Some(bindings(name, actions, &KEYS, Bindings::default_keys(), &mut slips))
            }
            ("pad", Value::Object(actions)) => {
                Some(bindings(name, actions, &BUTTONS, Bindings::default_pad(), &mut slips))
            }
            ("language", value) => Some(value).filter(|value| {
                value.as_str().is_some_and(|tag| spells(tag, "auto") || words::Language::named(tag).is_some())
            }),
            (_, value) => Some(unquoted(value, slot))
                .filter(|value| Settings::deserialize(json!({ name: value })).is_ok()),
        };
        match read {
            Some(value) => *slot = value,
            None => slips.push(words::setting_unusable(name.as_str(), example(slot))),
        }
    }
    if slips.len() > MOST_SLIPS {
        let more = words::more_slips(slips.len() - MOST_SLIPS);
        slips.splice(MOST_SLIPS.., [more]);
    }
    (Settings { unknown, ..Settings::deserialize(Value::Object(good)).unwrap_or_default() }, slips)
}

/// What a number or a truth in quotes says, where `usual` is no text.
fn unquoted(value: Value, usual: &Value) -> Value {
    let text = value.as_str().filter(|_| !usual.is_string());
    text.and_then(|text| text.to_lowercase().parse().ok()).unwrap_or(value)
}

fn example(usual: &Value) -> String {
    match usual.as_f64() {
        Some(number) => format!("{:?}", number as f32),
        None if usual.is_object() => r#"{"dash": [...]}"#.into(),
        None => usual.to_string(),
    }
}

fn bindings(
    setting: &str,
    actions: Map<String, Value>,
    controls: &Controls,
    usual: Bindings,
    slips: &mut Vec<String>,
) -> Value {
    let mut read = Map::new();
    let mut wanted = Vec::new();
    for (key, value) in actions {
        let place = format!("{setting}.{}", clipped(&key, 40));
        let name = key.trim().to_lowercase();
        let Ok(action) = Action::deserialize(Value::from(name.as_str())) else {
            slips.push(words::action_unknown(place));
            continue;
        };
        let typed = if let Value::Array(list) = value { list } else { vec![value] };
        let mut names = Vec::new();
        let mut is_any_known = false;
        for value in typed {
            let typed = value.as_str().map_or_else(|| value.to_string(), String::from);
            let known = controls.named(&typed);
            if known.is_none() {
                slips.push(words::control_unknown(&place, clipped(&typed, 40)));
            }
            is_any_known |= known.is_some();
            wanted.extend(known.map(|known| (action, place.clone(), known)));
            // Another host may have controls that this one has never heard of.
            names.extend(known.or(value.as_str()).map(String::from));
        }
        if !is_any_known {
            names.splice(..0, usual.controls(action).iter().cloned());
        }
        read.insert(name, names.into());
    }
    let bound = Bindings::deserialize(Value::Object(read)).map_or(usual.clone(), |read| read.repaired(usual));
    let lost = wanted.into_iter().filter(|&(action, _, name)| bound.action(name) != Some(action));
    slips.extend(lost.map(|(_, place, name)| words::control_taken(place, name)));
    json!(bound)
}
