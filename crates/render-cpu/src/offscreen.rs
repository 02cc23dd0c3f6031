//! Drawing into memory.

use render_api::{Frame, Offscreen, Picture, RenderError, Renderer};

use crate::output::Order;
use crate::painter::{Painter, pixel_count};

pub(crate) struct OffscreenRenderer {
    painter: Painter,
    size: [u32; 2],
    pixels: Vec<u32>,
}

impl OffscreenRenderer {
    pub(crate) fn new(painter: Painter) -> Self {
        Self { painter, size: [0, 0], pixels: Vec::new() }
    }
}

impl Renderer for OffscreenRenderer {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        self.pixels.resize(pixel_count(frame)?, 0);
        self.size = frame.size;
        self.painter.paint(frame, &mut self.pixels, Order::RedLow);
        Ok(())
    }

    fn adapter(&self) -> &str {
        self.painter.description()
    }
}

impl Offscreen for OffscreenRenderer {
    fn read(&mut self) -> Result<Picture, RenderError> {
        let rgba: Vec<[u8; 4]> = self.pixels.iter().map(|pixel| pixel.to_le_bytes()).collect();
        Picture::new(self.size, rgba.into_flattened()).ok_or(RenderError::Skipped("no frame has been drawn"))
    }
}
