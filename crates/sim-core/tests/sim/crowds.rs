//! What would otherwise gather without end: waves, piles and pellets.

use sim_core::level::{Current, Flow, Kind, Outline, Placement};
use sim_core::{EventKind, Input, Rect, Steer, Vec2, World};

use crate::fixture::*;

#[test]
fn waves_wait_while_the_arena_is_full_and_none_is_lost() {
    let flood = with(many(Kind::Avoid, 100, 30.0, 30.0), |group| {
        group.outline = Outline::Circle;
        group.wave.every = 0.1;
        group.wave.times = 12;
        group.wave.lifetime = Some(2.0);
    });
    let mut world = drift(level([flood]), 1);
    let mut announced = 0;
    let mut most = 0;
    for _ in 0..1500 {
        announced += count(&wait(&mut world, 1), EventKind::Warning);
        let mut whole = 0;
        world.obstacles().near(v(800.0, 450.0), 2000.0, |_| whole += 1);
        most = whole.max(most);
    }
    // A wave covers a fifth of the arena, so the fifth takes it past 80%.
    assert_eq!((most, announced), (500, 1100));
}

#[test]
fn a_pile_costs_a_few_bounces_for_each_body() {
    let pile = with(many(Kind::Avoid, 2000, 20.0, 20.0), |group| {
        group.placement = Placement::At(vec![v(400.0, 400.0); 2000]);
    });
    let bounces = count(&wait(&mut drift(level([pile]), 1), 1), EventKind::Bounce);
    assert!((1..=6 * 2000).contains(&bounces), "{bounces}");
}

#[test]
fn a_pellet_stays_in_a_current_and_dissolves_in_time() {
    let pellets = |world: &World| world.obstacles().iter().map(|body| body.at).collect::<Vec<_>>();
    let mut world = play(with(level([one(Kind::Collect, v(800.0, 450.0), 20.0, Vec2::ZERO)]), |level| {
        let area = Rect::sized(level.arena.size);
        level.currents.push(Current::new(Flow::Stream { area, velocity: v(100.0, 0.0) }));
    }));
    wait(&mut world, 30);
    hold(&mut world, Input::new(Steer::along(Vec2::Y), true), 1);
    wait(&mut world, 1200);
    assert!(
        matches!(pellets(&world)[..], [at] if at.distance(v(825.0, 450.0)) < 40.0),
        "{:?}",
        pellets(&world)
    );
    assert_eq!(count(&wait(&mut world, 1300), EventKind::Dissolve), 1);
    assert_eq!(pellets(&world), []);
}

#[test]
fn a_full_arena_keeps_out_no_other_group() {
    let bar = with(one(Kind::Avoid, v(450.0, 450.0), 450.0, Vec2::ZERO), |group| group.anchored = true);
    let food = with(one(Kind::Collect, v(1400.0, 450.0), 10.0, Vec2::ZERO), |group| group.wave.arrive = 1.0);
    let events = wait(&mut drift(level([bar.clone(), bar, food]), 1), 300);
    assert_eq!(count(&events, EventKind::Arrive), 1);
}

#[test]
fn a_shoal_that_passes_through_itself_is_no_pile() {
    let shoal = with(many(Kind::Avoid, 1000, 20.0, 20.0), |group| {
        group.name = "shoal".into();
        group.ignore = vec!["shoal".into()];
        group.speed = 0.0.into();
        group.placement = Placement::At(vec![v(200.0, 200.0); 1000]);
    });
    let [first, last] =
        [1.0, -1.0].map(|way| one(Kind::Avoid, v(800.0 - 30.0 * way, 700.0), 20.0, v(100.0 * way, 0.0)));
    assert_eq!(count(&wait(&mut drift(level([first, shoal, last]), 1), 30), EventKind::Bounce), 1);
}
