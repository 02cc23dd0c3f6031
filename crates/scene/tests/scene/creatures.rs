//! Creatures and bosses.

use plinkton_formats::LevelSource;
use render_api::{Backdrop, Color, Frame, Sprite, Vec2};
use sim_core::level::{Kind, Layer};
use sim_core::{Obstacle, Phase, Pose, Shape, collide};

use crate::fixture::{Fixture, SPARE_FOOD, TRUE_SIZE, grey, paint, square};

const SPECIES: [&str; 11] = [
    "puffer",
    "eel",
    "clam",
    "crab",
    "minnow",
    "rival",
    "hermit",
    "siphonophore",
    "angler",
    "bell_jelly",
    "whale",
];
const SHAPES: [&str; 5] = [
    "shape = 'circle'",
    "sides = 3",
    "sides = 32",
    "shape = 'star', sides = 32",
    "vertices = [[30, 0], [-10, 1], [-10, -1]]",
];
const PLACE: Vec2 = Vec2::new(1100.0, 450.0);

pub(crate) fn level(groups: &str) -> Fixture {
    let text =
        format!("format = 2\nplayer = {{ at = [200, 450], health = 99 }}\ngroup = [{SPARE_FOOD}, {groups}]");
    Fixture::start(&LevelSource::from_text("test", &text), true)
}

/// One that stands still, with these keys besides.
fn lone(keys: &str) -> Fixture {
    level(&format!("{{ kind = 'avoid', at = {PLACE}, speed = 0, spin = 0, angle = 20, {keys} }}"))
}

fn threat(run: &Fixture) -> Obstacle {
    run.world.obstacles().layer(Layer::Play).find(|body| body.kind == Kind::Avoid).unwrap()
}

/// A head that arrives and dies, with parts and links that come loose, and the species as food and scenery.
fn menagerie(species: &str, shape: &str, radius: f32) -> Fixture {
    let look = format!("sprite = '{species}', {shape}, radius = {radius}");
    level(&format!(
        "{{ name = 'head', kind = 'avoid', {look}, at = {PLACE}, speed = 40, health = 3, arrive = 0.1, lifetime = 2.5, \
           lunge = {{ speed = 200, every = 2 }}, inhale = {{ speed = 50, range = 300, period = 2 }} }},
         {{ kind = 'avoid', {look}, on = 'head', at = [[0, 0], [50, 30]] }},
         {{ kind = 'avoid', {look}, on = 'head', links = 3 }},
         {{ kind = 'avoid', sprite = '{species}', radius = 8, at = [500, 100], outgrow = 0.9 }},
         {{ kind = 'collect', sprite = '{species}', radius = {radius}, at = [500, 700] }},
         {{ kind = 'background', {look} }}, {{ kind = 'floating', {look} }}"
    ))
}

fn play(run: &mut Fixture, frame: &mut Frame) {
    for _ in 0..60 {
        run.cues.clear();
        run.ticks(9).draw(frame);
        let sprites = frame.layers().into_iter().flat_map(|layer| &layer.sprites);
        assert!(sprites.into_iter().all(|sprite| sprite.centre.is_finite() && sprite.half_size.is_finite()));
    }
}

#[test]
fn every_species_draws_in_every_role_on_any_shape_without_allocating() {
    let mut frame = Frame::new([640, 360]);
    for species in SPECIES {
        for (shape, radius) in SHAPES.into_iter().zip([60.0, 4.0, 30.0, 45.0, 90.0]) {
            let mut run = menagerie(species, shape, radius).alone();
            play(&mut run.clone(), &mut frame);
            for _ in 0..60 {
                run.ticks(9);
                let counted = allocation_counter::measure(|| run.draw(&mut frame));
                assert_eq!(counted.count_total, 0, "{species} on {shape}");
            }
        }
    }
}

#[test]
fn a_creature_is_solid_only_where_it_hits_and_has_a_bright_rim_there() {
    let whale =
        "vertices = [[14, -2], [14, 2], [11, 6], [-6, 6.5], [-14, 3], [-14, -3], [-6, -6.5], [11, -6]]";
    for species in SPECIES {
        for outline in ["shape = 'circle'", "sides = 3", "sides = 7", whale] {
            let mut run = lone(&format!("sprite = '{species}', boss = 'Boss', radius = 80, {outline}"));
            let id = threat(run.ticks(30)).id;
            let (shape, pose) = run.world.obstacles().shape(id).unwrap();
            let mut frame = run.frame(TRUE_SIZE);
            frame.backdrop = Backdrop::plain(Color::BLACK);
            for layer in [&mut frame.background, &mut frame.floating, &mut frame.interface] {
                layer.sprites.clear();
            }
            let is_solid =
                |sprite: &Sprite| [sprite.core, sprite.fill, sprite.rim].iter().any(|color| color[3] > 200);
            frame.play.sprites.retain(is_solid);
            frame.play.sprites.iter_mut().for_each(|sprite| sprite.glow_radius = 0.0);
            let picture = paint(&frame);
            let probes = [0.05, 1.0].map(|radius| Shape::circle(radius).unwrap());
            let touches =
                |probe: usize, at| collide(&probes[probe], Pose::facing(at, Vec2::X), &shape, pose).is_some();
            let is_within = |at: Vec2, depth: f32| {
                (0..8).all(|turn| touches(0, at + Vec2::from_angle(turn as f32 * 0.785) * depth))
            };
            for at in square(PLACE, 130) {
                let shade = grey(&picture, at);
                if !touches(1, at) {
                    assert!(shade < 6.0, "{species} on {outline} spills at {at}");
                } else if is_within(at, 1.0) && !is_within(at, 2.2) {
                    assert!(shade > 140.0, "{species} on {outline} has a dim rim at {at}");
                }
            }
        }
    }
}

#[test]
fn a_creature_looms_in_the_background_and_dies_into_the_floating_layer() {
    let counts = |sprite: &str, is_now: fn(Phase) -> bool| {
        let mut run = lone(&format!("{sprite} radius = 60, arrive = 0.1, lifetime = 1"));
        let has_come =
            |run: &Fixture| run.world.obstacles().layer(Layer::Play).any(|body| is_now(body.phase));
        assert!((0..600).any(|_| has_come(run.ticks(1))));
        let frame = run.ticks(10).frame(TRUE_SIZE);
        [frame.background.sprites.len(), frame.floating.sprites.len()]
    };
    let arriving = |phase| matches!(phase, Phase::Arriving(_));
    let exploding = |phase| matches!(phase, Phase::Exploding(_));
    assert!(counts("sprite = 'crab',", arriving)[0] > counts("", arriving)[0] + 4);
    assert!(counts("sprite = 'crab',", exploding)[1] > counts("", exploding)[1] + 20);
}

#[test]
fn a_threat_with_no_species_still_shows_its_attacks_health_and_note() {
    let sprites =
        |keys: &str| lone(&format!("radius = 50, {keys}")).ticks(230).frame(TRUE_SIZE).play.sprites.len();
    let plain = sprites("sides = 6");
    for keys in [
        "lunge = { speed = 300, every = 2 }",
        "inhale = { speed = 1, range = 300, period = 4 }",
        "health = 3",
        "health = 'unbreakable'",
        "hurt_by = 'A4'",
    ] {
        assert!(sprites(&format!("sides = 6, {keys}")) >= plain + 3, "{keys}");
    }
}
