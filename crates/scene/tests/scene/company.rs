//! Several players in one picture.

use audio_api::Sound;
use plinkton_scene::Controls;
use render_api::{Frame, Vec2};
use sim_core::{Command, Steer, Turn};

use crate::fixture::{Fixture, TRUE_SIZE, paint};

const WAYS: [Vec2; 4] = [Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y, Vec2::X];

fn four(keys: &str, groups: &str) -> Fixture {
    let mut run = Fixture::tuned(keys, groups);
    (1..4).for_each(|seat| _ = run.command(Command::Join(seat)));
    run
}

fn part(run: &mut Fixture, ticks: u32) {
    let mut turn = Turn::default();
    turn.inputs.iter_mut().zip(WAYS).for_each(|(input, way)| input.steer = Steer::along(way));
    for _ in 0..ticks {
        run.world.play(turn);
        run.scene.observe(&run.world, &mut run.cues);
    }
}

#[test]
fn the_camera_keeps_everyone_in_view_to_the_ends_of_the_arena_and_comes_back_for_one() {
    let mut run = four("arena = { size = [9000, 7000] }", "");
    for _ in 0..2000 {
        part(&mut run, 1);
        for size in [[1280, 720], [3440, 1440], [600, 900]] {
            for player in run.world.players() {
                let pixel = run.scene.to_pixel(player.at(), size);
                assert!(pixel.min(Vec2::from(size.map(|side| side as f32)) - pixel).min_element() > 0.0);
            }
        }
    }
    assert!(run.world.players()[3].at().x > 8900.0, "the camera held a player back");
    (0..3).for_each(|seat| _ = run.command(Command::Leave(seat)));
    run.ticks(400);
    let shown =
        run.scene.to_world(Vec2::new(1600.0, 0.0), TRUE_SIZE) - run.scene.to_world(Vec2::ZERO, TRUE_SIZE);
    assert!((shown.x - 1600.0).abs() < 1.0, "{shown}");
}

#[test]
fn each_player_has_a_colour_and_a_timbre_of_its_own() {
    let meal =
        "{ kind = 'collect', total = 4, at = [[600, 450], [800, 700], [800, 200], [1060, 450]], speed = 0 }";
    let mut run = four("", meal);
    run.cues.clear();
    part(&mut run, 100);
    let mut timbres = Vec::from_iter(
        run.cues
            .iter()
            .filter(|cue| matches!(cue.sound, Sound::Eat(_)))
            .map(|cue| format!("{:?}", cue.sound)),
    );
    timbres.sort();
    timbres.dedup();
    assert_eq!(timbres.len(), 4, "{timbres:?}");

    let picture = paint(&run.ticks(400).frame(TRUE_SIZE));
    let color = |seat: usize| {
        let player = &run.world.players()[seat];
        let at = player.at() + Vec2::Y * player.radius() * 0.8;
        picture.pixel(at.x as u32, at.y as u32)
    };
    for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (color(one), color(other)))) {
        assert!(one.iter().zip(other).any(|(a, b)| a.abs_diff(b) > 30), "{one:?} and {other:?}");
    }
}

#[test]
fn a_ghost_is_drawn_where_it_swims_with_the_lead() {
    let bite = "{ kind = 'collect', at = [1000, 450], speed = 0 }";
    let [mut run, mut ghost] = [0; 2].map(|_| Fixture::tuned("", bite));
    run.ticks(120);
    ghost.steer(Vec2::X).ticks(120);
    let mut frame = Frame::new(TRUE_SIZE);
    run.scene.draw_race((&run.world, Some(&ghost.world)), 0.0, &run.look, &Controls::default(), &mut frame);
    let near = |frame: &Frame| {
        frame.play.sprites.iter().filter(|it| it.centre.distance(ghost.player_at()) < 5.0).count()
    };
    assert!(near(&frame) > near(&run.frame(TRUE_SIZE)));
    assert!(frame.texts().any(|text| text.string == format!("{} behind", ghost.world.score())));
}
