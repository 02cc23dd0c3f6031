//! What the game's own hosts tell the app beyond its API. None of it is offered.

use plinkton_editor::Editor;
use plinkton_formats::Settings;
use plinkton_text::Language;

use super::App;
use crate::play::Run;

/// In ticks.
const LONG_RUN: u64 = 60 * sim_core::TICK_RATE as u64;

impl App {
    /// The language of the player's system, and one that they have asked for in place of the setting.
    #[doc(hidden)]
    pub fn set_languages(&mut self, system: Language, asked: Option<Language>) {
        self.profile.system_language = system;
        self.profile.asked_language = asked;
        self.speak();
    }

    /// Makes this thread speak the player's language.
    pub(super) fn speak(&self) {
        self.profile.language().speak();
        self.display.art.follow_language();
    }

    /// The game is a page with this address: it can make links, and cannot quit.
    #[doc(hidden)]
    pub fn live_at(&mut self, address: &str) {
        self.profile.address = Some(address.to_owned());
    }

    /// The system has made the window fill the screen, or stop.
    #[doc(hidden)]
    pub fn follow_fullscreen(&mut self, is_fullscreen: bool) {
        self.profile.change_settings(|settings| settings.fullscreen = is_fullscreen);
    }

    /// Another tab has changed the settings. Whether this one fills the screen is its own affair.
    #[doc(hidden)]
    pub fn follow_settings(&mut self, mut settings: Settings) {
        settings.fullscreen = self.settings().fullscreen;
        self.profile.settings = settings;
        self.speak();
    }

    /// The typeface, for a host that loads its fallbacks on need.
    #[doc(hidden)]
    pub fn font(&self) -> &render_api::Font {
        self.display.art.font()
    }

    /// Whether the editor is open, if only under a run.
    #[doc(hidden)]
    pub fn has_editor(&self) -> bool {
        self.editor.is_some()
    }

    /// Whether ending the process now, without [`quit`](Self::quit), would lose what a player would miss.
    #[doc(hidden)]
    pub fn would_lose_something(&self) -> bool {
        let is_long =
            |run: &Run| run.verdict.is_none() && run.show.world.ticks() > LONG_RUN && !run.is_resumable();
        self.has_unsaved_work() || !self.unsaved.is_empty() || self.mode.run().is_some_and(is_long)
    }

    /// Keeps the editor's unsaved work now.
    #[doc(hidden)]
    pub fn autosave(&mut self) {
        self.with_editor(Editor::autosave);
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.is_unsaved())
    }
}
