//! Ghosts, and sharing a run.

use std::fs;

use plinkton_app::{Request, Screen};
use plinkton_formats::Replay;

use crate::{Device, User, level};

/// Won after two seconds, with a bite for whoever goes right.
const DASH_FOR_IT: &str = "goal.survive = 2\ngroup = [{ kind = 'collect', at = [1000, 450], speed = 0 }]";

impl User {
    /// What the HUD says of the ghost.
    fn lead(&self) -> Option<String> {
        let is_lead = |text: &String| ["ahead", "behind", "the ghost"].iter().any(|end| text.ends_with(end));
        self.frame.texts().map(|text| text.string.to_owned()).find(is_lead)
    }
}

fn after_a_bite() -> User {
    let mut user = User::playing(Device::Keys, level(DASH_FOR_IT));
    user.hold("KeyD", true);
    user.wait(1.0);
    user.hold("KeyD", false);
    user.wait_for(Screen::Results);
    user
}

#[test]
fn the_best_run_is_raced_again_on_each_retry_and_touches_nothing() {
    let mut alone = User::playing(Device::Keys, level(DASH_FOR_IT));
    alone.wait(1.5);
    assert_eq!(alone.lead(), None);

    let mut user = after_a_bite();
    for way in ["Race best", "Retry", "Race best"] {
        user.choose(&[way]);
        assert_eq!(user.lead().unwrap(), "level with the ghost");
        user.wait(1.5);
        assert!(user.lead().unwrap().ends_with("behind"));
        assert_eq!(user.world().hash(), alone.world().hash());
        user.wait_for(Screen::Results);
    }
    user.play(level(DASH_FOR_IT));
    assert_eq!(user.lead(), None);
}

#[test]
fn with_no_best_there_is_word_of_that() {
    let mut user = User::playing(Device::Keys, crate::ambush(1));
    user.wait_for(Screen::Results);
    user.choose(&["Race best"]);
    assert!(user.screen() == Screen::Results && user.is_told("No best run"));
}

#[test]
fn a_dropped_replay_of_the_first_release_is_raced_by_its_own_rules() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/replay-1.replay");
    let old = Replay::open(path).unwrap();
    let mut user = User::new(Device::Keys);
    user.app.drop_replay(old.clone());
    user.serve();
    assert_eq!(user.screen(), Screen::Replay);
    user.choose(&["Race"]);
    assert_ne!(user.world().setup().rules, old.setup().rules);
    user.wait(0.5);
    assert!(user.lead().is_some());
    // Dropped on its own level, it is raced at once.
    user.app.drop_replay(old);
    user.serve();
    assert!(user.screen() == Screen::Play && user.world().ticks() == 0 && user.lead().is_some());
}

#[test]
fn a_run_is_saved_once_beside_what_is_there_and_its_result_is_copied() {
    let mut user = after_a_bite();
    let name = format!("shared/plinkton-pond-{}", user.world().score());
    user.write(&[(&format!("{name}.replay"), "another's")]);
    user.choose(&["Share", "Replay", "Replay", "Copy result", "Best shot"]);
    assert_eq!(
        (user.value("Replay"), user.value("Best shot")),
        ("Saved", "Failed"),
        "this host makes no pictures"
    );
    let folder = user.store.data_folder();
    assert_eq!(fs::read_dir(folder.join("shared")).unwrap().count(), 2);
    assert_eq!(
        Replay::open(folder.join(format!("{name}-2.replay"))).unwrap().verify().unwrap().score(),
        user.world().score()
    );
    let line = format!(
        "Plinkton Pond: {} points in 0:02, top multiplier ×1",
        plinkton_text::Number(user.world().score())
    );
    let copied = user
        .requests
        .iter()
        .find_map(|request| if let Request::Copy(text) = request { Some(text) } else { None });
    assert_eq!(copied, Some(&line));
    assert!(user.mentions(&format!("{}-2.replay", name.trim_start_matches("shared/"))));
}
