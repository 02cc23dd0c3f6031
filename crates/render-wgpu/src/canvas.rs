//! Drawing in a browser, where nothing may be waited for.

use std::sync::Arc;

use render_api::{RenderError, Renderer, WindowOptions};
use wgpu::web_sys::HtmlCanvasElement;

use crate::gpu::Gpu;
use crate::window::WindowRenderer;
use crate::{Adapter, WgpuBackend, adapter};

impl WgpuBackend {
    /// Not offered: a renderer for a canvas that nothing has drawn in. It uses WebGL2 if its [`apis`](Self::apis) are `gl`, and
    /// otherwise WebGPU.
    #[doc(hidden)]
    pub async fn canvas(&self, canvas: HtmlCanvasElement) -> Result<Box<dyn Renderer>, RenderError> {
        let (api, name) = match &*self.wishes.apis {
            "gl" => (wgpu::Backends::GL, "WebGL2"),
            _ => (wgpu::Backends::BROWSER_WEBGPU, "WebGPU"),
        };
        let lacking = || RenderError::Unavailable(format!("this browser has no {name}"));
        if api == wgpu::Backends::BROWSER_WEBGPU && !wgpu::util::is_browser_webgpu_supported().await {
            return Err(lacking());
        }
        let instance = adapter::instance(api, None);
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas)).map_err(|_| lacking())?;
        let found = adapter::best_for(&instance, Some(surface)).await.ok_or_else(lacking)?;
        if Adapter::of(&found.adapter).is_software && !self.wishes.software {
            return Err(RenderError::Unavailable(format!("{name} has only a software driver")));
        }
        let gpu = Arc::new(Gpu::new(&found.adapter, wgpu::Features::empty()).await?);
        Ok(Box::new(WindowRenderer::new(gpu, found, WindowOptions::default())?))
    }
}
