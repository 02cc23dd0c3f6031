//! The schema and the reader agree on keys, on what is required and on ranges.

use plinkton_formats::{LevelSource, level_schema};
use serde_json::{Value, json};

/// Every form that a schema allows, with a list of one for a list.
fn forms(schema: &Value) -> Vec<&Value> {
    schema["anyOf"].as_array().map_or(vec![schema], |choices| choices.iter().flat_map(forms).collect())
}

fn table(schema: &Value) -> Option<&Value> {
    forms(schema)
        .into_iter()
        .find_map(|form| form.get("items").map_or(form.get("properties").and(Some(form)), table))
}

/// Each table's path and schema.
fn tables<'a>(path: Vec<&'a str>, schema: &'a Value, found: &mut Vec<(Vec<&'a str>, &'a Value)>) {
    for (key, value) in schema["properties"].as_object().unwrap() {
        if let Some(inner) = table(value) {
            tables([&path[..], &[key]].concat(), inner, found);
        }
    }
    found.push((path, schema));
}

/// The schema of a value's numbers, and that value with all of them set to `number`.
fn numeric(schema: &Value, number: f64) -> Option<(&Value, Value)> {
    forms(schema).into_iter().find_map(|form| match form["type"].as_str()? {
        "number" | "integer" => Some((form, json!(number))),
        "array" => {
            let (numbers, item) = numeric(&form["items"], number)?;
            Some((numbers, vec![item; form["minItems"].as_u64().unwrap_or(1) as usize].into()))
        }
        _ => None,
    })
}

/// What a table needs beside `key`, so that nothing else is at fault.
fn company(table: &str, key: &str) -> Value {
    match (table, key) {
        ("", "group") => json!({ "format": 2, "arena": { "size": 20_000 } }),
        ("", _) => json!({ "format": 2 }),
        ("room", _) => json!({ "level": {} }),
        ("hint", _) => json!({ "text": "a" }),
        ("group", "every") => json!({ "kind": "avoid", "times": 2 }),
        ("group", "swing" | "links") => json!({ "kind": "avoid", "on": "a" }),
        ("group", _) => json!({ "kind": "avoid" }),
        ("wall", "size" | "vertices" | "parts" | "path" | "radius") => json!({}),
        ("wall", "thickness") => json!({ "path": [[0, 0], [100, 0]] }),
        ("wall", _) => json!({ "radius": 50 }),
        _ => json!({}),
    }
}

/// The errors of a level that has `keys` in the table at `path`.
fn errors(path: &[&str], keys: Value) -> String {
    let mut level = (0..path.len()).rev().fold(keys, |inner, depth| {
        let mut outer = company(depth.checked_sub(1).map_or("", |above| path[above]), path[depth]);
        outer[path[depth]] = inner;
        outer
    });
    // Parts need a parent.
    if level["group"]["on"] == "a" {
        level["group"] = json!([level["group"], { "kind": "avoid", "name": "a" }]);
    }
    let text: String = level
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, value)| format!("{key} = {}\n", value.to_string().replace(':', "=")))
        .collect();
    LevelSource::from_text("a.toml", &text)
        .load()
        .err()
        .map(|report| report.brief().join("\n"))
        .unwrap_or_default()
}

fn errors_with(path: &[&str], key: &str, value: Value) -> String {
    let mut keys = company(path.last().unwrap_or(&""), key);
    keys[key] = value;
    errors(path, keys)
}

fn each_table(check: impl Fn(&[&str], &Value)) {
    let schema = serde_json::from_str(&level_schema()).unwrap();
    let mut found = Vec::new();
    tables(Vec::new(), &schema, &mut found);
    assert_eq!(found.len(), 21);
    found.iter().for_each(|(path, table)| check(path, table));
}

#[test]
fn they_know_the_same_keys() {
    each_table(|path, table| {
        let said = errors_with(path, "zzzzzzzz", json!(1));
        let mut read: Vec<_> =
            said.lines().next().unwrap().split_once("use one of ").unwrap().1.split(", ").collect();
        let mut listed: Vec<_> = table["properties"].as_object().unwrap().keys().collect();
        read.sort_unstable();
        listed.sort_unstable();
        assert_eq!(read, listed);
        assert_eq!(table["additionalProperties"], false);
    });
}

#[test]
fn they_require_the_same_keys() {
    each_table(|path, table| {
        let said = errors(path, json!({}));
        let choices = table["oneOf"].as_array().into_iter().flatten().chain([table]);
        let required: Vec<_> = choices.filter_map(|choice| choice["required"].as_array()).flatten().collect();
        assert_eq!(said.is_empty(), required.is_empty(), "{path:?}: {said}");
        assert!(required.iter().all(|key| said.contains(key.as_str().unwrap())), "{path:?}: {said}");
    });
}

#[test]
fn they_have_the_same_ranges() {
    each_table(|path, table| {
        for (key, schema) in table["properties"].as_object().unwrap() {
            let Some((numbers, _)) = numeric(schema, 0.0) else { continue };
            let said = |number| errors_with(path, key, numeric(schema, number).unwrap().1);
            // A value in range may still clash with another, which no schema can say.
            let is_out_of_range = |said: &str| {
                let names_key = said.contains(&format!("`{key}`")) || path.last() == Some(&"sway");
                let complaints = [
                    "past the limit",
                    "past its limit",
                    "out of range",
                    "is negative",
                    "must be",
                    "is 0",
                    "`sides` is",
                ];
                names_key && complaints.iter().any(|words| said.contains(words))
            };
            for (end, outward) in [("minimum", -1.0), ("maximum", 1.0)] {
                let limit = numbers[end].as_f64();
                let within = said(limit.unwrap_or(outward * 1e9));
                let is_formation = path.len() == 2 && path[0] == "group";
                assert!(is_formation || !is_out_of_range(&within), "{path:?} {key} at its {end}: {within}");
                if let Some(limit) = limit {
                    let step =
                        if numbers["type"] == "integer" { 1.0 } else { (limit.abs() * 0.02).max(0.001) };
                    assert_ne!(said(limit + outward * step), "", "{path:?} {key} past its {end}");
                }
            }
        }
    });
}

#[test]
fn a_room_refers_to_the_keys_of_a_level() {
    let schema: Value = serde_json::from_str(&level_schema()).unwrap();
    let follow = |value: &Value| schema.pointer(&value["$ref"].as_str().unwrap()[1..]).unwrap();
    let room = follow(&schema["properties"]["room"]["items"]["properties"]["level"]);
    assert!(room["required"].is_null() && room["additionalProperties"] == false);
    for (key, of_level) in schema["properties"].as_object().unwrap() {
        let wanted = Some(of_level).filter(|_| key != "room" && key != "offers");
        assert_eq!(room["properties"].get(key).map(follow), wanted, "{key}");
    }
}
