//! A device, and the first thing that went wrong with it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use render_api::RenderError;
use wgpu::{TextureFormat, TextureUsages};

use crate::Adapter;

/// A device that takes longer than this over one frame is taken to have hung.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Debug)]
pub(crate) struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pub(crate) description: String,
    /// The longest side of a texture.
    pub(crate) most_side: u32,
    /// Floats where the adapter can blend them, so that many faint sprites add up without banding.
    pub(crate) canvas_format: TextureFormat,
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens a device, with those of the `extras` that the adapter has.
    pub(crate) async fn new(adapter: &wgpu::Adapter, extras: wgpu::Features) -> Result<Self, RenderError> {
        let description = Adapter::of(adapter).to_string();
        let descriptor = wgpu::DeviceDescriptor {
            required_features: adapter.features() & extras,
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter
            .request_device(&descriptor)
            .await
            .map_err(|error| RenderError::Unavailable(format!("{description} would not open: {error}")))?;

        // Without these two, wgpu answers any error with a panic.
        let fault = Arc::new(OnceLock::new());
        let on_error = fault.clone();
        let on_loss = fault.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string().split_whitespace().collect::<Vec<_>>().join(" "));
        }));
        device.set_device_lost_callback(move |reason, message| {
            on_loss.get_or_init(|| match reason {
                wgpu::DeviceLostReason::Destroyed => "the device was destroyed".to_owned(),
                wgpu::DeviceLostReason::Unknown => format!("the device stopped working: {message}"),
            });
        });

        let floats = adapter.get_texture_format_features(TextureFormat::Rgba16Float);
        let blends_floats = floats.allowed_usages.contains(TextureUsages::RENDER_ATTACHMENT)
            && floats.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE);
        let canvas_format =
            if blends_floats { TextureFormat::Rgba16Float } else { TextureFormat::Rgba8Unorm };
        let most_side = device.limits().max_texture_dimension_2d;
        Ok(Self { device, queue, description, most_side, canvas_format, fault })
    }

    /// After any fault the device's state is unknown, so it counts as lost.
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        self.fault.get().map_or(Ok(()), |fault| Err(RenderError::Lost(fault.clone())))
    }

    /// As [`Self::check`], while starting: making another renderer would only meet the same fault.
    pub(crate) fn check_start(&self) -> Result<(), RenderError> {
        let unavailable = |fault| Err(RenderError::Unavailable(format!("{}: {fault}", self.description)));
        self.fault.get().map_or(Ok(()), unavailable)
    }

    pub(crate) fn destroy(&self) {
        self.device.destroy();
        // The loss is reported once the device is idle, and the renderer's next frame finds it.
        let _ = self.wait();
    }

    /// Waits for all submitted work.
    pub(crate) fn wait(&self) -> Result<(), RenderError> {
        self.check()?;
        // wgpu has no handler for a device that fails while it is polled: it panics.
        let poll =
            || self.device.poll(wgpu::PollType::Wait { submission_index: None, timeout: Some(PATIENCE) });
        if !matches!(catch_unwind(AssertUnwindSafe(poll)), Ok(Ok(_))) {
            self.fault.get_or_init(|| "the device stopped answering".to_owned());
        }
        self.check()
    }

    /// Waits for a buffer's bytes, and hands them to `take`.
    pub(crate) fn read<T>(
        &self,
        buffer: &wgpu::Buffer,
        take: impl FnOnce(&[u8]) -> T,
    ) -> Result<T, RenderError> {
        let (sender, receiver) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
        self.wait()?;
        let bytes =
            (receiver.try_recv().ok().and_then(Result::ok).and_then(|()| buffer.get_mapped_range(..).ok()))
                .ok_or_else(|| RenderError::Lost("the device's memory could not be read".into()))?;
        let taken = take(&bytes);
        drop(bytes);
        buffer.unmap();
        Ok(taken)
    }

    pub(crate) fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(crate) fn texture(
        &self,
        label: &str,
        size: [u32; 2],
        format: TextureFormat,
        usage: TextureUsages,
    ) -> Texture {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Texture { view: texture.create_view(&Default::default()), texture, size }
    }
}

pub(crate) struct Texture {
    pub(crate) texture: wgpu::Texture,
    pub(crate) view: wgpu::TextureView,
    pub(crate) size: [u32; 2],
}

pub(crate) fn extent([width, height]: [u32; 2]) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers: 1 }
}
