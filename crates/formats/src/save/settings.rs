//! What the player has chosen.

use std::ops::RangeInclusive;

use plinkton_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Bindings, SaveError};

/// Every setting. Start from [`Settings::default`] and set fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The volume of everything, from 0 to 1.
    pub master_volume: f32,
    /// The volume of effects, from 0 to 1.
    pub effects_volume: f32,
    /// The volume of music, from 0 to 1.
    pub music_volume: f32,
    /// The keyboard's bindings.
    pub keys: Bindings,
    /// The gamepad's bindings.
    pub pad: Bindings,
    /// The share of a stick's travel that counts as rest, within [`Settings::DEAD_ZONE`].
    pub dead_zone: f32,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Whether frames wait for the display.
    pub vsync: bool,
    /// The name of a renderer, or `auto`.
    pub renderer: String,
    /// The share of the window's resolution that is drawn, within [`Settings::RENDER_SCALE`].
    pub render_scale: f32,
    /// The size of text as a multiple of the usual, within [`Settings::TEXT_SIZE`].
    pub text_size: f32,
    /// The strength of screen shake, from 0 to 1.
    pub shake: f32,
    /// Whether to leave out motion that is only decoration.
    pub reduced_motion: bool,
    /// Whether to raise contrast and dim the scenery.
    pub high_contrast: bool,
    /// The share of full speed that the game runs at, within [`Settings::GAME_SPEED`].
    pub game_speed: f32,
    /// Whether hits cost no health.
    pub no_damage: bool,
    /// A language's tag, such as `de` or `pt-BR`, or `auto` for the system's.
    pub language: String,
    /// Keys of the file that are no setting. They are written back as they were.
    #[serde(skip)]
    pub(super) unknown: Map<String, Value>,
}

#[derive(Serialize)]
struct File<'a> {
    #[serde(flatten)]
    settings: &'a Settings,
    #[serde(flatten)]
    unknown: &'a Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master_volume: 0.8,
            effects_volume: 1.0,
            music_volume: 0.8,
            keys: Bindings::default_keys(),
            pad: Bindings::default_pad(),
            dead_zone: 0.2,
            fullscreen: false,
            vsync: true,
            renderer: "auto".into(),
            render_scale: 1.0,
            text_size: 1.0,
            shake: 1.0,
            reduced_motion: false,
            high_contrast: false,
            game_speed: 1.0,
            no_damage: false,
            language: "auto".into(),
            unknown: Map::new(),
        }
    }
}

impl Settings {
    /// What `dead_zone` may be.
    pub const DEAD_ZONE: RangeInclusive<f32> = 0.0..=0.6;
    /// What `render_scale` may be.
    pub const RENDER_SCALE: RangeInclusive<f32> = 0.25..=1.0;
    /// What `text_size` may be.
    pub const TEXT_SIZE: RangeInclusive<f32> = 0.8..=1.5;
    /// What `game_speed` may be.
    pub const GAME_SPEED: RangeInclusive<f32> = 0.5..=1.0;

    /// Whether scores made with these settings are marked as assisted.
    pub fn is_assisted(&self) -> bool {
        self.no_damage || self.game_speed < 1.0
    }

    /// Reads a settings file. What it lacks or gets wrong has its default, and what is out of range is brought
    /// into it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        Self::read(bytes).map(|(settings, _)| settings)
    }

    /// The same, with a sentence for each slip in the file.
    pub(crate) fn read(bytes: &[u8]) -> Result<(Self, Vec<String>), SaveError> {
        let (settings, slips) = super::edited::read(super::read_keys(bytes)?);
        Ok((settings.repaired(), slips))
    }

    /// The contents of a settings file.
    pub fn to_bytes(&self) -> Vec<u8> {
        super::write(&File { settings: &self.clone().repaired(), unknown: &self.unknown }, super::SAVE_FORMAT)
    }

    fn repaired(mut self) -> Self {
        let usual = Self::default();
        for (value, usual, range) in [
            (&mut self.master_volume, usual.master_volume, 0.0..=1.0),
            (&mut self.effects_volume, usual.effects_volume, 0.0..=1.0),
            (&mut self.music_volume, usual.music_volume, 0.0..=1.0),
            (&mut self.shake, usual.shake, 0.0..=1.0),
            (&mut self.dead_zone, usual.dead_zone, Self::DEAD_ZONE),
            (&mut self.render_scale, usual.render_scale, Self::RENDER_SCALE),
            (&mut self.text_size, usual.text_size, Self::TEXT_SIZE),
            (&mut self.game_speed, usual.game_speed, Self::GAME_SPEED),
        ] {
            *value = if value.is_nan() { usual } else { value.clamp(*range.start(), *range.end()) };
        }
        self.renderer = crate::text::clipped(&self.renderer, 40);
        self.language =
            Language::named(&self.language).map_or(usual.language, |language| language.tag().into());
        Self { keys: self.keys.repaired(usual.keys), pad: self.pad.repaired(usual.pad), ..self }
    }
}
