//! Settings and progress as values.

use plinkton_formats::{Action, Bindings, Gains, Marked, Medals, Progress, RunResult, SaveError, Settings};

use crate::support::win;

#[test]
fn settings_that_are_missing_or_out_of_range_are_repaired() {
    let file = br#"{"format": 1, "game_speed": 0, "shake": 7, "keys": {"dash": ["KeyP", "\u001b"], "retry": ["KeyP"]}}"#;
    let settings = Settings::from_bytes(file).unwrap();
    assert_eq!(
        (settings.game_speed, settings.shake, settings.vsync, settings.is_assisted()),
        (0.5, 1.0, true, true)
    );
    let keys = [Action::Dash, Action::Retry, Action::Pause].map(|action| settings.keys.controls(action));
    assert_eq!(keys, [["KeyP"], ["KeyR"], ["Escape"]]);
}

#[test]
fn a_number_that_json_lacks_does_not_spoil_the_file() {
    let mut settings = Settings::default();
    settings.text_size = f32::NAN;
    assert_eq!(Settings::from_bytes(&settings.to_bytes()), Ok(Settings::default()));
}

#[test]
fn the_version_is_read_before_all_else() {
    assert_eq!(Progress::from_bytes(br#"{"levels": 7, "format": 3}"#), Err(SaveError::Newer(3)));
    for damaged in [&b""[..], b"{}", br#"{"format": 1, "levels": 7}"#, &[0; 64]] {
        assert!(matches!(Progress::from_bytes(damaged), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn binding_a_control_that_is_in_use_swaps_the_two() {
    let mut keys = Bindings::default_keys();
    keys.bind(Action::Dash, "KeyR");
    assert_eq!([keys.controls(Action::Dash), keys.controls(Action::Retry)], [["KeyR"], ["Space"]]);
    keys.bind(Action::Up, "ArrowUp");
    keys.bind(Action::Down, "KeyJ");
    assert_eq!(
        [keys.controls(Action::Up), keys.controls(Action::Down)],
        [["ArrowUp", "KeyW"], ["KeyJ", "ArrowDown"]]
    );
    assert_eq!([keys.action("KeyJ"), keys.action("KeyS")], [Some(Action::Down), None]);
}

#[test]
fn medals_and_bests_only_improve() {
    let mut progress = Progress::default();
    assert_eq!(progress.record_level("a", &RunResult::new(900, 1)), Gains::default());
    assert!(progress.record_level("a", &win(100, 500)).medals.finish);
    let mut careful = win(50, 400);
    careful.medals.unhurt = true;
    let gains = progress.record_level("a", &careful);
    assert_eq!(
        (gains.medals, gains.best_score, gains.best_time),
        (Medals { unhurt: true, ..Medals::default() }, false, true)
    );
    let level = progress.level("a");
    let bests = [level.bests.score(), level.bests.fastest()].map(|best| best.unwrap().value);
    assert_eq!((level.medals.count(), bests), (2, [100, 400]));
}

#[test]
fn an_assisted_best_is_marked_and_displaces_nothing() {
    let mut progress = Progress::default();
    let mut assisted = RunResult::new(900, 70);
    assisted.assisted = true;
    progress.record_endless(&assisted);
    assert!(progress.record_endless(&RunResult::new(300, 70)).best_score);
    assert_eq!(progress.endless().score(), Some(Marked { value: 900, assisted: true }));
    assert_eq!(progress.endless().unassisted_score(), Some(300));
    assert_eq!(progress.endless().longest(), Some(Marked { value: 70, assisted: false }));
}
