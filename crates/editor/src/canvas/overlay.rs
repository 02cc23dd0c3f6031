//! What is drawn over the level: the grid, outlines, handles, errors and where the pilots got hurt.

use egui::Color32;
use glam::Vec2;
use render_api::{Color, Font, Frame, LayerId, Outlines, Sprite, TextStyle};
use sim_core::Rect;

use super::camera::Camera;
use super::gesture::Aim;
use super::{Canvas, KNOB_STALK, Knob, Tool};
use crate::draft::Draft;
use crate::draft::handles::Grip;
use crate::gui::theme::{self, ACCENT, BAD, EDGE, GOLD, GOOD, MUTED, TEXT, WELL};
use crate::sketch::{Figure, Mark, Sketch};

/// Outlines of each sort beyond this many are left out, so that any selection is quick to draw.
const MOST_MARKS: usize = 1500;
/// Points between the grid's lines, at the least.
const LEAST_PITCH: f32 = 36.0;
const WALL_THICKNESS: f32 = 20.0;

fn ink(color: Color32) -> Color {
    Color::from_bytes(color.to_array())
}

/// Draws in the world's units, with widths in points. The panels cover whatever runs off the canvas.
struct Pen<'a> {
    frame: &'a mut Frame,
    font: &'a Font,
    camera: Camera,
    /// Pixels to a point.
    scale: f32,
}

impl Pen<'_> {
    fn put(&mut self, sprite: Sprite) {
        self.frame.push(LayerId::Interface, sprite.scaled(self.scale));
    }

    fn line(&mut self, from: Vec2, to: Vec2, color: Color, width: f32) {
        self.put(Sprite::line(self.camera.to_screen(from), self.camera.to_screen(to), width).fill(color));
    }

    fn shows(&self, area: Rect) -> bool {
        let seen = self.camera.behind(self.camera.window);
        area.max.cmpge(seen.min).all() && area.min.cmple(seen.max).all()
    }

    fn mark(&mut self, mark: &Mark, color: Color, width: f32) {
        let zoom = self.camera.zoom;
        match *mark {
            Mark::Disc(at, radius) | Mark::Round(at, radius) => {
                self.put(
                    Sprite::ring(self.camera.to_screen(at), radius * zoom + 2.0 * width, width).fill(color),
                );
            }
            // Four lines cost a renderer less than a box with nothing in it.
            Mark::Area(Rect { min, max }) => {
                self.mark(
                    &Mark::Trail(vec![min, min.with_x(max.x), max, max.with_x(min.x), min]),
                    color,
                    width,
                );
            }
            Mark::Trail(ref points) => {
                points.windows(2).for_each(|ends| self.line(ends[0], ends[1], color, width))
            }
            Mark::Slab(ref corners) if (3..=Outlines::MAX_VERTICES).contains(&corners.len()) => {
                let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
                let outline = self.frame.outlines.add(corners.iter().map(|&corner| corner - middle));
                self.put(
                    Sprite::outline(self.camera.to_screen(middle), outline, zoom)
                        .fill(color.fade(0.2))
                        .rim(color, width),
                );
            }
            Mark::Slab(_) => {}
        }
    }

    fn marks<M: std::borrow::Borrow<Mark>>(
        &mut self,
        marks: impl Iterator<Item = M>,
        color: Color,
        width: f32,
    ) {
        let seen: Vec<_> = marks.filter(|mark| self.shows(mark.borrow().bounds())).take(MOST_MARKS).collect();
        seen.iter().for_each(|mark| self.mark(mark.borrow(), color, width));
    }

    fn dot(&mut self, at: Vec2, radius: f32, color: Color32) {
        self.put(Sprite::circle(self.camera.to_screen(at), radius).fill(ink(color)).rim(ink(WELL), 1.5));
    }

    /// Words on a plate, whose middle is at a point of the screen.
    fn tag(&mut self, at: Vec2, words: &str, color: Color32) {
        let style = TextStyle::new(13.0 * self.scale, ink(color)).centred();
        let half = Vec2::new(self.font.measure(words, &style).x / self.scale / 2.0 + 7.0, 10.0);
        self.put(Sprite::rounded_box(at, half, 10.0).fill(ink(WELL)).rim(ink(color), 1.2));
        self.frame.text(LayerId::Interface, self.font, words, at * self.scale, &style);
    }

    fn arrow(&mut self, from: Vec2, to: Vec2) {
        let way = (to - from).normalize_or(Vec2::X);
        self.line(from, to, ink(GOOD).fade(0.7), 1.6);
        self.put(
            Sprite::polygon(self.camera.to_screen(to), 9.0, 3)
                .rotation(way)
                .fill(ink(GOOD))
                .rim(ink(WELL), 1.2),
        );
    }

    fn grid(&mut self, pitch: f32, arena: Vec2) {
        let coarser = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0].map(|times| pitch * times);
        let Some(pitch) = coarser.into_iter().find(|pitch| pitch * self.camera.zoom >= LEAST_PITCH) else {
            return;
        };
        let seen = self.camera.behind(self.camera.window);
        let min = seen.min.max(Vec2::ZERO);
        let max = seen.max.min(arena);
        for (axis, across) in [(0, 1), (1, 0)].into_iter().filter(|_| min.cmplt(max).all()) {
            for step in (min[axis] / pitch).ceil() as i32..=(max[axis] / pitch) as i32 {
                let [from, to] =
                    [min, max].map(|end| Vec2::AXES[axis] * step as f32 * pitch + Vec2::AXES[across] * end);
                self.line(from, to, ink(ACCENT).fade(0.07), 1.0);
            }
        }
    }
}

impl Canvas {
    pub(crate) fn draw(
        &self,
        draft: &Draft,
        sketch: &Sketch,
        hurts: &[Vec2],
        font: &Font,
        scale: f32,
        frame: &mut Frame,
    ) {
        let pen = &mut Pen { frame, font, camera: self.camera, scale };
        self.grid.into_iter().for_each(|pitch| pen.grid(pitch, sketch.level.arena.size));
        let timed = sketch.figures.iter().filter(|figure| figure.is_timed);
        pen.marks(timed.flat_map(|figure| &figure.marks), ink(MUTED).fade(0.45), 1.0);
        for &hurt in hurts {
            let spot =
                Sprite::circle(self.camera.to_screen(hurt), 22.0).gradient(ink(BAD).fade(0.4), Color::CLEAR);
            pen.put(spot);
            pen.put(Sprite::star(self.camera.to_screen(hurt), 6.0, 4, 0.3).angle(0.785).fill(ink(TEXT)));
        }
        let hovered = self.hovered.and_then(|thing| sketch.figure(thing));
        pen.marks(hovered.into_iter().flat_map(|figure| &figure.marks), ink(TEXT).fade(0.6), 1.2);
        self.draw_selection(draft, sketch, pen);
        draw_findings(draft, sketch, pen);
        self.draw_work(pen);
    }

    fn draw_selection(&self, draft: &Draft, sketch: &Sketch, pen: &mut Pen) {
        fn selected<'a>(draft: &Draft, sketch: &'a Sketch) -> impl Iterator<Item = &'a Mark> {
            draft.selection.iter().filter_map(|&thing| sketch.figure(thing)).flat_map(|figure| &figure.marks)
        }
        if let Some((before, motion)) = &self.ghost {
            return pen.marks(selected(draft, before).map(|mark| mark.moved(*motion)), ink(ACCENT), 1.6);
        }
        pen.marks(selected(draft, sketch), ink(ACCENT), 1.6);
        if let Some(area) = self.selection_box(draft, sketch).filter(|_| self.tool == Tool::Select) {
            pen.mark(&Mark::Area(area), ink(ACCENT).fade(0.4), 1.0);
        }
        for knob in &self.knobs {
            match knob {
                Knob::Own(at, handle) => draw_handle(at, &handle.grip, draft, pen),
                &Knob::Turn(at, _) => {
                    pen.line(at, at + Vec2::Y * KNOB_STALK / self.camera.zoom, ink(ACCENT).fade(0.4), 1.0);
                    pen.dot(at, 7.5, EDGE);
                    pen.put(Sprite::arc(self.camera.to_screen(at), 6.0, 2.0, 0.75).fill(ink(ACCENT)));
                }
                &Knob::Scale(at, _) => {
                    let square = Sprite::rounded_box(self.camera.to_screen(at), Vec2::splat(5.0), 1.5);
                    pen.put(square.fill(ink(ACCENT)).rim(ink(WELL), 1.2));
                }
            }
        }
    }

    /// What the pointer is making.
    fn draw_work(&self, pen: &mut Pen) {
        let span = match &self.gesture {
            Some(gesture) if matches!(gesture.aim, Aim::Band(_)) && gesture.is_drag => {
                return pen.mark(&Mark::Area(gesture.band(self.pointer.at)), ink(TEXT), 1.2);
            }
            Some(gesture) => Some(self.span(gesture)),
            None => self.place().map(|place| [place; 2]),
        };
        if self.tool.takes_points() {
            let pending = span.into_iter().flatten().skip(usize::from(self.is_drawing()));
            let points: Vec<_> = self.points.iter().copied().chain(pending).collect();
            let width =
                if self.tool == Tool::Wall { (WALL_THICKNESS * self.camera.zoom).max(2.0) } else { 2.0 };
            pen.mark(&Mark::Trail(points.clone()), ink(ACCENT).fade(0.45), width);
            points.into_iter().for_each(|point| pen.dot(point, 5.0, TEXT));
        } else if let Some(extent) = span.and_then(|[from, to]| self.tool.extent(self.formation, from, to)) {
            pen.mark(&extent, ink(ACCENT), 1.6);
        }
    }
}

fn draw_handle(at: &Vec2, grip: &Grip, draft: &Draft, pen: &mut Pen) {
    match *grip {
        Grip::Vector(_, from, _) => pen.arrow(from, *at),
        Grip::Course(thing, body) => {
            pen.arrow(body + (*at - body).normalize_or_zero() * draft.radius(thing).unwrap_or_default(), *at);
        }
        Grip::Radius(..) => {
            pen.dot(*at, 6.0, GOLD);
            if let Some((_, note)) = draft.note() {
                pen.tag(pen.camera.to_screen(*at) + Vec2::new(-24.0, 14.0), &note.to_string(), GOLD);
            }
        }
        Grip::Point(..) | Grip::Corner(..) | Grip::BoxCorner(..) | Grip::Length(..) => {
            pen.dot(*at, 5.5, TEXT)
        }
    }
}

fn draw_findings(draft: &Draft, sketch: &Sketch, pen: &mut Pen) {
    let mut marked = Vec::new();
    for finding in sketch.findings_in(draft.room()) {
        let Some(Figure { thing, marks, bounds: Some(bounds), .. }) =
            finding.thing.and_then(|thing| sketch.figure(thing))
        else {
            continue;
        };
        if !marked.contains(thing) {
            marked.push(*thing);
            let color = theme::of_severity(finding.severity);
            pen.marks(marks.iter().take(MOST_MARKS / 10), ink(color), 2.2);
            // It stays in view even if what is wrong is that the thing is far away.
            let window = pen.camera.window.grown(-14.0);
            let corner = pen.camera.to_screen(bounds.min.with_x(bounds.max.x));
            pen.tag(corner.max(window.min).min(window.max), "!", color);
        }
    }
}
