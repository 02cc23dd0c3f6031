//! The rules of play.

use sim_core::level::{Kind, Order, Outline};
use sim_core::{Dash, Event, EventKind, Input, Outcome, Phase, Setup, Steer, Strike, Vec2, World};

use crate::fixture::*;

fn still(kind: Kind, x: f32, y: f32, radius: f32) -> sim_core::level::Group {
    one(kind, v(x, y), radius, Vec2::ZERO)
}

fn rightward() -> Input {
    Input::new(Steer::along(Vec2::X), false)
}

/// Taps the button to the right, then lets go of everything for some ticks.
fn dash(world: &mut World, ticks: u32) -> Vec<Event> {
    world.tick(Input::new(Steer::along(Vec2::X), true));
    [hold(world, rightward(), 1), wait(world, ticks)].concat()
}

fn player(world: &World) -> &sim_core::Player {
    world.player().unwrap()
}

#[test]
fn swimming_is_tight_and_stops_at_the_pointer_and_the_edges() {
    let mut world = play(level([]));
    hold(&mut world, rightward(), 18);
    assert!(player(&world).velocity().x > 0.88 * world.setup().rules.swim_speed);
    hold(&mut world, Input::new(Steer::toward(v(300.0, 200.0)), false), 600);
    assert_near(player(&world).at(), v(300.0, 200.0), 0.1);
    hold(&mut world, Input::new(Steer::along(v(-1.0, -1.0)), false), 300);
    assert_eq!(player(&world).at(), v(18.0, 18.0));
}

#[test]
fn food_within_the_halo_is_eaten_and_growth_is_capped() {
    let mut world =
        play(level([still(Kind::Collect, 833.0, 450.0, 10.0), still(Kind::Collect, 760.0, 450.0, 10.0)]));
    assert_eq!(count(&wait(&mut world, 60), EventKind::Collect), 1);
    assert!((player(&world).radius() - (18.0 + 10.0 * world.setup().rules.growth)).abs() < 1e-4);

    let mut world =
        play(level((0..24).map(|k| {
            still(Kind::Collect, 850.0 + 60.0 * (k / 2) as f32, 420.0 + 60.0 * (k % 2) as f32, 29.0)
        })));
    hold(&mut world, rightward(), 600);
    assert!((player(&world).radius() - 18.0 * 2.2).abs() < 1e-3);
}

#[test]
fn a_hit_costs_one_health_and_starts_a_grace() {
    let pincer = || {
        level(
            [(600.0, 200.0), (1020.0, -200.0)]
                .map(|(x, speed)| one(Kind::Avoid, v(x, 450.0), 10.0, v(speed, 0.0))),
        )
    };
    let mut world = play(pincer());
    let events = wait(&mut world, 150);
    assert_eq!((count(&events, EventKind::Hit), player(&world).health()), (1, 2));
    assert!(count(&events, EventKind::Bump) > 0 && body(&world, 1).velocity.x > 0.0);

    let mut assisted =
        World::new(pincer().into(), with(Setup::new(0), |setup| setup.invulnerable = true)).unwrap();
    assert_eq!((count(&wait(&mut assisted, 150), EventKind::Hit), player(&assisted).health()), (1, 3));
}

#[test]
fn zero_health_or_the_time_limit_loses() {
    let mut hurt =
        play(with(level([still(Kind::Avoid, 820.0, 450.0, 10.0)]), |level| level.player.health = 1));
    assert_eq!((count(&wait(&mut hurt, 9), EventKind::Lose), hurt.outcome()), (1, Outcome::Lost));

    let mut late = play(with(level([still(Kind::Collect, 50.0, 50.0, 9.0)]), |level| {
        level.goal.survive = None;
        level.goal.time_limit = Some(2.0);
    }));
    wait(&mut late, 239);
    assert!(!late.is_over());
    wait(&mut late, 1);
    assert!(late.is_over() && late.outcome() == Outcome::Lost);
}

#[test]
fn a_win_adds_bonuses_and_is_over_once_every_avoidable_has_exploded() {
    let groups = [still(Kind::Collect, 820.0, 450.0, 9.0), many(Kind::Avoid, 20, 10.0, 30.0)];
    let mut world = play(with(level(groups), |level| level.goal.survive = None));
    assert_eq!((count(&wait(&mut world, 1), EventKind::Win), world.is_over()), (1, false));
    let tally = world.tally();
    assert!(tally.time_bonus > 0 && tally.health_bonus > 0);
    assert_eq!(world.score(), 100 + tally.time_bonus + tally.health_bonus);
    assert_eq!(count(&wait(&mut world, 300), EventKind::Explode), 20);
    assert!(world.is_over() && world.obstacles().iter().count() == 0);
}

#[test]
fn holding_aims_and_letting_go_dashes_then_cools() {
    let mut world = play(level([]));
    let rules = world.setup().rules;
    hold(&mut world, Input::new(Steer::along(Vec2::X), true), 60);
    assert!(player(&world).dash() == Dash::Aiming && player(&world).velocity().x < rules.swim_speed / 2.0);
    let from = player(&world).at();
    hold(&mut world, rightward(), rules.dash_ticks.into());
    assert_near(
        player(&world).at() - from,
        v(rules.dash_speed * f32::from(rules.dash_ticks) / 120.0, 0.0),
        0.01,
    );
    assert_eq!(count(&dash(&mut world, 30), EventKind::Dash), 0);
    assert_eq!(count(&wait(&mut world, rules.cooldown_ticks.into()), EventKind::DashReady), 1);
}

#[test]
fn a_dash_sheds_a_pellet_that_can_be_eaten_back_and_counts_for_nothing() {
    let mut world = play(level([still(Kind::Collect, 800.0, 450.0, 60.0)]));
    wait(&mut world, 60);
    let grown = player(&world).radius();
    let score = world.score();
    dash(&mut world, 120);
    assert!((grown - player(&world).radius() - world.setup().rules.shed).abs() < 1e-4);
    let pellet = world.obstacles().iter().find(|body| world.is_pellet(body)).unwrap();
    let events = hold(&mut world, Input::new(Steer::toward(pellet.at), false), 240);
    assert_eq!(
        (count(&events, EventKind::Reclaim), world.score(), world.tally().collect.done),
        (1, score, 1)
    );
    assert!((player(&world).radius() - grown).abs() < 1e-4);
}

#[test]
fn a_carom_goes_along_the_dash_even_when_struck_off_centre() {
    let mut world = play(level([still(Kind::Avoid, 900.0, 480.0, 27.0)]));
    let events = dash(&mut world, 20);
    assert_eq!((count(&events, EventKind::Carom), player(&world).health()), (1, 3));
    assert!(matches!(body(&world, 0).phase, Phase::Ringing(_)));
    assert_near(body(&world, 0).velocity, v(world.setup().rules.dash_speed * 2.0 * 18.0 / 45.0, 0.0), 0.01);
}

#[test]
fn a_carom_bends_to_lead_a_target_in_clear_line_as_the_aim_line_says() {
    for (is_sheltered, shatters) in [(false, 1), (true, 0)] {
        let star =
            with(one(Kind::Avoid, v(1400.0, 490.0), 25.0, v(0.0, 60.0)), |star| star.outline = Outline::Star);
        let mut range = level([still(Kind::Avoid, 900.0, 450.0, 25.0), star]);
        range.walls.extend(is_sheltered.then(|| slab(v(1300.0, 700.0), v(10.0, 400.0))));
        let mut world = play(range);
        let Some((0, Strike::Rings(shot))) = world.aim(rightward().steer).unwrap().strike else {
            panic!("no carom")
        };
        assert_eq!(shot.target.iter().count(), shatters);
        let events = dash(&mut world, 110);
        assert_eq!((count(&events, EventKind::Shatter), world.score()), (shatters, 600 * shatters as u64));
    }
}

#[test]
fn a_giant_only_thuds_and_a_star_hurts_even_in_a_dash() {
    let mut giant = play(level([still(Kind::Avoid, 950.0, 450.0, 60.0)]));
    assert!(!giant.can_ring(&body(&giant, 0)));
    assert_eq!((count(&dash(&mut giant, 30), EventKind::Thud), player(&giant).health()), (1, 3));

    let mut star =
        play(level([with(still(Kind::Avoid, 900.0, 450.0, 25.0), |star| star.outline = Outline::Star)]));
    assert_eq!(star.aim(rightward().steer).unwrap().strike, Some((0, Strike::Hurts)));
    assert_eq!(count(&dash(&mut star, 30), EventKind::Hit), 1);
}

#[test]
fn smaller_bites_raise_the_multiplier_like_ones_keep_it_and_larger_ones_reset_it() {
    let radii = [24.0, 18.0, 12.0, 12.2, 20.0, 10.0];
    let mut world =
        play(level((0..6).map(|k| still(Kind::Collect, 870.0 + 90.0 * k as f32, 450.0, radii[k]))));
    let events = hold(&mut world, rightward(), 240);
    let points: Vec<_> =
        events.iter().filter(|event| event.kind == EventKind::Collect).map(|event| event.points).collect();
    assert_eq!(points, [100, 200, 300, 300, 100, 200]);
    assert_eq!((count(&wait(&mut world, 400), EventKind::RunEnd), world.streak().multiplier()), (1, 1));
}

#[test]
fn food_in_order_waits_its_turn() {
    let mut scale =
        level([still(Kind::Collect, 870.0, 450.0, 10.0), still(Kind::Collect, 990.0, 450.0, 20.0)]);
    scale.goal.order = Order::LargestFirst;
    scale.goal.survive = None;
    let mut world = play(scale);
    let bites =
        hold(&mut world, rightward(), 120).into_iter().filter(|event| event.kind == EventKind::Collect);
    assert_eq!(bites.map(|event| event.radius).collect::<Vec<_>>(), [20.0]);
    assert!(world.can_eat(&body(&world, 0)));
}

#[test]
fn leftovers_come_to_the_player_unless_the_level_says_not() {
    for (total, drifts, outcome) in
        [(3, true, Outcome::Won), (4, true, Outcome::Playing), (3, false, Outcome::Playing)]
    {
        let mut sparse =
            level((0..total).map(|k| still(Kind::Collect, 100.0, 100.0 + 200.0 * k as f32, 9.0)));
        sparse.goal.survive = None;
        sparse.goal.leftovers_drift = drifts;
        let mut world = play(sparse);
        wait(&mut world, 2400);
        assert_eq!(world.outcome(), outcome);
    }
}

#[test]
fn ammunition_comes_back_with_warning_when_too_little_is_left() {
    let mut last_two =
        level([still(Kind::Avoid, 900.0, 450.0, 25.0), still(Kind::Avoid, 1200.0, 450.0, 25.0)]);
    last_two.goal.survive = None;
    last_two.goal.shatter = Some(2);
    let mut world = play(last_two);
    let events = dash(&mut world, 180);
    assert_eq!([EventKind::Shatter, EventKind::Warning].map(|kind| count(&events, kind)), [1, 1]);
    assert_eq!(world.obstacles().counts().0, 2);
}

#[test]
fn food_that_ignores_the_player_has_no_turn_in_an_order() {
    let ghost = with(still(Kind::Collect, 100.0, 100.0, 30.0), |ghost| ghost.ignore.push("player".into()));
    let mut world = play(with(level([ghost, still(Kind::Collect, 820.0, 450.0, 9.0)]), |level| {
        level.goal.order = Order::LargestFirst;
    }));
    assert_eq!(count(&wait(&mut world, 1), EventKind::Collect), 1);
}

#[test]
fn food_comes_back_when_what_a_dash_sheds_would_leave_the_player_too_light() {
    let rules = sim_core::Rules::default();
    let just_too_heavy = rules.ring_ratio * (18.0 + 26.0 * rules.growth) - 0.1;
    let star = with(still(Kind::Avoid, 1400.0, 100.0, 20.0), |star| star.outline = Outline::Star);
    let groups =
        [still(Kind::Collect, 800.0, 450.0, 26.0), still(Kind::Avoid, 100.0, 100.0, just_too_heavy), star];
    let mut world = play(with(level(groups), |level| level.goal.shatter = Some(1)));
    wait(&mut world, 61);
    assert!(!world.can_ring(&body(&world, 1)));
    assert!(world.obstacles().iter().any(|body| body.kind == Kind::Collect));
}
