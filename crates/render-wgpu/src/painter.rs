//! A whole frame: each pass onto a canvas of its own, and then all the canvases onto the target.

use std::sync::Arc;

use bytemuck::bytes_of;
use render_api::{Frame, Pass, RenderError};
use wgpu::{RenderPassTimestampWrites, TextureUsages};

use crate::gpu::{Gpu, Texture};
use crate::pipelines::Pipelines;
use crate::tables::Tables;
use crate::uniforms::{Composition, MOST_PASSES, SLOT, Scene};

pub(crate) struct Painter {
    pub(crate) gpu: Arc<Gpu>,
    /// Where to note when a frame's first pass starts and its last ends.
    pub(crate) timestamps: Option<wgpu::QuerySet>,
    /// How many the last frame took.
    pub(crate) draw_calls: u32,
    pipelines: Pipelines,
    tables: Tables,
    passes: Vec<Pass>,
    canvases: [Texture; MOST_PASSES],
    canvas_group: wgpu::BindGroup,
}

fn canvas(gpu: &Gpu, size: [u32; 2]) -> Texture {
    gpu.texture(
        "canvas",
        size,
        gpu.canvas_format,
        TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
    )
}

impl Painter {
    /// For targets of this format.
    pub(crate) fn new(gpu: Arc<Gpu>, format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let pipelines = Pipelines::new(&gpu, format);
        let tables = Tables::new(&gpu, &pipelines);
        let canvases = std::array::from_fn(|_| canvas(&gpu, [1, 1]));
        let canvas_group = pipelines.bind_canvases(&gpu, canvases.each_ref().map(|canvas| &canvas.view));
        gpu.check_start()?;
        Ok(Self {
            gpu,
            timestamps: None,
            draw_calls: 0,
            pipelines,
            tables,
            passes: Vec::new(),
            canvases,
            canvas_group,
        })
    }

    /// The size of target to draw this frame on: its own, as far as the adapter allows.
    pub(crate) fn target_size(&self, frame: &Frame) -> Result<[u32; 2], RenderError> {
        self.gpu.check()?;
        if frame.size.contains(&0) {
            return Err(RenderError::Skipped("the frame has no size"));
        }
        Ok(frame.size.map(|side| side.min(self.gpu.most_side)))
    }

    /// Submits the frame, squeezed to fit the target.
    pub(crate) fn paint(&mut self, frame: &Frame, target: &wgpu::Texture) -> Result<(), RenderError> {
        self.tables.upload(&self.gpu, &self.pipelines, frame)?;
        self.plan(frame);
        self.write_uniforms(frame, target);
        self.gpu.check()?;

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut draw_calls = 0;
        let mut draw = |pass: &mut wgpu::RenderPass, vertices: u32, instances: usize| {
            pass.draw(0..vertices, 0..instances as u32);
            draw_calls += 1;
        };
        for (index, (Pass { layers, .. }, canvas)) in self.passes.iter().zip(&self.canvases).enumerate() {
            let pass = &mut self.begin(&mut encoder, &canvas.view, &self.tables.group, index);
            if layers.start == 0 {
                pass.set_pipeline(&self.pipelines.backdrop);
                draw(pass, 3, 1);
            }
            pass.set_pipeline(&self.pipelines.sprite);
            for layer in layers.clone().filter(|&layer| !frame.layers()[layer].sprites.is_empty()) {
                pass.set_vertex_buffer(0, self.tables.instances[layer].slice(..));
                draw(pass, 4, frame.layers()[layer].sprites.len());
            }
        }
        let view = target.create_view(&Default::default());
        let mut pass = self.begin(&mut encoder, &view, &self.canvas_group, MOST_PASSES);
        pass.set_pipeline(&self.pipelines.compose);
        draw(&mut pass, 3, 1);
        drop(pass);

        self.draw_calls = draw_calls;
        self.gpu.queue.submit([encoder.finish()]);
        self.gpu.check()
    }

    /// Settles the passes, coarser than asked if their canvases would pass the texture limit.
    fn plan(&mut self, frame: &Frame) {
        let longest = frame.size[0].max(frame.size[1]);
        self.passes.clear();
        self.passes.extend(frame.passes());
        let mut resized = false;
        for (pass, old) in self.passes.iter_mut().zip(&mut self.canvases) {
            if longest > self.gpu.most_side {
                pass.step = pass.step.max(longest as f32 / (self.gpu.most_side - 1) as f32);
            }
            if old.size != pass.canvas_size(frame.size) {
                *old = canvas(&self.gpu, pass.canvas_size(frame.size));
                resized = true;
            }
        }
        if resized {
            let views = self.canvases.each_ref().map(|canvas| &canvas.view);
            self.canvas_group = self.pipelines.bind_canvases(&self.gpu, views);
        }
    }

    fn write_uniforms(&self, frame: &Frame, target: &wgpu::Texture) {
        let mut slots = [[0; SLOT as usize]; MOST_PASSES + 1];
        for (slot, pass) in slots.iter_mut().zip(&self.passes) {
            slot[..size_of::<Scene>()].copy_from_slice(bytes_of(&Scene::new(frame, pass)));
        }
        let composition = Composition::new(frame, &self.passes, target);
        slots[MOST_PASSES][..size_of::<Composition>()].copy_from_slice(bytes_of(&composition));
        self.gpu.queue.write_buffer(&self.pipelines.uniforms, 0, slots.as_flattened());
    }

    /// Clears `view` and binds the uniforms in `slot`.
    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        inputs: &wgpu::BindGroup,
        slot: usize,
    ) -> wgpu::RenderPass<'a> {
        let first = slot == 0;
        let last = slot == MOST_PASSES;
        let timestamp_writes =
            self.timestamps.as_ref().filter(|_| first || last).map(|query_set| RenderPassTimestampWrites {
                query_set,
                beginning_of_pass_write_index: first.then_some(0),
                end_of_pass_write_index: last.then_some(1),
            });
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
            store: wgpu::StoreOp::Store,
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            timestamp_writes,
            ..Default::default()
        });
        pass.set_bind_group(0, inputs, &[slot as u32 * SLOT]);
        pass
    }
}
