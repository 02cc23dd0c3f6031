//! Lightness and the dash.

use std::collections::BTreeSet;

use sim_core::Dash;
use sim_core::Mutation::{Glissando, GraceNote, Mitosis, Piccolo, Spit, Trill};

use super::*;

/// The ticks from a dash until the next is ready.
fn wait_for_dash(mut world: World) -> i64 {
    dash(&mut world, Vec2::X);
    wait_for(&mut world, EventKind::DashReady);
    world.ticks() as i64
}

#[test]
fn piccolo_returns_the_dash_sooner_to_the_light() {
    assert_rises(Piccolo, |build| -wait_for_dash(pool(build, "")));
    assert!(wait_for_dash(pool(&[Piccolo], "")) < wait_for_dash(pool_with(&[Piccolo], "mass = 39", "")));
}

#[test]
fn grace_note_dazes_a_near_miss_and_returns_the_dash() {
    let stream = "arena = { size = [2400, 900], edges = 'wrap' }
        group = { name = 'a', kind = 'avoid', shape = 'circle', radius = 6, direction = 180, speed = 150, line = [[300, 477], [2300, 477]], total = 41 }";
    assert_rises(GraceNote, |build| {
        let mut world = pool(build, stream);
        let mut dazed = BTreeSet::new();
        for _ in 0..6 * BAR {
            world.tick(Input::default());
            dazed.extend(named(&world, "a").into_iter().filter(is_dazed).map(|body| body.id));
        }
        dazed.len()
    });
    let beside = "group = { STAR, radius = 6, at = [410, 477] }";
    assert!(2 * wait_for_dash(pool(&[GraceNote], beside)) < wait_for_dash(pool(&[], beside)));
}

#[test]
fn spit_fires_forward_what_a_dash_sheds() {
    assert_rises(Spit, |build| {
        let mut world = pool_with(build, "mass = 30", "");
        shoot(&mut world, 10);
        assert_eq!((player(&world).radius(), pellets(&world)), (28.0, usize::from(build.is_empty())));
        sparks(&world).iter().filter(|spark| spark.velocity.x > spark.velocity.y.abs()).count()
    });
}

#[test]
fn mitosis_throws_halves_at_threats() {
    let ring = "group = { STAR, radius = 10, ring = { at = [200, 450], radius = 120 }, total = 24 }";
    assert_rises(Mitosis, |build| shatters(&mut pool(build, ring), 8 * BAR));
}

#[test]
fn glissando_leaves_a_string_that_plucks_what_crosses_it() {
    let rising = "arena = { size = [2400, 3000] }
        group = { kind = 'avoid', radius = 3, direction = 270, speed = 100, line = [[100, 520], [280, 1900]], total = 15 }";
    assert_rises(Glissando, |build| {
        let plucked = of_kind(&shoot(&mut pool(build, rising), 7 * BAR), EventKind::Launch);
        assert!(plucked.iter().all(|shot| shot.direction == Vec2::Y && (shot.at.y - 450.0).abs() < 2.0));
        plucked.len()
    });
}

#[test]
fn trill_gives_a_second_dash_at_once_but_no_third() {
    assert_rises(Trill, |build| {
        let mut world = pool(build, "");
        shoot(&mut world, 30);
        let scattered = sparks(&world).len();
        assert_eq!(player(&world).dash() == Dash::Ready, !build.is_empty());
        shoot(&mut world, 30);
        assert_ne!(player(&world).dash(), Dash::Ready);
        scattered
    });
}
