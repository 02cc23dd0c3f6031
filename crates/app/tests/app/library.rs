//! The library: sharing, installing, playing and removing levels, with nothing but the window.

use std::path::{Path, PathBuf};

use plinkton_app::{Chosen, Request, Role, Screen};
use plinkton_campaign::stages;
use plinkton_formats::LevelSource;

use crate::user::MORSEL;
use crate::{DEVICES, Device, User, gift, layout::faults};

/// A level that is won by waiting.
fn easy(name: &str) -> String {
    format!("format = 2\nname = '{name}'\nauthor = 'Ada'\ngroup = [{MORSEL}]\n")
}

impl User {
    fn path(&self, name: &str) -> PathBuf {
        self.store.data_folder().join(name)
    }

    /// Chooses these controls in turn, and lets each page read its levels.
    fn browse(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(&[label]);
            self.settle();
        }
    }

    fn settle(&mut self) {
        (0..3).for_each(|_| self.serve());
    }

    /// Answers the file dialog that is open, and gives the name that it suggested.
    fn pick(&mut self, path: &Path) -> Option<String> {
        let Some(Request::ChooseFile(dialog)) = self.requests.pop() else { panic!("no dialog is open") };
        let suggested = dialog.save_as.clone();
        self.app.file_chosen(dialog, Chosen::File(path.to_owned()));
        self.settle();
        suggested
    }

    fn with_reef(device: Device) -> Self {
        let mut user = Self::new(device);
        user.write(&[
            ("levels/reef/1.toml", &easy("One")),
            ("levels/reef/2.toml", "format = 2\ntotl = 3"),
            ("levels/reef/10.toml", &easy("Ten")),
        ]);
        user.browse(&["Library", "reef"]);
        user
    }

    fn win(&mut self, title: &str) {
        self.browse(&[title, "Play"]);
        self.wait_for(Screen::Results);
    }
}

#[test]
fn a_level_is_shared_installed_in_another_home_and_won_there_for_a_medal() {
    for device in DEVICES {
        let mut author = User::new(device);
        author.write(&[("levels/mine/pool.toml", &easy("Pool"))]);
        author.browse(&["Library", "My levels", "Pool", "Share…"]);
        assert_eq!(author.pick(&author.path("pool")).unwrap(), "pool.zip");

        let mut friend = User::new(device);
        friend.browse(&["Library", "Install…"]);
        assert_eq!(friend.pick(&author.path("pool.zip")), None);
        assert!(friend.is_told("Pool is installed: 1 level") && friend.shows("by Ada"));
        assert_eq!(friend.value("Finish"), "Not earned");
        friend.win("Pool");
        assert!(friend.shows("New best") && !friend.shows("Next"));
        friend.restart();
        friend.browse(&["Library", "Pool"]);
        assert_eq!(friend.value("Finish"), "Earned");
    }
}

#[test]
fn a_broken_level_shows_its_error_and_next_passes_over_it() {
    let mut user = User::with_reef(Device::Keys);
    assert_eq!(user.value("2"), "Cannot be played");
    user.browse(&["2"]);
    assert!(user.mentions("Line 2: unknown key `totl`") && !user.shows("Play"));
    user.browse(&["Close"]);
    user.win("One");
    user.browse(&["Next"]);
    assert_eq!(user.app.status().level, Some("Ten"));
    user.pause();
    user.browse(&["Retry"]);
    user.wait_for(Screen::Results);
    user.browse(&["Library"]);
    assert_eq!(user.focus(), "Ten");
    assert!(user.shows("2 / 3 finished"));
}

#[test]
fn a_best_is_old_once_its_level_changes_and_belongs_to_no_namesake() {
    let mut user = User::with_reef(Device::Mouse);
    user.win("One");
    let harder = easy("One").replace("880", "1200");
    user.write(&[("levels/reef/1.toml", &harder), ("levels/mine/1.toml", &easy("One"))]);
    user.browse(&["Library"]);
    assert!(user.value("One").starts_with("Old best") && user.value("Finish") == "Not earned");
    user.win("One");
    assert!(user.shows("New best"));
    user.browse(&["Library", "Back", "My levels"]);
    assert_eq!(user.value("One"), "New");
}

#[test]
fn replacing_and_removing_ask_first_and_keep_the_bests() {
    let mut user = User::with_reef(Device::Pad);
    user.win("One");
    user.browse(&["Library"]);
    user.write(&[("reef/1.toml", &easy("One"))]);
    let drop = |user: &mut User| {
        user.app.drop_pack(user.path("reef"));
        user.settle();
    };
    for (answer, packs, levels) in [("Cancel", 2, 3), ("Keep both", 3, 3), ("Replace", 3, 1)] {
        drop(&mut user);
        assert_eq!((user.screen(), user.focus()), (Screen::Question, "Cancel"));
        user.browse(&[answer]);
        let listed = user.store.library().packs();
        assert_eq!((listed.len(), listed[1].levels.len()), (packs, levels), "{answer}");
    }
    user.browse(&["Remove", "Cancel", "Remove", "Remove"]);
    assert!(user.shows("My levels") && !user.path("levels/reef").exists());
    drop(&mut user);
    assert_eq!(user.value("Finish"), "Earned");
}

#[test]
fn an_own_level_that_is_removed_can_be_had_back() {
    let mut user = User::new(Device::Keys);
    user.write(&[("levels/mine/pool.toml", &easy("Pool"))]);
    user.browse(&["Library", "My levels"]);
    assert!(!user.shows("Remove"));
    user.browse(&["Pool", "Remove", "Remove"]);
    assert!(user.shows("No levels yet"));
    assert_eq!(std::fs::read_to_string(user.path("removed/pool.toml")).unwrap(), easy("Pool"));
}

#[test]
fn a_dropped_level_plays_except_in_the_library_and_its_results_offer_to_add_it() {
    let mut user = User::new(Device::Mouse);
    user.app.drop_level(gift()).unwrap();
    user.wait_for(Screen::Results);
    assert_eq!(user.store.library().packs().len(), 1);
    user.browse(&["Add to library", "Main menu", "Library"]);
    assert!(user.shows("Pond"));
    user.app.drop_level(LevelSource::from_text("pool.toml", &easy("Pool")).load().unwrap()).unwrap();
    user.settle();
    assert_eq!((user.screen(), user.focus()), (Screen::Library, "Pool"));
}

#[test]
fn an_offered_pack_waits_for_a_yes_and_a_bad_one_is_refused_by_name() {
    let mut user = User::new(Device::Keys);
    user.write(&[("reef/1.toml", &easy("One")), ("bad.zip", "words")]);
    user.app.offer_pack(user.path("reef"));
    user.settle();
    assert!(user.shows("One · by Ada · 1 level") && !user.path("levels").exists());
    user.browse(&["Install"]);
    assert_eq!(user.focus(), "One");

    user.app.drop_pack(user.path("bad.zip"));
    let request = user.app.requests().next().unwrap();
    user.app.receive(plinkton_app::serve(&mut user.store, request));
    assert!(
        user.is_told("bad.zip was not installed: it is not a zip archive") && !user.is_told("Installing")
    );
}

#[test]
fn a_replay_offers_its_level_which_counts_only_if_the_player_has_that_very_one() {
    let mut user = User::with_reef(Device::Keys);
    user.win("One");
    user.browse(&["Watch"]);
    let replay = user.app.replay_so_far().unwrap();
    for (text, counts) in [(easy("One"), true), (easy("Another"), false)] {
        let mut friend = User::new(Device::Pad);
        friend.write(&[("levels/reef/1.toml", &text)]);
        friend.app.play_replay(replay.clone()).unwrap();
        friend.serve();
        friend.browse(&["Play this level"]);
        friend.wait_for(Screen::Results);
        assert_eq!(friend.app.status().level, Some("One"));
        assert_eq!(friend.store.load_progress().0.has_won("reef/1"), counts);
    }

    user.play(stages()[0].loaded().clone());
    user.wait(0.1);
    user.app.play_replay(user.app.replay_so_far().unwrap()).unwrap();
    user.serve();
    user.browse(&["Play this level"]);
    user.play_out();
    assert!(user.store.load_progress().0.level(stages()[0].name()).medals.finish);
}

#[test]
fn only_the_sheet_that_is_shown_is_read_and_each_device_reaches_the_last() {
    for device in DEVICES {
        let mut user = User::new(device);
        (1..=30).for_each(|number| {
            user.write(&[(&format!("levels/big/{number}.toml"), &easy(&format!("L{number}")))])
        });
        user.wait(0.1);
        assert!(user.requests.is_empty(), "the title reads nothing");
        user.browse(&["Library", "big"]);
        assert!(user.shows("L8") && !format!("{:?}", user.requests).contains("big/9"));
        match device {
            Device::Mouse => user.browse(&["Previous page"]),
            _ => (0..13).for_each(|_| user.step("Right")),
        }
        user.settle();
        user.browse(&["L30", "Play"]);
        assert_eq!(user.app.status().level, Some("L30"));
    }
}

#[test]
fn a_strangers_long_words_fit_every_page() {
    let long = "Wide \\u001b".repeat(400);
    let about = format!("name = \"{long}\"\nauthor = \"{long}\"\ndescription = \"{long}\"");
    let mut user = User::new(Device::Keys);
    user.write(&[("levels/reef/pack.toml", &about), ("levels/reef/a.toml", &easy(&"Wide ".repeat(19)))]);
    user.frame.size = [720, 720];
    user.browse(&["Library"]);
    user.step("Right");
    for _ in 0..3 {
        assert!(
            user.app
                .elements()
                .any(|element| element.role == Role::Text && element.label.starts_with("Wide"))
        );
        assert!(!user.mentions("\u{1b}"));
        assert_eq!(faults(&user), [""; 0]);
        user.tap("Enter");
        user.settle();
    }
}
