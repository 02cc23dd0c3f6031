//! Drawing into a window's surface, whatever state it is in.

use std::sync::Arc;

use render_api::{Frame, RenderError, Renderer, WindowOptions};
use wgpu::{CurrentSurfaceTexture as Current, PresentMode, TextureFormat};

use crate::adapter::Found;
use crate::gpu::Gpu;
use crate::painter::Painter;

pub(crate) struct WindowRenderer {
    surface: wgpu::Surface<'static>,
    /// Its size is zero while the surface needs configuring.
    configuration: wgpu::SurfaceConfiguration,
    painter: Painter,
}

impl WindowRenderer {
    pub(crate) fn new(gpu: Arc<Gpu>, found: Found, options: WindowOptions) -> Result<Self, RenderError> {
        let unfit = || RenderError::Unavailable(format!("{} cannot draw in this window", gpu.description));
        let surface = found.surface.ok_or_else(unfit)?;
        let mut configuration = surface.get_default_config(&found.adapter, 0, 0).ok_or_else(unfit)?;
        configuration.format =
            best_format(&surface.get_capabilities(&found.adapter).formats).ok_or_else(unfit)?;
        configuration.present_mode = if options.vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync };
        // A queued frame is a frame's delay between the hand and the picture. But with 1 Metal has only two
        // textures, and waits for the display to give one back, which can halve the frame rate.
        let is_metal = found.adapter.get_info().backend == wgpu::Backend::Metal;
        configuration.desired_maximum_frame_latency = if is_metal { 2 } else { 1 };
        let painter = Painter::new(gpu, configuration.format)?;
        Ok(Self { surface, configuration, painter })
    }
}

impl Renderer for WindowRenderer {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let size = self.painter.target_size(frame)?;
        let Self { surface, configuration, painter } = self;
        let acquired = acquire(|outdated| {
            if outdated || [configuration.width, configuration.height] != size {
                [configuration.width, configuration.height] = size;
                surface.configure(&painter.gpu.device, configuration);
                // Asking a surface that failed to configure for a texture would panic.
                painter.gpu.check()?;
            }
            Ok(surface.get_current_texture())
        });
        // A fault of the device explains more than the surface's state does.
        painter.gpu.check()?;
        let (texture, suboptimal) = acquired?;
        // A clamped surface never matches its window, and configuring it again would not help.
        if suboptimal && size == frame.size {
            configuration.width = 0;
        }
        painter.paint(frame, &texture.texture)?;
        painter.gpu.queue.present(texture);
        painter.gpu.check()
    }

    fn adapter(&self) -> &str {
        &self.painter.gpu.description
    }
}

/// The shaders write sRGB values, so a format that stores them as they are is best. Any other gets linear light.
fn best_format(formats: &[TextureFormat]) -> Option<TextureFormat> {
    formats.iter().copied().min_by_key(|format| match format {
        TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm => 0,
        TextureFormat::Bgra8UnormSrgb | TextureFormat::Rgba8UnormSrgb => 1,
        TextureFormat::Rgba16Float => 3,
        _ => 2,
    })
}

/// Gets a texture, and whether it is a poor fit, from `next`, which is told when the surface is outdated.
fn acquire(
    mut next: impl FnMut(bool) -> Result<Current, RenderError>,
) -> Result<(wgpu::SurfaceTexture, bool), RenderError> {
    let current = match next(false)? {
        Current::Outdated => next(true)?,
        current => current,
    };
    match current {
        Current::Success(texture) => Ok((texture, false)),
        Current::Suboptimal(texture) => Ok((texture, true)),
        Current::Outdated => Err(RenderError::Skipped("the window is changing size")),
        Current::Occluded => Err(RenderError::Skipped("the window is hidden")),
        Current::Timeout => Err(RenderError::Skipped("the display is not taking frames")),
        Current::Lost | Current::Validation => Err(RenderError::Lost("the window's surface is gone".into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error that a surface which answers so leads to, and whether each request had it configured again.
    fn outcome<const N: usize>(answers: [Current; N]) -> (RenderError, Vec<bool>) {
        let mut answers = answers.into_iter();
        let mut requests = Vec::new();
        let result = acquire(|outdated| {
            requests.push(outdated);
            Ok(answers.next().unwrap())
        });
        (result.unwrap_err(), requests)
    }

    #[test]
    fn a_hidden_or_slow_window_skips_the_frame() {
        for answer in [Current::Occluded, Current::Timeout] {
            assert!(matches!(outcome([answer]), (RenderError::Skipped(_), requests) if requests == [false]));
        }
    }

    #[test]
    fn an_outdated_surface_is_configured_again_but_only_once_a_frame() {
        let (error, requests) = outcome([Current::Outdated, Current::Outdated]);
        assert_eq!(
            (error, requests),
            (RenderError::Skipped("the window is changing size"), vec![false, true])
        );
    }

    #[test]
    fn a_lost_surface_asks_for_a_new_renderer() {
        assert!(matches!(outcome([Current::Lost]).0, RenderError::Lost(_)));
        assert!(matches!(outcome([Current::Outdated, Current::Validation]).0, RenderError::Lost(_)));
    }

    #[test]
    fn any_format_will_do_but_plain_bytes_are_best() {
        use TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgb10a2Unorm, Rgba16Float};
        assert_eq!(best_format(&[Rgba16Float, Bgra8UnormSrgb, Bgra8Unorm]), Some(Bgra8Unorm));
        assert_eq!(best_format(&[Rgba16Float, Bgra8UnormSrgb]), Some(Bgra8UnormSrgb));
        assert_eq!(best_format(&[Rgba16Float, Rgb10a2Unorm]), Some(Rgb10a2Unorm));
        assert_eq!(best_format(&[]), None);
    }
}
