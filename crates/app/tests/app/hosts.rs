//! A host with no window.

#[path = "../../examples/terminal.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod terminal;

use plinkton_formats::Store;

#[test]
fn the_terminal_example_plays_saves_and_shows_a_replay() {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::in_folder(home.path());
    let mut typing = |keys: &[&str]| {
        let mut out = Vec::new();
        terminal::play(&mut store, keys.join("\n").as_bytes(), &mut out).unwrap();
        String::from_utf8(out).unwrap()
    };
    let first = typing(&["F11", "Enter", "KeyD 6", "KeyD never"]);
    for words in [
        "Eat what is round. Play billiards with what is pointed.",
        "> Play",
        "First Light",
        "EAT",
        "0 to 600",
    ] {
        assert!(first.contains(words), "{words} in {first}");
    }
    let second = typing(&["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft", "Enter", "Enter"]);
    assert!(second.contains("Unfinished") && second.contains("First Light · Replay"), "{second}");
    assert!(store.load_settings().0.fullscreen);
}
