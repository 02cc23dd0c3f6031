//! The device's copies of a frame's sprites, outlines and atlas. Their memory is kept from frame to frame.

use render_api::{Atlas, Frame, RenderError, Sprite, Strip, Vec2};
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use crate::gpu::{Gpu, Texture, extent};
use crate::pipelines::Pipelines;

/// `OUTLINES_WIDTH` in `distance.wgsl`. Outlines are a texture because older OpenGL has no storage buffers.
const OUTLINES_WIDTH: usize = 2048;
const LEAST_INSTANCE_BYTES: u64 = 1 << 16;

pub(crate) struct Tables {
    /// The sprites of each layer.
    pub(crate) instances: [wgpu::Buffer; 4],
    pub(crate) group: wgpu::BindGroup,
    outlines: Texture,
    atlas: Texture,
    /// The revision of each strip of `atlas`.
    revisions: Vec<u64>,
}

fn instances(gpu: &Gpu, bytes: u64) -> wgpu::Buffer {
    gpu.buffer("sprites", bytes, BufferUsages::VERTEX | BufferUsages::COPY_DST)
}

fn outlines(gpu: &Gpu, rows: u32) -> Texture {
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    gpu.texture("outlines", [OUTLINES_WIDTH as u32, rows], TextureFormat::Rg32Float, usage)
}

fn atlas(gpu: &Gpu, size: [u32; 2]) -> Texture {
    gpu.texture(
        "atlas",
        size,
        TextureFormat::Rgba8Unorm,
        TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
    )
}

impl Tables {
    pub(crate) fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let outlines = outlines(gpu, 1);
        let atlas = atlas(gpu, [1, 1]);
        Self {
            instances: std::array::from_fn(|_| instances(gpu, LEAST_INSTANCE_BYTES)),
            group: pipelines.bind_scene(gpu, &outlines.view, &atlas.view),
            outlines,
            atlas,
            revisions: Vec::new(),
        }
    }

    pub(crate) fn upload(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        frame: &Frame,
    ) -> Result<(), RenderError> {
        for (buffer, layer) in self.instances.iter_mut().zip(frame.layers()) {
            upload_sprites(gpu, buffer, &layer.sprites)?;
        }
        let before = [self.outlines.size, self.atlas.size];
        self.upload_atlas(gpu, &frame.atlas)?;
        self.upload_outlines(gpu, frame.outlines.vertices());
        if before != [self.outlines.size, self.atlas.size] {
            self.group = pipelines.bind_scene(gpu, &self.outlines.view, &self.atlas.view);
        }
        Ok(())
    }

    fn upload_outlines(&mut self, gpu: &Gpu, vertices: &[Vec2]) {
        let rows = vertices.len().div_ceil(OUTLINES_WIDTH) as u32;
        if rows > self.outlines.size[1] {
            self.outlines = outlines(gpu, rows.next_power_of_two());
        }
        let (whole, rest) = vertices.split_at(vertices.len() / OUTLINES_WIDTH * OUTLINES_WIDTH);
        write_rows(gpu, &self.outlines, 0, whole);
        write_rows(gpu, &self.outlines, (whole.len() / OUTLINES_WIDTH) as u32, rest);
    }

    fn upload_atlas(&mut self, gpu: &Gpu, source: &Atlas) -> Result<(), RenderError> {
        if source.size() != self.atlas.size {
            let [_, rows] = source.size();
            let most = gpu.most_side;
            if rows > most {
                let cause = format!(
                    "the images need a texture {rows} pixels high, and this adapter's most is {most}"
                );
                return Err(RenderError::Unavailable(cause));
            }
            self.atlas = atlas(gpu, source.size());
            self.revisions = vec![0; source.strips().len()];
        }
        for (index, (strip, revision)) in source.strips().iter().zip(&mut self.revisions).enumerate() {
            if std::mem::replace(revision, strip.revision()) != strip.revision() {
                write_rows(gpu, &self.atlas, index as u32 * Strip::ROWS, strip.texels());
            }
        }
        Ok(())
    }
}

fn upload_sprites(gpu: &Gpu, buffer: &mut wgpu::Buffer, sprites: &[Sprite]) -> Result<(), RenderError> {
    let bytes = size_of_val(sprites) as u64;
    if bytes > buffer.size() {
        let most = gpu.device.limits().max_buffer_size;
        if bytes > most {
            let count = sprites.len();
            let most = most / size_of::<Sprite>() as u64;
            return Err(RenderError::Unavailable(format!(
                "a layer has {count} sprites, and this adapter's most is {most}"
            )));
        }
        *buffer = instances(gpu, bytes.next_power_of_two().min(most));
    }
    if bytes > 0 {
        gpu.queue.write_buffer(buffer, 0, bytemuck::cast_slice(sprites));
    }
    Ok(())
}

/// Writes whole rows, or the start of one.
fn write_rows<T: bytemuck::Pod>(gpu: &Gpu, texture: &Texture, top: u32, texels: &[T]) {
    let width = texture.size[0].min(texels.len() as u32);
    if width > 0 {
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: 0, y: top, z: 0 },
                ..texture.texture.as_image_copy()
            },
            bytemuck::cast_slice(texels),
            wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(width * size_of::<T>() as u32),
                ..Default::default()
            },
            extent([width, texels.len() as u32 / width]),
        );
    }
}
