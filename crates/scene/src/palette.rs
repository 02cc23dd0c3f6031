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
        match palette {
            Palette::Kelp => Self {
                water: [0x1b5238, 0x0d3b32, 0x072628, 0x031317].map(hex),
                light: hex(0xe2ec8a),
                accent: hex(0xbdf08c),
                muted: hex(0xb0cdb4),
                panel: hex(0x031311),
                food: [0x72f7f0, 0xc4ffe2].map(hex),
                threat: [0xff5560, 0xff6a78].map(hex),
                life: [0x66d48c, 0xd0dc72].map(hex),
                stone: hex(0x243a3c),
                ..lagoon
            },
            Palette::Twilight => Self {
                water: [0x402c74, 0x281d5a, 0x15123d, 0x080822].map(hex),
                light: hex(0xe2a0f5),
                accent: hex(0xc7adff),
                muted: hex(0xbfb6dd),
                panel: hex(0x0a0720),
                food: [0x5cf2e2, 0xb0ffc8].map(hex),
                threat: [0xff5252, 0xff645e].map(hex),
                life: [0x8492ff, 0xcf8cff].map(hex),
                stone: hex(0x272252),
                ..lagoon
            },
            Palette::Abyss => Self {
                water: [0x020309, 0x030614, 0x050f2b, 0x0a2a52].map(hex),
                light: hex(0x3f8cff),
                accent: hex(0x7fb4ff),
                muted: hex(0xa0b2d0),
                panel: hex(0x02040c),
                food: [0x54ffb8, 0xc2ff9a].map(hex),
                threat: [0xff4468, 0xff5490].map(hex),
                life: [0x38b6ff, 0x7f78ff].map(hex),
                stone: hex(0x131e38),
                ..lagoon
            },
            _ => lagoon,
        }
    }

    /// The same palette on nearly black water, with paler food and brighter threats.
    #[must_use]
    pub fn high_contrast(self) -> Self {
        Self {
            water: self.water.map(|water| water.brighten(0.25)),
            light: self.light.brighten(0.2),
            muted: self.text,
            food: [self.food[0].mix(Color::WHITE, 0.35); 2],
            threat: [Color::hex(0xff5a48); 2],
            ..self
        }
    }

    /// The water and its light shafts at a time.
    pub fn backdrop(&self, seconds: f32) -> Backdrop {
        // Shafts are as strong as the water at the top is bright, so the deepest water has nearly none.
        let [r, g, b, _] = self.water[0].to_array();
        let mut backdrop = Backdrop::gradient(self.water)
            .shafts(self.light.fade(0.05 + 0.24 * (r + g + b)), seconds)
            .vignette(self.panel.brighten(0.4).fade(0.55));
        backdrop.shafts.source = Vec2::new(0.7, -0.7);
        backdrop.shafts.depth = 1.15;
        backdrop
    }
}

/// A colour as light of this strength.
#[inline]
pub(crate) fn light(color: Color, strength: f32) -> Color {
    color.fade(strength).additive()
}

/// Like [`light`], but it hides half as much as it adds, so that overlapping glows keep their hue.
#[inline]
pub(crate) fn bloom(color: Color, strength: f32) -> Color {
    Color { a: color.a * strength * 0.6, ..color.fade(strength) }
}

/// An opaque colour on its way to white.
#[inline]
pub(crate) fn pale(color: Color, amount: f32) -> Color {
    color.mix(Color::WHITE, amount)
}
