//! The traits that a renderer implements.

use std::sync::Arc;

use raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use crate::{Frame, Picture};

/// Draws frames.
pub trait Renderer {
    /// Draws the frame at the frame's size and, in a window, shows it.
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError>;

    /// One line about what does the drawing, for overlays and bug reports.
    fn adapter(&self) -> &str;
}

/// A renderer whose picture can be read back.
pub trait Offscreen: Renderer {
    /// The picture that was drawn last.
    fn read(&mut self) -> Result<Picture, RenderError>;

    /// Draws the frame and reads it back.
    fn capture(&mut self, frame: &Frame) -> Result<Picture, RenderError> {
        self.draw(frame)?;
        self.read()
    }
}

/// Makes renderers of one kind.
pub trait Backend {
    /// The short name that a player chooses it by, such as `cpu`.
    fn name(&self) -> &'static str;

    /// A renderer for this window. A window has one renderer at a time: drop the old one first.
    fn window(
        &self,
        window: Arc<dyn Window>,
        options: WindowOptions,
    ) -> Result<Box<dyn Renderer>, RenderError>;

    /// A renderer that needs no window.
    fn offscreen(&self) -> Result<Box<dyn Offscreen>, RenderError>;
}

/// A window that can be drawn in, such as winit's.
pub trait Window: HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Send + Sync {}

impl<T: HasWindowHandle + HasDisplayHandle + std::fmt::Debug + Send + Sync> Window for T {}

/// How a renderer shows its frames. To change these, make a new renderer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WindowOptions {
    /// Whether to wait for the display. Not every renderer can, so a window loop should also pace itself.
    pub vsync: bool,
}

impl WindowOptions {
    /// With vsync on or off.
    #[must_use]
    pub const fn vsync(mut self, vsync: bool) -> Self {
        self.vsync = vsync;
        self
    }
}

impl Default for WindowOptions {
    fn default() -> Self {
        Self { vsync: true }
    }
}

/// Why nothing was drawn, sorted by what the caller should do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// There is nothing to draw on just now, as when the window is hidden or has no size. Try the next frame.
    #[error("nothing was drawn: {0}")]
    Skipped(&'static str),
    /// This renderer is finished, as after a lost device. Drop it and make another.
    #[error("the renderer was lost: {0}")]
    Lost(String),
    /// This back end cannot do the job on this machine. Fall back to another.
    #[error("{0}")]
    Unavailable(String),
}
