//! Saving, autosaving, and changes by other programs.

use std::fs;

use plinkton_editor::{Input, Subject, Wish};

use crate::{Author, POND};

impl Author {
    fn nudge(&mut self) {
        self.drag(&[[600.0, 450.0]]);
        self.press("ArrowRight");
    }

    fn has_left(&self) -> bool {
        self.wishes.iter().any(|wish| matches!(wish, Wish::Leave))
    }
}

fn nudged() -> String {
    POND.replace("600", "601")
}

#[test]
fn a_file_keeps_its_bytes_untouched_and_undone_however_it_was_saved() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    let wide = POND.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [(Vec<u8>, Vec<u8>); 3] = [
        (windows(POND), windows(&nudged())),
        (POND.trim_end().into(), nudged().into()),
        (wide, nudged().into()),
    ];
    for (first, edited) in forms {
        let mut author = Author::of(&first);
        author.press("ctrl+KeyS");
        assert_eq!(author.file(), first);
        author.nudge();
        author.press("ctrl+KeyS");
        assert_eq!(author.file(), edited);
        author.press("ctrl+KeyZ");
        author.press("ctrl+KeyS");
        assert_eq!(author.file(), first);
    }
}

#[test]
fn it_asks_only_when_work_would_be_lost() {
    let mut author = Author::of(POND);
    author.nudge();
    author.choose(&["Back"]);
    author.pose("question");
    author.press("Escape");
    assert!(!author.has_left() && !author.mentions("Save your changes?"));
    author.press("ArrowLeft");
    author.choose(&["Back"]);
    assert!(author.has_left(), "it is as it was saved");

    for (answer, file) in [("Save", nudged()), ("Discard", POND.into())] {
        let mut author = Author::of(POND);
        author.nudge();
        author.wait(2.0);
        author.choose(&["Back", answer]);
        assert!(author.has_left());
        assert_eq!(author.file(), file.as_bytes());
        assert_eq!(author.store.autosaves().count(), 0);
    }
}

#[test]
fn another_programs_change_is_loaded_if_nothing_is_unsaved() {
    let mut author = Author::of(POND);
    fs::write(author.path("level.toml"), POND.replace("Pond", "Lake")).unwrap();
    author.wait(2.0);
    assert_eq!(author.editor.title(), "Lake");
    assert!(!author.editor.is_unsaved());
}

#[test]
fn another_programs_change_is_never_overwritten() {
    for theirs in [POND.replace("Pond", "Lake"), "name = [".into()] {
        let mut author = Author::of(POND);
        author.nudge();
        fs::write(author.path("level.toml"), &theirs).unwrap();
        // The first comes before the editor has looked at the file, or just after.
        author.press("ctrl+KeyS");
        author.wait(2.0);
        author.press("ctrl+KeyS");
        assert!(author.mentions("The file has changed"));
        author.pose("conflict");
        author.choose(&["Save mine as a copy"]);
        assert_eq!(author.file(), theirs.as_bytes());
        assert_eq!(fs::read_to_string(author.path("data/levels/mine/pond.toml")).unwrap(), nudged());
    }
}

#[test]
fn loading_their_change_can_be_undone() {
    let mut author = Author::of(POND);
    author.nudge();
    fs::write(author.path("level.toml"), POND.replace("Pond", "Lake")).unwrap();
    author.wait(2.0);
    author.choose(&["Load the file"]);
    assert_eq!(author.editor.title(), "Lake");
    author.press("ctrl+KeyZ");
    assert_eq!(author.editor.text(), nudged());
}

#[test]
fn work_comes_back_after_a_kill_and_the_file_is_untouched() {
    let mut author = Author::of(POND);
    author.nudge();
    author.wait(2.0);
    let path = author.path("level.toml");
    for subject in [Subject::File(path.clone()), Subject::Latest] {
        author = author.restarted(subject);
        assert!(author.is_told("brought back"));
        assert_eq!((author.editor.text(), author.file()), (nudged(), POND.into()));
    }
    fs::write(&path, POND.replace("Pond", "Lake")).unwrap();
    author = author.restarted(Subject::File(path));
    author.wait(2.0);
    author.press("ctrl+KeyS");
    assert!(author.mentions("The file has changed") && author.editor.text() == nudged());
}

#[test]
fn a_level_that_never_had_a_file_comes_back_and_is_saved_among_the_players_own() {
    let mut author = Author::of_new_level();
    author.type_into("name", "../Con");
    author.wait(2.0);
    let mut author = author.restarted(Subject::Latest);
    author.press("ctrl+KeyS");
    assert_eq!(
        fs::read_to_string(author.path("data/levels/mine/con-level.toml")).unwrap(),
        author.editor.text()
    );
    assert_eq!(author.store.autosaves().count(), 0);
}

#[test]
fn an_installed_level_opens_as_a_copy_which_takes_its_pictures() {
    let author = Author::of(POND);
    let original = format!("{POND}sprite = 'art/bite.png'\n");
    for pack in ["reef", "mine"] {
        fs::create_dir_all(author.path(&format!("data/levels/{pack}/art"))).unwrap();
    }
    fs::write(author.path("data/levels/mine/art/bite.png"), "another picture").unwrap();
    fs::write(author.path("data/levels/reef/art/bite.png"), plinkton_assets::ICON).unwrap();
    let path = author.path("data/levels/reef/pond.toml");
    fs::write(&path, &original).unwrap();
    let mut author = author.restarted(Subject::File(path.clone()));
    author.nudge();
    author.choose(&["Pack…"]);
    let Some(Wish::Pack(copy)) = author.wishes.pop() else { panic!("{:?}", author.wishes) };
    assert!(copy.ends_with("mine/pond/pond.toml"));
    assert!(plinkton_formats::LevelSource::open(copy).unwrap().load().is_ok());
    assert_eq!(fs::read_to_string(path).unwrap(), original);
}

#[test]
fn a_save_while_another_level_opens_never_ties_that_to_the_old_file() {
    let mut author = Author::of(POND);
    let key = |name| Input::Key { name, label: "", down: true };
    author.send(&[Input::Modifiers { shift: false, command: true, alt: false }, key("KeyN"), key("KeyS")]);
    author.press("ctrl+KeyS");
    assert_eq!((author.editor.title(), author.file()), ("My level", POND.into()));
}

#[test]
fn saving_elsewhere_adds_the_ending_replaces_nothing_unasked_and_waits_its_turn() {
    let mut author = Author::of(POND);
    author.nudge();
    author.editor.save_as(author.path("level"));
    author.editor.save_as(author.path("reef v1.2"));
    author.wait(0.1);
    for name in ["level-2.toml", "reef v1.2.toml"] {
        assert_eq!(fs::read_to_string(author.path(name)).unwrap(), nudged());
    }
    assert_eq!(author.file(), POND.as_bytes());
}

#[test]
fn a_file_that_is_deleted_leaves_the_work_unsaved() {
    let mut author = Author::of(POND);
    fs::remove_file(author.path("level.toml")).unwrap();
    author.wait(2.0);
    author.choose(&["Back", "Save"]);
    assert_eq!(author.file(), POND.as_bytes());
}

#[test]
fn a_save_that_fails_says_why_and_loses_nothing() {
    let mut author = Author::of(POND);
    author.nudge();
    let mut permissions = fs::metadata(author.path("level.toml")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(author.path("level.toml"), permissions).unwrap();
    author.choose(&["Back", "Save"]);
    assert!(author.is_told("read-only") && !author.has_left());
    assert_eq!(author.editor.text(), nudged());

    fs::write(author.path("broken.toml"), "format = 2\nname = [").unwrap();
    author.editor.open(Subject::File(author.path("broken.toml")));
    author.wait(0.1);
    author.choose(&["Discard"]);
    assert!(author.is_told("Line 2"));
    author.press("ctrl+KeyZ");
    assert_eq!(author.editor.text(), nudged());
}

#[test]
fn escape_with_nothing_to_give_up_only_offers_to_leave() {
    let mut author = Author::of(POND);
    author.nudge();
    ["Escape", "Escape", "ctrl+KeyZ"].into_iter().for_each(|keys| author.press(keys));
    assert!(!author.has_left() && !author.editor.is_unsaved());
    author.press("Enter");
    assert!(author.has_left());
}

#[test]
fn undoing_while_a_change_waits_keeps_the_redo() {
    let mut author = Author::of(POND);
    author.nudge();
    fs::write(author.path("level.toml"), POND.replace("Pond", "Lake")).unwrap();
    author.wait(2.0);
    author.press("ctrl+KeyZ");
    author.wait(2.0);
    author.press("ctrl+KeyY");
    assert_eq!(author.editor.text(), nudged());
}
