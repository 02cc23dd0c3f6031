//! Packs on the command line.

use plinkton_tests::{Game, Home, TWO_BITES, X11};

use crate::{home, json, refusal, results};

fn with_reef() -> Home {
    let home = home();
    std::fs::create_dir(home.path("reef")).unwrap();
    home.write("reef/one.toml", TWO_BITES);
    home.write("reef/two.toml", TWO_BITES);
    home
}

#[test]
fn a_folder_is_packed_installed_listed_played_by_name_and_uninstalled() {
    let home = with_reef();
    results(&mut home.command("pack reef -o kelp.zip"));
    results(&mut home.command("install kelp.zip"));
    home.write("saves/levels/kelp/bad.toml", "format = 1\nnme = 3");
    let packs = json(&mut home.command("packs"));
    assert_eq!((packs.as_array().unwrap().len(), &packs[0]["name"]), (1, &"kelp".into()));
    assert!(packs[0]["levels"][0]["error"].as_str().unwrap().contains("Line 2"));
    assert_eq!(packs[0]["levels"][2]["name"], "kelp/two");
    assert_eq!(json(&mut home.command("simulate kelp/two --ticks 3"))["tick"], 3);
    refusal(&mut home.command("check kelp/bad"), 1, &["bad.toml:2"]);
    refusal(&mut home.command("simulate kelp/two --record saves/levels/kelp/two.toml"), 1, &["overwrite"]);
    results(&mut home.command("uninstall kelp"));
    refusal(&mut home.command("simulate kelp/two"), 1, &["kelp/two", "plinkton packs"]);
}

#[test]
fn what_cannot_be_packed_installed_or_opened_is_named() {
    let home = with_reef();
    home.write("reef/bad.toml", "format = 1\nnme = 3");
    home.write("bad.zip", "words");
    refusal(&mut home.command("pack reef -o reef.zip"), 1, &["bad.toml:2", "1 of 3 levels"]);
    assert!(!home.path("reef.zip").exists());
    refusal(&mut home.command("pack reef -o level.toml"), 1, &[".zip"]);
    refusal(&mut home.command("install bad.zip"), 1, &["bad.zip", "not a zip"]);
    refusal(&mut home.command("uninstall mine"), 1, &["your own levels"]);
    refusal(&mut home.command("bad.zip"), 1, &["bad.zip", "not a zip"]);
    refusal(&mut home.command("reef/bad.toml"), 1, &["bad.toml:2"]);
    refusal(&mut home.command("instal reef"), 2, &["instal", "install"]);
    refusal(&mut home.command("level.toml --level endless"), 2, &["--level"]);
}

#[test]
fn a_folder_is_offered_in_the_window_and_a_win_of_its_level_by_name_is_kept() {
    let home = with_reef();
    home.write("reef/two.toml", "format = 1\ngoal.survive = 0.1");
    let display = X11::start();
    let game = Game::open(&display, &mut home.command("reef --renderer cpu --audio none"));
    game.wait_for_title(&display, "Library");
    game.wait_until("the install", || {
        display.send("key Return");
        home.path("saves/levels/reef").exists().then_some(())
    });
    drop(game);

    let game = Game::open(&display, &mut home.command("--level reef/two --renderer cpu --audio none"));
    game.wait_until("the best", || {
        display.send("key space");
        home.store().load_progress().0.has_won("reef/two").then_some(())
    });
}
