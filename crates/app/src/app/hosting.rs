//! What the game's own hosts tell the app beyond its API. None of it is offered.

use plinkton_formats::Settings;
use plinkton_text::Language;

use super::App;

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

    /// Whether the editor has work that is in no file.
    #[doc(hidden)]
    pub fn has_unsaved_work(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.is_unsaved())
    }
}
