//! Hit-stop, shake, interpolation, and effects that end.

use plinkton_scene::Controls;
use render_api::{Frame, Shape, Vec2};
use sim_core::{EventKind, TICK_SECONDS};

use crate::run::{Run, TRUE_SIZE};

const STAR: &str = "{ kind = 'avoid', shape = 'star', at = [1000, 450], radius = 30, speed = 0 }";

#[test]
fn a_hit_holds_for_50_ms_and_shakes_for_120() {
    let mut run = Run::with("", STAR);
    run.steer(Vec2::X).until(EventKind::Hit);
    let is_shaken = |run: &Run| {
        let mut steady = run.clone();
        steady.look.shake = 0.0;
        steady.frame(TRUE_SIZE).play.sprites != run.frame(TRUE_SIZE).play.sprites
    };
    let states = [0.0, 0.049, 0.002, 0.068, 0.002].map(|seconds| {
        run.scene.advance(seconds);
        (run.scene.hit_stop(), is_shaken(&run))
    });
    assert_eq!(states, [(true, true), (true, true), (false, true), (false, true), (false, false)]);
}

#[test]
fn only_a_big_carom_holds() {
    for (radius, holds) in [(14, false), (32, true)] {
        let mut run =
            Run::with("", &format!("{{ kind = 'avoid', at = [900, 450], radius = {radius}, speed = 0 }}"));
        assert_eq!(run.dash().until(EventKind::Carom).scene.hit_stop(), holds);
    }
}

#[test]
fn lag_draws_a_body_part_of_a_tick_back() {
    let mut run =
        Run::with("", "{ kind = 'avoid', shape = 'star', at = [300, 200], speed = 600, direction = 0 }");
    run.ticks(10);
    let x = |lag| {
        let mut frame = Frame::new(TRUE_SIZE);
        run.scene.draw(&run.world, lag, &run.look, &Controls::default(), &mut frame);
        frame
            .play
            .sprites
            .iter()
            .find(|sprite| matches!(sprite.shape(), Shape::Star { .. }))
            .unwrap()
            .centre
            .x
    };
    assert!((x(0.0) - x(0.5) - 300.0 * TICK_SECONDS).abs() < 0.01);
}

#[test]
fn the_effects_of_a_loss_play_out_without_ticks() {
    let mut run = Run::with("player = { health = 1 }", STAR);
    run.steer(Vec2::X).until(EventKind::Lose).scene.advance(0.1);
    let bursting = run.frame(TRUE_SIZE).play.sprites.len();
    run.scene.advance(2.0);
    assert!(bursting > run.frame(TRUE_SIZE).play.sprites.len() + 40);
}

#[test]
fn a_crowd_costs_about_a_sprite_a_body_and_only_what_is_in_view() {
    let crowd = "{ kind = 'collect', total = 20000, radius = 2 }";
    let count = |keys| Run::with(keys, crowd).frame([1280, 720]).play.sprites.len();
    assert!((20_000..20_200).contains(&count("")));
    assert!(count("arena = { size = [8000, 4500] }") < 1200);
}
