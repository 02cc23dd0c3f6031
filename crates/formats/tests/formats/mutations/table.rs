//! Billiards.

use sim_core::Mutation::{Cradle, Cushion, Draw, English, Fracture, Tether};

use super::*;

#[test]
fn cushion_renews_a_shot_at_each_bank() {
    assert_rises(Cushion, |build| {
        let mut world = pool(build, "arena = { size = 900 }\ngroup = CUE");
        shoot(&mut world, 20);
        hold(&mut world, Input::new(Steer::along(Vec2::NEG_Y), false), 60);
        let ticks = ringing_time(&mut world, 12 * BAR);
        assert!(!is_ringing(&the(&world, "cue")));
        ticks
    });
}

#[test]
fn cradle_passes_a_blow_on() {
    let stairs = "group = [CUE, { STAR, radius = 10, at = [[500, 450], [500, 650], [700, 650], [700, 850], [900, 850]] }]";
    assert_rises(Cradle, |build| count(&shoot(&mut pool(build, stairs), 2 * BAR), EventKind::Shatter));
}

#[test]
fn english_curves_a_shot_into_a_target() {
    assert_rises(English, |build| {
        let hits = |y: &u32| {
            let body = format!("group = [CUE, {{ STAR, radius = 10, at = [700, {y}] }}]");
            count(&shoot(&mut pool(build, &body), 120), EventKind::Shatter) > 0
        };
        (450..900).step_by(10).filter(hits).count()
    });
}

#[test]
fn draw_brings_a_shot_back_harmless() {
    assert_rises(Draw, |build| {
        let mut world = pool(build, "group = CUE\nwall = { at = [1400, 450], size = [20, 400] }");
        dash(&mut world, Vec2::X);
        sum_over(&mut world, 8 * BAR, |world| {
            let cue = the(world, "cue");
            usize::from(is_dazed(&cue) && cue.at.distance(player(world).at()) < 300.0)
        })
    });
}

#[test]
fn fracture_splits_a_victim_into_shots() {
    assert_rises(Fracture, |build| {
        let mut world = pool(build, "group = [CUE, { STAR, radius = 30, at = [600, 450] }]");
        dash(&mut world, Vec2::X);
        let at = wait_for(&mut world, EventKind::Shatter).at;
        sparks(&world).iter().filter(|half| half.radius < 30.0 && half.at.distance(at) < 40.0).count()
    });
}

#[test]
fn tether_swings_a_flail_after_a_carom() {
    assert_rises(Tether, |build| {
        let mut world = pool(build, "group = CUE");
        dash(&mut world, Vec2::X);
        sum_over(&mut world, 8 * BAR, |world| {
            sparks(world).iter().filter(|flail| flail.at.distance(player(world).at()) < 200.0).count()
        })
    });
    let broken = |build| {
        count(&shoot(&mut pool(build, &format!("group = [CUE, {}]", probes(240))), BAR), EventKind::Shatter)
    };
    assert!(broken(&[]) == 0 && broken(&[Tether]) > 0);
}
