//! The colours of each palette.

use render_api::{Backdrop, Color, Vec2};
use sim_core::level::Palette;

/// The colours of a palette, for play and for the menus round it. All are opaque.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Colors {
    /// The water from top to bottom.
    pub water: [Color; 4],
    /// Light in the water.
    pub light: Color,
    /// What stands out in a menu, and the arena's border.
    pub accent: Color,
    /// Text.
    pub text: Color,
    /// Text that matters less.
    pub muted: Color,
    /// A dark ground for text.
    pub panel: Color,
    /// The two ends of the gradient that food takes its colour from.
    pub food: [Color; 2],
    /// The same for threats.
    pub threat: [Color; 2],
    /// Whatever rings, or can be made to.
    pub gold: Color,
    /// The player.
    pub player: Color,
    /// The two ends of the gradient for sea life.
    pub life: [Color; 2],
    /// The face of a wall.
    pub stone: Color,
}

impl Colors {
    /// The colours of this palette.
    pub fn of(palette: Palette) -> Self {
        let hex = Color::hex;
        let lagoon = Self {
            water: [0x11596a, 0x0b3c55, 0x072341, 0x041029].map(hex),
            light: hex(0x7fe9dc),
            accent: hex(0x7fe3f0),
            text: hex(0xf0faff),
            muted: hex(0xa3c3d1),
            panel: hex(0x04101f),
            food: [0x5ff5c4, 0xc9ffa8].map(hex),
            threat: [0xff4d6d, 0xff6482].map(hex),
            gold: hex(0xffd45e),
            player: hex(0x6cc4ff),
            life: [0x58cfe0, 0x7fa6ff].map(hex),
            stone: hex(0x17334f),
        };
        lagoon
    }

    /// This palette's water and light shafts at a time.
    pub fn backdrop(&self, seconds: f32) -> Backdrop {
        let mut backdrop = Backdrop::gradient(self.water)
            .shafts(self.light.fade(0.2), seconds)
            .vignette(self.panel.brighten(0.4).fade(0.6));
        backdrop.shafts.source = Vec2::new(0.68, -0.9);
        backdrop
    }
}
