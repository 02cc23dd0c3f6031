//! Weight.

use sim_core::Mutation::{Baleen, Ballast, Gong, Keel, Tide, Wake};

use super::*;

#[test]
fn ballast_swells_a_shot_while_it_rings() {
    assert_rises(Ballast, |build| {
        let mut world = pool(build, "group = CUE");
        shoot(&mut world, 30);
        let radius = the(&world, "cue").radius;
        wait(&mut world, 2 * BAR);
        assert_eq!(the(&world, "cue").radius, 18.0);
        radius
    });
}

#[test]
fn gong_makes_a_shockwave_of_a_dash_into_a_wall() {
    let trial = |build: &[Mutation], mass: u32| {
        let body = format!("group = {}\nwall = {{ at = [300, 450], size = [20, 40] }}", probes(240));
        let mut world = pool_with(build, &format!("mass = {mass}"), &body);
        dash(&mut world, Vec2::X);
        shatters(&mut world, 30)
    };
    assert_rises(Gong, |build| trial(build, 18));
    assert!(trial(&[Gong], 30) > trial(&[Gong], 18));
}

#[test]
fn tide_draws_food_in() {
    let food =
        "group = { kind = 'collect', radius = 4, speed = 0, line = [[800, 490], [800, 1270]], total = 40 }";
    assert_rises(Tide, |build| {
        count(&wait(&mut pool_with(build, "at = [800, 450], growth = 1", food), 3 * BAR), EventKind::Collect)
    });
}

#[test]
fn baleen_feeds_on_what_is_struck() {
    assert_rises(Baleen, |build| {
        let mut world = pool(build, "group = [CUE, { STAR, radius = 6, at = [[400, 450], [500, 450]] }]");
        assert_eq!(count(&shoot(&mut world, BAR), EventKind::Shatter), 2);
        player(&world).radius()
    });
}

#[test]
fn keel_rings_a_star_once_the_player_is_heavy() {
    assert_rises(Keel, |build| {
        let rings = |mass: &u32| {
            let star = "group = { name = 'star', STAR, radius = 12, at = [340, 450] }";
            let mut world = pool_with(build, &format!("growth = 4, mass = {mass}"), star);
            let is_hit = count(&shoot(&mut world, 30), EventKind::Hit) > 0;
            assert_ne!(is_hit, is_ringing(&the(&world, "star")));
            !is_hit
        };
        (18..60).filter(rings).count()
    });
}

#[test]
fn wake_drags_along_what_a_dash_passes() {
    assert_rises(Wake, |build| {
        let mut world = pool(build, &format!("group = {}", probes(290)));
        shoot(&mut world, 30);
        named(&world, "probe").iter().filter(|probe| is_ringing(probe) && probe.velocity.x > 0.0).count()
    });
}
