//! Showing a second world within a page. No renderer clips, so its sprites are cut to fit here.

use std::f32::consts::TAU;

use glam::Vec2;
use render_api::{Frame, LayerId, Outlines, Shape, Sprite};

use super::{Area, Page, Painter};

const WATER: [LayerId; 3] = [LayerId::Background, LayerId::Play, LayerId::Floating];
/// A sprite that cannot be cut fades as it reaches this many units beyond the edge.
const SPILL: f32 = 9.0;
/// The steps in which a ring is followed round.
const RING_STEPS: u32 = 96;

impl Painter<'_> {
    /// Shows in `area` the middle of what `draw` puts in a frame of `size` pixels.
    pub(crate) fn porthole(
        &mut self,
        page: &Page,
        area: Area,
        opacity: f32,
        size: Vec2,
        draw: impl FnOnce(&mut Frame),
    ) {
        let (entered, rise) = self.entry(area, page.canvas.size().y);
        let centre = (area.centre() + Vec2::Y * rise) * self.unit;
        let window = Area::around(centre, area.size() * self.unit);
        let frame = &mut *self.frame;
        let own_sprites = WATER.map(|layer| frame.layer_mut(layer).sprites.len());
        let own_backdrop = frame.backdrop;
        let own_size = std::mem::replace(&mut frame.size, size.to_array().map(|side| side as u32));
        draw(frame);
        frame.size = own_size;
        frame.backdrop = own_backdrop;

        let mut cutter = Cutter { frame, window, spill: SPILL * self.unit };
        for (layer, own) in WATER.into_iter().zip(own_sprites) {
            for mut sprite in cutter.frame.layer_mut(layer).sprites.split_off(own) {
                sprite.centre += centre - size / 2.0;
                cutter.add(sprite.fade(opacity * entered));
            }
        }
    }
}

struct Cutter<'a> {
    frame: &'a mut Frame,
    window: Area,
    spill: f32,
}

impl Cutter<'_> {
    fn add(&mut self, sprite: Sprite) {
        let is_round = sprite.half_size.x == sprite.half_size.y;
        let overhang = self.overhang(&sprite);
        match sprite.shape() {
            _ if overhang <= 0.0 => self.put(sprite),
            Shape::Outline { first, count, .. } => self.cut_outline(sprite, first as usize, count as usize),
            Shape::Arc { thickness, sweep } if is_round => self.cut_arc(sprite, thickness, sweep),
            Shape::RoundedBox { .. } if sprite.half_size.y < self.spill => self.cut_line(sprite),
            _ if overhang < self.spill && self.window.contains(sprite.centre) => {
                self.put(sprite.fade((2.0 - 2.0 * overhang / self.spill).min(1.0)));
            }
            _ => {}
        }
    }

    /// A glow is kept from lighting the page round the window.
    fn put(&mut self, mut sprite: Sprite) {
        sprite.glow_radius = sprite.glow_radius.min(self.spill + (-self.overhang(&sprite)).max(0.0));
        self.frame.push(LayerId::Interface, sprite);
    }

    fn overhang(&self, sprite: &Sprite) -> f32 {
        let Sprite { half_size: half, rotation, .. } = *sprite;
        let reach = match sprite.shape() {
            Shape::RoundedBox { .. } | Shape::Image(_) => {
                rotation.abs() * half.x + rotation.perp().abs() * half.y
            }
            _ => Vec2::splat(half.max_element()),
        };
        ((sprite.centre - self.window.centre()).abs() + reach - self.window.size() / 2.0).max_element()
    }

    fn cut_line(&mut self, mut line: Sprite) {
        let mut ends = [-line.half_size.x, line.half_size.x];
        for (inward, depth) in self.edges(line.centre) {
            match line.rotation.dot(inward) {
                slope if slope > 0.0 => ends[0] = ends[0].max(-depth / slope),
                slope if slope < 0.0 => ends[1] = ends[1].min(-depth / slope),
                _ if depth < 0.0 => return,
                _ => {}
            }
        }
        if ends[0] < ends[1] {
            line.centre += line.rotation * ends[0].midpoint(ends[1]);
            line.half_size.x = (ends[1] - ends[0]) / 2.0;
            self.put(line);
        }
    }

    fn cut_arc(&mut self, arc: Sprite, thickness: f32, sweep: f32) {
        let turns = |step: u32| sweep * step as f32 / RING_STEPS as f32;
        let way = |step| arc.rotation.rotate(Vec2::from_angle(TAU * turns(step)));
        let mut entered = None;
        for step in 0..=RING_STEPS {
            let is_inside = self.window.contains(arc.centre + way(step) * arc.half_size.x);
            if is_inside && step < RING_STEPS {
                entered.get_or_insert(step);
            } else if let Some(first) = entered.take() {
                let last = if is_inside { step } else { step - 1 };
                let part = Sprite::arc(arc.centre, arc.half_size.x, thickness, turns(last - first));
                self.put(dressed_like(part.rotation(way(first)), &arc));
            }
        }
    }

    fn cut_outline(&mut self, sprite: Sprite, first: usize, count: usize) {
        let vertices = self.frame.outlines.vertices().iter().skip(first).take(count);
        let mut corners: Vec<_> = vertices.map(|&at| sprite.rotation.rotate(at * sprite.half_size)).collect();
        for (inward, depth) in self.edges(sprite.centre) {
            let mut kept = Vec::with_capacity(corners.len() + 1);
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let [before, after] = [from, to].map(|corner| depth + corner.dot(inward));
                kept.extend((before >= 0.0).then_some(from));
                kept.extend((before * after < 0.0).then(|| from.lerp(to, before / (before - after))));
            }
            corners = kept;
        }
        if (3..=Outlines::MAX_VERTICES).contains(&corners.len()) {
            let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
            let outline = self.frame.outlines.add(corners.iter().map(|&corner| corner - middle));
            self.put(dressed_like(Sprite::outline(sprite.centre + middle, outline, 1.0), &sprite));
        }
    }

    /// For each edge of the window, the way in, and how far in a point is.
    fn edges(&self, point: Vec2) -> [(Vec2, f32); 4] {
        let [near, far] = [point - self.window.min, self.window.max - point];
        [(Vec2::X, near.x), (Vec2::Y, near.y), (Vec2::NEG_X, far.x), (Vec2::NEG_Y, far.y)]
    }
}

fn dressed_like(mut sprite: Sprite, model: &Sprite) -> Sprite {
    sprite.core = model.core;
    sprite.fill = model.fill;
    sprite.rim = model.rim;
    sprite.rim_width = model.rim_width;
    sprite.glow = model.glow;
    sprite.glow_radius = model.glow_radius;
    sprite.softness = model.softness;
    sprite
}
