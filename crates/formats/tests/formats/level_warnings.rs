//! What `check` says of levels that open, and advice for those that do not.

use std::fs;

use plinkton_formats::LevelSource;

use crate::support::{FOOD, try_load};

const CAGE: &str = "[[wall]]\nat = [300, 300]\nradius = 150\narc = [0, 360]\n";
const CAGED: &str = "[[group]]\nkind = 'collect'\nat = [300, 300]\nradius = 8\n";

fn warnings(body: &str) -> String {
    try_load(body).unwrap().warnings.brief().join("\n")
}

#[test]
fn waves_that_overfill_piles_and_anchored_speed_are_named() {
    for (group, words) in [
        ("total = 100\ntimes = 2400\nevery = 0.1", "the waves would cover"),
        (
            "total = 30\ntimes = 8\nlifetime = 99\n[[group]]\nkind = 'avoid'\ntotal = 30\ntimes = 8\nlifetime = 99",
            "would cover",
        ),
        ("total = 40\nring = { radius = 1 }", "start in a pile"),
        ("anchored = true\nspeed = 50", "`speed` has no effect"),
    ] {
        let said = warnings(&format!("{FOOD}\n[[group]]\nkind = 'avoid'\n{group}"));
        assert!(said.contains(words) && said.lines().count() == 1, "{group}: {said}");
    }
    let passing = "total = 10\ntimes = 2400\nevery = 1\nlifetime = 5";
    for group in [passing, "rack = { rows = 6 }", "anchored = true\nspeed = 0"] {
        assert_eq!(warnings(&format!("{FOOD}\n[[group]]\nkind = 'avoid'\n{group}")), "", "{group}");
    }
}

#[test]
fn food_that_the_goal_needs_and_walls_seal_off_is_named() {
    let block = "[[wall]]\nat = [300, 300]\nsize = 200\n";
    let slit = CAGE.replace("[0, 360]", "[0, 352]");
    let divider = "[[wall]]\nat = [500, 450]\nsize = [40, 900]\n";
    for level in [
        format!("{block}{CAGED}"),
        format!("{CAGE}{CAGED}"),
        format!("{slit}{CAGED}speed = 0"),
        format!("{divider}{CAGED}"),
    ] {
        assert!(warnings(&level).contains("leaves 0 of the 1"), "{level}");
    }
    for level in [
        format!("{slit}{CAGED}"),
        format!("{}{CAGED}speed = 0", CAGE.replace("[0, 360]", "[0, 340]")),
        format!("{CAGE}ignore = ['player']\n{CAGED}"),
        format!("{CAGE}name = 'cage'\n{CAGED}ignore = ['cage']"),
        format!("arena.edges = 'wrap'\n{divider}{CAGED}"),
        format!("goal.collect = 1\n{CAGE}{CAGED}{FOOD}"),
    ] {
        assert_eq!(warnings(&level), "", "{level}");
    }
}

#[test]
fn letters_that_the_typefaces_lack_are_named_at_their_line() {
    let level = format!("format = 1\nname = 'Pond'\nhint = ['Eat',\n'שלום']\n{FOOD}");
    let said = LevelSource::from_text("a.toml", &level).lacking_letters(|letter| letter.is_ascii()).brief();
    assert!(matches!(&said[..], [only] if only.starts_with("Line 4") && only.contains("U+05D5")), "{said:?}");
}

#[test]
fn an_unknown_key_gets_the_one_that_it_means_or_else_the_list() {
    for (key, advice) in [
        ("delay", "did you mean `arrive`?"),
        ("totl", "did you mean `total`?"),
        ("raduis", "did you mean `radius`?"),
        ("spin_speed", "did you mean `speed`?"),
        ("att", "did you mean `at`?"),
        ("attack", "use one of kind, name"),
    ] {
        let said = try_load(&format!("[[group]]\nkind = 'collect'\n{key} = 3")).unwrap_err().brief();
        assert!(said[0].contains(advice), "{said:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_named_in_another_case_is_suggested() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("Art")).unwrap();
    fs::write(folder.path().join("Art/Crab.PNG"), "").unwrap();
    let path = folder.path().join("a.toml");
    fs::write(&path, "format = 1\n[[group]]\nkind = 'collect'\nsprite = 'art/crab.png'").unwrap();
    let said = LevelSource::open(path).unwrap().load().unwrap_err().brief();
    assert!(said[0].contains("did you mean \"Art/Crab.PNG\"?"), "{said:?}");
}

#[test]
fn a_player_who_starts_heavy_needs_no_food_to_launch() {
    let warns = |mass: u32| {
        let text = format!(
            "format = 2\ngoal.shatter = 1\nplayer = {{ radius = 14, growth = 3, mass = {mass} }}\n[[group]]\nkind = 'avoid'\ntotal = 3\nradius = 40"
        );
        let loaded = plinkton_formats::LevelSource::from_text("level.toml", &text).load().unwrap();
        loaded.warnings.to_string().contains("can launch up to")
    };
    assert_eq!([14, 42].map(warns), [true, false]);
}
