//! Drawing into a window through softbuffer.

use std::num::NonZeroU32;
use std::sync::Arc;

use render_api::{Frame, RenderError, Renderer, Window};
use softbuffer::{Context, SoftBufferError, Surface};

use crate::output::Order;
use crate::painter::{Painter, pixel_count};

pub(crate) struct WindowRenderer {
    painter: Painter,
    surface: Surface<Arc<dyn Window>, Arc<dyn Window>>,
}

impl WindowRenderer {
    pub(crate) fn new(window: Arc<dyn Window>, painter: Painter) -> Result<Self, RenderError> {
        let surface = (Context::new(window.clone()).and_then(|context| Surface::new(&context, window)))
            .map_err(|error| RenderError::Unavailable(format!("the window takes no pixels: {error}")))?;
        Ok(Self { painter, surface })
    }
}

impl Renderer for WindowRenderer {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let lost = |error: SoftBufferError| RenderError::Lost(error.to_string());
        let count = pixel_count(frame)?;
        let [width, height] = frame.size.map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(lost)?;
        let mut buffer = self.surface.buffer_mut().map_err(lost)?;
        let pixels = buffer.get_mut(..count).ok_or(RenderError::Skipped("the window is changing size"))?;
        self.painter.paint(frame, pixels, Order::BlueLow);
        buffer.present().map_err(lost)
    }

    fn adapter(&self) -> &str {
        self.painter.description()
    }
}
