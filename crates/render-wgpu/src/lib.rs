//! Plinkton's GPU renderer: one instanced draw for each layer, on Vulkan, Metal, Direct3D 12 or OpenGL.
//!
//! ```
//! use render_api::{Backend, Color, Frame, LayerId, Sprite, Vec2};
//!
//! let mut frame = Frame::new([64, 64]);
//! frame.push(LayerId::Play, Sprite::star(Vec2::splat(32.0), 20.0, 5, 0.5).fill(Color::WHITE));
//! let picture = render_wgpu::WgpuBackend::new().offscreen()?.capture(&frame)?;
//! assert_eq!(picture.pixel(32, 32), [255; 4]);
//! # Ok::<(), render_api::RenderError>(())
//! ```
//!
//! Nothing that wgpu reports becomes a panic: every fault comes back as a [`RenderError`].

mod adapter;
#[cfg(target_family = "wasm")]
mod canvas;
mod gpu;
mod offscreen;
mod painter;
mod pipelines;
mod profiler;
mod tables;
mod uniforms;
mod window;

use std::sync::{Arc, Mutex, PoisonError, Weak};

pub use adapter::Adapter;
pub use profiler::{Measurement, Profiler};
use render_api::{Backend, Offscreen, RenderError, Renderer, Window, WindowOptions};

use crate::adapter::{Found, Wishes};
use crate::gpu::Gpu;
use crate::offscreen::OffscreenRenderer;
use crate::window::WindowRenderer;

/// Makes GPU renderers. Its name is `wgpu`.
#[derive(Clone, Debug)]
pub struct WgpuBackend {
    wishes: Wishes,
    /// The device of the renderer that this back end, or a clone of it, made last.
    latest: Arc<Mutex<Weak<Gpu>>>,
}

impl WgpuBackend {
    /// Uses the best adapter among the APIs that `WGPU_BACKEND` names, or among all if it is not set.
    pub fn new() -> Self {
        let apis = std::env::var_os("WGPU_BACKEND").map(|apis| apis.to_string_lossy().into_owned());
        Self { wishes: Wishes { apis: apis.unwrap_or_default(), software: true }, latest: Arc::default() }
    }

    /// With these APIs in place of `WGPU_BACKEND`'s: any of `vulkan`, `metal`, `dx12` and `gl`, with commas between.
    #[must_use]
    pub fn apis(mut self, apis: &str) -> Self {
        apis.clone_into(&mut self.wishes.apis);
        self
    }

    /// Whether an adapter that only imitates a GPU, such as lavapipe, will do. It will unless this says not.
    #[must_use]
    pub fn allow_software(mut self, allow: bool) -> Self {
        self.wishes.software = allow;
        self
    }

    /// Every adapter of the chosen APIs, for a bug report. With none, an error that says so.
    pub fn adapters(&self) -> Result<Vec<Adapter>, RenderError> {
        self.wishes.list()
    }

    /// An offscreen renderer that measures its frames.
    pub fn profiler(&self) -> Result<Profiler, RenderError> {
        self.wishes.start(None, |found| Profiler::new(self.open(&found, wgpu::Features::TIMESTAMP_QUERY)?))
    }

    /// Destroys the device of the latest renderer, as a driver may after sleep, to test recovery. Its next frame
    /// is [`RenderError::Lost`]. A clone of the back end can do this from any thread.
    ///
    /// Returns whether there was such a renderer.
    pub fn destroy_device(&self) -> bool {
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner).upgrade();
        latest.inspect(|gpu| gpu.destroy()).is_some()
    }

    fn open(&self, found: &Found, extras: wgpu::Features) -> Result<Arc<Gpu>, RenderError> {
        let gpu = Arc::new(pollster::block_on(Gpu::new(&found.adapter, extras))?);
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(&gpu);
        Ok(gpu)
    }
}

impl Default for WgpuBackend {
    fn default() -> Self {
        Self::new()
    }
}

impl Backend for WgpuBackend {
    fn name(&self) -> &'static str {
        "wgpu"
    }

    fn window(
        &self,
        window: Arc<dyn Window>,
        options: WindowOptions,
    ) -> Result<Box<dyn Renderer>, RenderError> {
        let make = |found| WindowRenderer::new(self.open(&found, wgpu::Features::empty())?, found, options);
        Ok(Box::new(self.wishes.start(Some(&window), make)?))
    }

    fn offscreen(&self) -> Result<Box<dyn Offscreen>, RenderError> {
        let make = |found| {
            OffscreenRenderer::new(self.open(&found, wgpu::Features::empty())?, OffscreenRenderer::FORMAT)
        };
        Ok(Box::new(self.wishes.start(None, make)?))
    }
}
