//! The settings as the player meets them: their order, words and steps.

use std::ops::RangeInclusive;

use plinkton_formats::Settings;
use plinkton_text as words;

use crate::input::Device;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Sound,
    Display,
    Comfort,
    Keys,
    Gamepad,
}

impl Tab {
    pub(crate) const ALL: [Self; 5] = [Self::Sound, Self::Display, Self::Comfort, Self::Keys, Self::Gamepad];

    pub(crate) fn label(self) -> &'static str {
        [words::sound(), words::display(), words::comfort(), words::keys(), words::gamepad()][self as usize]
    }

    pub(crate) fn settings(self) -> &'static [Setting] {
        use Setting::*;
        match self {
            Self::Sound => &[MasterVolume, EffectsVolume, MusicVolume],
            Self::Display => &[Language, Fullscreen, Vsync, Renderer, RenderScale],
            Self::Comfort => &[TextSize, Shake, ReducedMotion, HighContrast, GameSpeed, NoDamage],
            Self::Keys => &[],
            Self::Gamepad => &[DeadZone],
        }
    }

    /// The device whose bindings follow the settings.
    pub(crate) fn device(self) -> Option<Device> {
        match self {
            Self::Keys => Some(Device::Keyboard),
            Self::Gamepad => Some(Device::Pad),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    MasterVolume,
    EffectsVolume,
    MusicVolume,
    Language,
    Fullscreen,
    Vsync,
    Renderer,
    RenderScale,
    TextSize,
    Shake,
    ReducedMotion,
    HighContrast,
    GameSpeed,
    NoDamage,
    DeadZone,
}

/// The place in [`Settings`] that a setting stands for.
pub(crate) enum Field<'a> {
    Slider(Slider<'a>),
    Switch(&'a mut bool),
    Renderer(&'a mut String),
    Language(&'a mut String),
}

pub(crate) struct Slider<'a> {
    pub(crate) value: &'a mut f32,
    range: RangeInclusive<f32>,
}

impl Slider<'_> {
    /// Values are whole steps, so that 100% is exactly 1 however it was reached.
    const STEPS_IN_ONE: f32 = 20.0;

    pub(crate) fn share(&self) -> f32 {
        (*self.value - self.range.start()) / (self.range.end() - self.range.start())
    }

    pub(crate) fn set_share(&mut self, share: f32) {
        self.set(self.range.start() + share * (self.range.end() - self.range.start()));
    }

    pub(crate) fn step(&mut self, steps: isize) {
        self.set(*self.value + steps as f32 / Self::STEPS_IN_ONE);
    }

    fn set(&mut self, value: f32) {
        let stepped = (value * Self::STEPS_IN_ONE).round() / Self::STEPS_IN_ONE;
        *self.value = stepped.clamp(*self.range.start(), *self.range.end());
    }
}

impl Setting {
    pub(crate) fn field(self, settings: &mut Settings) -> Field<'_> {
        let slider = |value, range| Field::Slider(Slider { value, range });
        match self {
            Self::MasterVolume => slider(&mut settings.master_volume, 0.0..=1.0),
            Self::EffectsVolume => slider(&mut settings.effects_volume, 0.0..=1.0),
            Self::MusicVolume => slider(&mut settings.music_volume, 0.0..=1.0),
            Self::Language => Field::Language(&mut settings.language),
            Self::Fullscreen => Field::Switch(&mut settings.fullscreen),
            Self::Vsync => Field::Switch(&mut settings.vsync),
            Self::Renderer => Field::Renderer(&mut settings.renderer),
            Self::RenderScale => slider(&mut settings.render_scale, Settings::RENDER_SCALE),
            Self::TextSize => slider(&mut settings.text_size, Settings::TEXT_SIZE),
            Self::Shake => slider(&mut settings.shake, 0.0..=1.0),
            Self::ReducedMotion => Field::Switch(&mut settings.reduced_motion),
            Self::HighContrast => Field::Switch(&mut settings.high_contrast),
            Self::GameSpeed => slider(&mut settings.game_speed, Settings::GAME_SPEED),
            Self::NoDamage => Field::Switch(&mut settings.no_damage),
            Self::DeadZone => slider(&mut settings.dead_zone, Settings::DEAD_ZONE),
        }
    }

    /// Its name, and a line on what it does.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::MasterVolume => (words::master_volume(), words::master_volume_help()),
            Self::EffectsVolume => (words::effects_volume(), words::effects_volume_help()),
            Self::MusicVolume => (words::music_volume(), words::music_volume_help()),
            Self::Language => (words::language(), words::language_help()),
            Self::Fullscreen => (words::fullscreen(), words::fullscreen_help()),
            Self::Vsync => (words::vsync(), words::vsync_help()),
            Self::Renderer => (words::renderer(), words::renderer_help()),
            Self::RenderScale => (words::render_scale(), words::render_scale_help()),
            Self::TextSize => (words::text_size(), words::text_size_help()),
            Self::Shake => (words::shake(), words::shake_help()),
            Self::ReducedMotion => (words::reduced_motion(), words::reduced_motion_help()),
            Self::HighContrast => (words::high_contrast(), words::high_contrast_help()),
            Self::GameSpeed => (words::game_speed(), words::game_speed_help()),
            Self::NoDamage => (words::no_damage(), words::no_damage_help()),
            Self::DeadZone => (words::dead_zone(), words::dead_zone_help()),
        }
    }
}
