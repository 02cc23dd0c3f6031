//! Links, and saves as files to hand over.

use plinkton_app::{Request, Screen};

use crate::{Device, User, gift};

fn in_browser() -> User {
    let mut user = User::new(Device::Keys);
    user.app.live_at("https://example.org/game/");
    user.serve();
    user
}

#[test]
fn a_link_starts_its_level_or_says_why_not() {
    for (fragment, name) in [("#level=CAROM&seed=7", "Carom"), ("level=pockets/gyre&seed=7", "Gyre")] {
        let mut user = in_browser();
        user.app.open_link(fragment);
        assert_eq!((user.app.status().level, user.world().setup().seed), (Some(name), 7));
    }
    let mut user = in_browser();
    user.app.open_link("#level=../settings.json");
    assert!(user.screen() == Screen::Title && user.is_told("there is no level named ../settings.json"));
}

#[test]
fn a_copied_link_gives_another_player_the_same_world() {
    let mut user = in_browser();
    user.app.play(gift(), Some(5)).unwrap();
    let start = user.world().hash();
    user.wait_for(Screen::Results);
    user.choose(&["Share", "Copy link"]);
    let Some(Request::Copy(link)) = user.requests.last() else { panic!("nothing was copied") };
    let mut friend = in_browser();
    friend.app.open_link(link.strip_prefix("https://example.org/game/").unwrap());
    assert_eq!(friend.world().hash(), start);
}

#[test]
fn progress_that_is_opened_adds_to_the_players_own() {
    let mut user = in_browser();
    assert!(!user.shows("Quit"));
    user.app.merge_progress(&crate::tour::progress(3));
    user.choose(&["Files", "Download progress"]);
    let mut friend = in_browser();
    friend.win_the_campaign();
    friend.app.open_file(user.store.data_folder().join("shared/plinkton-progress.json"));
    (0..2).for_each(|_| friend.serve());
    let saved = friend.store.load_progress().0;
    let finished = plinkton_campaign::stages().iter().filter(|stage| saved.level(stage.name()).medals.finish);
    assert_eq!(finished.count(), 4);
}
