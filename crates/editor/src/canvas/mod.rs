//! The water in the middle of the window, and what the pointer does on it.

mod camera;
mod gesture;
mod overlay;
mod picking;
mod tool;

use std::sync::Arc;

use camera::Camera;
use egui::{CursorIcon, PointerButton, Sense, Ui};
use gesture::Gesture;
pub(crate) use gesture::TURN_STEP;
use glam::Vec2;
use sim_core::Rect;
pub(crate) use tool::Tool;

use crate::draft::handles::{Grip, Handle};
use crate::draft::measures::Motion;
use crate::draft::stamps::Formation;
use crate::draft::{Draft, Thing};
use crate::gui;
use crate::preview::Preview;
use crate::sketch::{Figure, Sketch};

/// Points within which a handle is caught.
const REACH: f32 = 9.0;
/// Points from what is selected to the box round it, and from that to the knob that turns it.
const BOX_MARGIN: f32 = 14.0;
const KNOB_STALK: f32 = 22.0;
const ZOOM_A_LINE: f32 = 1.18;

/// What can be dragged beside the things themselves.
#[derive(Clone, Debug, PartialEq)]
enum Knob {
    Own(Vec2, Handle),
    /// These two are on the box round the selection, and have its middle.
    Turn(Vec2, Vec2),
    Scale(Vec2, Vec2),
}

impl Knob {
    fn at(&self) -> Vec2 {
        let (Self::Own(at, _) | Self::Turn(at, _) | Self::Scale(at, _)) = self;
        *at
    }
}

/// The pointer in one pass.
#[derive(Clone, Copy, Debug, Default)]
struct Pointer {
    /// In the world.
    at: Vec2,
    /// Whether it is over the water, and nothing is over that.
    is_over: bool,
    /// Shift adds to a selection, and keeps a tool.
    adds: bool,
    /// Ctrl lets go of the grid.
    is_free: bool,
    is_double: bool,
}

#[derive(Debug)]
pub(crate) struct Canvas {
    pub(crate) camera: Camera,
    pub(crate) tool: Tool,
    pub(crate) formation: Formation,
    /// The grid's pitch in units, if things snap to it.
    pub(crate) grid: Option<f32>,
    pointer: Pointer,
    hovered: Option<Thing>,
    knobs: Vec<Knob>,
    gesture: Option<Gesture>,
    /// Those of the wall or the path that is being drawn.
    points: Vec<Vec2>,
    /// The selection as it was before a motion, and the motion. It stands in until the sketch has caught up.
    ghost: Option<(Arc<Sketch>, Motion)>,
    is_panning: bool,
}

impl Canvas {
    pub(crate) fn new() -> Self {
        Self {
            camera: Camera::default(),
            tool: Tool::Select,
            formation: Formation::One,
            grid: Some(10.0),
            pointer: Pointer::default(),
            hovered: None,
            knobs: Vec::new(),
            gesture: None,
            points: Vec::new(),
            ghost: None,
            is_panning: false,
        }
    }

    /// The place under the pointer, if that is on the water.
    pub(crate) fn place(&self) -> Option<Vec2> {
        self.pointer.is_over.then(|| self.snapped(self.pointer.at))
    }

    fn pitch(&self) -> Option<f32> {
        self.grid.filter(|_| !self.pointer.is_free)
    }

    fn snapped(&self, point: Vec2) -> Vec2 {
        let pitch = self.pitch().unwrap_or(1.0);
        (point / pitch).round() * pitch
    }

    pub(crate) fn is_drawing(&self) -> bool {
        !self.points.is_empty()
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub(crate) fn take_up(&mut self, tool: Tool, draft: &mut Draft) {
        self.finish_drawing(draft);
        self.tool = tool;
    }

    /// Gives up what is under way, or else the tool, or else the selection. Says whether there was any.
    pub(crate) fn cancel(&mut self, draft: &mut Draft) -> bool {
        self.cancel_work(draft)
            || std::mem::take(&mut self.tool) != Tool::Select
            || !std::mem::take(&mut draft.selection).is_empty()
    }

    /// Gives up a drag or a drawing, and says whether there was one.
    pub(crate) fn cancel_work(&mut self, draft: &mut Draft) -> bool {
        let is_dragging = self.gesture.take().is_some();
        if is_dragging {
            self.ghost = None;
            draft.document.cancel_step();
        }
        !std::mem::take(&mut self.points).is_empty() || is_dragging
    }

    /// Takes back the last point of what is being drawn, and says whether there was one.
    pub(crate) fn take_back_point(&mut self) -> bool {
        self.points.pop().is_some()
    }

    pub(crate) fn finish_drawing(&mut self, draft: &mut Draft) {
        match (self.tool, &std::mem::take(&mut self.points)[..]) {
            (Tool::Wall, path @ [_, _, ..]) => draft.draw_wall(path),
            (Tool::Path, path @ [_, _, ..]) => {
                draft.draw_path(path);
                self.tool = Tool::Select;
            }
            _ => {}
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, draft: &mut Draft, preview: &Preview) {
        let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
        self.camera.window = gui::rect(response.rect);
        if self.camera.follows_arena {
            let shown = preview.shown.as_ref().map(|shown| shown.world.level().arena.size);
            self.camera.fit(Rect::sized(shown.unwrap_or(sim_core::level::VIEW)));
        }
        // The click that closes a menu is not meant for the water.
        let is_over = response.contains_pointer() && !egui::Popup::is_any_open(ui.ctx());
        let (mouse, modifiers, lines) =
            ui.input(|input| (input.pointer.clone(), input.modifiers, wheel_lines(input)));
        let on_screen = mouse.latest_pos().map(gui::vec).unwrap_or_default();
        let pans = [PointerButton::Secondary, PointerButton::Middle];
        self.is_panning = pans.iter().any(|&button| {
            mouse.button_down(button) && (self.is_panning || is_over && mouse.button_pressed(button))
        });
        if self.is_panning && mouse.delta() != egui::Vec2::ZERO {
            self.camera.pan(gui::vec(mouse.delta().to_pos2()));
        }
        if is_over && lines != 0.0 {
            self.camera.zoom_about(on_screen, ZOOM_A_LINE.powf(lines));
        }
        self.pointer = Pointer {
            at: self.camera.to_world(on_screen),
            is_over,
            adds: modifiers.shift,
            is_free: modifiers.command,
            is_double: mouse.button_double_clicked(PointerButton::Primary),
        };

        self.ghost.take_if(|_| self.gesture.is_none() && preview.revision == Some(draft.document.revision()));
        self.knobs = self.knobs_of(draft, &preview.sketch);
        self.hovered = self.thing_under_pointer(draft, preview);
        if is_over && mouse.primary_pressed() {
            self.press(draft, preview);
        }
        self.drag(draft, preview);
        if !mouse.primary_down() {
            self.release(draft, preview);
        }
        if is_over && mouse.secondary_clicked() {
            self.take_up(Tool::Select, draft);
        }
        if is_over {
            ui.ctx().set_cursor_icon(self.cursor());
        }
    }

    fn cursor(&self) -> CursorIcon {
        match self.tool {
            _ if self.is_panning => CursorIcon::Move,
            Tool::Select if self.knob_under_pointer().is_some() => CursorIcon::PointingHand,
            Tool::Select => CursorIcon::Default,
            _ => CursorIcon::Crosshair,
        }
    }

    /// A part stands for its whole creature, unless it is selected itself.
    fn thing_under_pointer(&self, draft: &Draft, preview: &Preview) -> Option<Thing> {
        let is_busy = self.tool != Tool::Select || self.gesture.is_some() || self.is_panning;
        if !self.pointer.is_over || is_busy || preview.sketch.counts != draft.counts() {
            return None;
        }
        let world = preview.shown.as_ref().map(|shown| &shown.world);
        let found =
            picking::pick(&preview.sketch, world, self.pointer.at, picking::SLACK / self.camera.zoom)?;
        let whole = |&part: &Thing| {
            draft.parent(part).filter(|_| draft.has(part, "on") && !draft.selection.contains(&part))
        };
        std::iter::successors(Some(found), whole).take(8).last()
    }

    fn knob_under_pointer(&self) -> Option<&Knob> {
        let distance = |knob: &Knob| knob.at().distance(self.pointer.at) * self.camera.zoom;
        self.knobs
            .iter()
            .filter(|knob| distance(knob) <= REACH)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The box round what is selected, unless that is one body, whose own handles do.
    fn selection_box(&self, draft: &Draft, sketch: &Sketch) -> Option<Rect> {
        let is_body = |thing| {
            sketch.figure(thing).is_some_and(|figure| figure.marks.len() == 1 && figure.body().is_some())
        };
        let is_boxed = draft.lone().is_none_or(|thing| !is_body(thing) && draft.parent_name(thing).is_none());
        let bounds = selection_bounds(draft, sketch).filter(|_| is_boxed)?;
        Some(bounds.grown(BOX_MARGIN / self.camera.zoom))
    }

    fn knobs_of(&self, draft: &Draft, sketch: &Sketch) -> Vec<Knob> {
        if self.tool != Tool::Select || self.ghost.is_some() {
            return Vec::new();
        }
        let figure = draft.lone().and_then(|thing| sketch.figure(thing));
        let own =
            figure.into_iter().flat_map(|figure| draft.handles(figure.thing, figure.body(), figure.parent));
        // A body's own stand clear of it, or a small one could not be dragged itself.
        let knob = |handle: Handle| match handle.grip {
            Grip::Radius(_, body) | Grip::Course(_, body) => Knob::Own(
                handle.at + (handle.at - body).normalize_or_zero() * REACH / self.camera.zoom,
                handle,
            ),
            _ => Knob::Own(handle.at, handle),
        };
        let mut knobs: Vec<_> = own.map(knob).collect();
        if let Some(Rect { min, max }) = self.selection_box(draft, sketch) {
            let middle = min.midpoint(max);
            knobs.push(Knob::Turn(middle.with_y(min.y - KNOB_STALK / self.camera.zoom), middle));
            knobs.extend(
                [min, max, min.with_x(max.x), max.with_x(min.x)].map(|corner| Knob::Scale(corner, middle)),
            );
        }
        knobs
    }
}

pub(crate) fn selection_bounds(draft: &Draft, sketch: &Sketch) -> Option<Rect> {
    Figure::bounds_of(draft.selection.iter().filter_map(|&thing| sketch.figure(thing)))
}

fn wheel_lines(input: &egui::InputState) -> f32 {
    let lines =
        |event: &egui::Event| if let egui::Event::MouseWheel { delta, .. } = event { delta.y } else { 0.0 };
    input.events.iter().map(lines).sum::<f32>().clamp(-20.0, 20.0)
}
