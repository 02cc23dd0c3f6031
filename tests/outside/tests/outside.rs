//! A crate that calls `plinkton::main` has its renderer everywhere that the game's own are.

#![cfg(target_os = "linux")]

use std::fs;

use plinkton::render_api::Picture;
use plinkton_tests::{Game, Home, X11};

fn home() -> Home {
    Home::new(env!("CARGO_BIN_EXE_outside-game"))
}

fn run(home: &Home, args: &str) -> String {
    let output = home.command(args).output().unwrap();
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The wire renderer's water is all but black, and the lagoon's is blue.
fn is_wire(picture: &Picture) -> bool {
    let dark = picture.rgba().chunks(4).filter(|pixel| pixel[2] < 20).count();
    dark > picture.rgba().len() / 4 / 2
}

#[test]
fn the_commands_draw_with_it() {
    let home = home();
    let shot = |renderer: &str| {
        run(&home, &format!("shot first-light --size 320x180 -o a.png --renderer {renderer}"));
        is_wire(&Picture::from_png(&fs::read(home.path("a.png")).unwrap()).unwrap())
    };
    assert_eq!(["wire", "auto", "cpu"].map(shot), [true, true, false]);

    run(&home, "simulate first-light --ticks 20 --record a.replay");
    let export = |renderer: &str| {
        run(&home, &format!("export a.replay --size 160x90 -o a.gif --renderer {renderer}"));
        fs::read(home.path("a.gif")).unwrap()
    };
    assert!(export("wire") == export("auto") && export("wire") != export("cpu"));
    assert!(run(&home, "doctor").contains("wire: green wire"));
    assert!(run(&home, "--help").contains("auto, wire, "));
}

#[test]
fn the_window_swaps_to_it_by_key_and_by_setting() {
    let home = home();
    let display = X11::start();
    let game = Game::open(&display, &mut home.command("--renderer cpu --audio none"));
    display.send("key F2");
    game.wait_for_message("Now drawing with wire (green wire)", 1);
    game.wait_until("wire", || is_wire(&display.picture()).then_some(()));

    display.send("key Escape Left Left Return");
    game.wait_for_title(&display, "Settings");
    display.send("key Next Down Down Down Down Right");
    game.wait_until("the setting", || (home.store().load_settings().0.renderer == "wire").then_some(()));
}
