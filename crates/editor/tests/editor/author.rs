//! Someone at the editor, who finds controls by their words. It is also the editor's host.

use std::path::PathBuf;

use audio_api::Cue;
use glam::Vec2;
use plinkton_editor::{Button, Editor, Input, Subject, Wish};
use plinkton_formats::Store;
use plinkton_scene::{Art, Look};
use render_api::{Backend, Frame};
use tempfile::TempDir;

pub(crate) struct Author {
    pub(crate) editor: Editor,
    pub(crate) frame: Frame,
    pub(crate) look: Look,
    pub(crate) store: Store,
    pub(crate) wishes: Vec<Wish>,
    pub(crate) cues: Vec<Cue>,
    home: TempDir,
}

impl Author {
    /// With a file of these bytes open.
    pub(crate) fn of(bytes: impl AsRef<[u8]>) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("level.toml"), bytes).unwrap();
        Self::at(Subject::File(home.path().join("level.toml")), home)
    }

    pub(crate) fn of_new_level() -> Self {
        Self::at(Subject::New, tempfile::tempdir().unwrap())
    }

    /// Saves nothing, as in a crash, and starts again.
    pub(crate) fn restarted(self, subject: Subject) -> Self {
        Self::at(subject, self.home)
    }

    fn at(subject: Subject, home: TempDir) -> Self {
        let store = Store::in_folder(home.path().join("data"));
        let editor = Editor::new(&Art::new().unwrap(), subject.open(Some(&store)).unwrap(), 7);
        let frame = Frame::new([1280, 720]);
        let mut author =
            Self { editor, frame, look: Look::default(), store, wishes: Vec::new(), cues: Vec::new(), home };
        author.wait(0.1);
        author
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(crate) fn file(&self) -> Vec<u8> {
        std::fs::read(self.path("level.toml")).unwrap()
    }

    /// One frame, with its jobs.
    fn step(&mut self, seconds: f32) {
        self.editor.update(seconds, self.frame.size, self.look.text_scale);
        for job in self.editor.jobs().collect::<Vec<_>>() {
            self.editor.finish(job.run(Some(&self.store)));
        }
        self.wishes.extend(self.editor.wishes());
        self.cues.extend(self.editor.cues());
    }

    /// In four frames, which is enough for the picture to follow.
    pub(crate) fn wait(&mut self, seconds: f32) {
        (0..4).for_each(|_| self.step(seconds / 4.0));
        self.frame.clear();
        self.editor.draw(&self.look, &mut self.frame);
    }

    pub(crate) fn wait_for(&mut self, words: &str) {
        for _ in 0..300 {
            if self.mentions(words) {
                return;
            }
            self.wait(0.1);
        }
        panic!("`{words}` never came, among {:?}", self.words());
    }

    pub(crate) fn send(&mut self, inputs: &[Input]) {
        inputs.iter().for_each(|&input| self.editor.input(input));
        self.wait(0.4);
    }

    /// Such as `ctrl+KeyS`.
    pub(crate) fn press(&mut self, keys: &str) {
        let name = keys.rsplit('+').next().unwrap();
        let key = |down| Input::Key { name, label: "", down };
        let held =
            Input::Modifiers { shift: keys.contains("shift+"), command: keys.contains("ctrl+"), alt: false };
        self.send(&[
            held,
            key(true),
            key(false),
            Input::Modifiers { shift: false, command: false, alt: false },
        ]);
    }

    pub(crate) fn words(&self) -> Vec<&str> {
        self.frame.texts().map(|text| text.string).collect()
    }

    pub(crate) fn mentions(&self, words: &str) -> bool {
        self.words().join("").contains(words)
    }

    pub(crate) fn is_told(&self, words: &str) -> bool {
        self.wishes.iter().any(|wish| matches!(wish, Wish::Tell(message) if message.contains(words)))
    }

    /// The middle of the last text that says this, which is the one on top.
    pub(crate) fn find(&self, words: &str) -> Vec2 {
        let found = self.frame.texts().filter(|text| text.string == words).last();
        found
            .map(|text| text.min.midpoint(text.max))
            .unwrap_or_else(|| panic!("no `{words}` among {:?}", self.words()))
    }

    /// All within one frame, as on a slow machine.
    pub(crate) fn drag_pixels(&mut self, way: &[Vec2]) {
        self.editor.input(Input::Pointer(way[0]));
        self.editor.input(Input::Button(Button::Primary, true));
        way[1..].iter().for_each(|&pixel| self.editor.input(Input::Pointer(pixel)));
        self.send(&[Input::Button(Button::Primary, false)]);
    }

    pub(crate) fn choose(&mut self, controls: &[&str]) {
        controls.iter().for_each(|words| self.drag_pixels(&[self.find(words)]));
    }

    /// Through places of the level. One alone is a click.
    pub(crate) fn drag(&mut self, way: &[[f32; 2]]) {
        self.drag_pixels(&way.iter().map(|&place| self.editor.pixel_of(place.into())).collect::<Vec<_>>());
    }

    /// Clicks the value of a key in the inspector.
    pub(crate) fn click_value(&mut self, key: &str) {
        let is_in_inspector =
            |text: &render_api::Text| text.string == key && text.min.x > self.frame.size[0] as f32 - 330.0;
        let label = self
            .frame
            .texts()
            .find(is_in_inspector)
            .unwrap_or_else(|| panic!("no `{key}` among {:?}", self.words()));
        self.drag_pixels(&[Vec2::new(label.min.x + 120.0, label.min.y.midpoint(label.max.y))]);
    }

    pub(crate) fn add_key(&mut self, key: &str) {
        self.choose(&["Search"]);
        self.send(&[Input::Typed(&key[..key.len() - 1])]);
        self.choose(&[key]);
    }

    pub(crate) fn type_into(&mut self, key: &str, text: &str) {
        self.click_value(key);
        self.press("ctrl+KeyA");
        self.send(&[Input::Typed(text)]);
        self.press("Enter");
    }

    /// Saves the frame in the folder `PLINKTON_PICTURES`, if that is set, for a person to look at.
    pub(crate) fn pose(&self, name: &str) {
        if let Some(folder) = std::env::var_os("PLINKTON_PICTURES") {
            let picture = render_cpu::CpuBackend::new().offscreen().unwrap().capture(&self.frame).unwrap();
            std::fs::write(
                PathBuf::from(folder).join(format!("editor-{name}.png")),
                picture.to_png().unwrap(),
            )
            .unwrap();
        }
    }
}
