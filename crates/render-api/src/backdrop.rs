//! The water behind every sprite.

use glam::Vec2;

use crate::Color;

/// The water behind every sprite: a gradient, then light shafts, then a vignette.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Backdrop {
    /// Evenly spaced stops from the top edge to the bottom, joined by a smooth curve. Alpha is ignored.
    pub water: [Color; 4],
    /// Light from the surface.
    pub shafts: Shafts,
    /// Laid over the water: nothing in the middle, all of it in the corners.
    pub vignette: Color,
}

/// Rays that fan out from a point above the frame and drift with time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shafts {
    /// The light that the brightest ray adds at the top edge. Alpha is ignored.
    pub light: Color,
    /// Where the rays meet, as a fraction of the frame's size. A `y` above −0.1 counts as −0.1.
    pub source: Vec2,
    /// How far down the light reaches, as a fraction of the frame's height.
    pub depth: f32,
    /// The clock that moves the rays. They repeat every [`Shafts::PERIOD`].
    pub seconds: f32,
}

impl Shafts {
    /// The seconds after which the rays repeat, so a clock may wrap here without a jump.
    pub const PERIOD: f32 = 600.0;
}

impl Backdrop {
    /// Still water with no shafts and no vignette.
    pub const fn gradient(water: [Color; 4]) -> Self {
        let shafts = Shafts { light: Color::CLEAR, source: Vec2::new(0.68, -0.9), depth: 1.0, seconds: 0.0 };
        Self { water, shafts, vignette: Color::CLEAR }
    }

    /// One flat colour.
    pub const fn plain(color: Color) -> Self {
        Self::gradient([color; 4])
    }

    /// With shafts of this light, as they stand at this time.
    #[must_use]
    pub const fn shafts(mut self, light: Color, seconds: f32) -> Self {
        self.shafts.light = light;
        self.shafts.seconds = seconds;
        self
    }

    /// With this colour in the corners.
    #[must_use]
    pub const fn vignette(mut self, color: Color) -> Self {
        self.vignette = color;
        self
    }

    /// With every number finite and within its range, and the clock within one period: what a renderer draws.
    #[must_use]
    pub fn tamed(self) -> Self {
        // Unlike `clamp`, this turns NaN into the least value.
        let within = |value: f32, least: f32, most: f32| value.max(least).min(most);
        let color = |color: Color| {
            let [r, g, b, a] = color.to_array().map(|channel| within(channel, 0.0, 1.0));
            Color { r, g, b, a }
        };
        let Shafts { light, source, depth, seconds } = self.shafts;
        let shafts = Shafts {
            light: color(light),
            source: Vec2::new(within(source.x, -100.0, 100.0), within(source.y, -100.0, -0.1)),
            depth: within(depth, 0.001, 1000.0),
            seconds: within(seconds.rem_euclid(Shafts::PERIOD), 0.0, Shafts::PERIOD),
        };
        Self { water: self.water.map(color), shafts, vignette: color(self.vignette) }
    }
}

impl Default for Backdrop {
    /// A deep teal sea.
    fn default() -> Self {
        Self::gradient([0x0c3d4e, 0x092a40, 0x061830, 0x040b1e].map(Color::hex))
            .shafts(Color::hex(0x5fd8d0).fade(0.17), 0.0)
            .vignette(Color::hex(0x01030c).fade(0.6))
    }
}
