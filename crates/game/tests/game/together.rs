//! Several players, ghosts and sharing, on the command line and in a real window.

use std::fs;

use plinkton_tests::{Game, X11};
use sim_core::{EventKind, Steer};

use crate::{home, json, refusal, results};

#[test]
fn runs_of_several_pilots_verify_and_export() {
    let home = home();
    for (level, players) in
        [("first-light --players 3", 3), ("last-cell/gyre", 2), ("descent --players 4 --ticks 6000", 4)]
    {
        let run = json(&mut home.command(&format!("simulate {level} --pilot auto --record run.replay")));
        assert_eq!(run["players"].as_array().unwrap().len(), players);
        assert_eq!(run, json(&mut home.command("verify run.replay")));
    }
    for file in ["run.gif --size 160x90 --renderer cpu", "run.wav"] {
        results(&mut home.command(&format!("export run.replay --to 120 -o {file}")));
    }
    refusal(&mut home.command("simulate first-light --players 5"), 2, &["1..=4"]);
    refusal(&mut home.command("--level carom --ghost run.replay"), 1, &["the ghost is of"]);
}

#[test]
fn two_share_a_keyboard_a_third_joins_with_the_mouse_and_one_leaves() {
    let home = home();
    home.write("level.toml", "format = 2\nname = 'Pond'\ngoal.endless = true");
    let display = X11::start();
    let mut game = Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
    let keys = |keys: &str, title: &str| {
        display.send(&format!("key --delay 80 {keys}"));
        game.wait_for_title(&display, title);
    };
    let swim = |held: [&str; 2]| {
        display.send(&format!(
            "sleep 0.5 keydown {0} keydown {1} sleep 3 keyup {0} keyup {1}",
            held[0], held[1]
        ));
    };
    keys("Escape", "Paused");
    keys("Down Down Down Return", "Together");
    keys("space Escape", "Paused");
    display.send("key Escape");
    swim(["Left", "d"]);

    keys("Escape", "Paused");
    keys("Down Down Down Return", "Together");
    display
        .send("mousemove 760 300 sleep 0.5 click 1 sleep 0.5 mousemove 260 445 sleep 0.5 click 1 sleep 0.5");
    keys("Escape", "Paused");
    display.send("key Escape sleep 0.5 mousemove 300 600 mousemove 320 620");
    swim(["Down", "w"]);
    game.signal("TERM");
    assert!(game.end().success(), "{}", game.messages());

    let run = home.last_run().1;
    let mut world = run.start().unwrap();
    let mut news = Vec::new();
    let mut steers = Vec::new();
    while let Some(turn) = run.next_turn(&world) {
        let events =
            world.play(turn).iter().filter(|event| matches!(event.kind, EventKind::Join | EventKind::Leave));
        news.extend(events.map(|event| (event.kind, event.seat.unwrap())));
        steers.push(turn.inputs.map(|input| input.steer));
    }
    assert_eq!(news, [(EventKind::Join, 1), (EventKind::Join, 2), (EventKind::Leave, 0)]);
    assert!(steers.iter().any(|all| all[..2] == [Steer::Along([-127, 0]), Steer::Along([127, 0])]));
    assert!(
        steers.iter().any(|all| matches!(all, [Steer::None, Steer::Along([0, -127]), Steer::Toward(_), _]))
    );
    assert_eq!(world.hash(), run.verify().unwrap().hash());
}

#[test]
fn the_results_save_a_gif_a_wav_and_a_replay_which_can_be_raced() {
    let home = home();
    let food = "{ kind = 'collect', at = [700, 450], speed = 200, direction = 0 }";
    home.write("level.toml", format!("format = 2\nname = 'Pond'\ngoal.survive = 1\ngroup = [{food}]"));
    let display = X11::start();
    let game = Game::open(&display, &mut home.command("--level level.toml --renderer cpu"));
    display.send("sleep 0.3 key Down");
    game.wait_for_title(&display, "Won");
    game.wait_until("the results, and then Share", || {
        display.send("mousemove 714 565 click 1 sleep 1");
        game.title(&display).ends_with("Share").then_some(())
    });
    display.send("key --delay 80 Return Down Return Down Return");
    game.wait_for_message("Saved as", 3);
    let mut files: Vec<_> = fs::read_dir(home.store().data_folder().join("shared"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    let [gif, replay, wav] = &files[..] else { panic!("{files:?}") };
    assert!(fs::read(gif).unwrap().starts_with(b"GIF89a") && fs::read(wav).unwrap().starts_with(b"RIFF"));
    Game::open(&display, home.command("--renderer cpu --ghost").arg(replay)).wait_for_title(&display, "Pond");
}
