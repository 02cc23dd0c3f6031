//! The documentation says what the code does.

use std::fs;

use plinkton_formats::{LevelSource, STARTER_LEVEL, level_schema};
use serde_json::Value;
use sim_core::{Setup, World};

use crate::support::{blessed, repo};

fn assert_plays(name: &str, text: &str) {
    let loaded = LevelSource::from_text(name, text).load().unwrap_or_else(|report| panic!("{report}"));
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    for seed in 0..3 {
        if let Err(error) = World::new(loaded.level.clone(), Setup::new(seed)) {
            panic!("{name} does not start: {error}");
        }
    }
}

#[test]
fn the_starter_level_plays() {
    assert_plays("starter.toml", STARTER_LEVEL);
}

#[test]
fn every_level_in_the_docs_plays() {
    let files = ["docs", "."].into_iter().flat_map(|folder| fs::read_dir(repo(folder)).unwrap());
    let mut examples = 0;
    for page in files.map(|file| file.unwrap().path()).filter(|path| path.extension() == Some("md".as_ref()))
    {
        for block in fs::read_to_string(&page).unwrap().split("```toml\n").skip(1) {
            let text = block.split("```").next().unwrap();
            // The only other TOML in the docs is a piece of a Cargo manifest.
            if !text.contains("dependencies]") {
                assert_plays(&page.to_string_lossy(), text);
                examples += 1;
            }
        }
    }
    assert!(examples >= 6, "only {examples} examples were found");
}

#[test]
fn the_schema_is_current() {
    let stored = blessed("docs/level.schema.json", || level_schema().into_bytes());
    let [stored, fresh] =
        [&stored, level_schema().as_bytes()].map(|json| serde_json::from_slice::<Value>(json).unwrap());
    assert!(stored == fresh, "run `PLINKTON_BLESS=1 cargo test -p plinkton-formats schema`");
}

fn keys_and_keywords(schema: &Value, found: &mut Vec<String>) {
    found.extend(schema["properties"].as_object().into_iter().flatten().map(|(key, _)| key.clone()));
    found.extend(
        schema["enum"].as_array().into_iter().flatten().map(|word| word.as_str().unwrap().to_owned()),
    );
    let children = schema
        .as_object()
        .into_iter()
        .flat_map(|map| map.values())
        .chain(schema.as_array().into_iter().flatten());
    children.for_each(|child| keys_and_keywords(child, found));
}

#[test]
fn the_reference_has_every_key_and_keyword() {
    let mut words = Vec::new();
    keys_and_keywords(&serde_json::from_str(&level_schema()).unwrap(), &mut words);
    assert!(words.len() > 100);
    let reference =
        ["docs/levels.md", "docs/creatures.md"].map(|page| fs::read_to_string(repo(page)).unwrap()).concat();
    let code = reference.replace("```", "`");
    let spans = code.split('`').skip(1).step_by(2);
    let documented: Vec<_> =
        spans.flat_map(|span| span.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    words.retain(|word| !documented.contains(&word.as_str()));
    assert_eq!(words, [""; 0], "missing from docs/levels.md and docs/creatures.md");
}
