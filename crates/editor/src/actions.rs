//! What the buttons and keys do.

use egui::{Event, Key, Modifiers};
use glam::Vec2;
use plinkton_formats::Digest;
use plinkton_text as words;

use crate::bench::{Bench, Pending, Wish};
use crate::canvas::{self, TURN_STEP, Tool};
use crate::disk::Subject;
use crate::draft::measures::Motion;
use crate::draft::{Draft, Landing, Thing};
use crate::saving::{Answer, Next};

/// What the keys for larger and smaller multiply by.
const GROWTH: f32 = 1.12;
const ZOOM: f32 = 1.3;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Go(Next),
    ChooseLevel,
    Save,
    SaveAs,
    Answer(Answer),
    Await(Pending),
    Undo,
    Redo,
    Copy,
    Cut,
    Paste(String),
    Duplicate,
    Delete,
    SelectAll,
    /// Select a thing of a room, or with `None` nothing, and bring it into view.
    Reveal(Option<usize>, Option<Thing>),
    Nudge(Vec2),
    Turn(f32),
    Resize(f32),
    Zoom(f32),
    Fit,
    TakeUp(Tool),
    FinishDrawing,
    Cancel,
    RunOrStop,
    Scrub(u64),
    SetPar(u64),
}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Canvas,
    /// One that Tab has reached.
    Button,
    /// A text field, or a menu that is open.
    Field,
}

impl Action {
    /// What an event does. A widget with the focus keeps the keys that it has a use for.
    pub(crate) fn of(event: &Event, focus: Focus, grid: Option<f32>) -> Option<Self> {
        let is_typing = focus == Focus::Field;
        let (key, Modifiers { command, shift, .. }) = match *event {
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => (key, modifiers),
            Event::Copy if !is_typing => return Some(Self::Copy),
            Event::Cut if !is_typing => return Some(Self::Cut),
            Event::Paste(ref text) if !is_typing => return Some(Self::Paste(text.clone())),
            _ => return None,
        };
        let nudge = |way: Vec2| Self::Nudge(way * if shift { grid.unwrap_or(10.0) } else { 1.0 });
        Some(match (key, command) {
            (Key::S, true) if shift => Self::SaveAs,
            (Key::S, true) => Self::Save,
            (Key::N, true) => Self::Go(Next::Open(Subject::New)),
            (Key::O, true) => Self::ChooseLevel,
            (Key::F5, _) => Self::Await(Pending::Play),
            (Key::F6, _) => Self::Await(Pending::Trial),
            _ if is_typing => return None,
            (
                Key::Enter
                | Key::Space
                | Key::Escape
                | Key::ArrowLeft
                | Key::ArrowRight
                | Key::ArrowUp
                | Key::ArrowDown,
                _,
            ) if focus == Focus::Button => return None,
            (Key::Z, true) if shift => Self::Redo,
            (Key::Z, true) => Self::Undo,
            (Key::Y, true) => Self::Redo,
            (Key::A, true) => Self::SelectAll,
            (Key::D, true) => Self::Duplicate,
            (Key::Plus | Key::Equals, _) => Self::Zoom(ZOOM),
            (Key::Minus, _) => Self::Zoom(1.0 / ZOOM),
            (_, true) => return None,
            (Key::Delete | Key::Backspace, _) => Self::Delete,
            (Key::ArrowLeft, _) => nudge(Vec2::NEG_X),
            (Key::ArrowRight, _) => nudge(Vec2::X),
            (Key::ArrowUp, _) => nudge(Vec2::NEG_Y),
            (Key::ArrowDown, _) => nudge(Vec2::Y),
            (Key::Comma, _) => Self::Turn(-TURN_STEP),
            (Key::Period, _) => Self::Turn(TURN_STEP),
            (Key::OpenBracket, _) => Self::Resize(1.0 / GROWTH),
            (Key::CloseBracket, _) => Self::Resize(GROWTH),
            (Key::F, _) => Self::Fit,
            (Key::Enter, _) => Self::FinishDrawing,
            (Key::Escape, _) => Self::Cancel,
            (Key::Space, _) => Self::RunOrStop,
            (Key::Home, _) => Self::Scrub(0),
            _ => Self::TakeUp(Tool::PLAIN.into_iter().find(|(_, own)| *own == key)?.0),
        })
    }
}

impl Bench {
    pub(crate) fn perform(&mut self, action: Action) {
        let Self { draft, canvas, preview, outbox, .. } = self;
        match action {
            Action::Cancel => self.offers_way_out = !canvas.cancel(draft),
            // A drag holds the addresses of what it moves, and anything else could change what is at them.
            _ if canvas.is_dragging() => return,
            Action::Undo | Action::Delete if canvas.take_back_point() => {}
            Action::Go(next) => self.go(next),
            Action::ChooseLevel => outbox.wishes.push(Wish::ChooseLevel),
            Action::Save => self.save(None),
            Action::SaveAs => {
                let name = self.file_name().unwrap_or("level.toml".into());
                self.outbox.wishes.push(Wish::ChoosePlace(name));
            }
            Action::Answer(answer) => self.answer(answer),
            Action::Await(pending) => {
                canvas.finish_drawing(draft);
                preview.is_running = false;
                self.pending = Some(pending);
            }
            Action::Undo => draft.document.undo(),
            Action::Redo => draft.document.redo(),
            Action::Copy => outbox.wishes.extend(draft.copy().map(Wish::Copy)),
            Action::Cut => {
                outbox.wishes.extend(draft.copy().map(Wish::Copy));
                draft.delete();
            }
            Action::Paste(text) => match Draft::of_clip(&text) {
                Some(clip) => draft.paste(clip, canvas.place().map_or(Landing::Beside, Landing::At)),
                None => outbox.tell(words::edit_nothing_to_paste()),
            },
            Action::Duplicate => {
                draft
                    .copy()
                    .and_then(|text| Draft::of_clip(&text))
                    .into_iter()
                    .for_each(|clip| draft.paste(clip, Landing::Beside));
            }
            Action::Delete => draft.delete(),
            Action::SelectAll => draft.selection = draft.things().collect(),
            Action::Reveal(room, thing) => {
                let figure =
                    thing.and_then(|thing| preview.sketch.figure(thing)).filter(|_| room == draft.room());
                figure
                    .and_then(|figure| figure.bounds)
                    .inspect(|area| canvas.camera.reveal(area.min.midpoint(area.max)));
                canvas.take_up(Tool::Select, draft);
                draft.enter(room);
                draft.select(thing);
            }
            Action::Nudge(shift) if draft.selection.is_empty() => {
                canvas.camera.pan(-shift.normalize() * 60.0)
            }
            Action::Nudge(shift) => draft.move_selection(Motion::shift(shift)),
            Action::Turn(degrees) => self.move_about_middle(Motion { degrees, ..Motion::NONE }),
            Action::Resize(scale) => self.resize(scale),
            Action::Zoom(factor) => {
                canvas.camera.zoom_about(canvas.camera.window.min.midpoint(canvas.camera.window.max), factor)
            }
            Action::Fit => canvas.camera.follows_arena = true,
            Action::TakeUp(tool) => canvas.take_up(tool, draft),
            Action::FinishDrawing => canvas.finish_drawing(draft),
            Action::RunOrStop => preview.run_or_stop(),
            Action::Scrub(tick) => preview.scrub(tick),
            Action::SetPar(par) => self.set_par(par),
        }
        self.draft.document.end_step();
        self.draft.forget_the_missing();
    }

    fn move_about_middle(&mut self, motion: Motion) {
        let measures = self.draft.measures();
        let bounds = canvas::selection_bounds(&self.draft, &self.preview.sketch);
        // One thing turns on the spot, and so comes back to where it was after any number of turns.
        let own = crate::draft::measures::lone_point(&measures);
        if let Some(pivot) = own.or(bounds.map(|area| area.min.midpoint(area.max))) {
            crate::draft::measures::apply(&measures, Motion { pivot, ..motion }, &mut self.draft.document);
        }
    }

    /// Bodies grow where they are, and anything else about its middle.
    fn resize(&mut self, scale: f32) {
        let radii: Option<Vec<_>> =
            self.draft.selection.iter().map(|&thing| Some((thing, self.draft.radius(thing)?))).collect();
        match radii {
            Some(radii) => {
                radii.into_iter().for_each(|(thing, radius)| self.draft.set_radius(thing, radius * scale))
            }
            None => self.move_about_middle(Motion { scale, ..Motion::NONE }),
        }
    }

    /// It changes nothing of how the level plays, so what the pilots found still holds.
    fn set_par(&mut self, par: u64) {
        let address = self.draft.level().key("par");
        self.draft.document.set(&address, par as i64);
        if let Some(tryout) = self.tryout.as_mut().filter(|tryout| tryout.of == self.preview.sketch.of) {
            tryout.of = Some((Digest::of(self.draft.document.text().as_bytes()), self.draft.room()));
        }
    }
}
