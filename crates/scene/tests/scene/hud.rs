//! The HUD fits, and hints come one at a time.

use render_api::{Shape, Sprite, Vec2};
use sim_core::EventKind;

use crate::fixture::{Fixture, TRUE_SIZE, glyphs};

#[test]
fn the_fullest_hud_is_neither_clipped_nor_overlapping_at_any_size() {
    let keys = format!(
        "name = '{}'\nhint = '{}'\narena = {{ size = [6000, 4000] }}\nplayer = {{ health = 7, radius = 150 }}\n\
         goal = {{ collect = 1200, shatter = 10, survive = 600, time_limit = 900 }}",
        "Wide Waters ".repeat(5),
        "Hold {dash} and swim with {move}. ".repeat(5),
    );
    let groups = "{ kind = 'collect', total = 1500, radius = 4, area = [2600, 1600, 3400, 2400] }, { kind = 'avoid', total = 12 }";
    let mut run = Fixture::with(&keys, groups);
    run.steer(Vec2::X).ticks(60);
    assert!(run.world.score() > 10_000 && run.world.streak().time_left() > 0.0);
    for size in [[1280, 720], [1280, 800], [3440, 1440], [600, 900], [900, 900]] {
        for scale in [0.8, 1.0, 1.25, 1.5] {
            run.look.text_scale = scale;
            let frame = run.frame(size);
            let far = Vec2::new(size[0] as f32, size[1] as f32);
            let letters = glyphs(&frame);
            assert!(letters.len() > 100);
            let is_disc = |sprite: &&Sprite| sprite.shape() == Shape::Circle;
            let discs: Vec<_> = frame.interface.sprites.iter().filter(is_disc).collect();
            for (index, letter) in letters.iter().enumerate() {
                let margin = (letter.centre - letter.half_size).min(far - letter.centre - letter.half_size);
                assert!(margin.min_element() > 4.0, "clipped at {size:?} × {scale}: {}", letter.centre);
                // Neighbouring letters' boxes may touch, so only their middles count.
                let overlaps = |other: &Sprite| {
                    (letter.centre - other.centre)
                        .abs()
                        .cmplt((letter.half_size + other.half_size) * 0.55)
                        .all()
                };
                let other =
                    letters[..index].iter().chain(discs.iter().copied()).find(|other| overlaps(other));
                assert_eq!(other, None, "overlap at {size:?} × {scale}");
            }
        }
    }
}

#[test]
fn hints_make_way_when_they_are_obeyed() {
    let hints = "hint = [{ text = 'A', until = 'move' }, { text = 'BB', until = 'dash' }, { text = 'CCC', until = 2 }]";
    let mut run = Fixture::with(hints, "");
    let letters = |run: &mut Fixture| {
        glyphs(&run.frame(TRUE_SIZE)).iter().filter(|glyph| glyph.centre.y > 800.0).count()
    };
    assert_eq!(letters(run.ticks(600)), 1);
    assert_eq!(letters(run.steer(Vec2::X).ticks(600)), 2);
    assert_eq!(letters(run.dash().until(EventKind::Dash).ticks(60)), 3);
    assert_eq!(letters(run.ticks(300)), 0);
}

#[test]
fn points_earned_together_share_one_pop_up() {
    let mut run =
        Fixture::with("", "{ kind = 'collect', at = [[790, 450], [810, 450]], radius = 9, speed = 0 }");
    let in_play = |run: &mut Fixture| {
        glyphs(&run.frame(TRUE_SIZE)).iter().filter(|glyph| glyph.centre.y > 200.0).count()
    };
    assert_eq!(in_play(run.until(EventKind::Collect)), "+200".len());
    assert_eq!(in_play(run.ticks(120)), 0);
}

#[test]
fn the_largest_text_keeps_to_one_row_on_a_wide_screen() {
    let mut run = Fixture::with("name = 'Pond'", "{ kind = 'collect', total = 9 }");
    run.look.text_scale = 1.5;
    for size in [[1280, 720], [1280, 800], [1920, 1200]] {
        let lowest = glyphs(&run.frame(size)).iter().map(|letter| letter.centre.y).fold(0.0, f32::max);
        assert!(lowest < 0.2 * size[1] as f32, "a letter is at {lowest} of {size:?}");
    }
}

#[test]
fn the_hud_follows_the_text_size_both_ways() {
    let mut run = Fixture::with("name = 'Pond'", "");
    let heights = [0.8, 1.0, 1.5].map(|scale| {
        run.look.text_scale = scale;
        let frame = run.frame(TRUE_SIZE);
        let name = frame.texts().find(|text| text.string == "Pond").unwrap();
        ((name.max.y - name.min.y) / (19.0 * 1.25) * 100.0).round()
    });
    assert_eq!(heights, [80.0, 100.0, 150.0]);
}

#[test]
fn a_hint_gives_way_smoothly_to_a_threat_but_not_to_food() {
    let opacities = |kind: &str| -> Vec<u8> {
        let body = format!("{{ kind = '{kind}', at = [400, 850], radius = 20, speed = 200, direction = 0 }}");
        let mut run = Fixture::with("hint = { text = 'Swim', until = 60 }", &body);
        let mut opacity = || glyphs(&run.ticks(2).frame(TRUE_SIZE)).last().unwrap().fill[3];
        (0..260).map(|_| opacity()).collect()
    };
    assert!(opacities("collect").iter().all(|&opacity| opacity == 255));
    let seen = opacities("avoid");
    // The threat reaches the hint's panel after about 96 of these frames.
    assert!(seen[40] == 255 && seen[96] < 150 && seen[259] == 255, "{seen:?}");
    assert!(seen.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 12));
}

#[test]
fn a_bank_is_named_and_heard_and_a_goal_of_points_has_a_dial() {
    let mut run = Fixture::tuned(
        "goal = { score = 5000 }\nplayer = { at = [1200, 200] }",
        "{ kind = 'avoid', at = [1300, 200], radius = 20, sides = 12, speed = 0 }, \
         { kind = 'avoid', at = [1100, 200], radius = 40, speed = 0 }, { kind = 'collect', total = 60, area = [0, 600, 600, 900] }",
    );
    assert!(run.says("0 / 5,000"));
    run.dash().until(EventKind::Carom).steer(Vec2::Y).until(EventKind::Shatter);
    assert!(run.says("BANK! +") && run.cues.iter().any(|cue| cue.sound == audio_api::Sound::Trick));
}
