//! Plinkton's software renderer: the picture of the GPU renderer, with no GPU.
//!
//! ```
//! use render_api::{Backend, Color, Frame, LayerId, Sprite, Vec2};
//!
//! let mut frame = Frame::new([64, 64]);
//! frame.push(LayerId::Play, Sprite::circle(Vec2::splat(32.0), 10.0).fill(Color::hex(0x7ff5c8)));
//! let picture = render_cpu::CpuBackend::new().offscreen()?.capture(&frame)?;
//! assert_eq!(picture.pixel(32, 32), [0x7f, 0xf5, 0xc8, 0xff]);
//! # Ok::<(), render_api::RenderError>(())
//! ```
//!
//! The frame is cut into bands of rows, which threads draw independently, eight pixels at a time with the widest
//! instructions that the processor has. A function that has a twin in the WGSL shaders shares its name.

mod backdrop;
mod bins;
mod canvas;
mod lanes;
mod offscreen;
mod output;
mod painter;
mod sprite;
mod upscale;
mod window;

use std::sync::Arc;

use render_api::{Backend, Offscreen, RenderError, Renderer, Window, WindowOptions};

use crate::offscreen::OffscreenRenderer;
use crate::painter::Painter;
use crate::window::WindowRenderer;

/// Makes software renderers. Its name is `cpu`.
#[derive(Clone, Copy, Debug, Default)]
pub struct CpuBackend {
    threads: Option<usize>,
}

impl CpuBackend {
    /// Renderers that share rayon's global pool: a thread for each core.
    pub const fn new() -> Self {
        Self { threads: None }
    }

    /// Renderers with this many threads of their own. The picture is the same with any number.
    #[must_use]
    pub const fn threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads);
        self
    }
}

impl Backend for CpuBackend {
    fn name(&self) -> &'static str {
        "cpu"
    }

    /// softbuffer cannot wait for the display, so vsync is left to the window loop.
    fn window(&self, window: Arc<dyn Window>, _: WindowOptions) -> Result<Box<dyn Renderer>, RenderError> {
        Ok(Box::new(WindowRenderer::new(window, Painter::new(self.threads)?)?))
    }

    fn offscreen(&self) -> Result<Box<dyn Offscreen>, RenderError> {
        Ok(Box::new(OffscreenRenderer::new(Painter::new(self.threads)?)))
    }
}
