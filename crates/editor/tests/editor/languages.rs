//! The editor in every language.

use std::collections::BTreeSet;

use plinkton_text::{self as words, Language};
use serde_json::Value;

use crate::{Author, POND};

fn helps(schema: &Value, found: &mut BTreeSet<String>) {
    let keys = schema["properties"].as_object().into_iter().flat_map(|keys| keys.values());
    found.extend(keys.filter_map(|key| key["description"].as_str().map(String::from)));
    let within = schema.as_object().into_iter().flat_map(|object| object.values());
    within.chain(schema.as_array().into_iter().flatten()).for_each(|inner| helps(inner, found));
}

#[test]
fn the_help_of_every_key_is_translated() {
    let mut english = BTreeSet::new();
    helps(&serde_json::from_str(&plinkton_formats::level_schema()).unwrap(), &mut english);
    for language in Language::all().skip(1) {
        let translated = words::key_phrases(language).keys().cloned().collect();
        let odd: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(odd.is_empty(), "{} lacks, or has no use for, {odd:?}", language.tag());
    }
}

#[test]
fn the_bar_and_the_palette_fit_at_the_largest_text_size() {
    let mut faults = Vec::new();
    for language in Language::all() {
        language.speak();
        let mut author = Author::of(POND);
        author.look.text_scale = 1.5;
        // The least room that the editor is ever given, and enough height to show the whole palette.
        author.frame.size = [1500, 1300];
        author.wait(0.2);
        let texts: Vec<_> = author.frame.texts().collect();
        let tools =
            ["select", "wall", "block", "pillar", "stream", "whirlpool", "path"].map(words::edit_tool);
        let stamps =
            ["ammunition", "scenery", "dart", "puffer", "crab", "shoal", "rival"].map(words::edit_stamp);
        let formations = ["at", "line", "ring", "grid", "rack", "area"].map(words::edit_formation);
        for label in [&tools[..], &stamps, &formations].concat().into_iter().flatten() {
            if !texts.iter().any(|text| text.string == label && text.min.x > 0.0 && text.max.x < 196.0 * 1.5)
            {
                faults.push(format!("{}: `{label}` is not whole in the palette", language.tag()));
            }
        }
        for (index, a) in texts.iter().enumerate() {
            // The timeline's knob hides the time under it.
            let is_under = |b: &&render_api::Text| {
                a.string != b.string && (a.max.min(b.max) - a.min.max(b.min)).min_element() > 0.0
            };
            faults.extend(
                texts[..index]
                    .iter()
                    .filter(is_under)
                    .map(|b| format!("{}: `{}` lies on `{}`", language.tag(), a.string, b.string)),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
