//! Play in a real window, with real keys and a real mouse.

use std::fs;

use plinkton_tests::{Game, TWO_BITES, X11};
use sim_core::Steer;

use crate::{home, json};

#[test]
fn keys_and_the_mouse_steer_the_player_to_food_and_the_run_verifies_and_replays() {
    let (home, display) = (home(), X11::start());
    let game = Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
    let glows = |x, y| display.picture().pixel(x, y)[1] > 150;
    game.wait_until("the player in the middle", || glows(640, 360).then_some(()));
    display.send("mousemove 300 500 mousemove 320 540");
    game.wait_until("the player at the pointer", || (glows(320, 540) && !glows(640, 360)).then_some(()));
    display.send("mousemove 640 360");
    game.wait_until("the player back", || glows(640, 360).then_some(()));
    game.win_two_bites(&display);

    let (path, run) = home.last_run();
    assert!(run.inputs().iter().any(|input| input.steer == Steer::Along([0, -127])));
    let state = json(home.command("verify").arg(&path));
    assert_eq!(state["outcome"], "won");
    assert_eq!(
        state["events"].as_array().unwrap().iter().filter(|event| event["type"] == "collect").count(),
        2
    );

    let viewer = Game::open(&display, home.command("--renderer cpu --replay").arg(&path));
    viewer.wait_for_title(&display, "Two Bites · Replay");
}

#[test]
fn the_run_goes_on_through_twenty_swaps_of_renderer() {
    let (home, display) = (home(), X11::start());
    let game = Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
    for swap in 1..=20 {
        display.send("key F2");
        game.wait_for_message("drawing with", swap);
    }
    assert_eq!(["with wgpu", "with cpu"].map(|name| game.messages().matches(name).count()), [10, 10]);
    game.win_two_bites(&display);
    home.last_run().1.verify().unwrap();
    assert_eq!(home.store().replays().len(), 1, "the run was started again");
}

#[test]
fn a_watched_level_reloads_and_a_broken_save_is_shown_while_the_last_one_runs() {
    let (home, display) = (home(), X11::start());
    let game = Game::open(&display, &mut home.command("--level level.toml --watch --renderer cpu"));
    home.write("draft", TWO_BITES.replace("Two Bites", "Renamed"));
    fs::rename(home.path("draft"), home.path("level.toml")).unwrap();
    game.wait_for_title(&display, "Renamed");

    home.write("level.toml", TWO_BITES.replace("speed", "sped"));
    game.wait_for_message("did you mean `speed`", 1);
    game.win_two_bites(&display);
    assert!(game.title(&display).contains("Renamed"));
}
