//! The game in its eight languages.

use std::collections::BTreeSet;

use plinkton_app::Screen;
use plinkton_campaign::{Arena, Date, Plan, stages};
use plinkton_formats::{LevelSource, Progress, Settings};
use plinkton_text::{self as words, Language, Phrasebook};
use sim_core::level::{Game, Level};
use sim_core::{Family, Mutation};

use crate::layout::{TIGHT_SIZES, misfits};
use crate::user::{MORSEL, TODAY, level};
use crate::{Device, User, tour::tour};

fn language(tag: &str) -> Language {
    Language::named(tag).unwrap()
}

fn with_large_text() -> User {
    let mut settings = Settings::default();
    settings.text_size = *Settings::TEXT_SIZE.end();
    User::with(Device::Keys, settings, Progress::default())
}

/// Every name, description and hint of the built-in levels.
fn built_in_words() -> BTreeSet<String> {
    let room = |name| Plan::new(1).load_room(name, 1).unwrap().level.rooms[0].level.clone();
    let today = Date::from_days(TODAY);
    let whole = [
        plinkton_campaign::endless(1),
        plinkton_campaign::daily(today),
        Plan::new(1).load(),
        Plan::daily(today).load(),
    ];
    let whole = whole.into_iter().chain(stages().iter().map(|stage| stage.loaded().clone()));
    let whole = whole.chain(Arena::all().map(|arena| arena.load(Game::Pockets))).map(|loaded| loaded.level);
    let of_level = |level: &Level| {
        let hints = level.style.hints.iter().map(|hint| hint.text.clone());
        let bosses = level.groups.iter().filter_map(|group| group.boss.clone());
        let name = level.name.replace(&format!(" {today}"), "");
        [name, level.style.description.clone()].into_iter().chain(hints).chain(bosses).collect::<Vec<_>>()
    };
    let levels = whole.chain(plinkton_campaign::room_names().chain(["bell-jelly"]).map(room));
    levels.flat_map(|level| of_level(&level)).filter(|words| !words.is_empty()).collect()
}

#[test]
fn every_word_of_the_built_in_levels_is_translated_with_its_placeholders() {
    let english = built_in_words();
    let placeholders =
        |text: &str| ["{", "{move}", "{dash}"].map(|placeholder| text.matches(placeholder).count());
    for language in Language::all().skip(1) {
        let phrases = Phrasebook::built_in(language);
        let translated = phrases.keys().cloned().collect();
        let odd: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(odd.is_empty(), "{} lacks, or has no use for, {odd:?}", language.tag());
        for (from, to) in phrases {
            assert!(!to.is_empty() && placeholders(from) == placeholders(to), "{}: {from}", language.tag());
        }
    }
}

#[test]
fn every_letter_has_a_glyph_in_the_fonts_that_a_browser_loads_for_its_language() {
    let [small, chinese, japanese] = plinkton_assets::FALLBACK_FONTS;
    for language in Language::all() {
        let own = match language.tag() {
            "ja" => japanese,
            "zh-Hans" => chinese,
            _ => small,
        };
        let font = render_api::Font::with_fallbacks(plinkton_assets::FONT, &[small, own]).unwrap();
        let lacking: BTreeSet<_> =
            language.letters().filter(|&letter| !letter.is_control() && !font.has(letter)).collect();
        assert!(lacking.is_empty(), "{}: {lacking:?}", language.tag());
    }
}

#[test]
fn no_screen_keeps_a_word_in_english() {
    // The tour's own levels and messages, names, and words that were put together before the language changed.
    let foreign = "Plinkton Enter Esc PgUp PgDn Start Backspace auto Pond Rock Pool Reef Ada Grace Two dozen Line Limpet \
        Shallows Larder Lair Bottom Sink Rust Quicksand settings.json Drawing Shift Ctrl Replacing files control / zip";
    let mut left = BTreeSet::new();
    tour(Settings::default(), |name, user| {
        user.app.set_languages(language("ru"), None);
        user.serve();
        let has_english =
            |text: &str| text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
        let is_excused = |text: &str| foreign.split_whitespace().any(|word| text.contains(word));
        let is_kept = |text: &str| name.starts_with("question") || user.is_told(text);
        let texts = user
            .frame
            .texts()
            .map(|text| text.string)
            .filter(|text| has_english(text) && !is_excused(text) && !is_kept(text));
        left.extend(texts.map(|text| format!("{name}: {text}")));
        user.app.set_languages(Language::ENGLISH, None);
        user.serve();
    });
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn every_pearl_and_door_fits_in_every_language() {
    let languages = Vec::from_iter(Language::all());
    let rooms: Vec<_> =
        plinkton_campaign::room_names().map(|name| Plan::new(1).load_room(name, 1).unwrap()).collect();
    let mut offers = Mutation::ALL.chunks(3).cycle();
    let mut found = Vec::new();
    let user = &mut with_large_text();
    for (pair, family) in rooms.chunks(2).zip(Family::ALL.iter().cycle()) {
        let room = |keys: &str, name: &str, about: &str| {
            format!(
                "[[room]]\n{keys}\n[room.level]\nname = {name:?}\ndescription = {about:?}\ngoal.survive = 1\n"
            )
        };
        let doors = pair.iter().map(|loaded| &loaded.level.rooms[0].level);
        let keys = format!("step = 2\nreward = '{}'", family.name());
        let doors: String = doors.map(|door| room(&keys, &door.name, &door.style.description)).collect();
        let offered: Vec<_> = offers.next().unwrap().iter().map(|mutation| mutation.name()).collect();
        let first = room("price = 8", &pair[0].level.rooms[0].level.name, "");
        user.play(level(&format!("offers = {offered:?}\n{first}{doors}{}", room("", "Last", ""))));
        for screen in [Screen::Pearls, Screen::Doors] {
            user.wait_for(screen);
            found.extend(misfits(user, &languages, &TIGHT_SIZES));
            user.tap("Enter");
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_hint_and_every_levels_name_fits_in_every_language() {
    let languages = Vec::from_iter(Language::all());
    let user = &mut with_large_text();
    user.app.wait_for_first_input();
    // The title has to fade away first.
    user.play(crate::open_water());
    user.wait(1.0);
    let mut found = Vec::new();
    for words in built_in_words().iter().filter(|words| words.len() > 40) {
        user.play(level(&format!("hint = {words:?}\ngoal.survive = 9")));
        user.wait(0.5);
        found.extend(misfits(user, &languages, &TIGHT_SIZES[2..]));
    }
    for stage in stages() {
        user.play(level(&format!(
            "goal.survive = 9\ngroup = [{{ kind = 'avoid', boss = {:?}, health = 9, at = [99, 99] }}]",
            stage.title()
        )));
        found.extend(misfits(user, &languages, &TIGHT_SIZES[..1]));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_system_leads_until_the_player_chooses_and_a_choice_shows_at_once_and_is_kept() {
    let mut user = User::new(Device::Keys);
    user.app.set_languages(language("fr"), Some(language("ja")));
    user.serve();
    user.choose(&[words::settings(), words::display()]);
    assert_eq!(
        (Language::spoken().tag(), user.value(words::language())),
        ("ja", words::language_of_system())
    );
    user.go_to(words::language());
    user.step("Right");
    user.step("Right");
    assert_eq!(user.value("Sprache"), "Deutsch");
    assert_eq!(user.store.load_settings().0.language, "de");
    user.step("Left");
    user.step("Left");
    assert!(user.shows("Langue"));
}

#[test]
fn a_pack_brings_its_own_translations() {
    let mut user = User::new(Device::Keys);
    let manifest = "name = 'The Reef'\n[translations.DE-at]\n'The Reef' = 'Das Riff'\n'Rock Pool' = 'Felsbecken'\n\
                    'Wait with {move}' = 'Warte mit {move}'\n[translations.it]\n'The Reef' = 'La scogliera'";
    let text = format!("format = 2\nname = 'Rock Pool'\nhint = 'Wait with {{move}}'\ngroup = [{MORSEL}]");
    user.write(&[("levels/reef/pack.toml", manifest), ("levels/reef/a.toml", &text)]);
    assert_eq!(user.store.library().pack("reef").unwrap().problem.map(|problem| problem.to_string()), None);
    user.app.set_languages(language("de"), None);
    user.serve();
    for label in [words::library(), "Das Riff", "Felsbecken", words::play()] {
        user.choose(&[label]);
        user.wait(0.05);
    }
    assert_eq!(user.app.status().level, Some("Felsbecken"));
    assert!(user.frame.texts().any(|text| text.string.starts_with("Warte mit ")));
    user.play(LevelSource::from_text("a.toml", &text).load().unwrap());
    assert_eq!(user.app.status().level, Some("Rock Pool"));
}
