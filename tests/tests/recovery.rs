//! The window loop with a graphics device that fails, a window that is hidden or odd, and a panic.

#![cfg(target_os = "linux")]

use std::fs;

use plinkton_formats::Replay;
use plinkton_tests::{Game, Home, TWO_BITES, X11};

fn rig(display: &X11, scale: &str) -> (Home, Game) {
    let home = Home::new(env!("CARGO_BIN_EXE_rig"));
    home.write("level.toml", TWO_BITES);
    let game = Game::open(display, home.command("").env("WINIT_X11_SCALE_FACTOR", scale));
    (home, game)
}

fn frames(home: &Home) -> Vec<String> {
    fs::read_to_string(home.path("frames")).unwrap_or_default().lines().map(String::from).collect()
}

fn wait_for_frames(game: &Game, home: &Home, count: usize) {
    let wanted = frames(home).len() + count;
    game.wait_until("more frames", || (frames(home).len() >= wanted).then_some(()));
}

#[test]
fn a_lost_device_is_rebuilt_then_given_up_for_the_cpu_with_the_run_intact() {
    let display = X11::start();
    let (home, game) = rig(&display, "1");
    home.write("fault", "destroy");
    game.wait_for_message("the device was destroyed", 1);
    game.wait_for_message("drawing with wgpu", 1);
    wait_for_frames(&game, &home, 3);

    home.write("fault", "ruin");
    game.wait_for_message("drawing with cpu", 1);
    game.win_two_bites(&display);
    home.last_run().1.verify().unwrap();
    assert_eq!(home.store().replays().len(), 1, "the run was started again");
}

#[test]
fn a_panic_leaves_a_log_and_the_replay_and_says_where() {
    let display = X11::start();
    let (home, mut game) = rig(&display, "1");
    display.send("key space");
    wait_for_frames(&game, &home, 10);
    home.write("fault", "panic");
    assert_eq!(game.end().code(), Some(1));

    let files =
        fs::read_dir(home.store().data_folder().join("crashes")).unwrap().map(|file| file.unwrap().path());
    let log = files.into_iter().find(|file| file.extension().unwrap() == "log").unwrap();
    assert!(game.messages().contains(log.to_str().unwrap()), "{}", game.messages());
    let text = fs::read_to_string(&log).unwrap();
    assert!(
        ["the rig was told to", "rig.rs", "Two Bites", "wgpu"].iter().all(|part| text.contains(part)),
        "{text}"
    );
    assert!(Replay::open(log.with_extension("replay")).unwrap().verify().unwrap().ticks() > 0);
}

#[test]
fn frames_follow_the_physical_size_at_scale_two() {
    let display = X11::start();
    let (home, game) = rig(&display, "2");
    for (width, height) in [(1001, 603), (1, 1), (333, 719)] {
        display.send(&format!("windowsize {} {width} {height}", game.window(&display)));
        game.wait_until("the new size", || {
            frames(&home).pop().filter(|size| *size == format!("{width}x{height}"))
        });
    }
}

#[test]
fn a_covered_window_is_not_drawn_until_it_shows_again() {
    let display = X11::start();
    let (home, game) = rig(&display, "1");
    let cover = rig(&display, "1");
    game.wait_for_title(&display, "Paused");
    game.wait_until("drawing to stop", || {
        let before = frames(&home).len();
        wait_for_frames(&cover.1, &cover.0, 10);
        (frames(&home).len() == before).then_some(())
    });
    drop(cover);
    wait_for_frames(&game, &home, 3);
}
