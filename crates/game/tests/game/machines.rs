//! The ways that players' machines differ, and fail.

use plinkton_tests::{Game, Wayland, X11};
use render_api::Picture;

use crate::{home, refusal};

const NO_DRIVERS: [(&str, &str); 3] = [
    ("VK_ICD_FILENAMES", "/dev/null"),
    ("VK_DRIVER_FILES", "/dev/null"),
    ("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null"),
];

/// Whether the player glows in the middle of dark water.
fn shows_play(picture: &Picture) -> bool {
    let [width, height] = picture.size();
    picture.pixel(width / 2, height / 2)[1] > 150
        && (1..120).contains(&picture.pixel(width / 4, height * 3 / 4)[2])
}

#[test]
fn no_display_is_one_line() {
    let messages = refusal(&mut home().command(""), 1, &["cannot open a window", "DISPLAY"]);
    assert_eq!(messages.lines().count(), 1, "{messages}");
}

#[test]
fn every_renderer_and_api_draws_on_x11() {
    let home = home();
    let display = X11::start();
    for (renderer, api) in [("cpu", ""), ("wgpu", "vulkan"), ("wgpu", "gl")] {
        let game = Game::open(
            &display,
            home.command("--level level.toml --renderer").arg(renderer).env("WGPU_BACKEND", api),
        );
        game.wait_until(renderer, || shows_play(&display.picture()).then_some(()));
    }
}

#[test]
fn both_renderers_fill_the_screen_on_wayland() {
    let home = home();
    let mut settings = plinkton_formats::Settings::default();
    settings.fullscreen = true;
    assert_eq!(home.store().save_settings(&settings), []);
    for renderer in ["cpu", "wgpu"] {
        let display = Wayland::start();
        let game = Game::start(display.host(home.command("--level level.toml --renderer").arg(renderer)));
        game.wait_until(renderer, || shows_play(&display.picture()).then_some(()));
        let mut brief = Game::start(display.host(home.command("--frames 20 --renderer").arg(renderer)));
        assert!(brief.end().success(), "{}", brief.messages());
    }
}

#[test]
fn with_no_driver_auto_falls_back_and_says_why_and_wgpu_by_name_fails() {
    let home = home();
    let display = X11::start();
    let game = Game::open(&display, home.command("--level level.toml").envs(NO_DRIVERS));
    game.wait_for_message("the wgpu renderer cannot start", 1);
    game.wait_until("play", || shows_play(&display.picture()).then_some(()));
    let causes = ["the wgpu renderer cannot start", "the choices are auto, wgpu, cpu"];
    refusal(display.host(home.command("--renderer wgpu").envs(NO_DRIVERS)), 1, &causes);
}

#[test]
fn with_no_sound_device_the_game_says_so_once_unless_sound_was_asked_for() {
    let home = home();
    let display = X11::start();
    let game = Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
    game.wait_for_message("no sound device", 1);
    game.win_two_bites(&display);
    assert_eq!(
        game.messages().lines().filter(|line| !line.contains("gamepads")).count(),
        1,
        "{}",
        game.messages()
    );
    refusal(display.host(&mut home.command("--audio kira")), 1, &["no sound device"]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let home = home();
    let display = X11::start();
    // Not even root can write here.
    let game = Game::open(
        &display,
        home.command("--level level.toml --renderer cpu").env("PLINKTON_HOME", "/proc/plinkton"),
    );
    game.win_two_bites(&display);
    game.wait_for_message("could not be saved", 1);
    display.send("key r");
    game.wait_until("a retry", || game.title(&display).ends_with("Two Bites").then_some(()));
}

#[test]
fn steering_follows_the_places_of_keys_on_azerty() {
    let home = home();
    let display = X11::start();
    display.try_run("setxkbmap", "fr").expect("setxkbmap failed");
    let game = Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
    game.win_two_bites(&display);
    assert!(home.last_run().1.inputs().iter().any(|input| input.steer == sim_core::Steer::Along([0, -127])));
}

#[test]
fn a_second_copy_takes_the_focus_which_pauses_and_releases_the_first_and_both_save() {
    let home = home();
    let display = X11::start();
    let open = || Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
    let first = open();
    display.send("keydown a sleep 0.5");
    let second = open();
    display.send("keyup a");
    first.wait_for_title(&display, "Paused");
    second.win_two_bites(&display);
    home.last_run();

    display.send(&format!("windowraise {0} windowfocus --sync {0} key Escape", first.window(&display)));
    first.wait_until("play", || first.title(&display).ends_with("Two Bites").then_some(()));
    display.send("sleep 1 mousemove 600 400 mousemove 640 400 sleep 2");
    first.win_two_bites(&display);
    first.wait_until("both runs", || (home.store().replays().len() == 2).then_some(()));
    let (_, run) = home.last_run();
    let mut steers = run.inputs().iter().map(|input| input.steer);
    assert!(steers.any(|steer| steer == sim_core::Steer::Along([-127, 0])));
    assert!(steers.any(|steer| steer == sim_core::Steer::None), "the key is stuck");
}

#[test]
fn when_the_gamepad_library_fails_the_keyboard_still_works() {
    let home = home();
    let display = X11::start();
    home.write("no_udev.c", "void *udev_new(void) { return 0; }");
    let mut compiler = std::process::Command::new("cc");
    crate::results(
        compiler
            .args(["-shared", "-fPIC", "-o"])
            .args(["no_udev.so", "no_udev.c"].map(|name| home.path(name))),
    );
    let game = Game::open(
        &display,
        home.command("--level level.toml --renderer cpu").env("LD_PRELOAD", home.path("no_udev.so")),
    );
    game.wait_for_message("no gamepads", 1);
    game.win_two_bites(&display);
}
