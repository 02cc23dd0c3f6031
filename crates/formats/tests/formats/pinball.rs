//! Gravity, and walls that bounce, rock and flip.

use sim_core::{EventKind, Input, Phase, Steer, Vec2};

use crate::play::*;

#[test]
fn gravity_pulls_only_what_is_free() {
    let mut world = start(
        "arena = { gravity = [0, 200], settle = 0 }
        group = [{ name = 'ball', ROCK, at = [800, 100] }, { name = 'peg', ROCK, at = [600, 100], anchored = true }]",
    );
    wait(&mut world, 120);
    assert_near(the(&world, "ball").velocity, [0.0, 200.0], 0.1);
    assert_near(the(&world, "ball").at, [800.0, 200.0], 1.5);
    assert_near(the(&world, "peg").at, [600.0, 100.0], 0.0);
    assert_near(world.player().unwrap().at(), [200.0, 450.0], 0.0);
}

#[test]
fn a_wall_gives_back_its_share_of_the_speed_along_its_normal() {
    for bounce in [0.5, 1.0, 2.0] {
        let mut world = start(&format!(
            "arena = {{ settle = 0 }}
            group = {{ name = 'ball', kind = 'collect', at = [700, 300], direction = 45, speed = 141.4214 }}
            wall = {{ at = [800, 450], size = [20, 800], bounce = {bounce} }}"
        ));
        wait_for(&mut world, EventKind::Bounce);
        assert_near(the(&world, "ball").velocity, [-100.0 * bounce, 100.0], 0.1);
    }
}

#[test]
fn only_a_bumper_throws_the_player() {
    let speed = |bounce| {
        let mut world = start(&format!("wall = {{ at = [300, 450], size = [20, 800], bounce = {bounce} }}"));
        shoot(&mut world, 0);
        wait_for(&mut world, EventKind::Bump);
        world.player().unwrap().velocity().x
    };
    assert_eq!([0.5, 1.0, 1.5].map(speed), [0.0, 0.0, -1350.0]);
}

/// A bar of 200 that points right from its pivot at [800, 450].
fn bar(keys: &str) -> String {
    format!("wall = {{ at = [800, 450], vertices = [[0, -5], [200, -5], [200, 5], [0, 5]], {keys} }}\n")
}

#[test]
fn a_sway_with_an_angle_rocks_on_the_spot() {
    let mut world = start(&bar("sway = { angle = 90, period = 4 }"));
    for middle in [[800.0, 550.0], [900.0, 450.0], [800.0, 350.0]] {
        wait(&mut world, 120);
        assert_near(world.walls()[0].at(0.0), middle, 0.1);
    }
}

#[test]
fn a_flipper_is_up_while_the_button_is_held() {
    let mut world = start(&bar("flip = -90"));
    hold(&mut world, Input::new(Steer::None, true), 60);
    assert_near(world.walls()[0].at(0.0), [800.0, 350.0], 0.1);
    wait(&mut world, 60);
    assert_near(world.walls()[0].at(0.0), [900.0, 450.0], 0.1);
}

#[test]
fn what_a_flipper_bats_rings() {
    let mut world =
        start(&(bar("flip = -60") + "group = { name = 'ball', ROCK, radius = 20, at = [950, 420] }"));
    let events = hold(&mut world, Input::new(Steer::None, true), 20);
    let ball = the(&world, "ball");
    assert_eq!(count(&events, EventKind::Flip), 1);
    assert!(matches!(ball.phase, Phase::Ringing(_)) && ball.velocity.y < -800.0, "{ball:?}");
}

#[test]
fn a_player_who_aims_holds_still() {
    let mut world = start("");
    hold(&mut world, Input::new(Steer::along(Vec2::X), false), 60);
    let before = world.player().unwrap().at();
    hold(&mut world, Input::new(Steer::along(Vec2::Y), true), 120);
    let player = world.player().unwrap();
    assert_near(player.at(), before.into(), 6.0);
    assert_eq!((player.velocity(), player.heading()), (Vec2::ZERO, Vec2::Y));
}

#[test]
fn a_current_carries_a_player_who_aims_no_nearer_to_the_cue() {
    for speed in [-60, 60] {
        let mut world = start(&format!("group = CUE\ncurrent = {{ velocity = [{speed}, 0] }}"));
        hold(&mut world, Input::new(Steer::along(Vec2::X), true), 240);
        assert_near(the(&world, "cue").at - world.player().unwrap().at(), [80.0, 0.0], 0.1);
    }
}
