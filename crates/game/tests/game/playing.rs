//! Play in a real window, with real keys and a real mouse.

use std::fs;

use plinkton_formats::{Progress, RunResult};
use plinkton_tests::{Game, TWO_BITES, X11};
use sim_core::Steer;

use crate::{home, json};

#[test]
fn keys_and_the_mouse_steer_the_player_to_food_and_the_run_verifies_and_replays() {
    let home = home();
    let display = X11::start();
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
    let home = home();
    let display = X11::start();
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
    let home = home();
    let display = X11::start();
    let game = Game::open(&display, &mut home.command("--level level.toml --watch --renderer cpu"));
    home.write("draft", TWO_BITES.replace("Two Bites", "Renamed"));
    fs::rename(home.path("draft"), home.path("level.toml")).unwrap();
    game.wait_for_title(&display, "Renamed");

    home.write("level.toml", TWO_BITES.replace("speed", "sped"));
    game.wait_for_message("did you mean `speed`", 1);
    game.win_two_bites(&display);
    assert!(game.title(&display).contains("Renamed"));
}

/// From play: pauses, turns the master volume down a step, and quits.
fn lower_the_volume_and_quit(display: &X11, mut game: Game) {
    for (keys, screen) in
        [("Escape", "Paused"), ("Down Down Return", "Settings"), ("Down Left Escape", "Paused")]
    {
        display.send(&format!("key --delay 60 {keys}"));
        game.wait_for_title(display, screen);
    }
    display.send("key --delay 60 Down Down Down Down Return");
    assert!(game.end().success(), "{}", game.messages());
}

#[test]
fn a_setting_and_progress_are_kept_through_a_restart() {
    let home = home();
    let display = X11::start();
    let [first, second] = [0, 1].map(|index| &plinkton_campaign::stages()[index]);
    let mut progress = Progress::default();
    let mut win = RunResult::new(1, 1);
    win.medals.finish = true;
    progress.record_level(first.name(), &win);
    assert!(home.store().save_progress(&mut progress).is_empty());
    let volume = || home.store().load_settings().0.master_volume;
    let best = || home.store().load_progress().0.endless().longest();
    let usual = volume();

    let game = Game::open(&display, &mut home.command("--level endless --renderer cpu"));
    let longest = game.wait_until("a run that is long enough to count", || {
        display.send("keydown d sleep 6 keyup d key r sleep 0.5");
        best()
    });
    lower_the_volume_and_quit(&display, game);
    let lowered = volume();

    let game = Game::open(&display, &mut home.command("--renderer cpu"));
    display.send("key Return");
    game.wait_for_title(&display, second.title());
    lower_the_volume_and_quit(&display, game);
    assert_eq!(best(), Some(longest));
    assert!(volume() < lowered && lowered < usual);
}

#[test]
fn daily_by_name_is_the_same_mode_as_on_the_title() {
    let home = home();
    let display = X11::start();
    let game = Game::open(&display, &mut home.command("--level daily --renderer cpu"));
    let run = game.wait_until("a run that is long enough to keep", || {
        display.send("keydown d sleep 6 keyup d key r sleep 0.5");
        home.store().replays().pop()
    });
    assert!(run.summary.key.starts_with("mode:daily"));
}

#[test]
fn play_waits_for_the_player_and_being_asked_to_end_keeps_the_run() {
    let home = home();
    let display = X11::start();
    // Its food arrives by itself a second into play, and explosions then keep the run open.
    let body = "[[group]]\nkind = 'collect'\nat = [600, 450]\nspeed = 200\ndirection = 0";
    home.write("level.toml", format!("format = 1\n{body}\n[[group]]\nkind = 'avoid'\nat = [99, 99]"));
    for (kept, signal) in (1..).zip(["TERM", "INT", "HUP"]) {
        let mut game = Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
        display.send("sleep 0.3 key space");
        game.wait_for_title(&display, "Won");
        game.signal(signal);
        assert!(game.end().success(), "{}", game.messages());
        assert_eq!(home.store().replays().len(), kept);
        assert!(home.last_run().1.inputs()[0].dash, "the run began before the player did");
    }
}

#[test]
fn the_window_comes_back_as_it_was_left() {
    let home = home();
    let display = X11::start();
    let geometry = |game: &Game| {
        let printed = display.try_run("xdotool", &format!("getwindowgeometry {}", game.window(&display)));
        String::from_utf8(printed.unwrap()).unwrap()
    };
    // Only a window manager tells a window that it has moved.
    let place = plinkton_formats::WindowPlace { position: Some([90, 60]), ..Default::default() };
    assert_eq!(home.store().save_window(place), []);
    let mut game = Game::open(&display, &mut home.command("--renderer cpu"));
    display.send(&format!("windowsize --sync {} 700 500", game.window(&display)));
    // Events come in order, so this shows that the game has had those.
    display.send("key Escape Left Left Return");
    game.wait_for_title(&display, "Settings");
    game.signal("TERM");
    assert!(game.end().success());
    let again = geometry(&Game::open(&display, &mut home.command("--renderer cpu")));
    assert!(again.contains("700x500") && again.contains("90,60"), "{again}");
}
