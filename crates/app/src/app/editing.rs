//! The editor as one of the game's screens, and practice from the middle of a level.

use std::panic::AssertUnwindSafe;

use plinkton_editor::{Done, Editor, Input, Opened, Pointer, Subject, Wish};
use plinkton_formats::LoadedLevel;
use plinkton_text as words;
use sim_core::{Rect, World};

use super::App;
use crate::dialog::FileDialog;
use crate::input::{Audience, Intent};
use crate::play::{Mode, Origin, Run};
use crate::{Button, Event, Request, Screen};

/// Plays from the editor, and comes back.
const PLAY_KEY: &str = "F5";

impl App {
    /// Not offered: opens the editor.
    #[doc(hidden)]
    pub fn edit(&mut self, opened: Opened) {
        self.editor =
            Some(AssertUnwindSafe(Editor::new(&self.display.art, opened, self.seeds.draw()).into()));
        self.mode = Mode::Idle;
        self.open(Screen::Editor);
        // The pointer may not move before its first click.
        self.devices.pointing_at().into_iter().for_each(|pixel| self.tell_editor(Input::Pointer(pixel)));
        self.serve_editor();
    }

    /// Not offered: whether the editor has the keyboard, and so wants repeats of keys, and text.
    #[doc(hidden)]
    pub fn is_editing(&self) -> bool {
        self.menu.screen() == Screen::Editor
    }

    /// Not offered: opens another level in the editor that is open.
    #[doc(hidden)]
    pub fn open_in_editor(&mut self, subject: Subject) {
        self.with_editor(|editor| editor.open(subject));
    }

    /// Not offered: how the system's pointer should look, and where text is being typed.
    #[doc(hidden)]
    pub fn pointer_and_caret(&self) -> (Pointer, Option<Rect>) {
        let editor = self.editor.as_ref().filter(|_| self.is_editing());
        editor.map(|editor| (editor.pointer(), editor.caret())).unwrap_or_default()
    }

    /// Whether the window may close. If the editor has unsaved work it asks the player, and
    /// [`Request::Quit`] follows once that is settled.
    pub fn may_quit(&mut self) -> bool {
        let is_unsaved = self.has_unsaved_work();
        if is_unsaved {
            self.return_to_editor();
            self.with_editor(Editor::quit);
        }
        !is_unsaved
    }

    /// Not offered: plays on in a world that is under way, as practice that earns nothing.
    #[doc(hidden)]
    pub fn practise(&mut self, level: LoadedLevel, world: World) {
        self.seeds.of_host = Some(world.setup().seed).filter(|&seed| seed != level.level.seed);
        let origin = if self.editor.is_some() { Origin::Test } else { Origin::Practice };
        let run = Run::practice(&self.display.art, origin, level, world, self.profile.settings.no_damage);
        self.begin(run);
    }

    pub(super) fn ask_to_edit(&mut self, subject: Subject) {
        self.outbox.requests.push(Request::Editor(subject.into()));
    }

    pub(super) fn with_editor(&mut self, act: impl FnOnce(&mut Editor)) {
        if let Some(editor) = &mut self.editor {
            act(editor);
            self.serve_editor();
        }
    }

    fn tell_editor(&mut self, input: Input) {
        self.with_editor(|editor| editor.input(input));
    }

    /// Takes an event that is the editor's, and says whether it was.
    pub(super) fn edit_with(&mut self, event: Event) -> bool {
        let is_play_key = matches!(event, Event::Key { name: PLAY_KEY, down: true, .. });
        if self.editor.is_none() || !(self.is_editing() || is_play_key) {
            return false;
        }
        let is_repeat = is_play_key && self.devices.is_key_down(PLAY_KEY);
        // The devices have to know what is held when play begins, and a few keys work on every screen.
        match (self.devices.take(event, &self.profile.settings, Audience::Play), event) {
            _ if is_repeat => {}
            _ if !self.is_editing() => self.return_to_editor(),
            (Some(intent @ Intent::Anywhere(_)), _) => self.follow(intent),
            // A gamepad can do nothing else here.
            (_, Event::PadButton { name: "East", down: true }) => self.leave(),
            _ => input_of(event).into_iter().for_each(|input| self.tell_editor(input)),
        }
        true
    }

    pub(super) fn take_from_editor(&mut self, done: Done) {
        if self.editor.is_some() {
            return self.with_editor(|editor| editor.finish(done));
        }
        match done.opened() {
            // The player may have gone elsewhere while the level was being read.
            Some(Ok(opened)) if matches!(self.menu.screen(), Screen::Title | Screen::Library) => {
                self.edit(opened)
            }
            Some(Err(message)) => self.notify(&message),
            _ => {}
        }
    }

    /// Hands on what the editor has for the host, and does what it asks of the app.
    fn serve_editor(&mut self) {
        let Some(editor) = &mut self.editor else { return };
        self.outbox.requests.extend(editor.jobs().map(Request::Editor));
        self.outbox.cues.extend(editor.cues());
        for wish in editor.wishes().collect::<Vec<_>>() {
            match wish {
                Wish::Leave => {
                    self.return_to_editor();
                    self.close_editor();
                    self.close();
                    self.display.cut();
                    if self.menu.screen() == Screen::Library {
                        self.refresh_library();
                    }
                }
                Wish::Quit => self.quit(),
                Wish::Play(practice) => {
                    self.tell_editor(Input::FocusLost);
                    self.practise(practice.level, practice.world);
                }
                Wish::Tell(message) => self.notify(&message),
                Wish::Copy(text) => self.outbox.requests.push(Request::Copy(text)),
                Wish::Paste => self.outbox.requests.push(Request::Paste),
                Wish::ChooseLevel => self.choose_file(FileDialog::to_edit()),
                Wish::ChoosePlace(name) => self.choose_file(FileDialog::to_save_level(name)),
                Wish::Pack(file) => self.share_level(&file),
            }
        }
    }

    /// Ends whatever lies over the editor.
    pub(super) fn return_to_editor(&mut self) {
        self.mode = Mode::Idle;
        while !self.is_editing() && self.menu.is_open(Screen::Editor) {
            self.close();
        }
    }

    /// For a way out that cannot ask. Unsaved work is kept in its autosave.
    pub(super) fn close_editor(&mut self) {
        if let Some(mut editor) = self.editor.take() {
            editor.autosave();
            self.outbox.requests.extend(editor.jobs().map(Request::Editor));
            if editor.is_unsaved() {
                self.notify(words::edit_kept());
            }
        }
    }
}

fn input_of(event: Event) -> Option<Input> {
    use plinkton_editor::Button as Own;
    Some(match event {
        Event::Key { name, label, down } => Input::Key { name, label, down },
        Event::Modifiers { shift, command, alt } => Input::Modifiers { shift, command, alt },
        Event::Typed(text) => Input::Typed(text),
        Event::Composing(text) => Input::Composing(text),
        Event::Composed(text) => Input::Composed(text),
        Event::Pasted(text) => Input::Pasted(text),
        Event::PointerMoved(pixel) => Input::Pointer(pixel),
        Event::PointerButton { button: Button::Primary, down } => Input::Button(Own::Primary, down),
        Event::PointerButton { button: Button::Secondary, down } => Input::Button(Own::Secondary, down),
        Event::PointerButton { button: Button::Middle, down } => Input::Button(Own::Middle, down),
        Event::Wheel(lines) => Input::Wheel(glam::Vec2::Y * lines),
        Event::FocusLost => Input::FocusLost,
        Event::PointerButton { .. }
        | Event::PadButton { .. }
        | Event::Stick(_)
        | Event::PadRemoved
        | Event::Touch { .. }
        | Event::Pad { .. } => {
            return None;
        }
    })
}
