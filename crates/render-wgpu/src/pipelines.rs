//! The three pipelines, and how their inputs are bound.

use render_api::Sprite;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, RenderPipeline, TextureView};

use crate::gpu::Gpu;
use crate::uniforms::{MOST_PASSES, SLOT};

const SPRITE_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Sprite>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint32x3, 4 => Float32x3, 5 => Uint32x4
    ],
};

pub(crate) struct Pipelines {
    pub(crate) backdrop: RenderPipeline,
    pub(crate) sprite: RenderPipeline,
    pub(crate) compose: RenderPipeline,
    pub(crate) uniforms: wgpu::Buffer,
    scene_layout: BindGroupLayout,
    compose_layout: BindGroupLayout,
    bilinear: wgpu::Sampler,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let texture = |filterable| BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let picture = texture(true);
        let scene_layout = layout(gpu, &[uniform, texture(false), picture, sampler]);
        let compose_layout = layout(gpu, &[uniform, sampler, picture, picture, picture, picture]);
        let over = wgpu::ColorTargetState {
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            ..gpu.canvas_format.into()
        };
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        Self {
            backdrop: pipeline(
                gpu,
                "backdrop",
                plinkton_shaders::BACKDROP,
                &scene_layout,
                &[],
                gpu.canvas_format.into(),
            ),
            sprite: pipeline(
                gpu,
                "sprite",
                plinkton_shaders::SPRITE,
                &scene_layout,
                &[Some(SPRITE_LAYOUT)],
                over,
            ),
            compose: pipeline(gpu, "compose", plinkton_shaders::COMPOSE, &compose_layout, &[], format.into()),
            uniforms: gpu.buffer("uniforms", u64::from(SLOT) * (MOST_PASSES as u64 + 1), usage),
            bilinear: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            scene_layout,
            compose_layout,
        }
    }

    /// The inputs of the backdrop and sprite pipelines.
    pub(crate) fn bind_scene(&self, gpu: &Gpu, outlines: &TextureView, atlas: &TextureView) -> BindGroup {
        let [outlines, atlas] = [outlines, atlas].map(BindingResource::TextureView);
        bind(
            gpu,
            &self.scene_layout,
            [self.slot(), outlines, atlas, BindingResource::Sampler(&self.bilinear)],
        )
    }

    /// The inputs of the compose pipeline.
    pub(crate) fn bind_canvases(&self, gpu: &Gpu, canvases: [&TextureView; MOST_PASSES]) -> BindGroup {
        let inputs = [self.slot(), BindingResource::Sampler(&self.bilinear)];
        bind(gpu, &self.compose_layout, inputs.into_iter().chain(canvases.map(BindingResource::TextureView)))
    }

    fn slot(&self) -> BindingResource<'_> {
        let size = wgpu::BufferSize::new(SLOT.into());
        BindingResource::Buffer(wgpu::BufferBinding { buffer: &self.uniforms, offset: 0, size })
    }
}

fn layout(gpu: &Gpu, types: &[BindingType]) -> BindGroupLayout {
    let entry = |(binding, &ty)| {
        let visibility =
            if binding == 0 { wgpu::ShaderStages::VERTEX_FRAGMENT } else { wgpu::ShaderStages::FRAGMENT };
        wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None }
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

fn bind<'a>(
    gpu: &Gpu,
    layout: &BindGroupLayout,
    inputs: impl IntoIterator<Item = BindingResource<'a>>,
) -> BindGroup {
    let entries: Vec<_> =
        (0..).zip(inputs).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

fn pipeline(
    gpu: &Gpu,
    name: &str,
    wgsl: &str,
    inputs: &BindGroupLayout,
    buffers: &[Option<wgpu::VertexBufferLayout>],
    target: wgpu::ColorTargetState,
) -> RenderPipeline {
    let label = Some(name);
    let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label,
        source: wgpu::ShaderSource::Wgsl(wgsl.into()),
    });
    let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label,
        bind_group_layouts: &[Some(inputs)],
        immediate_size: 0,
    });
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
