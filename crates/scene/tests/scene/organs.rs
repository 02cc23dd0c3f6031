//! How mutations look and sound.

use std::collections::HashSet;

use audio_api::Sound;
use render_api::{Shape, Sprite, Vec2};
use sim_core::level::Layer;
use sim_core::{EventKind, Mutation};

use crate::fixture::{Fixture, TRUE_SIZE};

const STAR: &str =
    "{ kind = 'avoid', shape = 'star', at = [1000, 450], radius = 40, speed = 0, anchored = true }";

fn holding(mutations: &[&str], groups: &str) -> Fixture {
    Fixture::tuned(&format!("player = {{ mass = 34, toll = 0.25, mutations = {mutations:?} }}"), groups)
}

fn sprites(run: &Fixture) -> Vec<Sprite> {
    run.frame(TRUE_SIZE).play.sprites
}

#[test]
fn each_mutation_has_a_look_and_a_voice_of_its_own_and_its_second_rank_is_more() {
    let mut looks = vec![sprites(&holding(&[], ""))];
    let mut voices = HashSet::new();
    for name in Mutation::ALL.iter().map(|mutation| mutation.name()) {
        let [first, second] = [1, 2].map(|rank| holding(&vec![name; rank], ""));
        let look = sprites(&first);
        assert!(!looks.contains(&look) && sprites(&second).len() > look.len(), "{name}");
        looks.push(look);
        let [first, second] =
            [first, second].map(|run| run.scene.mix(&run.world).song.unwrap().parts[0].unwrap());
        assert!(voices.insert(first.0) && first.1 == 1 && second == (first.0, 2), "{name}");
    }
}

#[test]
fn a_mark_is_drawn_at_its_true_reach_and_length() {
    let mut run = holding(&["fermata", "glissando"], "");
    run.input.dash = true;
    let dome = run.ticks(10).world.marks()[0];
    let is_rim = |sprite: &Sprite| {
        sprite.centre.distance(dome.at) < 0.1 && sprite.half_size.abs_diff_eq(Vec2::splat(dome.radius), 0.1)
    };
    assert!(sprites(&run).iter().any(is_rim));

    run.input.dash = false;
    let string = run.until(EventKind::Dash).ticks(2).world.marks()[0];
    let is_string = |sprite: &Sprite| {
        let length = 2.0 * (sprite.half_size.x - sprite.half_size.y);
        sprite.centre.distance(string.at.midpoint(string.to)) < 0.1
            && (length - string.at.distance(string.to)).abs() < 0.1
    };
    assert!(string.mutation == Mutation::Glissando && sprites(&run).iter().any(is_string));
}

#[test]
fn a_spark_is_heard_and_has_no_points() {
    let mut run = holding(&["spit"], "");
    run.dash().until(EventKind::Trigger).ticks(40);
    assert!(run.cues.iter().any(|cue| matches!(cue.sound, Sound::Organ(_))));
    let spark = run.world.obstacles().layer(Layer::Play).find(|body| run.world.is_spark(body)).unwrap();
    let drawn: Vec<_> =
        sprites(&run).into_iter().filter(|sprite| sprite.centre.distance(spark.at) < 1.0).collect();
    assert!(!drawn.is_empty() && drawn.iter().all(|sprite| sprite.shape() == Shape::Circle));
}

#[test]
fn a_threat_passes_over_a_cell_that_is_out_of_reach() {
    let is_cell_on_top = |mutations: &[&str]| {
        let mut run = holding(mutations, STAR);
        run.steer(Vec2::X).until(EventKind::Hit).ticks(20);
        let sprites = sprites(&run);
        let star = sprites.iter().position(|sprite| matches!(sprite.shape(), Shape::Star { .. }));
        let halo = sprites.iter().position(|sprite| {
            sprite.centre.distance(run.player_at()) < 0.1
                && (sprite.half_size.x - run.world.player().unwrap().reach()).abs() < 0.01
        });
        halo.unwrap() > star.unwrap()
    };
    assert!(is_cell_on_top(&[]) && !is_cell_on_top(&["shadow"]));
}
