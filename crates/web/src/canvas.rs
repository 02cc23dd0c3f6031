//! The three ways to draw in a canvas.

use std::cell::RefCell;
use std::rc::Rc;

use plinkton_app::Surface;
use render_api::{Backend, Frame, Offscreen, RenderError, Renderer};
use render_cpu::CpuBackend;
use render_wgpu::WgpuBackend;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::page::Page;

const CPU: &str = "cpu";
const WEBGL: &str = "webgl";
pub(crate) const NAMES: [&str; 3] = ["webgpu", WEBGL, CPU];

/// The page sets this attribute of a canvas whose WebGL context is lost, which wgpu does not notice.
const LOST: &str = "data-lost";

/// The frame's pixels to one of the page's. A phone has more than its GPU can fill or an eye can tell apart, and the
/// CPU renderer has one thread.
pub(crate) fn scale(renderer: &str, page_pixels: f32, pixel_ratio: f32) -> f32 {
    let most_pixels = if renderer == CPU { 1280.0 * 720.0 } else { 3840.0 * 2160.0 };
    pixel_ratio.min(2.0).min((most_pixels / page_pixels.max(1.0)).sqrt())
}

pub(crate) struct Canvas {
    page: Rc<Page>,
    /// Whether to pass over a driver that only imitates a GPU, which is slower than the CPU renderer.
    pub(crate) is_choosy: bool,
}

impl Canvas {
    pub(crate) fn new(page: Rc<Page>) -> Self {
        Self { page, is_choosy: true }
    }
}

impl Surface for Canvas {
    type Error = String;

    fn names(&self) -> Vec<&'static str> {
        NAMES.into()
    }

    fn start(&mut self, name: &str) -> Result<(&'static str, Box<dyn Renderer>), String> {
        let name = NAMES.into_iter().find(|&known| known == name).unwrap_or(NAMES[0]);
        let canvas = self.page.new_canvas();
        if name == CPU {
            return Ok((name, Box::new(Pixels::new(canvas).ok_or("this browser cannot draw in a canvas")?)));
        }
        let backend = WgpuBackend::new().apis(if name == WEBGL { "gl" } else { "" });
        Ok((name, Box::new(Gpu::new(backend.allow_software(!self.is_choosy), canvas))))
    }
}

type Started = Result<Box<dyn Renderer>, RenderError>;

/// A GPU renderer, which skips frames until the browser has found it a device.
struct Gpu {
    canvas: HtmlCanvasElement,
    coming: Rc<RefCell<Option<Started>>>,
    renderer: Option<Box<dyn Renderer>>,
}

impl Gpu {
    fn new(backend: WgpuBackend, canvas: HtmlCanvasElement) -> Self {
        let gpu = Self { canvas: canvas.clone(), coming: Rc::default(), renderer: None };
        let coming = gpu.coming.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let started = backend.canvas(canvas).await;
            coming.replace(Some(started));
        });
        gpu
    }
}

impl Renderer for Gpu {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        if self.canvas.has_attribute(LOST) {
            return Err(RenderError::Lost("the browser took its context away".into()));
        }
        if let Some(started) = self.coming.take() {
            self.renderer = Some(started?);
        }
        self.renderer.as_mut().ok_or(RenderError::Skipped("the renderer is starting"))?.draw(frame)
    }

    fn adapter(&self) -> &str {
        self.renderer.as_ref().map_or("", |renderer| renderer.adapter())
    }
}

/// Lets the code above be linted on any system.
#[cfg(not(target_family = "wasm"))]
trait NoBrowser {
    async fn canvas(&self, _: HtmlCanvasElement) -> Started {
        Err(RenderError::Unavailable("this is no browser".into()))
    }
}

#[cfg(not(target_family = "wasm"))]
impl NoBrowser for WgpuBackend {}

/// The CPU renderer's pictures, put into a canvas.
struct Pixels {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    renderer: Box<dyn Offscreen>,
}

impl Pixels {
    fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.dyn_into().ok()?;
        Some(Self { canvas, context, renderer: CpuBackend::new().offscreen().ok()? })
    }
}

impl Renderer for Pixels {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let picture = self.renderer.capture(frame)?;
        let [width, height] = picture.size();
        if [self.canvas.width(), self.canvas.height()] != [width, height] {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        ImageData::new_with_u8_clamped_array(Clamped(picture.rgba()), width)
            .and_then(|pixels| self.context.put_image_data(&pixels, 0.0, 0.0))
            .map_err(|cause| RenderError::Lost(format!("{cause:?}")))
    }

    fn adapter(&self) -> &str {
        self.renderer.adapter()
    }
}
