//! More than one player.

use sim_core::level::{Group, Kind, Level};
use sim_core::limits::MAX_PLAYERS;
use sim_core::{Command, Event, EventKind, Input, Outcome, Player, Setup, Steer, Turn, Vec2, World};

use crate::fixture::*;

/// The first player starts at (800, 450), and the second 72 below.
pub(crate) fn pair(level: Level) -> World {
    World::new(level.into(), Setup::new(1).with_players(2)).unwrap()
}

fn order(world: &mut World, command: Command) -> Vec<Event> {
    world.play(with(Turn::default(), |turn| turn.command = Some(command))).to_vec()
}

pub(crate) fn steer(world: &mut World, ways: [Vec2; 2], dashes: [bool; 2], ticks: u32) -> Vec<Event> {
    let mut turn = Turn::default();
    for seat in 0..2 {
        turn.inputs[seat] = Input::new(Steer::along(ways[seat]), dashes[seat]);
    }
    (0..ticks).flat_map(|_| world.play(turn).to_vec()).collect()
}

pub(crate) fn swim(world: &mut World, ways: [Vec2; 2], ticks: u32) -> Vec<Event> {
    steer(world, ways, [false; 2], ticks)
}

/// The first player dashes one way, and then both rest.
pub(crate) fn dash(world: &mut World, way: Vec2, ticks: u32) -> Vec<Event> {
    let mut events = steer(world, [way, Vec2::ZERO], [true, false], 1);
    events.extend(swim(world, [way, Vec2::ZERO], 1));
    events.extend(wait(world, ticks));
    events
}

fn rock(at: Vec2) -> Group {
    with(one(Kind::Avoid, at, 30.0, Vec2::ZERO), |group| group.anchored = true)
}

/// The first player has met one rock, and the second could meet another to its right.
fn one_fallen(more: impl IntoIterator<Item = Group>) -> World {
    let groups = [rock(v(600.0, 450.0)), rock(v(1200.0, 522.0))].into_iter().chain(more);
    let mut world = pair(with(level(groups), |level| level.player.health = 1));
    assert_eq!(count(&swim(&mut world, [Vec2::NEG_X, Vec2::ZERO], 90), EventKind::Fall), 1);
    world
}

#[test]
fn each_player_steers_and_grows_alone_toward_a_shared_goal() {
    let food = |at, radius| one(Kind::Collect, at, radius, Vec2::ZERO);
    let meal = [food(v(600.0, 450.0), 10.0), food(v(1000.0, 522.0), 30.0)];
    let mut world = pair(with(level(meal), |level| level.goal.survive = None));
    swim(&mut world, [Vec2::NEG_X, Vec2::X], 120);
    let radii: Vec<_> = world.players().iter().map(|player| (player.radius() * 10.0).round()).collect();
    assert_eq!((radii, world.outcome()), (vec![185.0, 195.0], Outcome::Won));
}

#[test]
fn a_dash_launches_a_friend_with_radius_as_mass_and_the_friend_breaks_what_it_meets() {
    let mut world = pair(level([one(Kind::Avoid, v(800.0, 760.0), 20.0, Vec2::ZERO)]));
    let mut events = dash(&mut world, Vec2::Y, 0);
    while count(&events, EventKind::Fling) == 0 {
        assert!(world.ticks() < 30, "the dash missed");
        events = wait(&mut world, 1);
    }
    let [dasher, friend] = world.players() else { panic!("two players") };
    let speed = world.setup().rules.dash_speed;
    let masses = dasher.radius() + friend.radius();
    assert_near(friend.velocity(), Vec2::Y * speed * 2.0 * dasher.radius() / masses, 0.1);
    assert_near(dasher.velocity(), Vec2::Y * speed * (dasher.radius() - friend.radius()) / masses, 0.1);

    let events = wait(&mut world, 60);
    let shattered = events.iter().find(|event| event.kind == EventKind::Shatter).expect("a shatter");
    assert_eq!((shattered.seat, count(&events, EventKind::Hit)), (Some(1), 0));
}

#[test]
fn players_who_swim_into_each_other_bounce_and_never_pass() {
    let mut world = pair(level([]));
    let mut bumps = 0;
    for _ in 0..240 {
        bumps += count(&swim(&mut world, [Vec2::Y, Vec2::NEG_Y], 1), EventKind::Bump);
        let [upper, lower] = [0, 1].map(|seat| world.players()[seat].at());
        assert!(lower.y - upper.y > 35.9, "{upper} and {lower}");
        assert_near(upper.midpoint(lower), v(800.0, 486.0), 0.1);
    }
    assert!(bumps >= 2);
}

#[test]
fn a_run_is_lost_only_when_every_player_is_out() {
    let mut world = one_fallen([]);
    assert_eq!((world.players()[0].spore(), world.outcome()), (Some(0.0), Outcome::Playing));
    let events = swim(&mut world, [Vec2::ZERO, Vec2::X], 240);
    assert_eq!((count(&events, EventKind::Lose), world.outcome()), (1, Outcome::Lost));
}

#[test]
fn a_friend_revives_a_spore_at_once_with_what_it_has_eaten_and_slowly_with_nothing() {
    let ticks_to_revive = |food: Option<Group>| {
        let mut world = one_fallen(food);
        swim(&mut world, [Vec2::ZERO, Vec2::Y], 90);
        let mut beside = 0;
        while let Some(fed) = world.players()[0].spore() {
            let mut turn = Turn::default();
            turn.inputs[1].steer = Steer::toward(world.players()[0].at());
            world.play(turn);
            beside += u32::from(fed > 0.0);
            assert!(world.ticks() < 2000, "it was never revived");
        }
        assert!(world.players().iter().all(Player::is_swimming));
        beside
    };
    let feast = one(Kind::Collect, v(800.0, 700.0), 70.0, Vec2::ZERO);
    assert!(ticks_to_revive(Some(feast)) < 40 && ticks_to_revive(None) > 290);
}

#[test]
fn a_spore_drifts_after_its_friends() {
    let mut world = one_fallen([]);
    swim(&mut world, [Vec2::NEG_X, Vec2::ONE], 600);
    let [spore, friend] = [0, 1].map(|seat| world.players()[seat].at());
    assert!(friend.x > 1500.0 && spore.distance(friend) < 400.0, "{spore} and {friend}");
}

#[test]
fn a_player_who_leaves_comes_back_as_they_were_and_the_last_cannot_leave() {
    let mut world = pair(level([one(Kind::Collect, v(600.0, 450.0), 30.0, Vec2::ZERO)]));
    swim(&mut world, [Vec2::NEG_X, Vec2::ZERO], 150);
    let grown = world.players()[0].radius();
    let seats = |world: &World| world.present_players().map(Player::seat).collect::<Vec<_>>();
    for command in [Command::Leave(0), Command::Leave(1), Command::Leave(3), Command::Leave(255)] {
        order(&mut world, command);
        assert_eq!((seats(&world), world.player().unwrap().seat()), (vec![1], 1));
    }
    order(&mut world, Command::Join(0));
    let [first, second] = world.players() else { panic!("two players") };
    assert!(grown > 19.0 && first.radius() == grown && first.at().distance(second.at()) < 100.0);
}

#[test]
fn leaving_neither_loses_the_run_nor_gains_a_life() {
    let mut world = one_fallen([]);
    order(&mut world, Command::Leave(1));
    wait(&mut world, 10);
    assert_eq!(world.outcome(), Outcome::Playing);
    order(&mut world, Command::Join(1));
    assert_eq!(world.players().iter().map(Player::is_swimming).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn each_seat_is_taken_once_and_nobody_starts_in_a_wall() {
    let wall = slab(v(800.0, 520.0), v(600.0, 60.0));
    let mut world = play(with(level([]), |level| level.walls.push(wall)));
    let joins: usize = [3, 3, 1, 0, 2, 4, 255]
        .map(|seat| count(&order(&mut world, Command::Join(seat)), EventKind::Join))
        .iter()
        .sum();
    assert_eq!((joins, world.players().len()), (3, MAX_PLAYERS));
    assert!(world.players().iter().all(|player| player.at().y < 490.0 - player.radius()));
}

#[test]
fn a_level_is_the_same_for_any_number_and_nobody_starts_on_an_obstacle() {
    let level = level([
        rock(v(800.0, 530.0)),
        one(Kind::Collect, v(800.0, 380.0), 12.0, Vec2::ZERO),
        many(Kind::Avoid, 20, 9.0, 20.0),
    ]);
    let mut four = World::new(level.clone().into(), Setup::new(1).with_players(4)).unwrap();
    assert!(four.obstacles().iter().eq(play(level).obstacles().iter()));
    let events = wait(&mut four, 5);
    assert_eq!(count(&events, EventKind::Hit) + count(&events, EventKind::Collect), 0);
}
