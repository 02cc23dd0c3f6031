//! The JSON Schema: that of the tables, with what they require.

use serde_json::{Value as Json, json};

use super::{origins::WALL_OUTLINE_KEYS, tables::LevelTable, value::FromToml};

/// The JSON Schema of a level file, for completion in editors.
pub fn level_schema() -> String {
    let mut schema = LevelTable::schema();
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Plinkton level".into();
    schema["required"] = json!(["format"]);
    // The list is how these are written, and a second copy for a lone table would double the schema.
    for key in ["group", "wall", "current", "room"] {
        let property = &mut schema["properties"][key];
        let mut list = property["anyOf"][0].take();
        list["description"] = property["description"].take();
        *property = list;
    }
    schema["properties"]["group"]["items"]["required"] = json!(["kind"]);
    schema["properties"]["room"]["items"]["required"] = json!(["level"]);
    schema["definitions"]["room_level"] = room_level();
    schema["properties"]["wall"]["items"]["oneOf"] =
        WALL_OUTLINE_KEYS.iter().map(|key| json!({ "required": [key] })).collect();
    for hint in ["/0/items", "/1"] {
        let table = schema.pointer_mut(&format!("/properties/hint/anyOf{hint}/anyOf/1"));
        table.expect("a hint is a list or one, each bare or a table")["required"] = json!(["text"]);
    }
    format!("{schema:#}\n")
}

/// A room has the keys of a level, but needs no `format` and has no rooms.
fn room_level() -> Json {
    let keys = LevelTable::KEYS.iter().filter(|key| !["room", "offers"].contains(key));
    let refer = |key: &&str| (key.to_string(), json!({ "$ref": format!("#/properties/{key}") }));
    json!({ "type": "object", "additionalProperties": false, "properties": Json::from_iter(keys.map(refer)) })
}
