//! Settings as people type them.

use std::fs;

use plinkton_formats::{Action, Settings, Store};

/// What a store makes of a file with these keys, what it says, and the file once it has been saved.
fn open(keys: &str) -> (Settings, Vec<String>, String) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.json");
    fs::write(&path, format!("{{\"format\": 1, \"high_contrast\": true,\n{keys}}}")).unwrap();
    let store = Store::in_folder(home.path());
    let (settings, notices) = store.load_settings();
    let mut changed = settings.clone();
    changed.fullscreen = true;
    assert_eq!(store.save_settings(&changed), []);
    (settings, notices.iter().map(ToString::to_string).collect(), fs::read_to_string(path).unwrap())
}

#[test]
fn what_can_only_mean_one_thing_is_read_as_that() {
    let (clean, ..) = open(
        r#""shake": 0, "no_damage": true, "keys": {"dash": ["ShiftLeft"], "up": ["KeyI", "Digit8"]}, "pad": {"dash": ["West"]}"#,
    );
    let (typed, said, _) = open(
        r#""Shake": "0", "no-damage": "True", "KEYS": {"Dash": "left shift", "up": ["i", 8]}, "pad": {"dash": "X"}"#,
    );
    assert_eq!((&typed, said), (&clean, vec![]));
    assert!(clean.no_damage && clean.keys.controls(Action::Dash) == ["ShiftLeft"]);
    assert_eq!(open(r#""keys": {"dash": ["space"]}"#).0.keys, Settings::default().keys);
    for format in ["", r#""format": 1.0,"#, r#""Format": "v1","#] {
        assert!(!Settings::from_bytes(format!(r#"{{{format} "vsync": false}}"#).as_bytes()).unwrap().vsync);
    }
}

#[test]
fn a_slip_costs_its_own_setting_and_is_named() {
    for (slip, named) in [
        (r#""shake": "none""#, r#""shake""#),
        (r#""vsync": 3"#, r#""vsync""#),
        (r#""keys": ["Space"]"#, r#""keys""#),
        (r#""keys": {"dahs": "KeyX"}"#, r#""keys.dahs""#),
        (r#""keys": {"dash": "esc"}"#, "cannot have Escape"),
        (r#""keys": {"dash": "r"}"#, "cannot have KeyR"),
        (r#""keys": {"dash": null}"#, r#""keys.dash""#),
    ] {
        let (settings, said, _) = open(slip);
        let mut rest = Settings::default();
        rest.high_contrast = true;
        assert_eq!(settings, rest, "{slip}");
        assert!(
            matches!(&said[..], [only] if only.starts_with("settings.json: ") && only.contains(named)),
            "{said:?}"
        );
    }
}

#[test]
fn an_unknown_key_or_control_is_named_and_kept() {
    let (settings, said, saved) = open(r#""shak": [0], "keys": {"dash": "Spaec"}"#);
    assert_eq!(settings.keys.controls(Action::Dash), ["Space", "Spaec"]);
    for word in ["\"shak\"", "\"Spaec\""] {
        assert!(said.concat().contains(word) && saved.contains(word), "{said:?} {saved}");
    }
}

#[test]
fn a_clash_of_two_actions_leaves_the_others_as_they_were_bound() {
    let (settings, said, _) = open(r#""keys": {"up": "i", "dash": "r", "retry": "r"}"#);
    let keys = [Action::Up, Action::Dash, Action::Retry].map(|action| settings.keys.controls(action));
    assert_eq!(keys, [["KeyI"], ["Space"], ["KeyR"]]);
    assert!(matches!(&said[..], [only] if only.contains("keys.dash")), "{said:?}");
}

#[test]
fn broken_json_gets_its_line() {
    let said = open("\"shake\": 0\n\"vsync\": true").1;
    assert!(said[0].contains("line 3"), "{said:?}");
}
