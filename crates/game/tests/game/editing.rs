//! The editor in a real window, and the options that came with it.

use std::fs;

use plinkton_tests::{Game, TWO_BITES, X11};
use render_api::Picture;

use crate::{home, refusal, results};

#[test]
fn real_keys_edit_copy_paste_save_and_play() {
    let home = home();
    let display = X11::start();
    let game = Game::open(&display, &mut home.command("edit level.toml --renderer cpu"));
    game.wait_for_title(&display, "Two Bites · Editor");
    let file = || fs::read_to_string(home.path("level.toml")).unwrap();
    let groups = |text: &str| text.matches("kind").count();
    display.send("mousemove 500 200 key ctrl+a key ctrl+c");
    game.wait_until("a copy in the file", || {
        // Pasting waits for the clipboard, which takes a frame or two.
        display.send("key ctrl+v sleep 0.3 key ctrl+s sleep 0.2");
        (groups(&file()) > groups(TWO_BITES)).then_some(())
    });
    game.wait_until("the first bytes", || {
        display.send("key ctrl+z key ctrl+s sleep 0.2");
        (file() == TWO_BITES).then_some(())
    });

    display.send("key F5");
    game.wait_until("play", || (!game.title(&display).contains("Editor")).then_some(()));
    display.send("key F5");
    game.wait_for_title(&display, "Editor");
    display.send("mousemove 1200 121 click 1 key ctrl+a");
    display.send("type Reef");
    game.wait_for_title(&display, "Reef · Editor");
}

#[test]
fn what_cannot_be_edited_or_started_is_refused_before_a_window_opens() {
    let home = home();
    home.write("broken.toml", "format = 2\nname = [");
    home.write("brief.toml", "format = 2\ngoal.survive = 5");
    refusal(&mut home.command("edit broken.toml"), 1, &["broken.toml:2", "not valid TOML"]);
    refusal(&mut home.command("edit nowhere/new.toml"), 1, &["cannot save nowhere/new.toml"]);
    refusal(&mut home.command("edit caromm"), 1, &["no file or built-in level"]);
    refusal(&mut home.command("--level brief.toml --start 9"), 1, &["over after 0:05"]);
    refusal(&mut home.command("--level brief.toml --start 1e9"), 2, &["0 to 3600"]);
}

#[test]
fn a_shot_of_the_whole_arena_shows_its_far_corner() {
    let home = home();
    let far = "[[wall]]\nat = [7600, 4100]\nsize = 600\ncolor = '#f00'";
    home.write("wide.toml", format!("format = 2\narena.size = [8000, 4500]\ngoal.endless = true\n{far}"));
    let is_red = |options: &str| {
        results(
            &mut home.command(&format!("shot wide.toml --renderer cpu --size 640x360 -o a.png {options}")),
        );
        let [red, green, ..] =
            Picture::from_png(&fs::read(home.path("a.png")).unwrap()).unwrap().pixel(596, 322);
        red > green
    };
    assert_eq!([is_red(""), is_red("--whole-arena")], [false, true]);
}
