//! What the scenes are built with.

use glam::Vec2;

use crate::{Backdrop, Color, Font, Frame, Image, LayerId, Outline, Picture, Sprite, TextStyle};

pub(super) const MINT: Color = Color::hex(0x7ff5c8);
pub(super) const PINK: Color = Color::hex(0xff7a8c);
pub(super) const GOLD: Color = Color::hex(0xffd873);
pub(super) const ICE: Color = Color::hex(0xcfeaff);

/// A frame that takes sprites and text in units, and scales them to pixels.
pub(super) struct FrameBuilder<'a> {
    pub(super) frame: Frame,
    /// Where sprites and text go.
    pub(super) layer: LayerId,
    font: &'a Font,
    scale: f32,
}

impl<'a> FrameBuilder<'a> {
    /// Odd, and no multiple of anything that a renderer might work in.
    const SIZE: [f32; 2] = [131.0, 67.0];

    /// A small frame with plain, dark water.
    pub(super) fn new(font: &'a Font, scale: f32) -> Self {
        let mut builder = Self::sized(font, scale, Self::SIZE.map(|side| (side * scale) as u32));
        builder.frame.backdrop = Backdrop::plain(Color::hex(0x0a2238));
        builder
    }

    pub(super) fn sized(font: &'a Font, scale: f32, size: [u32; 2]) -> Self {
        Self { frame: Frame::new(size), layer: LayerId::Play, font, scale }
    }

    pub(super) fn add(&mut self, sprite: Sprite) {
        self.frame.push(self.layer, sprite.scaled(self.scale));
    }

    /// Moves each sprite by the centre of its own cell, in two rows of four.
    pub(super) fn cells(&mut self, sprites: impl IntoIterator<Item = Sprite>) {
        for (index, mut sprite) in sprites.into_iter().enumerate() {
            sprite.centre += Vec2::new((index % 4) as f32 * 32.3 + 17.0, (index / 4) as f32 * 32.4 + 17.2);
            self.add(sprite);
        }
    }

    pub(super) fn text(&mut self, text: &str, at: [f32; 2], mut style: TextStyle) {
        style.size *= self.scale;
        style.wrap *= self.scale;
        self.frame.text(self.layer, self.font, text, Vec2::from(at) * self.scale, &style);
    }

    pub(super) fn outline(&mut self, vertices: &[[f32; 2]]) -> Outline {
        self.frame.outlines.add(vertices.iter().copied().map(Vec2::from))
    }

    /// A test card: checks that fade out to the right, with a gold corner at the top left.
    pub(super) fn card(&mut self, [width, height]: [u32; 2]) -> Image {
        let texel = |index: u32| {
            let x = index % width * 6 / width;
            let y = index / width * 4 / height;
            let color = if x + y == 0 { GOLD } else { [MINT, PINK][(x + y) as usize % 2] };
            let [r, g, b, _] = color.to_bytes();
            [r, g, b, 255 - x as u8 * 36]
        };
        let picture = Picture::new([width, height], (0..width * height).flat_map(texel).collect());
        picture.and_then(|picture| self.frame.atlas.add_image(&picture).ok()).unwrap_or_default()
    }
}
