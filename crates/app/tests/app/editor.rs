//! The editor among the game's screens, and practice from the middle of a level.

use plinkton_app::{Button, Event, Request, Screen, fast_forward};
use render_api::Vec2;
use sim_core::{Outcome, Setup, TICK_RATE, World};

use crate::{Device, User, gift, level};

impl User {
    /// A few frames, each with its jobs.
    fn catch_up(&mut self) {
        (0..5).for_each(|_| self.wait(0.05));
    }

    fn in_editor() -> Self {
        let mut user = Self::new(Device::Mouse);
        user.choose(&["Editor"]);
        user.catch_up();
        user
    }

    /// Clicks the last of the frame's texts that says this.
    fn click_words(&mut self, words: &str) {
        let place = self
            .frame
            .texts()
            .filter(|text| text.string == words)
            .last()
            .map(|text| text.min.midpoint(text.max));
        self.click_at(place.expect(words));
    }

    fn click_at(&mut self, pixel: Vec2) {
        self.send(Event::PointerMoved(pixel));
        self.click(Button::Primary);
        self.catch_up();
    }

    fn add_a_pillar(&mut self) {
        self.click_words("Pillar");
        self.click_at(Vec2::new(800.0, 200.0));
    }

    fn has_asked_to_quit(&self) -> bool {
        self.requests.iter().any(|request| matches!(request, Request::Quit))
    }
}

#[test]
fn one_key_plays_and_returns_and_such_a_run_keeps_nothing() {
    let mut user = User::in_editor();
    assert_eq!(user.app.status().to_string(), "Plinkton · My level · Editor");
    user.add_a_pillar();
    for _ in 0..2 {
        user.hold("F5", true);
        user.catch_up();
        user.hold("F5", true);
        assert_eq!(
            (user.screen(), user.world().walls().len()),
            (Screen::Play, 1),
            "a repeat is no second press"
        );
        user.hold("F5", false);
        user.tap("F5");
        assert_eq!(user.screen(), Screen::Editor);
    }
    user.tap("F5");
    user.catch_up();
    user.play_out();
    assert_eq!(user.world().outcome(), Outcome::Won);
    assert!(user.shows("Practice") && !user.shows("Watch"));
    user.choose(&["Retry"]);
    user.pause();
    user.choose(&["Editor"]);
    assert_eq!(user.screen(), Screen::Editor);
    assert!(
        !user.requests.iter().any(|request| matches!(request, Request::Shelve(_) | Request::SaveProgress(_)))
    );
}

#[test]
fn a_saved_level_is_in_the_library_and_opens_from_there() {
    let mut user = User::new(Device::Mouse);
    user.choose(&["Library", "New level"]);
    user.catch_up();
    user.add_a_pillar();
    user.click_words("Back");
    user.click_words("Save");
    assert_eq!(user.screen(), Screen::Library);
    user.choose(&["My levels"]);
    user.catch_up();
    user.choose(&["My level", "Edit"]);
    user.catch_up();
    assert!(
        ["my-level.toml", "Wall 1"].iter().all(|words| user.frame.texts().any(|text| text.string == *words))
    );
}

#[test]
fn closing_the_window_asks_about_unsaved_work_even_from_a_run() {
    let mut user = User::in_editor();
    assert!(user.app.may_quit());
    user.add_a_pillar();
    user.tap("F5");
    user.catch_up();
    assert!(!user.app.may_quit());
    user.catch_up();
    assert!(!user.has_asked_to_quit());
    user.click_words("Discard");
    assert!(user.has_asked_to_quit());
    assert_eq!(user.store.autosaves().count(), 0);
}

#[test]
fn work_outlasts_any_way_out_that_cannot_ask() {
    let ways: [fn(&mut User); 3] = [
        |user| user.app.quit(),
        |user| user.play(gift()),
        |user| user.send(Event::PadButton { name: "East", down: true }),
    ];
    for way_out in ways {
        let mut user = User::in_editor();
        user.add_a_pillar();
        way_out(&mut user);
        user.serve();
        user.restart();
        user.choose(&["Editor"]);
        user.catch_up();
        assert!(user.is_told("brought back") && user.frame.texts().any(|text| text.string == "Wall 1"));
    }
}

#[test]
fn a_late_start_is_in_the_phase_that_play_has_reached_and_stays_so() {
    let two_phases = level(
        "goal.survive = 60\n[[group]]\nname = 'a'\nkind = 'collect'\n[[group]]\nkind = 'avoid'\nafter = 'a'\nspeed = 0\nat = [50, 50]",
    );
    let ticks = 20 * u64::from(TICK_RATE);
    let start = World::new(two_phases.level.clone(), Setup::new(0)).unwrap();
    let mut user = User::new(Device::Keys);
    user.app.practise(two_phases.clone(), fast_forward(&start, ticks).unwrap());
    assert!(user.world().is_gone("a") && !user.world().setup().invulnerable);
    user.wait(1.0);
    user.tap("KeyR");
    assert_eq!(user.world().ticks(), ticks);
    user.app.reload(Ok(two_phases));
    assert_eq!(user.world().ticks(), ticks);
    assert!(fast_forward(&start, 4 * ticks).unwrap_err().contains("over after 1:00"));
}
