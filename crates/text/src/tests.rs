//! Every language says all that English does.

use std::collections::BTreeSet;

use fluent_syntax::ast::Entry;

use crate::catalogue::Catalogue;
use crate::messages::{FILLED, PLAIN};
use crate::{Language, Number, Phrasebook};

fn ids(language: Language) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for source in language.locale().messages {
        let parsed = fluent_syntax::parser::parse(source);
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag())).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            assert!(ids.insert(id.to_owned()), "{} has `{id}` twice", language.tag());
            ids.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
        }
    }
    ids
}

#[test]
fn no_language_lacks_a_message_or_has_one_too_many() {
    let english = ids(Language::ENGLISH);
    for language in Language::all() {
        let own = ids(language);
        let odd: Vec<_> = own.symmetric_difference(&english).collect();
        assert!(odd.is_empty(), "{} and English differ in {odd:?}", language.tag());
    }
}

#[test]
fn every_message_uses_exactly_the_variables_that_its_english_comment_names() {
    for language in Language::all() {
        language.speak();
        let catalogue = Catalogue::spoken();
        let tag = language.tag();
        let mut errors = Vec::new();
        for &(id, attribute) in PLAIN {
            assert!(!catalogue.format(id, attribute, None, &mut errors).is_empty(), "{tag}: {id}");
        }
        // In Russian these end in each kind of plural.
        for (&(id, variables), first) in
            FILLED.iter().flat_map(|filled| [701, 702, 705].map(|first| (filled, first)))
        {
            let values = (first..).step_by(10).take(variables.len());
            let args = variables.iter().copied().zip(values.clone()).collect();
            let text = catalogue.format(id, None, Some(&args), &mut errors);
            assert!(
                values.into_iter().all(|value: u32| text.contains(&value.to_string())),
                "{tag}: {id}: {text}"
            );
        }
        assert_eq!(errors, [], "{tag}");
    }
}

#[test]
fn numbers_follow_the_language() {
    let written = Language::all().map(|language| {
        language.speak();
        let decimal = crate::times(1.5).replace(|letter: char| letter == '×' || letter.is_whitespace(), "");
        format!("{} {} {decimal}", Number(2500), Number(1_234_567)).replace('\u{a0}', "_")
    });
    let point = "2,500 1,234,567 1.5";
    let comma = "2.500 1.234.567 1,5";
    let space = "2_500 1_234_567 1,5";
    let late_space = "2500 1_234_567 1,5";
    assert_eq!(
        written.collect::<Vec<_>>(),
        [point, comma, late_space, space, comma, late_space, point, point]
    );
}

#[test]
fn plurals_follow_the_language() {
    Language::named("ru").unwrap().speak();
    let levels = [1, 3, 5, 11, 21].map(crate::level_count);
    assert_eq!(levels, ["1 уровень", "3 уровня", "5 уровней", "11 уровней", "21 уровень"]);
    Language::named("fr").unwrap().speak();
    assert!(crate::level_count(0).ends_with("niveau") && crate::level_count(2).ends_with("niveaux"));
}

#[test]
fn a_language_is_found_however_a_system_spells_it() {
    let found = ["DE", "de_AT.UTF-8", " pt ", "pt-br", "zh-CN", "zh-hans", "Русский", "C", "", "den"]
        .map(|tag| Language::named(tag).map_or("", Language::tag));
    assert_eq!(found, ["de", "de", "pt-BR", "pt-BR", "zh-Hans", "zh-Hans", "ru", "", "", ""]);
    assert_eq!(Language::preferred(["nl-BE", "fr-BE", "en"]).tag(), "fr");
    assert_eq!(Language::preferred(["nl"]), Language::ENGLISH);
}

#[test]
fn a_packs_words_come_before_the_games_and_a_date_is_kept() {
    let german = Language::named("de").unwrap();
    let mut book = Phrasebook::default();
    book.add(german, [("Thorns".into(), "Stacheliges".into())].into());
    assert_eq!(book.say("Thorns"), "Thorns");
    german.speak();
    assert_eq!([book.say("Thorns"), book.say("Pond")], ["Stacheliges", "Pond"]);
    let daily = &Phrasebook::built_in(german)["Daily Descent"];
    assert_eq!(book.title("Daily Descent 2026-12-31"), format!("{daily} 2026-12-31"));
    assert_eq!(book.title("ずっと長い日本語の名前"), "ずっと長い日本語の名前");
}
