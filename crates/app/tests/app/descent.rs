//! The Descent: beginning one, its choices, and its end.

use plinkton_app::{Button, Event, Role, Screen};
use plinkton_campaign::{Chapter, Date, Plan};
use plinkton_formats::Settings;
use render_api::Sprite;
use sim_core::{Choice, Outcome, Rect};

use crate::user::{MORSEL, TODAY, short_descent};
use crate::{DEVICES, Device, User, tour};

impl User {
    /// At the first pearls of a short Descent, with a mass of 34.
    pub(crate) fn at_pearls(device: Device, finale: &str) -> Self {
        let mut user = Self::new(device);
        user.find_saved(&short_descent("mass = 34", finale));
        user.choose(&["Continue"]);
        user.wait_for(Screen::Pearls);
        user
    }

    pub(crate) fn offers(&self) -> Vec<&'static str> {
        let pearls = self.world().descent().unwrap().pearls().iter();
        pearls.map(|pearl| plinkton_text::mutation_title(pearl.mutation.name()).unwrap()).collect()
    }

    /// From the first doors to the results.
    pub(crate) fn finish_descent(&mut self) {
        for (screen, choice) in [
            (Screen::Doors, "Larder"),
            (Screen::Doors, "Lair"),
            (Screen::Pearls, "Pass"),
            (Screen::Doors, "Bottom"),
        ] {
            self.wait_for(screen);
            self.choose(&[choice]);
        }
        self.wait_for(Screen::Results);
    }
}

#[test]
fn each_device_alone_plays_a_whole_descent_and_starts_another() {
    for device in DEVICES {
        let mut user = User::at_pearls(device, MORSEL);
        let taken = user.offers()[2];
        assert_eq!(user.value(taken), "Costs 8 mass, leaves 26");
        user.choose(&[taken]);
        assert_eq!((user.player().radius(), user.world().organs().len()), (26.0, 1));
        assert!(user.shows("Depth 1 · Room 2 of 4") && user.shows("Survives 2 hits"));
        assert_eq!(user.value("Shooting Gallery"), "Harmony pearls: notes, time");
        user.finish_descent();
        assert!(["You reached the bottom", "Your tune", taken].iter().all(|words| user.shows(words)));
        assert!(user.app.mix().song.is_some_and(|song| song.is_encore && song.tune[0].is_some()));

        user.choose(&["Change", "Collection"]);
        user.go_to(taken);
        assert!(user.shows("1 / 36 found") && user.value(taken) != "Not found yet");
        user.back();
        user.choose(&["Tuba", "Pressure 1", "Descend"]);
        assert_eq!(user.app.status().to_string(), "Plinkton · The Descent", "by {device:?}");
        assert_eq!(user.world().organs()[0].mutation.name(), "gong");
        assert_eq!(user.app.replay_so_far().unwrap().summary().key, "mode:descent:tuba:1");
    }
}

#[test]
fn the_time_of_a_run_stands_still_on_its_results() {
    let mut user = User::at_pearls(Device::Keys, "");
    user.choose(&["Pass"]);
    user.finish_descent();
    user.wait(5.0);
    let line = |user: &User| {
        user.app.elements().find(|item| item.label.contains("Room 4 of 4")).unwrap().label.to_owned()
    };
    let before = line(&user);
    user.wait(3.0);
    assert_eq!(line(&user), before);
}

#[test]
fn the_title_leads_with_the_descent_once_the_first_chapter_is_done() {
    let chapter = Chapter::all().next().unwrap().stages().len();
    for (finished, main) in [(0, "Play"), (chapter - 1, "Play"), (chapter, "Descent")] {
        let user = User::with(Device::Keys, Settings::default(), tour::progress(finished));
        assert_eq!(user.focus(), main);
        assert!(["Play", "Descent", "Levels", "Endless", "Daily"].iter().all(|label| user.shows(label)));
    }
}

#[test]
fn only_a_newcomer_is_told_that_mass_is_health() {
    let mut user = User::new(Device::Keys);
    user.choose(&["Descent", "Descend"]);
    assert!(user.is_told("mass is your health"));

    let mut user = User::at_pearls(Device::Keys, "");
    user.choose(&["Pass"]);
    user.finish_descent();
    user.tap("KeyR");
    assert_eq!((user.screen(), user.world().ticks(), user.app.messages().count()), (Screen::Play, 0, 0));
}

#[test]
fn the_daily_descent_names_its_law_and_is_the_same_for_everyone() {
    let plan = Plan::daily(Date::from_days(TODAY));
    let mut user = User::new(Device::Pad);
    user.choose(&["Descent"]);
    assert_eq!(
        Some(user.value("Daily Descent")),
        plinkton_text::law_text(plan.laws().next().unwrap().name())
    );
    user.choose(&["Daily Descent"]);
    assert_eq!(user.app.replay_so_far().unwrap().level().source, plan.load().source);
}

#[test]
fn backing_out_of_a_choice_pauses_and_loses_nothing() {
    for device in DEVICES {
        let mut user = User::at_pearls(device, "");
        let offers = user.offers();
        let hash = user.world().hash();
        user.back();
        assert_eq!(user.screen(), Screen::Pause);
        user.choose(&["New run", "Keep it"]);
        user.back();
        user.wait_for(Screen::Pearls);
        assert_eq!(user.world().hash(), hash);
        user.choose(&[offers[0]]);
        user.back();
        assert!(user.shows(offers[0]), "the pause shows the build");
        user.choose(&["Resume"]);
        assert_eq!(
            (user.screen(), user.world().descent().unwrap().choice()),
            (Screen::Doors, Some(Choice::Door))
        );
    }
}

#[test]
fn a_dash_that_is_held_or_hammered_as_a_room_ends_picks_nothing() {
    for device in DEVICES {
        let dash = |user: &mut User, down| match device {
            Device::Mouse => user.send(Event::PointerButton { button: Button::Primary, down }),
            Device::Keys => user.hold("Space", down),
            Device::Pad => user.hold("South", down),
        };
        let mut user = User::new(device);
        user.find_saved(&short_descent("mass = 34", ""));
        user.choose(&["Continue"]);
        user.send(Event::PointerMoved([640.0, 300.0].into()));
        dash(&mut user, true);
        while user.screen() == Screen::Play {
            user.wait(0.05);
        }
        [false, true, false, true].into_iter().for_each(|down| dash(&mut user, down));
        user.wait(1.0);
        dash(&mut user, false);
        assert_eq!(user.screen(), Screen::Pearls, "by {device:?}");

        [true, false, true, false].into_iter().for_each(|down| dash(&mut user, down));
        assert_eq!(user.screen(), Screen::Doors, "a double press takes no door too");
    }
}

#[test]
fn a_pearl_that_is_too_dear_says_so_and_cannot_be_taken() {
    let mut user = User::at_pearls(Device::Keys, "");
    user.choose(&["Pass"]);
    user.wait_for(Screen::Doors);
    user.choose(&["Shooting Gallery"]);
    user.wait_for(Screen::Pearls);
    let offer = user.offers()[0];
    assert_eq!((user.focus(), user.value(offer)), ("Pass", "You need 14 more mass"));
    let ticks = user.world().ticks();
    user.choose(&[offer]);
    assert_eq!((user.screen(), user.world().ticks()), (Screen::Pearls, ticks));
}

#[test]
fn each_pearl_has_a_demonstration_that_moves_while_the_run_stands_still() {
    let mut user = User::at_pearls(Device::Keys, "");
    let tanks = user
        .app
        .elements()
        .filter(|element| (element.role, element.label) == (Role::Picture, "Demonstration"));
    let tanks: Vec<_> = tanks.map(|tank| tank.area).collect();
    let within = |user: &User, tank: &Rect| -> Vec<Sprite> {
        user.frame.interface.sprites.iter().copied().filter(|sprite| tank.contains(sprite.centre)).collect()
    };
    let before: Vec<_> = tanks.iter().map(|tank| within(&user, tank)).collect();
    let hash = user.world().hash();
    user.wait(0.3);
    assert_eq!((tanks.len(), user.world().hash()), (3, hash));
    for (tank, before) in tanks.iter().zip(before) {
        assert!(before.len() > 10 && before != within(&user, tank));
    }
}

#[test]
fn a_loss_shows_how_deep_it_came_and_leaves_nothing_to_continue() {
    let mut user = User::new(Device::Keys);
    let star =
        "{ kind = 'avoid', shape = 'star', at = [900, 450], radius = 30, speed = 300, direction = 180 }";
    user.find_saved(&short_descent("mass = 18", star));
    user.choose(&["Continue"]);
    for choice in ["Pass", "Shooting Gallery", "Pass", "Lair", "Pass", "Bottom"] {
        user.wait_for(if choice == "Pass" { Screen::Pearls } else { Screen::Doors });
        user.choose(&[choice]);
    }
    user.wait_for(Screen::Results);
    assert_eq!((user.world().outcome(), user.focus()), (Outcome::Lost, "Again"));
    assert!(user.shows("You reached depth 2"));
    user.restart();
    assert!(!user.shows("Continue"));
}
