//! Curves are smooth, gates look harmless, and a turning wall shows its pivot.

use render_api::{Shape, Vec2};

use crate::fixture::{Fixture, TRUE_SIZE, grey, paint};

const MIDDLE: Vec2 = Vec2::new(800.0, 450.0);

/// A wall along most of a circle round the middle, in steps of 5 degrees.
fn curve(radius: f32, rest: &str) -> String {
    let points: Vec<_> =
        (0..=66).map(|step| (sim_core::heading(5.0 * step as f32) * radius).to_array()).collect();
    format!("{{ at = {MIDDLE}, path = {points:?}, {rest} }}")
}

#[test]
fn light_flows_along_fine_curves_without_joints() {
    let walls = [100.0, 170.0, 240.0, 310.0, 380.0].map(|radius| curve(radius, "thickness = 50"));
    let mut run = Fixture::with(&format!("wall = [{}]", walls.join(", ")), "");
    // High contrast has no moss.
    (run.look.high_contrast, run.look.hud) = (true, false);
    let picture = paint(&run.frame(TRUE_SIZE));
    let slope: Vec<_> = (40..1280)
        .map(|step| grey(&picture, MIDDLE + sim_core::heading(step as f32 / 4.0) * 398.0))
        .collect();
    let steepest = slope.windows(2).map(|pair| (pair[0] - pair[1]).abs()).fold(0.0, f32::max);
    assert!(steepest < 3.0, "a step of {steepest}");
    assert!(slope[1100] > slope[400] + 30.0, "the side toward the light is no brighter");
}

#[test]
fn a_gate_for_threats_has_none_of_their_red() {
    let gate = "wall = [{ at = [1200, 450], size = [12, 400], ignore = 'cues' }]";
    let frame =
        Fixture::with(gate, "{ name = 'cues', kind = 'avoid', at = [200, 200], speed = 0 }").frame(TRUE_SIZE);
    let sprites: Vec<_> =
        frame.play.sprites.iter().filter(|sprite| (sprite.centre.x - 1200.0).abs() < 30.0).collect();
    assert!(sprites.iter().any(|sprite| matches!(sprite.shape(), Shape::Polygon { .. })), "no likeness");
    assert!(sprites.iter().flat_map(|sprite| [sprite.fill, sprite.rim]).all(|[r, _, b, _]| r <= b));
}

#[test]
fn signs_are_spaced_along_a_curved_gate_however_short_its_parts() {
    let gate = format!("wall = [{}]", curve(200.0, "ignore = 'cues'"));
    let cues = "{ name = 'cues', kind = 'avoid', shape = 'circle', at = [200, 200], speed = 0 }";
    let frame = Fixture::with(&gate, cues).frame(TRUE_SIZE);
    let signs = frame.play.sprites.iter().filter(|sprite| matches!(sprite.shape(), Shape::Polygon { .. }));
    assert_eq!(signs.count(), 6);
}

#[test]
fn a_hub_is_on_the_pivot_and_only_in_stone() {
    let axles = |rest: &str| -> Vec<Vec2> {
        let mut run = Fixture::with(&format!("wall = [{{ at = [1200, 450], angle = 40, {rest} }}]"), "");
        let frame = run.ticks(120).frame(TRUE_SIZE);
        let boxes =
            frame.play.sprites.iter().filter(|sprite| matches!(sprite.shape(), Shape::RoundedBox { .. }));
        let on_wall = boxes.filter(|sprite| sprite.centre.distance(Vec2::new(1200.0, 450.0)) < 250.0);
        on_wall.map(|sprite| (sprite.centre * 10.0).round() / 10.0).collect()
    };
    let arm = "vertices = [[-30, -25], [220, -10], [220, 10], [-30, 25]]";
    let pivot = Vec2::new(1200.0, 450.0);
    assert_eq!(axles(&format!("{arm}, spin = 30")), [pivot]);
    assert_eq!(
        axles(&format!("{arm}, spin = 30, sway = {{ reach = [50, 0], period = 4 }}")),
        [pivot + Vec2::X * 50.0]
    );
    assert_eq!(axles("path = [[-100, 0], [0, 0], [60, 90]], spin = 30"), [pivot]);
    assert_eq!(axles(arm), []);
    assert_eq!(axles("radius = 100, arc = [0, 270], spin = 30"), []);
}

#[test]
fn a_wall_or_a_current_shows_only_from_its_warning_to_its_fading() {
    let count = |keys: &str, ticks| Fixture::tuned(keys, "").ticks(ticks).frame(TRUE_SIZE).play.sprites.len();
    for thing in ["wall = [{ size = [60, 300], spin = 20", "current = [{ swirl = 100"] {
        let keys = format!("{thing}, at = [400, 450], arrive = 1, lifetime = 1 }}]");
        let shows = [60, 170, 300, 600].map(|ticks| count(&keys, ticks) > count("", ticks));
        assert_eq!(shows, [false, true, true, false], "{thing}");
    }
}
