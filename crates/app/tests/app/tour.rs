//! A visit to every screen, with as much on each as it ever has.

use plinkton_app::{Event, Screen, TouchPhase};
use plinkton_campaign::{Chapter, Date, stages};
use plinkton_formats::{Medals, Progress, RunResult, Settings};

use crate::user::{Device, MORSEL, TODAY, User, level, short_descent};

/// Progress in which so many levels are finished, with various medals and bests.
pub(crate) fn progress(finished: usize) -> Progress {
    let mut progress = Progress::default();
    for stage in stages().iter().take(finished) {
        let index = stage.index();
        let mut run = RunResult::new(2_480 + 7_130 * index as u64, 4_000 + 310 * index as u64);
        run.medals = Medals { finish: true, unhurt: index % 3 != 0, par: index % 4 == 1 };
        run.assisted = index % 5 == 3;
        progress.record_level(stage.name(), &run);
    }
    progress
}

/// Calls `look` with the name of each screen, once that screen has come to rest.
pub(crate) fn tour(settings: Settings, mut look: impl FnMut(&str, &mut User)) {
    let mut progress = progress(stages().len() * 5 / 6);
    let mut lasting = RunResult::new(128_400, 20_000);
    lasting.assisted = true;
    progress.record_daily(&Date::from_days(TODAY).to_string(), &lasting);
    let user = &mut User::with(Device::Keys, settings, progress);
    let mut visit = |name: &str, user: &mut User| {
        user.wait(2.0);
        look(name, user);
    };

    user.tap("ShiftLeft");
    visit("title", user);
    user.choose(&["Replays"]);
    visit("replays-empty", user);
    user.back();
    user.choose(&["Credits"]);
    visit("credits", user);
    user.back();

    user.choose(&["Settings"]);
    for tab in ["Sound", "Display", "Comfort", "Keys", "Gamepad"] {
        user.choose(&[tab]);
        user.step("Down");
        visit(&format!("settings-{}", tab.to_lowercase()), user);
    }
    user.choose(&["Dash"]);
    visit("settings-rebind", user);
    user.back();
    user.choose(&["Keys", "Dash"]);
    user.tap("KeyD");
    visit("settings-swapped", user);
    user.choose(&["Reset controls"]);
    user.back();

    user.choose(&["Levels"]);
    for chapter in (0..Chapter::all().len()).rev() {
        visit(&format!("map-{}", chapter + 1), user);
        user.step("Left");
        user.step("Down");
    }
    user.step("Up");
    user.choose(&[stages()[0].title()]);
    user.play_out();
    visit("results-won", user);
    user.choose(&["Share", "Replay"]);
    user.wait(8.0);
    visit("share", user);
    user.back();
    user.choose(&["Watch"]);
    visit("replay", user);

    let doomed = level("goal = { collect = 3, time_limit = 1 }\n[[group]]\nkind = 'collect'\ntotal = 9");
    user.app.play(doomed, None).unwrap();
    user.wait(2.0);
    visit("results-lost", user);
    for stage in stages().iter().take(8).cycle().take(9) {
        user.app.play(stage.loaded().clone(), None).unwrap();
        user.wait(0.1);
    }
    user.app.play(stages()[2].loaded().clone(), None).unwrap();
    user.send(Event::PointerMoved([500.0, 300.0].into()));
    visit("play", user);
    user.pause();
    visit("pause", user);
    user.choose(&["Main menu", "Replays"]);
    visit("replays", user);

    let about = "author = 'The Plinkton contributors'\ngoal.endless = true\n\
                 description = 'Two flippers, three bumpers, and a row of stars to knock down in tune'";
    user.app.play(level(about), None).unwrap();
    user.pause();
    visit("pause-described", user);

    user.choose(&["Main menu"]);
    together(user, &mut visit);
    library(user, &mut visit);

    user.win_the_campaign();
    user.choose(&["Surface"]);
    for verse in 1..=5 {
        visit(&format!("ending-{verse}"), user);
        user.wait(3.4);
    }

    let mut veteran = self::progress(9);
    for name in ["cell:0", "cell:1", &format!("daily:{}", Date::from_days(TODAY))] {
        lasting.medals.finish = true;
        veteran.record_descent(name, &lasting);
    }
    ["ballast", "spit", "upwelling", "echo"].into_iter().for_each(|name| veteran.record_found(name));
    assert_eq!(user.store.save_progress(&mut veteran), []);
    let build = "mass = 34\nmutations = ['piccolo', 'upwelling', 'tuning_fork', 'glissando', 'grace_note', 'arpeggio']";
    user.find_saved(&short_descent(build, MORSEL));
    visit("title-saved", user);
    user.choose(&["Descent", "Pressure 2"]);
    visit("descent", user);
    user.choose(&["Collection"]);
    for mutation in ["Piccolo", "Upwelling", "Remora"] {
        user.go_to(mutation);
        visit(&format!("collection-{}", mutation.to_lowercase()), user);
    }
    user.back();
    user.choose(&["Descend"]);
    visit("replace", user);
    user.choose(&["Keep it", "Continue"]);
    user.wait_for(Screen::Pearls);
    visit("pearls", user);
    user.tap("Enter");
    visit("doors", user);
    user.choose(&["Shooting Gallery"]);
    user.wait_for(Screen::Pearls);
    visit("pearls-dear", user);
    user.pause();
    visit("pause-descent", user);
    user.choose(&["Resume"]);
    for (screen, choice) in [
        (Screen::Pearls, "Pass"),
        (Screen::Doors, "Lair"),
        (Screen::Pearls, "Pass"),
        (Screen::Doors, "Bottom"),
    ] {
        user.wait_for(screen);
        user.choose(&[choice]);
    }
    user.wait_for(Screen::Results);
    visit("results-descent", user);

    user.app.play(stages()[0].loaded().clone(), None).unwrap();
    let errors =
        "Line 4: unknown key `totl` in `group`; did you mean `total`?\nLine 9: the radius is too large";
    user.app.reload(Err([errors; 4].join("\n")));
    user.app
        .notify("settings.json was not used, because it is damaged. It is kept as settings.damaged.json.");
    user.app.notify("Drawing with cpu.");
    visit("messages", user);

    user.restart();
    user.app.live_at("https://example.org/");
    user.serve();
    visit("title-in-browser", user);
    user.choose(&["Files"]);
    visit("files", user);
    user.app
        .play(level("goal.survive = 3\nhint = 'Hold {dash}, aim at a gold core, and let go'"), None)
        .unwrap();
    user.send(Event::Touch { id: 1, phase: TouchPhase::Down, at: [200.0, 250.0].into() });
    visit("play-by-touch", user);
    user.wait_for(Screen::Results);
    user.choose(&["Share"]);
    visit("share-in-browser", user);
}

fn together(user: &mut User, visit: &mut impl FnMut(&str, &mut User)) {
    user.choose(&["Together"]);
    visit("together-alone", user);
    user.tap("Space");
    user.tap_on(5, "South");
    user.choose(&["Add a bot: seat 4"]);
    visit("together", user);
    user.choose(&["Versus"]);
    visit("versus", user);
    user.choose(&["Last Cell"]);
    visit("versus-last-cell", user);
    user.choose(&["Pockets", "Gyre"]);
    user.wait(1.0);
    visit("play-pockets", user);
    user.app.play(level("versus = { time = 1, pearls = [[1500, 450]] }"), None).unwrap();
    user.wait_for(Screen::Results);
    visit("results-round", user);
    user.app.play(stages()[4].loaded().clone(), None).unwrap();
    visit("play-together", user);
    user.app.play(level("goal.survive = 1"), None).unwrap();
    user.wait_for(Screen::Results);
    visit("results-together", user);
    user.choose(&["Main menu", "Together", "Leave: seat 3", "Leave: seat 2"]);
    user.choose(&["Change: seat 4", "Change: seat 4", "Remove: seat 4"]);
    user.back();
}

fn library(user: &mut User, visit: &mut impl FnMut(&str, &mut User)) {
    let won = |bites: u32| {
        format!(
            "format = 2\nname = 'Rock Pool'\nauthor = 'Ada Lovelace'\npar = 12000\ngroup = [{MORSEL}]\n# {bites}\n\
             description = 'Two flippers, three bumpers, and a row of stars to knock down in tune'"
        )
    };
    let about = "name = 'The Reef'\nauthor = 'Grace Hopper'\ndescription = 'A dozen short dives, from easy to unfair'";
    user.write(&[
        ("levels/reef/pack.toml", about),
        ("levels/reef/0.toml", &won(1)),
        (
            "levels/reef/1.toml",
            "format = 2\nnme = 3\n[[group]]\nkind = 'colect'\ntotl = 3\nspeed = 'x'\nsid = 3",
        ),
        ("reef/a.toml", &won(1)),
        ("reef/pack.toml", about),
    ]);
    for (index, stage) in stages().iter().skip(3).step_by(2).enumerate() {
        user.write(&[(&format!("levels/reef/{}.toml", index + 2), stage.loaded().source.text())]);
    }
    user.write(&[("levels/lone/lone.toml", stages()[12].loaded().source.text())]);
    user.choose(&["Library"]);
    user.wait(0.1);
    visit("library", user);
    user.choose(&["My levels"]);
    visit("library-empty", user);
    user.back();
    user.choose(&["The Reef"]);
    user.wait(0.1);
    user.choose(&["Rock Pool", "Play"]);
    user.wait_for(Screen::Results);
    visit("results-pack", user);
    user.choose(&["Library"]);
    visit("library-pack", user);
    user.tap("Enter");
    visit("library-level", user);
    user.back();
    user.choose(&["1"]);
    visit("library-broken", user);
    user.app.drop_pack(user.store.data_folder().join("reef"));
    user.serve();
    visit("question-replace", user);
    user.write(&[("reef/a.toml", ""), ("reef/0.toml", &won(2))]);
    user.choose(&["Replace"]);
    user.wait(6.0);
    visit("library-old-best", user);
    user.tap("Enter");
    visit("library-level-old-best", user);
    user.back();
    user.choose(&["Remove"]);
    visit("question-remove", user);
}
