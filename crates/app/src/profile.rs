//! What the game keeps for the player, and the changes that the menus make to it.

use audio_api::{Cue, Note, Sound};
use plinkton_formats::{Bindings, Progress, Replay, Settings, Shelved};
use plinkton_text::Language;
use render_api::AUTO;

use crate::Request;
use crate::input::{Device, bindings_mut};
use crate::library::Catalog;
use crate::options::{Field, Setting, Slider};
use crate::outbox::Outbox;
use crate::play::Course;

pub(crate) struct Profile {
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    /// The replays to list, once the host has answered.
    pub(crate) shelf: Option<Vec<Shelved>>,
    pub(crate) catalog: Catalog,
    /// The Descent that is under way, as far as it is saved.
    pub(crate) descent: Option<Replay>,
    /// Whether the host has been asked to play that through, and has not answered.
    pub(crate) is_resuming: bool,
    /// The kind of Descent that was last asked for.
    pub(crate) course: Course,
    pub(crate) system_language: Language,
    /// It stands in place of the setting until that is changed.
    pub(crate) asked_language: Option<Language>,
    /// In a browser, the address of the game's page.
    pub(crate) address: Option<String>,
    /// What the renderer setting can be.
    renderers: Vec<String>,
    has_unsaved_settings: bool,
}

impl Profile {
    pub(crate) fn new(settings: Settings, progress: Progress, renderers: &[&str]) -> Self {
        let named = renderers.iter().copied().filter(|&name| name != AUTO);
        let renderers = [AUTO].into_iter().chain(named).map(String::from).collect();
        Self {
            settings,
            progress,
            shelf: None,
            catalog: Catalog::default(),
            descent: None,
            is_resuming: false,
            course: Course::default(),
            system_language: Language::ENGLISH,
            asked_language: None,
            address: None,
            renderers,
            has_unsaved_settings: false,
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.asked_language.or(Language::named(&self.settings.language)).unwrap_or(self.system_language)
    }

    /// Makes a change of settings that no menu has made.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.has_unsaved_settings = true;
    }

    pub(crate) fn adjust(&mut self, setting: Setting, steps: isize, outbox: &mut Outbox) {
        let height = match setting.field(&mut self.settings) {
            Field::Slider(_) => return self.move_slider(setting, |slider| slider.step(steps), outbox),
            Field::Switch(is_on) => {
                *is_on = !*is_on;
                if *is_on { 0.7 } else { 0.3 }
            }
            Field::Renderer(name) => {
                step_through(&self.renderers, name, steps);
                0.5
            }
            Field::Language(tag) => {
                let tags = [AUTO].into_iter().chain(Language::all().map(Language::tag));
                step_through(&Vec::from_iter(tags), tag, steps);
                self.asked_language = None;
                0.5
            }
        };
        self.changed(height, outbox);
    }

    pub(crate) fn move_slider(
        &mut self,
        setting: Setting,
        change: impl FnOnce(&mut Slider),
        outbox: &mut Outbox,
    ) {
        let Field::Slider(mut slider) = setting.field(&mut self.settings) else { return };
        let before = *slider.value;
        change(&mut slider);
        if *slider.value != before {
            let height = slider.share();
            self.changed(height, outbox);
        }
    }

    pub(crate) fn set_bindings(&mut self, device: Device, bindings: Bindings) {
        *bindings_mut(&mut self.settings, device) = bindings;
        self.has_unsaved_settings = true;
    }

    /// Sounds a change of setting, higher for a higher value from 0 to 1.
    pub(crate) fn changed(&mut self, height: f32, outbox: &mut Outbox) {
        self.has_unsaved_settings = true;
        outbox.cues.push(Cue::new(Sound::MenuAdjust).note(Note::from_height(0.2 + 0.6 * height)));
    }

    pub(crate) fn save_descent(&mut self, run: Option<Replay>, outbox: &mut Outbox) {
        outbox.requests.push(Request::SaveDescent(run.clone().map(Box::new)));
        self.descent = run;
    }

    pub(crate) fn save_settings(&mut self, outbox: &mut Outbox) {
        if std::mem::take(&mut self.has_unsaved_settings) {
            outbox.requests.push(Request::SaveSettings(self.settings.clone()));
        }
    }
}

/// Goes so many steps round a list of choices.
fn step_through(choices: &[impl AsRef<str>], chosen: &mut String, steps: isize) {
    let now = choices.iter().position(|known| known.as_ref() == chosen).unwrap_or(0) as isize;
    choices[(now + steps).rem_euclid(choices.len() as isize) as usize].as_ref().clone_into(chosen);
}
