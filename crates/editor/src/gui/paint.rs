//! egui's shapes as sprites, so that the editor needs nothing of a renderer that the game does not.

use egui::epaint::{ClippedShape, ColorMode, PathShape, RectShape, TextShape};
use egui::{Color32, Pos2, Shape, Stroke, StrokeKind};
use glam::Vec2;
use render_api::{Anchor, Color, Font, Frame, LayerId, Outlines, Sprite, TextStyle};
use sim_core::Rect;

use super::{rect, vec};

/// A picture of the editor's own among egui's shapes: the stamp with this index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inset(pub(crate) usize);

impl Inset {
    pub(crate) fn shape(self, area: egui::Rect) -> Shape {
        Shape::Callback(egui::PaintCallback { rect: area, callback: std::sync::Arc::new(self) })
    }
}

/// `inset` draws each picture of the editor's own in an area of pixels.
pub(crate) fn paint(
    shapes: &[ClippedShape],
    scale: f32,
    font: &Font,
    frame: &mut Frame,
    inset: &mut dyn FnMut(Inset, Rect, &mut Frame),
) {
    for ClippedShape { clip_rect, shape, .. } in shapes {
        if clip_rect.intersects(shape.visual_bounding_rect()) {
            Brush { frame, font, scale, clip: *clip_rect, inset }.shape(shape);
        }
    }
}

fn color(color: Color32) -> Color {
    Color::from_bytes(color.to_array())
}

struct Brush<'a> {
    frame: &'a mut Frame,
    font: &'a Font,
    /// Pixels to a point.
    scale: f32,
    /// No renderer clips, so boxes and letters are cut to this, and other shapes that cross it are left out.
    clip: egui::Rect,
    inset: &'a mut dyn FnMut(Inset, Rect, &mut Frame),
}

impl Brush<'_> {
    fn put(&mut self, sprite: Sprite) {
        self.frame.push(LayerId::Interface, sprite.scaled(self.scale));
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.shape(shape)),
            Shape::Rect(plate) => self.plate(plate),
            Shape::Text(text) => self.text(text),
            Shape::LineSegment { points, stroke } => self.line(*points, *stroke),
            _ if !self.clip.expand(2.0).contains_rect(shape.visual_bounding_rect()) => {}
            Shape::Path(path) => self.path(path),
            Shape::Circle(disc) => {
                let sprite = Sprite::circle(vec(disc.center), disc.radius + disc.stroke.width / 2.0);
                self.put(sprite.fill(color(disc.fill)).rim(color(disc.stroke.color), disc.stroke.width));
            }
            Shape::Callback(callback) if let Some(&inset) = callback.callback.downcast_ref() => {
                (self.inset)(inset, rect(callback.rect * self.scale), self.frame);
            }
            // The editor uses no widget that makes any other.
            _ => {}
        }
    }

    fn plate(&mut self, plate: &RectShape) {
        let Stroke { width, color: edge } = plate.stroke;
        let outset = match plate.stroke_kind {
            StrokeKind::Inside => 0.0,
            StrokeKind::Middle => width / 2.0,
            StrokeKind::Outside => width,
        };
        let area = plate.rect.expand(outset).intersect(self.clip);
        let [min, max] = [area.min, area.max].map(|corner| (vec(corner) * self.scale).round() / self.scale);
        if area.is_positive() && (plate.fill != Color32::TRANSPARENT || !plate.stroke.is_empty()) {
            let sprite =
                Sprite::rounded_box(min.midpoint(max), (max - min) / 2.0, plate.corner_radius.average());
            self.put(sprite.fill(color(plate.fill)).rim(color(edge), width).soft(plate.blur_width));
        }
    }

    /// egui's lines that are longer than an icon are all level or upright, so clamping their ends cuts them.
    fn line(&mut self, ends: [Pos2; 2], stroke: Stroke) {
        let [from, to] = ends.map(|end| vec(self.clip.clamp(end)));
        if from != to && !stroke.is_empty() {
            self.put(Sprite::line(from, to, stroke.width).fill(color(stroke.color)));
        }
    }

    fn path(&mut self, path: &PathShape) {
        let points = &path.points;
        if path.fill != Color32::TRANSPARENT && (3..=Outlines::MAX_VERTICES).contains(&points.len()) {
            let middle = points.iter().copied().map(vec).sum::<Vec2>() / points.len() as f32;
            let outline = self.frame.outlines.add(points.iter().map(|&point| vec(point) - middle));
            self.put(Sprite::outline(middle, outline, 1.0).fill(color(path.fill)));
        }
        if let ColorMode::Solid(ink) = path.stroke.color {
            let next = points.iter().skip(1).chain(points.first().filter(|_| path.closed));
            points
                .iter()
                .zip(next)
                .for_each(|(&from, &to)| self.line([from, to], Stroke::new(path.stroke.width, ink)));
        }
    }

    /// egui lays the words out, and the game's own font draws each row, so that they are among the frame's texts.
    fn text(&mut self, text: &TextShape) {
        let Some(format) = text.galley.job.sections.first().map(|section| &section.format) else { return };
        let own = Some(format.color).filter(|&ink| ink != Color32::PLACEHOLDER);
        let ink =
            color(text.override_text_color.or(own).unwrap_or(text.fallback_color)).fade(text.opacity_factor);
        let style = TextStyle::new(format.font_id.size * self.scale, ink).anchor(Anchor::Baseline);
        for row in &text.galley.rows {
            let origin = text.pos + row.pos.to_vec2();
            // What a row has beside its glyphs is the ground of a selection.
            let vertices = row.visuals.mesh.vertices.as_chunks::<4>().0;
            for [first, .., last] in
                vertices.iter().filter(|quad| quad.iter().all(|corner| corner.uv == egui::epaint::WHITE_UV))
            {
                let area = egui::Rect::from_two_pos(first.pos, last.pos).translate(origin.to_vec2());
                self.plate(&RectShape::filled(area, 0.0, first.color));
            }
            let is_seen = self.clip.intersects(egui::Rect::from_min_size(origin, row.size));
            let Some(first) = row.glyphs.first().filter(|_| is_seen) else { continue };
            let words = plinkton_formats::printable(&row.text());
            let start = self.frame.interface.sprites.len();
            self.frame.text(
                LayerId::Interface,
                self.font,
                &words,
                vec(origin + first.pos.to_vec2()) * self.scale,
                &style,
            );
            let clip = rect(self.clip * self.scale);
            self.frame.interface.sprites[start..].iter_mut().for_each(|glyph| cut(glyph, clip));
        }
    }
}

fn cut(glyph: &mut Sprite, clip: Rect) {
    let render_api::Shape::Image(image) = glyph.shape() else { return };
    let corner = glyph.centre - glyph.half_size;
    let size = glyph.half_size * 2.0;
    let min = corner.max(clip.min.round());
    let max = (corner + size).min(clip.max.round()).max(min);
    if max - min != size {
        let part = image.part((min - corner) / size, (max - corner) / size);
        *glyph =
            Sprite::image(min.midpoint(max), (max - min) / 2.0, part).fill(Color::from_bytes(glyph.fill));
    }
}
