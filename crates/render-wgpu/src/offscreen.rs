//! Drawing into a texture, and reading it back.

use std::sync::Arc;

use render_api::{Frame, Offscreen, Picture, RenderError, Renderer};
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use crate::gpu::{Gpu, Texture, extent};
use crate::painter::Painter;

const NOTHING_DRAWN: RenderError = RenderError::Skipped("no frame has been drawn");

pub(crate) struct OffscreenRenderer {
    pub(crate) painter: Painter,
    format: TextureFormat,
    target: Option<Texture>,
    readback: Option<wgpu::Buffer>,
}

impl OffscreenRenderer {
    pub(crate) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    pub(crate) fn new(gpu: Arc<Gpu>, format: TextureFormat) -> Result<Self, RenderError> {
        Ok(Self { painter: Painter::new(gpu, format)?, format, target: None, readback: None })
    }
}

impl Renderer for OffscreenRenderer {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        if self.painter.target_size(frame)? != frame.size {
            let [width, height] = frame.size;
            let most = self.painter.gpu.most_side;
            let cause =
                format!("{width} × {height} pixels is too large: this adapter's most is {most} a side");
            return Err(RenderError::Unavailable(cause));
        }
        if self.target.take_if(|target| target.size != frame.size).is_some() {
            self.readback = None;
        }
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let target = self
            .target
            .get_or_insert_with(|| self.painter.gpu.texture("picture", frame.size, self.format, usage));
        self.painter.paint(frame, &target.texture)
    }

    fn adapter(&self) -> &str {
        &self.painter.gpu.description
    }
}

impl Offscreen for OffscreenRenderer {
    fn read(&mut self) -> Result<Picture, RenderError> {
        let gpu = &self.painter.gpu;
        gpu.check()?;
        let Texture { texture, size, .. } = self.target.as_ref().ok_or(NOTHING_DRAWN)?;
        let row = size[0] * 4;
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.readback.get_or_insert_with(|| {
            gpu.buffer(
                "readback",
                u64::from(stride) * u64::from(size[1]),
                BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            )
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            extent(*size),
        );
        gpu.queue.submit([encoder.finish()]);
        let rgba = gpu.read(buffer, |bytes| {
            bytes.chunks(stride as usize).map(|padded| &padded[..row as usize]).collect::<Vec<_>>().concat()
        })?;
        Picture::new(*size, rgba).ok_or(NOTHING_DRAWN)
    }
}

/// Adapters with less to offer, imitated on a real one.
#[cfg(test)]
mod tests {
    use render_api::conformance::{Difference, Kit};
    use render_api::{Backend, Color, Font, LayerId, Sprite, Vec2};

    use super::*;
    use crate::WgpuBackend;

    fn lesser(format: TextureFormat, weaken: impl FnOnce(&mut Gpu)) -> OffscreenRenderer {
        let found = WgpuBackend::new().wishes.find(None, wgpu::Backends::all()).unwrap();
        let mut gpu = pollster::block_on(Gpu::new(&found.adapter, wgpu::Features::empty())).unwrap();
        weaken(&mut gpu);
        OffscreenRenderer::new(Arc::new(gpu), format).unwrap()
    }

    fn kit() -> Kit {
        Kit::new(Font::new(plinkton_assets::FONT).unwrap())
    }

    #[test]
    fn an_srgb_target_shows_the_same_colours() {
        kit().check(&mut lesser(TextureFormat::Rgba8UnormSrgb, |_| ())).unwrap();
    }

    #[test]
    fn eight_bit_canvases_lose_only_light_beyond_white() {
        let mut renderer =
            lesser(OffscreenRenderer::FORMAT, |gpu| gpu.canvas_format = TextureFormat::Rgba8Unorm);
        let mut reference = WgpuBackend::new().offscreen().unwrap();
        for scene in kit().scenes().filter(|scene| !scene.name.starts_with("blending")) {
            let [drawn, expected] =
                [&mut renderer, reference.as_mut()].map(|r| r.capture(&scene.frame).unwrap());
            let difference = Difference::between(&drawn, &expected).unwrap();
            assert!(difference.is_acceptable(), "{}: {difference}", scene.name);
        }
    }

    #[test]
    fn a_frame_beyond_the_texture_limit_is_squeezed_whole_onto_its_target() {
        let mut renderer = lesser(OffscreenRenderer::FORMAT, |gpu| gpu.most_side = 2048);
        renderer.draw(&Frame::new([2048, 32])).unwrap();
        let mut frame = Frame::new([8192, 32]);
        frame.push(LayerId::Play, Sprite::circle(Vec2::new(8000.0, 16.0), 40.0).fill(Color::WHITE));
        assert_eq!(renderer.painter.target_size(&frame), Ok([2048, 32]));
        renderer.painter.paint(&frame, &renderer.target.as_ref().unwrap().texture).unwrap();
        let picture = renderer.read().unwrap();
        assert_eq!([1985, 2000, 2015].map(|x| picture.pixel(x, 16) == [255; 4]), [false, true, false]);
    }

    #[test]
    fn an_error_from_wgpu_is_a_lost_renderer_and_not_a_panic() {
        let mut renderer = lesser(OffscreenRenderer::FORMAT, |gpu| gpu.most_side = u32::MAX);
        let error = renderer.draw(&Frame::new([1 << 20, 1])).unwrap_err();
        assert!(matches!(&error, RenderError::Lost(cause) if cause.contains("1048576")), "{error}");
    }
}
