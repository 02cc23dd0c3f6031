//! Joining, leaving, and matches of Versus.

use plinkton_app::{Button, Event, PadInput, Request, Screen};
use plinkton_campaign::stages;
use plinkton_formats::Medals;
use render_api::Vec2;
use sim_core::{Outcome, Player};

use crate::{DEVICES, Device, User, gift, level, open_water, user::short_descent};

/// Won by the side of the first player, as soon as play begins.
const WALKOVER: &str = "versus = { goals = 1, pearls = [[1500, 450]] }";

impl User {
    /// The right half of the keyboard, and then these pads.
    fn with_pads(pads: &[usize]) -> Self {
        let mut user = Self::new(Device::Keys);
        user.choose(&["Together"]);
        pads.iter().for_each(|&id| user.tap_on(id, "South"));
        user
    }

    fn pad(&mut self, id: usize, input: PadInput) {
        self.send(Event::Pad { id, input });
    }

    fn seats(&self) -> Vec<usize> {
        self.world().present_players().map(Player::seat).collect()
    }

    /// Which way each player is going.
    fn ways(&mut self) -> Vec<Vec2> {
        self.wait(0.3);
        let way = |player: &Player| (player.velocity() / 150.0).round().clamp(Vec2::NEG_ONE, Vec2::ONE);
        self.world().present_players().map(way).collect()
    }

    fn assert_verifies(&self) {
        assert_eq!(self.app.replay_so_far().unwrap().verify().unwrap().hash(), self.world().hash());
    }
}

#[test]
fn both_halves_of_the_keyboard_a_pad_and_the_mouse_each_steer_their_own_player() {
    let mut user = User::with_pads(&[7]);
    user.tap("Space");
    user.device = Device::Mouse;
    user.choose(&["Player 4"]);
    user.play(open_water());
    user.hold("ArrowLeft", true);
    user.pad(7, PadInput::Stick(Vec2::Y));
    user.hold("KeyW", true);
    [1200.0, 1270.0].into_iter().for_each(|x| user.send(Event::PointerMoved(Vec2::new(x, 360.0))));
    assert_eq!(user.ways(), [Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y, Vec2::X]);

    user.hold("KeyW", false);
    user.hold("KeyD", true);
    let dashers = |user: &mut User| {
        user.wait(0.05);
        let is_dashing = |player: &&Player| matches!(player.dash(), sim_core::Dash::Dashing { .. });
        let seats: Vec<_> = user.world().players().iter().filter(is_dashing).map(Player::seat).collect();
        user.wait(0.3);
        seats
    };
    user.tap("Enter");
    assert_eq!(dashers(&mut user), [0]);
    user.tap_on(7, "South");
    assert_eq!(dashers(&mut user), [1]);
    user.tap("Space");
    assert_eq!(dashers(&mut user), [2]);
    user.click(Button::Primary);
    assert_eq!(dashers(&mut user), [3]);
    user.assert_verifies();
}

#[test]
fn alone_every_device_steers_and_no_key_or_idle_pad_makes_a_second_player() {
    let mut user = User::with_pads(&[]);
    user.play(open_water());
    for key in ["Space", "Enter"] {
        user.tap(key);
    }
    user.tap_on(3, "South");
    user.wait(3.0);
    user.tap_on(4, "South");
    user.wait(2.0);
    user.hold("KeyW", true);
    assert_eq!(user.ways(), [Vec2::NEG_Y]);
    user.hold("KeyW", false);
    user.pad(4, PadInput::Stick(Vec2::Y));
    user.pad(3, PadInput::Stick(Vec2::X * 0.05));
    user.wait(0.3);
    assert_eq!(user.ways(), [Vec2::Y]);
}

#[test]
fn a_second_pad_joins_a_run_and_never_takes_over_the_first() {
    let mut user = User::playing(Device::Pad, open_water());
    user.tap_on(2, "DPadLeft");
    user.pad(2, PadInput::Stick(Vec2::NEG_X));
    // The friend picks their pad up, and the first player dashes before they do.
    user.pad(0, PadInput::Stick(Vec2::Y * 0.7));
    user.tap_on(2, "South");
    user.wait(0.5);
    assert_eq!(user.seats(), [0]);
    user.tap_on(0, "South");
    user.pad(0, PadInput::Stick(Vec2::Y));
    assert_eq!(user.ways(), [Vec2::NEG_X, Vec2::Y]);
    assert!(user.is_told("Player 2 has joined"));
    user.assert_verifies();
}

#[test]
fn a_pad_that_is_plugged_in_again_gets_its_own_player_back() {
    let mut user = User::with_pads(&[1, 2]);
    user.play(open_water());
    user.wait(0.1);
    [1, 2].into_iter().for_each(|id| user.pad(id, PadInput::Removed));
    assert!(user.screen() == Screen::Pause && user.is_told("player 2"));
    user.choose(&["Resume"]);
    user.wait(0.1);
    assert_eq!(user.seats(), [0]);

    user.pad(2, PadInput::Plugged);
    user.wait(0.1);
    assert_eq!(user.seats(), [0, 2]);
    // This one has been given another number.
    user.tap_on(9, "South");
    user.pad(9, PadInput::Stick(Vec2::NEG_Y));
    user.pad(2, PadInput::Stick(Vec2::Y));
    assert_eq!(user.ways(), [Vec2::ZERO, Vec2::NEG_Y, Vec2::Y]);
    user.pad(5, PadInput::Removed);
    assert_eq!(user.screen(), Screen::Play, "that pad was nobody's");
    user.assert_verifies();
}

#[test]
fn the_first_player_can_leave_a_descent_and_it_goes_on() {
    let mut user = User::with_pads(&[1]);
    user.play(short_descent("mass = 30", ""));
    user.wait_for(Screen::Pearls);
    user.choose(&["Pass"]);
    user.wait_for(Screen::Doors);
    user.choose(&["Larder"]);
    user.pause();
    user.choose(&["Players", "Leave: seat 1"]);
    (0..2).for_each(|_| user.back());
    user.wait(0.2);
    assert_eq!(user.seats(), [1]);
    user.wait_for(Screen::Doors);
    user.choose(&["Lair"]);
    user.pad(1, PadInput::Stick(Vec2::X));
    assert_eq!(user.ways(), [Vec2::X]);
    user.assert_verifies();
}

#[test]
fn a_win_together_opens_the_next_level_and_leaves_the_bests_of_one_alone() {
    let mut user = User::with_pads(&[1]);
    let mut first = stages()[0].loaded().clone();
    first.level = gift().level;
    user.play(first);
    user.wait_for(Screen::Results);
    assert!(user.mentions("Together") && user.shows("Next"));
    let progress = user.store.load_progress().0;
    let kept = progress.level(stages()[0].name());
    let finish = Medals { finish: true, ..Medals::default() };
    assert_eq!((kept.medals, kept.bests), (finish, Default::default()));
    assert_ne!(progress.together(stages()[0].name()), Default::default());
    assert!(user.store.replays()[0].summary.together);
}

#[test]
fn one_person_reaches_a_bot_with_any_device_and_the_bot_plays() {
    for device in DEVICES {
        let mut user = User::new(device);
        user.choose(&["Together", "Add a bot: seat 2", "Change: seat 2", "Change: seat 2", "Versus"]);
        assert!(user.shows("Player 1 against Expert bot"), "{device:?}");
        user.choose(&["The Green"]);
        while user.world().outcome() == Outcome::Playing {
            user.wait(1.0);
        }
        user.wait_for(Screen::Results);
        assert!(user.shows("Expert bot wins the round"));
        assert!(!user.requests.iter().any(|request| matches!(request, Request::SaveProgress(_))));
        assert_eq!(user.app.replay_so_far().unwrap().verify().unwrap().contest().unwrap().winner(), Some(1));
    }
}

#[test]
fn a_match_is_three_wins_and_one_press_starts_the_next() {
    let mut user = User::playing(Device::Keys, level(WALKOVER));
    for (round, way_on) in [(1, "Next round"), (2, "Next round"), (3, "Rematch"), (1, "Next round")] {
        user.wait_for(Screen::Results);
        assert_eq!(user.focus(), way_on);
        assert!(user.mentions(&format!("Round {round}")));
        assert_eq!(user.shows("Player 1 wins the match"), round == 3);
        user.tap("Enter");
        assert_eq!((user.screen(), user.world().ticks()), (Screen::Play, 0));
    }
}

#[test]
fn three_at_pockets_get_a_fourth_and_a_bot_stands_in_for_a_pulled_pad() {
    let mut user = User::with_pads(&[1, 2]);
    user.choose(&["Versus"]);
    assert!(user.shows("Player 1 and Player 3 against Player 2 and Novice bot"));
    user.choose(&["Gyre"]);
    user.pad(1, PadInput::Removed);
    user.choose(&["Resume"]);
    user.wait(2.0);
    assert_eq!(user.seats(), [0, 1, 2, 3]);
    assert!(user.world().players()[1].velocity().length() > 20.0);
}

#[test]
fn one_pad_that_shows_as_two_is_one_player() {
    let mut user = User::playing(Device::Pad, open_water());
    for (id, down) in [(0, true), (1, true), (0, false), (1, false)].repeat(3) {
        user.pad(id, PadInput::Button { name: "South", down });
        user.wait(0.05);
    }
    assert_eq!(user.seats(), [0]);
}

#[test]
fn bots_never_play_a_level_by_themselves_and_are_gone_at_the_title() {
    let mut user = User::new(Device::Mouse);
    user.choose(&["Together", "Leave: seat 1"]);
    (1..=4).for_each(|seat| user.choose(&[&format!("Add a bot: seat {seat}")]));
    user.play(open_water());
    user.hold("KeyA", true);
    assert_eq!((user.ways()[0], user.seats().len()), (Vec2::NEG_X, 4));
    user.pause();
    user.choose(&["Main menu"]);
    user.wait(0.1);
    user.play(open_water());
    assert_eq!(user.seats(), [0]);
}

#[test]
fn the_fullscreen_keys_seat_nobody_and_wins_stay_with_their_seat() {
    let mut user = User::new(Device::Pad);
    user.choose(&["Together"]);
    user.tap_on(1, "South");
    user.play(level(WALKOVER));
    user.device = Device::Keys;
    user.hold("AltLeft", true);
    user.tap("Enter");
    user.hold("AltLeft", false);
    user.wait_for(Screen::Results);
    assert!(user.app.settings().fullscreen && user.seats() == [0, 1]);

    user.device = Device::Mouse;
    user.choose(&["Players", "Leave: seat 1", "Done"]);
    user.wait(0.5);
    user.choose(&["Next round"]);
    user.wait(0.1);
    user.pause();
    user.choose(&["Players"]);
    assert!(user.shows("Add a bot: seat 1"), "the second player has not moved up");
}

#[test]
fn someone_who_is_still_tapping_to_dash_does_not_skip_the_result() {
    let mut user = User::playing(Device::Keys, level(WALKOVER));
    while user.screen() == Screen::Play {
        user.wait(0.05);
    }
    for _ in 0..8 {
        user.wait(0.25);
        user.tap("Enter");
    }
    assert_eq!(user.screen(), Screen::Results);
    user.wait(0.5);
    user.tap("Enter");
    assert_eq!(user.screen(), Screen::Play);
}

#[test]
fn someone_who_comes_by_mouse_and_goes_on_by_keys_is_one_player() {
    let mut user = User::new(Device::Mouse);
    user.choose(&["Together"]);
    user.device = Device::Keys;
    user.choose(&["Versus"]);
    assert!(user.shows("Player 1 against Novice bot"));
}
