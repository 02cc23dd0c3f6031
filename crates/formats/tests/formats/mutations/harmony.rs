//! Notes and time.

use sim_core::BEAT_TICKS;
use sim_core::Mutation::{Arpeggio, Downbeat, Echo, Fermata, Sympathy, TuningFork};

use super::*;

#[test]
fn sympathy_cracks_neighbours_of_the_same_note() {
    let choir = "group = [CUE, { name = 'flat', STAR, radius = 25, at = [500, 380] }, { STAR, radius = 10, at = [500, 450] },
        { STAR, radius = 10, ring = { at = [500, 450], radius = 150, arc = [45, 135] }, total = 10 }]";
    assert_rises(Sympathy, |build| {
        let mut world = pool(build, choir);
        let broken = count(&shoot(&mut world, 120), EventKind::Shatter);
        assert_eq!(named(&world, "flat").len(), 1);
        broken
    });
}

#[test]
fn arpeggio_turns_bites_into_a_chord() {
    assert_rises(Arpeggio, |build| {
        let mut world = pool(build, "group = MEAL");
        dash(&mut world, Vec2::Y);
        assert_eq!(sparks(&world), []);

        let mut world = pool(build, "group = MEAL");
        hold(&mut world, Input::new(Steer::along(Vec2::X), false), BAR);
        dash(&mut world, Vec2::Y);
        sparks(&world).len()
    });
}

#[test]
fn downbeat_ends_a_dash_on_the_beat_with_a_shockwave() {
    let trial = |build: &[Mutation], release: u64| {
        let mut world = pool(build, &format!("group = {}", probes(380)));
        wait(&mut world, release as u32 - 2);
        dash(&mut world, Vec2::X);
        shatters(&mut world, 60)
    };
    assert_rises(Downbeat, |build| trial(build, BEAT_TICKS));
    assert_eq!(trial(&[Downbeat; 2], BEAT_TICKS * 3 / 2), 0);
}

#[test]
fn echo_repeats_a_dash_a_bar_later() {
    assert_rises(Echo, |build| {
        let mut world = pool(build, "");
        dash(&mut world, Vec2::Y);
        assert_eq!(count(&wait(&mut world, BAR - 1), EventKind::Launch), 0);
        let ghosts = of_kind(&wait(&mut world, 4 * BAR), EventKind::Launch);
        assert!(ghosts.iter().all(|ghost| ghost.direction == Vec2::Y && ghost.at == Vec2::new(200.0, 450.0)));
        ghosts.len()
    });
}

#[test]
fn tuning_fork_shrinks_the_stars_that_a_shot_passes() {
    let row =
        "group = [CUE, { name = 'a', STAR, radius = 24, line = [[600, 510], [1600, 910]], total = 20 }]";
    assert_rises(TuningFork, |build| {
        let mut world = pool(build, row);
        shoot(&mut world, BAR);
        named(&world, "a").iter().map(|star| 24.0 - star.radius).sum::<f32>()
    });
}

#[test]
fn tuning_fork_dazes_a_creature_and_leaves_its_size() {
    let creature = "group = [CUE, { name = 'a', STAR, radius = 24, health = 3, at = [700, 540] }]";
    let mut world = pool(&[TuningFork], creature);
    shoot(&mut world, BAR / 2);
    let star = named(&world, "a")[0];
    assert_eq!((is_dazed(&star), star.radius), (true, 24.0));
}

#[test]
fn fermata_stops_threats_while_aiming_burns_mass() {
    let trial = |build: &[Mutation], mass: f32| {
        let drifting = "group = { name = 'a', kind = 'avoid', radius = 4, direction = 0, speed = 50, line = [[200, 520], [200, 1500]], total = 50 }";
        let mut world = pool_with(build, &format!("mass = {mass}"), drifting);
        hold(&mut world, Input::new(Steer::None, true), 60);
        let stopped = named(&world, "a").iter().filter(|body| body.at.x < 202.0).count();
        assert_eq!(player(&world).radius() < mass, stopped > 0);
        stopped
    };
    assert_rises(Fermata, |build| trial(build, 30.0));
    assert_eq!(trial(&[Fermata], 18.0), 0, "there is nothing to burn");
}
