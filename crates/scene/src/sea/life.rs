//! What swims and drifts in each palette's water, whatever the level adds.

use glam::Vec2;
use plinkton_assets::{CAUSTICS, WHALE};
use render_api::{Color, LayerId, Sprite};
use sim_core::level::{Palette, Picture};

use super::Sea;
use super::creatures::Pose;
use crate::drawing::haze;
use crate::palette::{light, pale};

const BEHIND: LayerId = LayerId::Background;
const SPECKS: i32 = 340;
const FISH_IN_A_SCHOOL: i32 = 9;

/// How many of each thing live in one palette's water.
#[derive(Default)]
struct Life {
    /// The strength of the net of light under the surface.
    caustics: f32,
    whales: i32,
    rays: i32,
    schools: i32,
    jellyfish: i32,
    plankton: i32,
    /// Strings of rising bubbles.
    seeps: i32,
    /// Chains of lights that swim like ribbons.
    ribbons: i32,
    /// How fast the specks go: marine snow sinks, and sparks from a vent rise.
    specks: Vec2,
}

fn life_of(sea: &Sea) -> Life {
    let none = Life::default();
    match sea.drawing.world.level().style.palette {
        Palette::Kelp => {
            Life { caustics: 0.11, schools: 3, plankton: 3, seeps: 3, specks: Vec2::new(12.0, 3.0), ..none }
        }
        Palette::Twilight => {
            Life { whales: 1, jellyfish: 8, schools: 1, seeps: 1, specks: Vec2::new(-4.0, 10.0), ..none }
        }
        Palette::Abyss => {
            Life { jellyfish: 3, plankton: 6, ribbons: 3, seeps: 2, specks: Vec2::new(2.0, -16.0), ..none }
        }
        _ => {
            let specks = Vec2::new(-9.0, -3.0);
            Life { caustics: 0.17, rays: 2, schools: 3, jellyfish: 2, seeps: 3, specks, ..none }
        }
    }
}

/// What lies beyond the sea bed.
pub(super) fn draw_far(sea: &mut Sea) {
    let life = life_of(sea);
    let colors = sea.drawing.colors;
    let seconds = sea.drawing.seconds;
    // Two nets that slide and breathe against each other look like one that ripples.
    for (net, mut dice) in sea.several("caustics", if life.caustics > 0.0 { 2 } else { 0 }).enumerate() {
        let wave = Vec2::from_angle(seconds * 0.33 + dice.phase());
        let at = Vec2::new(sea.size.x * (0.45 + 0.22 * net as f32) + wave.x * 50.0, 0.0);
        let scale = Vec2::new((sea.size.x / 540.0).max(2.2) + 0.1 * wave.y, 1.35 + 0.12 * wave.x);
        let tint = light(colors.light, life.caustics * (0.8 + 0.2 * wave.y));
        sea.brush(BEHIND, tint).part(&CAUSTICS, at, Vec2::X, scale);
    }
    for mut dice in sea.several("whales", life.whales) {
        let side = dice.sign();
        let start = Vec2::new(dice.between(0.35, 0.65), 0.0);
        let x = sea.drift(start, Vec2::X * side * 14.0, 0.05, 560.0).x;
        let at = Vec2::new(x, sea.size.y * dice.between(0.25, 0.4) + 14.0 * (seconds * 0.3).sin());
        let tilt = 0.05 * (seconds * 0.3).cos() - 0.08;
        let tint = colors.life[0].brighten(0.75).fade(0.36);
        sea.brush(BEHIND, tint).part(&WHALE, at, Vec2::from_angle(tilt * side), Vec2::new(side, 1.0) * 1.5);
    }
    swimmers(sea, Picture::Ray, life.rays, [60.0, 95.0], 0.2);
}

/// What lies between the sea bed and the play, and the blurs that drift in front of it all.
pub(super) fn draw_near(sea: &mut Sea) {
    let life = life_of(sea);
    swimmers(sea, Picture::Jellyfish, life.jellyfish, [34.0, 92.0], 0.36);
    swimmers(sea, Picture::Plankton, life.plankton, [18.0, 34.0], 0.3);
    schools(sea, life.schools);
    ribbons(sea, life.ribbons);
    seeps(sea, life.seeps);
    for mut dice in sea.several("specks", SPECKS) {
        let nearness = dice.roll().powi(2);
        let velocity = (life.specks + (dice.point() - 0.5) * 9.0) * (0.4 + nearness);
        let at = sea.drift(dice.point(), velocity, 0.15 + 0.65 * nearness, 8.0);
        let twinkle = sea.drawing.pulse(dice.between(0.1, 0.4), dice.phase());
        let color = light(pale(sea.life(&mut dice), 0.45), (0.14 + 0.26 * nearness) * (0.4 + twinkle));
        sea.put(BEHIND, Sprite::circle(at, 1.1 + 1.3 * nearness).fill(color));
    }
    for mut dice in sea.several("blurs", 9) {
        let radius = dice.between(26.0, 85.0);
        let at = sea.drift(dice.point(), life.specks * dice.between(1.5, 3.0), 1.5, 110.0);
        let color = sea.life(&mut dice);
        let blur = Sprite::circle(at, radius).gradient(light(color, 0.018), light(color, 0.042));
        sea.put(LayerId::Floating, blur.soft(radius * 0.35));
    }
}

fn swimmers(sea: &mut Sea, picture: Picture, count: i32, [small, large]: [f32; 2], strength: f32) {
    for (index, mut dice) in sea.several("swimmers", count).enumerate() {
        dice = dice.of(large as i32);
        let nearness = dice.roll();
        let radius = small + (large - small) * nearness * nearness;
        let color = sea.life(&mut dice);
        let velocity = match picture {
            Picture::Jellyfish => Vec2::new(dice.between(-5.0, 5.0), -7.0),
            Picture::Ray => Vec2::new(dice.sign() * 26.0, dice.between(-9.0, 9.0)),
            _ => Vec2::from_angle(dice.phase()) * 11.0,
        } * (0.7 + nearness);
        // Each starts in a column of its own, or a few would bunch.
        let start = Vec2::new((index as f32 + dice.roll()) / count as f32, dice.between(0.15, 0.85));
        let at = sea.drift(start, velocity, 0.15 + 0.3 * nearness, radius * 1.9);
        let strength = strength * (0.45 + 0.55 * nearness);
        if picture == Picture::Jellyfish {
            sea.put(BEHIND, haze(at - Vec2::Y * radius * 0.6, radius * 1.3, light(color, strength * 0.22)));
        }
        let pose = Pose { at, radius, facing: velocity.normalize(), phase: dice.phase() };
        sea.brush(BEHIND, light(color, strength)).picture(picture, pose);
    }
}

/// Each fish follows the same winding path as the others of its school.
fn schools(sea: &mut Sea, count: i32) {
    for (index, mut dice) in sea.several("schools", count).enumerate() {
        let nearness = dice.roll();
        let side = dice.sign();
        let phase = dice.phase();
        let start =
            Vec2::new(dice.between(0.15, 0.85), 0.25 + 0.45 * (index as f32 + dice.roll()) / count as f32);
        let middle =
            sea.drift(start, Vec2::X * side * (24.0 + 22.0 * nearness), 0.15 + 0.2 * nearness, 240.0);
        let size = 13.0 + 9.0 * nearness;
        let color = pale(sea.life(&mut dice), 0.15);
        for fish in 0..FISH_IN_A_SCHOOL {
            let mut dice = dice.of(fish);
            let along = fish as f32 / FISH_IN_A_SCHOOL as f32 - 0.45;
            let place = (fish as f32 * 2.4).sin();
            let dart = 0.5 * (sea.drawing.seconds * 0.6 + dice.phase()).sin();
            let at = middle + Vec2::new(along * 13.0 + dart, place * (2.8 - 3.5 * along.abs())) * size;
            let (rise, slope) = (at.x * 0.006 + phase).sin_cos();
            let facing = Vec2::new(1.0, slope * 0.27).normalize() * side;
            let pose = Pose {
                at: at + Vec2::Y * rise * 45.0,
                radius: size * dice.between(0.8, 1.1),
                facing,
                phase: dice.phase(),
            };
            sea.brush(BEHIND, light(color, 0.2 + 0.13 * nearness)).picture(Picture::Fish, pose);
        }
    }
}

fn ribbons(sea: &mut Sea, count: i32) {
    const BEADS: i32 = 30;
    for mut dice in sea.several("ribbons", count) {
        let course = Vec2::from_angle(dice.between(-0.5, 0.5)) * dice.sign();
        let middle = sea.drift(dice.point(), course * 16.0, 0.3, 200.0);
        let phase = dice.phase();
        let color = sea.life(&mut dice);
        for bead in 0..BEADS {
            let along = bead as f32 / BEADS as f32;
            let wave = (along * 7.0 + sea.drawing.seconds * 0.8 + phase).sin();
            let at = middle + course.rotate(Vec2::new((along - 0.5) * 340.0, wave * (34.0 - 20.0 * along)));
            let strength = (0.2 + 0.8 * along) * (0.14 + 0.3 * sea.drawing.pulse(0.3, along * 12.0).powi(2));
            let bead = Sprite::circle(at, 1.5 + 2.5 * along).fill(light(pale(color, 0.3), strength));
            sea.put(BEHIND, bead.glow(light(color, strength * 0.6), 14.0));
        }
    }
}

fn seeps(sea: &mut Sea, count: i32) {
    for mut dice in sea.several("seeps", count) {
        let x = sea.drift(dice.point(), Vec2::ZERO, 0.22, 40.0).x;
        for _ in 0..7 {
            let radius = dice.between(3.0, 9.0);
            let y = sea.drift(dice.point(), Vec2::NEG_Y * (34.0 + 5.0 * radius), 0.22, 20.0).y;
            let phase = dice.phase();
            let risen = 1.0 - y / sea.size.y;
            let at = Vec2::new(x + (y * 0.02 + phase).sin() * (5.0 + 20.0 * risen), y);
            let tint = light(sea.drawing.colors.accent.mix(Color::WHITE, 0.3), 0.4);
            sea.brush(BEHIND, tint).picture(Picture::Bubble, Pose { at, radius, facing: Vec2::X, phase });
        }
    }
}
