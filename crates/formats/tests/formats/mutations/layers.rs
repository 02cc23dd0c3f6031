//! The layers above and below.

use sim_core::Mutation::{Breach, Dredge, Shadow, Snowfall, Sounding, Upwelling};

use super::*;

fn time_under(world: &mut World) -> usize {
    sum_over(world, 8 * BAR, |world| player(world).is_under().into())
}

#[test]
fn sounding_dives_under_a_star_and_still_strikes_ammunition() {
    assert_rises(Sounding, |build| {
        let mut world = pool(
            build,
            "group = [{ ROCK, radius = 18, at = [350, 450] }, { STAR, radius = 8, at = [250, 450] }]",
        );
        dash(&mut world, Vec2::X);
        let ticks = time_under(&mut world);
        assert_eq!(
            [world.tally().hits, world.tally().caroms],
            if build.is_empty() { [1, 0] } else { [0, 1] }
        );
        ticks
    });
}

#[test]
fn breach_makes_a_bomb_of_a_shot() {
    let body = format!("group = [CUE, {{ STAR, radius = 10, at = [600, 450] }}, {}]", probes(600));
    assert_rises(Breach, |build| count(&shoot(&mut pool(build, &body), 120), EventKind::Shatter));
}

#[test]
fn snowfall_rains_food_round_the_player() {
    assert_rises(Snowfall, |build| {
        let mut world = pool(build, "group = [CUE, { STAR, radius = 10, at = [600, 450] }]");
        shoot(&mut world, 120);
        while let Some(food) = named(&world, "pellet").first().map(|body| body.at) {
            world.tick(Input::new(Steer::toward(food), false));
        }
        wait(&mut world, 60);
        player(&world).radius()
    });
}

#[test]
fn dredge_lines_up_a_stone_with_each_target() {
    let targets = "group = { STAR, radius = 10, ring = { at = [1200, 800], radius = 600 }, total = 24 }";
    assert_rises(Dredge, |build| {
        let mut world = pool_with(build, "at = [1200, 800]", targets);
        let mut broken = 0;
        while world.ticks() < 12 * BAR_TICKS {
            if let Some(stone) = named(&world, "stone").into_iter().find(is_dazed) {
                let way = (stone.at - player(&world).at()).normalize();
                dash(&mut world, way);
            }
            broken += shatters(&mut world, 30);
        }
        assert_eq!(world.tally().hits, 0);
        broken
    });
}

#[test]
fn shadow_takes_the_player_out_of_reach_after_a_hit() {
    assert_rises(Shadow, |build| time_under(&mut pool(build, "group = DART")));
    let hits = |build| {
        let second =
            "{ kind = 'avoid', shape = 'star', radius = 10, at = [520, 450], direction = 180, speed = 200 }";
        let body = format!(
            "group = [{second}, {{ name = 'a', STAR, radius = 10, at = [200, 450], lifetime = 0.1 }}]"
        );
        count(&wait(&mut pool(build, &body), 3 * BAR / 2), EventKind::Hit)
    };
    assert_eq!([hits(&[]), hits(&[Shadow])], [2, 1]);
}

#[test]
fn upwelling_leaves_a_whirlpool_that_keeps_threats_harmless() {
    assert_rises(Upwelling, |build| {
        let mut world = pool(build, &format!("group = [CUE, {}]", probes(280)));
        dash(&mut world, Vec2::X);
        let dazed = sum_over(&mut world, 6 * BAR, dazed_probes);
        assert_eq!((world.marks(), dazed_probes(&world)), (&[][..], 0));
        dazed
    });
}
