//! Every state that matters to play can be told with the colour taken out.

use render_api::{Picture, Shape, Vec2};
use sim_core::EventKind;

use crate::fixture::{Fixture, TRUE_SIZE, grey, paint, square};

const PLACE: Vec2 = Vec2::new(1200.0, 300.0);

fn view(run: &Fixture) -> Picture {
    let mut still = run.clone();
    still.look.reduced_motion = true;
    still.look.hud = false;
    paint(&still.frame(TRUE_SIZE))
}

#[track_caller]
fn assert_told_apart(one: &Fixture, other: &Fixture, at: Vec2) {
    let one = view(one);
    let other = view(other);
    let differing = square(at, 70).filter(|&at| (grey(&one, at) - grey(&other, at)).abs() > 50.0).count();
    assert!(differing >= 40, "only {differing} pixels differ");
}

fn body(kind: &str, rest: &str) -> String {
    format!(
        "{{ name = 'it', kind = '{kind}', at = {PLACE}, speed = 0, radius = 30, sides = 5, angle = 0, spin = 0, {rest} }}"
    )
}

#[test]
fn food_and_threats_of_one_shape_and_colour_differ() {
    for shape in ["circle", "polygon", "flower", "star"] {
        let run = |kind| Fixture::with("", &body(kind, &format!("shape = '{shape}', color = '#f46'")));
        assert_told_apart(&run("collect"), &run("avoid"), PLACE);
    }
}

#[test]
fn light_heavy_anchored_and_announced_threats_differ() {
    let light = Fixture::with("", &body("avoid", ""));
    let heavy = Fixture::with("player = { radius = 10 }", &body("avoid", ""));
    let anchored = Fixture::with("", &body("avoid", "anchored = true"));
    let mut announced = Fixture::with("", &body("avoid", "arrive = 2"));
    announced.until(EventKind::Warning).ticks(60);
    let runs = [light, heavy, anchored, announced];
    for (index, one) in runs.iter().enumerate() {
        runs[index + 1..].iter().for_each(|other| assert_told_apart(one, other, PLACE));
    }
}

#[test]
fn a_target_is_marked() {
    let groups =
        body("avoid", "shape = 'star'") + ", { kind = 'avoid', at = [300, 300], speed = 0, radius = 25 }";
    let run = |keys| Fixture::with(keys, &groups);
    assert_told_apart(&run("goal = { shatter = 1, shatter_from = 'it' }"), &run(""), PLACE);
}

#[test]
fn food_shows_whether_it_is_in_turn() {
    let run = |order| Fixture::with(&format!("goal = {{ order = '{order}' }}"), &body("collect", ""));
    assert_told_apart(&run("smallest_first"), &run("any"), PLACE);
}

#[test]
fn a_bite_that_would_raise_the_run_shimmers() {
    let after_eating = |radius| {
        let first = format!("{{ kind = 'collect', at = [800, 450], speed = 0, radius = {radius} }}");
        Fixture::with("", &format!("{}, {first}", body("collect", ""))).until(EventKind::Collect).clone()
    };
    assert_told_apart(&after_eating(50), &after_eating(20), PLACE);
}

#[test]
fn gates_differ_from_walls_and_from_each_other() {
    let run = |ignore| {
        let wall = format!("wall = [{{ at = {PLACE}, size = [30, 200], ignore = {ignore} }}]");
        Fixture::with(&wall, "{ name = 'motes', kind = 'collect', at = [200, 200], speed = 0 }")
    };
    assert_told_apart(&run("[]"), &run("'motes'"), PLACE);
    assert_told_apart(&run("[]"), &run("'player'"), PLACE);
    assert_told_apart(&run("'motes'"), &run("'player'"), PLACE);
}

#[test]
fn edges_that_wrap_differ_from_those_that_bounce() {
    let run =
        |edge| Fixture::with(&format!("arena = {{ size = [1200, 900], edges = {{ x = '{edge}' }} }}"), "");
    assert_told_apart(&run("wrap"), &run("bounce"), Vec2::new(200.0, 450.0));
}

#[test]
fn a_threat_about_to_wrap_round_is_announced() {
    let run = |direction| {
        let threat = format!("{{ kind = 'avoid', at = [1500, 300], speed = 200, direction = {direction} }}");
        Fixture::with("arena = { edges = { x = 'wrap' } }\nplayer = { at = [100, 450] }", &threat)
            .ticks(40)
            .clone()
    };
    assert_told_apart(&run(0), &run(180), Vec2::new(70.0, 300.0));
}

#[test]
fn ringing_and_dazed_bodies_show_it() {
    for (radius, kind) in [(25, EventKind::Carom), (60, EventKind::Thud)] {
        let at = |place| {
            format!(
                "{{ kind = 'avoid', at = {place}, radius = {radius}, sides = 5, angle = 0, spin = 0, speed = 0 }}"
            )
        };
        let mut struck = Fixture::with("", &at(Vec2::new(920.0, 450.0)));
        let id = struck.dash().until(kind).world.events().iter().find_map(|event| event.subject).unwrap().id;
        let place = struck.ticks(70).world.obstacles().get(id).unwrap().at;
        assert_told_apart(&struck, &Fixture::with("", &at(place)), place);
    }
}

#[test]
fn a_current_shows() {
    assert_told_apart(
        &Fixture::with("current = [{ velocity = [300, 0] }]", ""),
        &Fixture::with("", ""),
        PLACE,
    );
}

#[test]
fn the_aim_line_runs_to_the_target() {
    let mut ready = Fixture::with(
        "",
        "{ kind = 'avoid', at = [900, 450], radius = 25, speed = 0 }, \
         { kind = 'avoid', shape = 'star', at = [1300, 450], radius = 30, speed = 0 }",
    );
    let mut aiming = ready.clone();
    aiming.input.dash = true;
    for x in [1100.0, 1300.0] {
        assert_told_apart(ready.ticks(1), aiming.ticks(1), Vec2::new(x, 450.0));
    }
}

#[test]
fn the_halo_shows_whether_the_dash_is_ready() {
    let mut cooling = Fixture::with("", "");
    cooling.dash().ticks(100);
    let mut ready = cooling.clone();
    assert_told_apart(&cooling, ready.until(EventKind::DashReady), cooling.player_at());
}

#[test]
fn floaters_only_add_light_however_many_there_are() {
    let floaters = "{ kind = 'floating', total = 300, color = '#fff' }, { kind = 'floating', total = 40, sprite = 'ray' }";
    let frame =
        Fixture::with("", &format!("{}, {floaters}", body("avoid", "shape = 'star'"))).frame(TRUE_SIZE);
    let hides = |sprite: &render_api::Sprite| {
        [sprite.core, sprite.fill, sprite.rim, sprite.glow].iter().any(|color| color[3] > 0)
    };
    assert!(frame.floating.sprites.len() > 100 && !frame.floating.sprites.iter().any(hides));
    let picture = paint(&frame);
    let brightest = square(PLACE, 30).map(|at| grey(&picture, at)).fold(0.0, f32::max);
    assert!(brightest > grey(&picture, PLACE + 80.0) + 80.0);
}

#[test]
fn tiny_threats_in_a_crowd_are_pointed_and_tiny_food_is_not() {
    for radius in [1.0, 2.5] {
        let sparks = |kind| {
            let crowd = format!("{{ kind = '{kind}', shape = 'circle', total = 400, radius = {radius} }}");
            let frame = Fixture::with("", &crowd).frame(TRUE_SIZE);
            let stars =
                frame.play.sprites.iter().filter(|sprite| matches!(sprite.shape(), Shape::Star { .. }));
            stars.filter(|star| star.half_size.x > 4.0).count()
        };
        assert_eq!([sparks("avoid"), sparks("collect")], [400, 0]);
    }
}
