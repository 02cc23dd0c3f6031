//! The commands that need no window.

use std::fs;

use render_api::Picture;

use crate::{home, json, refusal, results};

#[test]
fn a_new_level_checks_is_won_by_the_autopilot_and_is_never_overwritten() {
    let home = home();
    results(&mut home.command("new mine.toml"));
    assert_eq!(results(&mut home.command("check mine.toml")), "mine.toml: ok\n");
    assert_eq!(json(&mut home.command("simulate mine.toml --pilot auto"))["outcome"], "won");
    refusal(&mut home.command("new level.toml"), 1, &["already exists"]);
    assert_eq!(fs::read_to_string(home.path("level.toml")).unwrap(), plinkton_tests::TWO_BITES);
}

#[test]
fn a_wins_time_leaves_out_the_explosions() {
    let home = home();
    let threats = "[[group]]\nkind = 'avoid'\ntotal = 20\nspeed = 0\narea = [0, 0, 500, 900]";
    home.write("wait.toml", format!("format = 1\ngoal.survive = 2.5\n{threats}"));
    assert!(results(&mut home.command("simulate wait.toml")).starts_with("won after 2.5 s"));
    assert!(json(&mut home.command("simulate wait.toml"))["tick"].as_u64() > Some(360));
}

#[test]
fn check_reports_every_error_of_every_file_with_its_line() {
    let home = home();
    home.write("bad.toml", "format = 1\n[[group]]\nkind = 'collect'\nsped = 3\nradius = -4\n");
    let causes = [
        "bad.toml:4:1",
        "sped = 3",
        "`speed`",
        "bad.toml:5:",
        "no file or built-in level named `gone`",
        "2 of 3",
    ];
    refusal(&mut home.command("check bad.toml gone level.toml"), 1, &causes);
}

#[test]
fn a_group_that_walls_leave_no_room_for_is_located() {
    let home = home();
    let wall = "[[wall]]\nat = [150, 150]\nsize = [400, 400]\n";
    home.write(
        "full.toml",
        format!("format = 1\n[[group]]\nkind = 'collect'\ntotal = 5\narea = [0, 0, 300, 300]\n{wall}"),
    );
    for command in ["check", "simulate"] {
        refusal(home.command(command).arg("full.toml"), 1, &["full.toml:4:", "no room"]);
    }
}

#[test]
fn simulate_prints_the_whole_state() {
    let home = home();
    let state = json(&mut home.command("simulate level.toml --ticks 60"));
    assert_eq!(
        (&state["tick"], &state["outcome"], &state["player"]["health"]),
        (&60.into(), &"playing".into(), &3.into())
    );
    let first = &state["obstacles"][0];
    assert_eq!(
        (&first["kind"], &first["at"][1], &first["exploding"]),
        (&"collect".into(), &40.0.into(), &false.into())
    );
    assert!(json(&mut home.command("simulate level.toml --pilot none --ticks 1"))["player"].is_null());
    assert_eq!(json(&mut home.command("simulate level.toml"))["tick"], 72_000);
}

#[test]
fn verify_prints_what_simulate_did_without_the_level_and_refuses_damage() {
    let home = home();
    refusal(&mut home.command("simulate level.toml --record ./level.toml"), 1, &["overwrite"]);
    let state = json(&mut home.command("simulate level.toml --pilot auto --threads 1 --record run.replay"));
    fs::remove_file(home.path("level.toml")).unwrap();
    assert_eq!(json(&mut home.command("verify run.replay")), state);

    let mut bytes = fs::read(home.path("run.replay")).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    home.write("run.replay", bytes);
    refusal(&mut home.command("verify run.replay"), 1, &["run.replay", "checksum"]);
}

#[test]
fn a_descent_with_its_picks_verifies_and_exports() {
    let home = home();
    let run = "simulate descent --seed 1 --pilot auto --mutations Tuning-Fork,gong,gong --ticks 12000";
    let state = json(home.command(run).args(["--record", "run.replay"]));
    let descent = &state["descent"];
    assert!(descent["rooms"].as_array().unwrap().len() > 1, "{descent}");
    assert_eq!((&descent["mutations"][0], &descent["ranks"][1]), (&"tuning_fork".into(), &2.into()));
    let has = |kind: &str| state["events"].as_array().unwrap().iter().any(|event| event["type"] == kind);
    assert!(has("clear") && !has("win"));
    assert_eq!(json(&mut home.command("verify run.replay")), state);
    results(&mut home.command("export run.replay -o run.wav --from 11880"));
    assert!(fs::metadata(home.path("run.wav")).unwrap().len() > 48_000 * 4);
}

#[test]
fn mutations_are_listed_and_a_wrong_list_of_them_is_refused() {
    let home = home();
    let all = json(&mut home.command("mutations"));
    let all = all.as_array().unwrap();
    assert_eq!(all.len(), sim_core::Mutation::ALL.len());
    for key in ["name", "family", "title", "text", "second_rank"] {
        assert!(
            all.iter().all(|mutation| mutation[key].as_str().is_some_and(|text| !text.is_empty())),
            "{key}"
        );
    }
    refusal(&mut home.command("simulate descent --mutations gog"), 2, &["gog", "plinkton mutations"]);
    refusal(&mut home.command("simulate descent --mutations ink,ink,ink"), 1, &["once or twice"]);
    refusal(&mut home.command("simulate level.toml --mutations ink"), 1, &["player.mutations"]);
}

#[test]
fn every_listed_level_and_both_modes_can_be_named() {
    let home = home();
    let levels = json(&mut home.command("levels"));
    let names: Vec<_> =
        levels.as_array().unwrap().iter().map(|level| level["name"].as_str().unwrap()).collect();
    assert_eq!(
        results(home.command("check endless Daily").args(&names)).matches(": ok").count(),
        names.len() + 2
    );
    assert_eq!(names.len(), plinkton_campaign::stages().len());
}

#[test]
fn a_shot_has_the_size_asked_for_on_every_renderer() {
    let home = home();
    for renderer in ["cpu", "wgpu", "auto"] {
        results(home.command("shot level.toml --size 321x179 -o shot.png --renderer").arg(renderer));
        let picture = Picture::from_png(&fs::read(home.path("shot.png")).unwrap()).unwrap();
        assert_eq!(picture.size(), [321, 179]);
        assert!(picture.pixel(160, 89)[1] > 2 * picture.pixel(60, 140)[1], "the player does not glow");
    }
}

#[test]
fn bad_usage_exits_with_two_and_gives_the_choices() {
    let home = home();
    refusal(&mut home.command("--renderer opengl"), 2, &["opengl", "auto", "wgpu", "cpu"]);
    refusal(&mut home.command("shot level.toml --size 9000x10 -o a.png"), 2, &["8192"]);
    refusal(&mut home.command("simulate level.toml --threads 0"), 2, &["--threads"]);
    refusal(&mut home.command("--watch"), 2, &["--level"]);
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    for command in ["check", "verify", "simulate"] {
        assert!(!refusal(home().command(command).arg("\x1b[2Jname.toml"), 1, &["name"]).contains('\x1b'));
    }
}

#[test]
fn doctor_reports_what_a_bug_report_needs() {
    let report = results(&mut home().command("doctor"));
    for part in [
        env!("CARGO_PKG_VERSION"),
        "wgpu: ",
        "cpu: ",
        "Adapters",
        "Sound devices",
        "Gamepads",
        "saves/replays",
    ] {
        assert!(report.contains(part), "no {part} in:\n{report}");
    }
}

#[test]
fn a_folder_that_is_missing_is_found_before_the_run() {
    // Without a player the run has no end, and at these lengths neither would the test.
    for args in [
        "simulate the-bloom --pilot none --ticks 5000000 --record no/a.replay",
        "shot the-bloom --pilot none --ticks 5000000 -o no/a.png",
    ] {
        refusal(&mut home().command(args), 1, &["cannot save no/a."]);
    }
}

#[test]
fn new_suggests_a_command_that_can_be_pasted() {
    let home = home();
    for name in ["my level.toml", "it's $HOME.toml", "-a.toml"] {
        let said = String::from_utf8(home.command("new --").arg(name).output().unwrap().stderr).unwrap();
        let argument = said.split_once("--level ").unwrap().1.trim_end().strip_suffix(" --watch").unwrap();
        let mut shell = std::process::Command::new("sh");
        results(shell.current_dir(home.path("")).args(["-c", &format!("cat {argument}")]));
    }
}

#[test]
fn check_warns_of_letters_that_the_bundled_faces_lack() {
    let home = home();
    let said = |hint: &str| {
        home.write("a.toml", format!("format = 1\nhint = '{hint}'\n[[group]]\nkind = 'collect'"));
        refusal(&mut home.command("check a.toml"), 0, &[])
    };
    assert_eq!(said("Вода, νερό, みず, 水"), "");
    assert!(said("물").contains("U+BB3C"));
}

#[test]
fn a_shot_speaks_the_option_or_else_the_setting_or_else_the_system() {
    let home = home();
    let shot = |option: &str, system: &str| {
        let mut command =
            home.command(&format!("shot carom --renderer cpu --size 320x180 -o a.png {option}"));
        results(command.env("LANG", system));
        fs::read(home.path("a.png")).unwrap()
    };
    let [english, german, japanese] =
        ["en", "de", "ja"].map(|tag| shot(&format!("--language {tag}"), "fr_FR.UTF-8"));
    assert!(english != german && german != japanese);
    assert!(shot("", "de_AT.UTF-8") == german && shot("", "nl_NL.UTF-8") == english);
    fs::create_dir(home.path("saves")).unwrap();
    home.write("saves/settings.json", r#"{"language": "JA-jp"}"#);
    assert!(shot("", "de_AT.UTF-8") == japanese && shot("--language en", "C") == english);
    refusal(&mut home.command("--language tlh"), 2, &["the game speaks en, de"]);
}
