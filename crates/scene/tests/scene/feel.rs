//! Hit-stop, shake, interpolation, and effects that end.

use plinkton_scene::Controls;
use render_api::{Frame, Shape, Vec2};
use sim_core::{EventKind, TICK_SECONDS};

use crate::fixture::{Fixture, TRUE_SIZE, grey, paint};

const STAR: &str = "{ kind = 'avoid', shape = 'star', at = [1000, 450], radius = 30, speed = 0 }";

#[test]
fn a_hit_holds_for_50_ms_and_shakes_for_120() {
    let mut run = Fixture::with("", STAR);
    run.steer(Vec2::X).until(EventKind::Hit);
    let is_shaken = |run: &Fixture| {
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
        let mut run = Fixture::with(
            "",
            &format!("{{ kind = 'avoid', at = [900, 450], radius = {radius}, speed = 0 }}"),
        );
        assert_eq!(run.dash().until(EventKind::Carom).scene.hit_stop(), holds);
    }
}

#[test]
fn lag_draws_a_body_part_of_a_tick_back() {
    let mut run =
        Fixture::with("", "{ kind = 'avoid', shape = 'star', at = [300, 200], speed = 600, direction = 0 }");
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
    let mut run = Fixture::with("player = { health = 1 }", STAR);
    run.steer(Vec2::X).until(EventKind::Lose).scene.advance(0.1);
    let bursting = run.frame(TRUE_SIZE).play.sprites.len();
    run.scene.advance(2.0);
    assert!(bursting > run.frame(TRUE_SIZE).play.sprites.len() + 40);
}

#[test]
fn a_crowd_costs_about_a_sprite_a_body_and_only_what_is_in_view() {
    let crowd = "{ kind = 'collect', total = 20000, radius = 2 }";
    let count = |keys| Fixture::with(keys, crowd).frame([1280, 720]).play.sprites.len();
    assert!((20_000..20_200).contains(&count("")));
    assert!(count("arena = { size = [8000, 4500] }") < 1200);
}

/// A flash is a rise and fall of a tenth of full luminance, here in any of 36 parts of the frame.
#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let mut run = Fixture::with(
        "goal = { survive = 3 }\nplayer = { health = 9 }",
        "{ kind = 'avoid', total = 30, radius = [20, 70], speed = 0 }, { kind = 'collect', total = 150, speed = 0 }",
    );
    run.steer(Vec2::X).until(EventKind::Hit);
    let mut parts = [(f32::NAN, 0.0, [0; 5]); 36];
    for frame in 0..150 {
        let picture = paint(&run.ticks(4).frame([192, 108]));
        for (index, (extreme, way, turns)) in (0..).zip(&mut parts) {
            let corner = Vec2::new((index % 6 * 32) as f32, (index / 6 * 18) as f32);
            let pixels =
                (0..32 * 18).map(|pixel| corner + Vec2::new((pixel % 32) as f32, (pixel / 32) as f32));
            let luminance =
                pixels.map(|at| (grey(&picture, at) / 255.0).powf(2.2)).sum::<f32>() / (32.0 * 18.0);
            let change = luminance - *extreme;
            if change.abs() >= 0.1 && change * *way <= 0.0 {
                *way = change.signum();
                turns[frame / 30] += 1;
            }
            if frame == 0 || change * *way > 0.0 {
                *extreme = luminance;
            }
        }
    }
    assert!(run.world.is_over());
    assert!(parts.iter().flat_map(|part| part.2).all(|turns| turns <= 6), "{parts:?}");
}

#[test]
fn a_haze_of_specks_is_thinned_and_the_few_among_them_are_not() {
    let count = |groups: &str| Fixture::with("", groups).frame(TRUE_SIZE).background.sprites.len();
    let specks = "{ kind = 'background', total = 280000, radius = 1 }";
    assert!((35_000..52_000).contains(&count(specks)), "{}", count(specks));
    let few = "{ kind = 'background', total = 12, radius = 20, area = [600, 300, 1000, 600], speed = 0 }";
    assert_eq!(count(&format!("{specks}, {few}")), count(specks) + 12);
}

#[test]
fn scenery_too_deep_to_see_through_is_thinned_but_still_shows() {
    let background = |groups| Fixture::with("", groups).frame(TRUE_SIZE).background.sprites;
    let bare = background("");
    let piled = background("{ kind = 'background', total = 3000, radius = 200 }");
    let added: Vec<_> = piled.iter().filter(|sprite| !bare.contains(sprite)).collect();
    assert!((20..200).contains(&added.len()) && added.iter().all(|sprite| sprite.fill[2] > 0));
}
