//! Each setting has its effect, and the picture depends on nothing else.

use plinkton_formats::LevelSource;
use plinkton_scene::{Look, Stats};
use render_api::{Frame, Picture, Shape, Vec2};
use sim_core::EventKind;

use crate::fixture::{Fixture, TRUE_SIZE, glyphs, grey, paint, square};

const THREAT: &str =
    "{ kind = 'avoid', shape = 'star', at = [1000, 450], radius = 30, speed = 0, color = '#123' }";

fn framed(run: &Fixture, change: impl FnOnce(&mut Look)) -> Frame {
    let mut run = run.clone();
    change(&mut run.look);
    run.frame(TRUE_SIZE)
}

#[test]
fn text_scale_scales_the_text_within_its_range() {
    let run = Fixture::with("", "");
    let height = |scale| {
        glyphs(&framed(&run, |look| look.text_scale = scale))
            .iter()
            .map(|glyph| glyph.half_size.y)
            .sum::<f32>()
    };
    assert!((height(1.5) / height(1.0) - 1.5).abs() < 0.1);
    assert_eq!([height(9.0), height(0.1), height(f32::NAN)], [height(1.5), height(0.8), height(1.0)]);
}

#[test]
fn shake_scales_the_throw_and_reduced_motion_stops_it() {
    let mut run = Fixture::with("", THREAT);
    run.steer(Vec2::X).until(EventKind::Hit);
    let star = |frame: Frame| {
        frame.play.sprites.iter().find(|sprite| matches!(sprite.shape(), Shape::Star { .. })).unwrap().centre
    };
    let [none, half, full] = [0.0, 0.5, 1.0].map(|shake| star(framed(&run, |look| look.shake = shake)));
    assert!(full.distance(none) > 8.0 && half.distance(none.midpoint(full)) < 0.01);
    assert_eq!(star(framed(&run, |look| look.reduced_motion = true)), none);
}

#[test]
fn reduced_motion_stills_the_water() {
    for (reduced, moves) in [(true, false), (false, true)] {
        let mut run = Fixture::with("", THREAT);
        run.look.reduced_motion = reduced;
        let before = paint(&run.frame([320, 180]));
        run.scene.advance(1.0);
        assert_eq!(paint(&run.frame([320, 180])) != before, moves);
    }
}

#[test]
fn high_contrast_dims_the_scenery_and_brightens_a_dark_threat() {
    let run = Fixture::with("", &format!("{THREAT}, {{ kind = 'background', total = 40 }}"));
    let [usual, stark] = [false, true].map(|is_on| paint(&framed(&run, |look| look.high_contrast = is_on)));
    let light = |picture: &Picture, at, half| square(at, half).map(|at| grey(picture, at)).sum::<f32>();
    let water = Vec2::new(400.0, 400.0);
    let threat = Vec2::new(1000.0, 450.0);
    assert!(light(&stark, water, 200) < 0.35 * light(&usual, water, 200));
    assert!(light(&stark, threat, 14) > 2.0 * light(&usual, threat, 14));
}

#[test]
fn the_hud_and_its_hints_can_be_hidden() {
    let run = Fixture::with("hint = 'Swim'", "");
    let all = glyphs(&run.frame(TRUE_SIZE)).len();
    assert_eq!(glyphs(&framed(&run, |look| look.hints = false)).len(), all - "Swim".len());
    assert!(framed(&run, |look| look.hud = false).interface.sprites.is_empty());
}

#[test]
fn the_overlay_adds_figures_outlines_and_contacts() {
    let mut run = Fixture::with("", THREAT);
    let debugged = |run: &Fixture, adapter: &str| {
        let mut stats = Stats::default();
        stats.adapter = adapter.into();
        framed(run, |look| look.debug = Some(stats))
    };
    let added =
        |run: &Fixture| debugged(run, "").play.sprites.len() - run.frame(TRUE_SIZE).play.sprites.len();
    assert_eq!(glyphs(&debugged(&run, "GPU")).len(), glyphs(&debugged(&run, "")).len() + 3);
    let outlines = added(&run);
    assert!(outlines >= 2 + 6, "the player, the food and a star's sides");
    assert_eq!(added(run.steer(Vec2::X).until(EventKind::Hit)), outlines + 4, "a dot and an arrow");
}

#[test]
fn each_palette_has_its_own_water_and_life() {
    let frames = ["lagoon", "kelp", "twilight", "abyss"]
        .map(|name| Fixture::with(&format!("palette = '{name}'"), "").frame(TRUE_SIZE));
    for (index, frame) in frames.iter().enumerate() {
        let pictures =
            frame.background.sprites.iter().filter(|sprite| matches!(sprite.shape(), Shape::Image(_)));
        assert!(pictures.count() > 30);
        assert!(frames[..index].iter().all(|other| other.backdrop.water != frame.backdrop.water));
    }
}

#[test]
fn a_level_shows_its_own_picture() {
    let blue = Picture::new([1500, 8], [0, 0, 255, 255].repeat(1500 * 8)).unwrap().to_png().unwrap();
    let level = "format = 1\ngroup = [{ kind = 'collect', at = [400, 400], radius = 300, angle = 0, sprite = 'blue.png' }]";
    let run = Fixture::start(&LevelSource::from_text("test", level).with_image("blue.png", blue), true);
    let [r, g, b, _] = paint(&run.frame(TRUE_SIZE)).pixel(300, 400);
    assert!(b > 200 && r.max(g) < 60, "{r} {g} {b}");
}

#[test]
fn the_same_calls_give_the_same_frames_and_cues() {
    let play = || {
        let mut run = Fixture::with("", "{ kind = 'avoid', total = 20 }, { kind = 'collect', total = 40 }");
        run.steer(Vec2::ONE).ticks(60).dash().ticks(100);
        (paint(&run.frame([640, 360])), run.cues)
    };
    assert_eq!(play(), play());
}

#[test]
fn every_built_in_level_draws_soundly_at_any_size() {
    for (name, text) in plinkton_assets::LEVELS {
        let mut run = Fixture::start(&LevelSource::from_text(name, text), true);
        run.look.debug = Some(Stats::default());
        run.steer(Vec2::X).dash().ticks(20);
        for size in [[0, 0], [1, 1], [8192, 1], [1, 8192], [600, 900], [3440, 1440]] {
            let frame = run.frame(size);
            let mut sprites = frame.layers().into_iter().flat_map(|layer| &layer.sprites);
            let unsound =
                sprites.find(|sprite| !(sprite.centre + sprite.half_size + sprite.rotation).is_finite());
            assert_eq!(unsound, None, "{name} at {size:?}");
        }
    }
}

#[test]
fn a_picture_fills_its_body_under_the_rim_and_the_core() {
    let pictured = |is_opaque: fn(Vec2) -> bool, kind: &str| {
        let pixels = square(Vec2::ZERO, 32).flat_map(|at| [0, 0, 255, if is_opaque(at) { 255 } else { 0 }]);
        let png = Picture::new([64, 64], pixels.collect()).unwrap().to_png().unwrap();
        let level = format!(
            "format = 1\nplayer = {{ radius = 90 }}\ngoal = {{ survive = 9 }}\n\
             group = [{{ kind = '{kind}', shape = 'circle', at = [400, 400], radius = 80, angle = 0, sprite = 'a.png' }}]"
        );
        paint(
            &Fixture::start(&LevelSource::from_text("test", &level).with_image("a.png", png), true)
                .frame(TRUE_SIZE),
        )
    };
    let is_blue = |[r, g, b, _]: [u8; 4]| b > 200 && r.max(g) < 60;
    for kind in ["avoid", "collect"] {
        let disc = pictured(|at| at.length() < 32.0, kind);
        assert!(is_blue(disc.pixel(467, 400)) && !is_blue(disc.pixel(478, 400)), "{kind}");
        assert_eq!(is_blue(disc.pixel(400, 400)), kind == "collect");
        let tile = pictured(|_| true, kind);
        assert!(is_blue(tile.pixel(448, 448)) && !is_blue(tile.pixel(460, 460)), "{kind}");
    }
}
