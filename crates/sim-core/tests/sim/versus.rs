//! The rules of Pockets and Last Cell.

use sim_core::level::{Game, Versus};
use sim_core::{EventKind, Outcome, Player, Setup, Vec2, World};

use crate::fixture::*;
use crate::players::{dash, pair, swim};

/// The first player has a pearl just to its right, and beyond that a pocket or its rival. Play has begun.
fn round(game: Game, change: impl FnOnce(&mut Versus)) -> World {
    let mut level = level([]);
    level.goal = Default::default();
    level.player.mass = Some(32.0);
    level.player.growth = 3.0;
    let versus = level.versus.insert(Versus::new(game, &level.arena));
    let rival = if game == Game::Pockets { v(300.0, 100.0) } else { v(1300.0, 450.0) };
    versus.starts = vec![v(900.0, 450.0), rival, v(100.0, 800.0), v(200.0, 800.0)];
    versus.pearls = vec![v(1000.0, 450.0)];
    change(versus);
    // Last Cell deals out the starts by lot.
    let worlds =
        (0..40).map(|seed| World::new(level.clone().into(), Setup::new(seed).with_players(2)).unwrap());
    let mut world = worlds.into_iter().find(|world| world.players()[0].at() == v(900.0, 450.0)).unwrap();
    until_play(&mut world);
    world
}

fn until_play(world: &mut World) {
    while world.contest().unwrap().is_paused() {
        wait(world, 1);
    }
}

fn goals(world: &World) -> Vec<u32> {
    world.contest().unwrap().pockets().iter().map(|pocket| pocket.goals).collect()
}

fn verdict(world: &World) -> (Outcome, Option<usize>) {
    (world.outcome(), world.contest().unwrap().winner())
}

#[test]
fn nobody_moves_before_the_kickoff() {
    let mut world = pair(round(Game::Pockets, |_| {}).level().as_ref().clone());
    swim(&mut world, [Vec2::Y; 2], 130);
    assert_eq!(world.players()[0].at(), v(900.0, 450.0));
    swim(&mut world, [Vec2::Y; 2], 30);
    assert!(world.players()[0].at().y > 460.0);
}

#[test]
fn each_goal_lines_everyone_up_again_and_the_third_wins() {
    let mut world = round(Game::Pockets, |_| {});
    for goal in 1..=3 {
        assert_eq!((world.players()[0].at(), world.outcome()), (v(900.0, 450.0), Outcome::Playing));
        assert_eq!(count(&dash(&mut world, Vec2::X, 90), EventKind::Goal), 1);
        assert_eq!(goals(&world), [goal, 0]);
        until_play(&mut world);
    }
    assert_eq!(verdict(&world), (Outcome::Won, Some(0)));
}

#[test]
fn an_own_goal_counts_for_the_other_side_and_the_lead_wins_on_time() {
    let mut world = round(Game::Pockets, |versus| {
        versus.pockets.reverse();
        versus.time = 5.0;
    });
    dash(&mut world, Vec2::X, 90);
    assert_eq!((goals(&world), world.outcome()), (vec![0, 1], Outcome::Playing));
    wait(&mut world, 900);
    assert_eq!(verdict(&world), (Outcome::Won, Some(1)));
}

#[test]
fn in_overtime_the_pockets_grow_until_one_has_the_pearl() {
    let mut world = round(Game::Pockets, |versus| versus.time = 1.0);
    wait(&mut world, 1200);
    assert_eq!((world.contest().unwrap().ticks_left(), world.outcome()), (None, Outcome::Playing));
    wait(&mut world, 3000);
    assert_eq!(verdict(&world), (Outcome::Won, Some(0)));
}

#[test]
fn a_pearl_knocks_mass_off_a_rival_and_anyone_can_eat_it() {
    let mut world = round(Game::LastCell, |_| {});
    let events = dash(&mut world, Vec2::X, 60);
    let hits: Vec<_> =
        events.iter().filter(|event| event.kind == EventKind::Hit).map(|hit| hit.seat).collect();
    assert_eq!(hits, [Some(1)]);
    assert!((world.players()[1].radius() - 32.0 * 0.67).abs() < 0.01);

    let before = world.players()[0].radius();
    for _ in 0..600 {
        let pellets =
            world.obstacles().layer(sim_core::level::Layer::Play).filter(|body| world.is_pellet(body));
        let way = pellets.last().map_or(Vec2::ZERO, |pellet| pellet.at - world.players()[0].at());
        swim(&mut world, [way.normalize_or_zero(), Vec2::ZERO], 1);
    }
    assert!(world.players()[0].radius() > 32.0_f32.max(before));
}

#[test]
fn a_hit_that_a_cell_cannot_pay_for_puts_it_out() {
    let level = round(Game::LastCell, |_| {}).level().as_ref().clone();
    let seed = round(Game::LastCell, |_| {}).setup();
    for (mass, outcome) in [(27.0, Outcome::Playing), (26.5, Outcome::Won)] {
        let mut world =
            World::new(with(level.clone(), |level| level.player.mass = Some(mass)).into(), seed).unwrap();
        until_play(&mut world);
        dash(&mut world, Vec2::X, 60);
        assert_eq!(world.outcome(), outcome, "at {mass}");
    }
}

#[test]
fn in_overtime_the_heavier_cell_lasts_and_equals_draw() {
    let mut level = round(Game::LastCell, |versus| versus.time = 0.5);
    let mut hurt = level.clone();
    wait(&mut level, 1200);
    assert_eq!(verdict(&level), (Outcome::Lost, None));
    dash(&mut hurt, Vec2::X, 1200);
    assert_eq!(verdict(&hurt), (Outcome::Won, Some(0)));
    assert_eq!(hurt.players().iter().map(Player::is_swimming).collect::<Vec<_>>(), [true, false]);
}
