//! Measuring frames on the device.

use std::sync::Arc;
use std::time::{Duration, Instant};

use render_api::{Frame, RenderError, Renderer};
use wgpu::BufferUsages;

use crate::gpu::Gpu;
use crate::offscreen::OffscreenRenderer;

/// Two timestamps.
const BYTES: u64 = 16;

/// Draws frames offscreen and says what each cost.
pub struct Profiler {
    renderer: OffscreenRenderer,
    resolved: wgpu::Buffer,
    readback: wgpu::Buffer,
}

/// What one frame cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measurement {
    /// The draw calls made.
    pub draw_calls: u32,
    /// From the start of the upload until the device was idle again.
    pub wall: Duration,
    /// From the start of the first pass to the end of the last, if the adapter has timestamp queries.
    pub device: Option<Duration>,
}

impl Profiler {
    pub(crate) fn new(gpu: Arc<Gpu>) -> Result<Self, RenderError> {
        let resolved = gpu.buffer("timestamps", BYTES, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC);
        let readback =
            gpu.buffer("timestamps to read", BYTES, BufferUsages::COPY_DST | BufferUsages::MAP_READ);
        let timestamps = gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| {
            gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: None,
                ty: wgpu::QueryType::Timestamp,
                count: 2,
            })
        });
        let mut renderer = OffscreenRenderer::new(gpu, OffscreenRenderer::FORMAT)?;
        renderer.painter.timestamps = timestamps;
        Ok(Self { renderer, resolved, readback })
    }

    /// What does the drawing. It ends in `software` if that is no real GPU.
    pub fn adapter(&self) -> &str {
        self.renderer.adapter()
    }

    /// Draws a frame and waits for it.
    pub fn measure(&mut self, frame: &Frame) -> Result<Measurement, RenderError> {
        let start = Instant::now();
        self.renderer.draw(frame)?;
        let painter = &self.renderer.painter;
        painter.gpu.wait()?;
        let wall = start.elapsed();
        let device = painter.timestamps.as_ref().map(|timestamps| self.between(timestamps)).transpose()?;
        Ok(Measurement { draw_calls: painter.draw_calls, wall, device })
    }

    fn between(&self, timestamps: &wgpu::QuerySet) -> Result<Duration, RenderError> {
        let gpu = &self.renderer.painter.gpu;
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.resolve_query_set(timestamps, 0..2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readback, 0, BYTES);
        gpu.queue.submit([encoder.finish()]);
        let [start, end]: [u64; 2] = gpu.read(&self.readback, bytemuck::pod_read_unaligned)?;
        let nanoseconds = end.saturating_sub(start) as f64 * f64::from(gpu.queue.get_timestamp_period());
        Ok(Duration::from_nanos(nanoseconds as u64))
    }
}
