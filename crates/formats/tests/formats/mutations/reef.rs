//! Staying alive.

use sim_core::Mutation::{Ink, Lullaby, Metronome, Nacre, Overtone, Remora};

use super::*;

#[test]
fn nacre_grows_a_shell_from_bites_that_takes_one_hit() {
    assert_rises(Nacre, |build| {
        let mut world =
            pool(build, "group = [MEAL, { STAR, radius = 20, at = [1600, 450], anchored = true }]");
        let mut shelled = 0;
        while world.tally().hits == 0 && world.ticks() < 8 * BAR_TICKS {
            shelled += usize::from(player(&world).has_shell());
            world.tick(Input::new(Steer::along(Vec2::X), false));
        }
        assert_eq!(player(&world).health(), if build.is_empty() { 98 } else { 99 });
        assert!(!player(&world).has_shell());
        shelled
    });
}

#[test]
fn ink_answers_a_hit_with_a_shockwave() {
    assert_rises(Ink, |build| shatters(&mut pool(build, &format!("group = [DART, {}]", probes(200))), 120));
}

#[test]
fn metronome_fires_at_threats_in_time() {
    let ring = "group = { STAR, radius = 10, ring = { at = [200, 450], radius = 180 }, total = 16 }";
    assert_rises(Metronome, |build| {
        let mut world = pool(build, ring);
        sum_over(&mut world, 12 * BAR, |world| {
            assert!(
                count(world.events(), EventKind::Launch) == 0
                    || world.ticks().is_multiple_of(sim_core::BEAT_TICKS)
            );
            count(world.events(), EventKind::Shatter)
        })
    });
}

#[test]
fn remora_brings_pellets_back_with_more() {
    assert_rises(Remora, |build| {
        let mut world = pool_with(build, "mass = 30", "");
        shoot(&mut world, 2 * BAR);
        assert_eq!(pellets(&world), usize::from(build.is_empty()));
        player(&world).radius()
    });
}

#[test]
fn lullaby_lulls_the_threats_near_a_bite() {
    let body = format!("group = [{{ kind = 'collect', radius = 6, at = [200, 450] }}, {}]", probes(200));
    assert_rises(Lullaby, |build| sum_over(&mut pool(build, &body), 3 * BAR, dazed_probes));
}

#[test]
fn overtone_throws_a_spark_at_each_bank() {
    let alley = "group = [CUE, { STAR, radius = 10, line = [[100, 750], [600, 750]], total = 8 }]
        wall = { at = [600, 450], size = [20, 100] }";
    assert_rises(Overtone, |build| {
        let mut world = pool(build, alley);
        shoot(&mut world, 10);
        let events = hold(&mut world, Input::new(Steer::along(Vec2::NEG_Y), false), 2 * BAR);
        count(&events, EventKind::Shatter)
    });
}
