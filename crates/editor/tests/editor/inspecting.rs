//! The inspector, its text fields, and errors on the things that they concern.

use plinkton_editor::{Input, Wish};
use plinkton_formats::STARTER_LEVEL;

use crate::{Author, POND};

#[test]
fn a_text_field_selects_copies_pastes_and_composes_and_is_one_step() {
    let mut author = Author::of(POND);
    author.click_value("name");
    assert!(author.editor.caret().is_some());
    author.press("ctrl+KeyA");
    author.pose("selection");
    author.press("ctrl+KeyX");
    assert!(matches!(author.wishes.pop(), Some(Wish::Copy(text)) if text == "Pond"));
    author.press("ctrl+KeyV");
    assert!(matches!(author.wishes.pop(), Some(Wish::Paste)));
    author.send(&[
        Input::Pasted("\"Deep\" "),
        Input::Composing("うみ"),
        Input::Composing(""),
        Input::Composed("海"),
    ]);
    author.press("KeyW");
    author.press("Enter");
    assert_eq!(author.level().name, "\"Deep\" 海");
    assert!(author.editor.caret().is_none() && author.mentions("Click or drag a box"), "W took up no tool");
    author.press("ctrl+KeyZ");
    assert_eq!(author.editor.text(), POND);
}

#[test]
fn a_key_is_added_changed_for_all_that_is_selected_and_removed() {
    let mut author = Author::of(POND);
    author.drag(&[[600.0, 450.0]]);
    author.press("ctrl+KeyD");
    author.drag(&[[500.0, 300.0], [900.0, 700.0]]);
    author.add_key("arrive");
    author.type_into("arrive", "2.5");
    let level = author.level();
    assert_eq!([level.groups[0].wave.arrive, level.groups[1].wave.arrive], [2.5; 2]);
    assert_ne!(level.groups[0].placement, level.groups[1].placement);
    author.choose(&["×"]);
    assert!(!author.editor.text().contains("arrive"));
}

#[test]
fn a_new_formation_takes_the_place_of_the_old() {
    let mut author = Author::of(POND);
    author.drag(&[[600.0, 450.0]]);
    author.add_key("grid");
    author.choose(&["+ rows"]);
    author.type_into("rows", "2");
    author.assert_has("speed = 0\ngrid = { rows = 2 }\n");
    assert_eq!(author.level().groups[0].total, 6);
}

#[test]
fn errors_show_on_their_things_while_the_rest_of_the_level_still_does() {
    let broken = format!(
        "{POND}\n[[wall]]\nname = 'gate'\nat = [900, 450]\nsize = [40, 300]\nspin = 99999\nthikness = 3\n"
    );
    let mut author = Author::of(&broken);
    assert!(author.mentions("2 problems") && author.mentions("gate: unknown key `thikness`"));
    assert!(author.find("!").distance(author.editor.pixel_of([920.0, 300.0].into())) < 2.0);
    author.press("F5");
    assert!(author.is_told("errors first"));

    author.choose(&["! gate"]);
    author.pose("errors");
    author.choose(&["×"]);
    author.type_into("spin", "30");
    assert!(!author.mentions("problem") && !author.words().contains(&"!"));
    assert_eq!(author.level().walls[0].spin, 30.0);
}

#[test]
fn a_level_of_format_1_is_raised_only_when_asked() {
    let mut author = Author::of(POND.replace("format = 2", "format = 1"));
    author.choose(&["Crab"]);
    author.drag(&[[1000.0, 400.0]]);
    author.assert_has("format = 1");
    author.choose(&["Raise the format"]);
    assert_eq!(author.level().groups.len(), 3);
}

#[test]
fn looking_at_everything_changes_nothing() {
    let examples = [
        include_str!("../../../../docs/examples/creatures.toml"),
        include_str!("../../../../docs/examples/pinball.toml"),
    ];
    for text in [STARTER_LEVEL].into_iter().chain(examples) {
        let mut author = Author::of(text);
        author.frame.size = [1280, 1600];
        author.look.text_scale = 0.5;
        author.wait(0.1);
        let first = author.find("Player");
        let pitch = first
            - author
                .frame
                .texts()
                .find(|text| text.string == "The level")
                .map(|text| text.min.midpoint(text.max))
                .unwrap();
        for row in 0..author.level().groups.len() + author.level().walls.len() {
            author.drag_pixels(&[first + pitch.with_x(0.0) * row as f32]);
            assert!(!author.mentions("Reset"), "a good value has no widget: {:?}", author.words());
        }
        assert!(author.mentions("Duplicate") && !author.editor.is_unsaved());
    }
}

#[test]
fn references_are_chosen_from_a_list_and_follow_a_name_as_it_is_typed() {
    let more = "[[group]]\nname = 'bit'\nkind = 'collect'\n[[wall]]\nradius = 9\nuntil = 'bit'\nignore = ['bit', 'bite']\n";
    let mut author = Author::of(format!("{POND}{more}[goal]\ncollect_from = 'bite'\n"));
    author.drag(&[[600.0, 450.0]]);
    author.click_value("name");
    author.press("End");
    author.press("Backspace");
    author.send(&[Input::Typed("s")]);
    author.press("Enter");
    author.assert_has("until = 'bit'\nignore = ['bit', \"bits\"]\n[goal]\ncollect_from = \"bits\"");
    author.choose(&["Wall 1"]);
    author.click_value("until");
    author.drag_pixels(&[author.find("bits")]);
    assert_eq!(author.level().walls[0].timing.until.as_deref(), Some("bits"));
}

#[test]
fn an_edit_of_several_things_changes_only_that_key_and_never_where_they_are() {
    let wall = |x, period| {
        format!(
            "[[wall]]\npath = [[{x}, 100], [{x}, 200]]\nsway = {{ period = {period}, reach = [{x}, 0] }}\n"
        )
    };
    let mut author = Author::of(format!("{POND}{}{}", wall(800, 8), wall(900, 9)));
    author.drag(&[[700.0, 30.0], [1000.0, 300.0]]);
    author.type_into("period", "12");
    author.type_into("2", "700");
    author.assert_has(&wall(900, 12));
    author.assert_has("[700, 200]");
}

#[test]
fn a_misshapen_table_can_be_reset_and_misleads_no_click() {
    let mut author = Author::of(
        "format = 2\n[[player]]\n[[wall]]\nat = []\nsize = 50\n[[wall]]\nat = [900, 700]\nsize = 100\n",
    );
    author.drag(&[[900.0, 700.0]]);
    author.press("Delete");
    author.choose(&["! Player", "Reset"]);
    assert_eq!(author.editor.text(), "format = 2\nplayer = {}\n[[wall]]\nat = []\nsize = 50\n");
}

#[test]
fn a_field_keeps_the_keyboard_while_findings_come_and_go() {
    let mut author = Author::of(POND);
    author.click_value("name");
    author.press("ctrl+KeyA");
    author.send(&[Input::Typed("\u{e01}")]);
    author.wait_for("1 problem");
    author.press("Backspace");
    author.wait(0.5);
    assert!(!author.mentions("1 problem"));
    author.send(&[Input::Typed("Weir")]);
    assert_eq!(author.level().name, "Weir");
}
