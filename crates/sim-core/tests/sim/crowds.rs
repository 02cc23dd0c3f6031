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
