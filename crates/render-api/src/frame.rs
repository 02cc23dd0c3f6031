//! Everything that one picture needs.

use std::ops::Range;

use crate::text::TextList;
use crate::{Atlas, Backdrop, Outlines, Sprite};

/// The four layers, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerId {
    /// Scenery behind the play.
    Background,
    /// What the player can touch.
    Play,
    /// Scenery in front of the play.
    Floating,
    /// Text and controls. [`Frame::render_scale`] leaves it sharp.
    Interface,
}

/// How finely a layer is drawn. Sprites are given in the frame's pixels at every resolution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resolution {
    /// Every pixel.
    #[default]
    Full,
    /// A quarter of the pixels, scaled up smoothly.
    Half,
    /// A sixteenth of the pixels, scaled up smoothly.
    Quarter,
}

/// Sprites that are drawn together, each over the one before.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Layer {
    /// How finely to draw them.
    pub resolution: Resolution,
    /// The sprites, from back to front.
    pub sprites: Vec<Sprite>,
}

/// Everything that one picture needs. Keep one and [`clear`](Self::clear) it, and building it allocates nothing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// Width and height in physical pixels.
    pub size: [u32; 2],
    /// The fraction of their resolution, from 0.25 to 1, at which all layers but the interface are drawn.
    pub render_scale: f32,
    /// The water, drawn at the background's resolution.
    pub backdrop: Backdrop,
    /// Scenery behind the play; half resolution unless changed.
    pub background: Layer,
    /// What the player can touch.
    pub play: Layer,
    /// Scenery in front of the play; quarter resolution unless changed.
    pub floating: Layer,
    /// Text and controls.
    pub interface: Layer,
    /// The vertices of this frame's outline sprites.
    pub outlines: Outlines,
    /// The images and glyphs that its sprites show.
    pub atlas: Atlas,
    pub(crate) texts: TextList,
}

/// Neighbouring layers that share a resolution, and so can share a canvas.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pass {
    /// Indices into [`Frame::layers`]. The pass that starts at 0 also holds the backdrop.
    pub layers: Range<usize>,
    /// The width of one canvas pixel in frame pixels; exactly 1 at full resolution.
    pub step: f32,
}

impl Pass {
    /// The smallest canvas that covers a frame of this size.
    pub fn canvas_size(&self, frame_size: [u32; 2]) -> [u32; 2] {
        frame_size.map(|side| ((side as f32 / self.step).ceil() as u32).max(1))
    }
}

impl Frame {
    /// An empty sea of this size.
    pub fn new(size: [u32; 2]) -> Self {
        let layer = |resolution| Layer { resolution, sprites: Vec::new() };
        Self {
            size,
            render_scale: 1.0,
            backdrop: Backdrop::default(),
            background: layer(Resolution::Half),
            play: layer(Resolution::Full),
            floating: layer(Resolution::Quarter),
            interface: layer(Resolution::Full),
            outlines: Outlines::default(),
            atlas: Atlas::new(),
            texts: TextList::default(),
        }
    }

    /// Removes all sprites, outlines and texts, keeping their memory, the settings and the atlas.
    pub fn clear(&mut self) {
        for layer in [&mut self.background, &mut self.play, &mut self.floating, &mut self.interface] {
            layer.sprites.clear();
        }
        self.outlines.clear();
        self.texts.clear();
        self.atlas.recycle_glyphs();
    }

    /// Adds a sprite on top of a layer.
    #[inline]
    pub fn push(&mut self, layer: LayerId, sprite: Sprite) {
        self.layer_mut(layer).sprites.push(sprite);
    }

    /// One layer, to change.
    #[inline]
    pub fn layer_mut(&mut self, layer: LayerId) -> &mut Layer {
        match layer {
            LayerId::Background => &mut self.background,
            LayerId::Play => &mut self.play,
            LayerId::Floating => &mut self.floating,
            LayerId::Interface => &mut self.interface,
        }
    }

    /// The layers from back to front.
    pub fn layers(&self) -> [&Layer; 4] {
        [&self.background, &self.play, &self.floating, &self.interface]
    }

    /// How many sprites all layers hold.
    pub fn sprite_count(&self) -> usize {
        self.layers().iter().map(|layer| layer.sprites.len()).sum()
    }

    /// The canvases that a raster renderer needs, from back to front: one to four of them.
    ///
    /// Each starts clear, and is laid over those before it with bilinear filtering, clamped at its edges.
    pub fn passes(&self) -> impl Iterator<Item = Pass> {
        let layers = self.layers();
        let mut next = 0;
        std::iter::from_fn(move || {
            let wanted = |index: usize| index == 0 || !layers[index].sprites.is_empty();
            let first = (next..layers.len()).find(|&index| wanted(index))?;
            let step = self.step(first);
            let differs = |&index: &usize| wanted(index) && self.step(index) != step;
            next = (first..layers.len()).find(differs).unwrap_or(layers.len());
            Some(Pass { layers: first..next, step })
        })
    }

    fn step(&self, layer: usize) -> f32 {
        let step = match self.layers()[layer].resolution {
            Resolution::Full => 1.0,
            Resolution::Half => 2.0,
            Resolution::Quarter => 4.0,
        };
        let scaled = layer != LayerId::Interface as usize && self.render_scale < 1.0;
        if scaled { step / self.render_scale.max(0.25) } else { step }
    }
}

impl Default for Frame {
    /// An empty sea with no size yet.
    fn default() -> Self {
        Self::new([0, 0])
    }
}
