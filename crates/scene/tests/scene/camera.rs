//! Which part of the world shows.

use render_api::{Shape, Vec2};

use crate::fixture::{Fixture, TRUE_SIZE, glyphs};

const SIZES: [[u32; 2]; 4] = [[1280, 720], [1280, 800], [3440, 1440], [600, 900]];
const LARGE: &str = "arena = { size = [6000, 4000] }";

fn pixels(size: [u32; 2]) -> Vec2 {
    Vec2::new(size[0] as f32, size[1] as f32)
}

#[test]
fn the_whole_view_is_centred_in_any_window_and_stays_still() {
    let mut run = Fixture::with("", "");
    run.steer(Vec2::ONE).ticks(200);
    for size in SIZES {
        let [first, last] =
            [Vec2::ZERO, Vec2::new(1600.0, 900.0)].map(|corner| run.scene.to_pixel(corner, size));
        assert!((first + last).distance(pixels(size)) < 0.01 && first.min_element().abs() < 0.01, "{size:?}");
    }
}

#[test]
fn a_pixel_maps_back_to_what_is_drawn_there() {
    let mut run = Fixture::with(LARGE, "{ kind = 'avoid', shape = 'star', at = [3500, 2200], speed = 0 }");
    run.steer(Vec2::X).ticks(100);
    for size in SIZES {
        let frame = run.frame(size);
        let star =
            frame.play.sprites.iter().find(|sprite| matches!(sprite.shape(), Shape::Star { .. })).unwrap();
        assert!(run.scene.to_world(star.centre, size).distance(Vec2::new(3500.0, 2200.0)) < 0.01);
    }
}

#[test]
fn the_camera_looks_ahead_smoothly_and_settles_on_the_player() {
    let mut run = Fixture::with(LARGE, "");
    let middle = |run: &Fixture| run.scene.to_world(Vec2::new(800.0, 450.0), TRUE_SIZE);
    for _ in 0..300 {
        let before = middle(&run);
        assert!(middle(run.steer(Vec2::X).ticks(1)).distance(before) < 6.0);
    }
    assert!((100.0..300.0).contains(&(middle(&run).x - run.player_at().x)));
    run.steer(Vec2::ZERO).ticks(600);
    assert!(middle(&run).distance(run.player_at()) < 1.0);
}

#[test]
fn the_player_stays_in_view_in_the_fastest_current_and_the_camera_stops_at_the_edge() {
    let mut run = Fixture::with(&format!("{LARGE}\ncurrent = [{{ velocity = [2000, 2000] }}]"), "");
    for _ in 0..300 {
        run.ticks(1);
        for size in SIZES {
            let pixel = run.scene.to_pixel(run.player_at(), size);
            assert!(pixel.min(pixels(size) - pixel).min_element() > 20.0);
        }
    }
    assert!(run.scene.to_world(pixels(TRUE_SIZE), TRUE_SIZE).distance(Vec2::new(6070.0, 4070.0)) < 1.0);
}

#[test]
fn a_goal_out_of_view_has_a_pointer_and_a_place_on_the_map() {
    let tokens = |at: &str| -> Vec<Vec2> {
        let run = Fixture::new(&format!("{LARGE}\ngroup = [{{ kind = 'collect', at = {at}, speed = 0 }}]"));
        let is_food = |[r, g, b, _]: [u8; 4]| g > 240 && r < 150 && b < 220;
        let frame = run.frame(TRUE_SIZE);
        frame
            .interface
            .sprites
            .iter()
            .filter(|sprite| sprite.centre.y > 100.0 && is_food(sprite.fill))
            .map(|sprite| sprite.centre)
            .collect()
    };
    let [dot, pointer] = tokens("[100, 2000]")[..] else { panic!("not a pointer and a dot") };
    assert!(pointer.x < 60.0 && (pointer.y - 450.0).abs() < 1.0);
    assert!(dot.x > 1300.0 && dot.y > 700.0);
    assert_eq!(tokens("[3300, 2000]").len(), 1, "one in view is only on the map");
}

#[test]
fn a_pointer_keeps_off_the_hint() {
    let run = Fixture::new(&format!(
        "{LARGE}\nhint = 'Down'\ngroup = [{{ kind = 'collect', at = [3000, 3900], speed = 0 }}]"
    ));
    let frame = run.frame(TRUE_SIZE);
    let is_pointer =
        |sprite: &&render_api::Sprite| sprite.shape() == Shape::Circle && sprite.centre.x == 800.0;
    let pointer = frame.interface.sprites.iter().rfind(is_pointer).unwrap().centre;
    assert!((750.0..glyphs(&frame).last().unwrap().centre.y - 50.0).contains(&pointer.y), "{pointer}");
}
