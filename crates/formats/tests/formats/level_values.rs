//! What the keys and the shorthand of a level mean.

use sim_core::{
    Rect, Vec2,
    level::{Edge, Flow, Group, Kind, Level, Placement, Rgb, Span, Until},
};

use crate::support::{FOOD, level};

fn assert_near(got: &[Vec2], want: &[[f32; 2]]) {
    let near = |(got, want): (&Vec2, &[f32; 2])| got.distance(Vec2::from(*want)) < 0.01;
    assert!(got.len() == want.len() && got.iter().zip(want).all(near), "{got:?} is not {want:?}");
}

#[track_caller]
fn assert_places(keys: &str, want: &[[f32; 2]]) {
    let level = level(&format!("{FOOD}radius = 10\n{keys}"));
    let Placement::At(places) = &level.groups[0].placement else { panic!("{keys} gave no places") };
    assert_eq!(level.groups[0].total as usize, want.len());
    assert_near(places, want);
}

fn wall_parts(keys: &str) -> Vec<Vec<Vec2>> {
    level(&format!("[[wall]]\n{keys}")).walls[0].parts.clone()
}

#[test]
fn what_is_left_out_has_its_default() {
    let mut want = Level::default();
    want.name = "level".into();
    want.groups = vec![Group::new(Kind::Collect)];
    assert_eq!(*level(FOOD), want);
    assert_eq!(*level(&format!("name = ' '\n{FOOD}")), want);
}

#[test]
fn formations_put_obstacles_in_their_places() {
    assert_places("at = [5, 6]", &[[5.0, 6.0]]);
    assert_places("at = [[5, 6], [7, 8]]", &[[5.0, 6.0], [7.0, 8.0]]);
    assert_places("line = [[0, 0], [90, 0]]\ntotal = 1", &[[45.0, 0.0]]);
    assert_places(
        "line = [[0, 0], [20, 0], [20, 10]]\ntotal = 4",
        &[[0.0, 0.0], [10.0, 0.0], [20.0, 0.0], [20.0, 10.0]],
    );
    assert_places(
        "ring = { radius = 50 }\ntotal = 4",
        &[[850.0, 450.0], [800.0, 500.0], [750.0, 450.0], [800.0, 400.0]],
    );
    assert_places(
        "ring = { radius = 50, arc = [270, 90] }\ntotal = 3",
        &[[800.0, 400.0], [850.0, 450.0], [800.0, 500.0]],
    );
    assert_places("ring = { radius = 50, arc = 90 }\ntotal = 2", &[[800.0, 500.0], [800.0, 400.0]]);
    assert_places("grid = { columns = 2, rows = 1 }", &[[785.0, 450.0], [815.0, 450.0]]);
    assert_places(
        "grid = { at = [50, 50], columns = 1, rows = 2, spacing = [1, 40] }",
        &[[50.0, 30.0], [50.0, 70.0]],
    );
    assert_places(
        "rack = { at = [50, 50], rows = 2, angle = 90 }",
        &[[50.0, 50.0], [60.5, 68.19], [39.5, 68.19]],
    );
}

#[test]
fn a_line_may_end_on_the_edge_of_the_arena() {
    for total in 2..40 {
        assert_eq!(
            level(&format!("{FOOD}line = [[0, 0], [1600, 900]]\ntotal = {total}")).groups[0].total,
            total
        );
    }
}

#[test]
fn racks_and_anchors_are_at_rest_unless_told() {
    let speed = |keys: &str| level(&format!("{FOOD}{keys}")).groups[0].speed;
    assert_eq!(
        ["rack = {}", "anchored = true", "rack = {}\nspeed = 5"].map(speed),
        [0.0, 0.0, 5.0].map(Span::from)
    );
}

#[test]
fn a_box_is_centred() {
    assert_near(&wall_parts("size = [40, 10]")[0], &[[-20.0, -5.0], [20.0, -5.0], [20.0, 5.0], [-20.0, 5.0]]);
}

#[test]
fn a_path_is_mitred_at_its_joints() {
    let parts = wall_parts("path = [[0, 0], [100, 0], [100, 100]]\nthickness = 10");
    assert_near(&parts[0], &[[0.0, -5.0], [105.0, -5.0], [95.0, 5.0], [0.0, 5.0]]);
    assert_near(&parts[1], &[[105.0, -5.0], [105.0, 100.0], [95.0, 100.0], [95.0, 5.0]]);
    let closed = wall_parts("path = [[0, 0], [100, 0], [100, 100], [0, 100], [0, 0]]\nthickness = 10");
    assert_near(&closed[0], &[[-5.0, -5.0], [105.0, -5.0], [95.0, 5.0], [5.0, 5.0]]);
}

#[test]
fn a_path_may_turn_as_sharply_as_it_likes() {
    for y in [0, 1, 10, 40, 200] {
        assert_eq!(wall_parts(&format!("path = [[0, 0], [300, 0], [0, {y}]]\nthickness = 4")).len(), 2);
    }
}

#[test]
fn a_curved_wall_keeps_to_its_radius() {
    let parts = wall_parts("radius = 100\narc = [0, 90]\nthickness = 10");
    assert_eq!(parts.len(), 6);
    for corner in parts.concat() {
        assert!(
            ((corner.length() - 100.0).abs() - 5.0).abs() < 0.1 && corner.min_element() > -1.0,
            "{corner}"
        );
    }
    assert_eq!(wall_parts("radius = 100\narc = [0, 360]").len(), 24);
    assert_near(
        &wall_parts("radius = 10\nsides = 4")[0],
        &[[10.0, 0.0], [0.0, 10.0], [-10.0, 0.0], [0.0, -10.0]],
    );
}

#[test]
fn several_places_copy_a_wall() {
    let level = level("[[wall]]\nsize = 10\nat = [[1, 2], [3, 4]]\nsway = {}");
    assert_near(&[level.walls[0].at, level.walls[1].at], &[[1.0, 2.0], [3.0, 4.0]]);
    assert_eq!(level.walls[1].sway.map(|sway| (sway.reach, sway.period)), Some((Vec2::new(100.0, 0.0), 4.0)));
}

#[test]
fn all_counts_every_wave_of_the_named_groups() {
    let groups = format!("{FOOD}name = 'a'\ntotal = 3\ntimes = 2\n{FOOD}total = 5");
    let collect = |goal: &str| level(&format!("goal = {{ {goal} }}\n{groups}")).goal.collect;
    assert_eq!(["collect = 'all'", "collect_from = 'a'", ""].map(collect), [Some(11), Some(6), None]);
}

#[test]
fn one_value_stands_for_a_list_or_a_table() {
    let level =
        level(&format!("hint = 'Go'\narena.edges = 'wrap'\n{FOOD}colour = '#1aF'\nignore = 'Player'"));
    assert_eq!((&*level.style.hints[0].text, level.style.hints[0].until), ("Go", Until::Seconds(5.0)));
    assert_eq!(level.arena.edges, [Edge::Wrap; 2]);
    assert_eq!(level.groups[0].colors, [Rgb([0x11, 0xaa, 0xff])]);
    assert_eq!(level.groups[0].ignore, ["player"]);
}

#[test]
fn a_current_is_a_stream_unless_it_has_a_key_of_a_whirlpool() {
    let level = level("[[current]]\n[[current]]\npull = 7");
    let stream =
        Flow::Stream { area: Rect::sized(Vec2::new(1600.0, 900.0)), velocity: Vec2::new(100.0, 0.0) };
    let whirl = Flow::Whirl { at: Vec2::new(800.0, 450.0), radius: 300.0, swirl: 150.0, pull: 7.0 };
    assert_eq!([level.currents[0].flow, level.currents[1].flow], [stream, whirl]);
}

#[test]
fn the_largest_seed_is_exact() {
    assert_eq!(level("seed = 18446744073709551615").seed, u64::MAX);
}

#[test]
fn placeholders_in_a_hint_may_have_any_case() {
    let level = level(&format!("hint = '{{Move}}é{{DASH}} {{{{dash}} {{ {{}} {{1}}'\n{FOOD}"));
    assert_eq!(level.style.hints[0].text, "{move}é{dash} {{dash} { {} {1}");
}
