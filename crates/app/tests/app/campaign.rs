//! Unlocking, medals and bests.

use plinkton_app::{Request, Screen};
use plinkton_campaign::{Date, stages};
use plinkton_formats::{Medals, Progress, RunResult, Settings};
use sim_core::Outcome;

use crate::user::TODAY;
use crate::{Device, User, ambush, level, tour};

/// The levels of release 0.1, in order.
const RELEASED: &str = "first-light thorns carom the-stream do-re-mi the-break shy crossing \
    the-mill needles-eye the-net giants labyrinth bank-shot maelstrom matador \
    tumblers plink riptide constellations jaws black-smokers the-swarm the-bloom";

fn having_finished(indices: impl IntoIterator<Item = usize>) -> User {
    let mut progress = Progress::default();
    let mut run = RunResult::new(1, 1);
    run.medals.finish = true;
    indices.into_iter().for_each(|index| _ = progress.record_level(stages()[index].name(), &run));
    User::with(Device::Keys, Settings::default(), progress)
}

#[test]
fn play_on_the_title_starts_the_next_unfinished_level() {
    let all_but_the_third = (0..stages().len()).filter(|index| *index != 2).collect();
    for (finished, next) in [(vec![], 0), (vec![0, 1], 2), (vec![0, 2], 3), (all_but_the_third, 2)] {
        let mut user = having_finished(finished);
        // Past the first chapter, the Descent leads.
        if user.focus() == "Descent" {
            user.go_to("Play");
        }
        user.tap("Enter");
        assert_eq!(user.app.status().level, Some(stages()[next].title()));
    }
}

#[test]
fn two_levels_are_open_ahead_and_no_more() {
    for (finished, open) in [(vec![], 2), (vec![0], 3), (vec![1], 4)] {
        let mut user = having_finished(finished);
        user.choose(&["Levels", stages()[open].title()]);
        assert!(user.screen() == Screen::Map && user.mentions("to open this one"));
        let locked = stages()[..=open].iter().map(|stage| user.value(stage.title()) == "Locked");
        assert!(locked.eq((0..=open).map(|index| index == open)));
        user.choose(&[stages()[open - 1].title()]);
        assert_eq!(user.screen(), Screen::Play);
    }
}

#[test]
fn a_win_is_saved_shown_and_leads_on() {
    let mut user = User::new(Device::Pad);
    let first = &stages()[0];
    user.choose(&["Play"]);
    user.play_out();
    let saved = user.store.load_progress().0.level(first.name());
    assert!(saved.medals.finish && user.shows("New best"));
    assert_eq!(saved.bests.unassisted_score(), Some(user.world().score()));
    assert_eq!(user.store.replays()[0].summary.key, first.name());
    user.tap("South");
    assert_eq!(user.app.status().level, Some(stages()[1].title()));
    user.pause();
    user.choose(&["Levels"]);
    assert_eq!(user.value(first.title()), format!("{} / 3 medals", saved.medals.count()));
    assert_eq!(user.value(stages()[2].title()), "New");
}

#[test]
fn each_medal_is_earned_by_its_own_deed() {
    let threat = "[[group]]\nkind = 'avoid'\ntotal = 1\nat = [950, 450]\nspeed = 200\ndirection = 180";
    for (par, groups, earned) in [
        (1, "", Medals { finish: true, unhurt: true, par: true }),
        (99_999, "", Medals { finish: true, unhurt: true, par: false }),
        (1, threat, Medals { finish: true, unhurt: false, par: true }),
    ] {
        let mut user =
            User::playing(Device::Keys, level(&format!("par = {par}\ngoal = {{ survive = 1 }}\n{groups}")));
        user.wait(5.0);
        let [finish, unhurt, par] = ["Finish", "Unhurt", "Par"].map(|medal| user.value(medal) == "Earned");
        assert_eq!(Medals { finish, unhurt, par }, earned);
        let chimes = user.app.cues().filter(|cue| cue.sound == audio_api::Sound::Medal).count();
        assert_eq!(chimes as u32, earned.count());
    }
}

#[test]
fn a_loss_says_why_and_offers_a_retry_first() {
    let slow = level("goal = { time_limit = 1 }\n[[group]]\nkind = 'collect'\ntotal = 9");
    for (level, why) in [(slow, "Out of time"), (ambush(1), "Run over")] {
        let mut user = User::playing(Device::Keys, level);
        user.wait(2.5);
        assert_eq!((user.app.status().outcome, user.focus()), (Some(Outcome::Lost), "Retry"));
        assert!(user.shows(why));
    }
}

#[test]
fn a_level_that_borrows_a_built_in_name_earns_nothing() {
    let text = format!("format = 1\nname = {:?}\ngoal = {{ survive = 1 }}", stages()[0].title());
    let source = plinkton_formats::LevelSource::from_text(stages()[0].loaded().source.file(), &text);
    let mut user = User::playing(Device::Keys, source.load().unwrap());
    user.wait(5.0);
    assert!(matches!(user.requests[..], [Request::Shelve(_)]));
    assert_ne!(user.store.replays()[0].summary.key, stages()[0].name());
}

#[test]
fn endless_is_new_each_time_and_daily_is_the_same_all_day() {
    let mut user = User::new(Device::Keys);
    for (mode, is_same) in [("Endless", false), ("Daily", true)] {
        user.choose(&[mode]);
        let first = user.world().level().clone();
        user.tap("KeyR");
        assert_eq!(*user.world().level() == first, is_same, "{mode}");
        user.pause();
        user.choose(&["Main menu"]);
    }
    user.app.set_today(TODAY + 1);
    user.choose(&["Daily"]);
    assert_eq!(user.app.status().level, Some("Daily 2024-10-05"));
}

#[test]
fn endless_and_daily_keep_their_bests_even_when_left() {
    let mut user = User::new(Device::Keys);
    for mode in ["Endless", "Daily"] {
        user.choose(&[mode]);
        user.wait(6.0);
        let score = user.world().score();
        user.pause();
        user.choose(&["Main menu"]);
        assert_eq!(user.value(mode).starts_with("Best "), score > 0);
    }
    let saved = user.store.load_progress().0;
    for bests in [saved.endless(), saved.daily(&Date::from_days(TODAY).to_string())] {
        assert_eq!(bests.longest().map(|longest| longest.value), Some(720));
    }
}

#[test]
fn another_copys_progress_opens_levels() {
    let mut user = User::new(Device::Keys);
    user.app.merge_progress(&tour::progress(4));
    user.serve();
    assert_eq!(user.value("Play"), stages()[4].title());
}

#[test]
fn why_a_level_is_locked_is_said_once_and_stays_on_the_map() {
    for (size, has_card) in [([1280, 720], true), ([600, 900], false)] {
        let mut user = User::new(Device::Keys);
        user.frame.size = size;
        user.choose(&["Levels", stages()[2].title()]);
        assert_eq!((user.mentions("to open this"), user.is_told("to open this")), (has_card, !has_card));
        user.back();
        assert_eq!((user.screen(), user.app.messages().count()), (Screen::Title, 0));
    }
}

#[test]
fn all_that_was_open_before_there_were_bosses_is_still_open() {
    let released: Vec<_> =
        RELEASED.split(' ').map(|name| plinkton_campaign::find(name).expect(name)).collect();
    assert_eq!(released.len(), 24);
    // Only the furthest level that was finished ever counted.
    for finished in 0..=released.len() {
        let mut user = having_finished(released[..finished].last().map(|stage| stage.index()));
        user.choose(&["Levels"]);
        stages().iter().for_each(|_| user.step("Up"));
        for stage in released.iter().take(finished + 2) {
            while user.focus() != stage.title() {
                user.step("Down");
            }
            assert_ne!(user.value(stage.title()), "Locked", "{} after {finished}", stage.name());
        }
    }
}

#[test]
fn a_boss_opens_with_the_level_after_it() {
    let boss = stages().iter().find(|stage| stage.is_boss()).unwrap();
    for (behind, value) in [(3, "Locked"), (2, "Boss")] {
        let mut user = having_finished([boss.index() - behind]);
        user.choose(&["Levels"]);
        assert_eq!(user.value(boss.title()), value);
    }
}

#[test]
fn a_loss_shows_the_goal_of_points() {
    let goal = "goal = { score = 1500, time_limit = 1 }\n[[group]]\nkind = 'collect'\ntotal = 30\narea = [0, 0, 400, 400]";
    let mut user = User::playing(Device::Keys, level(goal));
    user.wait(2.5);
    assert!(user.shows("0 / 1,500"));
}

#[test]
fn the_pause_names_a_levels_maker_and_a_silent_level_has_no_music() {
    let about = "author = 'Ada'\ndescription = 'A still pond'\ngoal.endless = true";
    let mut pond = level(about);
    std::sync::Arc::make_mut(&mut pond.level).style.is_silent = true;
    let mut user = User::playing(Device::Keys, pond);
    assert_eq!(user.app.mix().music, 0.0);
    user.pause();
    assert!(user.shows("by Ada") && user.shows("A still pond"));
    user.play(level(about));
    assert_eq!(user.app.mix().music, user.app.settings().music_volume);
}

#[test]
fn the_first_releases_saves_open_whole_and_stay_so() {
    let folder = tempfile::tempdir().unwrap();
    let samples =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/release-0.1/saves");
    for file in ["progress.json", "settings.json"] {
        std::fs::copy(samples.join(file), folder.path().join(file)).unwrap();
    }
    let store = plinkton_formats::Store::in_folder(folder.path());
    let (progress, notices) = store.load_progress();
    let (settings, more) = store.load_settings();
    assert!(notices.is_empty() && more.is_empty());
    let mut user = User::with(Device::Keys, settings.clone(), progress.clone());
    assert_eq!((user.app.settings(), user.value("Play")), (&settings, "Thorns"));
    user.choose(&["Levels"]);
    assert!(user.value("First Light") == "2 / 3 medals" && user.mentions("9,725"));
    assert_eq!([user.value("Carom"), user.value("The Stream")], ["New", "Locked"]);
    user.win_the_campaign();
    let saved = user.store.load_progress().0;
    assert!(saved.level("whale").medals.finish);
    assert_eq!(
        (saved.level("first-light"), saved.endless()),
        (progress.level("first-light"), progress.endless())
    );
}

#[test]
fn a_finished_campaign_of_24_levels_keeps_every_medal_and_has_the_bosses_left() {
    let mut progress = Progress::default();
    let mut run = RunResult::new(1234, 1);
    run.medals = Medals { finish: true, unhurt: true, par: true };
    RELEASED.split(' ').for_each(|name| _ = progress.record_level(name, &run));
    let mut user = User::with(Device::Keys, Settings::default(), progress);
    user.choose(&["Levels"]);
    for stage in stages().iter().rev() {
        assert_eq!(user.focus(), stage.title());
        assert_eq!(user.value(stage.title()), if stage.is_boss() { "Boss" } else { "3 / 3 medals" });
        user.step("Up");
    }
}
