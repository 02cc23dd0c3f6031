//! Pairs that are worth more than their parts, though no code names the two together.

use sim_core::Mutation::*;
use sim_core::{BEAT_TICKS, Dash};

use super::*;

/// Both together add more to the result of `trial` than the sum of what each adds.
#[track_caller]
fn assert_combine([one, other]: [Mutation; 2], trial: impl Fn(&[Mutation]) -> f32) {
    let [none, first, second, both] = [&[][..], &[one], &[other], &[one, other]].map(trial);
    assert!(both + none > first + second, "{none} without, {first} and {second} alone, {both} together");
}

#[test]
fn tuning_fork_tunes_the_stars_that_sympathy_breaks() {
    let discord = "group = [CUE, { STAR, radius = 44, at = [700, 450] }, { STAR, radius = 24, at = [[500, 520], [560, 380]] }]";
    assert_combine([TuningFork, Sympathy], |build| {
        count(&shoot(&mut pool(build, discord), 120), EventKind::Shatter) as f32
    });
}

#[test]
fn the_halves_of_fracture_feed_baleen() {
    let crowd = "group = [CUE, { STAR, radius = 20, at = [400, 450] },
        { STAR, radius = 10, ring = { at = [400, 450], radius = 160, arc = [280, 80] }, total = 21 }]";
    assert_combine([Fracture, Baleen], |build| {
        let mut world = pool(build, crowd);
        shoot(&mut world, BAR);
        player(&world).radius()
    });
}

#[test]
fn piccolo_makes_a_machine_gun_of_spit() {
    assert_combine([Spit, Piccolo], |build| {
        let mut world = pool(build, "");
        let mut fired = 0;
        for _ in 0..4 * BAR {
            let input = Input::new(Steer::along(Vec2::X), player(&world).dash() == Dash::Ready);
            fired += count(world.tick(input), EventKind::Launch);
        }
        fired as f32
    });
}

#[test]
fn the_string_of_glissando_is_a_cushion() {
    let open_water =
        "arena = { size = 6000 }\ngroup = { name = 'cue', ROCK, radius = 18, at = [3000, 3120] }";
    assert_combine([Glissando, Cushion], |build| {
        let mut world = pool_with(build, "at = [3000, 3000]", open_water);
        shoot(&mut world, 30);
        hold(&mut world, Input::new(Steer::toward(Vec2::new(3100.0, 3220.0)), false), 180);
        dash(&mut world, Vec2::new(-1.0, -1.0).normalize());
        ringing_time(&mut world, 3 * BAR) as f32
    });
}

#[test]
fn tide_gathers_the_spent_shots_that_gong_fires() {
    assert_combine([Tide, Gong], |build| {
        // The deeper the arena, the further below the player the shot is spent.
        let is_fired = |depth: &u32| {
            let table = format!(
                "arena = {{ size = [900, {depth}] }}
                group = {{ name = 'cue', ROCK, radius = 18, at = [200, 530] }}
                wall = {{ at = [160, 490], size = [20, 60] }}"
            );
            let mut world = pool(build, &table);
            dash(&mut world, Vec2::Y);
            wait(&mut world, 2 * BAR);
            dash(&mut world, Vec2::NEG_X);
            ringing_time(&mut world, 30) > 0
        };
        (1240..1560).step_by(10).filter(is_fired).count() as f32
    });
}

#[test]
fn the_ghost_of_echo_lands_on_the_downbeat() {
    assert_combine([Echo, Downbeat], |build| {
        let mut world = pool(build, &format!("group = {}", probes(160)));
        wait(&mut world, BEAT_TICKS as u32 - 2);
        dash(&mut world, Vec2::X);
        shatters(&mut world, 2 * BAR) as f32
    });
}
