//! Walls, which are stone, and gates, which are light and show who passes.

use arrayvec::ArrayVec;
use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::{Kind, Layer, Outline};
use sim_core::limits::MAX_VERTICES;
use sim_core::{WallPart, World};

use super::{color_of, sides};
use crate::dice::Dice;
use crate::palette::{light, pale};
use crate::stage::Stage;

/// The most pairs of a wall and a group that are looked at, so that any level starts at once.
const MOST_PAIRS: usize = 1_000_000;
/// The most parts in a frame that get moss or a gate's details.
const MOST_ORNATE: usize = 160;
/// How far into a wall its lit edge fades.
const BEVEL: f32 = 8.0;
const BAR_PITCH: f32 = 15.0;
const SIGN_PITCH: f32 = 120.0;

/// Who passes through a wall. `None` is the player, who comes first.
type Passers = ArrayVec<Option<usize>, 3>;

/// What each of a level's walls lets through.
#[derive(Clone, Debug)]
pub(crate) struct Walls(Vec<Passers>);

impl Walls {
    pub(crate) fn new(world: &World) -> Self {
        let level = world.level();
        let groups = level.groups.iter().enumerate().filter(|(_, group)| group.kind.layer() == Layer::Play);
        let groups = groups.map(|(index, _)| Some(index)).take(MOST_PAIRS / level.walls.len().max(1));
        let everyone: Vec<_> = std::iter::once(None).chain(groups).collect();
        let passers =
            |wall| everyone.iter().copied().filter(|&who| !world.wall_stops(wall, who)).take(3).collect();
        Self((0..level.walls.len()).map(passers).collect())
    }

    pub(super) fn draw(&self, stage: &mut Stage) {
        let (world, lag, visible) = (stage.world, stage.lag, stage.visible);
        let shown =
            world.walls().iter().filter(|part| visible.grown(part.radius() + 20.0).contains(part.at(lag)));
        let (stones, gates) = (shown.clone().filter(|part| self.0[part.wall()].is_empty()), shown);
        for (count, part) in gates.filter(|part| !self.0[part.wall()].is_empty()).enumerate() {
            draw_gate(stage, part, &self.0[part.wall()], count < MOST_ORNATE);
        }
        // All edges go under all faces, so that parts which overlap look like one stone.
        let (stone, accent) = (stage.colors.stone, stage.colors.accent);
        let (bevel, edge) = (stone.mix(accent, 0.24), pale(stone.mix(accent, 0.8), 0.1));
        let width = stage.stroke(2.0);
        for part in stones.clone() {
            let shape = shape(stage, part);
            stage.put(shape.fill(bevel).rim(edge, width).glow(stage.colors.panel.fade(0.6), 18.0));
        }
        for part in stones.clone() {
            let face = shape(stage, part).gradient(stone.brighten(0.62), stone.brighten(0.95));
            stage.put(face.rim(Color::CLEAR, width + BEVEL / 2.0).soft(BEVEL));
        }
        if !stage.look.high_contrast && stones.clone().count() <= MOST_ORNATE {
            stones.for_each(|part| draw_moss(stage, part));
        }
    }
}

fn shape(stage: &mut Stage, part: &WallPart) -> Sprite {
    let outline = stage.frame.outlines.add(part.corners().iter().copied());
    Sprite::outline(part.at(stage.lag), outline, part.radius()).rotation(part.rotation(stage.lag))
}

/// A part measured along its longest side.
struct Slab {
    at: Vec2,
    /// The unit vector of that side.
    along: Vec2,
    /// The corners from the centroid, with x along that side.
    corners: ArrayVec<Vec2, MAX_VERTICES>,
    start: f32,
    length: f32,
}

impl Slab {
    fn new(part: &WallPart, lag: f32) -> Self {
        let edges = sides(part.corners()).map(|(from, to)| to - from);
        let longest = edges.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let axis = longest.unwrap_or(Vec2::X).normalize_or(Vec2::X);
        let turned = |corner: &Vec2| Vec2::new(axis.dot(*corner), axis.perp_dot(*corner)) * part.radius();
        let corners: ArrayVec<_, MAX_VERTICES> = part.corners().iter().map(turned).collect();
        let (start, end) = corners.iter().fold((0.0, 0.0), |(low, high), at| (at.x.min(low), at.x.max(high)));
        Self { at: part.at(lag), along: part.rotation(lag).rotate(axis), corners, start, length: end - start }
    }

    /// The two ends of each of the evenly spaced cuts across it, about `pitch` apart.
    fn cuts(&self, pitch: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let count = (self.length / pitch).round().max(1.0);
        (0..count as i32).map(move |index| {
            let x = self.start + self.length * (index as f32 + 0.5) / count;
            let crossed = sides(&self.corners).filter(|(from, to)| (from.x < x) != (to.x < x));
            let heights = crossed.map(|(from, to)| from.lerp(to, (x - from.x) / (to.x - from.x)).y);
            let (low, high) = heights.fold((f32::MAX, f32::MIN), |(low, high), y| (y.min(low), y.max(high)));
            [low, high].map(|y| self.at + self.along.rotate(Vec2::new(x, y)))
        })
    }
}

/// Pits and glowing specks that ride on the stone, and show it turning or sliding.
fn draw_moss(stage: &mut Stage, part: &WallPart) {
    let seed = Dice::new(part.radius().to_bits()).of(part.wall() as i32);
    for (index, [from, to]) in Slab::new(part, stage.lag).cuts(21.0).enumerate().take(200) {
        let (mut dice, width) = (seed.of(index as i32), from.distance(to));
        for _ in 0..(width / 50.0).ceil().min(6.0) as i32 {
            let size = 1.2 + dice.roll().powi(3) * (width * 0.12).min(8.0);
            let margin = (size + 5.0) / width;
            let (at, color) =
                (from.lerp(to, dice.between(margin, 1.0 - margin)), stage.colors.life[index % 2]);
            if margin < 0.5 && stage.shows(at, size) {
                let glimmer = 0.14 + 0.3 * stage.pulse(0.2, dice.phase());
                let pit =
                    Sprite::circle(at, size).fill(stage.colors.panel.fade(0.3)).rim(color.fade(0.14), 1.2);
                stage.put(if size > 2.4 {
                    pit
                } else {
                    Sprite::circle(at, size).fill(light(color, glimmer))
                });
            }
        }
    }
}

/// A gate that stops the player is a grille. One that does not is only a curtain of beads.
fn draw_gate(stage: &mut Stage, part: &WallPart, passers: &Passers, is_ornate: bool) {
    let kind = |group: usize| stage.world.obstacles().groups()[group].kind;
    let (color, is_open) = match passers[0] {
        Some(group) => (color_of(stage, group, kind(group), 0.5), false),
        None => (stage.colors.player, true),
    };
    let veil = shape(stage, part).fill(light(color, 0.07));
    stage.put(if is_open {
        veil.glow(light(color, 0.12), 14.0)
    } else {
        veil.rim(color.fade(0.55), stage.stroke(1.2))
    });
    if !is_ornate {
        return;
    }
    let slab = Slab::new(part, stage.lag);
    for (index, [from, to]) in slab.cuts(BAR_PITCH).enumerate() {
        if stage.shows(from, from.distance(to)) {
            let strength = 0.3 + 0.35 * stage.pulse(0.5, index as f32 * 0.45);
            if is_open {
                for end in [from, to] {
                    stage.put(
                        Sprite::circle(end, stage.stroke(1.8)).fill(light(pale(color, 0.4), strength + 0.15)),
                    );
                }
            } else {
                let inset = (to - from).normalize_or_zero();
                stage.put(
                    Sprite::line(from + inset, to - inset, stage.stroke(1.6)).fill(light(color, strength)),
                );
            }
        }
    }
    for [from, to] in slab.cuts(SIGN_PITCH.max(passers.len() as f32 * 60.0)) {
        for (place, &who) in passers.iter().enumerate() {
            let offset = (place as f32 - (passers.len() - 1) as f32 / 2.0) * 23.0;
            draw_sign(stage, from.midpoint(to) + slab.along * offset, who);
        }
    }
}

/// A small, flat likeness of someone who passes, on a square plate so that it is not taken for a body.
fn draw_sign(stage: &mut Stage, at: Vec2, who: Option<usize>) {
    if !stage.shows(at, 12.0) {
        return;
    }
    stage.put(Sprite::rounded_box(at, Vec2::splat(10.0), 4.0).fill(stage.colors.panel.fade(0.85)));
    let Some(index) = who else {
        stage.put(Sprite::circle(at, 7.0).fill(pale(stage.colors.player, 0.4).fade(0.85)));
        for eye in [-2.5, 2.5] {
            stage.put(Sprite::circle(at + Vec2::new(eye, -0.8), 1.4).fill(stage.colors.panel));
        }
        return;
    };
    let group = &stage.world.obstacles().groups()[index];
    let sign = match (group.kind, &group.outline) {
        (Kind::Avoid, Outline::Star) => Sprite::star(at, 8.5, 5, 0.5),
        (Kind::Avoid, _) => Sprite::polygon(at + Vec2::Y * 1.5, 8.0, 3),
        (_, Outline::Flower) => Sprite::flower(at, 7.0, 5),
        _ => Sprite::circle(at, 6.0),
    };
    let color = color_of(stage, index, group.kind, 0.5).fade(0.85);
    stage.put(sign.rotation(Vec2::NEG_Y).stroke(color, stage.stroke(1.8)));
}
