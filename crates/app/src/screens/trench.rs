//! The trench behind the map and the ending. Sinking through it, the light fails, the walls close in and the life changes.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use plinkton_assets::{KELP_FROND, KELP_TIP};
use plinkton_scene::{Art, Brush, Colors, Pose};
use render_api::{Color, LayerId, Sprite};
use sim_core::level::{Palette, Picture};

use crate::ui::Painter;

/// The water of each chapter.
const PALETTES: [Palette; 4] = [Palette::Lagoon, Palette::Kelp, Palette::Twilight, Palette::Abyss];
/// What lives in each chapter: the creature, how many, and their radius.
const LIFE: [&[(Picture, u32, f32)]; 4] = [
    &[(Picture::Fish, 12, 30.0), (Picture::Ray, 1, 87.0)],
    &[(Picture::Fish, 7, 37.0), (Picture::Plankton, 4, 22.0)],
    &[(Picture::Jellyfish, 6, 60.0), (Picture::Ray, 1, 112.0)],
    &[(Picture::Plankton, 7, 27.0), (Picture::Jellyfish, 2, 108.0)],
];
/// Stalks of kelp on each wall of each chapter.
const KELP: [u32; 4] = [1, 5, 1, 0];
const SPECKS: u32 = 150;

/// A number from 0 to 1 that is always the same for the same thing and purpose.
pub(super) fn chance(thing: u32, purpose: u32) -> f32 {
    let mixed =
        (thing.wrapping_mul(0x9e37_79b9) ^ purpose.wrapping_mul(0x85eb_ca6b)).wrapping_add(0x1656_67b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

struct Trench<'a, 'p> {
    art: &'a Art,
    painter: &'a mut Painter<'p>,
    size: Vec2,
    depth: f32,
    seconds: f32,
}

/// The colours of the water at a depth in chapters.
pub(super) fn colors(depth: f32) -> Colors {
    let depth = depth.max(0.0);
    let at = |chapter: usize| Colors::of(PALETTES[chapter.min(PALETTES.len() - 1)]);
    let mut colors = at(depth as usize);
    let below = at(depth as usize + 1);
    let share = depth.fract();
    let Colors { water, light, accent, muted, panel, stone, food, .. } = &mut colors;
    let singles = [light, accent, muted, panel, stone, &mut food[0]];
    let singles_below = [below.light, below.accent, below.muted, below.panel, below.stone, below.food[0]];
    for (color, deeper) in water.iter_mut().zip(below.water).chain(singles.into_iter().zip(singles_below)) {
        *color = color.mix(deeper, share);
    }
    colors
}

pub(super) fn draw(art: &Art, size: Vec2, depth: f32, painter: &mut Painter<'_>) {
    let colors = painter.theme.colors;
    let seconds = painter.seconds();
    let is_stark = painter.theme.is_stark;
    painter.frame.atlas.adopt(art.atlas());
    painter.frame.backdrop = colors.backdrop(seconds);
    if is_stark {
        painter.opacity = 0.4;
    }
    let mut sea = Trench { art, painter, size, depth, seconds };
    sea.painter.layer = LayerId::Background;
    sea.walls(0.45);
    sea.specks();
    for chapter in (0..LIFE.len()).filter(|&chapter| (chapter as f32 - depth).abs() < 1.6) {
        sea.life(chapter);
    }
    sea.painter.layer = LayerId::Play;
    sea.walls(1.0);
    painter.layer = LayerId::Interface;
    painter.opacity = 1.0;
}

impl Trench<'_, '_> {
    /// Where on the page a depth is, for something as near as `parallax` says.
    fn y(&self, depth: f32, parallax: f32) -> f32 {
        (0.5 + (depth - self.depth - 0.5) * parallax) * self.size.y
    }

    /// Boulders down both sides: soft and far below a parallax of 1, crisp at it.
    fn walls(&mut self, parallax: f32) {
        let colors = self.painter.theme.colors;
        let is_near = parallax == 1.0;
        let pitch = 105.0 / self.size.y / parallax;
        let reach = 0.9 / parallax;
        let first = ((self.depth + 0.5 - reach) / pitch) as i32;
        let last = ((self.depth + 0.5 + reach) / pitch) as i32;
        // In a wide window the walls come in to frame the map. In a narrow one they keep out of its way.
        let spare = ((self.size.x - 1280.0) / 2.0).clamp(-45.0, 150.0);
        for (row, side) in (first..=last).flat_map(|row| [(row, -1.0), (row, 1.0)]) {
            let id = (2 * row + i32::from(side > 0.0)) as u32 ^ if is_near { 0 } else { 0x5555 };
            let depth = row as f32 * pitch;
            let radius = 85.0 + 55.0 * chance(id, 1) + spare.max(0.0);
            let open = (1.0 - depth * 1.6).clamp(0.0, 1.6) * 70.0;
            let jut = spare + 26.0 + 30.0 * chance(id, 2) + 5.0 * depth - open
                + if is_near { 0.0 } else { 110.0 + 30.0 * depth };
            let at = vec2(self.size.x / 2.0 * (1.0 + side) + side * (radius - jut), self.y(depth, parallax));
            let rock = |radius| {
                Sprite::polygon(at, radius, 5 + (chance(id, 3) * 3.0) as u32).angle(TAU * chance(id, 4))
            };
            if is_near {
                let face = colors.stone.mix(colors.panel, 0.45 + 0.3 * chance(id, 5));
                self.painter.put(
                    rock(radius)
                        .gradient(colors.panel, face)
                        .rim(colors.accent.fade(0.22).mix(face, 0.3), 1.6),
                );
                self.painter.put(rock(radius * 0.78).stroke(colors.accent.fade(0.06), 1.0));
            } else {
                self.painter.put(rock(radius * 1.3).fill(colors.panel.fade(0.2)).soft(12.0));
            }
        }
    }

    fn specks(&mut self) {
        let light = self.painter.theme.colors.light;
        for id in 0..SPECKS {
            let nearness = 0.25 + 0.75 * chance(id, 6).powi(2);
            let fall = self.seconds * 0.008 - self.depth;
            let at = vec2(
                chance(id, 7) + 0.008 * (self.seconds * 0.3 + id as f32).sin(),
                (chance(id, 8) + fall * nearness).rem_euclid(1.0),
            );
            let speck = Sprite::circle(at * self.size, 0.8 + 1.8 * nearness).soft(1.5);
            self.painter.put(speck.fill(light.fade(0.1 + 0.3 * nearness).additive()));
        }
    }

    fn life(&mut self, chapter: usize) {
        let colors = Colors::of(PALETTES[chapter]);
        let kinds = LIFE[chapter]
            .iter()
            .flat_map(|&(creature, count, size)| (0..count).map(move |_| (creature, size)));
        for (id, (creature, size)) in (100 * chapter as u32..).zip(kinds) {
            let radius = size * (0.6 + 0.6 * chance(id, 9));
            let phase = 20.0 * chance(id, 10);
            let tint = colors.life[0].mix(colors.life[1], chance(id, 11)).fade(0.2 + 0.16 * chance(id, 12));
            let y =
                self.y(chapter as f32 + chance(id, 13), 0.8) + 10.0 * ((self.seconds + phase) * 0.5).sin();
            let (speed, tint) = match creature {
                Picture::Fish => (0.88 * radius, tint),
                Picture::Ray => (22.0, tint.fade(0.7)),
                Picture::Plankton => (7.0, tint),
                _ => (4.0, tint),
            };
            let x = (chance(id, 14) * 4000.0 + self.seconds * speed).rem_euclid(self.size.x + 500.0) - 250.0;
            // A jellyfish leans the way that it faces, and these hang straight.
            let facing = if creature == Picture::Jellyfish { Vec2::NEG_Y } else { Vec2::X };
            self.brush(tint).picture(creature, Pose { at: vec2(x, y), radius, facing, phase });
        }
        for stalk in 0..2 * KELP[chapter] {
            let id = 100 * chapter as u32 + 50 + stalk;
            let side = if stalk % 2 == 0 { -1.0 } else { 1.0 };
            let down = 0.45 + 0.7 * ((stalk / 2) as f32 + chance(id, 15)) / KELP[chapter] as f32;
            let root = vec2(
                self.size.x / 2.0 + side * (self.size.x / 2.0).min(780.0),
                self.y(chapter as f32 + down, 1.0),
            );
            let mut bends: [f32; 5] = std::array::from_fn(|joint| {
                side * 0.13 + 0.06 * (self.seconds * 0.7 + id as f32 - joint as f32).sin()
            });
            bends[0] -= side * PI * (0.22 + 0.1 * chance(id, 16));
            let tint = colors.life[0].mix(colors.food[0], 0.4).fade(0.3);
            let scale = Vec2::splat(0.5 + 0.25 * chance(id, 17));
            let mut joint = root;
            let mut turn = Vec2::X;
            for (part, bend) in [KELP_FROND, KELP_FROND, KELP_FROND, KELP_FROND, KELP_TIP].iter().zip(bends) {
                turn = turn.rotate(Vec2::from_angle(bend));
                joint = self.brush(tint).part(part, joint, turn, scale);
            }
        }
    }

    fn brush(&mut self, tint: Color) -> Brush<'_> {
        brush(self.art, self.painter, tint)
    }
}

/// Draws illustrations where and as faintly as the painter would.
pub(super) fn brush<'a>(art: &'a Art, painter: &'a mut Painter<'_>, tint: Color) -> Brush<'a> {
    let seconds = painter.seconds();
    let Painter { frame, layer, opacity, unit, .. } = painter;
    let tint = tint.fade(*opacity);
    Brush { frame, art, images: &[], seconds, layer: *layer, zoom: *unit, origin: Vec2::ZERO, tint }
}
