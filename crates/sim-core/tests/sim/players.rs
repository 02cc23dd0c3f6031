//! More than one player.

use sim_core::level::Kind;
use sim_core::limits::MAX_PLAYERS;
use sim_core::{Command, EventKind, Input, Outcome, Player, Steer, Turn, Vec2, World};

use crate::fixture::*;

fn join(world: &mut World) {
    world.play(with(Turn::default(), |turn| turn.command = Some(Command::Join)));
}

fn swim(world: &mut World, ways: [Vec2; 2], ticks: u32) {
    let mut turn = Turn::default();
    for (input, way) in turn.inputs.iter_mut().zip(ways) {
        *input = Input::new(Steer::along(way), false);
    }
    (0..ticks).for_each(|_| _ = world.play(turn));
}

#[test]
fn each_player_steers_and_grows_alone_toward_a_shared_goal() {
    let food = |x, radius| one(Kind::Collect, v(x, 450.0), radius, Vec2::ZERO);
    let mut world =
        play(with(level([food(600.0, 10.0), food(1000.0, 30.0)]), |level| level.goal.survive = None));
    join(&mut world);
    swim(&mut world, [Vec2::NEG_X, Vec2::X], 120);
    let radii: Vec<_> = world.players().iter().map(|player| (player.radius() * 10.0).round()).collect();
    assert_eq!((radii, world.outcome()), (vec![185.0, 195.0], Outcome::Won));
}

#[test]
fn a_run_is_lost_only_when_every_player_is_out() {
    let star = |x| with(one(Kind::Avoid, v(x, 450.0), 30.0, Vec2::ZERO), |group| group.anchored = true);
    let mut world = play(with(level([star(600.0), star(1000.0)]), |level| level.player.health = 1));
    join(&mut world);
    swim(&mut world, [Vec2::NEG_X, Vec2::ZERO], 120);
    let health: Vec<_> = world.players().iter().map(Player::health).collect();
    assert_eq!((health, world.outcome()), (vec![0, 1], Outcome::Playing));

    let fallen = world.players()[0].at();
    swim(&mut world, [Vec2::X; 2], 120);
    assert_eq!((world.players()[0].at(), world.outcome()), (fallen, Outcome::Lost));
    assert_eq!(count(&wait(&mut world, 10), EventKind::Lose), 0);
}

#[test]
fn only_so_many_can_join() {
    let mut world = play(level([]));
    (0..9).for_each(|_| join(&mut world));
    assert_eq!(world.players().len(), MAX_PLAYERS);
}
