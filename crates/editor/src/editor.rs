//! The editor as its host sees it.

use std::path::PathBuf;

use audio_api::{Cue, Mix, Note, Sound};
use egui::epaint::ClippedShape;
use egui::{CursorIcon, OutputCommand, RawInput};
use glam::Vec2;
use plinkton_scene::{Art, Controls, Look};
use render_api::Frame;
use sim_core::Rect;

use crate::actions::{Action, Focus};
use crate::bench::{Bench, Outbox, Wish};
use crate::disk::{Opened, Subject};
use crate::gui::{self, Input, Inputs};
use crate::jobs::{Done, Job};
use crate::panels;
use crate::portraits::Portraits;
use crate::saving::Next;

/// The panels are laid out for a window of at least so many points.
const LEAST_SIZE: Vec2 = Vec2::new(1000.0, 560.0);
/// At the usual text size, a window is this many points high.
const USUAL_HEIGHT: f32 = 760.0;
/// More in view are only specks, and would cost a frame.
const MOST_BODIES: u32 = 25_000;
/// Any more clicks and keys wait for the next frame.
const MOST_PASSES: usize = 24;

/// How the system's pointer should look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Arrow,
    Hand,
    Text,
    Cross,
    Move,
    Sideways,
    UpAndDown,
}

/// Each frame: [`input`](Self::input) for every event, [`update`](Self::update), [`draw`](Self::draw), and then hand
/// on its [`jobs`](Self::jobs), [`wishes`](Self::wishes) and [`cues`](Self::cues).
pub struct Editor {
    bench: Bench,
    art: Art,
    portraits: Portraits,
    context: egui::Context,
    /// How many files of the font egui has. A browser adds more on need.
    font_files: usize,
    inputs: Inputs,
    /// What the last pass drew, and what it said of the pointer and of the text field that has the keyboard.
    shapes: Vec<ClippedShape>,
    pointer: Pointer,
    caret: Option<egui::Rect>,
    /// Pixels to a point.
    scale: f32,
    seconds: f64,
}

impl Editor {
    /// `id` names the autosaves of new levels, so it should differ from one start of the game to the next.
    pub fn new(art: &Art, opened: Opened, id: u64) -> Self {
        Self {
            bench: Bench::new(opened, id, Outbox::default()),
            art: art.clone(),
            portraits: Portraits::new(art),
            context: gui::theme::context(),
            font_files: 0,
            inputs: Inputs::default(),
            shapes: Vec::new(),
            pointer: Pointer::Arrow,
            caret: None,
            scale: 1.0,
            seconds: 0.0,
        }
    }

    pub fn input(&mut self, input: Input<'_>) {
        if self.inputs.add(input, self.scale) {
            self.bench.outbox.wishes.push(Wish::Paste);
        }
    }

    /// Lets so many seconds pass, in a window of this size in pixels.
    pub fn update(&mut self, seconds: f32, size: [u32; 2], text_scale: f32) {
        let pixels = Vec2::from(size.map(|side| side.max(1) as f32));
        let wanted = (pixels.y / USUAL_HEIGHT).max(1.0) * text_scale;
        // In sixteenths, since each scale needs its own glyphs.
        self.scale = ((wanted.min((pixels / LEAST_SIZE).min_element()) * 16.0).floor() / 16.0).max(0.25);
        self.seconds += f64::from(seconds);
        for _ in 0..MOST_PASSES {
            self.pass(pixels / self.scale);
            if self.inputs.is_empty() {
                break;
            }
        }
        self.bench.advance(seconds, &self.art);
    }

    fn pass(&mut self, size: Vec2) {
        let files = self.art.font().files();
        let known = std::mem::replace(&mut self.font_files, files.len());
        if known != files.len() {
            gui::theme::set_fonts(&self.context, &files);
        }
        // A warning of letters that were lacking may no longer hold.
        if (1..files.len()).contains(&known) {
            self.bench.draft.document.outdate();
        }
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size.to_array().into())),
            time: Some(self.seconds),
            events: self.inputs.next_pass(),
            ..RawInput::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.scale);
        let Self { bench, context, .. } = self;
        let focus = context.memory(|memory| memory.focused());
        let holder = match focus {
            _ if context.text_edit_focused() || egui::Popup::is_any_open(context) => Focus::Field,
            Some(_) => Focus::Button,
            None => Focus::Canvas,
        };
        let keys = input.events.iter().filter_map(|event| Action::of(event, holder, bench.canvas.grid));
        let mut actions: Vec<_> = keys.filter(|_| bench.saving.question.is_none()).collect();
        let note = bench.draft.note();
        let revision = bench.draft.document.revision();

        let mut output = context.run_ui(input, |ui| panels::show(ui, bench, &mut actions));
        actions.into_iter().for_each(|action| bench.perform(action));
        // A drag is one step, and so is all that is typed into one field.
        let is_same_focus = context.memory(|memory| memory.focused()) == focus;
        if !bench.canvas.is_dragging()
            && !(is_same_focus && (focus.is_some() || context.input(|input| input.pointer.any_down())))
        {
            bench.draft.document.end_step();
        }
        if let Some((_, new)) =
            bench.draft.note().filter(|&new| Some(new) != note && bench.draft.document.revision() != revision)
        {
            self.sound(new);
        }

        // The game's own font draws the letters.
        output.textures_delta.clear();
        self.shapes = output.shapes;
        self.pointer = pointer_for(output.platform_output.cursor_icon);
        self.caret = output.platform_output.ime.map(|field| field.cursor_rect);
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.bench.outbox.wishes.push(Wish::Copy(text));
            }
        }
    }

    fn sound(&mut self, note: Note) {
        let timbre = self.mix().timbre;
        self.bench.outbox.cues.push(Cue::new(Sound::Eat(timbre)).note(note));
    }

    /// Fills a cleared frame, of the size that the last update had.
    pub fn draw(&mut self, look: &Look, frame: &mut Frame) {
        let Bench { preview, canvas, draft, tryout, .. } = &mut self.bench;
        let points = Vec2::from(frame.size.map(|side| side as f32)) / self.scale;
        let mut look = look.clone();
        look.hud = false;
        look.shake = 0.0;
        if let Some(shown) = &mut preview.shown {
            shown.scene.hold_view(&shown.world, canvas.camera.behind(Rect::sized(points)), Some(MOST_BODIES));
            shown.scene.draw(&shown.world, 0.0, &look, &Controls::default(), frame);
        }
        let tried = tryout.as_ref().filter(|tryout| tryout.of.is_some_and(|(_, room)| room == draft.room()));
        let hurts = tried.map_or(&[][..], |tryout| &tryout.results.hurts);
        canvas.draw(draft, &preview.sketch, hurts, self.art.font(), self.scale, frame);
        let portraits = &self.portraits;
        gui::paint(&self.shapes, self.scale, self.art.font(), frame, &mut |inset, area, frame| {
            portraits.draw(inset.0, area, frame)
        });
    }

    /// Takes the work to do.
    pub fn jobs(&mut self) -> impl Iterator<Item = Job> {
        self.bench.outbox.tasks.drain(..).map(|task| Job(task.into()))
    }

    pub fn finish(&mut self, done: Done) {
        self.bench.finish(*done.0);
    }

    /// Take the jobs first: one may have to be done before the editor goes.
    pub fn wishes(&mut self) -> impl Iterator<Item = Wish> {
        self.bench.outbox.wishes.drain(..)
    }

    pub fn cues(&mut self) -> impl Iterator<Item = Cue> {
        self.bench.outbox.cues.drain(..)
    }

    /// The level's own music while the timeline runs, and otherwise none.
    pub fn mix(&self) -> Mix {
        let preview = &self.bench.preview;
        let mut mix = preview.shown.as_ref().map_or_else(Mix::default, |shown| shown.scene.mix(&shown.world));
        mix.music *= f32::from(preview.is_running);
        mix
    }

    /// These two ask first if work would be lost.
    pub fn open(&mut self, subject: Subject) {
        self.bench.go(Next::Open(subject));
    }

    pub fn quit(&mut self) {
        self.bench.go(Next::Quit);
    }

    pub fn save_as(&mut self, path: PathBuf) {
        self.bench.save_as(path);
    }

    /// Brings the autosave up to date, for an end that cannot be asked about.
    pub fn autosave(&mut self) {
        self.bench.autosave();
    }

    pub fn is_unsaved(&self) -> bool {
        self.bench.is_unsaved()
    }

    /// The level's name, once it has been worked out.
    pub fn title(&self) -> &str {
        &self.bench.preview.sketch.level.name
    }

    /// The level as it stands.
    pub fn text(&self) -> String {
        self.bench.draft.document.text().into()
    }

    /// The pixel at which a place of the level is shown.
    pub fn pixel_of(&self, place: Vec2) -> Vec2 {
        self.bench.canvas.camera.to_screen(place) * self.scale
    }

    pub fn pointer(&self) -> Pointer {
        self.pointer
    }

    /// Where text is being typed, in pixels, for an input method to put its window by.
    pub fn caret(&self) -> Option<Rect> {
        self.caret.map(|caret| gui::rect(caret * self.scale))
    }
}

fn pointer_for(icon: CursorIcon) -> Pointer {
    match icon {
        CursorIcon::PointingHand => Pointer::Hand,
        CursorIcon::Text => Pointer::Text,
        CursorIcon::Crosshair => Pointer::Cross,
        CursorIcon::Move => Pointer::Move,
        CursorIcon::ResizeHorizontal | CursorIcon::ResizeEast | CursorIcon::ResizeWest => Pointer::Sideways,
        CursorIcon::ResizeVertical | CursorIcon::ResizeNorth | CursorIcon::ResizeSouth => Pointer::UpAndDown,
        _ => Pointer::Arrow,
    }
}
