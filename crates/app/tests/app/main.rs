//! The game, played without a window.

mod aiming;
mod browser;
mod campaign;
mod descent;
mod editor;
mod ending;
mod hosts;
mod input;
mod keeping;
mod languages;
mod layout;
mod library;
mod racing;
mod replays;
mod resuming;
mod seeking;
mod settings;
mod timing;
mod together;
mod touch;
mod tour;
mod unlocks;
mod user;
mod walk;

use plinkton_formats::{LoadedLevel, Progress, Settings};
use render_api::Vec2;
use sim_core::Player;
use user::{Device, User, level};

const DEVICES: [Device; 3] = [Device::Mouse, Device::Keys, Device::Pad];
const START: Vec2 = Vec2::new(800.0, 450.0);

/// Nothing to meet, and no end.
fn open_water() -> LoadedLevel {
    level("goal = { endless = true }")
}

/// Won, unhurt and at par, by waiting.
fn gift() -> LoadedLevel {
    level("par = 100\n[[group]]\nkind = 'collect'\ntotal = 1\nat = [900, 450]\nspeed = 200\ndirection = 180")
}

/// A threat that strikes a player who waits, within a second.
fn ambush(health: u32) -> LoadedLevel {
    level(&format!(
        "goal = {{ endless = true }}\nplayer = {{ health = {health} }}\n\
         [[group]]\nkind = 'avoid'\ntotal = 1\nat = [950, 450]\nradius = 30\nspeed = 200\ndirection = 180"
    ))
}

impl User {
    fn new(device: Device) -> Self {
        Self::with(device, Settings::default(), Progress::default())
    }

    fn playing(device: Device, level: LoadedLevel) -> Self {
        let mut user = Self::new(device);
        user.play(level);
        user
    }

    fn play(&mut self, level: LoadedLevel) {
        self.app.play(level, None).unwrap();
        self.serve();
    }

    fn player(&self) -> &Player {
        self.world().player().unwrap()
    }

    /// What a control is set to.
    fn value(&self, label: &str) -> &str {
        self.app.elements().find(|element| element.label == label).expect(label).value
    }

    fn focus(&self) -> &str {
        self.app.elements().find(|element| element.focused).expect("nothing has the focus").label
    }

    fn shows(&self, text: &str) -> bool {
        self.app.elements().any(|element| element.label == text)
    }

    fn mentions(&self, text: &str) -> bool {
        self.app.elements().any(|element| element.label.contains(text))
    }

    fn is_told(&self, text: &str) -> bool {
        self.app.messages().any(|message| message.contains(text))
    }
}
