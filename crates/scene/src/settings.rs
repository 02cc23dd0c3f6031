//! What the caller tells a scene about the player and the machine.

use sim_core::Steer;

/// The player's choices about the picture. Start from [`Look::default`] and set fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// The size of the HUD and all text, from 0.8 to 1.5.
    pub text_scale: f32,
    /// The strength of screen shake, from 0 to 1.
    pub shake: f32,
    /// Stills the water and its life, and leaves out shake, shards, trails and bouncing text.
    pub reduced_motion: bool,
    /// Dark water, dimmed scenery, and bolder bodies in the palette's plainest colours.
    pub high_contrast: bool,
    /// Whether to show health, goals, score, the clock, pop-ups, edge pointers and the map.
    pub hud: bool,
    /// Whether to show the level's hints. They are part of the HUD.
    pub hints: bool,
    /// Whether the run stands still until the player moves, which the HUD then says.
    pub waiting: bool,
    /// Figures for the diagnostic overlay, which also shows collision outlines and contact directions.
    pub debug: Option<Stats>,
    /// Not offered: the translations that the level's pack brings.
    #[doc(hidden)]
    pub phrasebook: plinkton_text::Phrasebook,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            text_scale: 1.0,
            shake: 1.0,
            reduced_motion: false,
            high_contrast: false,
            hud: true,
            hints: true,
            waiting: false,
            debug: None,
            phrasebook: Default::default(),
        }
    }
}

/// What only the caller can measure. Start from [`Stats::default`] and set fields.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// Milliseconds from one frame to the next.
    pub frame_ms: f32,
    /// Milliseconds that a tick takes.
    pub tick_ms: f32,
    /// The renderer's name.
    pub renderer: String,
    /// What the renderer draws with.
    pub adapter: String,
}

/// The controls as they are in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Controls<'a> {
    /// Where the first player steers, for the aim line. The others aim the way that they face.
    pub steer: Steer,
    /// What stands for `{move}` in a hint.
    pub move_words: &'a str,
    /// What stands for `{dash}` in a hint.
    pub dash_words: &'a str,
}

impl<'a> Controls<'a> {
    /// The steering, and the names of the controls of the device in use.
    pub const fn new(steer: Steer, move_words: &'a str, dash_words: &'a str) -> Self {
        Self { steer, move_words, dash_words }
    }

    /// The steering, with the mouse's names in English.
    #[expect(deprecated, reason = "it was released as `const`, so it cannot look words up")]
    pub const fn steering(steer: Steer) -> Self {
        use plinkton_assets::words::hud;
        Self::new(steer, hud::MOVE_BY_MOUSE, hud::DASH_BY_MOUSE)
    }
}

impl Default for Controls<'_> {
    /// A mouse at rest.
    fn default() -> Self {
        Self::new(Steer::None, plinkton_text::move_by_mouse(), plinkton_text::dash_by_mouse())
    }
}
