//! Premultiplied colours.

/// An sRGB-encoded colour, premultiplied by its alpha, with channels from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color {
    /// The red that this colour adds.
    pub r: f32,
    /// The green that this colour adds.
    pub g: f32,
    /// The blue that this colour adds.
    pub b: f32,
    /// How much of what lies beneath is hidden.
    pub a: f32,
}

impl Color {
    /// Changes nothing.
    pub const CLEAR: Self = Self { r: 0.0, g: 0.0, b: 0.0, a: 0.0 };
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0.0, 0.0, 0.0);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(1.0, 1.0, 1.0);

    /// An opaque colour.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::from_bytes([r, g, b, 255])
    }

    /// From premultiplied RGBA bytes.
    #[inline]
    pub const fn from_bytes([r, g, b, a]: [u8; 4]) -> Self {
        Self { r: r as f32 / 255.0, g: g as f32 / 255.0, b: b as f32 / 255.0, a: a as f32 / 255.0 }
    }

    /// The nearest premultiplied RGBA bytes.
    #[inline]
    pub fn to_bytes(self) -> [u8; 4] {
        // Adding 2²³ rounds to a whole number in the low bits, which vectorises where `as u8` does not.
        let byte = |value: f32| ((value * 255.0).clamp(0.0, 255.0) + 8_388_608.0).to_bits() as u8;
        [byte(self.r), byte(self.g), byte(self.b), byte(self.a)]
    }

    /// Red, green, blue and alpha.
    #[inline]
    pub const fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// This colour at a fraction of its opacity.
    #[inline]
    #[must_use]
    pub const fn fade(self, opacity: f32) -> Self {
        Self { a: self.a * opacity, ..self.brighten(opacity) }
    }

    /// Darker below 1 and brighter above, at the same opacity.
    #[inline]
    #[must_use]
    pub const fn brighten(self, factor: f32) -> Self {
        Self { r: self.r * factor, g: self.g * factor, b: self.b * factor, a: self.a }
    }

    /// This colour as light: it adds to what lies beneath and hides nothing.
    #[inline]
    #[must_use]
    pub const fn additive(self) -> Self {
        Self { a: 0.0, ..self }
    }

    /// This colour at 0 and `other` at 1.
    #[inline]
    #[must_use]
    pub const fn mix(self, other: Self, amount: f32) -> Self {
        Self {
            r: self.r + (other.r - self.r) * amount,
            g: self.g + (other.g - self.g) * amount,
            b: self.b + (other.b - self.b) * amount,
            a: self.a + (other.a - self.a) * amount,
        }
    }
}
