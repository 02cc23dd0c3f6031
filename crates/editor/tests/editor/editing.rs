//! Placing, selecting, moving, turning, resizing, copying and deleting.

use audio_api::Tuning;
use glam::Vec2;
use plinkton_editor::{Button, Input, Wish};
use sim_core::level::{Behaviour, Placement};

use crate::{Author, POND};

#[test]
fn a_drag_snaps_changes_only_its_numbers_and_is_one_step() {
    let mut author = Author::of(POND);
    let pixels =
        [[600.0, 450.0], [700.0, 400.0], [803.0, 297.0]].map(|place| author.editor.pixel_of(place.into()));
    author.send(&[Input::Pointer(pixels[0]), Input::Button(Button::Primary, true)]);
    author.send(&[Input::Pointer(pixels[1])]);
    author.send(&[Input::Pointer(pixels[2])]);
    author.send(&[Input::Button(Button::Primary, false)]);
    assert_eq!(author.editor.text(), POND.replace("[ 600, 450 ]", "[ 800, 300 ]"));
    author.press("ctrl+KeyZ");
    assert_eq!(author.editor.text(), POND);
    assert!(!author.editor.is_unsaved());
}

#[test]
fn escape_gives_up_a_drag() {
    let mut author = Author::of(POND);
    let [from, to] = [[600.0, 450.0], [900.0, 200.0]].map(|place| author.editor.pixel_of(place.into()));
    author.send(&[Input::Pointer(from), Input::Button(Button::Primary, true), Input::Pointer(to)]);
    assert_ne!(author.editor.text(), POND);
    author.press("Escape");
    author.send(&[Input::Button(Button::Primary, false)]);
    assert_eq!(author.editor.text(), POND);
}

#[test]
fn a_wall_is_a_drag_or_a_row_of_clicks() {
    let mut author = Author::of(POND);
    author.choose(&["Wall"]);
    author.drag(&[[800.0, 100.0], [1000.0, 200.0]]);
    author.assert_has("\n\n[[wall]]\nat = [900, 150]\npath = [[-100, -50], [100, 50]]\n");
    for corner in [[900.0, 500.0], [1200.0, 500.0], [1200.0, 800.0], [900.0, 500.0]] {
        author.drag(&[corner]);
    }
    assert_eq!(author.level().walls[1].parts.len(), 3);

    author.press("KeyV");
    author.drag(&[[900.0, 150.0]]);
    author.pose("wall");
    author.drag(&[[1000.0, 200.0], [1100.0, 300.0]]);
    author.assert_has("path = [[-100, -50], [200, 150]]");
    author.press("Period");
    assert_eq!((author.level().walls[0].at, author.level().walls[0].angle), (Vec2::new(900.0, 150.0), 15.0));
}

#[test]
fn each_tool_makes_its_thing_and_a_band_selects_them_to_delete() {
    let mut author = Author::of(POND);
    for (tool, x) in [("Block", 800.0), ("Pillar", 1000.0), ("Stream", 1100.0), ("Whirlpool", 1400.0)] {
        author.choose(&[tool]);
        author.drag(&[[x, 200.0], [x + 80.0, 260.0]]);
    }
    author.assert_has("at = [840, 230]\nsize = [80, 60]");
    author.assert_has("at = [1000, 200]\nradius = 100");
    author.assert_has("area = [1090, 180, 1190, 280]\nvelocity = [120, 0]");
    author.assert_has("at = [1400, 200]\nradius = 100\nswirl = 150");
    author.drag(&[[700.0, 20.0], [1580.0, 400.0]]);
    author.press("Delete");
    assert_eq!(author.editor.text(), POND);
}

#[test]
fn the_box_turns_and_spreads_a_formation() {
    let mut author = Author::of(POND);
    author.choose(&["Line", "Food"]);
    author.drag(&[[800.0, 500.0], [1200.0, 500.0]]);
    author.assert_has("line = [[800, 500], [1200, 500]]");
    let top = author.editor.pixel_of(Vec2::new(1000.0, 484.0)) - Vec2::Y * 36.0;
    author.drag_pixels(&[top, author.editor.pixel_of(Vec2::new(1300.0, 500.0))]);
    author.assert_has("line = [[1000, 300], [1000, 700]]");
    let middle = author.editor.pixel_of(Vec2::new(1000.0, 500.0));
    let corner = author.editor.pixel_of(Vec2::new(1016.0, 716.0)) + 14.0;
    author.drag_pixels(&[corner, corner.midpoint(middle)]);
    author.assert_has("line = [[1000, 400], [1000, 600]]");
    author.drag(&[[1035.0, 470.0], [1135.0, 470.0]]);
    author.assert_has("line = [[1100, 400], [1100, 600]]");
}

#[test]
fn resizing_a_body_sounds_its_note() {
    let mut author = Author::of(POND);
    author.drag(&[[600.0, 450.0]]);
    assert!(author.cues.is_empty());
    author.drag(&[[574.0, 476.0], [556.0, 494.0]]);
    author.assert_has("radius   = 45  # a mouthful");
    assert_eq!(author.cues.iter().map(|cue| cue.note).collect::<Vec<_>>(), [Tuning::note(45.0)]);
    assert!(author.words().contains(&&*Tuning::note(45.0).to_string()));
}

#[test]
fn a_creature_is_selected_copied_and_deleted_whole() {
    let mut author = Author::of(POND);
    author.choose(&["Eel"]);
    author.drag(&[[1000.0, 200.0]]);
    author.press("Escape");
    author.drag(&[[880.0, 200.0], [880.0, 300.0]]);
    assert_eq!(author.level().groups[1].placement, Placement::At(vec![Vec2::new(1000.0, 300.0)]));
    author.choose(&["Path"]);
    [[1200.0, 300.0], [1200.0, 700.0], [1200.0, 700.0]].into_iter().for_each(|point| author.drag(&[point]));
    assert!(
        author.level().groups[1]
            .behaviours
            .iter()
            .any(|each| matches!(each, Behaviour::Path(path) if path.len() == 2))
    );
    author.pose("creature");

    author.press("ctrl+KeyD");
    assert_eq!(author.level().groups.len(), 4, "both eels carry the one tail");
    author.press("Delete");
    assert_eq!(author.level().groups.len(), 3);
    author.drag(&[[1000.0, 300.0]]);
    author.press("ctrl+KeyX");
    assert_eq!(author.editor.text(), POND);

    let Some(Wish::Copy(copied)) = author.wishes.pop() else { panic!("nothing was copied") };
    author.send(&[Input::Pointer(author.editor.pixel_of(Vec2::new(700.0, 100.0))), Input::Pasted(&copied)]);
    assert_eq!(author.level().groups[1].placement, Placement::At(vec![Vec2::new(700.0, 100.0)]));
    assert!(author.level().groups[2].is_part());
    author.send(&[Input::Pasted("a shopping list")]);
    assert!(author.is_told("clipboard holds no"));
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_right_button_pans() {
    let mut author = Author::of(POND);
    let bite = Vec2::new(600.0, 450.0);
    let pixel = author.editor.pixel_of(bite);
    let unit =
        |author: &Author| author.editor.pixel_of(bite + Vec2::X * 100.0).x - author.editor.pixel_of(bite).x;
    let before = unit(&author);
    author.send(&[Input::Pointer(pixel), Input::Wheel(Vec2::Y * 5.0)]);
    assert!(unit(&author) > 2.0 * before && author.editor.pixel_of(bite).abs_diff_eq(pixel, 0.1));
    author.send(&[
        Input::Button(Button::Secondary, true),
        Input::Pointer(pixel + 50.0),
        Input::Button(Button::Secondary, false),
    ]);
    assert!(author.editor.pixel_of(bite).abs_diff_eq(pixel + 50.0, 0.1));
    author.press("KeyF");
    assert!(author.editor.pixel_of(bite).abs_diff_eq(pixel, 0.1));
    assert_eq!(author.editor.text(), POND);
}

#[test]
fn a_rooms_things_go_into_that_room() {
    let mut author = Author::of(
        "format = 2\n[[room]]\nname = 'a'\nlevel.goal.survive = 1\n[[room]]\nname = 'b'\n[room.level.goal]\nsurvive = 1\n",
    );
    author.choose(&["a", "b", "Pillar"]);
    author.drag(&[[300.0, 300.0]]);
    let walls: Vec<_> = author.level().rooms.iter().map(|room| room.level.walls.len()).collect();
    assert_eq!(walls, [0, 1]);
    author.choose(&["b", "The whole run"]);
    author.pose("rooms");
}

#[test]
fn the_main_controls_are_in_view_in_any_window_at_any_text_size() {
    let mut author = Author::of(plinkton_formats::STARTER_LEVEL);
    for (size, text_scale) in
        [([1280, 720], 1.0), ([640, 480], 1.5), ([720, 1280], 1.5), ([1920, 1080], 1.0), ([3440, 1440], 0.8)]
    {
        author.frame.size = size;
        author.look.text_scale = text_scale;
        author.wait(0.1);
        author.pose(&format!("{}x{}", size[0], size[1]));
        for words in ["Back", "Play (F5)", "Pack…", "Select", "Rival", "The level", "Run", "name"] {
            let place = author.find(words);
            assert!(
                place.cmpgt(Vec2::ZERO).all() && place.cmplt(glam::UVec2::from(size).as_vec2()).all(),
                "{words} in {size:?}"
            );
        }
    }
}
