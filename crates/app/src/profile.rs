//! What the game keeps for the player, and the changes that the menus make to it.

use audio_api::{Cue, Note, Sound};
use plinkton_formats::{Bindings, Progress, Replay, Settings, Shelved};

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
    /// What the renderer setting can be.
    renderers: Vec<String>,
    has_unsaved_settings: bool,
}

impl Profile {
    pub(crate) fn new(settings: Settings, progress: Progress, renderers: &[&str]) -> Self {
        let named = renderers.iter().copied().filter(|&name| name != render_api::AUTO);
        let renderers = [render_api::AUTO].into_iter().chain(named).map(String::from).collect();
        Self {
            settings,
            progress,
            shelf: None,
            catalog: Catalog::default(),
            descent: None,
            is_resuming: false,
            course: Course::default(),
            renderers,
            has_unsaved_settings: false,
        }
    }

    pub(crate) fn adjust(&mut self, setting: Setting, steps: isize, outbox: &mut Outbox) {
        let height = match setting.field(&mut self.settings) {
            Field::Slider(_) => return self.move_slider(setting, |slider| slider.step(steps), outbox),
            Field::Switch(is_on) => {
                *is_on = !*is_on;
                if *is_on { 0.7 } else { 0.3 }
            }
            Field::Renderer(name) => {
                let now = self.renderers.iter().position(|known| known == name).unwrap_or(0) as isize;
                name.clone_from(
                    &self.renderers[(now + steps).rem_euclid(self.renderers.len() as isize) as usize],
                );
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
