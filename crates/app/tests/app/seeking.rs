//! Moving about in a replay.

use plinkton_app::{Button, Event, Request, Role, Screen};
use plinkton_campaign::Plan;
use plinkton_formats::{Recorder, Replay};
use plinkton_pilot::{Crew, Skill};
use render_api::Vec2;
use sim_core::{EventKind, Setup, World};

use crate::{Device, User};

/// Two minutes of two pilots in a Descent, with the hash at each tick and the ticks at which rooms begin.
fn recorded() -> (Replay, Vec<u64>, Vec<u64>) {
    let loaded = Plan::new(4).load();
    let mut world = World::new(loaded.level.clone(), Setup::new(4).with_players(2)).unwrap();
    let mut recorder = Recorder::new(&loaded, &world);
    let mut crew = Crew::new(&[Skill::Expert; 2], 4);
    let mut hashes = vec![world.hash()];
    let mut rooms = Vec::new();
    while world.ticks() < 14_400 {
        let turn = crew.turn(&world);
        let has_entered = world.play(turn).iter().any(|event| event.kind == EventKind::Enter);
        recorder.record_turn(turn, &world);
        hashes.push(world.hash());
        rooms.extend(has_entered.then_some(world.ticks()));
    }
    (recorder.finish(&world), hashes, rooms)
}

fn paused_in(replay: Replay) -> User {
    let mut user = User::new(Device::Mouse);
    user.app.play_replay(replay).unwrap();
    user.serve();
    user.choose(&["Pause"]);
    user
}

impl User {
    fn point_at_bar(&mut self, share: f32) {
        let bar = self.area(Role::Control, "Position");
        self.send(Event::PointerMoved(bar.min + bar.size() * Vec2::new(share, 0.6)));
    }

    fn settled_tick(&mut self) -> u64 {
        self.wait(0.3);
        self.world().ticks()
    }
}

#[test]
fn wherever_the_bar_is_dragged_the_world_is_as_it_was_played_with_or_without_an_index() {
    let (replay, hashes, _) = recorded();
    let mut unindexed = User::new(Device::Mouse);
    unindexed.app.play_replay(replay.clone()).unwrap();
    unindexed.app.requests().for_each(drop);
    unindexed.serve();
    for mut user in [paused_in(replay), unindexed] {
        user.point_at_bar(0.5);
        user.send(Event::PointerButton { button: Button::Primary, down: true });
        for share in [0.9, 0.2, 0.21, 0.209, 1.0, 0.0, 0.6, 0.59] {
            user.point_at_bar(share);
            let tick = user.settled_tick();
            assert!((tick as f32 / 14_400.0 - share).abs() < 0.03, "{tick} for {share}");
            assert_eq!(user.world().hash(), hashes[tick as usize]);
        }
    }
}

#[test]
fn keys_step_by_frames_and_jump_to_every_room() {
    let (replay, hashes, rooms) = recorded();
    let mut user = paused_in(replay);
    (0..20).for_each(|_| user.serve());
    for (key, tick) in [("Period", 2), ("Period", 4), ("Comma", 2), ("Comma", 0), ("Comma", 0)] {
        user.tap(key);
        assert_eq!((user.settled_tick(), user.world().hash()), (tick, hashes[tick as usize]));
    }
    let mut stops = vec![0];
    while stops.last() != Some(&14_400) {
        user.tap("BracketRight");
        stops.push(user.settled_tick());
        assert!(stops.len() < 200, "{stops:?}");
    }
    assert!(rooms.len() > 1 && rooms.iter().all(|room| stops.contains(room)), "{rooms:?} in {stops:?}");
    assert!(stops.len() > 2 * rooms.len() + 2, "picks and shots are marked too");
    for &stop in stops.iter().rev().skip(1) {
        user.tap("BracketLeft");
        assert_eq!(user.settled_tick(), stop);
    }
}

#[test]
fn bots_play_on_for_the_others_in_a_run_that_is_taken_over() {
    let mut user = paused_in(recorded().0);
    user.choose(&["Take over"]);
    let start = user.world().players()[1].at();
    user.wait(4.0);
    assert!(user.world().players()[1].is_swimming() && user.world().players()[1].at().distance(start) > 50.0);
}

#[test]
fn taking_over_is_practice_from_that_moment_and_earns_nothing() {
    let mut user = User::playing(Device::Mouse, crate::level("goal.survive = 6"));
    user.wait_for(Screen::Results);
    user.choose(&["Watch", "Pause"]);
    user.point_at_bar(0.5);
    user.click(Button::Primary);
    let moment = user.settled_tick();
    user.requests.clear();
    for way in ["Take over", "Retry"] {
        user.choose(&[way]);
        assert!(moment > 300 && (user.screen(), user.world().ticks()) == (Screen::Play, moment));
        user.wait_for(Screen::Results);
    }
    assert!(
        !user.requests.iter().any(|request| matches!(request, Request::Shelve(_) | Request::SaveProgress(_)))
    );
    assert!(!user.shows("Share"));
}
